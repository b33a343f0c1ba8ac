"""What an interruption can cost a rest that then goes on."""

from collections.abc import Iterable

from rules.core.scene import Scene
from rules.core.state.night import RestUnderWay, Sleeper


def prolong(scene: Scene, rest: RestUnderWay, sleepers: Iterable[Sleeper], minutes: int) -> None:
    """For those who have begun their rest, and not finished it."""
    for sleeper in sleepers:
        if 0 <= scene.party.minute - rest.bedtime < sleeper.minutes:
            sleeper.minutes += minutes
            rest.ends = max(rest.ends, rest.bedtime + sleeper.minutes)


def start_again(scene: Scene, rest: RestUnderWay, after: int) -> None:
    """Those who have finished their rest keep it."""
    slept, bedtime = scene.party.minute - rest.bedtime, scene.party.minute + after
    for sleeper in rest.sleepers.values():
        if slept >= sleeper.minutes:
            sleeper.minutes = 0
        rest.ends = max(rest.ends, bedtime + sleeper.minutes)
    rest.bedtime = max(rest.bedtime, bedtime)
    scene.tell("⚔️ The rest starts again.")
