"""The `wayfare` program.

Each command imports what it needs: a health check must be quick, and a worker process, which also
loads this module, needs no Discord.
"""

import os
import sqlite3
import time
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.settings import Settings

STALE_SECONDS = 60


def _settings() -> "Settings":
    from bot.settings import Settings

    try:
        return Settings()
    except (OSError, UnicodeError):
        raise click.ClickException(".env cannot be read. It must be UTF-8 text.") from None


def _has_terminal() -> bool:
    """Standard input alone would not do: Windows counts NUL, a service's input, as a terminal."""
    return os.isatty(0) and os.isatty(2)


@click.group()
@click.version_option(package_name="wayfare")
def main() -> None:
    """Wayfare runs the wilderness for tabletop groups in Discord."""
    if sqlite3.sqlite_version_info < (3, 24):
        raise click.ClickException(
            f"Wayfare needs SQLite 3.24 or later, and this Python has {sqlite3.sqlite_version}."
        )


@main.command()
def serve() -> None:
    """Connect to Discord.

    DISCORD_TOKEN and WAYFARE_DATABASE come from the environment or .env. On a terminal, a missing
    token is asked for.
    """
    from bot import serve as server
    from bot.settings import has_stray_characters
    from bot.store.database import Store, Unusable
    from bot.token_prompt import ask_for_token

    settings = _settings()
    if not (token := settings.discord_token.get_secret_value().strip()):
        if not _has_terminal():
            raise click.ClickException(f"DISCORD_TOKEN is not set.\n{server.TOKEN_ADVICE}")
        token = ask_for_token()
    if has_stray_characters(token):
        raise click.ClickException(f"DISCORD_TOKEN has stray characters.\n{server.TOKEN_ADVICE}")
    try:
        store = Store(settings.database)
    except Unusable as reason:
        raise click.ClickException(str(reason)) from None
    with closing(store):
        server.serve(store, token)


@main.command()
@click.option("--system", default="", help="Skip the choice: any, 5e, nowhere-land or wwn.")
@click.option(
    "--browser/--no-browser", default=True, help="Open the page, or only print its address."
)
def play(system: str, browser: bool) -> None:
    """Try Wayfare in a browser, with no token or account."""
    if not find_spec("simcord"):
        raise click.ClickException("This needs the play extra. In a clone: uv run wayfare play")
    from bot.playground import open_playground

    open_playground(system, browser=browser)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE. Safe while the bot is running."""
    from bot.store.database import back_up

    database = _settings().database
    if not database.exists():
        raise click.ClickException(f"There is no database at {database}. Set WAYFARE_DATABASE.")
    try:
        back_up(database, file)
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"No backup was made: {error}") from None
    click.echo(f"Copied {database} to {file}")


@main.command(name="restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore_backup(file: Path) -> None:
    """Put the backup FILE in the database's place. Stop the bot first."""
    from bot.store.database import Unusable, restore

    database = _settings().database
    try:
        kept = restore(file, database)
    except Unusable as reason:
        raise click.ClickException(str(reason)) from None
    click.echo(f"Restored {database} from {file}")
    if kept:
        click.echo(f"The database that was there is now {kept}")


@main.command()
def health() -> None:
    """Exit with 0 if the bot is connected and its database answers."""
    from bot.settings import heartbeat_of

    heartbeat = heartbeat_of(_settings().database)
    if not heartbeat.exists() or time.time() - heartbeat.stat().st_mtime > STALE_SECONDS:
        raise click.ClickException(f"No sign of life in the last {STALE_SECONDS} seconds.")
    click.echo("Healthy")
