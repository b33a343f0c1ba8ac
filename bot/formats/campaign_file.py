"""A whole campaign as one versioned JSON file."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import orjson
from pydantic import BaseModel, Field, ValidationError

from bot.formats import packs
from bot.formats.files import MEGABYTE, unpacked
from bot.formats.pack_file import read_pack
from bot.formats.text import decode
from bot.store import dreams, log
from bot.store.database import Connection
from bot.store.dreams import Dreamt
from bot.store.records import PARTIES, Records, adapter, shapes_of
from rules.campaign import Campaign, World
from rules.consistency import check_world
from rules.events import GM, PARTY, Event, seen_by
from rules.games import SYSTEMS
from rules.party import MOST_CHARACTERS, Minute
from rules.refusal import Refusal
from rules.scene import IDS_PER_ACTION
from rules.shared.parties import MOST_PARTIES

FORMAT = "wayfare-campaign"
VERSION = 1
LARGEST = 200 * MEGABYTE
_OF_THE_SERVER = {"gms", "gm_role", "gm_channel", "sealed_until", "earlier_gms"}
_PERSONAL = {"id", "campaign", "message", "trace", "nightmare"}
"""A dream's scene and tone would show which of them a player's wishes had swapped."""
Number = Annotated[int, Field(ge=1, lt=2**40)]


class _Entry(BaseModel):
    number: Number
    party: Annotated[int, Field(ge=0, lt=2**60)]
    began: Minute
    ended: Minute
    secret: bool
    undone: bool
    title: Annotated[str, Field(max_length=300)]
    events: list[Event]


class _File(BaseModel):
    format: Literal["wayfare-campaign"]
    version: Literal[1]
    campaign: Campaign
    records: dict[str, dict[str, Any]]
    log: list[_Entry]
    dreams: list[Dreamt]


@dataclass(frozen=True, slots=True)
class Archive:
    campaign: Campaign
    records: dict[str, dict[str, Any]]
    entries: list[log.Entry]
    dreams: list[Dreamt]


def write_campaign(db: Connection, key: int, reader: int) -> bytes:
    """Everything but what belongs to this server, or to a player alone."""
    records = Records(db, key)
    campaign = records.header[""]
    system = SYSTEMS[campaign.system]
    records.world(system)
    shelves = {
        kind: {
            name: adapter(shape).dump_python(value, mode="json")
            for name, value in records.shelves[kind].items()
        }
        for kind, shape in shapes_of(system).items()
    }
    for party in shelves[PARTIES].values():
        party.update(channel=0, deadline=None, pressed=[])
    entries = [
        _Entry(**entry._asdict(), events=seen_by(entry.events, {PARTY, GM})).model_dump(mode="json")
        for entry in log.whole(db, key)
    ]
    sealed = 0 if reader in campaign.earlier_gms else campaign.sealed_until
    document = {
        "format": FORMAT,
        "version": VERSION,
        "campaign": adapter(Campaign).dump_python(campaign, mode="json", exclude=_OF_THE_SERVER),
        "records": shelves,
        "log": entries,
        "dreams": [
            adapter(Dreamt).dump_python(dream, mode="json", exclude=_PERSONAL)
            for dream in dreams.of_campaign(db, key)
            if dream.number > sealed
        ],
    }
    return orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)


def read_campaign(content: bytes) -> Archive:
    try:
        document = orjson.loads(decode(unpacked(content, LARGEST)))
    except orjson.JSONDecodeError as error:
        raise Refusal(
            f"That is not a campaign export: it stops being JSON at line {error.lineno}."
        ) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a campaign export. Make one with /campaign export.")
    if isinstance(document.get("version"), int) and document["version"] > VERSION:
        raise Refusal("That export is from a newer Wayfare. Whoever runs this bot must upgrade it.")
    try:
        return _archive(_File.model_validate(document))
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        place = " › ".join(map(str, fault["loc"]))[:200]
        raise Refusal(f"That export is damaged at {place}: {fault['msg']}.") from None


def _archive(file: _File) -> Archive:
    if not (system := SYSTEMS.get(file.campaign.system)):
        raise Refusal(f"That export is for “{file.campaign.system[:40]}”, which this bot lacks.")
    records = {
        kind: adapter(dict[str, shape]).validate_python(file.records.get(kind, {}))  # type: ignore[valid-type]
        for kind, shape in shapes_of(system).items()
    }
    blank = Campaign(name="", system="", seed="")
    campaign = replace(file.campaign, **{name: getattr(blank, name) for name in _OF_THE_SERVER})
    pack = records["packs"].get(packs.KEY)
    campaign.pack = packs.fingerprint(read_pack(system.id, pack)[0]) if pack else ""
    tables, world = packs.tables_with(system, campaign.pack, records["packs"]), World(**records)
    check_world(tables, world)
    for key, value in campaign.house_rules.items():
        switch = tables.switches.get(key)
        if not switch or not (value in switch.options if switch.options else value.isdecimal()):
            raise Refusal(f"That export has a house rule that this game lacks: {key[:40]}.")
    if any(key not in world.tables for key in campaign.stand_ins.values()):
        raise Refusal("That export uses a table that it does not contain.")
    numbers = [entry.number for entry in file.log]
    _check_parties(world, max(numbers, default=0))
    if len(set(numbers)) < len(numbers):
        raise Refusal("That export's log has an entry twice.")
    entries = [
        log.Entry(
            **entry.model_dump(exclude={"events"}),
            stored_events=log.EVENTS.dump_json(entry.events).decode(),
        )
        for entry in file.log
    ]
    return Archive(campaign, records, entries, file.dreams)


def _check_parties(world: World, last_action: int) -> None:
    if not 1 <= len(world.parties) <= MOST_PARTIES:
        raise Refusal(f"An export has from 1 to {MOST_PARTIES} parties.")
    for key, party in world.parties.items():
        party.channel, party.deadline = 0, None
        ids = [party.id, *(who.id for who in party.characters)]
        fits = key == str(party.id) and len(party.characters) <= MOST_CHARACTERS
        if not fits or not all(0 < one < (last_action + 1) * IDS_PER_ACTION for one in ids):
            raise Refusal(f"That export is damaged at the party {party.name}.")
