"""A day on the road, one stretch at a time."""

import math

from rules.core.events import Marched, Subject
from rules.core.game_time import DAY, HOUR, day_of, next_time, time_of
from rules.core.grid import BOOK_HEX_MILES
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.schema.travel import USUAL_PACE, Pace
from rules.core.state.road import Ground, Journey, Leg, Position, Stride
from rules.engine.game import GameScene
from rules.engine.goods.stores import refill_skins
from rules.engine.hardship.exposure import MIDDAY, is_midday_heat, walk_off_halt
from rules.engine.hardship.harm import face
from rules.engine.hardship.needs import note_toil
from rules.engine.hardship.storms import first_time, hides_the_way
from rules.engine.policies import Limit
from rules.engine.road.arrivals import walk_in
from rules.engine.road.boating import craft_now, is_crewed, land_if_ashore
from rules.engine.road.caches import CacheOnTheWay, look_for_caches
from rules.engine.road.hazards import spring
from rules.engine.road.legs import (
    HALFWAY,
    ROUNDING,
    book_crossing,
    crossing,
    leg_share,
    miles_to_next_hex,
    play_what_is_due,
    roll_for_leg,
)
from rules.engine.road.navigation import navigate_if_due
from rules.engine.road.speed import miles_a_minute
from rules.engine.time.clock import step
from rules.world.daylight import icon_at, is_before_sunrise, until_light_changes
from rules.world.fleet import adrift
from rules.world.maps.crossing.movement import cross, under_way
from rules.world.maps.heading import HAIR, is_returning, leave_the_middle, share_to_go
from rules.world.weather.sky import sky_now

BOATS_PACE = Limit(USUAL_PACE, "boats-pace", "Afloat there is no choice of pace.")


def march_on(scene: GameScene, journey: Journey) -> None:
    """March until the next thing that happens."""
    _keep_to_the_limit(scene, journey)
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


def _keep_to_the_limit(scene: GameScene, journey: Journey) -> None:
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


def has_gone_the_distance(journey: Journey) -> bool:
    return journey.miles is not None and journey.miles < ROUNDING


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
    _record(scene, began, 0, journey, sky)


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


def finish_the_minute(scene: GameScene, journey: Journey, stride: Stride) -> None:
    """So that two short journeys end where, and when, one long one would."""
    cover(scene, journey, stride, scene.party.minute, sky_now(scene))


def cover(scene: GameScene, journey: Journey, stride: Stride, began: int, sky: Sky) -> None:
    reach = min(stride.miles, miles_to_a_stop(scene) if stride.gains_ground else math.inf)
    miles = reach if journey.miles is None else min(reach, journey.miles)
    is_cut_short = reach - miles > ROUNDING
    scene.party.march.unfinished = stride._replace(miles=reach - miles) if is_cut_short else None
    _count_miles(scene, journey, miles)
    _record(scene, began, miles, journey, sky)
    if scene.party.place.is_afloat:
        craft = craft_now(scene) or adrift(scene)
        scene.sailed[craft] = scene.sailed.get(craft, 0) + miles
    if stride.gains_ground:
        position = scene.party.position
        hex_left = position and position.true
        _advance(scene, journey, scene.tables.paces[journey.kept], miles)
        if not scene.party.rest:
            land_if_ashore(scene)
        if position and position.true != hex_left:
            _stop_for_a_cache(scene, journey)
            walk_in(scene)


def _stop_for_a_cache(scene: GameScene, journey: Journey) -> None:
    goes_on = under_way(scene) and not has_gone_the_distance(journey)
    if look_for_caches(scene) and goes_on:
        scene.ask(CacheOnTheWay())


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


