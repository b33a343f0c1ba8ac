"""What the rest of the rules need to know of dreams."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple


class Tone(StrEnum):
    DREAM = "dream"
    NIGHTMARE = "nightmare"


ANCHORS: dict[str, str] = {
    "home": "The name of a place you call home",
    "loved-one": "The name of someone you love",
    "fear": "I am afraid of …",
    "hope": "I hope to …",
    "regret": "I regret that I …",
}
FULL_MOON, NEW_MOON = "full-moon", "new-moon"
OWN_PRONOUNS, LOVED_PRONOUNS = "pronouns", "loved-one-pronouns"
"""Kept among a character's anchors."""


@dataclass(frozen=True)
class Memory:
    """Something that really happened on the road. A party keeps only the latest of each."""

    kind: str
    """A key of the book's memories, such as `storm` or `thin-ice`; others are ignored."""
    who: str = ""
    """The character it happened to, or empty for the whole party."""
    what: str = field(default="", compare=False)
    """The id of a creature that was met, or of a land that was left."""
    minute: int | None = field(default=None, compare=False)


class Road(NamedTuple):
    """The journey as it stood on the night of a dream, which may be weeks before its end."""

    terrain: str = ""
    domain: str = ""
    weather: str = ""
    behind: str = ""
    ahead: str = ""
    """These two are names of places, as the party knows them."""
    memories: tuple[Memory, ...] = ()
    """Newest last."""
    minute: int = 0
    times: tuple[str, ...] = ()
    """How the season looked there, and the moon if it was full or new."""


@dataclass(slots=True, kw_only=True)
class Prophecy:
    """Something real that a dream has shown. Its words are kept with the dream."""

    kind: Literal["weather", "place", "creature"]
    key: str
    """The weather's id, the hex, or the encounter's id."""
    sight: str
    """Its key in the dream book."""
    until: int
    character: int = 0
    dreamt: int = 0
    """The minute of the dream."""
    came: int | None = None
    """When it came to pass, for as long as the dreamer has yet to be reminded."""


class DreamCall(NamedTuple):
    """A dream that is due. It is woven outside the rules, where the player's wishes are kept."""

    character: int
    tone: Tone
    minute: int
    deep: bool = False
    strangeness: int = 0
    """From 0 to about 9, by whatever measure the game has. It opens stranger passages."""
    omen: str = ""
    written: str = ""
    road: Road = Road()
    fulfils: Prophecy | None = None
    """Then it is no dream, but the waking memory of one."""
