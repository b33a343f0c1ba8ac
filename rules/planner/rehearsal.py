"""Playing the journey through once, with the very rules that `/travel` uses.

Nobody reads of a rehearsal, so it carries on where a command would stop to write its report.
"""

import pickle
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from operator import le
from typing import NamedTuple

from rules.core.access import THE_BOT
from rules.core.actions.road import Answer
from rules.core.campaign import World
from rules.core.dice.source import Dice, keyed_dice
from rules.core.events import Changed, Marched, Subject, Told
from rules.core.game_time import day_of
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.schema.travel import USUAL_PACE
from rules.core.schema.values import STAPLES
from rules.engine.game import GameScene
from rules.engine.pauses.decisions import decide
from rules.engine.progress import carry_on
from rules.engine.road.legs import ROUNDING
from rules.engine.travel import set_out
from rules.games.registry import GAMES
from rules.planner.premise import MOST_DAYS, Premise
from rules.world.fleet import fleet_of

PLENTY = 50_000
MOST_ANSWERS = 300


class Outcome(NamedTuple):
    days: int
    miles: float
    arrived: bool
    lost: bool
    short: bool
    hurt: bool
    weary: bool
    used: tuple[float, ...]
    """The most that the stores of each staple were drawn down."""
    ended: int
    """The minute on the party's clock."""

    @property
    def troubles(self) -> int:
        return (not self.arrived) + self.lost + self.short + self.hurt + self.weary


class Trial(NamedTuple):
    """One way to make the journey."""

    pace: str
    extra: tuple[tuple[str, float], ...] = ()
    """Added to the stores."""
    forage: bool = False
    guide: bool = False


class Rehearsals:
    """Run `n` always has the same dice, so paces and remedies are compared on equal luck."""

    def __init__(
        self,
        premise: Premise,
        tables: GameTables,
        dice_of: Callable[[str], Dice] = keyed_dice,
    ) -> None:
        self.premise, self._tables, self._dice_of = premise, tables, dice_of
        self._game = GAMES[premise.campaign.system]
        self._stores = (*STAPLES, tables.roads.container)
        self._party = pickle.dumps(premise.party)

    def possible(self, paces: list[str]) -> list[str]:
        """Those at which the party could set out. If none, the reason is raised."""
        paces_kept, refusals = [], []
        for pace in paces:
            scene = self.scene(0)
            try:
                set_out(scene, replace(self.premise.order_at(pace), days=1))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                if not scene.party.leg.in_place:
                    paces_kept.append(pace)
        if not paces_kept:
            raise refusals[0] if refusals else Refusal("That pace would only explore this hex.")
        return paces_kept

    def is_all_afloat(self) -> bool:
        """Whether the party never gets to keep a pace of its own."""
        if not fleet_of(self.scene(0)):
            return False
        paces = self.possible(list(self._tables.parts.in_play(self._tables.paces)))
        journeys = (self._played(self.with_plenty(pace), 0) for pace in paces)
        kept = {one.pace for scene in journeys for one in scene.events if isinstance(one, Marched)}
        return len(paces) > 1 and kept == {USUAL_PACE}

    def with_plenty(self, pace: str) -> Trial:
        """With all the stores that the party could want, to see how much it uses."""
        return Trial(pace, tuple((item, PLENTY) for item in self._stores))

    def alike(self, trial: Trial, ample: Mapping[int, Outcome]) -> dict[int, Outcome]:
        """Those runs with plenty that need not be played again, since nothing would run out."""
        party, extra = self.premise.party, dict(trial.extra)
        is_laden = extra and self._tables.parts.load
        has_gear = extra.keys() - self._stores
        if trial.forage or party.forage_when_low or trial.guide or is_laden or has_gear:
            return {}
        held = [party.stores.get(item, 0) + extra.get(item, 0) for item in STAPLES]
        return {run: one for run, one in ample.items() if all(map(le, one.used, held))}

    def once(self, trial: Trial, run: int) -> Outcome:
        scene, before = self._played(trial, run), self.premise.party
        days = day_of(scene.party.minute - 1) - day_of(before.minute) + 1
        return self._outcome(scene, days, scene.party.miles - before.miles)

    def _played(self, trial: Trial, run: int) -> GameScene:
        scene = self.scene(run)
        party, order = scene.party, self.premise.order_at(trial.pace)
        for item, amount in trial.extra:
            party.stores[item] = party.stores.get(item, 0) + amount
        scene.supposed = {item: amount for item, amount in trial.extra if amount == PLENTY}
        party.forage_when_low |= trial.forage
        if trial.guide:
            party.place = replace(party.place, features=(*party.place.features, "guide"))
        set_out(scene, replace(order, days=order.days or MOST_DAYS))
        carry_on(scene)
        for _ in range(MOST_ANSWERS):
            if not party.pending:
                break
            options = [option.id for option in party.pending[0].question(scene).options]
            chosen = "continue" if "continue" in options else options[0]
            decide(scene, Answer(party.pending[0].id, chosen))
            carry_on(scene)
        return scene

    def scene(self, run: int) -> GameScene:
        premise, party = self.premise, pickle.loads(self._party)
        world = World(
            parties={str(party.id): party},
            weather=dict(premise.weather),
            hexes=dict(premise.hexes),
            sightings=dict(premise.sightings),
            calendars=premise.calendars,
        )
        scene: GameScene = self._game.scene(
            game=self._game,
            tables=self._tables,
            campaign=premise.campaign,
            world=world,
            party=party,
            actor=THE_BOT,
            dice=self._dice_of(f"plan {run}"),
            serial=1,
        )
        scene.currents, scene.course_known = dict(premise.currents), copy(premise.route)
        return scene

    def _outcome(self, scene: GameScene, days: int, miles: float) -> Outcome:
        topics, risks, traits = set(), set(), self._tables.traits
        drawn: dict[str, list[float]] = {item: [0, 0] for item in STAPLES}
        for event in scene.events:
            if isinstance(event, Told):
                topics.add(event.topic)
            elif isinstance(event, Changed) and event.character:
                trait, has_fallen = traits[event.key], event.after < event.before
                if has_fallen if trait.group == "pool" else not has_fallen:
                    risks.add(trait.risk)
            elif isinstance(event, Changed) and (level := drawn.get(event.key)):
                level[0] += event.before - event.after
                if event.key in self._tables.contained:
                    # Only lent containers have room for more than the party set out with.
                    level[0] = max(0, level[0])
                level[1] = max(level)
        arrived = self._has_arrived(scene, miles, topics)
        lost, short = Subject.LOST in topics, Subject.SHORT in topics
        used = tuple(most for _, most in drawn.values())
        hurt = "hurt" in risks or Subject.HURT in topics
        weary, ended = "weary" in risks, scene.party.minute
        return Outcome(days, miles, arrived, lost, short, hurt, weary, used, ended)

    def _has_arrived(self, scene: GameScene, miles: float, topics: set[Subject]) -> bool:
        """A journey of so many days has only to be kept up."""
        order, position = self.premise.order, scene.party.position
        if not self.premise.has_an_end:
            return Subject.UNFIT not in topics
        if order.distance and miles > order.distance - ROUNDING:
            return True
        return bool(position and str(position.true) == order.to and Subject.ARRIVED in topics)
