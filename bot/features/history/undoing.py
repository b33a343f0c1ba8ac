"""Undo and redo."""

import sqlite3

from bot.features.dreams import delivery
from bot.features.history.actions import AskToUndo, Redo, Undo
from bot.features.history.obstacles import (
    check_is_of_this_map,
    check_parties,
    check_tables,
    check_weather,
    land_to_check,
    later_parties,
    removed,
    why_in_the_way,
)
from bot.features.imports.homebrew import check_still_fits
from bot.render.event_lines import event_line
from bot.requests.context import PartyContext, load_party
from bot.store import letters, log, notes, undo
from bot.store.images import read_image
from bot.store.record_set import Change, adapter
from bot.store.records import PARTIES
from bot.store.servers import PartyKey
from rules.core.card import Card, Offer
from rules.core.events import PARTY, seen_by
from rules.core.linked import linked
from rules.core.other_parties import party_names, scenes_of_all
from rules.core.refusal import Refusal
from rules.core.words import counted, listed
from rules.engine.game import GameScene
from rules.world.calendar.day_names import day_names
from rules.world.maps.knowledge import whereabouts
from rules.world.weather.basis import bases_in_turn

_LOOKED_BACK = 200
"""Actions of the campaign, to find what came after an undo."""
_SMALL_ENTRY = 300


def _stack(context: PartyContext, *, undone: bool) -> list[int]:
    if numbers := undo.stack(context.db, context.campaign, context.scene.party.id, undone=undone):
        return numbers
    raise Refusal(_why_no_redo(context) if undone else "There is nothing to undo.")


def _why_no_redo(context: PartyContext) -> str:
    scene, since = context.scene, None
    of_play = undo.stack(context.db, context.campaign, scene.party.id, undone=False)
    lately = log.between(context.db, context.campaign, scene.serial - _LOOKED_BACK, scene.serial)
    for entry in (entry for entry in reversed(lately) if entry.party == scene.party.id):
        if entry.undone and since:
            return (
                f"“{entry.title}” can no longer be redone, because play went on from the undo "
                f"with “{since.title}”. Give the command again instead."
            )
        since = entry if entry.number in of_play else since
    return "There is nothing to redo."


def _entries(context: PartyContext, numbers: list[int]) -> list[log.Entry]:
    return [entry for n in numbers if (entry := log.find(context.db, context.campaign, n))]


def _gist(scene: GameScene, entry: log.Entry) -> str:
    """A title such as a character's name says too little, so a small action's line follows it."""
    events = seen_by(entry.events, {PARTY}) if len(entry.stored_events) < _SMALL_ENTRY else []
    return (
        f"{entry.title} · {event_line(events[0], day_names(scene), units=scene.units)}"
        if len(events) == 1
        else entry.title
    )


def ask_to_undo(context: PartyContext, action: AskToUndo) -> Card:
    if not 1 <= action.steps <= undo.DEPTH:
        raise Refusal(f"Undo can go back 1 to {undo.DEPTH} actions.")
    numbers = _stack(context, undone=False)[: action.steps]
    return Card(
        f"↩️ Take back {counted(len(numbers), 'action')}?",
        [_gist(context.scene, entry) for entry in _entries(context, numbers)],
        offers=[Offer("Take them back", Undo(numbers[-1], numbers[0]), main=True)],
        private=True,
    )


def take_back(context: PartyContext, action: Undo) -> Card:
    numbers = _stack(context, undone=False)
    if action.latest and action.latest != numbers[0]:
        raise Refusal(linked("Play has moved on since that was offered. Use /undo again."))
    earliest = action.through if action.latest else numbers[0]
    chosen = [number for number in numbers if number >= earliest]
    return _swap(context, chosen, "↩️ Undone", Offer("Redo", Redo(chosen[0])), undone=True)


