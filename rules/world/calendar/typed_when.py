"""Reading when an occasion is to come: a day or a moon's phase, an hour, and how it repeats."""

import re
from typing import NamedTuple

from rules.core.game_time import DAY, MORNING, day_of, next_time
from rules.core.linked import linked
from rules.core.names import choose, fold
from rules.core.occasion import (
    LAST_DAY,
    MAIN_PHASES,
    ByMoon,
    Monthly,
    OnDate,
    OnDay,
    Recurrence,
    Weekly,
    Yearly,
)
from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.counted_days import counted_day, names_a_month
from rules.world.calendar.recurrence import next_day
from rules.world.calendar.typed_dates import day_of_month_named, read_date, tidied, weekday_named
from rules.world.calendar.typed_times import minutes_from_now, take_time

REPEATS = {"once": "Once", "weekly": "Weekly", "monthly": "Monthly", "yearly": "Yearly"} | {
    "moon": "Each time the moon is in that phase"
}
_EVERY = re.compile(r"(?:every|each) (.+)", re.IGNORECASE)
_OF_EVERY_MONTH = re.compile(r"(?:on )?(?:the )?(\d+\w*) of (?:every|each) month", re.IGNORECASE)
_NO_FIRST_DAY = re.compile(
    r"daily|weekly|monthly|yearly|(?:every|each) (?:day|night|week|month|year)", re.IGNORECASE
)
_PHASE = re.compile(
    r"(?:on |at )?(?:the )?(?P<next>next )?(?P<phase>new|full|first quarter|last quarter)"
    r"(?: ?moon| moon of (?P<moon>.+)| of (?P<of>.+))?",
    re.IGNORECASE | re.ASCII,
)


class Timing(NamedTuple):
    when: Recurrence
    time: int | None
    since: OnDate | None = None


class _First(NamedTuple):
    """The day that was typed, and what was typed for it."""

    day: int
    is_counted: bool = False
    round: str = ""
    """The key of `REPEATS` that “every” before it would mean."""
    moon: ByMoon | None = None


def read_when(almanac: Almanac | None, text: str, repeat: str, now: int) -> Timing:
    """`repeat` is a key of `REPEATS`, or empty. With a calendar only, it may be more than once."""
    text = tidied(text)
    if _NO_FIRST_DAY.fullmatch(text):
        raise _unclear_repeat(text)
    once = _said_once(almanac, text)
    if once and repeat == "once":
        raise Refusal(f"“{text}” repeats. Leave out “repeat”, or name one day.")
    first, time = _read_moment(almanac, once or text, now, is_monthly=repeat == "monthly")
    if first.day > LAST_DAY:
        raise Refusal(f"No party's clock goes beyond Day {LAST_DAY:,}.")
    if not (repeat := repeat or (first.round if once else "once")):
        raise _unclear_repeat(text)
    if almanac is None or (repeat == "once" and first.is_counted):
        return Timing(_on_day(first.day), time)
    if repeat == "once":
        return Timing(_on_date(almanac, first.day), time)
    when = _recurrence(almanac, first, repeat)
    starts_late = _starts_late(almanac, when, first.day, day_of(now))
    return Timing(when, time, _on_date(almanac, first.day) if starts_late else None)


def _said_once(almanac: Almanac | None, text: str) -> str:
    """Words that repeat, such as “every Friday” or “Fridays”, as one day. Empty for any others."""
    if every := _EVERY.fullmatch(text):
        return every[1]
    if _OF_EVERY_MONTH.search(text):
        return _OF_EVERY_MONTH.sub(r"the \1", text)
    week = almanac.calendar.weekday_numbers if almanac else {}
    first, _, rest = text.casefold().removeprefix("on ").partition(" ")
    is_plural = first.endswith("s") and first[:-1] in week and first not in week
    return f"{first[:-1]} {rest}".strip() if is_plural else ""


def _read_moment(
    almanac: Almanac | None, text: str, now: int, *, is_monthly: bool
) -> tuple[_First, int | None]:
    if (wait := minutes_from_now(text)) is not None:
        return _First(day_of(now + wait), is_counted=True), (now + wait) % DAY
    typed, today = take_time(almanac, text), day_of(now)
    time, days = typed.on(almanac, today), typed.days
    earliest = day_of(next_time(now, MORNING if time is None else time))
    if is_monthly and re.fullmatch(r"\d+(?:st|nd|rd|th)", days):
        days = f"the {days}"  # Or it would be a weekday, in a calendar that numbers them.
    if days or time is None:
        first = _read_day(almanac, days, today, earliest)
    else:
        first = _First(earliest, is_counted=True)
    return first, typed.on(almanac, first.day)


