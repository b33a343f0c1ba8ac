"""Getting up: who has earned what from a rest, whole or interrupted."""

from rules.calendar import DAY, MORNING, NOON, day_of, next_time
from rules.nowhere.harm import afflict
from rules.nowhere.night_state import Repose, Sleeper
from rules.nowhere.night_watch import ALARM_AT, NIGHT
from rules.nowhere.orders import regime_of
from rules.nowhere.pastimes import do_downtime
from rules.nowhere.recovery import dream, recover
from rules.nowhere.scene import NowhereScene
from rules.nowhere.state import March, Traveller
from rules.words import listed


def rest_day(minute: int) -> int:
    return (minute - NOON) // DAY


def may_benefit(scene: NowhereScene, who: Traveller, kind: str, began: int) -> bool:
    if kind == "short":
        return who.short_rests.count(day_of(began)) < scene.tables.resting.short_per_day
    return kind == "extended" or who.long_rest_day != rest_day(began)


def _share_earned(scene: NowhereScene, rest: Repose, sleeper: Sleeper) -> tuple[float, bool]:
    """The share of the benefit, and whether the rest was whole."""
    slept = scene.party.minute - rest.bedtime
    if slept >= sleeper.minutes:
        return 1, True
    bands = regime_of(scene).interrupted.items()
    return max([0, *[share for at, share in bands if slept * 100 >= at * sleeper.minutes]]), False


def get_up(scene: NowhereScene, rest: Repose) -> None:
    party = scene.party
    cut_short = party.minute < rest.ends
    if cut_short:
        rest.disturbed = True
        rest.kind = "long" if rest.kind == "extended" else rest.kind
    present = [(who, rest.sleepers[who.id]) for who in party.characters if who.id in rest.sleepers]
    shares = [_rise(scene, who, rest, sleeper) for who, sleeper in present if not sleeper.all_night]
    _report(scene, rest, present, cut_short=cut_short)
    party.rest = None
    for what in (NIGHT, ALARM_AT):
        party.schedule.pop(what, None)
    if rest.kind != "short" and (not cut_short or any(shares)):
        party.march, party.camp = March(), None
        party.searches.clear()
        party.schedule.clear()
        for who, _ in present:
            for boon in rest.boons:
                afflict(scene, who, boon)


def _rise(scene: NowhereScene, who: Traveller, rest: Repose, sleeper: Sleeper) -> float:
    regime, is_short = regime_of(scene), rest.kind == "short"
    recoveries = regime.short if is_short else regime.long
    rule = recoveries.get(sleeper.mode) or recoveries["light"]
    share, whole = _share_earned(scene, rest, sleeper)
    if not whole:
        scene.tell(f"{who.name} gets {f'{share:.0%}' if share else 'none'} of the benefit.")
    if share and not is_short:
        who.awake = 0
    if not may_benefit(scene, who, rest.kind, rest.began):
        scene.tell(f"{who.name} has had all the good that {rest.kind} rests can do today.")
        return share
    if share:
        if is_short:
            who.short_rests = [*who.short_rests, day_of(rest.began)][
                -scene.tables.resting.short_per_day :
            ]
        else:
            who.long_rest_day = rest_day(
                next_time(rest.began, MORNING) - 1 if rest.kind == "extended" else rest.began
            )
        recover(scene, who, rest, rule, share)
    if rule.drift:
        scene.change(who, "drift", rule.drift, "deep rest")
    if whole and sleeper.downtime:
        do_downtime(scene, who, rest, sleeper.downtime)
    if whole and rule.dreams:
        dream(scene, who, sleeper, rule)
    return share


def _report(
    scene: NowhereScene, rest: Repose, present: list[tuple[Traveller, Sleeper]], *, cut_short: bool
) -> None:
    modes: dict[str, list[str]] = {}
    for who, sleeper in present:
        modes.setdefault("no" if sleeper.all_night else sleeper.mode, []).append(who.name)
    how = " ".join(
        f"{mode.capitalize()} rest for {listed(names)}." for mode, names in modes.items()
    )
    quality = scene.tables.camping.qualities[rest.quality].name
    if rest.kind == "short":
        scene.headline = "☕ A short rest"
    else:
        scene.headline = "🌅 Morning" if scene.party.minute % DAY < NOON else "🌅 Rested"
        how = f"⛺ {quality} camp. {how}"
    if cut_short:
        scene.headline = "🌩️ Rest interrupted"
    scene.tell(how, "rested", minor=bool(scene.party.journey or scene.party.stay))
