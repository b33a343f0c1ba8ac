"""Leaving stores somewhere, and what whoever comes there finds."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from rules.core.action import Role
from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.schema.tables import GameTables
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.goods import Cache, CacheNote, divided
from rules.engine.game import GameScene
from rules.engine.goods.appraisals import carry_over
from rules.engine.goods.load_text import amount_of, briefly
from rules.engine.goods.purse import change_purse, money
from rules.engine.goods.stores import is_in_play
from rules.engine.stops import CONTINUE, STOP, only_paused, stay_put

MOST_AT_A_SITE = 20
"""Left at different times. Beyond that, the oldest are counted as one."""
MOST_NOTES = 25
MOST_DRAWN = 1000
"""Of the places that one kind of map in a cache covers."""


def site_here(scene: Scene) -> str:
    """Empty off a map, until the party has left something at this spot."""
    party = scene.party
    if party.position:
        return str(party.position.true)
    return next((note.site for note in party.caches if note.spot == _spot(scene)), "")


def _spot(scene: Scene) -> tuple[float, str]:
    return scene.party.miles, scene.land.id


def _piled(tables: GameTables, caches: Iterable[Cache]) -> Cache:
    pile = Cache(minute=0)
    for cache in caches:
        carry_over(tables, cache, pile, cache.stores)
        for item, amount in cache.stores.items():
            pile.stores[item] = pile.stores.get(item, 0) + amount
        for item, places in cache.drawn.items():
            pile.drawn[item] = [*pile.drawn.get(item, []), *places][-MOST_DRAWN:]
        pile.minute, pile.purse = max(pile.minute, cache.minute), pile.purse + cache.purse
        pile.perishable = sorted(pile.perishable + cache.perishable)
    return pile


def cache_at(scene: Scene, site: str) -> Cache:
    """All that has been left there by the party's own time, less the food that has spoiled."""
    now = scene.party.minute
    earlier = [one for one in scene.world.caches.get(site, []) if one.minute <= now]
    pile = _piled(scene.tables, earlier)
    _remove(pile, {"food": sum(amount for spoils, amount in pile.perishable if spoils <= now)})
    return pile


def _remove(cache: Cache, amounts: Mapping[str, float]) -> None:
    _, cache.perishable = divided(cache.perishable, amounts.get("food", 0))
    left = {item: held - amounts.get(item, 0) for item, held in cache.stores.items()}
    cache.stores = {item: held for item, held in left.items() if held > 0}
    cache.appraisals = {item: one for item, one in cache.appraisals.items() if item in cache.stores}
    cache.drawn = {item: places for item, places in cache.drawn.items() if item in cache.stores}


def goods_in(scene: Scene, cache: Cache) -> dict[str, float]:
    """What belongs to a part that is off lies there unseen."""
    return {item: held for item, held in cache.stores.items() if is_in_play(scene, item)}


def coin_in(scene: Scene, cache: Cache) -> int:
    return cache.purse if scene.tables.parts.load else 0


def contents(scene: Scene, cache: Cache) -> str:
    entries = [amount_of(scene, item, held) for item, held in goods_in(scene, cache).items()]
    coin = coin_in(scene, cache)
    return briefly([money(scene, coin), *entries] if coin else entries)


def found_here(scene: Scene) -> str:
    """What lies cached where the party is, if anything."""
    site = site_here(scene)
    is_used = bool(site) and site in scene.world.caches
    return contents(scene, cache_at(scene, site)) if is_used else ""


def _with_its_water(
    tables: GameTables, stores: Mapping[str, float], amounts: Mapping[str, float], room: float
) -> dict[str, float]:
    """Water takes along what containers it needs beyond `room`, and containers take their water."""
    moved, containers = dict(amounts), tables.containers

    def spare(goods: Mapping[str, float]) -> float:
        held = sum(holds * goods.get(item, 0) for item, holds in containers.items())
        return held - sum(goods.get(item, 0) for item in tables.contained)

    for item in sorted(containers, key=lambda item: item != tables.roads.container):
        needed = math.ceil(max(0, -room - spare(moved)) / containers[item])
        moved[item] = min(stores.get(item, 0), moved.get(item, 0) + needed)
    for item in reversed(tables.contained):
        overflow = max(0, spare(moved) - spare(stores))
        moved[item] = min(stores.get(item, 0), moved.get(item, 0) + overflow)
    return {item: amount for item, amount in moved.items() if amount}


