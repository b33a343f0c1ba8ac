"""What happened, as data. Replies, the log, dreams and the planner all read these.

Logic goes by their ids. Each also has the names of its day, so that the log outlives a renaming.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Literal

from annotated_types import Interval
from pydantic import Field

from rules.core.dice.notation import Chain
from rules.core.game_time import day_of
from rules.core.state.party import Minute
from rules.core.units import Unit

PARTY = 0
GM = -1
"""An audience is one of these two, or the id of the character whose player alone may know."""

Modifier = tuple[str, str]
"""What it does, such as `+2 dice`, and its source."""


class Subject(StrEnum):
    """What a piece of news is about."""

    OTHER = ""
    ARRIVED = auto()
    BOATING = auto()
    COLLAPSE = auto()
    COMPANY = auto()
    DEATH = auto()
    DELAY = auto()
    DELVED = auto()
    DISCOVERY = auto()
    DREAMED = auto()
    ENCOUNTER = auto()
    FACED = auto()
    """What came of a `MET` of the same minute."""
    FOUND = auto()
    HAZARD = auto()
    HOSTILE = auto()
    HURT = auto()
    LOST = auto()
    MARCH = auto()
    MET = auto()
    OCCASION = auto()
    OMEN = auto()
    PASSED = auto()
    PLACE = auto()
    RENAMED = auto()
    RESTED = auto()
    ROUTE = auto()
    ROUTINE = auto()
    SEASON = auto()
    SHORT = auto()
    UNFIT = auto()
    WARNING = auto()
    WEATHER = auto()


@dataclass(frozen=True, slots=True)
class Repeats:
    """Marks an event that stands for all of its kind, from its own minute to `until`."""

    times: Annotated[int, Interval(ge=1, lt=2**63)]
    until: Minute


@dataclass(slots=True)
class Told:
    minute: int
    text: str
    topic: Subject = Subject.OTHER
    minor: bool = False
    """Belongs behind Details."""
    audience: int = PARTY
    type: Literal["told"] = "told"
    repeats: Repeats | None = None


@dataclass(slots=True)
class Rolled:
    minute: int
    character: int
    who: str
    key: str
    """The task, hazard or other purpose."""
    purpose: str
    dice: str
    faces: list[Chain]
    total: int
    dropped: list[Chain] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What moved the target, or what the total means."""
    target: int | None = None
    success: bool = True
    critical: bool = False
    minor: bool = True
    audience: int = PARTY
    under: bool = False
    """The total must not pass the target."""
    type: Literal["rolled"] = "rolled"
    repeats: Repeats | None = None


@dataclass(slots=True)
class Changed:
    minute: int
    character: int
    """0 for the party's stores."""
    who: str
    key: str
    """The trait or the item."""
    what: str
    before: float
    after: float
    cause: str
    audience: int = PARTY
    type: Literal["changed"] = "changed"
    repeats: Repeats | None = None


@dataclass(slots=True)
class Marched:
    """A part of one day's march, in one land and one weather."""

    minute: int
    miles: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    pace: str
    land: str
    weather: str
    icon: str
    minor: bool = False
    audience: int = PARTY
    type: Literal["marched"] = "marched"
    repeats: None = None


Event = Annotated[Told | Rolled | Changed | Marched, Field(discriminator="type")]


def times_of(event: Event) -> int:
    return event.repeats.times if event.repeats else 1


def last_minute(event: Event) -> int:
    return event.repeats.until if event.repeats else event.minute


def outlasts_its_day(event: Event) -> bool:
    return event.repeats is not None and day_of(event.repeats.until) > day_of(event.minute)


def distance_by_day(events: Iterable[Event], unit: Unit) -> dict[int, float]:
    """In tenths of `unit`, rounded along the way so that the days add up to the whole."""
    days: dict[int, float] = {}
    walked = counted = 0.0
    for event in events:
        if isinstance(event, Marched):
            walked += event.miles
            day, more = day_of(event.minute), unit.shown(walked) - counted
            days[day], counted = round(days.get(day, 0) + more, 1), counted + more
    return days


def seen_by(events: Iterable[Event], audiences: set[int]) -> list[Event]:
    """The one filter between what happened and what a destination is shown."""
    return [event for event in events if event.audience in audiences]
