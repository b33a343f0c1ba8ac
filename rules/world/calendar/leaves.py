"""A year in leaves, as a wall calendar has: each is a month, with the festivals that follow it."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.world.calendar.almanac import Almanac
from rules.world.calendar.dates import Date

MOST_DAYS = 120
"""On a leaf. A longer month goes on to the next."""
MOST_STRETCHES = 6


class Stretch(NamedTuple):
    """A month or a festival, or as much of one as fits a leaf."""

    month: int
    days: range
    """As the campaign counts them."""


class Leaf(NamedTuple):
    stretches: list[Stretch]

    @property
    def days(self) -> range:
        return range(self.stretches[0].days.start, self.stretches[-1].days.stop)


def leaf_with(almanac: Almanac, day: int) -> Leaf:
    return next(leaf for leaf in _leaves(almanac, almanac.date_of(day).year) if day in leaf.days)


def _leaves(almanac: Almanac, year: int) -> Iterator[Leaf]:
    leaf = Leaf([])
    for stretch in _stretches(almanac, year):
        if leaf.stretches and not _joins(almanac, leaf, stretch):
            yield leaf
            leaf = Leaf([])
        leaf.stretches.append(stretch)
    yield leaf


def _joins(almanac: Almanac, leaf: Leaf, stretch: Stretch) -> bool:
    has_room = len(leaf.days) + len(stretch.days) <= MOST_DAYS
    is_festival = almanac.calendar.months[stretch.month].festival
    return is_festival and has_room and len(leaf.stretches) < MOST_STRETCHES


def _stretches(almanac: Almanac, year: int) -> Iterator[Stretch]:
    first = almanac.day_of(Date(year, 0, 1))
    for at, month in enumerate(almanac.calendar.months):
        days = range(first, first + month.days_in(year))
        yield from (Stretch(at, days[cut:][:MOST_DAYS]) for cut in range(0, len(days), MOST_DAYS))
        first = days.stop
