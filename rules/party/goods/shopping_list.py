"""What a plan says to get, and getting it in a settlement."""

import math
from collections.abc import Mapping, Sequence

from rules.core.actions.goods import BuyList, WaiveList
from rules.core.card import Card, Offer, Section
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.values import STAPLES
from rules.engine.game import GameScene
from rules.engine.goods.packing import Goods
from rules.engine.goods.purse import change_purse, cost_of, money
from rules.engine.goods.stores import (
    containers_for,
    gear_for_the_ground,
    outfit_with,
    protection_needed,
)
from rules.party.goods import bills
from rules.party.goods.supplies import check_limits


def gear_needed(scene: Scene) -> dict[str, int]:
    """What the land and the season call for, of which the party has too little."""
    people = len(scene.party.people)
    wanted = protection_needed(scene, people) | gear_for_the_ground(scene, people)
    return {item: amount for item, amount in wanted.items() if scene.held(item) < amount}


def goods_for(scene: Scene, enough: Mapping[str, int]) -> Goods:
    """What the party lacks of it, after something to carry the water in."""
    tables = scene.tables
    lack = {item: max(0, math.ceil(need - scene.held(item))) for item, need in enough.items()}
    skins = lack["water"] and containers_for(tables, lack["water"] - scene.room_for_water())
    goods = {tables.roads.container: skins} | lack
    return {item: amount for item, amount in goods.items() if amount}


def buy(scene: GameScene, action: BuyList) -> Card:
    goods = _still_to_get(scene, action.enough)
    if not scene.tables.parts.load:
        return _pack(scene, goods, "")
    cost = cost_of(scene, goods)
    if action.bill != bills.fingerprint(scene, goods) or cost > scene.party.purse:
        return _bill(scene, goods, action.enough)
    change_purse(scene, -cost)
    return _pack(scene, goods, "bought")


def waive(scene: GameScene, action: WaiveList) -> Card:
    return _pack(scene, _still_to_get(scene, action.enough), "")


def _still_to_get(scene: GameScene, enough: Sequence[int]) -> Goods:
    if not scene.land.is_settlement:
        raise Refusal(bills.NO_SHOPS)
    goods = goods_for(scene, dict(zip(STAPLES, enough, strict=True)) | gear_needed(scene))
    if not goods:
        raise Refusal("The party already has everything on that list.")
    check_limits(scene, goods)
    return goods


def _bill(scene: GameScene, goods: Goods, enough: tuple[int, ...]) -> Card:
    card, cost = bills.bill_for(scene, goods), cost_of(scene, goods)
    if cost <= scene.party.purse:
        label = f"Pay {money(scene, cost)}" if cost else "Take it"
        card.offers.append(
            Offer(label, BuyList(enough, bills.fingerprint(scene, goods)), main=True)
        )
    else:
        card.sections.append(Section("", [bills.TOO_DEAR]))
    card.offers.append(Offer("Waive it (GM)", WaiveList(enough)))
    return card


def _pack(scene: GameScene, goods: Goods, cause: str) -> Card:
    outfit_with(scene, goods, cause)
    return Card("🎒 Packed for the journey", ["Set out with the plan's buttons."])
