"""The one clock. It jumps from one due thing to the next, whoever spends the time."""

from collections.abc import Sequence

from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.engine.game import GameScene
from rules.engine.hardship.exposure import threats_at
from rules.engine.time.occasions import next_occasion, reach_occasions
from rules.engine.time.timers import elapse, next_due

MOST_STEPS = 20_000
"""No homebrew pack or edited export can keep one action running."""


def step(scene: GameScene, longest: int) -> int:
    """Move to the next due thing, or by `longest` if that is sooner. Returns the minutes."""
    party = scene.party
    scene.steps_taken += 1
    if scene.steps_taken > MOST_STEPS:
        raise Refusal("Too much would happen in one go. Take it a few days at a time.")
    if scene.campaign.occasion_count:
        longest = min(longest, next_occasion(scene) - party.minute)
    threats = threats_at(scene, party.minute)
    minutes = min(longest, next_due(scene, threats) - party.minute)
    party.minute = party.free_since = party.minute + minutes
    party.attempts.clear()
    elapse(scene, threats, minutes)
    if party.minute == scene.occasions_due:
        reach_occasions(scene)
    if scene.after_step:
        scene.after_step()
    return minutes


def pass_time(scene: GameScene, minutes: int) -> None:
    while minutes > 0:
        minutes -= step(scene, minutes)


def run_errand(
    scene: GameScene, runners: Sequence[Character], minutes: int, *, outdoors: bool = False
) -> None:
    """An errand starts when its runners were last free, and moves the clock by its overhang."""
    party = scene.party
    free_since = party.free_since
    back = max(free_since, *(who.free_at for who in runners)) + minutes
    for who in runners:
        who.free_at = back
    scene.outdoors = [who.id for who in runners] if outdoors else ()
    pass_time(scene, back - party.minute)
    scene.outdoors, party.free_since = (), free_since


def lose_time(scene: GameScene, minutes: int) -> None:
    """On a journey, it also comes off the day's march."""
    pass_time(scene, minutes)
    scene.party.march.spent += minutes if scene.party.journey else 0
