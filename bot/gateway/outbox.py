"""Sending the outbox. A slow or failed letter never holds up play, or another address's letters."""

import logging
import time
from collections.abc import Awaitable, Callable, Container
from functools import partial
from sqlite3 import Connection

import aiohttp
import discord

from bot.faults import describe, report, storage_fault
from bot.gateway.sender import Sender
from bot.gateway.small_maps import SmallMaps
from bot.render.pages import PAGES, Page
from bot.service import mail
from bot.store import letters, servers
from bot.store.database import Store
from bot.store.letters import Letter, Route

logger = logging.getLogger(__name__)

# The first retries fall well inside the few minutes for which Discord drops a repeated nonce.
RETRY_SECONDS = (5, 15, 30, 60, 300, 1800, 3600, 6 * 3600)
ADDRESSES_AT_ONCE = 50
HANDED_AT_ONCE = 5
_DMS_OPENED_TOO_FAST = 40003
_SHUT_OUT = (10003, 50001, 50013, 50083, 160005)
"""The channel is deleted, hidden or forbidden, or is a thread that is archived or locked."""

Outcome = Callable[[Connection], None]
"""What to write down about a try."""


class Outbox:
    def __init__(
        self, sender: Sender, store: Store, small_maps: SmallMaps, spawn: Callable[..., None]
    ) -> None:
        self._sender, self._store, self._spawn = sender, store, spawn
        self.small_maps = small_maps
        self.held: dict[int, int] = {}
        """The server of each channel that has letters held for it."""
        self._busy: set[int] = set()
        self._unwritten: dict[int, Outcome] = {}

    async def send_due(self) -> None:
        """Start on whatever is due, one letter at a time for each address."""
        for address in await self._store.read(partial(letters.addresses, now=int(time.time()))):
            if address not in self._busy and len(self._busy) < ADDRESSES_AT_ONCE:
                self._busy.add(address)
                self._spawn(self._send_all_to(address))

    async def release(self, changed: Container[int]) -> None:
        """Try once more with what is held for these servers, whose permissions have changed."""
        if channels := [channel for channel, server in self.held.items() if server in changed]:
            for channel in channels:
                del self.held[channel]
            await self._store.write(partial(letters.release, channels=channels))

    async def hand_over(self, channel: int, show: Callable[[Page], Awaitable[None]]) -> bool:
        """Show a channel's letters through an interaction there, and say whether it had any."""
        if channel in self._busy:
            return False
        self._busy.add(channel)
        try:
            waiting = await self._store.read(partial(letters.waiting_for, channel=channel))
            for letter in waiting[:HANDED_AT_ONCE]:
                for page in PAGES.validate_json(letter.content)[letter.sent :]:
                    await self._sender.name_role_holders(letter.campaign, page)
                    await show(page)
                await self._store.write(partial(letters.done, letter=letter))
            if len(waiting) <= HANDED_AT_ONCE:
                self.held.pop(channel, None)
            return bool(waiting)
        finally:
            self._busy.discard(channel)

    async def pages_of(self, letter: Letter) -> list[Page]:
        return await self._store.read(partial(self._open, letter=letter))

    async def _send_all_to(self, address: int) -> None:
        try:
            oldest = partial(letters.next_for, address=address, now=int(time.time()))
            while letter := await self._store.read(oldest):
                known = self._unwritten.pop(letter.id, None)
                await self._write_down(letter, known or await self._try(letter))
        finally:
            self._busy.discard(address)
        await self.send_due()

    async def _write_down(self, letter: Letter, outcome: Outcome) -> None:
        """However this fails, the letter must not be sent again in every round."""
        try:
            await self._store.write(outcome)
        except Exception as error:
            drop = partial(letters.done, letter=letter)
            self._unwritten[letter.id] = outcome if storage_fault(error) else drop
            raise

    async def _try(self, letter: Letter) -> Outcome:
        give_up: Outcome = partial(self._give_up, letter=letter)
        server = 0
        try:
            server, pages = await self._store.read(
                lambda db: (_server_of(db, letter), self._open(db, letter))
            )
            if letter.sent >= len(pages):
                return partial(letters.done, letter=letter)
            if server and await self._sender.is_barred(server, letter.address):
                return self._keep(letter, server)
            return await self._send(letter, pages)
        except discord.HTTPException as error:
            logger.info("Letter %d was not delivered: %s", letter.id, describe(error))
            if server and error.code in _SHUT_OUT:
                self._sender.note_barred(server, letter.address)
                return self._keep(letter, server)
            if not _may_pass(error):
                return give_up
        except (aiohttp.ClientError, OSError) as error:
            logger.info("Letter %d was not delivered: %s", letter.id, describe(error))
        except Exception as error:
            report(error)
            # In the inbox, news that cannot be shown would hide the news behind it.
            give_up = partial(letters.done, letter=letter)
        if letter.tries >= len(RETRY_SECONDS):
            return give_up
        when = int(time.time()) + RETRY_SECONDS[letter.tries]
        return partial(letters.retry, letter=letter, when=when)

    def _keep(self, letter: Letter, server: int) -> Outcome:
        if letter.route != Route.PARTY:
            return partial(self._give_up, letter=letter)
        self.held[letter.address] = server
        return partial(letters.hold, letter=letter)

    def _open(self, db: Connection, letter: Letter) -> list[Page]:
        return mail.pages_of(db, self._store.path, letter)

    def _give_up(self, db: Connection, letter: Letter) -> None:
        mail.give_up(db, self._store.path, letter)

    async def _send(self, letter: Letter, pages: list[Page]) -> Outcome:
        """One page, so that a retry hours later repeats none that arrived."""
        if letter.route in (Route.AMEND, Route.PANEL):
            edit = self._sender.edit if letter.route == Route.AMEND else self._sender.reword
            if sent := await self._store.read(partial(mail.message_to_amend, letter=letter)):
                await edit(sent, pages[0])
            return partial(letters.done, letter=letter)
        page = pages[letter.sent]
        await self._sender.name_role_holders(letter.campaign, page)
        message = await self._sender.send(letter, page)
        if page.stretch:
            self.small_maps.add(page.stretch, self._sender.way_to_attach(message))
        return partial(mail.note_page_sent, letter=letter, message=message, pages=pages)


def _server_of(db: Connection, letter: Letter) -> int:
    """0 for a DM."""
    is_to_channel = letter.route in (Route.PARTY, Route.GM, Route.PING)
    return (is_to_channel and servers.server_of(db, letter.campaign)) or 0


def _may_pass(error: discord.HTTPException) -> bool:
    """A 401 passes when the operator puts in a new token."""
    return error.status >= 500 or error.status in (401, 429) or error.code == _DMS_OPENED_TOO_FAST
