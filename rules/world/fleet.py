"""The party's vessels: which of them it goes in, how fast, and which can come along."""

from typing import Literal, NamedTuple

from rules.core.berths import room_in, room_needed
from rules.core.scene import Scene
from rules.core.words import counted, listed, number

Fleet = tuple[str, ...]
"""Kinds of vessel, as ids of gear."""
Going = Literal["open", "downstream", "bank", "land"]
"""On open water, down a river, on foot beside one, or on foot away from any."""
AFLOAT: tuple[Going, ...] = ("open", "downstream")
HOURS_A_DAY = 24


class Craft(NamedTuple):
    """The vessels that hold the party. Any others are in tow."""

    vessels: Fleet
    mph: float
    is_crewed: bool

    def miles_a_day(self, scene: Scene) -> float:
        return self.mph * (HOURS_A_DAY if self.is_crewed else scene.tables.roads.day_hours)


def adrift(scene: Scene) -> Craft:
    """Whatever floats, for a party on open water that no boat holds."""
    return Craft((), scene.tables.boating.adrift, is_crewed=False)


def fleet_of(scene: Scene) -> Fleet:
    vessels, stores = scene.tables.vessels, scene.party.stores
    return () if vessels.keys().isdisjoint(stores) else tuple(filter(stores.get, vessels))


def craft_for(scene: Scene, fleet: Fleet, going: Going) -> Craft | None:
    """The fastest that have room for everyone between them."""
    if not fleet or going not in AFLOAT:
        return None
    vessels, is_river = scene.tables.vessels, going == "downstream"
    current = scene.tables.boating.current if is_river else 0
    singly = [
        Craft((item,), vessels[item].mph + current, vessels[item].crewed)
        for item in fleet
        if vessels[item].rivers or not is_river
    ]
    used: list[Craft] = []
    needed = room_needed(scene.tables, scene.party)
    for one in sorted(singly, key=lambda one: -one.miles_a_day(scene)):
        # One that holds everyone has no need of the faster ones' room.
        is_enough = room_in(scene.tables, scene.party, one.vessels) >= needed
        used = [one] if is_enough else [*used, one]
        together = tuple(each.vessels[0] for each in used)
        if room_in(scene.tables, scene.party, together) >= needed:
            slowest = min(each.mph for each in used)
            return Craft(together, slowest, all(each.is_crewed for each in used))
    return None


def coming_along(scene: Scene, fleet: Fleet, going: Going) -> Fleet:
    """A light boat is carried anywhere, and an animal can tow a heavy one along a river."""
    if not fleet or going == "open":
        return fleet
    gear, vessels, party = scene.tables.gear, scene.tables.vessels, scene.party
    is_towed = going == "bank" and len(party.characters) > len(party.people)
    is_on_the_river = going == "downstream" or is_towed
    return tuple(
        item
        for item in fleet
        if not gear[item].carries_itself or (is_on_the_river and vessels[item].rivers)
    )


def vessel_names(scene: Scene, fleet: Fleet) -> str:
    return listed(
        scene.tables.gear[item].name.lower()
        + (f" × {number(scene.held(item))}" if scene.held(item) > 1 else "")
        for item in fleet
    )


def lack_of_room(scene: Scene) -> str:
    """Empty unless the party has vessels, and they are too small for it."""
    fleet, party = fleet_of(scene), scene.party
    room, needed = room_in(scene.tables, scene.party, fleet), room_needed(scene.tables, scene.party)
    if not fleet or room >= needed:
        return ""
    places = counted(scene.tables.boating.mount_room, "place")
    mounts = f", as a mount takes {places}" if len(party.characters) > len(party.people) else ""
    return (
        f"There is room for {room} in the {vessel_names(scene, fleet)}, and the party needs "
        f"{needed}{mounts}. Add another boat, or leave some behind with /party split."
    )
