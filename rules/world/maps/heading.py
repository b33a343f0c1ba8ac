"""Where in its hex a party is, which way it faces, and what turning costs."""

from dataclasses import replace

from rules.core.grid import turned
from rules.core.hex import SETTLEMENTS, Hex
from rules.core.scene import Scene
from rules.core.state.party import ON_OPEN_WATER, ON_THE_RIVER, Place
from rules.core.state.road import Position
from rules.world.maps.knowledge import position_of

HAIR = 1e-9
"""Shares of a hex are sums of floats."""
_SPOTS = frozenset(("town", "shelter"))
_CARRIED = ("guide", "transport", ON_OPEN_WATER, ON_THE_RIVER)


def is_returning(position: Position) -> bool:
    """Whether it is bound for the middle of the hex that it is in."""
    return position.destination == position.believed and position.progress < HAIR


def share_to_go(position: Position) -> float:
    """As far as the middle of this hex if it is going back, or else of the next."""
    if position.progress < 0 or is_returning(position):
        return -position.progress
    return 1 - position.progress


def progress_towards(position: Position, heading: int) -> float:
    """Ground is kept within 60° of every way taken so far. Otherwise it must be walked back."""
    distance = abs(position.progress)
    if distance < HAIR:
        return 0
    is_gentle = all((heading - way) % 6 in (0, 1, 5) for way in _ways_taken(position))
    return distance if is_gentle else -distance


def _ways_taken(position: Position) -> list[int]:
    if position.heading is None or position.progress < 0:
        return position.ways_out
    return [*(way for way in position.ways_out if way != position.heading), position.heading]


def way_back(position: Position) -> int:
    ways = _ways_taken(position)
    return turned(ways[-1], 3) if ways else 0


def face(scene: Scene, heading: int | None) -> None:
    party, position = scene.party, position_of(scene)
    progress = position.progress if heading is None else progress_towards(position, heading)
    position.ways_out = _ways_taken(position) if progress else []
    if scene.grid.is_book_size:
        party.leg.detour += position.progress - progress
    position.heading, position.progress = heading, progress
    features = set(party.place.features) - {"road"}
    if way_underfoot(position) in scene.world.hexes[str(position.true)].roads:
        features.add("road")
        position.veer_hexes = 0
    party.place = replace(party.place, features=tuple(sorted(features)))


def way_underfoot(position: Position) -> int | None:
    if position.progress < 0 and position.ways_out:
        return position.ways_out[-1]
    return None if is_returning(position) else position.heading


def _spots_of(land: Hex) -> set[str]:
    if land.landmark in SETTLEMENTS:
        return {"town"}
    return {"shelter"} if land.landmark == "cave" else set()


def take_in(scene: Scene, land: Hex) -> None:
    """The hex supplies the place."""
    party, position = scene.party, position_of(scene)
    features = {feature for feature in party.place.features if feature in _CARRIED}
    if way_underfoot(position) in land.roads:
        features.add("road")
    if land.rivers and not scene.tables.terrains[land.terrain].water:
        features.add("river")
    if abs(position.progress) < HAIR:
        features |= _spots_of(land)
    climate = land.climate or scene.tables.terrains[land.terrain].climate
    party.place = Place(land.terrain, climate, land.domain, tuple(sorted(features)))


def leave_the_middle(scene: Scene) -> None:
    """A settlement or a cave is one spot in its hex, which a party that sets out leaves behind."""
    place = scene.party.place
    if not _SPOTS.isdisjoint(place.features):
        features = tuple(feature for feature in place.features if feature not in _SPOTS)
        scene.party.place = replace(place, features=features)


def regain_the_middle(scene: Scene) -> None:
    place, land = scene.party.place, scene.world.hexes[str(position_of(scene).true)]
    scene.party.place = replace(place, features=tuple(sorted({*place.features, *_spots_of(land)})))


def is_in_the_middle(scene: Scene) -> bool:
    position = position_of(scene)
    spots = _spots_of(scene.world.hexes[str(position.true)])
    return abs(position.progress) < HAIR and spots.issubset(scene.party.place.features)
