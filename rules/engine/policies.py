"""What a game may decide for itself. Every method has a default that goes by the tables."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from rules.core.actions.night import Choose, Rest
from rules.core.actions.road import Travel
from rules.core.card import Card, Menu, Offer
from rules.core.game_time import DAY, HOUR
from rules.core.grid import BOOK_HEX_MILES
from rules.core.names import as_names
from rules.core.scene import Scene
from rules.core.schema.harm import Harm
from rules.core.schema.sheet import Effects, Trial
from rules.core.schema.travel import Pace
from rules.core.state.character import Character
from rules.core.state.decision import Option
from rules.core.state.goods import Drawn
from rules.core.state.night import Camp, RestKind, RestUnderWay, Sleeper
from rules.core.unused_options import refuse_if_given
from rules.core.words import counted, signed
from rules.engine.hand import Hand

S = TypeVar("S", bound=Scene)
W = TypeVar("W", bound=Character)
P = TypeVar("P", bound=Pace)
K = TypeVar("K", bound=Camp)
Plan = dict[str, str]
"""A character's choice for each part of a night."""
SHARE = "share"
"""As many watches as the night needs of them, which is what they keep with no choice made."""


class Checking(Generic[S, W]):
    def hand(self, scene: S, who: W, trial: Trial) -> Hand:
        """Before any effect is added to it."""
        checks, traits = scene.tables.checks, scene.tables.traits
        if (trial.save or trial.skill) in scene.tables.whole_bonuses:
            return _with_whole_bonus(scene, who, trial)
        options = checks.saves[trial.save].attributes if trial.save else [trial.attribute]
        attribute = max(options, key=who.__getitem__)
        hand = Hand(dice=checks.dice, sides=checks.sides, tags={attribute, trial.skill, trial.save})
        if skill := who[trial.skill]:
            hand.modifiers.append(
                (signed(skill), traits[trial.skill].name if skill > 0 else "untrained")
            )
        if by := checks.modifier(who[attribute]) if attribute else 0:
            hand.modifiers.append((signed(by), traits[attribute].name))
        hand.bonus = skill + by
        return hand


def _with_whole_bonus(scene: Scene, who: Character, trial: Trial) -> Hand:
    """The bonus on the sheet has its usual attribute in it already."""
    tables, checks, trait = scene.tables, scene.tables.checks, trial.save or trial.skill
    usual = tables.whole_bonuses[trait]
    attribute = trial.attribute or usual
    hand = Hand(dice=checks.dice, sides=checks.sides, tags={attribute, trait}, bonus=who[trait])
    if attribute != usual:
        hand.bonus += checks.modifier(who[attribute]) - checks.modifier(who[usual])
    if hand.bonus:
        hand.modifiers.append((signed(hand.bonus), tables.traits[trait].name))
    return hand


class Suffering(Generic[S, W]):
    """What a game adds to the harm that its tables give."""

    def serve_meal(self, scene: S, toil: float) -> bool:
        """For a game in which a part of a ration counts. False leaves the meal to the engine."""
        return False

    def go_without(self, scene: S, unserved: Mapping[str, Sequence[W]]) -> None:
        """After every meal, with those who got no food and those who got no water."""

    def miss_sleep(self, scene: S, who: W) -> None:
        pass

    def forget_wants(self, scene: S, who: W) -> None:
        """Needs are off: clear what `go_without`, or the heat and cold, have left behind."""

    def forget_missed_sleep(self, scene: S, who: W) -> None:
        """Sleep has been switched off or on: clear what `miss_sleep` has counted."""

    def suffer(self, scene: S, who: W, harm: Harm, hazard: str) -> None:
        pass

    def begin_ordeal(
        self, scene: S, hazard: str, who: W | None, target: int | None, feet: float | None
    ) -> None:
        """Play out a hazard that is staged."""

    def undergo(self, scene: S, hazard: str, exposed: Sequence[W], minutes: int) -> None:
        """Play out a staged hazard that goes on for so long."""

    def strangeness(self, who: W) -> int:
        """From 0 to about 9. It opens stranger passages in their dreams."""
        return 0

    def ailments(self, scene: S, who: W) -> list[str]:
        return []

    def notes(self, scene: S, who: W) -> list[str]:
        """Lines for the character sheet."""
        return []


class Limit(NamedTuple):
    """The fastest pace that something allows."""

    pace: str
    mark: str
    """An id for the cause, so that a journey tells of it once."""
    why: str


