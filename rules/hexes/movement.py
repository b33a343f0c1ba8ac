"""Crossing the map, going astray on it, and finding the way again."""

from dataclasses import replace

from rules.actions.road import Travel
from rules.calendar import DAY, date_of
from rules.campaign import Passage
from rules.card import Offer
from rules.hexes.grid import DIRECTIONS, Coord, turned
from rules.hexes.hex import SETTLEMENTS, Hex
from rules.hexes.knowledge import (
    chart,
    charted,
    find_hex,
    keep_notebook,
    known,
    look_around,
    name_of,
    notebook,
    position_of,
    whereabouts,
)
from rules.hexes.routes import plot
from rules.names import as_names, choose
from rules.party import Place, Position
from rules.refusal import Refusal
from rules.scene import AnyScene

TRAIL_HEXES = 24
PASSAGES_KEPT = 20
CROSSED = 1 - 1e-9
"""Shares of a hex are sums of floats."""
COMPASS = as_names(DIRECTIONS)
_INITIALS = {"".join(word[0] for word in way.split("-")): way for way in DIRECTIONS}
_OF_THE_HEX = ("road", "river", "town")
_CARRIED = ("guide", "transport")


def set_course(scene: AnyScene, action: Travel) -> None:
    if not (scene.party.position or action.to or action.direction):
        return
    position = position_of(scene)
    if action.to and action.direction:
        raise Refusal("Give a place to go to or a direction, not both.")
    if action.direction:
        typed = _INITIALS.get(action.direction.casefold(), action.direction)
        position.destination, position.route = None, []
        _face(scene, DIRECTIONS.index(choose(typed, COMPASS, "direction")))
    elif goal := find_hex(scene, action.to) if action.to else position.destination:
        if goal == position.believed:
            raise Refusal(f"The party is already at {name_of(scene, goal)}.")
        position.destination, position.route = goal, plot(scene, goal)
        _face(scene, position.route[0])
    elif position.heading is None:
        ways = [Offer(name, Travel(action.pace, direction=way)) for way, name in COMPASS.items()]
        raise Refusal("Which way? Choose a direction, or name a place with /travel to.", *ways)
    assert position.heading is not None
    ahead = known(scene, position.believed.step(position.heading))
    if ahead and _is_water(scene, ahead.hex):
        raise Refusal(f"Open water lies to the {DIRECTIONS[position.heading]}.")


def under_way(scene: AnyScene) -> bool:
    """False once a party on the map has arrived or been turned back."""
    position = scene.party.position
    return not position or position.heading is not None


def _face(scene: AnyScene, heading: int | None) -> None:
    party, position = scene.party, position_of(scene)
    if position.heading is None or heading is None or (heading - position.heading) % 6 in (2, 3, 4):
        position.progress = 0
    position.heading = heading
    features = set(party.place.features) - {"road"}
    if heading in scene.world.hexes[str(position.true)].roads:
        features.add("road")
        position.veer_hexes = 0
    party.place = replace(party.place, features=tuple(sorted(features)))


def _is_water(scene: AnyScene, land: Hex) -> bool:
    return scene.tables.terrains[land.terrain].water and not land.roads


def cross(scene: AnyScene, share: float) -> bool:
    """Cover a share of the hex. True on entering the next."""
    position = position_of(scene)
    position.progress += share
    if position.progress < CROSSED or position.heading is None:
        return False
    left_over = max(0, position.progress - 1)
    heading = turned(position.heading, position.veer if position.veer_hexes else 0)
    ahead = scene.world.hexes.get(str(position.true.step(heading)))
    position.veer_hexes = max(0, position.veer_hexes - 1)
    if not ahead or _is_water(scene, ahead):
        scene.tell("🌊 Open water bars the way." if ahead else "🗺️ The mapped world ends here.")
        look_around(scene, 1, "seen")
        _stop(scene)
        return False
    _leave(scene, heading)
    position.true = position.true.step(heading)
    position.believed = position.believed.step(position.heading)
    position.route = position.route[1:]
    _enter(scene, ahead)
    _steer(scene)
    position.progress = left_over if position.heading is not None else 0
    return True


def _stop(scene: AnyScene) -> None:
    position = position_of(scene)
    position.destination, position.route = None, []
    _face(scene, None)


def _steer(scene: AnyScene) -> None:
    position = position_of(scene)
    if position.destination == position.believed:
        scene.tell(f"🏁 The party reaches {whereabouts(scene)}.", "arrived")
        _stop(scene)
        return
    heading = position.route[0] if position.route else position.heading
    assert heading is not None
    ahead = known(scene, position.believed.step(heading))
    blocked = ahead is not None and _is_water(scene, ahead.hex)
    if position.destination and (blocked or not position.route):
        try:
            position.route = plot(scene, position.destination)
            heading, blocked = position.route[0], False
        except Refusal:
            blocked = True
    if blocked:
        scene.tell("🌊 Open water bars the way.")
        _stop(scene)
    else:
        _face(scene, heading)


