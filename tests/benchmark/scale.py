"""A crowded database, a long life, many tables at once, and heavy work going on beside."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles

from tests.benchmark.commands import new_campaign, settle, unpaused
from tests.benchmark.goals import MEMORY, SIZE, Goal
from tests.benchmark.plans import finished
from tests.benchmark.sheet import RATIOS, against, heading, row, time_of
from tests.benchmark.stock import crowded_database, plains
from tests.loopback.gateway import Gateway
from tests.loopback.people import Person
from tests.loopback.process import Process

SAMPLES = 300
BUSY_TABLES = 500
ACTIONS = 50_000
EVENTS = 1000


async def travel_and_undo(gm, **options):
    await settle()
    seconds = (await gm("travel", **options)).seconds
    await gm("undo")
    return seconds


async def compared(large, small, **options):
    pairs = [
        (await travel_and_undo(large, **options), await travel_and_undo(small, **options))
        for _ in range(SAMPLES)
    ]
    return [median(side) for side in zip(*pairs, strict=True)]


async def crowding(folder):
    """The same campaign with the same dice, alone and among ten thousand."""
    folders = folder / "crowded", folder / "fresh"
    for place, campaigns, entries in zip(folders, (10_000, 1), (100_000, 0), strict=True):
        place.mkdir()
        gm = crowded_database(place / "wayfare.db", campaigns=campaigns, log_entries=entries)
    async with (
        Gateway() as one,
        Gateway() as other,
        Process(one, folders[0]),
        Process(other, folders[1]),
    ):
        large, small = Person(one, **gm), Person(other, **gm)
        against(
            "`/travel` with 10,000 campaigns and 100,000 log entries, against a fresh database",
            *await compared(large, small),
            SIZE,
        )
        for person, side in ((large, 100), (small, 12)):
            await person("map import", file=("map.txt", plains(side, side)))
        against(
            "The same on a 100×100 map, against a 12×12 one",
            *await compared(large, small, direction="north"),
            SIZE,
        )


@asynccontextmanager
async def twin_campaigns(folder):
    """The GM of each of two processes, which hold the same campaign with the same dice."""
    folders = folder / "one", folder / "other"
    for place in folders:
        place.mkdir(parents=True)
        gm = crowded_database(place / "wayfare.db", campaigns=1, log_entries=0)
    async with (
        Gateway() as one,
        Gateway() as other,
        Process(one, folders[0]),
        Process(other, folders[1]),
    ):
        yield Person(one, **gm), Person(other, **gm)


async def far_future(folder):
    async with twin_campaigns(folder / "years") as (late, early):
        for person, year in ((late, 10_000), (early, 1)):
            await person("calendar use", name="gregorian", date=f"15 June {year}")
        against("`/travel` in the year 10,000, against year 1", *await compared(late, early), SIZE)


async def full_calendar(folder):
    """Every day's march passes about three events."""
    async with twin_campaigns(folder / "events") as (eventful, quiet):
        for person in (eventful, quiet):
            await person("calendar use", name="gregorian")
        for n in range(EVENTS):
            when = f"in {n % 365} days at noon"
            await eventful("calendar add", text=f"Feast {n}", when=when, repeat="yearly")
        against(
            f"`/travel` with {EVENTS:,} events in the calendar, against none",
            *await compared(eventful, quiet),
            SIZE,
        )
        assert "Feast" in (await eventful("travel")).text, "the march must pass them"
        asked = [await eventful.autocomplete("calendar remove", "event", "fe") for _ in range(20)]
        seconds = median(reply.seconds for reply in asked)
        row(f"Autocomplete among {EVENTS:,} events", time_of(seconds), "", "", "")


async def beside_heavy_work(gateway, floor):
    planner, _ = await new_campaign(gateway)
    mapper, _ = await new_campaign(gateway)
    gm, _ = await new_campaign(gateway)
    await mapper("map generate", columns=30, rows=20)
    plan, nobody = asyncio.ensure_future(finished(planner("plan", days=10))), floor.person()

    async def keep_drawing():
        while not plan.done():
            await mapper("map show", true=True)

    drawing, ours, idle = asyncio.ensure_future(keep_drawing()), [], []
    while not plan.done():
        ours.append(await travel_and_undo(gm))
    await drawing
    for _ in ours:
        await settle()
        idle.append((await nobody("nothing")).seconds)
    against(
        "p99 of `/travel` while a plan and maps are made, against the idle floor",
        quantiles(ours, n=100)[-1],
        median(idle),
        Goal(10),
    )


async def keep_playing(gm, ann, rounds):
    for _ in range(rounds):
        await unpaused(gm, await gm("travel"))
        await ann("party show")
        await ann("forage")
        await unpaused(gm, await gm("rest"))
        await gm("gm outfit")


async def keep_asking(person, times):
    for _ in range(times):
        await person("nothing")


def resident(process):
    return (
        int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


async def play_everywhere(tables, rounds, at_once):
    """The floor then gets as many interactions, from as many servers, as many at once."""
    gateway, slots = tables[0][0].gateway, asyncio.Semaphore(at_once)

    async def in_turn(play):
        async with slots:
            await play

    before, began = len(gateway.replies), time.perf_counter()
    await asyncio.gather(*(in_turn(keep_playing(gm, ann, rounds)) for gm, ann, _ in tables))
    seconds, replies = time.perf_counter() - began, gateway.replies[before:]
    each = len(replies) // len(tables)
    await asyncio.gather(*(in_turn(keep_asking(nobody, each)) for *_, nobody in tables))
    return seconds, replies


async def run(gateway, floor, processes, folder):
    def memory(when):
        against(f"Resident memory {when}", *map(resident, processes), MEMORY, "{:.0f} MiB".format)

    heading("Size and load", *RATIOS)
    await crowding(folder)
    await far_future(folder)
    await full_calendar(folder)
    await beside_heavy_work(gateway, floor)
    tables = [(*await new_campaign(gateway), floor.person()) for _ in range(BUSY_TABLES)]
    _, replies = await play_everywhere(tables, ACTIONS // BUSY_TABLES // 5, at_once=10)
    memory(f"after {len(replies):,} actions at {BUSY_TABLES} tables, ten at a time")
    seconds, replies = await play_everywhere(tables, 4, at_once=BUSY_TABLES)
    memory(f"after {len(replies):,} more, with every table playing flat out")
    heading("Throughput", "Work", "Wayfare")
    row(f"Actions a second, {BUSY_TABLES} tables playing flat out", f"{len(replies) / seconds:.0f}")
    row("Slowest acknowledgement among them", time_of(max(one.acknowledged for one in replies)))
