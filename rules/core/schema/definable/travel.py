"""Marching and foraging, within bounds that play can bear."""

from typing import Annotated

from pydantic import Field

from rules.core.schema import travel
from rules.core.schema.values import STAPLES, Id, one_of

Kit = Annotated[dict[Id, Annotated[int, Field(ge=0, le=100)]], Field(max_length=20)]


class Roads(travel.Roads):
    day_miles: Annotated[float, Field(ge=1, le=200)]
    day_hours: Annotated[int, Field(ge=4, le=12)] = 8
    push_hours: Annotated[int, Field(ge=1, le=8)] = 2
    encounter_minutes: Annotated[int, Field(ge=0, le=240)] = 0
    kit_days: Annotated[int, Field(ge=1, le=30)] = 7
    kit: Kit = {}
    kit_each: Kit = {}
    low_days: Annotated[int, Field(ge=1, le=7)] = 1


class Pace(travel.Pace):
    share: Annotated[float, Field(ge=0.1, le=5)]
    """Of the miles in a day."""
    hurried: bool = False
    wary: bool = False
    """Sees an encounter from afar."""

    def miles_a_day(self, roads: travel.Roads) -> float:
        assert isinstance(roads, Roads)
        return roads.day_miles * self.share

    @property
    def is_hurried(self) -> bool:
        return self.hurried

    @property
    def sees_afar(self) -> bool:
        return self.wary


class Search(travel.Search):
    minutes: Annotated[int, Field(ge=10, le=720)]
    spoils_in_days: Annotated[int, Field(ge=0, le=365)] = 0


class Foraging(travel.Foraging):
    searches: dict[Annotated[str, one_of(*STAPLES)], Search]
    least: Annotated[int, Field(ge=0, le=1000)] = 0
    most: Annotated[int, Field(ge=1, le=1000)] = 1000
    fresh_miles: Annotated[float, Field(ge=0, le=100)] = 3
