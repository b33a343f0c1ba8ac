"""Whether the party can march, and what becomes of one that can neither march nor rest."""

from typing import Literal

from rules.core.scene import Scene
from rules.core.schema.travel import Pace
from rules.core.state.character import Character
from rules.core.state.decision import Decision, Option, Question
from rules.core.words import listed
from rules.engine.body import able, fatigue, why_down
from rules.engine.game import GameScene
from rules.engine.hardship.death import bury
from rules.engine.night.camp import bars_rest


def fallen_out(scene: Scene) -> list[Character]:
    return [who for who in scene.party.characters if who.kind != "mount" and why_down(scene, who)]


def _named(scene: Scene, down: list[Character]) -> str:
    return listed(f"{who.name} ({why_down(scene, who)})" for who in down)


def why_unfit(scene: Scene, pace: Pace | None = None) -> str:
    """Each person or mount that is on its feet can carry one who is not."""
    everyone, is_hurried = scene.party.characters, pace is not None and pace.is_hurried
    if down := fallen_out(scene):
        bearers = sum(not why_down(scene, who) for who in everyone)
        if len(down) > bearers or not able(scene):
            return f"Too few are on their feet to carry {_named(scene, down)}."
        if is_hurried:
            return f"The party cannot hurry while it carries {_named(scene, down)}."
    if is_hurried:
        spent = [
            who.name for who in everyone if (stage := fatigue(scene, who)) and not stage.can_run
        ]
        return (
            f"That pace is beyond {listed(spent)}, who cannot run for exhaustion." if spent else ""
        )
    return ""


def is_stranded(scene: GameScene) -> bool:
    """Too few can walk, and no rest here would mend that."""
    if not why_unfit(scene):
        return False
    is_tended = bool(able(scene)) or scene.has_shelter
    return bool(bars_rest(scene)) or not (is_tended and scene.game.resting.mends(scene))


class Stranded(Decision):
    kind: Literal["stranded"] = "stranded"

    def question(self, scene: GameScene) -> Question:
        options = [
            Option("rally", "They stagger on"),
            Option("stop", "Leave them for now"),
            Option("die", "They die"),
        ]
        names = listed(who.name for who in fallen_out(scene)) or "them"
        prompt = f"Too few can walk, and there is no recovering here. What becomes of {names}?"
        return Question(prompt, options)

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "stop":
            scene.party.journey = None
            return
        for who in fallen_out(scene):
            if option == "die":
                bury(scene, who)
            else:
                _rally(scene, who)
        if option == "rally":
            _show_the_way(scene)


def _show_the_way(scene: GameScene) -> None:
    """A party this far gone would fail every navigation roll, and so never get out."""
    march, journey = scene.party.march, scene.party.journey
    if journey and scene.tables.parts.navigation:
        march.navigated = scene.game.marching.bearing(scene, scene.tables.paces[journey.pace])
        march.astray = 0
        scene.tell("🧭 They stagger on, and for today need no roll to keep to the way.")


def _rally(scene: Scene, who: Character) -> None:
    """No better than it takes to stand."""
    tables, cause = scene.tables, "staggering on"
    if (stage := fatigue(scene, who)) and stage.collapsed:
        down_at = next(one.at for one in tables.body.exhaustion if one.collapsed)
        scene.change(who, "exhaustion", down_at - 1 - who["exhaustion"], cause)
    if tables.vital_pool and not who[tables.vital_pool]:
        scene.change(who, tables.vital_pool, 1, cause)
    who.conditions = {
        key: until for key, until in who.conditions.items() if not tables.conditions[key].prostrate
    }
