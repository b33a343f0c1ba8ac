import datetime
from itertools import pairwise

import pytest

from rules.core.schema.calendar import Calendar
from rules.games.registry import GAMES
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date, Dates
from rules.world.calendar.moons import Phase, phase_of

CALENDARS = GAMES["any"].built_in_tables.calendars
GREGORIAN = CALENDARS["gregorian"]


def ordinal(*date):
    return datetime.date(*date).toordinal() - 1


def test_the_gregorian_calendar_agrees_with_datetime_on_every_day_of_800_years():
    dates = Dates(GREGORIAN)
    for day in range(ordinal(1600, 1, 1), ordinal(2400, 1, 1)):
        real = datetime.date.fromordinal(day + 1)
        date = dates.date_of(day)
        assert date == (real.year, real.month - 1, real.day)
        assert dates.ordinal_of(date) == day
        assert dates.weekday_of(date) == real.weekday()


def test_the_day_before_year_one_is_the_last_of_year_zero():
    assert Dates(GREGORIAN).date_of(-1) == Date(0, 11, 31)


@pytest.mark.parametrize(
    ("date", "phase"),
    [
        ((2024, 4, 8), Phase.NEW),
        ((2000, 1, 21), Phase.FULL),
        ((2024, 4, 12), Phase.WAXING_CRESCENT),
    ],
)
def test_the_moon_is_new_and_full_at_real_eclipses(date, phase):
    assert phase_of(GREGORIAN.moons[0], ordinal(*date)) is phase


@pytest.mark.parametrize(
    "likes",
    [
        ("spring", "summer", "autumn", "winter"),
        ("summer", "winter"),
        ("winter", "winter", "spring", "summer", "summer", "autumn"),
        ("summer", "spring", "winter"),
        ("winter",),
    ],
)
def test_the_year_turns_without_a_jump_whichever_seasons_it_has(likes):
    months = [{"name": f"M{n}", "days": 60} for n in range(len(likes))]
    seasons = [{"name": like, "month": f"M{n}"} for n, like in enumerate(likes)]
    almanac = Almanac(Calendar(name="Test", months=months, seasons=seasons), 0)
    days = [almanac.day(day) for day in range(1, 800)]
    for one, following in pairwise(days):
        assert abs((following.turn - one.turn + 0.5) % 1 - 0.5) < 0.01
        assert abs(following.sunset - one.sunset) <= 5
    assert [day.season.like for day in days[: 60 * len(likes) : 60]] == [*likes]


def test_december_has_the_shortest_day_and_february_the_depth_of_winter():
    almanac = Almanac(GREGORIAN, ordinal(2023, 12, 21))
    solstice, midwinter = almanac.day(1), almanac.day(46)
    assert (solstice.sunrise, solstice.sunset) == (8 * 60 + 10, 15 * 60 + 50)
    assert midwinter.turn == pytest.approx(0, abs=0.005)
