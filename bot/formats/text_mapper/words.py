"""What the words, labels and comments of a Text Mapper hex mean to us."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from rules.core.grid import Coord, HexMiles
from rules.core.hex import (
    LANDMARKS,
    LONGEST_ARRIVAL,
    LONGEST_NOTES,
    LONGEST_RUMOUR,
    LONGEST_SITE,
    MOST_SITES,
    MOST_TOLD_OF,
    Stop,
)
from rules.core.names import LONGEST_NAME

FORMAT_1_HEADER = "# A Text Mapper map. Comments that begin with 'wayfare' hold the GM's secrets."
"""It began the exports whose notes stopped nobody."""
OPEN_WATER = "water"
"""Sea or lake: only its surroundings can tell."""

# A hex may be drawn in several layers, such as trees on a hill. The first row that fits wins.
_SYNONYMS = {
    "volcanic": "volcano volcanoes",
    "mountains": "mountain forest-mountain forest-mountains fir-mountain fir-mountains",
    "swamp": "swamp2 swamps marsh wetland",
    "jungle": "",
    "hills": "hill green-hills forest-hill forest-hills fir-hill fir-hills rough",
    "forest": "tree trees woodland woods fir firs fir-forest",
    "tundra": "ice snow",
    "desert": "",
    "coast": "coastal island",
    "plains": "plain grass grassland fields bush bushes brushland",
    "lake": "",
    "ocean": "sea",
    OPEN_WATER: "",
}
_TELLING_COLOURS = {"sand": "desert", "white": "tundra", "rock": "mountains"}
COLOURS = {"blue-green", "dust", *_TELLING_COLOURS} | {
    shade + colour for shade in ("", "light-", "dark-") for colour in ("green", "grey", "soil")
}
LANDMARK_WORDS = {word: word for word in LANDMARKS} | {
    "ruins": "ruin",
    "ruined-castle": "ruin",
    "caves": "cave",
    "hamlet": "thorp",
    "temple": "shrine",
}
DRAWINGS = {
    "plains": "light-green grass",
    "forest": "green forest",
    "hills": "light-soil hill",
    "mountains": "light-grey mountains",
    "swamp": "blue-green swamp",
    "desert": "sand desert",
    "jungle": "dark-green jungle",
    "tundra": "white tundra",
    "coast": "dust coast",
    "volcanic": "dark-grey mountain volcano",
    "ocean": "ocean",
    "lake": "water lake",
}
"""The layers that an export gives each common terrain."""

_RESERVED = {*COLOURS, *LANDMARK_WORDS, *" ".join(DRAWINGS.values()).split()}
_PLAIN_WORD = re.compile(r"(?!climate-|domain-)[a-z][a-z0-9-]{0,59}")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def _hex_numbered(text: object) -> Coord:
    if not (coord := Coord.parse(str(text))):
        raise ValueError("should be a hex's number, such as “0304”")
    return coord


HexNumber = Annotated[Coord, PlainValidator(_hex_numbered), PlainSerializer(str)]


class Details(BaseModel):
    """What a hex's own line cannot say, kept in a comment: `# wayfare 0304 {"notes": "…"}`."""

    model_config = ConfigDict(extra="forbid")

    terrain: str = ""
    climate: str = ""
    domain: str = ""
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    sites: Annotated[
        tuple[Annotated[str, Field(max_length=LONGEST_SITE)], ...], Field(max_length=MOST_SITES)
    ] = ()
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    arrival: Annotated[str, Field(max_length=LONGEST_ARRIVAL)] = ""
    rumour: Annotated[str, Field(max_length=LONGEST_RUMOUR)] = ""
    tells_of: Annotated[tuple[HexNumber, ...], Field(max_length=MOST_TOLD_OF)] = ()
    outlet: bool = False
    stop: Stop | None = None
    """Unsaid, it follows from the notes."""


class Scale(BaseModel):
    """`# wayfare map {"miles": 6}`."""

    model_config = ConfigDict(extra="forbid")

    miles: HexMiles


def terrain_words(terrains: Collection[str]) -> dict[str, str]:
    """The terrain that each word stands for, the most telling words first."""
    meanings = {
        terrain: terrain
        for terrain in sorted(terrains)
        if terrain not in _SYNONYMS and is_free_word(terrain)
    }
    for terrain, synonyms in _SYNONYMS.items():
        for word in (terrain, *synonyms.split()):
            meanings.setdefault(word, terrain)
    return meanings | _TELLING_COLOURS


def is_plain_word(text: str) -> bool:
    return bool(_PLAIN_WORD.fullmatch(text))


def is_free_word(terrain: str) -> bool:
    """Whether a campaign's own terrain can go by its id without being taken for something else."""
    return is_plain_word(terrain) and terrain not in _RESERVED


def tidy_label(label: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", label).split()))
