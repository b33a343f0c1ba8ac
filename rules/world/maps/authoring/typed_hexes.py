"""Many hexes as a GM types them: `0101 0102`, `0101-0305`, `Oakrest+2` or `all`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.names import find
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.maps.authoring.editing import WIDEST_REVEAL, check_has_map, hex_names, no_such_hex
from rules.world.maps.knowledge import find_hex

MOST_NAMED = 40_000
"""A hex counts each time that it is named."""
EXAMPLES = "0101 0102 (a list), 0101-0305 (corner to corner), 0304+2 (a radius) or all"

_EVERYWHERE = ("all", "everything", "everywhere")
_BETWEEN_PARTS = re.compile(r"[,;\n]|(?<=\d)\.?\s+(?:and\s+|&\s*)?(?=-?\d)")
_BETWEEN_ENDS = re.compile(
    r"\sto\s|\s-\s|\.\.+|-?>|[…–—→]|(?<=\d{4})-+|(?<=\d)-(?=\d+\.\d)", re.IGNORECASE
)
_RADII = (
    re.compile(r"(?P<centre>.+?)(?:\+|(?<=[\d\s])r(?:adius)?:?)\s*(?P<radius>\d{1,4})", re.I),
    re.compile(r"(?:within\s+)?(?P<radius>\d{1,4})\s+(?:a?round|of)\s+(?P<centre>.+)", re.I),
)


class Part(NamedTuple):
    """One hex, several that are joined by dashes, or all within a radius of one."""

    points: list[Coord]
    radius: int | None = None


def is_everywhere(typed: str) -> bool:
    return typed.strip().casefold() in _EVERYWHERE


def read_parts(scene: Scene, typed: str) -> list[Part]:
    names = hex_names(scene)
    texts = [text.strip().removesuffix(".") for text in _BETWEEN_PARTS.split(typed)]
    if parts := [_read_part(scene, text, names) for text in texts if text]:
        return parts
    raise Refusal(f"Name some hexes: {EXAMPLES}.")


def _read_part(scene: Scene, text: str, names: Mapping[str, str]) -> Part:
    # A place may be called “Road to Ruin”.
    if Coord.parse(text) or find(text, names):
        return Part([_read_hex(scene, text, names)])
    for form in _RADII:
        if around := form.fullmatch(text):
            if (radius := int(around["radius"])) > WIDEST_REVEAL:
                raise Refusal(f"The radius runs from 0 to {WIDEST_REVEAL}.")
            return Part([_read_hex(scene, around["centre"], names)], radius)
    return Part([_read_hex(scene, end, names) for end in _BETWEEN_ENDS.split(text)])


def _read_hex(scene: Scene, text: str, names: Mapping[str, str]) -> Coord:
    text = text.strip()
    if not Coord.parse(text) and not any(map(str.isalpha, text)) and not find(text, names):
        shown = f"“{text[:30]}” is not a hex's number" if text else "A range needs both its ends"
        raise Refusal(f"{shown}. Type hexes like {EXAMPLES}.")
    at = find_hex(scene, text, names)
    if not at.is_between(*check_has_map(scene)):
        raise no_such_hex(scene, at)
    return at


def read_area(scene: Scene, typed: str) -> dict[Coord, Hex]:
    """A range or a radius takes whatever the map has there. A hex named alone must be on it."""
    parts = [Part([*check_has_map(scene)])] if is_everywhere(typed) else read_parts(scene, typed)
    named: list[Coord] = []
    for part in parts:
        named += islice(_covered(scene, part), MOST_NAMED + 1)
        if len(named) > MOST_NAMED:
            raise Refusal(f"That names over {MOST_NAMED:,} hexes. Take it in smaller pieces.")
    hexes = scene.world.hexes
    return {at: land for at in dict.fromkeys(named) if (land := hexes.get(str(at)))}


def _covered(scene: Scene, part: Part) -> Iterable[Coord]:
    if part.radius is not None:
        return scene.grid.within(part.points[0], part.radius)
    if len(part.points) > 2:
        raise Refusal("A range has two corners, such as 0101-0305. Put commas between ranges.")
    if len(part.points) == 1 and str(part.points[0]) not in scene.world.hexes:
        raise no_such_hex(scene, part.points[0])
    return _rectangle(part.points)


def _rectangle(corners: list[Coord]) -> Iterator[Coord]:
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return map(Coord._make, product(columns, rows))
