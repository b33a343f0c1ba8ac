"""Many things at once, on one real process."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.loopback.gateway import until
from tests.process.party import gather_party, opened

pytestmark = pytest.mark.asyncio(loop_scope="module")


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, isolation_level=None, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_a_repeated_interaction_applies_once(shared):
    party = await gather_party(shared.gateway)
    event = party.ann.command_event("supplies add", item="pebble", amount=1)
    replies = await asyncio.gather(*(shared.gateway.interact(event) for _ in range(5)))
    assert sum(not reply.refused for reply in replies) == 1
    assert await party.pebbles() == 1


async def test_a_double_press_rolls_once_and_a_neighbours_press_counts(shared):
    party = await gather_party(shared.gateway)
    bo = party.gm.neighbour()
    await bo("character create", name="Bo")
    await party.gm("weather set", kind="clear", hours=12)
    panel = await party.gm("party show")
    first, second, bos = await asyncio.gather(
        *(who.press(panel, "Forage") for who in (party.ann, party.ann, bo))
    )
    assert "Ann, Forage" in first.text
    assert second.refused
    # Something poisonous can stop play for the GM.
    assert "Bo, Forage" in bos.text or "Waiting on" in first.text


async def test_fifty_players_act_at_once_on_one_party(shared):
    party = await gather_party(shared.gateway)
    players = [party.gm.neighbour(roles=(7,)) for _ in range(50)]
    await party.gm("campaign staff", gm_role=7)
    replies = await asyncio.gather(*(party.add_pebble(who) for who in players))
    steps = [f"{before} → {before + 1}" for before in range(50)]
    assert all(step in reply.text for step, reply in zip(steps, replies, strict=True))
    assert await party.pebbles() == 50


async def test_a_slow_database_defers_and_a_flood_is_turned_away(shared, request, capsys):
    gateway = shared.gateway
    party, other = await gather_party(gateway), await gather_party(gateway)
    with locked(shared.database):
        flood = [
            await gateway.send(party.ann.command_event("supplies add", item="pebble", amount=1))
            for _ in range(30)
        ]
        calm = await gateway.send(other.ann.command_event("supplies add", item="pebble", amount=1))
        await opened(lambda: other.ann("dream anchors"))
        await until(lambda: all(one.acknowledged for one in (*flood, calm)))
    await until(lambda: all(one.seconds for one in (*flood, calm)))

    assert all(one.deferred and one.messages[0].private for one in (*flood[:20], calm))
    assert all("a lot at once" in one.text for one in flood[20:])
    assert all(one.private == one.refused for one in flood)
    assert await party.pebbles() == sum(not one.refused for one in flood)
    assert await other.pebbles() == (not calm.refused)
    if request.config.getoption("long"):
        slowest = max(one.acknowledged for one in (*flood, calm))
        with capsys.disabled():
            print(f"\nSlowest acknowledgement with the database locked: {slowest:.2f} s")


async def test_a_thread_plays_its_parents_party(shared):
    party = await gather_party(shared.gateway)
    await party.add_pebble(party.ann.at(99, parent=party.ann.channel))
    assert await party.pebbles() == 1


async def test_a_gm_role_counts_before_discord_has_described_it(shared):
    party = await gather_party(shared.gateway)
    await party.gm("campaign staff", gm_role=7)
    assert (await party.gm.neighbour(roles=(8,))("weather set", kind="fog")).refused
    assert not (await party.gm.neighbour(roles=(7,))("weather set", kind="fog")).refused


async def test_play_goes_on_after_the_gateway_drops(shared):
    gateway = shared.gateway
    party, sessions = await gather_party(gateway), gateway.identified
    await gateway.drop()
    await until(lambda: gateway.resumed)
    await party.add_pebble()
    assert await party.pebbles() == 1
    assert gateway.identified == sessions


async def test_an_uploaded_export_comes_back_whole(shared):
    party = await gather_party(shared.gateway)
    await party.add_pebble()
    (file,) = (await party.gm("campaign export")).message.files.items()
    party.gm = party.gm.at(98)
    await party.gm("campaign import", file=file)
    assert await party.pebbles() == 1
