"""Reading a campaign's file, of this format or an earlier one."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Any, Literal

import orjson
from annotated_types import Interval, Len, MinLen
from pydantic import BaseModel, FailFast, Field, ValidationError

from bot.formats.campaign.checks import check_campaign, damaged
from bot.formats.campaign.layout import (
    FORMAT,
    FREE_KINDS,
    LARGEST,
    SEEDS,
    VERSION,
    SeedsInFull,
    checksum,
    sealed_part,
    shapes_in_file,
)
from bot.formats.files import unpacked
from bot.formats.packs.reader import read_pack
from bot.formats.packs.stored import fingerprint
from bot.store import format_1, log
from bot.store.dreams import Dreamt, Key
from bot.store.format_2_events import upgraded_event
from bot.store.format_2_ids import Ids, Json
from bot.store.format_2_parties import upgraded_house_rules, upgraded_party
from bot.store.format_2_weather import released_weather
from bot.store.long_entries import LONGEST_WHOLE, folded_as_read
from bot.store.names import Borne, names_in_use
from bot.store.record_set import adapter
from bot.store.records import PARTIES
from rules.core.campaign import Campaign, Merger, World
from rules.core.events import Event, Subject
from rules.core.linked import linked
from rules.core.note import LONGEST_NOTE, MOST_IN_A_CAMPAIGN, Note
from rules.core.refusal import Refusal
from rules.core.state.character import Name
from rules.core.state.party import Minute
from rules.engine.game import Game
from rules.engine.overlays import PACK, tables_with
from rules.games.registry import GAMES
from rules.world.weather.basis import PAST

MOST_ACTIONS = 500_000
MOST_VALUES = 16_000_000
"""A real export of the largest size has fewer. Parsing takes memory for each, however short."""
_NOT_YAML = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")


class _Entry(BaseModel):
    number: Annotated[int, Field(ge=1, le=MOST_ACTIONS)]
    party: Annotated[int, Field(ge=0, lt=2**60)]
    began: Minute
    ended: Minute
    secret: bool
    undone: bool
    title: str
    events: Annotated[list[Event], FailFast()]
    played_at: Key = 0
    topic: Subject = Subject.OTHER

    def stored(self) -> log.Entry:
        events = log.EVENTS.dump_json(self.events).decode()
        return log.Entry(**self.model_dump(exclude={"events"}), stored_events=events)


class _Borne(BaseModel):
    character: Key
    user: Key
    name: Annotated[Name, MinLen(1)]
    since: Key
    until: Key | None


_Axis = Annotated[int, Interval(ge=-9999, le=9999)]


class _Note(BaseModel):
    party: Key
    number: Key
    minute: Minute
    user: Key
    character: Key
    text: Annotated[str, Len(1, LONGEST_NOTE)]
    hex: tuple[_Axis, _Axis] | None
    true_hex: tuple[_Axis, _Axis] | None

    def stored(self) -> Note:
        fields = self.model_dump() | {"text": " ".join(self.text.split())}
        note: Note = adapter(Note).validate_python(fields)
        return note


class _File(BaseModel):
    format: Literal["wayfare-campaign"]
    version: Literal[1, 2]
    campaign: Campaign
    checksums: dict[str, str]
    records: dict[str, dict[str, Any]]
    names: Annotated[list[_Borne], FailFast()] = []
    notes: Annotated[list[_Note], Len(0, MOST_IN_A_CAMPAIGN), FailFast()] = []
    dreams: Annotated[list[Dreamt], FailFast()]
    log: list[_Entry]


@dataclass(frozen=True, slots=True)
class Archive:
    campaign: Campaign
    records: dict[str, dict[str, Any]]
    seeds: dict[str, SeedsInFull]
    names: list[Borne]
    entries: list[log.Entry]
    dreams: list[Dreamt]
    notes: list[Note]


def read_campaign(content: bytes) -> Archive:
    try:
        document = _parsed(unpacked(content, LARGEST))
        _upgrade_dreams(document)
        entries, by_kind = _take_log(document), _take_records(document)
        return _archive(_File.model_validate_json(orjson.dumps(document)), by_kind, entries)
    except ValidationError as invalid:
        raise _misshapen(invalid) from None
    except (RecursionError, orjson.JSONEncodeError):
        raise Refusal("That export is damaged: it has a value that no export does.") from None


def _parsed(content: bytes) -> dict[str, Any]:
    if sum(map(content.count, b",[{")) > MOST_VALUES:
        raise Refusal(f"An export can have up to {MOST_VALUES:,} values, and that has more.")
    try:
        document = json.loads(content, object_hook=partial(_packed, {}))
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That is not a whole campaign export: it stops being JSON at line {error.lineno}."
        ) from None
    except ValueError:
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(linked("That is not a campaign export. Make one with /campaign export."))
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise Refusal("That export is from a newer Wayfare. Whoever runs this bot must upgrade it.")
    return document


def _packed(sightings: dict[bytes, object], fields: dict[str, Any]) -> object:
    """Pack each entry and share each sighting, or they take many times the memory."""
    if "events" in fields and "began" in fields:
        return bytearray(orjson.dumps(fields))
    if "how" in fields and "hex" in fields:
        return sightings.setdefault(orjson.dumps(fields), fields)
    return fields


def _upgrade_dreams(document: dict[str, Any]) -> None:
    """Whatever is not a dream is left as it is, to be refused with its place."""
    if document.get("version") == 1 and isinstance(dreams := document.get("dreams"), list):
        dreams[:] = (format_1.upgraded_dream(d) if isinstance(d, dict) else d for d in dreams)


def _take_records(document: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Whatever is not a set of records is left behind, to be refused with its place."""
    records = document.get("records")
    kinds = (
        [k for k, one in records.items() if isinstance(one, dict)]
        if isinstance(records, dict)
        else []
    )
    return {kind: document["records"].pop(kind) for kind in kinds}


