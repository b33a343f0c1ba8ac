"""Dreams that have been dreamt. Their text is in no record, log entry or undo step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from sqlite3 import Connection
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from bot.store import bulk
from rules.core.state.character import Name

HISTORY = 60
PARTY_HISTORY = 600
"""Enough dreams to have used every scene."""
_NO_LIMIT = 2**63 - 1
_WITHDRAWN = (
    "EXISTS (SELECT 1 FROM log INDEXED BY log_undone"
    " WHERE log.campaign = dreams.campaign AND log.number = dreams.number AND undone)"
)
Key = Annotated[int, Field(ge=0, lt=2**63)]


@dataclass(frozen=True, slots=True)
class Turn:
    by_gm: bool
    text: str


@dataclass(slots=True, kw_only=True)
class Dreamt:
    id: int = 0
    campaign: int = 0
    number: Key
    """The action that brought it."""
    character: Key
    user: Key
    name: Name
    minute: int
    title: str
    text: str
    question: str = ""
    trace: str = ""
    """Which scene it was, so that the next is another."""
    gist: str = ""
    choices: Annotated[list[str], Field(max_length=2)] = field(default_factory=list)
    chosen: str = ""
    sign: str = ""
    """The image in which it foretold something."""
    is_reminder: bool = False
    """It is no dream, but the news that one has come true."""
    nightmare: bool = False
    """What the rules called for, whatever the player's wishes made of it."""
    deep: bool = False
    strangeness: int = 0
    omen: str = ""
    status: Literal["review", "sent", "skipped"] = "sent"
    withdrawn: bool = False
    """Its action is undone. Only the log records that, so an undo rewrites no dream."""
    shared: bool = False
    turns: list[Turn] = field(default_factory=list)
    message: tuple[int, int] | None = None
    """The channel and id of its DM."""


_DREAMT = TypeAdapter(Dreamt)


class Packed(NamedTuple):
    """A dream that is ready to store. A worker can hand the writer thousands of these quickly."""

    character: int
    is_sent: bool
    is_reminder: bool
    row: tuple[object, ...]


def packed(dream: Dreamt) -> Packed:
    return Packed(dream.character, dream.status == "sent", dream.is_reminder, as_row(dream))


def add(db: Connection, campaign: int, dream: Packed) -> int:
    query = "INSERT INTO dreams VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    return db.execute(query, (campaign, *dream.row)).lastrowid or 0


def as_row(dream: Dreamt) -> tuple[object, ...]:
    return dream.number, dream.character, dream.user, *_stored(dream)


def update(db: Connection, dream: Dreamt) -> None:
    db.execute(
        "UPDATE dreams SET (trace, state) = (?, ?) WHERE id = ?", (*_stored(dream), dream.id)
    )


def _stored(dream: Dreamt) -> tuple[str, str]:
    """Its place in the character's history, and the dream itself."""
    return dream.trace, _DREAMT.dump_json(dream, exclude={"id", "campaign", "withdrawn"}).decode()


def _each(db: Connection, where: str, *values: int) -> Iterator[Dreamt]:
    query = f"SELECT id, campaign, {_WITHDRAWN}, state FROM dreams WHERE {where}"
    for key, campaign, withdrawn, state in db.execute(query, values):
        dream = _DREAMT.validate_json(state)
        dream.id, dream.campaign, dream.withdrawn = key, campaign, bool(withdrawn)
        yield dream


def _select(db: Connection, where: str, *values: int) -> list[Dreamt]:
    return [*_each(db, where, *values)]


def find(db: Connection, key: int) -> Dreamt | None:
    return next(iter(_select(db, "id = ?", key)), None)


def of_action(db: Connection, campaign: int, number: int) -> list[Dreamt]:
    return _select(db, "campaign = ? AND number = ? ORDER BY id", campaign, number)


def arrived_by_dm(db: Connection, campaign: int, number: int) -> list[Dreamt]:
    where = "campaign = ? AND number = ? AND json_extract(state, '$.message') NOT NULL ORDER BY id"
    return _select(db, where, campaign, number)


