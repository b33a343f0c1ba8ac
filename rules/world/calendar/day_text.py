"""A day's season, sun and moons, in words."""

import math

from rules.core.game_time import day_of, time_of
from rules.core.scene import Scene
from rules.core.schema.calendar import Moon
from rules.core.words import counted
from rules.world.calendar.almanac import Almanac, Day, almanac_of
from rules.world.calendar.moons import Phase, phase_of

SEASON_ICONS = {"winter": "❄️", "spring": "🌱", "summer": "☀️", "autumn": "🍂"}
PHASE_ICONS = "🌑🌒🌓🌔🌕🌖🌗🌘"


def phase_name(phase: Phase) -> str:
    return phase.name.lower().replace("_", " ")


def today_lines(scene: Scene) -> list[str]:
    """The season, sun and moons on one line, if there is a calendar."""
    almanac, today = almanac_of(scene), day_of(scene.party.minute)
    if not almanac:
        return []
    ordinal = almanac.ordinal_of(today)
    moons = "".join(PHASE_ICONS[phase_of(moon, ordinal)] for moon in almanac.calendar.moons)
    return [" · ".join(filter(None, (sun_line(almanac.day(today)), moons)))]


def day_lines(almanac: Almanac, day: int) -> list[str]:
    moons = [moon_line(moon, almanac.ordinal_of(day)) for moon in almanac.calendar.moons]
    return [sun_line(almanac.day(day)), *moons]


def sun_line(day: Day) -> str:
    sun = f"{time_of(day.sunrise)}, sunset {time_of(day.sunset)}"
    if not day.season:
        return f"🌅 Sunrise {sun}"
    return f"{SEASON_ICONS[day.season.like]} {day.season.name} · sunrise {sun}"


def moon_line(moon: Moon, ordinal: int) -> str:
    """With the wait until it is next full or new, whichever is sooner."""
    phase = phase_of(moon, ordinal)
    line = f"{PHASE_ICONS[phase]} {moon.name}: {phase_name(phase)}"
    if phase in (Phase.NEW, Phase.FULL):
        return line
    halves = math.ceil(2 * (ordinal - moon.shift) / moon.cycle)
    wait = math.floor(moon.shift + halves * moon.cycle / 2) - ordinal
    when = "tomorrow" if wait == 1 else f"in {counted(wait, 'day')}"
    return f"{line}, {'full' if halves % 2 else 'new'} {when}"
