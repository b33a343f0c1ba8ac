"""Choosing what a summary tells when it cannot tell everything: filler goes first, story last."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto

from rules.core.events import Repeats, Rolled, Subject, Told, last_minute, times_of

News = Told | Rolled

MOST_LINES = 12
MOST_STORY = 30
LEAST_BESIDES_STORY = 4


class _Weight(IntEnum):
    FILLER = auto()
    DICE = auto()
    NEWS = auto()
    SETBACK = auto()
    """It explains a short day or a falling score."""
    STORY = auto()
    VITAL = auto()
    """Play goes on from it: the GM holds an omen's secret, and a dream has a button."""


_TOPICS = {
    _Weight.FILLER: (Subject.ROUTINE, Subject.RESTED),
    _Weight.SETBACK: (Subject.LOST, Subject.SHORT, Subject.WEATHER),
    _Weight.STORY: (
        *(Subject.HAZARD, Subject.ENCOUNTER, Subject.HOSTILE, Subject.HURT),
        *(Subject.DISCOVERY, Subject.FOUND, Subject.COLLAPSE, Subject.SEASON, Subject.OCCASION),
        Subject.BOATING,
        *(Subject.DELAY, Subject.WARNING),
    ),
    _Weight.VITAL: (
        *(Subject.OMEN, Subject.DEATH, Subject.UNFIT, Subject.ARRIVED, Subject.DREAMED),
        Subject.PLACE,
    ),
}
_WEIGHTS = {topic: weight for weight, topics in _TOPICS.items() for topic in topics}


def without_filler(news: Sequence[News], now: int) -> list[News]:
    """Filler and old dice would only break up a long report's quiet days."""
    return [event for event in news if _is_news_after_days(event, now)]


def shortened(news: Sequence[News]) -> list[News]:
    """In their own order."""
    if len(news) <= MOST_LINES:
        return [*news]
    news = _told_once(news)
    story = min(sum(_weight(event) >= _Weight.STORY for event in news), MOST_STORY)
    room = max(MOST_LINES, story + LEAST_BESIDES_STORY)
    # Of equals, the middle goes before the start and the end.
    ranked = sorted(range(len(news)), key=lambda at: (-_weight(news[at]), min(at, len(news) - at)))
    return [news[at] for at in sorted(ranked[:room])]


def _is_news_after_days(event: News, now: int) -> bool:
    if isinstance(event, Rolled):
        return event.minute == now
    return _weight(event) > _Weight.FILLER


def _weight(event: News) -> _Weight:
    return _Weight.DICE if isinstance(event, Rolled) else _WEIGHTS.get(event.topic, _Weight.NEWS)


def _told_once(news: Sequence[News]) -> list[News]:
    """A line that would be printed again is counted where it first comes."""
    alike: dict[str | int, list[News]] = {}
    for at, event in enumerate(news):
        alike.setdefault(event.text if isinstance(event, Told) else at, []).append(event)
    return [_as_one(group) for group in alike.values()]


def _as_one(group: list[News]) -> News:
    if len(group) == 1:
        return group[0]
    repeats = Repeats(sum(map(times_of, group)), max(map(last_minute, group)))
    return replace(group[0], repeats=repeats)
