"""The kinds of value that the tables are written in."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from rules.core.dice.notation import parse
from rules.core.refusal import Refusal
from rules.core.schema.data import GameData
from rules.core.words import listed


def _rollable(formula: str) -> str:
    try:
        parse(formula)
    except Refusal as refusal:
        raise ValueError(refusal.reason) from None
    return formula


Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=28)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=60)]
Prose = Annotated[str, StringConstraints(max_length=1000)]
Rolls = Annotated[str, AfterValidator(_rollable)]
Amount = Annotated[float, Field(ge=0, le=100, multiple_of=0.25)]
Share = Annotated[float, Field(ge=0, le=1)]
Speed = Annotated[float, Field(ge=0.05, le=10)]
HEAVIEST = 1_000_000
DEAREST = 1_000_000_000
Weight = Annotated[float, Field(ge=0, le=HEAVIEST)]
"""In pounds, unless the game has a unit of its own."""
Price = Annotated[int, Field(ge=0, le=DEAREST)]
"""In the game's smallest coin."""
InSix = Annotated[int, Field(ge=0, le=6)]
HIGHEST_TARGET = 100
Target = Annotated[int, Field(ge=1, le=HIGHEST_TARGET)]
Minutes = Annotated[int, Field(ge=10, le=100_000)]
Small = Annotated[int, Field(ge=-20, le=20)]
Staple = Literal["food", "water", "fuel"]
STAPLES: tuple[Staple, ...] = ("food", "water", "fuel")
Part = Literal["needs", "sleep", "navigation", "encounters", "hazards", "dreams", "load"]


def one_of(*ids: str) -> AfterValidator:
    """For the keys of a mapping, whose type a subclass may not narrow."""

    def check(key: str) -> str:
        if key not in ids:
            raise ValueError(f"should be {listed((f'“{one}”' for one in ids), 'or')}")
        return key

    return AfterValidator(check)


class Row(GameData):
    name: Label


class OfAPart(GameData):
    part: Part | None = None
    """It is out of play while this is switched off."""
