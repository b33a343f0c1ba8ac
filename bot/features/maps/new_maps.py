"""A new map: made or read in the worker, written unseen, and put in use by one small change."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from pydantic import TypeAdapter

from bot.features.maps import fitting, keys
from bot.features.maps.actions import ExportMap, GenerateMap, ImportMap, ReplaceMap, ShowGroups
from bot.features.maps.showing import MOST_QUICK_HEXES
from bot.formats.files import MEGABYTE, check_size, unpacked
from bot.formats.picture_kinds import LARGEST_PICTURE_FILE, is_picture
from bot.formats.text import decode
from bot.formats.text_mapper.reader import read_map
from bot.render.pages import lay_out
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Staged, Stages
from bot.store import bulk, drafts, maps
from bot.store.record_set import as_stored
from bot.store.records import SHEETS, kind_of
from rules.core.action import Action, Press, Role, View
from rules.core.actions.maps import ShowMap, ShowTrueMap
from rules.core.actions.road import Travel
from rules.core.campaign import Sheet
from rules.core.card import Card, Mood, Offer, Section
from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import Hex
from rules.core.names import names_of
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.schema.places import Places
from rules.core.words import counted
from rules.engine.road.arrivals import be_put_in
from rules.world.maps.authoring.survey import Survey, check_playable, move_to_map, survey_of
from rules.world.maps.gazetteer import GAZETTEER, gazetteer_of
from rules.world.maps.generate import generate, starting_hex
from rules.world.maps.generation.key import with_key
from rules.world.maps.knowledge import whereabouts
from rules.world.maps.local_talk import opening, somewhere_to_go

LARGEST_MAP_FILE = 8 * MEGABYTE
_DRAFT = TypeAdapter(tuple[Grid, list[tuple[Coord, Hex]]])
_NOT_WAITING = "That map is no longer waiting. Generate or import it again."
_CACHES_KEPT = "Caches will be on no map. /supplies cache lists them, for you to hand back."


class OfferMap(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    survey: Survey
    remarks: list[str]
    draft: str


class LayMap(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    survey: Survey
    remarks: list[str]
    map_id: str
    draft: int
    """The one that the GM confirmed, or 0 for a campaign's first map."""
    sheets: int = 0
    """How many the GM's own picture is kept on, if it is one."""


class WriteMap(View, role=Role.GM, press=Press.NEVER, any_party=True):
    batches: list[bulk.Batch]
    then: LayMap


@dataclass(frozen=True, slots=True)
class _Brief:
    """What the worker must know of the campaign to get a map ready for it."""

    water: list[str]
    must_ask: bool
    draft: int = 0

    def next_step(
        self, hexes: Mapping[Coord, Hex], grid: Grid, remarks: list[str]
    ) -> OfferMap | WriteMap:
        survey = survey_of(hexes, self.water, grid)
        if self.must_ask:
            draft = _DRAFT.dump_json((grid, [*hexes.items()]), exclude_defaults=True).decode()
            return OfferMap(survey, remarks, draft)
        return ready_to_write(hexes, {}, survey, remarks, self.draft)


def ready_to_write(
    hexes: Mapping[Coord, Hex],
    sheets: Mapping[str, Sheet],
    survey: Survey,
    remarks: list[str],
    draft: int,
) -> WriteMap:
    map_id = secrets.token_hex(4)
    batches = [*bulk.batches("records", _rows(hexes, sheets, survey, map_id))]
    return WriteMap(batches, LayMap(survey, remarks, map_id, draft, len(sheets)))


def _rows(
    hexes: Mapping[Coord, Hex], sheets: Mapping[str, Sheet], survey: Survey, map_id: str
) -> Iterator[tuple[object, ...]]:
    for coord, land in hexes.items():
        yield kind_of("hexes", map_id), str(coord), 0, as_stored(land)
    yield kind_of("notebooks", map_id), GAZETTEER, 0, as_stored(gazetteer_of(hexes, survey.start))
    for key, sheet in sheets.items():
        yield kind_of(SHEETS, map_id), key, 0, as_stored(sheet)


