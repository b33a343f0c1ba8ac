"""The phases of a moon."""

import math
from enum import IntEnum

from rules.core.schema.calendar import Moon
from rules.world.calendar.dates import Dates, date_written


class Phase(IntEnum):
    NEW = 0
    WAXING_CRESCENT = 1
    FIRST_QUARTER = 2
    WAXING_GIBBOUS = 3
    FULL = 4
    WANING_GIBBOUS = 5
    LAST_QUARTER = 6
    WANING_CRESCENT = 7


def placed(moon: Moon, dates: Dates) -> Moon:
    """With the `shift` that makes it full at noon on the day that it names, if it names one."""
    if not moon.full_on:
        return moon
    noon = dates.ordinal_of(date_written(dates.calendar, moon.full_on)) + 0.5
    return moon.model_copy(update={"shift": noon - moon.cycle / 2, "full_on": None})


def age_of(moon: Moon, ordinal: float) -> float:
    """The share of its cycle since it was new."""
    return (ordinal - moon.shift) / moon.cycle % 1


def phase_of(moon: Moon, ordinal: int) -> Phase:
    """New, full and the quarters each have the one day in which they fall."""
    first, last = (4 * (day - moon.shift) / moon.cycle for day in (ordinal, ordinal + 1))
    # A moon so quick that it passes two in a day is called new or full.
    passed = sorted(range(math.ceil(first), math.ceil(last)), key=lambda quarter: quarter % 2)
    return Phase(2 * passed[0] % 8 if passed else (2 * math.floor(first) + 1) % 8)


def brightness(moon: Moon, ordinal: int) -> float:
    """The share of its face that is lit at the midnight which ends that day."""
    return (1 - math.cos(math.tau * age_of(moon, ordinal + 1))) / 2
