"""A journey under way: days of marching with nights between, which a decision can pause."""

from rules.core.card import Card
from rules.core.events import Marched, Subject
from rules.core.game_time import DAY, HOUR, MORNING, next_time, time_of
from rules.core.land import Land
from rules.core.scene import Scene
from rules.core.state.road import Journey
from rules.engine.errands.forage import resupply
from rules.engine.game import GameScene
from rules.engine.interruptions.waking import begin_new_day
from rules.engine.journeys.fitness import Stranded, is_stranded, why_unfit
from rules.engine.journeys.night_sailing import turn_in
from rules.engine.night.camp import bars_lingering
from rules.engine.night.sleep import bed_down
from rules.engine.road.arrivals import is_paused_by_the_key
from rules.engine.road.boating import has_sea_room, take_to_the_water
from rules.engine.road.distance import finish_the_minute, has_gone_the_distance
from rules.engine.road.legs import play_what_is_due
from rules.engine.road.march import (
    goes_on_after_dark,
    keep_to_the_limit,
    march_on,
    pay_for_haste,
    tell_once,
)
from rules.engine.road.overload import stop_for_load
from rules.engine.road.warnings import stop_for_danger, tell_of_danger
from rules.engine.time.clock import pass_time
from rules.world.daylight import daylight, is_night
from rules.world.maps.crossing.movement import look_if_it_clears, under_way

NO_LIMIT = 10 * DAY


def day_length(scene: Scene, journey: Journey) -> int:
    """Pushing on means no camp until the end, or for a journey of days, a longer day."""
    rule, position = scene.tables.roads, scene.party.position
    usual = (journey.watches * rule.watch_hours or rule.day_hours) * HOUR
    if not journey.push:
        return usual
    if journey.miles is not None or (position and position.destination):
        return NO_LIMIT
    pushed = max(scene.party.march.spent, usual) + rule.push_hours * HOUR
    return min(pushed, rule.most_watches * rule.watch_hours * HOUR or pushed)


def is_day_done(scene: Scene, journey: Journey) -> bool:
    party = scene.party
    if journey.camps_first or party.march.spent >= party.march.until:
        return True
    return is_night(scene) and not goes_on_after_dark(scene, journey)


def _is_there(scene: Scene, journey: Journey) -> bool:
    if has_gone_the_distance(journey):
        return True
    return not (scene.party.leg.in_place or under_way(scene))


def travel_on(scene: GameScene, journey: Journey) -> None:
    party = scene.party
    party.march.until = party.march.until or day_length(scene, journey)
    look_if_it_clears(scene)
    if party.leg.due and journey.marched_today and party.people and play_what_is_due(scene):
        return
    if not journey.days or _is_there(scene, journey) or not party.people:
        tell_of_danger(scene, journey)
        end_journey(scene)
    elif party.march.unfinished:
        keep_to_the_limit(scene, journey)
        finish_the_minute(scene, journey, party.march.unfinished)
    elif is_day_done(scene, journey):
        _end_the_day(scene, journey)
    elif reason := why_unfit(scene, scene.tables.paces[journey.pace]):
        _give_up(scene, reason)
    else:
        _march_a_stretch(scene, journey)
    if party.pending and party.journey and is_paused_by_the_key(scene):
        _end_if_there(scene, journey)


def _end_if_there(scene: GameScene, journey: Journey) -> None:
    """A stop at a journey's last hex leaves nothing to go on with."""
    if _is_there(scene, journey):
        tell_of_danger(scene, journey)
        end_journey(scene)


def end_journey(scene: GameScene) -> None:
    party = scene.party
    party.journey, party.march.until = None, 0
    if party.march.spent >= scene.tables.roads.day_hours * HOUR or is_night(scene):
        pay_for_haste(scene)


def _give_up(scene: GameScene, reason: str) -> None:
    if is_stranded(scene):
        scene.ask(Stranded())
    else:
        scene.tell(reason, Subject.UNFIT)
        end_journey(scene)


def _march_a_stretch(scene: GameScene, journey: Journey) -> None:
    """Until the day ends, the land changes, or something stops the party."""
    party, pace = scene.party, scene.tables.paces[journey.pace]
    if party.forages and not party.march.spent:
        resupply(scene)
    if party.pending or stop_for_danger(scene, journey, stores_too=True):
        return
    land = scene.land
    while not (party.pending or is_day_done(scene, journey) or _is_there(scene, journey)):
        if scene.must_pause() or take_to_the_water(scene, journey):
            return
        if scene.tables.parts.load and stop_for_load(scene, journey):
            return
        march_on(scene, journey)
        look_if_it_clears(scene)
        if scene.land is not land:
            notice_land(scene, land)
            return
        if party.march.spent < party.march.until and why_unfit(scene, pace):
            return


def notice_land(scene: Scene, left: Land | None = None) -> None:
    """Hand the GM whatever has no numbers."""
    for part in scene.land.parts:
        if part.prompt and not (left and any(part is old for old in left.parts)):
            scene.tell_gm(f"{part.name}: {part.prompt}")


def _tell_of_nightfall(scene: Scene) -> None:
    light = daylight(scene, scene.party.minute)
    why = f"Dark comes at {time_of(light.stop)}"
    if light.start > MORNING:
        why = f"It is light only from {time_of(light.start)} to {time_of(light.stop)}"
    tell_once(scene, "nightfall", f"🌆 {why}, which cuts the march short.")


def _end_the_day(scene: GameScene, journey: Journey) -> None:
    party = scene.party
    # A ship's day runs on to the morning, wherever there is a night to sleep through.
    sails_on = has_sea_room(scene) and "restless" not in scene.land.tags
    if journey.marched_today and not sails_on:
        journey.days, journey.marched_today = journey.days - 1, False
        if party.march.spent < party.march.until:
            _tell_of_nightfall(scene)
        has_tried = any(isinstance(event, Marched) for event in reversed(scene.events))
        scene.outcome = Card("🧭 No headway" if has_tried else "🧭 The day's march is over")
        pay_for_haste(scene)
    elif stop_for_danger(scene, journey, stores_too=False):
        return
    elif reason := bars_lingering(scene):
        scene.tell(f"⚠️ {reason} Push on, or find a way to survive it.", Subject.UNFIT)
        end_journey(scene)
    elif "restless" in scene.land.tags:
        scene.tell(f"🌑 No rest comes in {scene.land.name}. The party waits for morning.")
        pay_for_haste(scene)
        pass_time(scene, next_time(party.minute, MORNING) - party.minute)
        begin_new_day(scene)
        journey.camps_first = False
    elif sails_on:
        journey.days, journey.marched_today, journey.camps_first = journey.days - 1, False, False
        turn_in(scene, journey)
    else:
        journey.camps_first = False
        bed_down(scene, "long", "")
