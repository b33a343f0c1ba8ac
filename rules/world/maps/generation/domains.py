"""Domains: patches of the land with a terrain and climate of their own."""

from collections.abc import Mapping
from heapq import heappop, heappush

from rules.core.dice.source import Die, pick
from rules.core.grid import USUAL_GRID, Coord
from rules.world.maps.generation.cover import WATER, Cover
from rules.world.maps.generation.region import Region, fraction

_HEXES_PER_DOMAIN = 170
_LARGEST_DOMAIN = 90
_SITES_CONSIDERED = 8


def spread_domains(
    region: Region, covers: Mapping[Coord, Cover], home: Coord, kinds: Mapping[str, tuple[str, str]]
) -> dict[Coord, Cover]:
    """The hexes that domains take over. Each domain appears at most once, and none near home."""
    die = region.die("domains")
    safe = min(5, max(1, min(region.columns, region.rows) // 4))
    free = {
        at
        for at in covers
        if covers[at].terrain not in WATER and USUAL_GRID.distance(at, home) > safe
    }
    unused = sorted(kinds)
    hearts = [home]
    taken: dict[Coord, Cover] = {}
    for _ in range(min(len(kinds), 1 + len(covers) // _HEXES_PER_DOMAIN)):
        if not (room := sorted(free)):
            break
        domain = unused.pop(die(len(unused)) - 1)
        sites = [pick(die, room) for _ in range(_SITES_CONSIDERED)]
        hearts.append(
            max(sites, key=lambda at: min(USUAL_GRID.distance(at, old) for old in hearts))
        )
        size = min(_LARGEST_DOMAIN, 3 + len(covers) // 40) * (0.7 + 0.5 * fraction(die))
        for at in _grow(region, die, hearts[-1], free, round(size)):
            taken[at] = Cover(*kinds[domain], domain)
            free.difference_update((at, *region.neighbours[at]))
    return taken


def _grow(region: Region, die: Die, heart: Coord, free: set[Coord], size: int) -> list[Coord]:
    blob: list[Coord] = []
    seen, rim = {heart}, [(0.0, heart)]
    while rim and len(blob) < size:
        reach, at = heappop(rim)
        blob.append(at)
        for near in region.neighbours[at]:
            if near in free and near not in seen:
                seen.add(near)
                heappush(rim, (reach + 0.5 + fraction(die), near))
    return blob
