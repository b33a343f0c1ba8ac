"""Posting to Discord without an interaction to answer."""

import discord

from bot.gateway import widgets
from bot.gateway.channels import ChannelReach, Channels
from bot.gateway.roles import name_holders
from bot.render.pages import Page
from bot.store.database import Store
from bot.store.letters import Letter, MessageId, Route


class Sender:
    def __init__(self, channels: Channels, store: Store) -> None:
        self._channels, self._client, self._store = channels, channels.client, store

    async def is_barred(self, server: int, channel: int) -> bool:
        return bool(await ChannelReach(self._channels).find_barrier(server, channel))

    def note_barred(self, server: int, channel: int) -> None:
        self._channels.refused[server].add(channel)

    async def name_role_holders(self, campaign: int, page: Page) -> None:
        if page.ping_role:
            await name_holders(self._client, self._store, campaign, page)

    async def send(self, letter: Letter, page: Page) -> MessageId:
        channel: discord.abc.Messageable = self._client.get_partial_messageable(letter.address)
        if letter.route == Route.DREAMER:
            channel = await self._client.create_dm(discord.Object(letter.address))
        message = await channel.send(nonce=f"{letter.id}.{letter.sent}", **widgets.message(page))
        return message.channel.id, message.id

    async def edit(self, message: MessageId, page: Page) -> None:
        await self._message(message).edit(**widgets.replacement(page))

    async def reword(self, message: MessageId, page: Page) -> None:
        """Leave its controls, which work again if the action is undone."""
        await self._message(message).edit(embed=widgets.message(page)["embed"])

    def way_to_attach(self, message: MessageId) -> widgets.Edit | None:
        channel, _ = message
        return self._message(message).edit if self._channels.may_attach(channel) else None

    def _message(self, message: MessageId) -> discord.PartialMessage:
        channel, key = message
        return self._client.get_partial_messageable(channel).get_partial_message(key)
