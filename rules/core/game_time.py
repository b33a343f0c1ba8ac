"""Game time, counted in whole minutes from the midnight that begins Day 1."""

from rules.core.words import counted

HOUR = 60
DAY = 24 * HOUR
DAWN = 5 * HOUR
MORNING = 8 * HOUR
NOON = 12 * HOUR
EVENING = 16 * HOUR
DUSK = 20 * HOUR
BEDTIME = 22 * HOUR


def day_of(minute: int) -> int:
    return minute // DAY + 1


def next_time(minute: int, time_of_day: int) -> int:
    """The first moment after `minute` at which the clock shows `time_of_day`."""
    return minute + ((time_of_day - minute) % DAY or DAY)


def is_daytime(minute: int) -> bool:
    return MORNING <= minute % DAY < DUSK


def is_bedtime(minute: int) -> bool:
    return not MORNING <= minute % DAY < EVENING


def time_of(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def duration(minutes: int) -> str:
    parts = (minutes // DAY, "day"), (minutes % DAY // HOUR, "hour"), (minutes % HOUR, "minute")
    return " ".join(counted(amount, unit) for amount, unit in parts if amount) or "no time"
