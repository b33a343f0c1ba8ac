"""A campaign that has been read, as the rows that will store it."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import orjson

from bot.formats.campaign.layout import SEEDS
from bot.formats.campaign.reader import Archive
from bot.store import dreams, notes
from bot.store.bulk import Batch, batches
from bot.store.record_set import adapter, as_stored
from bot.store.records import CAMPAIGN, PARTIES, shapes_of
from bot.store.sightings import SIGHTINGS, in_blocks
from rules.core.campaign import DreamSeeds
from rules.games.registry import GAMES
from rules.roll_tables.rolling import outline_of


def batches_of(archive: Archive) -> Iterator[Batch]:
    seeds, texts = _seeds_and_texts(archive)
    outlines = {key: outline_of(table) for key, table in archive.records["tables"].items()}
    by_kind: dict[str, dict[str, Any]] = archive.records | {
        SEEDS: seeds,
        "table_outlines": outlines,
    }
    yield from batches("records", [(CAMPAIGN, "", 0, as_stored(archive.campaign))])
    for kind, shape in shapes_of(GAMES[archive.campaign.system]).items():
        dump, records = adapter(shape).dump_json, by_kind[kind].items()
        states = (
            in_blocks(records)
            if kind == SIGHTINGS
            else ((key, dump(one).decode()) for key, one in records)
        )
        yield from batches("records", ((kind, key, 0, state) for key, state in states))
    yield from batches("dream_texts", texts.items())
    yield from batches("anchors", _anchors(archive))
    yield from batches("names", archive.names)
    yield from batches("notes", map(notes.as_row, archive.notes))
    yield from batches("log", archive.entries)
    for dream in archive.dreams:
        dream.message = None
    yield from batches("dreams", map(dreams.as_row, archive.dreams))


def _seeds_and_texts(archive: Archive) -> tuple[dict[str, DreamSeeds], dict[str, str]]:
    texts: dict[str, str] = {}
    numbers = count()

    def keys(character: str, queue: list[str]) -> list[str]:
        keyed = {f"{character}/old-{next(numbers)}": text for text in queue}
        texts.update(keyed)
        return [*keyed]

    seeds = {
        who: DreamSeeds(
            keys(who, one.omens), one.tone, keys(who, one.waiting), one.thread, one.dropped
        )
        for who, one in archive.seeds.items()
    }
    return seeds, texts


def _anchors(archive: Archive) -> Iterator[tuple[object, ...]]:
    for party in archive.records[PARTIES].values():
        for who in party.cast:
            if (seeds := archive.seeds.get(str(who.id))) and seeds.anchors:
                number = max(1, who.returned_in)
                yield who.id, who.player, number, orjson.dumps(seeds.anchors).decode()
