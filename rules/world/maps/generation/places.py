"""Where people live, and what they left behind in the wilds."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import NamedTuple

from rules.core.dice.source import pick
from rules.core.grid import USUAL_GRID, Coord
from rules.world.maps.generation.cover import WATER, Cover
from rules.world.maps.generation.names import Namer, hidden_site
from rules.world.maps.generation.region import Region, fraction
from rules.world.maps.generation.relief import Relief

_LAND_PER_SETTLEMENT = 42
_LAND_PER_LANDMARK = 38
_LAND_PER_SITE = 14
_SETTLEMENT_GAP = 3
_COMFORT = {"plains": 1.0, "coast": 1.0, "forest": 0.7, "hills": 0.7, "jungle": 0.4, "desert": 0.3}
_SIZES = ("village", "thorp", "town", "village", "city", "thorp", "village", "large-town", "thorp")
_USUAL_LANDMARKS = ("ruin", "ruined-tower", "shrine", "tower")
_LANDMARKS = {
    "plains": ("keep", "castle", "house"),
    "forest": ("house",),
    "hills": ("cave", "keep", "castle"),
    "mountains": ("cave", "cave", "cave"),
    "volcanic": ("cave", "cave"),
    "desert": ("pyramid", "pyramid"),
    "jungle": ("pyramid", "pyramid"),
}


class Place(NamedTuple):
    landmark: str = ""
    name: str = ""


class Settlers:
    def __init__(self, region: Region, relief: Relief, covers: Mapping[Coord, Cover]) -> None:
        self._region = region
        self._relief = relief
        self._covers = covers
        self._namer = Namer(region.die("names"))
        self._land = [at for at in region.coords if covers[at].terrain not in WATER]
        self._mainland = max(region.patches(self._land), key=len)
        die = region.die("appeal")
        self._appeal = {at: self._comfort(at) + 1.5 * fraction(die) for at in self._mainland}

    def home(self) -> Coord:
        """A good place for a town, near the middle."""
        middle = Coord((self._region.columns + 1) // 2, (self._region.rows + 1) // 2)
        return max(
            self._mainland, key=lambda at: self._appeal[at] - USUAL_GRID.distance(at, middle)
        )

    def settlements(self, home: Coord, avoided: Mapping[Coord, Cover]) -> dict[Coord, Place]:
        """Home, then the best of the mainland."""
        best = sorted(self._mainland, key=self._appeal.__getitem__, reverse=True)
        sites = _spaced([home, *(at for at in best if at not in avoided)], _SETTLEMENT_GAP)
        others = zip(range(1 + len(best) // _LAND_PER_SETTLEMENT), cycle(_SIZES), strict=False)
        sizes = ["town", *(size for _, size in others)]
        return {at: self._place(at, size) for size, at in zip(sizes, sites, strict=False)}

    def landmarks(self, settlements: Mapping[Coord, Place]) -> dict[Coord, Place]:
        die = self._region.die("landmarks")
        lots = {at: die(1_000_000) for at in self._land}
        sites = _spaced([*settlements, *sorted(lots, key=lots.__getitem__)], 1)
        wild = [at for at in sites if at not in settlements]
        return {
            at: self._place(
                at, pick(die, (*_USUAL_LANDMARKS, *_LANDMARKS.get(self._covers[at].terrain, ())))
            )
            for at in wild[: 1 + len(self._land) // _LAND_PER_LANDMARK]
        }

    def _comfort(self, at: Coord) -> float:
        watered = self._setting(at) in ("sea", "river")
        return _COMFORT.get(self._covers[at].terrain, 0) + 0.3 * watered

    def _setting(self, at: Coord) -> str:
        if not self._relief.ocean.isdisjoint(self._region.neighbours[at]):
            return "sea"
        return "river" if at in self._relief.rivers else self._covers[at].terrain

    def _place(self, at: Coord, landmark: str) -> Place:
        return Place(landmark, self._namer.name(landmark, self._setting(at)))


def hide_sites(
    region: Region, covers: Mapping[Coord, Cover], places: Mapping[Coord, Place]
) -> dict[Coord, str]:
    die = region.die("sites")
    wild = [at for at in region.coords if covers[at].terrain not in WATER and at not in places]
    chosen = [pick(die, wild) for _ in range(-(-len(wild) // _LAND_PER_SITE))]
    sites: dict[Coord, str] = {}
    for at in chosen:
        sites[at] = hidden_site(die, covers[at].terrain, {*sites.values()})
    return sites


def _spaced(candidates: list[Coord], gap: int) -> Iterator[Coord]:
    """The candidates in order, less any within `gap` of one already given."""
    crowded: set[Coord] = set()
    for at in candidates:
        if at not in crowded:
            crowded.update(USUAL_GRID.within(at, gap))
            yield at
