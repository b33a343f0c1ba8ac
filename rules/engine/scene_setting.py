"""The GM sets the scene, places the party and passes time."""

from rules.core.actions.maps import PlaceParty
from rules.core.actions.road import PassTime, SetScene
from rules.core.card import Card
from rules.core.events import Subject
from rules.core.game_time import duration
from rules.core.linked import linked
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.night import Wait
from rules.core.state.party import Place
from rules.core.state.road import Ground
from rules.core.words import listed
from rules.engine.dungeon import come_out
from rules.engine.game import GameScene
from rules.engine.goods.stores import refill_skins, staples_used
from rules.engine.interruptions.waking import get_up
from rules.engine.journeys.journey import notice_land
from rules.engine.night.waiting import LONGEST_WAIT
from rules.engine.progress import resume
from rules.engine.road.arrivals import be_put_in
from rules.engine.road.boating import adrift_warning
from rules.engine.road.warnings import relentless, unprotected
from rules.engine.status import place_line
from rules.world.maps.authoring.editing import choose_climate, choose_domain, true_hex
from rules.world.maps.authoring.first_placing import withdraw_start
from rules.world.maps.crossing.movement import put_on_map
from rules.world.maps.knowledge import whereabouts


def set_scene(scene: GameScene, action: SetScene) -> Card:
    tables, old = scene.tables, scene.party.place
    terrain, domain = old.terrain, old.domain
    if action.domain and (domain := choose_domain(scene, action.domain)):
        terrain = tables.domains[domain].terrain
    if action.terrain:
        terrain = choose(action.terrain, names_of(tables.terrains), "terrain")
    climate = _climate(scene, action, terrain, domain)
    is_elsewhere = (terrain, domain) != (old.terrain, old.domain)
    # What was true of the last place is not true of a new one.
    features = _features(scene, action, () if is_elsewhere else old.features)
    scene.party.place = Place(terrain, climate, domain, features)
    if is_elsewhere and scene.party.miles:
        scene.remember("left", what=old.domain or old.terrain)
    _arrive(scene, is_elsewhere=is_elsewhere)
    if scene.party.position and (is_elsewhere or climate != old.climate):
        scene.tell_gm("This holds until the next hex. /map edit changes the map itself.")
    return Card("📍 The scene", [place_line(scene)], steps=True)


def _climate(scene: Scene, action: SetScene, terrain: str, domain: str) -> str:
    """One that the GM chose stays. One that came with the land goes with it."""
    tables, party = scene.tables, scene.party
    usual = (tables.domains.get(domain) or tables.terrains[terrain]).climate
    if action.climate:
        chosen = choose_climate(scene, action.climate)
        party.chosen_climate = "" if party.position else chosen
        return chosen or usual
    if action.domain and domain:
        return usual
    if party.chosen_climate and not (domain or party.position):
        return party.chosen_climate
    source = tables.domains.get(party.place.domain) or tables.terrains[party.place.terrain]
    came_with_the_land = party.place.climate == source.climate
    return usual if action.terrain and came_with_the_land else party.place.climate


def _features(scene: Scene, action: SetScene, kept: tuple[str, ...]) -> tuple[str, ...]:
    names = names_of(scene.tables.features)
    added, removed = (
        {choose(word, names, "feature") for word in typed.split(",") if word.strip()}
        for typed in (action.add, action.remove)
    )
    if both := added & removed:
        raise Refusal(f"{names[min(both)]} is in both “add” and “remove”.")
    if absent := removed - set(scene.party.place.features):
        raise Refusal(f"{names[min(absent)]} is not here to remove.")
    return tuple(sorted({*kept, *added} - removed))


def place(scene: GameScene, action: PlaceParty) -> Card:
    coord, _ = true_hex(scene, action.hex)
    come_out(scene)
    withdraw_start(scene, coord)
    put_on_map(scene, coord)
    be_put_in(scene)
    scene.move_on()
    _arrive(scene, is_elsewhere=True)
    return Card(f"📍 {scene.party.name} is at {whereabouts(scene)}", steps=True)


def _arrive(scene: Scene, *, is_elsewhere: bool) -> None:
    land, party = scene.land, scene.party
    if is_elsewhere:
        party.ground, party.lean_to, party.halted_at = Ground(), False, party.minute
    refill_skins(scene)
    if text := " ".join(part.text for part in (land.domain, land.terrain) if part and part.text):
        scene.tell(text)
    if any(terrain.free for terrain in scene.tables.terrains.values()):
        carried = [
            scene.tables.gear[item].name.lower()
            for item in staples_used(scene)
            if item != "food" and item not in land.free
        ]
        if carried:
            scene.tell(f"The party must carry its {listed(carried)} here.")
    for danger in filter(None, (party.people and unprotected(scene), relentless(scene))):
        scene.tell(f"⚠️ {danger}")
    if warning := adrift_warning(scene):
        scene.tell(warning, Subject.BOATING)
    notice_land(scene)


def wait(scene: GameScene, action: PassTime) -> Card:
    """In a town nobody needs telling to go to bed."""
    party = scene.party
    if not 0 < action.minutes <= LONGEST_WAIT:
        raise Refusal(
            linked("Pass between a minute and {}. /undo turns time back.", duration(LONGEST_WAIT))
        )
    scene.move_on()
    sleeping = action.sleeping or scene.land.is_settlement
    if party.rest and not sleeping:
        get_up(scene, party.rest)
    was_asleep = party.rest is not None
    party.wait = Wait(until=party.minute + action.minutes, sleeping=sleeping)
    card = resume(scene)
    slept = scene.outcome is not None  # Every rest that ends leaves one.
    if action.sleeping and not (slept or was_asleep or party.rest or party.wait):
        card.lines.append("Nobody sleeps: there was no night to sleep through.")
    return card
