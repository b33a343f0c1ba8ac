"""What Nowhere Land adds to a saved party, and the scene that it acts in."""

from dataclasses import dataclass, field

from rules.core.state.character import Character
from rules.core.state.night import Camp
from rules.core.state.party import Party
from rules.engine.game import GameScene
from rules.games.nowhere.schema.rest import Regime
from rules.games.nowhere.schema.tables import Tables

ATTRIBUTES = ("forma", "anima", "umbra", "reverie")
WOUNDS = tuple(f"{attribute}-wounds" for attribute in ATTRIBUTES)


@dataclass(slots=True, kw_only=True)
class Traveller(Character):
    cold_failures: int = 0
    species: list[str] = field(default_factory=list)
    maps: dict[str, int] = field(default_factory=dict)
    training: int = 0
    crafting: int = 0
    begun: dict[str, int] = field(default_factory=dict)
    """Minutes towards the next session of each kind of downtime."""

    @property
    def wounds(self) -> int:
        return sum([self.scores.get(trait, 0) for trait in WOUNDS])


@dataclass(slots=True, kw_only=True)
class Campsite(Camp):
    wards: bool = False
    evening_spent: bool = False
    """The activities are done, and going back to bed does not repeat them."""
    boons: list[str] = field(default_factory=list)
    """Conditions that everyone wakes with."""


@dataclass(slots=True, kw_only=True)
class Expedition(Party[Traveller]):
    known = (*Party.known, "charted")

    characters: list[Traveller] = field(default_factory=list)
    benched: list[Traveller] = field(default_factory=list)
    retired: list[Traveller] = field(default_factory=list)
    fallen: list[Traveller] = field(default_factory=list)
    camp: Campsite | None = None
    charted: list[str] = field(default_factory=list)
    """The land that each chart in the stores has turned out to cover."""
    prompts_asked: dict[str, int] = field(default_factory=dict)
    """How many, for each pastime that has them."""


@dataclass(slots=True, kw_only=True)
class NowhereScene(GameScene[Traveller]):
    tables: Tables
    party: Expedition

    @property
    def has_shelter(self) -> bool:
        is_pitched = "heat-proof-tent" in self.party.stores and not self.is_adrift
        return is_pitched or super(NowhereScene, self).has_shelter

    @property
    def regime(self) -> Regime:
        return self.tables.resting.regimes[self.house_rule("rest")]
