"""Finding the hexes that are printed on a picture.

The picture's edges, added up along each axis, suggest a few sizes of hex. For each size, the
picture is cut into repeats that are laid over one another. At the right size the land averages
out, and one sharp outline is left.
"""

from array import array
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, prod
from statistics import fmean, median, pstdev
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from bot.pictures.hexes.geometry import RISE, Point, corners
from bot.pictures.hexes.sketch import between
from bot.pictures.own_map.fit import Fit
from bot.pictures.own_map.periods import likely_periods
from rules.core.grid import Coord, Grid

_LONGEST_SIDE = 1600
_SMALLEST_RADIUS = 5
_MOST_SQUASH = 1.25
_BOLD, _FAINT = 24, 8
"""The most that an edge counts for, in levels of grey, so that ink does not drown the grid."""
_RADIUS = 16
_REPEAT = 3 * _RADIUS, 28
"""Two columns by one row of flat-topped hexes, as they are laid over one another."""
_SURE_CLARITY = 0.85
"""A map that was pasted together by hand falls short of it."""
_CHANCE_CLARITY = 3
"""Over the fourth root of the hexes, a little more than pictures without any can feign."""
_LEAST_CONTRAST = 0.25
_ALONG_A_SIDE = (0.2, 0.35, 0.5, 0.65, 0.8)


class Printed(NamedTuple):
    fit: Fit
    """The printed grid, carried on to beyond the edges of the picture."""
    outlined: set[Coord]
    """The hexes that have their sides drawn, if those are bold enough to tell."""
    is_sure: bool


class _Match(NamedTuple):
    contrast: float
    """How much stronger the edges are on the outline than all over, in levels of grey."""
    clarity: float
    """The same for its weakest side, in standard deviations. Straight edges can feign one side."""
    pointy: bool
    centre: Point
    radii: Point


def find_printed_grid(picture: Image.Image) -> Printed | None:
    shrinking = min(1, _LONGEST_SIDE / max(picture.size))
    size = max(1, round(picture.width * shrinking)), max(1, round(picture.height * shrinking))
    if min(size) < 8 * _SMALLEST_RADIUS:
        return None
    small = picture.resize(size, Image.Resampling.BOX)
    bold = _best_match(edges := _edges(small, _BOLD))
    if bold and bold.clarity >= _SURE_CLARITY:
        best, outlined = bold, _outlined(edges, _covering(bold, size), bold.contrast)
    elif found := [*filter(None, (bold, _best_match(_edges(small, _FAINT))))]:
        # In doubt, the bold match is the less likely to have settled on the hexes' symbols.
        best, outlined = max(found, key=lambda match: match.clarity >= _SURE_CLARITY), set()
    else:
        return None
    fit = _covering(best, size)
    across, down = picture.width / size[0], picture.height / size[1]
    origin = fit.origin[0] * across, fit.origin[1] * down
    radii = fit.radii[0] * across, fit.radii[1] * down
    is_sure = best.clarity >= _SURE_CLARITY
    return Printed(Fit(fit.grid, fit.columns, fit.rows, origin, radii), outlined, is_sure)


def _best_match(edges: Image.Image) -> _Match | None:
    def is_clear(match: _Match) -> bool:
        hexes = prod(edges.size) / (3 * RISE * prod(match.radii))
        return match.clarity >= _CHANCE_CLARITY / hexes**0.25 and match.contrast >= _LEAST_CONTRAST

    return max(filter(is_clear, _matches(edges)), default=None)


def _edges(picture: Image.Image, strongest: int) -> Image.Image:
    """How far each pixel is from those around it, in whichever colour differs most."""
    red, green, blue = ImageChops.difference(
        picture, picture.filter(ImageFilter.BoxBlur(2))
    ).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point(lambda level: min(level, strongest)).convert("F")


def _matches(edges: Image.Image) -> Iterator[_Match]:
    """Pointy-topped hexes are found as flat-topped ones in the picture's transpose."""
    flipped = edges.transpose(Image.Transpose.TRANSPOSE)
    across, down = _periods_across(edges), _periods_across(flipped)
    for radii in _flat_sizes(across, down):
        yield _match(edges, radii)
    for radii in _flat_sizes(down, across):
        contrast, clarity, _, (y, x), (height, width) = _match(flipped, radii)
        yield _Match(contrast, clarity, True, (x, y), (width, height))


