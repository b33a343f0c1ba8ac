"""An open table's roster: the bench, retirement, and going to another party."""

from rules.core.access import ways_back
from rules.core.actions.people import (
    JOIN,
    AskToEdit,
    Bench,
    MoveCharacter,
    RetireCharacter,
    Unbench,
    Unretire,
)
from rules.core.card import Card, Menu, Offer
from rules.core.events import Subject
from rules.core.linked import linked
from rules.core.names import choose
from rules.core.other_parties import other_party, other_party_names, scene_of
from rules.core.refusal import Refusal
from rules.core.scene import BENCHED, named_exactly, way_out_of_retirement
from rules.core.state.character import Character
from rules.core.state.party import AnyParty
from rules.core.unused_options import refuse_if_given
from rules.engine.game import GameScene
from rules.engine.goods.load import load_of
from rules.engine.goods.purse import pay_back
from rules.engine.goods.stores import appetite
from rules.engine.pauses.awaited_rolls import RollsForErrand
from rules.engine.status import occupied
from rules.party.goods.belongings import bring_pack_back, leave_pack_behind, pack_up
from rules.party.notices import notify
from rules.party.people.absence import (
    back_from_the_bench,
    change_clock,
    check_dodges_nothing,
    enter_play,
    keep_retired,
    leave_play,
    shoulder_pack,
    welcome_back,
)
from rules.party.people.characters import check_has_room


def bench(scene: GameScene, action: Bench) -> Card:
    party, who = scene.party, scene.own_on_roster(action.character)
    if who.absence:
        return back_from_the_bench(scene, who)
    check_dodges_nothing(scene, who)
    lines = ["No time passes for them until they are back."]
    if party.leading_caller is who:
        lines.append("They were the caller, so the GM moves the party meanwhile.")
    if party.navigator == who.id:
        lines.append("Whoever is best at it navigates meanwhile.")
    leave_play(scene, who)
    party.benched.append(who)
    if not shoulder_pack(scene, who):
        lines[0] += " The stores stay with the party."
    return Card(f"🪑 {who.name} sits this one out", lines, offers=ways_back([who]))


def unbench(scene: GameScene, action: Unbench) -> Card:
    _check_still_here(scene, action.character)
    who = scene.own_on_roster(action.character)
    if not who.absence:
        raise Refusal(f"{who.name} is in play already.")
    return back_from_the_bench(scene, who)


def _check_still_here(scene: GameScene, name: str) -> None:
    """A button that brings someone back can outlast their stay in the party."""
    if not named_exactly(name, scene.party.sheets):
        for party in scene.world.parties.values():
            if who := named_exactly(name, party.roster):
                raise Refusal(f"{who.name} is with {party.name}, and plays in its channel.")


def retire(scene: GameScene, action: RetireCharacter) -> Card:
    party, who = scene.party, scene.own_on_roster(action.character)
    own = [decision for decision in party.pending if decision.character == who.id]
    if not all(isinstance(decision, RollsForErrand) for decision in own):
        raise Refusal(f"{who.name}'s fate is still being decided.")
    if who.absence:
        party.benched.remove(who)
        enter_play(scene, who)
    pack_up(scene, who)
    stage = load_of(scene).stage
    leave_play(scene, who)
    # Only at need, since what they take is gone for good.
    if party.characters and load_of(scene).stage > stage:
        shoulder_pack(scene, who)
    keep_retired(party, [who])
    scene.world.dream_seeds.pop(str(who.id), None)
    way_back = linked("A GM can /undo this, or bring them back later without their anchors.")
    return Card(
        f"👋 {who.name} leaves {party.name}",
        [way_back],
        offers=[way_out_of_retirement(who)],
        steps=bool(party.pending),
        topic=Subject.COMPANY,
    )


