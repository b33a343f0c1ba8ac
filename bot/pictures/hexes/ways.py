"""Roads, rivers, trails and routes, one hex at a time.

Each crosses a side of its hex squarely and at a fixed spot, so the pieces join into smooth curves.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import pi, sin
from typing import NamedTuple

from bot.pictures.hexes.geometry import RISE, Point, facing
from bot.pictures.hexes.icons import PAPER, PARTY
from bot.pictures.hexes.sketch import Sprite, between, circle, line, render, shape
from rules.core.grid import Coord, Grid

_PIECES = 16


class Way(NamedTuple):
    name: str
    colour: str
    rim: str
    width: float
    aside: float = 0
    """How far from the middle of a side it crosses, so that a road can follow a river."""
    meander: float = 0
    dotted: bool = False


RIVER = Way("River", "#4a9fdc", "#2a6ba3", 0.085, aside=0.2, meander=0.07)
ROAD = Way("Road", "#d9a562", "#5a3717", 0.07)
TRAIL = Way("Trail", PARTY, PAPER, 0.16, dotted=True)
ROUTE = Way("Route", PARTY, PAPER, 0.09)


@lru_cache(maxsize=1024)
def way_layers(way: Way, exits: tuple[int, ...], radius: int, pointy: bool) -> tuple[Sprite, ...]:
    """From the bottom up. Stamp a layer in every hex before the next, or rims cut the joins."""
    courses = [_course(way, *ends, pointy) for ends in _pairs(exits)]
    if way.dotted:
        spots = [spot for course in courses for spot in course[2::4]]
        dots = [circle(10 * x, 10 * y, 5 * way.width) for x, y in spots]
        return (render([shape(dot, way.colour, way.rim, 0.03) for dot in dots], radius),)
    return (
        render([line(course, way.rim, way.width + 0.055) for course in courses], radius),
        render([line(course, way.colour, way.width) for course in courses], radius),
    )


@lru_cache(maxsize=32)
def goal_sign(radius: int) -> Sprite:
    ring = circle(0, 0, 5.6)
    return render([shape(ring, "", ROUTE.rim, 0.14), shape(ring, "", ROUTE.colour, 0.085)], radius)


def exits_along(grid: Grid, journey: Sequence[Coord]) -> dict[Coord, tuple[int, ...]]:
    """The sides by which a journey enters or leaves each hex. A leap leaves a gap."""
    exits: dict[Coord, set[int]] = {}
    for one, other in pairwise(journey):
        if grid.distance(one, other) == 1:
            exits.setdefault(one, set()).add(grid.neighbours(one).index(other))
            exits.setdefault(other, set()).add(grid.neighbours(other).index(one))
    return {at: tuple(sorted(sides)) for at, sides in exits.items()}


def _pairs(exits: tuple[int, ...]) -> list[tuple[int, int | None]]:
    """The straightest way through, then each other exit curving to join it."""

    def straightness(one: int, other: int) -> int:
        return min((one - other) % 6, (other - one) % 6)

    if len(exits) == 1:
        return [(exits[0], None)]
    main = max(combinations(exits, 2), key=lambda pair: straightness(*pair))
    branches = [side for side in exits if side not in main]
    return [
        main,
        *((side, max(main, key=lambda end: straightness(side, end))) for side in branches),
    ]


def _course(way: Way, entry: int, leaving: int | None, pointy: bool) -> list[Point]:
    """A Bézier curve from one side to another, or to the centre."""
    start, pull = _crossing(way, entry, pointy)
    end, push = ((0.0, 0.0), (0.0, 0.0)) if leaving is None else _crossing(way, leaving, pointy)
    pieces = _PIECES // 2 if leaving is None else _PIECES
    points = []
    for step in range(pieces + 1):
        share = step / pieces
        controls = [start, pull, push, end]
        while len(controls) > 1:
            controls = [between(a, b, share) for a, b in pairwise(controls)]
        sway = way.meander * sin(3 * pi * share) * sin(pi * share)
        x, y = controls[0]
        points.append((x + sway * (end[1] - start[1]), y - sway * (end[0] - start[0])))
    return points


def _crossing(way: Way, side: int, pointy: bool) -> tuple[Point, Point]:
    """Where the way crosses a side, and a point straight in from there."""
    east, south = facing(side, pointy)
    aside = way.aside if side < 3 else -way.aside
    x, y = -south * aside, east * aside
    return (x + east * RISE, y + south * RISE), (x + east * 0.35, y + south * 0.35)
