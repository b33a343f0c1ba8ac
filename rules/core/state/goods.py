"""What is saved of things: what they were said to weigh and cost, and where they were left."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge, Interval

from rules.core.game_time import DAY
from rules.core.grid import Coord
from rules.core.schema.values import Price, Weight

MOST_COIN = 10**12

Batch = tuple[int, float]
"""When some of the food spoils, and how much."""
Purse = Annotated[int, Interval(ge=0, lt=2**53)]
"""In the smallest coin."""
Drawn = dict[str, list[str]]
"""For each kind of map or chart in some stores, the places that they cover."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    """Of one of something. What it leaves unsaid is as the tables have it."""

    weight: Weight | None = None
    price: Price | None = None


@dataclass(slots=True, kw_only=True)
class Cache:
    """Stores that have been left somewhere."""

    minute: Annotated[int, Interval(ge=0, le=1_000_000 * DAY)]
    """Whoever comes earlier than this finds nothing."""
    stores: dict[str, Annotated[float, Ge(0)]] = field(default_factory=dict)
    perishable: list[Batch] = field(default_factory=list)
    appraisals: dict[str, Appraisal] = field(default_factory=dict)
    purse: Purse = 0
    drawn: Drawn = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class CacheNote:
    """What a party remembers of a cache of its own, whatever has become of it since."""

    id: int
    site: str
    """Its key among the world's caches, which on a map is the true hex, and so a secret."""
    left: Cache
    believed: Coord | None = None
    land: str = ""
    spot: tuple[float, str] | None = None
    """Off a map, the party's miles and its land's id. It is still there until either changes."""


def divided(batches: list[Batch], amount: float) -> tuple[list[Batch], list[Batch]]:
    """The first `amount` of them, and the rest."""
    first, rest = [], []
    for spoils, size in batches:
        taken = max(0, min(size, amount))
        amount -= taken
        first += [(spoils, taken)] if taken else []
        rest += [(spoils, size - taken)] if taken < size else []
    return first, rest
