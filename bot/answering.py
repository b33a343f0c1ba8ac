"""Answering one interaction: in time, in the right place, and for the right eyes."""

import asyncio
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.render import widgets
from bot.render.pages import Page
from bot.request import Reply
from rules.card import File

T = TypeVar("T")

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
PATIENCE = 2.0
"""Seconds. Discord allows three for the first response."""
# discord.py repeats a request that got a 5xx. If the first had landed, the repeat gets this.
_ALREADY_ACKNOWLEDGED = 40060
_CANNOT_EDIT = (10008, 50001, 50083, 160005)
"""The message is deleted or out of reach, or its thread is archived or locked."""


class Answering:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._defer_at = asyncio.get_running_loop().time() + PATIENCE
        self._deferred = self._tried_to_defer = False
        self.pages_shown = 0

    async def waiting_for(self, work: asyncio.Future[T]) -> T:
        """Defer, privately, if the result does not come in time."""
        if not self._tried_to_defer:
            await asyncio.wait([work], timeout=self._defer_at - asyncio.get_running_loop().time())
            if not work.done():
                self._tried_to_defer = True
                # The work goes on whatever Discord says, and its reply must still be tried.
                with suppress(*UNREACHABLE):
                    await self._interaction.response.defer(ephemeral=True, thinking=True)
                    self._deferred = True
        return await work

    async def progress(self, text: str) -> None:
        if self._deferred:
            await self._interaction.edit_original_response(content=text)

    async def reply(self, reply: Reply) -> None:
        card, (first, *rest) = reply.card, reply.pages
        try:
            await self._first(first, None if rest else card.file, reply)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            if self._tried_to_defer:
                self._deferred = True
                await self._first(first, None if rest else card.file, reply)
        self.pages_shown = 1
        for page in rest:
            await self.follow_up(
                page, card.file if page is rest[-1] else None, private=card.private
            )
            self.pages_shown += 1

    async def restate(self, page: Page) -> None:
        """Change the words of the public message that was pressed, and leave its controls."""
        pressed = self._interaction.message
        if pressed and not pressed.flags.ephemeral:
            await pressed.edit(embed=widgets.message(page)["embed"])

    async def apologise(self, reply: Reply) -> None:
        """Privately, however far the reply had got."""
        await (
            self.follow_up(reply.pages[0], private=True) if self.pages_shown else self.reply(reply)
        )

    async def _first(self, page: Page, file: File | None, reply: Reply) -> None:
        interaction, card = self._interaction, reply.card
        if card.form and not self._deferred:
            await interaction.response.send_modal(widgets.modal(card.title, card.form, reply.stamp))
        elif card.form:
            page.body = "That took too long to open. Please try again."
            await interaction.edit_original_response(**widgets.replacement(page))
        elif self._deferred and card.private:
            await interaction.edit_original_response(**widgets.replacement(page, file))
        elif self._deferred:
            # The first follow-up would take on the deferral's privacy, so fill that in first.
            await interaction.edit_original_response(content="Done.")
            await self.follow_up(page, file, private=False)
        elif not (card.in_place and await self._edited(page, file, private=card.private)):
            await interaction.response.send_message(
                ephemeral=card.private, **widgets.message(page, file)
            )

    async def _edited(self, page: Page, file: File | None, *, private: bool) -> bool:
        pressed = self._interaction.message
        if not pressed or pressed.flags.ephemeral != private:
            return False
        try:
            await self._interaction.response.edit_message(**widgets.replacement(page, file))
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            return False
        return True

    async def follow_up(self, page: Page, file: File | None = None, *, private: bool) -> None:
        await self._interaction.followup.send(ephemeral=private, **widgets.message(page, file))
