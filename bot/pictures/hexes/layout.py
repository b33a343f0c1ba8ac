"""Where each hex falls in the picture."""

from collections.abc import Collection
from itertools import product

from bot.pictures.hexes.geometry import half_size, lattice
from rules.core.grid import Coord, Grid
from rules.core.refusal import Refusal

LONGEST_SIDE = 200

# The radius for maps up to so many hexes across. Few sizes, so that sprites are reused, and
# each makes a hex an almost whole number of pixels from side to side.
_RADII = ((7, 82), (13, 60), (20, 44), (32, 36), (50, 30), (100, 22), (LONGEST_SIDE, 8))
_NARROWEST = 720
_NARROWEST_BARE = 960
"""A phone scales a picture to its own width, so a wider one takes less of the screen."""


def radius_for(side: int) -> int:
    """In pixels, for a picture so many hexes across."""
    return next(radius for most, radius in _RADII if side <= most)


def half_pixels(radius: int, pointy: bool) -> tuple[int, int]:
    """Half of a hex's width and height."""
    across, down = half_size(pointy)
    return round(radius * across), round(radius * down)


class Layout:
    def __init__(self, shown: Collection[Coord], grid: Grid, *, is_bare: bool = False) -> None:
        """A bare one leaves no room for a title."""
        self.grid = grid
        columns, rows = zip(*shown or [Coord(1, 1)], strict=True)
        self.columns = range(min(columns), max(columns) + 1)
        self.rows = range(min(rows), max(rows) + 1)
        side = max(len(self.columns), len(self.rows))
        if side > LONGEST_SIDE:
            raise Refusal(f"A picture can be {LONGEST_SIDE} hexes across; that would be {side:,}.")
        self.radius = radius_for(side)
        self._half = half_width, half_height = half_pixels(self.radius, grid.pointy)
        stride = self.radius * 3 // 2
        self.spacing = (2 * half_width, stride) if grid.pointy else (stride, 2 * half_height)
        """In pixels, from one column to the next and from one row to the next."""

        overhang = (half_width, 0) if grid.pointy else (0, half_height)
        across = self.spacing[0] * (len(self.columns) - 1) + 2 * half_width + overhang[0]
        down = self.spacing[1] * (len(self.rows) - 1) + 2 * half_height + overhang[1]
        self.type_size = max(22, across // 75)
        """Of the legend, and the measure of all that surrounds the map."""
        self.width = max(_NARROWEST_BARE if is_bare else _NARROWEST, across + 3 * self.type_size)
        self.left = (self.width - across) // 2
        self.top = (1 if is_bare else 4) * self.type_size
        self.bottom = self.top + down
        coords = map(Coord._make, product(self.columns, self.rows))
        self.centres = {at: self._centre_of(at) for at in coords}
        """Of every hex in the picture, known or not."""

    def _centre_of(self, at: Coord) -> tuple[int, int]:
        column, row = lattice(self.grid, at)
        return (
            self.left + self._half[0] + round(self.spacing[0] * (column - self.columns.start)),
            self.top + self._half[1] + round(self.spacing[1] * (row - self.rows.start)),
        )
