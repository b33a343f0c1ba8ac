"""Editing the camp panel when the wait that it shows is changed by something else."""

from copy import deepcopy
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.render.pages import Page, lay_out
from bot.requests.context import PartyContext
from bot.store import panels, servers
from bot.store.letters import Route
from rules.core.actions.night import ShowCamp
from rules.core.card import Card, Mood
from rules.core.schema.tables import Parts
from rules.core.state.character import Character
from rules.core.state.night import Camp
from rules.engine.camping import camp_panel, evening
from rules.engine.game import GameScene


class Wait(NamedTuple):
    """What an open camp is waiting for."""

    awaited: list[Character]
    members: list[int]
    """The panel lists those who have orders too."""
    deadline: int | None
    parts: Parts
    """They decide what the panel offers."""
    camp: Camp
    """A copy, with the choices made so far."""


class Edit(NamedTuple):
    """What a panel's letter holds."""

    message: int
    page: Page


EDIT = TypeAdapter(Edit)


def wait_of(scene: GameScene) -> Wait | None:
    party = scene.party
    if not (party.camp and party.camp.open):
        return None
    members = [who.id for who in party.characters]
    return Wait(
        evening.awaited_players(scene),
        members,
        party.deadline,
        scene.tables.parts,
        deepcopy(party.camp),
    )


def keep_true(context: PartyContext, card: Card, before: Wait) -> None:
    """After an action in an open camp. One that draws the panel has seen to it already."""
    now = wait_of(context.scene)
    if now is None:
        _restate(context, card.leaves or Card("⛺ Camp", ["This camp is over."], mood=Mood.CAMP))
        panels.forget(context.db, context.party_key)
    elif now != before and not card.is_camp_panel:
        _restate(context, camp_panel.show(context.scene, ShowCamp()))


def go_on_without(context: PartyContext, before: Wait) -> None:
    """After a player has gone without any action. A deserted camp turns in as at a deadline."""
    _restate(context, camp_panel.show(context.scene, ShowCamp()))
    if evening.is_deserted(context.scene, before.awaited):
        servers.make_overdue(context.db, context.party_key)


def _restate(context: PartyContext, card: Card) -> None:
    page = lay_out(card, context.stamp)[-1]
    for channel, message in panels.of_party(context.db, context.party_key):
        context.post(Route.PANEL, channel, EDIT.dump_json(Edit(message, page)).decode())
