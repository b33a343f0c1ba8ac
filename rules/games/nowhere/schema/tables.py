"""All of Nowhere Land's tables."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from rules.core.schema import land
from rules.core.schema.references import Reference, pointers
from rules.core.schema.tables import PlainTables
from rules.core.schema.values import Id, InSix, Label
from rules.games.nowhere.dream_book import DreamBook
from rules.games.nowhere.schema.harm import (
    Body,
    Checks,
    Condition,
    Encounter,
    Hazard,
    Ordeals,
    Task,
)
from rules.games.nowhere.schema.rest import Camping, Resting

Zone = Literal["temperate", "extreme", "hostile", "impossible"]


class Terrain(land.Terrain):
    zone: Zone = "temperate"
    species: list[Label] = []


class Climate(land.Climate):
    storm: Id = "torrential-rain"


class Domain(land.Domain):
    zone: Zone = "hostile"
    species: list[Label] = []


class Weather(land.Weather):
    explodes_on: tuple[int, ...] = ()
    botches_on: InSix = 1


class Tables(PlainTables):
    closed_to_packs: ClassVar = {
        "seasons": ("extremes",),
        "encounters": ("afar",),
        "hazards": ("save",),
        "climates": ("like", "normals"),
        "terrains": ("shifts",),
        "weather": ("frozen", "cloud", "wind"),
    }
    has_temperatures = False
    own_land_tags = frozenset({"dangerous", "noisy", "threatened"})

    conditions: dict[Id, Condition]
    checks: Checks
    tasks: dict[Id, Task]
    body: Body
    terrains: dict[Id, Terrain]
    climates: dict[Id, Climate]
    domains: dict[Id, Domain]
    weather: dict[Id, Weather]
    hazards: dict[Id, Hazard]
    ordeals: Ordeals
    encounters: dict[Id, dict[Id, Encounter]]
    camping: Camping
    resting: Resting
    dreams: DreamBook

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        for key, hazard in self.hazards.items():
            yield from pointers(("hazards", key, "escape"), hazard.escape)
        for key in self.encounters.keys() - {"anywhere", "dungeon", *self.domains}:
            yield ("encounters", key), key, "terrains"
