"""A player's own words, in the journal or on the map. They are never undone or logged."""

from dataclasses import dataclass

from rules.core.grid import Coord

LONGEST_NOTE = 300
MOST_BY_ONE = 400
MOST_IN_A_CAMPAIGN = 2000


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    id: int = 0
    party: int
    number: int
    """The campaign's next action when it was written."""
    minute: int
    user: int
    character: int
    """0 for a GM's."""
    text: str
    hex: Coord | None = None
    """On the map in use. One from an earlier map is left in the journal alone."""
    true_hex: Coord | None = None
    """Where it belongs, if the party was lost. That is a secret until the mistake is found."""
