"""Drawing and exporting the map, in the worker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from bot.features.maps.actions import ExportMap
from bot.features.maps.drawing import Draw, drawer_for
from bot.formats.files import fitted
from bot.formats.text_mapper.writer import write_map
from bot.pictures.hexes.framing import Frame, party_view, true_frame, true_view
from bot.pictures.hexes.view import MapView
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present
from bot.requests.snapshot import Snapshot
from bot.store import maps
from bot.store.database import reading
from bot.store.record_set import RecordSet
from bot.store.records import kind_of
from bot.store.sizes import is_large
from rules.core.actions.maps import ShowMap, ShowTrueMap
from rules.core.card import Card, File, Mood, Offer
from rules.core.grid import Coord, Grid
from rules.core.hex import Hex
from rules.engine.game import GameScene
from rules.engine.status import status
from rules.world.maps.authoring.editing import check_has_map
from rules.world.maps.hearsay import things_to_read
from rules.world.maps.hex_notes import note_lines

MOST_QUICK_HEXES = 1000
MOST_LISTED_HEXES = 10_000
"""Even a small picture lists all that is known, to tell whether there is more to show."""

ReadHexes = Callable[[Frame | None], dict[Coord, Hex]]


def _true_hexes(path: Path, campaign: int, map_id: str, frame: Frame | None) -> dict[Coord, Hex]:
    """Read in the worker, so that a large map holds up nobody else's commands."""
    with reading(path) as db:
        hexes: RecordSet[Hex] = RecordSet(db, campaign, kind_of("hexes", map_id), Hex)
        coords = frame.coords() if frame else filter(None, map(Coord.parse, hexes))
        return {coord: land for coord in coords if (land := hexes.get(str(coord)))}


def reader_of(context: PartyContext) -> ReadHexes:
    return partial(_true_hexes, context.path, context.campaign, context.scene.campaign.map)


def export(context: PartyContext, _: ExportMap) -> Job:
    check_has_map(context.scene)
    return Job(
        partial(_written, reader_of(context), context.scene.grid, context.request.upload_limit),
        long=is_large(context.db, context.campaign),
    )


def _written(read: ReadHexes, grid: Grid, limit: int) -> Present:
    file = fitted(File("map.txt", write_map(read(None), grid).encode()), limit)
    lines = ["A Text Mapper file. It holds your sites and secret notes."]
    return Present(Card("🗺️ The true map", lines, file=file, mood=Mood.SECRET, private=True))


def show(context: PartyContext, action: ShowMap) -> Job:
    scene = context.scene
    most = MOST_QUICK_HEXES if action.whole else MOST_LISTED_HEXES
    if maps.has_sightings(context.db, context.campaign, scene.campaign.map, most):
        return Job(partial(_look_and_draw, Snapshot.of(context), action), long=True, public=True)
    return Job(partial(_draw_on, *_look(scene, action), drawer_for(context)), public=True)


def _look_and_draw(snapshot: Snapshot, action: ShowMap) -> Present:
    with snapshot.taken() as context:
        return _draw_on(*_look(context.scene, action), drawer_for(context))


def _look(scene: GameScene, action: ShowMap) -> tuple[Card, MapView]:
    view, is_all = party_view(scene, action.centre, whole=action.whole)
    card = Card(f"🗺️ {scene.party.name}", note_lines(scene, view.noted), footer=status(scene))
    card.offers = [] if is_all or action.whole else [Offer("All that we know", ShowMap(whole=True))]
    card.offers += things_to_read(scene, action.centre)
    return card, view


def show_true(context: PartyContext, action: ShowTrueMap) -> Job:
    frame, is_all = true_frame(context.scene, action.centre, whole=action.whole)
    card = Card("🗺️ The true map", mood=Mood.SECRET, private=True)
    if not (is_all or action.whole):
        card.offers.append(Offer("The whole map", ShowTrueMap(whole=True, terrain=action.terrain)))
    has_picture = context.scene.campaign.has_picture
    if has_picture:
        label = "My picture" if action.terrain else "Check the terrain"
        card.offers.append(Offer(label, replace(action, terrain=not action.terrain)))
    view, is_pictured = true_view(context.scene, frame), has_picture and not action.terrain
    read = partial(reader_of(context), frame)
    draw = partial(_draw_truth, card, view, read, drawer_for(context), is_pictured=is_pictured)
    return Job(draw, long=len(frame.columns) * len(frame.rows) > MOST_QUICK_HEXES)


def _draw_truth(
    card: Card,
    view: MapView,
    read: Callable[[], dict[Coord, Hex]],
    draw: Draw,
    *,
    is_pictured: bool,
) -> Present:
    hexes = read()
    return _draw_on(card, replace(view, hexes=hexes, pictured=hexes if is_pictured else ()), draw)


def _draw_on(card: Card, view: MapView, draw: Draw) -> Present:
    card.file = draw(view)
    return Present(card)
