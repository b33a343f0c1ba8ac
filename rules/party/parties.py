"""Several parties in one world: founding, splitting, moving and listing them."""

from copy import deepcopy
from dataclasses import replace

from rules.core.actions.people import (
    JOIN,
    CreateParty,
    MoveParty,
    ShowParties,
)
from rules.core.card import Card, Mood, Section
from rules.core.events import Subject
from rules.core.linked import linked
from rules.core.names import choose, fold, tidy
from rules.core.other_parties import party_names, scene_of, scenes_of_all
from rules.core.refusal import Refusal
from rules.core.state.party import Place
from rules.core.words import listed
from rules.engine.game import GameScene
from rules.engine.road.arrivals import be_put_in
from rules.engine.road.boating import adrift_warning
from rules.engine.status import clock_line, place_line
from rules.party.goods.caching import offer_unmapped, true_caches
from rules.party.goods.supplies import staple_lines
from rules.party.handing_over import check_unoccupied, copy_map, hand_over, pay
from rules.party.notices import notify
from rules.party.shares import leavers_share
from rules.world.calendar.day_names import day_names
from rules.world.maps.crossing.movement import put_on_map
from rules.world.maps.crossing.passages import note_passage
from rules.world.maps.gazetteer import map_start
from rules.world.maps.hex_notes import copy_notes
from rules.world.maps.knowledge import (
    keep_notebook,
    notebook,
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
    check_unoccupied(scene)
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
    hand_over(scene, new, leavers_share(scene, new, people))
    pay(scene, new, old.purse * going // people)
    share_changes(scene, new.party.id, since=period_of(old.minute) - LOOK_BACK)
    if old.position:
        note_passage(new)
        copy_map(scene, new)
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


def move(scene: GameScene, action: MoveParty) -> Card:
    party = scene.world.parties[choose(action.party, party_names(scene), "party")[1:]]
    scene.party = scene_of(scene, party).party
    party.channel = action.channel
    return Card(f"🧭 {party.name} plays here now", steps=True)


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