def _periods_across(edges: Image.Image) -> list[float]:
    totals = array("f", edges.resize((edges.width, 1), Image.Resampling.BOX).tobytes())
    return likely_periods(totals, _SMALLEST_RADIUS * RISE, edges.width / 3.2)


def _flat_sizes(across: list[float], down: list[float]) -> Iterator[Point]:
    """Flat-topped hexes repeat with each column, and with each half of a row."""
    for column, half_row in product(across, down):
        radii = column / 1.5, half_row / RISE
        if min(radii) >= _SMALLEST_RADIUS and max(radii) / min(radii) <= _MOST_SQUASH:
            yield radii


def _match(edges: Image.Image, radii: Point) -> _Match:
    width, height = _REPEAT
    repeat = 3 * radii[0], 2 * RISE * radii[1]
    levels = _folded(edges, repeat)
    doubled = [levels[y * width : (y + 1) * width] * 2 for y in range(height)] * 2
    best, x, y = max(
        (sum(doubled[y + down][x + across] for across, down in _OUTLINE), x, y)
        for x, y in product(range(width // 2), range(height))
    )
    contrast = best / len(_OUTLINE) - fmean(levels)
    centre = (x + 0.5) * repeat[0] / width, (y + 0.5) * repeat[1] / height
    outline = [doubled[y + down][x + across] for across, down in _OUTLINE]
    side = len(outline) // 3
    weakest = min(fmean(outline[at : at + side]) for at in range(0, len(outline), side))
    return _Match(contrast, (weakest - fmean(levels)) / (pstdev(levels) or 1), False, centre, radii)


def _outline_in_a_repeat() -> list[tuple[int, int]]:
    """Of a hex whose middle is at the corner, and of its neighbour in the next column."""
    width, height = _REPEAT
    sides = [*pairwise(corners(False)[:4])]
    points = [between(*side, step / 8) for side in sides for step in range(8)]
    return [
        (round((x + east) * _RADIUS) % width, round((y + south) * height / (2 * RISE)) % height)
        for x, y in points
        for east, south in ((0, 0), (1.5, RISE))
    ]


_OUTLINE = _outline_in_a_repeat()


def _folded(edges: Image.Image, repeat: Point) -> list[float]:
    """The mean of all the whole repeats, row by row."""
    for length, pixels in zip(repeat[::-1], _REPEAT[::-1], strict=True):
        count = int(edges.height / length)
        box = 0, 0, edges.width, count * length
        bands = edges.resize((edges.width, count * pixels), Image.Resampling.BILINEAR, box)
        # With each band as one long row, shrinking to a single row takes their mean.
        rows = Image.frombytes("F", (edges.width * pixels, count), bands.tobytes())
        mean = Image.frombytes("F", (edges.width, pixels), rows.reduce((1, count)).tobytes())
        edges = mean.transpose(Image.Transpose.TRANSPOSE)
    return [*array("f", edges.tobytes())]


def _covering(match: _Match, size: tuple[int, int]) -> Fit:
    fit = Fit(Grid(match.pointy), 1, 1, match.centre, match.radii).moved(-2, -2)
    columns, rows = (ceil(side / pitch) + 3 for side, pitch in zip(size, fit.pitch, strict=True))
    return Fit(fit.grid, columns, rows, fit.origin, fit.radii)


def _outlined(edges: Image.Image, fit: Fit, contrast: float) -> set[Coord]:
    """Five sides are asked for. A hex outside the map may share three, and a title feign one."""
    # Thickened, since the fit may be a pixel or two out at the far edges.
    levels = edges.convert("L").filter(ImageFilter.MaxFilter(3)).tobytes()
    width, height = edges.size

    def level(point: Point) -> float:
        x, y = point
        is_inside = 0 <= x < width and 0 <= y < height
        return levels[int(y) * width + int(x)] if is_inside else 0

    def fifth_side(at: Coord) -> float:
        outline = fit.outline(at)
        sides = pairwise([*outline, outline[0]])
        return sorted(
            median(level(between(*side, share)) for share in _ALONG_A_SIDE) for side in sides
        )[1]

    strengths = {at: fifth_side(at) for at in fit.hexes_on(edges.size)}
    if not strengths:
        return set()
    strong = sorted(strengths.values())[len(strengths) * 4 // 5]
    least = max(strong - contrast, strong / 3, 1)
    return {at for at, strength in strengths.items() if strength >= least}