def miles_to_a_stop(scene: Scene) -> float:
    """How far the party can go before a point that it must not overshoot."""
    position, by_hex = crossing(scene), scene.tables.roads.leg == "hex"
    miles = (1 - leg_share(scene)) * BOOK_HEX_MILES if by_hex else math.inf
    if not position:
        return miles
    is_leg_end = by_hex and scene.grid.is_book_size
    is_afloat = scene.party.place.is_afloat
    stops_there = is_leg_end or is_afloat or position.progress < 0 or _is_last_hex(position)
    # A minute's walk may overshoot one hex, but never leaps the next as well.
    overshoot = 0 if stops_there else HALFWAY
    return min(miles, (share_to_go(position) + overshoot) * scene.grid.miles)


def _is_last_hex(position: Position) -> bool:
    return position.destination is not None and len(position.route) <= 1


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


def _count_miles(scene: Scene, journey: Journey, miles: float) -> None:
    party, ground = scene.party, scene.party.ground
    party.miles += miles
    if journey.miles is not None:
        journey.miles -= miles
    if not ground.searches or scene.tables.roads.leg == "hex":
        return
    if party.position and party.position.progress < 0:
        # Walking back takes the party as much nearer as walking on would take it further.
        ground.odometer += 2 * miles
    if abs(party.miles - ground.odometer) > scene.tables.foraging.fresh_miles:
        party.ground = Ground()


def _record(scene: Scene, began: int, miles: float, journey: Journey, sky: Sky) -> None:
    """A stretch that only goes on from the one before is added to it."""
    land, weather, midnight = scene.land.name, sky.weather, began - began % DAY
    for last in reversed(scene.events):
        if last.minute < midnight:
            break
        if isinstance(last, Marched):
            if (last.land, last.weather, last.pace) != (land, weather.name, journey.kept):
                break
            last.miles += miles
            return
    # A ship's day begins at midnight, and is not to be shown as a starry night.
    icon = weather.icon if scene.party.rest else icon_at(scene, weather, began)
    scene.events.append(Marched(began, miles, journey.kept, land, weather.name, icon))


def _advance(scene: GameScene, journey: Journey, pace: Pace, miles: float) -> None:
    if scene.tables.roads.leg == "day":
        _cross(scene, miles)
        return
    position = book_crossing(scene)
    is_leaving = not (position and is_returning(position))
    if is_leaving and miles >= miles_to_next_hex(scene) - HAIR * BOOK_HEX_MILES:
        _finish_the_hex(scene, journey, pace, miles)
    elif position:
        _cross(scene, miles)
        _renew_the_checks(scene)
    else:
        scene.party.leg.progress += miles / BOOK_HEX_MILES
        _cross(scene, miles)


def _cross(scene: Scene, miles: float) -> None:
    if crossing(scene):
        cross(scene, miles / scene.grid.miles)


def _renew_the_checks(scene: Scene) -> None:
    """A hex's worth of walking to and fro is as likely to meet something as any other."""
    leg = scene.party.leg
    if leg_share(scene) >= 1 - HAIR:
        leg.detour -= 1
        leg.rolls, leg.settled = {}, []


def _finish_the_hex(scene: GameScene, journey: Journey, pace: Pace, miles: float) -> None:
    party, marching, leg = scene.party, scene.game.marching, scene.party.leg
    is_earned = len(leg.paces) == 1
    if is_earned:
        party.march.kept_pace = journey.kept
        marching.leave_hex(scene, pace)
    _cross(scene, miles)
    party.leg = Leg(in_place=leg.in_place, broken_off=leg.broken_off)
    if not leg.in_place:
        party.ground = Ground()
    if is_earned:
        marching.enter_hex(scene, pace)


def pay_for_haste(scene: GameScene) -> None:
    """Once a day, when the march is done or the party makes camp."""
    party = scene.party
    if party.march.test_owed and not party.march.tested:
        party.march.tested = True
        for who in party.characters:
            face(scene, who, scene.tables.paces[party.march.test_owed].hazard)
        if scene.land.terrain.running and scene.tables.parts.hazards:
            spring(scene, scene.land.terrain.running)
