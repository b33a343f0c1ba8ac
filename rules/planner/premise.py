"""What a plan starts from: the party as it knows itself, in the world as it believes it to be."""

import math
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from rules.core.actions.people import ShowSupplies
from rules.core.actions.road import Travel
from rules.core.campaign import Campaign, SetWeather, Sighting
from rules.core.card import Offer
from rules.core.game_time import DAY
from rules.core.grid import BOOK_HEX_MILES, Coord
from rules.core.hex import Hex
from rules.core.land import land_at
from rules.core.refusal import Refusal
from rules.core.state.party import Party, Place
from rules.core.units import Units, units_under
from rules.core.words import counted, listed
from rules.engine.game import GameScene
from rules.engine.goods.load import load_of
from rules.engine.goods.load_text import goods_words, overload_warning, wheels_warning
from rules.engine.road.arrivals import REPEATED
from rules.engine.road.boating import adrift_warning
from rules.engine.road.overload import LIGHTEN, excess, what_to_cache
from rules.engine.road.road_orders import road_orders_line
from rules.engine.status import occupied
from rules.engine.travel import plan_journey
from rules.party.goods.shopping_list import gear_needed
from rules.planner.guesswork import Corridor, corridor_along, likeliest_heading, straight_on
from rules.planner.season import (
    gear_for_the_season,
    season_assumed,
    weather_assumed,
    weather_to_start_from,
)
from rules.world.calendar.day_names import day_names
from rules.world.calendar.occasions import public_deadlines
from rules.world.fleet import AFLOAT, craft_for, fleet_of, lack_of_room, vessel_names
from rules.world.maps.crossing.compass import heading_named
from rules.world.maps.crossing.movement import check_way_is_open, course_to, refuse_two_courses
from rules.world.maps.currents import downstream_as_drawn
from rules.world.maps.gazetteer import find_goal
from rules.world.maps.knowledge import name_of, position_of
from rules.world.maps.routes import FARTHEST, guessed_roads, route_hexes

T = TypeVar("T")

USUAL_DAYS = 7
MOST_DAYS = 30
MOST_TRAVELLER_DAYS = 240
MOST_DEADLINES = 3


class Deadline(NamedTuple):
    name: str
    minute: int


@dataclass(slots=True, kw_only=True)
class Premise:
    campaign: Campaign
    party: Party[Any]
    order: Travel
    """What the plan's buttons send, but for the pace."""
    title: str = ""
    now: str = ""
    lightening: list[str] = field(default_factory=list)
    """What to leave behind, if the party is overloaded."""
    assumptions: list[str] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    """What the land and the season call for, as lines of the shopping list."""
    gear_needed: dict[str, int] = field(default_factory=dict)
    weather: dict[str, list[SetWeather]] = field(default_factory=dict)
    hexes: dict[str, Hex] = field(default_factory=dict)
    sightings: dict[str, Sighting] = field(default_factory=dict)
    currents: dict[Coord, tuple[int, ...]] = field(default_factory=dict)
    route: list[int] | None = None
    can_shop: bool = False
    is_all_afloat: bool = False
    calendars: dict[str, str] = field(default_factory=dict)
    deadlines: list[Deadline] = field(default_factory=list)
    """The nearest public ones, for a journey that has an end. No occasion stops a rehearsal."""

    @property
    def has_an_end(self) -> bool:
        return self.order.days is None

    @property
    def units(self) -> Units:
        return units_under(self.campaign.house_rules)

    def order_at(self, pace: str) -> Travel:
        return replace(self.order, pace=pace)


def check_asked(scene: GameScene, asked: Travel) -> None:
    """The refusals that need no look at the map."""
    if not scene.party.people:
        raise Refusal("There is nobody to plan for yet.")
    if busy := occupied(scene):
        raise Refusal(f"The party is {busy}. Plan when that is done.")
    plan_journey(scene, asked)
    refuse_two_courses(asked)
    if asked.distance:
        _check_distance(scene, asked.distance)
    elif asked.days:
        _check_days(scene, asked.days)


def premise_of(scene: GameScene, asked: Travel) -> Premise:
    check_asked(scene, asked)
    if not (asked.days or asked.distance or asked.to):
        asked = replace(asked, days=min(USUAL_DAYS, _most_days(scene)))
    # A dream changes nothing that a plan counts.
    house_rules = scene.campaign.house_rules | {"dreams": "off"}
    # No seed, no GM's tables, no map bounds: nothing secret can reach the result.
    campaign = Campaign(name="", system=scene.campaign.system, seed="", house_rules=house_rules)
    campaign.dating, campaign.grid = scene.campaign.dating, scene.grid
    premise = Premise(campaign=campaign, party=_as_it_knows_itself(scene.party), order=asked)
    premise.can_shop = scene.land.is_settlement
    premise.calendars = dict(scene.world.calendars)
    premise.weather = weather_to_start_from(scene)
    premise.assumptions.append(f"{weather_assumed(scene)} Creatures met do no harm.")
    premise.assumptions += season_assumed(scene, asked.days or USUAL_DAYS)
    premise.gear, premise.gear_needed = gear_for_the_season(scene), gear_needed(scene)
    premise.now = day_names(scene).at(scene.party.minute)
    premise.assumptions += filter(None, [road_orders_line(scene)])
    if scene.tables.parts.load:
        _note_load(scene, premise)
    if scene.party.position or scene.land.terrain.water or scene.party.place.is_afloat:
        _note_boats(scene, premise)
    if asked.distance:
        premise.title = scene.units.distance.exactly(asked.distance)
    elif asked.days:
        premise.title = counted(asked.days, "day")
    if scene.party.position or asked.to or asked.direction:
        _on_the_map(scene, premise)
    else:
        _off_the_map(scene, premise)
    if premise.has_an_end:
        _note_deadlines(scene, premise)
    return premise


