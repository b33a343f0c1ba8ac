import re

import pytest

from bot.formats.packs.reader import read_pack
from rules.core.refusal import Refusal
from rules.engine.overlays import tables_for
from rules.games.registry import GAMES
from rules.world.calendar.almanac import Almanac, kept_calendar
from rules.world.calendar.dates import Date
from rules.world.calendar.leaves import leaf_with
from rules.world.calendar.moons import Phase, phase_of
from tests.docs.schemas import DOCS

EXAMPLE = re.search(
    r"```yaml\n(calendars:.*?)```", (DOCS / "own-calendar.md").read_text("utf-8"), re.S
)[1]


def written(text, key="mine"):
    pack = text if text.startswith("calendars") else f"calendars:\n  mine:\n    {text}"
    return tables_for(GAMES["wwn"], {}, read_pack("wwn", pack).stored).calendars[key]


def test_the_manuals_example_means_what_it_says():
    calendar = written(EXAMPLE, "tide-reckoning")
    almanac = Almanac.starting(calendar, 1)
    assert (calendar.name, almanac.name_of(1, year=True)) == ("Tide Reckoning", "12 Slack 880 AF")
    assert [month.days_in(880) for month in calendar.months] == [60, 61, 5, 60, 60, 1]
    assert calendar.months[1].days_in(881) == 60
    assert almanac.day(almanac.day_of(Date(880, 3, 1))).season.like == "summer"
    assert not almanac.weekday_of(almanac.day_of(Date(880, 2, 3)))
    full = almanac.dates.ordinal_of(Date(880, 0, 3))
    assert phase_of(almanac.calendar.moons[0], full) is Phase.FULL
    assert kept_calendar(calendar.model_dump_json(exclude_defaults=True)) == calendar


@pytest.mark.parametrize(
    "months",
    [
        "Deep Frost 30, Mid festival, Thaw 28, +1 every 4 years",
        "Deep Frost (30), Mid festival, Thaw 28, +1 every 4 years",
        "[Deep Frost 30 days, Mid: festival, 'Thaw 28, +1 day every 4']",
        "{Deep Frost: 30, Mid: 1 festival, Thaw: {days: 28, leap: {every: 4}}}",
    ],
)
def test_months_can_be_written_in_several_ways(months):
    found = [
        (one.name, one.days_in(4), one.festival) for one in written(f"months: {months}").months
    ]
    assert found == [("Deep Frost", 30, False), ("Mid", 1, True), ("Thaw", 29, False)]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("months:\n      Ebb: 30\n      Flood: many\n    starts: 1 Flood 3", "Line 5.*its days"),
        ("months:\n      Ebb: 30\n      Flood: 5000", "Line 5.*Flood › days.*1000"),
        ("months:\n      Ebb: {dais: 30, days: 30}", "Line 4.*Did you mean “days”"),
        ("months: Ebb, Flood", "“Ebb” should be its days"),
        ("week: A, B", "months: this is needed"),
        ("months: Ebb 30\n    seasons: {Wet: 1 Ebb}", "Wet.*like summer"),
        ("months: Ebb 30\n    seasons: {Winter: 1 Eb}", "no month called “Eb”"),
        ("months: Ebb 30\n    starts: 31 Ebb 5", "day 31 of Ebb, which has 30"),
        ("months: Ebb 30\n    starts: 3 Ebb 5 DR", "Line 4.*no era"),
        ("months: Ebb 30\n    moons: {Pearl: big}", "Pearl.*its cycle"),
        ("calendars: {none: {months: Ebb 30}}", "Choose another id"),
    ],
)
def test_a_mistake_is_named_once_at_its_line(text, problem):
    with pytest.raises(Refusal) as refused:
        written(text)
    _, only = refused.value.reason.splitlines()
    assert re.search(problem, only)


def test_every_day_is_on_one_leaf_and_a_festival_goes_with_the_month_before():
    almanac = Almanac(written("months: New festival, A 30, Mid 3 festival, Long 250"), 0)
    lengths, day = [], 1
    while day <= 284:
        leaf = leaf_with(almanac, day)
        assert leaf.days.start == day
        lengths.append([len(one.days) for one in leaf.stretches])
        day = leaf.days.stop
    assert lengths == [[1], [30, 3], [120], [120], [10]]


def test_a_calendar_without_an_id_is_told_where_to_put_one():
    with pytest.raises(Refusal, match="needs an id such as"):
        written("calendars:\n  months: Frost 30")
