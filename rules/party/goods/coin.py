"""Coin as something that the stores' own commands can add, use, give and cache."""

import re

from rules.core.actions.people import ShowSupplies
from rules.core.card import Offer
from rules.core.coins import find_coin, read_sum, worth_of
from rules.core.names import fold, names_of
from rules.core.refusal import Refusal
from rules.core.state.goods import MOST_COIN
from rules.core.words import TYPED_NUMBER
from rules.engine.game import GameScene
from rules.engine.goods.purse import change_purse, money
from rules.party.goods.items import find_item

PURSE = "purse"
MOST_COINS = 1_000_000
_COUNTED = re.compile(rf"({TYPED_NUMBER})\s*(\D+)")


def coin_names(scene: GameScene) -> dict[str, str]:
    return names_of(scene.tables.load.coins) if scene.tables.parts.load else {}


def coin_meant(scene: GameScene, typed: str) -> str | None:
    """Something in the stores that has a coin's name is not the purse."""
    if not scene.tables.parts.load:
        return None
    coin = find_coin(scene.tables.load, typed)
    return coin if coin and not find_item(scene, typed) else None


def coins_meant(scene: GameScene, typed: str, amount: float) -> tuple[str, float] | None:
    """Which coin and how many, where the number may have been typed in the item: “50 gp”."""
    if coin := coin_meant(scene, typed):
        return coin, amount
    match = _COUNTED.fullmatch(typed.strip())
    if not (match and (coin := coin_meant(scene, match[2]))) or find_item(scene, typed):
        return None
    count = float(match[1].replace(",", ""))
    if amount not in (1, count):
        raise Refusal(
            f"That is two amounts. Give “{coin}” as the item, and how many as the amount."
        )
    return coin, count


def sum_of(scene: GameScene, coin: str, count: float) -> int:
    if not 0 < count <= MOST_COINS:
        raise Refusal(f"Give a number of coins above 0, and up to {MOST_COINS:,}.")
    return worth_of(scene.tables.load, coin, count)


def in_purse(scene: GameScene, total: int) -> int:
    """The sum, if the party has that much."""
    if total > scene.party.purse:
        held = f"The purse holds only {money(scene, scene.party.purse)}."
        raise Refusal(held, Offer("Supplies", ShowSupplies()))
    return total


def receive(scene: GameScene, total: int) -> None:
    if scene.party.purse + total > MOST_COIN:
        raise Refusal(f"A purse holds up to {money(scene, MOST_COIN)}.")
    change_purse(scene, total)


def is_the_purse(scene: GameScene, typed: str) -> bool:
    return scene.tables.parts.load and (fold(typed) == PURSE or bool(coin_meant(scene, typed)))


def adjust_purse(scene: GameScene, what: str, amount: str) -> None:
    """A plus adds, a minus takes away, and neither sets. A bare number is of the coin named."""
    text = amount.strip().replace("−", "-")
    figures = text.lstrip("+-=")
    if figures[-1:].isdigit():
        figures += f" {coin_meant(scene, what) or ''}"
    total = read_sum(scene.tables.load, figures)
    if text.startswith("-"):
        change_purse(scene, -in_purse(scene, total))
    else:
        receive(scene, total if text.startswith("+") else total - scene.party.purse)
