"""All the text that dreams are made of."""

from collections.abc import Mapping
from typing import Annotated, Self
from weakref import WeakValueDictionary

from pydantic import Field, field_validator, model_validator

from rules.core.dreams import Tone
from rules.core.schema.data import GameData
from rules.core.schema.dream_pieces import (
    Echo,
    Id,
    Motif,
    OmenFrame,
    Piece,
    Place,
    Prompt,
    Recognition,
    Refuge,
    Scene,
    Sight,
    Strangeness,
    Thread,
)

# Traces are split on spaces, so an id may not hold one, and a theme's must fit a control.

_IN_USE: WeakValueDictionary[int, Piece] = WeakValueDictionary()


def _shared(entry: object) -> object:
    """The same piece from another book, if there is one."""
    if not isinstance(entry, Piece):
        return entry
    known = _IN_USE.setdefault(hash((type(entry), entry.wording())), entry)
    return known if known == entry else entry


class DreamBook(GameData):
    themes: Annotated[dict[Id, str], Field(max_length=100)]
    """What a player may avoid, by id, with its label."""
    cues: dict[Id, tuple[str, ...]] = {}
    """Words that betray a theme, besides those of the built-in vocabulary."""
    scenes: Mapping[Id, Scene]
    threads: dict[Id, Thread] = {}
    creatures: dict[Id, Sight] = {}
    weathers: dict[Id, Sight] = {}
    lands: dict[Id, Sight] = {}
    landmarks: dict[Id, Sight] = {}
    """These four go by the ids of encounters, weather, terrains or domains, and landmarks."""
    recognitions: dict[Id, Recognition] = {}
    motifs: dict[Id, Motif]
    memories: dict[Id, Echo]
    places: dict[Id, Place]
    strangeness: Mapping[Id, Strangeness] = {}
    omens: dict[Id, OmenFrame]
    prompts: dict[Id, Prompt]
    refuges: Annotated[dict[Id, Refuge], Field(min_length=1)]

    @field_validator("*")
    @classmethod
    def _share_pieces(cls, section: Mapping[str, object]) -> dict[str, object]:
        """Each game and each pack has a book, and nearly all of every book is the same."""
        return {key: _shared(entry) for key, entry in section.items()}

    @model_validator(mode="after")
    def _themes_exist(self) -> Self:
        """A misspelt tag would let through exactly what a player asked to be spared."""
        tagged = {"cues": tuple(self.cues)}
        for section in type(self).model_fields:
            for name, piece in getattr(self, section).items():
                if isinstance(piece, Piece):
                    tagged[f"{section}.{name}"] = piece.themes
        for where, themes in tagged.items():
            if unknown := [theme for theme in themes if theme not in self.themes]:
                raise ValueError(f"{where} names an unknown theme, '{unknown[0]}'")
        return self

    @model_validator(mode="after")
    def _both_tones_have_prompts(self) -> Self:
        for tone in Tone:
            if not any(prompt.tone in (tone, None) for prompt in self.prompts.values()):
                raise ValueError(f"prompts has nothing for a {tone}")
        return self
