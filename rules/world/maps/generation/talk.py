"""What the people of each settlement can tell a party of the land."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush, nsmallest

from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import MOST_TOLD_OF, SETTLEMENTS, Hex
from rules.world.maps.generation.cover import WATER

_WAYS_FROM_THE_START = 3
_WILD_PLACES_NEAR_THE_START = 2
_WITHIN_EARSHOT = 3
"""A settlement talks of one of so many nearest places."""
_OFF_ROAD = 3
"""What a step costs, against one by road."""


def talk_of_the_land(hexes: Mapping[Coord, Hex], start: Coord) -> dict[Coord, tuple[Coord, ...]]:
    """The hexes that each place tells of. All can be reached on foot."""
    came_from = _ways_from(hexes, start)
    named = [at for at in came_from if hexes[at].name and at != start]
    settled = [at for at in named if hexes[at].landmark in SETTLEMENTS]
    wild = [at for at in named if hexes[at].landmark not in SETTLEMENTS]

    ways = [at for goal in settled[:_WAYS_FROM_THE_START] for at in _way_to(goal, came_from)]
    around = [at for at in USUAL_GRID.neighbours(start) if at in hexes]
    known = dict.fromkeys([*wild[:_WILD_PLACES_NEAR_THE_START], *around, *ways])
    talk = {start: tuple(known)[:MOST_TOLD_OF]}
    mentions = Counter(talk[start])
    for here in settled:
        talk[here] = (*_least_known(here, wild, mentions), *_least_known(here, settled, mentions))
        mentions.update(talk[here])
    return talk


def _least_known(here: Coord, places: list[Coord], mentions: Counter[Coord]) -> list[Coord]:
    """One nearby, if there is any."""
    others = (at for at in places if at != here)
    near = nsmallest(_WITHIN_EARSHOT, others, key=lambda at: USUAL_GRID.distance(here, at))
    return sorted(near, key=mentions.__getitem__)[:1]


def _ways_from(hexes: Mapping[Coord, Hex], start: Coord) -> dict[Coord, Coord]:
    """The hex before each on the easiest way to it, the easiest to reach first."""
    came_from: dict[Coord, Coord] = {}
    frontier = [(0, start, start)]
    while frontier:
        spent, at, before = heappop(frontier)
        if at in came_from:
            continue
        came_from[at] = before
        for direction, near in enumerate(USUAL_GRID.neighbours(at)):
            if near in hexes and near not in came_from and hexes[near].terrain not in WATER:
                cost = 1 if direction in hexes[at].roads else _OFF_ROAD
                heappush(frontier, (spent + cost, near, at))
    return came_from


def _way_to(goal: Coord, came_from: Mapping[Coord, Coord]) -> Iterator[Coord]:
    """From its far end, and without the start."""
    while came_from[goal] != goal:
        yield goal
        goal = came_from[goal]