def firsts_by_status(db: Connection, campaign: int, number: int) -> list[Dreamt]:
    """Of one action: each character's first that was sent, first in review, and so on."""
    where = (
        "id IN (SELECT min(id) FROM dreams WHERE campaign = ? AND number = ?"
        " GROUP BY character, json_extract(state, '$.status'))"
    )
    return _select(db, f"{where} ORDER BY id", campaign, number)


def firsts_of_action(db: Connection, campaign: int, number: int, user: int) -> list[Dreamt]:
    """The first that was sent to each of a player's characters, or else the first of any kind."""
    where = (
        "id IN (SELECT coalesce(min(CASE json_extract(state, '$.status') WHEN 'sent' THEN id END),"
        " min(id)) FROM dreams WHERE campaign = ? AND number = ? AND user = ? GROUP BY character)"
    )
    return _select(db, f"{where} ORDER BY id", campaign, number, user)


def later_nights(db: Connection, dream: Dreamt) -> Iterator[Dreamt]:
    """The dreams that the same action went on to bring the same character."""
    where = "campaign = ? AND character = ? AND id > ? AND +number = ? ORDER BY id"
    return _each(db, where, dream.campaign, dream.character, dream.id, dream.number)


def in_review(db: Connection, campaign: int, characters: Sequence[int]) -> Iterator[Dreamt]:
    """Oldest first, read only as far as they are wanted."""
    where = (
        f"campaign = ? AND character IN ({', '.join('?' * len(characters))}) AND NOT {_WITHDRAWN}"
        " AND json_extract(state, '$.status') = 'review' ORDER BY id"
    )
    return _each(db, where, campaign, *characters)


def of_campaign(db: Connection, campaign: int, after: int = 0) -> Iterator[Dreamt]:
    """Those of later actions than `after`, read only as far as they are wanted."""
    return _each(db, "campaign = ? AND number > ? ORDER BY number, id", campaign, after)


def keys_from(db: Connection, campaign: int, action: int) -> list[int]:
    query = "SELECT id FROM dreams WHERE campaign = ? AND number >= ?"
    return [key for (key,) in db.execute(query, (campaign, action))]


def of_character(
    db: Connection, campaign: int, character: int, before: int = 0
) -> Iterator[Dreamt]:
    """Newest first, read only as far as they are wanted."""
    where = "campaign = ? AND character = ? AND id < ? ORDER BY id DESC"
    return _each(db, where, campaign, character, before or _NO_LIMIT)


def of_user(db: Connection, user: int, before: int = 0) -> Iterator[Dreamt]:
    """Newest first, read only as far as they are wanted."""
    return _each(db, "user = ? AND id < ? ORDER BY id DESC", user, before or _NO_LIMIT)


Trace = tuple[int, int, int, str]
"""A dream's id, its character, their player, and the keys that it used."""


def traces(db: Connection, campaign: int, characters: Sequence[int]) -> list[Trace]:
    """The latest of a party's, oldest first."""
    query = (
        "SELECT id, character, user, trace FROM dreams"
        f" WHERE campaign = ? AND character = ? AND NOT {_WITHDRAWN} ORDER BY id DESC LIMIT ?"
    )
    each = max(HISTORY, PARTY_HISTORY // max(1, len(characters)))
    return sorted(
        chain.from_iterable(db.execute(query, (campaign, key, each)) for key in characters)
    )


def foretelling(db: Connection, campaign: int, character: int, minute: int) -> Dreamt | None:
    """The dream of that night, if it was sent and still has its sign in it."""
    recent = islice(of_character(db, campaign, character), HISTORY)
    sent = (one for one in recent if one.status == "sent" and not one.withdrawn and one.sign)
    return next((one for one in sent if one.minute == minute and one.sign[1:] in one.text), None)


def traces_of_night(db: Connection, dream: Dreamt) -> list[str]:
    rows = db.execute(
        f"SELECT trace FROM dreams WHERE campaign = ? AND number = ? AND NOT {_WITHDRAWN}"
        " AND json_extract(state, '$.minute') = ?",
        (dream.campaign, dream.number, dream.minute),
    )
    return [trace for (trace,) in rows]


def erase(db: Connection, user: int) -> Iterator[None]:
    return bulk.delete(db, "dreams", "user = ?", user)
