"""The motif of each kind of terrain. Named colours are shades of the terrain's own."""

from math import cos, sin

from bot.pictures.hexes.sketch import Stroke, circle, curve, line, patch, path, placed, shape

_SPIRAL = [(step / 42 * cos(step / 3), step / 42 * sin(step / 3)) for step in range(43)]
_MOTIFS = {
    "grass": [
        line(curve("0,5 0,0 1,-5")),
        line(curve("-3,5 -4,1 -7,-2")),
        line(curve("3,5 4,1 8,-1")),
    ],
    "trees": [
        line(path("0,5 0,10"), width=0.24),
        shape(path("0,-12 5,-4 3,-4 8,6 -8,6 -3,-4 -5,-4"), "body"),
    ],
    "hills": [
        patch(curve("-12,5 -5,-7 3,-7 12,5"), "light"),
        patch(curve("12,5 3,-7 -1,-6 4,0 4,5"), "body"),
        line(curve("-12,5 -5,-7 3,-7 12,5")),
    ],
    "peaks": [
        patch(path("-11,8 0,-11 11,8"), "light"),
        patch(path("0,-11 11,8 3,8 0,2 2,-2"), "body"),
        patch(path("0,-11 -4.3,-3.5 -1.5,-5 0,-2.5 1.4,-5"), "#ffffff"),
        line(path("-11,8 0,-11 11,8"), width=0.13),
    ],
    "reeds": [
        line(path("-10,6 10,6")),
        line(path("-5,9.5 5,9.5")),
        line(path("0,6 0,-6"), width=0.12),
        line(path("0,-4 0,-9"), width=0.32),
        line(curve("-3,6 -4,0 -8,-3"), width=0.13),
        line(curve("3,6 4,0 8,-3"), width=0.13),
    ],
    "dunes": [
        patch([*curve("1,-5 5,1 12,4"), *curve("0,4 3,0 1,-5")], "body"),
        line([*curve("-12,4 -5,1 1,-5"), *curve("1,-5 5,1 12,4")], width=0.13),
        *(patch(circle(x, y, 0.9), "ink") for x, y in ((-6, 7), (-1, 8), (5, 8))),
    ],
    "palms": [
        line(curve("-2,10 1,3 0,-4"), width=0.2),
        *(
            line(curve(f"0,-4 {side * 6},{bend} {side * reach},{tip}"), "glint", 0.22)
            for side in (-1, 1)
            for bend, reach, tip in ((-7, 10, -1), (-3, 6, 3), (-11, 7, -9))
        ),
    ],
    "snow": [line(path(arm), width=0.14) for arm in ("0,-7 0,7", "-6,-3.5 6,3.5", "-6,3.5 6,-3.5")],
    "shore": [
        line(curve("-11,4 -6,0 0,6 6,0 11,4"), "#4f93b8", 0.19),
        *(patch(circle(x, y, 1.2), "ink") for x, y in ((-7, -4), (-2, -6), (2, -2), (7, -5))),
    ],
    "volcano": [
        patch(circle(1.5, -7.5, 1.8), "light"),
        patch(circle(5.5, -9, 2.4), "light"),
        shape(path("-11,9 -3,-5 3,-5 11,9"), "body", "#2c2120"),
        patch(path("-3,-5 3,-5 4.5,0 2,-1 0,5 -1.5,-1 -4,0"), "#ff8a3c"),
    ],
    "waves": [
        line([*curve("-11,2 -5,3 -3,-3"), *curve("-3,-3 0,4 6,3 7,-3"), *curve("7,-3 9,1 12,2")],
             "glint"),
    ],
    "ripples": [line(path("-9,-2 4,-2"), "glint"), line(path("-3,3 9,3"), "glint")],
    "cave": [
        shape(path("-11,-8 -8,0 -5,-5 -1,4 2,-5 6,-1 8,-5 11,-8"), "body", width=0.09),
        shape(path("-10,9 -6,3 -3,9"), "light", width=0.09),
        shape(path("2,9 5.5,2 9,9"), "light", width=0.09),
    ],
    "houses": [
        shape(path("-6,8 -6,-1 6,-1 6,8"), "light"),
        shape(path("-8,-1 0,-9 8,-1"), "body"),
    ],
    "spiral": [line(_SPIRAL)],
    "cracks": [
        line(path("-11,-4 -4,-1 0,-4 4,2 11,3")),
        line(path("-4,-1 -5,6"), width=0.12),
        line(path("4,2 1,8"), width=0.12),
        line(path("0,-4 3,-8"), width=0.12),
    ],
}  # fmt: skip
SYMBOLS = tuple(_MOTIFS)

_FALLBACK = [shape(path("0,-5 5,0 0,5 -5,0"), "body")]
# Where motifs stand in a hex of radius 1, back to front: across, down and size.
_SCATTERED = ((-0.36, -0.14, 0.21), (0.36, -0.06, 0.21), (-0.04, 0.38, 0.21))
_WOODED = ((-0.42, -0.08, 0.23), (0.02, -0.16, 0.23), (0.45, -0.02, 0.23), (-0.2, 0.4, 0.25),
           (0.25, 0.44, 0.23))  # fmt: skip
_GROVE = ((-0.38, -0.08, 0.28), (0.38, -0.06, 0.28), (0, 0.38, 0.3))
_LAYOUTS = {
    "trees": _WOODED,
    "palms": _GROVE,
    "reeds": ((-0.38, -0.1, 0.25), (0.38, -0.04, 0.25), (-0.02, 0.42, 0.25)),
    "hills": ((0.26, -0.08, 0.33), (-0.2, 0.3, 0.37)),
    "dunes": ((0.24, -0.12, 0.3), (-0.18, 0.32, 0.33)),
    "peaks": ((0.36, 0.02, 0.33), (-0.14, 0.14, 0.5)),
    "volcano": ((0, 0.16, 0.48),),
    "spiral": ((0, 0.1, 0.42),),
    "cave": ((0, 0.1, 0.42),),
    "cracks": ((0, 0.1, 0.52),),
}
_FLANKING = ((-0.68, 0, 0.16), (0.68, 0, 0.16))


def terrain_strokes(symbol: str, *, mirrored: bool, crowded: bool) -> list[Stroke]:
    """The motifs of one hex. A crowded hex keeps its middle clear for a landmark."""
    motif = _MOTIFS.get(symbol, _FALLBACK)
    layout = _FLANKING if crowded else _LAYOUTS.get(symbol, _SCATTERED)
    return [
        stroke for x, y, size in layout for stroke in placed(motif, -x if mirrored else x, y, size)
    ]
