"""What finds the party while it rests."""

from typing import Literal

from rules.core.card import Card, Mood
from rules.core.events import Subject
from rules.core.game_time import HOUR, is_bedtime
from rules.core.scene import Scene
from rules.core.schema.sheet import Effect
from rules.core.state.character import Character
from rules.core.state.decision import Option, Question
from rules.core.state.night import RestUnderWay
from rules.engine.body import able
from rules.engine.checks import best_at, try_task
from rules.engine.game import GameScene
from rules.engine.interruptions.encounters import draw_encounter, play_out
from rules.engine.interruptions.waking import break_off
from rules.engine.meetings import Creature, first_sight
from rules.world.daylight import is_night

INTERRUPT = Option("interrupt", "Interrupt the rest")


class Disturbance(Creature):
    kind: Literal["disturbance"] = "disturbance"

    def question(self, scene: GameScene) -> Question:
        rest = scene.party.rest
        go_on = Option("continue", "Rest on" if rest and rest.kind == "short" else "Sleep on")
        return Question("Something has found the party.", [go_on, *ways_to_interrupt(scene)])

    def answer(self, scene: GameScene, option: str) -> None:
        if option != "continue":
            self.record(scene, was_met=True)
            interrupt(scene, option)


def ways_to_interrupt(scene: GameScene) -> list[Option]:
    rest = scene.party.rest
    return [*scene.game.resting.setbacks(scene, rest), INTERRUPT] if rest else [INTERRUPT]


def interrupt(scene: GameScene, option: str) -> None:
    if option == INTERRUPT.id:
        break_off(scene)
    elif scene.party.rest:
        scene.game.resting.set_back(scene, scene.party.rest, option)


def meet_in_the_night(scene: GameScene, rest: RestUnderWay) -> None:
    if scene.party.people and play_out(scene, entry := draw_encounter(scene)):
        raise_alarm(scene, rest, first_sight(scene, entry))


def raise_alarm(scene: GameScene, rest: RestUnderWay, sight: str = "") -> None:
    rest.disturbed = True
    is_nighttime = is_night(scene) or is_bedtime(scene.party.minute)
    title = "🌙 In the night" if is_nighttime and rest.kind != "short" else "☕ During the rest"
    scene.outcome = Card(title, mood=Mood.DANGER)
    if not _is_heard_coming(scene, rest):
        scene.remember("ambush")
    scene.game.resting.rouse(scene, rest)
    scene.tell("🌙 Something comes to the camp.", Subject.MET, minor=True)
    scene.ask(Disturbance(sight=sight, came=scene.party.minute))


def _is_heard_coming(scene: GameScene, rest: RestUnderWay) -> bool:
    if not (on_watch := _on_watch(scene, rest)):
        scene.tell("👂 Nobody is on watch, and nobody hears it coming.")
        return False
    guards = [who for who in on_watch if rest.sleepers[who.id].on_guard]
    guard = best_at(scene, "detect-ambush", guards or on_watch)
    extra = scene.game.resting.vigilance(scene, rest)
    if guards and (bonus := scene.tables.camping.all_night_bonus):
        extra = [("watching all night", Effect(bonus=bonus)), *extra]
    stir = "Something stirs beyond the camp."
    rolled = try_task(scene, guard, "detect-ambush", extra=extra, shown=True, sudden=stir)
    outcome = "hears it coming" if rolled.success else "notices too late"
    scene.tell(f"👂 {rolled.who or 'The watch'} {outcome}.")
    return rolled.success


def _on_watch(scene: Scene, rest: RestUnderWay) -> list[Character]:
    rule = scene.tables.camping
    watch = max(0, scene.party.minute - rest.bedtime) // (rule.watch_hours * HOUR)
    watch %= rule.watches_a_night
    return [
        who
        for who in able(scene)
        if (sleeper := rest.sleepers.get(who.id))
        and (
            sleeper.on_guard
            or watch in sleeper.watches
            or (rest.kind == "short" and sleeper.is_alert)
        )
    ]
