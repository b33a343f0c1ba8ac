"""When navigation is rolled, and what a pace costs and earns."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from rules.core.actions.road import Travel
from rules.core.game_time import DAY
from rules.core.grid import BOOK_HEX_MILES
from rules.core.state.character import Character
from rules.core.state.goods import Drawn
from rules.engine.policies.type_variables import P, S


class Limit(NamedTuple):
    """The fastest pace that something allows."""

    pace: str
    mark: str
    """An id for the cause, so that a journey tells of it once."""
    why: str


class Marching(Generic[S, P]):
    def limit(self, scene: S, ordered: P) -> Limit | None:
        """What holds the party to less than it was ordered, if anything does."""
        return None

    def miles_a_day(self, scene: S, pace: P) -> float:
        """The rate at which it walks just now, before the land and the weather slow it."""
        return pace.miles_a_day(scene.tables.roads)

    def on_foot(self, scene: S) -> Sequence[Character]:
        """Those whose weariness can slow the party."""
        return scene.party.characters

    def stays_put(self, scene: S, action: Travel, pace: P) -> bool:
        """Whether this journey goes round the hex that the party is in."""
        return False

    def bearing(self, scene: S, pace: P) -> str:
        """Navigation is rolled each day, and again when this changes. Empty for no roll."""
        march, grid = scene.party.march, scene.grid
        # Small hexes change their terrain more often, and must not bring more rolls for that.
        is_too_soon = grid.is_fine and march.hexes_since_navigating * grid.miles < BOOK_HEX_MILES
        if march.navigated and is_too_soon:
            return march.navigated
        return f"{scene.party.place.terrain}/{scene.party.place.domain}"

    def knows_the_way(self, scene: S) -> bool:
        return False

    def next_toll(self, scene: S, pace: P) -> int:
        """How many minutes the party can walk before `tire` or `bearing` has news."""
        return DAY

    def tire(self, scene: S, pace: P, minutes: int) -> None:
        """The day's march already includes these minutes."""

    def take_up(self, scene: S, pace: P) -> None:
        """The first step at this pace in a leg."""

    def leave_hex(self, scene: S, pace: P) -> None:
        """The book's 12 miles, and only when the whole of them was crossed at this pace."""

    def enter_hex(self, scene: S, pace: P) -> None:
        """Straight after `leave_hex`."""

    def part_with(self, scene: S, amounts: Mapping[str, float]) -> Drawn:
        """These stores are about to leave the party, and what is drawn on them goes too."""
        return {}

    def take_in(self, scene: S, amounts: Mapping[str, float], drawn: Drawn) -> Drawn:
        """These are about to be taken from a lot. Returns what is drawn on the rest of it."""
        return drawn