def _note_load(scene: GameScene, premise: Premise) -> None:
    warning = overload_warning(scene)
    if load_of(scene).is_immovable:
        advice = f"{warning} {what_to_cache(scene)}"
        raise Refusal(advice, LIGHTEN, Offer("Supplies", ShowSupplies()))
    premise.assumptions += filter(None, (warning, wheels_warning(scene)))
    if warning:
        premise.lightening = [f"🏋️ For full speed, cache {goods_words(scene, excess(scene))}."]


def _note_boats(scene: GameScene, premise: Premise) -> None:
    if craft := craft_for(scene, fleet_of(scene), "open"):
        names = vessel_names(scene, craft.vessels)
        premise.assumptions.append(f"On water the party goes by {names}, whatever the pace.")
    elif warning := adrift_warning(scene) or lack_of_room(scene):
        premise.assumptions.append(warning)


def _note_deadlines(scene: GameScene, premise: Premise) -> None:
    for one in public_deadlines(scene)[:MOST_DEADLINES]:
        when = day_names(scene).at(one.minute)
        premise.deadlines.append(Deadline(f"{one.occasion.title} ({when})", one.minute))
    if any(one.minute > scene.party.minute + MOST_DAYS * DAY for one in premise.deadlines):
        premise.assumptions.append(f"A journey of over {MOST_DAYS} days counts as too late.")


def _as_it_knows_itself(state: T, **supposed: object) -> T:
    """A copy. Of anything that lists what is `known` of it, the rest is left blank."""
    if not (known := getattr(state, "known", None)):
        return deepcopy(state)
    fields = {name: _as_it_knows_itself(getattr(state, name)) for name in known}
    return type(state)(**fields, **supposed)


def _check_days(scene: GameScene, days: int) -> None:
    if days > _most_days(scene):
        raise _too_long(scene)


def _most_days(scene: GameScene) -> int:
    return min(_days_for_its_size(scene.party), _days_in_reach(scene))


def _check_distance(scene: GameScene, miles: float) -> None:
    is_too_far = round(miles / BOOK_HEX_MILES) > _days_for_its_size(scene.party)
    if is_too_far or round(miles / scene.grid.miles) > FARTHEST:
        raise _too_long(scene)


