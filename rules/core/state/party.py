"""The saved state that every game's party has. A game may add to it."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Generic, Literal

from annotated_types import Ge, Interval
from typing_extensions import TypeVar

from rules.core.dreams import Memory, Prophecy
from rules.core.game_time import DAY, MORNING
from rules.core.state.character import Character, Name
from rules.core.state.decision import AnyDecision, Holds
from rules.core.state.goods import Appraisal, Batch, CacheNote, Purse
from rules.core.state.night import Camp, RestUnderWay, Stay, Wait
from rules.core.state.road import Dungeon, Flame, Ground, Journey, Leg, March, Position, Trail
from rules.core.state.rolls import Given

MOST_CHARACTERS = 60
"""Those on the bench included."""
MOST_RETIRED = 20
ON_OPEN_WATER, ON_THE_RIVER = "afloat", "downstream"
"""The features of a place where the party is in its boats."""

Minute = Annotated[int, Interval(ge=0, le=1_000_000 * DAY)]
C = TypeVar("C", bound=Character, default=Character, covariant=True)


# With slots, a frozen dataclass is many times slower to pickle, as every snapshot does.
@dataclass(frozen=True)
class Place:
    terrain: str = "plains"
    climate: str = "temperate"
    domain: str = ""
    features: tuple[str, ...] = ()

    @property
    def is_afloat(self) -> bool:
        return ON_OPEN_WATER in self.features or ON_THE_RIVER in self.features

    @property
    def ashore(self) -> "Place":
        dry = tuple(one for one in self.features if one not in (ON_OPEN_WATER, ON_THE_RIVER))
        return replace(self, features=dry)


@dataclass(slots=True, kw_only=True)
class Party(Generic[C]):
    known: ClassVar[tuple[str, ...]] = (
        *("id", "name", "characters", "stores", "perishable", "skins_low", "minute", "place"),
        *("miles", "navigator", "forage_when_low", "braves_storms", "free_since", "halted_at"),
        *("march", "leg", "ground", "camp"),
        *("lean_to", "lights", "fed_day", "toil_day", "toil_owed", "melted_day"),
        *("appraisals", "purse", "pace"),
    )
    """What a plan may start from. Anything that is not listed is taken to be a secret."""

    id: int
    name: Name
    channel: int = 0
    characters: list[C] = field(default_factory=list)
    """Those in play. The rules of the road know of no others."""
    benched: list[C] = field(default_factory=list)
    retired: list[C] = field(default_factory=list)
    """The latest last."""
    fallen: list[C] = field(default_factory=list)
    minute: Minute = MORNING
    place: Place = field(default_factory=Place)
    position: Position | None = None
    miles: float = 0
    pending: list[AnyDecision] = field(default_factory=list)
    given: list[Given] = field(default_factory=list)
    deadline: int | None = None
    """The real time, in Unix seconds, at which play goes on without those it waits for."""

    leaders: Literal["gm", "caller", "everyone"] = "gm"
    caller: int = 0
    navigator: int = 0
    pace: str = ""
    """For a journey that names none."""
    forage_when_low: bool = False
    braves_storms: bool = False

    stores: dict[str, Annotated[float, Ge(0)]] = field(default_factory=dict)
    perishable: list[Batch] = field(default_factory=list)
    owed: dict[str, float] = field(default_factory=dict)
    """What was eaten of the packs of those who left early, which the next to join goes without."""
    unprovisioned: bool = False
    """Someone joined while needs were off, and the party has not been outfitted since."""
    appraisals: dict[str, Appraisal] = field(default_factory=dict)
    purse: Purse = 0
    coin_owed: Purse = 0
    """What was spent of the stakes of those who have left, which the next to join makes good."""
    caches: list[CacheNote] = field(default_factory=list)
    skins_low: bool = False
    fed_day: int = -1
    toil_day: int = 0
    toil_owed: list[float] = field(default_factory=list)
    """The food factor of each day of hard going that no meal has paid for yet."""
    melted_day: int = 0

    journey: Journey | None = None
    march: March = field(default_factory=March)
    leg: Leg = field(default_factory=Leg)
    halted_at: int = MORNING
    ground: Ground = field(default_factory=Ground)
    trail: Trail | None = None
    dungeon: Dungeon | None = None
    lights: list[Flame] = field(default_factory=list)

    camp: Camp | None = None
    lean_to: bool = False
    rest: RestUnderWay | None = None
    stay: Stay | None = None
    wait: Wait | None = None
    alarm: int | None = None
    """How many minutes into the next rest the GM wants it paused."""

    halt: int = 0
    """Changes whenever the party moves on, which retires the buttons offered until then."""
    pressed: list[str] = field(default_factory=list)
    free_since: int = MORNING
    attempts: dict[str, int] = field(default_factory=dict)
    """Rolls made this minute, so that a second try is not a copy of the first."""
    chosen_climate: str = ""
    """The GM's, off a map. It outlasts changes of terrain."""
    weather_felt: list[str] = field(default_factory=list)
    last_view: int | None = None
    """Which of the land's views headed the last march."""
    met: list[str] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    prophecies: list[Prophecy] = field(default_factory=list)

    def leave_the_map(self) -> None:
        """It has been replaced, and the same numbers now name other hexes."""
        self.position = None

    def by_id(self, character: int) -> C | None:
        return next((who for who in self.characters if who.id == character), None)

    def played_by(self, user: int) -> list[C]:
        return [who for who in self.characters if who.player == user]

    def roster_of(self, user: int) -> list[C]:
        return [who for who in self.roster if who.player == user]

    def is_on_roster(self, character: int) -> bool:
        return any(who.id == character for who in self.roster)

    @property
    def roster(self) -> list[C]:
        """Those in play and those on the bench. No two have the same name."""
        return self.characters + self.benched

    @property
    def cast(self) -> list[C]:
        """Everyone who is still in the story, living or dead."""
        return self.roster + self.fallen

    @property
    def sheets(self) -> list[C]:
        return self.cast + self.retired

    @property
    def people(self) -> list[C]:
        return [who for who in self.characters if who.kind != "mount"]

    @property
    def leading_caller(self) -> C | None:
        return self.by_id(self.caller) if self.leaders == "caller" else None

    @property
    def is_held(self) -> bool:
        """Whether a decision stops the clock, and not only a journey."""
        return bool(self.pending) and self.pending[0].holds is Holds.EVERYTHING

    @property
    def is_passing_days(self) -> bool:
        """Whether a night is only a part of what was asked for."""
        return bool(self.journey or self.stay or self.wait)

    @property
    def forages(self) -> bool:
        """When stores run low. What was said for a journey outranks the standing order."""
        said = self.journey.forage if self.journey else None
        return self.forage_when_low if said is None else said

    def paces_in_use(self) -> list[str]:
        march, journey = self.march, self.journey
        ordered = [journey.pace, journey.held_to] if journey else []
        return [*ordered, march.pace, march.kept_pace, march.test_owed]


AnyParty = Party[Any]


def stored_sheets(party: dict[str, Any]) -> list[dict[str, Any]]:
    """`Party.sheets`, of a party as JSON."""
    return [who for key in ("characters", "benched", "fallen", "retired") for who in party[key]]
