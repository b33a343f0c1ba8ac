"""`/map paint`: the same land in many hexes, or a road or river through them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, Literal

from rules.core.actions.maps import PaintMap, ShowTrueMap
from rules.core.card import Card, Mood, Offer
from rules.core.grid import Coord, turned
from rules.core.hex import Hex
from rules.core.names import as_names, choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.unused_options import refuse_if_given
from rules.core.words import counted
from rules.world.maps.authoring.editing import (
    check_has_map,
    choose_climate,
    choose_domain,
    no_such_hex,
    reverse_offer,
    rewrite,
)
from rules.world.maps.authoring.typed_hexes import is_everywhere, read_area, read_parts
from rules.world.maps.currents import flow_line, turned_round
from rules.world.maps.waterways import is_water

MOST_AT_ONCE = 2500
"""Each hex is a record to save, and to swap back in an undo, while every other server waits."""
LONGEST_LINE = 1000
WIDEST_CLOSE_LOOK = 12
"""A change that spreads further is shown on the whole map."""

Way = Literal["road", "river"]
Edge = tuple[Coord, int]
"""A hex, and one of its sides."""
_WAYS: dict[str, Way] = {"road": "road", "river": "river"}


def paint(scene: Scene, action: PaintMap) -> Card:
    check_has_map(scene)
    if not action.line:
        return _paint_land(scene, action)
    because = "A line is drawn by itself."
    refuse_if_given(action, "terrain", "climate", "domain", because=because)
    if action.line == "reverse-river":
        return _reverse(scene, action.hexes)
    way = _WAYS[action.line.removeprefix("erase-")]
    return (_draw if action.line == way else _erase)(scene, action.hexes, way)


def _paint_land(scene: Scene, action: PaintMap) -> Card:
    parts = _land_parts(scene, action)
    if not (area := read_area(scene, action.hexes)):
        raise Refusal("The map has no hexes there.")
    differing = [at for at, land in area.items() if not _has(land, parts)]
    if not differing:
        raise Refusal(f"Nothing would change in the {_hexes(area)} named.")
    now, later = differing[:MOST_AT_ONCE], differing[MOST_AT_ONCE:]
    rewrite(scene, {at: replace(area[at], **parts) for at in now})
    card = _report(f"{_hexes(now)} painted", [" · ".join(_words_for(scene, parts))], now)
    if later:
        card.lines.append(f"That is the most at once. Do it again for the other {len(later):,}.")
        card.offers = [Offer("Paint more", action, main=True), *card.offers]
    elif unchanged := len(area) - len(now):
        card.lines.append(f"Another {unchanged:,} needed no change.")
    return card


def _has(land: Hex, parts: dict[str, str]) -> bool:
    return all(getattr(land, part) == value for part, value in parts.items())


def _land_parts(scene: Scene, action: PaintMap) -> dict[str, Any]:
    parts = {}
    if action.terrain:
        parts["terrain"] = _terrain(scene, action)
    if action.climate:
        parts["climate"] = choose_climate(scene, action.climate)
    if action.domain:
        parts["domain"] = choose_domain(scene, action.domain)
    if not parts:
        raise Refusal("Give a terrain or a climate to paint, or a line to draw.")
    return parts


def _terrain(scene: Scene, action: PaintMap) -> str:
    """Some games have a terrain called road, but a rectangle of it is never what is meant."""
    names = as_names(_WAYS) | names_of(scene.tables.terrains)
    terrain = choose(action.terrain, names, "terrain")
    if way := _WAYS.get(terrain):
        as_line = Offer(f"Draw a {way} through them", PaintMap(action.hexes, line=way), main=True)
        raise Refusal(f"A {way} runs from hex to hex. Give line:{way}, and no terrain.", as_line)
    return terrain


def _words_for(scene: Scene, parts: dict[str, str]) -> Iterator[str]:
    tables = scene.tables
    if terrain := parts.get("terrain"):
        yield tables.terrains[terrain].name
    if (climate := parts.get("climate")) is not None:
        yield f"{tables.climates[climate].name if climate else 'Usual'} climate"
    if (domain := parts.get("domain")) is not None:
        yield tables.domains[domain].name if domain else "No domain"


def _draw(scene: Scene, typed: str, way: Way) -> Card:
    if len(waypoints := _waypoints(scene, typed)) < 2:
        raise Refusal(f"A {way} goes through two hexes or more, in order: 0101 0305 0507.")
    edges = _edges_through(scene, waypoints)
    hexes = scene.world.hexes
    wet = {at for at, _ in edges if way == "road" and is_water(scene, hexes[str(at)])}
    if not (changed := _mark(scene, way, edges, is_there=True)):
        raise Refusal(f"A {way} runs there already.")
    lines = [f"From {waypoints[0]} to {waypoints[-1]}."]
    if wet:
        lines.append(f"It bridges {_hexes(wet)} of open water, which parties can now cross.")
    card = _report(f"A {way} drawn through {_hexes(changed)}", lines, changed)
    return _with_the_flow(scene, card, waypoints[0]) if way == "river" else card


def _reverse(scene: Scene, typed: str) -> Card:
    at = next((at for at, land in read_area(scene, typed).items() if land.rivers), None)
    if at is None:
        raise Refusal("There is no river there.")
    rewrite(scene, turned_round(scene, at))
    scene.currents.clear()
    card = _report("The river turned round", [], [at])
    card.footer = ""
    return _with_the_flow(scene, card, at)


def _with_the_flow(scene: Scene, card: Card, at: Coord) -> Card:
    card.lines.append(flow_line(scene, at))
    card.offers.append(reverse_offer(at))
    return card


def _erase(scene: Scene, typed: str, way: Way) -> Card:
    """Along a line, as it was drawn, or else every way out of one hex or an area."""
    if len(waypoints := _waypoints(scene, typed)) > 1:
        edges = _edges_through(scene, waypoints)
        nothing = f"No {way} runs straight between those. Name each bend, or one hex to clear it."
    else:
        area = read_area(scene, typed)
        edges = _both_sides(scene, ((at, side) for at in area for side in _exits(area[at], way)))
        nothing = f"There is no {way} there."
    if not (changed := _mark(scene, way, edges, is_there=False)):
        raise Refusal(nothing)
    return _report(f"The {way} erased in {_hexes(changed)}", [], changed)


def _waypoints(scene: Scene, typed: str) -> list[Coord]:
    """Empty for an area."""
    parts = [] if is_everywhere(typed) else read_parts(scene, typed)
    if any(part.radius is not None for part in parts):
        return []
    return [at for at, _ in groupby(point for part in parts for point in part.points)]


def _edges_through(scene: Scene, waypoints: list[Coord]) -> set[Edge]:
    if sum(scene.grid.distance(*ends) for ends in pairwise(waypoints)) > LONGEST_LINE:
        raise Refusal(f"One line can be {LONGEST_LINE:,} hexes long. Take it in pieces.")
    if missing := [at for at in waypoints if str(at) not in scene.world.hexes]:
        raise no_such_hex(scene, missing[0])
    # Always from the lower number, so that a line is the same whichever end is typed first.
    stretches = (_straight(scene, *sorted(ends)) for ends in pairwise(waypoints))
    return _both_sides(scene, (edge for stretch in stretches for edge in stretch))


def _straight(scene: Scene, start: Coord, goal: Coord) -> Iterator[Edge]:
    grid, here = scene.grid, start
    while here != goal:
        nearer = [
            (grid.off_the_line(near, start, goal), side)
            for side, near in enumerate(grid.neighbours(here))
            if grid.distance(near, goal) < grid.distance(here, goal)
            and str(near) in scene.world.hexes
        ]
        if not nearer:
            raise Refusal(f"The line would leave the map at {here}. Name a hex to go round by.")
        _, side = min(nearer)
        yield here, side
        here = grid.step(here, side)


def _both_sides(scene: Scene, edges: Iterable[Edge]) -> set[Edge]:
    own = set(edges)
    return own | {(scene.grid.step(at, side), turned(side, 3)) for at, side in own}


def _exits(land: Hex, way: Way) -> tuple[int, ...]:
    return land.roads if way == "road" else land.rivers


def _mark(scene: Scene, way: Way, edges: set[Edge], *, is_there: bool) -> list[Coord]:
    marked = {}
    for at in sorted({at for at, _ in edges}):
        if land := scene.world.hexes.get(str(at)):
            old, sides = set(_exits(land, way)), {side for side in range(6) if (at, side) in edges}
            new = tuple(sorted(old | sides if is_there else old - sides))
            if way == "road":
                marked[at] = replace(land, roads=new)
            else:
                # A river that is erased or drawn onwards no longer ends here.
                is_outlet = land.is_outlet and new == land.rivers
                marked[at] = replace(land, rivers=new, is_outlet=is_outlet)
    return rewrite(scene, marked)


def _hexes(coords: Collection[Coord]) -> str:
    return counted(len(coords), "hex", "hexes")


def _report(title: str, lines: list[str], changed: list[Coord]) -> Card:
    middle = Coord.middle_of(changed)
    centre = min(changed, key=lambda at: abs(at.column - middle.column) + abs(at.row - middle.row))
    columns, rows = zip(*changed, strict=True)
    is_wide = max(max(columns) - min(columns), max(rows) - min(rows)) > WIDEST_CLOSE_LOOK
    return Card(
        f"🗺️ {title}",
        lines,
        offers=[Offer("True map", ShowTrueMap(str(centre), whole=is_wide), main=True)],
        footer="Parties keep their maps as they drew them. /map reveal brings one up to date.",
        mood=Mood.SECRET,
        private=True,
    )
