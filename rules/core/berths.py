"""Whether a party has room in its boats."""

from collections.abc import Iterable
from typing import Any

from rules.core.schema.tables import GameTables
from rules.core.state.party import Party


def room_needed(tables: GameTables, party: Party[Any]) -> int:
    people = len(party.people)
    return people + (len(party.characters) - people) * tables.boating.mount_room


def room_in(tables: GameTables, party: Party[Any], vessels: Iterable[str]) -> int:
    return sum(tables.vessels[item].room * int(party.stores.get(item, 0)) for item in vessels)
