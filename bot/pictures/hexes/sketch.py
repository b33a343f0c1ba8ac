"""Small drawings, described as strokes and rendered smoothly at any size."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from bot.pictures.hexes.geometry import Point

# Pillow draws jagged edges, so sketches are drawn this much larger and shrunk.
_OVERSIZE = 3


class Stroke(NamedTuple):
    points: Sequence[Point]
    fill: str = ""
    ink: str = ""
    width: float = 0


class Sprite(NamedTuple):
    """A picture, and where its corner lies from the point that it marks."""

    image: Image.Image
    left: int
    top: int

    def stamp(self, canvas: Image.Image, x: int, y: int) -> None:
        canvas.paste(self.image, (x + self.left, y + self.top), self.image)


def path(text: str) -> list[Point]:
    """Points written as `x,y x,y`, in tenths of a unit."""
    pairs = (pair.split(",") for pair in text.split())
    return [(float(x) / 10, float(y) / 10) for x, y in pairs]


def curve(text: str) -> list[Point]:
    """A path with its corners rounded off."""
    points = path(text)
    for _ in range(3):
        cuts = [between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


def circle(x: float, y: float, radius: float) -> list[Point]:
    """In tenths of a unit, like a path."""
    angles = (step * pi / 12 for step in range(24))
    return [((x + radius * cos(angle)) / 10, (y + radius * sin(angle)) / 10) for angle in angles]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def line(points: Sequence[Point], ink: str = "ink", width: float = 0.16) -> Stroke:
    return Stroke(points, "", ink, width)


def shape(points: Sequence[Point], fill: str, ink: str = "ink", width: float = 0.12) -> Stroke:
    return Stroke([*points, points[0]], fill, ink, width)


def patch(points: Sequence[Point], fill: str) -> Stroke:
    return Stroke(points, fill)


def placed(strokes: Iterable[Stroke], x: float, y: float, scale: float) -> list[Stroke]:
    return [
        stroke._replace(
            points=[(x + across * scale, y + down * scale) for across, down in stroke.points],
            width=stroke.width * scale,
        )
        for stroke in strokes
    ]


@lru_cache(maxsize=1024)
def mixed(colour: str, other: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(own + (new - own) * share):02x}" for own, new in channels)


def brightness(colour: str) -> float:
    """From 0 to 1, as the eye sees it."""
    red, green, blue, *_ = ImageColor.getrgb(colour)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def render(
    strokes: Sequence[Stroke], unit: float, palette: Mapping[str, str] | None = None
) -> Sprite:
    """Draw at `unit` pixels to the unit. A stroke's colours may be names from the palette."""
    palette = palette or {}
    xs, ys = zip(*(point for stroke in strokes for point in stroke.points), strict=True)
    rim = max(stroke.width for stroke in strokes) * unit / 2 + 2
    left, top = int(min(xs) * unit - rim), int(min(ys) * unit - rim)
    size = int(max(xs) * unit + rim) - left, int(max(ys) * unit + rim) - top
    image = Image.new("RGBA", (size[0] * _OVERSIZE, size[1] * _OVERSIZE))
    pen = ImageDraw.Draw(image)
    for stroke in strokes:
        points = [
            ((x * unit - left) * _OVERSIZE, (y * unit - top) * _OVERSIZE) for x, y in stroke.points
        ]
        if stroke.fill:
            pen.polygon(points, palette.get(stroke.fill, stroke.fill))
        if stroke.ink:
            width = max(2, round(stroke.width * unit * _OVERSIZE))
            _trace(pen, points, palette.get(stroke.ink, stroke.ink), width)
    return Sprite(image.reduce(_OVERSIZE), left, top)


def _trace(pen: ImageDraw.ImageDraw, points: list[Point], ink: str, width: int) -> None:
    """A line with round ends and corners."""
    pen.line(points, ink, width)
    if width > _OVERSIZE:
        for point in points:
            pen.circle(point, (width - 1) / 2, ink)
