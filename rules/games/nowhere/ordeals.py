"""Hazards that are played out in stages: quicksand, thin ice, snares and cliffs."""

from typing import Literal

from rules.core.action import Role
from rules.core.card import Card
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.core.state.decision import Decision, Option, Question
from rules.core.words import counted
from rules.engine.body import able
from rules.engine.checks import attempt, best_at
from rules.engine.hand import Goal
from rules.engine.hardship.death import ask_about_death, subject_of
from rules.engine.time.clock import lose_time, pass_time
from rules.games.nowhere.schema.harm import Hazard, Trial
from rules.games.nowhere.state import NowhereScene, Traveller

TRIES_AT_A_PRESS = 12
_FREE = Option("free", "Free them (GM)")
_ROPE = Option("rope", "Throw a rope", Role.MEMBER)
_PULL = Option("pull", "Pull them out", Role.MEMBER)


def begin(
    scene: NowhereScene, key: str, who: Traveller | None, target: int | None, feet: float
) -> None:
    hazard = scene.tables.hazards[key]
    if hazard.stages == "cliff" and target:
        scene.ask(Cliff(character=who.id if who else 0, hazard=key, target=target, feet=feet))
        return
    for victim in [who] if who else able(scene):
        if hazard.stages == "cliff":
            fall(scene, victim, feet)
        elif target and _leaps_clear(scene, victim, key, target):
            scene.tell(f"{victim.name} leaps clear as it gives way.")
        elif hazard.stages:
            scene.remember(hazard.memory, victim)
            scene.ask(_CATCHES[hazard.stages](character=victim.id, hazard=key))


def _leaps_clear(scene: NowhereScene, who: Traveller, key: str, target: int) -> bool:
    hazard, goal = scene.tables.hazards[key], Goal(target)
    rolled = attempt(scene, who, key, hazard.name, hazard, goal, shown=True, sudden=hazard.setting)
    return rolled.success


class Ordeal(Decision):
    hazard: str

    def hazards_in_use(self) -> list[str]:
        return [self.hazard]

    def take_up(self, scene: NowhereScene) -> Hazard:
        """The hazard that is being played, which gives the reply its title."""
        hazard = scene.tables.hazards[self.hazard]
        scene.outcome = Card(f"⚠️ {hazard.name}")
        return hazard

    def roll(
        self, scene: NowhereScene, who: Traveller, trial: Trial, goal: Goal | None = None
    ) -> bool:
        name, goal = scene.tables.hazards[self.hazard].name, goal or Goal(trial.target or 1)
        return attempt(scene, who, self.hazard, name, trial, goal, shown=True).success

    def bystanders(self, scene: NowhereScene) -> list[Traveller]:
        caught = {self.character, *(decision.character for decision in scene.party.pending)}
        return [who for who in able(scene) if who.id not in caught]

    def rescuer(self, scene: NowhereScene, trial: Trial) -> Traveller:
        free = self.bystanders(scene)
        own = [who for who in free if who.player == scene.actor.user]
        if not (own or (free and scene.actor.is_gm)):
            raise Refusal("That takes someone else, who is on firm ground.")
        return best_at(scene, trial, own or free)


def _drowning(scene: NowhereScene, who: Traveller, rounds: int) -> str:
    left = scene.tables.ordeals.drowning_rounds - rounds
    return f"{who.name} is drowning, with {counted(left, 'round')} left."


def _has_breath(scene: NowhereScene, who: Traveller, rounds: int) -> bool:
    if rounds >= scene.tables.ordeals.drowning_rounds:
        ask_about_death(scene, who, "has been under too long")
    return rounds < scene.tables.ordeals.drowning_rounds


class Quicksand(Ordeal):
    """One roll a stage: success rises, and failure sinks."""

    kind: Literal["quicksand"] = "quicksand"
    depth: int = 1
    rounds_under: int = 0

    def plight(self, scene: NowhereScene) -> str:
        return "Sinking"

    def question(self, scene: NowhereScene) -> Question:
        who, depths = subject_of(scene, self), scene.tables.ordeals.depths
        options = [
            Option("ease", "Ease out", Role.OWNER),
            Option("struggle", "Struggle", Role.OWNER),
        ]
        if self.bystanders(scene):
            options += [_ROPE, _PULL] if scene.held("rope") else [_PULL]
        if self.depth >= len(depths):
            return Question(_drowning(scene, who, self.rounds_under), [*options, _FREE])
        return Question(f"{who.name} is in to the {depths[self.depth - 1]}.", [*options, _FREE])

    def answer(self, scene: NowhereScene, option: str) -> None:
        who, rule = subject_of(scene, self), scene.tables.ordeals
        escape = self.take_up(scene).escape
        goal, roller = Goal(escape.target or 1), who
        if option == "struggle":
            goal.add(rule.struggle_penalty, "struggling")
        elif option == "rope":
            goal.add(-rule.rope_relief, f"{self.rescuer(scene, escape).name}'s rope")
        elif option == "pull":
            roller = self.rescuer(scene, escape)
        if option == "free":
            self.depth = 0
        elif self.roll(scene, roller, escape, goal):
            self.depth -= rule.struggle_stages if option == "struggle" else 1
            self.rounds_under, roller = 0, who
        elif self.depth < len(rule.depths):
            self.depth += 1
        else:
            self.rounds_under += 1
        if self.depth <= 0:
            scene.tell(f"{who.name} is out, and filthy.")
        elif _has_breath(scene, who, self.rounds_under):
            scene.ask(self)
        if roller is not who:
            scene.tell(f"{roller.name} is dragged in too.")
            scene.ask(Quicksand(character=roller.id, hazard=self.hazard))


