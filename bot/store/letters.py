"""The outbox: messages committed with an action and sent after its reply."""

from collections.abc import Iterable
from enum import StrEnum, auto
from sqlite3 import Connection
from typing import NamedTuple

MOST_UNREAD = 200
MOST_HELD = 50
_SELECT = "SELECT campaign, party, number, route, address, content, id, tries, sent FROM letters"
_IN_INBOX = "due IS NULL AND address = 0"
_HELD = "due IS NULL AND address != 0"

MessageId = tuple[int, int]
"""Its channel, and its own id."""


class Route(StrEnum):
    PARTY = auto()
    """Finished pages, for a channel."""
    GM = auto()
    """A view to show in the GM's channel, or, with no address, to keep in the inbox."""
    DREAMER = auto()
    """A view to show by DM."""
    AMEND = auto()
    """A view to put in place of a dream's DM."""
    PANEL = auto()
    """New words for a camp panel in a channel."""
    PING = auto()
    """A call, in a party's channel, to those who are still waited on when it goes."""


class Letter(NamedTuple):
    campaign: int
    party: int
    number: int
    route: str
    address: int
    content: str
    id: int = 0
    tries: int = 0
    sent: int = 0
    """How many of its pages have arrived."""


def post(db: Connection, letter: Letter) -> Letter:
    due = 0 if letter.address else None
    cursor = db.execute(
        "INSERT INTO letters VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, 0)", (*letter[:6], due)
    )
    return letter._replace(id=cursor.lastrowid or 0)


def addresses(db: Connection, now: int) -> list[int]:
    """Those with a letter due, the longest waiting first."""
    query = "SELECT address FROM letters WHERE due <= ? GROUP BY address ORDER BY min(id)"
    return [address for (address,) in db.execute(query, (now,))]


def next_for(db: Connection, address: int, now: int) -> Letter | None:
    query = f"{_SELECT} WHERE address = ? AND due <= ? ORDER BY id LIMIT 1"
    row = db.execute(query, (address, now)).fetchone()
    return Letter(*row) if row else None


def unread(db: Connection, campaign: int) -> list[Letter]:
    """Newest first."""
    query = f"{_SELECT} WHERE campaign = ? AND {_IN_INBOX} ORDER BY id DESC LIMIT {MOST_UNREAD}"
    return [Letter(*row) for row in db.execute(query, (campaign,))]


def count_unread(db: Connection, campaign: int) -> int:
    """As the inbox counts them, which shows no view twice."""
    return len({letter.content for letter in unread(db, campaign)})


def mark_read(db: Connection, campaign: int, first: int, last: int) -> None:
    query = f"DELETE FROM letters WHERE campaign = ? AND {_IN_INBOX} AND id BETWEEN ? AND ?"
    db.execute(query, (campaign, first, last))


def done(db: Connection, letter: Letter) -> None:
    db.execute("DELETE FROM letters WHERE id = ?", (letter.id,))


def turn_page(db: Connection, letter: Letter) -> None:
    db.execute("UPDATE letters SET sent = ? WHERE id = ?", (letter.sent + 1, letter.id))


def retry(db: Connection, letter: Letter, when: int) -> None:
    db.execute("UPDATE letters SET due = ?, tries = tries + 1 WHERE id = ?", (when, letter.id))


def give_up(db: Connection, letter: Letter) -> None:
    """GM news waits in the inbox. Anything else can still be read in the log or the journal."""
    if letter.route == Route.GM:
        db.execute("UPDATE letters SET due = NULL, address = 0 WHERE id = ?", (letter.id,))
    else:
        done(db, letter)


def divert_to_inbox(db: Connection, campaign: int) -> None:
    query = "UPDATE letters SET due = NULL, address = 0 WHERE campaign = ? AND route = ?"
    db.execute(query, (campaign, Route.GM))


def pass_on_news(db: Connection, campaign: int, party: int, heir: int) -> None:
    """News is opened as of some party, so it must outlive one that is undone."""
    query = "UPDATE letters SET party = ? WHERE campaign = ? AND party = ? AND route = ?"
    db.execute(query, (heir, campaign, party, Route.GM))


def hold(db: Connection, letter: Letter) -> None:
    """Keep a party's letter until it can be posted. Those too old to keep are in the log."""
    db.execute("UPDATE letters SET due = NULL WHERE id = ?", (letter.id,))
    db.execute(
        "DELETE FROM letters WHERE id IN (SELECT id FROM letters WHERE campaign = ? AND address = ?"
        f" AND {_HELD} ORDER BY id DESC LIMIT -1 OFFSET {MOST_HELD})",
        (letter.campaign, letter.address),
    )


def held(db: Connection) -> dict[int, int]:
    """The server of each channel that has letters held for it."""
    query = "SELECT address, server FROM letters JOIN campaigns ON campaigns.id = campaign"
    return dict(db.execute(f"{query} WHERE {_HELD}").fetchall())


def waiting_for(db: Connection, channel: int) -> list[Letter]:
    """A party's letters, held or not, oldest first."""
    query = f"{_SELECT} WHERE address = ? AND route = ? ORDER BY id"
    return [Letter(*row) for row in db.execute(query, (channel, Route.PARTY))]


def release(db: Connection, channels: Iterable[int]) -> None:
    query = f"UPDATE letters SET due = 0 WHERE address = ? AND {_HELD}"
    db.executemany(query, [(channel,) for channel in channels])


def forward(db: Connection, campaign: int, party: int, channel: int) -> bool:
    """Send what was held for the channel that a party has left on to its new one."""
    query = (
        f"UPDATE letters SET due = 0, address = ? WHERE campaign = ? AND party = ? AND {_HELD}"
        " AND NOT EXISTS (SELECT 1 FROM records WHERE channel = address)"
    )
    return db.execute(query, (channel, campaign, party)).rowcount > 0


def pingable(db: Connection, campaign: int) -> list[int]:
    """Those who have acted in the campaign themselves."""
    query = "SELECT user FROM players WHERE campaign = ?"
    return [user for (user,) in db.execute(query, (campaign,))]


def recall(db: Connection, campaign: int, number: int) -> None:
    db.execute("DELETE FROM letters WHERE campaign = ? AND number = ?", (campaign, number))
