"""Finding things among a map's records without reading them, and clearing out old maps."""

from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import accumulate
from sqlite3 import Connection

import orjson

from bot.store import bulk, undo
from bot.store.images import Image, read_image
from bot.store.record_set import Change
from bot.store.records import CAMPAIGN, OF_THE_LAND, OF_THE_MAP, SHEETS, keys_to_check, kind_of
from bot.store.sightings import SIGHTINGS, count_in


def size(db: Connection, campaign: int, map_id: str, base: str) -> int:
    query = "SELECT count(*) FROM records WHERE campaign = ? AND kind = ?"
    return int(db.execute(query, (campaign, kind_of(base, map_id))).fetchone()[0])


def has_sightings(db: Connection, campaign: int, map_id: str, over: int) -> bool:
    """Whether the parties know more hexes than this between them, without counting them all."""
    query = "SELECT state FROM records WHERE campaign = ? AND kind = ? AND state IS NOT NULL"
    with closing(db.execute(query, (campaign, kind_of(SIGHTINGS, map_id)))) as blocks:
        return any(total > over for total in accumulate(count_in(state) for (state,) in blocks))


def users_of(
    db: Connection, campaign: int, map_id: str, ids: Collection[tuple[str, str]]
) -> set[tuple[str, str]]:
    """A record of each kind with a hex that has one of these parts, such as a terrain."""
    query = (
        "SELECT key, state FROM records WHERE campaign = ? AND kind = ? AND instr(state, ?) LIMIT 1"
    )
    return {
        (base, one)
        for part, value in ids
        for base in OF_THE_LAND
        for row in db.execute(query, (campaign, kind_of(base, map_id), f'"{part}":"{value}"'))
        for one in keys_to_check(base, *row)
    }


def discard_unreachable(db: Connection, campaign: int) -> Iterator[None]:
    """Delete the maps that are not in use, and that no undo or redo would bring back."""
    for map_id in {"", *_stored(db, campaign)}:
        # Asked afresh, since a map may have been put in use while the last was being deleted.
        if map_id in _reachable(db, campaign):
            continue
        # The hexes go last, since it is by them that a map is found.
        for base in reversed(OF_THE_MAP):
            kind = kind_of(base, map_id)
            yield from bulk.delete(db, "records", "campaign = ? AND kind = ?", campaign, kind)


def sweep(db: Connection) -> Iterator[None]:
    """A picture is too large to be left until the next map, once undo has lost sight of it."""
    with_pictures = db.execute(
        "SELECT id FROM campaigns WHERE hidden_at IS NULL AND EXISTS"
        " (SELECT 1 FROM records WHERE campaign = id AND kind BETWEEN ?1 AND ?1 || '@~')",
        (SHEETS,),
    )
    for (campaign,) in with_pictures.fetchall():
        yield from discard_unreachable(db, campaign)
        yield


def _reachable(db: Connection, campaign: int) -> set[str]:
    headers = [read_image(db, campaign, CAMPAIGN, ""), *undo.images(db, campaign, CAMPAIGN, "")]
    return _named_by(headers)


def is_another_changed(db: Connection, campaign: int, step: list[Change]) -> bool:
    """Whether a step that has just been swapped holds a map that was in use at neither end."""
    kinds = (kind.partition("@") for kind in {change.kind for change in step})
    if not (changed := {map_id for base, _, map_id in kinds if base in OF_THE_MAP}):
        return False
    earlier = (change.other for change in step if change.kind == CAMPAIGN)
    return not changed <= _named_by([read_image(db, campaign, CAMPAIGN, ""), *earlier])


def _named_by(headers: list[Image]) -> set[str]:
    return {orjson.loads(image.state).get("map", "") for image in headers if image.state}


def _stored(db: Connection, campaign: int) -> Iterator[str]:
    """By a hop in the index for each, where DISTINCT would pass every hex."""
    query = "SELECT coalesce(min(kind), '') FROM records WHERE campaign = ? AND kind > ?"
    kind = "hexes@"
    while (kind := db.execute(query, (campaign, kind)).fetchone()[0]).startswith("hexes@"):
        yield kind.partition("@")[2]
