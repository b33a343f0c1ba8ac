"""Crossing the map, going astray on it, and finding the way again."""

from contextlib import suppress
from dataclasses import replace

from rules.core.actions.road import Travel
from rules.core.card import Offer
from rules.core.events import Subject
from rules.core.grid import Coord, turned
from rules.core.hex import Hex
from rules.core.linked import linked
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.decision import Holds
from rules.core.state.road import Ground, Leg, Position
from rules.world.maps.crossing.bearings import (
    chart_the_truth,
    landmark_shows_the_mistake,
    note_step,
    put_right,
)
from rules.world.maps.crossing.compass import compass, heading_named
from rules.world.maps.crossing.passages import note_leaving, note_passage
from rules.world.maps.gazetteer import find_goal
from rules.world.maps.heading import (
    HAIR,
    face,
    is_in_the_middle,
    is_returning,
    regain_the_middle,
    share_to_go,
    take_in,
    way_back,
)
from rules.world.maps.knowledge import (
    is_lost,
    is_off_the_map,
    known,
    look_afar,
    name_of,
    position_of,
    redraw,
    whereabouts,
)
from rules.world.maps.local_talk import somewhere_to_go
from rules.world.maps.routes import plot, tell_route
from rules.world.maps.waterways import bars_the_way, is_on_open_water, is_water, stopped_by_water
from rules.world.weather.sky import sky_now


def set_course(scene: Scene, action: Travel) -> None:
    if not (scene.party.position or action.to or action.direction):
        return
    position = position_of(scene)
    refuse_two_courses(action)
    # A fog may have lifted since the party arrived.
    _look_about(scene)
    if action.direction:
        _strike_out(scene, action, heading_named(scene, action.direction))
    elif goal := find_goal(scene, action.to) if action.to else position.destination:
        _head_for(scene, goal)
    elif position.heading is not None:
        _strike_out(scene, action, position.heading)
    else:
        question = linked("Which way? Choose a direction, or name a place with /travel to.")
        raise Refusal(question, *somewhere_to_go(scene, action), *_open_ways(scene, action))


def _open_ways(scene: Scene, action: Travel) -> list[Offer]:
    return [
        Offer(name, replace(action, direction=way))
        for heading, (way, name) in enumerate(compass(scene).items())
        if not known_obstacle(scene, heading)
    ]


def refuse_two_courses(action: Travel) -> None:
    if action.to and action.direction:
        raise Refusal("Give a place to go to or a direction, not both.")


def check_way_is_open(scene: Scene, heading: int, action: Travel | None = None) -> None:
    """The other ways are offered as changes to `action`."""
    if obstacle := known_obstacle(scene, heading):
        others = _open_ways(scene, action) if action else []
        is_wet = known(scene, scene.grid.step(position_of(scene).believed, heading))
        raise stopped_by_water(scene, obstacle, *others) if is_wet else Refusal(obstacle, *others)


def _strike_out(scene: Scene, action: Travel, heading: int) -> None:
    check_way_is_open(scene, heading, action)
    position = position_of(scene)
    position.destination, position.route = None, []
    face(scene, heading)
    route = f"{scene.grid.directions[heading]} from {whereabouts(scene)}"
    if round(back := -position.progress * scene.grid.miles, 1) > 0:
        route = f"{scene.units.distance(back)} back, then {route}"
    scene.tell(f"🗺️ Route: {route}.", Subject.ROUTE)


def course_to(scene: Scene, goal: Coord) -> list[int]:
    """Empty for going back to the middle of this hex."""
    if goal == position_of(scene).believed and is_in_the_middle(scene):
        raise Refusal(f"The party is already at {name_of(scene, goal)}.")
    route, scene.course_known = scene.course_known, None
    return plot(scene, goal) if route is None else route


def _head_for(scene: Scene, goal: Coord) -> None:
    position = position_of(scene)
    position.destination, position.route = goal, course_to(scene, goal)
    face(scene, position.route[0] if position.route else way_back(position))
    tell_route(scene)


