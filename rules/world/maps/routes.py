"""The quickest way, by what the party knows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate

from rules.core.actions.road import Travel
from rules.core.card import Offer
from rules.core.events import Subject
from rules.core.grid import Coord, Grid, turned
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import counted
from rules.world.fleet import AFLOAT, Craft, Fleet, adrift, coming_along, craft_for, fleet_of
from rules.world.maps.currents import downstream_as_drawn
from rules.world.maps.knowledge import (
    is_off_the_map,
    known,
    known_coords,
    name_of,
    position_of,
    whereabouts,
)
from rules.world.maps.waterways import (
    bars_the_way,
    going_from,
    is_on_open_water,
    is_water,
    miles_on_foot,
    stopped_by_water,
)

UNKNOWN_COST = 3.0
"""Unknown land counts as worse than any known, so a route crosses it only to save a long way."""
ROAD_BIAS = 0.99
"""Of two ways that take as long, the road is the one on which nobody gets lost."""
MOORING_COST = 1.0
"""A party goes a hex out of its way to keep its ship."""
PORTAGE_COST = 3.0
"""A boat goes round a headland or an island, rather than over it."""
DETOUR = 8
"""How many hexes longer than the straight line a way round may be, at the least."""
PATIENCE = 40
"""The unknown hexes that a search tries before it pays to go over the party's whole map."""
FARTHEST = 150
MOST_STOPS_TOLD = 8


_Stage = tuple[Coord, Fleet]
"""A hex on a route, and the vessels that the party still has there."""


@dataclass(slots=True)
class _Arrival:
    cost: float
    direction: int = 0
    before: _Stage | None = None
    by_road: bool = False
    by_water: bool = False


def plot(scene: Scene, goal: Coord) -> list[int]:
    """The direction of each step to `goal`, by A*."""
    grid, start, fleet = scene.grid, position_of(scene).believed, fleet_of(scene)
    _check_goal(scene, start, goal)
    longest = grid.distance(start, goal) * 2 + DETOUR
    cheapest, is_on_water = _cheapest_step(scene, fleet), is_on_open_water(scene)
    steps = _steps_with_boats if fleet or is_on_water else _steps_on_foot
    best = {(start, fleet): _Arrival(0, by_water=is_on_water)}
    frontier, done, unknown = [(0.0, (start, fleet))], set(), 0
    floors = [away * cheapest for away in range(longest + 1)]
    while frontier:
        stage = heappop(frontier)[1]
        if stage[0] == goal:
            return _walk_back(best, stage)
        if stage in done:
            continue
        done.add(stage)
        for onward, arrival in steps(scene, stage, best[stage], goal):
            if (earlier := best.get(onward)) and arrival.cost >= earlier.cost:
                continue
            coord = onward[0]
            remaining = grid.distance(coord, goal)
            if earlier or grid.distance(start, coord) + remaining <= longest:
                best[onward] = arrival
                heappush(frontier, (arrival.cost + floors[remaining], onward))
        if not known(scene, stage[0]) and (unknown := unknown + 1) == PATIENCE:
            floors = _floors_through_the_unknown(scene, goal, longest, cheapest)
            frontier = sorted(
                (best[one].cost + floors[grid.distance(one[0], goal)], one) for _, one in frontier
            )
    reason = f"Water or the map's edge cuts off every known way to {name_of(scene, goal)}."
    raise stopped_by_water(scene, reason)


def _floors_through_the_unknown(
    scene: Scene, goal: Coord, longest: int, cheapest: float
) -> list[float]:
    """The least that the goal can cost from each distance.

    Every ring round it must be crossed, and one with no known hex has no cheap step.
    """
    rings = {scene.grid.distance(coord, goal) for coord in known_coords(scene)}
    end = known(scene, goal)
    blind = ROAD_BIAS if end and end.hex.roads else UNKNOWN_COST
    steps = (cheapest if ring in rings else blind for ring in range(1, longest + 1))
    return [*accumulate(steps, initial=0)]


def _cheapest_step(scene: Scene, fleet: Fleet) -> float:
    on_foot = ROAD_BIAS / max(terrain.speed for terrain in scene.tables.terrains.values())
    crafts = filter(None, (craft_for(scene, fleet, going) for going in AFLOAT))
    return min([on_foot, *(_cost_afloat(scene, craft) for craft in crafts)])


def _steps_on_foot(
    scene: Scene, stage: _Stage, came: _Arrival, goal: Coord
) -> Iterator[tuple[_Stage, _Arrival]]:
    coord, fleet = stage
    land = sighting.hex if (sighting := known(scene, coord)) else None
    barred = is_water(scene, land) if land else is_off_the_map(scene, coord)
    if barred and came.before:
        return
    off_road, on_road = _costs(scene, land)
    for direction, onward in enumerate(scene.grid.neighbours(coord)):
        may_have_road = direction in land.roads if land else came.by_road
        is_road = may_have_road and _road_runs_on(scene, coord, direction, goal)
        cost = came.cost + (on_road if is_road or (land and may_have_road) else off_road)
        yield (onward, fleet), _Arrival(cost, direction, stage, is_road)


