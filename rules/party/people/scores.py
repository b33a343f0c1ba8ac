"""Changing the numbers on a character sheet."""

import re
from collections.abc import Mapping

from rules.core.actions.people import Adjust, Mark
from rules.core.card import Card
from rules.core.names import choose, find, names_of
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Trait
from rules.core.schema.tables import GameTables
from rules.core.state.character import Character
from rules.core.unused_options import refuse_if_given
from rules.core.whose import WhichCharacter
from rules.engine.body import afflict
from rules.engine.game import GameScene
from rules.engine.hardship.harm import notice_exhaustion
from rules.party.goods.coin import adjust_purse, is_the_purse
from rules.party.goods.items import check_whole, find_item, item_names
from rules.party.goods.supplies import MOST_OF_AN_ITEM, check_room

EVERYONE = "everyone"
_AMOUNT = re.compile(r"([-+=]?)\s*(-?\d{1,6}(?:\.(?:0|25|5|75)0?)?)", re.ASCII)


def range_problems(tables: GameTables, scores: Mapping[str, int]) -> list[str]:
    return [
        f"{rule.name} runs from {rule.figure(rule.low)} to {rule.figure(rule.high)}, "
        f"so it can't be {rule.figure(value)}."
        for trait, value in scores.items()
        if not (rule := tables.traits[trait]).low <= value <= rule.high
    ]


def new_scores(tables: GameTables, given: Mapping[str, int]) -> dict[str, int]:
    if problems := range_problems(tables, given):
        raise Refusal(" ".join(problems))
    scores = {trait: rule.default for trait, rule in tables.traits.items()} | dict(given)
    for skill, attribute in tables.whole_bonuses.items():
        scores[skill] = given.get(skill, tables.checks.modifier(scores[attribute]))
    for trait, rule in tables.traits.items():
        if not rule.limit:
            continue
        if trait not in given:
            scores[trait] = scores[rule.limit] if rule.group == "pool" else scores[trait]
        elif rule.limit not in given and tables.traits[rule.limit].group == "pool":
            # "HP 12" alone means 12 of 12.
            scores[rule.limit] = max(scores[trait], tables.traits[rule.limit].low)
        elif scores[trait] > scores[rule.limit]:
            raise Refusal(f"{rule.name} can be at most {tables.traits[rule.limit].name}.")
    return {trait: value for trait, value in scores.items() if value}


def check_may_set(
    scene: GameScene, scores: Mapping[str, int], who: Character | None = None
) -> None:
    for key, value in scores.items():
        trait = scene.tables.traits[key]
        if (
            trait.set_by_gm
            and not scene.actor.is_gm
            and value != (who[key] if who else trait.default)
        ):
            raise Refusal(f"Only the GM can change {trait.name}. Leave it out.")


def set_score(scene: GameScene, who: Character, trait: str, value: int) -> None:
    traits = scene.tables.traits
    rule = traits[trait]
    if problems := range_problems(scene.tables, {trait: value}):
        raise Refusal(problems[0])
    if rule.limit and value > who[rule.limit]:
        if not (rule.stretches and scene.actor.is_gm):
            most = f"{who[rule.limit]}, their {traits[rule.limit].name}"
            raise Refusal(f"{who.name}'s {rule.name} can be at most {most}.")
        scene.change(who, rule.limit, value - who[rule.limit], "")
    if rule.flag or rule.values or rule.metres:
        _set_in_words(scene, who, trait, value)
        return
    rise = scene.change(who, trait, value - who[trait], "")
    if trait == "exhaustion":
        notice_exhaustion(scene, who, value - rise)
    modifier = scene.tables.checks.modifier
    for skill, attribute in scene.tables.whole_bonuses.items():
        if attribute == trait:
            scene.change(who, skill, modifier(value) - modifier(value - rise), "")
    for key, bound in traits.items():
        if bound.limit == trait:
            was_full = bound.group == "pool" and who[key] == value - rise
            scene.change(who, key, rise if was_full else min(0, value - who[key]), "")


