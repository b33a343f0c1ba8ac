"""The party's stores."""

from collections.abc import Mapping
from dataclasses import replace

from rules.core.actions.goods import Buy, Grant, ShowCaches
from rules.core.actions.people import (
    AddSupplies,
    CountAs,
    Outfit,
    Restock,
    ShowSupplies,
    UseSupplies,
)
from rules.core.card import Card, Offer, Section
from rules.core.linked import linked
from rules.core.names import LONGEST_NAME, choose, names_of, tidy
from rules.core.refusal import Refusal
from rules.core.schema.values import STAPLES
from rules.core.state.character import Character
from rules.core.switched_off import refuse_if_off
from rules.core.unused_options import refuse_if_given
from rules.core.words import counted, lasting, number
from rules.engine.body import needs_in_force
from rules.engine.game import GameScene
from rules.engine.goods.load_text import amount_of, load_line
from rules.engine.goods.purse import change_purse, cost_of, money
from rules.engine.goods.stores import (
    appetite,
    container_name,
    containers_for,
    days_left,
    food_ration,
    in_metric,
    lacking,
    staples_used,
    top_up,
    unboiled,
)
from rules.engine.hardship.needs import drink, eat
from rules.engine.road.boating import vessel_lines, why_no_berth
from rules.engine.road.caches import found_here
from rules.party.goods import bills
from rules.party.goods.animals import refuse_an_animal
from rules.party.goods.appraising import appraisal_line, appraise
from rules.party.goods.coin import coins_meant, in_purse, receive, sum_of
from rules.party.goods.items import (
    check_in_play,
    check_whole,
    days_named_in,
    find_item,
    gear_named_in,
    item_names,
    names_on_hand,
)
from rules.party.goods.load_sheet import load_section

MOST_OF_AN_ITEM = 100_000
MOST_KINDS = 200


def staple_lines(scene: GameScene) -> list[str]:
    if not scene.tables.parts.needs:
        return []
    days, gear, foul = days_left(scene), scene.tables.gear, unboiled(scene)
    return [
        f"{gear[item].name} {number(scene.held(item))}"
        + in_metric(scene.tables, scene.units, item, scene.held(item))
        + (f" · {lasting(days[item], scene.held(item))} left" if item in days else " · none needed")
        + (f" · {number(foul)} more to boil" if foul and item == "water" else "")
        for item in staples_used(scene)
    ]


def show(scene: GameScene, _: ShowSupplies) -> Card:
    gear = [
        f"{name} × {number(scene.held(item))}" if scene.held(item) != 1 else name
        for item, name in names_on_hand(scene).items()
        if item not in staples_used(scene)
    ]
    card = Card(f"🎒 {scene.party.name}", staple_lines(scene), [Section("Gear", sorted(gear))])
    if not (card.lines or gear):
        card.lines.append("The party carries nothing that the rules keep count of.")
    if scene.tables.parts.load:
        card.sections.append(load_section(scene))
    if found := found_here(scene):
        card.sections.append(Section("📦 Cached here", [found]))
    if scene.land.is_settlement:
        card.offers.append(Offer("Restock", Restock(), main=True))
    if found or scene.party.caches:
        card.offers.append(Offer("Caches", ShowCaches()))
    return card


def add(scene: GameScene, action: AddSupplies) -> Card:
    if not scene.tables.parts.load:
        refuse_if_given(action, "weight", "price", because="“Load” is off in this campaign.")
        return _add_plainly(scene, _item_to_add(scene, action.item), action.amount)
    if coins := coins_meant(scene, action.item, action.amount):
        refuse_if_given(action, "weight", "price", because="Coin goes into the purse, unweighed.")
        return _add_coin(scene, *coins)
    refuse_an_animal(scene, action.item)
    item = _item_to_add(scene, action.item)
    check_in_play(scene, item)
    appraise(scene, item, action)
    if action.amount == 0 and (action.weight or action.price):
        return Card("🎒 Noted", [appraisal_line(scene, item)])
    if bills.must_be_come_by(scene, item):
        _check_may_pack(scene, item, action.amount)
        return bills.offer_to_sell(scene, item, action.amount)
    card = _add_plainly(scene, item, action.amount)
    if action.weight and not gear_named_in(scene, item):
        card = Card(card.title)
    card.lines.insert(0, appraisal_line(scene, item))
    return card


