"""Worker processes, for work that would slow every other command if run in a thread."""

import asyncio
import logging
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import TypeVar

from bot.faults import WorkerBug, log_discreetly, storage_fault, trace
from rules.core.refusal import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_STEP_SECONDS = 120
MOST_MEMORY = 2 * 2**30
"""Bytes for each worker. Reading the largest export that can be imported must fit."""
TRIES = 2
RESTARTING = "Wayfare is restarting, and nothing was changed. Try again in a minute."


class Worker:
    """Starts on first use, so a bot that draws no maps never pays for it."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._process: BaseProcess | None = None
        self._is_closed = False

    async def run(self, work: Callable[[], T], charge: Callable[[float], None]) -> T:
        """A worker writes nothing, so work that it died on can be done again."""
        for _ in range(TRIES):
            try:
                return await self._try(work, charge)
            except BrokenProcessPool:
                logger.warning("A worker process died")
        raise Refusal(
            "The process working on that was stopped twice, perhaps for lack of memory. "
            "Nothing was changed. Try less at once, or tell whoever runs the bot."
        )

    async def _try(self, work: Callable[[], T], charge: Callable[[float], None]) -> T:
        step, began = await self._begin(work), time.monotonic()
        try:
            return await asyncio.wait_for(step, LONGEST_STEP_SECONDS)
        except TimeoutError:
            self.stop()
            raise Refusal("That took too long, so it was stopped. Try less at once.") from None
        except MemoryError:
            self.stop()
            raise Refusal(
                "That needs more memory than Wayfare has for one job, so it was stopped. "
                "Nothing was changed. Try less at once."
            ) from None
        finally:
            charge(time.monotonic() - began)

    async def _begin(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if self._is_closed:
            raise Refusal(RESTARTING)
        loop = asyncio.get_running_loop()
        if self._pool:
            with suppress(BrokenProcessPool):  # Its process has died since the last work.
                return loop.run_in_executor(self._pool, _attempt, work)
        return loop.run_in_executor(await self._start(), _attempt, work)

    async def _start(self) -> ProcessPoolExecutor:
        # A fork would copy the database threads' locks and connections.
        spawn, others = multiprocessing.get_context("spawn"), multiprocessing.active_children()
        pool = self._pool = ProcessPoolExecutor(1, spawn, _start_up, (MOST_MEMORY,))
        ready = asyncio.get_running_loop().run_in_executor(pool, os.getpid)
        self._process = next(iter({*multiprocessing.active_children()} - {*others}), None)
        if self._process:
            # From outside, or it would start Python and import Wayfare at the bot's own priority.
            _lower_priority(self._process, self._niceness)
        await ready
        return pool

    def stop(self) -> None:
        """At any point. The next work starts it again."""
        if self._process:
            self._process.kill()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def close(self) -> None:
        self._is_closed = True
        self.stop()


class Workers:
    """Work queues here and not in a pool, so a step that dies takes no other with it."""

    def __init__(self, count: int, niceness: int, idle_seconds: float = math.inf) -> None:
        self._all = [Worker(niceness) for _ in range(count)]
        self._free, self._turn = [*self._all], asyncio.Semaphore(count)
        self._idle_seconds = idle_seconds
        self._idle_since: dict[Worker, float] = {}

    async def run(self, work: Callable[[], T], charge: Callable[[float], None]) -> T:
        """`charge` is given the seconds that the work took, without those spent queueing."""
        async with self._turn:
            # The last to be used, so that another starts only when there is work for both.
            worker = self._free.pop()
            self._idle_since.pop(worker, None)
            try:
                return await worker.run(work, charge)
            finally:
                self._free.append(worker)
                self._idle_since[worker] = time.time()

    def end_idle(self, now: float) -> None:
        """Called from outside, since the playground's simulator would wait for a timer."""
        for worker, since in [*self._idle_since.items()]:
            if now - since >= self._idle_seconds:
                del self._idle_since[worker]
                worker.stop()

    def close(self) -> None:
        for worker in self._all:
            worker.close()


def _attempt(work: Callable[[], T]) -> T:
    try:
        return work()
    except Exception as error:
        if isinstance(error, Refusal | MemoryError) or storage_fault(error):
            raise
        raise WorkerBug(trace(error)) from None


def _lower_priority(process: BaseProcess, niceness: int) -> None:
    if sys.platform != "win32" and process.pid:
        own = os.getpriority(os.PRIO_PROCESS, 0)
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, process.pid, own + niceness)


def _start_up(most_memory: int) -> None:
    log_discreetly()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if sys.platform == "linux":
        _cap_memory(most_memory)


def _cap_memory(most: int) -> None:
    import resource  # Windows has no such module.

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or soft > most:
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    # A library that aborts at the cap would otherwise leave a copy of players' dreams on disk.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _follow_parent() -> None:
    """A bot that is killed outright cannot end its worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
