"""Dates and ordinals, which count days from the first of year 1, at the same cost in any year."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.core.schema.calendar import Calendar, Start


class Date(NamedTuple):
    year: int
    month: int
    """Its place among the calendar's months and festivals, from 0."""
    day: int


def date_written(calendar: Calendar, written: Start) -> Date:
    return Date(written.year, calendar.month_numbers.get(written.month.casefold(), 0), written.day)


class _Year(NamedTuple):
    """What has gone by since the start of year 1, as each of its months begins."""

    days: list[int]
    weekdays: list[int]


class Dates:
    """Leap years repeat, so one cycle of them is added up and the rest is division."""

    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self._year = lru_cache(maxsize=8)(self._lay_out)

    def _lay_out(self, year: int) -> _Year:
        calendar = self.calendar
        cycles, years = divmod(year - 1, calendar.cycle)

        def running_total(lengths: list[int], by_year: list[int]) -> list[int]:
            return [*accumulate(lengths, initial=cycles * by_year[-1] + by_year[years])]

        days = [month.days_in(year) for month in calendar.months]
        weekdays = [0 if month.outside_week else month.days_in(year) for month in calendar.months]
        return _Year(
            running_total(days, calendar.days_before),
            running_total(weekdays, calendar.weekdays_before),
        )

    def days_in(self, year: int, month: int) -> int:
        return self.calendar.months[month].days_in(year)

    def ordinal_of(self, date: Date) -> int:
        """A day past its month's end runs on into the next."""
        return self._year(date.year).days[date.month] + date.day - 1

    def date_of(self, ordinal: int) -> Date:
        by_year = self.calendar.days_before
        cycles, days = divmod(ordinal, by_year[-1])
        year = cycles * self.calendar.cycle + bisect_right(by_year, days)
        firsts = self._year(year).days
        month = bisect_right(firsts, ordinal) - 1
        return Date(year, month, ordinal - firsts[month] + 1)

    def weekday_of(self, date: Date) -> int | None:
        """Its place in the week, from 0, if it has one."""
        calendar = self.calendar
        month, numbers = calendar.months[date.month], calendar.weekday_numbers
        if month.outside_week or not calendar.week:
            return None
        if month.starts_on or calendar.weeks_restart:
            first = numbers.get(month.starts_on.casefold(), 0)
        else:
            first = numbers.get(calendar.first_weekday.casefold(), 0)
            first += self._year(date.year).weekdays[date.month]
        return (first + date.day - 1) % len(calendar.week)
