"""How long a rest is, and what it restores."""

from collections.abc import Mapping, Sequence
from typing import Generic

from rules.core.actions.night import Rest
from rules.core.card import Menu
from rules.core.game_time import DAY, HOUR
from rules.core.schema.sheet import Effects
from rules.core.state.decision import Option
from rules.core.state.night import RestKind, RestUnderWay, Sleeper
from rules.core.unused_options import refuse_if_given
from rules.engine.policies.type_variables import S, W


class Resting(Generic[S, W]):
    def mode_of(self, scene: S, action: Rest, kind: RestKind) -> str:
        refuse_if_given(action, "mode", because="This game's rests have no modes.")
        return ""

    def usual_kind(self, action: Rest) -> RestKind:
        return "long"

    def bars_stay(self, scene: S) -> str:
        """Why there can be no extended rest here, if there can't."""
        return ""

    def line_up(self, scene: S, kind: RestKind, mode: str) -> dict[int, Sleeper]:
        """How everyone would rest now. It changes nothing, since the panel shows it too."""
        return {who.id: Sleeper() for who in scene.party.characters}

    def lie_down(self, scene: S, sleepers: dict[int, Sleeper], kind: RestKind, mode: str) -> None:
        pass

    def length(self, scene: S, who: W, sleeper: Sleeper) -> int:
        """Of a long rest, in minutes."""
        return scene.tables.resting.long_hours * HOUR

    def interval(self, scene: S, who: W) -> int:
        """From the start of one long rest until another, by day, can do any good."""
        return DAY

    def counts_from(self, scene: S, who: W, rest: RestUnderWay) -> int | None:
        """When that interval starts, for someone who has just slept."""
        return rest.bedtime

    def spare_watches(self, scene: S, who: W) -> int:
        """How many they can keep beyond their share, where nobody else would."""
        return 0

    def mends(self, scene: S) -> bool:
        """Whether resting here could get those who are down back on their feet."""
        return True

    def vigilance(self, scene: S, rest: RestUnderWay) -> Effects:
        """What helps or hinders the watch."""
        return []

    def rouse(self, scene: S, rest: RestUnderWay) -> None:
        """Something has found the party."""

    def setbacks(self, scene: S, rest: RestUnderWay) -> list[Option]:
        """What else the GM can say came of that, after which the rest goes on."""
        return []

    def set_back(self, scene: S, rest: RestUnderWay, option: str) -> None:
        pass

    def benefit(self, rest: RestUnderWay) -> str:
        """What someone who gets up too soon goes without."""
        return "benefit"

    def share(self, scene: S, rest: RestUnderWay, sleeper: Sleeper) -> float:
        """Of the benefit, for someone who gets up now."""
        return share_by(
            scene.tables.resting.interrupted, scene.party.minute - rest.bedtime, sleeper
        )

    def recover(self, scene: S, who: W, rest: RestUnderWay, share: float) -> None:
        """For each whom the rest may do good, however little of it they had."""
        rule = scene.tables.resting
        for trait, by in (rule.short_restores if rest.kind == "short" else rule.restores).items():
            scene.change(who, trait, int(by * share), "rest")

    def dream_die(self, scene: S, rest: RestUnderWay, sleeper: Sleeper) -> Sequence[str] | None:
        """Its faces: none where only the GM gives dreams, and None where not even they can."""
        return None if rest.kind == "short" else scene.tables.resting.dreams

    def describe(self, scene: S, rest: RestUnderWay) -> str:
        return ""

    def finish(self, scene: S, rest: RestUnderWay, rested: Sequence[W]) -> None:
        """Once everyone has recovered."""

    def menus(self, scene: S) -> list[Menu]:
        """What a rest just finished allows."""
        return []


def share_by(bands: Mapping[int, float], slept: int, sleeper: Sleeper) -> float:
    if slept >= sleeper.minutes:
        return 1
    return max([0, *[share for at, share in bands.items() if slept * 100 >= at * sleeper.minutes]])
