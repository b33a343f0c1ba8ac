"""A whole campaign as one versioned JSON file."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from io import BytesIO
from typing import Annotated, Any, Literal

import orjson
from pydantic import BaseModel, FailFast, Field, ValidationError

from bot.formats import packs
from bot.formats.campaign_checks import check_campaign, damaged
from bot.formats.files import MEGABYTE, unpacked
from bot.formats.pack_file import read_pack
from bot.store import dreams, log
from bot.store.database import Connection
from bot.store.dreams import Dreamt
from bot.store.records import PARTIES, Records, adapter, shapes_of
from rules.campaign import Campaign, World
from rules.events import GM, PARTY, Event, seen_by
from rules.games import SYSTEMS
from rules.party import Minute
from rules.refusal import Refusal
from rules.system import System

FORMAT = "wayfare-campaign"
VERSION = 1
LARGEST = 128 * MEGABYTE
MOST_ACTIONS = 500_000
MOST_RECORDS = 200_000
_MOST_VALUES = 16_000_000
"""A real export of the largest size has fewer. Parsing takes memory for each, however short."""
_OF_THE_SERVER = {"gms", "gm_role", "gm_channel", "sealed_until", "earlier_gms"}
_PERSONAL = {"id", "campaign", "message", "trace", "nightmare"}
"""A dream's scene and tone would show which of them a player's wishes had swapped."""
_FREE_SHELVES = {"tables", "packs"}
_FREE_KEYS = {"name", "player", "scores", "stores", "channel", "deadline"}
"""What may be edited by hand, because it is checked in full or not read at all."""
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

    def stored(self) -> log.Entry:
        events = log.EVENTS.dump_json(self.events).decode()
        return log.Entry(**self.model_dump(exclude={"events"}), stored_events=events)


class _File(BaseModel):
    format: Literal["wayfare-campaign"]
    version: Literal[1]
    campaign: Campaign
    checksums: dict[str, str]
    records: dict[str, dict[str, Any]]
    dreams: Annotated[list[Dreamt], FailFast(), Field(max_length=MOST_RECORDS)]
    log: list[_Entry]


@dataclass(frozen=True, slots=True)
class Archive:
    campaign: Campaign
    records: dict[str, dict[str, Any]]
    entries: list[log.Entry]
    dreams: list[Dreamt]


def write_campaign(db: Connection, key: int, reader: int) -> bytes:
    """In ASCII, which no editor misreads, and with a line for each entry of the log."""
    file = BytesIO()
    file.write(_json(_all_but_the_log(db, key, reader))[:-1] + b',"log":[')
    for at, entry in enumerate(log.whole(db, key)):
        events = log.EVENTS.dump_python(seen_by(entry.events, {PARTY, GM}), mode="json")
        fields = {"secret": bool(entry.secret), "undone": bool(entry.undone), "events": events}
        whole = entry._asdict() | fields
        del whole["stored_events"]
        file.write((b",\n" if at else b"\n") + _json(whole))
    file.write(b"\n]}\n")
    return file.getvalue()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _all_but_the_log(db: Connection, key: int, reader: int) -> dict[str, Any]:
    """Less what belongs to this server, or to a player alone."""
    records = Records(db, key)
    campaign = records.header[""]
    system = SYSTEMS[campaign.system]
    records.world(system)
    shelves = {
        kind: adapter(dict[str, shape]).dump_python(  # type: ignore[valid-type]
            dict(sorted(records.shelves[kind].items())), mode="json"
        )
        for kind, shape in shapes_of(system).items()
    }
    for party in shelves[PARTIES].values():
        party.update(channel=0, deadline=None, pressed=[])
        # Users' ids are written as text, because many JSON tools round numbers so large.
        for who in party["characters"] + party["fallen"]:
            who["player"] = str(who["player"])
    sealed = 0 if reader in campaign.earlier_gms else campaign.sealed_until
    return {
        "format": FORMAT,
        "version": VERSION,
        "campaign": adapter(Campaign).dump_python(campaign, mode="json", exclude=_OF_THE_SERVER),
        "checksums": _checksums(shelves),
        "records": shelves,
        "dreams": [
            adapter(Dreamt).dump_python(dream, mode="json", exclude=_PERSONAL)
            | {"user": str(dream.user)}
            for dream in dreams.of_campaign(db, key)
            if dream.number > sealed
        ],
    }


def _checksums(shelves: dict[str, dict[str, Any]]) -> dict[str, str]:
    """A night half slept or a route half walked holds together in ways that no shape can check."""
    return {
        kind: sha256(orjson.dumps(_sealed(shelf), option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
        for kind, shelf in shelves.items()
        if kind not in _FREE_SHELVES
    }


def _sealed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _sealed(inner) for key, inner in value.items() if key not in _FREE_KEYS}
    if isinstance(value, list):
        return [*map(_sealed, value)]
    # Tools that reformat JSON write 1.0 as 1.
    return (
        int(value) if isinstance(value, float) and value % 1 == 0 and abs(value) < 2**53 else value
    )


def read_campaign(content: bytes) -> Archive:
    try:
        document = _parsed(unpacked(content, LARGEST))
        entries = _take_entries(document)
        return _archive(_File.model_validate_json(orjson.dumps(document)), entries)
    except ValidationError as invalid:
        raise _misshapen(invalid) from None
    except (RecursionError, orjson.JSONEncodeError):
        raise Refusal("That export is damaged: it has a value that no export does.") from None


def _parsed(content: bytes) -> dict[str, Any]:
    if sum(map(content.count, b",[{")) > _MOST_VALUES:
        raise Refusal(f"An export can have up to {_MOST_VALUES:,} values, and that has more.")
    try:
        document = json.loads(content, object_hook=_packed)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That is not a whole campaign export: it stops being JSON at line {error.lineno}."
        ) from None
    except ValueError:
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a campaign export. Make one with /campaign export.")
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise Refusal("That export is from a newer Wayfare. Whoever runs this bot must upgrade it.")
    return document


def _packed(fields: dict[str, Any]) -> object:
    """Pack each sound entry as it is met: a whole log of objects takes many times the memory."""
    if "events" in fields and "began" in fields:
        with suppress(ValidationError):
            return _Entry.model_validate_json(orjson.dumps(fields)).stored()
    return fields


def _take_entries(document: dict[str, Any]) -> list[log.Entry]:
    entries = document.get("log")
    if not isinstance(entries, list):
        return []
    document["log"] = []
    for at, entry in enumerate(entries):
        if not isinstance(entry, log.Entry):
            try:
                entries[at] = _Entry.model_validate_json(orjson.dumps(entry)).stored()
            except ValidationError as invalid:
                raise _misshapen(invalid, "log", at) from None
    return entries


def _misshapen(invalid: ValidationError, *within: object) -> Refusal:
    fault = invalid.errors(include_url=False, include_input=False)[0]
    return damaged(" › ".join(map(str, (*within, *fault["loc"]))), fault["msg"])


def _archive(file: _File, entries: list[log.Entry]) -> Archive:
    if not (system := SYSTEMS.get(file.campaign.system)):
        raise Refusal(f"That export is for “{file.campaign.system[:40]}”, which this bot lacks.")
    records = _records(file, system)
    blank = Campaign(name="", system="", seed="")
    campaign = replace(file.campaign, **{name: getattr(blank, name) for name in _OF_THE_SERVER})
    world = World(**records)
    if pack := world.packs.get(packs.KEY, ""):
        pack = world.packs[packs.KEY] = read_pack(system.id, _as_yaml(pack)).stored
    campaign.pack = packs.fingerprint(pack)
    for party in world.parties.values():
        party.channel, party.deadline = 0, None
    numbers = {entry.number for entry in entries}
    if len(numbers) < len(entries):
        raise damaged("log", "it has an entry twice")
    if any(dream.number not in numbers for dream in file.dreams):
        raise damaged("dreams", "one belongs to no entry of the log")
    tables = packs.tables_with(system, campaign.pack, world.packs)
    check_campaign(tables, campaign, world, max(numbers, default=0))
    return Archive(campaign, records, entries, file.dreams)


def _records(file: _File, system: System[Any]) -> dict[str, dict[str, Any]]:
    if sum(map(len, file.records.values())) > MOST_RECORDS:
        raise Refusal(f"An export can have up to {MOST_RECORDS:,} records, and that has more.")
    records = {}
    for kind, shape in shapes_of(system).items():
        try:
            shelf = adapter(dict[str, shape])  # type: ignore[valid-type]
            records[kind] = shelf.validate_python(file.records.get(kind, {}))
        except ValidationError as invalid:
            raise _misshapen(invalid, "records", kind) from None
    checksums = _checksums(file.records)
    for kind in sorted(checksums.keys() | file.checksums.keys()):
        if checksums.get(kind) != file.checksums.get(kind):
            raise damaged(kind, "only names, players, scores and stores can be changed by hand")
    return records


def _as_yaml(pack: str) -> str:
    """JSON is YAML, but for a few characters that must be escaped to be kept."""
    return _NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", pack)
