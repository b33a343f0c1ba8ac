"""Hard going, lean winters, and what is told of the time of year."""

from rules.core.dice.source import pick
from rules.core.events import Subject
from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.core.schema.seasons import Footing
from rules.engine.hand import Goal
from rules.world.calendar.almanac import day_at
from rules.world.looks import look_here, season_here
from rules.world.weather.ground import underfoot_at

_ICONS = {"spring": "🌱", "summer": "🌾", "autumn": "🍂", "winter": "❄️"}


def footing_here(scene: Scene) -> Footing | None:
    """The mud or snow that a march has to reckon with, in a campaign that has a calendar."""
    if not scene.campaign.dating:
        return None
    footing = scene.tables.seasons.underfoot.get(underfoot_at(scene, scene.party.minute))
    if not footing or scene.land.terrain.water or scene.party.place.terrain in footing.usual_in:
        return None
    return footing


def is_lean(scene: Scene) -> bool:
    place, always = scene.party.place, scene.tables.seasons.always_lean
    return season_here(scene) == "winter" and {place.terrain, place.climate}.isdisjoint(always)


def for_the_season(scene: Scene, goal: Goal) -> Goal:
    """The goal of a search for food, which is harder in winter."""
    if is_lean(scene):
        goal.add(scene.tables.seasons.lean_winter, "winter")
    return goal


def announce_new_season(scene: Scene) -> None:
    """On its first morning."""
    now = scene.party.minute
    season = day_at(scene, now).season
    if season and season != day_at(scene, now - DAY).season:
        sign = scene.tables.seasons.turns.get(season_here(scene), "")
        scene.tell(f"{_ICONS[season.like]} {season.name} begins. {sign}".rstrip(), Subject.SEASON)


def views_here(scene: Scene) -> list[str]:
    """A terrain's own are of the green months, with their larks and beetles."""
    own, look = scene.land.terrain.views, look_here(scene)
    seasonal = scene.tables.seasons.views.get(scene.party.place.terrain, {}).get(look, [])
    return (seasonal or own) if look in ("winter", "snow") else [*own, *seasonal]


def morning_lines(scene: Scene) -> list[str]:
    """For a party that wakes on open ground."""
    if scene.is_indoors or scene.land.terrain.water:
        return []
    lines = scene.tables.seasons.mornings.get(look_here(scene))
    return [pick(scene.die("morning"), lines)] if lines else []
