"""What a plan says of the time of year. It gives away no weather that is still to come."""

from rules.core.campaign import SetWeather
from rules.core.game_time import DAY, HOUR, MORNING
from rules.core.scene import Scene
from rules.core.words import listed
from rules.engine.extremes import tonights_low
from rules.engine.seasons import is_lean
from rules.party.goods.shopping_list import gear_needed
from rules.world.calendar.almanac import day_at
from rules.world.daylight import daylight, is_under_the_sky
from rules.world.looks import is_snow_lying, look_here
from rules.world.weather.basis import present_locale
from rules.world.weather.freezing import FREEZING
from rules.world.weather.ground import LOOK_BACK
from rules.world.weather.periods import period_of, start_of
from rules.world.weather.set_by_gm import changes_told
from rules.world.weather.sky import is_set_now, sky_at


def season_assumed(scene: Scene, days: int) -> list[str]:
    now, tables = scene.party.minute, scene.tables
    season, later = day_at(scene, now).season, day_at(scene, now + days * DAY).season
    if not (season and later and (scene.party.position or is_under_the_sky(scene))):
        return []
    turning = "" if later == season else f", turning to {later.name}"
    light, marks = daylight(scene, now), []
    if light.stop - max(light.start, MORNING) < tables.roads.day_hours * HOUR:
        marks.append("short days")
    if tables.parts.needs and is_lean(scene):
        marks.append("lean foraging")
    if is_snow_lying(scene):
        marks.append("as much snow as is usual" if scene.party.position else "snow on the ground")
    return [f"It is {season.name}{turning}{f', with {listed(marks)}' if marks else ''}."]


def weather_assumed(scene: Scene) -> str:
    if is_set_now(scene):
        return "The weather that the GM has set runs its course, and the rest is rolled afresh."
    return "The weather is rolled afresh."


def weather_to_start_from(scene: Scene) -> dict[str, list[SetWeather]]:
    known = {} if scene.party.position else _weather_just_past(scene)
    for period, changes in changes_told(scene).items():
        known[period] = [*known.get(period, ()), *changes]
    return known


def _weather_just_past(scene: Scene) -> dict[str, list[SetWeather]]:
    """So that a plan sets out on the snow that really lies here, or on the lack of it.

    It is set as a GM would set it, for every land, and so is of no use on a map.
    """
    if not scene.campaign.dating or look_here(scene) not in ("winter", "snow"):
        return {}
    now, past = period_of(scene.party.minute), {}
    for period in range(now - LOOK_BACK, now):
        sky = sky_at(scene, start_of(period + 1) - 1)
        kind = sky.after or sky.kind
        past[str(period)] = [SetWeather(kind, start_of(period), 0, temperature=sky.temperature)]
    return past


def gear_for_the_season(scene: Scene) -> list[str]:
    """Lines for the shopping list."""
    tables = scene.tables
    lines = [
        f"{tables.gear[item].name} 🛒 get {amount - scene.held(item):g}"
        for item, amount in gear_needed(scene).items()
    ]
    if tables.has_temperatures and tables.parts.needs:
        lines += _what_to_wear(scene)
    return lines


def _what_to_wear(scene: Scene) -> list[str]:
    """By the season's usual night, or by tonight if that is colder."""
    low = present_locale(scene).usual_in(period_of(scene.party.minute)).low
    tonight = tonights_low(scene)
    low = low if tonight is None else min(low, tonight)
    if low > FREEZING:
        return []
    return [f"🧣 Dress warmly: nights fall to about {scene.units.temperature(low)}."]
