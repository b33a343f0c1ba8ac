"""A party's load, in words."""

from collections.abc import Mapping

from rules.core.scene import Scene
from rules.core.weights import weight_words
from rules.core.words import listed, number
from rules.engine.goods.load import Load, is_manhandling, load_of, overload_at, vehicles

MOST_LISTED = 8


def weighed(scene: Scene, weight: float) -> str:
    return weight_words(scene.tables.load, scene.units, weight)


def item_name(scene: Scene, item: str) -> str:
    gear = scene.tables.gear.get(item)
    return gear.name if gear else item


def amount_of(scene: Scene, item: str, amount: float) -> str:
    name = item_name(scene, item)
    return name if amount == 1 else f"{name} × {number(amount)}"


def briefly(entries: list[str]) -> str:
    others = len(entries) - MOST_LISTED
    return ", ".join(entries[:MOST_LISTED]) + (f" and {others} more" if others > 0 else "")


def goods_words(scene: Scene, goods: Mapping[str, float]) -> str:
    return briefly([amount_of(scene, item, amount) for item, amount in goods.items()])


def against_capacity(scene: Scene, load: Load) -> str:
    return f"{weighed(scene, load.weight)} of {weighed(scene, load.capacity)}"


def load_line(scene: Scene) -> str:
    """How the party stands."""
    return overload_warning(scene) or f"🏋️ Load {against_capacity(scene, load_of(scene))}"


def overload_warning(scene: Scene) -> str:
    """Empty unless the party is overloaded."""
    if not scene.tables.parts.load or not scene.party.characters:
        return ""
    load = load_of(scene)
    if not load.stage:
        return ""
    return f"⚠️ Overloaded: {against_capacity(scene, load)}. {_consequence(scene, load)}"


def _consequence(scene: Scene, load: Load) -> str:
    if load.is_immovable and scene.party.place.is_afloat:
        return "No more than that will float."
    if load.is_immovable:
        return f"The party cannot move more than {weighed(scene, load.limits[-1])}."
    overload = overload_at(scene, load.stage)
    if overload.miles:
        return f"{overload.name}: {scene.units.distance(overload.miles)} a day at most."
    return f"{overload.name}: speed ×{number(overload.speed)}."


def vehicle_names(scene: Scene) -> str:
    return listed(item_name(scene, item).lower() for item in vehicles(scene))


def wheels_warning(scene: Scene) -> str:
    if not is_manhandling(scene):
        return ""
    speed = number(scene.tables.load.manhandled_speed)
    return f"⚠️ No wheel rolls here. Manhandling the {vehicle_names(scene)}: speed ×{speed}."
