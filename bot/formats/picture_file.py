"""Reading a picture from whatever tool made it, and encoding it afresh."""

import struct
import warnings
from io import BytesIO
from math import sqrt

from PIL import Image, ImageOps

from bot.formats.files import MEGABYTE
from rules.core.refusal import Refusal

MOST_PIXELS = 64_000_000
LONGEST_SIDE = 16_000
SHORTEST_SIDE = 64
MOST_KEPT_PIXELS = 12_000_000
LARGEST_KEPT = 4 * MEGABYTE

_LIMITS = f"The most is {MOST_PIXELS // 10**6} million pixels, and {LONGEST_SIDE:,} a side."
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)
"""What Pillow raises for a broken file depends on where it breaks."""
_PAGE = "white"
_SAMPLED = 400


def reencoded(content: bytes) -> bytes:
    """As a PNG of pixels alone. It is lossless, so that no hex tints the next before it is cut."""
    picture = _decoded(content)
    palette = _palette_for(picture)
    pixels: float = MOST_KEPT_PIXELS
    while True:
        shrunk = picture.resize(_size_within(picture, pixels), Image.Resampling.BOX)
        kept = shrunk.quantize(palette=palette, dither=Image.Dither.NONE)
        kept.info.clear()
        kept.save(png := BytesIO(), "PNG", compress_level=3)
        if png.tell() <= LARGEST_KEPT:
            return png.getvalue()
        pixels = 0.9 * kept.width * kept.height * LARGEST_KEPT / png.tell()


def opened(png: bytes) -> Image.Image:
    """What `reencoded` made."""
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def _size_within(picture: Image.Image, pixels: float) -> tuple[int, int]:
    times = min(1, sqrt(pixels / (picture.width * picture.height)))
    return max(1, int(picture.width * times)), max(1, int(picture.height * times))


def _decoded(content: bytes) -> Image.Image:
    """Upright, in plain colour, and only the first frame of an animation."""
    try:
        # Pillow warns of a picture that is about to be refused here, and of damaged metadata.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP"])
            _check_size(*picture.size)
            # A large JPEG can be decoded at half its size, in a quarter of the memory.
            picture.draft(None, _size_within(picture, MOST_KEPT_PIXELS))
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_plain_colour(picture)
    except Image.DecompressionBombError:
        raise Refusal(f"That picture is far too large. {_LIMITS} Export it smaller.") from None
    except _DAMAGE:
        raise Refusal("That picture is damaged or cut short. Export it again.") from None


def _check_size(width: int, height: int) -> None:
    """From the file's header, before any pixel is decoded."""
    size = f"That picture is {width:,} by {height:,} pixels."
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        raise Refusal(f"{size} {_LIMITS} Export it smaller.")
    if min(width, height) < SHORTEST_SIDE:
        raise Refusal(f"{size} A map needs at least {SHORTEST_SIDE} a side.")


def _in_plain_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white, where it needs scaling.
        return picture.point(lambda level: level / 257).convert("L").convert("RGB")
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    clear = picture if picture.mode == "RGBA" else picture.convert("RGBA")
    page = Image.new("RGB", picture.size, _PAGE)
    page.paste(clear, mask=clear)
    return page


def _palette_for(picture: Image.Image) -> Image.Image:
    """Most of it goes to the commonest colours, and the rest to rare ones, such as a red label."""
    sample = picture.resize((_SAMPLED, _SAMPLED), Image.Resampling.NEAREST)
    common = sample.quantize(192, Image.Quantize.MEDIANCUT)
    rare = sample.quantize(64, Image.Quantize.MAXCOVERAGE)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(common.getpalette() or ()), *(rare.getpalette() or ())])
    return palette
