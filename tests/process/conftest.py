import asyncio
import time
from contextlib import closing

import discord
import pytest
import pytest_asyncio
from yarl import URL

from bot.gateway.client import Wayfare
from tests.databases import quick_store
from tests.harness import without_processes
from tests.loopback.gateway import TOKEN, Gateway, until
from tests.loopback.process import Process
from tests.process.party import gather_party


@pytest.fixture
async def gateway():
    async with Gateway() as gateway:
        yield gateway


@pytest.fixture
async def process(gateway, tmp_path):
    """Not yet started."""
    process = Process(gateway, tmp_path)
    yield process
    await process.kill()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    """One running process for a whole module, whose tests each take a server of their own."""
    async with Gateway() as gateway, Process(gateway, tmp_path_factory.mktemp("bot")) as process:
        yield process


@pytest.fixture
async def bot(gateway, tmp_path, monkeypatch, request):
    """The client inside the test's own process, to plant a bug in or to move the clock for."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{gateway.address}/api")
    socket = URL(f"ws://{gateway.address}/")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", socket)
    for module in ("answering", "dispatch"):  # Or a slow machine would turn replies into deferrals.
        monkeypatch.setattr(f"bot.gateway.{module}.PATIENCE", 90)
    with closing(quick_store(tmp_path / "wayfare.db")) as store:
        async with Wayfare(store, guild_ready_timeout=0.05) as bot:
            if not request.node.get_closest_marker("real_workers"):
                without_processes(bot)
            bot.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
            await bot.login(TOKEN)
            bot.rounds.cancel()  # A test does the rounds itself, with `await bot.rounds()`.
            running = asyncio.create_task(bot.connect())
            await until(bot.is_ready)
            yield bot
        await running


@pytest.fixture
async def party(bot, gateway):
    return await gather_party(gateway)


@pytest.fixture
def fall_behind(bot, monkeypatch):
    """From then on, every result comes after the time for deferring, however quick the machine."""
    in_turn = bot.runner._in_turn

    async def late(*work):
        await asyncio.sleep(0.01)
        return await in_turn(*work)

    def fall_behind():
        monkeypatch.setattr("bot.gateway.answering.PATIENCE", 0)
        monkeypatch.setattr(bot.runner, "_in_turn", lambda *work: asyncio.create_task(late(*work)))

    return fall_behind


@pytest.fixture
def pass_hours(monkeypatch):
    def move_on(hours):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + hours * 3600)

    return move_on
