"""A server's data goes 30 days after the bot is removed, and for no other reason."""

import asyncio

import pytest

from tests.loopback.gateway import until
from tests.process.party import column, gather_party, outbox_emptied

DAY = 24


@pytest.fixture
def kept_after(bot, pass_hours):
    async def servers_kept(days):
        pass_hours(days * DAY)
        await bot.rounds()
        return column(bot.store.path, "SELECT server FROM campaigns")

    return servers_kept


async def noticed(bot, removed):
    query = "SELECT id FROM servers WHERE removed_at"
    await until(lambda: len(column(bot.store.path, query)) == removed)


async def test_a_removed_server_is_forgotten_after_thirty_days(bot, party, gateway, kept_after):
    other = await gather_party(gateway)
    await party.send_dream("Moths-at-the-window")
    await outbox_emptied(bot.store.path)
    await gateway.remove_server(party.gm.server)
    await noticed(bot, 1)
    assert len(await kept_after(29.9)) == 2
    assert await kept_after(0.2) == [other.gm.server]
    assert column(bot.store.path, "SELECT id FROM people") == [other.ann.id]
    for file in bot.store.path.parent.glob("wayfare.db*"):
        assert b"Moths-at-the-window" not in file.read_bytes()


async def test_an_invitation_back_stops_the_clock(bot, party, gateway, kept_after):
    await gateway.remove_server(party.gm.server)
    await noticed(bot, 1)
    await gateway.add_server(party.gm.server)
    await noticed(bot, 0)
    assert await kept_after(31) == [party.gm.server]


async def test_an_outage_is_no_removal(bot, party, gateway, kept_after):
    await gateway.remove_server(party.gm.server, outage=True)
    await until(lambda: bot.get_guild(party.gm.server).unavailable)
    assert await kept_after(1) == await kept_after(31) == [party.gm.server]


async def test_a_removal_between_sessions_counts_and_an_outage_does_not(
    bot, party, gateway, kept_after
):
    down, up = await gather_party(gateway), await gather_party(gateway)
    del gateway.servers[party.gm.server]
    gateway.servers[down.gm.server] = False
    ready = asyncio.create_task(bot.wait_for("shard_ready"))
    await gateway.end_session()
    await ready
    await noticed(bot, 1)
    assert len(await kept_after(1)) == 3
    assert await kept_after(31) == [down.gm.server, up.gm.server]
