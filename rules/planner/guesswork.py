"""The land that a plan crosses: what the party's map shows, and its best guess at the rest."""

from collections import deque
from dataclasses import dataclass, replace

from rules.core.campaign import Sighting
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.scene import Scene
from rules.core.state.party import Place
from rules.world.maps.knowledge import is_off_the_map, known, position_of
from rules.world.maps.waterways import bars_the_way, can_cross_water

CORRIDOR = 3
"""How many hexes to each side of its route a lost party is followed."""


@dataclass(frozen=True, slots=True)
class Corridor:
    sightings: dict[Coord, Sighting]
    hexes: dict[Coord, Hex]


def corridor_along(scene: Scene, way: list[Coord], roads: dict[Coord, tuple[int, int]]) -> Corridor:
    width = scene.grid.hexes_for(CORRIDOR, least=CORRIDOR)
    coords = sorted({near for step in way for near in scene.grid.within(step, width)})
    sightings = {coord: sighting for coord in coords if (sighting := known(scene, coord))}
    hexes = {coord: _as_expected(scene, sighting) for coord, sighting in sightings.items()}
    guesses = _nearest_wild_land(scene, hexes, set(coords))
    hexes = guesses | {at: replace(guesses[at], roads=ways) for at, ways in roads.items()} | hexes
    for coord in _beyond_the_edge(scene, sightings):
        hexes.pop(coord, None)
    return Corridor(sightings, hexes)


def _beyond_the_edge(scene: Scene, sightings: dict[Coord, Sighting]) -> list[Coord]:
    """A party knows where the map ends only from having stood there."""
    visited = [coord for coord, sighting in sightings.items() if sighting.how == "visited"]
    beside = {near for coord in visited for near in scene.grid.neighbours(coord)}
    return [coord for coord in beside - sightings.keys() if is_off_the_map(scene, coord)]


def _as_expected(scene: Scene, sighting: Sighting) -> Hex:
    """A climate cannot be seen from afar, so the same terrain is taken to have the same one."""
    place, land = scene.party.place, sighting.hex
    if sighting.how == "seen" and land.terrain == place.terrain and not place.domain:
        return replace(land, climate=place.climate)
    return land


def _nearest_wild_land(
    scene: Scene, hexes: dict[Coord, Hex], coords: set[Coord]
) -> dict[Coord, Hex]:
    """Its terrain and climate only: nobody can count on a town, a river or a domain going on."""
    terrains, keeps_dry = scene.tables.terrains, not can_cross_water(scene)
    guesses = {
        coord: Hex(land.terrain, land.climate)
        for coord, land in hexes.items()
        if not (terrains[land.terrain].town or land.domain)
        and not (terrains[land.terrain].water and keeps_dry)
    }
    guesses = guesses or {position_of(scene).believed: Hex(Place().terrain)}
    edge = deque(guesses)
    while edge:
        coord = edge.popleft()
        for near in scene.grid.neighbours(coord):
            if near in coords and near not in guesses:
                guesses[near] = guesses[coord]
                edge.append(near)
    return guesses


def straight_on(scene: Scene, heading: int, most: int) -> list[Coord]:
    """From the party's hex, until it knows of water or the map's edge, or for `most` hexes."""
    way = [position_of(scene).believed]
    while len(way) <= most:
        coord = scene.grid.step(way[-1], heading)
        sighting = known(scene, coord)
        if bars_the_way(scene, sighting.hex) if sighting else is_off_the_map(scene, coord):
            break
        way.append(coord)
    return way


def likeliest_heading(scene: Scene, most: int) -> int:
    """That with the most room, and of those, one on which a road sets out."""
    here = known(scene, position_of(scene).believed)
    roads = here.hex.roads if here else ()
    return max(range(6), key=lambda way: (len(straight_on(scene, way, most)), way in roads))
