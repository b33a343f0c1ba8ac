"""What the headings and labels of a key mean. Text under any other is secret."""

import re
from enum import StrEnum

from rules.core.names import fold


class Part(StrEnum):
    """Each is worded for the reply that says what was understood."""

    HEX = "the hex"
    COLUMN = "its column"
    ROW = "its row"
    INDEX = "left out"
    NAME = "its name"
    ARRIVAL = "read out"
    NOTES = "secret notes"
    BACKGROUND = "added to any secret notes"
    RUMOUR = "its rumour"
    TERRAIN = "terrain"
    LANDMARK = "landmark"
    SITES = "sites"
    STOP = "whether play stops"


NUMBERS = frozenset((Part.HEX, Part.COLUMN, Part.ROW, Part.INDEX))
PUBLIC = frozenset((Part.NAME, Part.ARRIVAL, Part.RUMOUR, Part.SITES))
"""What a party may come to read."""

_WORDS = {
    Part.HEX: "hex, hex no, hex num, hex number, hex id, hex ref, hex code, hex key, hexagon, "
    "hex coord, hex coordinate, hexe, coord, coordinate, grid, grid ref, grid reference, map ref, "
    "xy, xxyy, ccrr, col row",
    Part.COLUMN: "col, column, x",
    Part.ROW: "row, y",
    Part.INDEX: "no, num, number, id, index, ref",
    Part.NAME: "name, title, place, place name, location, location name, label, site name",
    Part.ARRIVAL: "arrival, on arrival, arrival text, arrival word, read aloud, read aloud text, "
    "read out, read out on arrival, aloud, boxed text, box text, player text, player description, "
    "player facing, player facing text, player facing description, for player, for the player, "
    "player see, players see, what they see, what players see, what the players see, "
    "tell the player, public, public text, public description, read to player, "
    "read to the player, description read aloud, description read to player, description player, "
    "description for player, description public",
    Part.NOTES: "note, secret, secret note, gm, gm note, gm only, gm secret, dm, dm note, dm only, "
    "referee, referee note, hidden, private, spoiler, description, desc, text, detail, content, "
    "entry, key, summary, info, notes gm, notes dm, description gm, description dm, "
    "gm description, dm description",
    Part.RUMOUR: "rumour, rumor, hearsay, gossip",
    Part.TERRAIN: "terrain, terrain type, biome",
    Part.LANDMARK: "landmark, landmark type, icon, symbol",
    Part.SITES: "site",
    Part.STOP: "stop, stop play, stops play, pause",
}
_NOT_LETTERS = re.compile(r"[\W_]+")
_LONGEST = 60


def _spelling(words: str) -> str:
    return _NOT_LETTERS.sub("", fold(words)).removesuffix("s")


_PARTS = {_spelling(word): part for part, words in _WORDS.items() for word in words.split(",")}


def part_named(heading: str) -> Part | None:
    if len(heading) > _LONGEST:
        return None
    if heading.strip() == "#":
        return Part.INDEX
    word = _spelling(heading)
    return _PARTS.get(word) or _PARTS.get(word.removeprefix("hex"))
