"""`/plan`: sharing the rehearsals out to the worker, and saying what they show."""

import math
from dataclasses import dataclass
from functools import partial

from bot.features.planning.actions import Plan
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present
from rules.core.actions.road import Travel
from rules.core.card import Card, Offer, Section
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.words import counted, number, percent
from rules.engine.overlays import PACK, tables_for
from rules.engine.stores import container_name, containers_for, in_metric
from rules.games.registry import GAMES
from rules.planner.outlook import (
    RISKS,
    Outlook,
    Remedy,
    best_change,
    favourite,
    more_timely,
    outlook_of,
    remedies_for,
    risks_in_play,
)
from rules.planner.premise import MOST_DAYS, Premise, premise_of
from rules.planner.rehearsal import Pair, Rehearsals
from rules.planner.shopping import weight_and_cost
from rules.world.calendar.day_names import day_names

RUNS = 1000
RUNS_A_STEP = 25
MOST_PACES = 5


@dataclass(frozen=True, slots=True)
class Brief:
    """All that the worker needs."""

    premise: Premise
    pack: str
    paces: list[str]
    remedies: list[Remedy]
    room_for_water: float
    now: str

    @property
    def tables(self) -> GameTables:
        campaign = self.premise.campaign
        return tables_for(GAMES[campaign.system], campaign.house_rules, self.pack)


def plan(context: PartyContext, action: Plan) -> Job:
    scene, names = context.scene, names_of(context.scene.tables.paces)
    ends = action.days, action.miles, action.km, action.to or None
    if sum(given is not None for given in ends) > 1:
        unit = scene.units.distance.name
        raise Refusal(f"Plan so many days, so many {unit}, or to a place: just one of them.")
    in_play = list(scene.tables.parts.in_play(scene.tables.paces) or names)
    paces = [choose(action.pace, names, "pace")] if action.pace else in_play[:MOST_PACES]
    asked = Travel(paces[0], action.to, action.direction, action.days, action.miles, km=action.km)
    premise = premise_of(scene, asked)
    paces = Rehearsals(premise, scene.tables).possible(paces)
    pack = scene.world.packs.get(PACK, "")
    now = day_names(scene).at(scene.party.minute)
    brief = Brief(premise, pack, paces, remedies_for(scene), scene.room_for_water(), now)
    steps = [
        partial(_rehearse, brief, pace, first)
        for pace in paces
        for first in range(0, RUNS, RUNS_A_STEP)
    ]
    return Job(
        partial(_conclude, brief), steps, doing="Walking the road a thousand times", public=True
    )


def _rehearse(brief: Brief, pace: str, first: int) -> list[Pair]:
    rehearsals = Rehearsals(brief.premise, brief.tables)
    return [rehearsals.both_ways(pace, run) for run in range(first, first + RUNS_A_STEP)]


def _conclude(brief: Brief, *batches: list[Pair]) -> Present:
    # Imported here, so that Pillow and the fonts take up memory in the worker alone.
    from bot.pictures.chart import Bar, draw_chart

    premise, tables = brief.premise, brief.tables
    pairs = [pair for batch in batches for pair in batch]
    outlooks = [
        outlook_of(pace, pairs[at * RUNS : (at + 1) * RUNS], premise.deadlines)
        for at, pace in enumerate(brief.paces)
    ]
    best, names = favourite(outlooks, has_an_end=premise.has_an_end), names_of(tables.paces)
    change = best_change(Rehearsals(premise, tables), best, brief.remedies)
    advice = [f"{change}."] if change else []
    if timelier := more_timely(outlooks, best):
        advice.insert(0, f"{names[timelier.pace]} pace, if the deadline matters.")
    bars = [
        Bar(
            names[one.pace],
            _reach(one, premise),
            one.days if premise.has_an_end else one.miles,
            {name: one.risks[risk] for risk, name in risks_in_play(tables).items()},
            is_best=one is best,
        )
        for one in outlooks
    ]
    ordered = sorted(outlooks, key=lambda one: one is not best)
    return Present(
        Card(
            f"🧭 Will we make it? {premise.title}",
            [f"{names[best.pace]} pace: {_reach(best, premise)}.", _risks(best)],
            [
                *_deadlines(premise, outlooks, names),
                Section("Enough at that pace, nine times in ten", _shopping(brief, best)),
                Section(
                    "What would help most", premise.lightening + advice or [_no_advice(premise)]
                ),
                Section("Assumed", premise.assumptions),
            ],
            [
                Offer(f"Set out: {names[one.pace]}", premise.order_at(one.pace), one is best)
                for one in ordered
            ],
            file=draw_chart(bars),
            footer=f"{brief.now} · {RUNS:,} journeys at each pace. Nothing has changed.",
        )
    )


def _no_advice(premise: Premise) -> str:
    return "Nothing beyond the list above." if premise.gear else "Nothing much. Set out."


def _deadlines(premise: Premise, outlooks: list[Outlook], names: dict[str, str]) -> list[Section]:
    return [
        Section(
            f"⌛ In time for: {deadline.name}",
            [" · ".join(f"{names[one.pace]} {percent(one.in_time[at])}" for one in outlooks)],
        )
        for at, deadline in enumerate(premise.deadlines)
    ]


def _reach(outlook: Outlook, premise: Premise) -> str:
    if not premise.has_an_end:
        unit = premise.units.distance
        likely, bad = (round(miles * unit.per_book_unit) for miles in outlook.miles)
        return _spread(likely, bad, unit.one, unit.many)
    if outlook.arrives < 0.5:
        return f"arrives within {MOST_DAYS} days only {percent(outlook.arrives)} of the time"
    days = _spread(*outlook.days, "day")
    if outlook.arrives < 0.995:
        return f"{days}, and {percent(1 - outlook.arrives)} never arrive"
    return days


def _spread(likely: int, bad: int, one: str, many: str = "") -> str:
    usual = counted(likely, one, many)
    return usual if bad == likely else f"{usual}, {bad} in a bad case"


def _risks(outlook: Outlook) -> str:
    risks = [f"{RISKS[risk]} {percent(chance)}" for risk, chance in outlook.risks.items() if chance]
    return " · ".join(risks) or "No journey met trouble."


def _shopping(brief: Brief, outlook: Outlook) -> list[str]:
    if not brief.tables.parts.needs:
        return brief.premise.gear
    lines = [
        _shopping_line(brief, item, enough) for item, enough in outlook.enough.items() if enough
    ]
    if lines and brief.tables.parts.load:
        scene = Rehearsals(brief.premise, brief.tables).scene(0)
        lines += weight_and_cost(scene, outlook.enough)
    return [*(lines or ["The land provides."]), *brief.premise.gear]


def _shopping_line(brief: Brief, item: str, enough: int) -> str:
    gear, held = brief.tables.gear[item], brief.premise.party.stores.get(item, 0)
    measure = in_metric(brief.tables, brief.premise.units, item, enough)
    line, lack = f"{gear.name} {enough}{measure} · have {number(held)}", math.ceil(enough - held)
    if lack <= 0:
        return f"{line} ✅"
    skins = containers_for(brief.tables, lack - brief.room_for_water)
    if gear.contained and skins > 0:
        return f"{line} 🛒 get {lack}, and {counted(skins, container_name(brief.tables))}"
    return f"{line} 🛒 get {lack}"
