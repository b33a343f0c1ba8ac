"""Hexes that look alike, and the terrain that they are taken for."""

from dataclasses import dataclass

from rules.core.grid import Coord

Colour = tuple[int, int, int]

MOST_GROUPS = 16
LEFT_OUT = ""
"""In place of a terrain, for hexes that are not part of the map."""


@dataclass(frozen=True, slots=True)
class Group:
    hexes: list[Coord]
    """The most typical first."""
    colour: Colour
    ink: float
    """How much is drawn on that colour."""
    terrain: str = LEFT_OUT
    is_chosen: bool = False
    """The GM chose the terrain. Otherwise it is a guess."""
