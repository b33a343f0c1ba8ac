"""Telling a map from the plain page around it."""

from itertools import groupby

from PIL import Image, ImageChops, ImageStat

from bot.pictures.own_map.fit import Box
from bot.pictures.own_map.groups import Colour

_SAMPLED = 600
_SAME = 14
"""Levels by which the page may vary."""
_LEAST_SHARE = 0.3


def page_colour(picture: Image.Image) -> Colour | None:
    """The colour all round the edge, if there is one and it could not be the sea."""
    small = picture.resize((_SAMPLED, _SAMPLED), Image.Resampling.NEAREST)
    rim = Image.new("1", small.size, 1)
    rim.paste(0, (2, 2, _SAMPLED - 2, _SAMPLED - 2))
    red, green, blue = ImageStat.Stat(small, rim).median
    is_plain = ImageStat.Stat(_marked(small, (red, green, blue)), rim).mean[0] < 255 * 0.4
    is_land_or_sea = max(green, blue) > red + 25
    return (red, green, blue) if is_plain and not is_land_or_sea else None


def inside_margins(picture: Image.Image) -> Box:
    """The largest block of marks on the page, which leaves out a title or a legend."""
    whole = Box(0, 0, *picture.size)
    if not (page := page_colour(picture)):
        return whole
    marked = _marked(picture.resize((_SAMPLED, _SAMPLED), Image.Resampling.BOX), page)
    left, right = _longest_run(marked.resize((_SAMPLED, 1), Image.Resampling.BOX))
    marked = marked.crop((left, 0, right, _SAMPLED))
    top, bottom = _longest_run(marked.resize((1, _SAMPLED), Image.Resampling.BOX))
    if (right - left) * (bottom - top) < _LEAST_SHARE * _SAMPLED**2:
        return whole
    across, down = picture.width / _SAMPLED, picture.height / _SAMPLED
    return Box(left * across, top * down, right * across, bottom * down)


def _marked(picture: Image.Image, page: Colour) -> Image.Image:
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, page))
    return difference.convert("L").point(lambda level: 255 if level > _SAME else 0)


def _longest_run(line: Image.Image) -> tuple[int, int]:
    levels = line.tobytes()
    least = max(levels) / 8
    marks = groupby(range(len(levels)), lambda at: levels[at] >= least)
    longest = max(([*run] for is_marked, run in marks if is_marked), key=len)
    return longest[0], longest[-1] + 1
