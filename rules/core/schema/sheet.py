"""Scores, the checks that are rolled with them, and what modifies those."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.core.names import fold
from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Label, Minutes, OfAPart, Prose, Rolls, Row, Small, Target
from rules.core.units import METRIC, System, Unit
from rules.core.words import capitalised, counted, listed, number, signed

MODIFIER = r" ?\([-+−–]?\d+\)"
"""After a score, to which it adds nothing: `16 (+3)`."""
UNIT_OF_LENGTH = r" ?(?i:ft|feet|m|metres|meters)\b\.?"
_NUMBER = re.compile(rf"([-+−–]?) ?(\d{{1,9}})(?:{MODIFIER}|{UNIT_OF_LENGTH})?")
_LENGTH = re.compile(rf"\+?(\d{{1,9}}(?:[.,]\d\d?)?)({UNIT_OF_LENGTH})?")
_YES_AND_NO = dict.fromkeys(("yes", "y", "x", "true"), 1) | dict.fromkeys(("no", "n", "false"), 0)


class Effect(GameData):
    on: list[Id] = ["all"]
    """Tasks, skills or attributes, or else `all`, `checks` or `saves`."""
    dice: Small = 0
    bonus: Small = 0
    edge: Annotated[int, Field(ge=-1, le=1)] = 0
    """1 for advantage, -1 for disadvantage."""

    @cached_property
    def label(self) -> str:
        if self.edge:
            return "advantage" if self.edge > 0 else "disadvantage"
        if self.dice:
            return f"{signed(self.dice)[0]}{counted(abs(self.dice), 'die', 'dice')}"
        return signed(self.bonus)

    def __str__(self) -> str:
        what = listed("all tests" if tag == "all" else tag.replace("-", " ") for tag in self.on)
        return f"{self.label} {'on' if self.edge else 'to'} {what}"


Effects = list[tuple[str, Effect]]
"""Each with the name of its source."""


class Affecting(Row):
    effects: Annotated[list[Effect], Field(max_length=20)] = []

    @cached_property
    def named_effects(self) -> Effects:
        return [(self.name, effect) for effect in self.effects]

    @property
    def effects_text(self) -> str:
        text = "; ".join(map(str, self.effects))
        return f"{capitalised(text)}." if text else ""


class Trait(Row):
    """One number on a character sheet."""

    group: Literal["attribute", "skill", "pool", "burden", "quirk"]
    default: int = 0
    low: int = 0
    high: int = 999
    limit: str = ""
    """The trait that holds this one's maximum."""
    stretches: bool = False
    """A grant past the maximum raises the maximum."""
    alert: str = ""
    """The house rule that says when to alert the GM."""
    attribute: str = ""
    """For a skill, what it is usually rolled with."""
    each: list[Effect] = []
    """What every point of it does."""
    set_by_gm: bool = False
    risk: Literal["hurt", "weary"] | None = None
    """What a plan calls it when this gets worse."""
    whole: bool = False
    """For a skill: it includes its attribute's modifier, starts at that, and moves with it."""
    average: int | None = None
    """With this, a value with a sign is a modifier: one for each two points above the average."""
    values: dict[int, str] = {}
    """Words that stand for its numbers."""
    flag: bool = False
    """Someone has it or not, and its name alone says that they do."""
    also: list[Id] = []
    """Other words for it."""
    heading: str = ""
    """Where it stands on the sheet, if not with the rest of its group."""
    length_in: System | None = None
    """For a length, which is kept in whole feet: the units that it is shown and typed in."""

    @property
    def metres(self) -> Unit | None:
        """Set where the number that people see is not the one that is kept."""
        return METRIC.length if self.length_in == "metric" else None

    def read(self, typed: str) -> int | None:
        """The value that a word, a modifier or a number stands for."""
        words = _YES_AND_NO if self.flag else {fold(word): n for n, word in self.values.items()}
        if fold(typed) in words:
            return words[fold(typed)]
        if self.length_in and (match := _LENGTH.fullmatch(typed.strip())):
            return self._in_feet(float(match[1].replace(",", ".")), match[2])
        if not (match := _NUMBER.fullmatch(typed.strip())):
            return None
        value = int(match[2]) if match[1] in ("", "+") else -int(match[2])
        if match[1] and self.average is not None:
            # No score is low enough to be the even one of the lowest pair.
            return self.average + 2 * value or self.low
        return value

    def _in_feet(self, length: float, unit: str | None) -> int | None:
        is_metric = "m" in unit.lower() if unit else self.metres
        feet = METRIC.length.read(length) if is_metric else length
        return None if feet % 1 else int(feet)

    @property
    def expected(self) -> str:
        """What it takes, for telling someone who typed something else."""
        if self.metres:
            return f"a multiple of {self.metres(1)}, such as {self.metres(self.default)}"
        return (
            listed(["yes", "no"] if self.flag else self.values.values(), "or") or "a whole number"
        )

    def figure(self, value: int) -> str:
        return self.metres(value) if self.metres else number(value)

    def written(self, value: int) -> str:
        """As `read` would take it back."""
        if self.flag:
            return "yes" if value else "no"
        return self.values.get(value) or (signed(value) if self.whole else self.figure(value))


