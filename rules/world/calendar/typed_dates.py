"""Reading a date as people type it."""

import re
from enum import IntEnum

from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.schema.calendar import LAST_YEAR
from rules.core.words import counted, listed
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.date_names import date_name, day_name, nth, year_name
from rules.world.calendar.date_phrases import Phrase, WhichDay, read_phrase, year_meant
from rules.world.calendar.dates import Date

LONGEST_DATE = 200
_FARTHEST_WEEKDAY = 400
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "now": 0, "tomorrow": 1}
_COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTS = {"a": 1, "this": 0, "next": 1, "last": -1, "ten": 10} | {
    word: count for count, word in enumerate(_COUNT_WORDS)
}
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "tenday": 10, "fortnight": 14}
_LEADS = {"": 0, "on-": 0, "this-": 0, "next-": 1, "last-": -1}
"""What may come before a weekday, and how far from today the search for it begins."""
_COUNTED_DAY = re.compile(r"day ?(\d{1,9})")
_FROM_TODAY = re.compile(
    rf"(?:in |after |\+)?(?P<count>\d{{1,9}}|{'|'.join(_COUNTS)}) ?"
    rf"(?P<unit>{'|'.join(_DAYS_IN)}|month|year)s?'?(?: time| from now| from today|(?P<ago> ago))?"
)
_IN_FIGURES = re.compile(r"(-?\d{1,9})[-/.](\d{1,9})(?:[-/.](\d{1,9}))?")


class _Lean(IntEnum):
    """Which way to look from today for a date that has no year."""

    LATEST = -1
    THIS_YEAR = 0
    NEXT = 1


def read_date(almanac: Almanac | None, text: str, today: int, *, upcoming: bool = True) -> int:
    """The campaign's number for that day, which is 0 or less before its Day 1.

    A date without a year is the next such, from today on, or if not `upcoming` this year's.
    """
    return _read(almanac, text, today, _Lean.NEXT if upcoming else _Lean.THIS_YEAR)


def read_past_date(almanac: Almanac | None, text: str, today: int) -> int:
    """The same, but a date without a year is the latest such, and a bare number counts days."""
    is_number = re.fullmatch(r"-?\d{1,9}", text.strip())
    return int(text) if is_number else _read(almanac, text, today, _Lean.LATEST)


def read_month(almanac: Almanac, text: str, today: int) -> int:
    """A day in the month that is meant, which without a year is this one or the next so named."""
    try:
        return _read(almanac, text, today, _Lean.THIS_YEAR)
    except WhichDay:
        first_of_this = today - almanac.date_of(today).day + 1
        return _read(almanac, f"1st {text}", first_of_this, _Lean.NEXT)


def _read(almanac: Almanac | None, text: str, today: int, lean: _Lean) -> int:
    text = " ".join(text.replace("−", "-").split())[:LONGEST_DATE].removesuffix(".")
    day = counted_day(almanac, text.casefold(), today)
    if almanac is None:
        if day is None:
            example = "yesterday" if lean is _Lean.LATEST else "in 10 days"
            raise Refusal(
                f"This campaign has no calendar, so “{text}” is no date here. "
                f"Try “Day {today}” or “{example}”."
            )
        return day
    if day is None:
        day = _by_date(almanac, text, today, lean)
    if abs(almanac.date_of(day).year) > LAST_YEAR:
        raise Refusal(f"Years run from −{LAST_YEAR:,} to {LAST_YEAR:,}.")
    return day


def counted_day(almanac: Almanac | None, text: str, today: int) -> int | None:
    """For words in lower case that count days, such as “tomorrow” or “day 40”, and name no date."""
    if text in _NEAR_DAYS:
        return today + _NEAR_DAYS[text]
    if numbered := _COUNTED_DAY.fullmatch(text):
        return int(numbered[1])
    span = _FROM_TODAY.fullmatch(text)
    if not span or (almanac and _names_a_month(almanac, text)):
        return None
    count = _COUNTS[span["count"]] if span["count"] in _COUNTS else int(span["count"])
    count, unit = -count if span["ago"] else count, span["unit"]
    if unit == "week" and almanac and almanac.calendar.week:
        return today + count * len(almanac.calendar.week)
    if unit in _DAYS_IN:
        return today + count * _DAYS_IN[unit]
    return _months_on(almanac, today, count, unit) if almanac else None


def _names_a_month(almanac: Almanac, text: str) -> bool:
    """Such as a festival called Last Night."""
    return text in almanac.calendar.month_numbers


