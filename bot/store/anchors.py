"""A player's own words for their character's dreams. They are never undone or logged."""

from dataclasses import dataclass
from sqlite3 import Connection

import orjson

KEPT_AFTER_LEAVING = 7 * 24 * 60 * 60
"""Seconds, so that undoing a retirement or a change of player loses nobody's words."""


@dataclass(frozen=True, slots=True)
class Anchors:
    words: dict[str, str]
    number: int
    """The campaign's next action when they were written, which dates them against a takeover."""


def find(db: Connection, campaign: int, character: int, user: int) -> Anchors | None:
    """The player's own, or else those that the GM wrote while the character had no player."""
    row = db.execute(
        "SELECT words, number FROM anchors WHERE campaign = ? AND character = ?"
        " AND user IN (0, ?) AND left_at IS NULL ORDER BY user DESC",
        (campaign, character, user),
    ).fetchone()
    return Anchors(orjson.loads(row[0]), row[1]) if row else None


def keep(db: Connection, campaign: int, character: int, user: int, anchors: Anchors) -> None:
    row = campaign, character, user, anchors.number, orjson.dumps(anchors.words).decode()
    db.execute("INSERT OR REPLACE INTO anchors VALUES (?, ?, ?, ?, ?, NULL)", row)


def of_user(db: Connection, campaign: int, user: int) -> dict[int, dict[str, str]]:
    """By character, those that they no longer play included."""
    query = "SELECT character, words FROM anchors WHERE campaign = ? AND user = ?"
    return {
        character: orjson.loads(words) for character, words in db.execute(query, (campaign, user))
    }


def any_since(db: Connection, campaign: int, number: int) -> bool:
    query = "SELECT 1 FROM anchors WHERE campaign = ? AND number > ?"
    return bool(db.execute(query, (campaign, number)).fetchone())


def close(db: Connection, campaign: int, character: int, user: int, now: int) -> None:
    db.execute(
        "UPDATE anchors SET left_at = ?"
        " WHERE campaign = ? AND character = ? AND user = ? AND left_at IS NULL",
        (now, campaign, character, user),
    )


def reopen(db: Connection, campaign: int, character: int, user: int, written_since: int) -> None:
    """The character is the user's again, with whatever the GM wrote for them."""
    db.execute(
        "UPDATE anchors SET left_at = NULL"
        " WHERE campaign = ? AND character = ? AND user IN (0, ?) AND number >= ?",
        (campaign, character, user, written_since),
    )


def sweep(db: Connection, now: int) -> None:
    db.execute("DELETE FROM anchors WHERE left_at <= ?", (now - KEPT_AFTER_LEAVING,))


def erase(db: Connection, user: int) -> None:
    db.execute("DELETE FROM anchors WHERE user = ?", (user,))
