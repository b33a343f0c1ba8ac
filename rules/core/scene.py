"""What a rule works with: the party, its surroundings, the dice, and a record of events."""

from dataclasses import dataclass, field
from typing import Any, Generic

from rules.core.access import Actor, no_character, on_the_bench, permit
from rules.core.action import Role
from rules.core.actions.people import Unretire
from rules.core.berths import room_in, room_needed
from rules.core.campaign import Campaign, World
from rules.core.card import Offer
from rules.core.dice.notation import known_formula
from rules.core.dice.source import Dice, Die
from rules.core.dreams import DreamCall, Memory
from rules.core.events import GM, PARTY, Changed, Event, Rolled, Subject, Told
from rules.core.grid import Coord, Grid
from rules.core.land import Land, land_at
from rules.core.names import as_name, choose, find
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.state.character import Character
from rules.core.state.decision import Decision, Holds
from rules.core.state.goods import divided
from rules.core.state.party import C, Party, Place
from rules.core.units import Units, units_under
from rules.core.whose import WhichCharacter
from rules.core.words import signed

MOST_MEMORIES = 10
IDS_PER_ACTION = 10_000

BENCHED = " (benched)"
"""Follows a name in an autocomplete list, and so may come back with it."""


def find_character(name: str, among: list[C]) -> C:
    by_ref = {who.ref: who for who in among}
    names = {ref: who.name for ref, who in by_ref.items()}
    return by_ref[find(name, names) or choose(name.removesuffix(BENCHED), names, "character")]


def named_exactly(name: str, among: list[C]) -> C | None:
    """The last of them, if there are namesakes."""
    ref = find(name, {who.ref: who.name for who in reversed(among)})
    return next((who for who in among if who.ref == ref), None)


def way_out_of_retirement(who: Character) -> Offer:
    return Offer(f"Bring {who.name} back (GM)", Unretire(who.ref))


