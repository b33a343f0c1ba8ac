"""A believable map from a seed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import SETTLEMENTS, Hex
from rules.core.refusal import Refusal
from rules.world.maps.generation.cover import cover_land
from rules.world.maps.generation.domains import spread_domains
from rules.world.maps.generation.places import Place, Settlers, hide_sites
from rules.world.maps.generation.region import Region
from rules.world.maps.generation.relief import raise_land
from rules.world.maps.generation.roads import build_roads

SMALLEST_SIDE = 4
LARGEST_SIDE = 100


def generate(
    seed: str,
    columns: int,
    rows: int,
    domains: Mapping[str, tuple[str, str]],
    usual_climates: Mapping[str, str] = {},
) -> dict[Coord, Hex]:
    """The same arguments always give the same map. Each domain names its terrain and climate.

    A hex whose climate is its terrain's usual one names none, so it follows a change of terrain.
    """
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (columns, rows)):
        raise Refusal(f"A map can have from {SMALLEST_SIDE} to {LARGEST_SIDE} columns and rows.")
    region = Region(seed, columns, rows)
    relief = raise_land(region)
    covers = cover_land(region, relief)

    settlers = Settlers(region, relief, covers)
    home = settlers.home()
    claimed = spread_domains(region, covers, home, domains)
    settlements = settlers.settlements(home, avoided=claimed)
    places = settlements | settlers.landmarks(settlements)
    covers = covers | claimed

    towns = [at for at, place in settlements.items() if place.landmark != "thorp"]
    roads = _exits(build_roads(region, covers, relief.rivers, towns))
    rivers = _exits(relief.rivers.items())
    sites = hide_sites(region, covers, places)

    def hex_at(at: Coord) -> Hex:
        terrain, climate, domain = covers[at]
        place = places.get(at, Place())
        return Hex(
            terrain,
            climate="" if climate == usual_climates.get(terrain) else climate,
            domain=domain,
            name=place.name,
            landmark=place.landmark,
            roads=roads.get(at, ()),
            rivers=rivers.get(at, ()),
            sites=(sites[at],) if at in sites else (),
        )

    return {at: hex_at(at) for at in region.coords}


def starting_hex(
    hexes: Mapping[Coord, Hex], water: Collection[str], grid: Grid = USUAL_GRID
) -> Coord:
    """A settlement near the middle, or else the land nearest to it."""
    land = [at for at, here in hexes.items() if here.terrain not in water]
    if not land:
        raise Refusal("That map has no land for a party to stand on.")
    columns, rows = [at.column for at in hexes], [at.row for at in hexes]
    middle = Coord.middle_of(hexes)
    near = max(3, max(max(columns) - min(columns), max(rows) - min(rows)) // 3)
    settled = [
        at for at in land if hexes[at].landmark in SETTLEMENTS and grid.distance(at, middle) <= near
    ]
    return min(settled or land, key=lambda at: (grid.distance(at, middle), at))


def _exits(stretches: Iterable[tuple[Coord, Coord]]) -> dict[Coord, tuple[int, ...]]:
    exits: dict[Coord, set[int]] = defaultdict(set)
    for one, other in stretches:
        exits[one].add(USUAL_GRID.neighbours(one).index(other))
        exits[other].add(USUAL_GRID.neighbours(other).index(one))
    return {at: tuple(sorted(directions)) for at, directions in exits.items()}
