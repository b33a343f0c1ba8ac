"""Undo and redo."""

import sqlite3

from bot.desk import dreaming
from bot.desk.actions import AskToUndo, Redo, Undo
from bot.sitting import Sitting, sit
from bot.store import drafts, letters, log, servers, undo
from bot.store.records import Change, Records
from bot.store.servers import Seat
from rules.card import Card, Offer
from rules.consistency import check_world
from rules.refusal import Refusal
from rules.words import counted


def _stack(sitting: Sitting, *, undone: bool) -> list[int]:
    numbers = undo.stack(sitting.db, sitting.campaign, sitting.scene.party.id, undone=undone)
    if not numbers:
        raise Refusal(f"There is nothing to {'redo' if undone else 'undo'}.")
    return numbers


def _entries(sitting: Sitting, numbers: list[int]) -> list[log.Entry]:
    imported = log.Entry(0, 0, 0, 0, False, False, "📦 The import of this campaign", "[]")
    return [log.find(sitting.db, sitting.campaign, number) or imported for number in numbers]


def ask_to_undo(sitting: Sitting, action: AskToUndo) -> Card:
    if not 1 <= action.steps <= undo.DEPTH:
        raise Refusal(f"Undo can go back 1 to {undo.DEPTH} actions.")
    numbers = _stack(sitting, undone=False)[: action.steps]
    return Card(
        f"↩️ Take back {counted(len(numbers), 'action')}?",
        [entry.title for entry in _entries(sitting, numbers)],
        offers=[Offer("Take them back", Undo(numbers[-1], numbers[0]), main=True)],
        private=True,
    )


def take_back(sitting: Sitting, action: Undo) -> Card:
    numbers = _stack(sitting, undone=False)
    if action.latest and action.latest != numbers[0]:
        raise Refusal("Play has moved on since that was offered. Use /undo again.")
    earliest = action.through if action.latest else numbers[0]
    chosen = [number for number in numbers if number >= earliest]
    return _swap(sitting, chosen, "↩️ Undone", Offer("Redo", Redo(chosen[0])), undone=True)


def redo(sitting: Sitting, action: Redo) -> Card:
    numbers = _stack(sitting, undone=True)
    if action.through and action.through not in numbers:
        raise Refusal("That can no longer be redone.")
    chosen = [number for number in numbers if number <= (action.through or numbers[0])]
    back = Offer("Undo", Undo(chosen[0], chosen[-1]))
    return _swap(sitting, chosen, "↪️ Redone", back, undone=False)


def _swap(sitting: Sitting, numbers: list[int], title: str, back: Offer, *, undone: bool) -> Card:
    db, campaign, before = sitting.db, sitting.campaign, sitting.scene
    entries = _entries(sitting, numbers)
    swapped: list[Change] = []
    for number in numbers:
        swapped += _swap_one(sitting, number)
        log.mark(db, campaign, number, undone=undone)
        letters.recall(db, campaign, number)
        dreaming.withdraw(sitting, number, withdrawn=undone)
    # What was asked for in the channel must not spell out what was done behind the screen.
    private = all(entry.secret for entry in entries)
    lines = [
        "Something behind the screen" if e.secret and not private else e.title for e in entries
    ]
    records = Records(db, campaign)
    if "" not in records.header:
        servers.delete_campaign(db, campaign)
        return Card(title, lines)
    still_there = str(before.party.id) in records.world(before.system).parties
    fresh = sit(sitting.visit, Seat(campaign, before.party.id if still_there else 0))
    _check_fit(fresh, swapped, new_tables=fresh.scene.campaign.pack != before.campaign.pack)
    sitting.records, sitting.scene = fresh.records, fresh.scene
    if not still_there:
        return Card(title, lines, private=True)
    return Card(title, lines, offers=[back], private=private, steps=not private)


def _check_fit(sitting: Sitting, swapped: list[Change], *, new_tables: bool) -> None:
    """Another party may have built on what was swapped out, or removed what came back needs."""
    tables, world = sitting.scene.tables, sitting.scene.world
    if new_tables:
        drafts.discard(sitting.db, sitting.campaign)
    only = None if new_tables else {(change.kind, change.key) for change in swapped}
    check_world(tables, world, only)


def _swap_one(sitting: Sitting, number: int) -> list[Change]:
    db, campaign = sitting.db, sitting.campaign
    try:
        return undo.swap(db, campaign, sitting.scene.party.id, number, sitting.visit.request.now)
    except undo.InTheWay as later:
        (entry,) = _entries(sitting, [later.number])
        party = sitting.scene.world.parties.get(str(entry.party))
        whose = f" in {party.name}" if party else ""
        raise Refusal(f"“{entry.title}”{whose} is in the way.") from None
    except sqlite3.IntegrityError:
        raise Refusal("The channel that it would restore is now in use by another party.") from None
