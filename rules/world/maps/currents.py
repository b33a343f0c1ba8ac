"""Which way a river flows. It follows from the land, unless the GM has turned it round."""

from collections import deque
from dataclasses import replace

from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.scene import Scene
from rules.core.words import listed
from rules.world.maps.knowledge import charted, position_of

River = dict[Coord, Hex]
MOST_MOUTHS = 3


def downstream(scene: Scene, at: Coord) -> tuple[int, ...]:
    """The sides by which water leaves a true hex."""
    if at not in scene.currents:
        scene.currents |= {at: ()} | _currents_of(scene, _river_through(scene, at))
    return scene.currents[at]


def downstream_as_drawn(scene: Scene, at: Coord) -> tuple[int, ...]:
    """For a hex on the party's map. Whoever has seen a river has seen which way it runs."""
    position = position_of(scene)
    is_misplaced = not charted(scene, at)
    truth = scene.grid.slid(at, position.believed, position.true) if is_misplaced else at
    return downstream(scene, truth)


def flow_line(scene: Scene, at: Coord) -> str:
    """For the GM: which way the river leaves a true hex, and where it ends up."""
    river = _river_through(scene, at)
    ends = _outlets(scene, river)
    if at in ends:
        return f"The river flows into {at}, and ends there."
    ways = listed(scene.grid.directions[side] for side in _currents_of(scene, river)[at])
    return f"The river flows {ways} from {at}, and ends at {listed(map(str, ends[:MOST_MOUTHS]))}."


def turned_round(scene: Scene, at: Coord) -> River:
    """The river through a hex, flowing to the furthest source of the water that reaches it."""
    river = _river_through(scene, at)
    currents, above = _currents_of(scene, river), {at}
    source = at
    # They are in order of distance from the outlet, so each hex comes after those below it.
    for coord, sides in currents.items():
        if any(scene.grid.step(coord, side) in above for side in sides):
            above.add(source := coord)
    natural = {coord: replace(land, is_outlet=False) for coord, land in river.items()}
    if source in _outlets(scene, natural) and natural != river:
        return natural
    return natural | {source: replace(river[source], is_outlet=True)}


def _river_through(scene: Scene, start: Coord) -> River:
    """With all its tributaries and branches."""
    river, edge = River(), [start]
    while edge:
        at = edge.pop()
        if at not in river and (land := scene.world.hexes.get(str(at))):
            river[at] = land
            edge += [scene.grid.step(at, side) for side in land.rivers]
    return river


def _currents_of(scene: Scene, river: River) -> dict[Coord, tuple[int, ...]]:
    """Each stretch runs towards the nearest outlet."""
    steps = dict.fromkeys(_outlets(scene, river), 0)
    edge = deque(steps)
    while edge:
        at = edge.popleft()
        for near in (scene.grid.step(at, side) for side in river[at].rivers):
            if near in river and near not in steps:
                steps[near] = steps[at] + 1
                edge.append(near)
    order = {at: place for place, at in enumerate(steps)}

    def is_lower(at: Coord, side: int) -> bool:
        near = scene.grid.step(at, side)
        return order[near] < order[at] if near in order else not steps[at]

    return {at: tuple(side for side in river[at].rivers if is_lower(at, side)) for at in steps}


def _outlets(scene: Scene, river: River) -> list[Coord]:
    """Every mouth in its lowest water, or else its lowest end: the southernmost, of equals."""
    if chosen := sorted(at for at, land in river.items() if land.is_outlet):
        return chosen
    terrains = scene.tables.terrains
    wet = [at for at, land in river.items() if terrains[land.terrain].water]
    ends = [at for at in river if len(river[at].rivers) == 1 or _runs_off_the_map(scene, river, at)]
    heights = {at: _height_at(scene, river, at) for at in [*wet, *ends] or river}
    if not heights:
        return []
    lowest = min(heights, key=lambda at: (heights[at], -at.row, at.column))
    return sorted(at for at in wet if heights[at] == heights[lowest]) or [lowest]


def _runs_off_the_map(scene: Scene, river: River, at: Coord) -> bool:
    return any(scene.grid.step(at, side) not in river for side in river[at].rivers)


def _height_at(scene: Scene, river: River, at: Coord) -> float:
    """An end beside water is only just above it, and one at the map's edge may run on down."""
    terrains, own = scene.tables.terrains, _height_of(scene, river[at])
    if terrains[river[at].terrain].water:
        return own
    around = [scene.world.hexes.get(str(near)) for near in scene.grid.neighbours(at)]
    shores = [_height_of(scene, one) + 0.5 for one in around if one and terrains[one.terrain].water]
    return min([own - 0.25 * (None in around), *shores])


def _height_of(scene: Scene, land: Hex) -> int:
    rule, is_water = scene.tables.boating, scene.tables.terrains[land.terrain].water
    return rule.heights.get(land.terrain, rule.water_height if is_water else rule.land_height)
