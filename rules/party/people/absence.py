"""Leaving play and coming back to it. No time passes for whoever is out, and none is saved."""

from collections import Counter
from dataclasses import replace

from rules.core.actions.night import Rest
from rules.core.actions.people import ShowCharacter
from rules.core.card import Card, Offer
from rules.core.game_time import DAY, HOUR, day_of
from rules.core.refusal import Refusal
from rules.core.state.character import Absence, Character
from rules.core.state.decision import Holds
from rules.core.state.party import MOST_RETIRED, AnyParty
from rules.dreams import prophecy
from rules.engine.game import GameScene
from rules.engine.goods.stores import appetite
from rules.engine.hardship.needs import day_begun, take_late_meal
from rules.engine.pauses.awaited_rolls import RollsForErrand
from rules.engine.pauses.decisions import offers_of, waiting_line
from rules.engine.switching import catch_up
from rules.party.goods.belongings import return_share, take_share


def check_dodges_nothing(scene: GameScene, who: Character) -> None:
    """Whatever the party is in the middle of is faced by all who were there when it began."""
    for decision in scene.party.pending:
        is_theirs = decision.character == who.id and not isinstance(decision, RollsForErrand)
        holds_player = decision.holds is Holds.PLAYERS and not scene.actor.is_gm
        if is_theirs or holds_player or decision.holds is Holds.EVERYTHING:
            reason = f"{who.name} can leave once this is settled.\n{waiting_line(scene, decision)}"
            raise Refusal(reason, *offers_of(scene, decision))
    if scene.party.rest:
        sleep_on = Offer("Sleep on", Rest(), main=True)
        raise Refusal(f"{who.name} can leave once the party's rest is over.", sleep_on)


def leave_play(scene: GameScene, who: Character) -> None:
    """An errand that waits for their roll is called off, since no die has fallen for it."""
    party = scene.party
    party.pending = [decision for decision in party.pending if decision.character != who.id]
    who.absence = Absence(party.minute, party.fed_day, party.characters.index(who))
    party.characters.remove(who)


def shoulder_pack(scene: GameScene, who: Character) -> bool:
    """For someone who has just left play. Whether they took anything."""
    assert who.absence, "whoever is benched or retired has one"
    if scene.tables.parts.load:
        who.absence = replace(who.absence, pack=take_share(scene, who))
    return bool(who.absence.pack)


def end_absence(party: AnyParty, who: Character) -> Absence:
    """Their own timers go on from where they stopped. Limits by the day keep to the party's."""
    absence, who.absence = who.absence, None
    assert absence, "whoever is benched or retired has one"
    who.postpone(party.minute - absence.since)
    prophecy.postpone(party, who, party.minute - absence.since)
    return absence


def change_clock(who: Character, old: AnyParty, new: AnyParty) -> None:
    """For someone who is out of play, as if they had just left it in the new party."""
    pack = end_absence(old, who).pack
    who.postpone(new.minute - old.minute)
    prophecy.follow_dreamer(who, old, new)
    days = day_of(new.minute) - day_of(old.minute)
    who.shift_days(days, nights=day_begun(new.minute) - day_begun(old.minute))
    who.absence = Absence(new.minute, new.fed_day, len(new.characters), pack)


def enter_play(scene: GameScene, who: Character) -> Absence:
    absence = end_absence(scene.party, who)
    scene.party.characters.insert(absence.place, who)
    # A pack may have dropped a condition since they retired.
    known = scene.tables.conditions
    who.conditions = {key: until for key, until in who.conditions.items() if key in known}
    catch_up(scene, who)
    return_share(scene, who, absence.pack)
    return absence


def welcome_back(scene: GameScene, who: Character, absence: Absence) -> Card:
    party = scene.party
    sheet = Offer("Sheet", ShowCharacter(who.ref))
    card = Card(f"👋 {who.name} is back with {party.name}", offers=[sheet], steps=True)
    # Or stepping out at every mealtime would be a way to live on nothing.
    has_missed_meal = party.fed_day > absence.fed_day and party.minute - absence.since < DAY
    if has_missed_meal and scene.tables.parts.needs and appetite(scene, who):
        card.lines.append("Away for less than a day, they still need the meal that they missed.")
        take_late_meal(scene, who)
    if party.rest:
        card.lines.append("They are too late to gain anything from this rest.")
    elif _is_short_of_sleep(scene, who):
        card.lines.append(f"🥱 They had been awake for {who.awake // HOUR} hours when they left.")
    return card


def _is_short_of_sleep(scene: GameScene, who: Character) -> bool:
    """Whether a day's march could take them past a day and a night awake."""
    tables = scene.tables
    hours_left = tables.body.sleepless_hours - who.awake / HOUR
    return tables.parts.sleep and hours_left <= tables.roads.day_hours * 1.5


def back_from_the_bench(scene: GameScene, who: Character) -> Card:
    scene.party.benched.remove(who)
    return welcome_back(scene, who, enter_play(scene, who))


def keep_retired(party: AnyParty, leavers: list[Character]) -> None:
    """Room is made at the cost of the player with the most, so nobody can crowd out the rest."""
    party.retired += leavers
    while len(party.retired) > MOST_RETIRED:
        ((player, _),) = Counter(who.player for who in party.retired).most_common(1)
        party.retired.remove(next(who for who in party.retired if who.player == player))
