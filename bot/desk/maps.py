"""Making, importing, exporting and drawing the map: the parts that go to the worker."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from bot.desk.actions import ExportMap, GenerateMap, ImportMap, ReplaceMap
from bot.formats.files import MEGABYTE, fitted, unpacked
from bot.formats.text import decode
from bot.formats.text_mapper import read_map, write_map
from bot.pictures.framing import Frame, party_view, true_frame, true_view
from bot.pictures.view import MapView
from bot.request import Job, Present
from bot.sitting import Sitting
from bot.store import drafts
from bot.store.database import connect
from bot.store.records import Shelf
from rules.action import Action, Press, Role
from rules.actions.maps import ShowMap, ShowTrueMap
from rules.card import Card, File, Mood, Offer, Section
from rules.hexes.editing import check_has_map, replace_map, start_of
from rules.hexes.generate import generate
from rules.hexes.grid import Coord
from rules.hexes.hex import Hex
from rules.hexes.knowledge import whereabouts
from rules.refusal import Refusal
from rules.shared.dashboard import status
from rules.words import counted

LARGEST_MAP_FILE = 8 * MEGABYTE
_DRAFT = TypeAdapter(list[tuple[Coord, Hex]])


class LayMap(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    hexes: Mapping[Coord, Hex]
    remarks: list[str]


def ask_generator(sitting: Sitting, action: GenerateMap) -> Job:
    tables, seed = sitting.scene.tables, action.seed or secrets.token_hex(3)
    domains = {key: (row.terrain, row.climate) for key, row in tables.domains.items()}
    climates = {key: row.climate for key, row in tables.terrains.items()}
    make = partial(generate, seed, action.columns, action.rows, domains, climates)
    remark = f"{action.columns} by {action.rows}, from the seed {seed}."
    return Job(partial(_generated, make, remark))


def _generated(make: Callable[[], dict[Coord, Hex]], remark: str) -> LayMap:
    return LayMap(make(), [remark])


def ask_reader(sitting: Sitting, _: ImportMap) -> Job:
    tables = sitting.scene.tables
    known = [*tables.terrains], [*tables.climates], [*tables.domains]
    return Job(partial(_read, *known), largest_upload=LARGEST_MAP_FILE)


def _read(terrains: list[str], climates: list[str], domains: list[str], content: bytes) -> LayMap:
    text = decode(unpacked(content, LARGEST_MAP_FILE))
    found = read_map(text, terrains=terrains, climates=climates, domains=domains)
    named = sum(bool(land.name) for land in found.hexes.values())
    return LayMap(
        found.hexes, [f"{named} labelled, and {counted(found.lines, 'line')}.", *found.remarks]
    )


def lay(sitting: Sitting, action: LayMap) -> Card:
    size = counted(len(action.hexes), "hex", "hexes")
    if not sitting.scene.campaign.bounds:
        return _laid(sitting, action.hexes, action.remarks)
    start_of(sitting.scene, action.hexes)  # Refuses a hopeless map before asking about it.
    draft = drafts.keep(
        sitting.db, sitting.campaign, _DRAFT.dump_json([*action.hexes.items()]).decode()
    )
    return Card(
        f"🗺️ Replace the map with this one of {size}?",
        action.remarks,
        [Section("", ["Every party will forget the old one and move to the new start."])],
        [
            Offer("Replace the map", ReplaceMap(draft), main=True),
            Offer("Export the old one", ExportMap()),
        ],
        mood=Mood.DANGER,
        private=True,
    )


def confirm(sitting: Sitting, action: ReplaceMap) -> Card:
    if not (draft := drafts.take(sitting.db, sitting.campaign, action.draft)):
        raise Refusal("That map is no longer waiting. Generate or import it again.")
    return _laid(sitting, dict(_DRAFT.validate_json(draft)), [])


def _laid(sitting: Sitting, hexes: Mapping[Coord, Hex], remarks: list[str]) -> Card:
    replace_map(sitting.scene, hexes)
    where = f"The party is at {whereabouts(sitting.scene)}. Move it with /map place."
    return Card(
        f"🗺️ A map of {counted(len(hexes), 'hex', 'hexes')}",
        remarks,
        [Section("", [where])],
        [
            Offer("True map", ShowTrueMap(whole=True), main=True),
            Offer("The party's map", ShowMap()),
        ],
        mood=Mood.SECRET,
        private=True,
    )


def _true_hexes(path: Path, campaign: int, frame: Frame | None = None) -> dict[Coord, Hex]:
    """Read in the worker, so that a large map holds up nobody else's commands."""
    with closing(connect(path, read_only=True)) as db:
        db.execute("BEGIN")
        shelf: Shelf[Hex] = Shelf(db, campaign, "hexes", Hex)
        coords = frame.coords() if frame else filter(None, map(Coord.parse, shelf))
        return {coord: land for coord in coords if (land := shelf.get(str(coord)))}


def export(sitting: Sitting, _: ExportMap) -> Job:
    check_has_map(sitting.scene)
    visit = sitting.visit
    return Job(partial(_written, visit.path, sitting.campaign, visit.request.upload_limit))


def _written(path: Path, campaign: int, limit: int) -> Present:
    file = fitted(File("map.txt", write_map(_true_hexes(path, campaign)).encode()), limit)
    lines = ["A Text Mapper file. It holds your sites and secret notes."]
    return Present(Card("🗺️ The true map", lines, file=file, mood=Mood.SECRET, private=True))


def show(sitting: Sitting, action: ShowMap) -> Job:
    scene = sitting.scene
    view, is_all = party_view(scene, action.centre, whole=action.whole)
    card = Card(f"🗺️ {scene.party.name}", footer=status(scene))
    card.offers = [] if is_all or action.whole else [Offer("All that we know", ShowMap(whole=True))]
    return Job(partial(draw_on, card, view))


def show_true(sitting: Sitting, action: ShowTrueMap) -> Job:
    frame, is_all = true_frame(sitting.scene, action.centre, whole=action.whole)
    card = Card("🗺️ The true map", mood=Mood.SECRET, private=True)
    card.offers = (
        [] if is_all or action.whole else [Offer("The whole map", ShowTrueMap(whole=True))]
    )
    view = true_view(sitting.scene, frame)
    return Job(partial(_draw_truth, card, view, sitting.visit.path, sitting.campaign, frame))


def _draw_truth(card: Card, view: MapView, path: Path, campaign: int, frame: Frame) -> Present:
    return draw_on(card, replace(view, hexes=_true_hexes(path, campaign, frame)))


def draw_on(card: Card, view: MapView) -> Present:
    # Imported here, so that Pillow and the fonts take up memory in the worker alone.
    from bot.pictures.hexmap import draw_map

    card.file = draw_map(view)
    return Present(card)
