"""The bot's edges, for `direct`: Discord, the worker processes and the database's threads."""

import asyncio
import pickle
from collections import defaultdict

from bot.store.database import Store, connect
from tests.databases import quick_store


class Screen:
    """In place of `Answering`: what the user who asked is shown."""

    def __init__(self):
        self.pages, self.followed, self.last_message = [], [], None
        self.drafts = []

    async def waiting_for(self, work):
        return await work

    async def during(self, work, *, public=False, in_place=False):
        return await work

    async def show_draft(self, reply):
        self.drafts.append(reply)

    async def reply(self, reply):
        self.pages = reply.pages

    async def follow_up(self, page, *, private):
        assert private, "every channel is open, so no letter has to ride on a reply"
        self.followed.append(page)

    async def redraw_behind(self, page):
        return False

    async def restate(self, page):
        pass

    def way_to_attach(self):
        return None

    apologise = reply


class Inboxes:
    """In place of `Sender`: every channel and DM is open."""

    def __init__(self):
        self._pages = defaultdict(list)

    def take(self):
        """The address and the pages of each letter that has arrived since this was last asked."""
        arrived, self._pages = self._pages, defaultdict(list)
        return [(address, pages) for (address, _), pages in arrived.items()]

    async def is_barred(self, server, channel):
        return False

    async def name_role_holders(self, campaign, page):
        pass

    async def send(self, letter, page):
        self._pages[letter.address, letter.id].append(page)
        return letter.address, letter.id

    async def edit(self, message, page):
        self._pages[message] = [page]

    def way_to_attach(self, message):
        return None

    reword = edit


class InlineWorkers:
    """In place of `Workers`: the work is done in this process."""

    def __init__(self, *_, **__):
        pass

    async def run(self, work, charge):
        return work()

    def end_idle(self, now):
        pass


class PicklingWorkers(InlineWorkers):
    """The work and its result are copied, as on their way to a worker process and back."""

    async def run(self, work, charge):
        result = await asyncio.to_thread(pickle.loads(pickle.dumps(work)))
        return pickle.loads(pickle.dumps(result))

    def close(self):
        pass


class InlineStore:
    """In place of `Store`'s threads: one connection, so that a test can roll everything back."""

    write_in_stages = Store.write_in_stages

    def __init__(self, path):
        self.path, self.writes = path, []
        self.open()

    def open(self):
        quick_store(self.path).close()
        self.db = connect(self.path)
        self.db.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON"
        )

    def write(self, work):
        return _finished(self.transact, work)

    def read(self, work):
        return _finished(self._look, work)

    def _look(self, work):
        result = self.transact(work)
        assert not self.writes[-1], "the reader's connection cannot write"
        return result

    def transact(self, work):
        changes = self.db.total_changes
        self.db.execute("SAVEPOINT request")
        try:
            return work(self.db)
        except BaseException:
            self.db.execute("ROLLBACK TO request")
            raise
        finally:
            self.db.execute("RELEASE request")
            self.writes.append(self.db.total_changes - changes)


def _finished(run, work):
    future = asyncio.get_running_loop().create_future()
    try:
        future.set_result(run(work))
    except Exception as error:
        future.set_exception(error)
    return future
