"""The rows of `records`, as they are stored."""

from collections.abc import Collection, Iterable
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

import orjson

_WORTH_ONE_QUERY = 8
"""Fewer keys are quicker one by one, since SQLite makes a table of the list."""
# Naming a column rewrites its index, even with the value that it already has.
_WRITE_STATE = (
    "UPDATE records SET version = ?4, state = ?7 WHERE campaign = ?1 AND kind = ?2 AND key = ?3"
)
_WRITE_WHOLE = (
    "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (campaign, kind, key)"
    " DO UPDATE SET (version, channel, deadline, state)"
    " = (excluded.version, excluded.channel, excluded.deadline, excluded.state)"
)


class Image(NamedTuple):
    """A record as stored. One that is deleted keeps its version, so that undo can tell."""

    version: int = 0
    channel: int | None = None
    deadline: int | None = None
    state: str | None = None


NEVER_WRITTEN = Image()

Rewrite = tuple[str, Image, Image]
"""A record's key, what it is now, and what it is to be."""


def read_image(db: Connection, campaign: int, kind: str, key: str) -> Image:
    row = db.execute(
        "SELECT version, channel, deadline, state FROM records"
        " WHERE campaign = ? AND kind = ? AND key = ?",
        (campaign, kind, key),
    ).fetchone()
    return Image(*row) if row else NEVER_WRITTEN


def read_images(
    db: Connection, campaign: int, kind: str, keys: Collection[str]
) -> dict[str, Image]:
    if len(keys) < _WORTH_ONE_QUERY:
        return {key: read_image(db, campaign, kind, key) for key in keys}
    rows = db.execute(
        "SELECT key, version, channel, deadline, state FROM records"
        " WHERE campaign = ? AND kind = ? AND key IN (SELECT value FROM json_each(?))",
        (campaign, kind, orjson.dumps([*keys]).decode()),
    )
    return dict.fromkeys(keys, NEVER_WRITTEN) | {row[0]: Image(*row[1:]) for row in rows}


def write_images(db: Connection, campaign: int, kind: str, rewrites: Iterable[Rewrite]) -> None:
    """In order, since one may free the channel that the next takes."""
    for statement, alike in groupby(rewrites, _statement_for):
        db.executemany(statement, [(campaign, kind, key, *after) for key, _, after in alike])


def _statement_for(rewrite: Rewrite) -> str:
    _, before, after = rewrite
    is_found_alike = before.channel == after.channel and before.deadline == after.deadline
    return _WRITE_STATE if before.state and is_found_alike else _WRITE_WHOLE
