"""The games that Wayfare plays."""

from functools import cache
from typing import Any

from rules.dreams.book import DreamBook
from rules.game_tables import GameTables
from rules.nowhere.system import NOWHERE_LAND
from rules.system import System
from rules.wwn.system import WWN

SYSTEMS: dict[str, System[Any]] = {system.id: system for system in (NOWHERE_LAND, WWN)}
DEFAULT_SYSTEM = NOWHERE_LAND.id


@cache
def built_in_tables(system: str) -> GameTables:
    return SYSTEMS[system].tables.model_validate(SYSTEMS[system].source())


def built_in_book() -> DreamBook:
    """The themes that a player can avoid are the same in every campaign, so they come from here."""
    book = built_in_tables(NOWHERE_LAND.id).dreams
    assert book, "Nowhere Land has dreams"
    return book
