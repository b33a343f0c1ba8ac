"""The tables that every game has. A game's own tables extend them."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import field_validator, model_validator

from rules.core.schema.boats import Boating, Vessel
from rules.core.schema.calendar import Calendars
from rules.core.schema.data import GameData
from rules.core.schema.dream_book import DreamBook
from rules.core.schema.harm import Body, Encounter, Exposure, Hazard
from rules.core.schema.land import (
    LAND_TAGS,
    WEATHER_TAGS,
    Climate,
    Domain,
    Feature,
    Gear,
    Terrain,
    Weather,
)
from rules.core.schema.load import Loads
from rules.core.schema.places import Places
from rules.core.schema.references import LANDS, Fault, Reference, references_in, rows_of
from rules.core.schema.rest import Camping, Resting
from rules.core.schema.seasons import Seasons
from rules.core.schema.sheet import Checks, Condition, StandIn, TargetRule, Task, Trait, Trial, Way
from rules.core.schema.travel import Dungeons, Foraging, Pace, PaceInMiles, Roads, Tracks
from rules.core.schema.values import Id, OfAPart, Part, Row
from rules.core.schema.weather import Skies
from rules.core.units import UNITS, System

T = TypeVar("T")
R = TypeVar("R", bound=OfAPart)
MOST_MEMOS = 2000


class Switch(Row, OfAPart):
    """A house rule: one of `options`, or a number when there are none."""

    default: str
    options: dict[str, str] = {}
    also: dict[str, str] = {}
    """Other words for an option."""
    overlays: dict[str, dict[str, Any]] = {}
    """What each option but the default lays over the tables."""
    counts: str = ""
    """For an alert, what it counts."""
    sets: list[str] = []
    """For any other number, the path to it in the tables."""
    text: str = ""
    """What such a number means."""
    unit: str = ""
    distance_in: System | None = None
    """For a distance, which may have tenths. It is listed only under those units."""
    when_checks: Literal["asked", "rolled"] | None = None
    """It means nothing while they are the other."""
    when_players_roll: bool = False
    """It is listed only while checks wait for them."""
    low: int = 0
    high: int = 999

    def allows(self, value: str) -> bool:
        if self.options:
            return value in self.options
        tenths = r"(\.[0-9])?" if self.distance_in else ""
        is_number = re.fullmatch(rf"[0-9]{{1,{len(str(self.high))}}}{tenths}", value)
        return bool(is_number) and self.low <= float(value) <= self.high

    def for_the_tables(self, value: str) -> str:
        """They keep every distance in miles."""
        if not self.distance_in:
            return value
        return str(UNITS[self.distance_in].distance.read(float(value)))

    def as_typed(self, tabled: float) -> str:
        return f"{UNITS[self.distance_in].distance.shown(tabled) if self.distance_in else tabled:g}"

    @model_validator(mode="before")
    @classmethod
    def _settle_options(cls, given: Any) -> Any:
        """A game replaces a common option by making it another word for one of its own.

        `off` is listed last, whichever file gave it.
        """
        options, also = given.get("options", {}), given.get("also", {})
        kept = sorted((key for key in options if key not in also), key=lambda key: key == "off")
        return given | {"options": {key: options[key] for key in kept}}


class Parts(GameData):
    """What a house rule can switch off."""

    needs: bool = True
    """Food, water, fuel and shelter, and with them heat and cold."""
    sleep: bool = True
    navigation: bool = True
    encounters: bool = True
    hazards: bool = True
    """Those that the land springs unasked."""
    dreams: bool = True
    load: bool = False
    """Weight and coin."""

    def has(self, part: Part | None) -> bool:
        return part is None or getattr(self, part)

    def in_play(self, rows: Mapping[str, R]) -> dict[str, R]:
        return {key: row for key, row in rows.items() if self.has(row.part)}


class Topic(Row):
    """An explanation for `/rules`. Each line is a template: see `rules.party.topic_text`."""

    also: list[Id] = []
    """Other words that should find it."""
    parts: list[Part] = []
    """Those that it explains, so that it can say when one is off."""
    lines: list[str]
    rulings: list[str] = []
    comes_last: bool = False
    """For one that the games share, which would otherwise head each game's own."""


