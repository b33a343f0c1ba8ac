"""What nobody asks for: a deadline passing, and pings falling due."""

from functools import partial
from sqlite3 import Connection

from bot.faults import report, storage_fault
from bot.features.pings.schedule import post_due
from bot.render.custom_ids import Stamp
from bot.requests.request import Request
from bot.service.transaction import Refused, run_transaction
from bot.store import pings, servers
from bot.store.database import Store
from bot.store.servers import PartyKey
from rules.core.actions.night import DeadlinePassed


async def post_pings(store: Store, now: int) -> None:
    if await store.read(partial(pings.parties_due, now=now)):
        await store.write(partial(post_due, now=now))


async def pass_deadline(store: Store, party: PartyKey, now: int) -> None:
    def resolve(db: Connection) -> None:
        # The party may have gone on, even to another camp, since it was found to be overdue.
        if servers.is_overdue(db, party, now):
            request = Request(action=DeadlinePassed(), stamp=Stamp(*party), now=now)
            run_transaction(db, store.path, request)

    try:
        await store.write(resolve)
    except Exception as error:
        if not isinstance(error, Refused):
            report(error)
        if not storage_fault(error):
            await store.write(lambda db: servers.drop_deadline(db, party))
