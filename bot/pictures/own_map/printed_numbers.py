"""Finding the numbers at the top of a picture's hexes, which would show from behind Wayfare's."""

from collections.abc import Sequence
from itertools import groupby

from PIL import Image, ImageChops, ImageFilter, ImageStat

from bot.pictures.own_map.fit import Box

_INK = 14
"""Levels of grey between a pixel and those around it."""
_INKED = 0.2 * 255
"""Of a line of pixels."""
_FEWEST_LINES, _MOST_LINES = 0.04, 0.22
_LOWEST = 0.38
"""These three are shares of a hex's height."""
_RIM = 2


def find_numbers(hexes: Sequence[Image.Image]) -> Box | None:
    """Symbols come and go with the land. A number is a band of ink in nearly every hex."""
    width, height = hexes[0].size
    inks = [*map(_ink, hexes)]
    middle = width * 3 // 8, 0, width * 5 // 8, height
    lines = _inked_in_most([ink.resize((1, height), Image.Resampling.BOX, middle) for ink in inks])
    for is_inked, run in groupby(range(height), lines.__getitem__):
        band = [*run]
        top, bottom = band[0], band[-1] + 1
        if is_inked and _FEWEST_LINES <= len(band) / height <= _MOST_LINES:
            return _widened(inks, top, bottom) if bottom <= _LOWEST * height else None
    return None


def erase(image: Image.Image, box: Box) -> None:
    left, top, right, bottom = map(round, box)
    with_below = image.crop((left, top, right, 2 * bottom - top))
    ground = ImageStat.Stat(with_below).median
    image.paste(tuple(ground), (left, top, right, bottom))


def _ink(image: Image.Image) -> Image.Image:
    grey = image.convert("L")
    sharp = ImageChops.difference(grey, grey.filter(ImageFilter.BoxBlur(3)))
    return sharp.point([0] * _INK + [255] * (256 - _INK))


def _inked_in_most(strips: Sequence[Image.Image]) -> list[bool]:
    """For each pixel along them, whether it is in three quarters."""
    alike = zip(*(strip.tobytes() for strip in strips), strict=True)
    return [sorted(levels)[len(levels) // 4] >= _INKED for levels in alike]


def _widened(inks: Sequence[Image.Image], top: int, bottom: int) -> Box:
    width = inks[0].width
    band = 0, top, width, bottom
    inked = _inked_in_most([ink.resize((width, 1), Image.Resampling.BOX, band) for ink in inks])
    between_sides = range(width * 2 // 7, width * 5 // 7)
    half = max((abs(x - width / 2) for x in between_sides if inked[x]), default=0) + 2 * _RIM
    return Box(width / 2 - half, max(0, top - _RIM), width / 2 + half, bottom + _RIM)
