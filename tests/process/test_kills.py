"""`kill -9` at random moments under load: what was answered stands, and nothing is half done."""

import asyncio
import random
from collections import Counter
from itertools import count

from rules.games.registry import GAMES
from tests.loopback.gateway import until
from tests.process.party import column, gather_party, holding, outbox_emptied
from tests.process.upkeep import Upkeep

LONG = 60
_dream_numbers = count()


async def _pack(party):
    while True:
        await party.add_pebble()


async def _dream(party):
    while True:
        await party.send_dream(f"Dream <{next(_dream_numbers)}>")


async def _travel(party):
    while True:
        for item in ("food", "water", "fuel"):
            await party.gm("supplies add", item=item, amount=2)
        reply = await party.gm("travel")
        if reply.refused and reply.labels:
            await party.gm.press(reply, reply.labels[0])


def _given(reply, option):
    for given in reply.event["data"].get("options", ()):
        for one in given.get("options", [given]):
            if one["name"] == option:
                return one["value"]
    return None


def _applied(process):
    return set(map(str, column(process.database, "SELECT interaction FROM handled")))


def _ids(replies, party):
    return {one.event["id"] for one in replies if one.event["guild_id"] == str(party.gm.server)}


def _logged(process, party):
    query = "SELECT count(*) FROM log JOIN campaigns ON id = campaign WHERE server = ?"
    return column(process.database, query, party.gm.server)[0]


async def _check(process, parties, load, logged_before):
    applied = _applied(process)
    answered = [reply for reply in load if reply.seconds is not None]
    assert {reply.event["id"] for reply in answered if not reply.refused} <= applied
    pebbles = [reply for reply in load if _given(reply, "item") == "pebble"]
    for party, before in zip(parties, logged_before, strict=True):
        assert await party.pebbles() == len(_ids(pebbles, party) & applied)
        assert _logged(process, party) - before == len(_ids(load, party) & applied)
    dreams = {_given(one, "text") for one in load if one.event["id"] in applied} - {None}
    stored = column(process.database, "SELECT json_extract(state, '$.text') FROM dreams")
    assert sorted(text for text in stored if text.startswith("Dream <")) == sorted(dreams)


def _check_upkeep(process, upkeeps, load):
    applied, maps = _applied(process), set()
    for upkeep in upkeeps:
        own = _ids(load, upkeep.party)
        writing = [one for one in load if one.event["id"] in own and _given(one, "text")]
        answered = [one for one in writing if one.seconds is not None and not one.refused]
        assert {one.event["id"] for one in answered} <= applied
        maps.add(
            upkeep.check([_given(one, "text") for one in writing if one.event["id"] in applied])
        )
    return maps


async def test_kills_lose_nothing_and_repeat_nothing(process, gateway, request, capsys):
    is_long = request.config.getoption("long")
    kills, moments, tally, load = LONG if is_long else 2, random.Random(9), Counter(), []
    await process.start()
    parties = [await gather_party(gateway, system) for system in GAMES]
    upkeeps = [
        await Upkeep.begin(gateway, process.database, system, first=2 * at)
        for at, system in enumerate(GAMES)
    ]
    servers, maps = {str(party.gm.server) for party in parties}, set()
    logged_before = [_logged(process, party) for party in parties]

    def on_the_road():
        return [reply for reply in load if reply.event["guild_id"] in servers]

    for _ in range(kills):
        start = len(gateway.replies)
        players = [
            asyncio.create_task(play(party))
            for party in parties
            for play in (_pack, _dream, _travel)
        ]
        players += [asyncio.create_task(upkeep.play()) for upkeep in upkeeps]
        await until(lambda start=start: len(gateway.replies) > start + 8 * len(GAMES))
        # Some lives must be long enough for a worker to start, and to lay a map.
        await asyncio.sleep(moments.uniform(0, 6 if is_long and moments.random() < 0.3 else 0.2))
        assert not any(player.done() for player in players)
        for player in players:
            player.cancel()
        await process.kill()
        load += (this_life := gateway.replies[start:])

        await process.start()
        await _check(process, parties, on_the_road(), logged_before)
        maps |= _check_upkeep(process, upkeeps, load)
        applied = _applied(process)
        for reply in this_life:
            if reply.seconds is None:
                was_applied = reply.event["id"] in applied
                tally["cut off after the commit" if was_applied else "cut off before it"] += 1
                again = await gateway.interact(reply.event, reply.pressed)
                is_repeat = "already been done" in again.text
                # A step of a map's import first looks at how far the import has got.
                may_only_look = was_applied and reply.event["guild_id"] not in servers
                assert was_applied == is_repeat or may_only_look, again.text

    await _check(process, parties, on_the_road(), logged_before)
    _check_upkeep(process, upkeeps, load)
    await outbox_emptied(process.database)
    applied = _applied(process)
    for party in parties:
        own = _ids(load, party) & applied
        dreams = {_given(reply, "text") for reply in load if reply.event["id"] in own} - {None}
        assert dreams
        for messages in (party.ann.dms, party.news):
            texts = [message.text for message in holding("Dream <", messages)]
            assert all(sum(dream in text for text in texts) == 1 for dream in dreams)
        tally["dreams, each sent once by DM and once to the GM"] += len(dreams)
    assert column(process.database, "PRAGMA integrity_check") == ["ok"]
    assert not column(process.database, "PRAGMA foreign_key_check")
    assert "ERROR" not in process.output
    if is_long:
        tally["pictures laid"] = len({one[0] for one in maps if one[1]})
        tally["maps laid"] = len({one[0] for one in maps if one[0]})
        tally["keys laid"] = sum(any(one[2:]) for one in maps)
        done = len({reply.event["id"] for reply in load} & applied)
        with capsys.disabled():
            print(f"\n{kills} kills, {len(load)} interactions, {done} applied, {dict(tally)}")
