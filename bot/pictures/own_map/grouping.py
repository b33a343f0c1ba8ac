"""Sorting a picture's hexes into groups that look alike."""

from collections.abc import Sequence
from itertools import combinations, product
from math import dist, hypot
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image

from bot.pictures.own_map.fit import Fit
from bot.pictures.own_map.groups import MOST_GROUPS, Colour, Group
from rules.core.grid import Coord

Shade = tuple[float, ...]
"""Lightness, two measures of hue and one of ink, scaled so that distance is what the eye sees."""

_SAMPLES = 20
_SAMPLED = [
    y * _SAMPLES + x
    for x, y in product(range(_SAMPLES), repeat=2)
    if hypot(2 * x + 1 - _SAMPLES, 2 * y + 1 - _SAMPLES) < 0.76 * _SAMPLES
]
"""A disc that keeps clear of the hex's sides."""
_INK_WEIGHT = 0.45
_MOSTLY = 0.75
_SYMBOL_SHARE = 0.5
_PATCHES = 4, 4
_MARK_WEIGHT = 0.15
_FINEST = 2.0
_MOST_SEEDS = 60
_PLAINLY_DIFFERENT = 26
_MOST_UNASKED = 8


class _Look(NamedTuple):
    colour: Colour
    ink: float
    """How far the hex's pixels are from its colour, on average."""


class _Cluster(NamedTuple):
    shade: Shade
    size: int


def shade_of(colour: Sequence[float], ink: float = 0) -> Shade:
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    return 0.8 * light, 1.1 * (red - green), 0.7 * ((red + green) / 2 - blue), _INK_WEIGHT * ink


def group_hexes(picture: Image.Image, fit: Fit, count: int | None = None) -> list[Group]:
    """The largest first. Without a count, as many as are plainly different."""
    looks = {at: _look_of(picture, fit, at) for at in fit.hexes_on(picture.size)}
    shades = {at: shade_of(*look) for at, look in looks.items()}
    if _is_one_colour([look.colour for look in looks.values()]):
        shades = {at: shade + _marks_in(picture, fit, at) for at, shade in shades.items()}
    clusters = _merged(_seeds([*shades.values()]), count)
    members: list[list[Coord]] = [[] for _ in clusters]
    for at, shade in shades.items():
        members[_nearest(shade, clusters)].append(at)
    groups = []
    for hexes in sorted(filter(None, members), key=len, reverse=True):
        middle = _mean([shades[at] for at in hexes])
        hexes.sort(key=lambda at: dist(shades[at], middle))
        ink = median(looks[at].ink for at in hexes)
        groups.append(Group(hexes, looks[hexes[0]].colour, ink))
    return groups


def _look_of(picture: Image.Image, fit: Fit, at: Coord) -> _Look:
    """The median passes over lines, labels, icons and noise, which a mean would mix in."""
    box = fit.box_of(at).within(picture.size)
    pixels = picture.resize((_SAMPLES, _SAMPLES), Image.Resampling.NEAREST, box).tobytes()
    bands = [sorted(pixels[3 * spot + band] for spot in _SAMPLED) for band in range(3)]
    half = len(_SAMPLED) // 2
    red, green, blue = (band[half] for band in bands)
    ink = fmean((sum(band[-half:]) - sum(band[:half])) / len(band) for band in bands)
    return _Look((red, green, blue), ink)


def _is_one_colour(colours: Sequence[Colour]) -> bool:
    usual = shade_of([median(band) for band in zip(*colours, strict=True)])
    alike = sum(dist(shade_of(colour), usual) < _PLAINLY_DIFFERENT for colour in colours)
    return alike > _MOSTLY * len(colours)


def _marks_in(picture: Image.Image, fit: Fit, at: Coord) -> Shade:
    """Where the ink lies in the middle of a hex, which tells one symbol from another."""
    box = fit.box_of(at, _SYMBOL_SHARE).within(picture.size)
    patches = picture.resize(_PATCHES, Image.Resampling.BILINEAR, box).convert("L")
    return tuple(_MARK_WEIGHT * level for level in patches.tobytes())


def _seeds(shades: list[Shade]) -> list[_Cluster]:
    """Few enough to compare in pairs: the shades in each cell of a grid that is coarse enough."""
    width = _FINEST
    while True:
        cells: dict[tuple[int, ...], list[Shade]] = {}
        for shade in shades:
            cells.setdefault(tuple(round(part / width) for part in shade), []).append(shade)
        if len(cells) <= _MOST_SEEDS:
            return [_Cluster(_mean(cell), len(cell)) for cell in cells.values()]
        width *= 1.25


def _merged(clusters: list[_Cluster], count: int | None) -> list[_Cluster]:
    """The closest two are joined, again and again, so one more group always splits just one."""
    while len(clusters) > min(count or 1, MOST_GROUPS):
        one, other = min(combinations(clusters, 2), key=lambda pair: _difference(*pair))
        is_distinct = _difference(one, other) > _PLAINLY_DIFFERENT
        if not count and is_distinct and len(clusters) <= _MOST_UNASKED:
            break
        size = one.size + other.size
        parts = zip(one.shade, other.shade, strict=True)
        joined = tuple((own * one.size + their * other.size) / size for own, their in parts)
        clusters = [
            *(rest for rest in clusters if rest not in (one, other)),
            _Cluster(joined, size),
        ]
    return clusters


def _difference(one: _Cluster, other: _Cluster) -> float:
    """Size counts a little, so that a lone lake has a group and a hex under a label has not."""
    weight: float = (one.size * other.size / (one.size + other.size)) ** 0.25
    return dist(one.shade, other.shade) * weight


def _nearest(shade: Shade, clusters: list[_Cluster]) -> int:
    return min(range(len(clusters)), key=lambda at: dist(shade, clusters[at].shade))


def _mean(shades: list[Shade]) -> Shade:
    return tuple(map(fmean, zip(*shades, strict=True)))
