"""`/rest`, and the GM's interruption of one."""

from typing import cast

from rules.core.actions.night import Interrupt, MakeCamp, Rest
from rules.core.card import Card, Mood, Offer
from rules.core.game_time import DAY, HOUR, duration
from rules.core.names import as_names, choose
from rules.core.refusal import Refusal
from rules.core.state.decision import Holds
from rules.core.state.night import RestKind, Stay
from rules.core.unused_options import refuse_if_given
from rules.engine.game import GameScene
from rules.engine.interruptions.night_watch import Disturbance
from rules.engine.interruptions.waking import break_off, may_benefit
from rules.engine.night.camp import check_restful
from rules.engine.night.sleep import bed_down, begin_short, is_time_to_sleep
from rules.engine.progress import resume
from rules.engine.status import way_on
from rules.engine.time.darkness import Wanderer

KINDS = as_names(("long", "short", "extended"))
USUAL_ALARM = 4 * HOUR
LATEST_ALARM = DAY


def rest_now(scene: GameScene, action: Rest) -> Card:
    party, kind = scene.party, _kind_of(scene, action)
    scene.move_on()
    if party.rest:
        party.rest.in_wait = False
        return resume(scene)
    check_restful(scene, way_on)
    mode = scene.game.resting.mode_of(scene, action, kind)
    if kind == "short":
        begin_short(scene, mode, _short_minutes(scene, action))
    elif kind == "extended":
        _begin_stay(scene, mode, 1 if action.days is None else action.days)
    else:
        by_day = not is_time_to_sleep(scene)
        if by_day:
            _check_not_rested(scene)
        bed_down(scene, "long", mode, by_day=by_day)
    return resume(scene)


def _kind_of(scene: GameScene, action: Rest) -> RestKind:
    """The type that was typed, or else the one that its length implies."""
    if action.minutes is not None and action.days is not None:
        raise Refusal("Give “minutes” for a short rest or “days” for an extended one, not both.")
    implied = "extended" if action.days is not None else scene.game.resting.usual_kind(action)
    implied = "short" if action.minutes is not None else implied
    kind = choose(action.kind or implied, KINDS, "type of rest")
    if kind != "short":
        refuse_if_given(action, "minutes", because="Only a short rest is counted in minutes.")
    if kind != "extended":
        refuse_if_given(action, "days", because="Only an extended rest is counted in days.")
    return cast(RestKind, kind)


def _short_minutes(scene: GameScene, action: Rest) -> int:
    party, rule = scene.party, scene.tables.resting
    minutes = rule.short_minutes if action.minutes is None else action.minutes
    if not rule.shortest_minutes <= minutes <= rule.longest_short_minutes:
        bounds = sorted({rule.shortest_minutes, rule.longest_short_minutes})
        lengths = " to ".join(map(str, bounds))
        raise Refusal(f"A short rest lasts {lengths} minutes.", Offer("Short rest", Rest("short")))
    if not any(may_benefit(scene, who, "short", party.minute, None) for who in party.characters):
        had = f"The party has had its {rule.short_per_day} short rests today."
        raise Refusal(had, Offer("Camp", MakeCamp()))
    return minutes


def _check_not_rested(scene: GameScene) -> None:
    party = scene.party
    if not any(may_benefit(scene, who, "long", party.minute, None) for who in party.characters):
        raise Refusal(
            f"By day, a long rest does good only {scene.tables.resting.gap}.",
            Offer("Short rest", Rest("short")),
            Offer("Camp until morning", MakeCamp()),
            Offer("Rest all day", Rest("extended")),
        )


def _begin_stay(scene: GameScene, mode: str, days: int) -> None:
    longest = scene.tables.resting.longest_stay
    if not 1 <= days <= longest:
        raise Refusal(f"An extended rest runs from 1 to {longest} days.")
    if reason := scene.game.resting.bars_stay(scene):
        raise Refusal(reason, Offer("Camp", MakeCamp()))
    scene.party.stay = Stay(days=days - 1, mode=mode) if days > 1 else None
    bed_down(scene, "extended", mode)


def interrupt(scene: GameScene, action: Interrupt) -> Card:
    """End a paused rest now, or have the next one pause."""
    party = scene.party
    if party.rest:
        if action.minutes is not None:
            raise Refusal(
                "This rest is already paused, and can only end now. Leave out “hours”.",
                Offer("End it now", Interrupt()),
            )
        party.pending = [
            one
            for one in party.pending
            if one.holds is Holds.EVERYTHING and not isinstance(one, Disturbance | Wanderer)
        ]
        scene.move_on()
        break_off(scene)
        return resume(scene)
    minutes = USUAL_ALARM if action.minutes is None else action.minutes
    if not 0 <= minutes <= LATEST_ALARM:
        raise Refusal(f"A rest can be interrupted 0 to {LATEST_ALARM // HOUR} hours in.")
    party.alarm = minutes
    when = f"{duration(minutes)} after the party lies down" if minutes else "as it begins"
    if minutes > scene.tables.resting.long_hours * HOUR:
        when += ", or just before it ends if that is sooner"
    line = f"The next rest will pause {when}, for you to decide."
    return Card("🌙 Behind the screen", [line], mood=Mood.SECRET, private=True)