def _take_log(document: dict[str, Any]) -> list[Any]:
    entries = document.get("log")
    if not isinstance(entries, list):
        return []
    document["log"] = []
    return entries


def _entries(written: list[Any], old_ids: Ids | None) -> list[log.Entry]:
    """Each takes the place of what it was read from, so that the log is held only once."""
    for at, packed in enumerate(written):
        entry = orjson.loads(packed) if isinstance(packed, bytearray) else packed
        with _reading("log", at):
            if old_ids:
                entry["events"] = [upgraded_event(event, old_ids) for event in entry["events"]]
            if isinstance(packed, bytearray):
                entry["events"] = _shortened(entry["events"])
            written[at] = _Entry.model_validate_json(orjson.dumps(entry)).stored()
    return written


def _shortened(events: object) -> object:
    if isinstance(events, list) and len(events) > LONGEST_WHOLE:
        return folded_as_read(events)
    return events


@contextmanager
def _reading(*place: object) -> Iterator[None]:
    """An upgrade meets a fault before any model can, and knows less of what it is."""
    try:
        yield
    except ValidationError as invalid:
        raise _misshapen(invalid, *place) from None
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
        raise damaged(" › ".join(map(str, place)), "it is not as Wayfare wrote it") from None


def _misshapen(invalid: ValidationError, *within: object) -> Refusal:
    fault = invalid.errors(include_url=False, include_input=False)[0]
    return damaged(" › ".join(map(str, (*within, *fault["loc"]))), fault["msg"])


def _archive(file: _File, by_kind: dict[str, dict[str, Any]], written_log: list[Any]) -> Archive:
    if not (system := GAMES.get(file.campaign.system)):
        raise Refusal(f"That export is for “{file.campaign.system[:40]}”, which this bot lacks.")
    campaign, pack = replace(file.campaign, map=""), _read_pack(system, by_kind)
    campaign.pack = fingerprint(pack)
    old_ids = Ids(system.id, pack) if file.version == 1 else None
    if old_ids:
        campaign.house_rules = upgraded_house_rules(system.id, campaign.house_rules)
    records = _records(by_kind, file.checksums, system, old_ids)
    seeds, world = records.pop(SEEDS), World(**records)  # type: ignore[arg-type]
    entries = _entries(written_log, old_ids)
    for party in world.parties.values():
        party.channel, party.deadline = 0, None
    numbers = {entry.number for entry in entries}
    if len(numbers) < len(entries):
        raise damaged("log", "it has an entry twice")
    if any(dream.number not in numbers for dream in file.dreams):
        raise damaged("dreams", "one belongs to no entry of the log")
    tables = tables_with(system, campaign, world.packs)
    check_campaign(tables, campaign, world, max(numbers, default=0))
    borne = [Borne(**one.model_dump()) for one in file.names]
    cast = [
        (who.id, who.player, who.name) for party in world.parties.values() for who in party.cast
    ]
    if file.version == 1:
        dreamers = [
            (dream.character, dream.user, dream.name, dream.number) for dream in file.dreams
        ]
        borne = format_1.former_names(cast, dreamers, entries)
        for joined, name, into in format_1.mergers({*map(int, records[PARTIES])}, entries):
            world.mergers[str(joined)] = Merger(name, into)
        world.weather_bases[PAST] = released_weather(system.id, pack, world.parties.values())
    names, notes = names_in_use(cast, borne), [note.stored() for note in file.notes]
    return Archive(campaign, records, seeds, names, entries, file.dreams, notes)


def _read_pack(system: Game, by_kind: dict[str, dict[str, Any]]) -> str:
    """It is checked like an upload, and left among the records as an upload is stored."""
    pack = by_kind.get("packs", {}).get(PACK)
    if not (pack and isinstance(pack, str)):
        return ""
    stored = by_kind["packs"][PACK] = read_pack(system.id, _as_yaml(pack)).stored
    return stored


def _records(
    by_kind: dict[str, dict[str, Any]], checksums: dict[str, str], system: Game, old_ids: Ids | None
) -> dict[str, dict[str, Any]]:
    def upgraded(party: Json, ids: Ids) -> Json:
        ids.add_characters([party])
        return upgraded_party(system.id, party, ids)

    records, found = {}, {}
    for kind, shape in shapes_in_file(system).items():
        upgrade = partial(upgraded, ids=old_ids) if old_ids and kind == PARTIES else None
        records[kind], found[kind] = _of_kind(kind, shape, by_kind.get(kind, {}), upgrade)
    for kind in sorted((by_kind.keys() | checksums.keys()) - FREE_KINDS):
        if kind not in found or checksums.get(kind) != found[kind]:
            raise damaged(kind, "only names, players, scores and stores can be changed by hand")
    return records


def _of_kind(
    kind: str, shape: Any, written: dict[str, Any], upgrade: Callable[[Json], Json] | None
) -> tuple[dict[str, Any], str]:
    """Its records, and the checksum that they have as they were written."""

    @cache
    def read(text: bytes) -> tuple[Any, bytes]:
        record = orjson.loads(text)
        sealed_record = sealed_part(record)
        return adapter(shape).validate_python(upgrade(record) if upgrade else record), sealed_record

    records, sealed = {}, []
    for key, record in written.items():
        with _reading("records", kind, key):
            records[key], sealed_record = read(orjson.dumps(record))
        sealed.append((key, sealed_record))
    return records, checksum(sealed)


def _as_yaml(pack: str) -> str:
    """JSON is YAML, but for a few characters that must be escaped to be kept."""
    return _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", pack)
