"""Tying a calendar to the days by which its file counts."""

from bot.formats.calendars.remarks import Remarks
from rules.core.schema.calendar import Calendar, Start
from rules.world.calendar.dates import Date, Dates


def first_weekday(dates: Dates, year: int, weekday: int) -> str:
    """That of year 1, if `year` is to begin on `weekday`. The calendar has no other tie yet."""
    months, week = dates.calendar.months, dates.calendar.week
    free = [at for at, month in enumerate(months) if not (month.outside_week or month.starts_on)]
    if not (free and week):
        return ""
    passed = sum(month.days_in(year) for month in months[: free[0]] if not month.outside_week)
    untied = dates.weekday_of(Date(year, free[0], 1)) or 0
    return week[(weekday + passed - untied) % len(week)]


def year_start(dates: Dates, year: int) -> int:
    return dates.ordinal_of(Date(year, 0, 1))


def mean_year(dates: Dates) -> float:
    return year_start(dates, dates.calendar.cycle + 1) / dates.calendar.cycle


def today_or_new_year(dates: Dates, year: int, today: Date | None, remarks: Remarks) -> Date:
    if today:
        return today
    remarks.add("The file's date does not exist, so today is the first of its year")
    return dates.date_of(year_start(dates, year))


def completed(calendar: Calendar, today: Date, **parts: object) -> Calendar:
    """The months and the week come first, since every other part is worked out from them."""
    starts = Start(year=today.year, month=calendar.months[today.month].name, day=today.day)
    return Calendar.model_validate(calendar.model_dump() | parts | {"starts": starts})
