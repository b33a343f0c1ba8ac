"""Parties in one place: meeting, giving, sharing maps and joining."""

from dataclasses import replace
from typing import Any

from rules.core.actions.people import (
    AskToEdit,
    Give,
    Meet,
    Merge,
    ShareMap,
)
from rules.core.campaign import Merger
from rules.core.card import Card, Offer
from rules.core.events import Subject
from rules.core.game_time import duration
from rules.core.grid import Coord
from rules.core.linked import linked
from rules.core.names import fold
from rules.core.other_parties import other_party, scene_of
from rules.core.refusal import Refusal
from rules.core.state.night import Wait
from rules.core.state.party import MOST_CHARACTERS, Party
from rules.core.words import listed, number
from rules.engine.game import GameScene
from rules.engine.goods.purse import money
from rules.engine.goods.stores import container_name
from rules.engine.interruptions.encounters import REMEMBERED
from rules.engine.interruptions.waking import break_off
from rules.engine.night.waiting import LONGEST_WAIT
from rules.engine.progress import carry_on
from rules.engine.road.caches import MOST_NOTES
from rules.party.goods.coin import coins_meant, in_purse, sum_of
from rules.party.goods.items import item_names
from rules.party.goods.supplies import in_stock
from rules.party.handing_over import check_unoccupied, copy_map, hand_over, pay
from rules.party.notices import notify
from rules.party.people.absence import keep_retired
from rules.world.maps.crossing.bearings import put_right
from rules.world.maps.crossing.movement import take_off_map
from rules.world.maps.hex_notes import copy_notes
from rules.world.maps.knowledge import (
    all_charted,
    chart,
    is_lost,
    notebook,
    observe,
)


def meet(scene: GameScene, action: Meet) -> Card:
    party, other = scene.party, other_party(scene, action.party)
    if not _same_hex(party, other):
        raise Refusal(
            linked("{} is in another hex. /gm parties shows where everyone is.", other.name)
        )
    wait = other.minute - party.minute
    if wait < 0:
        raise Refusal(
            linked(
                "{} is {} behind. Use /party meet in their channel.", other.name, duration(-wait)
            )
        )
    if wait > LONGEST_WAIT:
        raise Refusal(f"{other.name} is {duration(wait)} ahead: too long to wait in one go.")
    scene.move_on()
    if wait:
        scene.tell(f"{party.name} waits {duration(wait)}.")
        party.wait = Wait(until=other.minute, sleeping=True)
        carry_on(scene)
    if party.is_held:
        return Card(f"⏳ Waiting for {other.name}", steps=True)
    break_off(scene)
    _compare_notes(scene, scene_of(scene, other))
    ref = f"#{other.id}"
    return Card(
        f"🤝 {party.name} meets {other.name}",
        ["Hand over supplies with /party give."],
        offers=[Offer("Share our map", ShareMap(ref))] * bool(party.position)
        + [Offer("Travel as one", Merge(ref))],
        steps=True,
    )


def give(scene: GameScene, action: Give) -> Card:
    other = _together(scene, action.party)
    if coins := coins_meant(scene, action.item, action.amount):
        total = in_purse(scene, sum_of(scene, *coins))
        pay(scene, other, total)
        notify(scene, other, f"🤝 {scene.party.name} hands over {money(scene, total)}")
        return Card(f"🤝 Paid to {other.party.name}")
    item = in_stock(scene, action.item, action.amount)
    if item in scene.tables.contained and other.room_for_water() < action.amount:
        instead = f"Give {container_name(scene.tables)}s instead."
        raise Refusal(f"{other.party.name} has nothing to carry that in. {instead}")
    hand_over(scene, other, {item: action.amount})
    gift = f"{number(action.amount)} {item_names(other)[item]}"
    notify(scene, other, f"🤝 {scene.party.name} hands over {gift}")
    return Card(f"🤝 Handed to {other.party.name}")


def share_map(scene: GameScene, action: ShareMap) -> Card:
    other = _together(scene, action.party)
    _compare_notes(scene, other)
    copy_map(scene, other, hearsay=True)
    copy_notes(scene, other)
    scene.notices.append((other.party, f"🗺️ {scene.party.name} shares its map"))
    return Card(f"🗺️ {other.party.name} copies the party's map")


