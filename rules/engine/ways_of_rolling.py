"""The ways of rolling a check that tables can choose: over, under, a chance, or a pool."""

import math
from dataclasses import dataclass, field

from rules.core.dice.notation import Chain
from rules.core.scene import Scene
from rules.core.schema.definable.checks import Way
from rules.core.schema.definable.tables import DefinableTables
from rules.core.schema.sheet import Effect, Task, Trial
from rules.core.state.character import Character
from rules.core.words import signed
from rules.engine.hand import Goal, Hand
from rules.engine.policies.checking import Checking

MOST_IN_A_POOL = 30


@dataclass(slots=True, kw_only=True)
class Over(Hand):
    """Its dice are always the same, so an effect's dice pass it by."""

    step: int

    def add(self, amount: int, source: str) -> None:
        if amount:
            self.bonus += amount
            self.modifiers.append((signed(amount), source))

    def take(self, effect: Effect, source: str) -> None:
        if effect.edge:
            self.modifiers.append((effect.label, source))
        self.add(effect.bonus * self.step, source)


@dataclass(slots=True, kw_only=True)
class Under(Over):
    """The dice stand alone, and whatever helps raises the number that they must not pass."""

    rolls_under = True

    leeway: int = 0
    reasons: list[str] = field(default_factory=list)

    @property
    def believable(self) -> range:
        return self.totals

    def add(self, amount: int, source: str) -> None:
        if amount:
            self.leeway += amount
            self.reasons.append(f"{signed(amount)} {source}")

    def aim(self, goal: Goal | None) -> Goal | None:
        if not goal:
            return None
        reasons = [*self.reasons, *goal.reasons]
        return Goal(goal.target + self.leeway, reasons, hardships=goal.hardships)

    def passes(self, thrown: int, target: int) -> bool:
        return thrown <= target


@dataclass(slots=True, kw_only=True)
class Hits(Over):
    """A pool whose high faces are counted. Scores and bonuses all come as dice."""

    is_pool = True
    counted = "the number of hits"
    unit = "hit count"

    hits_on: int

    @property
    def notation(self) -> str:
        return f"{self.dice + abs(self.edge)}d{self.sides} hitting on {self.hits_on}+"

    @property
    def how_to_roll(self) -> str:
        edge = {1: ", and one more: drop the worst", -1: ", and one more: drop the best"}
        return f"counting each {self.hits_on}+{edge.get(self.edge, '')}"

    @property
    def totals(self) -> range:
        return range(self.dice + 1)

    @property
    def believable(self) -> range:
        """A larger number is more likely the sum of the faces than a lucky throw."""
        return self.totals

    def add(self, amount: int, source: str) -> None:
        if amount := min(amount, MOST_IN_A_POOL - self.dice):
            self.dice += amount
            self.modifiers.append((f"{signed(amount)}d{self.sides}", source))

    def take(self, effect: Effect, source: str) -> None:
        Over.take(self, effect, source)
        self.add(effect.dice, source)

    def count(self, faces: list[Chain]) -> int:
        return sum(face >= self.hits_on for (face,) in faces)

    def chance(self, target: int) -> float:
        thrown, odds = self.dice + abs(self.edge), 1 - (self.hits_on - 1) / self.sides
        return sum(
            math.comb(thrown, hits) * odds**hits * (1 - odds) ** (thrown - hits)
            for hits in range(thrown + 1)
            if self.passes(self._kept(hits), target)
        )

    def _kept(self, hits: int) -> int:
        """Advantage drops a miss if there is one, and disadvantage a hit."""
        return max(0, hits - 1) if self.edge < 0 else min(hits, self.dice)


def _empty_hand(way: Way, tags: set[str]) -> Over:
    if way.roll == "pool":
        hits_on = way.hits_on or way.sides
        return Hits(dice=way.dice, sides=way.sides, step=way.step, tags=tags, hits_on=hits_on)
    kind = Over if way.roll == "over" else Under
    return kind(dice=way.dice, sides=way.sides, step=way.step, tags=tags)


class ByWays(Checking[Scene, Character]):
    def hand(self, scene: Scene, who: Character, trial: Trial) -> Hand:
        tables = scene.tables
        assert isinstance(tables, DefinableTables)
        checks, traits, way = tables.checks, tables.traits, tables.way_of(trial)
        if checks.asked:
            hand = _empty_hand(way, set())
            hand.is_luck = isinstance(trial, Task) and trial.secret
            return hand
        trial = tables.as_rolled(trial)
        options = checks.saves[trial.save].attributes if trial.save else [trial.attribute]
        attribute = max(options, key=who.__getitem__)
        hand = _empty_hand(way, {attribute, trial.skill, trial.save})
        if attribute:
            by = who[attribute] if way.roll == "under" else checks.modifier(who[attribute])
            hand.add(by, traits[attribute].name)
        if trial.skill:
            hand.add(who[trial.skill], traits[trial.skill].name)
        return hand
