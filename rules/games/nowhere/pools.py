"""A test: (attribute + skill)d6, in which sixes explode, summed against a target."""

from dataclasses import dataclass

from rules.core.dice.notation import Chain, roll_chains
from rules.core.dice.source import Die
from rules.core.schema.sheet import Trial
from rules.engine.hand import HIGHEST_TOTAL, Hand
from rules.engine.policies.checking import Checking
from rules.games.nowhere.state import NowhereScene, Traveller
from rules.world.weather.sky import sky_now


@dataclass(slots=True, kw_only=True)
class Pool(Hand):
    """An edge throws the whole pool twice."""

    is_pool = True

    explodes_on: tuple[int, ...]
    botches_on: int
    critical_margin: int

    @property
    def notation(self) -> str:
        return f"{self.dice}d6"

    @property
    def totals(self) -> range:
        return range(1, HIGHEST_TOTAL + 1)

    @property
    def how_to_roll(self) -> str:
        explodes = f"exploding on {min(self.explodes_on)}+" if self.explodes_on else ""
        edge = {1: "best of two throws", -1: "worst of two throws"}.get(self.edge, "")
        return ", ".join(filter(None, (explodes.replace("6+", "6"), edge)))

    def throw(self, die: Die) -> tuple[list[Chain], list[Chain]]:
        first = roll_chains(die, self.dice, 6, self.explodes_on)
        if not self.edge:
            return first, []
        second = roll_chains(die, self.dice, 6, self.explodes_on)
        gain = (sum(map(sum, second)) - sum(map(sum, first))) * self.edge
        return (second, first) if gain > 0 else (first, second)

    def is_critical(self, faces: list[Chain], missed_by: int) -> bool:
        is_botched = bool(faces) and max(faces)[0] <= self.botches_on
        return is_botched or missed_by >= self.critical_margin

    def chance(self, target: int) -> float:
        needed = target - self.bonus
        if needed <= 0:
            return 1
        if not self.explodes_on and self.dice * 6 < needed:
            return 0
        # Only totals that fall short are tallied, which keeps exploding dice finite.
        one_die = [0.0] * needed
        for total in range(1, needed):
            stops = total <= 6 and total not in self.explodes_on
            goes_on = sum(one_die[total - face] for face in self.explodes_on if face < total)
            one_die[total] = (stops + goes_on) / 6
        short = [1.0] + [0.0] * (needed - 1)
        for _ in range(self.dice):
            short = [sum(short[t - f] * one_die[f] for f in range(1, t + 1)) for t in range(needed)]
        miss = min(1, sum(short))
        if not self.edge:
            return 1 - miss
        return 1 - miss**2 if self.edge > 0 else (1 - miss) ** 2


class PoolChecking(Checking[NowhereScene, Traveller]):
    def hand(self, scene: NowhereScene, who: Traveller, trial: Trial) -> Hand:
        rule, weather = scene.tables.checks, scene.tables.weather[sky_now(scene).kind]
        strange = () if scene.party.dungeon else weather.explodes_on
        return Pool(
            dice=who[trial.attribute] + who[trial.skill],
            sides=6,
            tags={trial.attribute, trial.skill},
            modifiers=[(f"explodes on {strange[0]}+", weather.name)] if strange else [],
            explodes_on=strange or rule.explodes_on[scene.house_rule("dice")],
            botches_on=1 if scene.party.dungeon else weather.botches_on,
            critical_margin=rule.critical_margin,
        )
