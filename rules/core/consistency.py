"""Checking that saved state names only things that the tables have."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from rules.core.campaign import World
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.state.party import Party

T = TypeVar("T")

Record = tuple[str, str]
"""A shelf of the world, and a key on it."""
Use = tuple[str, str]
"""A section of the tables, and an id that should be in it."""


def check_world(tables: GameTables, world: World, only: set[Record] | None = None) -> None:
    """For when the tables change under a campaign, or records come from a file or from undo.

    Every party is checked; of the map, which may be large, `only` those records if given.
    """
    for party in world.parties.values():
        _check(tables, party.name, _used_by_party(party))
        if party.position and str(party.position.true) not in world.hexes:
            raise Refusal(f"{party.name} is in hex {party.position.true}, which would be missing.")
    for key, land in _among(world.hexes, "hexes", only):
        _check(tables, f"Hex {key}", _used_by_hex(land))
    sightings = [sighting for _, sighting in _among(world.sightings, "sightings", only)]
    for _, book in _among(world.notebooks, "notebooks", only):
        sightings += [*book.misplaced.values(), *book.truths.values()]
    for sighting in sightings:
        _check(tables, "A party's map", _used_by_hex(sighting.hex))


def _among(shelf: Mapping[str, T], name: str, only: set[Record] | None) -> list[tuple[str, T]]:
    keys = shelf if only is None else [key for kind, key in only if kind == name]
    return [(key, shelf[key]) for key in keys if key in shelf]


def _check(tables: GameTables, user: str, uses: Iterator[Use]) -> None:
    for section, key in uses:
        if key and key not in getattr(tables, section, ()):
            raise Refusal(f"{user} uses “{key:.40}”, which would be missing from the {section}.")


def _used_by_hex(land: Hex) -> Iterator[Use]:
    yield from (
        ("terrains", land.terrain or "?"),
        ("climates", land.climate),
        ("domains", land.domain),
    )


def _used_by_party(party: Party[Any]) -> Iterator[Use]:
    place = party.place
    yield from _used_by_hex(Hex(place.terrain, place.climate or "?", place.domain))
    yield "climates", party.chosen_climate
    yield from (("features", feature) for feature in place.features)
    yield from (("paces", pace) for pace in party.paces_in_use())
    yield from (("hazards", key) for decision in party.pending for key in decision.hazards_in_use())
    yield from (("gear", flame.item) for flame in party.lights)
    for who in party.cast:
        yield from (("conditions", condition) for condition in who.conditions)
