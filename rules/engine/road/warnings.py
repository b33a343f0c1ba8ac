"""Stopping a journey once for each thing that the party is about to regret."""

from typing import Literal

from rules.core.action import Role
from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.road import Journey
from rules.core.words import listed
from rules.engine.checks import best_at
from rules.engine.errands import water
from rules.engine.extremes import exposures_to_expect
from rules.engine.game import GameScene
from rules.engine.goods.stores import (
    FULLY_LADEN,
    awaits_outfit,
    daily_need,
    has_water,
    lacking,
    protection_needed,
    running_short,
    top_up,
)
from rules.engine.stops import CONTINUE, STOP, only_paused, stay_put


def lacking_protection(scene: Scene) -> list[str]:
    """The gear for want of which this land could kill."""
    expected = exposures_to_expect(scene)
    if not any(expected) or scene.is_adrift:
        return []
    missing = [
        item
        for item, needed in protection_needed(scene, len(scene.party.people)).items()
        if not (scene.has_shelter if item == "tent" else scene.held(item) >= needed)
    ]
    if expected.by_night and daily_need(scene)["fuel"] > scene.held("fuel"):
        missing.append("fuel")
    return missing


def unprotected(scene: Scene) -> str:
    gear = scene.tables.gear
    names = listed(
        f"a {gear[item].name.lower()}" if item == "tent" else gear[item].name.lower()
        for item in lacking_protection(scene)
    )
    return names and f"{_danger(scene)} can kill, and the party lacks {names}."


def _danger(scene: Scene) -> str:
    """What the temperature threatens, unless the land is deadly whatever the weather."""
    land, expected = scene.land, exposures_to_expect(scene)
    extremes = scene.tables.seasons.extremes.values()
    names = [one.name.lower() for one in extremes if one.exposure and one.exposure in expected]
    if land.by_day or land.by_night or not names:
        return "This land"
    return f"Expect {listed(names)} here. It"


def relentless(scene: Scene) -> str:
    land = scene.land
    if "restless" in land.tags:
        return f"Nobody can rest in {land.name}, and every hour there wears at the mind."
    names = [scene.tables.hazards[key].name.lower() for key in land.constant]
    return f"There is no shelter here from the {listed(names)}." if names else ""


def _outfit(scene: Scene) -> None:
    if not top_up(scene, "outfitted") and lacking(scene):
        scene.tell(FULLY_LADEN)


class Pause(Decision):
    """Once the cause has been put right, it is only a pause."""

    def warning(self, scene: Scene) -> str:
        raise NotImplementedError

    def remedies(self, scene: Scene) -> list[Option]:
        return []

    def marks(self, scene: Scene) -> list[str]:
        """What the journey need not be stopped for again."""
        raise NotImplementedError

    def question(self, scene: GameScene) -> Question:
        if warning := self.warning(scene):
            return Question(warning, [*self.remedies(scene), CONTINUE, STOP])
        return only_paused()

    def answer(self, scene: GameScene, option: str) -> None:
        journey = scene.party.journey
        if option == "stop":
            stay_put(scene)
        elif option == "outfit":
            _outfit(scene)
        elif option == "boil":
            water.boil_on_a_fire(scene, best_at(scene, "start-fire"))
        elif journey:
            if option == "forage":
                journey.forage = True
            journey.warned += self.marks(scene)


class Unprotected(Pause, holds=Holds.THE_JOURNEY):
    kind: Literal["unprotected"] = "unprotected"

    def warning(self, scene: Scene) -> str:
        return unprotected(scene)

    def remedies(self, scene: Scene) -> list[Option]:
        return [Option("outfit", "Outfit party")]

    def marks(self, scene: Scene) -> list[str]:
        return [f"lacks/{item}" for item in lacking_protection(scene)]


class Relentless(Pause, holds=Holds.THE_JOURNEY):
    kind: Literal["relentless"] = "relentless"

    def warning(self, scene: Scene) -> str:
        return relentless(scene)

    def marks(self, scene: Scene) -> list[str]:
        land = scene.land
        suffered = [*land.constant, "restless"] if "restless" in land.tags else land.constant
        return [f"suffers/{key}" for key in suffered]


class Shortage(Pause, holds=Holds.THE_JOURNEY):
    kind: Literal["shortage"] = "shortage"

    def warning(self, scene: Scene) -> str:
        short = listed(running_short(scene), "or")
        heat = " In this heat, hours without water can kill." if _is_parched(scene) else ""
        names = listed(who.name for who in _failing(scene))
        peril = f" {names} may not survive much more of this." if names else ""
        return short and f"There is not enough {short} for another day.{heat}{peril}"

    def remedies(self, scene: Scene) -> list[Option]:
        party, options = scene.party, []
        if awaits_outfit(scene):
            options.append(Option("outfit", "Outfit party"))
        if "water" in running_short(scene) and water.can_boil(scene):
            options.append(Option("boil", "Boil water", Role.LEADER))
        if not party.forages:
            options.append(Option("forage", "Forage as we go", Role.LEADER))
        return options

    def marks(self, scene: Scene) -> list[str]:
        short = running_short(scene)
        if not short:
            return []
        parched = ["parched"] if _is_parched(scene) else []
        return [*short, *parched, *(["failing"] if _failing(scene) else [])]


def _failing(scene: Scene) -> list[Character]:
    """Those who are halfway to dying of exhaustion, in a game where that can kill."""
    fatal = [stage.at for stage in scene.tables.body.exhaustion if stage.fatal]
    return [who for who in scene.party.people if fatal and 2 * who["exhaustion"] >= fatal[0]]


def _is_parched(scene: Scene) -> bool:
    """The water is gone, in a heat against which nothing else is enough."""
    if has_water(scene):
        return False
    heat = scene.tables.exposures.get(exposures_to_expect(scene).by_day)
    return bool(heat and heat.needs == "water" and not heat.partly)


_DANGERS = Unprotected(), Relentless()
_SHORTAGE = Shortage()


def stop_for_danger(scene: Scene, journey: Journey, *, stores_too: bool) -> bool:
    for pause in (*_DANGERS, _SHORTAGE) if stores_too else _DANGERS:
        if _is_news(scene, journey, pause):
            scene.ask(type(pause)())
            return True
    return False


def tell_of_danger(scene: Scene, journey: Journey) -> None:
    """For a journey that ends just as it enters such land, so that there is nothing to stop."""
    for pause in _DANGERS if scene.party.position else ():
        if _is_news(scene, journey, pause):
            scene.tell(f"⚠️ {pause.warning(scene)}", Subject.WARNING)


def _is_news(scene: Scene, journey: Journey, pause: Pause) -> bool:
    marks = pause.marks(scene)
    return bool(marks) and not set(journey.warned).issuperset(marks)
