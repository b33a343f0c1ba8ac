"""A place, with its terrain, climate, domain and features added up, and the sky over it."""

import math
from dataclasses import dataclass, replace

from rules.core.schema.land import Climate, Domain, Surroundings, Terrain, Weather
from rules.core.schema.sheet import Effects
from rules.core.schema.tables import GameTables
from rules.core.schema.values import STAPLES
from rules.core.state.party import Place

DUNGEON = "dungeon"
_LEFT_OUTSIDE = {"indoors", "bastion", "signposted", "covered"}


@dataclass(frozen=True, slots=True)
class Land:
    id: str
    """That of the domain, or else of the terrain."""
    name: str
    kinds: tuple[str, ...]
    """What its encounters and the GM's tables are listed under, the most particular first."""
    terrain: Terrain
    climate: Climate
    domain: Domain | None
    parts: list[Surroundings]
    tags: frozenset[str]
    is_settlement: bool
    speed: float
    water_need: float
    free: frozenset[str]
    lacks: frozenset[str]
    effects: Effects
    hazards: list[str]
    hazard_chance: int
    constant: list[str]
    unsheltered: list[str]
    by_day: str
    by_night: str


@dataclass(slots=True)
class Sky:
    """One spell of weather over one place."""

    kind: str
    weather: Weather
    start: int
    """When this kind of weather came."""
    since: int
    until: int
    """All else that is here holds between these two."""
    temperature: float | None = None
    """In °C, where there is one: a day's high or a night's low. Only a GM's has a fraction."""
    after: str = ""
    """The storm that has just blown over."""
    is_set: bool = False
    """The GM chose the kind."""
    underfoot: str | None = None
    """Worked out when it is first asked for."""


def land_at(tables: GameTables, place: Place, *, in_dungeon: bool = False) -> Land:
    return tables.memo((place, in_dungeon), lambda: _work_out(tables, place, in_dungeon))


def _work_out(tables: GameTables, place: Place, in_dungeon: bool) -> Land:
    land = _add_up(tables, place)
    if in_dungeon:
        land = _underneath(tables, land)
    if not tables.parts.needs:
        # It takes nothing from the stores, and is never too hot, too cold or too wet.
        land = replace(land, free=frozenset(STAPLES), by_day="", by_night="", unsheltered=[])
    if not tables.parts.hazards or (place.is_afloat and not land.terrain.water):
        land = replace(land, hazards=[], hazard_chance=0)
    return land


def _add_up(tables: GameTables, place: Place) -> Land:
    terrain, climate = tables.terrains[place.terrain], tables.climates[place.climate]
    domain = tables.domains.get(place.domain)
    features = [tables.features[feature] for feature in place.features]
    parts = [*([domain] if domain else []), terrain, climate, *features]
    certain = [key for part in features if part.hazard_chance == 6 for key in part.hazards]
    natural = [part for part in parts if not (domain and domain.hazards and part is terrain)]
    is_settlement = terrain.town or "town" in place.features
    tags = frozenset([*(tag for part in parts for tag in part.tags), *["indoors"] * is_settlement])
    free = [*(item for part in parts for item in part.free), *STAPLES * is_settlement]
    kinds = (
        place.domain,
        "urban" * ("town" in place.features),
        "road" * ("road" in place.features),
        place.terrain,
    )
    return Land(
        id=place.domain or place.terrain,
        name=domain.name if domain else terrain.name,
        kinds=tuple(dict.fromkeys(filter(None, kinds))),
        terrain=terrain,
        climate=climate,
        domain=domain,
        parts=parts,
        tags=tags,
        is_settlement=is_settlement,
        speed=_speed(terrain, place.features) * math.prod(part.speed for part in features),
        water_need=max(part.water_need for part in parts) or 1,
        free=frozenset(free + ["fuel"] * bool(tags & {"indoors", "warm"})),
        lacks=frozenset(terrain.lacks),
        effects=[effect for part in parts for effect in part.named_effects],
        hazards=certain or [key for part in natural for key in part.hazards],
        hazard_chance=max(part.hazard_chance for part in parts),
        constant=[part.constant for part in parts if part.constant],
        unsheltered=[part.unsheltered for part in parts if part.unsheltered],
        by_day=next((part.by_day for part in parts if part.by_day), terrain.least_exposure),
        by_night=next((part.by_night for part in parts if part.by_night), terrain.least_exposure),
    )


def _speed(terrain: Terrain, features: tuple[str, ...]) -> float:
    speed = terrain.speed
    if "good-going" in features:
        speed = terrain.good_going or speed
    if "transport" in features:
        speed = terrain.transport or speed
    return max(speed, 1) if "road" in features else speed


def _underneath(tables: GameTables, outside: Land) -> Land:
    """A dungeon has neither the comforts nor the climate of the land above it."""
    tags = outside.tags - _LEFT_OUTSIDE | {*tables.dungeons.tags}
    return replace(
        outside,
        kinds=(DUNGEON,),
        tags=tags - {"unsafe", "hostile"} if "safe" in tags else tags,
        is_settlement=False,
        free=frozenset(),
        lacks=frozenset(STAPLES),
        effects=[],
        unsheltered=[],
        by_day="",
        by_night="",
    )
