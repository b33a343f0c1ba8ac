"""Which thing in the stores is meant, and whether it comes in parts."""

import re

from rules.core.names import find, find_plural, find_singular, fold, names_of
from rules.core.refusal import Refusal
from rules.core.switched_off import refuse_if_off
from rules.core.words import number
from rules.engine.game import GameScene
from rules.engine.goods.stores import is_in_play

_WORD = re.compile(r"[^\W\d_]+")
_DAYS = re.compile(r"(?<![\d.,/])([1-9]\d{0,2})-?days?\b")
_LONGEST_PHRASE = 3


def stocked_names(scene: GameScene) -> dict[str, str]:
    gear = scene.tables.gear
    return {item: gear[item].name if item in gear else item for item in scene.party.stores}


def item_names(scene: GameScene) -> dict[str, str]:
    return names_of(scene.tables.gear) | stocked_names(scene)


def offered_names(scene: GameScene) -> dict[str, str]:
    return {item: name for item, name in item_names(scene).items() if is_in_play(scene, item)}


def names_on_hand(scene: GameScene) -> dict[str, str]:
    """What belongs to a part that is off stays in the stores, unseen."""
    return {item: name for item, name in stocked_names(scene).items() if is_in_play(scene, item)}


def check_in_play(scene: GameScene, item: str | None) -> None:
    if gear := scene.tables.gear.get(item or ""):
        refuse_if_off(scene, gear.part)


def find_item(scene: GameScene, typed: str) -> str | None:
    return _find(scene, typed, item_names(scene))


def _find(scene: GameScene, typed: str, names: dict[str, str]) -> str | None:
    meant = {word: item for item, gear in scene.tables.gear.items() for word in gear.also}
    words = names | {word: word for word in meant if word not in names}
    found = _find_any_number(typed, words) or _find_any_number(
        _closed_up(typed), {key: _closed_up(name) for key, name in words.items()}
    )
    return found if not found or found in names else meant[found]


def _find_any_number(typed: str, names: dict[str, str]) -> str | None:
    return find(typed, names) or find_singular(typed, names) or find_plural(typed, names)


def _closed_up(name: str) -> str:
    """“Tinder box” is a tinderbox."""
    return fold(name).replace("-", "")


def days_named_in(name: str) -> int:
    """10 for “Rations (10 days)”, and 1 where the name does not say."""
    match = _DAYS.search(fold(name))
    return int(match[1]) if match else 1


def phrases_in(name: str) -> list[str]:
    """Its runs of words as ids, the longest first."""
    words = _WORD.findall(fold(name))
    return [
        "-".join(words[start : start + length])
        for length in range(_LONGEST_PHRASE, 0, -1)
        for start in range(len(words) - length + 1)
    ]


def gear_named_in(scene: GameScene, name: str) -> list[str]:
    """What the rules know that this might be: food, for “Iron rations”."""
    names = names_of(scene.tables.gear)
    found = dict.fromkeys(_find(scene, phrase, names) for phrase in phrases_in(name))
    return [item for item in found if item and is_in_play(scene, item)]


def check_whole(scene: GameScene, item: str, change: float) -> None:
    """Only what divides comes in parts, though a part that is somehow held can be used up."""
    gear, part = scene.tables.gear.get(item), scene.held(item) % 1
    divides = gear and (gear.divides or gear.contained)
    if divides or not change % 1 or (change < 0 and -change % 1 == part):
        return
    odd = f", or take out the odd {number(part)}" if part else ""
    raise Refusal(f"“{gear.name if gear else item}” does not divide. Give a whole number{odd}.")
