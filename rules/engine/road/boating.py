"""Putting out, landing, and leaving behind a vessel that can go no further."""

from dataclasses import replace
from typing import Literal

from rules.core.action import Role
from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.party import ON_OPEN_WATER, ON_THE_RIVER
from rules.core.state.road import Journey
from rules.engine.game import GameScene
from rules.engine.goods.load_text import weighed
from rules.engine.road.caches import leave
from rules.engine.stops import STOP, only_paused, stay_put
from rules.world.fleet import (
    AFLOAT,
    Craft,
    Fleet,
    Going,
    adrift,
    coming_along,
    craft_for,
    fleet_of,
    lack_of_room,
    vessel_names,
)
from rules.world.maps.crossing.movement import under_way
from rules.world.maps.currents import downstream
from rules.world.maps.heading import way_underfoot
from rules.world.maps.knowledge import whereabouts
from rules.world.maps.waterways import going_from, is_by_open_water, is_on_open_water, is_water

_FEATURES: dict[Going, set[str]] = {"open": {ON_OPEN_WATER}, "downstream": {ON_THE_RIVER, "river"}}


def going_now(scene: Scene) -> Going:
    place = scene.party.place
    if not place.is_afloat:
        return "land"
    return "downstream" if ON_THE_RIVER in place.features else "open"


def craft_now(scene: Scene) -> Craft | None:
    """None ashore, and for a party that is adrift."""
    is_afloat = scene.party.place.is_afloat
    return craft_for(scene, fleet_of(scene), going_now(scene)) if is_afloat else None


def is_crewed(scene: Scene) -> bool:
    craft = craft_now(scene)
    return craft is not None and craft.is_crewed


def has_sea_room(scene: Scene) -> bool:
    """Whether the party is in a ship, with a course over open water."""
    is_sailing = is_crewed(scene) and under_way(scene) and not scene.party.leg.in_place
    return is_sailing and _going_ahead(scene, fleet_of(scene)) in AFLOAT


def _going_ahead(scene: Scene, fleet: Fleet) -> Going:
    """How the next stretch is made. With no map, the scene says where the party is."""
    party, position, hexes = scene.party, scene.party.position, scene.world.hexes
    if is_on_open_water(scene):
        return "open"
    if not position:
        is_at_sea = scene.land.terrain.water and not party.place.is_afloat
        going: Going = "open" if is_at_sea else going_now(scene)
    elif party.leg.in_place or (side := way_underfoot(position)) is None:
        return "land"
    else:
        at, is_going_back = position.true, position.progress < 0
        land, ahead = hexes[str(at)], hexes.get(str(scene.grid.step(at, side)))
        if is_going_back and not (ahead and is_water(scene, ahead)):
            return "bank" if side in land.rivers else "land"
        going = going_from(
            scene, fleet, land, side, ahead, lambda: () if is_going_back else downstream(scene, at)
        )
    return going if going not in AFLOAT or craft_for(scene, fleet, going) else "land"


def _set_going(scene: Scene, going: Going) -> None:
    party, was_afloat = scene.party, scene.party.place.is_afloat
    features = {*party.place.ashore.features} | _FEATURES.get(going, set())
    if features != {*party.place.features}:
        party.place = replace(party.place, features=tuple(sorted(features)))
    if was_afloat and going not in AFLOAT:
        is_on_its_way = party.position and party.position.heading is not None
        where = f" at {whereabouts(scene)}" if is_on_its_way else ""
        scene.tell(f"⚓ The party lands{where}.", Subject.BOATING)


def take_to_the_water(scene: Scene, journey: Journey) -> bool:
    """Before each stretch, put out or land as it calls for. True if the party must be asked."""
    party, fleet = scene.party, fleet_of(scene)
    if not (fleet or party.place.is_afloat or scene.land.terrain.water):
        return False
    going, was = _going_ahead(scene, fleet), going_now(scene)
    if _left_behind(scene) and (party.position or not scene.land.terrain.water):
        land_if_ashore(scene)
        scene.ask(Mooring())
        return True
    _set_going(scene, going)
    if going == "downstream" and party.position:
        party.position.veer_hexes = 0
    craft = craft_for(scene, fleet, going)
    if craft and (going != was or "afloat" not in journey.warned):
        journey.warned += {"afloat"}.difference(journey.warned)
        scene.tell(_under_way(scene, craft, going, is_new=going != was), Subject.BOATING)
    elif not craft and "no-boat" not in journey.warned and (news := _why_no_boat(scene, going)):
        journey.warned.append("no-boat")
        scene.tell(news, Subject.BOATING)
    return False


