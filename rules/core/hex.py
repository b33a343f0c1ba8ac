"""One hex of the true map."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from annotated_types import Interval

Direction = Annotated[int, Interval(ge=0, le=5)]
Stop = Literal["", "first", "always", "never"]

MOST_SITES = 12
LONGEST_SITE = 100
LONGEST_NOTES = 1000
LONGEST_ARRIVAL = 2000
SETTLEMENTS = ("thorp", "village", "town", "large-town", "city")
LANDMARKS = (
    *SETTLEMENTS,
    *("house", "keep", "tower", "castle", "shrine", "ruin", "ruined-tower", "cave", "pyramid"),
)
TABLED_PARTS = {"terrain": "terrains", "climate": "climates", "domain": "domains"}
"""The parts of a hex that are ids, and the section of the tables that each is from."""


@dataclass(frozen=True, slots=True)
class Hex:
    terrain: str
    climate: str = ""
    """Empty for the terrain's usual climate."""
    domain: str = ""
    name: str = ""
    landmark: str = ""
    roads: tuple[Direction, ...] = ()
    rivers: tuple[Direction, ...] = ()
    sites: tuple[str, ...] = ()
    """Places that a party must discover."""
    notes: str = ""
    """For the GM alone."""
    arrival: str = ""
    """Read out to a party that enters it."""
    stop: Stop = ""
    """When play waits here for the GM. Empty, as under format 1's notes, it does not."""

    def with_notes(self, notes: str) -> "Hex":
        """New notes stop each party once, unless the GM has chosen otherwise."""
        if notes == self.notes:
            return self
        if self.stop in ("always", "never"):
            return replace(self, notes=notes)
        return replace(self, notes=notes, stop="first" if notes else "")
