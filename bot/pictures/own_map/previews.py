"""What the GM is shown while fitting the grid and naming the land."""

from collections.abc import Sequence
from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.encoding import as_jpeg
from bot.pictures.hexes.icons import INK, PAPER
from bot.pictures.hexes.layout import half_pixels
from bot.pictures.hexes.sketch import brightness
from bot.pictures.hexes.tiles import BACKDROP, hex_mask
from bot.pictures.lettering import shortened, width_of, write, write_centred
from bot.pictures.own_map.cutting import cut_out
from bot.pictures.own_map.fit import Box, Fit
from bot.pictures.own_map.groups import Group
from rules.core.card import File
from rules.core.grid import Coord
from rules.core.words import counted, listed

_WIDTH = 1200
_TALLEST = 1200
_GAP = 12
_TYPE = 34
"""Large enough to read when a phone shows the picture at a third of its size."""
_LINE = "#ff1fc8"
_CLOSE_UP = (_WIDTH - _GAP) // 2, 380
_CLOSE_RADIUS = 84
_SAMPLE_RADIUS = 44
_SAMPLES = 3
_BADGES = (
    *("#ffe119", "#e6194b", "#ffffff", "#4335d8", "#f58231", "#42d4f4", "#911eb4", "#101010"),
    *("#fabed4", "#00805c", "#bfef45", "#800000", "#dcbeff", "#9a6324", "#aaffc3", "#707070"),
)


def draw_fit(picture: Image.Image, fit: Fit) -> File:
    """The whole grid, and under it each corner close up."""
    whole, small_fit = _overview(picture, fit)
    _draw_grid(whole, small_fit, 2 if min(small_fit.radii) > 16 else 1)
    width, height = _CLOSE_UP
    page = Image.new("RGB", (_WIDTH, whole.height + 2 * (height + _GAP)), BACKDROP)
    page.paste(whole, ((_WIDTH - whole.width) // 2, 0))
    for down, row in enumerate((fit.first.row, fit.last.row)):
        for across, column in enumerate((fit.first.column, fit.last.column)):
            corner = across * (width + _GAP), whole.height + _GAP + down * (height + _GAP)
            page.paste(_close_up(picture, fit, Coord(column, row), across, down), corner)
    words = f"A grid from {fit.first} to {fit.last} over your picture, and its corners close up."
    return File("grid.jpg", as_jpeg(page), words)


def draw_groups(
    picture: Image.Image, fit: Fit, groups: Sequence[Group], names: Sequence[str]
) -> File:
    """Each hex with its group's number, and a key with a few hexes of each group."""
    whole, small_fit = _overview(picture, fit)
    size = min(_TYPE // 2, round(min(small_fit.radii) * 0.42))
    for number, group in enumerate(groups, 1):
        for at in group.hexes:
            _draw_badge(whole, number, *map(round, small_fit.centre(at)), size=size)
    pitch, rows = 2 * _SAMPLE_RADIUS + _GAP, ceil(len(groups) / 2)
    page = Image.new("RGB", (_WIDTH, whole.height + rows * pitch + _GAP), BACKDROP)
    page.paste(whole, ((_WIDTH - whole.width) // 2, 0))
    for index, (group, name) in enumerate(zip(groups, names, strict=True)):
        column, row = divmod(index, rows)
        x, y = column * _WIDTH // 2, whole.height + _GAP + row * pitch + _SAMPLE_RADIUS
        _draw_badge(page, index + 1, x + 40, y, size=28)
        x = _draw_samples(page, picture, fit, group, x + 80, y)
        write(page, shortened(name, _TYPE, 240), x + _GAP, y, _TYPE, PAPER)
    key = (
        f"{number} is {name.lower()} "
        f"({counted(len(group.hexes), 'hex', 'hexes')}, such as {group.hexes[0]})"
        for number, (group, name) in enumerate(zip(groups, names, strict=True), 1)
    )
    return File(
        "groups.jpg", as_jpeg(page), f"Your picture's hexes in groups: {listed(key)}."[:1024]
    )


def _overview(picture: Image.Image, fit: Fit) -> tuple[Image.Image, Fit]:
    times = min(_WIDTH / picture.width, _TALLEST / picture.height)
    size = ceil(picture.width * times), ceil(picture.height * times)
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.5), fit.scaled(times)


def _close_up(picture: Image.Image, fit: Fit, at: Coord, across: int, down: int) -> Image.Image:
    """A corner hex, with a little of what is beyond it and more of what is within."""
    (width, height), (x, y), times = _CLOSE_UP, fit.centre(at), _CLOSE_RADIUS / max(fit.radii)
    left = x - width * (0.7 if across else 0.3) / times
    top = y - height * (0.6 if down else 0.4) / times
    box = Box(left, top, left + width / times, top + height / times)
    view = picture.transform(
        _CLOSE_UP, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR, fillcolor=BACKDROP
    )
    near = fit.scaled(times, left, top)
    _draw_grid(view, near, 3)
    x, y = near.centre(at)
    start = round(x) - width_of(str(at), _TYPE) // 2
    write(view, str(at), start, round(y), _TYPE, PAPER, halo=4)
    write(view, str(at), start, round(y), _TYPE, INK)
    return view


def _draw_grid(canvas: Image.Image, fit: Fit, width: int) -> None:
    pen, reach = ImageDraw.Draw(canvas), max(fit.radii)
    for at in fit:
        x, y = fit.centre(at)
        if -reach < x < canvas.width + reach and -reach < y < canvas.height + reach:
            outline = fit.outline(at)
            pen.line([*outline, outline[0]], _LINE, width)


def _draw_badge(canvas: Image.Image, number: int, x: int, y: int, *, size: int) -> None:
    """One too small for its number still has its colour."""
    colour = _BADGES[number - 1]
    ImageDraw.Draw(canvas).circle((x, y), max(2, size), colour, INK if size > 4 else None)
    if size >= 7:
        ink = INK if brightness(colour) > 0.55 else PAPER
        write_centred(canvas, str(number), x, y, size * 4 // 3, ink)


def _draw_samples(
    page: Image.Image, picture: Image.Image, fit: Fit, group: Group, x: int, y: int
) -> int:
    """From the most typical to the less so. Returns where they end."""
    mask, (_, half_height) = (
        hex_mask(_SAMPLE_RADIUS, fit.grid.pointy),
        half_pixels(_SAMPLE_RADIUS, fit.grid.pointy),
    )
    samples = dict.fromkeys(
        group.hexes[len(group.hexes) * step // _SAMPLES] for step in range(_SAMPLES)
    )
    for step, at in enumerate(samples):
        page.paste(
            cut_out(picture, fit, at, mask.size), (x + step * mask.width, y - half_height), mask
        )
    return x + _SAMPLES * mask.width