def _brief(context: PartyContext, draft: int = 0) -> _Brief:
    scene = context.scene
    water = [key for key, terrain in scene.tables.terrains.items() if terrain.water]
    return _Brief(water, must_ask=bool(scene.campaign.bounds) and not draft, draft=draft)


def ask_generator(context: PartyContext, action: GenerateMap) -> Job:
    tables, seed = context.scene.tables, action.seed or secrets.token_hex(3)
    domains = {key: (row.terrain, row.climate) for key, row in tables.domains.items()}
    climates = {key: row.climate for key, row in tables.terrains.items()}
    make = partial(generate, seed, action.columns, action.rows, domains, climates)
    remark = f"{action.columns} by {action.rows}, from the seed {seed}."
    is_large = action.columns * action.rows > MOST_QUICK_HEXES
    return Job(
        partial(_generated, _brief(context), make, seed, tables.places, remark), long=is_large
    )


def _generated(
    brief: _Brief, make: Callable[[], dict[Coord, Hex]], seed: str, places: Places, remark: str
) -> Action:
    land = make()
    hexes = with_key(land, seed, starting_hex(land, brief.water), places)
    named = counted(sum(bool(here.name) for here in hexes.values()), "place")
    key = f"Its {named} have words to read out, a rumour and a secret: see /map edit."
    return brief.next_step(hexes, USUAL_GRID, [remark, key])


def ask_reader(context: PartyContext, action: ImportMap) -> Job:
    tables = context.scene.tables
    known = [*tables.terrains], [*tables.climates], [*tables.domains]
    as_map = partial(_read_map, _brief(context), *known)
    as_key = keys.KeyReader(context.scene.campaign.bounds, names_of(tables.terrains), action.key)
    fitting.check_counts(action.columns, action.rows)
    return Job(partial(_read, action, as_map, as_key), largest_upload=LARGEST_PICTURE_FILE)


def _read(
    action: ImportMap, as_map: Callable[[str], Action], as_key: keys.KeyReader, content: bytes
) -> Action:
    if not is_picture(content):
        return _read_text(action, as_map, as_key, content)
    if action.key:
        raise Refusal("That is a picture, and a key is text. Leave key out to use it as the map.")
    return fitting.read_upload(content, action.columns, action.rows)


def _read_text(
    action: ImportMap, as_map: Callable[[str], Action], as_key: keys.KeyReader, content: bytes
) -> Action:
    if (action.columns, action.rows) != (None, None):
        raise Refusal(
            "Columns and rows are for a PNG, JPEG or WebP picture. "
            "A text file numbers its own hexes, so leave them out."
        )
    check_size(len(content), LARGEST_MAP_FILE)
    text = decode(unpacked(content, LARGEST_MAP_FILE))
    return as_key.read(text) if as_key.takes(text) else as_map(text)


def _read_map(
    brief: _Brief, terrains: list[str], climates: list[str], domains: list[str], text: str
) -> Action:
    found = read_map(text, terrains=terrains, climates=climates, domains=domains)
    named = sum(bool(land.name) for land in found.hexes.values())
    remark = f"{named} labelled, and {counted(found.lines, 'line')}."
    return brief.next_step(found.hexes, found.grid, [remark, *found.remarks])


def offer(context: PartyContext, action: OfferMap) -> Card:
    check_playable(context.scene.tables, action.survey)
    draft = drafts.keep(context.db, context.campaign, action.draft)
    return Card(
        f"🗺️ Replace the map with this one of {counted(action.survey.size, 'hex', 'hexes')}?",
        action.remarks,
        [Section("", consequences_of_replacing(context))],
        [
            Offer("Replace the map", ReplaceMap(draft), main=True),
            Offer("Export the old one", ExportMap()),
        ],
        mood=Mood.DANGER,
        private=True,
    )


