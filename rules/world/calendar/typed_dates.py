"""Reading a date as people type it."""

import re
from enum import IntEnum

from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.schema.calendar import LAST_YEAR, Calendar
from rules.core.words import counted, listed
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.counted_days import counted_day, names_a_month
from rules.world.calendar.date_names import date_name, day_name, nth, year_name
from rules.world.calendar.date_phrases import Phrase, WhichDay, read_phrase, year_meant
from rules.world.calendar.dates import Date

LONGEST_DATE = 200
_FARTHEST_SEARCH = 400
_LEADS = {"": 0, "on-": 0, "this-": 0, "next-": 1, "last-": -1}
"""What may come before a weekday, and how far from today the search for it begins."""
_SHORTEST_WEEKDAY = 3
_DAY_ALONE = re.compile(r"(?:on )?(?:the )?(\d{1,4})(?:st|nd|rd|th)", re.IGNORECASE)
_START_OF = re.compile(r"^(?:the-)?(?:(?:start|beginning|first-day)-of-|next-|in-)?")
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


def tidied(text: str) -> str:
    """Without the quotes and the full stop that come with copying, or with a phone's keyboard."""
    bare = re.sub(r'["“”]', "", text).replace("−", "-")
    return " ".join(bare.split())[:LONGEST_DATE].removesuffix(".")


def _read(almanac: Almanac | None, text: str, today: int, lean: _Lean) -> int:
    text = tidied(text)
    day = counted_day(almanac, text, today)
    if almanac is None:
        if day is None:
            example = "yesterday" if lean is _Lean.LATEST else "in 10 days"
            raise Refusal(
                f"This campaign has no calendar, so “{text}” is no date here. "
                f"Try “Day {today}” or “{example}”."
            )
        return day
    if day is None:
        day = _by_name(almanac, text, today, lean)
    if abs(almanac.date_of(day).year) > LAST_YEAR:
        raise Refusal(f"Years run from −{LAST_YEAR:,} to {LAST_YEAR:,}.")
    return day


def _by_name(almanac: Almanac, text: str, today: int, lean: _Lean) -> int:
    if named := weekday_named(almanac, text):
        weekday, step = named
        return _nearest_weekday(almanac, weekday, today + step, step or lean or 1)
    if number := day_of_month_named(almanac, text):
        return _nearest_day_of_month(almanac, number, today, lean)
    return _by_date(almanac, text, today, lean)


def _by_date(almanac: Almanac, text: str, today: int, lean: _Lean) -> int:
    calendar, now = almanac.calendar, almanac.date_of(today)
    if figures := _IN_FIGURES.fullmatch(text):
        phrase = _in_figures(almanac, figures, now)
    else:
        phrase = _start_of_season(calendar, text) or read_phrase(calendar, text, now)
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


def weekday_named(almanac: Almanac, text: str) -> tuple[str, int] | None:
    """With how far from today to begin looking. Its start will do, if no month's is alike."""
    if names_a_month(almanac, text):
        return None
    week = {fold(name): name for name in almanac.calendar.week}
    for lead, step in _LEADS.items():
        word = fold(text).removeprefix(lead)
        if word in week:
            return week[word], step
        begun = [name for folded, name in week.items() if folded.startswith(word)]
        is_enough = len(word) >= _SHORTEST_WEEKDAY and not _is_in_a_month(almanac.calendar, word)
        if len(begun) == 1 and is_enough:
            return begun[0], step
    return None


def day_of_month_named(almanac: Almanac, text: str) -> int | None:
    """Such as “the 15th”."""
    typed = _DAY_ALONE.fullmatch(text)
    return int(typed[1]) if typed and not names_a_month(almanac, text) else None


def _is_in_a_month(calendar: Calendar, word: str) -> bool:
    return any(f"-{word}" in f"-{fold(month.name)}" for month in calendar.months)


def _start_of_season(calendar: Calendar, text: str) -> Phrase | None:
    word = _START_OF.sub("", fold(text))
    season = next((one for one in calendar.seasons if fold(one.name) == word), None)
    if not season or _is_in_a_month(calendar, word):
        return None
    return Phrase(calendar.month_numbers[season.month.casefold()], season.day)


def _nearest_day_of_month(almanac: Almanac, number: int, today: int, lean: _Lean) -> int:
    if not lean:
        return almanac.day_of(_existing(almanac, almanac.date_of(today)._replace(day=number)))
    for day in range(today, today + lean * _FARTHEST_SEARCH, lean):
        date = almanac.date_of(day)
        if date.day == number and date.month in almanac.calendar.numbered_months:
            return day
    raise Refusal(f"No month near today has a {nth(number)}. Give a date instead.")


def _nearest_weekday(almanac: Almanac, weekday: str, first: int, step: int) -> int:
    days = range(first, first + step * _FARTHEST_SEARCH, step)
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
