"""What many rehearsals add up to."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from rules.core.schema.tables import GameTables
from rules.core.schema.values import STAPLES
from rules.core.words import listed
from rules.engine.game import GameScene
from rules.engine.stores import kit
from rules.planner.premise import Deadline
from rules.planner.rehearsal import Pair, Rehearsals

NINE_IN_TEN = 0.9
REMEDY_RUNS = 100
WORTHWHILE = 0.05
"""Troubles a journey that a change must save before it is suggested."""
OFTEN = 0.5
RISKS = {"lost": "Lost", "short": "Run out", "hurt": "Hurt", "weary": "Exhausted"}


@dataclass(frozen=True, slots=True)
class Outlook:
    pace: str
    days: tuple[int, int]
    miles: tuple[float, float]
    """Each is the likely figure, and then the bad case that is beaten nine times in ten."""
    arrives: float
    risks: dict[str, float]
    enough: dict[str, int]
    troubles: float
    troubles_if_stocked: float
    in_time: tuple[float, ...] = ()
    """The chance of arriving before each deadline."""


@dataclass(frozen=True, slots=True)
class Remedy:
    advice: str
    extra: Mapping[str, float]
    forage: bool = False
    guide: bool = False


GUIDE = Remedy("Find a guide, whom the GM adds with /gm scene", {}, guide=True)


def risks_in_play(tables: GameTables) -> dict[str, str]:
    can_happen = {"lost": tables.parts.navigation, "short": tables.parts.needs}
    of_bodies = {trait.risk for trait in tables.traits.values()}
    return {risk: name for risk, name in RISKS.items() if can_happen.get(risk) or risk in of_bodies}


def quantile(values: Sequence[float], share: float) -> float:
    """The least value that at least this share of them do not exceed."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def outlook_of(pace: str, pairs: Sequence[Pair], deadlines: Sequence[Deadline] = ()) -> Outlook:
    ample, real = [stocked for stocked, _ in pairs if stocked], [one for _, one in pairs]
    troubles = fmean(one.troubles for one in real)
    saved = fmean(one.troubles - stocked.troubles for stocked, one in pairs if stocked)
    days, miles = [one.days for one in real], [one.miles for one in real]
    return Outlook(
        pace=pace,
        days=(int(quantile(days, 0.5)), int(quantile(days, NINE_IN_TEN))),
        miles=(quantile(miles, 0.5), quantile(miles, 1 - NINE_IN_TEN)),
        arrives=fmean(one.arrived for one in real),
        risks={risk: fmean(getattr(one, risk) for one in real) for risk in RISKS},
        enough={
            item: math.ceil(quantile([one.used[at] for one in ample], NINE_IN_TEN))
            for at, item in enumerate(STAPLES)
        },
        troubles=troubles,
        troubles_if_stocked=max(0, troubles - saved),
        in_time=tuple(
            fmean(one.arrived and one.ended < due.minute for one in real) for due in deadlines
        ),
    )


def favourite(outlooks: Sequence[Outlook], *, has_an_end: bool) -> Outlook:
    """The quickest of those about as safe as the safest, both as stocked now and fully stocked."""
    risks = {one.pace: (one.troubles + one.troubles_if_stocked) / 2 for one in outlooks}
    safe = [one for one in outlooks if risks[one.pace] <= min(risks.values()) + 2 * WORTHWHILE]
    return min(safe, key=lambda one: one.days if has_an_end else (-one.miles[0], 0))


def more_timely(outlooks: Sequence[Outlook], chosen: Outlook) -> Outlook | None:
    """The pace that is likeliest to beat the deadlines, if it is clearly likelier than `chosen`."""
    likeliest = max(outlooks, key=lambda one: sum(one.in_time))
    return likeliest if sum(likeliest.in_time) > sum(chosen.in_time) + 2 * WORTHWHILE else None


def remedies_for(scene: GameScene) -> list[Remedy]:
    gear, parts = scene.tables.gear, scene.tables.parts
    remedies = [
        Remedy(f"Pack: {gear[item].name}", {item: 1})
        for item in parts.in_play(gear)
        if gear[item].advised and not scene.held(item)
    ]
    missing = {
        item: amount - scene.held(item)
        for item, amount in kit(scene, scene.party.characters).items()
        if item not in (*STAPLES, scene.tables.roads.container) and scene.held(item) < amount
    }
    if missing:
        remedies.append(Remedy(f"Pack: {listed(gear[item].name for item in missing)}", missing))
    if parts.needs and not scene.party.forage_when_low:
        remedies.append(Remedy("Forage when low, with /party orders", {}, forage=True))
    return remedies


def best_change(rehearsals: Rehearsals, outlook: Outlook, remedies: Sequence[Remedy]) -> str:
    """Each remedy is tried on the same luck as the journey without it."""
    if outlook.troubles < WORTHWHILE:
        return ""

    def troubles(remedy: Remedy) -> float:
        runs = range(REMEDY_RUNS)
        return fmean(
            rehearsals.once(
                outlook.pace, n, remedy.extra, forage=remedy.forage, guide=remedy.guide
            ).troubles
            for n in runs
        )

    without = troubles(Remedy("", {}))
    savings = {"Buy what is on the list": outlook.troubles - outlook.troubles_if_stocked}
    savings |= {remedy.advice: without - troubles(remedy) for remedy in remedies}
    advice = max(savings, key=savings.__getitem__)
    if savings[advice] >= WORTHWHILE:
        return advice
    # A guide comes last, since the party cannot simply pack one.
    is_often_lost = outlook.risks["lost"] >= OFTEN
    return GUIDE.advice if is_often_lost and without - troubles(GUIDE) >= OFTEN / 2 else ""
