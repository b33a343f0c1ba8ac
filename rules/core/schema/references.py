"""Every place in the tables that names something in another part of them."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from rules.core.dreams import FULL_MOON, NEW_MOON
from rules.core.schema.harm import Harm
from rules.core.schema.seasons import Look, Seasons
from rules.core.schema.sheet import Affecting

Path = tuple[str, ...]
Reference = tuple[Path, str, str]
"""Where in the tables an id is used, the id, and the section that should have it."""
Fault = tuple[Path, str]
"""Where in the tables something is amiss, and what."""

LANDS = ("terrains", "climates", "domains", "features")
_POINTERS = {
    "hazards": (
        *("hazards", "constant", "running", "hazard", "underfoot", "onset", "unsheltered"),
        *("partly", "bare"),
    ),
    "exposures": ("by_day", "by_night", "least_exposure"),
    "gear": ("needs_gear", "clothing", "shelter", "bedding"),
    "weather": ("storm", "weather", "favours", "frozen"),
    "traits": ("attribute", "skill", "or_skill", "limit", "spares"),
    "saves": ("save",),
    "climates": ("climate",),
    "terrains": ("terrain",),
}
_POINTING = (*LANDS, "weather", "paces", "hazards", "exposures", "tasks", "traits")
_AFFECTING = (*LANDS, "weather", "paces", "gear", "conditions")


def references_in(tables: Any) -> Iterator[Reference]:
    for path, row in rows_of(tables, _POINTING):
        yield from pointers(path, row)
    for path, row in rows_of(tables, _AFFECTING):
        yield from _effects(path, row)
    for key, place in tables.dreams.places.items():
        if place.of not in (*tables.domains, *get_args(Look), FULL_MOON, NEW_MOON):
            yield ("dreams", "places", key, "of"), place.of, "terrains"
    for pace in tables.roads.site_chance:
        yield ("roads", "site_chance", pace), pace, "paces"
    if tables.load.strength:
        yield ("load", "strength"), tables.load.strength, "traits"
    yield from ((("load", "no_wheels"), terrain, "terrains") for terrain in tables.load.no_wheels)
    yield from _seasons(tables)
    yield from _tags(tables)
    yield from _weather(tables)
    yield from _harms(tables)


def rows_of(tables: Any, sections: Iterable[str]) -> Iterator[tuple[Path, Any]]:
    for section in sections:
        yield from (((section, key), row) for key, row in getattr(tables, section).items())


def pointers(path: Path, row: object) -> Iterator[Reference]:
    for section, names in _POINTERS.items():
        for name in names:
            value = getattr(row, name, None) or []
            for target in [value] if isinstance(value, str) else value:
                yield (*path, name), target, section


def _effects(path: Path, row: Affecting) -> Iterator[Reference]:
    for number, effect in enumerate(row.effects):
        yield from (((*path, "effects", str(number), "on"), on, "tests") for on in effect.on)


def _seasons(tables: Any) -> Iterator[Reference]:
    seasons: Seasons = tables.seasons
    for land in seasons.always_lean:
        if land not in tables.climates:
            yield ("seasons", "always_lean"), land, "terrains"
    yield from ((("seasons", "looks", key), key, "climates") for key in seasons.looks)
    yield from ((("seasons", "views", key), key, "terrains") for key in seasons.views)
    for key, night in seasons.nights.items():
        yield from _effects(("seasons", "nights", key), night)
    for key, footing in seasons.underfoot.items():
        path = "seasons", "underfoot", key
        yield from (((*path, "usual_in"), terrain, "terrains") for terrain in footing.usual_in)
        if footing.gear:
            yield (*path, "gear"), footing.gear, "gear"
    for key, extreme in seasons.extremes.items():
        if extreme.exposure:
            yield ("seasons", "extremes", key, "exposure"), extreme.exposure, "exposures"


def _tags(tables: Any) -> Iterator[Reference]:
    for sections, known in ((LANDS, "land_tags"), (["weather"], "weather_tags")):
        for path, row in rows_of(tables, sections):
            yield from (((*path, "tags"), tag, known) for tag in row.tags)
    for key, hazard in tables.hazards.items():
        if hazard.only_in:
            yield ("hazards", key, "only_in"), hazard.only_in, "tags_in_use"


def _weather(tables: Any) -> Iterator[Reference]:
    skies = tables.skies
    yield ("skies", "calm"), skies.calm, "weather"
    # Rain that does not stand becomes the first face's weather.
    yield from ((("skies", "natural", "0"), weather, "weather") for weather in skies.natural[:1])
    for path, land in rows_of(tables, ("climates", "terrains", "domains")):
        for weather in (*land.colours, *land.colours.values()):
            yield (*path, "colours"), weather, "weather"
    for path, climate in rows_of(tables, ["climates"]):
        if climate.like:
            yield (*path, "like"), climate.like, "climates"
        for season, colours in climate.colours_in.items():
            for weather in (*colours, *colours.values()):
                yield (*path, "colours_in", season), weather, "weather"
    rolled_again = ["extreme", "supernatural"]
    for weather in skies.natural[1:]:
        if weather not in rolled_again:
            yield ("skies", "natural"), weather, "weather"
    yield from ((("skies", "domain"), weather, "weather") for weather in skies.domain)


def _harms(tables: Any) -> Iterator[Reference]:
    for path, hazard in rows_of(tables, ["hazards"]):
        yield from _harm((*path, "failure"), hazard.failure)
        yield from _harm((*path, "critical"), hazard.critical or Harm())
        yield from pointers((*path, "spot"), hazard.spot)
    for severity, harm in tables.body.severities.items():
        yield from _harm(("body", "severities", severity), harm)
    for land, entries in tables.encounters.items():
        for key, entry in entries.items():
            if entry.skill:
                yield ("encounters", land, key, "skill"), entry.skill, "traits"
            yield from _harm(("encounters", land, key, "harm"), entry.harm)


def _harm(path: Path, harm: Harm) -> Iterator[Reference]:
    yield from (((*path, "scores"), trait, "traits") for trait in harm.scores)
    yield from (((*path, "loses"), item, "gear") for item in harm.loses)
    if harm.condition:
        yield (*path, "condition"), harm.condition, "conditions"
