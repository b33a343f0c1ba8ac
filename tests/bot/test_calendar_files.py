"""Calendars from other programs keep their dates, weekdays, moons and secrets."""

import calendar as real
import json
from contextlib import suppress
from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.imports.calendar_summary import note_lines, year_lines
from bot.formats.calendars.reader import Wanted, read_calendar
from rules.core.game_time import time_of
from rules.core.occasion import ByMoon, Monthly, OnDate, Weekly, Yearly
from rules.core.refusal import Refusal
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date
from rules.world.calendar.moons import Phase, phase_of
from tests.bot.mutations import changed, mutated
from tests.calendar_files import (
    YEARLY,
    event,
    fantasy_export,
    marsh_reckoning,
    month,
    note,
    season,
    simple_export,
)
from tests.examples import examples


def read(document, **wanted):
    return read_calendar(json.dumps(document), Wanted(**wanted))


def almanac_from(document):
    """Its Day 1 is the file's today."""
    return Almanac.starting(read(document).calendar, 1)


def year_length(almanac, year):
    return almanac.day_of(Date(year + 1, 0, 1)) - almanac.day_of(Date(year, 0, 1))


def days_of_phase(almanac, phase, days):
    moon = almanac.calendar.moons[0]
    return [day for day in days if phase_of(moon, almanac.ordinal_of(day)) == phase]


def leaping(*leap_days, **changes):
    days = [{"name": "Gap", "timespan": 1, "offset": 0} | day for day in leap_days]
    return fantasy_export(year_data__leap_days=days, **changes)


def era(name, year, timespan=0, day=1, **settings):
    when = {"year": year, "timespan": timespan, "day": day}
    return {"name": name, "date": when, "settings": settings}


_LENGTHS = [(real.month_name[at], real.monthrange(2023, at)[1]) for at in range(1, 13)]
SIMPLE_EARTH = simple_export(
    months=[month(name, days, 29 if days == 28 else days) for name, days in _LENGTHS],
    leapYear={"rule": "gregorian"},
    weekdays=[{"name": name} for name in real.day_name],
    year={"yearZero": 1900, "firstWeekday": date(1900, 1, 1).weekday()},
)
FANTASY_EARTH = leaping(
    {"interval": "400,!100,4"},
    year_data__timespans=[{"name": name, "length": days} for name, days in _LENGTHS],
    year_data__global_week=[*real.day_name],
    year_data__first_day=1,
)


@pytest.mark.parametrize("document", [SIMPLE_EARTH, FANTASY_EARTH])
def test_our_own_calendar_agrees_with_datetime(document):
    dates = almanac_from(document).dates
    for ordinal in range(date(1600, 1, 1).toordinal(), date(2400, 1, 1).toordinal(), 97):
        true, found = date.fromordinal(ordinal), dates.date_of(ordinal - 1)
        assert found == (true.year, true.month - 1, true.day)
        assert dates.weekday_of(found) == true.weekday()


def test_festivals_stand_between_months_and_outside_the_week():
    almanac = almanac_from(simple_export())
    assert [almanac.full_name_of(day) for day in (1, 26, 27, 28)] == [
        "Net, 5 Reed 301 MR",
        "Hook, 30 Reed 301 MR",
        "Eelnight 301 MR",
        "Pot, 1 Heron 301 MR",
    ]


def test_a_leap_day_outside_the_week_does_not_move_the_next_years_weekdays():
    almanac = almanac_from(simple_export())
    assert [year_length(almanac, year) for year in range(301, 305)] == [91, 91, 92, 91]
    new_years = [almanac.weekday_of(almanac.day_of(Date(year, 0, 1))) for year in range(301, 306)]
    assert new_years == ["Net", "Pot", "Net", "Pot", "Net"]


def test_a_month_can_begin_on_its_own_weekday_and_a_festival_can_count_in_the_week():
    months = [
        month("Reed", 30, startingWeekday=4),
        month("Eelnight", 1, intercalary=True, intercalaryInclude=True),
    ]
    almanac = almanac_from(simple_export(months=months))
    assert [almanac.weekday_of(day) for day in (-3, 27, 28)] == ["Pot", "Pot", "Pot"]


def test_a_prefix_goes_before_the_year():
    almanac = almanac_from(simple_export(year={"prefix": "Tide "}))
    assert almanac.name_of(1, year=True) == "5 Reed Tide 301"


def test_a_moon_is_new_on_the_day_that_simple_calendar_names():
    almanac = almanac_from(simple_export())
    assert days_of_phase(almanac, Phase.NEW, range(-5, 40)) == [-1, 19, 39]


