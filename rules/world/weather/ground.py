"""What the weather has left underfoot."""

from enum import StrEnum

from rules.core.scene import Scene
from rules.world.weather.sky import sky_at


class Underfoot(StrEnum):
    NOTHING = ""
    MUD = "mud"
    SNOW = "snow"
    DEEP_SNOW = "deep-snow"


def underfoot_at(scene: Scene, minute: int) -> Underfoot:
    """It holds for as long as `sky_at` that minute does."""
    tags = sky_at(scene, minute).weather.all_tags
    if scene.party.dungeon:
        return Underfoot.NOTHING
    if "snow" in tags:
        return Underfoot.DEEP_SNOW if "murky" in tags else Underfoot.SNOW
    return Underfoot.MUD if {"rain", "murky"} <= tags else Underfoot.NOTHING
