"""What belongs to a user rather than to a campaign. None of it is undone, logged or exported."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from sqlite3 import Connection

import orjson

from bot.store.letters import Route


@dataclass(slots=True)
class Wishes:
    by_dm: bool = False
    nightmares: bool = True
    avoid: list[str] = field(default_factory=list)


def wishes_of(db: Connection, user: int) -> Wishes | None:
    """None for someone who has never been asked."""
    row = db.execute("SELECT by_dm, nightmares, avoid FROM people WHERE id = ?", (user,)).fetchone()
    return Wishes(bool(row[0]), bool(row[1]), orjson.loads(row[2])) if row else None


def keep_wishes(db: Connection, user: int, wishes: Wishes) -> None:
    row = user, wishes.by_dm, wishes.nightmares, orjson.dumps(wishes.avoid).decode()
    db.execute("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?)", row)


def note_player(db: Connection, campaign: int, user: int) -> None:
    db.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", (campaign, user))


def has_joined(db: Connection, campaign: int, user: int) -> bool:
    """Whether they have acted in this campaign themselves. Only then do their wishes apply."""
    query = "SELECT 1 FROM players WHERE campaign = ? AND user = ?"
    return bool(db.execute(query, (campaign, user)).fetchone())


def players_among(db: Connection, campaign: int, users: Iterable[int]) -> list[int]:
    """Nobody else is messaged or pinged."""
    return [user for user in users if has_joined(db, campaign, user)]


def note_named(db: Connection, campaign: int, user: int) -> None:
    """Someone who was made a GM, so that their data can be found again."""
    db.execute("INSERT OR IGNORE INTO named VALUES (?, ?)", (campaign, user))


def campaigns_naming(db: Connection, user: int) -> list[int]:
    rows = db.execute(
        "SELECT id FROM campaigns WHERE hidden_at IS NULL AND id IN ("
        "SELECT campaign FROM players WHERE user = ?1"
        " UNION SELECT campaign FROM names WHERE user = ?1"
        " UNION SELECT campaign FROM named WHERE user = ?1"
        " UNION SELECT campaign FROM notes WHERE user = ?1"
        " UNION SELECT campaign FROM dreams WHERE user = ?1)",
        (user,),
    )
    return [campaign for (campaign,) in rows]


def party_letters(db: Connection, campaign: int) -> list[tuple[int, str]]:
    query = "SELECT id, content FROM letters WHERE campaign = ? AND route = ?"
    return db.execute(query, (campaign, Route.PARTY)).fetchall()


def rewrite_letter(db: Connection, key: int, content: str | None) -> None:
    """None takes it out of the post."""
    if content is None:
        db.execute("DELETE FROM letters WHERE id = ?", (key,))
    else:
        db.execute("UPDATE letters SET content = ? WHERE id = ?", (content, key))


def erase(db: Connection, user: int) -> None:
    db.execute("DELETE FROM people WHERE id = ?", (user,))
    db.execute("DELETE FROM players WHERE user = ?", (user,))
    db.execute("DELETE FROM named WHERE user = ?", (user,))
    db.execute("DELETE FROM letters WHERE address = ?", (user,))
