"""The one check, with every modifier that applies."""

from collections.abc import Sequence

from rules.core.events import GM, PARTY, Rolled
from rules.core.scene import Scene
from rules.core.schema.sheet import Effect, Effects, Passive, Trial
from rules.core.state.character import Character
from rules.core.state.party import C
from rules.engine.asking import is_theirs_to_make, wanted_from
from rules.engine.body import able, bodily_effects
from rules.engine.game import GameScene
from rules.engine.hand import Goal, Hand
from rules.world.daylight import night_now
from rules.world.weather.sky import sky_now

Extra = Sequence[tuple[str, Effect]]


def effects_on(scene: Scene, who: Character) -> Effects:
    tables, party = scene.tables, scene.party
    effects = scene.land.effects + bodily_effects(scene, who)
    pace = party.journey.kept if party.journey else party.march.kept_pace
    if pace and tables.paces[pace].effects and not (party.camp or party.rest):
        effects += [(f"{pace} pace", effect) for effect in tables.paces[pace].effects]
    if not party.dungeon:
        effects += sky_now(scene).weather.named_effects
    if night := night_now(scene):
        effects += night.named_effects
    for item, gear in tables.helpful_gear.items():
        if item in party.stores:
            effects += gear.named_effects
    return effects


def pick_up_dice(
    scene: GameScene, who: Character, key: str, trial: Trial, extra: Extra = ()
) -> Hand:
    """Edges do not stack, and one of each cancels out."""
    hand, edges = scene.game.checking.hand(scene, who, trial), {0}
    tags = {"all", "saves" if trial.save else "checks", key, *hand.tags}
    for source, effect in (*effects_on(scene, who), *extra):
        if not tags.isdisjoint(effect.on):
            hand.take(effect, source)
            edges.add(effect.edge)
    hand.dice, hand.edge = max(1, hand.dice), sum(edges)
    return hand


def throw(
    scene: Scene,
    who: Character,
    key: str,
    name: str,
    hand: Hand,
    goal: Goal | None,
    by_hand: int | None = None,
) -> Rolled:
    if by_hand is None:
        faces, dropped = hand.throw(scene.die(key, who))
        dice, thrown = hand.notation, hand.count(faces)
    else:
        faces, dropped = [], []
        shown = f": {by_hand}" if hand.bonus else ""
        dice, thrown = f"{hand.dice}d{hand.sides} by hand{shown}", by_hand
    minute, total = scene.party.minute, thrown + hand.bonus
    rolled = Rolled(
        minute, who.id, who.name, key, name, dice, faces, total, dropped, hand.modifiers
    )
    if hand.is_luck:
        rolled.character, rolled.who = 0, ""
    if goal := hand.aim(goal):
        rolled.target, rolled.notes, rolled.under = goal.target, goal.reasons, hand.rolls_under
        if not hand.passes(thrown, goal.target):
            rolled.success, rolled.critical = False, hand.is_critical(faces, goal.target - total)
    scene.events.append(rolled)
    return rolled


def attempt(
    scene: GameScene,
    who: Character,
    key: str,
    name: str,
    trial: Trial,
    goal: Goal | None,
    extra: Extra = (),
    *,
    shown: bool = False,
    secret: bool = False,
    sudden: str = "",
) -> Rolled:
    """`sudden` says what has happened, for a check that a player could not be asked for ahead."""
    hand, given = pick_up_dice(scene, who, key, trial, extra), None
    if scene.asking and not secret and is_theirs_to_make(scene, who, trial):
        sheet = scene.game.checking.hand(scene, who, trial)
        wanted = wanted_from(scene, who, key, name, trial, sheet, hand, hand.aim(goal))
        given = scene.asking.result_of(scene, wanted, sudden)
        if given and given.total is not None:
            hand.leave_out(sheet)
    if given and given.made_it is not None:
        rolled = Rolled(scene.party.minute, who.id, who.name, key, name, "", [], 0)
        rolled.success = given.made_it
        scene.events.append(rolled)
    else:
        rolled = throw(scene, who, key, name, hand, goal, given.total if given else None)
    # A player who made the roll wants to see it count.
    rolled.minor = not (shown or given)
    if secret:
        rolled.audience = GM
    return rolled


