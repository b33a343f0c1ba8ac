"""Events as a summary that reads in five seconds: the story by day, then what changed."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from bot.render.event_lines import march_line, story_line
from bot.render.ledger import people_lines, store_lines
from bot.render.shortening import News, shortened, without_filler
from rules.core.card import Section
from rules.core.events import (
    Changed,
    Event,
    Marched,
    Rolled,
    Subject,
    Told,
    distance_by_day,
    times_of,
)
from rules.core.game_time import day_of
from rules.core.units import IMPERIAL, Unit, Units
from rules.world.calendar.day_names import COUNTED, DayNames

MOST_ROLLS = 4
MOST_CHANGED = 10
MOST_DAYS_APART = 10
"""A longer march is told by the week."""
WEEK = 7


def summary(
    events: Sequence[Event],
    days_left: Mapping[str, int],
    names: DayNames = COUNTED,
    units: Units = IMPERIAL,
    *,
    whole: bool = False,
    now: int | None = None,
) -> tuple[list[Section], bool]:
    """The sections, and whether Details has more. `now` is the minute at the foot of the reply."""
    news = [event for event in events if isinstance(event, Told | Rolled) and not event.minor]
    changes = [event for event in events if isinstance(event, Changed)]
    marches = [event for event in events if isinstance(event, Marched)]
    minutes = [event.minute for event in events] or [0]
    is_long = day_of(max(minutes)) - day_of(min(minutes)) > 1
    dated = names if whole else None
    people = people_lines(changes, dated=dated)
    shown, named = news, people
    if not whole:
        if sum(times_of(one) for one in news if isinstance(one, Rolled)) > MOST_ROLLS:
            news = [event for event in news if isinstance(event, Told)]
        news = without_filler(news, max(minutes)) if is_long else news
        shown, named = shortened(news), people[:MOST_CHANGED]
    tail = store_lines(changes, days_left, dated=dated) + named
    left_out = sum(map(times_of, news)) - sum(map(times_of, shown)) + len(people) - len(named)
    if left_out:
        tail.append(f"…and {left_out:,} more, under Details.")
    is_dated = is_long or (now is not None and any(_is_of_another_day(one, now) for one in shown))
    sections = [*_story(shown, marches, names, units.distance, is_long=is_dated), Section("", tail)]
    return sections, left_out > 0 or len(shown) + len(changes) < len(events)


def _is_of_another_day(event: News, now: int) -> bool:
    """Last night's news goes without a date, unless its date is the point of it."""
    is_occasion = isinstance(event, Told) and event.topic is Subject.OCCASION
    return day_of(now) - day_of(event.minute) > (0 if is_occasion else 1)


def _story(
    news: Sequence[News], marches: Sequence[Marched], names: DayNames, unit: Unit, *, is_long: bool
) -> list[Section]:
    """Dreams arrive together, so they belong to no one day of a long report."""
    days: dict[int, list[str]] = {}
    undated = []
    for event in sorted(news, key=_place_in_story):
        if is_long and isinstance(event, Told) and event.topic is Subject.DREAMED:
            undated.append(event.text)
        else:
            days.setdefault(day_of(event.minute), []).append(story_line(event, names))
    days = {day: _counted_once(lines) for day, lines in sorted(days.items())}
    if not is_long and len({*days, *distance_by_day(marches, unit)}) <= 1:
        return [Section("", lines) for lines in days.values()]
    if marches:
        sections = [*_the_road(days, marches, names, unit)]
    else:
        sections = [Section(names.of(day), lines) for day, lines in days.items()]
    return [*sections, Section("", undated)]


def _place_in_story(event: News) -> tuple[int, bool]:
    """New weather comes before whatever the party does about it."""
    return event.minute, not (isinstance(event, Told) and event.topic is Subject.WEATHER)


def _the_road(
    news: Mapping[int, list[str]], marches: Sequence[Marched], names: DayNames, unit: Unit
) -> Iterator[Section]:
    """Every day from the first to the last, in spans that each have a heading."""
    covered = distance_by_day(marches, unit)
    days = range(min({*news, *covered}), max({*news, *covered}) + 1)
    spans = _weeks(days, news) if len(days) > MOST_DAYS_APART else _days(days, news, covered)
    for span in spans:
        first, *later = span
        if later:
            heading = names.span(first, later[-1])
            lines = [f"{names.of(day)}: {line}" for day in span for line in news.get(day, [])]
        else:
            heading, lines = names.of(first), news.get(first, [])
        if walked := [one for one in marches if day_of(one.minute) in span]:
            lines = [march_line(walked, sum(covered.get(day, 0) for day in span), unit), *lines]
        yield Section(heading, lines or ["No march."])


def _days(days: range, eventful: Container[int], marched: Container[int]) -> list[list[int]]:
    """Days with no news share a span, so long as all or none of them were spent marching."""
    runs = groupby(days, key=lambda day: (day if day in eventful else None, day in marched))
    return [[*run] for _, run in runs]


def _weeks(days: range, eventful: Iterable[int]) -> list[list[int]]:
    """Weeks with no news share a span."""

    def week_of(day: int) -> int:
        return (day - days.start) // WEEK

    busy = {*map(week_of, eventful)}
    runs = groupby(days, key=lambda day: week_of(day) if week_of(day) in busy else None)
    return [[*run] for _, run in runs]


def _counted_once(lines: list[str]) -> list[str]:
    return [line if times == 1 else f"{line} (×{times})" for line, times in Counter(lines).items()]
