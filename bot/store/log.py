"""The log of actions. Its numbers are never given out twice."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter

from rules.core.events import Event, Subject

EVENTS = TypeAdapter(list[Event])
_STORY = ("told", "marched")
_INSERT = "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_SELECT = (
    "SELECT number, party, began, ended, secret, undone, title, events, played_at, topic FROM log"
)
_HEADS = "SELECT number, party, began, ended, played_at FROM log"


class Entry(NamedTuple):
    number: int
    party: int
    began: int
    ended: int
    secret: bool
    """Even its title is for the GM alone."""
    undone: bool
    title: str
    stored_events: str
    played_at: int = 0
    """The real time, in Unix seconds. Format 1 kept none."""
    topic: str = Subject.OTHER
    """What its title is about, where the title is itself a piece of the story."""

    @property
    def events(self) -> list[Event]:
        return EVENTS.validate_json(self.stored_events)

    @property
    def story(self) -> list[Event]:
        """Without the dice and the changes, which are most of it and the slowest to read."""
        events = orjson.loads(self.stored_events)
        return EVENTS.validate_python([one for one in events if one["type"] in _STORY])


class Head(NamedTuple):
    """Enough of an entry to tell when it was."""

    number: int
    party: int
    began: int
    ended: int
    played_at: int


def next_number(db: Connection, campaign: int) -> int:
    query = "SELECT coalesce(max(number), 0) + 1 FROM log WHERE campaign = ?"
    return int(db.execute(query, (campaign,)).fetchone()[0])


def append(db: Connection, campaign: int, entry: Entry) -> None:
    db.execute(_INSERT, (campaign, *entry))


def find(db: Connection, campaign: int, number: int) -> Entry | None:
    row = db.execute(f"{_SELECT} WHERE campaign = ? AND number = ?", (campaign, number)).fetchone()
    return Entry(*row) if row else None


def from_minute(db: Connection, campaign: int, party: int, minute: int) -> Iterator[Entry]:
    """What stands of a party's story, from the entry under way at `minute`."""
    rows = db.execute(
        f"{_SELECT} WHERE campaign = ? AND party = ? AND ended >= ? AND NOT undone"
        " ORDER BY ended, rowid",
        (campaign, party, minute),
    )
    return (Entry(*row) for row in rows)


def head_of(db: Connection, campaign: int, number: int) -> Head | None:
    row = db.execute(f"{_HEADS} WHERE campaign = ? AND number = ?", (campaign, number)).fetchone()
    return Head(*row) if row else None


def back_from(
    db: Connection, campaign: int, party: int, minute: int, most: int, *, with_secrets: bool
) -> list[Head]:
    """What stands of a party's story up to `minute`, the latest first."""
    rows = db.execute(
        f"{_HEADS} WHERE campaign = ? AND party = ? AND ended <= ? AND NOT undone AND secret <= ?"
        " ORDER BY ended DESC, rowid DESC LIMIT ?",
        (campaign, party, minute, with_secrets, most),
    )
    return [*map(Head._make, rows)]


def between(db: Connection, campaign: int, first: int, last: int) -> list[Entry]:
    query = f"{_SELECT} WHERE campaign = ? AND number BETWEEN ? AND ? ORDER BY number"
    return [Entry(*row) for row in db.execute(query, (campaign, first, last))]


def rewrite(db: Connection, campaign: int, entry: Entry) -> None:
    query = "UPDATE log SET title = ?, events = ? WHERE campaign = ? AND number = ?"
    db.execute(query, (entry.title, entry.stored_events, campaign, entry.number))


def whole(db: Connection, campaign: int) -> Iterator[Entry]:
    rows = db.execute(f"{_SELECT} WHERE campaign = ? ORDER BY number", (campaign,))
    return (Entry(*row) for row in rows)


def mark(db: Connection, campaign: int, number: int, *, undone: bool) -> None:
    query = "UPDATE log SET undone = ? WHERE campaign = ? AND number = ?"
    db.execute(query, (undone, campaign, number))