def land_if_ashore(scene: Scene) -> None:
    if scene.party.place.is_afloat and _going_ahead(scene, fleet_of(scene)) not in AFLOAT:
        _set_going(scene, "land")


def icon_of(craft: Craft) -> str:
    return "⛵" if craft.is_crewed else "🛶" if craft.vessels else "🌊"


def _under_way(scene: Scene, craft: Craft, going: Going, *, is_new: bool) -> str:
    deed = "goes downstream" if going == "downstream" else "puts out" if is_new else "goes on"
    run = scene.units.distance(craft.miles_a_day(scene))
    span = "a day and night" if craft.is_crewed else "a day"
    names = vessel_names(scene, craft.vessels)
    return f"{icon_of(craft)} The party {deed} in the {names}, at {run} {span}."


def _why_no_boat(scene: Scene, going: Going) -> str:
    if going in AFLOAT:
        return adrift_warning(scene)
    lack = lack_of_room(scene) if scene.land.terrain.water else ""
    return lack and f"🛶 {lack}"


def adrift_warning(scene: Scene) -> str:
    """Empty unless the party is on open water, with no boat that holds it."""
    if not scene.is_adrift:
        return ""
    lines = ["🌊", lack_of_room(scene) or "The party has no boat: /supplies add item:rowboat."]
    if is_on_open_water(scene):
        run = scene.units.distance(adrift(scene).miles_a_day(scene))
        lines.append(f"Clinging to what floats, it can make {run} a day towards a shore.")
    if scene.tables.parts.needs:
        lines.append("It can have no fire or shelter here.")
    return " ".join(lines)


def _left_behind(scene: Scene) -> Fleet:
    if scene.party.leg.in_place:
        return ()
    fleet = fleet_of(scene)
    kept = coming_along(scene, fleet, _going_ahead(scene, fleet))
    return tuple(item for item in fleet if item not in kept)


class Mooring(Decision, holds=Holds.THE_JOURNEY):
    kind: Literal["mooring"] = "mooring"

    def question(self, scene: Scene) -> Question:
        if not (left := _left_behind(scene)):
            return only_paused()
        lines = [f"The {vessel_names(scene, left)} can go no further this way."]
        if _going_ahead(scene, fleet_of(scene)) == "bank" and any(
            scene.tables.vessels[item].rivers for item in left
        ):
            lines.append("An animal could tow it up the river.")
        if not scene.party.position:
            lines.append("To go by water, the GM names a lake or the ocean with /gm scene.")
        moor = Option("continue", "Moor it and go on", Role.LEADER)
        return Question("Leave it here, to come back to?", [moor, STOP], lines)

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "stop":
            stay_put(scene)
        elif left := _left_behind(scene):
            where = f"at {whereabouts(scene)}" if scene.party.position else "here"
            scene.tell(f"⚓ Moored {where}, and listed by /supplies cache.", Subject.BOATING)
            leave(scene, {item: scene.held(item) for item in left})


def why_no_berth(scene: Scene, item: str) -> str:
    """Why a vessel cannot be had here, if it can't: the party could never get it afloat."""
    position, gear = scene.party.position, scene.tables.gear.get(item)
    if not (position and gear and gear.vessel and gear.carries_itself):
        return ""
    is_on_a_river = bool(scene.world.hexes[str(position.true)].rivers)
    if is_by_open_water(scene, position.true) or (is_on_a_river and gear.vessel.rivers):
        return ""
    water = "water" if gear.vessel.rivers else "a lake or the sea"
    return f"“{gear.name}” cannot go overland. Add it when the party is by {water}."


def vessel_lines(scene: Scene, item: str) -> list[str]:
    """What one is good for, if it is a vessel."""
    if not (vessel := scene.tables.vessels.get(item)):
        return []
    gear, craft = scene.tables.gear[item], Craft((item,), vessel.mph, vessel.crewed)
    run, span = craft.miles_a_day(scene), "a day and night" if vessel.crewed else "a day"
    speeds = f"{scene.units.distance(run)} {span}"
    if vessel.rivers:
        with_current = craft._replace(mph=vessel.mph + scene.tables.boating.current)
        speeds += f", and {scene.units.distance(with_current.miles_a_day(scene))} downstream"
    has_hold = scene.tables.parts.load and gear.carries
    cargo = f" and {weighed(scene, gear.carries)} of cargo" if has_hold else ""
    overland = "is moored when the party walks" if gear.carries_itself else "is carried overland"
    line = f"{icon_of(craft)} It holds {vessel.room}{cargo}, makes {speeds}, and {overland}."
    return [line, *([f"⚠️ {lack}"] if (lack := lack_of_room(scene)) else [])]
