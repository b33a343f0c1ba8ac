"""What is saved of a party on the move."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from rules.core.grid import Coord
from rules.core.hex import Direction

Happening = Literal["encounter", "hazard", "trouble", "danger", "site"]


@dataclass(slots=True, kw_only=True)
class Journey:
    """What remains of a `/travel`."""

    pace: str
    days: int
    miles: float | None = None
    push: bool = False
    watches: int = 0
    """A day's march, if it is not the usual one."""
    forage: bool | None = None
    """None leaves it to the standing order."""
    warned: list[str] = field(default_factory=list)
    marched_today: bool = False
    camps_first: bool = False
    held_to: str = ""
    """A slower pace than the one ordered, while something allows no more."""

    @property
    def kept(self) -> str:
        return self.held_to or self.pace


class Stride(NamedTuple):
    """Distance that minutes already spent have paid for."""

    miles: float
    gains_ground: bool


@dataclass(slots=True, kw_only=True)
class March:
    """The travel day so far. A night's rest begins a new one."""

    known: ClassVar = (
        *("pace", "kept_pace", "spent", "walked", "hurried"),
        *("test_owed", "tested", "delayed"),
    )

    pace: str = ""
    """The latest."""
    kept_pace: str = ""
    """The pace whose benefits have been earned, if any."""
    spent: int = 0
    """Minutes of the day used up, those lost to storms included."""
    walked: int = 0
    hurried: int = 0
    until: int = 0
    """How many minutes the day may have, during a journey."""
    test_owed: str = ""
    """A pace whose test comes at the day's end."""
    tested: bool = False
    navigated: str = ""
    """The stretch for which navigation has been rolled."""
    hexes_since_navigating: int = 0
    astray: int = 0
    """Minutes still to be walked the wrong way."""
    delayed: int = 0
    """Minutes still to be spent getting past a hazard."""
    unfinished: Stride | None = None
    """The rest of the minute in which a journey of so many miles ended."""


@dataclass(slots=True, kw_only=True)
class Leg:
    """The day or the hex that the party is part way through, and what is in store there."""

    known: ClassVar = ("paces", "walked", "progress", "detour", "in_place", "broken_off")

    paces: list[str] = field(default_factory=list)
    walked: int = 0
    progress: float = 0
    """The share of a hex crossed, where no position on a map keeps it."""
    detour: float = 0
    """The share of a hex that has been walked besides, by turning round."""
    in_place: bool = False
    """It goes round the hex that the party is in."""
    broken_off: "Leg | None" = None
    """The crossing that is taken up again afterwards."""
    rolls: dict[Happening, int] = field(default_factory=dict)
    """Each is rolled once, and then held against the chance of every pace and land in the leg."""
    settled: list[Happening] = field(default_factory=list)
    due: dict[Happening, float] = field(default_factory=dict)
    """At what share of the leg each comes."""


@dataclass(slots=True, kw_only=True)
class Position:
    """Where a party is on the map, and where it thinks it is."""

    known: ClassVar = ("believed", "heading", "progress", "ways_out")

    true: Coord
    believed: Coord
    heading: Direction | None = None
    progress: float = 0
    """The share of the way from this hex's middle to the next one's. Below 0, it is going back."""
    ways_out: list[Direction] = field(default_factory=list)
    """Its earlier headings since it left the middle."""
    destination: Coord | None = None
    route: list[Direction] = field(default_factory=list)
    veer: int = 0
    """Sixths of a turn by which the next hexes will be missed."""
    veer_hexes: int = 0
    trail: list[Coord] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Trail:
    """Tracks that someone is following."""

    tracker: int
    made: int
    hours_old: float
    ground: str
    rain: bool | None
    """Whether they have been rained on; None leaves that to the real weather."""
    covered: bool
    leads: str = ""
    lost: bool = False


@dataclass(slots=True, kw_only=True)
class Ground:
    """How far the land around has been picked over."""

    searches: dict[str, int] = field(default_factory=dict)
    """For each staple, since the party last slept."""
    days: list[int] = field(default_factory=list)
    odometer: float = 0
    """The party's miles at the last search."""


@dataclass(slots=True, kw_only=True)
class Dungeon:
    name: str
    entered: int


@dataclass(frozen=True, slots=True)
class Flame:
    item: str
    until: int
