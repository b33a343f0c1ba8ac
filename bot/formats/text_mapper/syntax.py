"""The statements of a Text Mapper file, before any meaning is given to their words."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from bot.formats.text_mapper.words import Details, Scale, tidy_label
from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.refusal import Refusal

M = TypeVar("M", bound=BaseModel)

MOST_CHARACTERS = 8_000_000
MOST_FILE_LINES = 100_000
MOST_HEXES = 40_000
MOST_LAYERS = 400_000
"""The words and labels of all hexes and lines together."""
FARTHEST = 999
MOST_STEPS = 100_000
"""The length in hexes of all roads, rivers and other lines together."""

_POINT = re.compile(
    r"(?:(-?\d{1,9})\.(-?\d{1,9})(?:\.(\d{1,9}))?|(-?\d\d)(-?\d\d)(\d\d)?)(?:-(?=.)|$)", re.ASCII
)
_MEANT_AS_POINT = re.compile(r"-?\d(?:\d\d|[\d.,-]+\d|\w\w\d$)")
_DASHES = str.maketrans("–—−‑", "----", ":")
_LAYER = re.compile(r"""(?:([A-Za-z]+)=)?["“”„]([^"“”]*)["“”]|([^\s,;"“”„]+)|(["“”„])""")
_SIZE_OR_TRANSFORM = re.compile(r"[\d.%-]+\)?|[a-z]+\(.*")
_DETAILS = re.compile(r"#\s*wayfare\s+(\S+)\s+(\{.*)", re.IGNORECASE)
_SCALE = re.compile(r"#\s*wayfare\s+map\s+(\{.*)", re.IGNORECASE)
_DRAWING_ONLY = re.compile(
    r"[#<]|```|(?:include|license|text|glow|label|other|url|option)\b"
    r"|\S+\s+(?:attributes|path|lib|xml)\s",
    re.IGNORECASE,
)
_OPTION = re.compile(r"option\s+(horizontal|swap-even-odd)\b", re.IGNORECASE)


class Statement(NamedTuple):
    """A hex if it has one point, otherwise a line through its points."""

    line: int
    points: list[Coord]
    words: list[str]
    label: str


@dataclass(slots=True)
class Statements:
    levels: dict[int, list[Statement]] = field(default_factory=lambda: defaultdict(list))
    details: dict[Coord, tuple[int, Details]] = field(default_factory=dict)
    layers: int = 0
    unread: list[int] = field(default_factory=list)
    grid: Grid = USUAL_GRID


def parse(text: str) -> Statements:
    """Read every line, or refuse the first that is malformed or goes past a limit."""
    found = Statements()
    hexes: set[tuple[int, Coord]] = set()
    waypoints = 0
    for number, line in enumerate(_lines_of(text), 1):
        if not (line := line.strip()):
            continue
        if not _MEANT_AS_POINT.match(line.split(maxsplit=1)[0].translate(_DASHES)):
            _read_aside(found, number, line)
            continue
        level, statement = _read_statement(found, number, line)
        found.levels[level].append(statement)
        if len(statement.points) == 1:
            hexes.add((level, statement.points[0]))
        waypoints += len(statement.points) - 1
        if waypoints > MOST_STEPS:
            raise _too_long(number)
        if len(hexes) > MOST_HEXES:
            raise _refusal(number, f"a map can have {MOST_HEXES:,} hexes, and this is one more.")
    _check_length(found)
    return found


def _check_length(found: Statements) -> None:
    """Last, because the option that says how the hexes lie can come anywhere."""
    steps = 0
    for line in sorted(chain(*found.levels.values()), key=lambda each: each.line):
        steps += sum(max(1, found.grid.distance(*ends)) for ends in pairwise(line.points))
        if steps > MOST_STEPS:
            raise _too_long(line.line)


def _lines_of(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A map can have {MOST_CHARACTERS:,} characters; that has {len(text):,}.")
    # Not `splitlines`, which also breaks at characters that a note may hold.
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    if len(lines) > MOST_FILE_LINES:
        raise Refusal(f"A map can have {MOST_FILE_LINES:,} lines; that has {len(lines):,}.")
    return lines


def _read_aside(found: Statements, number: int, line: str) -> None:
    """Read a line that is neither a hex nor a line across the map."""
    if (details := _DETAILS.match(line)) and (at := Coord.parse(details[1])):
        found.details[at] = number, _read_json(Details, number, details[2])
    elif option := _OPTION.match(line):
        if option[1].lower() == "horizontal":
            found.grid = replace(found.grid, pointy=True)
        else:
            found.grid = replace(found.grid, shifted="odd")
    elif scale := _SCALE.match(line):
        found.grid = replace(found.grid, miles=_read_json(Scale, number, scale[1]).miles)
    elif not _DRAWING_ONLY.match(line):
        found.unread.append(number)


def _read_json(shape: type[M], number: int, text: str) -> M:
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = f" at “{str(first['loc'][0])[:30]}”" if first["loc"] else ""
        raise _refusal(number, f"this wayfare comment is wrong{where}. {first['msg']}.") from None


def _read_statement(found: Statements, number: int, line: str) -> tuple[int, Statement]:
    place, *rest = line.split(maxsplit=1)
    level, points = _read_points(number, place.translate(_DASHES).rstrip(",;"))
    words, label = [], ""
    for layer in _LAYER.finditer("".join(rest)):
        tag, quoted, word, stray_quote = layer.groups()
        if stray_quote:
            raise _refusal(number, "a label's closing quote is missing.")
        found.layers += 1
        if found.layers > MOST_LAYERS:
            raise _refusal(number, f"a map can have {MOST_LAYERS:,} words and labels in all.")
        if word is None:
            if not tag or tag.lower() == "name":
                label = tidy_label(quoted)
        elif not _SIZE_OR_TRANSFORM.fullmatch(word):
            words.append(word.lower())
    return level, Statement(number, points, words, label)


def _read_points(number: int, text: str) -> tuple[int, list[Coord]]:
    points: list[Coord] = []
    level = position = 0
    while position < len(text):
        if not (match := _POINT.match(text, position)):
            raise _refusal(
                number,
                f"“{tidy_label(text[:30])}” is not a hex such as 0304 or 100.100, "
                "nor a line such as 0304-0507.",
            )
        points.append(Coord(int(match[1] or match[4]), int(match[2] or match[5])))
        level, position = int(match[3] or match[6] or 0), match.end()
        if len(points) > MOST_STEPS:
            raise _too_long(number)
    # A road may step off the edge of the largest map.
    reach = FARTHEST + (len(points) > 1)
    for point in points:
        if abs(point.column) > reach or abs(point.row) > reach:
            raise _refusal(number, f"{point} is too far out; columns and rows end at ±{FARTHEST}.")
    return level, points


def _too_long(number: int) -> Refusal:
    return _refusal(number, f"roads, rivers and other lines can cross {MOST_STEPS:,} hexes in all.")


def _refusal(number: int, cause: str) -> Refusal:
    return Refusal(f"Line {number}: {cause}")
