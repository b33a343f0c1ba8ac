"""What a campaign's calendar says of each of its days."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from rules.core.campaign import Dating
from rules.core.game_time import DAWN, DUSK, day_of
from rules.core.scene import Scene
from rules.core.schema.calendar import Calendar, Season
from rules.world.calendar.date_names import date_name, day_name
from rules.world.calendar.dates import Date, Dates, date_written
from rules.world.calendar.moons import brightness, placed
from rules.world.calendar.seasons import time_of_year


@dataclass(frozen=True, slots=True)
class Day:
    """The defaults are every day of a campaign that only counts them."""

    date: Date | None = None
    season: Season | None = None
    turn: float | None = None
    """The share of the year since midwinter, where there are seasons."""
    sunrise: int = DAWN
    sunset: int = DUSK
    moonlight: float | None = None
    """How much of the fullest moon is lit that night, from 0 to 1, where there is one."""


UNDATED = Day()


class Almanac:
    def __init__(self, calendar: Calendar, first_day: int) -> None:
        """`first_day` is the ordinal of the campaign's Day 1."""
        self.dates, self.first_day = Dates(calendar), first_day
        moons = [placed(moon, self.dates) for moon in calendar.moons]
        self.calendar = calendar.model_copy(update={"moons": moons})
        self.day = lru_cache(maxsize=128)(self._work_out)
        self.date_of = lru_cache(maxsize=128)(self._date_of)

    def __reduce__(self) -> tuple[type[Self], tuple[Calendar, int]]:
        """It goes to a worker without what it has worked out."""
        return type(self), (self.calendar, self.first_day)

    @classmethod
    def starting(cls, calendar: Calendar, today: int) -> Self:
        """With the campaign's day `today` as the date on which the calendar starts."""
        return cls.with_today(calendar, today, date_written(calendar, calendar.starts))

    @classmethod
    def with_today(cls, calendar: Calendar, today: int, date: Date) -> Self:
        almanac = cls(calendar, 0)
        almanac.first_day = almanac.dates.ordinal_of(date) - today + 1
        return almanac

    def ordinal_of(self, day: int) -> int:
        return self.first_day + day - 1

    def _date_of(self, day: int) -> Date:
        return self.dates.date_of(self.ordinal_of(day))

    def day_of(self, date: Date) -> int:
        return self.dates.ordinal_of(date) - self.first_day + 1

    def weekday_of(self, day: int) -> str:
        """Empty if it has none."""
        place = self.dates.weekday_of(self.date_of(day))
        return "" if place is None else self.calendar.week[place]

    def name_of(self, day: int, *, year: bool = False) -> str:
        """“3 March”, or “3 March 1495 DR”."""
        return (date_name if year else day_name)(self.calendar, self.date_of(day))

    def full_name_of(self, day: int) -> str:
        """“Monday, 3 March 1495 DR”. A weekday called “1st” would read as a second date."""
        weekday, date = self.weekday_of(day), self.name_of(day, year=True)
        return f"{weekday}, {date}" if weekday and not weekday[0].isdigit() else date

    def _work_out(self, day: int) -> Day:
        ordinal = self.ordinal_of(day)
        date = self.dates.date_of(ordinal)
        moonlight = max((brightness(moon, ordinal) for moon in self.calendar.moons), default=None)
        if not self.calendar.seasons:
            return Day(date, moonlight=moonlight)
        return Day(date, *time_of_year(self.dates, ordinal), moonlight)


@lru_cache(maxsize=256)
def kept_calendar(stored: str) -> Calendar:
    return Calendar.model_validate_json(stored)


@lru_cache(maxsize=256)
def _kept_almanac(stored: str, first_day: int) -> Almanac:
    return Almanac(kept_calendar(stored), first_day)


def almanac_of(scene: Scene) -> Almanac | None:
    """None while the campaign only counts days."""
    dating = scene.campaign.dating
    if dating is None:
        return None
    if scene.almanac_known[0] is not dating:
        scene.almanac_known = dating, _almanac_for(scene, dating)
    almanac: Almanac = scene.almanac_known[1]
    return almanac


def _almanac_for(scene: Scene, dating: Dating) -> Almanac:
    tables = scene.tables
    if dating.kept:
        return _kept_almanac(scene.world.calendars[dating.calendar], dating.first_day)
    return tables.memo(dating, lambda: Almanac(tables.calendars[dating.calendar], dating.first_day))


def day_at(scene: Scene, minute: int) -> Day:
    almanac = scene.campaign.dating and almanac_of(scene)
    return almanac.day(day_of(minute)) if almanac else UNDATED
