"""What other servers wait, and what memory it takes, while one table does its heaviest."""

import asyncio
import gc
import os
import re
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmark.burdens import BURDENS, CHANNEL, GM, SERVER, build
from tests.benchmark.commands import new_campaign, settle
from tests.benchmark.goals import ANOTHERS_COMMAND, ANOTHERS_MAP
from tests.benchmark.sheet import heading, row, time_of, times
from tests.loopback.gateway import Gateway
from tests.loopback.people import Person
from tests.loopback.process import Process

IDLE_SAMPLES = 30
BETWEEN_MAPS = 0.05
AFTERMATH = 0.3
"""Seconds, for whatever goes on after the reply."""


async def answered(act):
    reply = await act
    assert not reply.refused, reply.text
    return reply.seconds


async def idle(person, command):
    seconds = []
    for _ in range(IDLE_SAMPLES):
        await settle()
        seconds.append((await person(command)).seconds)
    return median(seconds)


async def keep_asking(ask, pause, is_over):
    seconds = []
    while not is_over():
        seconds.append(await answered(ask()))
        await asyncio.sleep(pause)
    return seconds


def peak_memory(pid):
    """In MiB: the most that the process has held, and the same for each of its children."""
    task = Path(f"/proc/{pid}")
    children = [child for one in task.glob("task/*/children") for child in one.read_text().split()]
    peak = re.search(r"VmHWM:\s+(\d+)", (task / "status").read_text())
    return (int(peak[1]) / 1024 if peak else 0), sum(sum(peak_memory(one)) for one in children)


def judged(name, seconds, reference, goal):
    ratio = seconds / reference
    return f"{time_of(seconds)}, {times(ratio)}" + " **missed**" * (not goal.is_met_by(name, ratio))


async def measure(name, act, folder, floor):
    async with Gateway() as gateway, Process(gateway, folder) as process:
        (writer, _), (reader, _), (mapper, _) = [await new_campaign(gateway) for _ in range(3)]
        await mapper("map generate", seed="1")
        idle_map, least = await idle(mapper, "map show"), await idle(floor.person(), "nothing")

        async def burden():
            replies = await act(Person(gateway, SERVER, CHANNEL, id=GM), folder)
            await asyncio.sleep(AFTERMATH)
            return replies

        began = asyncio.get_running_loop().time()
        heavy = asyncio.create_task(burden())
        writes, reads, maps = await asyncio.gather(
            keep_asking(lambda: writer("supplies add", item="rope", amount=1), 0.02, heavy.done),
            keep_asking(lambda: reader("party show"), 0.02, heavy.done),
            keep_asking(lambda: mapper("map show"), BETWEEN_MAPS, heavy.done),
        )
        took = asyncio.get_running_loop().time() - began - AFTERMATH
        refusals = [reply.text.strip() for reply in await heavy if reply.refused]
        row(
            name,
            f"**refused:** {refusals[0]}" if refusals else time_of(took),
            judged(name, max(writes + reads), least, ANOTHERS_COMMAND),
            judged(name, max(maps), idle_map, ANOTHERS_MAP),
            f"{median(maps) / idle_map:.1f}×",
            "{:.0f} + {:.0f} MiB".format(*peak_memory(process.pid)),
        )


async def run(floor, folder):
    """STALLS in the environment keeps only the rows whose names it matches."""
    heading(
        "One table at its heaviest",
        "What one table asks",
        "Takes",
        "Another's slowest command, against the floor",
        "Another's slowest map, against an idle one",
        "Its median map",
        "Peak memory: bot + workers",
    )
    wanted = re.compile(os.environ.get("STALLS", ""))
    for stock, acts in BURDENS:
        if not (names := [*filter(wanted.search, acts)]):
            continue
        with TemporaryDirectory(dir=folder) as built:
            await asyncio.to_thread(build, stock, Path(built, "wayfare.db"))
            for name in names:
                gc.collect()
                with TemporaryDirectory(dir=folder) as copy:
                    shutil.copytree(built, copy, dirs_exist_ok=True)
                    # Or the bot's first commit would wait for the copy to reach the disk.
                    os.sync()
                    await measure(name, acts[name], Path(copy), floor)
