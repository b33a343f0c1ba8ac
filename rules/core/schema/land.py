"""Land, weather and gear."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from rules.core.schema.boats import Vessel
from rules.core.schema.sheet import Affecting
from rules.core.schema.values import (
    Amount,
    Id,
    InSix,
    OfAPart,
    Price,
    Prose,
    Rolls,
    Small,
    Speed,
    Staple,
    Target,
    Weight,
)
from rules.core.schema.weather import (
    ClimateSky,
    CloudRange,
    Colouring,
    KindOfWeather,
    Tagged,
    TerrainSky,
    WindRange,
)

LAND_TAGS = frozenset(
    {"corrupted", "covered", "dark", "distorted", "foul", "hostile", "hot", "icebound", "indoors"}
    | {"restless", "safe", "signposted", "bastion", "unsafe", "unstable", "warm"}
)
WEATHER_TAGS = frozenset({"disorienting", "loud", "murky", "rain", "snow", "strange"})
"""The tags that the engine looks for. A game or its tables give a meaning to others."""


class Surroundings(Affecting, Tagged):
    """What a terrain, a climate, a domain or a feature can add to a place."""

    water_need: Amount = 0
    gives: list[Staple] = []
    """Free for the taking."""
    hazards: list[Id] = []
    hazard_chance: InSix = 0
    constant: str = ""
    """A hazard that never lets up."""
    unsheltered: str = ""
    """A hazard for those who sleep in the open."""
    by_day: str = ""
    by_night: str = ""
    """Exposures."""
    text: Prose = ""
    prompt: Prose = ""
    """Handed to the GM on arrival, for what has no numbers."""

    @property
    def free(self) -> Sequence[Staple]:
        return self.gives


class Feature(Surroundings):
    speed: Speed = 1


class Terrain(Surroundings, TerrainSky):
    climate: Id = "temperate"
    speed: Speed = 1
    sight: Annotated[int, Field(ge=0, le=3)] = 1
    """How many 12-mile hexes away the party can see."""
    water: bool = False
    town: bool = False
    apart: bool = False
    """Has only its own encounters and sites, and none of those for anywhere."""
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")] = "#c9c2a8"
    symbol: str = ""
    good_going: Speed | None = None
    transport: Speed | None = None
    needs_gear: str = ""
    or_skill: str = ""
    speed_without: Speed = 1
    targets: dict[Id, Target] = {}
    difficulty: Small = 0
    food_factor: Amount = 1
    lacks: list[Staple] = []
    running: str = ""
    """A hazard for those who hurry."""
    least_exposure: str = ""
    """Holds wherever the climate brings no exposure of its own."""
    views: list[Prose] = []
    encounter_distance: Rolls | None = None
    """In tens of feet."""

    def target_for(self, task: str) -> int | None:
        return self.targets.get(task)


class Climate(Surroundings, ClimateSky):
    severity: Small = 0


class Domain(Surroundings, Colouring):
    """A named region with laws of its own."""

    terrain: Id
    climate: Id
    navigation: Target | None = None
    food_factor: Amount = 1


class Gear(Affecting, OfAPart):
    text: Prose = ""
    also: list[Id] = []
    """Other words for it."""
    holds: Amount = 0
    """Rations of water."""
    contained: bool = False
    """Takes up room in the party's water containers."""
    divides: bool = False
    """Comes in halves and quarters."""
    burns: Annotated[int, Field(ge=0, le=1000)] = 0
    """Turns of light."""
    advised: bool = False
    """A plan may suggest buying one."""
    weight: Weight | None = None
    price: Price | None = None
    drawn_by: Annotated[int, Field(ge=0, le=20)] = 0
    """For a vehicle, how many animals can be hitched to it."""
    carries_itself: bool = False
    """Its weight is no part of the load."""
    carries: Weight = 0
    """What such a thing adds to the party's capacity, as any vessel does afloat."""
    vessel: Vessel | None = None


class Weather(Affecting, KindOfWeather):
    icon: str = "🌦️"
    night_icon: str = ""
    """For weather whose own icon has the sun in it."""
    text: Prose = ""
    speed: Speed = 1
    cloud: CloudRange | None = None
    wind: WindRange | None = None
    """The least and most that go with it: eighths of the sky, and force on the Beaufort scale."""
    hazard: str = ""
    """Strikes the unsheltered, who hunker down if they can."""
    underfoot: str = ""
    """Strikes once those who march in it."""
    onset: str = ""
    """Strikes everyone once."""
    unsheltered: str = ""
    """Strikes those who sleep out in it."""
    damages_tents: InSix = 0
    prompt: Prose = ""

    @property
    def consequences(self) -> str:
        return self.effects_text