def _item_to_add(scene: GameScene, typed: str) -> str:
    return find_item(scene, typed) or tidy(typed, "item")


def _add_coin(scene: GameScene, coin: str, count: float) -> Card:
    total = sum_of(scene, coin, count)
    if not scene.actor.is_gm:
        return bills.ask_the_gm(money(scene, total), Grant(coin, count))
    receive(scene, total)
    return Card("🎒 Into the purse")


def grant(scene: GameScene, action: Grant) -> Card:
    refuse_if_off(scene, "load")
    if action.bill:
        bills.settle(scene, action)
    if action.counted_as:
        return count_as(scene, CountAs(action.item, action.counted_as))
    return add(scene, AddSupplies(action.item, action.amount))


def buy(scene: GameScene, action: Buy) -> Card:
    if not scene.land.is_settlement:
        raise Refusal(bills.NO_SHOPS)
    if not scene.tables.parts.load or action.cost != cost_of(scene, {action.item: action.amount}):
        again = Offer("Ask again", AddSupplies(action.item, action.amount))
        raise Refusal("The price has changed since. Nothing was charged.", again)
    bills.settle(scene, action)
    change_purse(scene, -in_purse(scene, action.cost))
    _pack(scene, action.item, action.amount, "bought")
    return Card("🎒 Bought", vessel_lines(scene, action.item))


def _add_plainly(scene: GameScene, item: str, amount: float) -> Card:
    _pack(scene, item, amount)
    if item in scene.tables.gear:
        return Card("🎒 Packed", vessel_lines(scene, item))
    named = gear_named_in(scene, item)
    if not (named or scene.tables.parts.needs):
        return Card("🎒 Packed", ["No rule uses this, so it is only carried."])
    offers = [_offer_to_count(scene, item, gear) for gear in named or ["food"]]
    advice = "The rules can count it as something they know." if named else "Is it food?"
    return Card("🎒 Packed", [f"No rule uses this, so it is only carried. {advice}"], offers=offers)


def _worth(item: str, gear: str) -> int:
    """Staples are counted by the day."""
    return days_named_in(item) if gear in STAPLES else 1


def _offer_to_count(scene: GameScene, item: str, gear: str) -> Offer:
    label = f"Count each as {_worth(item, gear)} {scene.tables.gear[gear].name}"
    return Offer(label, CountAs(item, gear))


def count_as(scene: GameScene, action: CountAs) -> Card:
    gear = choose(action.gear, names_of(scene.tables.gear), "gear")
    if not (held := scene.held(action.item)):
        raise Refusal(f"The party has no “{action.item}” left.", Offer("Supplies", ShowSupplies()))
    amount = held * _worth(action.item, gear)
    if scene.tables.parts.load and not scene.actor.is_gm:
        what = f"{amount_of(scene, gear, amount)}, for the {action.item}"
        return bills.ask_the_gm(what, Grant(action.item, held, gear))
    scene.stock(action.item, -held, "")
    _pack(scene, gear, amount)
    return Card(f"🎒 Counted as {scene.tables.gear[gear].name}")


def _pack(scene: GameScene, item: str, amount: float, cause: str = "") -> None:
    _check_may_pack(scene, item, amount)
    scene.stock(item, amount, cause)


def _check_may_pack(scene: GameScene, item: str, amount: float) -> None:
    check_amount(amount)
    check_in_play(scene, item)
    check_limits(scene, {item: amount})
    check_whole(scene, item, amount)
    check_room(scene, item, amount)
    if reason := why_no_berth(scene, item):
        raise Refusal(reason)


def check_limits(scene: GameScene, goods: Mapping[str, float]) -> None:
    stores = scene.party.stores
    if any(scene.held(item) + amount > MOST_OF_AN_ITEM for item, amount in goods.items()):
        raise Refusal(f"The stores hold up to {MOST_OF_AN_ITEM:,} of one thing.")
    if len({*stores, *goods}) > max(MOST_KINDS, len(stores)):
        raise Refusal(f"The stores hold up to {MOST_KINDS} kinds of thing. Use some up first.")