def _set_in_words(scene: GameScene, who: Character, trait: str, value: int) -> None:
    if value != who[trait]:
        rule, who.scores[trait] = scene.tables.traits[trait], value
        scene.tell(f"{who.name}: {rule.name} is now “{rule.written(value)}”.")


def markable(scene: GameScene) -> dict[str, str]:
    traits = scene.tables.traits.items()
    return {trait: rule.name for trait, rule in traits if rule.group in ("pool", "burden")}


def adjustable(scene: GameScene) -> dict[str, str]:
    tables = scene.tables
    return markable(scene) | names_of(tables.traits) | names_of(tables.conditions)


def adjust(scene: GameScene, action: Mark) -> Card:
    is_gms, waiting = isinstance(action, Adjust), len(scene.party.pending)
    may_be_stores = is_gms and not find(action.what, adjustable(scene))
    if may_be_stores and (item := find_item(scene, action.what)):
        refuse_if_given(action, "character", because="The stores are the whole party's.")
        _adjust_store(scene, item, action.amount)
    elif may_be_stores and is_the_purse(scene, action.what):
        refuse_if_given(action, "character", because="The purse is the whole party's.")
        adjust_purse(scene, action.what, action.amount)
    else:
        what = choose(action.what, adjustable(scene) if is_gms else markable(scene), "value")
        for who in _chosen(scene, action.character, is_gms):
            _adjust_one(scene, who, what, action.amount)
    if not scene.events:
        raise Refusal("That would change nothing.")
    return Card("✏️ Adjusted" if is_gms else "✏️ Marked", steps=len(scene.party.pending) > waiting)


def _adjust_store(scene: GameScene, item: str, amount: str) -> None:
    wanted = _apply(amount, scene.held(item))
    if not 0 <= wanted <= MOST_OF_AN_ITEM:
        raise Refusal(f"{item_names(scene)[item]} runs from 0 to {MOST_OF_AN_ITEM:,}.")
    check_whole(scene, item, wanted - scene.held(item))
    check_room(scene, item, wanted - scene.held(item))
    scene.stock(item, wanted - scene.held(item), "")


def _chosen(scene: GameScene, name: str, is_gms: bool) -> list[Character]:
    everyone = scene.party.characters
    if is_gms and name.casefold() == EVERYONE:
        return everyone
    if not is_gms or name:
        return [scene.sheet_owner(name)]
    if len(everyone) > 1:
        # A GM adjusts anyone, so even their own character would be a guess.
        raise WhichCharacter({EVERYONE: "Everyone"} | {who.ref: who.name for who in everyone})
    return everyone


def _adjust_one(scene: GameScene, who: Character, what: str, amount: str) -> None:
    if what in scene.tables.traits:
        rule = scene.tables.traits[what]
        wanted = _wanted(rule, amount, who[what])
        if wanted % 1:
            raise Refusal(f"{rule.name} is {rule.expected if rule.metres else 'a whole number'}.")
        if amount.strip()[0] in "+-−" and not (rule.stretches and wanted > who[what]):
            # Damage or healing stops at the bound, where a value to set is refused past it.
            wanted = max(rule.low, min(wanted, who[rule.limit] if rule.limit else rule.high))
        set_score(scene, who, what, int(wanted))
        return
    name = scene.tables.conditions[what].name
    if _apply(amount, what in who.conditions) > 0:
        afflict(scene, who, what)
        scene.tell(f"{who.name}: {name}.")
    elif who.conditions.pop(what, None) is not None:
        scene.tell(f"{who.name}: no longer {name}.")


def _wanted(rule: Trait, amount: str, present: int) -> float:
    if unit := rule.metres:
        return unit.read(_apply(amount.strip().removesuffix(unit.symbol), unit.shown(present)))
    in_words = rule.read(amount) if amount.strip().isalpha() else None
    return _apply(amount, present) if in_words is None else in_words


def _apply(amount: str, present: float) -> float:
    match = _AMOUNT.fullmatch(amount.strip().replace("−", "-"))
    if not match:
        raise Refusal(f"I can't read “{amount}”. Write +2 to add, -1 to take away, or 3 to set.")
    value = float(match[2])
    return {"+": present + value, "-": present - value}.get(match[1], value)
