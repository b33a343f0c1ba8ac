"""A calendar from Foundry's Simple Calendar."""

from collections.abc import Iterator
from itertools import takewhile

from bot.formats.calendars import simple_file as file
from bot.formats.calendars.anchoring import completed, first_weekday, mean_year, today_or_new_year
from bot.formats.calendars.exported import check_day
from bot.formats.calendars.names import distinct, one_line
from bot.formats.calendars.remarks import Remarks
from bot.formats.calendars.seasons import Draft, seasons_from
from rules.core.schema.calendar import Calendar, Era, Leap, Month, Moon
from rules.world.calendar.dates import Date, Dates

# There, a phase names the first day that begins after it. Here it names the day that holds it.
_NEARLY_A_DAY = 0.99


def calendar_from(given: file.Calendar, name: str, remarks: Remarks) -> Calendar:
    time = given.time
    check_day(time.hours_in_day, time.minutes_in_hour, time.seconds_in_minute)
    week = distinct((day.name for day in given.weekdays), "Weekday", remarks)
    dates = Dates(Calendar(name=name, months=[*_months(given, week, remarks)], week=week))
    now = given.current_date
    today = today_or_new_year(dates, now.year, date_of(dates, now), remarks)
    if given.year.year_names:
        remarks.add("The names of years are left out")
    return completed(
        dates.calendar,
        today,
        first_weekday=_first_weekday(given, dates),
        eras=_eras(given.year),
        seasons=seasons_from([*_seasons(given, dates, remarks)], dates, remarks),
        moons=[*_moons(given, dates, today, remarks)],
    )


def date_of(dates: Dates, moment: file.Moment) -> Date | None:
    year, month, day = moment.year, moment.month, moment.day
    exists = 0 <= month < len(dates.calendar.months) and 0 <= day < dates.days_in(year, month)
    return Date(year, month, day + 1) if exists else None


def _leap(rule: file.LeapYear, days: int = 1) -> Leap | None:
    if rule.rule == "gregorian":
        return Leap(every=[4, 400], but_not=[100], offset=rule.starting_year, days=days)
    if rule.rule == "custom" and rule.custom_mod:
        return Leap(every=[rule.custom_mod], offset=rule.starting_year, days=days)
    return None


def _months(given: file.Calendar, week: list[str], remarks: Remarks) -> Iterator[Month]:
    names = distinct((month.name for month in given.months), "Month", remarks)
    for name, month in zip(names, given.months, strict=True):
        days, leap_days = month.number_of_days, month.number_of_leap_year_days
        gained = 0 if leap_days is None else leap_days - days
        leap = _leap(given.leap_year, gained) if gained else None
        starts = month.starting_weekday
        if month.numeric_representation_offset:
            remarks.add("Days are numbered from 1, unlike in the file", name)
        yield Month(
            name=name,
            days=days,
            leap=[leap] if leap else [],
            festival=month.intercalary,
            outside_week=month.intercalary and not month.intercalary_include,
            starts_on=week[(starts - 1) % len(week)] if week and starts is not None else "",
        )


def _first_weekday(given: file.Calendar, dates: Dates) -> str:
    """Weekdays run from the start of `yearZero`, which Simple Calendar may take for a leap year.

    It always does if that is year 0, and never unless it is past the first leap year.
    """
    zero, leap = given.year.year_zero, _leap(given.leap_year)
    as_if = zero
    if leap and zero == 0:
        as_if = leap.offset
    elif leap and zero <= leap.offset:
        as_if = leap.offset + 1
    days = sum(one.days_in(as_if) for one in dates.calendar.months if not one.outside_week)
    return first_weekday(dates, zero + 1, given.year.first_weekday + days)


def _eras(years: file.Years) -> list[Era]:
    name = one_line(f"{years.prefix} {years.postfix}")
    return [Era(name=name, prefix=not years.postfix.strip())] if name else []


def _seasons(given: file.Calendar, dates: Dates, remarks: Remarks) -> Iterator[Draft]:
    for season in given.seasons:
        month, day = season.starting_month, max(season.starting_day, 0)
        if 0 <= month < len(given.months) and day < 1000:
            sunrise, sunset = season.sunrise_time // 60, season.sunset_time // 60
            yield Draft(season.name, Date(1, month, day + 1), sunrise, sunset, season.icon)
        else:
            remarks.add("Seasons left out, since their first day does not exist", season.name)


def _moons(given: file.Calendar, dates: Dates, today: Date, remarks: Remarks) -> Iterator[Moon]:
    names = distinct((moon.name for moon in given.moons), "Moon", remarks)
    for name, moon in zip(names, given.moons, strict=True):
        if moon.cycle_length < 2:
            remarks.add("Moons left out, since their cycle is under 2 days", name)
        elif years := _years_between_resets(moon.first_new_moon, given.leap_year):
            remarks.add("Moons that reset now run evenly from today's phase", name)
            yield _evened(name, moon, years, dates, today)
        else:
            new = _new_moon(moon, dates, moon.first_new_moon.year)
            yield Moon(name=name, cycle=moon.cycle_length, shift=new + _NEARLY_A_DAY)


def _years_between_resets(first: file.FirstNewMoon, rule: file.LeapYear) -> int:
    if first.year_reset == "x-years":
        return first.year_x
    leap = _leap(rule)
    return leap.every[0] if leap and first.year_reset == "leap-year" else 0


def _new_moon(moon: file.Moon, dates: Dates, year: int) -> float:
    """The cycle starts with whichever phase is listed first."""
    first = moon.first_new_moon
    month = min(max(first.month, 0), len(dates.calendar.months) - 1)
    earlier = [*takewhile(lambda phase: phase.icon != "new", moon.phases)]
    until_new = sum(one.length for one in earlier) if len(earlier) < len(moon.phases) else 0
    begins = dates.ordinal_of(Date(year, month, max(first.day, 0) + 1))
    return begins - moon.cycle_day_adjust + until_new


def _evened(name: str, moon: file.Moon, years: int, dates: Dates, today: Date) -> Moon:
    """A whole number of cycles between resets, so that it never has to jump."""
    days = years * mean_year(dates)
    cycle = max(2, days / max(1, round(days / moon.cycle_length)))
    since = today.year % years
    # In the very year of a reset by years, Simple Calendar counts from the first new moon.
    is_unreset = moon.first_new_moon.year_reset == "x-years" and not since
    reset = moon.first_new_moon.year if is_unreset else today.year - since
    now = dates.ordinal_of(today)
    age = (now - _new_moon(moon, dates, reset) + since / years) / moon.cycle_length % 1
    return Moon(name=name, cycle=cycle, shift=now - age * cycle + _NEARLY_A_DAY)
