"""Dice notation: `4d6kh3 + 1d4! - 2 a comment`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.source import Die
from rules.refusal import Refusal

MOST_DICE = 200
MOST_SIDES = 1_000_000
MOST_TERMS = 20
LONGEST_CHAIN = 20

Chain = tuple[int, ...]
"""The faces of one die: several when it exploded."""

_TERM = re.compile(
    r"\s*([-+−]?)\s*(?:(\d{0,9})d(\d{1,9}|%)(!?)(?:k([hl]?)(\d{0,9}))?(!?)|(\d{1,9}))(?![\w!%])",
    re.ASCII | re.IGNORECASE,
)
_MORE_SUMS = re.compile(r"[-+−*/×^(.]\s*(?:[\d(]|d\d|$)|\d*d\d|(?:[<>=]=?|x)\s*\d", re.IGNORECASE)
_EDGE = re.compile(r"(dis|(dis)?adv(antage)?)\b", re.IGNORECASE)
_EXAMPLES = "Try 2d6+1, 4d6kh3, 2d20kl1, 3d6! or 1d20+5 to climb."


@dataclass(slots=True)
class Pool:
    """Like dice, rolled together."""

    sign: int
    count: int
    sides: int
    explodes: bool
    keep: int
    """How many of the highest to keep, or of the lowest when negative; 0 keeps all."""

    def roll(self, die: Die) -> tuple[list[Chain], list[Chain]]:
        """The dice kept, and the dice dropped."""
        again = (self.sides,) if self.explodes else ()
        chains = roll_chains(die, self.count, self.sides, again)
        if not self.keep:
            return chains, []
        chains.sort(key=sum, reverse=self.keep > 0)
        return chains[: abs(self.keep)], chains[abs(self.keep) :]

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{'!' if self.explodes else ''}{keep}"


@dataclass(slots=True)
class Formula:
    pools: list[Pool]
    constant: int
    comment: str

    def roll(self, die: Die) -> tuple[int, str]:
        """The total, and the work that led to it."""
        total, work = self.constant, []
        for pool in self.pools:
            kept, dropped = pool.roll(die)
            total += pool.sign * sum(map(sum, kept))
            work.append(f"{'+' if pool.sign > 0 else '−'} {pool} {show_faces(kept, dropped)}")
        if self.constant or not work:
            work.append(f"{'+' if self.constant >= 0 else '−'} {abs(self.constant)}")
        return total, " ".join(work).removeprefix("+ ")


def roll_chains(die: Die, count: int, sides: int, again: tuple[int, ...] = ()) -> list[Chain]:
    """Roll `count` dice; one that shows a face in `again` is rolled again and added."""
    chains = []
    for _ in range(count):
        chain: Chain = (die(sides),)
        while chain[-1] in again and len(chain) < LONGEST_CHAIN:
            chain += (die(sides),)
        chains.append(chain)
    return chains


def show_faces(kept: list[Chain], dropped: list[Chain]) -> str:
    faces = ", ".join(["+".join(map(str, chain)) for chain in kept])
    return f"[{faces}] (dropped {show_faces(dropped, [])[1:-1]})" if dropped else f"[{faces}]"


def parse(text: str) -> Formula:
    pools: list[Pool] = []
    constant = position = terms = 0
    while (match := _TERM.match(text, position)) and (match[1] or not terms):
        sign = -1 if match[1] in ("-", "−") else 1
        if match[8]:
            constant += sign * int(match[8])
        else:
            pools.append(_pool(sign, match))
        position, terms = match.end(), terms + 1
    comment = text[position:].strip()
    if not terms or _MORE_SUMS.match(comment):
        raise Refusal(f"I can't read “{comment[:40]}” as dice. {_EXAMPLES}")
    if _EDGE.match(comment) and not any(pool.keep for pool in pools):
        raise Refusal("For advantage roll 2d20kh1, and for disadvantage 2d20kl1.")
    if terms > MOST_TERMS or sum([pool.count for pool in pools]) > MOST_DICE:
        raise Refusal(f"A roll can have up to {MOST_DICE} dice in {MOST_TERMS} terms.")
    return Formula(pools, constant, comment.lstrip("# "))


known_formula = lru_cache(maxsize=256)(parse)
"""`parse`, for the few formulas that the games' tables roll over and over."""


def _pool(sign: int, match: re.Match[str]) -> Pool:
    count = int(match[2] or 1)
    sides = 100 if match[3] == "%" else int(match[3])
    explodes = bool(match[4] or match[7])
    if not count or not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, with 1 to {MOST_SIDES:,} sides.")
    if explodes and sides == 1:
        raise Refusal("A one-sided die would explode for ever.")
    if match[5] is None:
        return Pool(sign, count, sides, explodes, 0)
    keep = int(match[6] or 1)
    if not 1 <= keep <= count:
        raise Refusal(f"Of {count}d{sides} you can keep 1 to {count}, not {keep}.")
    return Pool(sign, count, sides, explodes, -keep if match[5] in ("l", "L") else keep)