def check_room(scene: GameScene, item: str, amount: float) -> None:
    if item in scene.tables.contained and amount > (room := max(0, scene.room_for_water())):
        tables, more = scene.tables, containers_for(scene.tables, amount - room)
        label = f"Add {counted(more, container_name(tables))}"
        offers = [Offer(label, AddSupplies(tables.roads.container, more))]
        if room > 0:
            offers.insert(0, Offer(f"Add the {number(room)} that fit", AddSupplies(item, room)))
        raise Refusal(f"The party's containers have room for {number(room)} more.", *offers)


def in_stock(scene: GameScene, typed: str, amount: float) -> str:
    """The item meant, if the party has that much of it."""
    check_amount(amount)
    item = find_item(scene, typed)
    check_in_play(scene, item)
    if not item or scene.held(item) < amount:
        held = number(scene.held(item)) if item and scene.held(item) else "no"
        name = item_names(scene)[item] if item else f"“{typed[:LONGEST_NAME]}”"
        raise Refusal(f"The party has {held} {name}.", Offer("Supplies", ShowSupplies()))
    check_whole(scene, item, -amount)
    return item


def item_to_use(scene: GameScene, action: UseSupplies) -> str:
    """A name that the stores do not know may be of something that was counted as other gear."""
    check_amount(action.amount)
    offers = []
    for gear in [] if find_item(scene, action.item) else gear_named_in(scene, action.item):
        if scene.held(gear) >= (amount := action.amount * _worth(action.item, gear)):
            label = f"Use {number(amount)} {scene.tables.gear[gear].name}"
            offers.append(Offer(label, replace(action, item=gear, amount=amount)))
    if offers:
        raise Refusal(f"Nothing is stored as “{action.item[:LONGEST_NAME]}”.", *offers)
    return in_stock(scene, action.item, action.amount)


def use(scene: GameScene, action: UseSupplies) -> Card:
    """Where hunger and thirst build up in stages, an extra meal or drink eases them."""
    if coins := coins_meant(scene, action.item, action.amount):
        refuse_if_given(action, "character", because="The purse is the whole party's.")
        change_purse(scene, -in_purse(scene, sum_of(scene, *coins)))
        return Card("🎒 Spent")
    item, needs = item_to_use(scene, action), needs_in_force(scene)
    if action.character and {"food": needs.hunger, "water": needs.thirst}.get(item):
        return _serve(scene, scene.find(action.character), item, action.amount)
    useless = f"In this game, using {item_names(scene)[item]} eases nobody's needs."
    refuse_if_given(action, "character", because=useless)
    scene.stock(item, -action.amount, "")
    return Card("🎒 Used")


def _serve(scene: GameScene, who: Character, item: str, amount: float) -> Card:
    ration = food_ration(scene) if item == "food" else scene.land.water_need
    portion = ration * max(1, appetite(scene, who))
    if amount < portion:
        raise Refusal(f"A short ration does no good: {who.name} needs {number(portion)}.")
    scene.stock(item, -amount, who.name)
    if item == "water":
        drink(scene, who)
        return Card(f"💧 {who.name} drinks")
    for _ in range(min(int(amount // portion), needs_in_force(scene).meals_to_recover)):
        eat(scene, who)
    return Card(f"🍲 {who.name} eats")


def check_amount(amount: float) -> None:
    # Quarters are exact in binary, so stores never gather rounding dust.
    if not 0 < amount <= MOST_OF_AN_ITEM or amount % 0.25:
        raise Refusal(
            f"Give an amount from 0.25 to {MOST_OF_AN_ITEM:,}, in quarters at the finest."
        )


def outfit(scene: GameScene, _: Outfit | Restock) -> Card:
    if not top_up(scene, ""):
        raise bills.why_no_more(scene)
    if scene.tables.parts.load and lacking(scene):
        return Card("🎒 Outfitted with what the party can carry", [load_line(scene)], steps=True)
    return Card("🎒 Outfitted for a week", steps=True)


def restock(scene: GameScene, action: Restock) -> Card:
    if not scene.land.is_settlement:
        has_needs = scene.tables.parts.needs
        raise Refusal(linked("{} Try /forage.", bills.NO_SHOPS) if has_needs else bills.NO_SHOPS)
    return bills.restock_bill(scene) if scene.tables.parts.load else outfit(scene, action)