class StandIn(Row):
    """Someone to play for a while, after a death."""

    text: Prose
    scores: dict[Id, int] = {}


class Condition(Affecting):
    minutes: Minutes | None = None
    while_exposed: bool = False
    prostrate: bool = False
    slept_off: bool = False


class Trial(GameData):
    attribute: str = ""
    skill: str = ""
    save: str = ""
    target: Target | None = None


class Passive(GameData):
    """A score that stands in for the dice, against a roll that the other side makes."""

    base: Target
    edge: Small
    """What advantage adds, and disadvantage takes away."""
    against: Rolls
    opposed_by: Label

    def score(self, bonus: int, edge: int = 0) -> int:
        return self.base + bonus + self.edge * edge


class Task(Trial, Row, OfAPart):
    like: str = ""
    """The task whose target it shares."""
    passive: Passive | None = None
    on_request: bool = True
    """Whether `/check` offers it."""
    chore: bool = False
    """Too slight to wait for a player's own dice."""
    secret: bool = False
    """Always rolled behind the screen."""


class TargetRule(GameData):
    base: Target | None = None
    """Without it, the task's own."""
    by_terrain: bool = False
    """The terrain's own number wins, where it has one."""
    per_severity: Small = 0
    adds_difficulty: bool = False
    set_by: dict[Id, Target] = {}
    """A tag that replaces the number."""
    when: dict[Id, Small] = {}
    """A tag, or gear, that adds to it."""


class Band(GameData):
    scores: str
    most: int
    by: int


class Save(Row):
    attributes: list[Id]


class Way(GameData):
    """How a check is rolled."""

    dice: int = 1
    sides: int = 6
    usual_target: Target = 1

    @property
    def harder(self) -> int:
        """What a point of difficulty adds to a target."""
        return 1


class Checks(Way):
    asked: bool = False
    """The table settles a check by its own rules, and says only whether it was made."""
    modifiers: Sequence[Band] = []
    """What an attribute adds. Without these, it adds its score."""
    saves: Mapping[Id, Save] = {}
    usual_skill: str = ""
    whole_totals: bool = False
    """A total typed for `/check` has every modifier in it already."""
    partial_sheet: bool = False
    """Players keep a fuller sheet of their own. What has no place here is left out."""
    example: str = ""
    """Scores as a player might type them."""
    lowest_target: Target = 1
    highest_target: Target = 100

    def modifier(self, score: int) -> int:
        for band in self.modifiers:
            if score <= band.most:
                return band.by
        return self.modifiers[-1].by if self.modifiers else score