def test_a_moon_that_resets_comes_round_to_the_same_date_without_a_jump():
    first = {"yearReset": "leap-year", "year": 3, "month": 0, "day": 4}
    moons = [{"name": "Wisp", "cycleLength": 21, "firstNewMoon": first}]
    today = {"year": 300, "month": 0, "day": 4}
    almanac = almanac_from(simple_export(moons=moons, currentDate=today))
    new = days_of_phase(almanac, Phase.NEW, range(1, 550))
    assert {1, 1 + 274, 1 + 2 * 274} <= {*new}
    assert {later - day for day, later in pairwise(new)} == {21, 22}


def test_a_season_can_begin_on_a_festival_and_go_by_its_icon():
    almanac = almanac_from(simple_export())
    before, after = (almanac.day(day).season for day in (26, 27))
    assert (before.name, before.like, before.sunrise, after.name) == (
        "Mirk",
        "winter",
        480,
        "Spring",
    )


@pytest.mark.parametrize(
    ("suns", "likes"),
    [
        ([(4, 20), (6, 18), (8, 16), (6, 18)], "summer autumn winter spring"),
        ([(0, 0)] * 4, "spring summer autumn winter"),
    ],
)
def test_strange_seasons_go_by_their_daylight_or_else_their_order(suns, likes):
    starts = [(0, 0), (0, 23), (2, 15), (4, 7)]
    seasons = [season(f"S{at}", *start, suns[at]) for at, start in enumerate(starts)]
    found = read(simple_export(seasons=seasons))
    assert [one.like for one in found.calendar.seasons] == likes.split()
    assert bool(found.remarks) == (suns[0] == (0, 0))


def test_months_of_one_name_are_told_apart():
    months = [month(name, 10) for name in ("Thaw", "thaw", "Thaw II", "")]
    found = read(simple_export([note("Melt", 1, 2, YEARLY)], months=months, seasons=[]))
    assert [one.name for one in found.calendar.months] == ["Thaw", "thaw III", "Thaw II", "Month"]
    assert found.occasions[0].when == Yearly("thaw III", 3)
    assert found.remarks == ["Renamed, since another has the same name: “thaw III”."]


def test_one_calendar_of_several_is_chosen_by_name_with_its_own_notes():
    export = simple_export([note("Ours")])
    export["calendars"].append(marsh_reckoning(id="hill", name="Hill Count"))
    export["notes"]["hill"] = [note("Theirs")]
    with pytest.raises(Refusal, match="“Marsh Reckoning” or “Hill Count”"):
        read(export)
    found = read(export, name="hill")
    assert (found.calendar.name, [one.title for one in found.occasions]) == (
        "Hill Count",
        ["Theirs"],
    )


def test_a_preset_is_named_after_its_file():
    found = read({"calendar": marsh_reckoning(), "notes": [note("Fair")]}, file_name="Fens")
    assert (found.calendar.name, len(found.occasions)) == ("Fens", 1)


def test_notes_keep_their_repeats_times_and_words():
    evening = {"year": 301, "month": 2, "day": 0, "hour": 19, "minute": 30}
    pages = [
        {"text": {"content": "<p>Ask @UUID[Actor.x]{Ida}</p><p>&amp; pay</p>"}},
        {"text": None},
    ]
    notes = [
        note("Once", 2, timing={"startDate": evening, "allDay": False}, pages=pages),
        note("Market", 0, 4, 1, content="<b>Eels</b>"),
        note("Rent", 0, 9, 2, timing={"endDate": {"year": 301, "month": 0, "day": 11}}),
        note("Leap feast", 3, 0, YEARLY),
        note("Never", 3),
    ]
    found = read(simple_export(notes))
    assert [(one.when, one.time, one.note) for one in found.occasions] == [
        (OnDate(301, "Heron", 1), 19 * 60 + 30, "Ask Ida\n& pay"),
        (Weekly("Net"), None, "Eels"),
        (Monthly(10), None, "Lasts 3 days."),
        (Yearly("Spare Tide", 1), None, ""),
    ]
    assert "Notes left out, since their day does not exist: “Never”." in found.remarks


OPEN = {"default": 2, "gm": 3}


@pytest.mark.parametrize(
    ("marks", "is_secret"),
    [
        ({}, True),
        ({"permission": {}}, True),
        ({"permission": OPEN}, False),
        ({"ownership": OPEN}, False),
        ({"ownership": {"default": 1}}, True),
        ({"ownership": OPEN | {"ann": 0}}, True),
        ({"ownership": {"default": 0, "gm": 3, "ann": 2}}, True),
        ({"ownership": OPEN, "pages": [{"ownership": {"default": -1}}]}, False),
        ({"ownership": OPEN, "pages": [{"ownership": {"default": 0}}]}, True),
        ({"ownership": OPEN, "content": '<section id="a" class="secret">It is a trap'}, True),
    ],
)
def test_a_note_is_secret_unless_every_player_may_read_all_of_it(marks, is_secret):
    assert read(simple_export([note("Fair", **marks)])).occasions[0].is_secret == is_secret


