"""Where a grid of hexes lies on a picture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.pictures.hexes.geometry import Point, corners, half_size, lattice, spacing
from rules.core.grid import Coord, Grid

FEWEST_A_SIDE = 2
MOST_A_SIDE = 100
SMALLEST_RADIUS = 4
"""In pixels."""
USUAL_FIRST = Coord(1, 1)

Counts = tuple[int | None, int | None]
"""The columns and rows that the GM gave."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    def within(self, size: tuple[int, int]) -> "Box":
        """The part that is on a picture of this size."""
        left, top, right, bottom = self
        return Box(max(left, 0), max(top, 0), min(right, size[0]), min(bottom, size[1]))


def extent(pointy: bool, columns: int, rows: int) -> Point:
    """The width and height of so many hexes of radius 1."""
    (across, down), (half_width, half_height) = spacing(pointy), half_size(pointy)
    width, height = across * (columns - 1) + 2 * half_width, down * (rows - 1) + 2 * half_height
    return (width + half_width, height) if pointy else (width, height + half_height)


def _bounded(count: float) -> int:
    return max(FEWEST_A_SIDE, min(round(count), MOST_A_SIDE))


@dataclass(frozen=True, slots=True)
class Fit:
    grid: Grid
    columns: int
    rows: int
    origin: Point
    """In pixels: the middle of the first hex, were it not shifted."""
    radii: Point
    """Across and down, which differ if the picture's hexes are squashed."""
    first: Coord = USUAL_FIRST
    """The number of the hex at the top left."""

    @classmethod
    def filling(cls, box: Box, grid: Grid, columns: int, rows: int) -> Self:
        width, height = extent(grid.pointy, columns, rows)
        across, down = box.size[0] / width, box.size[1] / height
        half_width, half_height = half_size(grid.pointy)
        origin = box.left + half_width * across, box.top + half_height * down
        return cls(grid, columns, rows, origin, (across, down))

    @classmethod
    def spread(cls, box: Box, grid: Grid, given: Counts) -> Self:
        """A count that is not given is the one that leaves the hexes most regular."""
        (columns, rows), (width, height), (across, down) = given, box.size, spacing(grid.pointy)
        least_width, least_height = extent(grid.pointy, columns or 1, rows or 1)
        return cls.filling(
            box,
            grid,
            columns or _bounded(1 + (width * least_height / height - least_width) / across),
            rows or _bounded(1 + (height * least_width / width - least_height) / down),
        )

    def __iter__(self) -> Iterator[Coord]:
        for column in range(self.first.column, self.last.column + 1):
            for row in range(self.first.row, self.last.row + 1):
                yield Coord(column, row)

    @property
    def last(self) -> Coord:
        return Coord(self.first.column + self.columns - 1, self.first.row + self.rows - 1)

    @property
    def pitch(self) -> Point:
        """In pixels, from one column to the next and from one row to the next."""
        across, down = spacing(self.grid.pointy)
        return across * self.radii[0], down * self.radii[1]

    @property
    def box(self) -> Box:
        half_width, half_height = half_size(self.grid.pointy)
        width, height = extent(self.grid.pointy, self.columns, self.rows)
        (x, y), (across, down) = self.origin, self.radii
        left, top = x - half_width * across, y - half_height * down
        return Box(left, top, left + width * across, top + height * down)

    @property
    def squash(self) -> float:
        """1 for regular hexes, and more for any others."""
        return max(self.radii) / min(self.radii)

    def centre(self, at: Coord) -> Point:
        (column, row), (across, down) = lattice(self.grid, at), self.pitch
        return (
            self.origin[0] + (column - self.first.column) * across,
            self.origin[1] + (row - self.first.row) * down,
        )

    def outline(self, at: Coord, share: float = 1) -> list[Point]:
        """A hex's corners, at this share of the way out from its middle."""
        (x, y), across, down = self.centre(at), self.radii[0] * share, self.radii[1] * share
        return [(x + east * across, y + south * down) for east, south in corners(self.grid.pointy)]

    def box_of(self, at: Coord, share: float = 1) -> Box:
        (x, y), (half_width, half_height) = self.centre(at), half_size(self.grid.pointy)
        across, down = half_width * self.radii[0] * share, half_height * self.radii[1] * share
        return Box(x - across, y - down, x + across, y + down)

    def hexes_on(self, size: tuple[int, int]) -> list[Coord]:
        """Those whose middles are on a picture of this size."""
        middles = ((at, *self.centre(at)) for at in self)
        return [at for at, x, y in middles if 1 <= x < size[0] - 1 and 1 <= y < size[1] - 1]

    def scaled(self, times: float, left: float = 0, top: float = 0) -> Self:
        """For a copy of the picture that is cropped from this corner, and then resized."""
        origin = (self.origin[0] - left) * times, (self.origin[1] - top) * times
        return replace(self, origin=origin, radii=(self.radii[0] * times, self.radii[1] * times))

    def moved(self, columns: float, rows: float) -> Self:
        """By whole columns or rows, it stays on the same printed hexes."""
        (x, y), (across, down) = self.origin, self.pitch
        moved = replace(self, origin=(x + columns * across, y + rows * down))
        stacks = rows if self.grid.pointy else columns
        return moved.shifted_otherwise() if stacks % 2 == 1 else moved

    def stretched(self, columns: float, rows: float) -> Self:
        """The first hex stays where it is, and the last moves by so much."""
        across = self.radii[0] * (1 + columns / max(2, self.columns - 1))
        down = self.radii[1] * (1 + rows / max(2, self.rows - 1))
        return replace(self, radii=(across, down))

    def shifted_otherwise(self) -> Self:
        is_even = self.grid.shifted == "even"
        return replace(self, grid=replace(self.grid, shifted="odd" if is_even else "even"))

    def turned(self, given: Counts = (None, None)) -> Self:
        """Flat-topped hexes for pointy-topped ones, or the other way, over the same area."""
        grid = replace(self.grid, pointy=not self.grid.pointy)
        counts = given if any(given) else (self.columns, self.rows)
        return replace(self.spread(self.box, grid, counts), first=self.first)

    def numbered_from(self, first: Coord) -> Self:
        """The same hexes under other numbers."""
        is_same = self.grid.is_shifted(first) == self.grid.is_shifted(self.first)
        return replace(self if is_same else self.shifted_otherwise(), first=first)


@dataclass(frozen=True, slots=True)
class Guess:
    fit: Fit | None
    """None if there is nothing to go by."""
    given: Counts
    is_placed: bool = False
    """It lies on hexes that can be seen, and is not just spread over the picture."""
    printed_size: tuple[int, int] | None = None
    """The columns and rows that are printed, if they are clear enough to count."""
