"""What a plan's shopping list weighs and costs."""

import math
from collections.abc import Mapping

from rules.core.scene import Scene
from rules.engine.goods.load import burden_in, load_of, load_with
from rules.engine.goods.load_text import against_capacity, weighed
from rules.engine.goods.purse import cost_of, money
from rules.engine.goods.stores import containers_for


def goods_for(scene: Scene, enough: Mapping[str, int]) -> dict[str, float]:
    """What the party lacks of it, and something to carry the water in."""
    tables = scene.tables
    goods = {item: max(0, math.ceil(need - scene.held(item))) for item, need in enough.items()}
    if goods["water"]:
        goods[tables.roads.container] = containers_for(
            tables, goods["water"] - scene.room_for_water()
        )
    return {item: amount for item, amount in goods.items() if amount}


def weight_and_cost(scene: Scene, enough: Mapping[str, int]) -> list[str]:
    if not (goods := goods_for(scene, enough)):
        return [f"🏋️ Load {against_capacity(scene, load_of(scene))}"]
    cost, weight, purse = cost_of(scene, goods), burden_in(scene, goods), scene.party.purse
    after = load_with(scene, goods)
    too_dear = " ⚠️ not enough" if cost > purse else ""
    too_heavy = " ⚠️ overloaded" if after.stage else ""
    return [
        f"💰 Costs {money(scene, cost)} · have {money(scene, purse)}{too_dear}",
        f"🏋️ Weighs {weighed(scene, weight)} · load {against_capacity(scene, after)}{too_heavy}",
    ]
