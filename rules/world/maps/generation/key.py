"""A generated map's key: what is read out at each place, its secret, and who talks of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules.core.dice.source import Die, keyed_dice, pick
from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import Hex
from rules.core.schema.places import Places, PlaceText
from rules.world.maps.generation.talk import talk_of_the_land

_PASSED_THROUGH = ("thorp", "village")
"""A journey by road would otherwise stop every day or two."""
_SHORES = {"ocean": "sea", "lake": "lake"}
_FITTING_WEIGHT = 3


def with_key(
    hexes: Mapping[Coord, Hex], seed: str, start: Coord, places: Places
) -> dict[Coord, Hex]:
    """The same land, with words for every named place. Its dice are its own."""
    die, keyed, uses = keyed_dice(seed)("key", "map"), dict(hexes), Counter[PlaceText]()
    named = [at for at, land in hexes.items() if land.name]
    # Outwards, so that whatever a large map must repeat is far from the start.
    for at in sorted(named, key=lambda at: (USUAL_GRID.distance(start, at), at)):
        land = hexes[at]
        words = _choose(die, places[land.landmark], _setting(hexes, at), uses)
        uses[words] += 1
        stops = at != start and land.landmark not in _PASSED_THROUGH
        keyed[at] = replace(
            land,
            arrival=words.text,
            notes=words.secret,
            rumour=words.rumour,
            stop="first" if stops else "",
        )
    for at, others in talk_of_the_land(hexes, start).items():
        keyed[at] = replace(keyed[at], tells_of=others)
    return keyed


def _setting(hexes: Mapping[Coord, Hex], at: Coord) -> set[str]:
    around = {hexes[near].terrain for near in USUAL_GRID.neighbours(at) if near in hexes}
    shores = {shore for water, shore in _SHORES.items() if water in around}
    return {hexes[at].terrain, *shores, *(["river"] if hexes[at].rivers else [])}


def _choose(
    die: Die, table: Mapping[str, PlaceText], setting: set[str], uses: Counter[PlaceText]
) -> PlaceText:
    """One of the least used, and more likely one that was written for such a setting."""
    possible = [words for words in table.values() if not words.not_by & setting]
    anywhere = [words for words in possible if not words.where]
    fitting = [words for words in possible if words.where & setting]
    suited = anywhere + fitting * _FITTING_WEIGHT
    fewest = min(uses[words] for words in suited)
    return pick(die, [words for words in suited if uses[words] == fewest])
