"""What want, sleeplessness and hazards do to a character."""

from collections.abc import Mapping, Sequence
from typing import Generic

from rules.core.schema.harm import Harm
from rules.engine.policies.type_variables import S, W


class Suffering(Generic[S, W]):
    """What a game adds to the harm that its tables give."""

    def serve_meal(self, scene: S, toil: float) -> bool:
        """For a game in which a part of a ration counts. False leaves the meal to the engine."""
        return False

    def go_without(self, scene: S, unserved: Mapping[str, Sequence[W]]) -> None:
        """After every meal, with those who got no food and those who got no water."""

    def miss_sleep(self, scene: S, who: W) -> None:
        pass

    def forget_wants(self, scene: S, who: W) -> None:
        """Needs are off: clear what `go_without`, or the heat and cold, have left behind."""

    def forget_missed_sleep(self, scene: S, who: W) -> None:
        """Sleep has been switched off or on: clear what `miss_sleep` has counted."""

    def suffer(self, scene: S, who: W, harm: Harm, hazard: str) -> None:
        pass

    def begin_ordeal(
        self, scene: S, hazard: str, who: W | None, target: int | None, feet: float | None
    ) -> None:
        """Play out a hazard that is staged."""

    def undergo(self, scene: S, hazard: str, exposed: Sequence[W], minutes: int) -> None:
        """Play out a staged hazard that goes on for so long."""

    def strangeness(self, who: W) -> int:
        """From 0 to about 9. It opens stranger passages in their dreams."""
        return 0

    def ailments(self, scene: S, who: W) -> list[str]:
        return []

    def notes(self, scene: S, who: W) -> list[str]:
        """Lines for the character sheet."""
        return []
