"""The dice that someone picks up for a check."""

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar

from rules.core.dice.notation import Chain
from rules.core.dice.source import Die
from rules.core.events import Modifier
from rules.core.schema.sheet import Effect
from rules.core.words import signed

HIGHEST_TOTAL = 1000
LEEWAY = 20
"""A player's real sheet may add more, or less, than the one here."""


@dataclass(slots=True)
class Goal:
    target: int
    reasons: list[str] = field(default_factory=list)
    harder: int = 1
    """What a point of difficulty adds. For a roll that must stay under, it is negative."""
    hardships: tuple[str, ...] = ()
    """The reasons that count against it, for a table that rolls by rules of its own."""

    def add(self, amount: int, reason: str) -> None:
        if amount:
            reason = reason.replace("-", " ")
            self.target += amount * self.harder
            self.reasons.append(f"{signed(amount * self.harder)} {reason}")
            self.hardships += (reason,) if amount > 0 else ()


@dataclass(slots=True, kw_only=True)
class Hand:
    """Dice and a bonus that must reach a target. An edge adds a die, and then drops one."""

    is_pool: ClassVar[bool] = False
    """Whether skill and help come as more dice."""
    rolls_under: ClassVar[bool] = False
    counted: ClassVar[str] = "the sum of the dice"
    unit: ClassVar[str] = "total"

    dice: int
    sides: int
    tags: set[str]
    """What an effect must be on, to apply."""
    bonus: int = 0
    edge: int = 0
    modifiers: list[Modifier] = field(default_factory=list)
    target: int | None = None
    """For a roll whose target comes from the sheet."""
    is_luck: bool = False
    """It is the whole party's, and nobody's own."""

    @property
    def notation(self) -> str:
        return f"{self.dice + abs(self.edge)}d{self.sides}"

    @property
    def totals(self) -> range:
        """What the dice alone can come to."""
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def believable(self) -> range:
        """What a player may say that they came to."""
        return range(self.totals.start - LEEWAY, self.totals.stop + LEEWAY)

    @property
    def how_to_roll(self) -> str:
        """For a player with dice of their own, besides how many."""
        return {1: "with advantage", -1: "with disadvantage"}.get(self.edge, "")

    def leave_out(self, sheet: "Hand") -> None:
        """A player's total includes what is on their sheet."""
        self.bonus -= sheet.bonus
        del self.modifiers[: len(sheet.modifiers)]

    @property
    def _drops_lowest(self) -> bool:
        return self.edge < 0 if self.rolls_under else self.edge > 0

    def take(self, effect: Effect, source: str) -> None:
        """All of it but its edge."""
        self.dice += effect.dice
        self.bonus += effect.bonus
        self.modifiers.append((effect.label, source))

    def aim(self, goal: Goal | None) -> Goal | None:
        """What this hand must meet, once the sheet has had its say."""
        return goal if self.target is None else Goal(self.target)

    def count(self, faces: list[Chain]) -> int:
        return sum(map(sum, faces))

    def throw(self, die: Die) -> tuple[list[Chain], list[Chain]]:
        """The dice kept, and those dropped."""
        faces: list[Chain] = [(die(self.sides),) for _ in range(self.dice + abs(self.edge))]
        if self.edge:
            faces.sort(reverse=self._drops_lowest)
        return faces[: self.dice], faces[self.dice :]

    def passes(self, thrown: int, target: int) -> bool:
        return thrown + self.bonus >= target

    def is_critical(self, faces: list[Chain], missed_by: int) -> bool:
        return False

    def chance(self, target: int) -> float:
        """The exact odds of passing."""
        faces, drop = range(1, self.sides + 1), min if self._drops_lowest else max
        ways = Counter((face, face) for face in faces)
        for _ in range(self.dice + abs(self.edge) - 1):
            earlier, ways = ways, Counter()
            for (total, dropped), count in earlier.items():
                for face in faces:
                    ways[total + face, drop(dropped, face)] += count
        passing = (
            count
            for (total, dropped), count in ways.items()
            if self.passes(total - dropped * abs(self.edge), target)
        )
        return sum(passing) / ways.total()
