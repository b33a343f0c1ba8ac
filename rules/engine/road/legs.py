"""What each day or hex of a journey has in store, and playing it when it comes."""

from collections.abc import Callable
from typing import Literal

from rules.core.dice.source import pick
from rules.core.events import GM, Subject
from rules.core.game_time import HOUR, duration
from rules.core.grid import BOOK_HEX_MILES
from rules.core.scene import Scene
from rules.core.schema.harm import Encounter
from rules.core.schema.travel import Pace
from rules.core.state.decision import Holds, Option, Question
from rules.core.state.road import Happening, Position
from rules.engine.checks import best_at, try_task
from rules.engine.errands.sites import come_upon_site
from rules.engine.game import GameScene
from rules.engine.interruptions.encounters import draw_encounter, encounter_roll, play_out
from rules.engine.meetings import PASSES, Creature, first_sight
from rules.engine.road.hazards import hazards_in_season, spring
from rules.engine.stops import stay_put
from rules.engine.time.clock import pass_time
from rules.world.maps.heading import is_returning

ROUNDING = 1e-6
"""Distances, and shares of a leg, are sums of floats."""
HALFWAY = 0.5
EVEN_ODDS = 3


def crossing(scene: Scene) -> Position | None:
    """The party's place on the map, if the leg takes it anywhere."""
    return None if scene.party.leg.in_place else scene.party.position


def book_crossing(scene: Scene) -> Position | None:
    """The same, where the map's hexes are the book's. Elsewhere the book's are counted off."""
    return crossing(scene) if scene.grid.is_book_size else None


def hex_share(scene: Scene) -> float:
    position = book_crossing(scene)
    return position.progress if position else scene.party.leg.progress


def miles_to_next_hex(scene: Scene) -> float:
    """Or to the middle of this one, if that is where the party is going."""
    position = book_crossing(scene)
    end = 0 if position and is_returning(position) else 1
    return (end - hex_share(scene)) * BOOK_HEX_MILES


def leg_share(scene: Scene) -> float:
    party, rule = scene.party, scene.tables.roads
    if rule.leg == "hex":
        return hex_share(scene) + party.leg.detour
    return party.march.spent / (rule.day_hours * HOUR)


def roll_for_leg(scene: Scene, pace: Pace) -> None:
    """Each die is rolled once, so the riskiest pace and land of the leg decide."""
    leg = scene.party.leg
    if pace.encounter and "encounter" not in leg.rolls:
        leg.rolls["encounter"] = encounter_roll(scene, "encounter-check")
    if scene.land.hazard_chance and "hazard" not in leg.rolls:
        leg.rolls["hazard"] = scene.roll("1d6", "hazard-check", audience=GM)
    for what, face in leg.rolls.items():
        chance = pace.encounter if what == "encounter" else scene.land.hazard_chance
        if face <= chance and what not in leg.settled:
            leg.settled.append(what)
            schedule(scene, what)
    if scene.tables.roads.site_chance and "site" not in leg.settled:
        _roll_for_a_site(scene)


def _site_chance(scene: Scene) -> int:
    """That of the leg's hastiest pace, so that a few slow steps earn nothing."""
    chances = scene.tables.roads.site_chance
    return min((chances.get(pace, 0) for pace in scene.party.leg.paces), default=0)


def _roll_for_a_site(scene: Scene) -> None:
    leg, chance = scene.party.leg, _site_chance(scene)
    leg.settled.append("site")
    if chance:
        leg.rolls["site"] = scene.roll("1d6", "site-check", audience=GM)
        if leg.rolls["site"] <= chance:
            schedule(scene, "site")


