"""What the hexcrawl adds to a saved party, and the scene that it acts in."""

from dataclasses import dataclass, field

from rules.core.state.character import Character
from rules.core.state.night import Camp
from rules.core.state.party import Party
from rules.engine.game import GameScene
from rules.engine.road.boating import is_crewed
from rules.games.wwn.schema import Pace, Tables


@dataclass(slots=True, kw_only=True)
class Adventurer(Character):
    nights_skipped: int = 0
    days_without: dict[str, int] = field(default_factory=dict)
    deprived: bool = False
    """Of some need, since the last meal."""
    recovered_on: int | None = None
    """The last day, counted from morning to morning, on which sleep did them good."""
    attuned: list[str] = field(default_factory=list)
    spellbooks: list[str] = field(default_factory=list)
    translated: int = 0
    options_left: list[str] = field(default_factory=list)
    """What the last rest still allows."""

    def postpone(self, minutes: int) -> None:
        Character.postpone(self, minutes)
        if minutes:
            self.options_left = []

    def shift_days(self, days: int, nights: int) -> None:
        Character.shift_days(self, days, nights)
        self.options_left = []
        if self.recovered_on is not None:
            self.recovered_on += nights


@dataclass(slots=True, kw_only=True)
class Bivouac(Camp):
    chosen_need: str = ""
    harsh: str = ""
    """What makes tonight harsh, if anything does."""
    unmet: list[str] = field(default_factory=list)
    """Shelter or fire, until the night's privation has been charged."""


@dataclass(slots=True, kw_only=True)
class Company(Party[Adventurer]):
    known = (*Party.known, "strained", "mapped")

    characters: list[Adventurer] = field(default_factory=list)
    benched: list[Adventurer] = field(default_factory=list)
    retired: list[Adventurer] = field(default_factory=list)
    fallen: list[Adventurer] = field(default_factory=list)
    camp: Bivouac | None = None
    strained: int = 0
    """Minutes travelled after the free watches of hustling."""
    mapped: list[str] = field(default_factory=list)
    """The hexes that its route maps pass through."""
    rested_until: int = 0
    """When the last rest ended. Its options pass when time does."""

    def leave_the_map(self) -> None:
        Party.leave_the_map(self)
        self.mapped = []


@dataclass(slots=True, kw_only=True)
class CrawlScene(GameScene[Adventurer]):
    tables: Tables
    party: Company

    def provided(self) -> dict[str, float]:
        """A ship has a galley."""
        return {"fuel": self.tables.camping.fuel} if is_crewed(self) else {}

    @property
    def kept_pace(self) -> Pace | None:
        """That whose benefits today's travel has earned."""
        return self.tables.paces.get(self.party.march.kept_pace)
