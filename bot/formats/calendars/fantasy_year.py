"""Fantasy Calendar's timespans and leap days as months, and its dates as ours."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.formats.calendars import fantasy_file as file
from bot.formats.calendars.names import distinct, one_line
from bot.formats.calendars.remarks import Remarks
from bot.formats.lines import quoted
from rules.core.refusal import Refusal
from rules.core.schema.calendar import LONGEST_CYCLE, Calendar, Leap, Month
from rules.world.calendar.dates import Date, Dates


class _Rule(NamedTuple):
    every: int
    offset: int
    leaps: bool = True


class Layout:
    """A timespan may become several months, since a leap day outside the week stands alone."""

    def __init__(self, export: file.Export, name: str, remarks: Remarks) -> None:
        given = export.static_data.year_data
        self._remarks = remarks
        self.has_year_zero = export.static_data.settings.year_zero_exists
        # Our years pass through 0. If the file's do not, those on today's side keep their numbers.
        self._lowered = 1 if export.dynamic_data.year < 0 and not self.has_year_zero else 0
        self._parts: defaultdict[int, list[int]] = defaultdict(list)
        months: list[Month] = []
        for at, timespan in enumerate(given.timespans):
            for month in self._months(timespan, [d for d in given.leap_days if d.timespan == at]):
                self._parts[at].append(len(months))
                months.append(month)
        names = distinct((month.name for month in months), "Month", remarks)
        months = [
            one.model_copy(update={"name": new}) for one, new in zip(months, names, strict=True)
        ]
        week = distinct(given.global_week, "Weekday", remarks)
        self.dates = Dates(Calendar(name=name, months=months, week=week))

    def year(self, written: int) -> int:
        skipped = 1 if written < 0 and not self.has_year_zero else 0
        return written + skipped - self._lowered

    @property
    def first_year(self) -> int:
        """That from which the file counts its days."""
        return self.year(0 if self.has_year_zero else 1)

    def date(self, written_year: int, timespan: int, day: int) -> Date | None:
        year = self.year(written_year)
        return self._within(timespan, day, year, lambda month: month.days_in(year))

    def yearly_date(self, timespan: int, day: int) -> Date | None:
        """As in a common year, if that has the day."""
        common = self._within(timespan, day, 1, lambda month: month.days)
        return common or self._within(timespan, day, 1, lambda month: month.most_days)

    def _within(
        self, timespan: int, day: int, year: int, length: Callable[[Month], int]
    ) -> Date | None:
        for at in self._parts.get(timespan, ()):
            days = length(self.dates.calendar.months[at])
            if 1 <= day <= days:
                return Date(year, at, day)
            day -= days
        return None

    def _months(self, timespan: file.Timespan, leap_days: list[file.LeapDay]) -> Iterator[Month]:
        is_festival = timespan.type == "intercalary"
        apart = [d for d in leap_days if d.intercalary and not (d.adds_week_day or is_festival)]
        leaps = [self._leap(timespan, day) for day in leap_days if day not in apart]
        days = timespan.length
        if timespan.interval > 1:
            offset = timespan.offset - self._lowered
            leaps.append(Leap(every=[timespan.interval], offset=offset, days=days))
            days = 0
        if timespan.week or any(day.adds_week_day for day in leap_days):
            self._remarks.add("Given the usual week in place of their own", timespan.name)
        if moved := [day.name for day in apart if 0 < day.day < timespan.length]:
            self._remarks.add("Moved to the end of their month", *moved)
        yield from (self._day_apart(timespan, day) for day in apart if day.day <= 0)
        yield Month(
            name=one_line(timespan.name) or "Month",
            days=days,
            leap=[leap for leap in leaps if leap],
            festival=is_festival,
            outside_week=is_festival,
        )
        later = sorted((day for day in apart if day.day > 0), key=lambda day: day.day)
        yield from (self._day_apart(timespan, day) for day in later)

    def _day_apart(self, timespan: file.Timespan, day: file.LeapDay) -> Month:
        leap = self._leap(timespan, day)
        is_yearly = leap is not None and leap.every == [1] and not leap.but_not
        return Month(
            name=one_line(day.name) or "Leap day",
            days=1 if is_yearly else 0,
            leap=[leap] if leap and not is_yearly else [],
            festival=True,
            outside_week=True,
        )

    def _leap(self, timespan: file.Timespan, day: file.LeapDay) -> Leap | None:
        """A leap day's intervals count the times that its timespan has come, not years."""
        step = max(timespan.interval, 1)
        first = timespan.offset % step
        if first and not self.has_year_zero:
            first -= step
        rules = [
            _Rule(rule.every * step, first + rule.offset * step - self._lowered, rule.leaps)
            for rule in _rules(day)
        ]
        return _as_leap(rules, day.name)


def _rules(day: file.LeapDay) -> Iterator[_Rule]:
    """`!` marks years that do not leap, and `+` an interval that ignores the offset."""
    for part in day.interval.split(","):
        number = int(part.strip(" !+"))
        if day.cyclic_interval:
            yield _Rule(max(day.offset, 1), number)
        else:
            yield _Rule(max(number, 1), 0 if "+" in part else day.offset, "!" not in part)


def _as_leap(rules: list[_Rule], name: str) -> Leap | None:
    """The first rule that fits a year decides. Where intervals cannot say so, years are listed."""
    cycle = math.lcm(*(rule.every for rule in rules))
    if cycle > LONGEST_CYCLE:
        raise Refusal(
            f"The years of {quoted(name)} take {cycle:,} years to repeat, and the most is "
            f"{LONGEST_CYCLE:,}. Drop its longest interval and export the calendar again."
        )
    if not any(rule.leaps for rule in rules):
        return None
    offset = rules[0].offset
    is_longest_first = all(one.every > after.every for one, after in pairwise(rules))
    if is_longest_first and all((rule.offset - offset) % rule.every == 0 for rule in rules):
        return Leap(
            every=sorted(rule.every for rule in rules if rule.leaps),
            but_not=sorted(rule.every for rule in rules if not rule.leaps),
            offset=offset % cycle,
        )
    leaps: dict[int, bool] = {}
    for rule in reversed(rules):
        leaps |= dict.fromkeys(range(rule.offset % rule.every, cycle, rule.every), rule.leaps)
    years = sorted(year or cycle for year, does in leaps.items() if does)
    return Leap(every=[cycle], years=years) if years else None
