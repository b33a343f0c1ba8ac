"""What the hexcrawl adds to the shape of the tables."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.grid import BOOK_HEX_MILES
from rules.core.schema import land, sheet, travel
from rules.core.schema.data import GameData
from rules.core.schema.harm import Meeting
from rules.core.schema.tables import GameTables
from rules.core.schema.values import Id, InSix, Rolls, Staple

Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]


class Checks(sheet.Checks):
    save_base: int


class Condition(sheet.Condition):
    hinders: list[Attribute] = []
    """Rolls with these attributes have disadvantage."""

    @cached_property
    def named_effects(self) -> sheet.Effects:
        hindrance = [sheet.Effect(on=[*self.hinders], edge=-1)] if self.hinders else []
        return [(self.name.lower(), effect) for effect in (*self.effects, *hindrance)]


class Terrain(land.Terrain):
    forage: Annotated[int, Field(ge=2, le=30)] = 9
    dry: bool = False
    treeless: bool = False

    def target_for(self, task: str) -> int | None:
        return self.forage

    @property
    def free(self) -> Sequence[Staple]:
        lacks: dict[Staple, bool] = {"water": self.dry, "fuel": self.treeless}
        return [*self.gives, *(item for item, is_lacking in lacks.items() if not is_lacking)]


class Climate(land.Climate):
    harsh: bool = False


class Weather(land.Weather):
    harsh: bool = False
    rain: bool = False
    murky: bool = False

    @cached_property
    def all_tags(self) -> frozenset[str]:
        """A flag that is given outranks the tag."""
        flags = {"rain": self.rain, "murky": self.murky}
        given = {tag: flag for tag, flag in flags.items() if tag in self.model_fields_set}
        wanted = dict.fromkeys(self.tags, True) | given
        return frozenset(tag for tag, is_on in wanted.items() if is_on)

    @property
    def consequences(self) -> str:
        harsh = "A night in this is harsh without shelter and a fire." if self.harsh else ""
        return f"{self.effects_text} {harsh}".strip()


class Pace(travel.Pace):
    watches: Annotated[int, Field(ge=1, le=12)]
    wildlife: InSix = 0
    hustles: bool = False
    explores: bool = False
    forages: bool = False

    def miles_a_day(self, roads: travel.Roads) -> float:
        return BOOK_HEX_MILES * roads.day_hours / (self.watches * roads.watch_hours)

    @property
    def is_hurried(self) -> bool:
        return self.hustles

    @property
    def sees_afar(self) -> bool:
        return self.explores


class Roads(travel.Roads):
    free_watches: int
    stress: int
    mount_damage: int


class Nights(GameData):
    sleep_hours: int
    strain_relief: int
    privation: dict[Staple, list[int]]
    """System Strain for the first day without, and for each later one."""
    harsh_strain: int
    harsh_at: int
    """A night this cold is harsh, in °C."""
    skipped: list[Rolls]
    saves_from: int
    first_aid: Rolls
    first_aid_strain: int
    attunements: int
    spellbooks: list[Id]
    """Words by which an item's name says that it is one."""


class Tables(GameTables):
    open_to_packs = (*GameTables.open_to_packs, "wildlife", "sites")
    closed_to_packs: ClassVar = {
        "terrains": (
            *("by_day", "by_night", "least_exposure", "good_going", "transport", "running"),
            *("targets", "difficulty"),
        ),
        "climates": ("by_day", "by_night", "severity"),
        "features": ("by_day", "by_night"),
        "weather": ("damages_tents",),
    }
    idle_land_tags = frozenset({"corrupted", "foul", "hot", "icebound"})

    conditions: dict[Id, Condition]
    checks: Checks
    terrains: dict[Id, Terrain]
    climates: dict[Id, Climate]
    weather: dict[Id, Weather]
    paces: dict[Id, Pace]
    roads: Roads
    nights: Nights
    wildlife: dict[Id, dict[Id, Meeting]]
