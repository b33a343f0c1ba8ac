"""The games that Wayfare plays."""

from functools import cache
from typing import Any

from rules.game_tables import GameTables
from rules.nowhere.system import NOWHERE_LAND
from rules.system import System
from rules.wwn.system import WWN

SYSTEMS: dict[str, System[Any]] = {system.id: system for system in (NOWHERE_LAND, WWN)}
DEFAULT_SYSTEM = NOWHERE_LAND.id


@cache
def built_in_tables(system: str) -> GameTables:
    return SYSTEMS[system].tables.model_validate(SYSTEMS[system].source())
