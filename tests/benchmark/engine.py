"""Work timed in this process: dice, the rules, and the map picture."""

import pickle
import random
import time
from itertools import product
from statistics import median

import d20

from bot.features.dice.rolling import rolled
from bot.pictures.hexes.view import Look, MapView
from bot.pictures.hexmap import draw_map
from rules.core.actions.maps import PaintMap, PlaceParty
from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, Adjust
from rules.core.actions.road import Answer, Travel
from rules.core.dice.source import keyed_dice
from rules.core.game_time import DAY
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.engine.road.warnings import Shortage
from rules.games.registry import GAMES
from rules.play import perform
from rules.world.maps.generate import generate
from tests.benchmark.goals import DAY_AND_NIGHT, DICE, DRAWING
from tests.benchmark.naive_map import draw_naively
from tests.benchmark.sheet import RATIOS, against, heading
from tests.scripted import Game, replace_map

SAMPLES = 2000
HUNGRY_DAYS = 3
VOYAGES = 100


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


SUMS = ("{0}d{1}+{2}", "{0}d{1}kh1+{2}", "1d{1}+{0}d4-{2}", "{0}d{1}{3}+{2}")
RICHER = (
    "{0}d{1}ro1pl1+{2}",
    "({0}d{1}+{2})*2",
    "{0}d{1}mi2[fire]+1d4[cold]+{2}",
    "(1d{1},{0}d4)kh1+{2}",
    "{0}d{1}rr<3/2",
)


def unseen_expressions(count, shapes=SUMS):
    """Each differs, so that no cache has the whole. `!` here is `e6` and the like to d20."""
    rng = random.Random()
    for number in range(count):
        dice, sides, bonus = rng.randint(2, 6), rng.choice((4, 6, 8, 10, 12, 20)), rng.randint(1, 9)
        shape = rng.choice(shapes)
        yield tuple(
            f"{shape.format(dice, sides, bonus, e)} try {number}" for e in ("!", f"e{sides}")
        )


def avrae_roll(expression):
    return str(d20.roll(expression, allow_comments=True))


def day_and_night(scene):
    perform(scene, Travel())
    if scene.party.pending and isinstance(warning := scene.party.pending[0], Shortage):
        perform(scene, Answer(warning.id, "continue"))
    if not scene.party.pending:
        perform(scene, Rest())


def starve(game):
    """They have had water, and no food, for days."""
    game.do(Adjust("food", "0"))
    for _ in range(HUNGRY_DAYS):
        day_and_night(game.new_scene())
    assert game.party.minute > HUNGRY_DAYS * DAY, "nothing has held them up"


def scenes(system, *, starving=False):
    """Four characters on the default plains, with other dice each time."""
    game = Game("Ann", "Bo", "Cy", "Di", system=system)
    if starving:
        starve(game)
    party = pickle.dumps(game.party)
    for number in range(SAMPLES):
        game.party, game.dice = pickle.loads(party), keyed_dice(f"benchmark {number}")
        yield game.new_scene()


def voyage(boat):
    """A journey along the river of a 30×20 map, ready to be timed."""
    game = Game("Ann", "Bo", "Cy", "Di", system="5e", encounters="none", navigation="off")
    hexes = {Coord(*at): Hex("plains") for at in product(range(1, 31), range(1, 21))}
    replace_map(game.new_scene(), hexes)
    game.do(PaintMap("1501 1520", line="river"))
    game.do(PlaceParty("1501"))
    if boat:
        game.do(AddSupplies(boat, 1))
    return perform, game.new_scene(), Travel(direction="south", days=3)


def map_view(seed):
    tables = GAMES["nowhere-land"].built_in_tables
    domains = {key: (row.terrain, row.climate) for key, row in tables.domains.items()}
    looks = {key: Look(row.name, row.colour, row.symbol) for key, row in tables.terrains.items()}
    names = {key: row.name for key, row in tables.domains.items()}
    return MapView("Benchmark", generate(seed, 30, 20, domains), looks, names)


def side_by_side(pairs):
    ours, theirs = zip(*pairs, strict=True)
    return median(ours), median(theirs)


def run():
    heading("Dice, rules and pictures", *RATIOS)
    for name, shapes in (("sums", SUMS), ("rerolls, brackets and labels", RICHER)):
        pairs = [
            (timed(rolled, ours), timed(avrae_roll, theirs))
            for ours, theirs in unseen_expressions(SAMPLES, shapes)
        ]
        against(f"Parse, roll and format {name}, against `d20`", *side_by_side(pairs), DICE)
    for system, state in product(GAMES.values(), ("fed", "starving")):
        days, rolls = scenes(system.id, starving=state == "starving"), unseen_expressions(SAMPLES)
        pairs = [
            (timed(day_and_night, scene), timed(avrae_roll, theirs))
            for scene, (_, theirs) in zip(days, rolls, strict=True)
        ]
        against(
            f"A day and night for four in {system.name}, {state}, against one `d20` roll",
            *side_by_side(pairs),
            DAY_AND_NIGHT,
        )
    pairs = [(timed(*voyage("rowboat")), timed(*voyage(""))) for _ in range(VOYAGES)]
    against("Three days down a river by boat, against as many on its bank", *side_by_side(pairs))
    views = [map_view(str(random.random())) for _ in range(9)]
    pairs = [(timed(draw_map, view), timed(draw_naively, view)) for view in views]
    against("A new 30×20 map, against Pillow at 2× and shrinking", *side_by_side(pairs), DRAWING)
    against("The first such map in a process", *pairs[0])
