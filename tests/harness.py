"""The whole bot on an offline Discord, with the limits that the simulator misses enforced."""

import re
from dataclasses import dataclass, field

import discord

from bot.gateway.client import Wayfare
from tests.databases import quick_store
from tests.discord_limits import check_choices, check_message, check_modal
from tests.whole.stand_ins import PicklingWorkers

_ESCAPE = re.compile(r"\\(.)")


def text_of(message):
    """What a reader sees, with Markdown's escapes resolved."""
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return _ESCAPE.sub(r"\1", "\n".join(filter(None, parts)))


def _rows_of(message):
    return [row if isinstance(row, dict) else row.to_dict() for row in message.components]


def controls_of(message):
    return [control for row in _rows_of(message) for control in row["components"]]


def labels_of(message):
    return [control["label"] for control in controls_of(message) if "label" in control]


def check_limits(message):
    embeds = [embed.to_dict() for embed in message.embeds]
    body = {"content": message.content, "embeds": embeds, "components": _rows_of(message)}
    check_message(body, [file.size for file in message.attachments])


@dataclass
class Seen:
    """Everything that one interaction showed."""

    result: object
    menu_text: str | None = None
    messages: list = field(init=False)

    def __post_init__(self):
        assert self.result.acknowledged
        self.messages = [m for m in (self.result.response, *self.result.followups) if m]
        # A menu's message is edited, unchanged, to clear the selection before the reply follows.
        if len(self.messages) > 1 and text_of(self.messages[0]) == self.menu_text:
            del self.messages[0]
        for message in self.messages:
            check_limits(message)
        if self.result.modal:
            check_modal(self.result.modal)
        # A message edited in place later must not change what was seen now.
        self.texts = [text_of(message) for message in self.messages]

    @property
    def message(self):
        return self.messages[0]

    @property
    def text(self):
        return self.texts[0]

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def refused(self):
        return self.private and not self.message.embeds[0].title

    @property
    def aside(self):
        """What followed the reply, for the actor alone."""
        return "\n".join(
            t for t, m in zip(self.texts[1:], self.messages[1:], strict=True) if m.ephemeral
        )

    @property
    def labels(self):
        return labels_of(self.message)

    async def file(self):
        return await self.message.attachments[0].read()


@dataclass
class Person:
    actor: object
    channel: object

    @property
    def id(self):
        return self.actor.id

    def at(self, channel):
        return Person(self.actor, channel)

    async def __call__(self, command, /, **options):
        return Seen(await self.actor.slash(self.channel, command, **options))

    async def press(self, where, label):
        """Press a button, or choose from a menu, on a message or on any that a reply showed."""
        for message in where.messages if isinstance(where, Seen) else [where]:
            presser = self.actor.user if self._is_dm(message) else self.actor
            for control in controls_of(message):
                if control.get("label") == label:
                    return Seen(await presser.click(message, custom_id=control["custom_id"]))
                for option in control.get("options", []):
                    if option["label"] == label:
                        return await self._select(message, control, [option["value"]])
        raise AssertionError(f"nothing to press called {label!r}")

    async def choose(self, panel, *labels):
        """Open the private menus of a camp's panel, and use these in turn."""
        seen = await self.press(panel, "Choose")
        for label in labels:
            seen = await self.press(seen, label)
        return seen

    async def tick(self, where, *labels):
        """Leave just these entries of the checklist ticked."""
        message = where.messages[-1] if isinstance(where, Seen) else where
        (control,) = (one for one in controls_of(message) if one.get("min_values") == 0)
        values = {option["label"]: option["value"] for option in control["options"]}
        return await self._select(message, control, [values[label] for label in labels])

    async def _select(self, message, control, values):
        presser, before = self.actor.user if self._is_dm(message) else self.actor, text_of(message)
        return Seen(await presser.select(message, values, custom_id=control["custom_id"]), before)

    def _is_dm(self, message):
        return any(message.id == dm.id for dm in self.dms)

    async def submit(self, form, *, in_dm=False, **answers):
        actor = self.actor.user if in_dm else self.actor
        return Seen(await actor.submit_modal(form.result, answers))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        check_choices(choices)
        return [choice["name"] for choice in choices]

    @property
    def dms(self):
        return self.actor.user.dm_channel.history()


class Table:
    """A server with a channel, a GM and two players."""

    def __init__(self, env, path, dice):
        self.env, self.path, self.dice = env, path, dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("road")
        self.gm, self.ann, self.bo = (self.person(name) for name in ("gm", "ann", "bo"))

    def person(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return Person(self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    async def start(self, system="nowhere-land"):
        """Ann and Bo join, and neither has agreed to DMs."""
        await self.gm("campaign start", name="The Salt Road", system=system)
        await self.ann("character create", name="Ann")
        await self.bo("character create", name="Bo")
        return self

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(new_bot(self.path))
        shut(old)

    @property
    def public_text(self):
        return "\n".join(
            text_of(m) for m in self.channel.history(viewer=self.person("onlooker").actor)
        )


def without_processes(bot):
    """A worker process takes a second to start, which is for the tests of workers to pay."""
    jobs = bot.runner.jobs
    jobs._quick = jobs._long = jobs._spare = PicklingWorkers()


def new_bot(path):
    bot = Wayfare(quick_store(path), shard_count=1)
    without_processes(bot)
    bot.outbox.small_maps.most_waiting = 0  # Or each test of a journey would draw a map.
    return bot


def shut(bot):
    bot.runner.jobs.close()
    bot.store.close()
