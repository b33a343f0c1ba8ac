"""The Discord client: it loads the cogs, and does the rounds that nobody asks for."""

import asyncio
import pkgutil
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.faults import refusal_for_fault, report
from bot.features.guidance.actions import Suggest
from bot.gateway.channels import Channels
from bot.gateway.dispatch import Dispatcher, Interaction
from bot.gateway.outbox import Outbox
from bot.gateway.sender import Sender
from bot.gateway.small_maps import SmallMaps
from bot.gateway.syncing import sync_if_changed
from bot.render.commands import CommandIds
from bot.service.deadlines import pass_deadline, post_pings
from bot.service.runner import Runner
from bot.settings import heartbeat_of
from bot.store import letters, servers
from bot.store.database import Store
from rules.core.action import Action
from rules.core.refusal import Refusal
from rules.engine.overlays import tables_for
from rules.games.registry import DEFAULT_GAME, GAMES

ROUND_SECONDS = 5
SWEEP_SECONDS = 3600
RESYNC_SECONDS = 300
PARTING_SECONDS = 5
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Wayfare"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            self.client.doubts_commands = True
            refusal = Refusal("That command has changed. Reload Discord and try again.")
        elif isinstance(error, app_commands.TransformerError):
            refusal = Refusal(f"I can't use “{error.value}” there.")
        else:
            refusal = refusal_for_fault(error.__cause__ or error)
        await self.client.dispatcher.refuse(interaction, refusal)


class Wayfare(commands.AutoShardedBot):
    def __init__(self, store: Store, **options: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            tree_cls=Tree,
            **options,
        )
        self.store = store
        self.channels = Channels(self)
        self.runner = Runner(store)
        small_maps = SmallMaps(store, self.runner.jobs, self._spawn)
        self.outbox = Outbox(Sender(self.channels, store), store, small_maps, self._spawn)
        self.dispatcher = Dispatcher(store, self.runner, self.outbox, self.channels)
        self.has_commands = asyncio.Event()
        self.doubts_commands = False
        self._sync_checked_at = 0.0
        self._under_way: set[asyncio.Task[Any]] = set()
        self._sweep_at = 0.0
        self._before_drop: dict[int, list[discord.Guild]] = {}
        self._left_unseen: dict[int, discord.Guild] = {}

    async def setup_hook(self) -> None:
        await self._guarded(self._read_tables())  # One damaged campaign must not stop the rest.
        for module in pkgutil.iter_modules(import_module("cogs").__path__, "cogs."):
            # Not load_extension, which would run the module a second time.
            if setup := getattr(import_module(module.name), "setup", None):
                await setup(self)
        await self._sync_if_changed()
        self.outbox.held = await self.store.read(letters.held)
        self.rounds.start()

    async def _read_tables(self) -> None:
        """So that no command waits for them. A new game's are quick to add to the default's."""
        for system, units in [(DEFAULT_GAME, ""), *await self.store.read(servers.games_played)]:
            tables_for(GAMES[system], {"units": units} if units else {})

    async def _sync_if_changed(self) -> None:
        self._sync_checked_at = time.time()
        ids = await sync_if_changed(self.tree, self.store)
        self.doubts_commands = ids is None
        if ids is not None:
            self.mention_commands(ids)
            self.has_commands.set()

    def mention_commands(self, ids: CommandIds) -> None:
        self.dispatcher.commands = ids

    async def play(
        self, interaction: Interaction, action: Action, upload: discord.Attachment | None = None
    ) -> None:
        self._watch(asyncio.current_task())
        await self.dispatcher.play(interaction, action, upload)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            self._watch(asyncio.current_task())
            await self.dispatcher.route(interaction)

    async def suggest(
        self, interaction: Interaction, wanted: Suggest
    ) -> list[app_commands.Choice[str]]:
        found = await self.dispatcher.suggest(interaction, wanted)
        return [app_commands.Choice(name=name, value=value) for name, value in found]

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._watch(asyncio.create_task(self._guarded(work)))

    async def _guarded(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Exception as error:
            report(error)

    def _watch(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)

    @tasks.loop(seconds=ROUND_SECONDS)
    async def rounds(self) -> None:
        await self._guarded(self._do_rounds())

    async def _do_rounds(self) -> None:
        now = int(time.time())
        self.runner.jobs.end_idle_workers(now)
        for party_key in await self.store.read(partial(servers.overdue, now=now)):
            await self._guarded(pass_deadline(self.store, party_key, now))
        await self._guarded(post_pings(self.store, now))
        await self.outbox.release(self.channels.take_changed())
        await self.outbox.send_due()
        if self.is_ready():
            await self._maintain()
        if now - self._sync_checked_at >= (
            RESYNC_SECONDS if self.doubts_commands else SWEEP_SECONDS
        ):
            self._spawn(self._sync_if_changed())

    async def _maintain(self) -> None:
        if not any(shard.is_closed() for shard in self.shards.values()):
            with suppress(OSError):
                heartbeat_of(self.store.path).touch()
        if (now := int(time.time())) >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            self.channels.refused.clear()
            # A server that is down is still listed, as unavailable, so an outage is not a removal.
            present = {one.id for one in self.guilds if self._left_unseen.get(one.id) is not one}
            await self.store.write(partial(servers.note_present, present=present, now=now))
            await self.store.write_in_stages(partial(servers.sweep, now=now))
            await self.store.scrub()

    async def on_ready(self) -> None:
        await self._maintain()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._before_drop[shard] = [one for one in self.guilds if one.shard_id == shard]

    async def on_shard_ready(self, shard: int) -> None:
        """A new session replaces each server that is still there, but discord.py drops no other."""
        for guild in self._before_drop.pop(shard, ()):
            if self.get_guild(guild.id) is guild:
                self._left_unseen[guild.id] = guild
                await self.on_guild_remove(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.write(partial(servers.note_presence, server=guild.id, removed_at=None))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.write(
            partial(servers.note_presence, server=guild.id, removed_at=int(time.time()))
        )

    async def close(self) -> None:
        """Let the replies that are on their way get there."""
        self.dispatcher.is_closing = True
        self.rounds.cancel()
        with suppress(OSError):
            heartbeat_of(self.store.path).unlink()
        with suppress(TimeoutError):
            async with asyncio.timeout(PARTING_SECONDS):
                while self._under_way:
                    await asyncio.wait(self._under_way)
        for task in self._under_way:
            task.cancel()
        await super().close()
        self.runner.jobs.close()
