"""A hex map as a PNG, built up in layers from cached sprites."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle

from PIL import Image

from bot.pictures.encoding import as_jpeg, as_png
from bot.pictures.hexes.alt_text import describe
from bot.pictures.hexes.icons import INK, PAPER, landmark_icon, note_sign, party_pin, site_sign
from bot.pictures.hexes.labels import Labels
from bot.pictures.hexes.layout import Layout, half_pixels
from bot.pictures.hexes.legend import Legend
from bot.pictures.hexes.sketch import Sprite, mixed
from bot.pictures.hexes.tiles import BACKDROP, FOG, Ground, Tile, border, hex_mask, tile
from bot.pictures.hexes.view import MapView, Marker
from bot.pictures.hexes.ways import (
    RIVER,
    ROAD,
    ROUTE,
    TRAIL,
    Way,
    exits_along,
    goal_sign,
    way_layers,
)
from bot.pictures.lettering import (
    lettered_plate,
    shortened,
    width_of,
    wrapped,
    write,
    write_centred,
)
from bot.pictures.own_map.sheets import FindSheet, hex_pictures
from rules.core.card import File
from rules.core.grid import Coord
from rules.core.hex import SETTLEMENTS

_DOMAIN_COLOURS = (
    *("#8e3fd1", "#e0409a", "#00a3a3", "#3347d6", "#e06a1b", "#7a1f3d"),
    *("#b8a000", "#0b6b4f", "#c792ff", "#5a3a1e", "#ff9aa8", "#101010"),
)
_MUTED = "#a3adbb"
_WATER_SYMBOLS = ("waves", "ripples")
_SMALLEST_NUMBERED_RADIUS = 30
_MOST_FOOTNOTES = 20


def draw_map(view: MapView, find_sheet: FindSheet = lambda _: None) -> File:
    route = [at for at in view.route if at not in view.beyond]
    shown = [*view.hexes, *(marker.at for marker in view.markers), *route]
    layout = Layout(shown, view.grid, is_bare=view.is_small)
    picture, words = _Painter(view, layout, find_sheet).paint(), describe(view, layout)
    if view.pictured:
        return File("map.jpg", as_jpeg(picture), words)
    return File("map.png", as_png(picture), words)


class _Painter:
    def __init__(self, view: MapView, layout: Layout, find_sheet: FindSheet) -> None:
        self._view = view
        self._find_sheet = find_sheet
        self._layout, self._centres = layout, layout.centres
        self._radius, self._pointy = layout.radius, view.grid.pointy
        domains = sorted({here.domain for here in view.hexes.values()} - {""})
        self._domain_colours = dict(zip(domains, cycle(_DOMAIN_COLOURS), strict=False))
        self._legend = Legend(view, layout, self._domain_colours)
        legend_room = 0 if view.is_small else self._legend.height + layout.type_size
        height = layout.bottom + legend_room + layout.type_size
        self._canvas = Image.new("RGB", (layout.width, height), BACKDROP)
        self._labels = Labels(self._canvas, layout)
        self._crossed: set[Coord] = set()
        self._crowded_out: list[str] = []

    def paint(self) -> Image.Image:
        view = self._view
        tiles = self._paint_ground()
        self._paint_borders()
        self._paint_way(RIVER, {at: view.hexes[at].rivers for at in self._riverbanks()})
        self._paint_way(ROAD, {at: here.roads for at, here in view.hexes.items()})
        self._paint_way(ROUTE, exits_along(view.grid, view.route))
        self._paint_way(TRAIL, exits_along(view.grid, view.trail))
        if view.route and view.route[-1] in self._centres:
            goal_sign(self._radius).stamp(self._canvas, *self._centres[view.route[-1]])
        self._paint_landmarks()
        self._paint_parties()
        self._name_places()
        if self._radius >= _SMALLEST_NUMBERED_RADIUS:
            self._number_hexes(tiles)
        else:
            self._number_margins()
        if not view.is_small:
            self._write_title()
            self._legend.draw(self._canvas, self._layout.bottom + self._layout.type_size)
        return self._with_footnotes()

    def _paint_ground(self) -> dict[Coord, Tile]:
        """Returns the tiles in Wayfare's own style."""
        distant, pictured = set(self._view.distant), self._paint_own_picture()
        tiles = {
            at: tile(self._ground(at, at in distant), self._radius, self._pointy)
            for at in self._centres
            if at not in pictured
        }
        for at, ground in tiles.items():
            ground.stamp(self._canvas, *self._centres[at])
        return tiles

    def _paint_own_picture(self) -> set[Coord]:
        radius, pointy, painted = self._radius, self._pointy, set()
        outline, (across, down) = hex_mask(radius, pointy), half_pixels(radius, pointy)
        for at, image in hex_pictures(self._find_sheet, self._view.pictured, radius, pointy):
            x, y = self._centres[at]
            self._canvas.paste(image, (x - across, y - down, x + across, y + down), outline)
            painted.add(at)
        return painted

    def _ground(self, at: Coord, distant: bool) -> Ground:
        if (here := self._view.hexes.get(at)) is None:
            return Ground(FOG)
        look = self._view.look_of(here.terrain)
        tint = self._domain_colours.get(here.domain)
        return Ground(
            mixed(look.colour, tint, 0.12) if tint else look.colour,
            look.symbol or "plain",
            mirrored=not here.landmark and (at.column * 7 + at.row * at.row * 3) % 5 < 2,
            crowded=bool(here.landmark),
            distant=distant,
        )

    def _paint_borders(self) -> None:
        domains = {at: here.domain for at, here in self._view.hexes.items() if here.domain}
        for at, domain in domains.items():
            beyond = [domains.get(near) for near in self._view.grid.neighbours(at)]
            if sides := tuple(side for side in range(6) if beyond[side] != domain):
                outline = border(sides, self._domain_colours[domain], self._radius, self._pointy)
                outline.stamp(self._canvas, *self._centres[at])

    def _riverbanks(self) -> list[Coord]:
        """A river is not drawn across the lake or sea that it flows into."""
        return [
            at
            for at, here in self._view.hexes.items()
            if here.rivers and self._view.look_of(here.terrain).symbol not in _WATER_SYMBOLS
        ]

    def _paint_way(self, way: Way, exits: Mapping[Coord, tuple[int, ...]]) -> None:
        crossed = sorted(at for at in exits if exits[at] and at in self._centres)
        self._crossed.update(crossed)
        pieces = [way_layers(way, exits[at], self._radius, self._pointy) for at in crossed]
        for layer in zip(*pieces, strict=True):
            for at, piece in zip(crossed, layer, strict=True):
                piece.stamp(self._canvas, *self._centres[at])

    def _paint_landmarks(self) -> None:
        radius = self._radius
        for at in sorted(
            at for at, here in self._view.hexes.items() if here.landmark or here.sites
        ):
            here, (x, y) = self._view.hexes[at], self._centres[at]
            if here.landmark:
                self._stand(landmark_icon(here.landmark, radius), x, y - radius // 10)
            if here.sites:
                self._stand(site_sign(radius), x + radius * 11 // 20, y - radius * 7 // 20)
        for at in self._view.noted:
            x, y = self._centres[at]
            self._stand(note_sign(radius), x + radius // 2, y + radius * 7 // 20)

    def _paint_parties(self) -> None:
        radius = max(self._radius, self._layout.type_size * 3 // 2)
        together: dict[Coord, list[Marker]] = defaultdict(list)
        for marker in self._view.markers:
            together[marker.at].append(marker)
        pins = []
        for at, markers in together.items():
            x, y = self._centres[at]
            # Pins stand side by side, and step aside for a landmark.
            aside = at in self._view.hexes and bool(self._view.hexes[at].landmark)
            spacing = radius // max(2, len(markers) - 1)
            x -= self._radius // 2 if aside else spacing * (len(markers) - 1) // 2
            pins += [(marker, x + spacing * place, y) for place, marker in enumerate(markers)]
        for marker, x, y in pins:
            self._stand(party_pin(radius, hollow=marker.believed), x, y + radius // 5)
        for marker, x, y in pins:
            name, middle, gap = marker.label, y - radius // 5, radius // 2
            if name and not self._labels.name_party(name, x, middle, gap, hollow=marker.believed):
                self._crowded_out.append(f"{marker.at} {name}")

    def _stand(self, sprite: Sprite, x: int, y: int) -> None:
        """Stamp something that no name may cover."""
        sprite.stamp(self._canvas, x, y)
        left, top = x + sprite.left, y + sprite.top
        self._labels.reserve(
            (left + 3, top + 3, left + sprite.image.width - 3, top + sprite.image.height - 3)
        )

    def _name_places(self) -> None:
        """The largest settlements have first choice of the room."""
        hexes = self._view.hexes
        ranks = {landmark: -size for size, landmark in enumerate(SETTLEMENTS, 1)}
        named = [at for at, here in hexes.items() if here.name.strip()]
        for at in sorted(named, key=lambda at: (ranks.get(hexes[at].landmark, 0), at)):
            x, y = self._centres[at]
            if not self._labels.name_place(hexes[at].name, x, y, has_icon=bool(hexes[at].landmark)):
                self._crowded_out.append(f"{at} {hexes[at].name}")

    def _number_hexes(self, tiles: Mapping[Coord, Tile]) -> None:
        size = max(10, round(self._radius * 0.26))
        rise = round(self._radius * 0.68)
        for at, (x, middle) in self._centres.items():
            y, number = middle - rise, str(at)
            half = width_of(number, size) // 2
            if not self._labels.is_free((x - half, y - size // 3, x + half, y + 1)):
                continue
            if (ground := tiles.get(at)) is None:
                # On a plate, which reads on any picture.
                plate = lettered_plate(number, size, INK, PAPER)
                self._canvas.paste(plate, (x - plate.width // 2, y - plate.height // 2))
                continue
            if at in self._crossed:
                write(self._canvas, number, x - half, y, size, ground.colour, halo=2)
            write(self._canvas, number, x - half, y, size, ground.ink)

    def _number_margins(self) -> None:
        """For hexes too small to hold their own numbers."""
        layout = self._layout
        size = min(18, layout.type_size * 2 // 3)
        every = 1 if size < self._radius else 5
        for column in layout.columns[::every]:
            x, _ = layout.centres[Coord(column, layout.rows[0])]
            write_centred(self._canvas, f"{column:02}", x, layout.top - size, size, _MUTED)
        for row in layout.rows[::every]:
            _, y = layout.centres[Coord(layout.columns[0], row)]
            write_centred(self._canvas, f"{row:02}", layout.left - size, y, size, _MUTED)

    def _write_title(self) -> None:
        size, width = self._layout.type_size, self._layout.width
        margin, y, large = size * 3 // 2, size * 7 // 4, size * 8 // 5
        scale = f"1 hex = {self._view.units.distance(self._view.grid.miles)}"
        scale_left = width - margin - width_of(scale, size)
        write(self._canvas, scale, scale_left, y, size, _MUTED)
        room = scale_left - margin - size
        large = large if width_of(self._view.title, large) <= room else size
        write(self._canvas, shortened(self._view.title, large, room), margin, y, large, PAPER)

    def _with_footnotes(self) -> Image.Image:
        """The picture, and under it the names that found no room."""
        if not self._crowded_out:
            return self._canvas
        size, (width, height) = self._layout.type_size, self._canvas.size
        notes = self._crowded_out[:_MOST_FOOTNOTES]
        if more := len(self._crowded_out) - len(notes):
            notes.append(f"and {more:,} more")
        lines = wrapped(" · ".join(notes), size, width - 3 * size, longest_word=width - 3 * size)
        pitch = size * 4 // 3
        page = Image.new("RGB", (width, height + pitch * len(lines) + size // 2), BACKDROP)
        page.paste(self._canvas)
        for number, line in enumerate(lines):
            write(page, line, size * 3 // 2, height + pitch * number + size // 3, size, _MUTED)
        return page
