"""What each pace costs and earns."""

import math
from collections.abc import Iterable, Mapping

from rules.core.actions.road import Travel
from rules.core.card import Offer
from rules.core.events import Subject
from rules.core.game_time import DAY, HOUR
from rules.core.grid import BOOK_HEX_MILES
from rules.core.state.goods import Drawn
from rules.engine.body import able
from rules.engine.checks import aptitude, best_at, try_task
from rules.engine.errands.forage import search
from rules.engine.errands.sites import look_for_sites
from rules.engine.hardship.death import ask_about_death
from rules.engine.interruptions.encounters import draw, in_season
from rules.engine.policies.gathering import Gathering
from rules.engine.policies.marching import Marching
from rules.games.wwn.schema import Pace
from rules.games.wwn.state import CrawlScene
from rules.world.daylight import is_dark
from rules.world.maps.crossing.movement import find_the_way
from rules.world.maps.gazetteer import find_goal
from rules.world.maps.knowledge import scout_around

MOST_MAPPED = 400
_HUSTLED = "After hustling, nobody can forage until they have slept."


def _is_straining(scene: CrawlScene, hustled: int) -> bool:
    rule = scene.tables.roads
    return hustled >= rule.free_watches * rule.watch_hours * HOUR


class Crawling(Marching[CrawlScene, Pace]):
    def stays_put(self, scene: CrawlScene, action: Travel, pace: Pace) -> bool:
        """Going cautiously to where the party already is explores that hex again."""
        position = scene.party.position
        if not (pace.explores and position and action.to) or action.direction:
            return False
        return find_goal(scene, action.to) == position.believed

    def bearing(self, scene: CrawlScene, pace: Pace) -> str:
        """Each watch of hustling has its check."""
        watch = scene.tables.roads.watch_hours * HOUR
        return f"watch {scene.party.march.hurried // watch}" if pace.hustles else ""

    def knows_the_way(self, scene: CrawlScene) -> bool:
        position = scene.party.position
        if not (position and position.heading is not None and scene.held("route-map")):
            return False
        way = position.believed, scene.grid.step(position.believed, position.heading)
        return all(str(coord) in scene.party.mapped for coord in way)

    def next_toll(self, scene: CrawlScene, pace: Pace) -> int:
        hustled, watch = scene.party.march.hurried, scene.tables.roads.watch_hours * HOUR
        hour = HOUR - scene.party.strained % HOUR if _is_straining(scene, hustled) else DAY
        return min(hour, watch - hustled % watch) if pace.hustles else hour

    def tire(self, scene: CrawlScene, pace: Pace, minutes: int) -> None:
        """Past the free watches of hustling, each hour of any travel is paid for."""
        party = scene.party
        hustled_before = party.march.hurried - minutes if pace.hustles else party.march.hurried
        if _is_straining(scene, hustled_before):
            party.strained += minutes
            if party.strained % HOUR == 0:
                _pay_for_the_hour(scene, pace)

    def take_up(self, scene: CrawlScene, pace: Pace) -> None:
        if scene.chance(pace.wildlife, "wildlife-check"):
            _see_wildlife(scene, pace)

    def leave_hex(self, scene: CrawlScene, pace: Pace) -> None:
        if not (pace.forages and scene.tables.parts.needs):
            return
        if scene.party.march.hurried:
            scene.tell(f"🌿 {_HUSTLED}")
        elif foragers := able(scene):
            search(scene, foragers, "food")
            if "water" not in scene.land.free and scene.room_for_water() > 0:
                search(scene, foragers, "water")

    def enter_hex(self, scene: CrawlScene, pace: Pace) -> None:
        if pace.explores:
            _map_the_route(scene)
            look_for_sites(scene)

    def part_with(self, scene: CrawlScene, amounts: Mapping[str, float]) -> Drawn:
        return {"route-map": [*scene.party.mapped]} if amounts.get("route-map") else {}

    def take_in(self, scene: CrawlScene, amounts: Mapping[str, float], drawn: Drawn) -> Drawn:
        if amounts.get("route-map"):
            _note_route(scene, drawn.get("route-map", []))
        return drawn


def _see_wildlife(scene: CrawlScene, pace: Pace) -> None:
    animals, is_night = in_season(scene, scene.tables.wildlife), is_dark(scene)
    awake = {key: one for key, one in animals.items() if not (is_night and one.by_day)}
    animal = draw(scene, awake or animals, "wildlife")
    sight = f"{animal.afar} {animal.text}".strip() if pace.sees_afar else animal.text
    scene.tell(f"🦌 {sight}", Subject.ENCOUNTER)
    if animal.secret:
        scene.tell_gm(f"🦌 {animal.name}: {animal.secret}")


def _pay_for_the_hour(scene: CrawlScene, pace: Pace) -> None:
    rule = scene.tables.roads
    for who in scene.party.characters:
        if who.kind != "mount":
            scene.change(who, "stress", rule.stress, "hustling")
        elif pace.hustles and who["hp"]:
            scene.change(who, "hp", -rule.mount_damage, "hustling")
            if not who["hp"]:
                ask_about_death(scene, who, "has been ridden into the ground")


def explore_here(scene: CrawlScene) -> list[Offer]:
    party, pace = scene.party, scene.kept_pace
    if not (party.position and pace and pace.explores) or party.dungeon:
        return []
    return [Offer("Explore here", Travel(party.march.kept_pace, str(party.position.believed)))]


def _map_the_route(scene: CrawlScene) -> None:
    party, tasks = scene.party, scene.tables.tasks
    ways = [(best_at(scene, task), task) for task in ("map-by-notice", "map-by-craft")]
    mapper, task = max(ways, key=lambda way: aptitude(scene, way[0], tasks[way[1]]))
    if not try_task(scene, mapper, task, shown=True).success:
        return
    scene.stock("route-map", 1, f"drawn by {mapper.name}")
    if party.position:
        find_the_way(scene)
        scout_around(scene)
        steps = 0 if party.leg.in_place else math.ceil(BOOK_HEX_MILES / scene.grid.miles)
        _note_route(scene, map(str, party.position.trail[-1 - steps :]))


def _note_route(scene: CrawlScene, hexes: Iterable[str]) -> None:
    party = scene.party
    party.mapped = [*dict.fromkeys([*party.mapped, *hexes])][-MOST_MAPPED:]


class Foraging(Gathering[CrawlScene]):
    def bars(self, scene: CrawlScene) -> str:
        return _HUSTLED if scene.party.march.hurried else ""

    def doubles(self, scene: CrawlScene, item: str) -> bool:
        pace = scene.kept_pace
        return pace is not None and pace.forages and item != "fuel"
