"""Database files for tests that are not about how one is made, or what outlasts a power cut."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Store


@cache
def _empty():
    with TemporaryDirectory() as folder:
        Store(path := Path(folder, "wayfare.db")).close()
        return path.read_bytes()


def quick_store(path):
    """A new one is a copy of the first, and no commit waits for the disk."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_empty())
    store = Store(path)
    store._db.execute("PRAGMA synchronous = OFF")
    return store
