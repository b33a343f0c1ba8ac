"""A plan's first chart and its final one, in Avrae rolls, with workers cold and warm."""

import asyncio
import os
import time
from pathlib import Path
from statistics import median

from bot.features.planning.card import REFINING
from rules.games.registry import GAMES
from tests.benchmark.commands import new_campaign
from tests.benchmark.engine import avrae_roll, timed, unseen_expressions
from tests.benchmark.goals import FINAL_CHART, FIRST_CHART
from tests.benchmark.sheet import heading, row, time_of
from tests.loopback.gateway import Gateway, until
from tests.loopback.process import Process

ROLLS = 1000


async def finished(asking):
    """A plan's reply, once it is no longer a draft."""
    reply = await asking
    await until(lambda: REFINING not in reply.text)
    return reply


def one_roll():
    return median(timed(avrae_roll, theirs) for _, theirs in unseen_expressions(ROLLS))


def in_rolls(work, seconds, roll, goal):
    rolls = seconds / roll
    verdict = "" if goal.is_met_by(work, rolls) else " **missed**"
    return f"{time_of(seconds)}, {round(rolls, -2):,.0f}{verdict}"


def processor_time(pid):
    """Of the process and its workers. Unlike the clock's, a busy host adds little to it."""
    task = Path(f"/proc/{pid}")
    children = [child for one in task.glob("task/*/children") for child in one.read_text().split()]
    user, system = (task / "stat").read_text().rpartition(")")[2].split()[11:13]
    own = (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(processor_time, children))


async def measure(bot, gm, work):
    before, used = one_roll(), processor_time(bot.pid)
    asking = asyncio.ensure_future(gm("plan", days=10))
    await asking
    to_first = processor_time(bot.pid) - used
    reply = await finished(asking)
    final = time.perf_counter() - reply.sent_at
    spent = to_first, processor_time(bot.pid) - used
    assert reply.message.files, reply.text
    roll = (before + one_roll()) / 2
    charts = (
        in_rolls(work, reply.seconds, roll, FIRST_CHART),
        in_rolls(work, final, roll, FINAL_CHART),
    )
    row(
        work, time_of(roll), *charts, " and ".join(f"{round(one / roll, -2):,.0f}" for one in spent)
    )


async def run(folder):
    goals = f"First chart, in rolls ({FIRST_CHART.most:,})", f"Final chart ({FINAL_CHART.most:,})"
    heading(
        "`/plan days:10` for four, at every pace",
        "Party",
        "An Avrae roll",
        *goals,
        "Processor time to each, in rolls",
    )
    for system in GAMES:
        (place := folder / f"plans-{system}").mkdir()
        async with Gateway() as gateway, Process(gateway, place) as bot:
            # Each is a server of its own, so that none has used up its allowance of work.
            cold, warm, stocked = [(await new_campaign(gateway, system))[0] for _ in range(3)]
            for item, amount in (("food", 12), ("waterskin", 12), ("water", 12), ("fuel", 2)):
                await stocked("gm adjust", what=item, amount=f"+{amount}")
            await measure(bot, cold, f"`{system}`: the starting kit, which runs short; cold")
            await measure(bot, warm, f"`{system}`: the same, warm")
            await measure(bot, stocked, f"`{system}`: with three more days' stores, warm")