def unretire(scene: GameScene, action: Unretire) -> Card:
    """It is the GM's to allow, because anyone may retire in the middle of trouble."""
    refuse_if_given(action, "character", because="“bring_back” already says who.")
    party, who = scene.party, _find_retired(scene, action.retired)
    _check_welcome(party, who, rename_here=True)
    party.retired.remove(who)
    who.returned_in = scene.serial
    pay_back(scene, who)
    absence = enter_play(scene, who)
    bring_pack_back(scene, who)
    card = welcome_back(scene, who, absence)
    if who.kind == "character" and scene.tables.parts.dreams:
        card.lines.append(linked("Their anchors are gone. /dream anchors gives them new ones."))
    return card


def _find_retired(scene: GameScene, name: str) -> Character:
    party = scene.party
    if not named_exactly(name, party.retired):
        _check_still_here(scene, name)
        if who := named_exactly(name, party.cast):
            raise Refusal(f"{who.name} is not retired.")
        if not party.retired or name.startswith("#"):
            raise Refusal(f"{party.name} has no such retired character to bring back.")
    ref = choose(name, retired_names(scene), "retired character")
    return next(who for who in party.retired if who.ref == ref)


def _check_welcome(party: AnyParty, who: Character, *, rename_here: bool) -> None:
    check_has_room(party)
    if namesake := named_exactly(who.name, party.roster):
        rename = AskToEdit((namesake if rename_here else who).ref)
        raise Refusal(
            f"{party.name} already has someone called {namesake.name}.",
            Offer(f"Rename the {who.name} here", rename),
        )


def move(scene: GameScene, action: MoveCharacter) -> Card:
    """Neither clock moves, and neither purse changes."""
    old, who = scene.party, scene.find_on_roster(action.character)
    if not other_party_names(scene):
        raise Refusal(linked("There is no other party. /party create starts one."))
    there = scene_of(scene, other_party(scene, action.party))
    new, is_benched = there.party, who.absence is not None
    _check_welcome(new, who, rename_here=False)
    if is_benched:
        old.benched.remove(who)
    else:
        check_dodges_nothing(scene, who)
        if new.rest or (new.camp and new.camp.open):
            wait = f"{who.name} can join them once they are up, or go now from the bench."
            raise Refusal(f"{new.name} is {occupied(there)}. {wait}")
        leave_play(scene, who)
        shoulder_pack(scene, who)
    leave_pack_behind(who)
    change_clock(who, old, new)
    if who.absence and who.absence.pack:
        lines = ["Their sheet, dreams and pack go with them."]
    else:
        lines = ["Their sheet and dreams go with them. The stores stay here."]
    if is_benched:
        new.benched.append(who)
        lines.append("They are still on the bench.")
    else:
        enter_play(there, who)
        if scene.tables.parts.needs and appetite(scene, who) and not there.held("food"):
            lines.append(linked("⚠️ {} has no food. /gm outfit in its channel stocks it.", new.name))
    where = "the bench" if is_benched else new.name
    notify(scene, there, f"👋 {who.name} comes from {old.name} to join {where}")
    return Card(f"🧭 {who.name} goes to {new.name}", lines, topic=Subject.COMPANY)


def nobody_in_play(party: AnyParty) -> Refusal:
    if party.benched:
        return Refusal(
            f"Everyone in {party.name} is on the bench.", *ways_back(party.benched), JOIN
        )
    return Refusal(f"{party.name} has nobody in it yet.", JOIN)


def bench_menus(scene: GameScene) -> list[Menu]:
    offers = [Offer(who.name, Unbench(who.ref)) for who in scene.party.benched]
    return [Menu("Bring back from the bench", offers)] if offers else []


def names_on_roster(scene: GameScene) -> dict[str, str]:
    """The user's own come first, since a list shows only so many."""
    roster = sorted(scene.party.roster, key=lambda who: who.player != scene.actor.user)
    return {who.name: who.name + BENCHED * bool(who.absence) for who in roster}


def retired_names(scene: GameScene) -> dict[str, str]:
    return {who.ref: who.name for who in reversed(scene.party.retired)}
