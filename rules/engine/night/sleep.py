"""A rest from lying down to getting up, which the night can pause."""

from rules.core.game_time import BEDTIME, DAY, HOUR, MORNING, is_bedtime, next_time
from rules.core.scene import Scene
from rules.core.state.night import RestKind, RestUnderWay, Stay
from rules.core.words import listed
from rules.engine.errands.forage import resupply
from rules.engine.game import GameScene
from rules.engine.goods.stores import running_short
from rules.engine.hardship.exposure import soak
from rules.engine.hardship.needs import day_begun, is_supper_owed, take_meals
from rules.engine.interruptions.caught_out import stop_if_caught_out
from rules.engine.interruptions.encounters import happens
from rules.engine.interruptions.night_watch import meet_in_the_night, raise_alarm
from rules.engine.interruptions.waking import get_up, may_benefit
from rules.engine.night.camp import is_safe, is_watched, line_up, night_chance, pitch
from rules.engine.time.clock import step
from rules.engine.time.occasions import is_kept_from_rising
from rules.world.daylight import is_night


def night_of(minute: int) -> int:
    return next_time(minute, MORNING) // DAY


def is_time_to_sleep(scene: Scene) -> bool:
    """Whether a long rest begun now is the night's, and runs on to the morning."""
    party = scene.party
    has_marched = party.march.spent >= scene.tables.roads.day_hours * HOUR
    is_late = is_bedtime(party.minute) or is_night(scene)
    return has_marched or is_late or bool(party.camp and party.camp.open)


def usual_bedtime(minute: int) -> int:
    return max(minute, next_time(minute, MORNING) - (MORNING - BEDTIME) % DAY)


def begin_short(scene: GameScene, mode: str, minutes: int) -> None:
    party, now, sleepers = scene.party, scene.party.minute, line_up(scene, "short", mode)
    for sleeper in sleepers.values():
        sleeper.minutes = minutes
    scene.game.resting.lie_down(scene, sleepers, "short", mode)
    party.rest = RestUnderWay(
        kind="short", began=now, bedtime=now, ends=now + minutes, sleepers=sleepers
    )
    _set_alarm(scene, party.rest)


def bed_down(
    scene: GameScene, kind: RestKind, mode: str, *, by_day: bool = False, in_wait: bool = False
) -> None:
    party, game, began = scene.party, scene.game, scene.party.minute
    night = None if by_day else night_of(began)
    morning = next_time(began, MORNING)
    camp = pitch(scene, at_once=in_wait, patiently=kind == "extended")
    camp.open, camp.ready, party.deadline = False, [], None
    found = game.camping.spend_evening(scene, camp, began if by_day else usual_bedtime(began))
    if is_supper_owed(scene):
        take_meals(scene, day_begun(party.minute), found)
    now = party.minute
    camp.bedtime = now if by_day else max(now, usual_bedtime(began))
    sleepers = line_up(scene, kind, mode)
    game.resting.lie_down(scene, sleepers, kind, mode)
    for who in party.characters:
        sleeper = sleepers[who.id]
        if sleeper.on_guard or not (by_day or may_benefit(scene, who, kind, now, night)):
            # With nothing to gain, nobody keeps the party waiting past morning.
            sleeper.minutes = max(HOUR, min(morning - now, scene.tables.resting.long_hours * HOUR))
        else:
            sleeper.minutes = game.resting.length(scene, who, sleeper)
    longest = max([sleeper.minutes for sleeper in sleepers.values()])
    ends = now + longest
    if not by_day:
        ends = max(ends, began + DAY if kind == "extended" else morning)
    rest = party.rest = RestUnderWay(
        kind=kind,
        began=began,
        bedtime=min(camp.bedtime, ends - longest),
        ends=ends,
        sleepers=sleepers,
        night=night,
        quality=game.camping.quality(scene, camp, watched=is_watched(scene, sleepers)),
        safe=is_safe(scene),
        in_wait=in_wait,
    )
    # A dungeon has its wanderers instead.
    if not party.dungeon and happens(scene, night_chance(scene), "night-check"):
        rest.encounter_at = rest.bedtime + scene.die("hour")(longest // HOUR) * HOUR - HOUR // 2
    _set_alarm(scene, rest)


def _set_alarm(scene: Scene, rest: RestUnderWay) -> None:
    """An alarm meant for the night is not spent on a short rest before it."""
    alarm = scene.party.alarm
    if alarm is not None and (rest.kind != "short" or rest.bedtime + alarm < rest.ends):
        rest.alarm_at, scene.party.alarm = min(rest.bedtime + alarm, rest.ends - 1), None


def rest_on(scene: GameScene, rest: RestUnderWay, latest: int) -> None:
    """Rest until the next thing that happens."""
    now = scene.party.minute
    if scene.is_looking_ahead:
        rest.encounter_at = rest.alarm_at = None
    if rest.encounter_at is not None and rest.encounter_at <= now:
        rest.encounter_at = None
        meet_in_the_night(scene, rest)
    elif rest.alarm_at is not None and rest.alarm_at <= now:
        rest.alarm_at = None
        raise_alarm(scene, rest)
    else:
        until = min(filter(None, (latest, rest.ends, rest.encounter_at, rest.alarm_at)))
        _sleep_until(scene, rest, until)


def _sleep_until(scene: GameScene, rest: RestUnderWay, until: int) -> None:
    party, wet_through = scene.party, rest.bedtime + HOUR
    while party.minute < until and not (party.is_held or stop_if_caught_out(scene)):
        if rest.soaked or scene.has_shelter:
            step(scene, until - party.minute)
        elif party.minute < wet_through:
            step(scene, min(until, wet_through) - party.minute)
        else:
            rest.soaked = soak(scene)
            step(scene, until - party.minute)
    if party.minute >= rest.ends and not (party.is_held and is_kept_from_rising(party)):
        get_up(scene, rest)


def stay_on(scene: GameScene, stay: Stay) -> None:
    """Begin the next day of an extended rest, unless the party would suffer for it."""
    party = scene.party
    if party.forage_when_low:
        resupply(scene)
    reason = scene.game.resting.bars_stay(scene)
    if not reason and (short := running_short(scene)):
        reason = f"There is not enough {listed(short, 'or')} for another day."
    if reason or not party.people:
        party.stay = party.camp = None
        scene.tell(f"⛺ The extended rest ends early. {reason}".rstrip())
    else:
        party.stay = Stay(days=stay.days - 1, mode=stay.mode) if stay.days > 1 else None
        bed_down(scene, "extended", stay.mode)
