"""`/supplies cache`: leaving things, taking them up, and the party's list of its caches."""

from collections.abc import Mapping

from rules.core.actions.goods import (
    CacheExcess,
    HandBackCache,
    ReturnToCache,
    ShowCaches,
    ShowUnmappedCaches,
    UseCache,
)
from rules.core.card import Card, Menu, Mood, Offer, Section
from rules.core.coins import counting_coins
from rules.core.grid import Coord
from rules.core.names import choose, fold
from rules.core.refusal import Refusal
from rules.core.state.goods import Cache, CacheNote
from rules.core.words import capitalised, number
from rules.engine.game import GameScene
from rules.engine.goods.load_text import amount_of, item_name, load_line, overload_warning
from rules.engine.goods.purse import money
from rules.engine.road import caches
from rules.engine.road.overload import excess
from rules.engine.status import TAKE_THE_CACHE
from rules.party.goods.coin import coin_meant, coin_names, in_purse, is_the_purse, sum_of
from rules.party.goods.items import check_whole, find_item, names_on_hand
from rules.party.goods.supplies import MOST_KINDS, check_amount, check_limits, in_stock
from rules.world.calendar.day_names import day_names
from rules.world.maps.knowledge import name_of

MOST_OFFERED = 25
CACHES = Offer("Caches", ShowCaches())
UNMAPPED = Offer("Caches on no map (GM)", ShowUnmappedCaches())


def cacheable_names(scene: GameScene) -> dict[str, str]:
    """What the party has, and what lies here."""
    here = caches.goods_in(scene, caches.cache_at(scene, caches.site_here(scene)))
    return (
        {item: item_name(scene, item) for item in here} | names_on_hand(scene) | coin_names(scene)
    )


def use(scene: GameScene, action: UseCache) -> Card:
    if not action.item and action.amount is not None:
        raise Refusal("Say which “item” that is the amount of.", CACHES)
    return _take(scene, action) if action.take else _leave(scene, action)


def _leave(scene: GameScene, action: UseCache) -> Card:
    if is_the_purse(scene, action.item) and not find_item(scene, action.item):
        if not scene.party.purse:
            raise Refusal("The purse is empty.")
        caches.leave(scene, {}, in_purse(scene, _sum_or_all(scene, action, scene.party.purse)))
    else:
        everything = scene.held(find_item(scene, action.item) or "")
        item = in_stock(scene, action.item, _or_all(action.amount, everything or 1))
        there = caches.cache_at(scene, caches.site_here(scene)).stores
        if item not in there and len(there) >= MOST_KINDS:
            raise Refusal(f"A cache holds up to {MOST_KINDS} kinds of thing.", CACHES)
        caches.leave(scene, {item: _or_all(action.amount, everything)})
    return _cached(scene)


def leave_excess(scene: GameScene, _: CacheExcess) -> Card:
    if not overload_warning(scene):
        raise Refusal("The party is not overloaded now.", CACHES)
    caches.leave(scene, excess(scene))
    card = _cached(scene)
    card.lines.append(load_line(scene))
    card.steps = True
    return card


def _cached(scene: GameScene) -> Card:
    note = scene.party.caches[-1]
    if note.believed:
        return Card(f"📦 Cached in {_where(scene, note)}", offers=[CACHES])
    how = "With no map, the GM says when the party is back at this spot."
    return Card("📦 Cached here", [how], offers=[CACHES])


def _or_all(amount: float | None, everything: float) -> float:
    return everything if amount is None else amount


def _sum_or_all(scene: GameScene, action: UseCache, everything: int) -> int:
    if action.amount is None:
        return everything
    coin = coin_meant(scene, action.item) or counting_coins(scene.tables.load)[0]
    return sum_of(scene, coin, action.amount)


def _take(scene: GameScene, action: UseCache) -> Card:
    if not caches.found_here(scene):
        raise Refusal("Nothing is cached here.", CACHES)
    site = caches.site_here(scene)
    pile = caches.cache_at(scene, site)
    goods, coin = _chosen(scene, pile, action)
    _check_limits(scene, goods)
    caches.take(scene, site, goods, coin)
    left = caches.found_here(scene)
    return Card("📦 Taken from the cache", [f"Still there: {left}."] if left else [], steps=True)


def _chosen(scene: GameScene, pile: Cache, action: UseCache) -> tuple[dict[str, float], int]:
    goods, coin = caches.goods_in(scene, pile), caches.coin_in(scene, pile)
    if not action.item:
        return goods, coin
    if fold(action.item) not in map(fold, goods) and is_the_purse(scene, action.item):
        wanted = _sum_or_all(scene, action, coin)
        if not 0 < wanted <= coin:
            raise Refusal(f"The cache has {money(scene, coin)}.", CACHES)
        return {}, wanted
    names = {item: item_name(scene, item) for item in goods}
    known = find_item(scene, action.item)
    item = known if known in goods else choose(action.item, names, "cached thing")
    if action.amount is None:
        return {item: goods[item]}, 0
    check_amount(action.amount)
    check_whole(scene, item, action.amount)
    if action.amount > goods[item]:
        raise Refusal(f"The cache has {number(goods[item])} {names[item]}.", CACHES)
    return {item: action.amount}, 0


