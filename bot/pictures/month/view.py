"""What a picture of a month is drawn from."""

from typing import NamedTuple

from rules.core.schema.calendar import Quarter


class MoonMark(NamedTuple):
    moon: int
    """Its place among the calendar's, which gives it its colour."""
    age: float
    """The share of its cycle since it was new."""
    is_notable: bool
    """It is new or full."""


class EventMark(NamedTuple):
    title: str
    is_secret: bool = False
    is_deadline: bool = False


class DayBox(NamedTuple):
    number: int
    season: Quarter | None
    moons: list[MoonMark]
    events: list[EventMark]
    days_ahead: int
    """0 today, and less in the past."""


class Block(NamedTuple):
    """A month or a festival."""

    name: str
    is_festival: bool
    first_weekday: int | None
    days: list[DayBox]


class MonthView(NamedTuple):
    year: str
    week: list[str]
    blocks: list[Block]
    seasons: list[tuple[Quarter, str]]
    """Each with what to call it in the key."""
    moons: list[str]
    description: str
