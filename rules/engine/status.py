"""How a party and its members are described, and what they might do next."""

from dataclasses import replace

from rules.core.access import ways_back
from rules.core.actions.goods import UseCache
from rules.core.actions.maps import ShowMap
from rules.core.actions.night import MakeCamp, Rest, ShowCamp
from rules.core.actions.people import JOIN, Restock
from rules.core.actions.road import Forage, Purify, Travel
from rules.core.card import Offer
from rules.core.game_time import DAY, HOUR
from rules.core.scene import Scene
from rules.engine.body import able
from rules.engine.dungeon import dungeon_steps
from rules.engine.errands.daily_forage import has_foraged
from rules.engine.errands.forage import why_pointless
from rules.engine.game import GameScene
from rules.engine.goods.stores import OUTFIT, awaits_outfit, daily_need, unboiled
from rules.engine.hardship.raising import stand_in_offers
from rules.engine.journeys.fitness import is_stranded, why_unfit
from rules.engine.night.camp import bars_rest
from rules.engine.road.caches import found_here
from rules.engine.road.road_orders import pace_to_fall_back_on, standing_pace
from rules.engine.road.warnings import lacking_protection
from rules.engine.weather.weather_text import in_brief
from rules.world.calendar.day_names import day_names
from rules.world.daylight import is_night
from rules.world.maps.knowledge import whereabouts

THIRSTY_DAYS = 4
SLEEP_NOW = Offer("Sleep now (GM)", Rest())
TAKE_THE_CACHE = Offer("Take the cache", UseCache(take=True))


def clock_line(scene: Scene, *, in_full: bool = False) -> str:
    minute, watch = scene.party.minute, scene.tables.roads.watch_hours * HOUR
    now = day_names(scene).at(minute, in_full=in_full)
    if not watch or scene.land.is_settlement:
        return now
    return f"{now}, watch {minute % DAY // watch + 1} of {DAY // watch}"


def place_name(scene: Scene) -> str:
    return f"{scene.land.name}, {whereabouts(scene)}" if scene.party.position else scene.land.name


def place_line(scene: Scene) -> str:
    land, features = scene.land, scene.tables.features
    words = [
        place_name(scene),
        *([land.terrain.name] if land.domain else []),
        f"{land.climate.name} climate",
        *(features[feature].name for feature in scene.party.place.features),
    ]
    return " · ".join(words)


def status(scene: Scene) -> str:
    """The foot of every report."""
    return f"{clock_line(scene)} · {place_name(scene)} · {in_brief(scene)}"


def occupied(scene: Scene) -> str:
    """What keeps the party from planning, parting or joining another just now, if anything."""
    party = scene.party
    if party.rest:
        return "resting"
    if party.camp and party.camp.open:
        return "making camp"
    return f"in {party.dungeon.name}" if party.dungeon else ""


def next_steps(scene: GameScene) -> list[Offer]:
    party, own = scene.party, [*scene.game.own_steps(scene), *stand_in_offers(scene)]
    if not party.people:
        return [*own, *ways_back(party.benched), JOIN]
    if party.rest:
        return [Offer("Sleep on", Rest(), main=True), *own]
    if party.camp and party.camp.open:
        return [Offer("Back to camp", ShowCamp(), main=True), SLEEP_NOW]
    if party.dungeon:
        return [*dungeon_steps(scene), *own]
    outfit = [OUTFIT] if lacking_protection(scene) or awaits_outfit(scene) else []
    cache = [TAKE_THE_CACHE] if found_here(scene) else []
    return [*outfit, *_moves(scene), *cache, *_errands(scene), *own]


def way_on(scene: GameScene) -> Offer:
    """Where there is no resting, and no waiting for morning, only pushing on goes anywhere."""
    party, is_done = scene.party, _has_marched(scene)
    travel = Travel(_pace_to_offer(scene))
    if party.position and party.position.destination:
        travel = replace(travel, to=str(party.position.destination))
    if is_done and "restless" not in scene.land.tags and bars_rest(scene):
        return Offer("Push on", replace(travel, push=True), main=True)
    return Offer("Travel on" if is_done else "Travel", travel, main=True)


def _pace_to_offer(scene: GameScene) -> str:
    """The standing order's, which goes without saying, or else that of the last march."""
    ordered, last = standing_pace(scene), scene.party.march.pace
    pace = scene.tables.parts.in_play(scene.tables.paces).get(ordered or last)
    if not pace or why_unfit(scene, pace):
        return pace_to_fall_back_on(scene)
    return "" if ordered else last


def _has_marched(scene: Scene) -> bool:
    party = scene.party
    return party.march.spent >= scene.tables.roads.day_hours * HOUR or is_night(scene)


def _moves(scene: GameScene) -> list[Offer]:
    travel = [way_on(scene)]
    if scene.party.position:
        travel.append(Offer("Map", ShowMap()))
    if bars_rest(scene):
        return travel
    camp = Offer("Sleep" if scene.land.is_settlement else "Camp", MakeCamp())
    if why_unfit(scene) and not is_stranded(scene):
        return [camp._replace(main=True)]
    return [camp._replace(main=True), *travel] if _has_marched(scene) else [*travel, camp]


def _errands(scene: GameScene) -> list[Offer]:
    if not scene.tables.parts.needs:
        return []
    if scene.land.is_settlement:
        return [Offer("Restock", Restock())]
    if scene.game.gathering.bars(scene) or not able(scene):
        return []
    offers = [] if why_pointless(scene, "food") else [Offer("Forage", Forage())]
    if scene.tables.foraging.once_a_day:
        return [] if all(has_foraged(scene, who) for who in able(scene)) else offers
    if scene.held("water") < daily_need(scene)["water"] * THIRSTY_DAYS:
        offers += [] if why_pointless(scene, "water") else [Offer("Find water", Forage("water"))]
        offers += [Offer("Boil water", Purify())] if unboiled(scene) else []
    return offers
