"""Choosing what goes in a picture of the map. A party's is built from its own knowledge alone."""

from collections.abc import Iterable

from bot.pictures.view import Look, MapView, Marker
from rules.hexes.editing import check_has_map, true_hex
from rules.hexes.grid import Coord
from rules.hexes.knowledge import all_charted, find_hex, known, notebook, position_of
from rules.hexes.routes import route_hexes
from rules.names import names_of
from rules.refusal import Refusal
from rules.scene import AnyScene

PARTY_REACH = 5, 5
GM_REACH = 8, 6
WHOLE_REACH = 50, 50
"""Columns and rows on each side of the centre."""


def _frame(centre: Coord, reach: tuple[int, int]) -> list[Coord]:
    across, down = reach
    return [
        Coord(column, row)
        for column in range(centre.column - across, centre.column + across + 1)
        for row in range(centre.row - down, centre.row + down + 1)
    ]


def _inside(coords: Iterable[Coord], centre: Coord, reach: tuple[int, int]) -> list[Coord]:
    across, down = reach
    return [
        c
        for c in coords
        if abs(c.column - centre.column) <= across and abs(c.row - centre.row) <= down
    ]


def _looks(scene: AnyScene) -> dict[str, Look]:
    return {
        key: Look(row.name, row.colour, row.symbol) for key, row in scene.tables.terrains.items()
    }


def party_view(scene: AnyScene, typed: str = "", *, whole: bool = False) -> tuple[MapView, bool]:
    """The view, and whether the party knows of nothing beyond it."""
    position = position_of(scene)
    centre = find_hex(scene, typed) if typed else position.believed
    reach = WHOLE_REACH if whole else PARTY_REACH
    if whole:
        misplaced = filter(None, map(Coord.parse, notebook(scene).misplaced))
        coords = _inside([*all_charted(scene, scene.party.id), *misplaced], centre, reach)
    else:
        coords = _frame(centre, reach)
    sightings = {coord: look for coord in sorted(coords) if (look := known(scene, coord))}
    markers = [Marker(at, scene.party.name) for at in _inside([position.believed], centre, reach)]
    if not sightings and not markers:
        raise Refusal(f"The party knows nothing of the land around {centre}.")
    view = MapView(
        title=scene.party.name,
        hexes={coord: look.hex for coord, look in sightings.items()},
        looks=_looks(scene),
        domains=names_of(scene.tables.domains),
        markers=markers,
        trail=_inside(position.trail, centre, reach),
        route=_inside(route_hexes(position.believed, position.route), centre, reach)
        if position.route
        else [],
        distant=[coord for coord, look in sightings.items() if look.how in ("seen", "told")],
    )
    return view, len(_inside(sightings, centre, (reach[0] - 1, reach[1] - 1))) == len(
        sightings
    ) and len(position.trail) < reach[0]


def true_view(scene: AnyScene, typed: str, *, whole: bool) -> tuple[MapView, bool]:
    first, last = check_has_map(scene)
    middle = Coord((first.column + last.column) // 2, (first.row + last.row) // 2)
    position, reach = scene.party.position, WHOLE_REACH if whole else GM_REACH
    fits = len(_inside([first, last], middle, reach)) == 2
    centre = true_hex(scene, typed)[0] if typed else position.true if position else middle
    centre = middle if fits else centre
    markers = []
    for party in scene.world.parties.values():
        if at := party.position:
            markers.append(Marker(at.true, party.name))
            markers += [Marker(at.believed, f"{party.name}?", believed=True)] * (
                at.true != at.believed
            )
    within = [
        c
        for c in _frame(centre, reach)
        if first.column <= c.column <= last.column and first.row <= c.row <= last.row
    ]
    view = MapView(
        title=scene.campaign.name,
        hexes={coord: land for coord in within if (land := scene.world.hexes.get(str(coord)))},
        looks=_looks(scene),
        domains=names_of(scene.tables.domains),
        markers=[marker for marker in markers if _inside([marker.at], centre, reach)],
    )
    return view, fits