def consequences_of_replacing(context: PartyContext) -> list[str]:
    consequences = [
        "The old one's key, roads and painted hexes go with it.",
        "Every party will forget it and move to the new start.",
    ]
    if context.scene.world.caches:
        consequences.append(_CACHES_KEPT)
    return consequences


def confirm(context: PartyContext, action: ReplaceMap) -> Job:
    if not (draft := drafts.find(context.db, context.campaign, action.draft)):
        raise Refusal(_NOT_WAITING)
    return Job(partial(_confirmed, _brief(context, action.draft), draft), long=True)


def _confirmed(brief: _Brief, draft: str) -> Action:
    grid, hexes = _DRAFT.validate_json(draft)
    return brief.next_step(dict(hexes), grid, [])


def write(context: PartyContext, action: WriteMap) -> Staged:
    check_playable(context.scene.tables, action.then.survey)
    return Staged(partial(_write, context.campaign, action))


def _write(campaign: int, action: WriteMap, db: Connection) -> Stages:
    yield from maps.discard_unreachable(db, campaign)
    yield from bulk.write(db, campaign, action.batches)
    return action.then


def lay(context: PartyContext, action: LayMap) -> Card:
    db, scene, survey = context.db, context.scene, action.survey
    check_playable(scene.tables, survey)
    is_wanted = drafts.discard(db, context.campaign, action.draft) or not scene.campaign.bounds
    # Until it is in use, another map or the sweep may have begun to clear it away.
    stored = partial(maps.size, db, context.campaign, action.map_id)
    written = {"hexes": survey.size, "notebooks": 1, SHEETS: action.sheets}
    if not is_wanted:
        raise Refusal("Another map came in meanwhile. Generate or import this one again.")
    if any(stored(kind) < count for kind, count in written.items()):
        raise _interrupted(action)
    is_replaced = scene.campaign.bounds is not None
    scene.campaign.map, scene.campaign.has_picture = action.map_id, bool(action.sheets)
    scene.world = context.records.world(scene.game)
    move_to_map(scene, survey)
    _tell_the_players(context, is_replaced=is_replaced)
    start = scene.world.hexes[str(survey.start)]
    where = f"The party is at {whereabouts(scene)}. Move it with /map place."
    scale = f"A hex is {scene.units.distance(survey.grid.miles)} across. /map scale changes that."
    return Card(
        f"🗺️ A map of {counted(survey.size, 'hex', 'hexes')}",
        action.remarks,
        [
            Section("", [where, scale]),
            Section(f"Secret notes on {whereabouts(scene)}", [start.notes] if start.notes else []),
        ],
        [
            Offer("True map", ShowTrueMap(whole=True), main=True),
            Offer("The party's map", ShowMap()),
            *somewhere_to_go(scene, Travel()),
        ],
        mood=Mood.SECRET,
        private=True,
        in_place=bool(action.sheets),
    )


def _interrupted(action: LayMap) -> Refusal:
    reason = "Saving that map was interrupted, and nothing has changed."
    if not action.draft:
        return Refusal(f"{reason} Generate or import it again.")
    again = ShowGroups(action.draft) if action.sheets else ReplaceMap(action.draft)
    return Refusal(reason, Offer("Try again", again, main=True))


def _tell_the_players(context: PartyContext, *, is_replaced: bool) -> None:
    """In each party's channel, since the reply is the GM's alone."""
    for view in scenes_of_all(context.scene):
        be_put_in(view)
        card = opening(view)
        if is_replaced:
            card = card or Card(
                f"📍 The party is at {whereabouts(view)}", offers=[Offer("Map", ShowMap())]
            )
            card.lines.insert(0, "🗺️ The GM has brought in a new map.")
        if card:
            stamp = context.stamp._replace(party=view.party.id, halt=view.party.halt)
            context.announce(lay_out(card, stamp), view.serial, view.party)
    context.scene.events.clear()
