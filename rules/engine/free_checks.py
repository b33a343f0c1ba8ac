"""`/check`: any task, skill, attribute or save, with its exact odds."""

from dataclasses import replace

from rules.core.actions.road import Check
from rules.core.card import Card, Section
from rules.core.linked import linked
from rules.core.names import as_names, choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.sheet import Effect, Effects, Trial
from rules.core.switched_off import refuse_if_off
from rules.core.unused_options import refuse_if_given
from rules.core.words import number, percent
from rules.engine.body import check_able
from rules.engine.checks import goal_of, pick_up_dice, plain_goal, throw
from rules.engine.game import GameScene
from rules.engine.hand import Goal, Hand

_EDGE_SIGNS = {"advantage": 1, "disadvantage": -1}
EDGES = as_names(_EDGE_SIGNS)
MOST_HELP = 20


def attribute_names(scene: Scene) -> dict[str, str]:
    """Those that something is rolled with."""
    tables = scene.tables
    rolled = {trait.attribute for trait in tables.traits.values()}
    rolled.update(task.attribute for task in tables.tasks.values())
    rolled.update(key for save in tables.checks.saves.values() for key in save.attributes)
    limits = {trait.limit for trait in tables.traits.values()}
    return {
        key: trait.name
        for key, trait in tables.traits.items()
        if trait.group == "attribute"
        and (key in rolled or key in limits or tables.is_checkable(trait))
    }


def offered(scene: Scene) -> dict[str, str]:
    """The checks to suggest."""
    tables = scene.tables
    idle = tables.tasks.keys() - tables.parts.in_play(tables.tasks).keys()
    return {key: name for key, name in checkable(scene).items() if key not in idle}


def checkable(scene: Scene) -> dict[str, str]:
    tables = scene.tables
    if tables.checks.asked:
        return {}
    skills = {key: trait for key, trait in tables.traits.items() if tables.is_checkable(trait)}
    saves = names_of(tables.checks.saves)
    tasks = {key: task for key, task in tables.tasks.items() if task.on_request}
    return names_of(skills) | saves | attribute_names(scene) | names_of(tasks)


def check(scene: GameScene, action: Check) -> Card:
    if scene.tables.checks.asked:
        raise Refusal(
            linked("Your own game settles checks. Roll at the table, or here with /roll.")
        )
    who, names = scene.doer(action.character), checkable(scene)
    if not (test := action.test or scene.tables.checks.usual_skill):
        raise Refusal("Say which “test” to roll.")
    key = choose(test, names, "check")
    if task := scene.tables.tasks.get(key):
        refuse_if_off(scene, task.part)
    trial = _trial(scene, key, action)
    if not trial.save:
        check_able(scene, who)
    hand = pick_up_dice(scene, who, key, trial, _given(action))
    if not hand.is_pool:
        way = scene.tables.way_of(trial)
        fixed = f"A check here is always {way.dice}d{way.sides}"
        refuse_if_given(action, "dice", because=f"{fixed}, with a bonus or an edge.")
    if hand.target is not None:
        refuse_if_given(action, "target", because="A save's target comes from the sheet.")
    if reason := scene.tables.why_no_target(trial):
        refuse_if_given(action, "target", because=reason)
    thrown = hand if action.total is None else _by_hand(scene, hand, action, action.total)
    rolled = throw(
        scene, who, key, names[key], thrown, _goal(scene, key, trial, action), action.total
    )
    rolled.minor = False
    assert rolled.target is not None, "it was given a goal"
    outcome = "succeeds" if rolled.success else "fails badly" if rolled.critical else "fails"
    using = f" with {names[trial.attribute]}" if action.attribute else ""
    odds = Section("", [f"The chance{using} was {percent(hand.chance(rolled.target))}."])
    return Card(f"🎲 {who.name} {outcome}", sections=[odds])


def _by_hand(scene: Scene, hand: Hand, action: Check, total: int) -> Hand:
    """What is still to be added to a total that was typed."""
    least, most = hand.totals[0], hand.totals[-1]
    if not scene.tables.checks.whole_totals:
        if total not in hand.totals:
            advice = f"Give {hand.counted}, from {least} to {most:,}."
            raise Refusal(f"{advice} I add the modifiers.")
        return hand
    refuse_if_given(action, "bonus", because="A total has every bonus in it already.")
    least, most = least + hand.bonus - MOST_HELP, most + hand.bonus + MOST_HELP
    if not least <= total <= most:
        raise Refusal(f"Give the whole total, with its modifiers, from {number(least)} to {most}.")
    return replace(hand, bonus=0, modifiers=[])


def _trial(scene: Scene, key: str, action: Check) -> Trial:
    tables, attributes = scene.tables, attribute_names(scene)
    if key in tables.checks.saves:
        refuse_if_given(action, "attribute", because="A save's attribute comes from the sheet.")
        return Trial(save=key)
    if key in attributes and key not in tables.tasks:
        refuse_if_given(action, "attribute", because=f"{attributes[key]} is an attribute itself.")
        return Trial(attribute=key)
    usual = tables.tasks.get(key) or Trial(attribute=tables.traits[key].attribute, skill=key)
    chosen = choose(action.attribute, attributes, "attribute") if action.attribute else ""
    return usual.model_copy(update={"attribute": chosen or usual.attribute})


def _goal(scene: Scene, key: str, trial: Trial, action: Check) -> Goal:
    rule = scene.tables.checks
    if action.target is None:
        return goal_of(scene, key) if key in scene.tables.tasks else plain_goal(scene, trial)
    if not rule.lowest_target <= action.target <= rule.highest_target:
        raise Refusal(f"A target runs from {rule.lowest_target} to {rule.highest_target}.")
    return Goal(action.target)


def _given(action: Check) -> Effects:
    if max(abs(action.bonus), abs(action.dice)) > MOST_HELP:
        raise Refusal(f"A bonus or extra dice run from −{MOST_HELP} to {MOST_HELP}.")
    edge = _EDGE_SIGNS[choose(action.edge, EDGES, "edge")] if action.edge else 0
    given = {"dice": action.dice, "bonus": action.bonus, "edge": edge}
    return [("given", Effect.model_validate({kind: by})) for kind, by in given.items() if by]
