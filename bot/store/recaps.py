"""Where in a party's log each recap was posted."""

from sqlite3 import Connection


def mark(db: Connection, campaign: int, party: int, number: int) -> None:
    """`number` is the first action that it did not tell. The campaign may have gone meanwhile."""
    query = "INSERT OR IGNORE INTO recaps SELECT id, ?, ? FROM campaigns WHERE id = ?"
    db.execute(query, (party, number, campaign))


def marks(db: Connection, campaign: int, party: int, most: int) -> list[int]:
    """The latest first."""
    query = (
        "SELECT number FROM recaps WHERE campaign = ? AND party = ? ORDER BY number DESC LIMIT ?"
    )
    return [number for (number,) in db.execute(query, (campaign, party, most))]
