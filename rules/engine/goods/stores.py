"""What a party uses up, how long its stores will last, and what it should set out with."""

import math
from collections.abc import Sequence
from functools import partial

from rules.core.actions.people import Outfit
from rules.core.card import Offer
from rules.core.game_time import DAY, HOUR
from rules.core.linked import linked
from rules.core.scene import Scene
from rules.core.schema.harm import Exposure
from rules.core.schema.tables import GameTables
from rules.core.schema.values import STAPLES, Staple
from rules.core.state.character import Character
from rules.core.state.party import C
from rules.core.units import METRIC, Units
from rules.engine.extremes import exposures_to_expect
from rules.engine.goods.load import burden_of, load_of
from rules.engine.goods.packing import Goods, cut_to_fit, units_within
from rules.engine.seasons import footing_here

FOUL_WATER = "foul-water"
FULLY_LADEN = linked(
    "More would be too much to carry. A mount would help, or /supplies cache makes room."
)
OUTFIT = Offer("Outfit party", Outfit())


def unboiled(scene: Scene) -> float:
    """In a game with no rule for it, whatever goes by that name is only carried."""
    return scene.held(FOUL_WATER) if scene.tables.body.foul_water_hazard else 0


def appetites(scene: Scene, mouths: Sequence[Character]) -> list[float]:
    """Rations a day. Where the sheet does not say, mounts graze."""
    if "appetite" in scene.tables.traits:
        return [who.scores.get("appetite", 0) for who in mouths]
    by_size = scene.tables.body.appetites
    return [
        0 if who.kind == "mount" else by_size.get(who.scores.get("size", 0), 1) for who in mouths
    ]


def appetite(scene: Scene, who: Character) -> float:
    return appetites(scene, [who])[0]


def mouths_to_feed(scene: Scene[C]) -> list[tuple[C, float]]:
    """Those who eat from the stores, with their appetites."""
    everyone = scene.party.characters
    return [mouth for mouth in zip(everyone, appetites(scene, everyone), strict=True) if mouth[1]]


def food_ration(scene: Scene, toil: float = 1) -> float:
    domain = scene.land.domain
    return scene.tables.body.food * toil * (domain.food_factor if domain else 1)


def _rations(scene: Scene, mouths: Sequence[Character]) -> dict[str, float]:
    land, eaters = scene.land, sum(appetites(scene, mouths))
    return {
        "food": eaters * food_ration(scene, land.terrain.food_factor),
        "water": eaters * land.water_need,
        "fuel": scene.tables.camping.fuel,
    }


def daily_need(scene: Scene) -> dict[str, float]:
    """What a day's march here takes from the stores."""
    need = _rations(scene, scene.party.characters)
    for item, amount in scene.provided().items():
        need[item] = max(0, need[item] - amount)
    for item in scene.land.free:
        need[item] = 0
    return need


def has_water(scene: Scene) -> bool:
    """Enough to be worth drinking."""
    land = scene.land
    is_carried = scene.held("water") >= land.water_need / 2
    return is_carried or "water" in land.free or "water" in scene.provided()


def running_short(scene: Scene) -> list[str]:
    """Food or water, of which there is not enough for another day."""
    need = daily_need(scene)
    return [item for item in ("food", "water") if scene.held(item) < need[item]]


def awaits_outfit(scene: Scene) -> bool:
    """Whether the party is short because someone joined while needs were off."""
    return scene.party.unprovisioned and bool(running_short(scene))


def is_in_play(scene: Scene, item: str) -> bool:
    gear = scene.tables.gear.get(item)
    return gear is None or scene.tables.parts.has(gear.part)


