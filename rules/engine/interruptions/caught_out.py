"""Stopping a wait or a rest before heat or cold harms anyone. A journey has its own warnings."""

from typing import Literal

from rules.core.card import Card
from rules.core.state.decision import Decision, Option, Question
from rules.core.words import listed
from rules.engine.extremes import extreme_at
from rules.engine.game import GameScene
from rules.engine.goods.stores import top_up
from rules.engine.hardship.exposure import threats_at
from rules.engine.hardship.storms import first_time
from rules.engine.interruptions.waking import get_up
from rules.engine.stops import CONTINUE, STOP
from rules.world.weather.periods import period_of
from rules.world.weather.sky import sky_now


def _warning(scene: GameScene) -> str:
    """Empty while the temperature is a danger to nobody."""
    temperature = sky_now(scene).temperature
    extreme = extreme_at(scene, temperature)
    if temperature is None or not (extreme and extreme.exposure):
        return ""
    hazard = scene.tables.exposures[extreme.exposure].bare
    threats = threats_at(scene, scene.party.minute)
    names = listed(who.name for who in scene.party.people if hazard in threats.get(who.id, ()))
    reading = scene.units.temperature(temperature)
    return names and f"{extreme.name} can kill: it is {reading}, and nothing protects {names}."


class CaughtOut(Decision):
    kind: Literal["caught-out"] = "caught-out"

    def question(self, scene: GameScene) -> Question:
        ways_on = [
            CONTINUE,
            STOP,
        ]
        if warning := _warning(scene):
            return Question(warning, [Option("outfit", "Outfit party"), *ways_on])
        return Question("The danger has passed.", ways_on)

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "outfit":
            top_up(scene, "outfitted")
        elif option == "stop":
            _call_off(scene)


def _call_off(scene: GameScene) -> None:
    """A paused journey is kept."""
    party = scene.party
    party.wait = party.stay = None
    scene.outcome = Card("🧭 No more time passes")
    if party.rest:
        get_up(scene, party.rest)


def stop_if_caught_out(scene: GameScene) -> bool:
    """Once a day, and once a night."""
    party = scene.party
    if not scene.tables.seasons.exposes or (party.journey and not party.wait):
        return False
    if not (_warning(scene) and first_time(scene, f"{period_of(party.minute)}/caught-out")):
        return False
    scene.ask(CaughtOut())
    return True
