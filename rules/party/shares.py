"""What each half takes when a party splits: by heads, as far as each can carry that."""

import math
from collections.abc import Mapping
from dataclasses import replace

from rules.core.scene import Scene
from rules.engine.goods.load import GRAIN, burden_in, burden_of, hitched, load_of, vehicles
from rules.engine.goods.packing import Goods, units_within
from rules.engine.road.overload import excess


def leavers_share(old: Scene, new: Scene, people: int) -> Goods:
    """The halves have their characters, `people` in all, and `old` has all the stores as yet."""
    going = len(new.party.people)
    by_heads = {item: held * going // people for item, held in old.party.stores.items()}
    if not old.tables.parts.load:
        return by_heads
    staying, leaving = _on_paper(old), _on_paper(new)
    water = {item: by_heads.pop(item, 0) for item in old.tables.contained}
    _move(staying, leaving, by_heads)
    _pour(staying, leaving, water)
    _pour(staying, leaving, _overflow(staying))
    for giver, taker in (staying, leaving), (leaving, staying):
        if not hitched(giver) and len(taker.party.characters) > len(taker.party.people):
            _move(giver, taker, vehicles(giver))
    loads = load_of(staying), load_of(leaving)
    # A party that had too much to begin with shares the strain.
    times = max(1, sum(one.weight for one in loads) / max(1, sum(one.capacity for one in loads)))
    for giver, taker in (staying, leaving), (leaving, staying):
        _relieve(giver, taker, times)
    return dict.fromkeys(old.party.stores, 0) | leaving.party.stores


def _on_paper(scene: Scene) -> Scene:
    return replace(scene, party=replace(scene.party, stores=dict(scene.party.stores)))


def _move(giver: Scene, taker: Scene, goods: Mapping[str, float]) -> None:
    for item, amount in goods.items():
        for half, change in (giver, -amount), (taker, amount):
            half.party.stores[item] = half.held(item) + change
            if not half.held(item):
                del half.party.stores[item]


def _pour(giver: Scene, taker: Scene, water: Mapping[str, float]) -> None:
    for item, amount in water.items():
        _move(giver, taker, {item: min(amount, giver.held(item), taker.room_for_water())})


def _overflow(half: Scene) -> Goods:
    """The water that its containers no longer hold."""
    tables, spilt = half.tables, {}
    room = sum(holds * half.held(item) for item, holds in tables.containers.items())
    for item in tables.contained:
        spilt[item] = max(0, half.held(item) - room)
        room -= half.held(item) - spilt[item]
    return spilt


def _relieve(giver: Scene, taker: Scene, times: float) -> None:
    """Pass on what the giver would have to cache, as far as the taker has room."""
    tables = giver.tables
    for item, amount in excess(giver, times).items():
        if item not in tables.contained and item not in tables.containers:
            fits = units_within(max(0, _room(taker, times)), burden_of(giver, item))
            _move(giver, taker, {item: min(amount, fits)})
    # Water goes in its containers, the smallest first.
    for item, holds in sorted(tables.containers.items(), key=lambda one: one[1]):
        full = burden_in(giver, {item: 1, "water": holds})
        _move(giver, taker, {item: min(giver.held(item), _helps(giver, taker, times, full))})
        _pour(giver, taker, _overflow(giver))
        for water in tables.contained:
            _pour(giver, taker, {water: _helps(giver, taker, times, burden_of(giver, water))})


def _room(half: Scene, times: float) -> float:
    """Below zero when it has too much."""
    load = load_of(half)
    return times * load.capacity - load.weight


def _helps(giver: Scene, taker: Scene, times: float, each: float) -> float:
    """How many things of this weight the giver needs to be rid of, and the taker can bear."""
    needed = math.ceil(-_room(giver, times) / each - GRAIN) if each else 0
    return max(0, min(needed, units_within(_room(taker, times), each)))
