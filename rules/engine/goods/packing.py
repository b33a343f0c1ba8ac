"""Cutting a list of supplies down to what can be carried, and paid for."""

import math
from collections.abc import Callable

from rules.core.scene import Scene
from rules.engine.goods.load import GRAIN, burden_in, burden_of
from rules.engine.goods.purse import cost_of, price_of

Goods = dict[str, float]


def units_within(limit: float, each: float) -> float:
    """How many whole things of this weight or price there is room or coin for."""
    return math.floor(limit / each + GRAIN) if each and limit < math.inf else math.inf


def cut_to_fit(
    scene: Scene, goods_for: Callable[[int], Goods], room: float, coin: float = math.inf
) -> Goods:
    """`goods_for` lists what so many days would take. Days are given up before any gear is."""
    week = scene.tables.roads.kit_days
    lists = ((days, goods_for(days)) for days in range(week, 1, -1))
    days = next((days for days, goods in lists if burden_in(scene, goods) <= room + GRAIN), 1)
    whole = goods_for(days)
    if burden_in(scene, whole) <= room + GRAIN and cost_of(scene, whole) <= coin:
        return _without_spills(scene, whole)
    packed: Goods = {}
    # A day at a time, so that the coin does not all go on the first thing in the list.
    for day in range(1, days + 1):
        for item, wanted in goods_for(day).items():
            fits = units_within(room - burden_in(scene, packed), burden_of(scene, item))
            affords = units_within(coin - cost_of(scene, packed), price_of(scene, item) or 0)
            more = max(0, min(wanted - packed.get(item, 0), fits, affords))
            packed[item] = packed.get(item, 0) + more
    return _without_spills(scene, packed)


def _without_spills(scene: Scene, goods: Goods) -> Goods:
    """No more water than there would be containers for."""
    added = sum(holds * goods.get(item, 0) for item, holds in scene.tables.containers.items())
    kept = goods | {"water": min(goods.get("water", 0), scene.room_for_water() + added)}
    return {item: amount for item, amount in kept.items() if amount > 0}
