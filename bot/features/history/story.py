"""Many days' events as a few lines of story. It goes by their subjects, never by their words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import groupby, islice

from bot.render.text import escape
from rules.core.events import (
    GM,
    Event,
    Marched,
    Subject,
    Told,
    last_minute,
    outlasts_its_day,
    times_of,
)
from rules.core.game_time import day_of
from rules.core.units import Unit
from rules.core.words import listed
from rules.world.calendar.day_names import DayNames
from rules.world.calendar.occasion_text import opening

MOST_BEATS = 12
LONGEST_BEAT = 140
MOST_LANDS = 4
PARTS = 4
"""Of the time told, over which the lines are spread."""
_SENTENCE_END = re.compile(r"[.!?]”?(?= )")


class Weight(IntEnum):
    """The lightest are the first to be left out."""

    SETBACK = auto()
    INCIDENT = auto()
    MEETING = auto()
    FIND = auto()
    MILESTONE = auto()
    NOTE = 10
    DEATH = 20


_TOPICS = {
    Weight.SETBACK: (Subject.COLLAPSE, Subject.SEASON),
    Weight.INCIDENT: (Subject.HAZARD, Subject.OCCASION, Subject.OMEN),
    Weight.MEETING: (Subject.ENCOUNTER, Subject.HOSTILE, Subject.MET, Subject.FACED),
    Weight.FIND: (Subject.DISCOVERY, Subject.PLACE, Subject.PASSED),
    Weight.MILESTONE: (Subject.ARRIVED, Subject.COMPANY, Subject.DELVED),
    Weight.DEATH: (Subject.DEATH,),
}
_WEIGHTS = {topic: weight for weight, topics in _TOPICS.items() for topic in topics}
_MEETINGS = _TOPICS[Weight.MEETING]


@dataclass(frozen=True, slots=True)
class Beat:
    """One line of the story."""

    minute: int
    weight: Weight
    text: str
    times: int = 1
    until: int = 0
    """When it last came again."""


def beats_of(actions: Iterable[Sequence[Event]], whose: str = "") -> Iterator[Beat]:
    """What one action told of one subject at one moment, such as a peril and its end, is a beat."""
    stories = [
        [one for one in events if isinstance(one, Told) and one.topic in _WEIGHTS]
        for events in actions
    ]
    vague = _told_better([one for story in stories for one in story])
    for story in stories:
        told = (one for one in story if (one.minute, one.topic) not in vague)
        for _, (first, *rest) in groupby(told, _moment_of):
            text = _first_sentences(" ".join(one.text for one in (first, *rest)))
            marks = "🔒 " * (first.audience == GM) + f"{whose}: " * bool(whose)
            weight = _WEIGHTS[first.topic]
            yield Beat(first.minute, weight, marks + text, times_of(first), last_minute(first))


def _moment_of(told: Told) -> tuple[int, Subject, int]:
    """An arrival and the look of the place are one."""
    topic = Subject.PLACE if told.topic is Subject.ARRIVED else told.topic
    return told.minute, topic, told.audience


def _told_better(told: Sequence[Told]) -> set[tuple[int, Subject]]:
    """A meeting is told once: as the GM read it, or as the party saw it, or as "something"."""
    read = {one.minute for one in told if one.audience == GM and one.topic in _MEETINGS}
    seen = {one.minute for one in told if one.topic is Subject.FACED}
    return {(at, Subject.MET) for at in read | seen} | {(at, Subject.FACED) for at in read}


def _first_sentences(text: str) -> str:
    text = " ".join(text.split())
    if len(text) <= LONGEST_BEAT:
        return text
    ends = [end.end() for end in _SENTENCE_END.finditer(text, LONGEST_BEAT // 4, LONGEST_BEAT)]
    return text[: ends[-1]] if ends else opening(text, LONGEST_BEAT)


def story_lines(beats: Sequence[Beat], names: DayNames, room: int) -> list[str]:
    """In order, and in up to `room` characters once escaped."""
    beats = _told_once(sorted(beats, key=lambda beat: beat.minute))
    kept = {}
    for at in islice(_by_worth(beats), MOST_BEATS):
        line = _line(beats[at], names)
        if (length := len(escape(line)) + 1) <= room:
            kept[at], room = line, room - length
    lines, left_out = [kept[at] for at in sorted(kept)], len(beats) - len(kept)
    return [*lines, f"…and {left_out:,} more in the journal."] if left_out else lines


def _line(beat: Beat, names: DayNames) -> str:
    by = f" by {names.on(beat.until)}" if day_of(beat.until) > day_of(beat.minute) else ""
    return f"{names.on(beat.minute)} · {beat.text}" + f" (×{beat.times:,}{by})" * (beat.times > 1)


def _told_once(beats: Sequence[Beat]) -> list[Beat]:
    first: dict[str, Beat] = {}
    for beat in beats:
        if earlier := first.get(beat.text):
            until = max(earlier.until, beat.until, beat.minute)
            first[beat.text] = replace(earlier, times=earlier.times + beat.times, until=until)
        else:
            first[beat.text] = beat
    return [*first.values()]


def _by_worth(beats: Sequence[Beat]) -> Iterator[int]:
    """Each one told makes its kind and its days worth less, so the story has some of each."""
    queues: dict[tuple[Weight, int], list[int]] = {}
    for at, beat in enumerate(beats):
        part = (beat.minute - beats[0].minute) * PARTS // (beats[-1].minute - beats[0].minute + 1)
        queues.setdefault((beat.weight, part), []).append(at)
    kinds: Counter[int] = Counter()
    parts: Counter[int] = Counter()

    def worth(queue: tuple[Weight, int]) -> tuple[float, int]:
        weight, part = queue
        return weight - (kinds[weight] + parts[part]) / 2, part

    while left := [key for key, queue in queues.items() if queue]:
        weight, part = max(left, key=worth)
        kinds[weight] += 1
        parts[part] += 1
        yield queues[weight, part].pop()


def has_marched_untold(events: Iterable[Event]) -> bool:
    """Entries from format 1 have only words for a march, and so no distance."""
    return any(isinstance(one, Told) and one.topic is Subject.MARCH for one in events)


def road_lines(events: Sequence[Event], unit: Unit) -> list[str]:
    """How far, through what, and how hard it was."""
    lands: dict[str, float] = {}
    for event in events:
        if isinstance(event, Marched):
            lands[event.land] = lands.get(event.land, 0) + event.miles
    lines = []
    if miles := sum(lands.values()):
        most = sorted(lands, key=lambda land: -lands[land])[:MOST_LANDS]
        way = [land for land in lands if land in most] + ["more"] * (len(lands) > MOST_LANDS)
        lines.append(f"🥾 {'Over ' * has_marched_untold(events)}{unit(miles)} · {listed(way)}")
    elif has_marched_untold(events):
        lines.append("🥾 The party was on the march.")
    told = [one for one in events if isinstance(one, Told) and one.audience != GM]
    hardships = []
    # On a map, the party knows when it found a mistake, and not how long that had lasted.
    if lost := [one for one in told if one.topic in (Subject.LOST, Subject.FOUND)]:
        times = _days_of(lost)
        often = {0: "many times", 1: "once", 2: "twice"}.get(times, f"{times} times")
        hardships.append(f"lost the way {often}")
    if short := [one for one in told if one.topic is Subject.SHORT]:
        days = _days_of(short)
        hardships.append("went short on " + ("one day" if days == 1 else f"{days or 'many'} days"))
    return [*lines, f"🧭 The party {listed(hardships)}."] if hardships else lines


def _days_of(events: Sequence[Told]) -> int:
    """0 if they were too many for the log to keep apart."""
    return 0 if any(map(outlasts_its_day, events)) else len({day_of(one.minute) for one in events})
