"""The journey as its travellers know it. Nothing that is secret from them may enter a dream."""

from rules.core.dreams import FULL_MOON, NEW_MOON, Road
from rules.core.grid import Coord
from rules.core.scene import Scene
from rules.world.daylight import is_under_the_sky, moon_at
from rules.world.looks import look_here
from rules.world.maps.knowledge import known
from rules.world.weather.sky import sky_at

HEXES_REMEMBERED = 5
SLIVER = 0.03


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
    times = _times(scene) if scene.campaign.dating else ()
    return Road(place.terrain, place.domain, weather, behind, ahead, memories, party.minute, times)


def _times(scene: Scene) -> tuple[str, ...]:
    """A moon looks full, or is gone, for some three nights."""
    look, moon = look_here(scene), moon_at(scene, scene.party.minute)
    if moon is None or not is_under_the_sky(scene) or SLIVER < moon < 1 - SLIVER:
        return (look,)
    return look, FULL_MOON if moon > SLIVER else NEW_MOON


def _name(scene: Scene, coord: Coord) -> str:
    look = known(scene, coord)
    return look.hex.name if look else ""