@dataclass(slots=True, kw_only=True)
class Scene(Generic[C]):
    """A subclass has slots too, and so must name itself to `super`."""

    tables: GameTables
    campaign: Campaign
    world: World
    party: Party[C]
    actor: Actor
    dice: Dice
    serial: int
    """This action's number in the campaign, which no undo gives out again."""
    events: list[Event] = field(default_factory=list)
    dreams: list[DreamCall] = field(default_factory=list)
    notices: list[tuple[Party[Any], str]] = field(default_factory=list)
    """Word for the channels of other parties."""
    ids_given: int = 0
    supposed: dict[str, float] = field(default_factory=dict, init=False)
    """Stores that a plan lends the party to see how much it would use. They weigh nothing."""
    weather_known: Any = field(default=None, init=False)
    """What `rules.world.weather` has worked out so far."""
    almanac_known: tuple[object, Any] = field(default=(None, None), init=False)
    """The dating that was last looked up, and its almanac."""
    last_look: dict[Coord | None, set[Coord]] = field(default_factory=dict, init=False)
    """The hexes last in sight, under how far astray the party then drew them."""
    has_had_a_view: bool = field(default=False, init=False)
    """Whether that look was in clear weather."""
    currents: dict[Coord, tuple[int, ...]] = field(default_factory=dict, init=False)
    """The sides by which a river leaves each hex, as far as that has been worked out."""
    course_known: list[int] | None = field(default=None, init=False)
    """The route for the next order, from a plan that would otherwise find it for every journey."""
    _land: tuple[Place, object, Land] | None = field(default=None, init=False)

    def fresh_id(self) -> int:
        self.ids_given += 1
        return self.serial * IDS_PER_ACTION + self.ids_given

    def house_rule(self, switch: str) -> str:
        """`any` in a game that has no such switch."""
        return self.campaign.house_rules.get(switch) or self.tables.usual_rules.get(switch, "any")

    @property
    def units(self) -> Units:
        return units_under(self.campaign.house_rules)

    @property
    def grid(self) -> Grid:
        return self.campaign.grid

    def use_tables(self, tables: GameTables) -> None:
        self.tables, self._land, self.almanac_known = tables, None, (None, None)
        self.forget_weather()

    def forget_weather(self) -> None:
        self.weather_known = None

    @property
    def land(self) -> Land:
        party, known = self.party, self._land
        if not known or known[0] is not party.place or known[1] is not party.dungeon:
            land = land_at(self.tables, party.place, in_dungeon=party.dungeon is not None)
            known = self._land = party.place, party.dungeon, land
        return known[2]

    @property
    def is_adrift(self) -> bool:
        """On open water, with no boat that holds the party, and no bridge, ferry or quay."""
        land, party, tables = self.land, self.party, self.tables
        if not land.terrain.water or land.is_settlement or party.dungeon or "indoors" in land.tags:
            return False
        is_bridged = party.position and self.world.hexes[str(party.position.true)].roads
        if is_bridged or not {"road", "transport"}.isdisjoint(party.place.features):
            return False
        return room_in(tables, party, tables.vessels) < room_needed(tables, party)

    @property
    def has_shelter(self) -> bool:
        party, tags = self.party, self.land.tags
        if not self.tables.parts.needs:
            return True
        if self.is_adrift:
            return False
        if "tent" in party.stores or party.lean_to:
            return True
        is_aboard = party.place.is_afloat or self.land.terrain.water
        vessels = self.tables.vessels.items() if is_aboard else ()
        if any(vessel.crewed and self.held(item) for item, vessel in vessels):
            return True
        return "indoors" in tags or "covered" in tags

    @property
    def is_indoors(self) -> bool:
        """Out of reach of the heat and the cold."""
        return "indoors" in self.land.tags

    def provided(self) -> dict[str, float]:
        """What the party gets each day of any staple, from neither its stores nor the land."""
        return {}

    def move_on(self) -> None:
        self.party.halt = self.serial
        self.party.pressed.clear()

    def find(self, name: str) -> C:
        """Someone in play."""
        who = self.find_on_roster(name)
        if who.absence:
            raise on_the_bench(who)
        return who

    def find_on_roster(self, name: str) -> C:
        try:
            return find_character(name, self.party.roster)
        except Refusal:
            if dead := named_exactly(name, self.party.fallen):
                raise Refusal(f"{dead.name} has died.") from None
            if gone := named_exactly(name, self.party.retired):
                raise Refusal(f"{gone.name} has retired.", way_out_of_retirement(gone)) from None
            raise

    def own_on_roster(self, name: str) -> C:
        """For what can be done on the bench too. Unnamed, those in play are meant first."""
        party, user = self.party, self.actor.user
        if name:
            who = self.find_on_roster(name)
            self.permit(Role.OWNER, who)
            return who
        if not party.played_by(user) and (benched := party.roster_of(user)):
            return self.only(benched)
        return self.sheet_owner("")

    def own(self, name: str) -> C:
        """The character named, who must be the actor's to play, or else the actor's only one."""
        who = self.find(name) if name else self.only(self.playable())
        self.permit(Role.OWNER, who)
        return who

    def sheet_owner(self, name: str) -> C:
        """The same, for what a mount has too: a GM with no character may mean one."""
        plays = any(who.player == self.actor.user for who in self.party.people)
        if name or plays or not (self.actor.is_gm and self.party.characters):
            return self.own(name)
        return self.only(self.party.characters)

    def doer(self, name: str) -> C:
        """Who tries something. Unlike a sheet, a deed in a party of one can be only theirs."""
        people = self.party.people
        return self.own(name or (people[0].ref if len(people) == 1 and self.actor.is_gm else ""))

    def only(self, candidates: list[C]) -> C:
        """The one who is plainly meant, which another player's character never is."""
        if len(candidates) > 1 or candidates[0].player not in (0, self.actor.user):
            raise WhichCharacter({who.ref: who.name for who in candidates})
        return candidates[0]

    def permit(self, role: Role, whose: Character | None = None) -> None:
        permit(self.actor, role, self.party, whose, self.world.parties.values())

    def playable(self) -> list[C]:
        """The actor's own people; for a GM who has none, everyone."""
        people = self.party.people
        own = [who for who in people if who.player == self.actor.user]
        if not (found := own or (people if self.actor.is_gm else [])):
            raise no_character(self.actor, self.party, self.world.parties.values())
        return found

    def die(self, purpose: str, who: Character | None = None) -> Die:
        """`purpose` is an id, so that rewording a roll never changes how it falls."""
        party = self.party
        key = f"{purpose}/{who.id}" if who else purpose
        attempt = party.attempts[key] = party.attempts.get(key, 0) + 1
        return self.dice(purpose, f"{party.id}/{party.minute}/{key}/{attempt}")

    def rolled(
        self, dice: str, purpose: str, who: Character | None = None, audience: int = PARTY
    ) -> Rolled:
        total, faces = known_formula(dice).roll(self.die(purpose, who))
        character, name = (who.id, who.name) if who else (0, "")
        rolled = Rolled(
            self.party.minute, character, name, purpose, as_name(purpose), dice, faces, total
        )
        rolled.audience = audience
        self.events.append(rolled)
        return rolled

    def roll(
        self, dice: str, purpose: str, who: Character | None = None, audience: int = PARTY
    ) -> int:
        return self.rolled(dice, purpose, who, audience).total

    def chance(self, in_six: int, purpose: str) -> bool:
        """A d6 behind the GM's screen."""
        return in_six > 0 and self.roll("1d6", purpose, audience=GM) <= in_six

    def tell(self, text: str, topic: Subject = Subject.OTHER, *, minor: bool = False) -> None:
        self.events.append(Told(self.party.minute, text, topic, minor))

    def tell_gm(self, text: str, topic: Subject = Subject.OTHER, *, minor: bool = False) -> None:
        self.events.append(Told(self.party.minute, text, topic, minor, GM))

    def remember(self, kind: str, who: Character | None = None, what: str = "") -> None:
        """Keep something that happened, for dreams to draw on."""
        memory = Memory(kind, who.name if who else "", what, self.party.minute)
        memories = self.party.memories
        memories[:] = [*(old for old in memories if old != memory), memory][-MOST_MEMORIES:]

    def change(self, who: Character, trait: str, by: int, cause: str) -> int:
        """Move a score as far as its bounds allow, and return how far that was."""
        if not by:
            return 0
        rule, before = self.tables.traits[trait], who.scores.get(trait, 0)
        after = max(rule.low, min(before + by, who[rule.limit] if rule.limit else rule.high))
        if after != before:
            who.scores[trait] = after
            self.events.append(
                Changed(self.party.minute, who.id, who.name, trait, rule.name, before, after, cause)
            )
            if rule.alert and after > before:
                self._alert(who, rule.alert, after - before, cause)
        return after - before

    def _alert(self, who: Character, switch: str, rise: int, cause: str) -> None:
        total = sum(who[key] for key, rule in self.tables.traits.items() if rule.alert == switch)
        if total - rise < int(self.house_rule(switch)) <= total:
            counted = self.tables.switches[switch].counts
            self.tell_gm(f"⚠️ {who.name} is up to {total} {counted} ({signed(rise)}, {cause}).")

    def held(self, item: str) -> float:
        return self.party.stores.get(item, 0)

    def room_for_water(self) -> float:
        stores = self.party.stores
        room = sum([holds * stores.get(item, 0) for item, holds in self.tables.containers.items()])
        return room - sum([stores.get(item, 0) for item in self.tables.contained])

    def stock(self, item: str, by: float, cause: str) -> float:
        """Add to the stores or take from them as far as is possible, and return how much."""
        party, gear = self.party, self.tables.gear.get(item)
        before = party.stores.get(item, 0)
        if by > 0 and gear and gear.contained:
            by = min(by, max(0, self.room_for_water()))
        after = max(0, before + by)
        if after == before:
            return 0
        party.stores[item] = after
        if not after:
            del party.stores[item]
        name = gear.name if gear else item
        self.events.append(Changed(party.minute, 0, "", item, name, before, after, cause))
        if by < 0 and party.perishable and item == "food":
            # Whatever food leaves the stores, by whatever door, is the nearest to spoiling.
            _, party.perishable = divided(party.perishable, before - after)
        if by < 0 and gear and gear.holds:
            for liquid in reversed(self.tables.contained):
                self.stock(liquid, min(0, self.room_for_water()), "nothing to carry it in")
        return after - before

    def ask(self, decision: Decision, *, first: bool = False) -> None:
        decision.id, pending = self.fresh_id(), self.party.pending
        # Ahead of any that only hold up a journey, since it may stop more than that.
        place = sum(other.holds is Holds.EVERYTHING for other in pending)
        pending.insert(0 if first else place, decision)

    def is_asking(self, kind: type[Decision], who: Character) -> bool:
        return any(isinstance(one, kind) and one.character == who.id for one in self.party.pending)
