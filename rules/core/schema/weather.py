"""Everything in the tables that decides which weather comes. What it then does is in `land`."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.schema.calendar import Calendar, Quarter
from rules.core.schema.data import GameData
from rules.core.schema.values import Id, InSix, Rolls, Target

Faces = Annotated[list[Id], Field(min_length=1)]
Celsius = Annotated[float, Field(ge=-80, le=80)]
Percent = Annotated[float, Field(ge=0, le=100)]
Factor = Annotated[float, Field(ge=0, le=10)]


def _rising(bounds: tuple[int, int]) -> tuple[int, int]:
    if bounds[0] > bounds[1]:
        raise ValueError("needs the least first")
    return bounds


Eighths = Annotated[int, Field(ge=0, le=8)]
Force = Annotated[int, Field(ge=0, le=12)]
CloudRange = Annotated[tuple[Eighths, Eighths], AfterValidator(_rising)]
WindRange = Annotated[tuple[Force, Force], AfterValidator(_rising)]


class Normals(GameData):
    """A climate's usual weather on open plains, in °C. The defaults are the temperate one's."""

    winter_high: Celsius = 8
    summer_high: Celsius = 26.5
    night_drop: Annotated[float, Field(ge=0, le=50)] = 8
    spread: Annotated[float, Field(ge=0, le=15)] = 3.5
    """How far a day's temperature strays from the usual, as a standard deviation."""
    wet_in_winter: Percent = 55
    wet_in_summer: Percent = 17
    """The share of days with rain or snow."""
    grey: Percent = 40
    """The share of dry days that are overcast."""
    thunder: Percent = 20
    """The share of warm rain that is a thunderstorm."""
    fog: Percent = 25
    """The share of calm, grey weather that is fog."""
    wind: Annotated[float, Field(ge=0, le=12)] = 3
    """On the Beaufort scale."""


class Shifts(GameData):
    """What a terrain does to its climate's normals."""

    warmer: Celsius = 0
    windier: Annotated[float, Field(ge=-12, le=12)] = 0
    """These two are added, and the rest multiply."""
    seasons: Factor = 1
    """The gap between summer and winter."""
    night_drop: Factor = 1
    wet: Factor = 1
    fog: Factor = 1


class Tagged(GameData):
    tags: list[Id] = []


class Colouring(Tagged):
    colours: dict[Id, Id] = {}
    """What each kind of weather becomes here."""


class TerrainSky(Colouring):
    weather: str = ""
    """Stands in for all natural weather, where there is no sky."""
    favours: str = ""
    """What half of all calm weather becomes here."""
    shifts: Shifts = Shifts()


class ClimateSky(Colouring):
    storm: str = ""
    """What extreme weather is here."""
    rain_stands: InSix = 6
    colours_in: dict[Quarter, dict[Id, Id]] = {}
    """More colours, for a season."""
    like: str = ""
    """The climate whose normals it starts from."""
    normals: Normals = Normals()


class KindOfWeather(Tagged):
    lasts: Rolls | None = None
    """Hours. Without it, the weather holds for its whole period."""
    frozen: str = ""
    """What it is in freezing air."""

    @cached_property
    def all_tags(self) -> frozenset[str]:
        return frozenset(self.tags)


class Skies(GameData):
    natural: Faces = []
    """A table to roll, in place of fronts. A face may also be `extreme` or `supernatural`."""
    domain: Faces = []
    """What a `supernatural` face is rolled again on."""
    rare_from: int = 101
    rare_stands: InSix = 6
    """In tame land, a face from `rare_from` up stands only on this many in six."""
    calm: Id = "overcast"
    """What follows a storm."""
    prediction: Target | None = None
    """The target for a forecast, in place of its task's."""

    @model_validator(mode="after")
    def _has_a_second_table(self) -> Self:
        if "supernatural" in self.natural and not self.domain:
            raise ValueError("needs at least 1 entry in domain, to roll its supernatural face on")
        return self

    @model_validator(mode="after")
    def _can_be_rare(self) -> Self:
        if {"rare_from", "rare_stands"} & self.model_fields_set and not self.natural:
            raise ValueError("needs “natural”, the table on which some faces are rare")
        return self


class Basis(GameData):
    """All that a campaign's weather depends on, but for its seed and the GM's say."""

    skies: Skies
    weather: dict[Id, KindOfWeather]
    climates: dict[Id, ClimateSky]
    terrains: dict[Id, TerrainSky]
    domains: dict[Id, Colouring] = {}
    features: dict[Id, Tagged] = {}
    has_temperatures: bool = False
    calendar: Calendar | None = None
    first_day: Annotated[int, Field(ge=-(10**12), le=10**12)] = 0

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not (self.skies.natural or self.has_temperatures):
            raise ValueError("needs a table to roll, or temperatures")
        return self

    @property
    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)
