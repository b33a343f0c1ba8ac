"""Writing a campaign out, less what belongs to its server or to a player alone."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from sqlite3 import Connection
from typing import Any

from bot.formats.campaign.layout import (
    FORMAT,
    FREE_KINDS,
    SEEDS,
    VERSION,
    SeedsInFull,
    checksum,
    sealed_part,
    shapes_in_file,
)
from bot.store import anchors, dreams, log, names
from bot.store.dreams import Dreamt
from bot.store.notes import Notes
from bot.store.record_set import adapter, as_stored
from bot.store.records import Records
from bot.store.sightings import SIGHTINGS, one_by_one
from bot.store.staff import Staff
from rules.core.campaign import Campaign, DreamSeeds, World
from rules.core.events import GM, PARTY, seen_by
from rules.core.note import Note
from rules.core.state.party import Party, stored_sheets
from rules.games.registry import GAMES

_PERSONAL = {"id", "campaign", "message", "nightmare"}
"""The tone that dreams were called with would show which of them a player's wishes had swapped."""


def write_campaign(db: Connection, key: int, reader: int) -> bytes:
    """In ASCII, which no editor misreads, and with a line for each entry of the log."""
    records, file = Records(db, key), BytesIO()
    campaign, staff = records.header[""], records.staff[""]
    system = GAMES[campaign.system]
    seeds = _seeds_in_full(db, key, records.world(system), staff, reader)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "campaign": adapter(Campaign).dump_python(campaign, mode="json", exclude={"map"}),
    }
    file.write(_json(head)[:-1] + b',"records":{')
    checksums = {}
    for at, (kind, shape) in enumerate(shapes_in_file(system).items()):
        file.write(b"%b%b:" % (b"," * bool(at), _json(kind)))
        states = seeds if kind == SEEDS else records.by_kind[kind].states()
        checksums[kind] = _write_records(
            file, shape, one_by_one(states) if kind == SIGHTINGS else states
        )
    # Users' ids are written as text, because many JSON tools round numbers so large.
    tail = {
        "checksums": {kind: sum_ for kind, sum_ in checksums.items() if kind not in FREE_KINDS},
        "names": [one._asdict() | {"user": str(one.user)} for one in names.of_campaign(db, key)],
        "notes": [
            adapter(Note).dump_python(note, mode="json", exclude={"id"}) | {"user": str(note.user)}
            for note in Notes(db, key, campaign.map).whole()
        ],
        "dreams": [
            adapter(Dreamt).dump_python(dream, mode="json", exclude=_PERSONAL)
            | {"user": str(dream.user)}
            for dream in dreams.of_campaign(db, key)
            if staff.may_read(reader, dream.number)
        ],
    }
    file.write(b'},%b,"log":[' % _json(tail)[1:-1])
    _write_log(file, log.whole(db, key))
    file.write(b"\n]}\n")
    return file.getvalue()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _write_records(file: BytesIO, shape: Any, states: Iterable[tuple[str, str]]) -> str:
    """Returns its checksum."""

    @cache  # Parties that know the same land hold the same sightings of it.
    def written(state: str) -> tuple[bytes, bytes]:
        value = adapter(shape).validate_json(state)
        record = adapter(shape).dump_python(value, mode="json")
        if isinstance(value, Party):
            record.update(channel=0, deadline=None, pressed=[])
            for who in stored_sheets(record):
                who["player"] = str(who["player"])
        return _json(record), sealed_part(record)

    sealed: list[tuple[str, bytes]] = []
    file.write(b"{")
    for key, state in states:
        record, sealed_record = written(state)
        file.write(b"%b%b:%b" % (b"," * bool(sealed), _json(key), record))
        sealed.append((key, sealed_record))
    file.write(b"}")
    return checksum(sealed)


def _seeds_in_full(
    db: Connection, key: int, world: World, staff: Staff, reader: int
) -> Iterator[tuple[str, str]]:
    cast = [who for party in world.parties.values() for who in party.cast]

    def words(keys: list[str]) -> list[str]:
        return [text for one in keys if (text := world.dream_texts.get(one))]

    for who in sorted(cast, key=lambda who: who.id):
        found, seeds = anchors.find(db, key, who.id, who.player), world.dream_seeds.get(str(who.id))
        is_open = found and (who.player in (0, reader) or staff.may_read(reader, found.number))
        anchored = found.words if found and is_open else {}
        if anchored or seeds:
            seeds = seeds or DreamSeeds()
            omens, waiting = words(seeds.omens), words(seeds.waiting)
            in_full = SeedsInFull(anchored, omens, seeds.tone, waiting, seeds.thread, seeds.dropped)
            yield str(who.id), as_stored(in_full)


def _write_log(file: BytesIO, entries: Iterable[log.Entry]) -> None:
    for at, entry in enumerate(entries):
        events = log.EVENTS.dump_python(seen_by(entry.events, {PARTY, GM}), mode="json")
        fields = {"secret": bool(entry.secret), "undone": bool(entry.undone), "events": events}
        whole = entry._asdict() | fields
        del whole["stored_events"]
        file.write((b",\n" if at else b"\n") + _json(whole))
