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


Air = tuple[float, float, float]
"""Warmth, damp and wind, each in standard deviations from the usual."""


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
_OF_THE_DAY = 0.52, 0.62, 0.65
_OF_THE_FRONT = 0.76, 0.72, 0.70
_OF_THE_SPELL = 0.39, 0.312, 0.296
_STILL = 0.0, 0.0, 0.0


def _air(die: Die) -> Air:
    return _DEVIATIONS[die(SIDES)], _DEVIATIONS[die(SIDES)], _DEVIATIONS[die(SIDES)]


def _added(air: Air, more: Air, shares: Air) -> Air:
    return air[0] + more[0] * shares[0], air[1] + more[1] * shares[1], air[2] + more[2] * shares[2]


def _luck(die: Die) -> Luck:
    return Luck(_DEVIATIONS[die(SIDES)], die(SIDES) / SIDES, die(6))


def _front(air: Air, die: Die) -> Front:
    (warmth, damp, wind), luck = air, (_luck(die), _luck(die))
    return Front(warmth, wind, _NORMAL.cdf(damp), die(SIDES) / SIDES, luck)


def drawn_afresh(die: Die, warmth: float) -> Front:
    """Another day that might have been, as warm as the real one."""
    _, damp, wind = _air(die)
    return _front((warmth, damp, wind), die)


class Fronts:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._days: dict[int, Front] = {}
        self._rolled: dict[tuple[int, int], Air] = {}

    def on(self, day: int) -> Front:
        if day not in self._days:
            die = self._dice(FRONT_DICE, str(day))
            air = _added(_STILL, _air(die), _OF_THE_DAY)
            air = _added(air, self._blend(day, _FRONT_DAYS), _OF_THE_FRONT)
            air = _added(air, self._blend(day, _SPELL_DAYS), _OF_THE_SPELL)
            self._days[day] = _front(air, die)
        return self._days[day]

    def _blend(self, day: int, span: int) -> Air:
        """Of the rolls before and after. A straight line between them would shrink the spread."""
        number, past = divmod(day, span)
        last, coming = self._roll(span, number), self._roll(span, number + 1)
        angle = past / span * math.pi / 2
        fading, growing = math.cos(angle), math.sin(angle)
        return (
            last[0] * fading + coming[0] * growing,
            last[1] * fading + coming[1] * growing,
            last[2] * fading + coming[2] * growing,
        )

    def _roll(self, span: int, number: int) -> Air:
        if (span, number) not in self._rolled:
            self._rolled[span, number] = _air(self._dice(FRONT_DICE, f"{span}/{number}"))
        return self._rolled[span, number]
