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


class Answering:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._defer_at = asyncio.get_running_loop().time() + PATIENCE
        self._deferred = False

    async def waiting_for(self, work: asyncio.Future[T]) -> T:
        """Defer, privately, if the result does not come in time."""
        if not self._deferred:
            await asyncio.wait([work], timeout=self._defer_at - asyncio.get_running_loop().time())
            if not work.done():
                # The work goes on whatever Discord says, and its reply must still be tried.
                with suppress(*UNREACHABLE):
                    await self._interaction.response.defer(ephemeral=True, thinking=True)
                    self._deferred = True
        return await work

    async def progress(self, text: str) -> None:
        if self._deferred:
            await self._interaction.edit_original_response(content=text)

    async def reply(self, reply: Reply) -> None:
        card, interaction = reply.card, self._interaction
        if card.form and not self._deferred:
            await interaction.response.send_modal(widgets.modal(card.title, card.form, reply.stamp))
            return
        first, *rest = reply.pages
        if card.form:
            first.body = "That took too long to open. Please try again."
        await self._first(first, None if rest else card.file, reply)
        for page in rest:
            await self.follow_up(
                page, card.file if page is rest[-1] else None, private=card.private
            )

    async def _first(self, page: Page, file: File | None, reply: Reply) -> None:
        interaction, private = self._interaction, reply.card.private or bool(reply.card.form)
        pressed = interaction.message
        if self._deferred and private:
            await interaction.edit_original_response(**widgets.replacement(page, file))
        elif self._deferred:
            # The first follow-up would take on the deferral's privacy, so fill that in first.
            await interaction.edit_original_response(content="Done.")
            await self.follow_up(page, file, private=False)
        elif reply.card.in_place and pressed and pressed.flags.ephemeral == private:
            await interaction.response.edit_message(**widgets.replacement(page, file))
        else:
            await interaction.response.send_message(
                ephemeral=private, **widgets.message(page, file)
            )

    async def follow_up(self, page: Page, file: File | None = None, *, private: bool) -> None:
        await self._interaction.followup.send(ephemeral=private, **widgets.message(page, file))
