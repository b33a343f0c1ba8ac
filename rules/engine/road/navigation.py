"""Keeping to the way, or losing it."""

from rules.core.events import Rolled, Subject
from rules.core.game_time import DAY, HOUR
from rules.core.schema.travel import Pace
from rules.core.state.road import Happening
from rules.core.words import counted
from rules.engine.body import why_down
from rules.engine.checks import best_at, try_task
from rules.engine.game import GameScene
from rules.engine.interruptions.encounters import happens
from rules.engine.road.legs import HAPPENINGS, schedule
from rules.world.maps.crossing.movement import find_the_way, go_astray

HEXES_MISSED = 1
HEXES_MISSED_BADLY = 2


def navigate_if_due(scene: GameScene, pace: Pace) -> None:
    party, marching, tags = scene.party, scene.game.marching, scene.land.tags
    if not scene.tables.parts.navigation:
        keep_to_the_way(scene)
        return
    if not (bearing := marching.bearing(scene, pace)):
        return
    if "signposted" in tags or _is_guided(scene):
        if party.position:
            find_the_way(scene)
    elif party.march.navigated != bearing:
        party.march.navigated, party.march.hexes_since_navigating = bearing, 0
        _navigate(scene)


def keep_to_the_way(scene: GameScene) -> None:
    scene.party.march.astray = 0
    if scene.party.position:
        find_the_way(scene)


def _is_guided(scene: GameScene) -> bool:
    if "distorted" in scene.land.tags:
        return False
    return "guide" in scene.party.place.features or scene.game.marching.knows_the_way(scene)


def _navigate(scene: GameScene) -> None:
    party, who = scene.party, scene.party.by_id(scene.party.navigator)
    if not who or why_down(scene, who):
        who = best_at(scene, "navigate")
    result = try_task(scene, who, "navigate", secret=party.position is not None)
    result.minor &= result.success
    if result.success:
        if party.position:
            find_the_way(scene)
        return
    if party.position:
        go_astray(scene, HEXES_MISSED_BADLY if result.critical else HEXES_MISSED)
    if not party.position or scene.tables.roads.lost_hours_on_map:
        _lose_hours(scene, result)
    if result.critical:
        _bring_trouble(scene, "danger")
    elif happens(scene, scene.tables.roads.lost_trouble, "trouble-while-lost"):
        _bring_trouble(scene, "trouble")


def _lose_hours(scene: GameScene, result: Rolled) -> None:
    """On a map only the GM is told, and the party counts the miles as walked."""
    party = scene.party
    tell = scene.tell_gm if party.position else scene.tell
    if result.critical:
        party.march.astray = DAY
        tell(f"🧭 {result.who} is hopelessly lost, and the day is wasted.", Subject.LOST)
    else:
        hours = scene.roll(scene.tables.roads.lost_hours, "hours-lost", audience=result.audience)
        party.march.astray += max(0, hours) * HOUR
        strays = f"{result.who} leads" if result.who else "The party goes"
        tell(f"🧭 {strays} the wrong way for {counted(hours, 'hour')}.", Subject.LOST)
    if not party.position:
        scene.remember("lost")
        _suggest_a_guide(scene)


def _suggest_a_guide(scene: GameScene) -> None:
    """The second time that a journey loses its way."""
    journey = scene.party.journey
    if not journey or "distorted" in scene.land.tags or journey.warned.count("lost") > 1:
        return
    if "lost" in journey.warned:
        scene.tell("💡 A road or a guide needs no roll. The GM can add either with /gm scene.")
    journey.warned.append("lost")


def _bring_trouble(scene: GameScene, what: Happening) -> None:
    if scene.party.position:
        # At an hour like any other encounter's, or its timing would give the secret roll away.
        schedule(scene, what)
    else:
        HAPPENINGS[what](scene)
