"""The whole of them, and which way each check is rolled."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, ClassVar

from pydantic import Field

from rules.core.schema import sheet
from rules.core.schema.definable.body import Body, Resting
from rules.core.schema.definable.checks import Checks, Task, Trait, Way
from rules.core.schema.definable.faults import faults_in
from rules.core.schema.definable.references import references_in
from rules.core.schema.definable.travel import Foraging, Pace, Roads
from rules.core.schema.references import Fault, Reference
from rules.core.schema.sheet import TargetRule, Trial
from rules.core.schema.tables import GameTables
from rules.core.schema.values import Id, one_of
from rules.core.words import listed

MOST_SCORES = 30
"""So that they all fit the form that edits them."""


@cache
def _luck() -> Way:
    return Way(roll="chance", sides=100, step=10, usual_target=60)


class DefinableTables(GameTables):
    open_to_packs = (
        *GameTables.open_to_packs,
        *("sites", "traits", "checks", "tasks", "targets", "body", "resting", "roads", "foraging"),
    )
    closed_to_packs: ClassVar = {
        "traits": ("alert", "whole", "average", "values", "flag", "also", "heading", "length_in"),
        "checks": ("lowest_target", "highest_target", "whole_totals", "example", "partial_sheet"),
        "tasks": ("like", "passive"),
        "body": ("foul_water_hazard", "raising", "appetites"),
        "resting": ("gap",),
        "roads": ("leg", "watch_hours", "most_watches", "kept_pace_minutes", "container"),
        "foraging": (
            "melting_fuel",
            "boiling_fuel",
            "boiling_minutes",
            "once_a_day",
            "adds_attribute",
        ),
        "foraging.searches": ("fills", "critical", "most_helpers", "helper_dice", "unit"),
        "hazards": ("critical",),
        "skies": ("prediction",),
    }
    idle_land_tags = frozenset({"corrupted", "foul"})

    traits: Annotated[Mapping[Id, Trait], Field(max_length=MOST_SCORES)]
    checks: Checks
    tasks: Annotated[Mapping[Id, Task], Field(max_length=60)]
    targets: dict[Annotated[str, one_of("any")], dict[Id, TargetRule]]
    body: Body
    resting: Resting
    paces: Mapping[Id, Pace]
    roads: Roads
    foraging: Foraging

    @property
    def ways(self) -> Mapping[str, Way]:
        return self.checks.ways

    def trial_of(self, trait: str) -> Trial:
        if not trait or self.traits[trait].group == "attribute":
            return Trial.model_construct(attribute=trait)
        return Trial.model_construct(attribute=self.traits[trait].attribute, skill=trait)

    def as_rolled(self, trial: Trial) -> Trial:
        """A skill brings its attribute, and what names no way or score tests the usual skill."""
        if trial.attribute or trial.save:
            return trial
        trait = trial.skill or ("" if _way_named(trial) else self.checks.usual_skill)
        return self.memo(("trial", trait), lambda: self.trial_of(trait))

    def way_of(self, trial: Trial) -> Way:
        """The task's, or else that of the score that it tests."""
        if self.checks.asked:
            return _luck()
        rolled = self.as_rolled(trial)
        saved_with = self.checks.saves[rolled.save].attributes[0] if rolled.save else ""
        score = self.traits.get(rolled.skill or rolled.attribute or saved_with)
        return self.ways.get(_way_named(trial) or (score.way if score else ""), self.checks)

    def target_of(self, trial: Trial, given: int | None = None) -> int:
        way = self.way_of(trial)
        if way.roll == "under":
            # The score is the target, so there is only the difficulty to add up.
            return 0
        chance = trial.chance if self.checks.asked and isinstance(trial, Task) else None
        return given or trial.target or chance or way.usual_target

    def is_checkable(self, trait: sheet.Trait) -> bool:
        return trait.group in ("attribute", "skill")

    def why_no_target(self, trial: Trial) -> str:
        if self.checks.asked:
            return "Your own game settles the check."
        return "This is rolled under a score." if self.way_of(trial).roll == "under" else ""

    def how_rolled(self, trial: Trial) -> str:
        """For `/rules`."""
        way, target, rolled = self.way_of(trial), self.target_of(trial), self.as_rolled(trial)
        options = self.checks.saves[rolled.save].attributes if rolled.save else [rolled.attribute]
        attribute = listed((self.traits[key].name for key in options if key), "or")
        skill = self.traits[rolled.skill].name if rolled.skill else ""
        scores, dice = [*filter(None, (attribute, skill))], f"{way.dice}d{way.sides}"
        if way.roll == "under":
            return f"{dice} at or under {' + '.join(scores)}"
        if way.roll == "chance":
            odds = f"{target}-in-{way.sides}" if way.dice == 1 else f"{dice} at or under {target}"
            return " + ".join([odds, *scores])
        if way.roll == "over":
            return f"{' + '.join([dice, *scores])}, to reach {target}"
        size = " + ".join([*scores, str(way.dice)] if way.dice else scores or ["1"])
        hit = way.hits_on or way.sides
        return f"a pool of ({size}) d{way.sides}, with {target} or more showing {hit}+"

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from references_in(self)

    def faults(self) -> Iterator[Fault]:
        return faults_in(self)


def _way_named(trial: Trial) -> str:
    return trial.way if isinstance(trial, Task) else ""
