"""The first guess at where the grid lies."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import product

from PIL import Image

from bot.pictures.own_map.fit import (
    FEWEST_A_SIDE,
    MOST_A_SIDE,
    Box,
    Counts,
    Fit,
    Guess,
)
from bot.pictures.own_map.margins import inside_margins
from bot.pictures.own_map.printed_grid import Printed, find_printed_grid
from rules.core.grid import Coord, Grid

_LEAST_OUTLINED = 0.4
"""Of the hexes within the margins. With fewer, the margins are the better guide."""
_FULL_ENOUGH = 0.2
"""Of the fullest column or row. A legend's few hexes fall short of it."""
_MOST_MISCOUNTED = 0.34
_MOST_MISCOUNTED_IF_UNSURE = 0.1
"""Hexes that barely show are believed only if the GM's count bears them out."""


def guess_fit(picture: Image.Image, columns: int | None, rows: int | None) -> Guess:
    box, printed = inside_margins(picture), find_printed_grid(picture)
    hexes = _printed_hexes(printed, box) if printed else []
    given = columns, rows
    spread = Guess(_by_proportions(box, given), given)
    if not (printed and hexes and (printed.is_sure or any(given))):
        return spread
    lattice, hexes = min(
        _numberings(printed.fit, hexes),
        key=lambda one: _misfits(one[1], columns, rows) + _misfits(one[1], None, None),
    )
    size = _size(hexes)
    wanted = columns or size[0], rows or size[1]
    is_playable = all(FEWEST_A_SIDE <= count <= MOST_A_SIDE for count in wanted)
    leeway = _MOST_MISCOUNTED if printed.is_sure else _MOST_MISCOUNTED_IF_UNSURE
    counted = size if printed.is_sure else None
    if not (is_playable and all(map(partial(_is_about, leeway), wanted, size))):
        return replace(spread, printed_size=counted)
    first = Coord(*map(_best_start, _tallies(hexes), wanted))
    fit = lattice.moved(first.column - lattice.first.column, first.row - lattice.first.row)
    return Guess(replace(fit, columns=wanted[0], rows=wanted[1]), given, True, counted)


def _misfits(hexes: Collection[Coord], columns: int | None, rows: int | None) -> int:
    """The printed hexes that the best rectangle leaves out, and the blanks that it takes in."""
    size = _size(hexes)
    wanted = columns or size[0], rows or size[1]
    starts = map(_best_start, _tallies(hexes), wanted)
    covered = product(*(range(at, at + count) for at, count in zip(starts, wanted, strict=True)))
    return len({*covered} ^ {*hexes})


def _is_about(leeway: float, count: int, printed: int) -> bool:
    return abs(count - printed) <= max(2, printed * leeway)


def _printed_hexes(printed: Printed, box: Box) -> Collection[Coord]:
    """Some maps have hexes of flat colour, and no lines between them."""
    fit, clear = printed.fit, min(printed.fit.radii) / 2
    middles = ((at, *fit.centre(at)) for at in fit)
    inside = [
        at
        for at, x, y in middles
        if box.left + clear < x < box.right - clear and box.top + clear < y < box.bottom - clear
    ]
    return printed.outlined if len(printed.outlined) >= _LEAST_OUTLINED * len(inside) else inside


def _numberings(fit: Fit, hexes: Collection[Coord]) -> list[tuple[Fit, Collection[Coord]]]:
    """A zigzag row can be read two ways, and the wrong one leaves half a row at each end."""
    across, down = (1, 0) if fit.grid.pointy else (0, 1)
    other = fit.shifted_otherwise().moved(across / 2, down / 2)
    renumbered = [
        at if fit.grid.is_shifted(at) else Coord(at.column - across, at.row - down) for at in hexes
    ]
    return [(fit, hexes), (other, renumbered)]


def _tallies(hexes: Collection[Coord]) -> tuple[Counter[int], Counter[int]]:
    return Counter(at.column for at in hexes), Counter(at.row for at in hexes)


def _size(hexes: Collection[Coord]) -> tuple[int, int]:
    in_columns, in_rows = _tallies(hexes)
    return len(_span(in_columns)), len(_span(in_rows))


def _span(counts: Counter[int]) -> range:
    full = [line for line, count in counts.items() if count >= _FULL_ENOUGH * max(counts.values())]
    return range(min(full), max(full) + 1)


def _best_start(counts: Counter[int], length: int) -> int:
    """Of the run of columns or rows that holds most hexes. Any to spare go at the far end."""
    span = _span(counts)
    starts = range(span.start, max(span.start, span.stop - length) + 1)
    return max(starts, key=lambda start: sum(counts[start + step] for step in range(length)))


def _by_proportions(box: Box, given: Counts) -> Fit | None:
    """Whichever way up leaves the hexes more regular."""
    if not any(given):
        return None
    ways = (False, True) if all(given) else (False,)
    fits = [Fit.spread(box, Grid(pointy), given) for pointy in ways]
    return min(fits, key=lambda fit: fit.squash)