def test_where_notes_are_visible_by_default_one_shared_with_each_user_is_public():
    notes = [note(f"{level}", ownership={"default": 0, "gm": 3, "ann": level}) for level in (2, 0)]
    found = read(simple_export(notes, general={"noteDefaultVisibility": True}))
    assert [one.is_secret for one in found.occasions] == [False, True]


def test_making_all_public_spares_a_secret_passage():
    notes = [note("Fair"), note("Feast", content="<section class='secret'>Poison</section>")]
    found = read(simple_export(notes), all_public=True)
    assert [one.is_secret for one in found.occasions] == [False, True]


def test_a_crowded_day_keeps_its_first_fifty_notes():
    found = read(simple_export([note(f"N{n}") for n in range(51)]))
    assert len(found.occasions) == 50
    assert found.remarks == ["Notes left out, since a day holds 50: “N50”."]


@pytest.mark.parametrize(
    ("leap_day", "years"),
    [
        ({"interval": "5", "offset": 2}, [2, 7, 12, 17, 22]),
        ({"interval": "12,!6,3"}, [3, 9, 12, 15, 21, 24]),
        ({"interval": "!+9,4", "offset": 1}, [1, 5, 13, 17, 21]),
        ({"interval": "2,5", "offset": 9, "cyclic_interval": True}, [2, 5, 11, 14, 20, 23]),
        ({"interval": "!4"}, []),
    ],
)
def test_fantasy_leap_intervals(leap_day, years):
    almanac = almanac_from(leaping(leap_day))
    assert [year for year in range(1, 25) if year_length(almanac, year) == 91] == years


def test_a_leap_months_leap_day_counts_the_times_that_the_month_comes():
    export = leaping({"interval": "2"})
    export["static_data"]["year_data"]["timespans"][1] |= {"interval": 3, "offset": 1}
    almanac = almanac_from(export)
    assert [year_length(almanac, year) for year in range(1, 9)] == [90, 60, 60, 91, 60, 60, 90, 60]


def test_an_intercalary_leap_day_becomes_a_festival_and_keeps_its_events():
    export = leaping({"interval": "4", "intercalary": True, "day": 30})
    export["events"] = [event("Games", ["Month", "0", ["1"]], ["Day", "0", ["31"]])]
    almanac = almanac_from(export)
    # Eleven years of 90 weekdays have passed since a Lamp: 990 is three more than whole weeks.
    assert [almanac.full_name_of(day) for day in (-3, 56, 57, 58)] == [
        "Slag, 1 Flint 12",
        "Pick, 30 Slate 12",
        "Gap 12",
        "Lamp, 1 Chalk 12",
    ]
    assert read(export).occasions[0].when == Yearly("Gap", 1)


@pytest.mark.parametrize(
    ("changes", "year", "today", "new_moon"),
    [
        ({}, 12, "Lamp, 5 Flint 12", 2),
        ({"settings": {"year_zero_exists": True}}, 12, "Pick, 5 Flint 12", 8),
        ({}, -1, "Rest, 5 Flint −1", 10),
        ({"year_data__overflow": False}, 12, "Slag, 5 Flint 12", 2),
        ({"eras": [era("AF", 10, restart=True)]}, 12, "Lamp, 5 Flint 3 AF", 2),
        (
            {"eras": [era("AF", 10, 2, 29, restart=True, ends_year=True)]},
            12,
            "Pick, 5 Flint 2 AF",
            3,
        ),
    ],
)
def test_fantasy_weekdays_and_moons_count_from_its_first_day(changes, year, today, new_moon):
    almanac = almanac_from(changed(fantasy_export(**changes), ["dynamic_data", "year"], year))
    assert almanac.full_name_of(1) == today
    assert days_of_phase(almanac, Phase.NEW, range(1, 17)) == [new_moon]


def periodic(*lengths):
    seasons = [{"name": name, "transition_length": days} for name, days in lengths]
    timing = {"periodic_seasons": True, "season_offset": -5}
    return read(fantasy_export(seasons={"data": seasons, "global_settings": timing}))


def test_two_seasons_from_solstice_to_solstice_become_four():
    seasons = periodic(("Winter", 46), ("Summer", 44)).calendar.seasons
    assert [(one.name, one.month, one.day) for one in seasons] == [
        ("Spring", "Flint", 19),
        ("Summer", "Slate", 12),
        ("Autumn", "Chalk", 4),
        ("Winter", "Chalk", 26),
    ]


def test_seasons_that_outlast_the_year_are_named_as_left_out():
    found = periodic(("Winter", 400), ("Summer", 400))
    assert not found.calendar.seasons
    assert found.remarks == ["The seasons are left out, since they take 800 days and not a year."]


