"""Sizing a new map up, and moving a campaign on to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import TABLED_PARTS, Hex
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.tables import GameTables
from rules.world.maps.crossing.movement import put_on_map
from rules.world.maps.generate import starting_hex


@dataclass(frozen=True, slots=True)
class Survey:
    """All that must be known of a map to begin playing on it, however large it is."""

    size: int
    bounds: tuple[Coord, Coord]
    start: Coord
    grid: Grid
    uses: dict[str, set[str]]
    """Its terrains, climates and domains."""


def survey_of(
    hexes: Mapping[Coord, Hex], water: Collection[str], grid: Grid = USUAL_GRID
) -> Survey:
    start, (columns, rows) = starting_hex(hexes, water, grid), zip(*hexes, strict=True)
    bounds = Coord(min(columns), min(rows)), Coord(max(columns), max(rows))
    uses = {part: {getattr(land, part) for land in hexes.values()} - {""} for part in TABLED_PARTS}
    return Survey(len(hexes), bounds, start, grid, uses)


def check_playable(tables: GameTables, survey: Survey) -> None:
    for part, used in survey.uses.items():
        if missing := used - getattr(tables, TABLED_PARTS[part]).keys():
            raise Refusal(f"That map needs the {part} “{min(missing)}”, which this campaign lacks.")


def move_to_map(scene: Scene, survey: Survey) -> None:
    """Put every party at the start of the map that the world now holds."""
    scene.campaign.bounds, scene.campaign.grid = survey.bounds, survey.grid
    _take_caches_off_the_map(scene)
    for view in scenes_of_all(scene):
        view.party.leave_the_map()
        put_on_map(view, survey.start)
        view.move_on()
    scene.events.clear()


def _take_caches_off_the_map(scene: Scene) -> None:
    """They are kept, like those left with no map, for the GM to say when a party is back."""
    caches, prefix = scene.world.caches, f"old-{scene.serial}-"
    for site in [*filter(Coord.parse, caches)]:
        caches[prefix + site] = caches.pop(site)
    for site in [*caches]:
        caches[site] = [replace(lot, drawn={}) for lot in caches[site]]
    for view in scenes_of_all(scene):
        for note in view.party.caches:
            note.believed = note.spot = None
            if Coord.parse(note.site):
                note.site = prefix + note.site
