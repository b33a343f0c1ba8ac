"""Where a day stands in the round of the seasons, and how long its sun is up."""

import math
from bisect import bisect_right
from typing import NamedTuple

from rules.core.game_time import HOUR, NOON
from rules.core.schema.calendar import QUARTERS, Season
from rules.world.calendar.dates import Date, Dates

DAYLIGHT_SWING = 2 * HOUR + 10
"""How far sunrise moves from six o'clock at a solstice, in the latitude of London."""


class TimeOfYear(NamedTuple):
    season: Season
    turn: float
    """The share of the year since midwinter: 0.25 in mid-spring and 0.5 at midsummer."""
    sunrise: int
    sunset: int


def time_of_year(dates: Dates, ordinal: int) -> TimeOfYear:
    """For a calendar that has seasons."""
    starts = _starts_around(dates, dates.date_of(ordinal).year)
    at = bisect_right(starts, ordinal, key=lambda start: start[0]) - 1
    (began, season), (ends, following) = starts[at : at + 2]
    share = (ordinal - began) / (ends - began)
    first, last = _turn_between(starts[at - 1][1], season), _turn_between(season, following)
    middle = _middle(season)
    turn = middle + _step(middle, first if share < 0.5 else last) * abs(2 * share - 1)
    sunrise, sunset = (
        round(now + (then - now) * share)
        for now, then in zip(_sun(season, first), _sun(following, last), strict=True)
    )
    return TimeOfYear(season, turn % 1, sunrise, sunset)


def _starts_around(dates: Dates, year: int) -> list[tuple[int, Season]]:
    numbers = dates.calendar.month_numbers
    starts = [
        (dates.ordinal_of(Date(near, numbers[season.month.casefold()], season.day)), season)
        for near in range(year - 2, year + 2)
        for season in dates.calendar.seasons
    ]
    return sorted(starts, key=lambda start: start[0])


def _middle(season: Season) -> float:
    return QUARTERS.index(season.like) / len(QUARTERS)


def _step(turn: float, to: float) -> float:
    """The shorter way round the year, and forwards if they are equal."""
    return 0.5 - (turn - to + 0.5) % 1


def _turn_between(season: Season, following: Season) -> float:
    """Half way, so that the year turns smoothly whichever seasons a calendar has."""
    return _middle(season) + _step(_middle(season), _middle(following)) / 2


def _sun(season: Season, turn: float) -> tuple[int, int]:
    """Unless the calendar says, winter begins on the shortest day."""
    half_day = round(6 * HOUR - DAYLIGHT_SWING * math.cos(math.tau * (turn + 1 / 8)))
    sunrise = NOON - half_day if season.sunrise is None else season.sunrise
    return sunrise, NOON + half_day if season.sunset is None else season.sunset
