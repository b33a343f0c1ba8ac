"""A leaf of the calendar, as the drawing needs it and in words for those who cannot see it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.pictures.month.view import Block, DayBox, EventMark, MonthView, MoonMark
from rules.core.occasion import Occasion
from rules.core.schema.calendar import Quarter
from rules.core.words import clip, counted, listed
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.date_names import year_name
from rules.world.calendar.day_text import phase_name
from rules.world.calendar.leaves import Leaf, Stretch
from rules.world.calendar.moons import Phase, age_of, phase_of
from rules.world.calendar.occasions import Occurrence

LONGEST_DESCRIPTION = 1024
FEW_MOONS = 4
NOTABLE = (Phase.FULL, Phase.NEW)


def name_of_leaf(almanac: Almanac, leaf: Leaf) -> str:
    return almanac.calendar.months[leaf.stretches[0].month].name


def _year_of_leaf(almanac: Almanac, leaf: Leaf) -> str:
    """An early one is called a year, or “Frost 3” would read as a day."""
    year = year_name(almanac.calendar, almanac.date_of(leaf.days.start).year)
    return f"year {year}" if len(year) <= 2 else year


def title_of_leaf(almanac: Almanac, leaf: Leaf) -> str:
    return f"{name_of_leaf(almanac, leaf)} {_year_of_leaf(almanac, leaf)}"


def days_of_each(events: Sequence[Occurrence]) -> dict[Occasion, list[int]]:
    days: dict[Occasion, list[int]] = {}
    for day, occasion in events:
        days.setdefault(occasion, []).append(day)
    return days


def month_view(almanac: Almanac, leaf: Leaf, today: int, events: Sequence[Occurrence]) -> MonthView:
    marks: dict[int, list[EventMark]] = {}
    for day, one in events:
        marks.setdefault(day, []).append(EventMark(one.title, one.is_secret, one.is_deadline))
    return MonthView(
        year=_year_of_leaf(almanac, leaf),
        week=almanac.calendar.week,
        blocks=[_block(almanac, stretch, today, marks) for stretch in leaf.stretches],
        seasons=[*_seasons(almanac, leaf)],
        moons=[moon.name for moon in almanac.calendar.moons],
        description=clip(" ".join(_sentences(almanac, leaf, today, events)), LONGEST_DESCRIPTION),
    )


def _block(
    almanac: Almanac, stretch: Stretch, today: int, events: dict[int, list[EventMark]]
) -> Block:
    month, boxes = almanac.calendar.months[stretch.month], []
    for day in stretch.days:
        number, season = almanac.date_of(day).day, almanac.day(day).season
        moons = [*_moons(almanac, almanac.ordinal_of(day))]
        quarter = season.like if season else None
        boxes.append(DayBox(number, quarter, moons, events.get(day, []), day - today))
    first_weekday = almanac.dates.weekday_of(almanac.date_of(stretch.days.start))
    return Block(month.name, month.festival, first_weekday, boxes)


def _moons(almanac: Almanac, ordinal: int) -> Iterator[MoonMark]:
    """A lone moon is shown every day, each of a few when new or full, and of many when full."""
    moons = almanac.calendar.moons
    marked = NOTABLE if len(moons) <= FEW_MOONS else (Phase.FULL,)
    for at, moon in enumerate(moons):
        if (phase := phase_of(moon, ordinal)) in marked:
            yield MoonMark(at, phase / len(Phase), is_notable=True)
        elif len(moons) == 1:
            yield MoonMark(at, age_of(moon, ordinal + 0.5), is_notable=False)


def _seasons(almanac: Almanac, leaf: Leaf) -> Iterator[tuple[Quarter, str]]:
    for season, days in groupby(leaf.days, key=lambda day: almanac.day(day).season):
        first = next(days)
        since = f" from {almanac.name_of(first)}" if first > leaf.days.start else ""
        if season:
            yield season.like, season.name + since


def _sentences(
    almanac: Almanac, leaf: Leaf, today: int, events: Sequence[Occurrence]
) -> Iterator[str]:
    parts = [
        f"{almanac.calendar.months[month].name} ({counted(len(days), 'day')})"
        for month, days in leaf.stretches
    ]
    yield f"A calendar for {_year_of_leaf(almanac, leaf)}: {', then '.join(parts)}."
    if weekday := almanac.weekday_of(leaf.days.start):
        yield f"It begins on {weekday}."
    if today in leaf.days:
        yield f"Today is {almanac.name_of(today)}."
    yield from (f"{words}." for _, words in _seasons(almanac, leaf))
    for occasion, days in days_of_each(events).items():
        kind = "Deadline on " if occasion.is_deadline else ""
        yield f"{kind}{listed(map(almanac.name_of, days))}: {occasion.title}."
    for moon in almanac.calendar.moons:
        for phase in NOTABLE:
            days = [day for day in leaf.days if phase_of(moon, almanac.ordinal_of(day)) is phase]
            if days:
                yield f"{moon.name} is {phase_name(phase)} on {listed(map(almanac.name_of, days))}."
