"""Tracks: those that the GM describes, and the real ones that other parties leave."""

import re
from dataclasses import dataclass

from rules.core.names import as_names, choose
from rules.core.other_parties import other_party
from rules.core.scene import Scene
from rules.world.maps.knowledge import position_of

_YOUNGEST_HOURS = {"fresh": 0, "recent": 1, "old": 6, "ancient": 24}
AGES = as_names(_YOUNGEST_HOURS)
GROUNDS = {"soft": "Soft (mud, snow)", "firm": "Firm", "hard": "Hard (rock, stone)"}
_AGE = re.compile(r"(\d{1,3}(?:\.\d+)?) ?(?:(d|days?)|h|hours?)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Spoor:
    made: int
    leads: str


def hours_old(age: str) -> float:
    """Read `recent`, `6 hours` or `3 days`."""
    if match := _AGE.fullmatch(age.strip()):
        return float(match[1]) * (24 if match[2] else 1)
    return _YOUNGEST_HOURS[choose(age, AGES, "age of tracks")]


def real_trail(scene: Scene, name: str) -> Spoor | None:
    """The newest trail that a party left in this hex. Nobody finds one from their own future."""
    now, other = scene.party.minute, other_party(scene, name)
    stays = scene.world.passages.get(str(position_of(scene).true), [])
    stay = next((s for s in reversed(stays) if s.party == other.id and s.arrived <= now), None)
    if not stay:
        return None
    if stay.left is None or stay.left > now:
        return Spoor(min(now, other.minute), "somewhere close by")
    return Spoor(
        stay.left, "nowhere" if stay.heading is None else scene.grid.directions[stay.heading]
    )
