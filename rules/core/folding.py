"""Keeping the record of a long action short: events that repeat become one, with a count."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

from rules.core.events import (
    Changed,
    Event,
    Marched,
    Repeats,
    Rolled,
    Told,
    last_minute,
    outlasts_its_day,
    times_of,
)
from rules.core.game_time import day_of

MOST_EVENTS = 1000
"""An action with no more than this is kept roll by roll."""
BATCH = 10_000

_ACROSS_DAYS: tuple[Callable[[Event], bool], ...] = (
    lambda _: False,
    lambda event: isinstance(event, Rolled),
    lambda event: isinstance(event, Changed) and bool(event.character),
    lambda event: isinstance(event, Told),
)
"""What loses its place in the calendar, in turn, until the rest fit: dice first and story last."""


def folded(events: list[Event]) -> list[Event]:
    """Counts, totals, causes and audiences stay as they were, and folding again is harmless."""
    # Once folding has begun, whatever has come since must join the totals.
    if len(events) <= MOST_EVENTS and not any(event.repeats for event in events):
        return events
    for spans_days in _ACROSS_DAYS:
        events = _folded_once(events, spans_days)
        if len(events) <= MOST_EVENTS:
            break
    return events


def _folded_once(events: list[Event], spans_days: Callable[[Event], bool]) -> list[Event]:
    undated = {_kind_of(event) for event in events if outlasts_its_day(event)}
    alike: dict[Hashable, list[Event]] = {}
    for event in events:
        kind = _kind_of(event)
        day = None if kind in undated or spans_days(event) else day_of(event.minute)
        alike.setdefault((day, kind), []).append(event)
    return [event for group in alike.values() for event in _merged(group)]


class Folder:
    """Folds a list that is still growing, often enough that it never takes much memory."""

    def __init__(self) -> None:
        self._left = 0

    def keep_short(self, events: list[Event]) -> None:
        if len(events) > 2 * self._left + BATCH:
            events[:] = folded(events)
            self._left = len(events)


def _kind_of(event: Event) -> Hashable:
    if isinstance(event, Changed):
        return event.type, event.audience, event.character, event.key
    if isinstance(event, Marched):
        return id(event)  # There are few to a day, and the days must add up.
    if isinstance(event, Told):
        return event.type, event.audience, event.text, event.topic, event.minor
    outcome = event.target, event.success, event.critical
    return (
        event.type,
        event.audience,
        event.character,
        event.key,
        event.purpose,
        outcome,
        event.minor,
    )


def _merged(group: list[Event]) -> Sequence[Event]:
    first = group[0]
    if len(group) == 1 or isinstance(first, Marched):
        return group
    if changes := [event for event in group if isinstance(event, Changed)]:
        return [*_by_cause(changes)]
    return [replace(first, repeats=_repeats(group, until=max(map(last_minute, group))))]


def _repeats(group: Sequence[Event], until: int) -> Repeats:
    return Repeats(sum(map(times_of, group)), until)


def _by_cause(run: list[Changed]) -> Iterator[Changed]:
    """A change for each cause, laid end to end from the run's first value to its last."""
    shares: dict[tuple[str, bool], list[Changed]] = {}
    for change in run:
        shares.setdefault((change.cause, change.after > change.before), []).append(change)
    level, until = run[0].before, max(map(last_minute, run))
    for at, share in enumerate(shares.values(), 1):
        amount = sum([change.after - change.before for change in share])
        after = run[-1].after if at == len(shares) else level + amount
        repeats = _repeats(share, until)
        yield replace(run[0], before=level, after=after, cause=share[0].cause, repeats=repeats)
        level = after
