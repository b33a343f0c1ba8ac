"""What 5E adds to a saved party, and the scene that it acts in."""

from dataclasses import dataclass, field

from rules.core.game_time import MORNING
from rules.core.state.character import Character
from rules.core.state.party import Party
from rules.engine.body import why_down
from rules.engine.game import GameScene
from rules.engine.goods.stores import appetite
from rules.engine.hardship.portions import last_full
from rules.engine.night.camp import plan_of
from rules.games.fifth.schema import Spell, Tables


@dataclass(slots=True, kw_only=True)
class Want:
    """What has come of going short of food, or of water."""

    since: int
    """The last full day's worth. Another ends the want."""
    levels: int = 0
    """Of Exhaustion, which no rest removes meanwhile."""
    half_day: bool = False
    had_none: bool = False
    """At the last meal."""


@dataclass(slots=True, kw_only=True)
class Hero(Character):
    wants: dict[str, Want] = field(default_factory=dict)
    at_altitude: int = 0
    """Minutes."""

    def want(self, item: str) -> Want:
        since, want = last_full(self, item), self.wants.get(item)
        return want if want and want.since == since else Want(since=since)

    def postpone(self, minutes: int) -> None:
        Character.postpone(self, minutes)
        for want in self.wants.values():
            want.since += minutes


@dataclass(slots=True, kw_only=True)
class Fellowship(Party[Hero]):
    known = (*Party.known, "galloped", "idle_since")

    characters: list[Hero] = field(default_factory=list)
    benched: list[Hero] = field(default_factory=list)
    retired: list[Hero] = field(default_factory=list)
    fallen: list[Hero] = field(default_factory=list)
    galloped: int = 0
    """Minutes since the mounts last rested."""
    idle_since: int = MORNING
    """When it last marched, delved, toiled in the night or finished a week's rest."""


@dataclass(slots=True, kw_only=True)
class FifthScene(GameScene[Hero]):
    tables: Tables
    party: Fellowship
    earned: dict[str, list[Hero]] = field(default_factory=dict, init=False)
    """Who has had each kind of rest, while the party is getting up."""

    def spells_tonight(self) -> list[tuple[Hero, Spell]]:
        castings, camp = self.tables.castings, self.party.camp
        return [
            (who, spell)
            for who in self.party.characters
            if who.orders or (camp and camp.plans)
            for spell in castings.get(plan_of(self, who).get("spells", ""), ())
            if not why_down(self, who)
        ]

    def provided(self) -> dict[str, float]:
        if not (spells := [spell for _, spell in self.spells_tonight()]):
            return {}
        appetites = sorted((appetite(self, who) for who in self.party.characters), reverse=True)
        berries = sum(appetites[: sum(spell.feeds for spell in spells)])
        food, water = sum(spell.food for spell in spells), sum(spell.water for spell in spells)
        return {item: n for item, n in {"food": berries + food, "water": water}.items() if n}

    @property
    def is_in_a_hut(self) -> bool:
        is_camped = self.party.camp is not None
        return is_camped and any(spell.shelters for _, spell in self.spells_tonight())

    @property
    def is_indoors(self) -> bool:
        return super(FifthScene, self).is_indoors or self.is_in_a_hut

    @property
    def has_shelter(self) -> bool:
        return super(FifthScene, self).has_shelter or self.is_in_a_hut