def known_obstacle(scene: Scene, heading: int) -> str:
    coord = scene.grid.step(position_of(scene).believed, heading)
    ahead = known(scene, coord)
    if not ahead and is_off_the_map(scene, coord):
        return f"The mapped world ends to the {scene.grid.directions[heading]}."
    wet = ahead and bars_the_way(scene, ahead.hex)
    return f"Open water bars the way {scene.grid.directions[heading]}." if wet else ""


def under_way(scene: Scene) -> bool:
    """False once a party on the map has arrived or been turned back."""
    position = scene.party.position
    return not position or position.heading is not None


def cross(scene: Scene, share: float) -> None:
    """Cover a share of the hex, as far as `share_to_go` or a little over."""
    position = position_of(scene)
    if position.heading is None:
        return
    left_over = share - share_to_go(position)
    if left_over < -HAIR:
        position.progress += share
        return
    is_going_back = position.progress < 0 or is_returning(position)
    position.progress, position.ways_out = 0, []
    if is_going_back:
        _steer(scene)
    else:
        _step_over(scene, position.heading)
    if position.heading is not None and left_over > HAIR:
        position.progress = left_over


def _step_over(scene: Scene, intended: int) -> None:
    position, heading = position_of(scene), intended
    if position.veer_hexes:
        position.veer_hexes -= 1
        if _may_stray(scene, veered := turned(heading, position.veer)):
            heading = veered
    if not (ahead := _land_beyond(scene, heading)):
        _turn_back(scene, heading)
        return
    note_leaving(scene, heading)
    position.true = scene.grid.step(position.true, heading)
    position.believed = scene.grid.step(position.believed, intended)
    position.route = position.route[1:]
    scene.party.march.hexes_since_navigating += 1
    _enter(scene, ahead)
    if position.route and (
        _would_leave_the_road(ahead, intended, position.route[0]) or _would_run_aground(scene)
    ):
        _plot_again(scene)
    _steer(scene)


def _would_leave_the_road(land: Hex, came: int, goes: int) -> bool:
    return turned(came, 3) in land.roads and goes not in land.roads


def _would_run_aground(scene: Scene) -> bool:
    position = position_of(scene)
    if not (scene.party.place.is_afloat and position.route[1:] and is_on_open_water(scene)):
        return False
    ahead = known(scene, scene.grid.step(position.believed, position.route[0]))
    return ahead is not None and not is_water(scene, ahead.hex)


def _plot_again(scene: Scene) -> None:
    """A road that was only guessed at may turn out to bend, and unknown water to be land."""
    position = position_of(scene)
    if position.destination:
        with suppress(Refusal):
            position.route = plot(scene, position.destination)


def _land_beyond(scene: Scene, heading: int) -> Hex | None:
    land = scene.world.hexes.get(str(scene.grid.step(position_of(scene).true, heading)))
    return land if land and (scene.party.place.is_afloat or not is_water(scene, land)) else None


def _may_stray(scene: Scene, heading: int) -> bool:
    """The shore keeps walkers out of a lake, and a boat that is leaving it off the land."""
    land = _land_beyond(scene, heading)
    if not (land and scene.party.place.is_afloat):
        return land is not None
    return is_water(scene, land) or is_on_open_water(scene)


def _turn_back(scene: Scene, heading: int) -> None:
    """Stop at what the party's map did not show. The destination stays, for finding a way round.

    The edge of a hex is half way to the next, so the miles walked have covered the way back too.
    """
    position = position_of(scene)
    beyond = scene.grid.step(position.true, heading)
    water = scene.world.hexes.get(str(beyond))
    scene.tell("🌊 Open water bars the way." if water else "🗺️ The mapped world ends here.")
    put_right(scene, "That shows")
    if water:
        redraw(scene, beyond, water, "seen")
    goal = position.destination
    _stop(scene)
    regain_the_middle(scene)
    position.destination = None if goal in (position.believed, beyond) else goal


