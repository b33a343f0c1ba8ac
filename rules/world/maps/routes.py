"""The quickest way, by what the party knows."""

from heapq import heappop, heappush

from rules.core.actions.road import Travel
from rules.core.card import Offer
from rules.core.events import Subject
from rules.core.grid import Coord, Grid, turned
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import counted
from rules.world.maps.knowledge import is_off_the_map, known, name_of, position_of, whereabouts

UNKNOWN_COST = 3.0
"""Unknown land counts as worse than any known, so a route crosses it only to save a long way."""
ROAD_BIAS = 0.99
"""Of two ways that take as long, the road is the one on which nobody gets lost."""
DETOUR = 8
"""How many hexes longer than the straight line a way round may be, at the least."""
FARTHEST = 150
MOST_STOPS_TOLD = 8


def is_water(scene: Scene, land: Hex) -> bool:
    """A road over water is a bridge or a ferry."""
    return scene.tables.terrains[land.terrain].water and not land.roads


def plot(scene: Scene, goal: Coord) -> list[int]:
    """The direction of each step to `goal`, by A*."""
    start, terrains = position_of(scene).believed, scene.tables.terrains
    _check_goal(scene, start, goal)
    longest = scene.grid.distance(start, goal) * 2 + DETOUR
    cheapest = ROAD_BIAS / max(terrain.speed for terrain in terrains.values())
    best: dict[Coord, tuple[float, int]] = {start: (0, 0)}
    frontier, done = [(0.0, start)], set()
    by_road: dict[Coord, bool] = {start: False}
    while frontier:
        _, coord = heappop(frontier)
        if coord == goal:
            return _walk_back(scene.grid, best, start, goal)
        if coord in done:
            continue
        done.add(coord)
        land = sighting.hex if (sighting := known(scene, coord)) else None
        barred = is_water(scene, land) if land else is_off_the_map(scene, coord)
        if barred and coord != start:
            continue
        for direction, onward in enumerate(scene.grid.neighbours(coord)):
            may_have_road = direction in land.roads if land else by_road[coord]
            is_road = may_have_road and _road_runs_on(scene, coord, direction, goal)
            cost = best[coord][0] + _cost(scene, land, direction, is_road=is_road)
            remaining = scene.grid.distance(onward, goal)
            better = onward not in best or cost < best[onward][0]
            if better and scene.grid.distance(start, onward) + remaining <= longest:
                best[onward], by_road[onward] = (cost, direction), is_road
                heappush(frontier, (cost + remaining * cheapest, onward))
    raise Refusal(f"Water or the map's edge cuts off every known way to {name_of(scene, goal)}.")


def _check_goal(scene: Scene, start: Coord, goal: Coord) -> None:
    sighting = known(scene, goal)
    if not sighting:
        way = scene.grid.directions[scene.grid.bearing(start, goal)]
        raise Refusal(
            f"Hex {goal} is not on the party's map. It would lie to the {way}.",
            Offer(f"Strike out {way}", Travel(direction=way), main=True),
        )
    if is_water(scene, sighting.hex):
        raise Refusal(f"Hex {goal} is open water.")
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


def _cost(scene: Scene, land: Hex | None, direction: int, *, is_road: bool) -> float:
    if not land:
        return ROAD_BIAS if is_road else UNKNOWN_COST
    speed = scene.tables.terrains[land.terrain].speed
    return ROAD_BIAS / max(speed, 1) if direction in land.roads else 1 / speed


def _walk_back(
    grid: Grid, best: dict[Coord, tuple[float, int]], start: Coord, coord: Coord
) -> list[int]:
    route = []
    while coord != start:
        route.append(best[coord][1])
        coord = grid.step(coord, turned(route[-1], 3))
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
