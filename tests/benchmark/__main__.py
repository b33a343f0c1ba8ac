"""`python -m tests.benchmark [part]...`: every ratio, or those of the parts named."""

import asyncio
import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark import (
    commands,
    engine,
    own_maps,
    plans,
    readers,
    scale,
    small_maps,
    stalls,
    upkeep,
)
from tests.benchmark.sheet import headlines
from tests.loopback.gateway import Gateway
from tests.loopback.process import Process
from tests.whole.direct import COMMANDS

PARTS = (
    "engine",
    "readers",
    "plans",
    "commands",
    "small-maps",
    "own-maps",
    "upkeep",
    "scale",
    "stalls",
)
FLOOR = sys.executable, Path(__file__).with_name("floor.py")


async def over_the_gateway(parts, folder):
    (folder / "floor").mkdir()
    async with (
        Gateway() as gateway,
        Gateway() as floor,
        Process(gateway, folder) as wayfare,
        Process(floor, folder / "floor", FLOOR) as bare,
    ):
        # The gateway keeps every reply, and collecting them would be timed as the bot's delay.
        gc.disable()
        if "commands" in parts:
            await commands.run(gateway, floor)
        if "small-maps" in parts:
            await small_maps.run(gateway)
        if "own-maps" in parts:
            await own_maps.run(gateway)
        if "upkeep" in parts:
            await upkeep.run(gateway, floor)
        if "scale" in parts:
            await scale.run(gateway, floor, (wayfare, bare), folder)
        if "stalls" in parts:
            await stalls.run(floor, folder)


def main(parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"No such part: {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
    with TemporaryDirectory() as name:
        if "engine" in parts:
            engine.run()
        if "readers" in parts:
            readers.run(Path(name))
        if "plans" in parts:
            asyncio.run(plans.run(Path(name)))
        if set(parts) - {"engine", "readers", "plans"}:
            asyncio.run(over_the_gateway(parts, Path(name)))
    headlines()
    # A plan is timed against dice, in a part of its own.
    untimed = COMMANDS.keys() - commands.TIMED - {"plan"}
    if untimed and {"commands", "upkeep"} <= {*parts}:
        sys.exit(f"Not timed, or refused every time: {', '.join(sorted(untimed))}.")


main(sys.argv[1:] or PARTS)