def _days_for_its_size(party: Party[Any]) -> int:
    return min(MOST_DAYS, MOST_TRAVELLER_DAYS // len(party.characters))


def _days_in_reach(scene: GameScene) -> int:
    """A plan follows the party through only so many hexes, and small ones soon run out."""
    if not scene.grid.is_fine:
        return MOST_DAYS
    return max(1, int(FARTHEST * scene.grid.miles / _fastest_day(scene)))


def _fastest_day(scene: GameScene) -> float:
    crafts = filter(None, (craft_for(scene, fleet_of(scene), going) for going in AFLOAT))
    on_foot = (pace.miles_a_day(scene.tables.roads) for pace in scene.tables.paces.values())
    return max([*on_foot, *(craft.miles_a_day(scene) for craft in crafts)])


def _too_long(scene: GameScene) -> Refusal:
    most, grid = _days_for_its_size(scene.party), scene.grid
    miles = min(most * BOOK_HEX_MILES, FARTHEST * grid.miles)
    days = counted(_most_days(scene), "day")
    whose = "a party of this size" if grid.is_book_size else "this party and map"
    limit = f"For {whose} a plan covers up to {days}, or {scene.units.distance(miles)}."
    return Refusal(f"{limit} Plan it in stages.")


def _off_the_map(scene: GameScene, premise: Premise) -> None:
    """Here navigation is rolled in the open."""
    march = scene.party.march
    premise.party.march.navigated, premise.party.march.astray = march.navigated, march.astray
    if not scene.land.is_settlement:
        premise.assumptions.append(f"The land stays as it is here: {scene.land.name.lower()}.")
        return
    place = scene.party.place
    premise.party.place = replace(
        place,
        terrain=Place().terrain if scene.land.terrain.town else place.terrain,
        features=tuple(one for one in place.features if one != "town"),
    )
    beyond = land_at(scene.tables, premise.party.place).name.lower()
    premise.assumptions.append(
        f"Beyond the town the land is taken to be {beyond}. The GM says what it is with /gm scene."
    )


def _on_the_map(scene: GameScene, premise: Premise) -> None:
    """Told no course, the party keeps to the one that it has."""
    position, asked = position_of(scene), premise.order
    premise.party.position = _as_it_knows_itself(position, true=position.believed)
    if asked.to:
        corridor = _head_for(scene, premise, find_goal(scene, asked.to))
    elif position.destination and not asked.direction:
        corridor = _head_for(scene, premise, position.destination)
    else:
        corridor = _strike_out(scene, premise)
    party = premise.party.id
    premise.hexes = {str(coord): land for coord, land in corridor.hexes.items()}
    premise.sightings = {f"{party}/{coord}": one for coord, one in corridor.sightings.items()}
    if fleet_of(scene):
        rivers = (coord for coord, land in corridor.hexes.items() if land.rivers)
        premise.currents = {coord: downstream_as_drawn(scene, coord) for coord in rivers}
    if not asked.to and scene.tables.roads.lost_hours_on_map and scene.tables.parts.navigation:
        unit = scene.units.distance.name.capitalize()
        premise.assumptions.append(f"{unit} are those walked, even the wrong way.")


def _head_for(scene: GameScene, premise: Premise, goal: Coord) -> Corridor:
    route, name = course_to(scene, goal), name_of(scene, goal)
    if premise.order.to:
        _check_distance(scene, len(route) * scene.grid.miles)
        premise.title = f"To {name}"
    else:
        premise.title += f" towards {name}"
        premise.assumptions.append("The party keeps to its route, and stops if it arrives.")
    premise.order, premise.route = replace(premise.order, to=str(goal)), route
    way = route_hexes(scene.grid, position_of(scene).believed, route)
    roads = guessed_roads(scene, route)
    corridor = corridor_along(scene, way, roads)
    if unknown := [coord for coord in way if coord not in corridor.sightings]:
        hexes = counted(len(unknown), "unknown hex", "unknown hexes")
        lands = _lands(scene, corridor, unknown)
        premise.assumptions.append(f"{hexes} on the way taken to be {lands}.")
    else:
        premise.assumptions.append("The party's map is taken to be right.")
    if roads:
        premise.assumptions.append("The road is taken to run on through unknown land.")
    _note_known_stops(scene, premise, way, corridor)
    return corridor


def _strike_out(scene: GameScene, premise: Premise) -> Corridor:
    most = _most_hexes(scene, premise.order)
    heading = _heading_for(scene, premise, most)
    check_way_is_open(scene, heading)
    premise.order = replace(premise.order, direction=scene.grid.directions[heading])
    premise.title += f" {scene.grid.directions[heading]}"
    way = straight_on(scene, heading, most)
    corridor = corridor_along(scene, way, {})
    if shown := [coord for coord in way[1:] if coord in corridor.sightings]:
        hexes = counted(len(shown), "hex", "hexes")
        premise.assumptions.append(
            f"The party's map shows {hexes} that way: {_lands(scene, corridor, shown)}."
        )
    if unknown := [coord for coord in way if coord not in corridor.sightings]:
        premise.assumptions.append(
            f"Unknown land is taken to be {_lands(scene, corridor, unknown)}, "
            "with no town, river, road or end."
        )
    if len(way) <= most:
        premise.assumptions.append(f"The way is barred beyond {name_of(scene, way[-1])}.")
    _note_known_stops(scene, premise, way, corridor)
    return corridor


def _note_known_stops(scene: GameScene, premise: Premise, way: list[Coord], near: Corridor) -> None:
    """By what has happened to this party, and never by the GM's key."""
    looks = {coord: near.sightings[coord] for coord in way[1:] if coord in near.sightings}
    if places := [name_of(scene, coord) for coord, look in looks.items() if look.stops >= REPEATED]:
        premise.assumptions.append(
            f"Play has stopped more than once at {listed(places)}. That is taken to cost no time."
        )


def _heading_for(scene: GameScene, premise: Premise, most: int) -> int:
    if premise.order.direction:
        return heading_named(scene, premise.order.direction)
    heading = position_of(scene).heading
    if heading is None:
        heading = likeliest_heading(scene, most)
    way = scene.grid.directions[heading]
    premise.assumptions.append(
        f"The party goes {way}. Give a direction or a place to plan another way."
    )
    return heading


def _most_hexes(scene: GameScene, order: Travel) -> int:
    """More than the party could cross."""
    tables = scene.tables
    speed = max(terrain.speed for terrain in tables.terrains.values()) * tables.roads.mount_speed
    miles = order.distance or (order.days or MOST_DAYS) * _fastest_day(scene) * speed
    return min(math.ceil(miles / scene.grid.miles) + 2, FARTHEST)


def _lands(scene: GameScene, corridor: Corridor, coords: list[Coord]) -> str:
    terrains = dict.fromkeys(corridor.hexes[coord].terrain for coord in coords)
    return listed(scene.tables.terrains[terrain].name.lower() for terrain in terrains)
