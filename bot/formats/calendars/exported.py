"""What the models of both programs' files are made of."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from rules.core.refusal import Refusal
from rules.core.schema.calendar import LONGEST_CYCLE

Days = Annotated[int, Field(ge=0, le=1000)]
Place = Annotated[int, Field(ge=-(10**6), le=10**6)]
"""Of a month or a day. One that is out of range is common, and no reason to refuse a file."""
Interval = Annotated[int, Field(ge=0, le=LONGEST_CYCLE)]
Shift = Annotated[float, Field(ge=-(10**8), le=10**8)]
Cycle = Annotated[float, Field(ge=0, le=100_000)]


class Exported(BaseModel):
    """Keys that are not declared are ignored."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """An empty box is saved as null or "", and PHP writes an empty object as an empty list."""
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value not in (None, "")}
        return {} if given == [] else given


def check_day(hours: int, minutes: int, seconds: int = 60) -> None:
    for whole, parts, count, usual in (
        ("day", "hours", hours, 24),
        ("hour", "minutes", minutes, 60),
        ("minute", "seconds", seconds, 60),
    ):
        if count != usual:
            raise Refusal(
                f"That calendar's {whole} has {count:,} {parts}, and travel needs one of {usual}. "
                f"Set it to {usual} and export it again."
            )
