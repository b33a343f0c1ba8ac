"""Who has been pinged for which wait, and who is yet to be. None of it is undone or exported."""

from collections.abc import Iterable
from enum import IntEnum
from sqlite3 import Connection
from typing import NamedTuple

KEPT_AFTER_ENDING = 30 * 24 * 60 * 60
"""Seconds, in case an undo brings the wait back."""

Party = tuple[int, int]
"""Its campaign, and its own id."""


class Sent(IntEnum):
    NOTHING = 0
    FIRST = 1
    """Or it was not needed, since they brought the wait about themselves."""
    LAST = 2


class Ping(NamedTuple):
    wait: str
    user: int
    sent: int = Sent.NOTHING
    due: int | None = None
    deadline: int | None = None
    last_call: int | None = None
    """When to remind them of that deadline."""
    ended: int | None = None
    """When they ceased to be waited on."""
    letter: int | None = None
    channel: int | None = None
    message: int | None = None
    """With `channel`, the one that shows the wait."""


_COLUMNS = ", ".join(Ping._fields)
_OF_PARTY = "campaign = ? AND party = ?"
_OPEN = f"{_OF_PARTY} AND ended IS NULL"


def open_in(db: Connection, party: Party) -> list[Ping]:
    query = f"SELECT {_COLUMNS} FROM pings INDEXED BY pings_open WHERE {_OPEN}"
    return [Ping(*row) for row in db.execute(query, party)]


def sent_for(db: Connection, party: Party, wait: str, user: int) -> int:
    query = f"SELECT sent FROM pings WHERE {_OF_PARTY} AND wait = ? AND user = ?"
    row = db.execute(query, (*party, wait, user)).fetchone()
    return row[0] if row else Sent.NOTHING


def keep(db: Connection, party: Party, pings: Iterable[Ping]) -> None:
    slots = ", ?" * len(Ping._fields)
    query = f"INSERT OR REPLACE INTO pings (campaign, party, {_COLUMNS}) VALUES (?, ?{slots})"
    db.executemany(query, [(*party, *ping) for ping in pings])


def note_message(db: Connection, party: Party, message: tuple[int, int]) -> None:
    query = f"UPDATE pings SET channel = ?, message = ? WHERE {_OPEN} AND message IS NULL"
    db.execute(query, (*message, *party))


def parties_due(db: Connection, now: int) -> list[Party]:
    query = "SELECT campaign, party FROM pings INDEXED BY pings_by_time WHERE due <= ?"
    return [*dict.fromkeys(db.execute(query, (now,)))]


def erase(db: Connection, user: int) -> None:
    db.execute("DELETE FROM pings WHERE user = ?", (user,))


def sweep(db: Connection, now: int) -> None:
    db.execute("DELETE FROM pings WHERE ended <= ?", (now - KEPT_AFTER_ENDING,))
