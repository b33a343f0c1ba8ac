"""Needs and rests, within bounds that play can bear."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.schema import harm, rest
from rules.core.schema.values import Share, Speed, one_of


class Stage(harm.Stage):
    at: Annotated[int, Field(ge=1, le=999)]
    speed: Speed = 1


def _rising(stages: list[Stage]) -> list[Stage]:
    starts = [stage.at for stage in stages]
    if starts != sorted({*starts}):
        raise ValueError("must be in order, each stage “at” more than the one before")
    return stages


Stages = Annotated[list[Stage], Field(max_length=10), AfterValidator(_rising)]


class Needs(harm.Needs):
    hunger: Stages = []
    thirst: Stages = []
    sleeplessness: Stages = []
    meals_to_recover: Annotated[int, Field(ge=1, le=30)] = 1
    hot_thirst_days: Annotated[int, Field(ge=1, le=6)] = 1


class Body(harm.Body):
    food: Annotated[float, Field(ge=0.25, le=10, multiple_of=0.25)] = 1
    needs: dict[Annotated[str, one_of("any")], Needs]
    exhaustion: Stages = []
    sleepless_hours: Annotated[int, Field(ge=20, le=240)] = 24
    sleepless_exhaustion: Annotated[int, Field(ge=0, le=20)] = 0


ShortRest = Annotated[int, Field(ge=1, le=240)]
Percentage = Annotated[int, Field(ge=1, le=100)]


class Resting(rest.Resting):
    short_minutes: ShortRest = 60
    shortest_minutes: ShortRest = 60
    longest_short_minutes: ShortRest = 60
    short_per_day: Annotated[int, Field(ge=1, le=24)] | None = None
    long_hours: Annotated[int, Field(ge=1, le=12)] = 8
    interrupted: dict[Percentage, Share] = {}

    @model_validator(mode="after")
    def _allows_its_usual_length(self) -> Self:
        least, most = self.shortest_minutes, self.longest_short_minutes
        if not least <= self.short_minutes <= most:
            raise ValueError(f"needs “short_minutes” from the shortest, {least}, to {most}")
        return self
