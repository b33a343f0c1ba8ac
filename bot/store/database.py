"""Opening the database, and the two threads that use it."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar
from urllib.parse import quote

from sqlite_utils import Database

from bot.store.schema import migrations

T = TypeVar("T")

BUSY_SECONDS = 5
LARGEST_CHECKED = 64 * 2**20
"""Bytes. Reading every page of a larger file would hold up each start; backups still do."""


class Unusable(Exception):
    """The database file cannot be used, for a reason that an operator can act on."""


def connect(path: Path, *, read_only: bool = False) -> Connection:
    # Not as_uri(), which turns a Windows network path into a host name that SQLite refuses.
    address = f"file:{quote(str(path.resolve()), safe='')}?mode={'ro' if read_only else 'rwc'}"
    return sqlite3.connect(
        address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A worker's own connection, which sees nothing that is written after its first read."""
    with closing(connect(path, read_only=True)) as db:
        db.execute("BEGIN")
        yield db


def back_up(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot is writing. It has its name only once it is whole."""
    if target.exists():
        raise FileExistsError(f"{target} already exists")
    draft = _beside(target, ".partial")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    try:
        with closing(connect(source, read_only=True)) as live, closing(connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            _check_pages(copy)
        draft.rename(target)
    finally:
        draft.unlink(missing_ok=True)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old database now is."""
    with _explained(backup), closing(Database(connect(backup, read_only=True))) as db:
        if not _check_origin(db, backup):
            raise Unusable(f"{backup} is empty.")
        _check_pages(db.conn)
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and _is_in_use(path):
            raise Unusable(f"{path} is in use. Stop Wayfare first.")
        incoming, kept = _beside(path, ".incoming"), _beside(path, f".replaced-{time.time():.0f}")
        incoming.unlink(missing_ok=True)
        back_up(backup, incoming)
        with closing(connect(incoming)) as copy:
            # They record which commands Discord had when the backup was made.
            copy.execute("DELETE FROM settings")
        # A write-ahead log left behind would be replayed into the backup, and ruin it.
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                _beside(path, suffix).rename(_beside(kept, suffix))
        incoming.rename(path)
    return kept if kept.exists() else None


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _is_in_use(path: Path) -> bool:
    with closing(sqlite3.connect(path, timeout=0)) as db:
        try:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            return _is_busy(error)
    return False


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise Unusable(
            f"{path} cannot be opened: {error}. Check its permissions, the free space, and "
            "that nothing else has it locked. Nothing was changed."
        ) from error
    except sqlite3.DatabaseError as error:
        raise Unusable(
            f"{path} is damaged: {error}. Nothing was changed. "
            "Put a good backup in place with: wayfare restore FILE"
        ) from error


def _check_pages(db: Connection) -> None:
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _check_origin(db: Database, path: Path) -> bool:
    """Whether Wayfare has used this file before."""
    applied = {migration.name for migration in migrations.applied(db)}
    known = {migration.name for migration in migrations.pending(Database(memory=True))}
    if applied - known:
        raise Unusable(f"{path} was written by a newer Wayfare. Upgrade Wayfare to open it.")
    if not applied and set(db.table_names()) - {migrations.migrations_table}:
        raise Unusable(f"{path} is some other program's database. Wayfare has left it alone.")
    return bool(applied)


def _prepare(db: Database, path: Path) -> None:
    is_used = _check_origin(db, path)
    if path.stat().st_size <= LARGEST_CHECKED:
        _check_pages(db.conn)
    # Find out now, and not at the first command, that it is read-only or locked.
    db.conn.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")
    if is_used and (pending := migrations.pending(db)):
        copy = _beside(path, f".before-{pending[0].name}")
        copy.unlink(missing_ok=True)
        back_up(path, copy)
    db.enable_wal()
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {pragma}")
    migrations.apply(db)


def _open(path: Path) -> Database:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    db = Database(connect(path))
    try:
        _prepare(db, path)
    except BaseException:
        db.close()
        raise
    return db


class Store:
    """One thread writes, which puts actions in order. Another reads, so looking never waits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _explained(path):
            self._db = _open(path)
        self._view = Database(connect(path, read_only=True))
        self._writer = ThreadPoolExecutor(1, "writer")
        self._reader = ThreadPoolExecutor(1, "reader")
        self._locked_out = False

    def write(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Run `work` in one transaction, which an exception rolls back."""
        return asyncio.get_running_loop().run_in_executor(self._writer, self._commit, work)

    async def write_in_stages(self, stages: Callable[[Connection], Iterator[None]]) -> None:
        """Commit at each of its pauses, and let others write in between."""
        pauses = await self.write(stages)
        while await self.write(lambda _: next(pauses, True) is None):
            pass

    def read(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._reader, _atomic, self._view, work)

    def _commit(self, work: Callable[[Connection], T]) -> T:
        try:
            result = _atomic(self._db, work)
        except sqlite3.OperationalError as error:
            if _is_busy(error):
                # Or every action in the queue would wait out the same lock in turn.
                self._note_lock(held=True)
            raise
        if self._locked_out:
            self._note_lock(held=False)
        return result

    def _note_lock(self, *, held: bool) -> None:
        self._locked_out = held
        self._db.execute(f"PRAGMA busy_timeout = {0 if held else BUSY_SECONDS * 1000:.0f}")

    def scrub(self) -> asyncio.Future[None]:
        """Empty the write-ahead log, where erased text lingers. It never waits for a backup."""

        def truncate() -> None:
            with closing(sqlite3.connect(self.path, timeout=0)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        return asyncio.get_running_loop().run_in_executor(self._writer, truncate)

    def close(self) -> None:
        for thread, db in ((self._reader, self._view), (self._writer, self._db)):
            thread.shutdown(cancel_futures=True)
            db.close()


def _atomic(db: Database, work: Callable[[Connection], T]) -> T:
    with db.atomic():
        return work(db.conn)
