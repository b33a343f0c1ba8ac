"""Camp and rest."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.core.schema.data import GameData
from rules.core.schema.values import Amount, Id, InSix, Small

LONGEST_SHORT_REST = 480
LONGEST_STAY = 30
MOST_WATCHES_KEPT = 2


def _covers_the_die(faces: list[str]) -> list[str]:
    if len(faces) not in (0, 6):
        raise ValueError("must have one entry for each face of a d6, or none")
    return faces


DreamDie = Annotated[
    list[Literal["nightmare", "neither", "dream"]], AfterValidator(_covers_the_die)
]


class Camping(GameData):
    fuel: Amount = 1
    relight_minutes: int = 10
    safe_chance: InSix = 0
    unsafe_chance: InSix = 1
    """Of an encounter in a night outdoors."""
    watch_hours: int = 2
    watches_a_night: int = 4
    most_watches: Annotated[int, Field(le=MOST_WATCHES_KEPT)] = 1
    all_night_bonus: Small = 0


class Resting(GameData):
    short_minutes: int = 60
    shortest_minutes: int = 60
    longest_short_minutes: Annotated[int, Field(le=LONGEST_SHORT_REST)] = 60
    short_per_day: int | None = None
    long_hours: int = 8
    gap: str = "24 hours after the last"
    """When a long rest by day does good, in words."""
    interrupted: dict[int, float] = {}
    """From this percentage of a rest on, this share of its benefit."""
    restores: dict[Id, Small] = {}
    """What a long rest does to each trait."""
    short_restores: dict[Id, Small] = {}
    dreams: DreamDie = []
    longest_stay: Annotated[int, Field(ge=1, le=LONGEST_STAY)] = LONGEST_STAY
