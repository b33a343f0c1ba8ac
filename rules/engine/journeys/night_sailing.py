"""A ship on a journey holds its course while the party sleeps."""

import math

from rules.core.events import Subject
from rules.core.game_time import HOUR, next_time
from rules.core.land import Sky
from rules.core.state.night import RestUnderWay
from rules.core.state.road import Journey, Stride
from rules.engine.game import GameScene
from rules.engine.hardship.storms import first_time, hides_the_way
from rules.engine.night.sleep import bed_down, rest_on
from rules.engine.road.boating import craft_now, has_sea_room
from rules.engine.road.distance import cover, has_gone_the_distance, miles_to_a_stop
from rules.engine.road.legs import ROUNDING
from rules.engine.road.march import keep_to_the_limit, tell_once, whole_minutes
from rules.world.maps.crossing.movement import look_if_it_clears
from rules.world.weather.sky import sky_at, sky_now

MIDNIGHT = 0


def turn_in(scene: GameScene, journey: Journey) -> None:
    """The ship also sails through whatever the evening's chores take."""
    minute = scene.party.minute
    bed_down(scene, "long", "")
    while minute < scene.party.minute:
        sky = sky_at(scene, minute)
        until = min(sky.until, scene.party.minute)
        _run(scene, journey, _miles_a_minute(scene, sky) * (until - minute), minute, sky)
        minute = until


def sleep_aboard(scene: GameScene, journey: Journey, rest: RestUnderWay) -> None:
    """Until the next thing that happens."""
    party, began, sky = scene.party, scene.party.minute, sky_now(scene)
    if has_gone_the_distance(journey):
        # As after a wait, the sleepers are left for the next command to go on with.
        party.journey, rest.in_wait = None, True
    elif party.march.unfinished and has_sea_room(scene):
        owed, party.march.unfinished = party.march.unfinished, None
        _run(scene, journey, owed.miles, began, sky)
    else:
        until, speed = min(rest.ends, sky.until), _miles_a_minute(scene, sky)
        if speed:
            tell_once(scene, "night-sailing", "🌙 The crew sails on while the party sleeps.")
            miles = min(miles_to_a_stop(scene), journey.miles or math.inf, speed * (until - began))
            until = min(next_time(began, MIDNIGHT), began + whole_minutes(miles / speed))
        elif has_sea_room(scene) and first_time(scene, f"{sky.start}/hunkered"):
            news = f"⛵ The ship heaves to until the {sky.weather.name.lower()} passes."
            scene.tell(news, Subject.BOATING)
        rest_on(scene, rest, until)
        _run(scene, journey, speed * (party.minute - began), began, sky)


def _miles_a_minute(scene: GameScene, sky: Sky) -> float:
    craft, weather = craft_now(scene), sky.weather
    rides_it_out = weather.hazard and not scene.party.braves_storms
    if not (craft and has_sea_room(scene)) or rides_it_out or hides_the_way(scene, weather):
        return 0
    if weather.speed != 1:
        scene.slowed[weather.name.lower()] = weather.speed
    return craft.mph * weather.speed / HOUR


def _run(scene: GameScene, journey: Journey, miles: float, began: int, sky: Sky) -> None:
    """Hex by hex. What goes beyond the distance ordered is kept for the next order."""
    party, questions = scene.party, len(scene.party.pending)
    # Only a stop on the way cuts the run short, and not one that came with the hour.
    while miles > ROUNDING and has_sea_room(scene) and len(party.pending) == questions:
        if has_gone_the_distance(journey):
            owed = party.march.unfinished.miles if party.march.unfinished else 0
            party.march.unfinished = Stride(owed + miles, gains_ground=True)
            party.march.pace = journey.pace
            break
        keep_to_the_limit(scene, journey)
        stride = min(miles, miles_to_a_stop(scene), journey.miles or math.inf)
        cover(scene, journey, Stride(stride, gains_ground=True), began, sky)
        miles -= stride
    look_if_it_clears(scene)
