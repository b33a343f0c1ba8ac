"""Hazards, encounters, and what wears a body down."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field, field_validator

from rules.core.schema.data import GameData
from rules.core.schema.sheet import Affecting, Trial
from rules.core.schema.values import Amount, Id, InSix, Minutes, Prose, Rolls, Row, Small, Target

Severity = Literal["light", "serious"]


class Harm(GameData):
    severity: Severity | None = None
    """For content that games share: each says in `body.severities` what this costs."""
    scores: dict[Id, Small] = {}
    damage: Rolls | None = None
    damage_type: Id | None = None
    loses: dict[Id, Amount] = {}
    condition: str = ""
    delay: Annotated[int, Field(ge=0, le=480)] = 0
    text: Prose = ""


class Hazard(Trial, Row):
    """A test with a price. Without a target, a save or `tested`, the harm simply happens."""

    text: Prose = ""
    tested: bool = False
    """With no target of its own, it is rolled against the usual one."""
    failure: Harm = Harm()
    critical: Harm | None = None
    every: Minutes | None = None
    """How often it strikes while someone is exposed to it."""
    rises: Small = 0
    """Added to its target each further time that it strikes."""
    spares: str = ""
    """A trait that keeps its owner safe from it."""
    everyone: bool = True
    only_in: str = ""
    """Failing hurts only in land with this tag."""
    needs_warmth: bool = False
    """The land does not spring it in winter, in a frost, or where there is snow."""
    spot: Trial | None = None
    weather: str = ""
    memory: str = ""

    @property
    def setting(self) -> str:
        """What a player is told before they roll."""
        return self.text or f"{self.name}."

    @property
    def is_staged(self) -> bool:
        """Whether the game plays it out by rules of its own."""
        return False

    @property
    def has_height(self) -> bool:
        return False

    @property
    def goes_on(self) -> bool:
        """Whether the GM can say for how long."""
        return self.every is not None


class Exposure(GameData):
    """Heat or cold, what protects from it, and the hazard for each lack."""

    clothing: str = ""
    needs: Literal["water", "fire"] | None = None
    bedding: str = ""
    """In camp, it does for one person what the clothing would."""
    essential: bool = False
    """Without the clothing, nothing else helps."""
    shelter: str = ""
    """The only kind of tent that keeps it out."""
    midday: bool = False
    """No clothing is enough for a march through the middle of the day."""
    partly: str = ""
    """Without it, any one protection is enough."""
    bare: Id


class Meeting(Row):
    """Anything that a party may come upon."""

    text: Prose = ""
    secret: Prose = ""
    afar: Prose = ""
    """What a party that is looking out for trouble sees first."""
    by_day: bool = False
    needs_warmth: bool = False
    """It is not met in winter, in a frost, or where there is snow."""


class Encounter(Meeting):
    kind: Literal["creature", "hazard", "omen"] = "creature"
    sight: Prose = ""
    """What the players' journal says of a creature, once the GM has let it happen."""
    choice: Prose = ""
    hostile: bool = False
    skill: str = ""
    target: Target | None = None
    passed: Prose = ""
    failed: Prose = ""
    harm: Harm = Harm()


class Stage(Affecting):
    """How a body is doing, from so many days of want or points of Exhaustion."""

    at: int
    worsens: bool = False
    """The effects add up again with each further day."""
    hazard: str = ""
    fatal: bool = False
    speed: float = 1
    can_run: bool = True
    collapsed: bool = False
    text: Prose = ""
    """For Exhaustion, what a player must know of it."""
    on_sheet: bool = True
    """False where its name says no more than the count beside it."""


class Needs(GameData):
    hunger: Sequence[Stage] = []
    meals_to_recover: int = 1
    thirst: Sequence[Stage] = []
    hot_thirst_days: InSix = 1
    sleeplessness: Sequence[Stage] = []
    counted: bool = False
    """Days of want are counted even where no stage follows from them."""


class Raising(GameData):
    """How long the dead can be brought back."""

    days: int
    by: str
    """What can do it."""
    too_late: Prose
    """For the GM when the time is up, with `{who}` for the name."""


class Body(GameData):
    food: Amount = 1
    appetites: dict[int, Amount] = {}
    """Rations a day, by the trait `size`."""
    meals_at: Literal["noon", "night"] = "noon"
    needs: Mapping[Id, Needs] = {}
    """By the `needs` house rule, or `any`. Days count in `hunger`, `thirst` and `sleeplessness`."""
    exhaustion: Sequence[Stage] = []
    damage: str = ""
    """The trait that damage lands on. At the bottom of a pool, its owner is down."""
    sleepless_hours: int = 24
    sleepless_exhaustion: int = 0
    sleepless_hazard: str = ""
    foul_water_hazard: str = ""
    raising: Raising | None = None
    severities: dict[Severity, Harm] = {}
    """What a harm that names only its severity costs. One that is left out is left to the GM."""

    @field_validator("severities")
    @classmethod
    def _name_real_costs(cls, severities: dict[Severity, Harm]) -> dict[Severity, Harm]:
        if any(harm.severity for harm in severities.values()):
            raise ValueError("must say what each severity costs, and not name another")
        return severities
