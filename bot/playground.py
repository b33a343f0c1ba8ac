"""`wayfare play`: the real cogs on an offline stand-in for Discord, in the browser."""

import asyncio
import time
import webbrowser
from collections.abc import Coroutine
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import click
import discord
import simcord

from bot.features.campaigns.actions import DeleteCampaign, StartCampaign
from bot.features.maps.actions import GenerateMap
from bot.gateway import widgets
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from bot.render.commands import CommandIds
from bot.render.custom_ids import Stamp
from bot.render.pages import Button, Page, lay_out
from bot.requests.request import Reply, Request
from bot.store.database import Store
from rules.core.action import Action
from rules.core.actions.calendar import UseCalendar
from rules.core.actions.night import ChooseDream, SetAnchors
from rules.core.actions.people import CreateCharacter, ShowParty
from rules.core.card import Card, Section
from rules.core.dreams import Tone
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.games.registry import GAMES

T = TypeVar("T")

INVITATION = (
    "Choose a game, then a place to go. Switch “Viewing as” to a player to read their dreams."
)
_CHOICE = "play:"
_LONGEST_WAIT = 600
"""Seconds. The simulator shows nothing until all work is done, and a long plan takes minutes."""
_MAP_SEED = "salt-road"
_CALENDAR = UseCalendar("gregorian", "12 May 1495")
_CAST = {
    "Player One": SetAnchors("Isolde", "the ferry house at Osk", "Mira", "being forgotten"),
    "Player Two": SetAnchors("Bram", "a forge in the hills", "Old Tam", "deep water"),
}


def open_playground(system: str, *, browser: bool) -> None:
    try:
        system = system and choose(system, names_of(GAMES), "game")
    except Refusal as refusal:
        raise click.ClickException(refusal.reason) from None
    with (
        TemporaryDirectory() as folder,
        closing(Store(Path(folder, "play.db"))) as store,
        suppress(KeyboardInterrupt),
    ):
        asyncio.run(_play(store, system, browser))


async def _play(store: Store, system: str, browser: bool) -> None:
    bot = Playground(store, shard_count=1)
    with closing(bot.runner.jobs):
        async with simcord.run(bot, settle_timeout=_LONGEST_WAIT) as env:
            await bot.lay_table(env, system)
            async with env.preview(bot.road, viewers=bot.people, layout="channel") as preview:
                click.echo(f"{INVITATION}\nNothing is kept. Press Ctrl+C here to finish.")
                click.echo(preview.url)
                if browser:
                    webbrowser.open(preview.url)
                await preview.wait_closed()


class Playground(Wayfare):
    """The bot, with one more message: a choice of game, which sets a campaign up."""

    road: simcord.ChannelHandle
    people: list[simcord.MemberActor]
    """The GM, then the players."""

    def mention_commands(self, ids: CommandIds) -> None:
        """The simulator's page would show a mention in an embed as its raw markup."""

    async def lay_table(self, env: simcord.Env, system: str = "") -> None:
        assert self.user, "the simulator has logged the bot in"
        await self.user.edit(username="Wayfare")
        guild = env.create_guild("The Wayfarers")
        self._server, self.road = guild.id, guild.create_text_channel("the-road")
        role = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
        gm = guild.add_member(env.create_user("GM"), roles=[role])
        self.people = [gm, *(guild.add_member(env.create_user(name)) for name in _CAST)]
        await self._post(_welcome())
        if system:
            (welcome,) = self.road.history()
            await gm.click(welcome, custom_id=_CHOICE + system)

    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        pressed = data.get("custom_id", "")
        if pressed.startswith(_CHOICE):
            await interaction.response.defer()
            await self._set_up(pressed.removeprefix(_CHOICE))
        else:
            await super().on_interaction(interaction)

    async def _set_up(self, system: str) -> None:
        gm, *players = self.people
        await self._ask(gm, DeleteCampaign())  # Refused if there is none yet.
        steps: list[tuple[simcord.MemberActor, Action]] = [
            (gm, StartCampaign("The Salt Road", system)),
            (gm, _CALENDAR),
        ]
        for player, anchors in zip(players, _CAST.values(), strict=True):
            steps += [(player, CreateCharacter(anchors.character)), (player, anchors)]
            # Left to the dice, a short journey may bring none of the dreams that we invite them to.
            steps.append((gm, ChooseDream(anchors.character, Tone.DREAM)))
        for person, action in [*steps, (gm, GenerateMap(_MAP_SEED)), (gm, ShowParty())]:
            reply = await self._ask(person, action)
            assert not reply.is_refusal, reply.card.lines
        await self._post(reply.pages[0])
        await self.outbox.send_due()

    async def _ask(self, person: simcord.MemberActor, action: Action) -> Reply:
        """Of the service itself, since the simulator cannot type a command during a press."""
        request = Request(
            action=action,
            user=person.id,
            server=self._server,
            channel=self.road.id,
            now=int(time.time()),
        )
        return await self.runner.reply_to(request, _Patient(), None)

    async def _post(self, page: Page) -> None:
        await self.get_partial_messageable(self.road.id).send(**widgets.message(page))


class _Patient:
    """A caller who waits as long as it takes."""

    async def waiting_for(self, work: asyncio.Future[T]) -> T:
        return await work

    async def during(self, work: Coroutine[Any, Any, T], **_: bool) -> T:
        return await work

    async def progress(self, text: str) -> None:
        pass

    async def show_draft(self, reply: Reply) -> None:
        pass


def _welcome() -> Page:
    lines = ["You are the GM of a party of two, on the first morning of its journey."]
    more = ["Type / for every command, or /help."]
    card = Card("🧭 Welcome to Wayfare", lines, [Section("", [INVITATION]), Section("", more)])
    card.footer = "Nothing is kept. Choosing again starts afresh."
    (page,) = lay_out(card, Stamp())
    page.buttons = [Button(GAMES[key].name, _CHOICE + key, main=True) for key in sorted(GAMES)]
    return page
