"""Turning an interaction into a request for the service, and handing on its reply."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.faults import refusal_for_fault, report
from bot.features.guidance.actions import Suggest
from bot.gateway.answering import PATIENCE, UNREACHABLE, Answering
from bot.gateway.channels import ChannelReach, Channels
from bot.gateway.delivery import Delivery, reporting_faults, unless_undelivered
from bot.gateway.labels import labelled
from bot.gateway.outbox import Outbox
from bot.gateway.roles import awaits_roles, fetch_roles, name_holders, roles_of
from bot.render.commands import CommandIds
from bot.render.custom_ids import Stamp, decode_action, read_custom_id
from bot.render.pages import lay_out
from bot.requests.request import Reply, Request
from bot.service.jobs import Upload
from bot.service.replies import refusal_reply
from bot.service.runner import Runner
from bot.service.worker import RESTARTING
from bot.store.database import Store
from rules.core.action import Action
from rules.core.card import Section
from rules.core.refusal import Refusal

Interaction = discord.Interaction[Any]


def request_of(
    interaction: Interaction,
    action: Action,
    channels: Channels,
    commands: CommandIds,
    stamp: Stamp | None = None,
) -> Request:
    user, channel = interaction.user, interaction.channel
    return Request(
        action=action,
        user=user.id,
        server=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else 0,
        roles=roles_of(user),
        manages_server=interaction.permissions.manage_guild,
        interaction=interaction.id,
        stamp=stamp,
        now=int(time.time()),
        upload_limit=interaction.filesize_limit,
        reach=ChannelReach(channels, interaction),
        commands=commands,
    )


class Dispatcher:
    def __init__(self, store: Store, runner: Runner, outbox: Outbox, channels: Channels) -> None:
        self._store, self._runner, self._outbox, self._channels = store, runner, outbox, channels
        self.is_closing = False
        self.commands: CommandIds = {}

    async def route(self, interaction: Interaction) -> None:
        """Answer any button, menu or form from its `custom_id` alone."""
        data: Any = interaction.data
        typed = {
            row["component"]["custom_id"]: row["component"]["value"]
            for row in data.get("components", ())
        }
        try:
            stamp, payload = read_custom_id(data["custom_id"])
            action = decode_action(payload, typed, data.get("values", ()))
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
            return
        await self.play(
            interaction, action, stamp=stamp, typed=[*filter(str.strip, typed.values())]
        )

    async def refuse(self, interaction: Interaction, refusal: Refusal) -> None:
        with unless_undelivered(), suppress(discord.InteractionResponded):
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
        answering = Answering(interaction)
        request = request_of(interaction, action, self._channels, self.commands, stamp)
        try:
            if awaits_roles(interaction.guild):
                asking = fetch_roles(interaction.client, request.server, request.user)
                request = replace(request, roles=await answering.during(asking))
            reply = await self._reply_to(request, answering, upload)
        except Exception as error:
            reply = refusal_reply(refusal_for_fault(error), Stamp())
        if reply.is_refusal and typed:
            reply.card.sections.append(Section("What you typed", typed))
            reply.pages = lay_out(reply.card, reply.stamp, self.commands)
        await Delivery(self._store, self._outbox, answering, request, reply).make()

    async def suggest(self, interaction: Interaction, wanted: Suggest) -> list[tuple[str, str]]:
        """Labels and values. Autocomplete has no way to show a refusal."""
        request = request_of(interaction, wanted, self._channels, self.commands)
        try:
            async with asyncio.timeout(PATIENCE):
                return labelled(await self._runner.suggest(request, wanted))
        except (Refusal, TimeoutError):
            return []
        except Exception as error:
            report(error)
            return []

    async def _reply_to(
        self, request: Request, answering: Answering, file: discord.Attachment | None
    ) -> Reply:
        if self.is_closing:
            return refusal_reply(Refusal(RESTARTING), Stamp())
        upload = Upload(file.size, partial(_download, file)) if file else None
        reply = await self._runner.reply_to(request, answering, upload)
        if (last := reply.pages[-1]).ping_role:
            naming = name_holders(self._channels.client, self._store, reply.stamp.campaign, last)
            await reporting_faults(answering.during(naming))
        return reply


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except UNREACHABLE:
        raise Refusal("Discord would not hand over that file. Please attach it again.") from None
