"""How the land shows the time of year."""

from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.schema.seasons import Look
from rules.world.calendar.almanac import day_at
from rules.world.daylight import is_under_the_sky
from rules.world.weather.freezing import FREEZING
from rules.world.weather.ground import Underfoot, is_thawing, underfoot_at
from rules.world.weather.periods import is_night, period_of, start_of
from rules.world.weather.sky import sky_at, sky_now


def season_here(scene: Scene) -> Look:
    """The calendar's season, as this climate has it."""
    season = day_at(scene, scene.party.minute).season
    if not (season and is_under_the_sky(scene)):
        return "plain"
    unlike = scene.tables.seasons.looks.get(scene.party.place.climate, {})
    return unlike.get(season.like, season.like)


def is_snow_lying(scene: Scene) -> bool:
    return underfoot_at(scene, scene.party.minute) in (Underfoot.SNOW, Underfoot.DEEP_SNOW)


def is_wintry(scene: Scene) -> bool:
    """In winter, in a frost, or with snow in the air or on the ground."""
    if scene.party.dungeon:
        return False
    sky = sky_now(scene)
    if season_here(scene) == "winter" or _is_frosty(sky) or "snow" in sky.weather.all_tags:
        return True
    return is_snow_lying(scene)


def _is_frosty(sky: Sky) -> bool:
    return sky.temperature is not None and sky.temperature <= FREEZING


def _freezes_all_day(scene: Scene) -> bool:
    """A frosty night alone does not make a winter."""
    if not (_is_frosty(sky_now(scene)) and is_under_the_sky(scene)):
        return False
    period = period_of(scene.party.minute)
    return not is_night(period) or _is_frosty(sky_at(scene, start_of(period) - 1))


def look_here(scene: Scene) -> Look:
    if not scene.campaign.dating and is_thawing(scene):
        # Old snow slows nobody here, so it is not worth working out for a line of prose.
        return "plain"
    if is_snow_lying(scene):
        return "snow"
    return "winter" if _freezes_all_day(scene) else season_here(scene)
