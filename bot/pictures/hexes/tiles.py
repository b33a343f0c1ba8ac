"""The ground of one hex. Each kind is drawn once and then stamped wherever it occurs."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.hexes.geometry import corners
from bot.pictures.hexes.layout import half_pixels
from bot.pictures.hexes.sketch import Sprite, between, brightness, line, mixed, render, shape
from bot.pictures.hexes.symbols import terrain_strokes

BACKDROP = "#1e242d"
FOG = "#333c49"
_HAZE = "#e4e4e0"
_HAZINESS = 0.45
_WHITE = "#ffffff"
_SOOT = "#120d08"


class Ground(NamedTuple):
    colour: str
    symbol: str = ""
    mirrored: bool = False
    crowded: bool = False
    distant: bool = False


class Tile(NamedTuple):
    image: Image.Image
    outline: Image.Image
    """A mask without soft edges, which Pillow pastes much faster than one with them."""
    colour: str
    ink: str
    """A colour that can be read on it."""

    def stamp(self, canvas: Image.Image, x: int, y: int) -> None:
        corner = x - self.image.width // 2, y - self.image.height // 2
        canvas.paste(self.image, corner, self.outline)


@lru_cache(maxsize=512)
def tile(ground: Ground, radius: int, pointy: bool) -> Tile:
    colour = ground.colour
    strokes = [shape(corners(pointy), "", mixed(colour, "#10141a", 0.26), 2 / max(radius, 40))]
    if ground.symbol:
        strokes += terrain_strokes(ground.symbol, mirrored=ground.mirrored, crowded=ground.crowded)
    outline = hex_mask(radius, pointy)
    image = Image.new("RGB", outline.size, colour)
    render(strokes, radius, _shades(colour)).stamp(image, *half_pixels(radius, pointy))
    if ground.distant:
        image = Image.blend(image, Image.new("RGB", image.size, _HAZE), _HAZINESS)
        colour = mixed(colour, _HAZE, _HAZINESS)
    ink = mixed(colour, _WHITE if brightness(colour) < 0.44 else _SOOT, 0.7)
    return Tile(image, outline, colour, ink)


@lru_cache(maxsize=512)
def border(
    sides: tuple[int, ...], colour: str, radius: int, pointy: bool, width: float = 0.1
) -> Sprite:
    """A line just inside the given sides of a hex, which meets that of the next hex."""
    strokes = []
    for side in sides:
        before, start, end, after = (corners(pointy)[(side + turn) % 6] for turn in (-1, 0, 1, 2))
        # At a corner that the border turns round, it cuts inside; otherwise it runs to the edge.
        start = between(start, (0, 0) if (side - 1) % 6 in sides else before, 0.06)
        end = between(end, (0, 0) if (side + 1) % 6 in sides else after, 0.06)
        strokes.append(line([start, end], colour, width))
    return render(strokes, radius)


def _shades(colour: str) -> dict[str, str]:
    """Lines must show on any colour that a campaign picks, so at the extremes they swap."""
    dark, pale = mixed(colour, _SOOT, 0.58), mixed(colour, _WHITE, 0.48)
    return {
        "ink": dark if brightness(colour) > 0.25 else pale,
        "glint": pale if brightness(colour) < 0.68 else dark,
        "body": mixed(colour, _SOOT, 0.27),
        "light": mixed(colour, _WHITE, 0.42),
    }


@lru_cache(maxsize=32)
def hex_mask(radius: int, pointy: bool) -> Image.Image:
    across, down = half_pixels(radius, pointy)
    mask = Image.new("1", (2 * across, 2 * down))
    outline = [(across + round(x * radius), down + round(y * radius)) for x, y in corners(pointy)]
    ImageDraw.Draw(mask).polygon(outline, 1)
    return mask
