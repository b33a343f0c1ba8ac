"""Which journeys a plan plays, round by round, and when it has played enough.

Every choice rests on whole rounds of numbered runs, so the findings are the same however the
journeys are shared out and in whatever order they come back.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from rules.core.schema.travel import USUAL_PACE
from rules.party.goods.shopping_list import goods_for
from rules.planner.outlook import Outlook, enough_for, outlook_of, safest, timely, troubles_saved
from rules.planner.rehearsal import Outcome, Rehearsals, Trial
from rules.planner.remedies import FORAGE, GUIDE, things_to_pack
from rules.planner.shopping import is_too_heavy

ROUNDS = (24, 100, 200, 300, 400)
"""The journeys played at a pace by the end of each. The last settles even a chance of one half."""
SIDE_RUNS = 100
"""For the shopping list and for each remedy, which vary far less than what befalls a journey."""
WORTHWHILE = 0.05
"""Troubles a journey that a change must save before it is suggested."""
OFTEN = 0.5
BUY = "Get what is on the list"
CARRY_MORE = "The list is too heavy to move: add a mount, or plan a shorter way between stores"

Runs = dict[Trial, list[int]]
Played = dict[Trial, dict[int, Outcome]]


@dataclass(frozen=True, slots=True)
class Findings:
    outlooks: list[Outlook]
    best: Outlook
    safest: Outlook
    """Another only when a deadline has decided which is best."""
    enough: dict[str, int]
    """At the best pace, or at every pace if the list is taken as bought."""
    bought: dict[str, float]
    """What the party is taken to have bought, because it would otherwise run out."""
    can_do_without: list[str]
    """The paces at which none of the first round ran out, on the party's own stores."""
    for_the_usual_pace: dict[str, float]
    """What more that would take, if it often runs out and another is best."""
    advice: Sequence[str] = ()

    @property
    def step(self) -> int:
        return max(one.step for one in self.outlooks)


class _Unplayed(Exception):
    def __init__(self, runs: Runs) -> None:
        self.runs = runs


