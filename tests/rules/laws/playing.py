"""Parties of every game, on and off a map, and the things that can be asked of them."""

import pickle
from dataclasses import fields, replace
from functools import cache, cached_property, lru_cache
from random import Random

import pytest
from hypothesis import strategies as st

from bot.formats.packs.located_yaml import read_outline
from rules.core.actions.goods import UseCache
from rules.core.actions.maps import PlaceParty, SetScale
from rules.core.actions.night import Interrupt, MakeCamp, Ready, Rest
from rules.core.actions.people import AddSupplies, Adjust, Outfit
from rules.core.actions.road import (
    EnterDungeon,
    FaceHazard,
    Forage,
    LeaveDungeon,
    NextTurn,
    PassTime,
    SetHouseRule,
    SetScene,
    Track,
    Travel,
)
from rules.core.campaign import Dating
from rules.core.dice.source import keyed_dice
from rules.core.grid import Coord, Grid
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.schema.data import merged
from rules.core.whose import WhichCharacter
from rules.engine import game as engine
from rules.games.registry import GAMES
from tests.docs.schemas import DOCS
from tests.scripted import ALL_OFF, Game, replace_map

HOUR, DAY = 60, 1440
EXAMPLE = (DOCS / "examples/lantern-and-rope.yaml").read_text("utf-8")


class Defined(engine.Game):
    """The example's game, with its pack for built-in tables."""

    @cached_property
    def source(self):
        return merged(GAMES["any"].source, read_outline(EXAMPLE).data)


DEFINED = Defined(**{one.name: getattr(GAMES["any"], one.name) for one in fields(engine.Game)})
EVERY_GAME = GAMES | {"defined": DEFINED}
FIFTH_OF_2014 = replace(GAMES["5e"])
HOUSE_RULES = {FIFTH_OF_2014: {"edition": "2014"}}
"""An edition that plays differently enough to count as another game."""


def _name_of(rules):
    return "-".join(
        ["defined" if rules is DEFINED else rules.id, *HOUSE_RULES.get(rules, {}).values()]
    )


class AllOff(engine.Game):
    """A game whose campaigns begin with every part switched off."""

    @classmethod
    def of(cls, rules):
        return cls(**{field.name: getattr(rules, field.name) for field in fields(rules)})


everywhere = pytest.mark.parametrize(
    ("rules", "on_map"),
    [
        *(
            pytest.param(rules, on_map, id=_name_of(rules) + "-on-a-map" * on_map)
            for rules in (*EVERY_GAME.values(), *HOUSE_RULES)
            for on_map in (False, True)
        ),
        *(
            pytest.param(AllOff.of(rules), True, id=f"{key}-all-off")
            for key, rules in GAMES.items()
        ),
    ],
)
seeds = st.integers(0, 9999)
# The Drovers' Year begins with spring, and has its shortest day 273 days on.
MIDSUMMER, SHORTEST_DAYS, MIDWINTER = (Dating("drovers", day) for day in (135, 271, 318))
DATINGS = SHORTEST_DAYS, None, MIDSUMMER, MIDWINTER, Dating("drovers", 42)
GRIDS = (
    *(Grid(), Grid(pointy=True, miles=5), Grid(shifted="odd", miles=30), Grid()),
    *(Grid(miles=1), Grid(pointy=True, shifted="odd"), Grid(pointy=True, miles=6)),
)
VESSELS = ("rowboat", "sailing-ship", "keelboat", "sailing-ship", "canoe")
ON_EVERY_GRID = ("north-east", "south-east", "south-west", "north-west")


def dry_lands(rules):
    return sorted(key for key, row in rules.built_in_tables.terrains.items() if not row.water)


def flooded(hexes, grid):
    """A river runs south-east from the middle into a sea, and there is a lake to the north-east."""
    middle, down, up = Coord(10, 10), *map(grid.directions.index, ("south-east", "north-west"))
    bend = grid.step(middle, down)
    mouth, lake = grid.step(bend, down), grid.step(middle, grid.directions.index("north-east"))
    sea = {at: Hex("ocean") for at in hexes if 2 <= grid.distance(at, middle) <= 5 and at.row > 10}
    return (hexes | sea) | {
        lake: Hex("lake"),
        middle: replace(hexes[middle], rivers=(down,)),
        bend: replace(hexes[bend], rivers=(down, up)),
        mouth: Hex("ocean", rivers=(up,)),
    }


@cache
def hex_of(land, is_keyed):
    return Hex(land, arrival="A cairn.").with_notes("It is hollow.") if is_keyed else Hex(land)


