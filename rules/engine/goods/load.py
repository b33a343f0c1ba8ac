"""What the stores weigh, what the party can carry, and how far over that it is."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.core.scene import Scene
from rules.core.schema.load import Overload
from rules.core.state.character import Character
from rules.engine.body import why_down
from rules.world.fleet import fleet_of

GRAIN = 1e-6
"""Weights are sums of floats."""


class Load(NamedTuple):
    weight: float
    capacity: float
    limits: list[float]
    """The capacity, and then the most that can be moved under each of the game's overloads."""

    @property
    def stage(self) -> int:
        """How many of the limits it is past."""
        weight = self.weight
        return len([limit for limit in self.limits if weight > limit + GRAIN])

    @property
    def is_immovable(self) -> bool:
        return self.stage == len(self.limits)

    @property
    def room(self) -> float:
        return max(0, self.capacity - self.weight)

    @property
    def room_at_this_speed(self) -> float:
        return math.inf if self.is_immovable else max(0, self.limits[self.stage] - self.weight)


def weight_of(scene: Scene, item: str) -> float | None:
    """Of one. None if nobody has said."""
    said, gear = scene.party.appraisals.get(item), scene.tables.gear.get(item)
    if said and said.weight is not None:
        return said.weight
    return gear.weight if gear else None


def burden_of(scene: Scene, item: str) -> float:
    """What one of it adds to the load."""
    burden = scene.tables.burdens.get(item)
    if burden is not None and item not in scene.party.appraisals:
        return burden
    return 0 if item in scene.tables.weightless else weight_of(scene, item) or 0


def burden_in(scene: Scene, goods: Mapping[str, float]) -> float:
    usual = {} if scene.party.appraisals else scene.tables.burdens
    return sum([(usual.get(item) or burden_of(scene, item)) * n for item, n in goods.items()])


def borne(scene: Scene) -> Mapping[str, float]:
    stores, supposed = scene.party.stores, scene.supposed
    if scene.party.place.is_afloat:
        stores = {item: held for item, held in stores.items() if item not in scene.tables.vessels}
    if not supposed:
        return stores
    return {item: max(0, held - supposed.get(item, 0)) for item, held in stores.items()}


def capacity_of(scene: Scene, who: Character) -> float:
    rule, scores = scene.tables.load, who.scores
    strength = scores.get(rule.strength, 0)
    if who.kind == "mount":
        usual = scene.tables.traits[rule.strength].default if rule.strength else 0
        if not rule.mounts_have_strength or strength == usual:
            return rule.mount_carries
    carries = rule.carries + math.floor(rule.per_strength * strength)
    return max(0, carries) * rule.by_size.get(scores.get("size", 0), 1)


def bearers(scene: Scene) -> list[Character]:
    return [who for who in scene.party.characters if not why_down(scene, who)]


def vehicles(scene: Scene) -> dict[str, float]:
    stores = scene.party.stores
    return {item: stores[item] for item in scene.tables.drawn if item in stores}


def hitched(scene: Scene) -> list[Character]:
    """The strongest animals, as many as the vehicles have places for."""
    if not (drawn := vehicles(scene)):
        return []
    places = sum(scene.tables.gear[item].drawn_by * held for item, held in drawn.items())
    animals = [who for who in bearers(scene) if who.kind == "mount"]
    return sorted(animals, key=lambda who: -capacity_of(scene, who))[: int(places)]


def holds_of(scene: Scene) -> dict[str, float]:
    """What each thing that moves by itself can carry. Afloat, any boat does."""
    tables, stores = scene.tables, scene.party.stores
    moving = tables.self_moving
    if scene.party.place.is_afloat:
        moving = [*dict.fromkeys([*moving, *tables.vessels])]
    return {item: tables.gear[item].carries * stores[item] for item in moving if item in stores}


def self_moving_capacity(scene: Scene) -> float:
    return sum(holds_of(scene).values())


def load_of(scene: Scene) -> Load:
    rule, able = scene.tables.load, bearers(scene)
    capacity = sum([capacity_of(scene, who) for who in able]) + self_moving_capacity(scene)
    if scene.party.place.is_afloat and fleet_of(scene):
        # Nothing is pulled or dragged in a boat.
        return Load(
            burden_in(scene, borne(scene)), capacity, [capacity] * (1 + len(rule.overloads))
        )
    for animal in hitched(scene):
        capacity += (rule.pull - 1) * capacity_of(scene, animal)
    limits = [capacity * one.times + one.more_each * len(able) for one in rule.overloads]
    return Load(burden_in(scene, borne(scene)), capacity, [capacity, *limits])


def load_with(scene: Scene, goods: Mapping[str, float]) -> Load:
    """As it would be with these too, which may carry as well as weigh."""
    stores = scene.party.stores | {item: scene.held(item) + more for item, more in goods.items()}
    return load_of(replace(scene, party=replace(scene.party, stores=stores)))


def overload_at(scene: Scene, stage: int) -> Overload:
    """A march is stopped before it has a load that nothing moves, so the last will do for that."""
    return scene.tables.load.overloads[:stage][-1]


def is_manhandling(scene: Scene) -> bool:
    """Whether the party has a vehicle in land that no wheel can cross."""
    place = scene.party.place
    is_off_road = "road" not in place.features and not place.is_afloat
    is_rough = place.terrain in scene.tables.load.no_wheels and is_off_road
    return is_rough and not scene.land.is_settlement and bool(vehicles(scene))


def riding_capacity(scene: Scene) -> float:
    """What the party can carry with everyone in the saddle."""
    rule = scene.tables.load
    laden = [who for who in bearers(scene) if who.kind == "mount" or rule.riders_stay_laden]
    capacity = sum(capacity_of(scene, who) for who in laden) + self_moving_capacity(scene)
    return capacity - rule.rider * len(scene.party.people)


def is_too_laden_to_ride(scene: Scene) -> bool:
    if not scene.tables.parts.load:
        return False
    return bool(vehicles(scene)) or burden_in(scene, borne(scene)) > riding_capacity(scene) + GRAIN


def slowed_by_load(scene: Scene, miles_a_day: float) -> dict[str, float]:
    rule, factors = scene.tables.load, {}
    if stage := load_of(scene).stage:
        overload = overload_at(scene, stage)
        held_to = min(1, overload.miles / miles_a_day) if overload.miles else 1
        factors[overload.name.lower()] = overload.speed * held_to
    if is_manhandling(scene):
        factors["wheels off the road"] = rule.manhandled_speed
    return {why: by for why, by in factors.items() if by != 1}
