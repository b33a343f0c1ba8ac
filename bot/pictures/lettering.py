"""Text in most of the world's scripts.

Letters are drawn once each and then stamped, which is many times faster than asking FreeType for
every name, and lets each letter come from whichever font has it.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from arabic_reshaper import reshape  # type: ignore[import-untyped]
from bidi.algorithm import get_display  # type: ignore[import-untyped]
from PIL import Image, ImageDraw

from bot.pictures.typefaces import font_with, open_font

_GAP = "…"
"""Stands for a run of letters that no font has."""
_GAPS = re.compile(f"{_GAP}( ?{_GAP})+")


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


@lru_cache(maxsize=2048)
def lettered_plate(text: str, size: int, ink: str, ground: str) -> Image.Image:
    plate = Image.new("RGB", (width_of(text, size) + size // 2, size), ground)
    write_centred(plate, text, plate.width // 2, size // 2, size, ink)
    return plate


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


def is_legible(text: str) -> bool:
    return all(font_with(letter) for letter in text if letter.isalnum())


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
    letters = "".join(filter(_is_visible, unicodedata.normalize("NFC", " ".join(text.split()))))
    return _GAPS.sub(_GAP, "".join(map(_drawable, get_display(reshape(letters))))).strip()


def _is_visible(letter: str) -> bool:
    return letter.isprintable() and not "\ufe00" <= letter <= "\ufe0f"


def _drawable(letter: str) -> str:
    """An emoji or an accent that no font has is not missed, as a letter would be."""
    if font_with(letter):
        return letter
    return _GAP if letter.isalnum() else ""


@lru_cache(maxsize=4096)
def _glyph(letter: str, size: int, halo: int) -> _Glyph:
    font = open_font(font_with(letter), size)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls", stroke_width=halo))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, "ls", stroke_width=halo)
    return _Glyph(mask, left, top, font.getlength(letter))
