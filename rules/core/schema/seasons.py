"""What the time of year does to a journey, and how it shows."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from rules.core.schema.calendar import Quarter
from rules.core.schema.data import GameData
from rules.core.schema.sheet import Affecting
from rules.core.schema.values import Id, Prose, Row, Share, Small, Speed, one_of

Look = Literal["spring", "summer", "autumn", "winter", "snow", "scorching", "plain"]
"""How the land shows the time of year. `plain` is not at all."""
Celsius = Annotated[int, Field(ge=-100, le=100)]
Lines = Annotated[list[Prose], Field(max_length=50)]


class Night(Affecting):
    """So much light between sunset and sunrise."""

    moonlight: Share = 0
    """The least that it takes, as a share of a full moon in a clear sky."""
    speed: Speed = 1
    icon: str = "🌙"
    text: Prose = ""
    views: Lines = []
    """They replace the land's own for a march that sets out in this light."""


class Footing(Row):
    """Mud or snow, and what it multiplies a march by."""

    speed: Speed = 1
    on_a_road: Speed = 1
    gear: str = ""
    with_gear: Speed = 1
    """With one for everyone."""
    usual_in: list[Id] = []
    """Terrains whose own speed allows for it already."""


class Extreme(Row):
    """Heat or cold that goes by the temperature."""

    icon: str = "🌡️"
    at_most: Celsius = 100
    at_least: Celsius = -100
    """It holds between these two, to the nearest °C."""
    exposure: str = ""
    """Without one, the table is only told."""
    text: Prose = ""


class Seasons(GameData):
    looks: dict[Id, dict[Quarter, Look]] = {}
    """By climate, for each season that does not look like itself there."""
    lean_winter: Small = 0
    """Added to the target of a search for food."""
    always_lean: list[Id] = []
    """Terrains and climates where winter makes it no worse."""
    underfoot: dict[Annotated[str, one_of("mud", "snow", "deep-snow")], Footing] = {}
    snow_gives_water: bool = False
    nights: dict[Id, Night] = {}
    through_cloud: Share = 1
    """How much of the moonlight gets through."""
    extremes: dict[Id, Extreme] = {}
    turns: dict[Look, Prose] = {}
    """Told on a season's first morning."""
    mornings: dict[Look, Lines] = {}
    views: dict[Id, dict[Look, Lines]] = {}
    """By terrain. Those of winter and snow replace its own, and the rest are added to them."""

    @cached_property
    def extremes_by_degree(self) -> dict[int, Extreme]:
        return {
            degree: extreme
            for extreme in self.extremes.values()
            for degree in range(extreme.at_least, extreme.at_most + 1)
        }

    @cached_property
    def exposes(self) -> bool:
        """Whether any temperature does harm."""
        return any(extreme.exposure for extreme in self.extremes.values())
