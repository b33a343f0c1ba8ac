"""A plan's first chart and its final one, in Avrae rolls, with workers cold and warm."""

import time
from statistics import median

from bot.features.planning.card import REFINING
from rules.games.registry import GAMES
from tests.benchmark.commands import new_campaign
from tests.benchmark.engine import avrae_roll, timed, unseen_expressions
from tests.benchmark.sheet import heading, row, time_of
from tests.loopback.gateway import Gateway, until
from tests.loopback.process import Process

FIRST_GOAL, FINAL_GOAL = 25_000, 100_000
ROLLS = 1000


async def finished(asking):
    """A plan's reply, once it is no longer a draft."""
    reply = await asking
    await until(lambda: REFINING not in reply.text)
    return reply


def one_roll():
    return median(timed(avrae_roll, theirs) for _, theirs in unseen_expressions(ROLLS))


def in_rolls(seconds, roll, goal):
    rolls = seconds / roll
    return f"{time_of(seconds)}, {round(rolls, -2):,.0f}{'' if rolls <= goal else ' **missed**'}"


async def measure(gm, work):
    before = one_roll()
    reply = await finished(gm("plan", days=10))
    final = time.perf_counter() - reply.sent_at
    assert reply.message.files, reply.text
    roll = (before + one_roll()) / 2
    charts = in_rolls(reply.seconds, roll, FIRST_GOAL), in_rolls(final, roll, FINAL_GOAL)
    row(work, time_of(roll), *charts)


async def run(folder):
    goals = f"First chart, in rolls ({FIRST_GOAL:,})", f"Final chart ({FINAL_GOAL:,})"
    heading("`/plan days:10` for four, at every pace", "Party", "An Avrae roll", *goals)
    for system in GAMES:
        (place := folder / f"plans-{system}").mkdir()
        async with Gateway() as gateway, Process(gateway, place):
            gm, _ = await new_campaign(gateway, system)
            await measure(gm, f"`{system}`: the starting kit, which runs short; cold")
            await measure(gm, f"`{system}`: the same, warm")
            for item, amount in (("food", 12), ("waterskin", 12), ("water", 12), ("fuel", 2)):
                await gm("gm adjust", what=item, amount=f"+{amount}")
            await measure(gm, f"`{system}`: with three more days' stores, warm")
