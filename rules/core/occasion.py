"""What is written in a calendar: festivals, deadlines and reminders. Users call them events."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len
from pydantic import Field

from rules.core.game_time import DAY, MORNING
from rules.core.schema.calendar import Year
from rules.core.schema.values import Label

LONGEST_TITLE = 100
LONGEST_NOTE = 1000
LAST_DAY = 1_000_000

DayOfMonth = Annotated[int, Interval(ge=1, le=LAST_DAY)]
MainPhase = Literal["new", "first quarter", "full", "last quarter"]
MAIN_PHASES: tuple[MainPhase, ...] = ("new", "first quarter", "full", "last quarter")


@dataclass(frozen=True, slots=True)
class OnDay:
    """Once, on a day of the parties' clocks, whatever that day comes to be called."""

    day: Annotated[int, Interval(ge=1, le=LAST_DAY)]
    kind: Literal["day"] = "day"


@dataclass(frozen=True, slots=True)
class OnDate:
    """Once. Months, weekdays and moons go by name, so that they outlast a change of calendar."""

    year: Year
    month: Label
    day: DayOfMonth
    kind: Literal["date"] = "date"


@dataclass(frozen=True, slots=True)
class Weekly:
    weekday: Label
    kind: Literal["weekly"] = "weekly"


@dataclass(frozen=True, slots=True)
class Monthly:
    """On the last day of a month that is too short, and never in a festival between months."""

    day: DayOfMonth
    kind: Literal["monthly"] = "monthly"


@dataclass(frozen=True, slots=True)
class Yearly:
    """On its month's last day in a year when that is too short, if the month comes at all."""

    month: Label
    day: DayOfMonth
    kind: Literal["yearly"] = "yearly"


@dataclass(frozen=True, slots=True)
class ByMoon:
    moon: Label
    phase: MainPhase
    kind: Literal["moon"] = "moon"


Recurrence = OnDay | OnDate | Weekly | Monthly | Yearly | ByMoon


@dataclass(frozen=True, slots=True, kw_only=True)
class Occasion:
    id: int = 0
    """Given when it is added."""
    title: Annotated[str, Len(1, LONGEST_TITLE)]
    when: Annotated[Recurrence, Field(discriminator="kind")]
    time: Annotated[int, Interval(ge=0, lt=DAY)] | None = None
    since: OnDate | None = None
    """One that repeats does not come before this."""
    note: Annotated[str, Len(0, LONGEST_NOTE)] = ""
    is_secret: bool = False
    is_deadline: bool = False
    is_imported: bool = False
    """The next import takes its place."""

    @property
    def repeats(self) -> bool:
        return not isinstance(self.when, (OnDay, OnDate))

    @property
    def comes_at(self) -> int:
        """With no time of its own it comes as the party's day begins, and so wakes nobody."""
        return MORNING if self.time is None else self.time

    @property
    def stops_play(self) -> bool:
        return self.is_secret or self.is_deadline
