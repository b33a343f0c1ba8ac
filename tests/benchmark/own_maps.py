"""A GM's own picture as the map: each step of bringing it in, and drawing over it."""

from dataclasses import replace
from pickle import dumps, loads
from statistics import median

from bot.formats.picture_file import opened, reencoded
from bot.pictures.hexmap import draw_map
from bot.pictures.own_map.first_fit import guess_fit
from bot.pictures.own_map.sheets import cells_of, sheets_of
from tests.benchmark.commands import new_campaign, settle
from tests.benchmark.engine import map_view, timed
from tests.benchmark.goals import DRAWING
from tests.benchmark.naive_map import draw_naively
from tests.benchmark.sheet import RATIOS, against, heading
from tests.benchmark.stock import painting

IMPORTS = 5
PRESSES = "➡️", "⬅️", "It fits", "Swamp", "Use this map"


def drawings(file):
    """Each with other places, roads and rivers on top of the picture."""
    picture = opened(reencoded(file))
    fit = guess_fit(picture, 30, 20).fit
    sheets = sheets_of(picture, fit, [*fit])
    for seed in range(15):
        view = map_view(str(seed))
        over = replace(view, pictured=view.hexes)
        cells_of.cache_clear()
        # Copied, as they would be by reading them from the database.
        first, again = (timed(draw_map, over, loads(dumps(sheets)).get) for _ in range(2))
        yield first, again, timed(draw_naively, view)


async def steps(gateway, file):
    gm, _ = await new_campaign(gateway)
    reply = await gm("map import", file=("map.jpg", file), columns=30, rows=20)
    replies = {"`/map import`": reply}
    for label in PRESSES:
        await settle()
        replies[f"Pressing {label}"] = reply = await gm.press(reply, label)
    await gm("map reveal", hex="1510", radius=5)
    replies["`/map show`"] = await gm("map show")
    assert not any(reply.refused for reply in replies.values())
    return {name: reply.seconds for name, reply in replies.items()}


async def run(gateway):
    file = painting(30, 20, radius=64)
    heading("A GM's picture of 30×20 hexes, against Pillow at 2× and shrinking", *RATIOS)
    first, again, naive = map(median, zip(*drawings(file), strict=True))
    against("Drawing the whole map over it, the first time", first, naive, DRAWING)
    against("Drawing it again", again, naive, DRAWING)
    samples = [await steps(gateway, file) for _ in range(IMPORTS)]
    for name in samples[0]:
        against(name, median(sample[name] for sample in samples), naive)
