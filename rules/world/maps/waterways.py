"""Which steps on the map are made afloat, and what to tell a party that water has stopped."""

from collections.abc import Callable

from rules.core.actions.goods import UseCache
from rules.core.actions.road import Travel
from rules.core.card import Offer
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.travel import USUAL_PACE
from rules.world.fleet import Fleet, Going, coming_along, craft_for, fleet_of, lack_of_room
from rules.world.maps.knowledge import name_of, position_of


def is_water(scene: Scene, land: Hex) -> bool:
    """A road over water is a bridge or a ferry."""
    return scene.tables.terrains[land.terrain].water and not land.roads


def is_on_open_water(scene: Scene) -> bool:
    position = scene.party.position
    return position is not None and is_water(scene, scene.world.hexes[str(position.true)])


def can_cross_water(scene: Scene) -> bool:
    """A party that is out on it already can always make for a shore."""
    return bool(craft_for(scene, fleet_of(scene), "open")) or is_on_open_water(scene)


def bars_the_way(scene: Scene, land: Hex) -> bool:
    return is_water(scene, land) and not can_cross_water(scene)


def is_by_open_water(scene: Scene, at: Coord) -> bool:
    hexes, terrains = scene.world.hexes, scene.tables.terrains
    around = (hexes.get(str(near)) for near in scene.grid.within(at, 1))
    return any(one and terrains[one.terrain].water for one in around)


def miles_on_foot(scene: Scene) -> float:
    """In a day, over easy land."""
    return scene.tables.paces[USUAL_PACE].miles_a_day(scene.tables.roads)


def going_from(
    scene: Scene,
    fleet: Fleet,
    land: Hex,
    side: int,
    ahead: Hex | None,
    flow: Callable[[], tuple[int, ...]],
) -> Going:
    """How a step out of `land` is made. `flow` may read a whole river, so it is called last."""
    if is_water(scene, land):
        return "open"
    is_to_water = ahead is not None and is_water(scene, ahead)
    if side not in land.rivers:
        return "open" if is_to_water else "land"
    otherwise: Going = "open" if is_to_water else "bank"
    craft = craft_for(scene, fleet, "downstream")
    if not craft:
        return otherwise
    gain = len(coming_along(scene, fleet, "downstream")) - len(
        coming_along(scene, fleet, otherwise)
    )
    walking = miles_on_foot(scene) * scene.tables.terrains[land.terrain].speed
    is_quicker = is_to_water or craft.miles_a_day(scene) >= walking
    is_better = gain > 0 or (gain == 0 and is_quicker)
    return "downstream" if is_better and side in flow() else otherwise


def stopped_by_water(scene: Scene, reason: str, *offers: Offer) -> Refusal:
    advice, to_the_boat = _way_across(scene)
    return Refusal(f"{reason} {advice}".strip(), *to_the_boat, *offers)


def _way_across(scene: Scene) -> tuple[str, list[Offer]]:
    if can_cross_water(scene):
        return "", []
    here = position_of(scene).believed
    left = [
        (scene.grid.distance(here, note.believed), note.believed, item)
        for note in scene.party.caches
        for item in scene.tables.vessels
        if note.believed and item in note.left.stores
    ]
    if not left:
        return lack_of_room(scene) or "A boat would cross it: /supplies add item:rowboat.", []
    away, at, item = min(left)
    name = scene.tables.gear[item].name.lower()
    if away:
        fetch = Offer(f"Go to the {name}", Travel(to=str(at)), main=True)
        return f"The party left its {name} at {name_of(scene, at)}.", [fetch]
    take = Offer(f"Take the {name}", UseCache(item, take=True), main=True)
    return f"The party's {name} is cached here.", [take]
