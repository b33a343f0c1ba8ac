import datetime

import pytest

from rules.core.occasion import Monthly, Weekly, Yearly
from rules.core.refusal import Refusal
from rules.core.schema.calendar import Calendar
from rules.games.registry import GAMES
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date
from rules.world.calendar.typed_dates import read_date, read_month, read_past_date
from rules.world.calendar.typed_when import read_when

CALENDARS = GAMES["any"].built_in_tables.calendars
TODAY = 40
WEDNESDAY = datetime.date(2023, 3, 15)
REAL = Almanac.with_today(CALENDARS["gregorian"], TODAY, Date(2023, 2, 15))
ODD_CALENDAR = Calendar(
    name="Odd",
    months={
        "Hammer": "30",
        "Last Night": "festival",
        "Deep Winter": "30",
        "Winter": "30",
        "10th Month": "30",
        "2": "30",
        "Élan": "30",
        "Feast of the Moon": "5 festival",
        "Oathday": "festival every 4 years",
        "霜月": "130",
    },
    week="One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten",
    eras={
        "Old Count": {"first_year": 1},
        "Third Age": {"first_year": 1001, "restarts": True, "prefix": True},
    },
)
ODD = Almanac.with_today(ODD_CALENDAR, TODAY, Date(1495, 0, 10))


def real(day):
    return (WEDNESDAY + datetime.timedelta(day - TODAY)).isoformat()


@pytest.mark.parametrize(
    ("meant", "texts"),
    {
        "2023-04-03": ["3 April", "april 3rd", "the 3rd of apr", "3-Apr-2023", "Mon, 3 Apr."],
        "1495-03-03": ["March 3rd, 1495", "1495 March 3", "3 March 1,495", "3March 1495"],
        "2024-02-29": ["2024-02-29", "Feb 29 2024", "29 Feb", "29/2/2024", "2/29/2024"],
        "2024-03-03": ["3 March", "3/3", "03.03.2024"],
        "0012-06-05": ["5 June 12", "June 5, 12", "12 June 5th"],
        "2023-03-15": ["today", "15 March", "Wednesday", "Day 40"],
        "2023-03-16": ["Tomorrow", "in a day", "+1 day", "day41"],
        "2023-03-22": ["next Wednesday", "next week", "in 7 days' time"],
        "2023-03-29": ["in 2 weeks", "two weeks from now", "in a fortnight"],
        "2023-03-10": ["5 days ago", "last Friday"],
        "2023-03-18": ["in 3d", "+3", "3 days later", "in 3 days’ time", "sat", "the 18th"],
        "2023-03-17": ["the day after tomorrow", "next fri", "“17 March”"],
        "2023-03-27": ["in twelve days"],
        "2023-04-01": ["first of April", "April the first", "1st"],
        "2023-04-21": ["twenty-first of April 2023"],
        "2023-12-21": ["winter", "the first day of winter"],
        "2024-01-15": ["in 10 months"],
        "2025-03-15": ["in 2 years"],
    }.items(),
)
def test_dates_are_read_as_people_type_them(meant, texts):
    assert {text: real(read_date(REAL, text, TODAY)) for text in texts} == dict.fromkeys(
        texts, meant
    )


def test_a_missing_year_is_the_next_this_one_or_the_latest():
    assert real(read_date(REAL, "3 March", TODAY, upcoming=False)) == "2023-03-03"
    assert real(read_past_date(REAL, "25 December", TODAY)) == "2022-12-25"
    assert real(read_past_date(REAL, "29 February", TODAY)) == "2020-02-29"
    assert real(read_past_date(REAL, "Friday", TODAY)) == "2023-03-10"
    assert real(read_past_date(REAL, "the 31st", TODAY)) == "2023-01-31"
    assert real(read_date(REAL, "2nd", TODAY, upcoming=False)) == "2023-03-02"
    assert read_past_date(REAL, "7", TODAY) == 7


