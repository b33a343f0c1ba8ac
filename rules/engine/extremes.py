"""Which heat or cold a party is in, and which it should be ready for."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.game_time import DUSK, is_daytime, next_time
from rules.core.scene import Scene
from rules.core.schema.seasons import Extreme
from rules.world.weather.known import weather_known
from rules.world.weather.periods import period_of
from rules.world.weather.sky import sky_at, sky_now

SPREADS_TO_EXPECT = 2
"""So a party is warned of what comes on about one day in forty."""


class Exposures(NamedTuple):
    by_day: str
    by_night: str


def _extremes_felt(scene: Scene) -> Mapping[int, Extreme]:
    """By the degree."""
    tables = scene.tables
    return (
        tables.seasons.extremes_by_degree if tables.parts.needs and not scene.party.dungeon else {}
    )


def extreme_at(scene: Scene, celsius: float | None) -> Extreme | None:
    return None if celsius is None else _extremes_felt(scene).get(round(celsius))


def _exposure_to(scene: Scene, *temperatures: float | None) -> str:
    """The first that any of them brings."""
    extremes = _extremes_felt(scene)
    for celsius in temperatures:
        if celsius is not None and (extreme := extremes.get(round(celsius))):
            return extreme.exposure
    return ""


def exposure_at(scene: Scene, minute: int) -> str:
    """The land's own holds whatever the temperature."""
    land = scene.land
    own = land.by_day if is_daytime(minute) else land.by_night
    if own or not scene.tables.seasons.exposes:
        return own
    return _exposure_to(scene, sky_at(scene, minute).temperature)


def tonights_low(scene: Scene) -> float | None:
    """`/weather now` gives it to anyone who asks."""
    now = scene.party.minute
    return sky_at(scene, next_time(now, DUSK) if is_daytime(now) else now).temperature


def exposures_to_expect(scene: Scene) -> Exposures:
    """From what the party can feel and what the season often brings, so it is no forecast."""
    land, party = scene.land, scene.party
    if not scene.tables.seasons.exposes:
        return Exposures(land.by_day, land.by_night)
    locale = weather_known(scene).locale
    usual = locale.usual_in(period_of(party.minute))
    spread = 0 if land.terrain.weather else locale.normals.spread * SPREADS_TO_EXPECT
    by_night = _exposure_to(scene, tonights_low(scene), usual.low - spread)
    felt = sky_now(scene).temperature if is_daytime(party.minute) else None
    by_day = _exposure_to(scene, felt, usual.high - spread, usual.high + spread)
    if party.journey and party.journey.push:
        # Bedding is no help to those who march on into the night.
        by_day = by_day or by_night
    return Exposures(land.by_day or by_day, land.by_night or by_night)


def news_of_extreme(scene: Scene, celsius: float | None, when: str) -> str:
    extreme = extreme_at(scene, celsius)
    if celsius is None or not extreme or "indoors" in scene.land.tags:
        return ""
    reading = scene.units.temperature(celsius)
    return f"{extreme.icon} {extreme.name} {when}: {reading}. {extreme.text}".rstrip()


def tonights_extreme(scene: Scene) -> str:
    return news_of_extreme(scene, tonights_low(scene), "tonight")
