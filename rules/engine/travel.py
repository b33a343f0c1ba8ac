"""`/travel`: what is asked for, and setting out."""

import math
from dataclasses import replace

from rules.core.actions.night import MakeCamp
from rules.core.actions.road import LeaveDungeon, Travel
from rules.core.card import Card, Offer
from rules.core.game_time import DAY, HOUR, MORNING
from rules.core.grid import BOOK_HEX_MILES
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.travel import USUAL_PACE
from rules.core.state.road import Journey, Leg
from rules.core.switched_off import refuse_if_off
from rules.core.units import METRIC
from rules.core.unused_options import refuse_if_given
from rules.core.words import listed, number
from rules.engine.game import GameScene
from rules.engine.journeys.fitness import fallen_out, is_stranded, why_unfit
from rules.engine.journeys.journey import day_length, is_day_done
from rules.engine.progress import resume
from rules.engine.road.boating import has_sea_room
from rules.engine.road.legs import ROUNDING, crossing, miles_to_next_hex
from rules.engine.road.road_orders import pace_to_fall_back_on, road_orders_line, standing_pace
from rules.world.daylight import is_night
from rules.world.maps.crossing.movement import set_course

MOST_DAYS = 60
MOST_MILES = 1500
LATEST_HALT = DAY + 2 * HOUR
"""Of a march that nobody asked to go on into the night."""


def travel(scene: GameScene, action: Travel) -> Card:
    set_out(scene, action)
    return resume(scene)


def set_out(scene: GameScene, action: Travel) -> None:
    party = scene.party
    if party.dungeon:
        raise Refusal(
            f"The party is still in {party.dungeon.name}.", Offer("Leave", LeaveDungeon())
        )
    journey = plan_journey(scene, action)
    _check_fit(scene, journey, action)
    in_place = scene.game.marching.stays_put(scene, action, scene.tables.paces[journey.pace])
    is_going_on = journey.pace == party.march.pace and in_place == party.leg.in_place
    has_halted = party.camp and not party.rest
    if journey.miles is None or action.to or action.direction or has_halted or not is_going_on:
        party.march.unfinished = None
    if in_place and not party.leg.in_place:
        party.leg = Leg(in_place=True, broken_off=party.leg)
    elif party.leg.in_place and not in_place:
        party.leg = party.leg.broken_off or Leg()
    if not in_place:
        set_course(scene, action)
    if action.days is None and action.distance is None and (in_place or not action.to):
        _cover_one_leg(scene, journey)
    party.journey, party.march.until = journey, day_length(scene, journey)
    if orders := road_orders_line(scene, pace=not action.pace, forage=action.forage is None):
        scene.tell(orders)
    if action.forage is not None:
        order = "forages as it goes" if action.forage else "stops to ask"
        scene.tell(f"🧺 If stores run low on this journey, the party {order}.")
    _tell_of_the_start(scene, journey)
    scene.move_on()


def plan_journey(scene: Scene, action: Travel) -> Journey:
    if action.days is not None and not 1 <= action.days <= MOST_DAYS:
        raise Refusal(f"A journey runs from 1 to {MOST_DAYS} days.")
    if action.distance is not None:
        _check_distance(scene, action, action.distance)
    if action.watches is not None:
        _check_watches(scene, action)
    pace = choose(
        action.pace or standing_pace(scene) or USUAL_PACE, names_of(scene.tables.paces), "pace"
    )
    refuse_if_off(scene, scene.tables.paces[pace].part)
    if action.forage is not None:
        refuse_if_off(scene, "needs")
    position = scene.party.position
    goes_on = position and position.destination and not action.direction
    if action.push and (action.distance is not None or action.to or goes_on):
        refuse_if_given(action, "days", because="Pushing on to a journey's end makes no camp.")
    return Journey(
        pace=pace,
        days=action.days or MOST_DAYS,
        miles=action.distance,
        push=action.push,
        watches=action.watches or 0,
        forage=action.forage,
    )


def _check_distance(scene: Scene, action: Travel, miles: float) -> None:
    if action.km is not None:
        refuse_if_given(action, "miles", because="One distance is enough.")
    if not 0 < miles <= MOST_MILES:
        unit = scene.units.distance if action.km is None else METRIC.distance
        most = number(unit.shown(MOST_MILES))
        raise Refusal(f"A journey covers more than {unit(0)} and up to {most}.")


def _check_watches(scene: Scene, action: Travel) -> None:
    if not (most := scene.tables.roads.most_watches):
        unit = scene.units.distance.name
        refuse_if_given(action, "watches", because=f"This game counts a march in days and {unit}.")
    if action.watches not in range(1, most + 1):
        raise Refusal(f"A day's march is 1 to {most} watches.")
    if action.push:
        refuse_if_given(action, "watches", because="Pushing on takes every watch that it can.")


def _check_fit(scene: GameScene, journey: Journey, action: Travel) -> None:
    """A party that is stranded sets out all the same, so that the GM is asked about it."""
    if (reason := why_unfit(scene, scene.tables.paces[journey.pace])) and not is_stranded(scene):
        usual = replace(action, pace=pace_to_fall_back_on(scene))
        slower = [] if why_unfit(scene) else [Offer("Go at normal pace", usual)]
        raise Refusal(reason, *slower, Offer("Camp", MakeCamp(), main=True))


def _cover_one_leg(scene: Scene, journey: Journey) -> None:
    """A hex is crossed without a camp if a day allows, but nobody hurries overtime unasked."""
    rule, pace = scene.tables.roads, scene.tables.paces[journey.pace]
    if rule.leg == "day":
        journey.days = 1
        return
    # Among hexes of another size nobody can see where the book's would end.
    is_out_of_step = crossing(scene) and not scene.grid.is_book_size
    journey.miles = BOOK_HEX_MILES if is_out_of_step else miles_to_next_hex(scene)
    if not (journey.watches or pace.is_hurried or journey.push) and rule.watch_hours:
        _fit_into_a_day(scene, journey, journey.miles / pace.miles_a_day(rule) * rule.day_hours)


def _fit_into_a_day(scene: Scene, journey: Journey, hours: float) -> None:
    """Lengthen the day's march to finish the hex, so far as that leaves a night to sleep in."""
    party, rule = scene.party, scene.tables.roads
    marched, start = party.march.spent / HOUR, party.minute % DAY
    if marched >= rule.day_hours or is_night(scene):
        journey.camps_first, marched, start = not party.rest, 0, MORNING
    needed = math.ceil((marched + hours) / rule.watch_hours - ROUNDING)
    before_bed = int((marched + (LATEST_HALT - start) / HOUR) // rule.watch_hours)
    watches = min(needed, before_bed, rule.most_watches)
    if watches * rule.watch_hours > rule.day_hours:
        journey.watches = watches


def _tell_of_the_start(scene: Scene, journey: Journey) -> None:
    party = scene.party
    if is_day_done(scene, journey) and not has_sea_room(scene):
        why = "It is too dark to march" if is_night(scene) else "The day's march is done"
        scene.tell(f"⛺ {why}, so the party camps first.")
    if (carried := fallen_out(scene)) and not why_unfit(scene):
        scene.tell(f"🩼 The party carries {listed(who.name for who in carried)}.")
    if not party.position and scene.land.is_settlement:
        scene.tell("🏘️ This is still a town, until the GM names the land outside with /gm scene.")