def schedule(scene: Scene, what: Happening) -> None:
    """Halfway across a hex, or in the middle of one of the day's remaining hours."""
    party, rule = scene.party, scene.tables.roads
    if rule.leg == "hex":
        party.leg.due[what] = HALFWAY
        return
    passed = (party.march.spent + HOUR // 2) // HOUR
    hour = passed + scene.die("hour")(max(1, rule.day_hours - passed))
    party.leg.due[what] = min((hour - 0.5) / rule.day_hours, 1)


def play_what_is_due(scene: GameScene) -> bool:
    due = scene.party.leg.due
    for what, share in due.items():
        if share <= leg_share(scene) + ROUNDING:
            del due[what]
            if not scene.is_looking_ahead:
                HAPPENINGS[what](scene)
            return True
    return False


class Meeting(Creature, holds=Holds.PLAYERS):
    """An encounter on the road, which the GM runs."""

    kind: Literal["meeting"] = "meeting"

    def question(self, scene: GameScene) -> Question:
        rule, options = scene.tables.roads, [Option("continue", "Continue")]
        if rule.encounter_minutes:
            options.append(Option("brief", "It took no time"))
        if rule.encounter_minutes and rule.watch_hours:
            options.append(Option("long", f"It took {rule.watch_hours} hours"))
        options.append(Option("stop", "Stop here"))
        if self.sight:
            options.append(PASSES)
        return Question("The party is not alone.", options)

    def answer(self, scene: GameScene, option: str) -> None:
        rule = scene.tables.roads
        minutes = {"brief": 0, "long": rule.watch_hours * HOUR}.get(option, rule.encounter_minutes)
        self.record(scene, was_met=option != PASSES.id)
        if rule.encounter_minutes and option != PASSES.id:
            scene.tell(f"👣 The encounter takes {duration(minutes)}.", Subject.DELAY)
            pass_time(scene, minutes)
        if option == "stop":
            stay_put(scene)


def _meet(scene: GameScene, fits: Callable[[Encounter], bool] = bool) -> None:
    entry, journey = draw_encounter(scene, fits), scene.party.journey
    if not play_out(scene, entry):
        return
    if (
        journey
        and scene.party.leg.paces == [journey.kept]
        and scene.tables.paces[journey.kept].sees_afar
    ):
        scene.tell(
            f"🔭 Seen from afar: {entry.afar or 'something is moving ahead.'}", Subject.ENCOUNTER
        )
    else:
        scene.tell("👣 The party meets something on the way.", Subject.MET, minor=True)
        if entry.hostile:
            _look_out(scene)
    if journey and (advice := scene.tables.paces[journey.kept].on_meeting):
        scene.tell_gm(advice)
    scene.ask(Meeting(sight=first_sight(scene, entry), came=scene.party.minute))


def _look_out(scene: GameScene) -> None:
    """Rolled behind the screen, since the roll itself would tell the players to expect a fight."""
    lookout = best_at(scene, "detect-ambush")
    rolled = try_task(scene, lookout, "detect-ambush", shown=True, secret=True)
    scene.tell_gm(
        f"{rolled.who or 'The party'} sees it coming." if rolled.success else "It has surprise."
    )


def _meet_hazard(scene: GameScene) -> None:
    if hazards := hazards_in_season(scene):
        spring(scene, pick(scene.die("hazard"), hazards))
    else:
        _meet(scene, lambda entry: entry.kind == "hazard")


def _meet_danger(scene: GameScene) -> None:
    peaceful = not scene.tables.parts.encounters
    if hazards_in_season(scene) and (peaceful or scene.chance(EVEN_ODDS, "hazard-or-enemy")):
        _meet_hazard(scene)
    elif not peaceful:
        _meet(scene, lambda entry: entry.hostile)


def _pass_a_site(scene: GameScene) -> None:
    """A party that has quickened its pace since the roll may go by without seeing it."""
    if scene.party.leg.rolls["site"] <= _site_chance(scene):
        come_upon_site(scene)


HAPPENINGS: dict[Happening, Callable[[GameScene], None]] = {
    "encounter": _meet,
    "hazard": _meet_hazard,
    "trouble": lambda scene: _meet(scene, lambda entry: entry.kind != "omen"),
    "danger": _meet_danger,
    "site": _pass_a_site,
}
