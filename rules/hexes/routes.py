"""The quickest way, by what the party knows."""

from heapq import heappop, heappush

from rules.actions.road import Travel
from rules.card import Offer
from rules.hexes.grid import DIRECTIONS, Coord
from rules.hexes.hex import Hex
from rules.hexes.knowledge import known, name_of, position_of
from rules.refusal import Refusal
from rules.scene import AnyScene

UNKNOWN_COST = 3.0
"""Unknown land counts as worse than any known, so a route crosses it only to save a long way."""
ROAD_BIAS = 0.99
"""Of two ways that take as long, the road is the one on which nobody gets lost."""
DETOUR = 8
"""How many hexes longer than the straight line a way round may be, at the least."""
FARTHEST = 150


def plot(scene: AnyScene, goal: Coord) -> list[int]:
    """The direction of each step to `goal`, by A*."""
    start, terrains = position_of(scene).believed, scene.tables.terrains
    _check_goal(scene, start, goal)
    longest = start.distance(goal) * 2 + DETOUR
    cheapest = ROAD_BIAS / max(terrain.speed for terrain in terrains.values())
    best: dict[Coord, tuple[float, int]] = {start: (0, 0)}
    frontier, done = [(0.0, start)], set()
    while frontier:
        _, coord = heappop(frontier)
        if coord == goal:
            return _walk_back(best, start, goal)
        if coord in done:
            continue
        done.add(coord)
        land = sighting.hex if (sighting := known(scene, coord)) else None
        if land and terrains[land.terrain].water and not land.roads and coord != start:
            continue
        for direction, onward in enumerate(coord.neighbours()):
            cost, remaining = best[coord][0] + _cost(scene, land, direction), onward.distance(goal)
            better = onward not in best or cost < best[onward][0]
            if better and start.distance(onward) + remaining <= longest:
                best[onward] = cost, direction
                heappush(frontier, (cost + remaining * cheapest, onward))
    raise Refusal(f"Water cuts off every way to {name_of(scene, goal)} that the party knows.")


def _check_goal(scene: AnyScene, start: Coord, goal: Coord) -> None:
    sighting = known(scene, goal)
    if not sighting:
        way = DIRECTIONS[start.bearing(goal)]
        raise Refusal(
            f"Hex {goal} is not on the party's map. It would lie to the {way}.",
            Offer(f"Strike out {way}", Travel(direction=way), main=True),
        )
    if scene.tables.terrains[sighting.hex.terrain].water and not sighting.hex.roads:
        raise Refusal(f"Hex {goal} is open water.")
    if start.distance(goal) > FARTHEST:
        raise Refusal(f"One journey can cover {FARTHEST} hexes. Choose somewhere on the way.")


def _cost(scene: AnyScene, land: Hex | None, direction: int) -> float:
    if not land:
        return UNKNOWN_COST
    speed = scene.tables.terrains[land.terrain].speed
    return ROAD_BIAS / max(speed, 1) if direction in land.roads else 1 / speed


def _walk_back(best: dict[Coord, tuple[float, int]], start: Coord, coord: Coord) -> list[int]:
    route = []
    while coord != start:
        route.append(best[coord][1])
        coord = coord.step((route[-1] + 3) % 6)
    return route[::-1]


def route_hexes(start: Coord, route: list[int]) -> list[Coord]:
    hexes = [start]
    for direction in route:
        hexes.append(hexes[-1].step(direction))
    return hexes
