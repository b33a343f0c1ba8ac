"""What was understood of an imported calendar. Its almanac's Day 1 is the file's today."""

from collections import defaultdict
from collections.abc import Iterator

from bot.formats.calendars.remarks import some_of
from rules.core.occasion import Occasion
from rules.core.schema.calendar import Calendar, Leap, Month, Season, quarter_named
from rules.core.words import counted, listed, number
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.date_names import day_name
from rules.world.calendar.dates import Date
from rules.world.calendar.day_text import PHASE_ICONS, SEASON_ICONS, phase_name
from rules.world.calendar.moons import phase_of
from rules.world.calendar.recurrence import key_of, keys_on, next_day


def year_lines(almanac: Almanac) -> list[str]:
    calendar = almanac.calendar
    seasons = [_season(calendar, season) for season in calendar.seasons]
    return [
        _length(calendar),
        *(_leap_lines(calendar) or ["No leap years"]),
        _week(calendar),
        *(seasons or ["No seasons"]),
        *([*_moons(almanac)] or ["No moon"]),
    ]


def _length(calendar: Calendar) -> str:
    yearly = [month for month in calendar.months if month.days]
    festivals = sum(month.festival for month in yearly)
    parts = (len(yearly) - festivals, "month"), (festivals, "festival")
    length = sum(month.days for month in yearly)
    days = counted(length, "day")
    leaps = [leap for month in calendar.months for leap in month.leap]
    if len({leap.model_dump_json(exclude={"days"}) for leap in leaps}) == 1:
        days += f", or {number(length + sum(leap.days for leap in leaps))} in a leap year"
    return f"{days}: {listed(counted(count, kind) for count, kind in parts if count)}"


def _leap_lines(calendar: Calendar) -> list[str]:
    changes = defaultdict(list)
    for month in calendar.months:
        for leap in month.leap:
            changes[_how_often(leap)].append(_change(month, leap))
    return [f"{how_often}: {some_of(each)}" for how_often, each in changes.items()]


def _change(month: Month, leap: Leap) -> str:
    days = counted(abs(leap.days), "day")
    if not month.days and len(month.leap) == 1:
        return f"{month.name} adds {days}"
    return f"{month.name} {'gains' if leap.days > 0 else 'loses'} {days}"


def _how_often(leap: Leap) -> str:
    if leap.years:
        return f"In {number(len(leap.years))} of every {counted(leap.every[0], 'year')}"
    first, *longer = sorted({*leap.every, *leap.but_not})
    words = ["Every year" if first == 1 else f"Every {counted(first, 'year')}"]
    if first in leap.but_not:
        words = [f"Not every {counted(first, 'year')}"]
    words += [f"{'not' if one in leap.but_not else 'but'} every {number(one)}" for one in longer]
    return ", ".join(words)


def _week(calendar: Calendar) -> str:
    week = calendar.week
    if not week:
        return "No weeks"
    afresh = ", begun afresh each month" if calendar.weeks_restart else ""
    return f"A week of {counted(len(week), 'day')}, {week[0]} to {week[-1]}{afresh}"


def _season(calendar: Calendar, season: Season) -> str:
    place = calendar.month_numbers[season.month.casefold()]
    month = calendar.months[place]
    is_one_day = month.festival and month.most_days == 1
    begins = month.name if is_one_day else day_name(calendar, Date(1, place, season.day))
    like = "" if quarter_named(season.name) else f", like {season.like}"
    return f"{SEASON_ICONS[season.like]} {season.name} from {begins}{like}"


def _moons(almanac: Almanac) -> Iterator[str]:
    for moon in almanac.calendar.moons:
        phase, cycle = phase_of(moon, almanac.first_day), counted(moon.cycle, "day")
        yield f"{PHASE_ICONS[phase]} {moon.name}: {cycle}, {phase_name(phase)} today"


def note_lines(almanac: Almanac, notes: list[Occasion]) -> list[str]:
    if not notes:
        return ["None were taken from the file."]
    secrets = [note for note in notes if note.is_secret]
    lines = [f"{number(len(notes) - len(secrets))} public, {number(len(secrets))} secret."]
    past = [one for one in notes if not one.repeats and next_day(almanac, one.when, 1) is None]
    if past:
        lines.append(f"{counted(len(past), 'is', 'are')} past, and will not come up.")
    if len(secrets) < len(notes):
        lines.append("A public one is announced when a party reaches it.")
    if stops := _days_with_any(almanac, secrets):
        lines += [
            f"A secret one stops play for you: on {counted(stops, 'day')} of the coming year.",
            "To avoid that, import again with “notes” set to none, or to public if players may "
            "read them all.",
        ]
    return lines


def _days_with_any(almanac: Almanac, notes: list[Occasion]) -> int:
    keys, today = {key_of(note.when) for note in notes}, almanac.date_of(1)
    days = range(1, almanac.day_of(today._replace(year=today.year + 1)))
    return sum(not keys.isdisjoint(keys_on(almanac, day)) for day in days) if keys else 0
