"""The key below a map, which lists only what the map shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from bot.pictures.hexes.icons import PAPER, landmark_icon, note_sign, party_pin, site_sign
from bot.pictures.hexes.layout import Layout, half_pixels
from bot.pictures.hexes.sketch import Sprite
from bot.pictures.hexes.tiles import FOG, Ground, Tile, border, tile
from bot.pictures.hexes.view import MapView
from bot.pictures.hexes.ways import RIVER, ROAD, ROUTE, TRAIL, way_layers
from bot.pictures.lettering import shortened, width_of, write
from rules.core.hex import LANDMARKS

_BLANK = Ground("#cfc8b4")


class _Entry(NamedTuple):
    name: str
    swatch: Sequence[Sprite | Tile]


class Legend:
    def __init__(self, view: MapView, layout: Layout, domain_colours: Mapping[str, str]) -> None:
        self._size = size = layout.type_size
        self._margin = size * 3 // 2
        self._pitch = 2 * half_pixels(size, view.grid.pointy)[1] + size * 3 // 10
        room = layout.width - 2 * self._margin
        self.entries = [
            *_terrains(view, layout, size),
            *_domains(view, domain_colours, size),
            *_features(view, size),
        ]
        widest = max((width_of(entry.name, size) for entry in self.entries), default=0)
        self._columns = max(2, room // (min(widest, 9 * size) + 3 * size))
        self._column_width = room // self._columns
        self._spots = list(self._arrange())
        self.height = max((row + 1 for _, row in self._spots), default=0) * self._pitch

    def draw(self, canvas: Image.Image, top: int) -> None:
        size = self._size
        for entry, (column, row) in zip(self.entries, self._spots, strict=True):
            x = self._margin + column * self._column_width + size
            y = top + row * self._pitch + size
            for layer in entry.swatch:
                layer.stamp(canvas, x, y)
            name = shortened(entry.name, size, canvas.width - x - 2 * size)
            write(canvas, name, x + size * 7 // 5, y, size, PAPER)

    def _arrange(self) -> Iterator[tuple[int, int]]:
        """The column and row of each entry. A long name takes several columns."""
        column = row = 0
        for entry in self.entries:
            span = -(-(width_of(entry.name, self._size) + 3 * self._size) // self._column_width)
            if column and column + span > self._columns:
                column, row = 0, row + 1
            yield column, row
            column += span


def _terrains(view: MapView, layout: Layout, radius: int) -> Iterator[_Entry]:
    pointy = view.grid.pointy
    drawn = view.hexes.keys() - view.pictured
    for terrain in sorted({view.hexes[at].terrain for at in drawn}):
        look = view.look_of(terrain)
        yield _Entry(look.name, [tile(Ground(look.colour, look.symbol or "plain"), radius, pointy)])
    if any(at in drawn for at in view.distant):
        yield _Entry("From afar", [tile(Ground("#8fae72", distant=True), radius, pointy)])
    if len(view.hexes) < len(layout.columns) * len(layout.rows):
        yield _Entry("Unknown", [tile(Ground(FOG), radius, pointy)])


def _domains(view: MapView, colours: Mapping[str, str], radius: int) -> Iterator[_Entry]:
    pointy = view.grid.pointy
    for domain, colour in colours.items():
        swatch = (
            tile(_BLANK, radius, pointy),
            border(tuple(range(6)), colour, radius, pointy, width=0.26),
        )
        yield _Entry(view.domains.get(domain, domain), swatch)


def _features(view: MapView, radius: int) -> Iterator[_Entry]:
    hexes, pointy = view.hexes.values(), view.grid.pointy
    blank = tile(_BLANK, radius, pointy)
    present = {here.landmark for here in hexes}
    for landmark in filter(present.__contains__, LANDMARKS):
        icon = landmark_icon(landmark, radius * 8 // 5)
        yield _Entry(landmark.replace("-", " ").capitalize(), (blank, icon))
    if any(here.sites for here in hexes):
        yield _Entry("Site", [site_sign(radius * 3)])
    if view.noted:
        yield _Entry("Note", [note_sign(radius * 3)])
    ways = {
        RIVER: any(here.rivers for here in hexes),
        ROAD: any(here.roads for here in hexes),
        TRAIL: len(view.trail) > 1,
        ROUTE: len(view.route) > 0,
    }
    for way in filter(ways.__getitem__, ways):
        bold = way._replace(width=way.width * 2.4, aside=0)
        yield _Entry(way.name, (blank, *way_layers(bold, (1, 4), radius, pointy)))
    for hollow in sorted({marker.believed for marker in view.markers}):
        pin = party_pin(radius * 9 // 5, hollow=hollow)
        yield _Entry("Believed" if hollow else "Party", [pin._replace(top=-pin.image.height // 2)])
