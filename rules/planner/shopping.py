"""What a plan's shopping list weighs and costs."""

from collections.abc import Mapping

from rules.core.scene import Scene
from rules.engine.goods.load import burden_in, load_of, load_with
from rules.engine.goods.load_text import against_capacity, weighed
from rules.engine.goods.purse import cost_of, money
from rules.party.goods.shopping_list import goods_for


def is_too_heavy(scene: Scene, enough: Mapping[str, int]) -> bool:
    """Whether the party could not move at all, once it had so much."""
    return scene.tables.parts.load and load_with(scene, goods_for(scene, enough)).is_immovable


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
