"""Reading the time of day out of what was typed for a date."""

import re
from typing import NamedTuple

from rules.core.game_time import DAY, DUSK, HOUR, MORNING, NOON
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.world.calendar.almanac import UNDATED, Almanac
from rules.world.calendar.counted_days import counted_day
from rules.world.calendar.number_words import CARDINALS

_FIXED = {
    "morning": MORNING,
    "noon": NOON,
    "midday": NOON,
    "afternoon": 14 * HOUR,
    "evening": 18 * HOUR,
    "night": DUSK,
    "midnight": DAY - 1,
}
"""Midnight is taken for the end of the day that is named."""
_SUNRISE, _SUNSET = ("dawn", "sunrise"), ("dusk", "sunset")
_WORDS = "|".join([*_FIXED, *_SUNRISE, *_SUNSET])
_CLOCK = re.compile(
    r"(?:^|,? )(?:at |(?=\d+:|[\d.]+ ?[ap]\.?m\b))(?P<hour>\d{1,2})"
    r"(?:[:.](?P<minute>\d\d))?(?: ?(?P<half>[ap])\.?m\.?)?(?:,? (?:on )?|$)",
    re.IGNORECASE | re.ASCII,
)
_AT_WORD = re.compile(rf"(?:^|,? )at ({_WORDS})(?:,? (?:on )?|$)", re.IGNORECASE | re.ASCII)
_LAST_WORD = re.compile(rf"(?:^|,? )(?:in the |this )?({_WORDS})$", re.IGNORECASE | re.ASCII)
_COUNTS = {"a": 1, "an": 1, "half an": 0.5} | CARDINALS
_SOON = re.compile(
    rf"(?:in )?(\d{{1,6}}(?:\.\d\d?)?|{'|'.join(_COUNTS)}) ?(?:(hours?|hrs?|h)|minutes?|mins?)"
)


class TypedTime(NamedTuple):
    days: str
    """The rest of what was typed."""
    time: int | str | None = None
    """Minutes after midnight, or a word for them."""

    def on(self, almanac: Almanac | None, day: int) -> int | None:
        if not isinstance(self.time, str):
            return self.time
        sun = almanac.day(day) if almanac else UNDATED
        return _FIXED.get(self.time, sun.sunrise if self.time in _SUNRISE else sun.sunset)


def minutes_from_now(text: str) -> int | None:
    """For such as “in 2 hours”."""
    if not (soon := _SOON.fullmatch(text.casefold())):
        return None
    count = _COUNTS[soon[1]] if soon[1] in _COUNTS else float(soon[1])
    return round(count * HOUR if soon[2] else count)


def take_time(almanac: Almanac | None, text: str) -> TypedTime:
    if clock := _CLOCK.search(text):
        return TypedTime(_without(clock), _on_the_clock(clock))
    if word := _AT_WORD.search(text) or _last_word(almanac, text):
        return TypedTime(_without(word), word[1].casefold())
    return TypedTime(text, DUSK if text.casefold() == "tonight" else None)


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}".strip()


def _last_word(almanac: Almanac | None, text: str) -> re.Match[str] | None:
    """As in “Friday night”, but not “in 1 night”, nor “3 Red Dawn” or “3 dawn”."""
    word = _LAST_WORD.search(text)
    if not word or _without(word).isdecimal() or counted_day(almanac, text, 1) is not None:
        return None
    if not almanac:
        return word
    calendar = almanac.calendar
    names = [*calendar.week, *(one.name for one in (*calendar.months, *calendar.moons))]
    return None if any(f"-{fold(text)}".endswith(f"-{fold(name)}") for name in names) else word


def _on_the_clock(clock: re.Match[str]) -> int:
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    half, is_of_twelve = (clock["half"] or "").casefold(), 1 <= hour <= 12
    if minute >= HOUR or not (is_of_twelve if half else hour < 24):
        raise Refusal(f"“{clock[0].strip(' ,')}” is no time of day. Try “at 18:30” or “at dusk”.")
    if is_of_twelve and not (half or clock["minute"]):
        raise Refusal(f"“At {hour}” could be {hour}am or {hour}pm. Which?")
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return hour * HOUR + minute