def _steps_with_boats(
    scene: Scene, stage: _Stage, came: _Arrival, goal: Coord
) -> Iterator[tuple[_Stage, _Arrival]]:
    """An unknown hex may be land or water, so it costs as both and no vessel is given up in it."""
    coord, fleet = stage
    walks = [*_steps_on_foot(scene, stage, came, goal)]
    if not (sighting := known(scene, coord)):
        craft = craft_for(scene, fleet, "open")
        toll = _cost_afloat(scene, craft) if craft or is_on_open_water(scene) else 0
        for _, walk in walks:
            walk.cost += 0 if walk.by_road else toll
        yield from walks
        return
    flow, is_ashore = partial(downstream_as_drawn, scene, coord), not is_water(scene, sighting.hex)
    for direction, onward in enumerate(scene.grid.neighbours(coord)):
        ahead = look.hex if (look := known(scene, onward)) else None
        going = going_from(scene, fleet, sighting.hex, direction, ahead, flow)
        kept, craft = coming_along(scene, fleet, going), craft_for(scene, fleet, going)
        if going not in AFLOAT:
            arrival = walks[direction][1]
        elif craft or (came.by_water and not is_ashore):
            is_portage = came.by_water and is_ashore and going == "open"
            cost = came.cost + _cost_afloat(scene, craft) + PORTAGE_COST * is_portage
            arrival = _Arrival(cost, direction, stage, by_water=not is_ashore)
        else:
            continue
        arrival.cost += MOORING_COST * (kept != fleet)
        yield (onward, kept), arrival


def _cost_afloat(scene: Scene, craft: Craft | None) -> float:
    return miles_on_foot(scene) / (craft or adrift(scene)).miles_a_day(scene)


def _check_goal(scene: Scene, start: Coord, goal: Coord) -> None:
    sighting = known(scene, goal)
    if not sighting:
        way = scene.grid.directions[scene.grid.bearing(start, goal)]
        raise Refusal(
            f"Hex {goal} is not on the party's map. It would lie to the {way}.",
            Offer(f"Strike out {way}", Travel(direction=way), main=True),
        )
    if bars_the_way(scene, sighting.hex):
        raise stopped_by_water(scene, f"Hex {goal} is open water.")
    if scene.grid.distance(start, goal) > FARTHEST:
        raise Refusal(f"One journey can cover {FARTHEST} hexes. Choose somewhere on the way.")


def _road_runs_on(scene: Scene, coord: Coord, direction: int, goal: Coord) -> bool:
    """A road that does not turn from a goal with a road is taken to run straight on to it."""
    onward = scene.grid.step(coord, direction)
    gain = scene.grid.distance(coord, goal) - scene.grid.distance(onward, goal)
    if gain < 0 or (gain == 0 and not known(scene, coord)):
        return False
    if ahead := known(scene, onward):
        return turned(direction, 3) in ahead.hex.roads
    end = known(scene, goal)
    return bool(end and end.hex.roads)


def guessed_roads(scene: Scene, route: list[int]) -> dict[Coord, tuple[int, int]]:
    """The unknown hexes that a route takes a road to run through, with its ways in and out."""
    hexes = route_hexes(scene.grid, position_of(scene).believed, route)
    roads, way_in = {}, None
    for coord, direction in zip(hexes, route, strict=False):
        sighting = known(scene, coord)
        may_have_road = direction in sighting.hex.roads if sighting else way_in is not None
        is_road = may_have_road and _road_runs_on(scene, coord, direction, hexes[-1])
        if is_road and way_in is not None and not sighting:
            roads[coord] = way_in, direction
        way_in = turned(direction, 3) if is_road else None
    return roads


def _costs(scene: Scene, land: Hex | None) -> tuple[float, float]:
    """Of walking out of a hex, off the road and on it."""
    if not land:
        return UNKNOWN_COST, ROAD_BIAS
    speed = scene.tables.terrains[land.terrain].speed
    return 1 / speed, ROAD_BIAS / max(speed, 1)


def _walk_back(best: dict[_Stage, _Arrival], stage: _Stage) -> list[int]:
    route = []
    while before := best[stage].before:
        route.append(best[stage].direction)
        stage = before
    return route[::-1]


def route_hexes(grid: Grid, start: Coord, route: list[int]) -> list[Coord]:
    hexes = [start]
    for direction in route:
        hexes.append(grid.step(hexes[-1], direction))
    return hexes


def tell_route(scene: Scene) -> None:
    """Name the hexes ahead. A long route keeps to its places, and is whole under Details."""
    position = position_of(scene)
    distance = scene.units.distance((len(position.route) - position.progress) * scene.grid.miles)
    if not position.route:
        scene.tell(f"🗺️ Route: back to {whereabouts(scene)} ({distance}).", Subject.ROUTE)
        return
    hexes = route_hexes(scene.grid, position.believed, position.route)
    stops = [name_of(scene, coord).removeprefix("hex ") for coord in hexes]
    length = f"{counted(len(position.route), 'hex', 'hexes')}, {distance}"
    if len(stops) <= MOST_STOPS_TOLD:
        scene.tell(f"🗺️ Route: {' → '.join(stops)} ({length}).", Subject.ROUTE)
        return
    places = [stop for stop in stops[1:-1] if not Coord.parse(stop)][: MOST_STOPS_TOLD - 2]
    outline = " → … → ".join([stops[0], *places, stops[-1]])
    scene.tell(f"🗺️ Route: {outline} ({length}).", Subject.ROUTE)
    scene.tell(f"Hex by hex: {' → '.join(stops)}.", minor=True)
