"""A calendar: its months, weeks, leap years, eras, seasons and moons."""

import math
import re
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules.core.game_time import DAY, HOUR
from rules.core.names import as_name
from rules.core.schema import calendar_shorthand as short
from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Label, Row

LAST_YEAR = 999_999
LONGEST_CYCLE = 10_000
"""In years, after which every leap rule has come round together."""
LONGEST_YEAR = 10_000
MOST_LEAP_SUMS = 20_000
"""Every leap rule is worked out for each year of the cycle."""
IMPORTED, NO_CALENDAR = "imported", "none"
"""What `/calendar use` takes, besides the keys of the tables' calendars."""

Quarter = Literal["winter", "spring", "summer", "autumn"]
QUARTERS: tuple[Quarter, ...] = ("winter", "spring", "summer", "autumn")


def _as_list(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


def _as_minutes(given: Any) -> Any:
    if isinstance(given, int):
        return given
    if not (time := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", str(given))):
        raise ValueError("should be a time of day, such as 06:30")
    return int(time[1]) * HOUR + int(time[2])


Year = Annotated[int, Field(ge=-LAST_YEAR, le=LAST_YEAR)]
Interval = Annotated[int, Field(ge=1, le=LONGEST_CYCLE)]
Intervals = Annotated[list[Interval], BeforeValidator(_as_list), Field(max_length=8)]
TimeOfDay = Annotated[int, BeforeValidator(_as_minutes), Field(ge=0, lt=DAY)]


class Leap(GameData):
    """Days that a month gains in some years. The longest interval that fits a year decides."""

    every: Intervals
    but_not: Intervals = []
    offset: Year = 0
    """The year from which the intervals are counted."""
    days: Annotated[int, Field(ge=-1000, le=1000)] = 1
    years: Annotated[list[Interval], Field(max_length=LONGEST_CYCLE)] = []
    """Which years of each interval leap, from 1, if it is not just the last."""

    @cached_property
    def _places(self) -> frozenset[int]:
        return frozenset(year % self.every[0] for year in self.years)

    @model_validator(mode="after")
    def _years_are_of_one_interval(self) -> Self:
        if self.years and (len(self.every) != 1 or self.but_not or max(self.years) > self.every[0]):
            raise ValueError("can list years only within one interval, with no “but_not”")
        return self

    def days_in(self, year: int) -> int:
        if self.years:
            return self.days if (year - self.offset) % self.every[0] in self._places else 0
        fitting = [one for one in (*self.every, *self.but_not) if (year - self.offset) % one == 0]
        return self.days if fitting and max(fitting) not in self.but_not else 0


class Month(Row):
    days: Annotated[int, Field(ge=0, le=1000)]
    """0 for one that comes only in leap years."""
    leap: Annotated[list[Leap], BeforeValidator(_as_list), Field(max_length=8)] = []
    festival: bool = False
    """It stands between months, and has no number of its own."""
    outside_week: bool = False
    """Its days have no weekday, and the week goes on afterwards from where it was."""
    starts_on: str = ""
    """The weekday of its first day, if that is the same in every year."""

    @property
    def fewest_days(self) -> int:
        return max(0, self.days + sum(min(0, leap.days) for leap in self.leap))

    @property
    def most_days(self) -> int:
        return self.days + sum(max(0, leap.days) for leap in self.leap)

    def days_in(self, year: int) -> int:
        return max(0, self.days + sum(leap.days_in(year) for leap in self.leap))


class Era(Row):
    first_year: Year = -LAST_YEAR
    restarts: bool = False
    """Its first year is called year 1."""
    prefix: bool = False
    """Its name goes before the year's number."""


class Season(Row):
    month: Label
    day: Annotated[int, Field(ge=1, le=1000)] = 1
    like: Quarter
    """Whose weather it has. Its own name will do, if that is one of the four."""
    sunrise: TimeOfDay | None = None
    sunset: TimeOfDay | None = None
    """On its first day. They move evenly towards those of the next season."""

    @model_validator(mode="before")
    @classmethod
    def _like_its_name(cls, given: Any) -> Any:
        if not isinstance(given, dict) or "like" in given:
            return given
        if not (quarter := quarter_named(str(given.get("name")))):
            raise ValueError("needs to say whose weather it has, as in “1 June, like summer”")
        return given | {"like": quarter}

    @model_validator(mode="after")
    def _sun_rises_first(self) -> Self:
        if self.sunrise is not None and self.sunset is not None and self.sunrise >= self.sunset:
            raise ValueError("needs its sunrise before its sunset")
        return self


def quarter_named(name: str) -> Quarter | None:
    words = re.sub(r"\bfall\b", "autumn", name.lower())
    return next((quarter for quarter in QUARTERS if quarter in words), None)


class Start(GameData):
    year: Year = 1
    month: str = ""
    day: Annotated[int, Field(ge=1, le=1000)] = 1


WrittenDate = Annotated[
    Start, BeforeValidator(short.date, json_schema_input_type=Start | str | int)
]


class Moon(Row):
    cycle: Annotated[float, Field(ge=2, le=100_000)]
    """Days from one new moon to the next."""
    shift: Annotated[float, Field(ge=-1e9, le=1e9)] = 0
    """Days from the start of year 1 to a new moon."""
    full_on: WrittenDate | None = None
    """Any day on which it is full, in place of `shift`."""

    @model_validator(mode="after")
    def _is_placed_once(self) -> Self:
        if self.shift and self.full_on:
            raise ValueError("can have “shift” or “full_on”, but not both")
        return self


class Calendar(Row):
    months: Annotated[
        list[Month], Field(min_length=1, max_length=100), short.in_short(Month, short.month)
    ]
    week: Annotated[
        list[Label],
        Field(max_length=40),
        BeforeValidator(short.names, json_schema_input_type=list[str] | str),
    ] = []
    first_weekday: str = ""
    """That on which year 1 begins, if it is not the week's first."""
    weeks_restart: bool = False
    """Every month begins a new week."""
    eras: Annotated[list[Era], Field(max_length=50), short.in_short(Era, short.era)] = []
    seasons: Annotated[
        list[Season], Field(max_length=24), short.in_short(Season, short.season)
    ] = []
    moons: Annotated[list[Moon], Field(max_length=12), short.in_short(Moon, short.moon)] = []
    starts: WrittenDate = Start()
    """What today is when a GM first chooses it."""

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        """Each month's place among them all, from 0, by its name in any case."""
        return {month.name.casefold(): at for at, month in enumerate(self.months)}

    @cached_property
    def numbered_months(self) -> list[int]:
        """The places of those that a date in figures counts."""
        everything = range(len(self.months))
        return [at for at in everything if not self.months[at].festival] or [*everything]

    @cached_property
    def weekday_numbers(self) -> dict[str, int]:
        return {name.casefold(): at for at, name in enumerate(self.week)}

    @cached_property
    def cycle(self) -> int:
        leaps = [leap for month in self.months for leap in month.leap]
        return math.lcm(*(one for leap in leaps for one in (*leap.every, *leap.but_not)))

    @cached_property
    def days_before(self) -> list[int]:
        """Each year of one cycle, and then the next cycle."""
        return self._running_total(self.months)

    @cached_property
    def weekdays_before(self) -> list[int]:
        return self._running_total([month for month in self.months if not month.outside_week])

    def _running_total(self, months: list[Month]) -> list[int]:
        fixed = sum(month.days for month in months if not month.leap)
        leaping, years = [month for month in months if month.leap], range(1, self.cycle + 1)
        lengths = (fixed + sum(month.days_in(year) for month in leaping) for year in years)
        return [0, *accumulate(lengths)]

    @property
    def named_days(self) -> list[Start | Season]:
        return [self.starts, *self.seasons, *(one.full_on for one in self.moons if one.full_on)]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if len(self.month_numbers) < len(self.months):
            raise ValueError("has two months of one name, so a date could mean either")
        can_be_empty = not any(month.fewest_days for month in self.months)
        if can_be_empty or sum(month.most_days for month in self.months) > LONGEST_YEAR:
            raise ValueError(f"needs from 1 to {LONGEST_YEAR:,} days in a year")
        if self.cycle > LONGEST_CYCLE:
            raise ValueError(f"has leap years that take over {LONGEST_CYCLE:,} years to repeat")
        if self.cycle * sum(len(month.leap) for month in self.months) > MOST_LEAP_SUMS:
            raise ValueError("has too many leap rules for the years that they take to repeat")
        for name in filter(None, (one.month for one in self.named_days)):
            if name.casefold() not in self.month_numbers:
                raise ValueError(f"has no month called “{name}”")
        for name in filter(None, (self.first_weekday, *(one.starts_on for one in self.months))):
            if name.casefold() not in self.weekday_numbers:
                raise ValueError(f"has no weekday called “{name}”")
        return self


def _named_by_key(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    if "months" in given:
        raise ValueError("needs an id such as “my-calendar:”, with “months” indented beneath that")
    return {
        key: {"name": as_name(key).title()} | one if isinstance(one, dict) else one
        for key, one in given.items()
    }


def _unreserved(key: str) -> str:
    if key in (IMPORTED, NO_CALENDAR):
        raise ValueError("already means something to /calendar use. Choose another id")
    return key


def _has_its_days(calendar: Calendar) -> Calendar:
    """In an imported one they run on into the next month, but in a pack they are a slip."""
    for one in calendar.named_days:
        month = calendar.months[calendar.month_numbers.get(one.month.casefold(), 0)]
        length = month.days_in(one.year) if isinstance(one, Start) else month.most_days
        if one.month and one.day > length:
            raise ValueError(f"names day {one.day} of {month.name}, which has {length}")
    return calendar


Calendars = Annotated[
    Mapping[
        Annotated[Id, AfterValidator(_unreserved)],
        Annotated[Calendar, AfterValidator(_has_its_days)],
    ],
    Field(max_length=10),
    BeforeValidator(_named_by_key),
]
