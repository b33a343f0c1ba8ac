"""The fronts that pass over the whole world: smooth noise, the same for every place.

Dice are rolled for every day, every third day and every ninth, and blended. So any date costs the
same few rolls, and one day is much like the next.
"""

import math
from statistics import NormalDist
from typing import NamedTuple

from rules.core.dice.source import Dice, Die

FRONT_DICE = "Fronts"
SIDES = 255
_FRONT_DAYS, _SPELL_DAYS = 3, 9
_NORMAL = NormalDist()
_DEVIATIONS = [0.0, *(_NORMAL.inv_cdf((face - 0.5) / SIDES) for face in range(1, SIDES + 1))]
"""By face, so that a roll is a draw from the standard normal distribution."""


class Air(NamedTuple):
    """Each is in standard deviations from the usual."""

    warmth: float
    damp: float
    wind: float


class Luck(NamedTuple):
    """What is left to chance in one period."""

    gust: float
    """In standard deviations."""
    oddity: float
    """From 0 to 1. Low is thunder, hail or fog, where those can be."""
    six: int
    """A d6, for a land's `rain_stands` and `favours`."""


class Front(NamedTuple):
    """One day, and the night after it."""

    warmth: float
    wind: float
    damp: float
    """The share of all days that are drier."""
    timing: float
    """From 0 to 1. Low brings any rain by day, and high by night."""
    luck: tuple[Luck, Luck]


# The shares of the day's, the front's and the spell's dice, fitted to Seattle's records.
# Each column's squares add up to 1, which keeps the spread the same on every day.
_OF_THE_DAY = Air(warmth=0.52, damp=0.62, wind=0.65)
_OF_THE_FRONT = Air(warmth=0.76, damp=0.72, wind=0.70)
_OF_THE_SPELL = Air(warmth=0.39, damp=0.312, wind=0.296)


def _air(die: Die) -> Air:
    return Air(_DEVIATIONS[die(SIDES)], _DEVIATIONS[die(SIDES)], _DEVIATIONS[die(SIDES)])


def _luck(die: Die) -> Luck:
    return Luck(_DEVIATIONS[die(SIDES)], die(SIDES) / SIDES, die(6))


def _front(air: Air, die: Die) -> Front:
    luck = _luck(die), _luck(die)
    return Front(air.warmth, air.wind, _NORMAL.cdf(air.damp), die(SIDES) / SIDES, luck)


def drawn_afresh(die: Die, warmth: float) -> Front:
    """Another day that might have been, as warm as the real one."""
    return _front(_air(die)._replace(warmth=warmth), die)


class Fronts:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._days: dict[int, Front] = {}
        self._rolled: dict[tuple[int, int], Air] = {}

    def on(self, day: int) -> Front:
        if day not in self._days:
            die = self._dice(FRONT_DICE, str(day))
            own = _air(die)
            front, spell = self._blend(day, _FRONT_DAYS), self._blend(day, _SPELL_DAYS)
            shares = zip(own, _OF_THE_DAY, front, _OF_THE_FRONT, spell, _OF_THE_SPELL, strict=True)
            air = Air(*[a * of_a + b * of_b + c * of_c for a, of_a, b, of_b, c, of_c in shares])
            self._days[day] = _front(air, die)
        return self._days[day]

    def _blend(self, day: int, span: int) -> tuple[float, float, float]:
        """Of the rolls before and after. A straight line between them would shrink the spread."""
        number, past = divmod(day, span)
        last, coming = self._roll(span, number), self._roll(span, number + 1)
        angle = past / span * math.pi / 2
        fading, growing = math.cos(angle), math.sin(angle)
        return (
            last.warmth * fading + coming.warmth * growing,
            last.damp * fading + coming.damp * growing,
            last.wind * fading + coming.wind * growing,
        )

    def _roll(self, span: int, number: int) -> Air:
        if (span, number) not in self._rolled:
            self._rolled[span, number] = _air(self._dice(FRONT_DICE, f"{span}/{number}"))
        return self._rolled[span, number]
