"""Taking one hex out of a picture, with nothing of its neighbours."""

from math import ceil, floor

from PIL import Image, ImageDraw, ImageStat

from bot.pictures.hexes.geometry import RISE
from bot.pictures.own_map.fit import Fit
from rules.core.grid import Coord

_RIM_PIXELS = 2
"""A pixel on a side is part one hex and part the next, and may have been shrunk from both."""
_RIM_SHARE = 0.03


def cut_out(picture: Image.Image, fit: Fit, at: Coord, size: tuple[int, int]) -> Image.Image:
    """What is outside the hex gives way to its own colour first, so resizing brings none in."""
    box = fit.box_of(at)
    left, top = floor(box.left), floor(box.top)
    piece = picture.crop((left, top, ceil(box.right), ceil(box.bottom)))
    share = 1 - max(_RIM_SHARE, _RIM_PIXELS / (RISE * min(fit.radii)))
    outside = Image.new("1", piece.size, 1)
    ImageDraw.Draw(outside).polygon([(x - left, y - top) for x, y in fit.outline(at, share)], 0)
    inside = Image.new("1", piece.size)
    inside.paste(1, (-left, -top, picture.width - left, picture.height - top))
    inside.paste(0, mask=outside)
    cut = Image.new("RGB", piece.size, tuple(ImageStat.Stat(piece, inside).median))
    cut.paste(piece, mask=inside)
    within = box.left - left, box.top - top, box.right - left, box.bottom - top
    return cut.resize(size, Image.Resampling.BICUBIC, within)
