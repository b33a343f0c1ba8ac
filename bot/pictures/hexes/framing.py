"""Choosing what goes in a picture of the map. A party's is built from its own knowledge alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from bot.pictures.hexes.view import Look, MapView, Marker
from rules.core.campaign import Sighting
from rules.core.grid import Coord
from rules.core.names import names_of
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.world.maps.authoring.editing import check_has_map, true_hex
from rules.world.maps.crossing.bearings import true_trail
from rules.world.maps.hex_notes import notes_on_map
from rules.world.maps.knowledge import find_hex, known, known_coords, knows_the_look_of, position_of
from rules.world.maps.routes import route_hexes

SMALL_SIZES = (7, 5), (9, 7)
RECAP_SIZES = *SMALL_SIZES, (11, 9), (13, 11), (15, 13), (19, 17), (25, 21), (31, 27)
PARTY_SIZE = 11, 11
GM_SIZE = 17, 13
WHOLE_SIZE = 200, 200
"""Columns and rows."""
RECENT_HEXES = 24
"""Of the trail, on any map but a recap's. More would tangle round a home town."""


class Frame(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def around(cls, centre: Coord, size: tuple[int, int]) -> "Frame":
        starts = centre.column - size[0] // 2, centre.row - size[1] // 2
        return cls(*(range(start, start + side) for start, side in zip(starts, size, strict=True)))

    def holds(self, at: Coord) -> bool:
        return at.column in self.columns and at.row in self.rows

    def coords(self) -> Iterator[Coord]:
        return (Coord(column, row) for column in self.columns for row in self.rows)

    def slid_inside(self, first: Coord, last: Coord) -> "Frame":
        """Moved and trimmed so that none of it is wasted beyond these corners."""

        def slid(span: range, low: int, high: int) -> range:
            start = max(low, min(span.start, high + 1 - len(span)))
            return range(start, min(start + len(span), high + 1))

        return Frame(*map(slid, self, first, last))


def looks_of(scene: GameScene) -> dict[str, Look]:
    return {
        key: Look(row.name, row.colour, row.symbol) for key, row in scene.tables.terrains.items()
    }


def party_view(scene: GameScene, typed: str = "", *, whole: bool = False) -> tuple[MapView, bool]:
    """The view, and whether the party knows of nothing beyond it."""
    position = position_of(scene)
    centre = find_hex(scene, typed) if typed else position.believed
    frame = Frame.around(centre, WHOLE_SIZE if whole else PARTY_SIZE)
    coords = sorted(filter(frame.holds, known_coords(scene))) if whole else frame.coords()
    sightings = {coord: look for coord in coords if (look := known(scene, coord))}
    if not sightings and not frame.holds(position.believed):
        raise Refusal(f"The party knows nothing of the land around {centre}.")
    return _view_of(scene, frame, sightings), all(map(frame.holds, known_coords(scene)))


def journey_view(scene: GameScene, start: Coord) -> MapView:
    """The land around the way that the party has come from `start`."""
    position = position_of(scene)
    way_back = [position.believed, *takewhile(start.__ne__, reversed(position.trail)), start]
    return _small_view(scene, _small_frame(way_back, SMALL_SIZES))


def recap_view(scene: GameScene, steps: int) -> MapView:
    """The land around the last so many steps of the trail, which are all that is drawn of it."""
    position = position_of(scene)
    trail = position.trail[-steps - 1 :]
    frame = _small_frame([position.believed, *reversed(trail)], RECAP_SIZES)
    return replace(_small_view(scene, frame), trail=trail)


def _small_view(scene: GameScene, frame: Frame) -> MapView:
    sightings = {coord: look for coord in frame.coords() if (look := known(scene, coord))}
    return replace(_view_of(scene, frame, sightings), is_small=True)


def _small_frame(way_back: Sequence[Coord], sizes: Sequence[tuple[int, int]]) -> Frame:
    """With a hex to spare on every side. A way that is too long loses its beginning."""
    middle = Coord.middle_of(way_back)
    for across, down in sizes:
        if all(map(Frame.around(middle, (across - 2, down - 2)).holds, way_back)):
            return Frame.around(middle, (across, down))
    return _small_frame(way_back[:-1], sizes)


def _view_of(scene: GameScene, frame: Frame, sightings: dict[Coord, Sighting]) -> MapView:
    position = position_of(scene)
    markers = [Marker(position.believed, scene.party.name)] * frame.holds(position.believed)
    route = route_hexes(scene.grid, position.believed, position.route) if position.route else []
    return MapView(
        title=scene.party.name,
        hexes={coord: look.hex for coord, look in sightings.items()},
        looks=looks_of(scene),
        units=scene.units,
        grid=scene.grid,
        domains=names_of(scene.tables.domains),
        markers=markers,
        trail=position.trail[-RECENT_HEXES:],
        route=route,
        distant=[coord for coord, look in sightings.items() if look.how in ("seen", "told")],
        pictured=_pictured(scene, sightings),
        noted=[coord for coord in notes_on_map(scene) if coord in sightings],
        beyond={coord for coord in route if not frame.holds(coord)},
    )


def _pictured(scene: GameScene, coords: Iterable[Coord]) -> list[Coord]:
    if not scene.campaign.has_picture:
        return []
    return [coord for coord in coords if knows_the_look_of(scene, coord)]


def true_frame(scene: GameScene, typed: str, *, whole: bool) -> tuple[Frame, bool]:
    """What the GM's picture covers, and whether that is the whole map."""
    first, last = check_has_map(scene)
    position = scene.party.position
    centre = true_hex(scene, typed)[0] if typed else position.true if position else first
    frame = Frame.around(centre, WHOLE_SIZE if whole else GM_SIZE).slid_inside(first, last)
    return frame, frame.holds(first) and frame.holds(last)


def true_view(scene: GameScene, frame: Frame) -> MapView:
    """All but the hexes, which may be thousands, and are left for the worker to read."""
    markers = []
    for party in scene.world.parties.values():
        if at := party.position:
            markers.append(Marker(at.true, party.name))
            if at.true != at.believed:
                markers.append(Marker(at.believed, f"{party.name}?", believed=True))
    return MapView(
        title=scene.campaign.name,
        hexes={},
        looks=looks_of(scene),
        units=scene.units,
        grid=scene.grid,
        domains=names_of(scene.tables.domains),
        markers=[marker for marker in markers if frame.holds(marker.at)],
        trail=true_trail(scene)[-RECENT_HEXES:] if scene.party.position else [],
    )
