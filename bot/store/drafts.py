"""An import that waits for the GM to confirm it. A campaign has one at a time."""

from bot.store.database import Connection


def keep(db: Connection, campaign: int, content: str) -> int:
    query = "INSERT OR REPLACE INTO drafts (campaign, content) VALUES (?, ?)"
    return db.execute(query, (campaign, content)).lastrowid or 0


def take(db: Connection, campaign: int, draft: int) -> str | None:
    where, names = "FROM drafts WHERE campaign = ? AND id = ?", (campaign, draft)
    row = db.execute(f"SELECT content {where}", names).fetchone()
    db.execute(f"DELETE {where}", names)
    return row[0] if row else None


def discard(db: Connection, campaign: int) -> None:
    """For when the tables change, since a draft may name what they no longer have."""
    db.execute("DELETE FROM drafts WHERE campaign = ?", (campaign,))