class ThroughIce(Ordeal):
    kind: Literal["ice"] = "ice"
    rounds: int = 0

    def plight(self, scene: NowhereScene) -> str:
        return "Through the ice"

    def question(self, scene: NowhereScene) -> Question:
        who, under = subject_of(scene, self), self.rounds - scene.tables.ordeals.rounds_under_ice
        prompt = (
            f"{who.name} is in the freezing water." if under < 0 else _drowning(scene, who, under)
        )
        pull = [_PULL] if self.bystanders(scene) else []
        return Question(prompt, [Option("climb", "Climb out", Role.OWNER), *pull, _FREE])

    def answer(self, scene: NowhereScene, option: str) -> None:
        who, escape = subject_of(scene, self), self.take_up(scene).escape
        roller = self.rescuer(scene, escape) if option == "pull" else who
        self.rounds += 1
        if option == "free" or self.roll(scene, roller, escape):
            scene.tell(f"{who.name} is back on solid ice, blue and gasping.")
        elif _has_breath(scene, who, self.rounds - scene.tables.ordeals.rounds_under_ice):
            scene.ask(self)


class Snare(Ordeal):
    kind: Literal["snare"] = "snare"

    def plight(self, scene: NowhereScene) -> str:
        return "Caught"

    def question(self, scene: NowhereScene) -> Question:
        name = scene.tables.hazards[self.hazard].name.lower()
        options = [
            Option("try", "Break free", Role.OWNER),
            Option("persist", "Keep trying", Role.OWNER),
        ]
        return Question(f"{subject_of(scene, self).name} is caught: {name}.", [*options, _FREE])

    def answer(self, scene: NowhereScene, option: str) -> None:
        who, hazard, is_free = subject_of(scene, self), self.take_up(scene), option == "free"
        for _ in range({"try": 1, "persist": TRIES_AT_A_PRESS}.get(option, 0)):
            is_free = self.roll(scene, who, hazard.escape)
            lose_time(scene, hazard.try_minutes)
            if is_free:
                break
        if is_free:
            scene.tell(f"{who.name} is free.")
        else:
            scene.ask(self)


_CATCHES: dict[str, type[Ordeal]] = {"quicksand": Quicksand, "ice": ThroughIce, "snare": Snare}


class Cliff(Ordeal):
    kind: Literal["cliff"] = "cliff"
    target: int
    feet: float

    def question(self, scene: NowhereScene) -> Question:
        rule, role = scene.tables.ordeals, Role.OWNER if self.character else Role.LEADER
        options = [
            Option("climb", "Climb", role),
            Option("round", f"Go round ({rule.detour_cost} Reverie)", Role.MEMBER),
            Option("detour", f"Detour ({rule.detour_hours} hours)", role),
        ]
        grade = next((f"{name}, " for name, tn in rule.grades.items() if tn == self.target), "")
        height = scene.units.length(self.feet)
        return Question(f"A climb of {height} ({grade}TN {self.target}).", options)

    def answer(self, scene: NowhereScene, option: str) -> None:
        hazard, rule = self.take_up(scene), scene.tables.ordeals
        if option == "detour":
            hours = scene.roll(rule.detour_hours, "hours-lost")
            scene.tell(f"The long way round takes {counted(hours, 'hour')}.")
            pass_time(scene, hours * HOUR)
            scene.party.march.spent += hours * HOUR
        elif option == "round":
            guide = max(scene.playable(), key=lambda who: who["reverie-reach"])
            if guide["reverie-reach"] < rule.detour_cost:
                raise Refusal(f"{guide.name} has no Reverie left to spend.")
            scene.change(guide, "reverie-reach", -rule.detour_cost, "a way round")
            scene.tell(f"{guide.name} imagines a way round, and there it is.")
        else:
            climbers = [subject_of(scene, self)] if self.character else able(scene)
            fallen = [
                who for who in climbers if not self.roll(scene, who, hazard, Goal(self.target))
            ]
            for who in fallen:
                fall(scene, who, self.feet)
            if not fallen:
                scene.tell("Up and over, with nothing worse than scraped hands.")


def fall(scene: NowhereScene, who: Traveller, feet: float) -> None:
    rule = scene.tables.ordeals
    lengths = min(int(feet // rule.fall_feet), rule.most_fall_dice)
    scene.remember("fall", who)
    if wounds := sum(scene.roll(rule.fall_die, "fall", who) for _ in range(lengths)):
        scene.ask(Fall(character=who.id, feet=feet, wounds=wounds))
    else:
        scene.tell(f"{who.name} drops {scene.units.length(feet)} and is only shaken.")


class Fall(Decision):
    kind: Literal["fall"] = "fall"
    feet: float
    wounds: int

    def question(self, scene: NowhereScene) -> Question:
        options = [
            Option("wound", f"Take {counted(self.wounds, 'Wound')}"),
            Option("spare", "Caught in time"),
        ]
        height = scene.units.length(self.feet)
        return Question(f"{subject_of(scene, self).name} falls {height}.", options)

    def answer(self, scene: NowhereScene, option: str) -> None:
        who, scene.outcome = subject_of(scene, self), Card("⚠️ A fall")
        if option == "wound":
            scene.change(who, "forma-wounds", self.wounds, "a fall")
        else:
            scene.tell(f"{who.name} catches hold of something.")
