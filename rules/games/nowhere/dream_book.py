"""The dream book as Nowhere Land and its packs write it, where strangeness is Drift."""

from pydantic import Field

from rules.core.schema import dream_book, dream_pieces
from rules.core.schema.dream_pieces import Id


class Scene(dream_pieces.Scene):
    strangeness: int = Field(0, alias="drift")


class Strangeness(dream_pieces.Strangeness):
    strangeness: int = Field(alias="drift")


class DreamBook(dream_book.DreamBook):
    scenes: dict[Id, Scene]
    strangeness: dict[Id, Strangeness]
