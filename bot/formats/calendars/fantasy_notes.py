"""Fantasy Calendar's events. Of its language of conditions, dates and plain repeats are read."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from bot.formats.calendars import fantasy_file as file
from bot.formats.calendars.fantasy_year import Layout
from bot.formats.calendars.names import distinct, one_line
from bot.formats.calendars.notes import Note
from bot.formats.calendars.remarks import Remarks
from rules.core.occasion import MAIN_PHASES, ByMoon, Monthly, OnDate, Recurrence, Weekly, Yearly
from rules.core.schema.calendar import LAST_YEAR, Calendar
from rules.world.calendar.dates import Date

_NUMBER = re.compile(r"-?[0-9]{1,6}")


def notes_from(
    events: file.Events,
    given: file.StaticData,
    layout: Layout,
    calendar: Calendar,
    remarks: Remarks,
) -> Iterator[Note]:
    hidden = {
        key
        for one in events.categories
        if one.category_settings.hides or one.event_settings.hides
        for key in filter(None, (one.id, one.label))
    }
    hides_all = given.settings.hide_events or given.settings.only_reveal_today
    reader = _Conditions(given, layout, calendar)
    for event in events.events:
        when = reader.recurrence(event.data)
        if when is None:
            remarks.add("Notes left out, since they have no plain date or repeat", event.name)
            continue
        is_shown = event.settings is not None and not event.settings.hides
        yield Note(
            event.name,
            event.description,
            when,
            is_public=is_shown and not hides_all and event.event_category_id not in hidden,
            days=event.data.duration if event.data.has_duration else 1,
        )


def _tests(conditions: list[Any]) -> list[Any]:
    """Each test and its values in the order of their subjects, or none unless all must hold."""
    tests = []
    for condition in conditions:
        match condition:
            case ["&&"]:
                pass
            case [str(subject), str() | int() as test, list(values)]:
                tests.append(((subject, str(test)), [_value(one) for one in values]))
            case _:
                return []
    return sorted(tests, key=lambda test: test[0])


def _value(given: Any) -> Any:
    """Numbers are written as text about as often as not."""
    return int(given) if _NUMBER.fullmatch(str(given)) else str(given)


class _Conditions:
    def __init__(self, given: file.StaticData, layout: Layout, calendar: Calendar) -> None:
        self._given, self._layout, self._calendar = given, layout, calendar
        self._moon_names = distinct((moon.name for moon in given.moons), "Moon", Remarks())

    def recurrence(self, data: file.EventData) -> Recurrence | None:
        conditions = [["Date", "0", data.date]] if data.date else data.conditions
        when = self._meant_by(_tests(conditions))
        return when if isinstance(when, OnDate) or not data.limited_repeat else None

    def _meant_by(self, tests: list[Any]) -> Recurrence | None:
        """Test 0 of a subject is “is exactly”, and test 7 of a day is its number in the year."""
        match tests:
            case [(("Date", "0"), [int(year), int(month), int(day), *_])] | [
                (("Day", "0"), [int(day)]),
                (("Month", "0"), [int(month)]),
                (("Year", "0"), [int(year)]),
            ]:
                return self._once(self._layout.date(year, month, day))
            case [(("Day", "0"), [int(day)]), (("Month", "0"), [int(month)])]:
                return self._yearly(self._layout.yearly_date(month, day))
            case [(("Day", "0"), [int(day)])]:
                return self._monthly(day)
            case [(("Day", "7"), [int(day)])]:
                return self._day_of_year(day)
            case [(("Weekday", "0"), [weekday])]:
                return self._weekly(str(weekday))
            case [(("Moons", "0"), [int(moon), int(phase)])]:
                return self._by_moon(moon, phase)
        return None

    def _once(self, date: Date | None) -> OnDate | None:
        if date is None or abs(date.year) > LAST_YEAR:
            return None
        return OnDate(date.year, self._calendar.months[date.month].name, date.day)

    def _yearly(self, date: Date | None) -> Yearly | None:
        return Yearly(self._calendar.months[date.month].name, date.day) if date else None

    def _monthly(self, day: int) -> Monthly | None:
        comes = any(1 <= day <= one.most_days for one in self._calendar.months if not one.festival)
        return Monthly(day) if comes else None

    def _day_of_year(self, day: int) -> Yearly | None:
        """Only one that no leap day can move to another date."""
        for month in self._calendar.months:
            if 1 <= day <= month.days:
                return Yearly(month.name, day)
            if month.leap:
                break
            day -= month.days
        return None

    def _weekly(self, name: str) -> Weekly | None:
        at = self._calendar.weekday_numbers.get(one_line(unescape(name[:500])).casefold())
        return None if at is None else Weekly(self._calendar.week[at])

    def _by_moon(self, at: int, phase: int) -> ByMoon | None:
        if not 0 <= at < len(self._given.moons):
            return None
        moon, name = self._given.moons[at], self._moon_names[at]
        quarter, rest = divmod(4 * phase, moon.granularity)
        is_kept = any(one.name == name for one in self._calendar.moons)
        return ByMoon(name, MAIN_PHASES[quarter % 4]) if is_kept and not rest else None
