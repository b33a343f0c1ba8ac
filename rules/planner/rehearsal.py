"""Playing the journey through once, with the very rules that `/travel` uses.

Nobody reads of a rehearsal, so it carries on where a command would stop to write its report.
"""

import pickle
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.core.access import THE_BOT
from rules.core.actions.road import Answer
from rules.core.campaign import World
from rules.core.dice.source import Dice, keyed_dice
from rules.core.events import Changed, Subject, Told
from rules.core.game_time import day_of
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.schema.values import STAPLES
from rules.engine.decisions import decide
from rules.engine.game import GameScene
from rules.engine.legs import ROUNDING
from rules.engine.progress import carry_on
from rules.engine.travel import set_out
from rules.games.registry import GAMES
from rules.planner.premise import MOST_DAYS, Premise

PLENTY = 50_000
STOCKED_RUNS = 200
"""What a journey uses varies far less than what befalls it, so these few give the shopping list."""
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


Pair = tuple[Outcome | None, Outcome]


class Rehearsals:
    """Run `n` always has the same dice, so paces and remedies are compared on equal luck."""

    def __init__(
        self,
        premise: Premise,
        tables: GameTables,
        dice_of: Callable[[str], Dice] = keyed_dice,
    ) -> None:
        self._premise, self._tables, self._dice_of = premise, tables, dice_of
        self._game = GAMES[premise.campaign.system]
        self._party = pickle.dumps(premise.party)

    def possible(self, paces: list[str]) -> list[str]:
        """Those at which the party could set out. If none, the reason is raised."""
        paces_kept, refusals = [], []
        for pace in paces:
            scene = self.scene(0)
            try:
                set_out(scene, replace(self._premise.order_at(pace), days=1))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                if not scene.party.leg.in_place:
                    paces_kept.append(pace)
        if not paces_kept:
            raise refusals[0] if refusals else Refusal("That pace would only explore this hex.")
        return paces_kept

    def both_ways(self, pace: str, run: int) -> Pair:
        """With all the stores that it could want, and with those that it has."""
        if run >= STOCKED_RUNS:
            return None, self.once(pace, run, {})
        party = self._premise.party
        plenty = dict.fromkeys((*STAPLES, self._tables.roads.container), PLENTY)
        ample = self.once(pace, run, plenty)
        enough = all(
            used <= party.stores.get(item, 0)
            for item, used in zip(STAPLES, ample.used, strict=True)
        )
        # Until something runs out, or the party stops to forage, the two are the same journey.
        return ample, ample if enough and not party.forage_when_low else self.once(pace, run, {})

    def once(
        self,
        pace: str,
        run: int,
        extra: Mapping[str, float],
        *,
        forage: bool = False,
        guide: bool = False,
    ) -> Outcome:
        scene = self.scene(run)
        party, order = scene.party, self._premise.order_at(pace)
        for item, amount in extra.items():
            party.stores[item] = party.stores.get(item, 0) + amount
        scene.supposed = {item: amount for item, amount in extra.items() if amount == PLENTY}
        party.forage_when_low |= forage
        if guide:
            party.place = replace(party.place, features=(*party.place.features, "guide"))
        began, miles = party.minute, party.miles
        set_out(scene, replace(order, days=order.days or MOST_DAYS))
        carry_on(scene)
        for _ in range(MOST_ANSWERS):
            if not party.pending:
                break
            options = [option.id for option in party.pending[0].question(scene).options]
            chosen = "continue" if "continue" in options else options[0]
            decide(scene, Answer(party.pending[0].id, chosen))
            carry_on(scene)
        return self._outcome(
            scene, day_of(party.minute - 1) - day_of(began) + 1, party.miles - miles
        )

    def scene(self, run: int) -> GameScene:
        premise, party = self._premise, pickle.loads(self._party)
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
        scene.currents = dict(premise.currents)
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
                level[1] = max(level)
        arrived = self._has_arrived(scene, miles, topics)
        lost, short = Subject.LOST in topics, Subject.SHORT in topics
        used = tuple(most for _, most in drawn.values())
        hurt = "hurt" in risks or Subject.HURT in topics
        weary, ended = "weary" in risks, scene.party.minute
        return Outcome(days, miles, arrived, lost, short, hurt, weary, used, ended)

    def _has_arrived(self, scene: GameScene, miles: float, topics: set[Subject]) -> bool:
        """A journey of so many days has only to be kept up."""
        order, position = self._premise.order, scene.party.position
        if not self._premise.has_an_end:
            return Subject.UNFIT not in topics
        if order.distance and miles > order.distance - ROUNDING:
            return True
        return bool(position and str(position.true) == order.to and Subject.ARRIVED in topics)
