"""Which dice someone picks up for a check or a save."""

from typing import Generic

from rules.core.scene import Scene
from rules.core.schema.sheet import Trial
from rules.core.state.character import Character
from rules.core.words import signed
from rules.engine.hand import Hand
from rules.engine.policies.type_variables import S, W


class Checking(Generic[S, W]):
    def hand(self, scene: S, who: W, trial: Trial) -> Hand:
        """Before any effect is added to it."""
        checks, traits = scene.tables.checks, scene.tables.traits
        if (trial.save or trial.skill) in scene.tables.whole_bonuses:
            return _with_whole_bonus(scene, who, trial)
        options = checks.saves[trial.save].attributes if trial.save else [trial.attribute]
        attribute = max(options, key=who.__getitem__)
        hand = Hand(dice=checks.dice, sides=checks.sides, tags={attribute, trial.skill, trial.save})
        if skill := who[trial.skill]:
            hand.modifiers.append(
                (signed(skill), traits[trial.skill].name if skill > 0 else "untrained")
            )
        if by := checks.modifier(who[attribute]) if attribute else 0:
            hand.modifiers.append((signed(by), traits[attribute].name))
        hand.bonus = skill + by
        return hand


def _with_whole_bonus(scene: Scene, who: Character, trial: Trial) -> Hand:
    """The bonus on the sheet has its usual attribute in it already."""
    tables, checks, trait = scene.tables, scene.tables.checks, trial.save or trial.skill
    usual = tables.whole_bonuses[trait]
    attribute = trial.attribute or usual
    hand = Hand(dice=checks.dice, sides=checks.sides, tags={attribute, trait}, bonus=who[trait])
    if attribute != usual:
        hand.bonus += checks.modifier(who[attribute]) - checks.modifier(who[usual])
    if hand.bonus:
        hand.modifiers.append((signed(hand.bonus), tables.traits[trait].name))
    return hand
