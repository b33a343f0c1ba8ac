"""`/plan`: sharing the journeys out to the workers, round by round."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from bot.features.planning.actions import Plan, RefusePlan, ShowPlan
from bot.features.planning.card import plan_card
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from bot.requests.snapshot import Snapshot
from rules.core.action import Action
from rules.core.actions.road import Travel
from rules.core.card import Card
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.schema.travel import USUAL_PACE
from rules.engine.overlays import PACK, tables_for
from rules.games.registry import GAMES
from rules.planner.premise import Premise, check_asked, premise_of
from rules.planner.rehearsal import Outcome, Rehearsals, Trial
from rules.planner.survey import Played, Survey

RUNS_A_STEP = 12
"""Few, since another server's work may have to wait for one step."""
MOST_PACES = 5
MOVED_ON = "The party has moved on since this was planned."

Batch = tuple[Trial, dict[int, Outcome]]


@dataclass(frozen=True, slots=True)
class Brief:
    """All that a worker needs. It is passed on pickled, so that the bot need only copy it."""

    premise: Premise
    pack: str
    paces: list[str]
    halt: int

    def rehearsals(self) -> Rehearsals:
        campaign = self.premise.campaign
        tables = tables_for(GAMES[campaign.system], campaign.house_rules, self.pack)
        return Rehearsals(self.premise, tables)


def plan(context: PartyContext, action: Plan) -> Job:
    scene, names = context.scene, names_of(context.scene.tables.paces)
    ends = action.days, action.miles, action.km, action.to or None
    if sum(given is not None for given in ends) > 1:
        unit = scene.units.distance.name
        raise Refusal(f"Plan so many days, so many {unit}, or to a place: just one of them.")
    in_play = list(scene.tables.parts.in_play(scene.tables.paces) or names)
    paces = [choose(action.pace, names, "pace")] if action.pace else in_play[:MOST_PACES]
    asked = Travel(paces[0], action.to, action.direction, action.days, action.miles, km=action.km)
    check_asked(scene, asked)
    briefing = partial(_brief, Snapshot.of(context), asked, paces)
    return Job(_begin, [briefing, partial(_warm_up, scene.game.id)], public=True)


def show_plan(context: PartyContext, action: ShowPlan) -> Card:
    """Its buttons are stamped now, so they would otherwise start the journey a second time."""
    party, card = context.scene.party, action.card
    if (party.id, party.halt) != (action.party, action.halt):
        card.offers = []
        card.lines.insert(0, MOVED_ON)
    return card


def refuse_plan(_: PartyContext, action: RefusePlan) -> Card:
    raise action.refusal


def _brief(snapshot: Snapshot, asked: Travel, paces: list[str]) -> bytes | RefusePlan:
    """In a worker, because finding a way across small hexes takes long."""
    with snapshot.taken() as context:
        scene = context.scene
        try:
            premise = premise_of(scene, asked)
            rehearsals = Rehearsals(premise, scene.tables)
            paces = rehearsals.possible(paces)
            premise.is_all_afloat = rehearsals.is_all_afloat()
        except Refusal as refusal:
            return RefusePlan(refusal)
        paces = [USUAL_PACE] if premise.is_all_afloat else paces
        pack = scene.world.packs.get(PACK, "")
        return pickle.dumps(Brief(premise, pack, paces, scene.party.halt))


def _warm_up(system: str) -> None:
    """So that a second worker starts beside the first, and not when the journeys are waiting."""
    import_module("bot.pictures.chart")
    tables_for(GAMES[system], {})


def _begin(brief: bytes | RefusePlan, _: None) -> Action | Job:
    return brief if isinstance(brief, RefusePlan) else _take_stock(brief, pickle.dumps({}), 0)


def _rehearse(packed: bytes, trial: Trial, runs: Sequence[int]) -> Batch:
    rehearsals = pickle.loads(packed).rehearsals()
    return trial, {run: rehearsals.once(trial, run) for run in runs}


def _take_stock(packed: bytes, earlier: bytes, rounds_seen: int, *batches: Batch) -> Action | Job:
    """The final plan, or else the next journeys to play, with a draft if a round has ended."""
    brief: Brief = pickle.loads(packed)
    played: Played = pickle.loads(earlier)
    for trial, outcomes in batches:
        played.setdefault(trial, {}).update(outcomes)
    rehearsals = brief.rehearsals()
    found, wanted = Survey(rehearsals, brief.paces, played).so_far()

    def shown() -> ShowPlan:
        card = plan_card(rehearsals, found[-1], is_final=not wanted)
        return ShowPlan(card, brief.premise.party.id, brief.halt)

    if not wanted:
        return shown()
    steps = [
        partial(_rehearse, packed, trial, runs[first : first + RUNS_A_STEP])
        for trial, runs in wanted.items()
        for first in range(0, len(runs), RUNS_A_STEP)
    ]
    then = partial(_take_stock, packed, pickle.dumps(played), len(found))
    return Job(then, steps, draft=shown() if len(found) > rounds_seen else None)