def _water_last(tables: GameTables, goods: Mapping[str, float]) -> list[str]:
    return sorted(goods, key=lambda item: item in tables.contained)


def leave(scene: GameScene, amounts: Mapping[str, float], coin: int = 0) -> None:
    party, tables = scene.party, scene.tables
    site = site_here(scene) or f"spot-{scene.fresh_id()}"
    moved = _with_its_water(tables, party.stores, amounts, room=0)
    spoiling, _ = divided(party.perishable, moved.get("food", 0))
    cache = Cache(minute=party.minute, perishable=spoiling, purse=coin)
    carry_over(tables, party, cache, moved)
    cache.stores, cache.drawn = moved, scene.game.marching.part_with(scene, moved)
    for item in reversed(_water_last(tables, moved)):
        scene.stock(item, -moved[item], "cached")
    change_purse(scene, -coin, "cached")
    caches = sorted([*scene.world.caches.get(site, []), cache], key=lambda one: one.minute)
    if len(caches) > MOST_AT_A_SITE:
        caches[:2] = [_piled(tables, caches[:2])]
    scene.world.caches[site] = caches
    _make_a_note(scene, site)
    if party.position and party.position.true != party.position.believed:
        scene.tell_gm(f"📦 The cache is truly in hex {party.position.true}.")


def _as_noted(scene: Scene, site: str) -> Cache:
    """A note is saved with every action of its party, so it does not copy the maps."""
    return replace(cache_at(scene, site), drawn={})


def _make_a_note(scene: Scene, site: str) -> None:
    party = scene.party
    note = CacheNote(id=scene.fresh_id(), site=site, left=_as_noted(scene, site))
    note.land = scene.land.name
    if party.position:
        note.believed = party.position.believed
    else:
        note.spot = _spot(scene)
    party.caches = [*(old for old in party.caches if old.site != site), note][-MOST_NOTES:]


def take(scene: GameScene, site: str, amounts: Mapping[str, float], coin: int = 0) -> None:
    party, tables, pile = scene.party, scene.tables, cache_at(scene, site)
    moved = _with_its_water(tables, pile.stores, amounts, scene.room_for_water())
    spoiling, _ = divided(pile.perishable, moved.get("food", 0))
    party.perishable = sorted(party.perishable + spoiling)
    carry_over(tables, pile, party, moved)
    pile.drawn = scene.game.marching.take_in(scene, moved, pile.drawn)
    taken = {
        item: scene.stock(item, moved[item], "from the cache")
        for item in _water_last(tables, moved)
    }
    change_purse(scene, coin, "from the cache")
    _remove(pile, taken)
    pile.purse -= coin
    caches = [pile] if pile.stores or pile.purse else []
    caches += [one for one in scene.world.caches[site] if one.minute > party.minute]
    if caches:
        scene.world.caches[site] = caches
    else:
        del scene.world.caches[site]
    _correct_the_note(scene, site)


def take_everything(scene: GameScene, site: str) -> None:
    pile = cache_at(scene, site)
    if contents(scene, pile):
        take(scene, site, goods_in(scene, pile), coin_in(scene, pile))
    else:
        scene.tell("📦 Nothing is left of the cache.")
        _correct_the_note(scene, site)


def _correct_the_note(scene: Scene, site: str) -> None:
    party, pile = scene.party, _as_noted(scene, site)
    notes = [replace(note, left=pile) if note.site == site else note for note in party.caches]
    party.caches = [note for note in notes if note.left.stores or note.left.purse]


def look_for_caches(scene: Scene) -> bool:
    """On entering a hex. A lost party misses nothing, or that would tell it where it is."""
    party, site = scene.party, site_here(scene)
    own = next((note for note in party.caches if note.site == site), None)
    if found := found_here(scene):
        scene.tell(f"📦 The party finds {'its' if own else 'a'} cache: {found}.", Subject.DISCOVERY)
    elif own and party.position and own.believed == party.position.believed:
        scene.tell("📦 Nothing is left of the party's cache here.")
    else:
        return False
    _correct_the_note(scene, site)
    return bool(found)


class CacheOnTheWay(Decision, holds=Holds.THE_JOURNEY):
    kind: Literal["cache"] = "cache"

    def question(self, scene: Scene) -> Question:
        if not found_here(scene):
            return only_paused()
        take_it = Option("take", "Take it and go on", Role.LEADER)
        return Question("The party has stopped at a cache.", [take_it, CONTINUE, STOP])

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "take":
            take_everything(scene, site_here(scene))
        elif option == "stop":
            stay_put(scene)
