"""Running what is too long for one transaction, a step at a time."""

import asyncio
import os
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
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

DRAFT_SECONDS = 1.5
"""Between one draft and the next, which keeps edits of a message within Discord's rate."""
LONG_WORKERS = 2
IDLE_SECONDS = 120
SPARE_IDLE_SECONDS = 900
"""Long enough to last from one journey to the next at a live table."""
LARGEST_QUICK_UPLOAD = 32 * 1024

Show = Callable[[Action], Awaitable[None]]
Run = Callable[[Callable[[], Any]], Awaitable[Any]]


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
        self._long = workers(LONG_WORKERS, niceness=10, idle_seconds=IDLE_SECONDS)
        self._spare = workers(1, niceness=19, idle_seconds=SPARE_IDLE_SECONDS)

    async def run(
        self, job: Job | Staged, server: int, show: Show, upload: Upload | None
    ) -> Action:
        is_long = isinstance(job, Staged) or _is_long(job, upload)
        account = server, is_long
        with self._allowance.admit(account):
            charge = partial(self._allowance.charge, account)
            if isinstance(job, Staged):
                return await self._write(job, charge)
            workers = self._long if is_long else self._quick

            def run(lane: int, work: Callable[[], Any]) -> Awaitable[Any]:
                """A server has one step in each lane, however many jobs it has asked for."""
                return self._turns.take(
                    (account, lane), lambda: asyncio.create_task(workers.run(work, charge))
                )

            lanes = [partial(run, lane) for lane in range(min(LONG_WORKERS, os.cpu_count() or 1))]
            return await _work(job, lanes, show, upload)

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

    def end_idle_workers(self, now: float) -> None:
        self._long.end_idle(now)
        self._spare.end_idle(now)

    def close(self) -> None:
        self._quick.close()
        self._long.close()
        self._spare.close()


def _is_long(job: Job, upload: Upload | None) -> bool:
    is_large = job.largest_upload and upload and upload.size > LARGEST_QUICK_UPLOAD
    return bool(job.long or job.steps or is_large)


async def _work(job: Job, lanes: Sequence[Run], show: Show, upload: Upload | None) -> Action:
    given = [await _download(upload, job.largest_upload)] if job.largest_upload else []
    outcome: Action | Job = job
    showing: asyncio.Future[None] | None = None
    next_draft_at = 0.0
    try:
        while isinstance(outcome, Job):
            if outcome.draft and time.monotonic() >= next_draft_at:
                if showing:
                    await showing
                next_draft_at = time.monotonic() + DRAFT_SECONDS
                showing = asyncio.ensure_future(show(outcome.draft))
            results = await _share_out(outcome.steps, lanes)
            outcome, given = await lanes[0](partial(outcome.finish, *given, *results)), []
    finally:
        if showing:  # Or it could land on top of the result.
            await showing
    return outcome


async def _share_out(steps: Sequence[Callable[[], object]], lanes: Sequence[Run]) -> list[object]:
    """A step at a time to each lane, so that other servers' jobs get their turns in between."""
    waiting, results = deque(enumerate(steps)), dict[int, object]()

    async def keep_busy(run: Run) -> None:
        try:
            while waiting:
                at, step = waiting.popleft()
                results[at] = await run(step)
        finally:
            waiting.clear()  # A step that fails stops the other lanes too.

    await asyncio.gather(*map(keep_busy, lanes[: len(steps)]))
    return [results[at] for at in range(len(steps))]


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
