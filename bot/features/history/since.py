"""Where a recap begins: at the last break in play or the last recap, if that leaves a story.

Only actions that took the party's time count as play, so a GM's work in the week ends no break.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.store.log import Head
from rules.core.game_time import DAY

BREAK = 6 * 60 * 60
"""Real seconds without play, after which it is another sitting."""
SETTLED = 60 * 60
"""Until play has gone on for so long, what came before it is still the news."""
LEAST_PLAYS = 4
LEAST_DAYS = 3
"""A sitting with less of both is a move in play by post, where every move follows a break."""


class _Gap(NamedTuple):
    """Between two plays."""

    before: Head
    after: Head

    @property
    def is_break(self) -> bool:
        return self.after.played_at - self.before.played_at >= BREAK


def beginnings(heads: Sequence[Head], recaps: Sequence[int], now: int) -> Iterator[int]:
    """The actions at which a recap could begin. Everything here is the latest first."""
    plays = [head for head in heads if head.ended > head.began]
    sitting: list[Head] = []
    is_last_sitting = True
    for after, before in pairwise(plays):
        gap = _Gap(before, after)
        sitting.append(after)
        told = [number for number in recaps if before.number < number <= after.number]
        if now - after.played_at >= SETTLED:
            # One that was asked for half way through an evening must not halve it the week after.
            is_tonight = is_last_sitting and now - plays[0].played_at < BREAK
            if gap.is_break and (told or _is_an_evening(sitting)):
                yield _first_after_break(heads, gap)
            elif told and is_tonight:
                yield told[0]
        if gap.is_break:
            sitting, is_last_sitting = [], False


def _is_an_evening(sitting: Sequence[Head]) -> bool:
    return len(sitting) >= LEAST_PLAYS or sitting[0].ended - sitting[-1].began >= LEAST_DAYS * DAY


def _first_after_break(heads: Sequence[Head], gap: _Gap) -> int:
    """Someone who joins as the evening begins is part of its story."""
    resumed = gap.before.played_at + BREAK
    later = (head for head in heads if head.number > gap.before.number)
    return min(head.number for head in later if head.played_at >= resumed)
