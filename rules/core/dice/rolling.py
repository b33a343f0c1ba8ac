"""Rolling an expression."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from operator import add, attrgetter, gt, lt, sub

from rules.core.dice.expression import (
    COMPARISONS,
    Expression,
    Group,
    Labelled,
    Number,
    Operation,
    Pool,
    Selector,
    Step,
    Value,
)
from rules.core.dice.limits import LARGEST_TOTAL, LONGEST_CHAIN, MOST_THROWS
from rules.core.dice.results import (
    Eventful,
    Result,
    RolledGroup,
    RolledLabel,
    RolledOperation,
    RolledPool,
    successes,
)
from rules.core.dice.selection import select, sift, sift_dice
from rules.core.dice.source import Die
from rules.core.refusal import Refusal

_NUMBER, _TOTAL = attrgetter("number"), attrgetter("total")


class Roller:
    """Rolls expressions, which share a limit on how many dice they throw."""

    __slots__ = ("_die", "_throws_left")

    def __init__(self, die: Die, most_throws: int = MOST_THROWS) -> None:
        self._die, self._throws_left = die, most_throws

    def roll(self, expression: Expression) -> Result:
        if isinstance(expression, Pool):
            return self._pool(expression)
        if isinstance(expression, Number):
            return expression
        if isinstance(expression, Operation):
            left, right = self.roll(expression.left), self.roll(expression.right)
            operator = expression.operator
            total = _ARITHMETIC[operator](left.total, right.total)
            return RolledOperation(total, left, operator, right)
        if isinstance(expression, Group):
            return self._group(expression)
        inner = self.roll(expression.inner)
        if isinstance(expression, Labelled):
            return RolledLabel(inner.total, inner, expression.label)
        return RolledOperation(-inner.total, None, "−", inner)

    def _group(self, group: Group) -> RolledGroup:
        kept = [*map(self.roll, group.members)]
        dropped: list[Result] = []
        for step in group.modifiers.steps:
            kept = sift(step, kept, [*map(_TOTAL, kept)], dropped)
        return RolledGroup(sum(map(_TOTAL, kept)), group, kept, dropped)

    def _pool(self, pool: Pool) -> RolledPool:
        kept = self._throw(pool, pool.count)
        dropped: list[int] = []
        for step in pool.modifiers.steps:
            if step.verb in ("keep", "drop"):
                kept = sift_dice(step, kept, dropped)
            elif step.verb in ("min", "max"):
                _bound(step, kept)
            elif step.verb in ("reroll", "reroll once"):
                self._reroll(pool, step, kept)
            else:
                self._explode(pool, step, kept)
        if pool.kind == "digits":
            total = int("".join(map(str, kept)))
        else:
            total = sum(map(partial(successes, pool), kept) if pool.modifiers.success else kept)
        return RolledPool(total, pool, kept, dropped)

    def _reroll(self, pool: Pool, step: Step, faces: list[int]) -> None:
        for place in select(step.selectors, faces):
            again = True
            while again:
                face = _eventful(*self._throw(pool, 1))
                face.replaced, faces[place] = faces[place], face
                again = step.verb == "reroll" and bool(select(step.selectors, [face]))

    def _explode(self, pool: Pool, step: Step, faces: list[int]) -> None:
        only_one = step.verb == "explode one"
        exploding = select(step.selectors, faces)[: 1 if only_one else None]
        while exploding:
            for place in exploding:
                faces[place] = face = _eventful(faces[place])
                face.exploded = True
            added = self._throw(pool, len(exploding))
            exploding = [] if only_one else [len(faces) + n for n in select(step.selectors, added)]
            faces += added

    def _throw(self, pool: Pool, count: int) -> list[int]:
        self._throws_left -= count
        if self._throws_left < 0:
            raise Refusal(
                f"Rerolls and explosions took that past {MOST_THROWS:,} dice. "
                "Let fewer faces roll again."
            )
        die, chain_on = self._die, pool.modifiers.chain_on
        if pool.kind == "fudge":
            die = partial(_fudge, die)
        if not chain_on:
            return [*map(die, [pool.sides] * count)]
        # Each chain is finished before the next die is thrown.
        compare, number, faces = COMPARISONS[chain_on.pick], chain_on.number, []
        for _ in range(count):
            face = die(pool.sides)
            faces.append(
                self._chain(die, pool.sides, face, chain_on) if compare(face, number) else face
            )
        return faces

    def _chain(self, die: Die, sides: int, first: int, chain_on: Selector) -> Eventful:
        chain = [first]
        while chain_on.matches(chain[-1]) and len(chain) < LONGEST_CHAIN:
            chain.append(die(sides))
        self._throws_left -= len(chain) - 1
        face = Eventful(sum(chain))
        face.chain = chain
        return face


def _within_limit(total: Value) -> Value:
    if abs(total.numerator) > LARGEST_TOTAL * total.denominator:
        raise Refusal(f"A total can be up to {LARGEST_TOTAL:,}, and that is more.")
    return total


def _divisor(value: Value) -> Value:
    if not value:
        raise Refusal("That divides by zero, so it has no total.")
    return value


_ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "−": sub,
    "×": lambda left, right: _within_limit(left * right),
    "/": lambda left, right: _within_limit(Fraction(left, _divisor(right))),
    "//": lambda left, right: _within_limit(left // _divisor(right)),
}


def _bound(step: Step, faces: list[int]) -> None:
    strictest, is_past = (max, lt) if step.verb == "min" else (min, gt)
    limit = strictest(map(_NUMBER, step.selectors))
    for place, face in enumerate(faces):
        if is_past(face, limit):
            faces[place] = moved = Eventful(limit)
            moved.replaced = face


def _eventful(face: int) -> Eventful:
    return face if isinstance(face, Eventful) else Eventful(face)


def _fudge(die: Die, sides: int) -> int:
    return die(sides) - 2
