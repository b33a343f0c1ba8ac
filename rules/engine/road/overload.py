"""Stopping a party that carries too much, and the ways out of that."""

import math
from typing import Literal

from rules.core.action import Role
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
from rules.engine.road.warnings import CONTINUE, STOP, stay_put


def excess(scene: Scene) -> dict[str, float]:
    """What to leave so as to be within capacity: the heaviest first, and the kit last."""
    load, stores, needed = load_of(scene), borne(scene), kit(scene, scene.party.characters)
    in_use = vehicles(scene) if hitched(scene) else {}

    def worth_keeping(item: str) -> tuple[bool, bool, float]:
        is_a_ride = item in in_use or item in scene.tables.vessels
        return is_a_ride, item in needed, -burden_of(scene, item) * stores[item]

    over, left = load.weight - load.capacity, {}
    for item in sorted(stores, key=worth_keeping):
        each = burden_of(scene, item)
        if over > GRAIN and each and stores[item]:
            left[item] = min(stores[item], math.ceil(over / each - GRAIN) or 1)
            over -= left[item] * each
    return left


def _marks(scene: Scene) -> list[str]:
    """What a journey need be stopped for only once. A lighter load than before is no news."""
    stages = [f"load/{stage}" for stage in range(load_of(scene).stage)]
    return [*stages, "wheels"] if is_manhandling(scene) else stages


class Overloaded(Decision, holds=Holds.THE_JOURNEY):
    kind: Literal["overloaded"] = "overloaded"

    def question(self, scene: Scene) -> Question:
        if not (scene.tables.parts.load and _marks(scene)):
            return Question("The journey is paused.", [CONTINUE, STOP])
        load, options = load_of(scene), []
        lines = [*filter(None, (overload_warning(scene), wheels_warning(scene)))]
        prompt = "Go on all the same?"
        if load.stage:
            prompt = f"Caching this would be enough: {goods_words(scene, excess(scene))}."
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


def warn_if_heavier(scene: Scene, stage_before: int) -> None:
    """After any action, unless a journey has just stopped to say the same."""
    if not scene.tables.parts.load or load_of(scene).stage <= stage_before:
        return
    just_asked = (one for one in scene.party.pending if one.id // IDS_PER_ACTION == scene.serial)
    is_asked = any(isinstance(one, Overloaded) for one in just_asked)
    if not is_asked and (warning := overload_warning(scene)):
        scene.tell(f"{warning} /supplies cache leaves things here.")
