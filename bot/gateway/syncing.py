"""Keeping Discord's list of commands the same as the bot's own."""

import logging
from functools import partial
from hashlib import sha256
from typing import Any

import orjson
from discord.app_commands import AppCommand, CommandTree, Group

from bot.faults import describe
from bot.gateway.answering import UNREACHABLE
from bot.render.commands import CommandIds
from bot.store import servers
from bot.store.database import Store

logger = logging.getLogger(__name__)


async def sync_if_changed(tree: CommandTree[Any], store: Store) -> CommandIds | None:
    """The commands' ids, if Discord now has them. It allows only so many updates a day."""
    key = f"commands of {tree.client.application_id}"
    try:
        listed = await tree.fetch_commands()
        if await store.read(partial(servers.setting, key=key)) != _digest(tree, listed):
            await tree.sync()
            listed = await tree.fetch_commands()
            await store.write(partial(servers.keep_setting, key=key, value=_digest(tree, listed)))
    except UNREACHABLE as error:
        logger.warning("Discord did not take the commands: %s", describe(error))
        return None
    return _ids(tree, listed)


def _digest(tree: CommandTree[Any], listed: list[AppCommand]) -> str:
    """Of both lists, because another copy with the same token may have changed Discord's."""
    declared = [command.to_dict(tree) for command in tree.get_commands()]
    by_name = {command.name: command.to_dict() for command in listed}
    return sha256(orjson.dumps([declared, by_name], option=orjson.OPT_SORT_KEYS)).hexdigest()


def _ids(tree: CommandTree[Any], listed: list[AppCommand]) -> CommandIds:
    """A subcommand goes by its group's id, and a group cannot itself be run."""
    ids = {command.name: command.id for command in listed}
    return {
        command.qualified_name: ids[top]
        for command in tree.walk_commands()
        if not isinstance(command, Group) and (top := (command.root_parent or command).name) in ids
    }
