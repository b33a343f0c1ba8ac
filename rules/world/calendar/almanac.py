"""What a campaign's calendar says of each of its days."""

from dataclasses import dataclass
from functools import lru_cache

from rules.core.game_time import DAWN, DAY, DUSK, day_of
from rules.core.scene import Scene
from rules.core.schema.calendar import Calendar, Season
from rules.world.calendar.dates import Date, Dates
from rules.world.calendar.moons import brightness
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

    def is_dark(self, minute: int) -> bool:
        return not self.sunrise <= minute % DAY < self.sunset


UNDATED = Day()


class Almanac:
    def __init__(self, calendar: Calendar, first_day: int) -> None:
        """`first_day` is the ordinal of the campaign's Day 1."""
        self.calendar, self.dates, self.first_day = calendar, Dates(calendar), first_day
        self.day = lru_cache(maxsize=128)(self._work_out)

    def ordinal_of(self, day: int) -> int:
        return self.first_day + day - 1

    def _work_out(self, day: int) -> Day:
        ordinal = self.ordinal_of(day)
        date = self.dates.date_of(ordinal)
        moonlight = max((brightness(moon, ordinal) for moon in self.calendar.moons), default=None)
        if not self.calendar.seasons:
            return Day(date, moonlight=moonlight)
        return Day(date, *time_of_year(self.dates, ordinal), moonlight)


def almanac_of(scene: Scene) -> Almanac | None:
    """None while the campaign only counts days."""
    dating, tables = scene.campaign.dating, scene.tables
    if dating is None:
        return None
    return tables.memo(dating, lambda: Almanac(tables.calendars[dating.calendar], dating.first_day))


def day_at(scene: Scene, minute: int) -> Day:
    almanac = almanac_of(scene)
    return almanac.day(day_of(minute)) if almanac else UNDATED
