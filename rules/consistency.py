"""Checking that saved state names only things that the tables have."""

from collections.abc import Iterator
from typing import Any

from rules.campaign import World
from rules.game_tables import GameTables
from rules.hexes.hex import Hex
from rules.party import Party
from rules.refusal import Refusal

Use = tuple[str, str]
"""A section of the tables, and an id that should be in it."""


def check_world(tables: GameTables, world: World) -> None:
    """For when the tables change under a campaign, or a campaign arrives from a file."""
    for party in world.parties.values():
        _check(tables, party.name, _used_by_party(party))
        if party.position and str(party.position.true) not in world.hexes:
            raise Refusal(f"{party.name} is in hex {party.position.true}, which the map lacks.")
    for key, land in world.hexes.items():
        _check(tables, f"Hex {key}", _used_by_hex(land))
    for sighting in world.sightings.values():
        _check(tables, "A party's map", _used_by_hex(sighting.hex))
    for book in world.notebooks.values():
        for sighting in (*book.misplaced.values(), *book.truths.values()):
            _check(tables, "A party's map", _used_by_hex(sighting.hex))


def _check(tables: GameTables, user: str, uses: Iterator[Use]) -> None:
    for section, key in uses:
        if key and key not in getattr(tables, section, ()):
            raise Refusal(f"{user} uses “{key}”, which would be missing from the {section}.")


def _used_by_hex(land: Hex) -> Iterator[Use]:
    yield from (
        ("terrains", land.terrain or "?"),
        ("climates", land.climate),
        ("domains", land.domain),
    )


def _used_by_party(party: Party[Any]) -> Iterator[Use]:
    place = party.place
    yield from _used_by_hex(Hex(place.terrain, place.climate or "?", place.domain))
    yield from (("features", feature) for feature in place.features)
    yield from (("paces", pace) for pace in party.paces_in_use())
    yield from (("hazards", decision.subject) for decision in party.pending)
    for who in party.characters + party.fallen:
        yield from (("conditions", condition) for condition in who.conditions)
