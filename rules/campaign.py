"""A campaign, and the world that its parties share."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rules.hexes.grid import Coord
from rules.hexes.hex import Hex
from rules.party import Name, Party
from rules.roll_table import RollTable


@dataclass(slots=True, kw_only=True)
class Campaign:
    name: Name
    system: str
    seed: str
    gms: list[int] = field(default_factory=list)
    gm_role: int = 0
    gm_channel: int = 0
    sealed_until: int = 0
    """After a takeover, dreams up to this action stay closed to all but `earlier_gms`."""
    earlier_gms: list[int] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    pack: str = ""
    """The fingerprint of the homebrew pack in use."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    """The GM's table for each `use/land`."""
    bounds: tuple[Coord, Coord] | None = None
    """The corners of the map, if there is one."""


@dataclass(frozen=True, slots=True)
class SetWeather:
    kind: str
    start: int
    hours: int
    party: int = 0
    """Set when another party has already lived through that time under other skies."""


@dataclass(frozen=True, slots=True)
class Sighting:
    how: Literal["visited", "seen", "scouted", "told"]
    hex: Hex


@dataclass(slots=True)
class Notebook:
    """A party's place names, and what it has drawn in the wrong place while lost."""

    places: dict[str, Coord] = field(default_factory=dict)
    misplaced: dict[str, Sighting] = field(default_factory=dict)
    truths: dict[str, Sighting] = field(default_factory=dict)
    true_trail: list[Coord] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Passage:
    """One party's stay in one hex."""

    party: int
    arrived: int
    left: int | None = None
    heading: int | None = None


@dataclass(slots=True)
class DreamSeeds:
    """What a character's dreams grow from."""

    anchors: dict[str, str] = field(default_factory=dict)
    omens: list[str] = field(default_factory=list)
    tone: str = ""
    """The GM's choice for the next sleep: `dream`, `nightmare` or `neither`."""
    waiting: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class World:
    """Shelves of records, read one at a time. A changed value counts once it is assigned."""

    parties: MutableMapping[str, Party[Any]] = field(default_factory=dict)
    weather: MutableMapping[str, list[SetWeather]] = field(default_factory=dict)
    hexes: MutableMapping[str, Hex] = field(default_factory=dict)
    sightings: MutableMapping[str, Sighting] = field(default_factory=dict)
    notebooks: MutableMapping[str, Notebook] = field(default_factory=dict)
    passages: MutableMapping[str, list[Passage]] = field(default_factory=dict)
    dream_seeds: MutableMapping[str, DreamSeeds] = field(default_factory=dict)
    tables: MutableMapping[str, RollTable] = field(default_factory=dict)
    packs: MutableMapping[str, str] = field(default_factory=dict)
