"""Reading when an occasion is to come: a day or a moon's phase, an hour, and how it repeats."""

import re
from typing import NamedTuple

from rules.core.game_time import DAY, DUSK, HOUR, MORNING, NOON, day_of, next_time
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
from rules.world.calendar.almanac import UNDATED, Almanac
from rules.world.calendar.recurrence import next_day
from rules.world.calendar.typed_dates import LONGEST_DATE, counted_day, read_date

REPEATS = {"once": "Once", "weekly": "Weekly", "monthly": "Monthly", "yearly": "Yearly"} | {
    "moon": "Each time the moon is in that phase"
}
LAST_MINUTE = DAY - 1
"""“Midnight” is taken for the end of the day that is named."""
_TIME = re.compile(
    r"(?:^|,? )(?:(?:at )?(?P<hour>\d{1,2})(?=:| ?[ap]m)(?::(?P<minute>\d\d))? ?(?P<half>[ap]m)?"
    r"|at (?P<word>dawn|sunrise|noon|midday|dusk|sunset|midnight))(?:,? (?:on )?|$)",
    re.IGNORECASE | re.ASCII,
)
_SOON = re.compile(r"(?:in )?(\d{1,6}|an?) ?(hour|minute)s?", re.IGNORECASE)
_EVERY = re.compile(r"(?:every|each) ", re.IGNORECASE)
_PHASE = re.compile(
    r"(?:on |at )?(?:the )?(?P<next>next )?(?P<phase>new|full|first quarter|last quarter)"
    r"(?: moon| moon of (?P<moon>.+)| of (?P<of>.+))?",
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
    is_weekday: bool = False
    moon: ByMoon | None = None


def read_when(almanac: Almanac | None, text: str, repeat: str, now: int) -> Timing:
    """`repeat` is a key of `REPEATS`, or empty. With a calendar only, it may be more than once."""
    text = " ".join(text.split())[:LONGEST_DATE]
    says_every = bool(_EVERY.match(text))
    if says_every and repeat == "once":
        raise Refusal(f"“{text}” repeats. Leave out “repeat”, or name one day.")
    first, time = _read_moment(almanac, _EVERY.sub("", text, 1) if says_every else text, now)
    if first.day > LAST_DAY:
        raise Refusal(f"No party's clock goes beyond Day {LAST_DAY:,}.")
    repeat = repeat or (_repeat_implied(first, text) if says_every else "once")
    if almanac is None or (repeat == "once" and first.is_counted):
        return Timing(_on_day(first.day), time)
    if repeat == "once":
        return Timing(_on_date(almanac, first.day), time)
    when = _recurrence(almanac, first, repeat)
    starts_late = _starts_late(almanac, when, first.day, day_of(now))
    return Timing(when, time, _on_date(almanac, first.day) if starts_late else None)


def _read_moment(almanac: Almanac | None, text: str, now: int) -> tuple[_First, int | None]:
    if soon := _SOON.fullmatch(text):
        count = int(soon[1]) if soon[1].isdecimal() else 1
        minute = now + count * (HOUR if soon[2].casefold() == "hour" else 1)
        return _First(day_of(minute), is_counted=True), minute % DAY
    clock = _TIME.search(text)
    days = _TIME.sub(" ", text, 1).strip()

    def time_on(day: int) -> int | None:
        if clock:
            return _time_of_day(clock, almanac, day)
        return DUSK if days.casefold() == "tonight" else None

    today, time = day_of(now), time_on(day_of(now))
    earliest = day_of(next_time(now, MORNING if time is None else time))
    if clock and not days:
        return _First(earliest, is_counted=True), time_on(earliest)
    first = _read_day(almanac, days, today, earliest)
    return first, time_on(first.day)


def _time_of_day(clock: re.Match[str], almanac: Almanac | None, day: int) -> int:
    if word := (clock["word"] or "").casefold():
        sun = almanac.day(day) if almanac else UNDATED
        of_the_sun = dict.fromkeys(("dawn", "sunrise"), sun.sunrise)
        of_the_sun |= dict.fromkeys(("dusk", "sunset"), sun.sunset)
        return of_the_sun.get(word, LAST_MINUTE if word == "midnight" else NOON)
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    half = (clock["half"] or "").casefold()
    if minute >= HOUR or hour not in (range(1, 13) if half else range(24)):
        raise Refusal(f"“{clock[0].strip(' ,')}” is no time of day. Try “at 18:30” or “at dusk”.")
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return hour * HOUR + minute


def _read_day(almanac: Almanac | None, text: str, today: int, earliest: int) -> _First:
    """A weekday or a phase means the next whose hour is still to come, from the day `earliest`."""
    if not text:
        raise Refusal("Say when: a date, “in 10 days”, a weekday or “full moon”.")
    if (day := counted_day(almanac, text.casefold(), today)) is not None:
        return _First(day, is_counted=True)
    is_a_month = almanac and text.casefold() in almanac.calendar.month_numbers
    if not is_a_month and (phase := _PHASE.fullmatch(text)):
        return _next_phase(almanac, phase, today + 1 if phase["next"] else earliest)
    day = read_date(almanac, text, today)
    weekday = fold(almanac.weekday_of(day)) if almanac else ""
    if weekday and re.sub(r"^(on|this|next)-", "", fold(text)) == weekday:
        return _First(
            day if day >= earliest else read_date(almanac, text, earliest), is_weekday=True
        )
    return _First(day)


def _next_phase(almanac: Almanac | None, typed: re.Match[str], earliest: int) -> _First:
    if not (almanac and almanac.calendar.moons):
        lacking = almanac.calendar.name if almanac else "A campaign that only counts days"
        raise Refusal(f"{lacking} has no moon. Try “in 10 days”, or see /calendar use.")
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
    return _First(day, moon=when)


def _repeat_implied(first: _First, text: str) -> str:
    if first.moon:
        return "moon"
    if first.is_weekday:
        return "weekly"
    raise Refusal(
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
