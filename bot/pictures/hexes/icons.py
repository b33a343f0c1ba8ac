"""Landmarks, and the signs for sites and parties."""

from functools import lru_cache

from bot.pictures.hexes.sketch import (
    Sprite,
    Stroke,
    circle,
    curve,
    line,
    patch,
    path,
    placed,
    render,
    shape,
)

INK = "#2b2118"
PAPER = "#fdf7e6"
PARTY = "#c81e3c"
_PALETTE = {"ink": INK, "wall": PAPER, "roof": "#c4553a", "thatch": "#d9a441", "stone": "#cfc9bf"}


def _cottage(x: float, y: float, size: float, roof: str = "roof") -> list[Stroke]:
    walls = shape(path("-6,8 -6,-1 6,-1 6,8"), "wall", width=0.11 / size)
    top = shape(path("-8,-1 0,-9 8,-1"), roof, width=0.11 / size)
    return placed([walls, top, patch(path("-1.6,8 -1.6,3 1.6,3 1.6,8"), "ink")], x, y, size)


def _steeple(x: float, y: float, roof: str = "roof") -> list[Stroke]:
    walls = shape(path("-3,9 -3,-4 3,-4 3,9"), "wall")
    top = shape(path("-4.3,-4 0,-12 4.3,-4"), roof)
    return placed([walls, top, line(path("0,-1.5 0,1"))], x, y, 1)


def _turret(x: float, y: float, size: float) -> list[Stroke]:
    outline = path("-6,9 -6,-3 -7,-4 -7,-9 -4,-9 -4,-6 -1.5,-6 -1.5,-9 1.5,-9 1.5,-6 4,-6 4,-9")
    walls = shape([*outline, *path("7,-9 7,-4 6,-3 6,9")], "stone", width=0.11 / size)
    return placed([walls, line(path("0,-2 0,0.5"), width=0.2)], x, y, size)


_GATE = patch(curve("-2.5,9 -2.5,3 2.5,3 2.5,9"), "ink")
_RAMPART = shape(path("-11,9 -11,2.5 11,2.5 11,9"), "stone")
_LANDMARKS = {
    "house": [
        line(path("4,-4 4,-7.5"), width=0.26), shape(path("-8,7 -8,0 8,0 8,7"), "wall"),
        shape(path("-9.5,0.5 -6,-5 6,-5 9.5,0.5"), "#6f8796"), line(path("-2,4 -2,6"), width=0.26),
    ],
    "thorp": _cottage(0, 0.1, 0.75, "thatch"),
    "village": [*_cottage(0.45, -0.05, 0.65, "thatch"), *_cottage(-0.4, 0.3, 0.7, "thatch")],
    "town": [*_cottage(0, -0.35, 0.7), *_cottage(-0.6, 0.35, 0.65), *_cottage(0.6, 0.35, 0.65)],
    "large-town": [*_steeple(0, 0), *_cottage(-0.7, 0.35, 0.68), *_cottage(0.7, 0.35, 0.68)],
    "city": [
        *_cottage(-0.62, -0.15, 0.62), *_cottage(0.62, -0.15, 0.62), *_steeple(0, 0),
        _RAMPART, *_turret(-1.1, 0.42, 0.52), *_turret(1.1, 0.42, 0.52), _GATE,
    ],
    "keep": [*_turret(0, 0, 1), _GATE],
    "tower": _steeple(0, 0, "#5568b0"),
    "castle": [
        line(path("0,-6 0,-12"), width=0.1), shape(path("0,-12 6,-10.5 0,-9"), "roof", width=0.1),
        *_turret(0, -0.1, 0.75), _RAMPART, *_turret(-0.85, 0.3, 0.66), *_turret(0.85, 0.3, 0.66),
        _GATE,
    ],
    "shrine": [
        *(shape(path(f"{x - 1.4},7 {x - 1.4},-3 {x + 1.4},-3 {x + 1.4},7"), "wall", width=0.1)
          for x in (-5.2, 0, 5.2)),
        shape(path("-9,-3 0,-9 9,-3"), "thatch"), shape(path("-9,6 9,6 9,8.5 -9,8.5"), "wall"),
    ],
    "ruin": [
        shape(path("-9,8 -9,-7 0,-7 1,-4 -5,-3 -5,8"), "stone"),
        shape(path("-1.5,8 -1.5,2 2,4 2,8"), "stone"),
        shape(path("5,8 5,-1 9,-4 9,8"), "stone"), line(path("-11,8 11,8")),
    ],
    "ruined-tower": [
        shape(path("-5,9 -4,-10 -1,-8 0,-4 2,-5 4,0 5,9"), "stone"),
        shape(path("7,9 8,6 11,9"), "stone"), line(path("-1,0 -1,3"), width=0.2),
    ],
    "cave": [shape(curve("-11,8 -9,-5 0,-10 9,-4 11,8"), "stone"),
             patch(curve("-5,8 -4,-2 4,-2 5,8"), "ink")],
    "pyramid": [shape(path("-11,7 0,-10 3,9"), "#f1d488"),
                shape(path("0,-10 11,6 3,9"), "#c49a48")],
}  # fmt: skip
_UNKNOWN_LANDMARK = [shape(circle(0, 0, 5), "wall")]
_STAR = path("0,-10 3,-3 10,0 3,3 0,10 -3,3 -10,0 -3,-3")
_PIN = [(0, 0.0), *circle(0, -13, 7.5)[10:], *circle(0, -13, 7.5)[:3]]


@lru_cache(maxsize=256)
def landmark_icon(landmark: str, radius: int) -> Sprite:
    return render(_LANDMARKS.get(landmark, _UNKNOWN_LANDMARK), radius * 0.39, _PALETTE)


@lru_cache(maxsize=32)
def site_sign(radius: int) -> Sprite:
    return render([shape(_STAR, "#ffd84a", INK, 0.16)], radius * 0.19)


@lru_cache(maxsize=32)
def note_sign(radius: int) -> Sprite:
    """A written page with its corner turned."""
    page = shape(path("-8,-10 3,-10 8,-5 8,10 -8,10"), PAPER, INK, 0.16)
    writing = [line(path(f"-4,{y} 4,{y}"), INK) for y in (-3, 1, 5)]
    return render([page, *writing], radius * 0.19)


@lru_cache(maxsize=32)
def party_pin(radius: int, *, hollow: bool) -> Sprite:
    """Its tip is the point that it marks."""
    rim = shape(_PIN, "", PAPER, 0.46)
    if hollow:
        return render([rim, shape(_PIN, "", PARTY, 0.24)], radius * 0.38)
    body = shape(_PIN, PARTY, "#7d0f24")
    return render([rim, body, patch(circle(0, -13, 3), PAPER)], radius * 0.38)
