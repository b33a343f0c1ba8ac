"""Covering ground, on foot or under sail: counting the miles, and crossing legs and hexes."""

import math

from rules.core.events import Marched
from rules.core.game_time import DAY
from rules.core.grid import BOOK_HEX_MILES
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.schema.travel import Pace
from rules.core.state.road import Ground, Journey, Leg, Position, Stride
from rules.engine.game import GameScene
from rules.engine.road.arrivals import walk_in
from rules.engine.road.boating import craft_now, land_if_ashore
from rules.engine.road.caches import CacheOnTheWay, look_for_caches
from rules.engine.road.legs import (
    HALFWAY,
    ROUNDING,
    book_crossing,
    crossing,
    leg_share,
    miles_to_next_hex,
)
from rules.world.daylight import icon_at
from rules.world.fleet import adrift
from rules.world.maps.crossing.movement import cross, under_way
from rules.world.maps.heading import HAIR, is_returning, share_to_go
from rules.world.weather.sky import sky_now


def has_gone_the_distance(journey: Journey) -> bool:
    return journey.miles is not None and journey.miles < ROUNDING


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


def finish_the_minute(scene: GameScene, journey: Journey, stride: Stride) -> None:
    """So that two short journeys end where, and when, one long one would."""
    cover(scene, journey, stride, scene.party.minute, sky_now(scene))


def cover(scene: GameScene, journey: Journey, stride: Stride, began: int, sky: Sky) -> None:
    reach = min(stride.miles, miles_to_a_stop(scene) if stride.gains_ground else math.inf)
    miles = reach if journey.miles is None else min(reach, journey.miles)
    is_cut_short = reach - miles > ROUNDING
    scene.party.march.unfinished = stride._replace(miles=reach - miles) if is_cut_short else None
    _count_miles(scene, journey, miles)
    record_stretch(scene, began, miles, journey, sky)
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


def record_stretch(scene: Scene, began: int, miles: float, journey: Journey, sky: Sky) -> None:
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
