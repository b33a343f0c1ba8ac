"""One place under one basis: its climate, shifted by its terrain and turned by the season."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.core.schema.weather import Basis, ClimateSky, Colouring, Normals, Shifts, TerrainSky
from rules.core.state.party import Place
from rules.world.calendar.almanac import UNDATED, Almanac, Day
from rules.world.weather.periods import day_of_period

MILD_TURN = 0.25
"""Where there are no seasons, it is always the middle of spring."""
USUAL_STORM = "storm"


class Usual(NamedTuple):
    """What one time of year usually brings to a place."""

    mean: float
    """Half way between the day's high and the night's low."""
    night_drop: float
    wet_share: float

    @property
    def high(self) -> float:
        return self.mean + self.night_drop / 2

    @property
    def low(self) -> float:
        return self.mean - self.night_drop / 2


@dataclass(frozen=True, slots=True, eq=False)
class Locale:
    basis: Basis
    almanac: Almanac | None
    climate: ClimateSky
    terrain: TerrainSky
    domain: Colouring
    normals: Normals
    storm: str
    is_unstable: bool

    def day_of(self, period: int) -> Day:
        return self.almanac.day(day_of_period(period)) if self.almanac else UNDATED

    def usual_in(self, period: int, lag: float = 0) -> Usual:
        """As it was `lag` of a year before."""
        turn = self.day_of(period).turn
        return _usual_at(self, MILD_TURN if turn is None else turn - lag)

    def coloured(self, kind: str, period: int) -> str:
        """By the climate, the season, the terrain and the domain, in turn."""
        return self.coloured_by_season(self.climate.colours.get(kind, kind), period)

    def coloured_by_season(self, kind: str, period: int) -> str:
        season = self.day_of(period).season if self.climate.colours_in else None
        if season:
            kind = self.climate.colours_in.get(season.like, {}).get(kind, kind)
        return self.coloured_by_land(kind)

    def coloured_by_land(self, kind: str) -> str:
        kind = self.terrain.colours.get(kind, kind)
        return self.domain.colours.get(kind, kind)

    def has_tag(self, kind: str, tag: str) -> bool:
        return kind in self.basis.weather and tag in self.basis.weather[kind].all_tags


@lru_cache(maxsize=1024)
def _usual_at(locale: Locale, turn: float) -> Usual:
    if locale.terrain.weather:
        # Rock keeps the year's mean, by day and night.
        return Usual(_usual(locale.normals, summer=0.5).mean, night_drop=0, wet_share=0)
    return _usual(locale.normals, summer=(1 - math.cos(math.tau * turn)) / 2)


def _usual(normals: Normals, summer: float) -> Usual:
    """`summer` runs from 0 at midwinter to 1 at midsummer. Nights drop most in the dry season."""
    high = normals.winter_high + (normals.summer_high - normals.winter_high) * summer
    drier = (normals.wet_in_winter - normals.wet_in_summer) / 100 * (summer - 0.5)
    night_drop = normals.night_drop * (1 + 1.8 * drier)
    wet_share = (normals.wet_in_winter * (1 - summer) + normals.wet_in_summer * summer) / 100
    return Usual(high - night_drop / 2, night_drop, wet_share)


def locale_of(basis: Basis, almanac: Almanac | None, place: Place) -> Locale | None:
    """None for land that came with a later pack."""
    climate, terrain = basis.climates.get(place.climate), basis.terrains.get(place.terrain)
    if not (climate and terrain):
        return None
    domain = basis.domains.get(place.domain) or Colouring()
    features = [basis.features[key] for key in place.features if key in basis.features]
    model = basis.climates.get(climate.like or _likeness(basis, climate), climate)
    given = climate.normals.model_dump(exclude_unset=True)
    return Locale(
        basis=basis,
        almanac=almanac,
        climate=climate,
        terrain=terrain,
        domain=domain,
        normals=_shifted(model.normals.model_copy(update=given), terrain.shifts),
        storm=climate.storm or model.storm or USUAL_STORM,
        is_unstable=any("unstable" in part.tags for part in (climate, terrain, domain, *features)),
    )


def _likeness(basis: Basis, climate: ClimateSky) -> str:
    """The built-in climate that a pack's own seems to be like, if it gives no normals."""
    if climate.normals.model_fields_set:
        return ""
    if "icebound" in climate.tags:
        return "frozen"
    kinds = [basis.weather.get(kind) for kind in (climate.storm, *climate.colours.values())]
    if any(kind and "snow" in kind.all_tags for kind in kinds):
        return "cold"
    return "arid" if "hot" in climate.tags else ""


def _shifted(normals: Normals, shifts: Shifts) -> Normals:
    middle = (normals.summer_high + normals.winter_high) / 2 + shifts.warmer
    swing = (normals.summer_high - normals.winter_high) / 2 * shifts.seasons
    shifted = {
        "winter_high": middle - swing,
        "summer_high": middle + swing,
        "night_drop": normals.night_drop * shifts.night_drop,
        "wet_in_winter": min(100, normals.wet_in_winter * shifts.wet),
        "wet_in_summer": min(100, normals.wet_in_summer * shifts.wet),
        "fog": normals.fog * shifts.fog,
        "wind": normals.wind + shifts.windier,
    }
    return normals.model_copy(update=shifted)