def _read_day(almanac: Almanac | None, text: str, today: int, earliest: int) -> _First:
    """A weekday or a phase means the next whose hour is still to come, from the day `earliest`."""
    if not text:
        raise Refusal("Say when: a date, “in 10 days”, a weekday or “full moon”.")
    if (day := counted_day(almanac, text, today)) is not None:
        return _First(day, is_counted=True)
    if not names_a_month(almanac, text) and (phase := _PHASE.fullmatch(text)):
        return _next_phase(almanac, phase, today + 1 if phase["next"] else earliest)
    day = read_date(almanac, text, today)
    if almanac and weekday_named(almanac, text):
        is_gone = today <= day < earliest
        return _First(read_date(almanac, text, earliest) if is_gone else day, round="weekly")
    is_of_any_month = almanac and day_of_month_named(almanac, text)
    return _First(day, round="monthly" if is_of_any_month else "yearly")


def _next_phase(almanac: Almanac | None, typed: re.Match[str], earliest: int) -> _First:
    if not (almanac and almanac.calendar.moons):
        lacking = almanac.calendar.name if almanac else "A campaign that only counts days"
        raise Refusal(linked("{} has no moon. Try “in 10 days”, or see /calendar use.", lacking))
    moons = {fold(moon.name): moon.name for moon in almanac.calendar.moons}
    name, phase = typed["moon"] or typed["of"], typed["phase"].casefold()
    if not name and len(moons) > 1:
        raise Refusal(
            f"Which moon: {listed(moons.values(), 'or')}? "
            f"Type it as “{phase} moon of {almanac.calendar.moons[0].name}”."
        )
    moon = moons[choose(name, moons, "moon") if name else next(iter(moons))]
    when = ByMoon(moon, next(one for one in MAIN_PHASES if one == phase))
    if (day := next_day(almanac, when, earliest)) is None:
        raise Refusal(f"{moon} turns too fast to show that phase. Give a date instead.")
    return _First(day, round="moon", moon=when)


def _unclear_repeat(text: str) -> Refusal:
    return Refusal(
        f"“{text}” is not clear. Put its first day in “when”, and choose weekly, monthly or "
        "yearly in “repeat”."
    )


def _on_day(day: int) -> OnDay:
    if day < 1:
        raise Refusal("That is before the campaign began. Give a later day.")
    return OnDay(day)


def _on_date(almanac: Almanac, day: int) -> OnDate:
    date = almanac.date_of(day)
    return OnDate(date.year, almanac.calendar.months[date.month].name, date.day)


def _recurrence(almanac: Almanac, first: _First, repeat: str) -> Recurrence:
    if first.moon and repeat != "moon":
        raise Refusal(f"The moon does not keep to a {repeat} round. Choose “moon” in “repeat”.")
    if first.moon:
        return first.moon
    if repeat == "moon":
        raise Refusal("To repeat by the moon, put a phase in “when”, such as “full moon”.")
    date, name = almanac.date_of(first.day), almanac.name_of(first.day)
    month = almanac.calendar.months[date.month]
    if repeat == "yearly":
        return Yearly(month.name, date.day)
    if repeat == "monthly" and month.festival:
        raise Refusal(f"{name} stands between months. Choose another day, or repeat it yearly.")
    if repeat == "monthly":
        return Monthly(date.day)
    if not almanac.calendar.week:
        raise Refusal(f"{almanac.calendar.name} has no weeks. Repeat it monthly or yearly.")
    if not almanac.weekday_of(first.day):
        raise Refusal(f"{name} is outside the week. Name a weekday, or repeat it yearly.")
    return Weekly(almanac.weekday_of(first.day))


def _starts_late(almanac: Almanac, when: Recurrence, first: int, today: int) -> bool:
    """A leap day may be years off without anyone meaning to wait for it."""
    month = almanac.calendar.months[almanac.date_of(first).month]
    if isinstance(when, Yearly) and when.day > month.fewest_days:
        return False
    soonest = next_day(almanac, when, today + 1)
    return soonest is not None and soonest < first