def days_left(scene: Scene) -> dict[str, int]:
    """For each staple that the party uses up."""
    return {
        item: int((_will_keep(scene, need) if item == "food" else scene.held(item)) // need)
        for item, need in daily_need(scene).items()
        if need
    }


def _will_keep(scene: Scene, need: float) -> float:
    """How much of the food can be eaten before it spoils."""
    party, in_time = scene.party, 0.0
    for spoils, amount in party.perishable:
        in_time = min(in_time + amount, need * math.ceil((spoils - party.minute) / DAY))
    return max(0, scene.held("food") - sum(amount for _, amount in party.perishable)) + in_time


def protection_needed(scene: Scene, people: int) -> dict[str, int]:
    """Gear against the heat and cold here."""
    expected, needed = exposures_to_expect(scene), dict[str, int]()
    for rule in filter(None, map(scene.tables.exposures.get, expected)):
        if rule.partly:
            needed |= {rule.clothing: people, rule.shelter or "tent": 1}
        else:
            is_by_day = rule is scene.tables.exposures.get(expected.by_day)
            needed |= _one_protection(scene, rule, people, is_by_day=is_by_day)
    needed.pop("", None)
    return needed


def _one_protection(
    scene: Scene, rule: Exposure, people: int, *, is_by_day: bool
) -> dict[str, int]:
    """Bedding will do against what comes only by night."""
    item = rule.clothing if is_by_day else rule.bedding or rule.clothing
    spares = scene.tables.hazards[rule.bare].spares
    return {item: max(0, people - sum(bool(who[spares]) for who in scene.party.people))}


def gear_for_the_ground(scene: Scene, people: int) -> dict[str, int]:
    footing = footing_here(scene)
    helps = footing and footing.gear and footing.with_gear > footing.speed
    return {footing.gear: people} if footing and helps else {}


def staples_used(scene: Scene) -> list[Staple]:
    """Fuel is none in a game whose fires burn none."""
    return [item for item in STAPLES if item != "fuel" or scene.tables.camping.fuel]


def kit(scene: Scene, members: Sequence[Character], days: int = 0) -> dict[str, float]:
    """A week's needs for these characters in this land, or else those of so many days."""
    tables, terrain, rule = scene.tables, scene.land.terrain, scene.tables.roads
    days = days or rule.kit_days
    week = {item: need * days for item, need in _rations(scene, members).items()}
    others = {item: holds for item, holds in tables.containers.items() if item != rule.container}
    barrels = sum(holds * scene.held(item) for item, holds in others.items() if holds > 1)
    people = sum(who.kind != "mount" for who in members)
    everything = {
        "food": week["food"],
        rule.container: containers_for(tables, week["water"] - barrels),
        "water": week["water"],
        "fuel": 0 if "fuel" in terrain.free else week["fuel"],
        **rule.kit,
        **{item: each * people for item, each in rule.kit_each.items()},
        **protection_needed(scene, people),
        **gear_for_the_ground(scene, people),
        **({terrain.needs_gear: 1} if terrain.needs_gear else {}),
        **(_light_for(scene, days) if "dark" in scene.land.tags else {}),
    }
    return {item: amount for item, amount in everything.items() if is_in_play(scene, item)}


def containers_for(tables: GameTables, water: float) -> int:
    """How many of the usual kind it takes."""
    return max(0, math.ceil(water / tables.containers.get(tables.roads.container, 1)))


def in_metric(tables: GameTables, units: Units, item: str, amount: float) -> str:
    """To follow a count of rations that are each a pound or a gallon, such as " (8 litres)"."""
    search = tables.foraging.searches.get(item)
    if units is not METRIC or not search or search.unit == "ration" or not amount:
        return ""
    unit = units.weight if search.unit == "pound" else units.volume
    return f" ({unit(amount)})"


def container_name(tables: GameTables) -> str:
    return tables.gear[tables.roads.container].name.lower()


def light_sources(scene: Scene) -> list[str]:
    """The longest-burning first."""
    gear = scene.tables.gear
    return sorted((item for item in gear if gear[item].burns), key=lambda item: -gear[item].burns)


def _light_for(scene: Scene, days: int) -> dict[str, int]:
    tables = scene.tables
    turns = days * tables.roads.day_hours * HOUR / tables.dungeons.turn_minutes
    return {item: math.ceil(turns / tables.gear[item].burns) for item in light_sources(scene)[:1]}


def lacking(scene: Scene, days: int = 0) -> Goods:
    """What the stores are short of the party's kit."""
    wanted = kit(scene, scene.party.characters, days).items()
    return {item: need - scene.held(item) for item, need in wanted if need > scene.held(item)}


def within_means(scene: Scene, coin: float = math.inf) -> Goods:
    """As much of that as the party can carry at the speed that it has, and pay for."""
    if not scene.tables.parts.load:
        return lacking(scene)
    return cut_to_fit(scene, partial(lacking, scene), load_of(scene).room_at_this_speed, coin)


def top_up(scene: Scene, cause: str) -> bool:
    return outfit_with(scene, within_means(scene), cause)


def outfit_with(scene: Scene, goods: Goods, cause: str) -> bool:
    added = [scene.stock(item, amount, cause) for item, amount in goods.items()]
    if scene.tables.parts.needs:
        scene.party.unprovisioned = False
    return any(added)


def gather(scene: Scene, item: str, amount: float, cause: str) -> float:
    """Keep as much of a find as would not slow the party, and at least a day's need."""
    if scene.tables.parts.load:
        fits = units_within(load_of(scene).room_at_this_speed, burden_of(scene, item))
        amount = min(amount, max(fits, daily_need(scene).get(item, 0) - scene.held(item)))
    return scene.stock(item, amount, cause)


def fill_up(scene: Scene, item: str, cause: str, *, is_routine: bool = False) -> None:
    room = max(0, scene.room_for_water())
    if gather(scene, item, room, cause) < room:
        scene.tell("💧 The party takes only as much water as it can carry.", minor=is_routine)


def refill_skins(scene: Scene) -> None:
    if scene.party.skins_low and "water" in scene.land.free and scene.tables.parts.needs:
        scene.party.skins_low = False
        fill_up(scene, "water", "refilled", is_routine=True)


def boil(scene: Scene) -> None:
    if foul := -scene.stock(FOUL_WATER, -unboiled(scene), "boiled"):
        scene.stock("water", foul, "boiled")