class Marching(Generic[S, P]):
    def limit(self, scene: S, ordered: P) -> Limit | None:
        """What holds the party to less than it was ordered, if anything does."""
        return None

    def miles_a_day(self, scene: S, pace: P) -> float:
        """The rate at which it walks just now, before the land and the weather slow it."""
        return pace.miles_a_day(scene.tables.roads)

    def on_foot(self, scene: S) -> Sequence[Character]:
        """Those whose weariness can slow the party."""
        return scene.party.characters

    def stays_put(self, scene: S, action: Travel, pace: P) -> bool:
        """Whether this journey goes round the hex that the party is in."""
        return False

    def bearing(self, scene: S, pace: P) -> str:
        """Navigation is rolled each day, and again when this changes. Empty for no roll."""
        march, grid = scene.party.march, scene.grid
        # Small hexes change their terrain more often, and must not bring more rolls for that.
        is_too_soon = grid.is_fine and march.hexes_since_navigating * grid.miles < BOOK_HEX_MILES
        if march.navigated and is_too_soon:
            return march.navigated
        return f"{scene.party.place.terrain}/{scene.party.place.domain}"

    def knows_the_way(self, scene: S) -> bool:
        return False

    def next_toll(self, scene: S, pace: P) -> int:
        """How many minutes the party can walk before `tire` or `bearing` has news."""
        return DAY

    def tire(self, scene: S, pace: P, minutes: int) -> None:
        """The day's march already includes these minutes."""

    def take_up(self, scene: S, pace: P) -> None:
        """The first step at this pace in a leg."""

    def leave_hex(self, scene: S, pace: P) -> None:
        """The book's 12 miles, and only when the whole of them was crossed at this pace."""

    def enter_hex(self, scene: S, pace: P) -> None:
        """Straight after `leave_hex`."""

    def part_with(self, scene: S, amounts: Mapping[str, float]) -> Drawn:
        """These stores are about to leave the party, and what is drawn on them goes too."""
        return {}

    def take_in(self, scene: S, amounts: Mapping[str, float], drawn: Drawn) -> Drawn:
        """These are about to be taken from a lot. Returns what is drawn on the rest of it."""
        return drawn


class Gathering(Generic[S]):
    def bars(self, scene: S) -> str:
        """Why nobody can search for anything just now, if they can't."""
        return ""

    def doubles(self, scene: S, item: str) -> bool:
        """Whether the day's pace doubles what a search finds."""
        return False


def watches_in_words(choice: str) -> str:
    if choice == SHARE:
        return "A share of the watch"
    return "No watch" if choice == "0" else counted(int(choice), "watch", "watches")


def _watch_menu(scene: Scene) -> Menu:
    """For a game in which a watch is the only choice about sleep."""
    rule = scene.tables.camping
    offers = [
        Offer(
            counted(count, "watch", "watches") if count else "Sleep through",
            Choose("watches", str(count)),
            hint=f"{count * rule.watch_hours} hours on guard." if count else "",
        )
        for count in range(rule.most_watches + 1)
    ]
    share = Offer(watches_in_words(SHARE), Choose("watches", SHARE), hint="What others leave open.")
    return Menu("Will you keep watch?", [share, *offers])


class Camping(Generic[S, W, K]):
    def pitch(self, scene: S, *, at_once: bool, patiently: bool) -> Camp:
        """Use the camp that stands or make one: in no time, or with all day to get it right."""
        camp = scene.party.camp or Camp(made=scene.party.minute)
        if not (camp.fire or scene.is_adrift):
            fuel = scene.tables.camping.fuel
            camp.fire = "fuel" in scene.land.free or (
                scene.held("fuel") >= fuel and bool(scene.stock("fuel", -fuel, ""))
            )
        return camp

    def spend_evening(self, scene: S, camp: K, bedtime: int) -> set[str]:
        """Just before sleep. Returns the staples that were found for tonight's meal."""
        return set()

    def quality(self, scene: S, camp: K, *, watched: bool) -> str:
        return ""

    def choices(self, scene: S) -> Mapping[str, Mapping[str, str]]:
        """For each part of a plan, the names of its choices."""
        most = scene.tables.camping.most_watches
        return {"watches": as_names([*map(str, range(most + 1)), SHARE])}

    def usual_plan(self, scene: S) -> Plan:
        """Orders that change nothing, so that keeping a night keeps it as it was shown."""
        return {"watches": SHARE}

    def settle(self, scene: S, plan: Plan, part: str) -> None:
        """Drop whatever the choice just made for `part` rules out."""

    def describe(self, scene: S, plan: Mapping[str, str]) -> list[str]:
        return [watches_in_words(plan["watches"])] if "watches" in plan else []

    def tonight(self, scene: S, who: W, sleeper: Sleeper) -> list[str]:
        """What the panel says of a character, besides their watches."""
        return ["Sleep"]

    def panel(self, scene: S, camp: K, watches: int) -> Card:
        """Its title, first lines and own buttons."""
        return Card("⛺ Making camp", [checklist(comforts(scene, camp))])

    def menus(self, scene: S, camp: K, who: W) -> list[Menu]:
        """Up to four, of what is possible for them tonight. The engine says whose choice it is."""
        return [] if scene.land.is_settlement else [_watch_menu(scene)]

    def ruled_out(self, scene: S, camp: K, who: W) -> list[str]:
        """Why something that they might look for is not in the menus."""
        return []