class Survey:
    """It plays nothing itself, but goes as far as it can on the journeys that it is given."""

    def __init__(self, rehearsals: Rehearsals, paces: Sequence[str], played: Played) -> None:
        self._rehearsals, self._paces, self._played = rehearsals, paces, played
        self._premise, self._scene = rehearsals.premise, rehearsals.scene(0)

    def so_far(self) -> tuple[list[Findings], Runs]:
        """The findings of each round, and the runs to play next. With none, the last is final."""
        found = []
        try:
            for findings in self._rounds():
                found.append(findings)  # noqa: PERF402
            found[-1] = replace(found[-1], advice=self._advice(found[-1]))
        except _Unplayed as unplayed:
            return found, unplayed.runs
        return found, {}

    def _rounds(self) -> Iterator[Findings]:
        counts, has_an_end = dict.fromkeys(self._paces, ROUNDS[0]), self._premise.has_an_end
        unsettled = self._paces
        for count in ROUNDS:
            counts |= dict.fromkeys(unsettled, count)
            yield (findings := self._findings(counts))
            unsettled = [
                one.pace for one in findings.outlooks if not one.is_settled(has_an_end=has_an_end)
            ]
            if not unsettled:
                return

    def _findings(self, counts: Mapping[str, int]) -> Findings:
        premise, plenty = self._premise, self._rehearsals.with_plenty
        ample = self._outcomes({plenty(pace): min(n, SIDE_RUNS) for pace, n in counts.items()})
        lists = dict(zip(counts, map(enough_for, ample), strict=True))
        longest = {item: max(one[item] for one in lists.values()) for item in lists[self._paces[0]]}
        shortfalls = self._shortfalls()
        bought = self._supposed_purchase(longest) if self._must_shop(shortfalls) else {}
        extra = tuple(bought.items())
        real = self._outcomes({Trial(pace, extra): count for pace, count in counts.items()})
        outlooks = [
            outlook_of(*journeys, premise.deadlines)
            for journeys in zip(counts, real, ample, strict=True)
        ]
        best = safest(timely(outlooks), has_an_end=premise.has_an_end)
        safe = safest(outlooks, has_an_end=premise.has_an_end)
        is_ruled_out = (
            not bought and best.pace != USUAL_PACE and shortfalls.get(USUAL_PACE, 0) >= OFTEN
        )
        return Findings(
            outlooks,
            best,
            safe,
            enough=longest if bought else lists[best.pace],
            bought=bought,
            can_do_without=[pace for pace, share in shortfalls.items() if not share],
            for_the_usual_pace=goods_for(self._scene, lists[USUAL_PACE]) if is_ruled_out else {},
        )

    def _shortfalls(self) -> dict[str, float]:
        """The share of the first round that runs out at each pace, with nothing bought."""
        as_it_is = self._outcomes({Trial(pace): ROUNDS[0] for pace in self._paces})
        shares = (fmean(one.short for one in journeys) for journeys in as_it_is)
        return dict(zip(self._paces, shares, strict=True))

    def _must_shop(self, shortfalls: Mapping[str, float]) -> bool:
        """Away from shops, a pace that can live off the land is the better answer."""
        if self._premise.can_shop:
            return shortfalls.get(USUAL_PACE, min(shortfalls.values())) >= OFTEN
        return min(shortfalls.values()) == 1

    def _supposed_purchase(self, enough: Mapping[str, int]) -> dict[str, float]:
        """The list, if the party could move it."""
        scene, with_gear = self._scene, {**enough, **self._premise.gear_needed}
        if not goods_for(scene, enough) or is_too_heavy(scene, with_gear):
            return {}
        return goods_for(scene, with_gear)

    def _advice(self, findings: Findings) -> list[str]:
        """Each remedy is tried on the same luck as the journey without it."""
        best, first = findings.best, [BUY] if findings.bought else []
        if is_too_heavy(self._scene, findings.enough | self._premise.gear_needed):
            first = [CARRY_MORE]
        if best.troubles < WORTHWHILE:
            return first
        usual, count = (
            Trial(best.pace, tuple(findings.bought.items())),
            min(best.journeys, SIDE_RUNS),
        )
        remedies = things_to_pack(self._scene)
        if best.risks["short"] and not self._premise.party.forage_when_low:
            remedies.append(FORAGE)
        trials = {remedy.advice: remedy.added_to(usual) for remedy in remedies}
        self._outcomes(dict.fromkeys(trials.values(), count))
        savings = {BUY: 0 if first else best.troubles - best.troubles_if_stocked}
        savings |= {advice: self._saved(usual, trial, count) for advice, trial in trials.items()}
        advice = max(savings, key=savings.__getitem__)
        if savings[advice] >= WORTHWHILE:
            return [*first, advice]
        # A guide comes last, since the party cannot simply pack one.
        is_often_lost = best.risks["lost"] >= OFTEN
        if is_often_lost and self._saved(usual, GUIDE.added_to(usual), count) >= OFTEN / 2:
            return [*first, GUIDE.advice]
        return first

    def _saved(self, usual: Trial, changed: Trial, count: int) -> float:
        return troubles_saved(*self._outcomes({usual: count}), *self._outcomes({changed: count}))

    def _outcomes(self, counts: Mapping[Trial, int]) -> list[list[Outcome]]:
        """The first so many of each. All that are missing are asked for together."""
        known = {trial: self._known(trial) for trial in counts}
        missing = {
            trial: runs
            for trial, count in counts.items()
            if (runs := [run for run in range(count) if run not in known[trial]])
        }
        if missing:
            raise _Unplayed(missing)
        return [[known[trial][run] for run in range(count)] for trial, count in counts.items()]

    def _known(self, trial: Trial) -> dict[int, Outcome]:
        ample = self._played.get(self._rehearsals.with_plenty(trial.pace), {})
        return self._rehearsals.alike(trial, ample) | self._played.get(trial, {})
