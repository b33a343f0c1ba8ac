"""Reaching what is written in the calendar: an announcement, and for some a stop for the GM.

The clock steps onto each occasion's minute, and a party lives a minute once. So nothing needs to
remember who has been told.
"""

from typing import Literal

from rules.core.card import Card
from rules.core.events import Subject
from rules.core.game_time import DAY, MORNING, day_of, next_time
from rules.core.occasion import Occasion
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.party import AnyParty
from rules.engine.game import GameScene
from rules.engine.interruptions.night_watch import interrupt, ways_to_interrupt
from rules.engine.stops import stay_put
from rules.world.calendar.occasions import occurrences


class OccasionReached(Decision):
    """Everyone reads the question, so it says nothing of a secret one."""

    kind: Literal["occasion"] = "occasion"
    is_public: bool

    def question(self, scene: GameScene) -> Question:
        party = scene.party
        options = [Option("continue", "Rest on" if party.rest else "Continue")]
        if party.is_passing_days:
            options.append(Option("stop", "Stop after this rest" if party.rest else "Stop here"))
        if party.rest:
            options += ways_to_interrupt(scene)
        return Question("A deadline has come." if self.is_public else "", options)

    def answer(self, scene: GameScene, option: str) -> None:
        party = scene.party
        if option == "continue":
            scene.outcome = None if party.dungeon else Card("▶️ Play goes on")
        elif option == "stop":
            party.stay = party.wait = None
            if party.rest:
                party.rest.in_wait = False
            stay_put(scene)
        else:
            interrupt(scene, option)


def next_occasion(scene: GameScene) -> int:
    """Its minute, or else the next morning's, when it is time to look again."""
    now = scene.party.minute
    if scene.occasions_due <= now:
        morning = next_time(now, MORNING)
        near = occurrences(scene, range(day_of(now), day_of(morning) + 1), with_secrets=True)
        scene.occasions_due = min([morning, *(one.minute for one in near if one.minute > now)])
    return scene.occasions_due


def reach_occasions(scene: GameScene) -> None:
    party = scene.party
    today = occurrences(scene, [day_of(party.minute)], with_secrets=True)
    reached = [one.occasion for one in today if one.occasion.comes_at == party.minute % DAY]
    for occasion in reached:
        _announce(scene, occasion)
    stops = [one for one in reached if one.stops_play]
    if stops and not scene.is_looking_ahead:
        _stop_for_the_gm(scene, is_public=not all(one.is_secret for one in stops))


def _announce(scene: GameScene, occasion: Occasion) -> None:
    line = f"⌛ Deadline: {occasion.title}" if occasion.is_deadline else f"📌 {occasion.title}"
    if occasion.is_secret:
        scene.tell_gm(f"{line}\n{occasion.note}".rstrip(), Subject.OCCASION)
        return
    scene.tell(line, Subject.OCCASION)
    if occasion.note:
        scene.tell(occasion.note, minor=True)


def _stop_for_the_gm(scene: GameScene, *, is_public: bool) -> None:
    """An errand runs to its end, so it may pass several. They share one stop."""
    party = scene.party
    if party.rest:
        scene.outcome = Card("💤 During the rest")
    if not any(isinstance(one, OccasionReached) for one in party.pending):
        scene.ask(OccasionReached(is_public=is_public))


def is_kept_from_rising(party: AnyParty) -> bool:
    """A day's occasion comes just as the night's rest ends, and finds the party up."""
    holding = [one for one in party.pending if one.holds is Holds.EVERYTHING]
    return not all(isinstance(one, OccasionReached) for one in holding)