@lru_cache(16)
def patchwork(rules, grid, seed):
    lands, random = dry_lands(rules), Random(seed)
    coords = enumerate(grid.within(Coord(10, 10), 7))
    return {coord: hex_of(random.choice(lands), at % 3 == seed % 3) for at, coord in coords}


def party_in(rules, on_map, seed, land=None):
    """Three, outfitted. The map is a patchwork of every land, with `land` in its middle.

    A third of its hexes are keyed. Load is on for every other seed. Unless `land` is given, every
    third seed has a boat, and water for it.
    """
    house_rules = ALL_OFF if isinstance(rules, AllOff) else HOUSE_RULES.get(rules, {})
    house_rules = {"load": "on" if seed % 2 else "off"} | house_rules
    game = Game("Ann", "Bo", "Cy", system=rules, dice=keyed_dice(str(seed)), **house_rules)
    game.campaign.dating = DATINGS[seed % len(DATINGS)]
    lands = dry_lands(rules)
    vessel = "" if land or seed % 3 else VESSELS[seed // 3 % len(VESSELS)]
    land = land or lands[seed % len(lands)]
    if on_map:
        grid = GRIDS[seed % len(GRIDS)]
        hexes = patchwork(rules, grid, seed) | {Coord(10, 10): Hex(land)}
        replace_map(game.new_scene(), flooded(hexes, grid) if vessel else hexes, grid)
        game.do(PlaceParty("1010"))
    else:
        game.do(SetScene("lake" if vessel else land))
    attempt(game, Outfit())
    if vessel:
        game.do(AddSupplies(vessel, 2 if vessel == "canoe" else 1))
    return game


def attempt(game, action):
    """The card, or else the refusal, after which nothing has changed."""
    saved = pickle.dumps(game.party)
    try:
        return game.do(action)
    except Refusal as refusal:
        game.party = game.world.parties["1"] = pickle.loads(saved)
        return refusal


def see_through(game, action):
    """Carry on through every stop, sparing whoever can be spared. Returns all the events."""
    if isinstance(attempt(game, action), Refusal):
        return []
    events = [*game.scene.events]
    while game.party.pending:
        options = [one.id for one in game.party.pending[0].question(game.scene).options]
        liked = ("continue", "roll", "free", "spare", options[0])
        try:
            game.answer(next(one for one in liked if one in options))
        except WhichCharacter as doubt:
            game.do(doubt.offers[0].action)
        events += game.scene.events
    return events


def travels(rules, on_map, **lengths):
    paces = st.sampled_from(sorted(rules.built_in_tables.paces))
    ways = st.sampled_from(ON_EVERY_GRID if on_map else [""])
    return st.builds(Travel, pace=paces, direction=ways, **lengths)


@cache
def actions(rules, on_map):
    tables, everyone = rules.built_in_tables, st.just("everyone")
    burdens = sorted(key for key, trait in tables.traits.items() if trait.group == "burden")
    return st.one_of(
        travels(rules, on_map, days=st.integers(1, 6)),
        travels(rules, on_map, miles=st.floats(0.01, 60), push=st.booleans()),
        st.builds(PassTime, st.integers(1, 3 * DAY), st.booleans()),
        st.sampled_from([Rest(), Rest("short"), Rest("extended", days=2), Interrupt()]),
        st.sampled_from([MakeCamp(), Ready(), EnterDungeon(), NextTurn(6), LeaveDungeon()]),
        st.builds(Forage, st.sampled_from(["food", "water", "fuel"]), st.just("Ann")),
        st.builds(SetHouseRule, st.sampled_from([*ALL_OFF]), st.sampled_from(["on", "off"])),
        st.builds(SetScale, st.sampled_from([1, 5, 12, 100])),
        st.builds(AddSupplies, st.just("Bell"), st.integers(1, 3), st.just("150 lb")),
        st.sampled_from([AddSupplies("cart", 1), UseCache("water"), UseCache(take=True)]),
        st.builds(Adjust, st.sampled_from(VESSELS), st.sampled_from(["0", "1"])),
        st.builds(Track, st.just("fresh"), character=st.just("Bo")),
        st.builds(SetScene, st.sampled_from(dry_lands(rules))),
        st.builds(SetScene, domain=st.sampled_from(sorted(tables.domains) or [""])),
        st.builds(FaceHazard, st.sampled_from(sorted(tables.hazards))),
        st.builds(Adjust, st.sampled_from([*burdens, *tables.conditions]), st.just("6"), everyone),
        st.builds(Adjust, st.sampled_from(["food", "water", "fuel", "tent"]), st.just("0")),
    )
