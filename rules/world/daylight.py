"""When there is light to march by: the sun's hours, and the moon between them."""

from functools import lru_cache

from rules.core.game_time import DAWN, DAY, HOUR, MORNING, next_time
from rules.core.scene import Scene
from rules.core.schema.land import Weather
from rules.core.schema.seasons import Night
from rules.world.calendar.almanac import day_at
from rules.world.weather.sky import sky_at

LEAST_LIGHT = range(10 * HOUR, 14 * HOUR)
"""However little sun a calendar gives, there is twilight enough to march by in these hours."""
OVERCAST = "overcast"
_CLOUD_TAGS = frozenset({"rain", "snow", "murky"})


def daylight(scene: Scene, minute: int) -> range:
    """The times of day at which it is light, on the day of that minute."""
    day = day_at(scene, minute)
    return _light_between(day.sunrise, day.sunset)


@lru_cache(maxsize=1024)
def _light_between(sunrise: int, sunset: int) -> range:
    return range(min(sunrise, LEAST_LIGHT.start), max(sunset, LEAST_LIGHT.stop))


def is_dark(scene: Scene) -> bool:
    return _is_dark_at(scene, scene.party.minute)


def _is_dark_at(scene: Scene, minute: int) -> bool:
    return minute % DAY not in daylight(scene, minute)


def icon_at(scene: Scene, weather: Weather, minute: int) -> str:
    return weather.night_icon if weather.night_icon and _is_dark_at(scene, minute) else weather.icon


def is_before_sunrise(scene: Scene) -> bool:
    """On a dark morning, when it is too late to go to bed and the light is worth waiting for."""
    now = scene.party.minute
    return DAWN <= now % DAY < daylight(scene, now).start


def is_night(scene: Scene) -> bool:
    now = scene.party.minute
    return now % DAY not in daylight(scene, now) and not is_before_sunrise(scene)


def until_light_changes(scene: Scene) -> int:
    """Minutes to the next sunrise or sunset, or to the midnight after which they may differ."""
    now = scene.party.minute
    light = daylight(scene, now)
    return min(next_time(now, light.start), next_time(now, light.stop), next_time(now, 0)) - now


def is_under_the_sky(scene: Scene) -> bool:
    return not (scene.party.dungeon or scene.land.terrain.weather)


def moon_at(scene: Scene, minute: int) -> float | None:
    """How much of it is lit. One night has one moon, on both sides of midnight."""
    return day_at(scene, minute - DAY // 2).moonlight


def _night_under(scene: Scene, moonlight: float | None, minute: int) -> Night | None:
    """With that minute's weather. None where there is no moon, or no sky to see it in."""
    rule = scene.tables.seasons
    if moonlight is None or scene.is_indoors or not is_under_the_sky(scene):
        return None
    sky = sky_at(scene, minute)
    if sky.kind == OVERCAST or _CLOUD_TAGS & sky.weather.all_tags:
        moonlight *= rule.through_cloud
    lit = [night for night in rule.nights.values() if night.moonlight <= moonlight]
    return max(lit, key=lambda night: night.moonlight, default=None)


def night_now(scene: Scene) -> Night | None:
    return night_at(scene, scene.party.minute)


def night_at(scene: Scene, minute: int) -> Night | None:
    """None by day."""
    if scene.campaign.dating and _is_dark_at(scene, minute):
        return _night_under(scene, moon_at(scene, minute), minute)
    return None


def tonight_as_it_looks(scene: Scene) -> Night | None:
    """If the weather holds, since the night's own is not known yet."""
    now = scene.party.minute
    return _night_under(scene, moon_at(scene, next_time(now, MORNING)), now)
