import gc
import logging
import sys

import pytest
import simcord

from tests.examples import seed_examples
from tests.harness import Table, new_bot, shut
from tests.scripted import ScriptedDice

# They drive the program with POSIX signals, terminals and file modes.
collect_ignore = ["process"] if sys.platform == "win32" else []


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the endurance tests at full length")


def pytest_configure(config):
    seed_examples(is_long=config.getoption("long"))
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # Or the collector goes over every module and test again and again.


@pytest.fixture
def no_errors_logged(caplog):
    yield
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def env(tmp_path, no_errors_logged):
    env = simcord.Env(new_bot(tmp_path / "wayfare.db"), settle_timeout=60)
    await env.start()
    yield env
    bot = env.bot
    await env.shutdown()
    shut(bot)
    env.raise_errors()


@pytest.fixture
def server(env, monkeypatch):
    """A running bot with scripted dice, and no campaign yet."""
    dice = ScriptedDice()
    monkeypatch.setattr("bot.requests.context.dice_for", lambda campaign: dice)
    return Table(env, env.bot.store.path, dice)


@pytest.fixture
async def table(server):
    return await server.start()
