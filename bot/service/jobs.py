"""Running what is too long for one transaction, a step at a time."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from bot.formats.files import check_size
from bot.requests.jobs import Job, Staged, Stages
from bot.service.fairness import Allowance, Meter, Turns
from bot.service.worker import Workers
from bot.store.database import Store
from rules.core.action import Action
from rules.core.refusal import Refusal

T = TypeVar("T")

PROGRESS_SECONDS = 1.5
IDLE_SECONDS = 120
SPARE_IDLE_SECONDS = 900
"""Long enough to last from one journey to the next at a live table."""
LARGEST_QUICK_UPLOAD = 32 * 1024

Progress = Callable[[str], Awaitable[None]]


class Upload(NamedTuple):
    """A file that came with a command, and is fetched only if a job wants it."""

    size: int
    read: Callable[[], Awaitable[bytes]]


class Jobs:
    """Quick jobs have a worker to themselves, so that a map never waits for a plan."""

    def __init__(
        self, store: Store, allowance: Allowance, workers: type[Workers] = Workers
    ) -> None:
        self._store, self._allowance, self._turns = store, allowance, Turns()
        self._quick = workers(1, niceness=2)
        self._long = workers(2, niceness=10, idle_seconds=IDLE_SECONDS)
        self._spare = workers(1, niceness=19, idle_seconds=SPARE_IDLE_SECONDS)

    async def run(
        self, job: Job | Staged, server: int, progress: Progress, upload: Upload | None
    ) -> Action:
        is_long = isinstance(job, Staged) or _is_long(job, upload)
        account = server, is_long
        with self._allowance.admit(account):
            charge = partial(self._allowance.charge, account)
            if isinstance(job, Staged):
                return await self._write(job, charge)
            workers = self._long if is_long else self._quick

            def run(work: Callable[[], Any]) -> Awaitable[Any]:
                """A server has one step under way at a time, however many jobs it has asked for."""
                return self._turns.take(
                    account, lambda: asyncio.create_task(workers.run(work, charge))
                )

            return await _work(job, run, progress, upload)

    async def run_unasked(self, work: Callable[[], T]) -> T:
        """Work that nobody asked for has its own worker, and is charged to no one's allowance."""
        return await self._spare.run(work, lambda _: None)

    async def _write(self, staged: Staged, charge: Callable[[float], None]) -> Action:
        async def write(work: Callable[[Connection], T]) -> T:
            meter = Meter(work)
            try:
                return await self._store.write(meter)
            finally:
                charge(meter.seconds)

        stages = await write(staged.stages)
        while not (action := await write(lambda _: _advance(stages))):
            pass
        return action

    def close(self) -> None:
        self._quick.close()
        self._long.close()
        self._spare.close()


def _is_long(job: Job, upload: Upload | None) -> bool:
    is_large = job.largest_upload and upload and upload.size > LARGEST_QUICK_UPLOAD
    return bool(job.long or job.steps or is_large)


async def _work(
    job: Job,
    run: Callable[[Callable[[], Any]], Awaitable[Any]],
    progress: Progress,
    upload: Upload | None,
) -> Action:
    """Step by step, so that other servers' jobs get their turns in between."""
    results = [await _download(upload, job.largest_upload)] if job.largest_upload else []
    told = time.monotonic()
    for done, step in enumerate(job.steps):
        if time.monotonic() - told > PROGRESS_SECONDS:
            told = time.monotonic()
            await progress(f"{job.doing}… {done / len(job.steps):.0%}")
        results.append(await run(step))
    action: Action = await run(partial(job.finish, *results))
    return action


def _advance(stages: Stages) -> Action | None:
    try:
        next(stages)
    except StopIteration as finished:
        action: Action = finished.value
        return action
    return None


async def _download(upload: Upload | None, largest: int) -> bytes:
    if not upload:
        raise Refusal("That needs a file, or some text.")
    check_size(upload.size, largest)
    return await upload.read()
