"""Undo and redo, which are the same swap of each record that an action wrote."""

import orjson

from bot.store.database import Connection
from bot.store.records import Change, Image, read_image, write_image

DEPTH = 50


class InTheWay(Exception):
    """A later action has written one of the records."""

    def __init__(self, number: int) -> None:
        self.number = number


def push(db: Connection, campaign: int, party: int, number: int, changes: list[Change]) -> None:
    where = "WHERE campaign = ?1 AND party = ?2"
    db.execute(f"DELETE FROM undo {where} AND undone = 1", (campaign, party))
    db.execute(
        f"DELETE FROM undo {where} AND undone = 0 AND number <= (SELECT number FROM undo {where}"
        f" AND undone = 0 ORDER BY number DESC LIMIT 1 OFFSET {DEPTH - 1})",
        (campaign, party),
    )
    db.execute("INSERT INTO undo VALUES (?, ?, ?, 0, ?)", (campaign, party, number, _pack(changes)))


def stack(db: Connection, campaign: int, party: int, *, undone: bool) -> list[int]:
    """Action numbers, the next to be swapped first."""
    rows = db.execute(
        "SELECT number FROM undo WHERE campaign = ? AND party = ? AND undone = ? ORDER BY number",
        (campaign, party, undone),
    )
    numbers = [number for (number,) in rows]
    return numbers if undone else numbers[::-1]


def swap(db: Connection, campaign: int, party: int, number: int, now: int) -> list[Change]:
    where, names = "WHERE campaign = ? AND party = ? AND number = ?", (campaign, party, number)
    (packed,) = db.execute(f"SELECT changes FROM undo {where}", names).fetchone()
    swapped = []
    for kind, key, version, stored in orjson.loads(packed):
        present, other = read_image(db, campaign, kind, key), Image(*stored)
        if present.version != version:
            raise InTheWay(max(present.version, version))
        if other.deadline and other.deadline <= now:
            # Or the night that was just taken back would resolve again at once.
            other = other._replace(deadline=None)
        write_image(db, (campaign, kind, key), present, other)
        swapped.append(Change(kind, key, other.version, present))
    db.execute(
        f"UPDATE undo SET undone = 1 - undone, changes = ? {where}", (_pack(swapped), *names)
    )
    return swapped


def forget(db: Connection, campaign: int) -> None:
    db.execute("DELETE FROM undo WHERE campaign = ?", (campaign,))


def _pack(changes: list[Change]) -> bytes:
    return orjson.dumps(changes, default=tuple)
