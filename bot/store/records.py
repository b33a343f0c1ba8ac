"""A campaign's saved state: which kinds of record it has, and the rules' view of them."""

from collections.abc import Iterable
from functools import partial
from sqlite3 import Connection
from typing import Any

import orjson

from bot.store import people
from bot.store.dream_texts import DreamTexts
from bot.store.notes import Notes
from bot.store.record_set import Change, RecordSet, Work
from bot.store.sightings import SIGHTINGS, Block, Sightings, packed, samples_of
from bot.store.staff import Staff
from rules.core.campaign import (
    Campaign,
    DreamSeeds,
    Merger,
    Notebook,
    Passage,
    PastBasis,
    SetWeather,
    Sheet,
    Sighting,
    World,
)
from rules.core.hex import Hex
from rules.core.occasion import Occasion
from rules.core.roll_table import Outline, RollTable
from rules.core.state.goods import Cache
from rules.engine.game import Game

CAMPAIGN = "campaign"
STAFF = "staff"
PARTIES = "parties"
SHEETS = "sheets"
OF_THE_LAND = ("hexes", "sightings", "notebooks", "passages")
OF_THE_MAP = (*OF_THE_LAND, SHEETS)
_SHAPES: dict[str, Any] = {
    "mergers": Merger,
    "weather": list[SetWeather],
    "weather_bases": list[PastBasis],
    "hexes": Hex,
    "sightings": Sighting,
    "notebooks": Notebook,
    "passages": list[Passage],
    SHEETS: Sheet,
    "caches": list[Cache],
    "dream_seeds": DreamSeeds,
    "tables": RollTable,
    "table_outlines": Outline,
    "occasions": list[Occasion],
    "packs": str,
    "calendars": str,
}


def shapes_of(system: Game) -> dict[str, Any]:
    return {PARTIES: system.party, **_SHAPES}


def kind_of(base: str, map_id: str) -> str:
    """Each map has kinds of its own, so that changing maps rewrites none of their records."""
    return f"{base}@{map_id}" if map_id and base in OF_THE_MAP else base


def keys_to_check(base: str, key: str, state: str | None) -> Iterable[str]:
    """Under which the rules find what a record says of the land."""
    return samples_of(state) if base == SIGHTINGS else [key]


class _BlockSet(RecordSet[Block]):
    """Blocks come from a worker as text, which costs the writer nothing to unpickle or save."""

    def get(self, key: str, default: Any = None) -> Any:
        block = super().get(key, default)
        if isinstance(block, str):
            block = self._values[key] = self._parse(block)
        return block

    def _parse(self, state: str) -> Any:
        return orjson.loads(state)

    def _dump(self, value: Block | str) -> str:
        return value if isinstance(value, str) else packed(value)

    def work(self) -> Work:
        read, assigned = super().work()
        return Work(read, {key: block and self._dump(block) for key, block in assigned.items()})


class Records:
    """Everything that one action can read or write of one campaign."""

    def __init__(self, db: Connection, campaign: int) -> None:
        self._db, self._campaign = db, campaign
        self.header: RecordSet[Campaign] = RecordSet(db, campaign, CAMPAIGN, Campaign)
        self.staff: RecordSet[Staff] = RecordSet(db, campaign, STAFF, Staff)
        self.by_kind: dict[str, RecordSet[Any]] = {}

    def world(self, system: Game) -> World:
        db, campaign, map_id = self._db, self._campaign, self.header[""].map
        self.by_kind = {
            kind: RecordSet(db, campaign, kind_of(kind, map_id), shape)
            for kind, shape in shapes_of(system).items()
        }
        blocks = self.by_kind[SIGHTINGS] = _BlockSet(
            db, campaign, kind_of(SIGHTINGS, map_id), Block
        )
        mappings: dict[str, Any] = {**self.by_kind, SIGHTINGS: Sightings(blocks)}
        return World(
            **mappings,
            dream_texts=DreamTexts(db, campaign),
            hex_notes=Notes(db, campaign, map_id).on_hexes,
            has_joined=partial(people.has_joined, db, campaign),
        )

    def sets(self) -> list[RecordSet[Any]]:
        return [self.header, self.staff, *self.by_kind.values()]

    def save(self, version: int) -> list[Change]:
        return [change for records in self.sets() for change in records.save(version)]
