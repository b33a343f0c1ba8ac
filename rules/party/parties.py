"""Several parties in one world: parting, meeting and joining."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from rules.core.actions.people import (
    JOIN,
    AskToEdit,
    CreateParty,
    Give,
    Meet,
    Merge,
    MoveParty,
    ShareMap,
    ShowParties,
)
from rules.core.campaign import Merger
from rules.core.card import Card, Mood, Offer, Section
from rules.core.events import Subject
from rules.core.game_time import duration
from rules.core.grid import Coord
from rules.core.linked import linked
from rules.core.names import choose, fold, tidy
from rules.core.other_parties import other_party, party_names, scene_of, scenes_of_all
from rules.core.refusal import Refusal
from rules.core.state.goods import divided
from rules.core.state.night import Wait
from rules.core.state.party import MOST_CHARACTERS, Party, Place
from rules.core.words import listed, number
from rules.engine.game import GameScene
from rules.engine.goods.appraisals import carry_over
from rules.engine.goods.purse import change_purse, money
from rules.engine.goods.stores import container_name
from rules.engine.interruptions.waking import break_off
from rules.engine.night.waiting import LONGEST_WAIT
from rules.engine.progress import carry_on
from rules.engine.road.arrivals import be_put_in
from rules.engine.road.boating import adrift_warning
from rules.engine.road.caches import MOST_NOTES
from rules.engine.status import clock_line, occupied, place_line
from rules.party.goods.caching import offer_unmapped, true_caches
from rules.party.goods.coin import coins_meant, in_purse, sum_of
from rules.party.goods.items import item_names
from rules.party.goods.supplies import in_stock, staple_lines
from rules.party.notices import notify
from rules.party.people.absence import keep_retired
from rules.world.calendar.day_names import day_names
from rules.world.maps.crossing.bearings import put_right
from rules.world.maps.crossing.movement import put_on_map, take_off_map
from rules.world.maps.crossing.passages import note_passage
from rules.world.maps.gazetteer import map_start
from rules.world.maps.hex_notes import copy_notes
from rules.world.maps.knowledge import (
    all_charted,
    chart,
    is_lost,
    keep_notebook,
    notebook,
    observe,
    second_hand,
)
from rules.world.weather.ground import LOOK_BACK
from rules.world.weather.periods import period_of
from rules.world.weather.set_by_gm import share_changes

MOST_PARTIES = 50


def create(scene: GameScene, action: CreateParty) -> Card:
    old, name = scene.party, tidy(action.name, "party")
    if len(scene.world.parties) >= MOST_PARTIES:
        raise Refusal(f"A campaign can have up to {MOST_PARTIES} parties.")
    if fold(name) in map(fold, party_names(scene).values()):
        raise Refusal(f"There is already a party called {name}.")
    party = scene.game.party(
        id=scene.fresh_id(), name=name, channel=action.channel, minute=old.minute, place=old.place
    )
    party.free_since = party.halted_at = old.minute
    party.leaders = old.leaders
    new = scene_of(scene, party)
    if action.characters:
        return _split(scene, new, action.characters)
    scene.party = party
    if start := map_start(scene):
        party.place = Place()
        put_on_map(scene, start)
        be_put_in(scene)
    lines = [
        f"Their story begins on {day_names(scene).at(party.minute)}. "
        "Press Join to make a character.",
        f"📍 {place_line(scene)}",
    ]
    return Card(f"🧭 {name}", lines, offers=[JOIN])


def _split(scene: GameScene, new: GameScene, names: str) -> Card:
    _check_unoccupied(scene)
    old = scene.party
    ids = {scene.find(name.strip()).id for name in names.split(",") if name.strip()}
    leaving = [who for who in old.characters if who.id in ids]
    if len(leaving) in (0, len(old.characters)):
        raise Refusal(
            linked("Name some of the party, with commas between. To move them all: /party move.")
        )
    people = max(1, len(old.people))
    # A copy, so that the day's march, the fog and any mistake about where they are go with them.
    new.party = replace(
        deepcopy(old), id=new.party.id, name=new.party.name, channel=new.party.channel
    )
    new.party.characters = leaving
    new.party.benched, new.party.retired, new.party.fallen = [], [], []
    new.party.stores, new.party.perishable, new.party.owed = {}, [], {}
    new.party.purse = new.party.coin_owed = 0
    scene.world.parties[str(new.party.id)] = new.party
    old.characters = [who for who in old.characters if who.id not in ids]
    for half in (old, new.party):
        half.prophecies = [one for one in half.prophecies if half.is_on_roster(one.character)]
    going = len(new.party.people)
    _hand_over(scene, new, {item: held * going // people for item, held in old.stores.items()})
    _pay(scene, new, old.purse * going // people)
    share_changes(scene, new.party.id, since=period_of(old.minute) - LOOK_BACK)
    if old.position:
        note_passage(new)
        _copy_map(scene, new)
        keep_notebook(new, deepcopy(notebook(scene)))
        copy_notes(scene, new)
    scene.move_on()
    scene.tell(
        f"Setting off as {new.party.name}: {listed(who.name for who in leaving)}.", Subject.COMPANY
    )
    if adrift_warning(new):
        scene.tell(f"🌊 {new.party.name} is adrift, with no boat that holds it.", Subject.BOATING)
    notify(scene, new, f"🧭 {new.party.name} parts from {old.name}, and plays here")
    return Card("🔀 The party splits", steps=True, topic=Subject.COMPANY)


def _pay(giver: GameScene, taker: GameScene, total: int) -> None:
    change_purse(giver, -total, "handed over")
    change_purse(taker, total, "handed over")


def _hand_over(giver: GameScene, taker: GameScene, amounts: Mapping[str, float]) -> None:
    """Move stores and spill none: water that the giver could no longer carry goes too."""
    marching = giver.game.marching
    marching.take_in(taker, amounts, marching.part_with(giver, amounts))
    carry_over(giver.tables, giver.party, taker.party, amounts)
    spoiling, _ = divided(giver.party.perishable, amounts.get("food", 0))
    taker.party.perishable = sorted(taker.party.perishable + spoiling)
    tables, cause = giver.tables, "handed over"
    dry = {item: amount for item, amount in amounts.items() if item not in tables.contained}
    for item, amount in dry.items():
        taker.stock(item, amount, cause)
    # The giver lets go of its containers last, once the water in them has been poured.
    room_lost = sum(tables.containers.get(item, 0) * amount for item, amount in dry.items())
    for water in tables.contained:
        poured = taker.stock(water, amounts.get(water, 0), cause)
        giver.stock(water, -poured, cause)
    for water in reversed(tables.contained):
        overflow = max(0, room_lost - giver.room_for_water())
        poured = taker.stock(water, min(overflow, giver.held(water)), cause)
        giver.stock(water, -poured, cause)
    for item, amount in dry.items():
        giver.stock(item, -amount, cause)


def _compare_notes(scene: GameScene, other: GameScene) -> None:
    """A party that knows where it is sets a lost one right."""
    if not scene.party.position or is_lost(scene) == is_lost(other):
        return
    if is_lost(other):
        scene.tell(f"🧭 {other.party.name} had lost the way, and puts its map right.")
    put_right(scene, f"{other.party.name} points out")
    put_right(other, f"{scene.party.name} points out")


def _copy_map(giver: GameScene, taker: GameScene, *, hearsay: bool = False) -> None:
    for coord, look in all_charted(giver, giver.party.id).items():
        chart(taker, coord, second_hand(look) if hearsay else look)


def move(scene: GameScene, action: MoveParty) -> Card:
    party = scene.world.parties[choose(action.party, party_names(scene), "party")[1:]]
    scene.party = scene_of(scene, party).party
    party.channel = action.channel
    return Card(f"🧭 {party.name} plays here now", steps=True)


def _check_unoccupied(scene: GameScene) -> None:
    party = scene.party
    if busy := "waiting on a decision" if party.pending else occupied(scene):
        raise Refusal(f"{party.name} is {busy}. Finish that first.")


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
        _pay(scene, other, total)
        notify(scene, other, f"🤝 {scene.party.name} hands over {money(scene, total)}")
        return Card(f"🤝 Paid to {other.party.name}")
    item = in_stock(scene, action.item, action.amount)
    if item in scene.tables.contained and other.room_for_water() < action.amount:
        instead = f"Give {container_name(scene.tables)}s instead."
        raise Refusal(f"{other.party.name} has nothing to carry that in. {instead}")
    _hand_over(scene, other, {item: action.amount})
    gift = f"{number(action.amount)} {item_names(other)[item]}"
    notify(scene, other, f"🤝 {scene.party.name} hands over {gift}")
    return Card(f"🤝 Handed to {other.party.name}")


def share_map(scene: GameScene, action: ShareMap) -> Card:
    other = _together(scene, action.party)
    _compare_notes(scene, other)
    _copy_map(scene, other, hearsay=True)
    copy_notes(scene, other)
    scene.notices.append((other.party, f"🗺️ {scene.party.name} shares its map"))
    return Card(f"🗺️ {other.party.name} copies the party's map")


def merge(scene: GameScene, action: Merge) -> Card:
    other = _together(scene, action.party)
    _check_unoccupied(scene)
    _check_unoccupied(other)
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
    _hand_over(other, scene, dict(joining.stores))
    _pay(other, scene, joining.purse)
    party.coin_owed += joining.coin_owed
    _compare_notes(scene, other)
    _pool_cache_notes(party, joining)
    _take_over_map(scene, other)
    del scene.world.parties[str(joining.id)]
    scene.world.mergers[str(joining.id)] = Merger(joining.name, party.id)
    scene.move_on()
    scene.notices.append((joining, f"🤝 {joining.name} now travels with {party.name}"))
    return Card(f"🤝 {joining.name} joins {party.name}", steps=True, topic=Subject.COMPANY)


def _pool_cache_notes(party: Party[Any], joining: Party[Any]) -> None:
    """After a split, both remember the same ones. A spot goes by its own party's miles."""
    theirs = [replace(note, spot=None) for note in joining.caches]
    notes = sorted(theirs + party.caches, key=lambda note: note.id)
    party.caches = [*{note.site: note for note in notes}.values()][-MOST_NOTES:]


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


def show_all(scene: GameScene, _: ShowParties) -> Card:
    sections = []
    for view in sorted(scenes_of_all(scene), key=lambda view: view.party.minute):
        party, position = view.party, view.party.position
        lines = [f"{clock_line(view)} · {place_line(view)}"]
        if position and position.true != position.believed:
            lines.append(f"🧭 Lost: truly in hex {position.true}")
        lines.append(listed(who.name for who in party.characters) or "Nobody in play")
        if party.benched:
            lines.append(f"🪑 On the bench: {listed(who.name for who in party.benched)}")
        if staples := staple_lines(view):
            lines.append(", ".join(staples[:2]))
        if not party.channel:
            lines.append("Has no channel. Give it one with /party move.")
        sections.append(Section(party.name, lines))
    sections.append(true_caches(scene))
    offers = offer_unmapped(scene)
    return Card("🧭 Every party", [], sections, offers=offers, mood=Mood.SECRET, private=True)
