"""The four ways that a map's hexes can lie."""

import math

import pytest

from bot.pictures.hexes.geometry import facing, lattice, spacing
from rules.core.grid import Coord, Grid, turned

GRIDS = [Grid(pointy, shifted) for pointy in (False, True) for shifted in ("even", "odd")]
AROUND_ZERO = [Coord(column, row) for column in range(-3, 4) for row in range(-3, 4)]
every_grid = pytest.mark.parametrize("grid", GRIDS, ids=str)


@pytest.mark.parametrize(
    ("grid", "neighbours"),
    [
        (Grid(shifted="even"), "n 0302, ne 0402, se 0403, s 0304, sw 0203, nw 0202"),
        (Grid(shifted="odd"), "n 0302, ne 0403, se 0404, s 0304, sw 0204, nw 0203"),
        (Grid(pointy=True, shifted="even"), "ne 0302, e 0403, se 0304, sw 0204, w 0203, nw 0202"),
        (Grid(pointy=True, shifted="odd"), "ne 0402, e 0403, se 0404, sw 0304, w 0203, nw 0302"),
    ],
)
def test_the_hexes_around_0303_are_those_printed_on_such_a_map(grid, neighbours):
    initials = ["".join(word[0] for word in way.split("-")) for way in grid.directions]
    found = zip(initials, grid.neighbours(Coord(3, 3)), strict=True)
    assert ", ".join(f"{way} {at}" for way, at in found) == neighbours


@every_grid
def test_a_step_is_drawn_straight_through_its_side_and_can_be_taken_back(grid):
    across, down = spacing(grid.pointy)
    for at in AROUND_ZERO:
        for way, near in enumerate(grid.neighbours(at)):
            (x, y), (near_x, near_y) = lattice(grid, at), lattice(grid, near)
            drawn = (near_x - x) * across / math.sqrt(3), (near_y - y) * down / math.sqrt(3)
            assert drawn == pytest.approx(facing(way, grid.pointy))
            assert grid.step(near, turned(way, 3)) == at


@every_grid
@pytest.mark.parametrize("start", [Coord(0, 0), Coord(-1, 3)])
def test_distance_is_the_fewest_steps(grid, start):
    reached = {start}
    for radius in range(1, 5):
        reached |= {near for at in reached for near in grid.neighbours(at)}
        assert set(grid.within(start, radius)) == reached


@every_grid
def test_sliding_the_map_keeps_its_shape(grid):
    start = Coord(1, 2)
    for end in AROUND_ZERO:
        slid = [grid.slid(near, start, end) for near in grid.neighbours(start)]
        assert slid == grid.neighbours(end)
