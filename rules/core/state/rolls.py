"""What is saved of the checks that players make for themselves."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

MOST_AT_ONCE = 24
"""Of one kind, from one character: one for each hour of a day."""


@dataclass(slots=True, kw_only=True)
class Wanted:
    """One character's checks of one kind, on which play waits."""

    character: int
    key: str
    name: str
    targets: Annotated[list[int | None], Len(1, MOST_AT_ONCE)]
    """One for each check."""
    under: bool = False
    dice: str = ""
    """What to roll, in words."""
    added: str = ""
    """What the bot will add to the total."""
    hardships: str = ""
    """What makes it harder, in words."""
    lowest: int = 0
    highest: int = 0
    unit: str = "total"
    """What the player is to type."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Given:
    """A result that is kept until its check comes. With no total and no word, the bot rolls."""

    character: int
    key: str
    until: int
    """The minute after which it is stale."""
    total: Annotated[int, Interval(ge=-10_000, le=10_000)] | None = None
    made_it: bool | None = None
