"""Text in most of the world's scripts, without help from the machine's own fonts.

Letters are drawn once each and then stamped, which is many times faster than asking FreeType for
every name, and lets each letter come from whichever font has it.
"""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from arabic_reshaper import reshape  # type: ignore[import-untyped]
from bidi.algorithm import get_display  # type: ignore[import-untyped]
from noto_cjk_sans_jp_bold import FONT_PATH as CJK_FONT  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

_FONTS = (str(Path(__file__).parent / "fonts" / "DejaVuSansCondensed-Bold.ttf"), str(CJK_FONT))
_NO_SUCH_LETTER = "\U0010ffff"
_REPLACEMENT = "\ufffd"


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: float


def write(
    canvas: Image.Image, text: str, x: int, y: int, size: int, colour: str, halo: int = 0
) -> None:
    """Write one line from `x`, centred on `y`. With a halo, write it fatter by so many pixels."""
    mask, rim = _line_mask(text, size, halo)
    canvas.paste(colour, (x - rim, y - mask.height // 2), mask)


def write_centred(canvas: Image.Image, text: str, x: int, y: int, size: int, colour: str) -> None:
    write(canvas, text, x - width_of(text, size) // 2, y, size, colour)


@lru_cache(maxsize=8192)
def width_of(text: str, size: int) -> int:
    return round(sum(_glyph(letter, size, 0).advance for letter in _as_seen(text)))


def wrapped(text: str, size: int, width: int, *, longest_word: int) -> list[str]:
    """Lines within the width, but for words that are wider and too short to be broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, size) <= longest_word:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if width_of(lines[-1] + letter, size) > width:
                    lines.append("")
                lines[-1] += letter
    return lines


def shortened(text: str, size: int, width: int) -> str:
    while len(text) > 1 and width_of(text, size) > width:
        text = text[:-2].rstrip() + "…"
    return text


@lru_cache(maxsize=2048)
def _line_mask(text: str, size: int, halo: int) -> tuple[Image.Image, int]:
    rim = halo + size // 8
    mask = Image.new("L", (width_of(text, size) + 2 * rim, size * 3 // 2 + 2 * halo))
    x, baseline = float(rim), mask.height // 2 + round(size * 0.36)
    for letter in _as_seen(text):
        glyph = _glyph(letter, size, halo)
        mask.paste(255, (round(x) + glyph.left, baseline + glyph.top), glyph.mask)
        x += glyph.advance
    return mask, rim


@lru_cache(maxsize=1024)
def _as_seen(text: str) -> str:
    """The letters from left to right, with Arabic ones in their joined forms."""
    if text.isascii() and text.isprintable():
        return text
    letters = "".join(map(_drawable, unicodedata.normalize("NFC", " ".join(text.split()))))
    return str(get_display(reshape(letters)))


def _drawable(letter: str) -> str:
    category = unicodedata.category(letter)
    if category in ("Cc", "Cf") or "\ufe00" <= letter <= "\ufe0f":
        return ""
    return _REPLACEMENT if category in ("Cn", "Cs") else letter


@lru_cache(maxsize=4096)
def _glyph(letter: str, size: int, halo: int) -> _Glyph:
    file = _font_with(letter)
    font, letter = (_font(file, size), letter) if file else (_font(_FONTS[0], size), _REPLACEMENT)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls", stroke_width=halo))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, "ls", stroke_width=halo)
    return _Glyph(mask, left, top, font.getlength(letter))


@lru_cache(maxsize=4096)
def _font_with(letter: str) -> str | None:
    """Pillow cannot list a font's letters, but draws the same box for all that it lacks."""
    for file in _FONTS:
        font = _font(file, 16)
        if bytes(font.getmask(letter)) != bytes(font.getmask(_NO_SUCH_LETTER)):
            return file
    return None


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, and would reorder the letters again.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
