"""All of Nowhere Land's tables."""

from collections.abc import Iterator
from functools import cached_property

from rules.game_tables import GameTables, Id, Reference
from rules.nowhere.schema.harm import (
    Body,
    Condition,
    Effect,
    Encounter,
    Exposure,
    Harm,
    Hazard,
    Ordeals,
    Score,
    Task,
)
from rules.nowhere.schema.land import (
    Climate,
    Domain,
    Foraging,
    Gear,
    Pace,
    Roads,
    Skies,
    Surroundings,
    TargetRule,
    Terrain,
    Tracks,
    Weather,
)
from rules.nowhere.schema.rest import Camping, Resting

_POINTERS = {
    "hazards": ("hazards", "constant", "running", "hazard", "underfoot", "onset", "partly", "bare"),
    "exposures": ("by_day", "by_night"),
    "gear": ("needs_gear", "clothing"),
    "weather": ("storm", "weather"),
    "traits": ("skill", "or_skill", "limit"),
}
_POINTING = (
    *("terrains", "climates", "domains", "features", "weather"),
    *("paces", "hazards", "exposures", "tasks", "traits"),
)


class Tables(GameTables):
    traits: dict[Id, Score]
    conditions: dict[Id, Condition]
    tasks: dict[Id, Task]
    targets: dict[Id, dict[Id, TargetRule]]
    body: Body
    terrains: dict[Id, Terrain]
    climates: dict[Id, Climate]
    domains: dict[Id, Domain]
    features: dict[Id, Surroundings]
    gear: dict[Id, Gear]
    weather: dict[Id, Weather]
    skies: Skies
    paces: dict[Id, Pace]
    roads: Roads
    hazards: dict[Id, Hazard]
    exposures: dict[Id, Exposure]
    ordeals: Ordeals
    encounters: dict[Id, dict[Id, Encounter]]
    foraging: Foraging
    tracks: Tracks
    camping: Camping
    resting: Resting

    @cached_property
    def helpful_gear(self) -> dict[str, Gear]:
        return {item: gear for item, gear in self.gear.items() if gear.effects}

    @cached_property
    def lasting_harms(self) -> dict[str, tuple[str, list[Effect]]]:
        return {key: (trait.name, trait.each) for key, trait in self.traits.items() if trait.each}

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        for section in _POINTING:
            for key, row in getattr(self, section).items():
                yield from _pointers((section, key), row)
        yield from self._weather_references()
        yield from self._harm_references()

    def _weather_references(self) -> Iterator[Reference]:
        yield ("skies", "calm"), self.skies.calm, "weather"
        # Rain that does not stand becomes the first face's weather.
        yield ("skies", "natural", "0"), self.skies.natural[0], "weather"
        for key, climate in self.climates.items():
            for weather in (*climate.colours, *climate.colours.values()):
                yield ("climates", key, "colours"), weather, "weather"
        for table in ("natural", "domain"):
            for weather in getattr(self.skies, table):
                if weather not in ("extreme", "supernatural") or table == "domain":
                    yield ("skies", table), weather, "weather"

    def _harm_references(self) -> Iterator[Reference]:
        for key, hazard in self.hazards.items():
            yield from _harm(("hazards", key, "failure"), hazard.failure)
            yield from _harm(("hazards", key, "critical"), hazard.critical or Harm())
            for name in ("spot", "escape"):
                yield from _pointers(("hazards", key, name), getattr(hazard, name))
        for land, entries in self.encounters.items():
            if land != "anywhere" and land not in self.domains:
                yield ("encounters", land), land, "terrains"
            for key, entry in entries.items():
                yield ("encounters", land, key, "skill"), entry.skill, "traits"
                yield from _harm(("encounters", land, key, "harm"), entry.harm)


def _pointers(path: tuple[str, ...], row: object) -> Iterator[Reference]:
    for section, names in _POINTERS.items():
        for name in names:
            value = getattr(row, name, None) or []
            for target in [value] if isinstance(value, str) else value:
                yield (*path, name), target, section


def _harm(path: tuple[str, ...], harm: Harm) -> Iterator[Reference]:
    yield from (((*path, "scores"), trait, "traits") for trait in harm.scores)
    yield from (((*path, "loses"), item, "gear") for item in harm.loses)
    if harm.condition:
        yield (*path, "condition"), harm.condition, "conditions"
