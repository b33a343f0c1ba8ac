"""A day on the road, one stretch at a time."""

import math

from rules.core.events import Subject
from rules.core.game_time import HOUR, day_of, next_time, time_of
from rules.core.grid import BOOK_HEX_MILES
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.schema.travel import USUAL_PACE, Pace
from rules.core.state.road import Journey, Stride
from rules.engine.game import GameScene
from rules.engine.goods.stores import refill_skins
from rules.engine.hardship.exposure import MIDDAY, is_midday_heat, walk_off_halt
from rules.engine.hardship.harm import face
from rules.engine.hardship.needs import note_toil
from rules.engine.hardship.storms import first_time, hides_the_way
from rules.engine.policies.marching import Limit
from rules.engine.road.boating import is_crewed
from rules.engine.road.distance import cover, miles_to_a_stop, record_stretch
from rules.engine.road.hazards import spring
from rules.engine.road.legs import (
    ROUNDING,
    book_crossing,
    crossing,
    leg_share,
    play_what_is_due,
    roll_for_leg,
)
from rules.engine.road.navigation import navigate_if_due
from rules.engine.road.speed import miles_a_minute
from rules.engine.time.clock import step
from rules.world.daylight import is_before_sunrise, until_light_changes
from rules.world.maps.crossing.movement import under_way
from rules.world.maps.heading import leave_the_middle, share_to_go
from rules.world.weather.sky import sky_now

BOATS_PACE = Limit(USUAL_PACE, "boats-pace", "Afloat there is no choice of pace.")


def march_on(scene: GameScene, journey: Journey) -> None:
    """March until the next thing that happens."""
    keep_to_the_limit(scene, journey)
    party, pace = scene.party, scene.tables.paces[journey.kept]
    _break_camp(scene, journey, pace)
    roll_for_leg(scene, pace)
    if party.leg.due and play_what_is_due(scene):
        return
    sky, now = sky_now(scene), party.minute
    longest = party.march.until - party.march.spent
    needs_light = not goes_on_after_dark(scene, journey)
    if needs_light or scene.campaign.dating:
        longest = min(longest, until_light_changes(scene))
    if needs_light and is_before_sunrise(scene) and not is_crewed(scene):
        _wait_for_light(scene)
    elif sky.weather.hazard and scene.has_shelter and not party.braves_storms:
        _hunker_down(scene, journey, sky, longest)
    elif (
        scene.land.by_day
        and is_midday_heat(scene, now)
        and not (journey.push or party.braves_storms)
    ):
        if first_time(scene, f"{day_of(now)}/midday"):
            scene.tell("☀️ The party lies up through the midday heat.", Subject.ROUTINE)
        step(scene, next_time(now, MIDDAY.stop) - now)
    else:
        navigate_if_due(scene, pace)
        # Learning where it really is can show a party that it has arrived.
        if not party.pending and (party.leg.in_place or under_way(scene)):
            _walk(scene, journey, pace, sky, longest)


def keep_to_the_limit(scene: GameScene, journey: Journey) -> None:
    if scene.party.place.is_afloat and not scene.party.leg.in_place:
        limit = None if journey.pace == USUAL_PACE else BOATS_PACE
    else:
        limit = scene.game.marching.limit(scene, scene.tables.paces[journey.pace])
    journey.held_to = limit.pace if limit else ""
    if limit:
        tell_once(scene, limit.mark, f"🐢 {limit.why}")


def tell_once(scene: Scene, mark: str, news: str) -> None:
    """In a journey, however often it holds true."""
    journey = scene.party.journey
    if journey and mark not in journey.warned:
        journey.warned.append(mark)
        scene.tell(news)


def goes_on_after_dark(scene: Scene, journey: Journey) -> bool:
    rule = scene.tables.roads
    return journey.push or journey.watches * rule.watch_hours > rule.day_hours


def _break_camp(scene: GameScene, journey: Journey, pace: Pace) -> None:
    party, position = scene.party, book_crossing(scene)
    party.camp = party.trail = party.deadline = None
    party.march.pace, journey.marched_today = journey.pace, True
    if crossing(scene):
        leave_the_middle(scene)
    if not party.leg.paces:
        refill_skins(scene)
    elif position and not position.progress and scene.tables.roads.leg == "hex":
        # Back where it began, the party has the whole hex before it again.
        party.leg.paces, party.leg.walked = [], 0
    if journey.kept not in party.leg.paces:
        party.leg.paces.append(journey.kept)
        scene.game.marching.take_up(scene, pace)


def _wait_for_light(scene: GameScene) -> None:
    minutes = until_light_changes(scene)
    sunrise = time_of(scene.party.minute + minutes)
    news = f"🌄 There is no light to march by until {sunrise}."
    if minutes < HOUR:
        scene.tell(news, minor=True)
    else:
        tell_once(scene, "sunrise", news)
    step(scene, minutes)


