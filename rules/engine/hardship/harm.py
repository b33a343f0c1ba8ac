"""Facing a hazard, and paying for it."""

from rules.core.events import Rolled, Subject
from rules.core.game_time import duration
from rules.core.scene import Scene
from rules.core.schema.harm import Harm
from rules.core.state.character import Character
from rules.core.state.night import RestUnderWay
from rules.engine.body import afflict, why_down
from rules.engine.checks import attempt, plain_goal
from rules.engine.game import GameScene
from rules.engine.goods.stores import is_in_play
from rules.engine.hardship.death import ask_about_death


def face(
    scene: GameScene, who: Character, key: str, target: int | None = None, *, sudden: str = ""
) -> Rolled | None:
    """`sudden` says what has happened, if it comes as a surprise."""
    hazard, rolled = scene.tables.hazards[key], None
    if who[hazard.spares]:
        return None
    harm, target = hazard.failure, target or hazard.target
    if target or hazard.save or hazard.tested:
        goal, shown = plain_goal(scene, hazard, target), bool(sudden)
        rolled = attempt(scene, who, key, hazard.name, hazard, goal, shown=shown, sudden=sudden)
        if rolled.success:
            return rolled
        if rolled.critical and hazard.critical:
            harm = hazard.critical
    if hazard.only_in and hazard.only_in not in scene.land.tags:
        harm = type(harm)(text=harm.text)
    suffer(scene, who, harm, hazard.name, key)
    if hazard.memory:
        scene.remember(hazard.memory, who)
    return rolled


def suffer(scene: GameScene, who: Character, harm: Harm, cause: str, hazard: str = "") -> None:
    level = who["exhaustion"]
    was_down, severities = why_down(scene, who), scene.tables.body.severities
    _pay(scene, who, harm, cause, hazard)
    if harm.severity in severities:
        _pay(scene, who, severities[harm.severity], cause, hazard)
    elif harm.severity:
        scene.tell(f"🩹 A {harm.severity} hurt for {who.name}. The GM says what it does.")
    _notice_collapse(scene, who, was_down)
    notice_exhaustion(scene, who, level)


def _pay(scene: GameScene, who: Character, harm: Harm, cause: str, hazard: str) -> None:
    party = scene.party
    if harm.text:
        scene.tell(harm.text.replace("{who}", who.name))
    for trait, amount in harm.scores.items():
        scene.change(who, trait, amount, cause)
    if harm.damage:
        _take_damage(scene, who, harm.damage, harm.damage_type, cause)
    for item, lost in harm.loses.items():
        if is_in_play(scene, item):
            scene.stock(item, -lost, cause)
    if harm.condition:
        if harm.condition not in who.conditions and not harm.text:
            scene.tell(f"{who.name}: {scene.tables.conditions[harm.condition].name.lower()}.")
        afflict(scene, who, harm.condition)
    if harm.delay and party.journey and not party.rest:
        party.march.delayed += harm.delay
        scene.tell(f"🕰️ That costs {duration(harm.delay)} of the march.")
    if party.rest:
        _break_sleep(scene, party.rest, who, harm)
    scene.game.suffering.suffer(scene, who, harm, hazard)


def _take_damage(scene: Scene, who: Character, dice: str, kind: str | None, cause: str) -> None:
    """Where the sheet has no place for it, the player is told to record it on their own."""
    damage = max(0, scene.roll(dice, "damage", who))
    if trait := scene.tables.body.damage:
        cause = f"{cause}, {kind}" if kind else cause
        scene.change(who, trait, -damage if scene.tables.vital_pool else damage, cause)
    else:
        amount = f"{damage} {kind}" if kind else damage
        scene.tell(f"🩸 {who.name} takes {amount} damage.", Subject.HURT)


def _break_sleep(scene: Scene, rest: RestUnderWay, who: Character, harm: Harm) -> None:
    sleeper, traits = rest.sleepers.get(who.id), scene.tables.traits
    hurts = harm.damage or any(traits[trait].risk == "hurt" for trait in harm.scores)
    if hurts and sleeper and 0 < scene.party.minute - rest.bedtime <= sleeper.minutes:
        sleeper.was_hurt = True


def exhaust(scene: GameScene, who: Character, amount: int, cause: str) -> None:
    was_down, level = why_down(scene, who), who["exhaustion"]
    scene.change(who, "exhaustion", amount, cause)
    _notice_collapse(scene, who, was_down)
    notice_exhaustion(scene, who, level)


def _notice_collapse(scene: Scene, who: Character, was_down: str) -> None:
    if not was_down and (why := why_down(scene, who)):
        scene.tell(f"😵 {who.name} is {why}, and cannot go on without rest.", Subject.COLLAPSE)
        scene.remember("collapse", who)


def notice_exhaustion(scene: GameScene, who: Character, before: int) -> None:
    """Say what each stage that has just been reached means, or ask the GM about it."""
    for stage in scene.tables.body.exhaustion:
        if before < stage.at <= who["exhaustion"]:
            if stage.text and stage.at not in scene.stages_told:
                scene.stages_told.append(stage.at)
                scene.tell(f"😩 Exhaustion {stage.at}: {stage.text}")
            if stage.fatal:
                ask_about_death(scene, who, "is dying of Exhaustion")
