"""Answering one interaction: in time, in the right place, and for the right eyes."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from enum import Enum, auto
from typing import Any, TypeVar

import aiohttp
import discord

from bot.gateway import widgets
from bot.render.custom_ids import Stamp
from bot.render.pages import Page, lay_out
from bot.requests.request import Reply
from rules.core.card import Card, File, Mood

T = TypeVar("T")

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
PATIENCE = 2.0
"""Seconds. Discord allows three for the first response."""
# discord.py repeats a request that got a 5xx. If the first had landed, the repeat gets this.
_ALREADY_ACKNOWLEDGED = 40060
_CANNOT_EDIT = (10008, 50001, 50083, 160005)
"""The message is deleted or out of reach, or its thread is archived or locked."""


class Deferral(Enum):
    """A first response that leaves the reply for later."""

    PRIVATE = auto()
    PUBLIC = auto()
    PANEL = auto()
    """An edit of the message whose control was used, which changes nothing but clears its menus."""


class Answering:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._defer_at = asyncio.get_running_loop().time() + PATIENCE
        self._tried: Deferral | None = None
        self._deferred: Deferral | None = None
        # A menu keeps its selection until its message is edited, and will not send it twice.
        self._from_menu = "values" in (interaction.data or ())
        self.pages_shown = 0
        self.last_message: int | None = None
        """The id of the one that last got a page."""
        self._edit_last: widgets.Edit = interaction.edit_original_response

    def way_to_attach(self) -> widgets.Edit | None:
        """To the message that last got a page."""
        return self._edit_last if self._interaction.app_permissions.attach_files else None

    async def waiting_for(self, work: asyncio.Future[T]) -> T:
        """Defer, privately, if the result does not come in time."""
        if not self._tried:
            await asyncio.wait([work], timeout=self._defer_at - asyncio.get_running_loop().time())
            if not work.done():
                await self._think(private=True)
        return await work

    async def during(
        self, work: Coroutine[Any, Any, T], *, public: bool = False, in_place: bool = False
    ) -> T:
        """The same. With `public`, defer at once where everyone can see."""
        task = asyncio.create_task(work)
        if in_place and self._interaction.message:
            await self._defer(Deferral.PANEL)
        elif public:
            await self._think(private=False)
        return await self.waiting_for(task)

    async def _think(self, *, private: bool) -> None:
        thinking = Deferral.PRIVATE if private else Deferral.PUBLIC
        await self._defer(Deferral.PANEL if self._from_menu else thinking)

    async def _defer(self, how: Deferral) -> None:
        if self._tried:
            return
        self._tried, response = how, self._interaction.response
        # The work goes on whatever Discord says, and its reply must still be tried.
        with suppress(*UNREACHABLE):
            try:
                if how is Deferral.PANEL:
                    await response.edit_message()
                else:
                    await response.defer(ephemeral=how is Deferral.PRIVATE, thinking=True)
            except discord.HTTPException as error:
                if error.code != _ALREADY_ACKNOWLEDGED:
                    raise
            self._deferred = how

    async def show_draft(self, reply: Reply) -> None:
        """In place of "thinking", until the reply replaces it."""
        (page, *more), file = reply.pages, reply.card.file
        if self._deferred in (Deferral.PRIVATE, Deferral.PUBLIC) and not more:
            with suppress(*UNREACHABLE):
                await self._interaction.edit_original_response(**widgets.replacement(page, file))

    async def reply(self, reply: Reply) -> None:
        card, (first, *rest) = reply.card, reply.pages
        file = None if rest else card.file
        await self._defer_for(card, file)
        try:
            await self._first(first, file, reply)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            if self._tried:
                self._deferred = self._tried
                await self._first(first, file, reply)
        self.pages_shown = 1
        for page in rest:
            await self.follow_up(
                page, card.file if page is rest[-1] else None, private=card.private
            )
            self.pages_shown += 1

    async def _defer_for(self, card: Card, file: File | None) -> None:
        if file:  # An upload counts against the three seconds.
            await self._think(private=card.private)
        elif not (card.form or self._replaces_panel(card)):
            pressed, can_see = (
                self._interaction.message,
                self._interaction.app_permissions.view_channel,
            )
            # Only the interaction can edit a private message, or one that the bot cannot see.
            is_hidden = card.leaves and pressed and (pressed.flags.ephemeral or not can_see)
            if self._from_menu or is_hidden:
                await self._defer(Deferral.PANEL)

    def _replaces_panel(self, card: Card) -> bool:
        pressed = self._interaction.message
        return bool(card.in_place and pressed and pressed.flags.ephemeral == card.private)

    def _panel_behind(self) -> discord.PartialMessage | None:
        """The message whose control brought up the private one that has now been pressed."""
        interaction, pressed = self._interaction, self._interaction.message
        origin = pressed.interaction_metadata if pressed and pressed.flags.ephemeral else None
        if not (origin and origin.interacted_message_id and interaction.channel_id):
            return None
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        return discord.PartialMessage(channel=channel, id=origin.interacted_message_id)

    async def redraw_behind(self, page: Page) -> bool:
        """Redraw the public panel that a private question came from. False if out of reach."""
        if not (panel := self._panel_behind()):
            return False
        await self._defer(Deferral.PANEL)
        try:
            await panel.edit(**widgets.replacement(page))
        except UNREACHABLE:
            return False
        self.pages_shown, self._edit_last = 1, panel.edit
        (done,) = lay_out(Card("✅ Done", ["The panel shows it."], mood=Mood.SECRET), Stamp())
        await self._interaction.edit_original_response(**widgets.replacement(done))
        return True

    async def restate(self, page: Page) -> None:
        """Change the words of the message that was used. Only a public one keeps its controls."""
        pressed, embed = self._interaction.message, widgets.message(page)["embed"]
        is_original = self._deferred is Deferral.PANEL
        if pressed and not pressed.flags.ephemeral:
            edit = self._interaction.edit_original_response if is_original else pressed.edit
            await edit(embed=embed)
        elif is_original:
            await self._interaction.edit_original_response(embed=embed, view=None)

    async def apologise(self, reply: Reply) -> None:
        """Privately, however far the reply had got."""
        await (
            self.follow_up(reply.pages[0], private=True) if self.pages_shown else self.reply(reply)
        )

    async def _first(self, page: Page, file: File | None, reply: Reply) -> None:
        interaction, card = self._interaction, reply.card
        if card.form and not self._deferred:
            await interaction.response.send_modal(widgets.modal(card.title, card.form, reply.stamp))
            if self._from_menu:
                await self._clear_menus()
        elif card.form:
            page.body = "That took too long to open. Please try again."
            await self._fill_in(page, None, Card("", private=True))
        elif self._deferred:
            await self._fill_in(page, file, card)
        elif not (self._replaces_panel(card) and await self._edited(page, file)):
            sent = await interaction.response.send_message(
                ephemeral=card.private, **widgets.message(page, file)
            )
            self.last_message = sent.message_id

    async def _clear_menus(self) -> None:
        """After a form, which had to be the first response."""
        pressed = self._interaction.message
        if pressed and not pressed.flags.ephemeral:
            with suppress(*UNREACHABLE):
                await pressed.edit(embeds=pressed.embeds)

    async def _fill_in(self, page: Page, file: File | None, card: Card) -> None:
        interaction, on_panel = self._interaction, self._deferred is Deferral.PANEL
        fitting = Deferral.PRIVATE if card.private else Deferral.PUBLIC
        if self._deferred is fitting or (on_panel and self._replaces_panel(card)):
            edited = await interaction.edit_original_response(**widgets.replacement(page, file))
            self.last_message = edited.id
        elif on_panel:
            await self.follow_up(page, file, private=card.private)
        else:
            # The first follow-up would take on the deferral's privacy, so fill that in first.
            await interaction.edit_original_response(content="…")
            await self.follow_up(page, file, private=card.private)
            with suppress(*UNREACHABLE):
                await interaction.delete_original_response()

    async def _edited(self, page: Page, file: File | None) -> bool:
        try:
            parts = widgets.replacement(page, file)
            edited = await self._interaction.response.edit_message(**parts)
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            return False
        self.last_message = edited.message_id if edited else None
        return True

    async def follow_up(self, page: Page, file: File | None = None, *, private: bool) -> None:
        parts = widgets.message(page, file)
        sent = await self._interaction.followup.send(ephemeral=private, wait=True, **parts)
        self.last_message, self._edit_last = sent.id, sent.edit
