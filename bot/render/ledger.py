"""What changed, from first to last: a line for each store, and one for each character."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.render.event_lines import by_when, change_line
from rules.core.events import Changed
from rules.core.words import lasting, listed
from rules.world.calendar.day_names import DayNames

MOST_GEAR_LINES = 2
FEWEST_TO_SHARE = 3
MOST_NAMED = 10


def store_lines(
    changes: Sequence[Changed], days_left: Mapping[str, int], *, dated: DayNames | None = None
) -> list[str]:
    provisions, gear = [], []
    for run in _runs(change for change in changes if not change.character):
        if (item := run[0].key) in days_left:
            left = lasting(days_left[item], run[-1].after)
            provisions.append(f"{_net(run, dated=dated)}, {left} left")
        else:
            gear.append(run)
    return provisions + _gear_lines(gear, dated)


def _gear_lines(runs: list[list[Changed]], dated: DayNames | None) -> list[str]:
    """Many share a line, which gives a cause that they all have only once."""
    if len(runs) <= MOST_GEAR_LINES:
        return [_net(run, dated=dated) for run in runs]
    cause = runs[0][0].cause
    if not cause or any(len(run) > 1 or run[0].cause != cause for run in runs):
        return [" · ".join(_net(run, dated=dated) for run in runs)]
    bare = (_net([replace(run[0], cause="")], dated=dated) for run in runs)
    return [f"{cause[0].upper()}{cause[1:]}: {' · '.join(bare)}"]


def people_lines(changes: Sequence[Changed], *, dated: DayNames | None = None) -> list[str]:
    """Where several fared exactly alike, they share a line."""
    texts: dict[int, list[str]] = {}
    names: dict[int, str] = {}
    for run in _runs(change for change in changes if change.character):
        names[run[-1].character] = run[-1].who
        texts.setdefault(run[-1].character, []).append(_net(run, dated=dated))
    alike: dict[str, list[str]] = {}
    for character, name in names.items():
        alike.setdefault("; ".join(texts[character]), []).append(name)
    return [f"{who}: {text}" for text, group in alike.items() for who in _sharing(group)]


def _sharing(names: list[str]) -> list[str]:
    if len(names) < FEWEST_TO_SHARE:
        return names
    return [listed(names[at : at + MOST_NAMED]) for at in range(0, len(names), MOST_NAMED)]


def _runs(changes: Iterable[Changed]) -> Iterable[list[Changed]]:
    runs: dict[tuple[int, str], list[Changed]] = {}
    for change in changes:
        runs.setdefault((change.character, change.key), []).append(change)
    return runs.values()


def _net(run: list[Changed], *, dated: DayNames | None) -> str:
    return change_line(run) + by_when(run[-1], dated) if dated else change_line(run)
