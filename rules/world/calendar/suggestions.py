"""What an option for a date or a month offers as it is typed. Each can be typed back in."""

import re
from contextlib import suppress

from rules.core.game_time import day_of
from rules.core.names import fold, suggest
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.day_names import DayNames
from rules.world.calendar.typed_dates import read_date, read_past_date
from rules.world.calendar.typed_when import read_when

RECENT_DAYS = 25
_DAY_THEN_MONTH = re.compile(r"(\d+)(?:st|nd|rd|th)? ?(?:of\b ?)?(.*)")


def months(scene: Scene, typed: str) -> list[str]:
    almanac = almanac_of(scene)
    return _months_like(almanac, typed) if almanac else []


def dates(scene: Scene, typed: str) -> list[str]:
    """How it is understood so far, or else that day of each month that may be meant."""
    almanac, today = almanac_of(scene), day_of(scene.party.minute)
    if not almanac:
        return []
    for texts in ([typed or "today"], _in_each_month(almanac, typed)):
        if days := [day for text in texts for day in _day_if_any(almanac, text, today)]:
            return [almanac.name_of(day, year=True) for day in days]
    return []


def whens(scene: Scene, typed: str) -> list[str]:
    """What was typed comes first if it will do, so that no near miss is picked in its place."""
    almanac, now = almanac_of(scene), scene.party.minute
    texts = [typed, *(one for one in _examples(almanac, day_of(now)) if fold(typed) in fold(one))]
    if almanac and typed:
        texts += _in_each_month(almanac, typed)
    return [text for text in dict.fromkeys(texts) if _is_a_when(almanac, text, now)]


def _examples(almanac: Almanac | None, today: int) -> list[str]:
    counted = ["tomorrow", "in 10 days", "tonight at 22:00"]
    if not almanac:
        return counted
    moons = almanac.calendar.moons
    whose = [f" of {moon.name}" for moon in moons] if len(moons) != 1 else [""]
    phases = [f"{phase} moon{of}" for of in whose for phase in ("full", "new")]
    return [*counted, almanac.name_of(today + 7), *phases, *almanac.calendar.week]


def _is_a_when(almanac: Almanac | None, text: str, now: int) -> bool:
    try:
        read_when(almanac, text, "", now)
    except Refusal:
        return False
    return True


def past_days(scene: Scene, typed: str) -> list[str]:
    almanac, today = almanac_of(scene), day_of(scene.party.minute)
    names = DayNames(almanac, today)
    with suppress(Refusal):
        if 1 <= (day := read_past_date(almanac, typed, today)) <= today:
            return [names.of(day)]
    return [names.of(day) for day in range(today, max(0, today - RECENT_DAYS), -1)]


def _in_each_month(almanac: Almanac, typed: str) -> list[str]:
    begun = _DAY_THEN_MONTH.fullmatch(typed.strip())
    number, month = begun.groups() if begun else ("1", typed)
    return [f"{number} {name}" for name in _months_like(almanac, month)]


def _months_like(almanac: Almanac, typed: str) -> list[str]:
    return suggest(typed, {month.name: month.name for month in almanac.calendar.months})


def _day_if_any(almanac: Almanac, text: str, today: int) -> list[int]:
    try:
        return [read_date(almanac, text, today, upcoming=False)]
    except Refusal:
        return []
