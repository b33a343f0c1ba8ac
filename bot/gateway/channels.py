"""Working out from Discord's permissions whether the bot can post in a channel."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.gateway.answering import UNREACHABLE
from bot.requests.reach import Reach, Unsure
from rules.core.words import listed

_InServer = discord.abc.GuildChannel | discord.Thread | discord.Role | discord.Member
_OPENINGS = (
    "guild_available",
    "guild_join",
    "guild_channel_update",
    "guild_role_update",
    "member_update",  # Without the privileged intent, this comes only for the bot itself.
    "thread_join",
    "thread_update",
)
_IN_A_CHANNEL = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
}
_IN_A_THREAD = {
    "view_channel": "View Channel",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
}
_LOCKED = "The thread is locked. Have a moderator unlock it."
_GONE = "It has been deleted. Choose another with /party move or /campaign staff."
_NOT_ADDED = (
    "If the thread is private, @mention Wayfare in it, which adds it. "
    f"In the parent channel's permissions, Wayfare needs {listed(_IN_A_THREAD.values())}."
)
_REFUSED = (
    f"Discord refused the last message there. Wayfare needs {listed(_IN_A_CHANNEL.values())}."
)


class Channels:
    """discord.py's cache, corrected by what Discord has refused since permissions last changed."""

    def __init__(self, client: commands.AutoShardedBot) -> None:
        self.client = client
        self.refused: defaultdict[int, set[int]] = defaultdict(set)
        """Channels, by server."""
        self._changed: set[int] = set()
        for event in _OPENINGS:
            client.add_listener(self._note_change, f"on_{event}")
        client.add_listener(self._note_removal, "on_thread_remove")

    def take_changed(self) -> set[int]:
        """The servers where a channel may have opened since this was last asked."""
        changed, self._changed = self._changed, set()
        return changed

    def may_attach(self, channel: int) -> bool:
        """True unless the cache says otherwise."""
        place = self.client.get_channel(channel)
        if isinstance(place, discord.abc.GuildChannel | discord.Thread) and place.guild.me:
            with suppress(discord.ClientException):  # A thread whose parent is not cached.
                return place.permissions_for(place.guild.me).attach_files
        return True

    async def _note_change(self, subject: discord.Guild | _InServer, *_: object) -> None:
        server = subject.id if isinstance(subject, discord.Guild) else subject.guild.id
        self.refused.pop(server, None)
        self._changed.add(server)

    async def _note_removal(self, thread: discord.Thread) -> None:
        """The bot was taken out of it, but discord.py keeps it cached."""
        if thread.is_private():
            self.refused[thread.guild.id].add(thread.id)


class ChannelReach(Reach):
    """The answers for one request. It only reads the cache, so a database thread may ask it."""

    def __init__(self, channels: Channels, asked: discord.Interaction[Any] | None = None) -> None:
        self._channels, self._asked = channels, asked
        self._fetched: dict[int, str] = {}

    def barrier(self, server: int, channel: int) -> str:
        if channel in self._fetched:
            return self._fetched[channel]
        guild = self._channels.client.get_guild(server)
        place: object = guild and guild.get_channel_or_thread(channel)
        if self._asked and self._asked.guild_id and channel == self._asked.channel_id:
            here = self._asked.channel
            if lack := _lack(here, self._asked.app_permissions):
                return lack
            # Permissions do not say whether the bot has been added to a private thread.
            place = place if isinstance(here, discord.Thread) and here.is_private() else here
        elif lack := _lack_in_cache(guild, place):
            return lack
        if not guild or guild.unavailable:
            return ""
        if not place:
            raise Unsure(partial(self._fetch, guild, channel))
        if channel in self._channels.refused.get(server, ()):
            return _NOT_ADDED if isinstance(place, discord.Thread) else _REFUSED
        return ""

    async def _fetch(self, guild: discord.Guild, channel: int) -> None:
        """What is not cached is deleted, an archived thread, or a private one without the bot."""
        self._fetched[channel] = ""
        with suppress(*UNREACHABLE):
            try:
                self._fetched[channel] = _lack_in_cache(guild, await guild.fetch_channel(channel))
            except discord.Forbidden:
                self._fetched[channel] = _NOT_ADDED
            except discord.NotFound:
                self._fetched[channel] = _GONE


def _lack_in_cache(guild: discord.Guild | None, place: object) -> str:
    if guild and guild.me and isinstance(place, discord.abc.GuildChannel | discord.Thread):
        with suppress(discord.ClientException):  # A thread whose parent is not cached.
            if lack := _lack(place, place.permissions_for(guild.me)):
                return _lack(place, _as_set(place, guild.me)) or lack
    return ""


def _as_set(
    place: discord.abc.GuildChannel | discord.Thread, me: discord.Member
) -> discord.Permissions:
    """What the settings allow. `permissions_for` also drops all that hangs on a denied one."""
    granted = me.guild_permissions
    if channel := place.parent if isinstance(place, discord.Thread) else place:
        everyone, *roles = me.roles
        tiers: list[Sequence[discord.Role | discord.Member]] = [[everyone], roles, [me]]
        for tier in tiers:
            pairs = [channel.overwrites_for(holder).pair() for holder in tier]
            for _, denied in pairs:
                granted &= ~denied
            for allowed, _ in pairs:
                granted |= allowed
    return granted


def _lack(place: object, granted: discord.Permissions) -> str:
    thread = place if isinstance(place, discord.Thread) else None
    needed, whose = (_IN_A_THREAD, "its parent channel's") if thread else (_IN_A_CHANNEL, "its")
    if missing := [name for flag, name in needed.items() if not getattr(granted, flag)]:
        return f"In {whose} permissions, add Wayfare and allow {listed(missing)}."
    return _LOCKED if thread and thread.locked and not granted.manage_threads else ""
