"""The journey as its travellers know it. Nothing that is secret from them may enter a dream."""

from rules.core.dreams import Road
from rules.core.grid import Coord
from rules.core.scene import Scene
from rules.world.maps.knowledge import known
from rules.world.weather.sky import sky_at

HEXES_REMEMBERED = 5


def road_so_far(scene: Scene) -> Road:
    party, weather, behind, ahead = scene.party, "", "", ""
    if not (party.dungeon or "indoors" in scene.land.tags):
        night = sky_at(scene, party.minute - 1)
        weather = night.after or night.kind
    if position := party.position:
        left = [coord for coord in position.trail[-HEXES_REMEMBERED:] if coord != position.believed]
        behind = next(filter(None, (_name(scene, coord) for coord in reversed(left))), "")
        ahead = _name(scene, position.destination) if position.destination else ""
    place, memories = party.place, tuple(party.memories)
    return Road(place.terrain, place.domain, weather, behind, ahead, memories, party.minute)


def _name(scene: Scene, coord: Coord) -> str:
    look = known(scene, coord)
    return look.hex.name if look else ""
