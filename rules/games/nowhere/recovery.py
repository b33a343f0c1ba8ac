"""What a rest gives back."""

from rules.core.state.night import RestUnderWay, Sleeper
from rules.engine.body import afflict, cure
from rules.engine.checks import try_task
from rules.engine.hardship.harm import exhaust
from rules.games.nowhere.schema.rest import Quality, Recovery, Spread
from rules.games.nowhere.state import ATTRIBUTES, WOUNDS, NowhereScene, Traveller

_REACH = {attribute: f"{attribute}-reach" for attribute in ATTRIBUTES}
_STATES = {attribute: f"{attribute}-states" for attribute in ATTRIBUTES}
_EVERYTHING = (*WOUNDS, *_STATES.values(), "fractures", "exhaustion")


def recovery_of(scene: NowhereScene, rest: RestUnderWay, sleeper: Sleeper) -> Recovery:
    recoveries = scene.regime.short if rest.kind == "short" else scene.regime.long
    return recoveries.get(sleeper.mode) or recoveries["light"]


def recover(
    scene: NowhereScene, who: Traveller, rest: RestUnderWay, rule: Recovery, share: float
) -> None:
    """`share` is what an interruption has left of the benefit."""
    sleeper, scores = rest.sleepers[who.id], who.scores
    quality = scene.tables.camping.qualities[rest.quality or "basic"]
    is_long, cause = rest.kind != "short", _cause(scene)
    if is_long and quality.heals_fully and share == 1:
        _recover_fully(scene, who, quality.name)
    share *= quality.rate if is_long else 1
    focus = sleeper.plan.get("focus", "")
    spent = {a: lack for a in ATTRIBUTES if (lack := scores[a] - scores.get(_REACH[a], 0))}
    if rule.reach and spent:
        for attribute, points in _spread(rule.reach, spent, focus, share).items():
            scene.change(who, _REACH[attribute], points, cause)
    if rule.states and (states := {a: n for a in ATTRIBUTES if (n := scores.get(_STATES[a]))}):
        for attribute, points in _spread(rule.states, states, focus, share).items():
            scene.change(who, _STATES[attribute], -points, cause)
    if rule.reverie:
        _refill(scene, who, "reverie-reach", rule.reverie, share, cause)
    if rule.imagination:
        on_watch = scene.tables.camping.watch_imagination if sleeper.watches else 1
        _refill(scene, who, "imagination", rule.imagination, share * on_watch, cause)
    if who.wounds:
        _heal(scene, who, rest, rule, share)
    if is_long:
        _wake_refreshed(scene, who, rest, rule, quality, share)


def _cause(scene: NowhereScene) -> str:
    """A rest's own report need not say, score by score, that rest did it."""
    return "rest" if scene.party.journey or scene.party.wait else ""


def _spread(rule: Spread, missing: dict[str, int], focus: str, share: float) -> dict[str, int]:
    """The player's chosen attribute comes first, and then those that need it most."""
    order = sorted(missing, key=lambda attribute: (attribute != focus, -missing[attribute]))
    due = {key: min(missing[key], rule.points or missing[key]) for key in order[: rule.attributes]}
    budget = int(sum(due.values()) * share)
    for attribute, points in due.items():
        due[attribute] = min(points, budget)
        budget -= due[attribute]
    return due


def _refill(
    scene: NowhereScene, who: Traveller, trait: str, amount: str, share: float, cause: str
) -> None:
    rule = scene.tables.traits[trait]
    if missing := who[rule.limit] - who[trait]:
        points = missing if amount == "all" else scene.roll(amount, trait, who)
        scene.change(who, trait, int(points * share), cause)


def _heal(
    scene: NowhereScene, who: Traveller, rest: RestUnderWay, rule: Recovery, share: float
) -> None:
    focus, cause = rest.sleepers[who.id].plan.get("focus"), _cause(scene)
    quality = scene.tables.camping.qualities[rest.quality or "basic"]
    each = [trait for trait in WOUNDS for _ in range(min(who[trait], rule.wounds_each))]
    total = len(each) + rule.wounds + (who[rule.wounds_as] if rule.wounds_as else 0)
    if rule.camp_bonus and quality.wounds:
        total += quality.wounds
        cause = f"{quality.name} camp"
    if rest.kind == "extended":
        total = max(total, scene.tables.resting.extended_wounds)
    for point in range(int(total * share)):
        wounded = [trait for trait in WOUNDS if who[trait]]
        if not wounded:
            break
        worst = max(wounded, key=lambda trait: (trait == f"{focus}-wounds", who[trait]))
        scene.change(who, each[point] if point < len(each) else worst, -1, cause)


def _wake_refreshed(
    scene: NowhereScene,
    who: Traveller,
    rest: RestUnderWay,
    rule: Recovery,
    quality: Quality,
    share: float,
) -> None:
    camp = f"{quality.name} camp"
    if who.scores.get("exhaustion"):
        scene.change(who, "exhaustion", -int(quality.relief * share), camp)
    if quality.exhaustion:
        exhaust(scene, who, quality.exhaustion, camp)
    if who.scores.get("fractures") and rule.fracture_when and share == 1 and not rest.disturbed:
        earned = quality.comfortable if rule.fracture_when == "comfortable" else rest.safe
        scene.change(who, "fractures", -1 if earned else 0, "sound sleep")
    if quality.condition:
        afflict(scene, who, quality.condition)
    if rest.kind == "extended":
        _fight_illness(scene, who)


def _recover_fully(scene: NowhereScene, who: Traveller, cause: str) -> None:
    for trait in _EVERYTHING:
        scene.change(who, trait, -who[trait], cause)
    for trait in (*_REACH.values(), "imagination"):
        _refill(scene, who, trait, "all", 1, cause)


def _fight_illness(scene: NowhereScene, who: Traveller) -> None:
    for key in [*who.conditions]:
        condition = scene.tables.conditions[key]
        if condition.cured_by == "extended-rest" and try_task(scene, who, "recover").success:
            cure(scene, who, key)