def _check_limits(scene: GameScene, goods: Mapping[str, float]) -> None:
    try:
        check_limits(scene, goods)
    except Refusal as refusal:
        raise Refusal(refusal.reason, CACHES) from None


def return_to(scene: GameScene, action: ReturnToCache) -> Card:
    note = next((one for one in scene.party.caches if one.id == action.note), None)
    if not note or note.believed:
        raise Refusal("That cache has been taken up, or added to, since.", CACHES)
    return hand_back(scene, HandBackCache(note.site))


def hand_back(scene: GameScene, action: HandBackCache) -> Card:
    _check_limits(scene, caches.cache_at(scene, action.site).stores)
    caches.take_everything(scene, action.site)
    return Card("📦 Back at the cache", steps=True)


def _where(scene: GameScene, note: CacheNote) -> str:
    return name_of(scene, note.believed) if note.believed else f"{note.land}, on no map"


def show(scene: GameScene, _: ShowCaches) -> Card:
    """Elsewhere, it lists what the party left, and not what is still there."""
    site, found = caches.site_here(scene), caches.found_here(scene)
    elsewhere = [
        note
        for note in scene.party.caches
        if not (found and note.site == site) and caches.contents(scene, note.left)
    ]
    lines = [f"{_label(scene, note)}: {caches.contents(scene, note.left)}" for note in elsewhere]
    card = Card("📦 Caches", sections=[Section("Left by the party", lines)])
    if found:
        card.lines.append(f"Here: {found}")
        card.offers.append(TAKE_THE_CACHE._replace(main=True))
        card.menus.append(_one_thing(scene, site))
    if not (found or elsewhere):
        card.lines.append(
            "The party knows of none. Give /supplies cache an “item” to leave it here."
        )
    if len(scene.party.caches) == caches.MOST_NOTES:
        card.lines.append(
            f"These are the latest {caches.MOST_NOTES}. Older ones lie where they were left."
        )
        card.offers.append(UNMAPPED)
    returns = [
        Offer(_label(scene, note), ReturnToCache(note.id))
        for note in elsewhere
        if not note.believed
    ]
    card.menus.append(Menu("The party is back at… (GM)", returns))
    card.menus = [menu for menu in card.menus if menu.offers]
    return card


def _label(scene: GameScene, note: CacheNote) -> str:
    where = _where(scene, note)
    return f"{capitalised(where)}, {day_names(scene).on(note.left.minute)}"


def _one_thing(scene: GameScene, site: str) -> Menu:
    goods = caches.goods_in(scene, caches.cache_at(scene, site))
    offers = [
        Offer(amount_of(scene, item, held), UseCache(item, take=True))
        for item, held in goods.items()
    ]
    return Menu("Take one thing", offers[:MOST_OFFERED] if len(offers) > 1 else [])


def true_caches(scene: GameScene) -> Section:
    """For the GM: every hex that has one, whenever it was left."""
    lines = [
        f"Hex {site}, {day_names(scene).on(cache.minute)}: {contents}"
        for site in sorted(filter(Coord.parse, scene.world.caches))
        for cache in scene.world.caches[site]
        if (contents := caches.contents(scene, cache))
    ]
    return Section("📦 Caches", lines)


def _unmapped_sites(scene: GameScene) -> list[str]:
    return [site for site in scene.world.caches if not Coord.parse(site)]


def offer_unmapped(scene: GameScene) -> list[Offer]:
    return [UNMAPPED] if _unmapped_sites(scene) else []


def show_unmapped(scene: GameScene, action: ShowUnmappedCaches) -> Card:
    """The oldest first, since those are the ones that a party's own list has dropped."""
    piles = {site: caches.cache_at(scene, site) for site in _unmapped_sites(scene)}
    sites = [site for site, pile in piles.items() if caches.contents(scene, pile)]
    sites.sort(key=lambda site: (piles[site].minute, site))
    days, end = day_names(scene), action.skip + MOST_OFFERED
    offers = [
        Offer(
            f"{days.on(piles[site].minute)}: {caches.contents(scene, piles[site])}",
            HandBackCache(site),
        )
        for site in sites[action.skip : end]
    ]
    if not offers:
        raise Refusal(f"No more caches had been left by {scene.party.name}'s time.")
    return Card(
        "📦 Caches on no map",
        [offer.label for offer in offers],
        offers=[Offer("Later ones", ShowUnmappedCaches(end))] if sites[end:] else [],
        menus=[Menu(f"{scene.party.name} comes to…", offers)],
        mood=Mood.SECRET,
        private=True,
    )
