"""What the weather has left underfoot, from what fell and melted in the last few days."""

from enum import StrEnum
from typing import NamedTuple

from rules.core.land import Sky
from rules.core.scene import Scene
from rules.world.weather.known import weather_known
from rules.world.weather.locale import Locale
from rules.world.weather.natural import natural_in
from rules.world.weather.periods import period_of, start_of
from rules.world.weather.sky import sky_at, sky_now

LOOK_BACK = 14
"""Periods. Before them, the snow is taken to have been the season's usual."""
LIGHT_SNOW, HEAVY_SNOW, COVERED, DEEP, DEEPEST_USUAL = 4, 12, 3, 30, 45
"""Centimetres: what a period's fall adds, and how deep it lies."""
MELT = 0.6
"""Centimetres in a period, for each degree above freezing."""
SETTLING = 0.1
"""How far the depth moves towards the season's usual in a period."""
THAW = 40
"""Degrees above freezing, added up over periods, that leave nothing from before them."""
PACKING = 13
"""The usual depth for each degree of frost, if it snowed every day."""
SNOW_LAG = 1 / 18
"""Of a year: the snow is deepest some weeks after midwinter."""
LIGHT_RAIN, HEAVY_RAIN, MUDDY, DRYING = 1, 3, 3.5, 0.3
"""What a period's rain adds to the wet in the ground, what makes mud, and the share that dries."""
MILD = 15
"""Stands in for the temperature in a game that has none, wherever rain is not snow."""


class Underfoot(StrEnum):
    NOTHING = ""
    MUD = "mud"
    SNOW = "snow"
    DEEP_SNOW = "deep-snow"


class _Fall(NamedTuple):
    snow: float
    rain: float
    warmth: float
    """Degrees above freezing."""
    usual_depth: float


def underfoot_at(scene: Scene, minute: int) -> Underfoot:
    """It holds for as long as `sky_at` that minute does."""
    terrain = scene.land.terrain
    if scene.party.dungeon or terrain.weather or terrain.water:
        return Underfoot.NOTHING
    sky = sky_at(scene, minute)
    if not isinstance(sky.underfoot, Underfoot):
        sky.underfoot = _after(_recent_falls(scene, sky))
    return sky.underfoot


def is_thawing(scene: Scene) -> bool:
    """Whether a light fall would be gone within the period. It takes no looking back."""
    sky = sky_now(scene)
    warmth = _fall_in(scene, sky).warmth if sky.temperature is None else sky.temperature
    return warmth * MELT >= LIGHT_SNOW


def _recent_falls(scene: Scene, sky: Sky) -> list[_Fall]:
    """Oldest first, and as if the party had been here all along."""
    now = period_of(sky.since)
    falls, known = [_fall_in(scene, sky)], weather_known(scene).falls
    if sky.until == start_of(now + 1):
        known[now] = falls[0]
    warmth = falls[0].warmth
    for period in range(now - 1, now - LOOK_BACK, -1):
        if period not in known:
            known[period] = _fall_in(scene, sky_at(scene, start_of(period + 1) - 1))
        falls.append(known[period])
        warmth += falls[-1].warmth
        if warmth >= THAW:
            break
    return falls[::-1]


def _fall_in(scene: Scene, sky: Sky) -> _Fall:
    period = period_of(sky.since)
    _, locale = natural_in(scene, period)
    tags = scene.tables.weather[sky.after or sky.kind].all_tags
    is_heavy = "murky" in tags or "loud" in tags
    snow = (HEAVY_SNOW if is_heavy else LIGHT_SNOW) if "snow" in tags else 0
    rain = (HEAVY_RAIN if is_heavy else LIGHT_RAIN) if "rain" in tags else 0
    if sky.temperature is not None:
        return _Fall(snow, rain, max(0, sky.temperature), _usual_depth(locale, period))
    if locale.has_tag(locale.coloured("light-rain", period), "snow"):
        return _Fall(snow, rain, 0, LIGHT_SNOW)
    return _Fall(snow, rain, 0 if snow else MILD, 0)


def _usual_depth(locale: Locale, period: int) -> float:
    """Colder and wetter winters lie deeper."""
    usual = locale.usual_in(period, SNOW_LAG)
    return min(DEEPEST_USUAL, PACKING * -usual.mean * usual.wet_share) if usual.mean < 0 else 0


def _after(falls: list[_Fall]) -> Underfoot:
    depth, wet = falls[0].usual_depth, 0.0
    for snow, rain, warmth, usual_depth in falls:
        depth += (usual_depth - depth) * SETTLING + snow
        melted = min(depth, warmth * MELT)
        depth -= melted
        wet += rain + melted / LIGHT_SNOW - wet * DRYING
    if depth >= COVERED:
        return Underfoot.DEEP_SNOW if depth >= DEEP else Underfoot.SNOW
    return Underfoot.MUD if wet >= MUDDY and falls[-1].warmth else Underfoot.NOTHING
