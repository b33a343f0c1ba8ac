"""Staying put while time passes, and sleeping through its nights."""

from rules.core.game_time import BEDTIME, DAY, MORNING, next_time
from rules.core.state.night import RestUnderWay, Wait
from rules.engine.errands.forage import resupply
from rules.engine.game import GameScene
from rules.engine.interruptions.caught_out import stop_if_caught_out
from rules.engine.interruptions.waking import get_up
from rules.engine.night.camp import bars_rest
from rules.engine.night.sleep import bed_down, night_of, rest_on
from rules.engine.time.clock import step

LONGEST_WAIT = 60 * DAY
LONGEST_ERRANDS = DAY // 2


def wait_on(scene: GameScene, wait: Wait) -> None:
    """Wait until the next thing that happens."""
    party, now, rest = scene.party, scene.party.minute, scene.party.rest
    if rest and now >= _slept_by(rest):
        _get_up_early(scene, rest)
    elif now >= wait.until:
        # Those who have not had their sleep are left to it, for the next wait to go on with.
        party.wait = None
    elif rest:
        rest_on(scene, rest, min(wait.until, _slept_by(rest)))
    elif wait.sleeping and _is_night_to_sleep(scene):
        bed_down(scene, "long", "", in_wait=True)
    else:
        if party.forage_when_low and now % DAY == MORNING and wait.until - now >= LONGEST_ERRANDS:
            resupply(scene)
        until = min(wait.until, next_time(now, BEDTIME), next_time(now, MORNING))
        if party.minute < until and not stop_if_caught_out(scene):
            step(scene, until - party.minute)


def _is_night_to_sleep(scene: GameScene) -> bool:
    party, night = scene.party, night_of(scene.party.minute)
    if MORNING <= party.minute % DAY < BEDTIME or bars_rest(scene):
        return False
    return any(who.rested_night != night for who in party.people)


def _slept_by(rest: RestUnderWay) -> int:
    """When the last sleeper has had enough, and the GM's alarm has had its chance."""
    slept = rest.bedtime + max([one.minutes for one in rest.sleepers.values()], default=0)
    return slept if rest.alarm_at is None else max(slept, rest.alarm_at + 1)


def _get_up_early(scene: GameScene, rest: RestUnderWay) -> None:
    """Whenever the wait is to end, so that where it is cut changes nothing."""
    party, camp, morning = scene.party, scene.party.camp, rest.ends
    rest.ends = party.minute
    get_up(scene, rest)
    if camp and not party.camp and party.minute < morning:
        # It stands for what is left of the night.
        party.camp, camp.made = camp, morning - DAY
