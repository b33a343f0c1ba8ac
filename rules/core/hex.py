"""One hex of the true map."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from annotated_types import Interval

from rules.core.grid import Coord

Direction = Annotated[int, Interval(ge=0, le=5)]
Stop = Literal["", "first", "always", "never"]

MOST_SITES = 12
MOST_TOLD_OF = 100
LONGEST_SITE = 100
LONGEST_NOTES = 12_000
LONGEST_ARRIVAL = 2000
LONGEST_RUMOUR = 1000
SETTLEMENTS = ("thorp", "village", "town", "large-town", "city")
LANDMARKS = (
    *SETTLEMENTS,
    *("house", "keep", "tower", "castle", "shrine", "ruin", "ruined-tower", "cave", "pyramid"),
)
TABLED_PARTS = {"terrain": "terrains", "climate": "climates", "domain": "domains"}
"""The parts of a hex that are ids, and the section of the tables that each is from."""
_STOP_WORDS: dict[Stop, tuple[str, ...]] = {
    "first": ("first", "first time", "the first time", "once", "yes", "y", "true", "on", "x"),
    "always": ("always", "every time", "each time"),
    "never": ("never", "no", "n", "false", "off", "none"),
}


def stop_named(typed: str) -> Stop:
    """Empty for words that name none."""
    word = typed.strip().casefold()
    return next((stop for stop, words in _STOP_WORDS.items() if word in words), "")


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
    rumour: str = ""
    """What is said of it, which is the GM's to tell."""
    tells_of: tuple[Coord, ...] = ()
    """The hexes that a party learns of here. A place among them is told of by its rumour."""
    is_outlet: bool = False
    """The GM has turned its river to flow here, whatever the lie of the land."""

    @property
    def is_keyed(self) -> bool:
        return bool(self.notes or self.arrival or self.stop or self.tells_of)

    def overlong(self) -> str:
        """What it has too much of, if anything."""
        for what, text, longest in (
            ("notes", self.notes, LONGEST_NOTES),
            ("words to read out", self.arrival, LONGEST_ARRIVAL),
            ("rumour", self.rumour, LONGEST_RUMOUR),
        ):
            if len(text) > longest:
                return f"{len(text):,} characters of {what}, and the most is {longest:,}"
        if len(self.tells_of) > MOST_TOLD_OF:
            return f"word of {len(self.tells_of):,} hexes, and the most is {MOST_TOLD_OF}"
        return ""

    def with_notes(self, notes: str) -> "Hex":
        """New notes stop each party once, unless the GM has chosen otherwise."""
        if notes == self.notes:
            return self
        if self.stop in ("always", "never"):
            return replace(self, notes=notes)
        return replace(self, notes=notes, stop="first" if notes else "")
