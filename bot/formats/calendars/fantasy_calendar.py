"""A calendar from Fantasy Calendar."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.formats.calendars import fantasy_file as file
from bot.formats.calendars.anchoring import completed, first_weekday, today_or_new_year, year_start
from bot.formats.calendars.exported import check_day
from bot.formats.calendars.fantasy_seasons import season_drafts
from bot.formats.calendars.fantasy_year import Layout
from bot.formats.calendars.names import distinct, one_line
from bot.formats.calendars.remarks import Remarks
from bot.formats.calendars.seasons import seasons_from
from rules.core.schema.calendar import Calendar, Era, Moon

# How far into a day a phase is put, so that it names a day on which the file draws it.
_HOUR_OF_PHASE = {"round": 0.5, "floor": 0.99, "ceil": 0.01}


class _Lost(NamedTuple):
    """The days that eras have cut from years before today's."""

    days: int
    weekdays: int


def calendar_from(export: file.Export, layout: Layout, remarks: Remarks) -> Calendar:
    given, now, dates = export.static_data, export.dynamic_data, layout.dates
    if given.clock.enabled:
        check_day(given.clock.hours, given.clock.minutes)
    date = layout.date(now.year, now.timespan, now.day)
    today = today_or_new_year(dates, layout.year(now.year), date, remarks)
    lost = _lost_to_eras(export, layout, remarks)
    epoch = year_start(dates, layout.first_year) + lost.days
    weekday = given.year_data.first_day - 1 - lost.weekdays
    if given.cycles.data:
        remarks.add("Cycles, such as named years, are left out")
    if given.seasons.locations:
        remarks.add("Locations and their weather are left out")
    drafts = season_drafts(given, layout, today, epoch, remarks)
    return completed(
        dates.calendar,
        today,
        first_weekday=first_weekday(dates, layout.first_year, weekday),
        weeks_restart=not given.year_data.overflow,
        eras=[*_eras(given, layout, remarks)],
        seasons=seasons_from(drafts, dates, remarks),
        moons=[*_moons(given, epoch, remarks)],
    )


def _lost_to_eras(export: file.Export, layout: Layout, remarks: Remarks) -> _Lost:
    """Our years are always whole, so the week and the moons are set to agree from then on."""
    days = weekdays = 0
    for era in export.static_data.eras:
        last = layout.date(era.date.year, era.date.timespan, era.date.day)
        if era.settings.starting_era or not era.settings.ends_year or not last:
            continue
        remarks.add("A year that an era cuts short is kept whole")
        if era.date.year < export.dynamic_data.year:
            for at, month in enumerate(layout.dates.calendar.months[last.month :], last.month):
                rest = month.days_in(last.year) - (last.day if at == last.month else 0)
                days += rest
                weekdays += 0 if month.outside_week else rest
    return _Lost(days, weekdays)


def _eras(given: file.StaticData, layout: Layout, remarks: Remarks) -> Iterator[Era]:
    if given.eras and given.settings.hide_eras:
        remarks.add("Eras are left out, since the file hides them from players")
        return
    for era in sorted(given.eras, key=lambda era: (not era.settings.starting_era, era.date.year)):
        name, settings = one_line(era.abbreviation) or one_line(era.name) or "Era", era.settings
        if settings.starting_era:
            yield Era(name=name)
            continue
        first = layout.year(era.date.year)
        if settings.ends_year:
            first += 1
        if settings.restart and layout.has_year_zero:
            first += 1  # It has a year 0 of its own.
        yield Era(name=name, first_year=first, restarts=settings.restart)


def _moons(given: file.StaticData, epoch: int, remarks: Remarks) -> Iterator[Moon]:
    names = distinct((moon.name for moon in given.moons), "Moon", remarks)
    for name, moon in zip(names, given.moons, strict=True):
        cycle, new = moon.cycle, moon.shift + _HOUR_OF_PHASE[moon.cycle_rounding]
        if moon.custom_phase:
            phases = [phase.strip() for phase in moon.custom_cycle.split(",")]
            cycle, new = len(phases), (phases.index("0") if "0" in phases else 0) + 0.5
        if moon.hidden or given.settings.hide_moons:
            remarks.add("Moons left out, since the file hides them from players", name)
        elif cycle < 2:
            remarks.add("Moons left out, since their cycle is under 2 days", name)
        else:
            if moon.custom_phase:
                remarks.add("Given even phases in place of their own", name)
            yield Moon(name=name, cycle=cycle, shift=epoch + new)
