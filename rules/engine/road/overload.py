"""Stopping a party that carries too much, and the ways out of that."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal

from rules.core.action import Role
from rules.core.actions.goods import CacheExcess
from rules.core.card import Card, Offer
from rules.core.scene import IDS_PER_ACTION, Scene
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.road import Journey
from rules.engine.game import GameScene
from rules.engine.goods.load import (
    GRAIN,
    bearers,
    borne,
    burden_of,
    hitched,
    is_manhandling,
    is_too_laden_to_ride,
    load_of,
    vehicles,
)
from rules.engine.goods.load_text import (
    goods_words,
    overload_warning,
    vehicle_names,
    wheels_warning,
)
from rules.engine.goods.stores import kit
from rules.engine.road.caches import leave
from rules.engine.stops import CONTINUE, STOP, only_paused, stay_put

LIGHTEN = Offer("Cache the excess", CacheExcess())


def excess(scene: Scene, times: float = 1) -> dict[str, float]:
    """What to leave to be within so many times capacity: the heaviest of what is needed least."""
    load, stores = load_of(scene), borne(scene)
    heaviest = sorted(stores, key=lambda item: -burden_of(scene, item) * stores[item])
    over, left = load.weight - times * load.capacity, dict[str, float]()
    for kept in _worth_keeping(scene, stores):
        for item in heaviest:
            each = burden_of(scene, item)
            spare = stores[item] - left.get(item, 0) - kept.get(item, 0)
            if over > GRAIN and each and spare > 0:
                more = min(spare, math.ceil(over / each - GRAIN) or 1)
                left[item] = left.get(item, 0) + more
                over -= more * each
    return left


def _worth_keeping(scene: Scene, stores: Mapping[str, float]) -> Iterator[Mapping[str, float]]:
    """Less each time. The kit shrinks by days, so that food and water run out together."""
    members, in_use = scene.party.characters, vehicles(scene) if hitched(scene) else {}
    rides = {item: stores[item] for item in (*in_use, *scene.tables.vessels) if item in stores}
    yield dict.fromkeys(kit(scene, members), math.inf) | rides
    for days in range(scene.tables.roads.kit_days, 0, -1):
        yield kit(scene, members, days) | rides
    yield rides
    yield {}


def what_to_cache(scene: Scene) -> str:
    return f"Caching this would be enough: {goods_words(scene, excess(scene))}."


def _marks(scene: Scene) -> list[str]:
    """What a journey need be stopped for only once. A lighter load than before is no news."""
    stages = [f"load/{stage}" for stage in range(load_of(scene).stage)]
    return [*stages, "wheels"] if is_manhandling(scene) else stages


class Overloaded(Decision, holds=Holds.THE_JOURNEY):
    kind: Literal["overloaded"] = "overloaded"

    def question(self, scene: Scene) -> Question:
        if not (scene.tables.parts.load and _marks(scene)):
            return only_paused()
        load, options = load_of(scene), []
        lines = [*filter(None, (overload_warning(scene), wheels_warning(scene)))]
        prompt = "Go on all the same?"
        if load.stage:
            prompt = what_to_cache(scene)
            options.append(Option("cache", "Cache that and go on", Role.LEADER))
        if not load.is_immovable:
            options.append(CONTINUE)
        if is_manhandling(scene):
            options.append(Option("unhitch", f"Leave the {vehicle_names(scene)}", Role.LEADER))
        return Question(prompt, [*options, STOP], lines)

    def answer(self, scene: GameScene, option: str) -> None:
        journey = scene.party.journey
        if option == "stop":
            stay_put(scene)
        elif option == "cache":
            leave(scene, excess(scene))
        elif option == "unhitch":
            leave(scene, vehicles(scene))
        elif journey and scene.tables.parts.load:
            journey.warned += _marks(scene)


def stop_for_load(scene: Scene, journey: Journey) -> bool:
    if not set(journey.warned).issuperset(_marks(scene)):
        scene.ask(Overloaded())
        return True
    if "on-foot" not in journey.warned and is_leading_mounts(scene):
        journey.warned.append("on-foot")
        scene.tell("🐴 The mounts have too much to bear riders as well, so the party walks.")
    return False


def is_leading_mounts(scene: Scene) -> bool:
    """There is one for everyone, and only the load keeps them from being ridden."""
    people = len(scene.party.people)
    if len(scene.party.characters) < 2 * people or scene.party.place.is_afloat:
        return False
    mounts = sum(who.kind == "mount" for who in bearers(scene))
    return mounts >= people > 0 and is_too_laden_to_ride(scene)


def warn_if_heavier(scene: Scene, card: Card, stage_before: int) -> None:
    """After any action, unless a journey has just stopped to say the same, or all are down."""
    if not scene.tables.parts.load or load_of(scene).stage <= stage_before:
        return
    just_asked = (one for one in scene.party.pending if one.id // IDS_PER_ACTION == scene.serial)
    is_asked = any(isinstance(one, Overloaded) for one in just_asked)
    if not is_asked and bearers(scene) and (warning := overload_warning(scene)):
        scene.tell(f"{warning} {what_to_cache(scene)}")
        card.offers.append(LIGHTEN)
