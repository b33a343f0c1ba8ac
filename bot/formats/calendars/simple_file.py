"""The shape of Simple Calendar's exports and presets. Months and days count from 0."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, AliasPath, ConfigDict, Field
from pydantic.alias_generators import to_camel

from bot.formats.calendars.exported import Cycle, Days, Exported, Interval, Place, Shift
from rules.core.schema.calendar import Year

_MODULES = ("foundryvtt-simple-calendar", "foundryvtt-simple-calendar-reborn")

Ownership = dict[str, int]
"""How far each user, or `default`, may go: 2 is enough to read."""


class _Part(Exported):
    model_config = ConfigDict(alias_generator=to_camel)


class Moment(_Part):
    year: Year
    month: Place
    day: Place
    hour: Place = 0
    minute: Place = 0


class Month(_Part):
    name: str = ""
    number_of_days: Days
    number_of_leap_year_days: Days | None = None
    numeric_representation_offset: Place = 0
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: Place | None = None
    """From 1."""


class Weekday(_Part):
    name: str = ""


class LeapYear(_Part):
    rule: Literal["none", "gregorian", "custom"] = "none"
    custom_mod: Interval = 0
    starting_year: Year = 0


class Years(_Part):
    prefix: str = ""
    postfix: str = ""
    first_weekday: Place = 0
    year_zero: Year = 0
    year_names: list[Any] = []


class Time(_Part):
    hours_in_day: Place = 24
    minutes_in_hour: Place = 60
    seconds_in_minute: Place = 60


class Season(_Part):
    name: str = ""
    icon: str = ""
    starting_month: Place
    starting_day: Place
    sunrise_time: Place = 0
    sunset_time: Place = 0
    """In seconds."""


class FirstNewMoon(Moment):
    year_reset: Literal["none", "leap-year", "x-years"] = "none"
    year_x: Interval = 0


class Phase(_Part):
    icon: str = ""
    length: Shift = 0


class Moon(_Part):
    name: str = ""
    cycle_length: Cycle
    cycle_day_adjust: Shift = 0
    first_new_moon: FirstNewMoon
    phases: Annotated[list[Phase], Field(max_length=100)] = []


class General(_Part):
    note_default_visibility: bool = False


class Calendar(_Part):
    current_date: Moment
    months: Annotated[list[Month], Field(min_length=1, max_length=100)]
    weekdays: Annotated[list[Weekday], Field(max_length=40)] = []
    seasons: Annotated[list[Season], Field(max_length=24)] = []
    moons: Annotated[list[Moon], Field(max_length=12)] = []
    leap_year: LeapYear = Field(default_factory=LeapYear)
    year: Years = Field(default_factory=Years)
    time: Time = Field(default_factory=Time)
    general: General = Field(default_factory=General)


class NoteData(_Part):
    start_date: Moment
    end_date: Moment | None = None
    all_day: bool = True
    repeats: Annotated[int, Field(ge=0, le=3)] = 0
    """Never, weekly, monthly or yearly."""


class Page(_Part):
    content: str | None = Field(None, validation_alias=AliasPath("text", "content"))
    ownership: Ownership = {}


class Note(_Part):
    """A journal entry. Up to Foundry 9 it has `content` and `permission`."""

    name: str = ""
    content: str = ""
    pages: Annotated[list[Page], Field(fail_fast=True)] = []
    ownership: Ownership = Field({}, validation_alias=AliasChoices("ownership", "permission"))
    data: NoteData = Field(
        validation_alias=AliasChoices(*(AliasPath("flags", one, "noteData") for one in _MODULES))
    )


class Heading(_Part):
    id: str = ""
    name: str = ""


class Export(_Part):
    """Enough to choose a calendar by. Only that one is then read."""

    calendars: Annotated[list[Heading], Field(max_length=100)]
    notes: dict[str, Any] = {}


class Preset(_Part):
    calendar: Calendar
    notes: list[Any] = []


class Notes(_Part):
    notes: Annotated[list[Note], Field(fail_fast=True)]
