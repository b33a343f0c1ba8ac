"""What a party can carry, what becomes of one that carries more, and the coin that it pays in."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Label, Price, Prose, Row, Speed, Weight

Multiple = Annotated[float, Field(ge=1, le=100)]


class Overload(Row):
    """A way to move more than the party's capacity. Its name is the cause of the slowness."""

    times: Multiple = 1
    more_each: Weight = 0
    """It reaches to the capacity so many times over, and this much more for each bearer."""
    speed: Speed = 1
    miles: Annotated[float, Field(ge=1, le=200)] | None = None
    """The most that a day's march then covers, whatever the pace."""


class Coin(Row):
    """Its id is what follows an amount."""

    worth: Annotated[int, Field(ge=1, le=1_000_000)]
    """In the smallest coin."""
    also: list[Id] = []
    counted_in: bool = True
    """Sums are written in it. Any other is only understood."""


class Animal(Row):
    """A kind of mount."""

    also: list[Id] = []
    scores: Prose = ""
    """As they would be typed, for one that is given none."""


class OwnUnit(Row):
    """For a game that does not weigh in pounds."""

    pounds: Annotated[float, Field(ge=0.1, le=1000)]
    also: list[Label] = []


class Loads(GameData):
    unit: OwnUnit | None = None
    carries: Weight = 0
    strength: str = ""
    per_strength: Weight = 0
    """A person carries the first, and this much more for each point of that score, rounded down."""
    by_size: dict[int, Annotated[float, Field(gt=0, le=100)]] = {}
    mount_carries: Weight = 0
    mounts_have_strength: bool = False
    """One whose sheet gives other than the usual score then carries as a person would."""
    animals: Annotated[Mapping[Id, Animal], Field(max_length=50)] = {}
    rider: Weight = 0
    """What a rider takes from a mount's capacity."""
    riders_stay_laden: bool = False
    """That allows for a rider's own load."""
    pull: Multiple = 1
    """An animal draws so many times what it carries, vehicle included."""
    no_wheels: list[Id] = []
    """Terrains in which a vehicle must be manhandled, except on a road."""
    manhandled_speed: Speed = 0.25
    overloads: Annotated[list[Overload], Field(min_length=1, max_length=5)]
    """The lightest first. Beyond the last, nothing moves."""
    coins: Annotated[Mapping[Id, Coin], Field(max_length=12)]
    purse_each: Price = 0
    """What each player's character adds to the purse."""
    source: Prose = ""
    """For `/rules`: which of the numbers are rulings."""

    @model_validator(mode="after")
    def _has_a_smallest_coin(self) -> Self:
        if not any(coin.worth == 1 and coin.counted_in for coin in self.coins.values()):
            raise ValueError("one of the coins that sums are counted in should be worth 1")
        return self
