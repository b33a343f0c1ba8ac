"""Roads between settlements, by the easiest ground."""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from itertools import pairwise

from rules.core.grid import USUAL_GRID, Coord
from rules.world.maps.generation.cover import WATER, Cover
from rules.world.maps.generation.region import Region

_EFFORT = {"plains": 2, "coast": 2, "forest": 3, "hills": 4, "desert": 4, "tundra": 4}
_HARD_GOING = 8
_BRIDGE = 2
_MOST_EFFORT = 38
"""A settlement that is harder than this to reach gets no road."""


def build_roads(
    region: Region, covers: Mapping[Coord, Cover], rivers: Collection[Coord], towns: list[Coord]
) -> list[tuple[Coord, Coord]]:
    """Pairs of neighbours that a road joins. Outwards from the first, each town joins the rest."""
    effort = {
        at: _EFFORT.get(cover.terrain, _HARD_GOING) + _BRIDGE * (at in rivers)
        for at, cover in covers.items()
        if cover.terrain not in WATER and not cover.domain
    }
    network: set[Coord] = set()
    stretches: list[tuple[Coord, Coord]] = []
    for town in sorted(towns, key=lambda at: USUAL_GRID.distance(towns[0], at)):
        road = _easiest_way(region, effort, town, network)
        network.update(road)
        stretches += pairwise(road)
    return stretches


def _easiest_way(
    region: Region, effort: Mapping[Coord, int], start: Coord, goals: set[Coord]
) -> list[Coord]:
    came_from = {start: start}
    frontier = [(0, start)]
    while frontier:
        spent, at = heappop(frontier)
        if at in goals:
            way = [at]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way
        for near in region.neighbours[at]:
            if near in effort and near not in came_from and spent + effort[near] <= _MOST_EFFORT:
                came_from[near] = at
                heappush(frontier, (spent + effort[near], near))
    return [start]
