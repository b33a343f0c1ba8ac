"""What a map picture shows. Plain data, so that another process can draw it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import Hex
from rules.core.units import IMPERIAL, Units


@dataclass(frozen=True, slots=True)
class Look:
    """How one terrain is drawn and named."""

    name: str
    colour: str
    """As `#rrggbb`."""
    symbol: str


@dataclass(frozen=True, slots=True)
class Marker:
    at: Coord
    label: str
    believed: bool = False
    """Drawn hollow: where a lost party thinks it is."""


@dataclass(frozen=True, slots=True)
class MapView:
    """Everything here may be drawn, so secrets must already be left out."""

    title: str
    hexes: Mapping[Coord, Hex]
    looks: Mapping[str, Look]
    """By terrain id."""
    domains: Mapping[str, str]
    """Names by id."""
    markers: Sequence[Marker] = ()
    trail: Sequence[Coord] = ()
    route: Sequence[Coord] = ()
    distant: Collection[Coord] = ()
    """Known only from afar or by hearsay, and drawn paler."""
    pictured: Collection[Coord] = ()
    """Hexes that may be shown as they are in the GM's own picture."""
    noted: Collection[Coord] = ()
    """Hexes on which a player has written."""
    beyond: Collection[Coord] = ()
    """Hexes of the route that the picture does not stretch to. The line runs off its edge."""
    is_small: bool = False
    """It goes with a message that says the rest, so it has no title or legend."""
    units: Units = IMPERIAL
    grid: Grid = USUAL_GRID

    def look_of(self, terrain: str) -> Look:
        """A terrain that has no look is still drawn, plainly."""
        return self.looks.get(terrain) or Look(terrain, "#b9b4a6", "")
