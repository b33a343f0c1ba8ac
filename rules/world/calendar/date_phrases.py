"""Picking the month, day, year, era and weekday out of a date in words."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from string import ascii_lowercase
from typing import NamedTuple

from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.schema.calendar import Calendar, Era, Month
from rules.core.words import listed
from rules.world.calendar.date_names import date_name, day_name, era_of, year_name
from rules.world.calendar.dates import Date
from rules.world.calendar.number_words import with_ordinals_in_figures

_FILLERS = frozenset(("the", "a", "of", "on", "in", "day", "year", "年", "日"))
_LARGEST_SLIP = 99
"""Up to this, a number too large for its month is a wrong day, and not a year."""
_WORD = re.compile(r"-?\d+(?:(?:st|nd|rd|th)\b)?|[^\d\s,./()-]+")
_NUMBER = re.compile(r"(-?\d{1,9})(st|nd|rd|th)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_MINUS = re.compile(r"(?<![^\s,])-(?=\d)")


class WhichDay(Refusal):
    """A month is named, but no day of it."""


class Phrase(NamedTuple):
    month: int
    day: int
    year: int | None = None
    weekday: str = ""


class _Found(NamedTuple):
    place: int
    """Among the names that were looked for."""
    before: list[str]
    after: list[str]


def read_phrase(calendar: Calendar, text: str, now: Date) -> Phrase:
    """Names are tried whole before any is taken for an abbreviation, and the longest first."""
    names = [month.name for month in calendar.months]
    has_day_and_year = len(re.findall(r"\d+", text)) > 2
    words = _words(_THOUSANDS.sub("", text) if has_day_and_year else text)
    refusals = []
    for look_for in (_whole, _abbreviated):
        readings: dict[Phrase, None] = {}
        for month in look_for(words, names):
            try:
                readings[_around(calendar, month, now)] = None
            except Refusal as refusal:
                refusals.append(refusal)
        if len(readings) > 1:
            choices = [_name_of(calendar, one, now) for one in readings]
            raise Refusal(f"“{text}” could be {listed(choices, 'or')}. Which?")
        if readings:
            return next(iter(readings))
    raise refusals[0] if refusals else _no_month(calendar, text, words, now)


def _name_of(calendar: Calendar, phrase: Phrase, now: Date) -> str:
    if phrase.year is None:
        return day_name(calendar, Date(now.year, phrase.month, phrase.day))
    return date_name(calendar, Date(phrase.year, phrase.month, phrase.day))


def year_meant(calendar: Calendar, number: int, era: Era | None, now: Date) -> int:
    """A year without an era is counted as this one is."""
    counted_in = era or era_of(calendar, now.year)
    year = number + counted_in.first_year - 1 if counted_in and counted_in.restarts else number
    if era and era_of(calendar, year) != era:
        raise Refusal(f"{era.name} has no year {number}: that is {year_name(calendar, year)}.")
    return year


def _words(text: str) -> list[str]:
    """A hyphen is a minus only where it begins a number."""
    spaced = fold(_MINUS.sub("−", text)).replace("-", " ")
    return _WORD.findall(spaced.replace("−", "-"))


def _runs(words: list[str], length: int) -> Iterator[tuple[list[str], list[str], list[str]]]:
    for at in range(len(words) - length + 1):
        yield words[:at], words[at : at + length], words[at + length :]


def _whole(words: list[str], names: Sequence[str]) -> list[_Found]:
    found = [
        _Found(place, before, after)
        for place, name in enumerate(map(_words, names))
        for before, run, after in _runs(words, len(name))
        if run == name and name
    ]
    return sorted(found, key=lambda one: len(one.before) + len(one.after))


def _abbreviated(words: list[str], names: Sequence[str]) -> list[_Found]:
    """Any run of a name's words will do, and the last may be cut short."""
    found = []
    for place, name in enumerate(map(_words, names)):
        for length in range(len(name), 0, -1):
            found += [
                _Found(place, before, after)
                for before, run, after in _runs(words, length)
                if any(_begins(part, run) for _, part, _ in _runs(name, length))
            ]
    return found


def _begins(name: list[str], typed: list[str]) -> bool:
    *first, last = typed
    is_a_word = last not in _FILLERS and not _NUMBER.fullmatch(last)
    return is_a_word and name[:-1] == first and name[-1].startswith(last)


def _initials(name: str) -> str:
    return "".join(word[0] for word in _words(name) if word not in _FILLERS)


def _take_era(calendar: Calendar, words: list[str]) -> tuple[Era | None, list[str]]:
    names = [era.name for era in calendar.eras]
    found = _whole(words, names) or _whole(words, [_initials(name) for name in names])
    if not found:
        return None, words
    return calendar.eras[found[0].place], [*found[0].before, *found[0].after]


def _take_weekday(calendar: Calendar, words: list[str]) -> tuple[str, list[str]]:
    if all(map(_NUMBER.fullmatch, words)):
        return "", words
    found = _whole(words, calendar.week) or _abbreviated(words, calendar.week)
    if not found or _NUMBER.fullmatch(calendar.week[found[0].place]):
        return "", words
    return calendar.week[found[0].place], [*found[0].before, *found[0].after]


def _around(calendar: Calendar, found: _Found, now: Date) -> Phrase:
    """The date that the words on either side of a month's name make of it."""
    month, example = calendar.months[found.place], date_name(calendar, now)
    era, words = _take_era(calendar, [*found.before, *found.after])
    if not _whole(words, calendar.week) and not any(map(_could_be_a_day, words)):
        words = with_ordinals_in_figures(words)
    weekday, words = _take_weekday(calendar, words)
    numbers = [word for word in words if word not in _FILLERS]
    if odd := [word for word in numbers if not _NUMBER.fullmatch(word)]:
        raise Refusal(f"“{odd[0]}” is no part of a date in this calendar. Try “{example}”.")
    day = _day_among(numbers, month, is_before={*numbers} <= {*found.before}, has_era=bool(era))
    if day:
        numbers.remove(day)
    elif not month.festival:
        first = day_name(calendar, Date(now.year, found.place, 1))
        raise WhichDay(f"Which day of {month.name}? Try “{first}”.")
    if len(numbers) > 1 or (era and not numbers):
        raise Refusal(f"A date has one day, one month and at most one year, like “{example}”.")
    year = year_meant(calendar, _value(numbers[0]), era, now) if numbers else None
    return Phrase(found.place, _value(day or "1"), year, weekday)


def _could_be_a_day(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word)) and 0 <= _value(word) <= _LARGEST_SLIP


def _value(number: str) -> int:
    return int(number.rstrip(ascii_lowercase))


def _day_among(numbers: list[str], month: Month, *, is_before: bool, has_era: bool) -> str:
    """The one written like “3rd”, or else the first that does not look like a year."""
    if ordinals := [one for one in numbers if one[-1].isalpha()]:
        return ordinals[0]
    is_one_day = month.festival and month.most_days == 1
    if len(numbers) == 1 and (has_era or (is_one_day and not is_before)):
        return ""
    likely = [one for one in numbers if 0 <= int(one) <= max(month.most_days, _LARGEST_SLIP)]
    return next(iter(likely), "")


def _no_month(calendar: Calendar, text: str, words: list[str], now: Date) -> Refusal:
    names = {fold(month.name): month.name for month in calendar.months}
    near = [names[one] for word in words for one in get_close_matches(word, names, 1, 0.7)]
    if near:
        return Refusal(f"“{text}” names no month of this calendar. Did you mean {near[0]}?")
    return Refusal(
        f"I can't read “{text}” as a date. Try “{date_name(calendar, now)}” or “in 10 days”."
    )
