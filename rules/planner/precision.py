"""How far so many journeys can be trusted, and figures rounded to match."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.96
"""A margin is half the width of a 95% confidence interval."""
CHANCE_STEPS = (5, 10, 20)
"""In percentage points."""
FIGURE_STEPS = (1, 5, 10)
FIGURE_TOLERANCE = 0.05


class Figure(NamedTuple):
    """A quantile of days, miles or stores."""

    value: float
    margin: float

    @property
    def is_settled(self) -> bool:
        return self.margin <= FIGURE_TOLERANCE * self.value

    def rounded(self, scale: float = 1) -> int:
        """To a step that its interval spans, but never by much: 24 miles is not about 20."""
        widest = max(1, scale * min(2 * self.margin, self.value / 10))
        step = max(step for step in FIGURE_STEPS if step <= widest)
        return step * round(scale * self.value / step)


def quantile(values: Sequence[float], share: float) -> Figure:
    """The least value that at least this share of them do not exceed."""
    ranked, count = sorted(values), len(values)
    spread = Z * math.sqrt(count * share * (1 - share))
    low, value, high = (
        ranked[min(count, max(1, math.ceil(share * count + off))) - 1]
        for off in (-spread, 0, spread)
    )
    # Sums of the same miles in another order differ in their last bits.
    return Figure(value, round((high - low) / 2, 6))


def margin_of(chance: float, count: int) -> float:
    """By Wilson's interval, which leaves a doubt about what has never happened."""
    return Z * math.sqrt(count * chance * (1 - chance) + Z**2 / 4) / (count + Z**2)


def step_for(chances: Sequence[float], count: int) -> int:
    """The finest that is no less than the margin of any of them."""
    margin = 100 * max(margin_of(chance, count) for chance in chances)
    return next((step for step in CHANCE_STEPS if margin <= step), CHANCE_STEPS[-1])


def odds(chance: float, step: int) -> str:
    """No number of journeys shows that a thing is certain, or cannot happen."""
    points = step * round(100 * chance / step)
    if points == 0:
        return f"under {step}%"
    return f"over {100 - step}%" if points == 100 else f"{points}%"
