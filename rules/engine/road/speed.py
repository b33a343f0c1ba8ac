"""How fast a party goes: its pace, and all that multiplies it."""

import math

from rules.core.game_time import HOUR
from rules.core.land import Sky
from rules.core.schema.travel import Pace
from rules.engine.body import fatigue, why_down
from rules.engine.game import GameScene
from rules.engine.goods.load import is_too_laden_to_ride, slowed_by_load
from rules.engine.road.boating import craft_now
from rules.engine.seasons import footing_here
from rules.engine.time.darkness import keep_lit
from rules.world.daylight import night_now
from rules.world.fleet import adrift


def miles_a_minute(scene: GameScene, pace: Pace, sky: Sky) -> float:
    if scene.party.place.is_afloat and not scene.party.leg.in_place:
        return _miles_a_minute_afloat(scene, sky)
    rule, factors = scene.tables.roads, _slowed_by(scene, pace)
    if sky.weather.speed != 1:
        factors[sky.weather.name.lower()] = sky.weather.speed
    if "dark" in scene.land.tags and not keep_lit(scene):
        factors["no light"] = rule.dark_speed
    if scene.campaign.dating:
        factors |= _slowed_by_night(scene) | _slowed_underfoot(scene, sky)
    miles = scene.game.marching.miles_a_day(scene, pace)
    if scene.tables.parts.load:
        factors |= slowed_by_load(scene, miles)
    scene.slowed |= factors
    return miles * math.prod(factors.values()) / (rule.day_hours * HOUR)


def _miles_a_minute_afloat(scene: GameScene, sky: Sky) -> float:
    """Neither the land nor anyone's legs matter, and a crew is used to the dark."""
    craft, weather = craft_now(scene) or adrift(scene), sky.weather
    factors = {weather.name.lower(): weather.speed} if weather.speed != 1 else {}
    if scene.campaign.dating and not craft.is_crewed:
        factors |= _slowed_by_night(scene)
    scene.slowed |= factors
    return craft.mph * math.prod(factors.values()) / HOUR


def _slowed_by_night(scene: GameScene) -> dict[str, float]:
    night = night_now(scene)
    return {night.name.lower(): night.speed} if night and night.speed != 1 else {}


def _slowed_underfoot(scene: GameScene, sky: Sky) -> dict[str, float]:
    """Weather that is slower still allows for what it drops."""
    party, footing = scene.party, footing_here(scene)
    if not footing or sky.weather.speed <= footing.speed:
        return {}
    why, speed = footing.name.lower(), footing.speed
    if "signposted" in scene.land.tags or scene.land.is_settlement:
        why, speed = f"{why} on the road", footing.on_a_road
    if scene.held(footing.gear) >= len(party.people) and footing.with_gear > speed:
        why = f"{footing.name} with {scene.tables.gear[footing.gear].name}".lower()
        speed = footing.with_gear
    return {why: speed} if speed != 1 else {}


def _slowed_by(scene: GameScene, pace: Pace) -> dict[str, float]:
    """What the land and the party itself multiply the pace by."""
    land, party, rule = scene.land, scene.party, scene.tables.roads
    terrain, factors = land.terrain, {land.terrain.name.lower(): land.speed}
    if terrain.needs_gear and terrain.needs_gear not in party.stores:
        skilled = any(who[terrain.or_skill] for who in party.people)
        if not skilled and "road" not in party.place.features:
            factors[f"no {scene.tables.gear[terrain.needs_gear].name}"] = terrain.speed_without
    mounts = 0
    for who in scene.game.marching.on_foot(scene):
        is_down = why_down(scene, who)
        if is_down and who.kind != "mount":
            factors["carrying"] = rule.carrying_speed
        elif "exhaustion" in who.scores and (stage := fatigue(scene, who)):
            factors["exhaustion"] = min(stage.speed, factors.get("exhaustion", 1))
        if who.kind == "mount" and not is_down:
            mounts += 1
    if (
        mounts
        and pace.is_hurried
        and mounts >= len(party.people)
        and not is_too_laden_to_ride(scene)
    ):
        factors["mounted"] = rule.mount_speed
    return {why: by for why, by in factors.items() if by != 1}
