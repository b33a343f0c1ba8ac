"""Weather comes in periods: a day from 08:00, and a night from 20:00."""

from rules.core.game_time import HOUR, MORNING

PERIOD = 12 * HOUR


def period_of(minute: int) -> int:
    return (minute - MORNING) // PERIOD


def start_of(period: int) -> int:
    return period * PERIOD + MORNING


def is_night(period: int) -> bool:
    return period % 2 == 1


def day_of_period(period: int) -> int:
    """A night belongs to the day on which it begins."""
    return period // 2 + 1
