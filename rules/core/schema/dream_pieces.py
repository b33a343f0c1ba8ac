"""The kinds of writing that a dream is put together from."""

from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core import slots
from rules.core.dreams import ANCHORS, Tone
from rules.core.schema.data import GameData
from rules.core.slots import SIGN

WORDS = "{words}"
"""Where an anchor or omen goes. It arrives quoted, and closes its sentence."""
WHO = "{who}"
"""Where a companion's name goes."""


def _holding(slot: str) -> AfterValidator:
    def check(text: str) -> str:
        if slot not in text:
            raise ValueError(f"must contain {slot}")
        return text

    return AfterValidator(check)


def _known_anchor(anchor: str) -> str:
    if anchor not in ANCHORS:
        raise ValueError(f"must be one of {', '.join(ANCHORS)}")
    return anchor


Question = Annotated[str, Field(pattern=r"\?$")]
Choice = Annotated[str, Field(min_length=1, max_length=40)]
Id = Annotated[str, Field(pattern=r"^[\w-]+$", max_length=40)]


class Kind(StrEnum):
    REUNION = "reunion"
    FUTURE = "future"
    PROPHECY = "prophecy"
    COMFORT = "comfort"
    TRAUMA = "trauma"
    WARNING = "warning"
    DREAD = "dread"
    VISITOR = "visitor"

    @property
    def tone(self) -> Tone:
        pleasant = self in (Kind.REUNION, Kind.FUTURE, Kind.PROPHECY, Kind.COMFORT)
        return Tone.DREAM if pleasant else Tone.NIGHTMARE


class Piece(GameData):
    themes: tuple[str, ...] = ()

    def wording(self) -> tuple[str, ...]:
        """Every text of this piece that a player might be shown."""
        raise NotImplementedError


class Stretch(GameData):
    """A paragraph in which the journey comes into a scene."""

    when: str = ""
    """A kind of memory. `{companion}` is then whoever it befell."""
    text: str


class Scene(Piece):
    """A dream. The fields from `opening` to `close` are its paragraphs, in order."""

    kind: Kind
    title: str
    gist: str = ""
    """For the GM's digest."""
    strangeness: int = 0
    """The least strangeness at which it is dreamt."""
    run_on: bool = False
    """Whether the opening and the passage after it share a paragraph."""
    opening: str
    woven: str = ""
    """With an anchor in it. This, or else `anchored`, or else `plain`."""
    anchor: Annotated[str, AfterValidator(_known_anchor)] = ""
    anchored: Annotated[str, _holding(WORDS)] = ""
    """With the `anchor` quoted, for one that would not fit a sentence."""
    plain: str
    road: tuple[Stretch, ...] = ()
    """At most one is used."""
    deep: str
    strange: str = ""
    foretells: Annotated[str, _holding(f"{{{SIGN}}}")] = ""
    close: str
    question: Question

    @cached_property
    def needs(self) -> frozenset[str]:
        """The slots without which it cannot be dreamt at all."""
        return slots.needs(" ".join((self.opening, self.plain, self.close, self.question)))

    def wording(self) -> tuple[str, ...]:
        middles = self.woven, self.anchored, self.plain, *(one.text for one in self.road)
        layers = self.deep, self.strange, self.foretells
        return self.title, self.opening, *middles, *layers, self.close, self.question


class Part(GameData):
    """One night of a thread."""

    gist: str = ""
    text: str
    question: Question
    choices: Annotated[dict[Choice, str], Field(max_length=2)] = {}
    """Each button's words, with the part that follows. The first is taken if none is pressed."""
    then: str = ""
    """The part that follows, where there is no choice. With neither, the thread ends."""

    @property
    def onward(self) -> list[str]:
        return [*self.choices.values()] or [*filter(None, [self.then])]


class Thread(Piece):
    """A dream that returns, and goes as its dreamer chooses. It begins at its first part."""

    title: str
    tone: Tone
    parts: Annotated[dict[Id, Part], Field(min_length=1, max_length=40)]

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        """So that it is sure to end."""
        keys = [*self.parts]
        for place, (key, part) in enumerate(self.parts.items()):
            if wrong := [one for one in part.onward if one not in keys[place + 1 :]]:
                raise ValueError(f"'{key}' leads to '{wrong[0]}', which is not a later part")
        return self

    @cached_property
    def needs(self) -> frozenset[str]:
        return slots.needs(" ".join(self.wording()))

    def wording(self) -> tuple[str, ...]:
        texts = ((one.text, one.question, *one.choices) for one in self.parts.values())
        return self.title, *chain.from_iterable(texts)


class Sight(Piece):
    """How a creature, a weather, a land or a landmark comes into a dream."""

    noun: str = ""
    """As it is remembered."""
    signs: tuple[str, ...] = ()
    """As it is foreseen."""

    def wording(self) -> tuple[str, ...]:
        return self.noun, *self.signs


class Motif(Piece):
    stages: Annotated[tuple[str, ...], Field(min_length=1)]

    def wording(self) -> tuple[str, ...]:
        return self.stages


class Passage(Piece):
    tone: Tone | None = None
    """Left out when it suits both."""
    spare: bool = False
    """Only for a scene that has nothing of the kind in it already."""
    text: str

    def wording(self) -> tuple[str, ...]:
        return (self.text,)


class Place(Passage):
    of: str
    """A domain, a terrain, the look of a season, `full-moon` or `new-moon`."""


class Echo(Passage):
    """A memory as it returns: `text` if it befell the sleeper or everyone, else `companion`."""

    of: str
    companion: Annotated[str, _holding(WHO)]

    def wording(self) -> tuple[str, ...]:
        return self.text, self.companion


class Strangeness(Passage):
    """A line in mid-scene, for a sleeper whose strangeness is at least this."""

    strangeness: int


class OmenFrame(Passage):
    text: Annotated[str, _holding(WORDS)]
    question: Question

    def wording(self) -> tuple[str, ...]:
        return self.text, self.question


class Recognition(Passage):
    """The waking moment in which a prophecy is known again."""

    of: Literal["weather", "place", "creature"]
    text: Annotated[str, _holding(f"{{{SIGN}}}")]
    question: Question

    def wording(self) -> tuple[str, ...]:
        return self.text, self.question


class Prompt(Passage):
    text: Question


class Refuge(Passage):
    title: str
    question: Question

    def wording(self) -> tuple[str, ...]:
        return self.title, self.text, self.question
