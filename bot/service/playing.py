"""Playing an action by the rules.

One that proves too long for the writer is played on a snapshot by a worker, and saved from there.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.dreams.weaving import weave_all
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from bot.requests.snapshot import Snapshot
from bot.service.admission import admit
from bot.store import servers
from bot.store.dreams import Packed
from bot.store.record_set import RecordSet, Work
from bot.store.sightings import SIGHTINGS
from rules.core.action import Action, Press, Role
from rules.core.campaign import Campaign
from rules.core.card import Card
from rules.core.dreams import DreamCall
from rules.core.events import Event
from rules.core.folding import Folder, folded
from rules.core.refusal import Refusal
from rules.core.state.party import Party
from rules.engine.game import GameScene
from rules.play import perform

MOST_WORK = 1000
"""On the writer, counted in events. Each takes about as long as a roll of the dice."""
MOST_HEXES = 1000
"""On the writer: true hexes read, and sightings listed or written."""
DREAM_WORK = 20
"""Weaving one takes about as long as this many events."""
MOST_TRIES = 3


class _TooLong(Exception):
    pass


class WorkedOut(Action, role=Role.ANYONE, press=Press.NEVER, any_party=True):
    """What an action did to the snapshot. The worker has checked who asked."""

    snapshot: Snapshot
    tries: int
    place: tuple[int, int, int]
    work: list[Work]
    outcome: Card | Refusal
    campaign: Campaign
    party: Party[Any]
    events: list[Event]
    dreams: list[DreamCall]
    woven: list[Packed]
    notices: list[tuple[Party[Any], str]]


def play(context: PartyContext) -> Card | Job:
    """Rules change nothing but the scene, so one that runs long can be dropped half way."""
    scene, request = context.scene, context.request
    hexes = 0

    def check_work(more_hexes: int = 0) -> None:
        nonlocal hexes
        hexes += more_hexes
        # The bot's own action is one night at most, and nobody would be there to see a job out.
        if request.user and (hexes > MOST_HEXES or _work_done(scene) > MOST_WORK):
            raise _TooLong

    try:
        with _watching_the_map(context, check_work):
            return _perform(scene, request.action, check_work)
    except _TooLong:
        return _hand_over(context, Snapshot.of(context), tries=1)


@contextmanager
def _watching_the_map(context: PartyContext, watch: Callable[[int], None]) -> Iterator[None]:
    hexes, sightings = context.records.by_kind["hexes"], context.records.by_kind[SIGHTINGS]
    earlier = hexes.watch, sightings.watch
    hexes.watch = sightings.watch = watch
    try:
        yield
    finally:
        hexes.watch, sightings.watch = earlier


def _work_done(scene: GameScene) -> int:
    of_the_clock = scene.steps_taken * (2 + len(scene.party.characters) // 4)
    return len(scene.events) + of_the_clock + len(scene.dreams) * DREAM_WORK


def _perform(scene: GameScene, action: Action, watch: Callable[[], None]) -> Card:
    scene.after_step = watch
    try:
        card = perform(scene, action)
    finally:
        scene.after_step = None
    scene.events = folded(scene.events)
    return card


def _hand_over(context: PartyContext, snapshot: Snapshot, tries: int) -> Job:
    servers.forget_handling(context.db, context.request.interaction)
    return Job(partial(_work_out, snapshot, tries), long=True)


def _place_of(context: PartyContext) -> tuple[int, int, int]:
    """The action's number is part of it, because ids and buttons are made from that."""
    return context.campaign, context.scene.party.id, context.scene.serial


def _work_out(snapshot: Snapshot, tries: int) -> WorkedOut:
    with snapshot.taken() as context:
        scene, action, folder = context.scene, context.request.action, Folder()
        outcome: Card | Refusal
        try:
            admit(context)
            outcome = _perform(scene, action, lambda: folder.keep_short(scene.events))
        except Refusal as refusal:
            # The writer raises it, where its buttons can be stamped.
            outcome, scene.events, scene.dreams = refusal, [], []
        woven = weave_all(context)
    return WorkedOut(
        snapshot,
        tries,
        _place_of(context),
        [records.work() for records in context.records.sets()],
        outcome,
        scene.campaign,
        scene.party,
        scene.events,
        scene.dreams,
        woven,
        scene.notices,
    )


def settle(context: PartyContext, worked: WorkedOut) -> Card | Job:
    """Take the worker's result for the scene's own, unless play has gone on meanwhile."""
    if isinstance(worked.outcome, Refusal):
        raise worked.outcome
    adopted = map(RecordSet.adopt, context.records.sets(), worked.work)
    if worked.place != _place_of(context) or not all(adopted):
        if worked.tries == MOST_TRIES:
            raise Refusal(
                "Play kept going on while that was being worked out, so it was not done. "
                "Try again when the campaign is quiet, or take it a few days at a time."
            )
        again = replace(Snapshot.of(context), request=worked.snapshot.request)
        return _hand_over(context, again, worked.tries + 1)
    scene = context.scene
    scene.campaign, scene.party = worked.campaign, worked.party
    scene.events, scene.dreams, scene.notices = worked.events, worked.dreams, worked.notices
    context.woven = worked.woven
    return worked.outcome