def _hunker_down(scene: GameScene, journey: Journey, sky: Sky, longest: int) -> None:
    if first_time(scene, f"{sky.start}/hunkered"):
        scene.tell(f"⛺ The party hunkers down until the {sky.weather.name.lower()} passes.")
    began = scene.party.minute
    scene.party.march.spent += step(scene, longest)
    record_stretch(scene, began, 0, journey, sky)


def _walk(scene: GameScene, journey: Journey, pace: Pace, sky: Sky, longest: int) -> None:
    party, marching, weather = scene.party, scene.game.marching, sky.weather
    is_blind = hides_the_way(scene, weather)
    if (is_blind or weather.underfoot) and first_time(scene, f"{sky.start}/marched"):
        _brave(scene, sky)
    march, began, speed = party.march, party.minute, miles_a_minute(scene, pace, sky)
    gains_ground = not (is_blind or march.delayed or march.astray)
    # Lost on a map, the party does not know it, and counts the miles that it walks like any others.
    counts_miles = gains_ground or bool(party.position and not (is_blind or march.delayed))
    marks = [longest, marching.next_toll(scene, pace), march.delayed or march.astray or longest]
    marks += _minutes_to_marks(scene, speed, gains_ground=gains_ground)
    miles_left = miles_to_a_stop(scene) if gains_ground else math.inf
    if journey.miles is not None:
        miles_left = min(miles_left, journey.miles)
    if counts_miles and miles_left < math.inf:
        marks.append(whole_minutes(miles_left / speed))
    minutes = _spend_on_the_march(scene, journey, pace, min(marks))
    cover(scene, journey, Stride(speed * minutes if counts_miles else 0, gains_ground), began, sky)


def _spend_on_the_march(scene: GameScene, journey: Journey, pace: Pace, longest: int) -> int:
    party, march = scene.party, scene.party.march
    delayed, party.lean_to = march.delayed, False
    if pace.hazard:
        march.test_owed = journey.kept
    note_toil(scene)
    scene.outdoors, scene.is_marching = [who.id for who in party.characters], True
    minutes = step(scene, longest)
    scene.outdoors, scene.is_marching = (), False
    if delayed:
        march.delayed -= minutes
    elif march.astray:
        march.astray -= minutes
    _count_minutes(scene, journey, pace, minutes)
    if not is_crewed(scene):
        scene.game.marching.tire(scene, pace, minutes)
    return minutes


def _minutes_to_marks(scene: Scene, speed: float, *, gains_ground: bool) -> list[int]:
    """The next hex, and the first thing that is in store."""
    rule, due, marks = scene.tables.roads, scene.party.leg.due, []
    if due and rule.leg == "day":
        marks.append((min(due.values()) - leg_share(scene)) * rule.day_hours * HOUR)
    elif due and gains_ground:
        marks.append((min(due.values()) - leg_share(scene)) * BOOK_HEX_MILES / speed)
    if gains_ground and (position := crossing(scene)):
        marks.append(share_to_go(position) * scene.grid.miles / speed)
    return [whole_minutes(mark) for mark in marks]


def whole_minutes(minutes: float) -> int:
    return max(1, math.ceil(minutes - ROUNDING))


def _count_minutes(scene: Scene, journey: Journey, pace: Pace, minutes: int) -> None:
    party = scene.party
    march, leg = party.march, party.leg
    march.spent += minutes
    march.walked += minutes
    if pace.is_hurried:
        march.hurried += minutes
    leg.walked += minutes
    walk_off_halt(scene, minutes)
    is_long_enough = min(leg.walked, march.walked) >= scene.tables.roads.kept_pace_minutes
    is_kept = len(leg.paces) == 1 and (is_long_enough or march.kept_pace == journey.kept)
    march.kept_pace = journey.kept if is_kept else ""


def _brave(scene: GameScene, sky: Sky) -> None:
    """What marching in this weather costs, once a spell."""
    weather = sky.weather
    if hides_the_way(scene, weather):
        scene.tell(f"🧭 The party is lost until the {weather.name.lower()} ends.", Subject.LOST)
    for who in scene.party.people if weather.underfoot else ():
        face(scene, who, weather.underfoot)


def pay_for_haste(scene: GameScene) -> None:
    """Once a day, when the march is done or the party makes camp."""
    party = scene.party
    if party.march.test_owed and not party.march.tested:
        party.march.tested = True
        for who in party.characters:
            face(scene, who, scene.tables.paces[party.march.test_owed].hazard)
        if scene.land.terrain.running and scene.tables.parts.hazards:
            spring(scene, scene.land.terrain.running)
