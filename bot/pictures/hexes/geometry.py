"""The shape of a hex and its place in the plane, for a radius of 1. Down is positive."""

from math import cos, pi, sin, sqrt

from rules.core.grid import Coord, Grid

Point = tuple[float, float]

RISE = sqrt(3) / 2
"""From the middle of a hex to the middle of a side."""
_FLAT = ((-0.5, -RISE), (0.5, -RISE), (1.0, 0.0), (0.5, RISE), (-0.5, RISE), (-1.0, 0.0))
_POINTY = ((0.0, -1.0), (RISE, -0.5), (RISE, 0.5), (0.0, 1.0), (-RISE, 0.5), (-RISE, -0.5))


def corners(pointy: bool) -> tuple[Point, ...]:
    """The side that faces direction `d` runs from corner `d` to the next."""
    return _POINTY if pointy else _FLAT


def facing(side: int, pointy: bool) -> Point:
    """A step of length 1 straight out through a side."""
    angle = side * pi / 3 + (pi / 6 if pointy else 0)
    return sin(angle), -cos(angle)


def half_size(pointy: bool) -> Point:
    return (RISE, 1) if pointy else (1, RISE)


def spacing(pointy: bool) -> Point:
    """From one column to the next, and from one row to the next."""
    return (2 * RISE, 1.5) if pointy else (1.5, 2 * RISE)


def lattice(grid: Grid, at: Coord) -> Point:
    """Where a hex's middle is, in columns and rows. `spacing` makes a distance of it."""
    shift = 0.5 if grid.is_shifted(at) else 0
    return (at.column + shift, at.row) if grid.pointy else (at.column, at.row + shift)