def _stop(scene: Scene) -> None:
    position = position_of(scene)
    position.destination, position.route = None, []
    face(scene, None)


def _steer(scene: Scene) -> None:
    """Choose the next hex, after entering one or learning which one this is."""
    position = position_of(scene)
    goal, heading = position.destination, position.route[0] if position.route else position.heading
    if heading is None:
        return
    if goal == position.believed:
        _close_in(scene, position.believed)
        return
    obstacle = known_obstacle(scene, heading)
    if goal and (obstacle or not position.route):
        try:
            _head_for(scene, goal)
            return
        except Refusal as refusal:
            obstacle = refusal.reason
    if obstacle:
        scene.tell(f"🛑 {obstacle}")
        _stop(scene)
    else:
        face(scene, heading)


def _close_in(scene: Scene, goal: Coord) -> None:
    if abs(position_of(scene).progress) > HAIR:
        _head_for(scene, goal)
        return
    scene.tell(f"🏁 The party reaches {whereabouts(scene)}.", Subject.ARRIVED)
    _stop(scene)
    regain_the_middle(scene)


def _enter(scene: Scene, land: Hex) -> None:
    position = position_of(scene)
    left = scene.land.id
    take_in(scene, land)
    if left != scene.land.id and position.trail:
        scene.remember("left", what=left)
    note_step(scene)
    if is_lost(scene) and landmark_shows_the_mistake(scene, _sight(scene)):
        put_right(scene, "A landmark shows")
    if position.true != position.believed:
        mistake = f"🧭 They are in {position.true}, and think it is {position.believed}."
        scene.tell_gm(mistake, minor=scene.grid.is_fine)
    _look_about(scene)
    if land.name and position.destination != position.believed:
        topic = Subject.PLACE if land.arrival else Subject.PASSED
        scene.tell(f"📍 The party comes to {land.name}.", topic)
    note_passage(scene)


def _is_murky(scene: Scene) -> bool:
    return "murky" in sky_now(scene).weather.all_tags


def _sight(scene: Scene) -> int:
    sight = scene.tables.terrains[scene.party.place.terrain].sight
    return 0 if _is_murky(scene) else scene.grid.hexes_for(sight)


def _look_about(scene: Scene) -> None:
    scene.has_had_a_view = not _is_murky(scene)
    look_afar(scene, _sight(scene))


def look_if_it_clears(scene: Scene) -> None:
    """A journey under way sees what a fog has hidden as soon as a new order would."""
    position = scene.party.position
    if scene.has_had_a_view or not position or scene.party.leg.in_place or _is_murky(scene):
        return
    _look_about(scene)
    if position.heading is not None and known_obstacle(scene, position.heading):
        _steer(scene)


def put_on_map(scene: Scene, coord: Coord) -> None:
    party = scene.party
    if party.position:
        chart_the_truth(scene)
        note_leaving(scene, None)
    party.position = Position(true=coord, believed=coord)
    party.journey, party.leg, party.ground = None, Leg(), Ground()
    party.place = party.place.ashore
    party.pending = [one for one in party.pending if one.holds is Holds.EVERYTHING]
    _enter(scene, scene.world.hexes[str(coord)])


def take_off_map(scene: Scene) -> None:
    if scene.party.position:
        note_leaving(scene, None)


def go_astray(scene: Scene, hexes: int) -> None:
    """The party will miss its next hexes to one side, and not know it."""
    position = position_of(scene)
    position.veer = -1 if scene.die("veer")(2) == 1 else 1
    position.veer_hexes = scene.grid.hexes_for(hexes, least=1)
    side = "left" if position.veer < 0 else "right"
    scene.tell_gm(
        f"🧭 {scene.party.name} is veering to the {side} without knowing it.", Subject.LOST
    )


def find_the_way(scene: Scene) -> None:
    position = position_of(scene)
    position.veer_hexes = 0
    if is_lost(scene):
        put_right(scene, "The navigator sees")
        _steer(scene)
