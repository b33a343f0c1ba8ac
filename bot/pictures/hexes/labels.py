"""Finding room for names, so that none covers another or runs off the map."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.hexes.icons import INK, PAPER, PARTY
from bot.pictures.hexes.layout import Layout
from bot.pictures.lettering import width_of, wrapped, write

Box = tuple[int, int, int, int]

_SMALLEST_TYPE = 12
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))


class _Fit(NamedTuple):
    scale: float
    width: float
    """In units of the usual type size, which makes a hex about 5.7 wide."""
    lines: int


_PLACE_FITS = (
    *(_Fit(1, 5.4, 1), _Fit(0.86, 5.6, 2), _Fit(0.76, 6, 2), _Fit(0.76, 5, 3)),
    *(_Fit(0.76, 8, 3), _Fit(0.7, 10, 4)),
)
_PARTY_FITS = (_Fit(1.05, 10, 1), _Fit(0.9, 10, 2), _Fit(0.76, 6, 2), _Fit(0.76, 12, 3))


class _Spot(NamedTuple):
    """A label is centred on the point, or stands `gap` pixels to one side of it."""

    x: int
    y: int
    east: int = 0
    south: int = 0
    gap: int = 0


class _Label(NamedTuple):
    lines: list[str]
    size: int
    box: Box


class Labels:
    def __init__(self, canvas: Image.Image, layout: Layout) -> None:
        self._canvas = canvas
        self._layout = layout
        self._size = max(15, round(layout.radius * 0.35))
        self._taken = [0] * (layout.bottom + layout.type_size)
        """A bit for each pixel, row by row: every hex's number asks, and an image is slower."""

    def reserve(self, box: Box) -> None:
        left, top, right, bottom = (max(0, edge) for edge in box)
        bits = (1 << right) - (1 << left)
        self._taken[top:bottom] = [row | bits for row in self._taken[top:bottom]]

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        if left < 2 or top < self._layout.top - self._layout.type_size:
            return False
        if right > self._layout.width - 2 or bottom > len(self._taken):
            return False
        return not reduce(or_, self._taken[top:bottom], 0) & ((1 << right) - (1 << left))

    def name_place(self, name: str, x: int, y: int, *, has_icon: bool) -> bool:
        """Write a name on the hex with this centre, and say whether there was room."""
        radius = self._layout.radius
        gap = radius * 9 // 20
        around = [_Spot(x, y - radius // 6, east, south, gap) for east, south in _SIDES]
        within = [] if has_icon else [_Spot(x, y + radius * tenths // 10) for tenths in (3, 1, -1)]
        if label := self._find_room(name, [*within, *around], _PLACE_FITS):
            self._write(label, PAPER, halo=max(2, label.size // 7))
            self._write(label, INK)
        return label is not None

    def name_party(self, name: str, x: int, y: int, gap: int, *, hollow: bool) -> bool:
        """Write a name on a plate, `gap` pixels from the middle of its pin."""
        above = [_Spot(x + nudge * gap, y, 0, -1, gap) for nudge in (0, -1, 1, -2, 2)]
        around = [_Spot(x, y, east, south, gap) for east, south in reversed(_SIDES)]
        if label := self._find_room(name, [*above, *around], _PARTY_FITS):
            plate, ink = (PAPER, PARTY) if hollow else (PARTY, PAPER)
            left, top, right, bottom = label.box
            ImageDraw.Draw(self._canvas).rounded_rectangle(
                (left - 3, top - 1, right + 2, bottom + 1), label.size // 4, plate, ink, 2
            )
            self._write(label, ink)
        return label is not None

    def _find_room(self, name: str, spots: list[_Spot], fits: Sequence[_Fit]) -> _Label | None:
        """Every size is tried in a spot before the next spot, which is easier to misread."""
        settings = [*self._settings(name, fits)]
        for spot in spots:
            for lines, size in settings:
                width = max(width_of(line, size) for line in lines) + size // 3
                height = size * len(lines) + size // 4
                left = spot.x - width // 2 + spot.east * (spot.gap * 3 // 2 + width // 2 + 1)
                left = max(4, min(left, self._layout.width - width - 4))
                top = spot.y - height // 2 + spot.south * (spot.gap + height // 2 + 1)
                if self.is_free(box := (left, top, left + width, top + height)):
                    self.reserve(box)
                    return _Label(lines, size, box)
        return None

    def _settings(self, name: str, fits: Sequence[_Fit]) -> Iterator[tuple[list[str], int]]:
        """The ways to break a name into lines, each with its type size."""
        for fit in fits:
            size = max(_SMALLEST_TYPE, round(self._size * fit.scale))
            room = round(fit.width * self._size)
            lines = wrapped(name, size, room, longest_word=10 * size)
            if 0 < len(lines) <= fit.lines and all(width_of(line, size) <= room for line in lines):
                yield lines, size

    def _write(self, label: _Label, colour: str, halo: int = 0) -> None:
        left, top, right, _ = label.box
        for number, line in enumerate(label.lines):
            x = (left + right - width_of(line, label.size)) // 2
            y = top + label.size * number + label.size * 5 // 8
            write(self._canvas, line, x, y, label.size, colour, halo)