def try_task(
    scene: GameScene,
    who: Character,
    task: str,
    goal: Goal | None = None,
    extra: Extra = (),
    *,
    shown: bool = False,
    secret: bool = False,
    sudden: str = "",
) -> Rolled:
    """Attempt one of the named tasks, here and now."""
    trial, goal = scene.tables.tasks[task], goal or goal_of(scene, task)
    if trial.passive:
        return _oppose(scene, who, task, trial.passive, extra, GM if secret else PARTY)
    secret = secret or trial.secret
    return attempt(
        scene, who, task, trial.name, trial, goal, extra, shown=shown, secret=secret, sudden=sudden
    )


def _oppose(
    scene: GameScene, who: Character, task: str, rule: Passive, extra: Extra, audience: int
) -> Rolled:
    """Only the other side rolls, so no player is ever asked to."""
    trial, minute = scene.tables.tasks[task], scene.party.minute
    hand = pick_up_dice(scene, who, task, trial, extra)
    score = rule.score(hand.bonus, hand.edge)
    rolled = Rolled(minute, who.id, who.name, task, trial.name, str(rule.base), [], score)
    rolled.target = scene.roll(rule.against, "opposing-roll", audience=GM)
    rolled.modifiers, rolled.notes = hand.modifiers, [rule.opposed_by]
    rolled.success, rolled.minor, rolled.audience = score >= rolled.target, False, audience
    scene.events.append(rolled)
    return rolled


def plain_goal(scene: Scene, trial: Trial, target: int | None = None) -> Goal:
    """Before the land and the weather have their say."""
    tables = scene.tables
    return Goal(tables.target_of(trial, target), harder=tables.way_of(trial).harder)


def goal_of(scene: Scene, task: str) -> Goal:
    tables, land = scene.tables, scene.land
    if task == "navigate" and land.domain and land.domain.navigation:
        return Goal(land.domain.navigation)
    if task == "predict-weather" and tables.skies.prediction:
        return Goal(tables.skies.prediction)
    task = tables.tasks[task].like or task
    chosen = tables.targets.get(scene.house_rule("targets"), {})
    rule = chosen.get(task) or tables.targets.get("any", {}).get(task)
    if not rule:
        return plain_goal(scene, tables.tasks[task])
    own = rule.by_terrain and land.terrain.target_for(task)
    goal = plain_goal(scene, tables.tasks[task], own or rule.base)
    for tag, target in rule.set_by.items():
        if tag in land.tags:
            goal.target = target
    if rule.per_severity:
        goal.add(rule.per_severity * land.climate.severity, f"{land.climate.name} climate")
    if rule.adds_difficulty:
        goal.add(land.terrain.difficulty, land.terrain.name)
    in_the_sky = sky_now(scene).weather.all_tags
    for tag, amount in rule.when.items():
        is_gear = tag in scene.party.stores and tag in tables.gear
        if is_gear or tag in land.tags or tag in in_the_sky:
            goal.add(amount, tag)
    return goal


def aptitude(scene: Scene, who: Character, trial: Trial) -> int:
    scores = who.scores
    if trial.skill in scene.tables.whole_bonuses:
        return scores.get(trial.skill, 0)
    return scene.tables.checks.modifier(scores.get(trial.attribute, 0)) + scores.get(trial.skill, 0)


def best_at(scene: Scene[C], task: str | Trial, among: Sequence[C] = ()) -> C:
    """Someone who is on their feet, if anyone is."""
    trial = scene.tables.tasks[task] if isinstance(task, str) else task
    trial = scene.tables.as_rolled(trial)
    candidates = among or able(scene) or scene.party.people or scene.party.characters
    return max(candidates, key=lambda who: aptitude(scene, who, trial))
