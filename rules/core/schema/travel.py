"""Marching, foraging, tracking and dungeon turns."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from rules.core.schema.data import GameData
from rules.core.schema.sheet import Affecting
from rules.core.schema.values import Amount, Id, InSix, OfAPart, Prose, Rolls, Small, Speed, Target

USUAL_PACE = "normal"
MOST_WATCHES_MARCHED = 4


class Roads(GameData):
    leg: Literal["day", "hex"] = "day"
    """What a plain `/travel` covers, and what each encounter check is for."""
    day_hours: int = 8
    push_hours: int = 2
    """How much longer a party marches when it pushes on."""
    watch_hours: int = 0
    most_watches: Annotated[int, Field(le=MOST_WATCHES_MARCHED)] = 0
    """For a game that counts the day in watches."""
    kept_pace_minutes: int = 60
    """How long a pace must be kept before its benefits outlast the march."""
    carrying_speed: Speed = 1
    mount_speed: Speed = 1
    """At a hurried pace, with a mount for everyone."""
    dark_speed: Speed = 0.5
    lost_hours: Rolls = "1"
    lost_hours_on_map: bool = True
    lost_trouble: InSix = 0
    encounter_minutes: int = 0
    sites: Rolls = "1"
    """How many there are to find in a hex that the GM has not marked."""
    site_chance: dict[Id, InSix] = {}
    """By pace: that of coming upon a site in a leg, with no search."""
    container: Id = "waterskin"
    """What a kit carries its water in, and a plan suggests buying."""
    kit_days: int = 7
    kit: dict[Id, int] = {}
    kit_each: dict[Id, int] = {}
    """The gear that a party is outfitted with: for all, and for each person."""
    low_days: int = 1
    """Stores for fewer days than this send foragers out, under standing orders."""


class Pace(Affecting, OfAPart):
    text: Prose = ""
    encounter: InSix = 1
    hazard: str = ""
    """Tested at the day's end."""
    on_meeting: Prose = ""
    """What the GM is told when a creature is met at this pace."""

    def miles_a_day(self, roads: Roads) -> float:
        raise NotImplementedError

    @property
    def is_hurried(self) -> bool:
        raise NotImplementedError

    @property
    def sees_afar(self) -> bool:
        return False


class PaceInMiles(Pace):
    miles: Annotated[float, Field(ge=1, le=200)]
    hurried: bool = False

    def miles_a_day(self, roads: Roads) -> float:
        return self.miles

    @property
    def is_hurried(self) -> bool:
        return self.hurried


class Search(GameData):
    task: Id
    minutes: int
    finds: Rolls
    again: Small = 0
    """Added to the target for each earlier search of the same ground today."""
    most_helpers: int = 0
    helper_dice: Small = 0
    fills: bool = False
    """Success fills every skin, failure `finds` foul water, and a halt allows one search."""
    critical: str = ""
    """The hazard of a critical failure."""
    spoils_in_days: int = 0
    unit: Literal["ration", "pound", "gallon"] = "ration"
    """What one of it is, in the stores and in a find."""


class Foraging(GameData):
    searches: Mapping[Id, Search] = {}
    """For food, water and fuel."""
    adds_skill: str = ""
    """Every forager's, to what a search finds."""
    once_a_day: bool = False
    """Each forager has one check a day, which finds some of everything that can be sought."""
    adds_attribute: str = ""
    """Its modifier, to each find of such a check."""
    least: int = 0
    most: int = 1000
    fresh_miles: float = 3
    """How far away there is ground that has not been picked over, where a leg is a day."""
    each_further_day: Small = 0
    full_day: Small = 0
    """Added to the target of a search that takes twice as long, if the game has one."""
    hopeless: int = 100
    """Standing orders send nobody on a search harder than this."""
    melting_fuel: Amount = 1
    boiling_fuel: Amount = 1
    boiling_minutes: int = 60


class Age(GameData):
    hours: int
    target: Target


class Tracking(GameData):
    ages: dict[Id, Age] = {}
    per_day: Small = 0
    when: dict[Id, Small] = {}


class Tracks(GameData):
    ways: list[Id] = ["track"]
    """Tasks, of which a tracker uses their best."""
    by_targets: dict[Id, Tracking] = {}
    """By the `targets` house rule, or `any`."""
    lowest: int = 1
    highest: int = 100
    washed_minutes: int = 0
    """So much rain leaves no tracks at all."""
    follow_minutes: int = 60
    retry_minutes: int = 10
    retry_penalty: Small = 0


class Dungeons(GameData):
    turn_minutes: int = 10
    wandering: InSix = 1
    encounter_distance: Rolls | None = None
    tags: list[Id] = ["unsafe"]
