"""A campaign, and the world that its parties share."""

from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import Hex
from rules.core.note import Note
from rules.core.occasion import Occasion
from rules.core.roll_table import Outline, RollTable
from rules.core.state.character import Name
from rules.core.state.goods import Cache
from rules.core.state.party import Party


@dataclass(frozen=True, slots=True)
class Dating:
    """What a campaign's days are called. Every party's clock counts from Day 1, whatever it is."""

    calendar: str
    first_day: int
    """Day 1, in days since the calendar's year 1 began."""
    kept: bool = False
    """The calendar is among the world's records, and not in the tables."""


@dataclass(slots=True, kw_only=True)
class Campaign:
    name: Name
    system: str
    seed: str
    house_rules: dict[str, str] = field(default_factory=dict)
    pack: str = ""
    """The fingerprint of the homebrew pack in use."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    """The GM's table for each `use/land`."""
    bounds: tuple[Coord, Coord] | None = None
    """The corners of the map, if there is one."""
    grid: Grid = USUAL_GRID
    map: str = ""
    """Which map is in use. Earlier ones are kept for as long as undo could bring them back."""
    has_picture: bool = False
    """The map in use is the GM's own picture."""
    dating: Dating | None = None
    occasion_count: int = 0
    """So that a campaign with none never looks for them."""


@dataclass(frozen=True, slots=True)
class SetWeather:
    kind: str
    """Empty when only the temperature is set."""
    start: int
    hours: int
    """0 for the rest of the period."""
    party: int = 0
    """Set when another party has already lived through that time under other skies."""
    temperature: Annotated[float, Field(ge=-200, le=200)] | None = None
    needs_sky: bool = False
    """It does not follow a party underground."""
    ordered_at: int = 0
    """A party that has reached this minute knows of it, and of all the rest of its spell."""

    def reaches(self, party: int) -> bool:
        return self.party in (0, party)


@dataclass(frozen=True, slots=True)
class PastBasis:
    """What the weather depended on, for the periods before `until`."""

    until: int
    basis: str


@dataclass(frozen=True, slots=True)
class Sighting:
    how: Literal["visited", "seen", "scouted", "told"]
    hex: Hex
    rumours: tuple[str, ...] = ()
    """What the party has been told of the place, oldest first."""
    heard: str = ""
    """The words that were read out when the party arrived."""
    stops: int = 0
    """How often play has waited for the GM with the party here."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """A few hexes of the GM's own picture of the map. No rule reads one."""

    radius: int
    """Of a hex, in pixels."""
    jpeg: str
    """In base 64."""


@dataclass(slots=True)
class Notebook:
    """A party's place names, and what it has drawn in the wrong place while lost."""

    places: dict[str, Coord] = field(default_factory=dict)
    misplaced: dict[str, Sighting] = field(default_factory=dict)
    truths: dict[str, Sighting] = field(default_factory=dict)
    true_trail: list[Coord] = field(default_factory=list)
    rumoured: list[Coord] = field(default_factory=list)
    """The hexes whose sightings hold rumours, the latest last."""
    copied: dict[str, int] = field(default_factory=dict)
    """By party, the last action at which its players' notes were copied on to this map."""
    righted: int = 0
    """The last action at which a mistake was put right, and with it any earlier notes."""


@dataclass(frozen=True, slots=True)
class Passage:
    """One party's stay in one hex."""

    party: int
    arrived: int
    left: int | None = None
    heading: int | None = None


@dataclass(slots=True)
class DreamSeeds:
    """What the GM has in store for a character. Words are given as keys of `dream_texts`."""

    omens: list[str] = field(default_factory=list)
    tone: str = ""
    """The GM's choice for the next sleep: `dream`, `nightmare` or `neither`."""
    waiting: list[str] = field(default_factory=list)
    thread: str = ""
    """One that their next dream is to begin."""
    dropped: str = ""
    """One that is to go no further."""


@dataclass(frozen=True, slots=True)
class Merger:
    """A party that has joined another, which carries its story on."""

    name: Name
    into: int


@dataclass(slots=True, kw_only=True)
class World:
    """Shelves of records, read one at a time. A changed value counts once it is assigned."""

    parties: MutableMapping[str, Party[Any]] = field(default_factory=dict)
    mergers: MutableMapping[str, Merger] = field(default_factory=dict)
    weather: MutableMapping[str, list[SetWeather]] = field(default_factory=dict)
    weather_bases: MutableMapping[str, list[PastBasis]] = field(default_factory=dict)
    hexes: MutableMapping[str, Hex] = field(default_factory=dict)
    sightings: MutableMapping[str, Sighting] = field(default_factory=dict)
    notebooks: MutableMapping[str, Notebook] = field(default_factory=dict)
    passages: MutableMapping[str, list[Passage]] = field(default_factory=dict)
    sheets: MutableMapping[str, Sheet] = field(default_factory=dict)
    caches: MutableMapping[str, list[Cache]] = field(default_factory=dict)
    """By hex, or by a key of its own for a spot on no map. The earliest first."""
    dream_seeds: MutableMapping[str, DreamSeeds] = field(default_factory=dict)
    tables: MutableMapping[str, RollTable] = field(default_factory=dict)
    table_outlines: MutableMapping[str, Outline] = field(default_factory=dict)
    occasions: MutableMapping[str, list[Occasion]] = field(default_factory=dict)
    packs: MutableMapping[str, str] = field(default_factory=dict)
    calendars: MutableMapping[str, str] = field(default_factory=dict)
    """As JSON: the imported one, and the one in use if a pack has changed or dropped it."""

    dream_texts: MutableMapping[str, str] = field(default_factory=dict)
    """By `character/id`, and kept apart so that undo holds no copy of a dream."""
    hex_notes: Callable[[], Sequence[Note]] = tuple
    """Every party's, on the map in use. They too are kept apart from undo."""
    has_joined: Callable[[int], bool] = lambda _: True
    """Whether a user has chosen to play here, and not only been given a character."""
