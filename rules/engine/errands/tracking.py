"""Finding a trail, following it, and picking it up again."""

from dataclasses import replace

from rules.core.actions.road import KeepTracking, Track
from rules.core.card import Card, Offer
from rules.core.game_time import HOUR, MORNING, duration
from rules.core.linked import linked
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.travel import Tracking
from rules.core.state.character import Character
from rules.core.state.road import Trail
from rules.core.unused_options import refuse_if_given
from rules.engine.body import check_able
from rules.engine.checks import attempt, goal_of, pick_up_dice
from rules.engine.game import GameScene
from rules.engine.hand import Goal
from rules.engine.time.clock import run_errand
from rules.world.maps.crossing.trails import AGES, GROUNDS, hours_old, real_trail
from rules.world.weather.ground import underfoot_at
from rules.world.weather.sky import minutes_of, sky_now

PIPS_A_DIE = 4
"""About what one is worth, for choosing the better way to track."""


def track(scene: GameScene, action: Track) -> Card:
    if not any(f"{ground}-ground" in _rule(scene).when for ground in GROUNDS):
        refuse_if_given(action, "ground", because="This campaign's targets take no heed of ground.")
    who, earlier = check_able(scene, scene.doer(action.character)), scene.party.trail
    if not (trail := _described(scene, who, action)):
        return _no_trail(scene, f"{who.name} finds no sign of them here.")
    if earlier and earlier.lost and _is_the_same(earlier, trail):
        scene.party.trail = replace(trail, made=earlier.made, lost=True)
        return keep_tracking(scene, KeepTracking(who.ref))
    scene.party.trail = trail
    card = _search(scene, who, trail)
    if not scene.party.trail and not action.party:
        # The GM said that there were tracks, so perhaps they lay under cover.
        again = replace(action, age=f"{trail.hours_old:g}", ground=trail.ground, character=who.ref)
        card.offers.append(Offer("Some survived the rain", replace(again, rain=True)))
    return card


def keep_tracking(scene: GameScene, action: KeepTracking) -> Card:
    who, rule = check_able(scene, scene.doer(action.character)), scene.tables.tracks
    trail = scene.party.trail
    if not trail or trail.tracker != who.id:
        raise Refusal(linked("{} is not on a trail. Start one with /track.", who.name))
    minutes = rule.retry_minutes if trail.lost else rule.follow_minutes
    run_errand(scene, [who], minutes, outdoors=True)
    return _search(scene, who, trail)


def _rule(scene: Scene) -> Tracking:
    return scene.tables.tracks.by_targets.get(scene.house_rule("targets")) or Tracking()


def _described(scene: Scene, who: Character, action: Track) -> Trail | None:
    """The trail that the GM describes, or another party's real one if it passed here."""
    if action.party:
        refuse_if_given(action, "age", because="A real trail has its own age.")
    elif not action.age:
        ages = [Offer(name, replace(action, age=age)) for age, name in AGES.items()]
        raise Refusal("How old are the tracks?", *ages)
    ground = choose(action.ground, GROUNDS, "ground") if action.ground else ""
    now, spoor = scene.party.minute, real_trail(scene, action.party) if action.party else None
    if action.party and not spoor:
        return None
    hours = (now - spoor.made) / HOUR if spoor else hours_old(action.age)
    return Trail(
        tracker=who.id,
        made=now - round(hours * HOUR),
        hours_old=hours,
        ground=ground,
        rain=action.rain,
        covered=action.covered,
        leads=spoor.leads if spoor else "",
    )


def _is_the_same(earlier: Trail, trail: Trail) -> bool:
    """Typing it again is a second look, whoever takes it."""
    is_as_old = trail.hours_old == earlier.hours_old or trail.made == earlier.made
    return is_as_old and trail.leads == earlier.leads


def _no_trail(scene: Scene, why: str) -> Card:
    scene.party.trail = None
    scene.tell(why)
    return Card("🐾 No trail", steps=True)


def _search(scene: GameScene, who: Character, trail: Trail) -> Card:
    rule, tasks, now = scene.tables.tracks, scene.tables.tasks, scene.party.minute
    rained_on = trail.rain
    if rained_on is None:
        rain = minutes_of(scene, "rain", trail.made, now, rule.washed_minutes or 1)
        if 0 < rule.washed_minutes <= rain:
            return _no_trail(scene, "The rain has washed the tracks away.")
        rained_on = rain > 0 or "rain" in sky_now(scene).weather.all_tags
    goal = _goal(scene, trail, rained_on=rained_on)
    hands = {way: pick_up_dice(scene, who, "track", tasks[way]) for way in rule.ways}
    way = max(hands, key=lambda way: hands[way].dice * PIPS_A_DIE + hands[way].bonus)
    rolled = attempt(scene, who, "track", tasks[way].name, tasks[way], goal, shown=True)
    trail.lost = not rolled.success
    if trail.lost:
        title, label, retry = "🐾 Trail lost", "Search again", duration(rule.retry_minutes)
        scene.tell(f"{who.name} cannot make out the trail. Another look takes {retry}.")
    else:
        title, label = "🐾 On the trail", "Keep following"
        leads = f" It leads {trail.leads}." if trail.leads else ""
        scene.tell(
            f"{who.name} has the trail. It holds for {duration(rule.follow_minutes)}.{leads}"
        )
    return Card(title, offers=[Offer(label, KeepTracking(who.ref), main=True)], steps=True)


def _goal(scene: Scene, trail: Trail, *, rained_on: bool) -> Goal:
    tracks, rule, goal = scene.tables.tracks, _rule(scene), goal_of(scene, "track")
    for name, age in rule.ages.items():
        if trail.hours_old >= age.hours:
            goal = Goal(age.target, [f"{AGES[name].lower()} tracks"])
    goal.add(rule.per_day * int(trail.hours_old // 24), "days old")
    snowing = "snow" in sky_now(scene).weather.all_tags
    underfoot = "" if trail.ground else underfoot_at(scene, max(MORNING, trail.made))
    ground = trail.ground or ("soft" if snowing or underfoot else "")
    present = {
        f"{ground}-ground": True,
        "rained-on": rained_on,
        "rain-or-snow": rained_on or snowing,
        "covered": trail.covered,
    }
    for reason, amount in rule.when.items():
        if present.get(reason):
            goal.add(amount, underfoot if underfoot and reason == "soft-ground" else reason)
    if trail.lost:
        goal.add(tracks.retry_penalty, "second look")
    goal.target = max(tracks.lowest, min(goal.target, tracks.highest))
    return goal
