"""One member of a party. A game may add to it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge, Interval, MaxLen

from rules.core.names import LONGEST_NAME
from rules.core.state.goods import Purse

FOREVER = 0

Name = Annotated[str, MaxLen(LONGEST_NAME)]
Kind = Literal["character", "hireling", "mount"]


@dataclass(frozen=True, slots=True)
class Absence:
    """How the party stood when someone left play."""

    since: int
    fed_day: int
    place: int
    """In the list of members, whose order settles ties for who rolls and who eats."""
    pack: dict[str, Annotated[float, Ge(0)]] = field(default_factory=dict)
    """What they took of the stores, so that the rest need not carry it."""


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

    absence: Absence | None = None
    """Set while they are benched or retired."""
    returned_in: int = 0
    """The action that last brought them out of retirement. Earlier anchors stay closed."""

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

    def postpone(self, minutes: int) -> None:
        """Move each of their own times, so that so many minutes have not passed for them."""
        self.conditions = {
            key: until if until == FOREVER else until + minutes
            for key, until in self.conditions.items()
        }
        self.free_at += minutes
        self.fed_at += minutes
        self.watered_at += minutes
        if self.joined_at is not None:
            self.joined_at += minutes
        if self.long_rest_at is not None:
            self.long_rest_at += minutes

    def shift_days(self, days: int, nights: int) -> None:
        """For another party's clock: what they have had today or tonight, they have had there."""
        self.forecast = None
        self.foraged_day += days
        self.short_rests = [day + days for day in self.short_rests]
        if self.rested_night is not None:
            self.rested_night += nights

    @property
    def ref(self) -> str:
        """Stands for the name in a button, where a name might not fit or might change."""
        return f"#{self.id}"