def test_what_is_hidden_from_players_is_not_shown_to_them():
    hiding = {"hide_moons": True, "hide_eras": True, "hide_events": True}
    events = [event("Rent", ["Day", "0", ["3"]]), event("Howl", ["Moons", "0", ["0", "8"]])]
    found = read(fantasy_export(events, settings=hiding, eras=[era("Doom", 1)]))
    assert (found.calendar.moons, found.calendar.eras) == ([], [])
    assert [(one.title, one.is_secret) for one in found.occasions] == [("Rent", True)]


EVENTS = [
    event("Date", ["Date", "0", [12, 1, 3]]),
    event("Parts", ["Year", "0", ["13"]], ["Month", "0", ["2"]], ["Day", "0", ["4"]]),
    event("Yearly", ["Month", "0", ["0"]], ["Day", "0", ["9"]], settings={"hide": True}),
    event("Fortieth", ["Day", "7", ["40"]], event_category_id="plots"),
    event("Monthly", ["Day", "0", ["15"]], settings=None),
    event("Weekly", ["Weekday", "0", ["Ore"]], settings={"hide_full": True}),
    event("Full", ["Moons", "0", ["0", "8"]], event_category_id=-1),
    event("Crescent", ["Moons", "0", ["0", "1"]]),
    event("Either", data={"conditions": [["Month", "0", ["0"]], ["||"], ["Day", "0", ["9"]]]}),
    event("Later", ["Day", "2", ["20"]]),
]


def test_fantasy_events_with_plain_dates_and_repeats_are_taken_and_the_rest_named():
    found = read(fantasy_export(EVENTS))
    assert [(one.when, one.is_secret) for one in found.occasions] == [
        (OnDate(12, "Slate", 3), False),
        (OnDate(13, "Chalk", 4), False),
        (Yearly("Flint", 9), True),
        (Yearly("Slate", 10), True),
        (Monthly(15), True),
        (Weekly("Ore"), True),
        (ByMoon("Coal", "full"), False),
    ]
    assert found.remarks[0].endswith("“Crescent”, “Either” and “Later”.")
    assert found.calendar.name == "Delvers' Count"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,days", "not JSON"),
        ('{"calendars": [', "broken at line 1"),
        ({"results": []}, "no calendar that I know"),
        ({"monthSettings": []}, "version 1"),
        ({"calendars": []}, "has no calendar"),
        (simple_export(time={"hoursInDay": 25}), "day has 25 hours"),
        (fantasy_export(clock__minutes=100), "hour has 100 minutes"),
        (simple_export(months=[month("Reed", "many")]), "months › no. 1 › numberOfDays"),
        (simple_export(months=[month("Reed", 9)] * 101), "more than 100 entries"),
        (simple_export(months=[month("Reed", 9, 0)]), "needs from 1 to 10,000 days"),
        (simple_export([{"name": "Lost"}]), "notes › no. 1 .* is missing.*“notes” to none"),
        (simple_export([{}] * 2001), "2,001 notes"),
        (leaping({"interval": "four"}), "should read like 400,!100,4"),
        (leaping({"interval": "997,991"}), "“Gap” take 988,027 years"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_calendar(text if isinstance(text, str) else json.dumps(text), Wanted())


_BUSY = leaping(
    {"interval": "!+9,4", "intercalary": True, "day": 3},
    eras=[era("AF", 10, ends_year=True)],
    seasons__data=[{"name": "Wet", "timespan": 1, "day": 3}],
) | {"events": EVENTS[:7]}
_NOTED = simple_export([note("Fair", 1, 0, YEARLY, ownership=OPEN), note("Market", repeats=1)])


@examples(100)
@given(st.one_of(mutated(_NOTED), mutated(_BUSY)))
def test_a_damaged_file_is_read_or_refused(document):
    with suppress(Refusal):
        found = read(document)
        almanac = Almanac.starting(found.calendar, 1)
        assert almanac.day(1).date.day == found.calendar.starts.day
        assert year_lines(almanac) + note_lines(almanac, found.occasions)


@pytest.mark.parametrize(("sun", "sunrise"), [((6, 18), "08:10"), ((7, 19), "07:00")])
def test_winter_days_are_short_unless_the_file_has_hours_of_its_own(sun, sunrise):
    seasons = [season(name, at, sun=sun) for name, at in (("Winter", 0), ("Spring", 1))]
    seasons += [season(name, at, sun=sun) for name, at in (("Summer", 2), ("Fall", 4))]
    almanac = almanac_from(simple_export(seasons=seasons))
    assert time_of(almanac.day(almanac.day_of(Date(301, 0, 1))).sunrise) == sunrise
