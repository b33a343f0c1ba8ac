"""Maps in Text Mapper's format: `0304 light-green forest village "Oakrest"`."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from bot.formats.text_mapper.lines import steps_through
from bot.formats.text_mapper.syntax import Statement, Statements, parse
from bot.formats.text_mapper.words import (
    COLOURS,
    FORMAT_1_HEADER,
    LANDMARK_WORDS,
    OPEN_WATER,
    Details,
    terrain_words,
    tidy_label,
)
from rules.core.grid import Coord, Grid, turned
from rules.core.hex import LONGEST_NOTES, Hex, Stop
from rules.core.names import LONGEST_NAME
from rules.core.refusal import Refusal
from rules.core.words import listed

_USUAL_TERRAIN = "plains"
_LARGEST_LAKE = 12
_MOST_EXAMPLES = 5
_WAYS = {"road": "road", "trail": "road", "river": "river"}
_NO_DETAILS = Details()

_Exits = dict[Coord, set[int]]


@dataclass(frozen=True, slots=True)
class ImportedMap:
    hexes: dict[Coord, Hex]
    grid: Grid
    lines: int
    """How many roads, rivers and other lines the file draws, whether or not they were placed."""
    remarks: list[str]
    """What could not be placed or was assumed."""


def read_map(
    text: str, *, terrains: Collection[str], climates: Collection[str], domains: Collection[str]
) -> ImportedMap:
    """Read a map for a campaign with the given ids, or refuse it, naming the line."""
    found = parse(text)
    remarks = _Remarks()
    for line in found.unread:
        remarks.add("Skipped what is not a hex or a line", line)
    statements = _ground_level(found, remarks)
    layers = _stacked(each for each in statements if len(each.points) == 1)
    lines = [each for each in statements if len(each.points) > 1]

    reader = _HexReader(
        terrains, climates, domains, remarks, notes_stop=FORMAT_1_HEADER not in text
    )
    hexes = {at: reader.read(stack, found.details.get(at)) for at, stack in layers.items()}
    for at in sorted(found.details.keys() - hexes.keys()):
        remarks.add("Skipped comments on hexes that are not on the map", found.details[at][0])
    if OPEN_WATER not in terrains:
        _name_waters(found.grid, hexes)
    _lay_ways(found.grid, hexes, lines, remarks)
    return ImportedMap(hexes, found.grid, len(lines), remarks.sentences())


class _Remarks:
    """One sentence for each kind of trouble, however often it occurs."""

    def __init__(self) -> None:
        self._cases: dict[str, dict[str | int, int]] = defaultdict(dict)

    def add(self, trouble: str, line: int, word: str = "") -> None:
        self._cases[trouble].setdefault(word or line, line)

    def sentences(self) -> list[str]:
        return [f"{trouble}: {self._examples(cases)}." for trouble, cases in self._cases.items()]

    @staticmethod
    def _examples(cases: dict[str | int, int]) -> str:
        shown = [
            f"line {line}" if isinstance(case, int) else f"“{tidy_label(case[:24])}” (line {line})"
            for case, line in [*cases.items()][:_MOST_EXAMPLES]
        ]
        more = len(cases) - len(shown)
        return listed([*shown, f"{more:,} more"] if more else shown)


class _HexReader:
    def __init__(
        self,
        terrains: Collection[str],
        climates: Collection[str],
        domains: Collection[str],
        remarks: _Remarks,
        *,
        notes_stop: bool,
    ) -> None:
        self._known = {"terrain": terrains, "climate": climates, "domain": domains}
        self._meanings = terrain_words(terrains)
        self._ranks = {word: rank for rank, word in enumerate(self._meanings)}
        self._remarks = remarks
        self._notes_stop = notes_stop

    def read(self, stack: Statement, comment: tuple[int, Details] | None) -> Hex:
        said = self._understand(stack)
        comment_line, details = comment or (stack.line, _NO_DETAILS)

        def known_id(kind: str, commented: str) -> str:
            wanted = commented or said.get(kind, "")
            if not wanted or wanted in self._known[kind] or said.get(kind) == wanted == OPEN_WATER:
                return wanted
            line = comment_line if commented else stack.line
            self._remarks.add(f"Left out {kind}s that this campaign lacks", line, wanted)
            return ""

        if not (terrain := known_id("terrain", details.terrain)):
            self._remarks.add(f"Assumed {_USUAL_TERRAIN} where no terrain is known", stack.line)
        name, notes = details.name or stack.label, details.notes
        if len(name) > LONGEST_NAME:
            self._remarks.add("Shortened long labels, and kept them in the notes", stack.line)
            notes = f"{notes}\n{name}".strip()[:LONGEST_NOTES]
            name = name[: LONGEST_NAME - 1].rstrip() + "…"
        return Hex(
            terrain or _USUAL_TERRAIN,
            climate=known_id("climate", details.climate),
            domain=known_id("domain", details.domain),
            name=name,
            landmark=said.get("landmark", ""),
            sites=details.sites,
            notes=notes,
            arrival=details.arrival,
            stop=self._stop_of(details),
            rumour=details.rumour,
            tells_of=details.tells_of,
            is_outlet=details.outlet,
        )

    def _stop_of(self, details: Details) -> Stop:
        if details.stop is not None:
            return details.stop
        return "first" if details.notes and self._notes_stop else ""

    def _understand(self, stack: Statement) -> dict[str, str]:
        """The terrain, landmark, climate and domain that the words give."""
        said = {}
        if grounds := [word for word in stack.words if word in self._ranks]:
            said["terrain"] = self._meanings[min(grounds, key=self._ranks.__getitem__)]
        for word in stack.words:
            kind, _, value = word.partition("-")
            if word in LANDMARK_WORDS:
                said["landmark"] = LANDMARK_WORDS[word]
            elif kind in ("climate", "domain"):
                said[kind] = value
            elif word not in self._ranks and word not in COLOURS:
                self._remarks.add("Ignored unknown words", stack.line, word)
        return said


def _ground_level(found: Statements, remarks: _Remarks) -> list[Statement]:
    """The statements of the first level that has hexes."""
    levels = [found.levels[level] for level in sorted(found.levels)]
    ground = next((level for level in levels if any(len(each.points) == 1 for each in level)), None)
    if ground is None:
        doubt = f" Line {found.unread[0]} is not one." if found.unread else ""
        raise Refusal(
            f'That file has no hexes, which look like: 0101 forest "Oakrest".{doubt} '
            "In a key, each row, heading or paragraph begins with a number like that."
        )
    for level in levels:
        if level is not ground:
            remarks.add("Skipped other levels, which begin at", level[0].line)
    return ground


def _stacked(statements: Iterable[Statement]) -> dict[Coord, Statement]:
    """A repeated coordinate adds layers to its hex."""
    stacks: dict[Coord, Statement] = {}
    for layer in statements:
        stack = stacks.setdefault(at := layer.points[0], layer)
        if stack is not layer:
            stack.words.extend(layer.words)
            stacks[at] = stack._replace(label=layer.label or stack.label)
    return stacks


def _name_waters(grid: Grid, hexes: dict[Coord, Hex]) -> None:
    """Plain water is a lake, unless it is large or opens on the ocean."""
    unnamed = {at for at, here in hexes.items() if here.terrain == OPEN_WATER}
    ocean = {at for at, here in hexes.items() if here.terrain == "ocean"}
    while unnamed:
        body, salt = [unnamed.pop()], False
        for at in body:
            neighbours = grid.neighbours(at)
            salt = salt or not ocean.isdisjoint(neighbours)
            body += unnamed.intersection(neighbours)
            unnamed.difference_update(neighbours)
        terrain = "ocean" if salt or len(body) > _LARGEST_LAKE else "lake"
        hexes.update({at: replace(hexes[at], terrain=terrain) for at in body})


def _lay_ways(
    grid: Grid, hexes: dict[Coord, Hex], lines: list[Statement], remarks: _Remarks
) -> None:
    exits: dict[str, _Exits] = {"road": defaultdict(set), "river": defaultdict(set)}
    for line in lines:
        kind = next(iter(line.words), "")
        if kind not in _WAYS:
            remarks.add("Skipped lines that are not roads, trails or rivers", line.line, kind)
        elif not _lay_way(grid, exits[_WAYS[kind]], line.points, hexes):
            remarks.add("Skipped lines that cross no hex of the map", line.line)
        elif line.label:
            remarks.add("Left out the names of roads and rivers", line.line, line.label)
    roads, rivers = exits["road"], exits["river"]
    for at in roads.keys() | rivers.keys():
        hexes[at] = replace(
            hexes[at], roads=tuple(sorted(roads[at])), rivers=tuple(sorted(rivers[at]))
        )


def _lay_way(grid: Grid, exits: _Exits, waypoints: list[Coord], on_map: Collection[Coord]) -> bool:
    """Mark both sides of each edge that the line crosses, and say whether any is on the map."""
    placed = False
    for at, direction in steps_through(grid, waypoints):
        for side, outward in (
            (at, direction),
            (grid.step(at, direction), turned(direction, 3)),
        ):
            if side in on_map:
                exits[side].add(outward)
                placed = True
    return placed
