"""A moon in any phase, as a small picture."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

SHADOW = "#3d4358"
COLOURS = (
    *("#fff3b8", "#f0836c", "#7cc4f2", "#8fd67f", "#c79bf2", "#ffb347"),
    *("#f59fd0", "#5fd6c8", "#ffffff", "#b98a5a", "#8c96ff", "#cfe04a"),
)
STEPS = 32
_OVERSIZE = 4


def disc_of(moon: int, age: float, size: int) -> Image.Image:
    return _disc(COLOURS[moon % len(COLOURS)], round(age * STEPS) % STEPS, size)


@lru_cache(maxsize=512)
def _disc(colour: str, step: int, size: int) -> Image.Image:
    """It waxes from the right, and keeps a rim of its colour so that a new one is still known."""
    side, rim = size * _OVERSIZE, 2 * _OVERSIZE
    disc = Image.new("RGBA", (side, side), f"{SHADOW}00")
    pen, face = ImageDraw.Draw(disc), (rim, rim, side - rim, side - rim)
    pen.ellipse((0, 0, side, side), SHADOW)
    if step:
        is_waxing, bulge = step <= STEPS / 2, math.cos(math.tau * step / STEPS)
        pen.pieslice(face, *((-90, 90) if is_waxing else (90, 270)), colour)
        reach = abs(bulge) * (side / 2 - rim)
        terminator = side / 2 - reach, rim, side / 2 + reach, side - rim
        pen.ellipse(terminator, SHADOW if bulge > 0 else colour)
    else:
        pen.ellipse(face, outline=colour, width=side // 14)
    return disc.resize((size, size), Image.Resampling.LANCZOS)
