"""Writing and deleting many rows, in batches small enough that nobody else is kept waiting."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import NamedTuple

import orjson

BATCH_ROWS = 1000
BATCH_BYTES = 2**19
_COLUMNS = {
    "records": "kind, key, version, state",
    "log": "number, party, began, ended, secret, undone, title, events, played_at, topic",
    "notes": "party, number, minute, user, character, text, map, hex, true_hex",
    "dreams": "number, character, user, trace, state",
    "dream_texts": "key, text",
    "anchors": "character, user, number, words",
    "names": "character, user, name, since, until",
}


class Batch(NamedTuple):
    """Rows of one table, less their campaign. Packed, they come from the worker in a moment."""

    table: str
    packed: bytes


def batches(table: str, rows: Iterable[Sequence[object]]) -> Iterator[Batch]:
    held: list[bytes] = []
    size = 0
    for row in rows:
        held.append(orjson.dumps([*row]))
        size += len(held[-1])
        if len(held) == BATCH_ROWS or size >= BATCH_BYTES:
            yield _packed(table, held)
            held, size = [], 0
    if held:
        yield _packed(table, held)


def _packed(table: str, rows: list[bytes]) -> Batch:
    return Batch(table, zlib.compress(b"[%b]" % b",".join(rows), 1))


def write(db: Connection, campaign: int, all_batches: Iterable[Batch]) -> Iterator[None]:
    """Pauses after each batch, and gives up if the campaign is deleted meanwhile."""
    for table, packed in all_batches:
        if not db.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign,)).fetchone():
            return
        columns = ["campaign", *_COLUMNS[table].split(", ")]
        db.executemany(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
            ((campaign, *row) for row in orjson.loads(zlib.decompress(packed))),
        )
        yield


def delete(db: Connection, table: str, where: str, *values: object) -> Iterator[None]:
    """Pauses after each batch."""
    some = f"SELECT rowid FROM {table} WHERE {where} LIMIT {BATCH_ROWS // 2}"
    while db.execute(f"DELETE FROM {table} WHERE rowid IN ({some})", values).rowcount:
        yield
