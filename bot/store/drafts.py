"""An import that waits for the GM to confirm it. A campaign has one at a time."""

from sqlite3 import Connection


def keep(db: Connection, campaign: int, content: str) -> int:
    query = "INSERT OR REPLACE INTO drafts (campaign, content) VALUES (?, ?)"
    return db.execute(query, (campaign, content)).lastrowid or 0


def change(db: Connection, campaign: int, draft: int, content: str) -> None:
    query = "UPDATE drafts SET content = ? WHERE campaign = ? AND id = ?"
    db.execute(query, (content, campaign, draft))


def find(db: Connection, campaign: int, draft: int) -> str | None:
    query = "SELECT content FROM drafts WHERE campaign = ? AND id = ?"
    row = db.execute(query, (campaign, draft)).fetchone()
    return row[0] if row else None


def discard(db: Connection, campaign: int, draft: int) -> bool:
    """Whether it was still waiting."""
    query = "DELETE FROM drafts WHERE campaign = ? AND id = ?"
    return db.execute(query, (campaign, draft)).rowcount == 1
