"""The rectangle being mapped, and smooth random fields over it."""

from collections.abc import Collection, Iterator, Mapping

from rules.core.dice.source import Die, keyed_dice
from rules.core.grid import USUAL_GRID, Coord

Field = dict[Coord, float]

_COLUMN_WIDTH = 0.866
"""In hex heights."""


class Region:
    def __init__(self, seed: str, columns: int, rows: int) -> None:
        self._dice = keyed_dice(seed)
        self.columns = columns
        self.rows = rows
        self.coords = [Coord(x, y) for x in range(1, columns + 1) for y in range(1, rows + 1)]
        inside = set(self.coords)
        self.neighbours = {
            at: [near for near in USUAL_GRID.neighbours(at) if near in inside] for at in self.coords
        }

    def die(self, purpose: str) -> Die:
        return self._dice(purpose, "map")

    def on_edge(self, at: Coord) -> bool:
        return len(self.neighbours[at]) < 6

    def noise(self, purpose: str, span: float) -> Field:
        """Values from 0 to 1, in patches about `span` hexes across with ragged borders."""
        die = self.die(purpose)
        broad, fine = self._swell(die, span), self._swell(die, span / 2.6)
        return {at: 0.68 * a + 0.32 * b for at, a, b in zip(self.coords, broad, fine, strict=True)}

    def patches(self, members: Collection[Coord]) -> Iterator[list[Coord]]:
        """The members, in groups that touch."""
        left = set(members)
        for first in self.coords:
            if first in left:
                left.remove(first)
                patch = [first]
                for at in patch:
                    joined = [near for near in self.neighbours[at] if near in left]
                    left.difference_update(joined)
                    patch += joined
                yield patch

    def _swell(self, die: Die, span: float) -> list[float]:
        """Random heights on a square lattice, blended at the centre of each hex."""
        lattice = [
            [fraction(die) for _ in range(int(self.rows / span) + 4)]
            for _ in range(int(self.columns / span) + 3)
        ]
        shift_x, shift_y = fraction(die), fraction(die)
        values = []
        for column in range(1, self.columns + 1):
            x, across = divmod(column * _COLUMN_WIDTH / span + shift_x, 1)
            sides = zip(lattice[int(x)], lattice[int(x) + 1], strict=True)
            heights = [_blend(west, east, across) for west, east in sides]
            for row in range(1, self.rows + 1):
                y, down = divmod((row - column % 2 / 2) / span + shift_y, 1)
                values.append(_blend(heights[int(y)], heights[int(y) + 1], down))
        return values


def fraction(die: Die) -> float:
    return die(1000) / 1000


def ranked(field: Mapping[Coord, float]) -> Field:
    """Each value as the share of values below it, so that thresholds give fixed proportions."""
    order = sorted(field, key=field.__getitem__)
    return {at: place / len(order) for place, at in enumerate(order)}


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
