"""Opening the database, and the two threads that use it."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlite_utils import Database

from bot.store.schema import migrations

T = TypeVar("T")
Connection = sqlite3.Connection

BUSY_SECONDS = 5


class Unusable(Exception):
    """The database file cannot be used, for a reason that an operator can act on."""


def connect(path: Path, *, read_only: bool = False) -> Connection:
    address = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"
    return sqlite3.connect(
        address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def back_up(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot is writing."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with closing(connect(source, read_only=True)) as live, closing(connect(target)) as copy:
            live.backup(copy)
    except sqlite3.Error:
        target.unlink()
        raise


def _open(path: Path) -> Database:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    db = Database(connect(path))
    applied = {migration.name for migration in migrations.applied(db)}
    known = {migration.name for migration in migrations.pending(Database(memory=True))}
    if applied - known:
        raise Unusable(f"{path} was written by a newer Wayfare. Upgrade Wayfare to open it.")
    if not applied and set(db.table_names()) - {migrations.migrations_table}:
        raise Unusable(f"{path} is some other program's database. Set WAYFARE_DATABASE elsewhere.")
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    if applied and (pending := migrations.pending(db)):
        copy = path.with_name(f"{path.name}.before-{pending[0].name}")
        copy.unlink(missing_ok=True)
        back_up(path, copy)
    db.enable_wal()
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {pragma}")
    migrations.apply(db)
    return db


class Store:
    """One thread writes, which puts actions in order. Another reads, so looking never waits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._db = _open(path)
        except (OSError, sqlite3.OperationalError) as error:
            raise Unusable(
                f"{path} cannot be opened: {error}. Check its permissions, the free space, and "
                "that nothing else has it locked. Nothing was changed."
            ) from error
        except sqlite3.DatabaseError as error:
            raise Unusable(
                f"{path} is damaged: {error}. Nothing was changed. Restore a backup in its place."
            ) from error
        self._view = Database(connect(path, read_only=True))
        self._writer = ThreadPoolExecutor(1, "writer")
        self._reader = ThreadPoolExecutor(1, "reader")

    def write(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Run `work` in one transaction, which an exception rolls back."""
        return asyncio.get_running_loop().run_in_executor(self._writer, _atomic, self._db, work)

    def read(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._reader, _atomic, self._view, work)

    def close(self) -> None:
        for thread, db in ((self._reader, self._view), (self._writer, self._db)):
            thread.shutdown()
            db.close()


def _atomic(db: Database, work: Callable[[Connection], T]) -> T:
    with db.atomic():
        return work(db.conn)
