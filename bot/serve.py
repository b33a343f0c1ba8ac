"""`wayfare serve`: connect to Discord, and stay until told to stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import aiohttp
import click
import discord

from bot.client import Wayfare
from bot.store.database import Store

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
TOKEN_ADVICE = """\
  1. Open https://discord.com/developers/applications and choose or create an application.
  2. Under Bot, press Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env here.
To try Wayfare without one: wayfare play"""


def serve(store: Store, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.INFO)
    try:
        asyncio.run(_run(store, token))
    except discord.LoginFailure:
        raise click.ClickException(f"Discord rejected the token.\n{TOKEN_ADVICE}") from None
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound) as error:
        reason = type(error).__name__
        raise click.ClickException(
            f"Discord cannot be reached ({reason}). Try again soon."
        ) from None


async def _run(store: Store, token: str) -> None:
    async with Wayfare(store) as bot:
        running = asyncio.create_task(_connect(bot, token))
        stop = asyncio.Event()
        running.add_done_callback(lambda _: stop.set())
        for reason in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows: asyncio.run handles Ctrl+C there.
                asyncio.get_running_loop().add_signal_handler(reason, stop.set)
        await stop.wait()
        if running.done():
            running.result()
    running.cancel()


async def _connect(bot: Wayfare, token: str) -> None:
    await bot.login(token)
    assert bot.application_id, "logging in fetches the application"
    link = discord.utils.oauth_url(bot.application_id, permissions=LEAST_PERMISSIONS)
    click.echo(f"Campaigns are kept in {bot.store.path}\nInvite Wayfare to a server: {link}")
    # The tables and the libraries live for ever; spare every later collection from walking them.
    gc.freeze()
    await bot.connect()
