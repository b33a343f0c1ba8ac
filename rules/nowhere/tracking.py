"""Finding a trail, following it, and picking it up again."""

from rules.actions.road import KeepTracking, Track
from rules.calendar import HOUR, duration
from rules.card import Card, Offer
from rules.clock import run_errand
from rules.hexes.trails import AGES, GROUNDS, hours_old, real_trail
from rules.names import choose
from rules.nowhere.checks import Goal, gather, goal_of, throw
from rules.nowhere.forage import errand_runner
from rules.nowhere.scene import NowhereScene
from rules.nowhere.schema.harm import Trial
from rules.nowhere.sky import rain_between, sky_now
from rules.nowhere.stages import check_conscious
from rules.nowhere.state import Traveller
from rules.party import Trail
from rules.refusal import Refusal

_WAYS = {
    "Track with Survival": Trial(attribute="forma", skill="survival"),
    "Track with Perception": Trial(attribute="anima", skill="perception"),
}


def track(scene: NowhereScene, action: Track) -> Card:
    who, now = errand_runner(scene, action.character), scene.party.minute
    ground = choose(action.ground, GROUNDS, "ground") if action.ground else ""
    spoor = real_trail(scene, action.party) if action.party else None
    if action.party and not spoor:
        scene.tell(f"{who.name} finds no sign of them here.")
        return Card("🐾 No trail", steps=True)
    hours = (now - spoor.made) / HOUR if spoor else hours_old(action.age)
    trail = scene.party.trail = Trail(
        tracker=who.id,
        made=now - round(hours * HOUR),
        hours_old=hours,
        ground=ground,
        rain=action.rain,
        covered=action.covered,
        leads=spoor.leads if spoor else "",
    )
    return _search(scene, who, trail)


def keep_tracking(scene: NowhereScene, action: KeepTracking) -> Card:
    who, trail = check_conscious(scene, scene.own(action.character)), scene.party.trail
    if not trail or trail.tracker != who.id:
        raise Refusal(f"{who.name} is not on a trail. Start one with /track.")
    rule = scene.tables.tracks
    scene.outdoors = (who.id,)
    run_errand(scene, [who], rule.retry_minutes if trail.lost else rule.follow_minutes)
    scene.outdoors = ()
    return _search(scene, who, trail)


def _search(scene: NowhereScene, who: Traveller, trail: Trail) -> Card:
    rule, now = scene.tables.tracks, scene.party.minute
    rain = rain_between(scene, trail.made, now, rule.washed_minutes) if trail.rain is None else 0
    if rain >= rule.washed_minutes:
        scene.party.trail = None
        scene.tell("An hour of rain has washed the tracks away.")
        return Card("🐾 No trail", steps=True)
    raining = trail.rain is None and "rain" in sky_now(scene).weather.tags
    goal = _goal(scene, trail, rained_on=bool(trail.rain or rain or raining))
    hands = {name: gather(scene, who, "track", trial) for name, trial in _WAYS.items()}
    way = max(hands, key=lambda name: hands[name].dice * 4 + hands[name].bonus)
    rolled = throw(scene, who, way, hands[way], goal)
    rolled.minor, trail.lost = False, not rolled.success
    if trail.lost:
        scene.tell(
            f"{who.name} loses the trail. Another look takes {duration(rule.retry_minutes)}."
        )
        return Card("🐾 Trail lost", offers=[_onward("Search again", who)], steps=True)
    leads = f" It leads {trail.leads}." if trail.leads else ""
    scene.tell(f"{who.name} has the trail, for the next {duration(rule.follow_minutes)}.{leads}")
    return Card("🐾 On the trail", offers=[_onward("Keep following", who)], steps=True)


def _onward(label: str, who: Traveller) -> Offer:
    return Offer(label, KeepTracking(who.ref), main=True)


def _goal(scene: NowhereScene, trail: Trail, *, rained_on: bool) -> Goal:
    tracks = scene.tables.tracks
    rule, goal = tracks.by_targets[scene.house_rule("targets")], goal_of(scene, "track")
    assert goal, "tracking has a target under every house rule"
    for name, age in rule.ages.items():
        if trail.hours_old >= age.hours:
            goal = Goal(age.target, [("TN", f"{AGES[name].lower()} tracks")])
    goal.add(rule.per_day * int(trail.hours_old // 24), "days old")
    snowing = "snow" in sky_now(scene).weather.tags
    ground = trail.ground or ("soft" if snowing else "")
    present = {
        f"{ground}-ground": True,
        "rained-on": rained_on,
        "rain-or-snow": rained_on or snowing,
        "covered": trail.covered,
    }
    for reason, amount in rule.when.items():
        goal.add(amount if present.get(reason) else 0, reason)
    goal.add(tracks.retry_penalty * trail.lost, "second look")
    goal.target = max(goal.target, tracks.lowest)
    return goal
