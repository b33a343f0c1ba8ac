"""Reading words that count days, such as “tomorrow” or “day 40”, and name no date."""

import re

from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date
from rules.world.calendar.number_words import CARDINALS

_NEAR_DAYS = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tonight": 0,
    "now": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_COUNTS = {"a": 1, "this": 0, "next": 1, "last": -1} | CARDINALS
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "tenday": 10, "fortnight": 14}
_SHORT_UNITS = {"": "day", "d": "day", "w": "week", "wk": "week", "mo": "month", "y": "year"}
_COUNTED_DAY = re.compile(r"day ?(\d{1,9})")
_IN_SHORT = re.compile(r"(?:in |\+)(\d{1,9}) ?(|d|wk?|mo|y)s?")
_FROM_TODAY = re.compile(
    rf"(?:in |after |\+)?(?P<count>\d{{1,9}}|{'|'.join(_COUNTS)}) ?"
    rf"(?P<unit>{'|'.join(_DAYS_IN)}|month|year)s?['’]?"
    r"(?: time| later| from now| from today|(?P<ago> ago))?"
)


def counted_day(almanac: Almanac | None, text: str, today: int) -> int | None:
    text = text.casefold()
    if (near := _NEAR_DAYS.get(text.removeprefix("the "))) is not None:
        return today + near
    if numbered := _COUNTED_DAY.fullmatch(text):
        return int(numbered[1])
    if short := _IN_SHORT.fullmatch(text):
        return _later(almanac, today, int(short[1]), _SHORT_UNITS[short[2]])
    span = _FROM_TODAY.fullmatch(text)
    if not span or names_a_month(almanac, text):
        return None
    count = _COUNTS[span["count"]] if span["count"] in _COUNTS else int(span["count"])
    return _later(almanac, today, -count if span["ago"] else count, span["unit"])


def names_a_month(almanac: Almanac | None, text: str) -> bool:
    """Such as a festival called Last Night, or Full Moon."""
    return almanac is not None and text.casefold() in almanac.calendar.month_numbers


def _later(almanac: Almanac | None, today: int, count: int, unit: str) -> int | None:
    if unit == "week" and almanac and almanac.calendar.week:
        return today + count * len(almanac.calendar.week)
    if unit in _DAYS_IN:
        return today + count * _DAYS_IN[unit]
    return _months_on(almanac, today, count, unit) if almanac else None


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
