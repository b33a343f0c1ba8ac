"""Getting a finished reply to Discord, and whatever should follow it."""

import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

import discord

from bot.faults import describe, report
from bot.gateway.answering import UNREACHABLE, Answering
from bot.gateway.outbox import Outbox
from bot.render.custom_ids import Stamp
from bot.render.pages import PAGES, Page, lay_out
from bot.requests.posting import MAIL_WAITS, warning
from bot.requests.request import Reply, Request
from bot.service import mail
from bot.service.replies import refusal_reply
from bot.store import letters
from bot.store.database import Store
from bot.store.letters import Letter, Route
from bot.store.servers import PartyKey
from rules.core.linked import linked
from rules.core.refusal import Refusal

logger = logging.getLogger(__name__)

_MALFORMED = (40005, 50006, 50035)
"""Discord's codes for a message that is too large, empty or invalid, which is a bug here."""


@dataclass(slots=True)
class Delivery:
    store: Store
    outbox: Outbox
    answering: Answering
    request: Request
    reply: Reply

    async def make(self) -> None:
        try:
            await self._send()
        except Exception as error:
            # Whatever was to be changed has been by now.
            note = Refusal(
                linked("That was handled, but cannot be shown. {} See /log.", report(error))
            )
            with unless_undelivered():
                await self.answering.apologise(refusal_reply(note, Stamp(), self.request.commands))
        if self.reply.has_mail:
            await reporting_faults(self.outbox.send_due())

    async def _send(self) -> None:
        reply, here = self.reply, self.request.channel
        try:
            if not await self._redrew_panel():
                await self.answering.reply(reply)
        except UNREACHABLE as error:
            if isinstance(error, discord.HTTPException) and error.code in _MALFORMED:
                raise
            logger.warning("A reply was not delivered: %s", describe(error))
            if reply.channel:
                await self._post_instead()
            return
        if stretch := reply.pages[-1].stretch:
            self.outbox.small_maps.add(stretch, self.answering.way_to_attach())
        if (last := reply.pages[-1]).is_camp_panel or last.shows_wait:
            await reporting_faults(self._note_message(last))
        if reply.once_shown:
            await reporting_faults(self.store.write(reply.once_shown))
        await reporting_faults(self._follow_through())
        if (here in self.outbox.held or here in reply.barred) and not reply.card.form:
            await reporting_faults(self._hand_over())

    async def _redrew_panel(self) -> bool:
        """There is one panel, even when a choice is finished on a private message."""
        card, (page, *more) = self.reply.card, self.reply.pages
        is_panel = self.request.action.on_panel and card.is_camp_panel and card.in_place
        return is_panel and not more and await self.answering.redraw_behind(page)

    async def _note_message(self, page: Page) -> None:
        if (message := self.answering.last_message) and not self.reply.card.private:
            party = PartyKey(self.reply.stamp.campaign, self.reply.stamp.party)
            where = self.request.channel, message
            await self.store.write(partial(mail.note_shown, party=party, page=page, message=where))

    async def _follow_through(self) -> None:
        reply = self.reply
        news = await self.outbox.pages_of(reply.handed) if reply.handed else []
        with unless_undelivered():
            for page in news + reply.aside:
                await self.answering.follow_up(page, private=True)
            if reply.handed:
                await self.store.write(partial(letters.done, letter=reply.handed))
            if reply.card.leaves:
                await self.answering.restate(lay_out(reply.card.leaves, reply.stamp)[-1])

    async def _hand_over(self) -> None:
        """An interaction can carry the letters that the bot may not post by itself."""
        request, follow_up = self.request, self.answering.follow_up
        here = request.channel
        with unless_undelivered():
            had_letters = await self.outbox.hand_over(here, partial(follow_up, private=False))
            is_unexplained = had_letters and here not in self.reply.barred
            if is_unexplained and (
                remedy := await request.reach.find_barrier(request.server, here)
            ):
                await follow_up(warning(here, remedy, MAIL_WAITS), private=True)

    async def _post_instead(self) -> None:
        reply, stamp = self.reply, self.reply.stamp
        pages = PAGES.dump_json(reply.pages[self.answering.pages_shown :]).decode()
        letter = Letter(stamp.campaign, stamp.party, 0, Route.PARTY, reply.channel, pages)
        await self.store.write(partial(letters.post, letter=letter))
        reply.has_mail = True


async def reporting_faults(chore: Awaitable[object]) -> None:
    """What goes with a reply is no concern of the user's if it fails."""
    try:
        await chore
    except Exception as error:
        report(error)


@contextmanager
def unless_undelivered() -> Iterator[None]:
    try:
        yield
    except UNREACHABLE as error:
        logger.warning("A message was not delivered: %s", describe(error))