class GameTables(GameData):
    open_to_packs: ClassVar[tuple[str, ...]] = (
        *("domains", "terrains", "climates", "features", "weather", "skies", "hazards"),
        *("exposures", "conditions", "gear", "paces", "encounters", "dreams", "seasons"),
        "load",
        "boating",
        "calendars",
    )
    closed_to_packs: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """In each section, or `section.part`, the keys of an entry for which this game has no rule."""
    has_temperatures: ClassVar[bool] = True
    own_land_tags: ClassVar[frozenset[str]] = frozenset()
    idle_land_tags: ClassVar[frozenset[str]] = frozenset()
    """Those of the engine's that change nothing in this game."""

    parts: Parts = Parts()
    traits: Mapping[Id, Trait]
    conditions: Mapping[Id, Condition] = {}
    checks: Checks
    tasks: Mapping[Id, Task] = {}
    targets: dict[Id, dict[Id, TargetRule]] = {}
    """By the `targets` house rule, or `any`, and then by task."""
    body: Body = Body()
    terrains: Mapping[Id, Terrain]
    climates: Mapping[Id, Climate]
    domains: Mapping[Id, Domain] = {}
    features: Mapping[Id, Feature]
    gear: Mapping[Id, Gear]
    weather: Mapping[Id, Weather]
    skies: Skies
    paces: Mapping[Id, Pace]
    roads: Roads = Roads()
    load: Loads
    boating: Boating = Boating()
    hazards: Mapping[Id, Hazard] = {}
    exposures: dict[Id, Exposure] = {}
    encounters: Mapping[Id, Mapping[Id, Encounter]]
    sites: Mapping[Id, Mapping[Id, Row]] = {}
    places: Places = {}
    stand_ins: dict[int, StandIn] = {}
    """By the face of a die."""
    foraging: Foraging = Foraging()
    tracks: Tracks = Tracks()
    dungeons: Dungeons = Dungeons()
    camping: Camping = Camping()
    resting: Resting = Resting()
    seasons: Seasons = Seasons()
    calendars: Calendars = {}
    starting_calendar: Id | None = None
    """That of a new campaign, which otherwise counts days."""
    switches: Mapping[Id, Switch]
    topics: Mapping[Id, Topic] = {}
    dreams: DreamBook

    @field_validator("topics")
    @classmethod
    def _order_topics(cls, topics: Mapping[str, Topic]) -> Mapping[str, Topic]:
        return dict(sorted(topics.items(), key=lambda entry: entry[1].comes_last))

    @cached_property
    def tabled_switches(self) -> frozenset[str]:
        """The house rules that work by changing the tables."""
        return frozenset(key for key, one in self.switches.items() if one.overlays or one.sets)

    @cached_property
    def usual_rules(self) -> dict[str, str]:
        return {key: one.default for key, one in self.switches.items()}

    @cached_property
    def meaningful_switches(self) -> dict[str, Switch]:
        idle = "rolled" if self.checks.asked else "asked"
        return {key: one for key, one in self.switches.items() if one.when_checks != idle}

    @cached_property
    def containers(self) -> dict[str, float]:
        return {item: gear.holds for item, gear in self.gear.items() if gear.holds}

    @cached_property
    def contained(self) -> list[str]:
        return [item for item, gear in self.gear.items() if gear.contained]

    @cached_property
    def weightless(self) -> set[str]:
        """Gear that is no part of the load, whatever it weighs."""
        out_of_play = self.gear.keys() - self.parts.in_play(self.gear).keys()
        return {*self.self_moving, *out_of_play}

    @cached_property
    def burdens(self) -> dict[str, float]:
        weights = {item: gear.weight or 0 for item, gear in self.gear.items()}
        return weights | dict.fromkeys(self.weightless, 0)

    @cached_property
    def self_moving(self) -> list[str]:
        return [item for item, gear in self.gear.items() if gear.carries_itself]

    @cached_property
    def vessels(self) -> dict[str, Vessel]:
        gear = self.parts.in_play(self.gear)
        return {item: one.vessel for item, one in gear.items() if one.vessel}

    @cached_property
    def drawn(self) -> list[str]:
        return [item for item, gear in self.gear.items() if gear.drawn_by]

    @cached_property
    def helpful_gear(self) -> dict[str, Gear]:
        return {item: gear for item, gear in self.gear.items() if gear.effects}

    @cached_property
    def lasting_harms(self) -> dict[str, Trait]:
        return {key: trait for key, trait in self.traits.items() if trait.each}

    @cached_property
    def whole_bonuses(self) -> dict[str, str]:
        """Each skill that includes its attribute's modifier, with that attribute."""
        return {key: trait.attribute for key, trait in self.traits.items() if trait.whole}

    @cached_property
    def vital_pool(self) -> str:
        """The trait at the bottom of which a character is down, if there is one."""
        damage = self.body.damage
        return damage if damage and self.traits[damage].group == "pool" else ""

    @cached_property
    def tests(self) -> set[str]:
        """What an effect can be on."""
        return {
            "all",
            "checks",
            "saves",
            *self.tasks,
            *self.traits,
            *self.hazards,
            *self.checks.saves,
        }

    @property
    def saves(self) -> set[str]:
        return {*self.checks.saves}

    @cached_property
    def land_tags(self) -> set[str]:
        wanted = [hazard.only_in for hazard in self.hazards.values() if hazard.only_in]
        read = LAND_TAGS - self.idle_land_tags | self.own_land_tags
        return {*read, *self._target_tags(), *wanted}

    @cached_property
    def weather_tags(self) -> set[str]:
        return {*WEATHER_TAGS, *self._target_tags()}

    @cached_property
    def tags_in_use(self) -> set[str]:
        given = (tag for _, land in rows_of(self, LANDS) for tag in land.tags)
        return {*LAND_TAGS, *self.own_land_tags, *given}

    def _target_tags(self) -> set[str]:
        rules = [rule for by_task in self.targets.values() for rule in by_task.values()]
        return {tag for rule in rules for tag in rule.set_by | rule.when} - self.gear.keys()

    @cached_property
    def memos(self) -> dict[Hashable, Any]:
        return {}

    def memo(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Keep what follows from these tables and `key` alone."""
        memos = self.memos
        value: T | None = memos.get(key)
        if value is None:
            if len(memos) > MOST_MEMOS:
                memos.clear()
            value = memos[key] = work_out()
        return value

    def as_rolled(self, trial: Trial) -> Trial:
        """With any score that it leaves unsaid."""
        return trial

    def way_of(self, trial: Trial) -> Way:
        return self.checks

    def target_of(self, trial: Trial, given: int | None = None) -> int:
        return given or trial.target or self.checks.usual_target

    def why_no_target(self, trial: Trial) -> str:
        """Why none can be typed for it, if none can."""
        return ""

    def trial_of(self, trait: str) -> Trial:
        """What is rolled to test one score, or none. A skill may go with the usual attribute."""
        if not trait or self.traits[trait].group == "attribute":
            return Trial.model_construct(attribute=trait)
        usual = self.traits.get(self.checks.usual_skill, self.traits[trait])
        attribute = self.traits[trait].attribute or usual.attribute
        return Trial.model_construct(attribute=attribute, skill=trait)

    def is_checkable(self, trait: Trait) -> bool:
        """Whether `/check` offers it, though nothing else is rolled with it."""
        return bool(trait.attribute or trait.average)

    def references(self) -> Iterator[Reference]:
        return references_in(self)

    def faults(self) -> Iterator[Fault]:
        """Only for tables whose references are all sound."""
        return iter(())


class PlainTables(GameTables):
    """Those of a game that is YAML alone."""

    paces: Mapping[Id, PaceInMiles]
