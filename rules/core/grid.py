"""Hexes in columns and rows, numbered as on the GM's own map. Rows grow downwards."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

BOOK_HEX_MILES = 12
"""The hex that the rulebooks count in, whatever the map's own may be."""
SMALLEST_HEX_MILES = 0.5
LARGEST_HEX_MILES = 100
MOST_HEXES_FOR_ONE = 3
"""So that sight and straying are bounded, however small the hexes."""
HexMiles = Annotated[float, Interval(ge=SMALLEST_HEX_MILES, le=LARGEST_HEX_MILES)]

_FLAT_DIRECTIONS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_POINTY_DIRECTIONS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
# Across and down in each direction: from a hex that is not shifted, and from one that is.
_FLAT_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)
_POINTY_STEPS = (
    ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)),
    ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)),
)
_WRITTEN = re.compile(r"(-?\d\d)(-?\d\d)|(-?\d{1,4})\.(-?\d{1,4})", re.ASCII)


class Coord(NamedTuple):
    """A hex's number. Which hexes touch it is for the map's `Grid` to say."""

    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> "Coord | None":
        """Read `0304`, `-01-01` or `100.100`."""
        match = _WRITTEN.fullmatch(text.strip())
        return cls(int(match[1] or match[3]), int(match[2] or match[4])) if match else None

    @classmethod
    def middle_of(cls, coords: "Iterable[Coord]") -> "Coord":
        """Of the rectangle that holds them all. It need not be one of them."""
        return cls(*((min(numbers) + max(numbers)) // 2 for numbers in zip(*coords, strict=True)))

    def is_between(self, first: "Coord", last: "Coord") -> bool:
        """Whether it is in the rectangle with these corners."""
        return first.column <= self.column <= last.column and first.row <= self.row <= last.row

    def __str__(self) -> str:
        return _written(*self)


@lru_cache(maxsize=4096)
def _written(column: int, row: int) -> str:
    """It is the key of a hex's records, so every look round needs dozens."""
    if 0 <= column <= 99 and 0 <= row <= 99:
        return f"{column:02}{row:02}"
    parts = [f"{'-' if number < 0 else ''}{abs(number):02}" for number in (column, row)]
    return ("." if max(abs(column), abs(row)) > 99 else "").join(parts)


@dataclass(frozen=True, slots=True)
class Grid:
    """How a map's hexes lie. Flat-topped ones stack in columns, and pointy-topped ones in rows."""

    pointy: bool = False
    shifted: Literal["even", "odd"] = "even"
    """The columns that sit half a hex lower, or the rows that sit half a hex to the right."""
    miles: HexMiles = BOOK_HEX_MILES
    """From the middle of one hex to the middle of the next."""

    @property
    def is_book_size(self) -> bool:
        return self.miles == BOOK_HEX_MILES

    @property
    def is_fine(self) -> bool:
        return self.miles < BOOK_HEX_MILES

    def hexes_for(self, book_hexes: int, least: int = 0) -> int:
        """How many of these reach as far. One counts if its near edge is reached."""
        hexes = int(book_hexes * BOOK_HEX_MILES / self.miles + 0.5)
        return max(least, min(hexes, book_hexes * MOST_HEXES_FOR_ONE))

    @property
    def directions(self) -> tuple[str, ...]:
        """Clockwise. A direction is an index into this, so that turning is arithmetic."""
        return _POINTY_DIRECTIONS if self.pointy else _FLAT_DIRECTIONS

    def is_shifted(self, at: Coord) -> bool:
        return (at.row if self.pointy else at.column) % 2 == (self.shifted == "odd")

    def step(self, at: Coord, direction: int) -> Coord:
        across, down = self._steps(at)[direction]
        return Coord(at.column + across, at.row + down)

    def neighbours(self, at: Coord) -> list[Coord]:
        return [Coord(at.column + across, at.row + down) for across, down in self._steps(at)]

    def distance(self, one: Coord, other: Coord) -> int:
        """In hexes."""
        (stack, slant), (other_stack, other_slant) = self._slanted(one), self._slanted(other)
        across, along = other_stack - stack, other_slant - slant
        return max(abs(across), abs(along), abs(across + along))

    def bearing(self, start: Coord, goal: Coord) -> int:
        """Of two steps that gain as much, the one nearer to the straight way."""
        steps = self.neighbours(start)
        left = [self.distance(at, goal) for at in steps]
        fewest = min(left)
        best = (side for side, hexes in enumerate(left) if hexes == fewest)
        return min(best, key=lambda side: self.off_the_line(steps[side], start, goal))

    def off_the_line(self, at: Coord, start: Coord, goal: Coord) -> int:
        """In proportion to how far a hex lies to either side of the straight way."""
        (x, y), (start_x, start_y), (goal_x, goal_y) = map(self._slanted, (at, start, goal))
        return abs((x - start_x) * (goal_y - start_y) - (y - start_y) * (goal_x - start_x))

    def within(self, centre: Coord, radius: int) -> list[Coord]:
        column, row = centre
        offsets = _offsets_within(self, Coord(column % 2, row % 2), radius)
        return [Coord(column + across, row + down) for across, down in offsets]

    def slid(self, at: Coord, start: Coord, end: Coord) -> Coord:
        """Where a hex lands when the map slides `start` onto `end`."""
        parts = zip(*map(self._slanted, (at, start, end)), strict=True)
        stack, slant = (own - old + new for own, old, new in parts)
        place = slant + self._drift(stack)
        return Coord(place, stack) if self.pointy else Coord(stack, place)

    def _steps(self, at: Coord) -> tuple[tuple[int, int], ...]:
        return (_POINTY_STEPS if self.pointy else _FLAT_STEPS)[self.is_shifted(at)]

    def _slanted(self, at: Coord) -> tuple[int, int]:
        """Its stack, and its place in that, on axes along which every step is the same sum."""
        stack, place = (at.row, at.column) if self.pointy else at
        return stack, place - self._drift(stack)

    def _drift(self, stack: int) -> int:
        return (stack + 1) // 2 if self.shifted == "even" else stack // 2


USUAL_GRID = Grid()


@lru_cache(maxsize=128)
def _offsets_within(grid: Grid, centre: Coord, radius: int) -> list[tuple[int, int]]:
    span = range(-radius, radius + 1)
    return [
        (across, down)
        for across in span
        for down in span
        if grid.distance(centre, Coord(centre.column + across, centre.row + down)) <= radius
    ]


def turned(direction: int, sixths: int) -> int:
    return (direction + sixths) % 6
