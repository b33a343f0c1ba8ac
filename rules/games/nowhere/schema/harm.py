"""Tests, and what failing them costs."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.game_time import duration
from rules.core.schema import harm, sheet
from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Rolls, Target
from rules.core.words import listed, signed

Attribute = Literal["forma", "anima", "umbra", "reverie"]


class Checks(sheet.Checks):
    critical_margin: int
    explodes_on: dict[Id, tuple[int, ...]]
    """By the `dice` house rule."""


class Body(harm.Body):
    frostbite_failures: int


class Condition(sheet.Condition):
    cured_by: Literal["extended-rest", "tending"] | None = None


class Trial(sheet.Trial):
    attribute: Attribute = "forma"

    @property
    def test(self) -> str:
        pool = " + ".join(filter(None, (self.attribute, self.skill))).replace("-", " ").title()
        return f"{pool} TN {self.target}" if self.target else pool


class Task(Trial, sheet.Task):
    pass


class Harm(harm.Harm):
    digit: bool = False
    """Costs a finger or a toe, if the GM confirms."""

    def __str__(self) -> str:
        parts = [
            f"{signed(by)} {trait.title().removesuffix('s' if by == 1 else '')}"
            for trait, by in self.scores.items()
        ]
        parts += [f"{signed(-amount)} {item}" for item, amount in self.loses.items()]
        parts += [f"{self.damage} Wounds" if self.damage else "", self.condition]
        parts += [f"{self.severity} harm" if self.severity else ""]
        parts += ["a finger or toe" if self.digit else ""]
        return listed(filter(None, parts)).replace("-", " ") or "no harm"


class Hazard(Trial, harm.Hazard):
    """A test with a price. Without a target, the harm simply happens."""

    failure: Harm = Harm()
    critical: Harm | None = None
    spot: Trial | None = None
    chill: bool = False
    """Failures count towards frostbite."""
    stages: Literal["quicksand", "ice", "cliff", "snare"] | None = None
    escape: Trial = Trial()
    try_minutes: Annotated[int, Field(ge=0, le=600)] = 0

    @property
    def is_staged(self) -> bool:
        return self.stages is not None

    @property
    def has_height(self) -> bool:
        return self.stages == "cliff"

    @property
    def summary(self) -> str:
        """Empty for a hazard that is played in stages."""
        if self.stages:
            return ""
        often = f" every {duration(self.every).removeprefix('1 ')}" if self.every else ""
        if not self.target:
            return f"{self.failure}{often}"
        where = f" in {self.only_in} land" if self.only_in else ""
        worse = f" (critical: {self.critical})" if self.critical else ""
        return f"{self.test}{often}, or {self.failure}{where}{worse}"


class Encounter(harm.Encounter):
    harm: Harm = Harm()


class Ordeals(GameData):
    depths: list[str]
    struggle_penalty: int
    struggle_stages: int
    rope_relief: int
    rounds_under_ice: int
    drowning_rounds: int
    grades: dict[str, Target]
    usual_feet: int
    fall_feet: int
    fall_die: Rolls
    most_fall_dice: int
    detour_cost: int
    detour_hours: Rolls