def merge(scene: GameScene, action: Merge) -> Card:
    other = _together(scene, action.party)
    check_unoccupied(scene)
    check_unoccupied(other)
    party, joining = scene.party, other.party
    if len(party.roster) + len(joining.roster) > MOST_CHARACTERS:
        raise Refusal(f"A party can have up to {MOST_CHARACTERS} members.")
    _check_no_namesakes(party, joining)
    party.characters += joining.characters
    party.benched += joining.benched
    party.fallen += joining.fallen
    keep_retired(party, joining.retired)
    party.prophecies += [one for one in joining.prophecies if joining.is_on_roster(one.character)]
    party.unprovisioned |= joining.unprovisioned
    hand_over(other, scene, dict(joining.stores))
    pay(other, scene, joining.purse)
    party.coin_owed += joining.coin_owed
    _compare_notes(scene, other)
    _pool_cache_notes(party, joining)
    _pool_the_road(party, joining)
    _take_over_map(scene, other)
    del scene.world.parties[str(joining.id)]
    scene.world.mergers[str(joining.id)] = Merger(joining.name, party.id)
    scene.move_on()
    scene.notices.append((joining, f"🤝 {joining.name} now travels with {party.name}"))
    return Card(f"🤝 {joining.name} joins {party.name}", steps=True, topic=Subject.COMPANY)


def _same_hex(one: Party[Any], other: Party[Any]) -> bool:
    return (one.position and one.position.true) == (other.position and other.position.true)


def _together(scene: GameScene, name: str) -> GameScene:
    party, other = scene.party, other_party(scene, name)
    # One refusal for every cause, so that it tells players nothing of where the others are.
    if not _same_hex(party, other) or party.minute != other.minute:
        raise Refusal(
            linked(
                "{} is not here. Parties must be in one place at one time: see /party meet.",
                other.name,
            )
        )
    return scene_of(scene, other)


def _compare_notes(scene: GameScene, other: GameScene) -> None:
    """A party that knows where it is sets a lost one right."""
    if not scene.party.position or is_lost(scene) == is_lost(other):
        return
    if is_lost(other):
        scene.tell(f"🧭 {other.party.name} had lost the way, and puts its map right.")
    put_right(scene, f"{other.party.name} points out")
    put_right(other, f"{scene.party.name} points out")


def _pool_cache_notes(party: Party[Any], joining: Party[Any]) -> None:
    """After a split, both remember the same ones. A spot goes by its own party's miles."""
    theirs = [replace(note, spot=None) for note in joining.caches]
    notes = sorted(theirs + party.caches, key=lambda note: note.id)
    party.caches = [*{note.site: note for note in notes}.values()][-MOST_NOTES:]


def _pool_the_road(party: Party[Any], joining: Party[Any]) -> None:
    """Joining gives nobody a second day's march, or a second sight of what they have just met."""
    ours, theirs = party.march, joining.march
    ours.spent, ours.walked = max(ours.spent, theirs.spent), max(ours.walked, theirs.walked)
    ours.hurried = max(ours.hurried, theirs.hurried)
    party.met += [key for key in joining.met if key not in party.met]
    del party.met[:-REMEMBERED]


def _check_no_namesakes(party: Party[Any], joining: Party[Any]) -> None:
    theirs = {fold(who.name) for who in joining.roster}
    if namesakes := [who for who in party.roster if fold(who.name) in theirs]:
        raise Refusal(
            f"Both parties have someone called {listed(who.name for who in namesakes)}. "
            "Rename or retire one of each, and merge again.",
            *(Offer(f"Rename the {who.name} here", AskToEdit(who.ref)) for who in namesakes),
        )


def _take_over_map(scene: GameScene, other: GameScene) -> None:
    world, joining = scene.world, other.party.id
    for coord, look in all_charted(other, joining).items():
        chart(scene, coord, look)
        del world.sightings[f"{joining}/{coord}"]
    # If both are lost, what the others saw meanwhile waits for the mistake to be found.
    for key, look in notebook(other).truths.items():
        if seen := Coord.parse(key):
            observe(scene, seen, look)
    copy_notes(other, scene)
    world.notebooks.pop(str(joining), None)
    take_off_map(other)
