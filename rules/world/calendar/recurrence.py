"""Which days a recurrence falls on. With no calendar, the almanac is None."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rules.core.occasion import (
    MAIN_PHASES,
    ByMoon,
    Monthly,
    OnDate,
    OnDay,
    Recurrence,
    Weekly,
    Yearly,
)
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date
from rules.world.calendar.moons import phase_of


def key_of(when: Recurrence) -> str:
    """The same for two recurrences just when they mean the same."""
    parts = [str(getattr(when, name)) for name in when.__slots__ if name != "kind"]
    return "/".join([when.kind, *parts]).casefold()


@lru_cache(maxsize=256)
def keys_on(almanac: Almanac | None, day: int) -> tuple[str, ...]:
    """Of every recurrence that falls on that day: a handful, however many events there are."""
    dated = _dated_on(almanac, almanac.ordinal_of(day)) if almanac else ()
    return tuple(key_of(when) for when in (OnDay(day), *dated))


def _dated_on(almanac: Almanac, ordinal: int) -> Iterator[Recurrence]:
    calendar, date = almanac.calendar, almanac.dates.date_of(ordinal)
    month = calendar.months[date.month]
    is_last = date.day == month.days_in(date.year)
    yield OnDate(date.year, month.name, date.day)
    for day in range(date.day, (month.most_days if is_last else date.day) + 1):
        yield Yearly(month.name, day)
    if not month.festival:
        for day in range(date.day, (_longest_month(almanac) if is_last else date.day) + 1):
            yield Monthly(day)
    if (weekday := almanac.dates.weekday_of(date)) is not None:
        yield Weekly(calendar.week[weekday])
    for moon in calendar.moons:
        quarter, is_between = divmod(phase_of(moon, ordinal), 2)
        if not is_between:
            yield ByMoon(moon.name, MAIN_PHASES[quarter])


def _longest_month(almanac: Almanac) -> int:
    return max((one.most_days for one in almanac.calendar.months if not one.festival), default=0)


def day_of_date(almanac: Almanac, when: OnDate) -> int | None:
    """The campaign's day, which may be before the first, if the calendar has that date."""
    month = almanac.calendar.month_numbers.get(when.month.casefold())
    if month is None or when.day > almanac.dates.days_in(when.year, month):
        return None
    return almanac.day_of(Date(when.year, month, when.day))


def fits(almanac: Almanac | None, when: Recurrence) -> bool:
    """Whether the calendar has any such day, past or to come."""
    if isinstance(when, OnDate):
        return almanac is not None and day_of_date(almanac, when) is not None
    return next_day(almanac, when, 1) is not None


def next_day(almanac: Almanac | None, when: Recurrence, earliest: int) -> int | None:
    days = (day for day in _days_from_about(almanac, when, earliest) if day >= earliest)
    return next(days, None)


def _days_from_about(almanac: Almanac | None, when: Recurrence, earliest: int) -> Iterable[int]:
    if isinstance(when, OnDay):
        return [when.day]
    if almanac is None:
        return []
    today = almanac.date_of(earliest)
    match when:
        case OnDate():
            day = day_of_date(almanac, when)
            return [] if day is None else [day]
        case Weekly():
            return _weekdays(almanac, when, today)
        case Monthly():
            return _days_of_months(almanac, when, today)
        case Yearly():
            return _anniversaries(almanac, when, today)
        case ByMoon():
            return _phases(almanac, when, earliest)


def _months_from(almanac: Almanac, today: Date) -> Iterator[Date]:
    """The last day of each, for a year and a little more."""
    count = len(almanac.calendar.months)
    for at in range(today.month, today.month + 2 * count + 1):
        year, month = today.year + at // count, at % count
        if days := almanac.dates.days_in(year, month):
            yield Date(year, month, days)


def _weekdays(almanac: Almanac, when: Weekly, today: Date) -> Iterator[int]:
    calendar = almanac.calendar
    wanted = calendar.weekday_numbers.get(when.weekday.casefold())
    if wanted is None:
        return
    for last in _months_from(almanac, today):
        first = almanac.dates.weekday_of(last._replace(day=1))
        if first is not None:
            week = len(calendar.week)
            for day in range((wanted - first) % week + 1, last.day + 1, week):
                yield almanac.day_of(last._replace(day=day))


def _days_of_months(almanac: Almanac, when: Monthly, today: Date) -> Iterator[int]:
    if when.day > _longest_month(almanac):
        return
    for last in _months_from(almanac, today):
        if not almanac.calendar.months[last.month].festival:
            yield almanac.day_of(last._replace(day=min(when.day, last.day)))


def _anniversaries(almanac: Almanac, when: Yearly, today: Date) -> Iterator[int]:
    calendar = almanac.calendar
    month = calendar.month_numbers.get(when.month.casefold())
    if month is None or when.day > calendar.months[month].most_days:
        return
    for year in range(today.year, today.year + calendar.cycle + 1):
        if days := almanac.dates.days_in(year, month):
            yield almanac.day_of(Date(year, month, min(when.day, days)))


def _phases(almanac: Almanac, when: ByMoon, earliest: int) -> Iterator[int]:
    name, quarter = when.moon.casefold(), MAIN_PHASES.index(when.phase)
    moon = next((one for one in almanac.calendar.moons if one.name.casefold() == name), None)
    if moon is None:
        return
    cycles = math.floor((almanac.ordinal_of(earliest) - moon.shift) / moon.cycle)
    # A very quick moon does not show every quarter in every cycle.
    for cycle in range(cycles, cycles + 20):
        near = math.floor(moon.shift + (cycle + quarter / 4) * moon.cycle)
        for ordinal in (near - 1, near, near + 1):
            if phase_of(moon, ordinal) == 2 * quarter:
                yield ordinal - almanac.first_day + 1
