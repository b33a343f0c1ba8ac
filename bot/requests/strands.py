"""Whose log a party's story is in: its own, that of any it split from, and of any that joined."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.requests.context import PartyContext
from bot.store import log
from rules.core.note import Note
from rules.core.other_parties import forerunners
from rules.core.scene import IDS_PER_ACTION


class Strand(NamedTuple):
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


def strands_of(context: PartyContext, most: int | None = None) -> list[Strand]:
    """No two overlap. The party's own line comes first, the latest part of it foremost."""
    scene, now = context.scene, context.scene.party.minute
    joined = sorted(forerunners(scene.world, scene.party).items(), reverse=True)
    strands: list[Strand] = []
    covered: dict[int, int] = {}
    for party, name in [(scene.party.id, ""), *joined]:
        for strand in _line_back(context, Strand(party, 0, scene.serial, now, name)):
            if (last := covered.get(strand.party, -1)) >= strand.last or len(strands) == most:
                break
            strands.append(strand._replace(first=last + 1))
            covered[strand.party] = strand.last
    return strands


def _line_back(context: PartyContext, strand: Strand) -> Iterator[Strand]:
    """A party's id is made from the action that founded it, which for a split is another's."""
    while True:
        yield strand
        split = log.head_of(context.db, context.campaign, strand.party // IDS_PER_ACTION)
        if not split or split.party == strand.party or split.number > strand.last:
            return
        strand = strand._replace(party=split.party, last=split.number, until=split.ended)
