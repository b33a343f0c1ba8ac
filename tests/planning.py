"""Making a plan in this process."""

from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals
from rules.planner.survey import Survey


def rehearsals_of(game, travel):
    scene = game.new_scene()
    return Rehearsals(premise_of(scene, travel), scene.tables)


def surveyed(game, travel, paces=("normal",), some_of=list):
    """The findings of each round. `some_of` picks the runs to play before it looks again."""
    rehearsals, played = rehearsals_of(game, travel), {}
    while True:
        found, wanted = Survey(rehearsals, paces, played).so_far()
        if not wanted:
            return found
        for trial, runs in wanted.items():
            outcomes = {run: rehearsals.once(trial, run) for run in some_of(runs)}
            played.setdefault(trial, {}).update(outcomes)
