"""One member of a party. A game may add to it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from rules.core.names import LONGEST_NAME
from rules.core.state.goods import Purse

FOREVER = 0

Name = Annotated[str, MaxLen(LONGEST_NAME)]
Kind = Literal["character", "hireling", "mount"]


@dataclass(slots=True, kw_only=True)
class Character:
    id: int
    name: Name
    player: Annotated[int, Interval(ge=0, lt=2**63)] = 0
    """A Discord user, or 0 for one whom the GM runs or nobody has claimed."""
    played_since: int = 0
    """The action at which they passed to this player, who may not see earlier private rolls."""
    kind: Kind = "character"
    scores: dict[str, int] = field(default_factory=dict)
    conditions: dict[str, int] = field(default_factory=dict)
    """The minute at which each ends, or `FOREVER`."""
    orders: dict[str, str] = field(default_factory=dict)
    """How they spend a rest when their player does not say."""
    forecast: tuple[int, str] | None = None
    """From when, and what weather, they last predicted."""

    joined_at: int | None = None
    brought: dict[str, float] = field(default_factory=dict)
    """What they added to the stores on joining, for their own needs."""
    stake: Purse | None = None
    """What they added to the purse, once they have."""
    died_at: int = 0
    free_at: int = 0
    """When their last errand ends."""
    foraged_day: int = 0
    fed_at: int = 0
    watered_at: int = 0
    meals: int = 0
    """Eaten in a row since going hungry."""
    exposure: dict[str, int] = field(default_factory=dict)
    """Minutes towards each hazard's next test."""
    awake: int = 0
    long_rest_at: int | None = None
    """When the last long rest that did any good began."""
    rested_night: int | None = None
    short_rests: list[int] = field(default_factory=list)
    """The day of each of the last few."""

    def __getitem__(self, trait: str) -> int:
        return self.scores.get(trait, 0)

    @property
    def ref(self) -> str:
        """Stands for the name in a button, where a name might not fit or might change."""
        return f"#{self.id}"
