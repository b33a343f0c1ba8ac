"""Taking an interaction through the service, the worker if need be, and back to Discord."""

import asyncio
import logging
import secrets
import sqlite3
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.answering import UNREACHABLE, Answering
from bot.controls import Stamp, read_custom_id, unspell
from bot.fairness import Fairness
from bot.formats.files import MEGABYTE
from bot.postman import Postman
from bot.render.pages import PAGES, lay_out
from bot.request import Job, Reply, Request
from bot.service import Refused, refusal_reply, serve
from bot.store import letters
from bot.store.database import Connection, Store
from bot.store.letters import Letter, Route
from bot.worker import Worker
from rules.action import Action
from rules.card import Section
from rules.refusal import Refusal

logger = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]
_STORAGE_FAULTS = {
    "FULL": "disk is full",
    "IOERR": "disk cannot be written to",
    "READONLY": "database is read-only",
    "CANTOPEN": "database cannot be opened",
    "BUSY": "database is locked by another program",
    "CORRUPT": "database is damaged",
    "NOTADB": "database is damaged",
}
PROGRESS_SECONDS = 1.5


def request_of(interaction: Interaction, action: Action, stamp: Stamp | None = None) -> Request:
    user, channel = interaction.user, interaction.channel
    return Request(
        action=action,
        user=user.id,
        server=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else 0,
        roles=[role.id for role in user.roles] if isinstance(user, discord.Member) else (),
        manages_server=interaction.permissions.manage_guild,
        interaction=interaction.id,
        stamp=stamp,
        now=int(time.time()),
        upload_limit=interaction.filesize_limit,
    )


def excuse(error: BaseException) -> Refusal:
    """What to tell the user. The log gets no message of the error's, which could quote a dream."""
    name = getattr(error, "sqlite_errorname", "") if isinstance(error, sqlite3.Error) else ""
    if fault := _STORAGE_FAULTS.get(name.partition("_")[2].partition("_")[0]):
        logger.warning("The %s (%s)", fault, name)
        return Refusal(f"Wayfare's {fault}, so nothing was changed. Tell whoever runs the bot.")
    code, where = secrets.token_hex(3), "".join(traceback.format_tb(error.__traceback__))
    logger.error("Bug %s: %s\n%s", code, type(error).__name__, where)
    return Refusal(f"Sorry, that is a bug in Wayfare, and nothing was changed. Its code is {code}.")


class Dispatcher:
    def __init__(self, store: Store, postman: Postman) -> None:
        self._store, self._postman = store, postman
        self.worker, self.fairness = Worker(), Fairness()

    async def route(self, interaction: Interaction) -> None:
        """Answer any button, menu or form from its `custom_id` alone."""
        data: Any = interaction.data
        typed = {
            row["component"]["custom_id"]: row["component"]["value"]
            for row in data.get("components", ())
        }
        try:
            stamp, payload = read_custom_id(data["custom_id"])
            action = unspell(data["values"][0] if data.get("values") else payload, typed)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
            return
        await self.play(
            interaction, action, stamp=stamp, typed=[*filter(str.strip, typed.values())]
        )

    async def refuse(self, interaction: Interaction, refusal: Refusal) -> None:
        with suppress(*UNREACHABLE, discord.InteractionResponded):
            await Answering(interaction).reply(refusal_reply(refusal, Stamp()))

    async def play(
        self,
        interaction: Interaction,
        action: Action,
        upload: discord.Attachment | None = None,
        *,
        stamp: Stamp | None = None,
        typed: list[str] | None = None,
    ) -> None:
        answering, request = Answering(interaction), request_of(interaction, action, stamp)
        try:
            reply = await self._reply_to(request, answering, upload)
        except Exception as error:
            reply = _turned_down(error, typed or [])
        await self._send(answering, reply)
        if reply.has_mail:
            await self._postman.collect()

    async def _reply_to(
        self, request: Request, answering: Answering, upload: discord.Attachment | None
    ) -> Reply:
        fairness, server = self.fairness, request.server or request.user
        with fairness.users.admit(request.user), fairness.servers.admit(server):
            outcome = await answering.waiting_for(self.submit(request))
            while isinstance(outcome, Job):
                with fairness.jobs.admit(server):
                    working = asyncio.create_task(self._work(outcome, server, answering, upload))
                    request = replace(request, action=await answering.waiting_for(working))
                outcome = await answering.waiting_for(self.submit(request))
        return outcome

    def submit(self, request: Request) -> asyncio.Future[Reply | Job]:
        store, spent = self._store, [0.0]

        def timed(db: Connection) -> Reply | Job:
            began = time.thread_time()
            try:
                return serve(db, store.path, request)
            finally:
                spent[0] = time.thread_time() - began

        def charge(_: object) -> None:
            self.fairness.users.charge(request.user, spent[0])
            self.fairness.servers.charge(request.server or request.user, spent[0])

        future = store.write(timed) if request.action.writes else store.read(timed)
        future.add_done_callback(charge)
        return future

    async def _work(
        self, job: Job, server: int, answering: Answering, upload: discord.Attachment | None
    ) -> Action:
        """Step by step, so that other tables' jobs get their turns in between."""
        results: list[object] = (
            [await _download(upload, job.largest_upload)] if job.largest_upload else []
        )
        told = time.monotonic()
        for done, step in enumerate(job.steps):
            if time.monotonic() - told > PROGRESS_SECONDS:
                told = time.monotonic()
                with suppress(*UNREACHABLE):
                    await answering.progress(f"{job.doing}… {done / len(job.steps):.0%}")
            results.append(await self._in_worker(step, server))
        action: Action = await self._in_worker(partial(job.finish, *results), server)
        return action

    async def _in_worker(self, work: Callable[[], Any], server: int) -> Any:
        began = time.monotonic()
        try:
            return await self.worker.run(work)
        finally:
            self.fairness.jobs.charge(server, time.monotonic() - began)

    async def _send(self, answering: Answering, reply: Reply) -> None:
        try:
            await answering.reply(reply)
        except UNREACHABLE as error:
            logger.warning("A reply was not delivered: %s", type(error).__name__)
            if reply.channel:
                pages = PAGES.dump_json(reply.pages).decode()
                letter = Letter(
                    reply.stamp.campaign, reply.stamp.party, 0, Route.PARTY, reply.channel, pages
                )
                await self._store.write(partial(letters.post, letter=letter))
                reply.has_mail = True
            return
        with suppress(*UNREACHABLE):
            for page in reply.aside:
                await answering.follow_up(page, private=True)
            if reply.handed:
                await self._store.write(partial(letters.done, letter=reply.handed))


def _turned_down(error: Exception, typed: list[str]) -> Reply:
    if isinstance(error, Refused):
        reply = error.reply
    else:
        reply = refusal_reply(error if isinstance(error, Refusal) else excuse(error), Stamp())
    if typed:
        reply.card.sections.append(Section("What you typed", typed))
        reply.pages = lay_out(reply.card, reply.stamp)
    return reply


async def _download(upload: discord.Attachment | None, largest: int) -> bytes:
    if not upload:
        raise Refusal("That needs a file, or some text.")
    if upload.size > largest:
        raise Refusal(
            f"That file is {upload.size / MEGABYTE:.1f} MB. The most is {largest // MEGABYTE} MB."
        )
    try:
        return await upload.read()
    except UNREACHABLE:
        raise Refusal("Discord would not hand over that file. Please attach it again.") from None
