"""A file that goes with a draft, and is deleted with it."""

from collections.abc import Iterator
from sqlite3 import Connection

from bot.store.bulk import BATCH_BYTES

KEPT_DAYS = 7


def write(db: Connection, draft: int, content: bytes, now: int) -> Iterator[None]:
    """Pauses after each part, and writes none once another draft has taken this one's place."""
    query = "INSERT INTO draft_files SELECT id, ?, ?, ? FROM drafts WHERE id = ?"
    for start in range(0, len(content), BATCH_BYTES):
        db.execute(query, (start, now, content[start : start + BATCH_BYTES], draft))
        yield


def read(db: Connection, draft: int) -> bytes:
    rows = db.execute("SELECT content FROM draft_files WHERE draft = ? ORDER BY part", (draft,))
    return b"".join(part for (part,) in rows)


def sweep(db: Connection, now: int) -> Iterator[None]:
    query = "SELECT DISTINCT draft FROM draft_files WHERE kept_at <= ?"
    for abandoned in db.execute(query, (now - KEPT_DAYS * 86_400,)).fetchall():
        db.execute("DELETE FROM drafts WHERE id = ?", abandoned)
        yield
