"""Sending the outbox. A slow or failed letter never holds up play, or another address's letters."""

import logging
import time
from collections.abc import Callable
from functools import partial
from itertools import groupby

import aiohttp
import discord

from bot.controls import unspell
from bot.desk import dreaming, news
from bot.desk.actions import ShowDream
from bot.render import widgets
from bot.render.pages import PAGES, Page
from bot.request import Request
from bot.sitting import Visit
from bot.store import dreams, letters
from bot.store.database import Connection, Store
from bot.store.letters import Letter, Route
from rules.action import View
from rules.refusal import Refusal

logger = logging.getLogger(__name__)

# The first retries fall well inside the few minutes for which Discord drops a repeated nonce.
RETRY_SECONDS = (5, 15, 30, 60, 300, 1800, 3600, 6 * 3600)
_DMS_OPENED_TOO_FAST = 40003


class Postman:
    def __init__(self, client: discord.Client, store: Store, spawn: Callable[..., None]) -> None:
        self._client, self._store, self._spawn = client, store, spawn
        self._busy: set[int] = set()

    async def collect(self) -> None:
        """Start on whatever is due, keeping each address's letters in order."""
        due = await self._store.read(partial(letters.due, now=int(time.time())))
        due.sort(key=lambda letter: (letter.address, letter.id))
        for address, bundle in groupby(due, key=lambda letter: letter.address):
            if address not in self._busy:
                self._busy.add(address)
                self._spawn(self._round(address, [*bundle]))

    async def _round(self, address: int, bundle: list[Letter]) -> None:
        try:
            for letter in bundle:
                await self._store.write(await self._try(letter))
        finally:
            self._busy.discard(address)
        await self.collect()

    async def _try(self, letter: Letter) -> Callable[[Connection], None]:
        """Send one letter, and return what to write down about it."""
        try:
            pages = await self._store.read(partial(self._open, letter=letter))
            return (
                await self._send(letter, pages) if pages else partial(letters.done, letter=letter)
            )
        except discord.HTTPException as error:
            passing = (
                error.status >= 500 or error.status == 429 or error.code == _DMS_OPENED_TOO_FAST
            )
            logger.info(
                "Letter %d was not delivered: %d, code %d", letter.id, error.status, error.code
            )
        except (TimeoutError, aiohttp.ClientError, OSError):
            passing = True
        if passing and letter.tries < len(RETRY_SECONDS):
            return partial(
                letters.retry, letter=letter, when=int(time.time()) + RETRY_SECONDS[letter.tries]
            )
        return partial(self._give_up, letter=letter)

    def _visit(self, db: Connection) -> Visit:
        return Visit(db, self._store.path, Request(action=View()))

    def _open(self, db: Connection, letter: Letter) -> list[Page]:
        if not letters.is_waiting(db, letter):
            return []
        if letter.route == Route.PARTY:
            return PAGES.validate_json(letter.content)
        try:
            return news.open_letter(self._visit(db), letter)
        except Refusal:
            return []

    def _give_up(self, db: Connection, letter: Letter) -> None:
        letters.give_up(db, letter)
        if letter.route == Route.DREAMER:
            dreaming.announce_undelivered(self._visit(db), _dream_in(letter))

    async def _send(self, letter: Letter, pages: list[Page]) -> Callable[[Connection], None]:
        if letter.route == Route.AMEND:
            dream = await self._store.read(partial(dreams.find, key=_dream_in(letter)))
            if dream and dream.message:
                sent = self._client.get_partial_messageable(dream.message[0]).get_partial_message(
                    dream.message[1]
                )
                await sent.edit(**widgets.replacement(pages[0]))
            return partial(letters.done, letter=letter)
        channel: discord.abc.Messageable = self._client.get_partial_messageable(letter.address)
        if letter.route == Route.DREAMER:
            channel = await self._client.create_dm(discord.Object(letter.address))
        messages = [
            await channel.send(nonce=f"{letter.id}.{at}", **widgets.message(page))
            for at, page in enumerate(pages)
        ]
        return partial(_delivered, letter=letter, first=messages[0])


def _dream_in(letter: Letter) -> int:
    view = unspell(letter.content)
    assert isinstance(view, ShowDream), "dreamers are sent their dreams"
    return view.dream


def _delivered(db: Connection, letter: Letter, first: discord.Message) -> None:
    letters.done(db, letter)
    dream = dreams.find(db, _dream_in(letter)) if letter.route == Route.DREAMER else None
    if dream and not dream.message:
        dream.message = first.channel.id, first.id
        dreams.update(db, dream)
        if dream.withdrawn:
            letters.post(db, letter._replace(route=Route.AMEND))
