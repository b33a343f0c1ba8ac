"""Importing a key: read in the worker, and written whole once nothing would be lost unasked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

from bot.features.maps.actions import ConfirmKey, ExportMap
from bot.formats.hex_key.numbers import Bounds
from bot.formats.hex_key.reader import is_key, read_key
from bot.formats.tables.draft import some
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from bot.store import drafts
from rules.core.action import Action, Press, Role
from rules.core.actions.maps import ShowHex, ShowTrueMap
from rules.core.card import Card, Menu, Mood, Offer, Section
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import counted
from rules.world.maps.authoring.key import Key, clashes, on_the_map, write_key

_DRAFT = TypeAdapter(Key)
_NOT_WAITING = "That key is no longer waiting. Import it again."
_MOST_OFFERED = 25
_TALLIES = {
    "name": "📍 {} named, as parties learn by visiting or scouting",
    "arrival": "📜 {} with words to read out",
    "notes": "🗒️ {} with secret notes",
    "rumour": "💬 {} with a rumour, for you to tell",
    "sites": "🏚️ {} with sites",
    "landmark": "🏰 {} with a landmark",
    "terrain": "⛰️ {} with a terrain",
}


class OfferKey(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    key: Key
    draft: str


class LayKey(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    key: Key
    draft: int
    replaces: bool


@dataclass(frozen=True, slots=True)
class KeyReader:
    """For the worker."""

    bounds: Bounds | None
    terrains: Mapping[str, str]
    is_asked_for: bool

    def takes(self, text: str) -> bool:
        return self.is_asked_for or is_key(text, self.terrains)

    def read(self, text: str) -> OfferKey:
        if not self.bounds:
            raise Refusal(
                "That reads as a key to a map's hexes, and this campaign has no map yet. "
                "Import or generate the map first."
            )
        key = read_key(text, self.bounds, self.terrains)
        return OfferKey(key, _DRAFT.dump_json(key, exclude_defaults=True).decode())


def offer(context: PartyContext, action: OfferKey) -> Card:
    scene, key = context.scene, action.key
    entries = _on_the_map(context, key)
    if not (written := clashes(scene, entries)):
        return _written(scene, key, entries, replaces=True)
    draft = drafts.keep(context.db, context.campaign, action.draft)
    question = [
        f"{counted(len(written), 'hex has', 'hexes have')} other words already: "
        f"{some([*map(str, written)])}.",
        "Adding keeps those, and their names. Replacing changes only the parts that the key gives.",
    ]
    return Card(
        f"🗝️ Add this key of {counted(len(entries), 'hex', 'hexes')} to what is there?",
        question,
        [Section("", _tallies(entries)), Section("", _remarks(key, entries))],
        [
            Offer("Add to them", ConfirmKey(draft), main=True),
            Offer("Replace them", ConfirmKey(draft, replaces=True)),
            Offer("Export the map first", ExportMap()),
        ],
        mood=Mood.DANGER,
        private=True,
    )


def confirm(context: PartyContext, action: ConfirmKey) -> Job:
    if not (draft := drafts.find(context.db, context.campaign, action.draft)):
        raise Refusal(_NOT_WAITING)
    return Job(partial(_confirmed, action, draft))


def _confirmed(action: ConfirmKey, draft: str) -> LayKey:
    return LayKey(_DRAFT.validate_json(draft), action.draft, action.replaces)


def lay(context: PartyContext, action: LayKey) -> Card:
    if not drafts.discard(context.db, context.campaign, action.draft):
        raise Refusal(_NOT_WAITING)
    entries = _on_the_map(context, action.key)
    return _written(context.scene, action.key, entries, replaces=action.replaces)


def _on_the_map(context: PartyContext, key: Key) -> dict[Coord, Hex]:
    context.records.by_kind["hexes"].read_ahead(str(coord) for coord, _ in key.entries)
    return on_the_map(context.scene, key)


def _written(scene: Scene, key: Key, entries: dict[Coord, Hex], *, replaces: bool) -> Card:
    write_key(scene, entries, replaces=replaces)
    lands = {coord: scene.world.hexes[str(coord)] for coord in entries}
    lines = _tallies(entries)
    if stops := sum(land.stop in ("first", "always") for land in lands.values()):
        lines.append(f"⏸️ {stops:,} where play will stop for you")
    samples = [
        Offer(f"{coord} {land.name}".strip(), ShowHex(str(coord)))
        for coord, land in [*lands.items()][:_MOST_OFFERED]
    ]
    return Card(
        f"🗝️ A key of {counted(len(entries), 'hex', 'hexes')}",
        lines,
        [Section("", _remarks(key, entries))],
        [Offer("True map", ShowTrueMap(whole=True), main=True)],
        [Menu("Check a hex", samples)],
        mood=Mood.SECRET,
        footer="/undo takes it all back",
        private=True,
    )


def _tallies(entries: dict[Coord, Hex]) -> list[str]:
    counts = {part: sum(bool(getattr(one, part)) for one in entries.values()) for part in _TALLIES}
    return [_TALLIES[part].format(f"{count:,}") for part, count in counts.items() if count]


def _remarks(key: Key, entries: dict[Coord, Hex]) -> list[str]:
    missing = [str(coord) for coord, _ in key.entries if coord not in entries]
    left_out = [f"Left out, as they are not on the map: {some(missing)}."] if missing else []
    return [*key.remarks, *left_out]
