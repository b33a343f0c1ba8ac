"""Whose log a party's story is in: its own, that of any it split from, and of any that joined."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.requests.context import PartyContext
from bot.store import log
from rules.core.note import Note
from rules.core.other_parties import forerunners
from rules.core.scene import IDS_PER_ACTION


class LogSpan(NamedTuple):
    """A run of one party's actions."""

    party: int
    first: int
    last: int
    until: int
    """The minute at which the last of them ended."""
    joined_as: str = ""
    """The party's name, if this is what it did apart, before joining."""

    def holds(self, one: log.Entry | log.Head | Note) -> bool:
        return one.party == self.party and self.first <= one.number <= self.last


def log_spans_of(context: PartyContext, most: int | None = None) -> list[LogSpan]:
    """No two overlap. The party's own line comes first, the latest part of it foremost."""
    scene, now = context.scene, context.scene.party.minute
    joined = sorted(forerunners(scene.world, scene.party).items(), reverse=True)
    spans: list[LogSpan] = []
    covered: dict[int, int] = {}
    for party, name in [(scene.party.id, ""), *joined]:
        for span in _line_back(context, LogSpan(party, 0, scene.serial, now, name)):
            if (last := covered.get(span.party, -1)) >= span.last or len(spans) == most:
                break
            spans.append(span._replace(first=last + 1))
            covered[span.party] = span.last
    return spans


def _line_back(context: PartyContext, span: LogSpan) -> Iterator[LogSpan]:
    """A party's id is made from the action that founded it, which for a split is another's."""
    while True:
        yield span
        split = log.head_of(context.db, context.campaign, span.party // IDS_PER_ACTION)
        if not split or split.party == span.party or split.number > span.last:
            return
        span = span._replace(party=split.party, last=split.number, until=split.ended)
