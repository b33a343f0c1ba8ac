"""A plan's chart: for each pace, how far or how long, and the chance of each trouble."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.lettering import shortened, width_of, write
from rules.core.card import File

WIDTH, MARGIN, BAND, NOTE = 900, 36, 196, 62
PAPER, HIGHLIGHT, TRACK, INK, FAINT = "#f6f0e1", "#fffbef", "#e2d9c2", "#33291c", "#756a56"
LIKELY, DOUBTFUL, MILD, GRAVE = "#5d8a44", "#b5cb93", "#d9a441", "#c2472f"
GRAVE_FROM = 0.25


class Risk(NamedTuple):
    name: str
    chance: float
    odds: str
    """The chance in words, as exactly as it is known."""


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    caption: str
    reach: Sequence[float]
    """The likely figure, and the bad case."""
    risks: Sequence[Risk]
    is_best: bool


class Chart(NamedTuple):
    bars: Sequence[Bar]
    note: str
    """What must be known to read it rightly, since a picture can be opened without its message."""


def draw_chart(chart: Chart) -> File:
    bars, note = chart
    top = NOTE if note else 8
    canvas = Image.new("RGB", (WIDTH, top + BAND * len(bars) + 8), PAPER)
    if note:
        write(canvas, note, MARGIN, 34, 28, GRAVE)
    longest = max(max(bar.reach) for bar in bars) or 1
    for at, bar in enumerate(bars):
        _draw_band(canvas, bar, top + at * BAND, longest)
    png = BytesIO()
    canvas.save(png, "PNG", compress_level=3)
    description = " ".join([f"{note}."] * bool(note) + [*map(_described, bars)])
    return File("plan.png", png.getvalue(), description[:1024])


def _described(bar: Bar) -> str:
    risks = ", ".join(f"{risk.name.lower()} {risk.odds}" for risk in bar.risks)
    return f"{bar.name}: {bar.caption}; {risks}."


def _draw_band(canvas: Image.Image, bar: Bar, top: int, longest: float) -> None:
    pen, span = ImageDraw.Draw(canvas), WIDTH - 2 * MARGIN
    if bar.is_best:
        pen.rounded_rectangle((10, top + 2, WIDTH - 10, top + BAND - 4), 14, HIGHLIGHT, LIKELY, 3)
    name = shortened(bar.name, 36, span // 3)
    write(canvas, name, MARGIN, top + 38, 36, INK)
    caption = shortened(bar.caption, 28, span - width_of(name, 36) - 24)
    write(canvas, caption, WIDTH - MARGIN - width_of(caption, 28), top + 40, 28, INK)
    # The solid part is all but certain; the pale part lies between the likely and the bad case.
    sure, unsure = sorted(figure / longest for figure in bar.reach)
    _gauge(pen, MARGIN, top + 68, span, 28, [(unsure, DOUBTFUL), (sure, LIKELY)])
    column = span // len(bar.risks)
    for at, (risk, chance, odds) in enumerate(bar.risks):
        left, shown = MARGIN + at * column, odds.replace("under ", "<").replace("over ", ">")
        write(canvas, f"{risk} {shown}", left, top + 130, 24, INK if chance else FAINT)
        _gauge(
            pen,
            left,
            top + 152,
            column - 22,
            16,
            [(chance, GRAVE if chance >= GRAVE_FROM else MILD)],
        )


def _gauge(
    pen: ImageDraw.ImageDraw,
    left: int,
    top: int,
    width: int,
    height: int,
    fills: list[tuple[float, str]],
) -> None:
    for share, colour in [(1.0, TRACK), *fills]:
        if share:
            pen.rounded_rectangle(
                (left, top, left + max(6, width * share), top + height), 4, colour
            )