@pytest.mark.parametrize(
    ("text", "month"),
    [
        ("mar", "2023-03"),
        ("January", "2024-01"),
        ("June 1495", "1495-06"),
        ("next month", "2023-04"),
    ],
)
def test_a_month_needs_no_day(text, month):
    assert real(read_month(REAL, text, TODAY)).startswith(month)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("20 Hammer", (1495, 0, 20)),
        ("Hammer 3rd, 12", (1012, 0, 3)),
        ("the 3rd of hammer 12 Old Count", (12, 0, 3)),
        ("3 Hammer TA 2", (1002, 0, 3)),
        ("last night", (1495, 1, 1)),
        ("Last Night 7", (1007, 1, 1)),
        ("4 deep winter", (1495, 2, 4)),
        ("4 deep", (1495, 2, 4)),
        ("4 Winter", (1495, 3, 4)),
        ("3rd of 10th Month", (1495, 4, 3)),
        ("5 elan", (1495, 6, 5)),
        ("feast of the moon", (1495, 7, 1)),
        ("3 Feast", (1495, 7, 3)),
        ("Oathday", (1496, 8, 1)),
        ("霜月 125", (1495, 9, 125)),
        ("495-02-03", (1495, 2, 3)),
        ("in 2 weeks", (1495, 0, 30)),
    ],
)
def test_a_calendars_own_names_and_eras_are_read(text, date):
    assert ODD.date_of(read_date(ODD, text, TODAY)) == date


def test_years_can_be_negative():
    for text in ("3 March -44", "March 3, −44", "-44-03-03"):
        assert REAL.date_of(read_date(REAL, text, TODAY)) == (-44, 2, 3)


@pytest.mark.parametrize(
    "almanac",
    [REAL, ODD, Almanac.starting(CALENDARS["drovers"], 1)],
    ids=["real", "odd", "drovers"],
)
def test_every_date_that_the_bot_writes_can_be_typed_back(almanac):
    for day in range(200, 660, 3):
        assert read_date(almanac, almanac.full_name_of(day), TODAY) == day
        assert read_date(almanac, almanac.name_of(day), day - 100) == day


@pytest.mark.parametrize(
    ("almanac", "text", "why"),
    [
        (REAL, "03/04/2024", "could be 3 April or 4 March"),
        (REAL, "3 Ma", "could be 3 March or 3 May"),
        (REAL, "30 February", "February has 28 days in 2023, so there is no 30th"),
        (REAL, "2023-02-29", "February has 28 days in 2023"),
        (REAL, "April 31", "April has 30 days"),
        (REAL, "0 April", "April has 30 days"),
        (REAL, "2024-13-01", "there are 12"),
        (REAL, "March 1495", "Which day of March"),
        (REAL, "3 Marhc", "Did you mean March"),
        (REAL, "3 March 1495 DR", "“dr” is no part"),
        (REAL, "Monday 3 March 2024", "is a Sunday"),
        (REAL, "1 2 March 3", "one day, one month"),
        (REAL, "3 March 1000000", "Years run"),
        (REAL, "in 999999999 years", "Years run"),
        (REAL, "3 March " + "9" * 150, "no part"),
        (REAL, "", "can't read"),
        (REAL, "in a few days", "can't read"),
        (REAL, "the 32nd", "No month near today has a 32nd"),
        (ODD, "Oathday 495", "only in leap years"),
        (ODD, "3 Hammer 1200 Old Count", "that is Third Age 200"),
        (None, "3 March", "no calendar"),
        (None, "in 2 months", "no calendar"),
    ],
)
def test_what_is_no_one_date_is_refused_with_why(almanac, text, why):
    with pytest.raises(Refusal, match=why):
        read_date(almanac, text, TODAY)


def test_days_are_counted_without_a_calendar():
    assert [read_date(None, text, TODAY) for text in ("Day 35", "in 2 weeks")] == [35, 54]


@pytest.mark.parametrize(
    ("text", "repeat", "when", "time"),
    [
        ("3 Amber", "yearly", Yearly("Amber", 3), None),
        ("3 Red Dawn", "yearly", Yearly("Red Dawn", 3), None),
        ("3 dawn", "yearly", Yearly("Red Dawn", 3), None),
        ("3 Red Dawn evening", "yearly", Yearly("Red Dawn", 3), 18 * 60),
        ("second of First Seed", "yearly", Yearly("First Seed", 2), None),
        ("2nd", "weekly", Weekly("2nd"), None),
        ("2nd", "monthly", Monthly(2), None),
    ],
)
def test_a_calendars_own_names_are_not_taken_for_hours_or_numbers(text, repeat, when, time):
    months = "Amber 30, Red Dawn 30, First Seed 30"
    calendar = Calendar(name="Odd", months=months, week="1st, 2nd, 3rd")
    almanac = Almanac.with_today(calendar, 1, Date(900, 0, 10))
    assert read_when(almanac, text, repeat, 0)[:2] == (when, time)
    assert almanac.full_name_of(1) == "10 Amber 900"
