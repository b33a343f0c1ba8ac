"""A save: a d20 against 16, less the level and the better of two modifiers."""

from dataclasses import dataclass

from rules.core.schema.sheet import Trial
from rules.engine.checks import attempt
from rules.engine.hand import Hand
from rules.engine.policies.checking import Checking
from rules.games.wwn.state import Adventurer, CrawlScene


@dataclass(slots=True, kw_only=True)
class SavingThrow(Hand):
    def passes(self, thrown: int, target: int) -> bool:
        return thrown == 20 if thrown in (1, 20) else thrown + self.bonus >= target


def saving_throw(scene: CrawlScene, who: Adventurer, kind: str) -> SavingThrow:
    rule = scene.tables.checks
    best = max(rule.saves[kind].attributes, key=who.__getitem__)
    target = rule.save_base - who["level"] - rule.modifier(who[best])
    return SavingThrow(dice=1, sides=20, tags={kind, best}, target=target)


class ChecksAndSaves(Checking[CrawlScene, Adventurer]):
    def hand(self, scene: CrawlScene, who: Adventurer, trial: Trial) -> Hand:
        if trial.save:
            return saving_throw(scene, who, trial.save)
        return super().hand(scene, who, trial)


def save(scene: CrawlScene, who: Adventurer, kind: str) -> bool:
    name = scene.tables.checks.saves[kind].name
    return attempt(scene, who, kind, name, Trial(save=kind), None, shown=True).success
