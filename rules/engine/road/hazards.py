"""Springing a hazard, from the road or at the GM's word."""

from rules.core.actions.road import FaceHazard
from rules.core.card import Card, Mood
from rules.core.dice.source import pick
from rules.core.events import Changed, Rolled, Subject
from rules.core.game_time import HOUR
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.schema.harm import Hazard
from rules.core.state.character import Character
from rules.core.units import METRIC
from rules.core.unused_options import refuse_if_given
from rules.core.words import number
from rules.engine.body import able
from rules.engine.checks import attempt, best_at, plain_goal
from rules.engine.game import GameScene
from rules.engine.hardship.harm import face
from rules.engine.hardship.storms import bring
from rules.engine.time.clock import pass_time
from rules.world.looks import is_wintry

LONGEST_EXPOSURE = 48
HIGHEST_CLIFF = 10_000


def call_hazard(scene: GameScene, action: FaceHazard) -> Card:
    key = choose(action.kind, names_of(scene.tables.hazards), "hazard")
    hazard = scene.tables.hazards[key]
    who = scene.find(action.character) if action.character else None
    _check_options(scene, hazard, action)
    if reason := scene.tables.why_no_target(hazard):
        refuse_if_given(action, "target", because=reason)
    if action.hours is None:
        spring(scene, key, who, action.target, action.height, is_titled=True)
    elif hazard.weather:
        bring(scene, hazard.weather, round(action.hours))
    else:
        _expose(scene, key, [who] if who else scene.party.people, action.hours)
    tested = [event for event in scene.events if isinstance(event, Rolled)]
    hurt = any(isinstance(event, Changed) and event.character for event in scene.events)
    unhurt = not hurt and all(rolled.success for rolled in tested)
    if unhurt and not (hazard.weather or hazard.is_staged):
        scene.tell("Nobody comes to harm.", Subject.HAZARD)
    return Card(f"⚠️ {hazard.name}", mood=Mood.DANGER, steps=True, topic=Subject.HAZARD)


def _check_options(scene: GameScene, hazard: Hazard, action: FaceHazard) -> None:
    if not hazard.has_height:
        refuse_if_given(action, "feet", "metres", because=f"{hazard.name} has no height.")
    if action.metres is not None:
        refuse_if_given(action, "feet", because="One height is enough.")
    if action.height is not None and not 1 <= action.height <= HIGHEST_CLIFF:
        unit = scene.units.length if action.metres is None else METRIC.length
        raise Refusal(f"A height runs from {number(unit.shown(1))} to {unit(HIGHEST_CLIFF)}.")
    if hazard.weather:
        refuse_if_given(action, "character", because=f"{hazard.name} falls on the whole party.")
        if action.hours is not None and action.hours % 1:
            raise Refusal(f"{hazard.name} lasts a whole number of hours.")
    elif not hazard.goes_on:
        refuse_if_given(action, "hours", because=f"{hazard.name} strikes once.")
    if hazard.save and not hazard.target:
        refuse_if_given(action, "target", because="A save's target comes from the sheet.")
    if hazard.weather or action.hours is not None or (hazard.is_staged and not hazard.target):
        refuse_if_given(action, "target", because="Only a single test can take another target.")


def _expose(scene: GameScene, key: str, exposed: list[Character], hours: float) -> None:
    if not 0 < hours <= LONGEST_EXPOSURE:
        raise Refusal(f"Exposure can last up to {LONGEST_EXPOSURE} hours.")
    scene.move_on()
    if scene.tables.hazards[key].every:
        scene.imposed = {who.id: key for who in exposed}
    else:
        scene.game.suffering.undergo(scene, key, exposed, round(hours * HOUR))
    pass_time(scene, round(hours * HOUR))
    scene.imposed = {}


def hazards_in_season(scene: GameScene) -> list[str]:
    """Those of the land's own that could strike in this weather."""
    hazards = scene.tables.hazards
    return [
        key for key in scene.land.hazards if not (hazards[key].needs_warmth and is_wintry(scene))
    ]


def spring(
    scene: GameScene,
    key: str,
    who: Character | None = None,
    target: int | None = None,
    feet: float | None = None,
    *,
    is_titled: bool = False,
) -> None:
    hazard = scene.tables.hazards[key]
    if hazard.weather:
        bring(scene, hazard.weather, None)
        return
    text = scene.unless_told(hazard.text)
    if hazard.text and not is_titled:
        scene.tell(f"⚠️ {hazard.name}. {text}".rstrip(), Subject.HAZARD)
    elif text:
        scene.tell(text, Subject.HAZARD)
    # Someone whom the GM names has already stepped in.
    if not who and _is_spotted(scene, hazard):
        return
    if not who and not hazard.everyone:
        who = pick(scene.die("victim"), able(scene) or scene.party.people)
    if hazard.is_staged:
        scene.game.suffering.begin_ordeal(scene, key, who, target or hazard.target, feet)
        return
    victims = [who] if who else scene.party.people
    tests = [face(scene, victim, key, target, sudden=hazard.setting) for victim in victims]
    # A long report leaves out the dice, and would never say how it ended.
    if not is_titled and all(rolled and rolled.success for rolled in tests):
        scene.tell(f"{who.name if who else 'Everyone'} comes through unharmed.", Subject.HAZARD)


def _is_spotted(scene: GameScene, hazard: Hazard) -> bool:
    if not hazard.spot:
        return False
    lookout, goal = (
        best_at(scene, hazard.spot),
        plain_goal(scene, hazard.spot, hazard.spot.target or 1),
    )
    name = f"Spot {hazard.name.lower()}"
    rolled = attempt(
        scene, lookout, "avoid-hazard", name, hazard.spot, goal, shown=True, sudden=hazard.setting
    )
    if seen := rolled.success:
        scene.tell(f"{lookout.name} sees it in time, and leads the party round.", Subject.HAZARD)
    return seen