def _leave(scene: AnyScene, heading: int | None) -> None:
    party, key = scene.party, str(position_of(scene).true)
    scene.world.passages[key] = [
        replace(stay, left=party.minute, heading=heading)
        if stay.party == party.id and stay.left is None
        else stay
        for stay in scene.world.passages.get(key, [])
    ]


def _enter(scene: AnyScene, land: Hex) -> None:
    party, position = scene.party, position_of(scene)
    position.trail = [*position.trail, position.believed][-TRAIL_HEXES:]
    party.searches.clear()
    take_in(scene, land)
    if position.true != position.believed:
        book = notebook(scene)
        book.true_trail.append(position.true)
        keep_notebook(scene, book)
        if _landmark_shows_the_mistake(scene, land):
            _put_right(scene, "A landmark shows the mistake")
        else:
            scene.tell_gm(f"🧭 They are in {position.true}, and think it is {position.believed}.")
    look_around(scene, _sight(scene), "seen")
    if land.name and position.destination != position.believed:
        scene.tell(f"📍 The party comes to {land.name}.")
    if land.notes:
        scene.tell_gm(f"🗒️ Hex {position.true}: {land.notes}")
    note_passage(scene)


def _sight(scene: AnyScene) -> int:
    hidden = scene.system.obscured(scene)
    return 0 if hidden else scene.tables.terrains[scene.party.place.terrain].sight


def take_in(scene: AnyScene, land: Hex) -> None:
    """The hex supplies the place."""
    party = scene.party
    present = position_of(scene).heading in land.roads, land.rivers, land.landmark in SETTLEMENTS
    features = [feature for feature, here in zip(_OF_THE_HEX, present, strict=True) if here]
    features += [feature for feature in party.place.features if feature in _CARRIED]
    climate = land.climate or scene.tables.terrains[land.terrain].climate
    party.place = Place(land.terrain, climate, land.domain, tuple(sorted(features)))


def note_passage(scene: AnyScene) -> None:
    party, key = scene.party, str(position_of(scene).true)
    stays = scene.world.passages.get(key, [])
    for stay in {stay.party: stay for stay in stays if stay.party != party.id}.values():
        other = scene.world.parties.get(str(stay.party))
        if other and (stay.left is None or abs(stay.left - party.minute) <= DAY):
            when = f"is there too, at {date_of(other.minute)}"
            if stay.left is not None:
                when = f"left it at {date_of(stay.left)}"
            scene.tell_gm(f"🔀 Paths cross in hex {key}: {other.name} {when}.")
    scene.world.passages[key] = [*stays, Passage(party.id, party.minute)][-PASSAGES_KEPT:]


def put_on_map(scene: AnyScene, coord: Coord) -> None:
    party = scene.party
    if party.position:
        _chart_the_truth(scene)
        _leave(scene, None)
    party.position = Position(true=coord, believed=coord)
    party.journey = None
    party.pending = [decision for decision in party.pending if not decision.pauses_journey]
    _enter(scene, scene.world.hexes[str(coord)])


def take_off_map(scene: AnyScene) -> None:
    if scene.party.position:
        _leave(scene, None)


def go_astray(scene: AnyScene, hexes: int) -> None:
    """The party will miss its next hexes to one side, and not know it."""
    position = position_of(scene)
    position.veer = -1 if scene.die("Veer")(2) == 1 else 1
    position.veer_hexes = hexes
    side = "left" if position.veer < 0 else "right"
    scene.tell_gm(f"🧭 {scene.party.name} is veering to the {side} without knowing it.", "lost")


def find_the_way(scene: AnyScene) -> None:
    position = position_of(scene)
    position.veer_hexes = 0
    if position.true != position.believed:
        _put_right(scene, "The navigator sees the mistake")
        _steer(scene)


def _landmark_shows_the_mistake(scene: AnyScene, land: Hex) -> bool:
    position = position_of(scene)
    in_sight = [charted(scene, coord) for coord in position.true.within(_sight(scene))]
    expected = charted(scene, position.believed)
    return bool(
        land.name
        or land.landmark
        or (expected and (expected.hex.name or expected.hex.landmark))
        or any(sighting and sighting.hex.landmark for sighting in in_sight)
    )


def _put_right(scene: AnyScene, how: str) -> None:
    position = position_of(scene)
    scene.tell(
        f"🧭 {how}: this is hex {position.true}, not {position.believed}. The map is put right.",
        "found",
    )
    scene.remember("lost")
    _chart_the_truth(scene)


def _chart_the_truth(scene: AnyScene) -> None:
    position, book = position_of(scene), notebook(scene)
    truths, strayed = book.truths, book.true_trail
    keep_notebook(scene, replace(book, misplaced={}, truths={}, true_trail=[]))
    for key, sighting in truths.items():
        if coord := Coord.parse(key):
            chart(scene, coord, sighting)
    if strayed:
        position.trail = [*position.trail[: -len(strayed)], *strayed][-TRAIL_HEXES:]
    position.believed, position.veer_hexes, position.route = position.true, 0, []
