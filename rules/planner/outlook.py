"""What many rehearsals at one pace add up to, and which pace comes out best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from rules.core.schema.tables import GameTables
from rules.core.schema.values import STAPLES
from rules.planner.precision import CHANCE_STEPS, Figure, quantile, step_for
from rules.planner.premise import Deadline
from rules.planner.rehearsal import Outcome

NINE_IN_TEN = 0.9
ABOUT_THE_SAME = 0.1
"""Of the troubles a journey at two paces, or of their chances of being in time."""
RISKS = {"lost": "Lost", "short": "Run out", "hurt": "Hurt", "weary": "Exhausted"}


@dataclass(frozen=True, slots=True)
class Outlook:
    pace: str
    journeys: int
    days: tuple[Figure, Figure]
    miles: tuple[Figure, Figure]
    """Each is the likely figure, and then the bad case that is beaten nine times in ten."""
    arrives: float
    risks: dict[str, float]
    troubles: float
    troubles_if_stocked: float
    in_time: tuple[float, ...]
    """The chance of arriving before each deadline."""

    @property
    def step(self) -> int:
        """The percentage points to which its chances can be told."""
        return step_for([self.arrives, *self.risks.values(), *self.in_time], self.journeys)

    def reach(self, *, has_an_end: bool) -> tuple[Figure, Figure]:
        return self.days if has_an_end else self.miles

    def is_settled(self, *, has_an_end: bool) -> bool:
        """Whether more journeys would move nothing by more than it is rounded."""
        reach = self.reach(has_an_end=has_an_end)
        return self.step == CHANCE_STEPS[0] and all(figure.is_settled for figure in reach)


def risks_in_play(tables: GameTables, outlooks: Sequence[Outlook]) -> dict[str, str]:
    can_happen = {"lost": tables.parts.navigation, "short": tables.parts.needs}
    of_bodies = {trait.risk for trait in tables.traits.values()}
    met = {risk for one in outlooks for risk, chance in one.risks.items() if chance}
    return {
        risk: name
        for risk, name in RISKS.items()
        if can_happen.get(risk) or risk in of_bodies | met
    }


def outlook_of(
    pace: str, real: Sequence[Outcome], ample: Sequence[Outcome], deadlines: Sequence[Deadline]
) -> Outlook:
    """`ample` are the first of the same journeys, made with all the stores that they could want."""
    troubles = fmean(one.troubles for one in real)
    days, miles = [one.days for one in real], [one.miles for one in real]
    return Outlook(
        pace=pace,
        journeys=len(real),
        days=(quantile(days, 0.5), quantile(days, NINE_IN_TEN)),
        miles=(quantile(miles, 0.5), quantile(miles, 1 - NINE_IN_TEN)),
        arrives=fmean(one.arrived for one in real),
        risks={risk: fmean(getattr(one, risk) for one in real) for risk in RISKS},
        troubles=troubles,
        troubles_if_stocked=max(0, troubles - troubles_saved(real, ample)),
        in_time=tuple(
            fmean(one.arrived and one.ended < due.minute for one in real) for due in deadlines
        ),
    )


def troubles_saved(without: Sequence[Outcome], changed: Sequence[Outcome]) -> float:
    """A journey, over those that were played both ways on the same luck."""
    return fmean(
        one.troubles - other.troubles for one, other in zip(without, changed, strict=False)
    )


def enough_for(ample: Sequence[Outcome]) -> dict[str, int]:
    return {
        item: math.ceil(quantile([one.used[at] for one in ample], NINE_IN_TEN).value)
        for at, item in enumerate(STAPLES)
    }


def safest(outlooks: Sequence[Outlook], *, has_an_end: bool) -> Outlook:
    """The quickest of those about as safe as the safest, both as stocked now and fully stocked."""
    risks = {one.pace: (one.troubles + one.troubles_if_stocked) / 2 for one in outlooks}
    safe = [one for one in outlooks if risks[one.pace] <= min(risks.values()) + ABOUT_THE_SAME]
    if has_an_end:
        return min(safe, key=lambda one: [figure.value for figure in one.days])
    return max(safe, key=lambda one: one.miles[0].value)


def timely(outlooks: Sequence[Outlook]) -> list[Outlook]:
    """Those about as likely to beat the deadlines as the likeliest. With no deadline, all."""
    most = max(sum(one.in_time) for one in outlooks)
    return [one for one in outlooks if sum(one.in_time) >= most - ABOUT_THE_SAME]
