"""What a journey's small map costs: the same march where the bot may attach files, and may not."""

import asyncio
import time
from statistics import median

from tests.benchmark.commands import new_campaign, settle
from tests.benchmark.goals import Goal
from tests.benchmark.sheet import RATIOS, against, heading
from tests.benchmark.stock import plains
from tests.loopback.gateway import PATIENCE
from tests.loopback.servers import ATTACH

MARCHES = 100


async def on_a_map(gateway, denied):
    gm, _ = await new_campaign(gateway)
    await gateway.set_channel(gm.server, gm.channel, denied=denied)
    for rule, value in (("encounters", "none"), ("navigation", "off"), ("hazards", "off")):
        await gm("campaign settings", rule=rule, value=value)
    await gm("weather set", kind="clear")
    await gm("map import", file=("map.txt", plains(30, 20)))
    return gm


async def march(gm):
    await settle()
    return await gm("travel", direction="north")


async def until_pictured(reply):
    """The seconds since the command."""
    async with asyncio.timeout(PATIENCE):
        while not reply.message.files:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    return time.perf_counter() - reply.sent_at


async def run(gateway):
    pictured, bare = await on_a_map(gateway, 0), await on_a_map(gateway, ATTACH)
    samples = []
    for _ in range(MARCHES):
        without = await march(bare)
        await bare("undo")
        reply = await march(pictured)
        arrival = await until_pictured(reply)
        shown = await pictured("map show")
        await pictured("undo")
        samples.append((reply.seconds, without.seconds, arrival, shown.seconds))
    reply, without, arrival, shown = map(median, zip(*samples, strict=True))
    heading("A journey's small map", *RATIOS)
    against("`/travel` that gains one, against one that does not", reply, without, Goal(1.1))
    against("From the command to its small map, against `/map show`", arrival, shown)
    against("The first, which starts the worker", samples[0][2], shown)
