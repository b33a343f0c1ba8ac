"""Several parties in one world: parting, meeting and joining."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from rules.actions.people import (
    AskToJoin,
    CreateParty,
    Give,
    Meet,
    Merge,
    MoveParty,
    ShareMap,
    ShowParties,
)
from rules.calendar import date_of, duration
from rules.card import Card, Mood, Offer, Section
from rules.hexes.grid import Coord
from rules.hexes.knowledge import all_charted, chart, keep_notebook, notebook
from rules.hexes.movement import note_passage, take_off_map
from rules.names import choose, fold, tidy
from rules.party import MOST_CHARACTERS, Party
from rules.refusal import Refusal
from rules.scene import AnyScene
from rules.shared.characters import unused_name
from rules.shared.dashboard import place_line
from rules.shared.scenery import LONGEST_WAIT
from rules.shared.supplies import in_stock, staple_lines
from rules.words import listed

MOST_PARTIES = 50


def scene_of(scene: AnyScene, party: Party[Any]) -> AnyScene:
    """The same action, from where another party stands. What it changes there is kept."""
    if party.id == scene.party.id:
        return scene
    scene.world.parties[str(party.id)] = party
    return replace(scene, party=party, events=[])


def scenes_of_all(scene: AnyScene, at: Coord | None = None) -> Iterator[AnyScene]:
    for party in [*scene.world.parties.values()]:
        if at is None or (party.position and party.position.true == at):
            yield scene_of(scene, party)


def party_names(scene: AnyScene) -> dict[str, str]:
    return {f"#{party.id}": party.name for party in scene.world.parties.values()}


def other_party_names(scene: AnyScene) -> dict[str, str]:
    return {ref: name for ref, name in party_names(scene).items() if ref != f"#{scene.party.id}"}


def other_party(scene: AnyScene, name: str) -> Party[Any]:
    return scene.world.parties[choose(name, other_party_names(scene), "other party")[1:]]


def create(scene: AnyScene, action: CreateParty) -> Card:
    old, name = scene.party, tidy(action.name, "party")
    if len(scene.world.parties) >= MOST_PARTIES:
        raise Refusal(f"A campaign can have up to {MOST_PARTIES} parties.")
    if fold(name) in map(fold, party_names(scene).values()):
        raise Refusal(f"There is already a party called {name}.")
    party = scene.system.party(
        id=scene.fresh_id(), name=name, channel=action.channel, minute=old.minute, place=old.place
    )
    party.free_since, party.leaders = old.minute, old.leaders
    new = scene_of(scene, party)
    if action.characters:
        return _split(scene, new, action.characters)
    if scene.campaign.bounds:
        scene.tell_gm(f"Put {name} on the map with /map place.")
    scene.party = party
    line = f"Their story begins on {date_of(party.minute)}. Press Join to make a character."
    return Card(f"🧭 {name}", [line], offers=[Offer("Join", AskToJoin(), main=True)])


def _split(scene: AnyScene, new: AnyScene, names: str) -> Card:
    _check_unoccupied(scene)
    old = scene.party
    ids = {scene.find(name.strip()).id for name in names.split(",") if name.strip()}
    leaving = [who for who in old.characters if who.id in ids]
    if len(leaving) in (0, len(old.characters)):
        raise Refusal("Name some of the party, with commas between. To move them all: /party move.")
    share = len(leaving) / len(old.characters)
    # A copy, so that the day's march, the fog and any mistake about where they are go with them.
    new.party = replace(
        deepcopy(old), id=new.party.id, name=new.party.name, channel=new.party.channel
    )
    new.party.characters, new.party.fallen, new.party.stores = leaving, [], {}
    scene.world.parties[str(new.party.id)] = new.party
    old.characters = [who for who in old.characters if who.id not in ids]
    _hand_over(scene, new, {item: math.floor(held * share) for item, held in old.stores.items()})
    if old.position:
        note_passage(new)
        _copy_map(scene, new)
        keep_notebook(new, deepcopy(notebook(scene)))
    scene.move_on()
    scene.tell(f"{listed(who.name for who in leaving)} set off as {new.party.name}.")
    return Card("🔀 The party splits", steps=True)


def _hand_over(giver: AnyScene, taker: AnyScene, amounts: dict[str, float]) -> None:
    """Containers go first and water last, so that nothing spills on the way."""
    water = {item: giver.held(item) for item in giver.tables.contained}
    for item, amount in amounts.items():
        if item not in water:
            taker.stock(item, -giver.stock(item, -amount, "handed over"), "handed over")
    for item, had in water.items():
        spilt = had - giver.held(item)
        poured = taker.stock(item, max(amounts.get(item, 0), spilt), "handed over")
        giver.stock(item, min(0, spilt - poured), "handed over")


def _copy_map(giver: AnyScene, taker: AnyScene, *, hearsay: bool = False) -> int:
    sightings = all_charted(giver, giver.party.id).items()
    return sum(
        chart(taker, coord, replace(look, how="told") if hearsay and look.how != "seen" else look)
        for coord, look in sightings
    )


def move(scene: AnyScene, action: MoveParty) -> Card:
    party = scene.world.parties[choose(action.party, party_names(scene), "party")[1:]]
    scene.party = scene_of(scene, party).party
    party.channel = action.channel
    return Card(f"🧭 {party.name} plays here now", steps=True)


def _check_unoccupied(scene: AnyScene) -> None:
    party = scene.party
    if busy := "waiting on a decision" if party.pending else scene.system.occupied(scene):
        raise Refusal(f"{party.name} is {busy}. Finish that first.")


def _same_hex(one: Party[Any], other: Party[Any]) -> bool:
    return (one.position and one.position.true) == (other.position and other.position.true)


def _together(scene: AnyScene, name: str) -> AnyScene:
    party, other = scene.party, other_party(scene, name)
    # One refusal for every cause, so that it tells players nothing of where the others are.
    if not _same_hex(party, other) or party.minute != other.minute:
        raise Refusal(
            f"{other.name} is not here. Parties must be in one place at one time: see /party meet."
        )
    return scene_of(scene, other)


def meet(scene: AnyScene, action: Meet) -> Card:
    party, other = scene.party, other_party(scene, action.party)
    if not _same_hex(party, other):
        raise Refusal(f"{other.name} is in another hex. /gm parties shows where everyone is.")
    wait = other.minute - party.minute
    if wait < 0:
        raise Refusal(
            f"{other.name} is {duration(-wait)} behind. Use /party meet in their channel."
        )
    if wait > LONGEST_WAIT:
        raise Refusal(f"{other.name} is {duration(wait)} ahead: too long to wait in one go.")
    scene.move_on()
    if wait:
        scene.tell(f"{party.name} waits {duration(wait)}.")
        scene.system.wait(scene, other.minute)
    if party.minute < other.minute:
        return Card(f"⏳ Waiting for {other.name}", steps=True)
    ref = f"#{other.id}"
    return Card(
        f"🤝 {party.name} meets {other.name}",
        ["Hand over supplies with /party give."],
        offers=[Offer("Share our map", ShareMap(ref))] * bool(party.position)
        + [Offer("Travel as one", Merge(ref))],
        steps=True,
    )


def give(scene: AnyScene, action: Give) -> Card:
    other = _together(scene, action.party)
    item = in_stock(scene, action.item, action.amount)
    if item in scene.tables.contained and other.room_for_water() < action.amount:
        raise Refusal(f"{other.party.name} has nothing to carry that in. Give waterskins instead.")
    _hand_over(scene, other, {item: action.amount})
    return Card(f"🤝 Handed to {other.party.name}")


def share_map(scene: AnyScene, action: ShareMap) -> Card:
    other = _together(scene, action.party)
    _copy_map(scene, other, hearsay=True)
    return Card(f"🗺️ {other.party.name} copies the party's map")


def merge(scene: AnyScene, action: Merge) -> Card:
    other = _together(scene, action.party)
    _check_unoccupied(scene)
    _check_unoccupied(other)
    party, joining = scene.party, other.party
    if len(party.characters) + len(joining.characters) > MOST_CHARACTERS:
        raise Refusal(f"A party can have up to {MOST_CHARACTERS} members.")
    for who in joining.characters:
        unused_name(scene, who.name)
    party.characters += joining.characters
    party.fallen += joining.fallen
    _hand_over(other, scene, dict(joining.stores))
    _copy_map(other, scene)
    take_off_map(other)
    del scene.world.parties[str(joining.id)]
    scene.move_on()
    return Card(f"🤝 {joining.name} joins {party.name}", steps=True)


def show_all(scene: AnyScene, _: ShowParties) -> Card:
    sections = []
    for view in sorted(scenes_of_all(scene), key=lambda view: view.party.minute):
        party, position = view.party, view.party.position
        lines = [f"{scene.system.clock(view)} · {place_line(view)}"]
        if position and position.true != position.believed:
            lines.append(f"🧭 Lost: truly in hex {position.true}")
        lines.append(listed(who.name for who in party.characters) or "Nobody yet")
        lines.append(", ".join(staple_lines(view)[:2]))
        if not party.channel:
            lines.append("Has no channel. Give it one with /party move.")
        sections.append(Section(party.name, lines))
    return Card("🧭 Every party", sections=sections, mood=Mood.SECRET, private=True)
