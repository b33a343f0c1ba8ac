"""The one worker process, for work that would slow every other command if run in a thread."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from bot.faults import WorkerBug, log_discreetly, storage_fault, trace
from rules.refusal import Refusal

T = TypeVar("T")

LONGEST_STEP_SECONDS = 120


class Worker:
    """Starts on first use, so a bot that draws no maps never pays for it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid = 0
        # Work queues here and not in the pool, so a step that dies takes no other with it.
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], T], charge: Callable[[float], None]) -> T:
        """`charge` is given the seconds that the work took, without those spent queueing."""
        async with self._turn:
            pool, began = await self._running_pool(), time.monotonic()
            try:
                step = asyncio.get_running_loop().run_in_executor(pool, _attempt, work)
                return await asyncio.wait_for(step, LONGEST_STEP_SECONDS)
            except TimeoutError:
                self.close()
                raise Refusal("That took too long, so it was stopped. Try less at once.") from None
            finally:
                charge(time.monotonic() - began)

    async def _running_pool(self) -> ProcessPoolExecutor:
        loop = asyncio.get_running_loop()
        if pool := self._pool:
            with suppress(BrokenProcessPool):
                await loop.run_in_executor(pool, os.getpid)
                return pool
        # A fork would copy the database threads' locks and connections.
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        self._pool, self._pid = pool, 0
        self._pid = await loop.run_in_executor(pool, os.getpid)
        return pool

    def close(self) -> None:
        """The worker writes nothing, so it can be ended at any point."""
        for child in multiprocessing.active_children():
            if child.pid == self._pid:
                child.kill()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _attempt(work: Callable[[], T]) -> T:
    try:
        return work()
    except Exception as error:
        if isinstance(error, Refusal) or storage_fault(error):
            raise
        raise WorkerBug(trace(error)) from None


def _settle_in() -> None:
    log_discreetly()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A bot that is killed outright cannot end its worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
