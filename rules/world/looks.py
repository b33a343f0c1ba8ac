"""How the land shows the time of year."""

from rules.core.scene import Scene
from rules.core.schema.seasons import Look
from rules.world.calendar.almanac import day_at
from rules.world.daylight import is_under_the_sky
from rules.world.weather.ground import Underfoot, underfoot_at


def season_here(scene: Scene) -> Look:
    """The calendar's season, as this climate has it."""
    season = day_at(scene, scene.party.minute).season
    if not (season and is_under_the_sky(scene)):
        return "plain"
    unlike = scene.tables.seasons.looks.get(scene.party.place.climate, {})
    return unlike.get(season.like, season.like)


def is_snow_lying(scene: Scene) -> bool:
    return underfoot_at(scene, scene.party.minute) in (Underfoot.SNOW, Underfoot.DEEP_SNOW)


def look_here(scene: Scene) -> Look:
    return "snow" if is_snow_lying(scene) else season_here(scene)
