"""Gathering format 1's record for each sighting into blocks, in the undo steps too."""

from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from bot.store.images import Image, write_images
from bot.store.sightings import SIGHTING, SIGHTINGS, block_of, packed, plain

_NEVER = -1
"""No record has this version, so a step that expects it stays refused."""

Hexes = dict[str, Image]
Step = list[list[Any]]


def gather_sightings(db: Connection, campaign: int, steps: dict[int, Step]) -> None:
    """`steps` are by their rows in `undo`, and are changed in place."""
    where, names = "WHERE campaign = ? AND kind = ?", (campaign, SIGHTINGS)
    blocks: dict[str, Hexes] = defaultdict(dict)
    for key, version, state in db.execute(
        f"SELECT key, version, state FROM records {where}", names
    ):
        blocks[block_of(key)][key] = Image(version, state=state)
    db.execute(f"DELETE FROM records {where}", names)
    histories: dict[str, _History] = defaultdict(_History)
    query = "SELECT rowid, number, undone FROM undo WHERE campaign = ? ORDER BY number"
    for row, number, undone in db.execute(query, (campaign,)):
        for change in steps[row]:
            if change[0] == SIGHTINGS:
                history = histories[block_of(change[1])]
                swaps = history.undone if undone else history.done
                swaps.setdefault(number, (steps[row], []))[1].append(change)
        steps[row][:] = [change for change in steps[row] if change[0] != SIGHTINGS]
    for name in blocks.keys() | histories.keys():
        live = histories[name].restate(name, blocks[name])
        write_images(db, campaign, SIGHTINGS, [(name, Image(), live)])


class _History:
    """By action number, each step that touches one block, and its changes to the hexes there."""

    def __init__(self) -> None:
        self.done: dict[int, tuple[Step, Step]] = {}
        self.undone: dict[int, tuple[Step, Step]] = {}

    def restate(self, name: str, hexes: Hexes) -> Image:
        """Play the steps back, and then forward, to find the block that each swaps in."""
        newest, *earlier = *reversed(self.done), 0
        _play(name, hexes, newest, [*zip(reversed(self.done.values()), earlier, strict=True)])
        _play(name, hexes, newest, [(swap, number) for number, swap in self.undone.items()])
        return _image(newest, hexes)


def _play(
    name: str, hexes: Hexes, version: int, swaps: list[tuple[tuple[Step, Step], int]]
) -> None:
    for (step, changes), next_version in swaps:
        if all(hexes.get(key, Image()).version == expected for _, key, expected, _ in changes):
            hexes = hexes | {key: Image(*other) for _, key, _, other in changes}
            step.append([SIGHTINGS, name, version, [*_image(next_version, hexes)]])
            version = next_version
        else:
            step.append([SIGHTINGS, name, _NEVER, [*Image()]])


def _image(version: int, hexes: Hexes) -> Image:
    block = {
        key: plain(SIGHTING.validate_json(one.state)) for key, one in hexes.items() if one.state
    }
    return Image(version, state=packed(block) if block else None)
