"""The shape of Fantasy Calendar's exports. Timespans count from 0, and days from 1."""

from html import unescape
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from bot.formats.calendars.exported import Cycle, Days, Exported, Interval, Place, Shift
from rules.core.schema.calendar import Year

Name = Annotated[str, AfterValidator(lambda name: unescape(name[:500]))]
Intervals = Annotated[
    str, Field(pattern=r"^ *[!+]{0,2}[0-9]{1,5} *(, *[!+]{0,2}[0-9]{1,5} *){0,99}$")
]
"""Such as `400,!100,4`."""


class Timespan(Exported):
    name: Name = ""
    type: Literal["month", "intercalary"] = "month"
    length: Days
    interval: Interval = 1
    offset: Year = 0
    week: list[Any] = []


class LeapDay(Exported):
    name: Name = ""
    timespan: Place
    interval: Intervals = "1"
    offset: Year = 0
    cyclic_interval: bool = False
    """Then `offset` is the length of a cycle, and `interval` lists its leap years."""
    intercalary: bool = False
    day: Place = 0
    """That which it follows, if it is intercalary."""
    adds_week_day: bool = False


class YearData(Exported):
    timespans: Annotated[list[Timespan], Field(min_length=1, max_length=100)]
    leap_days: Annotated[list[LeapDay], Field(max_length=20)] = []
    global_week: Annotated[list[Name], Field(max_length=40)] = []
    first_day: Place = 1
    overflow: bool = True


class Moon(Exported):
    name: Name = ""
    cycle: Cycle = 0
    shift: Shift = 0
    granularity: Annotated[int, Field(ge=1, le=1000)] = 24
    """How many phases it is drawn in, from 0 for new."""
    cycle_rounding: Literal["round", "floor", "ceil"] = "round"
    custom_phase: bool = False
    custom_cycle: Annotated[str, Field(max_length=100_000)] = ""
    """Its phase on each day in turn."""
    hidden: bool = False


class Clock(Exported):
    enabled: bool = True
    hours: Place = 24
    minutes: Place = 60


class TimeOfDay(Exported):
    hour: Place = 0
    minute: Place = 0


class Sun(Exported):
    sunrise: TimeOfDay = Field(default_factory=TimeOfDay)
    sunset: TimeOfDay = Field(default_factory=TimeOfDay)


class Season(Exported):
    name: Name = ""
    time: Sun = Field(default_factory=Sun)
    timespan: Place = 0
    day: Place = 1
    transition_length: Cycle = 0
    duration: Cycle = 0


class SeasonSettings(Exported):
    periodic_seasons: bool = False
    """They go by their lengths, and not by their dates."""
    season_offset: Shift = 0
    preset_order: list[Any] = []
    """Each one's place among winter, spring, summer and autumn, or among winter and summer."""


class Seasons(Exported):
    data: Annotated[list[Season], Field(max_length=24)] = []
    locations: list[Any] = []
    global_settings: SeasonSettings = Field(default_factory=SeasonSettings)


class Date(Exported):
    year: Year
    timespan: Place
    day: Place


class EraSettings(Exported):
    starting_era: bool = False
    restart: bool = False
    ends_year: bool = False


class Era(Exported):
    name: Name = ""
    abbreviation: Name = ""
    date: Date
    settings: EraSettings = Field(default_factory=EraSettings)


class Settings(Exported):
    year_zero_exists: bool = False
    hide_moons: bool = False
    hide_eras: bool = False
    hide_events: bool = False
    only_reveal_today: bool = False


class Cycles(Exported):
    data: list[Any] = []


class StaticData(Exported):
    year_data: YearData
    moons: Annotated[list[Moon], Field(max_length=12)] = []
    eras: Annotated[list[Era], Field(max_length=50)] = []
    clock: Clock = Field(default_factory=Clock)
    seasons: Seasons = Field(default_factory=Seasons)
    settings: Settings = Field(default_factory=Settings)
    cycles: Cycles = Field(default_factory=Cycles)


class Export(Exported):
    name: Name = ""
    static_data: StaticData
    dynamic_data: Date
    events: list[Any] = []


class Hiding(Exported):
    hide: bool = False
    hide_full: bool = False

    @property
    def hides(self) -> bool:
        return self.hide or self.hide_full


class EventData(Exported):
    conditions: list[Any] = []
    date: Annotated[list[Any], BeforeValidator(lambda date: date or [])] = []
    has_duration: bool = False
    duration: Place = 0
    limited_repeat: bool = False


class Event(Exported):
    name: Name = ""
    description: str = ""
    data: EventData
    event_category_id: str = ""
    settings: Hiding | None = None


class Category(Exported):
    id: str = ""
    label: str = ""
    category_settings: Hiding = Field(default_factory=Hiding)
    event_settings: Hiding = Field(default_factory=Hiding)


class Events(Exported):
    events: Annotated[list[Event], Field(fail_fast=True)] = []
    categories: Annotated[list[Category], Field(max_length=1000, fail_fast=True)] = []
