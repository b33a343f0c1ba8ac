"""Dates and ordinals, which count days from the first of year 1, at the same cost in any year."""

from bisect import bisect_right
from typing import NamedTuple

from rules.core.schema.calendar import Calendar, Start


class Date(NamedTuple):
    year: int
    month: int
    """Its place among the calendar's months and festivals, from 0."""
    day: int


def date_written(calendar: Calendar, written: Start) -> Date:
    return Date(written.year, calendar.month_numbers.get(written.month.casefold(), 0), written.day)


class Dates:
    """Leap years repeat, so one cycle of them is added up and the rest is division."""

    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self._days_before, self._weekdays_before = calendar.days_before, calendar.weekdays_before

    def _before(self, year: int, totals: list[int]) -> int:
        cycles, years = divmod(year - 1, self.calendar.cycle)
        return cycles * totals[-1] + totals[years]

    def days_in(self, year: int, month: int) -> int:
        return self.calendar.months[month].days_in(year)

    def ordinal_of(self, date: Date) -> int:
        """A day past its month's end runs on into the next."""
        earlier = sum(month.days_in(date.year) for month in self.calendar.months[: date.month])
        return self._before(date.year, self._days_before) + earlier + date.day - 1

    def date_of(self, ordinal: int) -> Date:
        cycles, days = divmod(ordinal, self._days_before[-1])
        years = bisect_right(self._days_before, days) - 1
        year, month = cycles * self.calendar.cycle + years + 1, 0
        days -= self._days_before[years]
        while days >= (length := self.days_in(year, month)):
            days, month = days - length, month + 1
        return Date(year, month, days + 1)

    def weekday_of(self, date: Date) -> int | None:
        """Its place in the week, from 0, if it has one."""
        calendar = self.calendar
        month, numbers = calendar.months[date.month], calendar.weekday_numbers
        if month.outside_week or not calendar.week:
            return None
        if month.starts_on or calendar.weeks_restart:
            first = numbers.get(month.starts_on.casefold(), 0)
        else:
            earlier = [one for one in calendar.months[: date.month] if not one.outside_week]
            first = numbers.get(calendar.first_weekday.casefold(), 0)
            first += self._before(date.year, self._weekdays_before)
            first += sum(one.days_in(date.year) for one in earlier)
        return (first + date.day - 1) % len(calendar.week)
