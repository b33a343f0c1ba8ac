"""Seeing a request through, by as many transactions and jobs as it takes, to its reply."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from sqlite3 import Connection
from typing import Any, Protocol, TypeVar

from bot.features.guidance.actions import Suggest
from bot.features.guidance.autocomplete import suggestions
from bot.render.custom_ids import Stamp
from bot.requests.context import RequestContext
from bot.requests.jobs import Job, Staged
from bot.requests.reach import Unsure
from bot.requests.request import Reply, Request
from bot.service.fairness import Fairness, Meter
from bot.service.jobs import Jobs, Upload
from bot.service.replies import refusal_reply
from bot.service.transaction import Refused, run_transaction
from bot.service.worker import Workers
from bot.store.database import Store
from rules.core.action import Action
from rules.core.refusal import Refusal

T = TypeVar("T")


class Caller(Protocol):
    """Whoever waits for the reply, and must be told if it is slow to come."""

    async def waiting_for(self, work: asyncio.Future[T]) -> T: ...

    async def during(
        self, work: Coroutine[Any, Any, T], *, public: bool = False, in_place: bool = False
    ) -> T: ...

    async def show_draft(self, reply: Reply) -> None: ...


class Runner:
    def __init__(self, store: Store, workers: type[Workers] = Workers) -> None:
        self._store = store
        self.fairness = Fairness()
        self.jobs = Jobs(store, self.fairness.jobs, workers)

    async def reply_to(self, request: Request, caller: Caller, upload: Upload | None) -> Reply:
        try:
            with (
                self.fairness.users.admit(request.user),
                self.fairness.servers.admit(_payer(request)),
            ):
                return await self._run(request, caller, upload)
        except Refused as refused:
            return refused.reply
        except Refusal as refusal:
            return refusal_reply(refusal, Stamp(), request.commands)

    async def suggest(self, request: Request, wanted: Suggest) -> list[tuple[str, str]]:
        path = self._store.path
        with self.fairness.users.admit(request.user):
            return await self._in_turn(
                request, lambda db: suggestions(RequestContext(db, path, request), wanted)
            )

    async def _run(self, request: Request, caller: Caller, upload: Upload | None) -> Reply:
        while not isinstance(outcome := await self._transact(request, caller), Reply):
            show = partial(self._show_draft, request, caller)
            working = self.jobs.run(outcome, _payer(request), show, upload)
            is_public = isinstance(outcome, Job) and outcome.public
            in_place = isinstance(outcome, Job) and outcome.in_place
            result = await caller.during(working, public=is_public, in_place=in_place)
            request = request.continued_with(result)
        return outcome

    async def _show_draft(self, request: Request, caller: Caller, draft: Action) -> None:
        if isinstance(reply := await self._transact(request.continued_with(draft), caller), Reply):
            await caller.show_draft(reply)

    async def _transact(self, request: Request, caller: Caller) -> Reply | Job | Staged:
        transaction = partial(run_transaction, path=self._store.path, request=request)
        while True:
            try:
                return await caller.waiting_for(self._in_turn(request, transaction))
            except Unsure as unsure:
                await caller.during(unsure.find_out())

    def _in_turn(self, request: Request, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Run on a database thread, at the cost of whoever asked."""
        payer, writes, meter = _payer(request), request.action.writes, Meter(work)

        def charge() -> None:
            self.fairness.users.charge(request.user, meter.seconds)
            self.fairness.servers.charge(payer, meter.seconds)

        start = partial(self._store.write if writes else self._store.read, meter)
        return self.fairness.turns.take((payer, writes), start, charge)


def _payer(request: Request) -> int:
    """A DM has no server, so its user counts as one."""
    return request.server or request.user
