"""Undo and redo, which are the same swap of each record that an action wrote."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from sqlite3 import Connection
from typing import Any

import orjson

from bot.store.images import Image, Rewrite, read_image, read_images, write_images
from bot.store.record_set import Change
from bot.store.records import PARTIES

DEPTH = 50
EDITS_A_STAGE = 8


class InTheWay(Exception):
    """A later action has written one of the records."""

    def __init__(self, number: int, needed: int = 0) -> None:
        """`needed` is the action whose writing the swap expected to find."""
        self.number, self.needed = number, needed


def push(db: Connection, campaign: int, party: int, number: int, changes: list[Change]) -> None:
    """A party that is gone takes no more actions, so its steps age with everyone else's."""
    query = "DELETE FROM undo WHERE campaign = ? AND party = ? AND undone = 1"
    db.execute(query, (campaign, party))
    db.execute(
        "DELETE FROM undo WHERE campaign = ?1 AND party IN ("
        " SELECT ?2 UNION ALL SELECT CAST(key AS INTEGER) FROM records"
        " WHERE campaign = ?1 AND kind = ?3 AND state IS NULL"
        ") AND number <= ("
        " SELECT number FROM undo WHERE campaign = ?1 AND party = ?2 AND undone = 0"
        f" ORDER BY number DESC LIMIT 1 OFFSET {DEPTH - 1})",
        (campaign, party, PARTIES),
    )
    db.execute("INSERT INTO undo VALUES (?, ?, ?, 0, ?)", (campaign, party, number, _pack(changes)))


def latest_by_party(db: Connection, campaign: int) -> dict[int, int]:
    """Each party's last action that stands."""
    query = "SELECT party, max(number) FROM undo WHERE campaign = ? AND undone = 0 GROUP BY party"
    return dict(db.execute(query, (campaign,)).fetchall())


def stack(db: Connection, campaign: int, party: int, *, undone: bool) -> list[int]:
    """Action numbers, the next to be swapped first."""
    rows = db.execute(
        "SELECT number FROM undo WHERE campaign = ? AND party = ? AND undone = ? ORDER BY number",
        (campaign, party, undone),
    )
    numbers = [number for (number,) in rows]
    return numbers if undone else numbers[::-1]


def swap(db: Connection, campaign: int, party: int, number: int, now: int) -> list[Change]:
    """Returns what would swap it back."""
    where, names = "WHERE campaign = ? AND party = ? AND number = ?", (campaign, party, number)
    (packed,) = db.execute(f"SELECT changes FROM undo {where}", names).fetchone()
    swapped: list[Change] = []
    for kind, changes in groupby(orjson.loads(packed), itemgetter(0)):
        rewrites = [*_swaps(db, campaign, kind, [*changes], now)]
        write_images(db, campaign, kind, rewrites)
        swapped += [Change(kind, key, other.version, present) for key, present, other in rewrites]
    db.execute(
        f"UPDATE undo SET undone = 1 - undone, changes = ? {where}", (_pack(swapped), *names)
    )
    return swapped


def _swaps(
    db: Connection, campaign: int, kind: str, changes: list[Any], now: int
) -> Iterator[Rewrite]:
    stored = read_images(db, campaign, kind, [key for _, key, _, _ in changes])
    for _, key, version, fields in changes:
        present, other = stored[key], Image(*fields)
        if present.version != version:
            raise InTheWay(max(present.version, version), needed=version)
        if other.deadline and other.deadline <= now:
            # Or the night that was just taken back would resolve again at once.
            other = other._replace(deadline=None)
        yield key, present, other


def images(db: Connection, campaign: int, kind: str, key: str) -> Iterator[Image]:
    """Every state of one record that undo or redo could bring back."""
    for _, _, change in _copies(db, campaign, kind, key):
        yield Image(*change[-1])


def rewrite(db: Connection, campaign: int, kind: str, edit: Callable[[str], str]) -> Iterator[None]:
    """Edit each record of this kind, with every copy that undo holds, pausing often.

    Versions stay as they are, so whatever could be undone still can.
    """
    query = "SELECT key FROM records WHERE campaign = ? AND kind = ?"
    for (key,) in db.execute(query, (campaign, kind)).fetchall():
        edited: set[str] = set()
        # Play goes on during a pause, and can swap the copies about, so each stage looks at all.
        made = EDITS_A_STAGE
        while made == EDITS_A_STAGE:
            made = len([*islice(_edits(db, (campaign, kind, key), edit, edited), EDITS_A_STAGE)])
            yield


def _edits(
    db: Connection, record: tuple[int, str, str], edit: Callable[[str], str], edited: set[str]
) -> Iterator[None]:
    """Edit the next state that is not among `edited`, and add the result to those."""
    campaign, kind, key = record
    if (image := read_image(db, *record)).state and image.state not in edited:
        edited.add(state := edit(image.state))
        write_images(db, campaign, kind, [(key, image, image._replace(state=state))])
        yield
    for row, changes, change in _copies(db, *record):
        if (copy := Image(*change[-1])).state and copy.state not in edited:
            edited.add(state := edit(copy.state))
            if state != copy.state:
                change[-1] = copy._replace(state=state)
                db.execute("UPDATE undo SET changes = ? WHERE rowid = ?", (_pack(changes), row))
            yield


def _copies(db: Connection, campaign: int, kind: str, key: str) -> Iterator[tuple[int, Any, Any]]:
    """Each step that holds the record: its row, its changes as plain lists, and the record's."""
    query = "SELECT rowid, changes FROM undo WHERE campaign = ? AND instr(changes, ?)"
    for row, packed in db.execute(query, (campaign, orjson.dumps([kind, key])[:-1])).fetchall():
        changes = orjson.loads(packed)
        yield from ((row, changes, one) for one in changes if one[1] == key and one[0] == kind)


def forget(db: Connection, campaign: int, through: int) -> None:
    db.execute("DELETE FROM undo WHERE campaign = ? AND number <= ?", (campaign, through))


def _pack(changes: list[Change]) -> bytes:
    return orjson.dumps(changes, default=tuple)