def _months_on(almanac: Almanac, today: int, count: int, unit: str) -> int:
    """The same day of a later month or year, or the last of a month that is too short."""
    year, month, day = almanac.date_of(today)
    if unit == "year":
        year += count
    else:
        numbered = almanac.calendar.numbered_months
        years, at = divmod(sum(one <= month for one in numbered) - 1 + count, len(numbered))
        year, month = year + years, numbered[at]
    return almanac.day_of(Date(year, month, min(day, almanac.dates.days_in(year, month))))


def _by_date(almanac: Almanac, text: str, today: int, lean: _Lean) -> int:
    calendar, now = almanac.calendar, almanac.date_of(today)
    weekdays = [name for name in calendar.week if fold(text) in _ways_to_say(name)]
    if weekdays and not _names_a_month(almanac, text.casefold()):
        step = _LEADS.get(fold(text).removesuffix(fold(weekdays[0])))
        return _nearest_weekday(almanac, weekdays[0], today + (step or 0), step or lean or 1)
    figures = _IN_FIGURES.fullmatch(text)
    phrase = _in_figures(almanac, figures, now) if figures else read_phrase(calendar, text, now)
    if phrase.year is None and lean:
        day = _nearest_such(almanac, phrase, today, lean)
    else:
        year = now.year if phrase.year is None else phrase.year
        day = almanac.day_of(_existing(almanac, Date(year, phrase.month, phrase.day)))
    if phrase.weekday and phrase.weekday != almanac.weekday_of(day):
        truth = f"is a {almanac.weekday_of(day)}" if almanac.weekday_of(day) else "has no weekday"
        raise Refusal(
            f"{almanac.name_of(day, year=True)} {truth}, so it cannot be a {phrase.weekday}. "
            "Change the date, or leave out the weekday."
        )
    return day


def _ways_to_say(weekday: str) -> list[str]:
    return [f"{lead}{fold(weekday)}" for lead in _LEADS]


def _nearest_weekday(almanac: Almanac, weekday: str, first: int, step: int) -> int:
    days = range(first, first + step * _FARTHEST_WEEKDAY, step)
    day = next((day for day in days if almanac.weekday_of(day) == weekday), None)
    if day is None:
        raise Refusal(f"No {weekday} falls near today. Give a date instead.")
    return day


def _in_figures(almanac: Almanac, figures: re.Match[str], now: Date) -> Phrase:
    """A long first number is a year. Otherwise day and month may be either way round."""
    calendar, numbered = almanac.calendar, almanac.calendar.numbered_months
    first, second, third = figures.groups()
    if third and (len(first) > 2 or first.startswith("-")):
        typed_year, orders = first, [(int(second), int(third))]
    else:
        typed_year, orders = third, [(int(second), int(first)), (int(first), int(second))]
    year = year_meant(calendar, int(typed_year), None, now) if typed_year else None
    readings = [
        Phrase(numbered[month - 1], day, year)
        for month, day in dict.fromkeys(orders)
        if 1 <= month <= len(numbered)
    ]
    if not readings:
        raise Refusal(
            f"“{figures[0]}” names no month: there are {len(numbered)}. "
            f"Try a date like “{date_name(calendar, now)}”."
        )
    if len(readings) > 1:
        names = [day_name(calendar, Date(now.year, one.month, one.day)) for one in readings]
        raise Refusal(f"“{figures[0]}” could be {listed(names, 'or')}. Type the month's name.")
    return readings[0]


def _nearest_such(almanac: Almanac, phrase: Phrase, today: int, lean: _Lean) -> int:
    this_year = almanac.date_of(today).year
    for year in range(this_year, this_year + lean * (almanac.calendar.cycle + 1), lean):
        if 1 <= phrase.day <= almanac.dates.days_in(year, phrase.month):
            day = almanac.day_of(Date(year, phrase.month, phrase.day))
            if (day - today) * lean >= 0:
                return day
    raise _no_such_day(almanac, Date(this_year, phrase.month, phrase.day))


def _existing(almanac: Almanac, date: Date) -> Date:
    if not 1 <= date.day <= almanac.dates.days_in(date.year, date.month):
        raise _no_such_day(almanac, date)
    return date


def _no_such_day(almanac: Almanac, date: Date) -> Refusal:
    month, year = almanac.calendar.months[date.month], year_name(almanac.calendar, date.year)
    if not month.days_in(date.year):
        return Refusal(f"{month.name} comes only in leap years, and {year} is not one.")
    length = counted(month.days_in(date.year), "day") + (f" in {year}" if month.leap else "")
    return Refusal(f"{month.name} has {length}, so there is no {nth(date.day)}.")