def redo(context: PartyContext, action: Redo) -> Card:
    numbers = _stack(context, undone=True)
    if action.through and action.through not in numbers:
        raise Refusal("That can no longer be redone.")
    chosen = [number for number in numbers if number <= (action.through or numbers[0])]
    back = Offer("Undo", Undo(chosen[0], chosen[-1]))
    return _swap(context, chosen, "↪️ Redone", back, undone=False)


def _swap(
    context: PartyContext, numbers: list[int], title: str, back: Offer, *, undone: bool
) -> Card:
    entries, parties = _entries(context, numbers), party_names(context.scene)
    try:
        after = _swapped(context, numbers, undone=undone)
    except undo.InTheWay as obstacle:
        raise Refusal(why_in_the_way(context, obstacle, parties, steps=len(numbers))) from None
    except sqlite3.IntegrityError:
        raise Refusal(
            linked(
                "That would bring a party back to a channel that is now in use. "
                "Free it first, with /party move or /campaign staff."
            )
        ) from None
    # What was asked for in the channel must not spell out what was done behind the screen.
    private = all(entry.secret for entry in entries)
    lines = [
        "Something behind the screen" if e.secret and not private else _gist(after.scene, e)
        for e in entries
    ]
    still_there = after.scene.party.id == context.scene.party.id
    context.records, context.scene = after.records, after.scene
    if not still_there:
        return Card(
            title, [*lines, "That party is gone. /party create starts another."], private=True
        )
    return Card(title, lines, offers=[back], private=private, steps=not private)


def _swapped(context: PartyContext, numbers: list[int], *, undone: bool) -> PartyContext:
    """The campaign as it is afterwards."""
    db, campaign, before = context.db, context.campaign, context.scene
    changes: list[Change] = []
    # Only another party's later play can be in the way, and most campaigns have one party.
    later = later_parties(context, min(numbers))
    bases = bases_in_turn(before) if later else []
    for number in numbers:
        changes += (step := undo.swap(db, campaign, before.party.id, number, context.request.now))
        check_is_of_this_map(context, step)
        log.mark(db, campaign, number, undone=undone)
        letters.recall(db, campaign, number)
        delivery.withdraw(context, number, withdrawn=undone)
    still_there = read_image(db, campaign, PARTIES, str(before.party.id)).state
    after = load_party(context, PartyKey(campaign, before.party.id if still_there else 0))
    if later:
        check_parties(before, after, changes, later)
        check_weather(bases, after, changes, later)
    check_tables(after, changes, min(numbers))
    for party in removed(after, changes, PARTIES):
        letters.pass_on_news(db, campaign, int(party), after.scene.party.id)
        if still_there:
            notes.pass_on(db, campaign, int(party), before.party.id)
    done = "↩️ Undone" if undone else "↪️ Redone"
    _tell_other_parties(after, changes, done)
    if before.campaign.map != after.scene.campaign.map:
        _tell_of_another_map(after.scene, done)
    check_still_fits(after, before.tables, land_to_check(after, changes))
    return after


def _tell_other_parties(after: PartyContext, changes: list[Change], done: str) -> None:
    """Of anyone who has come to them or gone from them."""
    scene = after.scene
    earliest = {one.key: one.other.state for one in reversed(changes) if one.kind == PARTIES}
    for key, state in earliest.items():
        party = scene.world.parties.get(key)
        if party and state and party.id != scene.party.id:
            was = adapter(scene.game.party).validate_json(state)
            came = [who.name for who in party.roster if not was.is_on_roster(who.id)]
            went = [who.name for who in was.roster if not party.is_on_roster(who.id)]
            for names, now_with in (came, party), (went, scene.party):
                if names:
                    notice = f"{done}. Back with {now_with.name}: {listed(names)}"
                    scene.notices.append((party, notice))


def _tell_of_another_map(scene: GameScene, done: str) -> None:
    for view in scenes_of_all(scene):
        if view is not scene:
            where = f"at {whereabouts(view)}" if view.party.position else "on no map"
            scene.notices.append((view.party, f"{done}: the change of map. The party is {where}"))