class Resting(Generic[S, W]):
    def mode_of(self, scene: S, action: Rest, kind: RestKind) -> str:
        refuse_if_given(action, "mode", because="This game's rests have no modes.")
        return ""

    def usual_kind(self, action: Rest) -> RestKind:
        return "long"

    def bars_stay(self, scene: S) -> str:
        """Why there can be no extended rest here, if there can't."""
        return ""

    def line_up(self, scene: S, kind: RestKind, mode: str) -> dict[int, Sleeper]:
        """How everyone would rest now. It changes nothing, since the panel shows it too."""
        return {who.id: Sleeper() for who in scene.party.characters}

    def lie_down(self, scene: S, sleepers: dict[int, Sleeper], kind: RestKind, mode: str) -> None:
        pass

    def length(self, scene: S, who: W, sleeper: Sleeper) -> int:
        """Of a long rest, in minutes."""
        return scene.tables.resting.long_hours * HOUR

    def interval(self, scene: S, who: W) -> int:
        """From the start of one long rest until another, by day, can do any good."""
        return DAY

    def counts_from(self, scene: S, who: W, rest: RestUnderWay) -> int | None:
        """When that interval starts, for someone who has just slept."""
        return rest.bedtime

    def spare_watches(self, scene: S, who: W) -> int:
        """How many they can keep beyond their share, where nobody else would."""
        return 0

    def mends(self, scene: S) -> bool:
        """Whether resting here could get those who are down back on their feet."""
        return True

    def vigilance(self, scene: S, rest: RestUnderWay) -> Effects:
        """What helps or hinders the watch."""
        return []

    def rouse(self, scene: S, rest: RestUnderWay) -> None:
        """Something has found the party."""

    def setbacks(self, scene: S, rest: RestUnderWay) -> list[Option]:
        """What else the GM can say came of that, after which the rest goes on."""
        return []

    def set_back(self, scene: S, rest: RestUnderWay, option: str) -> None:
        pass

    def benefit(self, rest: RestUnderWay) -> str:
        """What someone who gets up too soon goes without."""
        return "benefit"

    def share(self, scene: S, rest: RestUnderWay, sleeper: Sleeper) -> float:
        """Of the benefit, for someone who gets up now."""
        return share_by(
            scene.tables.resting.interrupted, scene.party.minute - rest.bedtime, sleeper
        )

    def recover(self, scene: S, who: W, rest: RestUnderWay, share: float) -> None:
        """For each whom the rest may do good, however little of it they had."""
        rule = scene.tables.resting
        for trait, by in (rule.short_restores if rest.kind == "short" else rule.restores).items():
            scene.change(who, trait, int(by * share), "rest")

    def dream_die(self, scene: S, rest: RestUnderWay, sleeper: Sleeper) -> Sequence[str] | None:
        """Its faces: none where only the GM gives dreams, and None where not even they can."""
        return None if rest.kind == "short" else scene.tables.resting.dreams

    def describe(self, scene: S, rest: RestUnderWay) -> str:
        return ""

    def finish(self, scene: S, rest: RestUnderWay, rested: Sequence[W]) -> None:
        """Once everyone has recovered."""

    def menus(self, scene: S) -> list[Menu]:
        """What a rest just finished allows."""
        return []


def share_by(bands: Mapping[int, float], slept: int, sleeper: Sleeper) -> float:
    if slept >= sleeper.minutes:
        return 1
    return max([0, *[share for at, share in bands.items() if slept * 100 >= at * sleeper.minutes]])


def comforts(scene: Scene, camp: Camp) -> dict[str, bool]:
    return {"Shelter": scene.has_shelter, "Fire": camp.fire} if scene.tables.parts.needs else {}


def checklist(parts: Mapping[str, bool]) -> str:
    return "  ".join(f"{'✅' if present else '▫️'} {part}" for part, present in parts.items())


def no_steps(_: Scene) -> list[Offer]:
    return []
