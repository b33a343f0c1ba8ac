"""Bills: each is shown first, and paid by a press."""

from collections.abc import Mapping
from zlib import crc32

from rules.core.actions.goods import Buy, Grant, PayForRestock
from rules.core.actions.people import AddSupplies, Outfit, Restock, ShowSupplies
from rules.core.card import Card, Offer, Section
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.engine.goods.load import burden_in, load_with, weight_of
from rules.engine.goods.load_text import against_capacity, amount_of, weighed
from rules.engine.goods.purse import change_purse, cost_of, money, price_of
from rules.engine.goods.stores import FULLY_LADEN, lacking, outfit_with, within_means
from rules.engine.pauses.decisions import offers_now

FULLY_STOCKED = "The party already has all it needs for a week here."
TOO_DEAR = "The purse does not run to that."
NO_SHOPS = "There is nowhere to buy supplies out here."


def why_no_more(scene: GameScene) -> Refusal:
    if not lacking(scene):
        return Refusal(FULLY_STOCKED)
    onward = [offer for offer in offers_now(scene) if offer.main]
    return Refusal(FULLY_LADEN, *onward, Offer("Supplies", ShowSupplies()))


def fingerprint(scene: GameScene, goods: Mapping[str, float]) -> int:
    amounts = sorted((item, float(amount)) for item, amount in goods.items())
    return crc32(repr((amounts, cost_of(scene, goods))).encode())


def _entry(scene: GameScene, item: str, amount: float) -> str:
    cost = cost_of(scene, {item: amount})
    return f"{amount_of(scene, item, amount)} · {money(scene, cost) if cost else 'free'}"


def bill_for(scene: GameScene, goods: Mapping[str, float]) -> Card:
    after, cost, added = load_with(scene, goods), cost_of(scene, goods), burden_in(scene, goods)
    mark = "⚠️ Overloaded:" if after.stage else "Load"
    is_weighed = any(weight_of(scene, item) is not None for item in goods)
    adds = f"Adds {weighed(scene, added)}" if is_weighed else "Not weighed"
    totals = [
        f"💰 Purse {money(scene, scene.party.purse)}",
        f"🏋️ {adds}. {mark} {against_capacity(scene, after)}",
    ]
    entries = [_entry(scene, item, amount) for item, amount in goods.items()]
    return Card(f"🧾 The bill: {money(scene, cost)}", entries, [Section("", totals)])


def restock_bill(scene: GameScene) -> Card:
    if not (goods := within_means(scene)):
        raise why_no_more(scene)
    card, notes = bill_for(scene, goods), []
    if goods != lacking(scene):
        notes.append("A whole week's supplies would be too much to carry.")
    affordable = within_means(scene, scene.party.purse)
    cost = cost_of(scene, affordable)
    label = f"Pay {money(scene, cost)}" if cost else "Take what is free"
    if affordable != goods:
        bought = ", ".join(amount_of(scene, *entry) for entry in affordable.items())
        notes.append(
            f"The purse runs only to: {bought}." if bought else "The purse buys none of it."
        )
    if affordable:
        card.offers.append(Offer(label, PayForRestock(fingerprint(scene, affordable)), main=True))
    card.offers.append(Offer("Waive it (GM)", Outfit()))
    card.sections.append(Section("", notes))
    return card


def pay_for_restock(scene: GameScene, action: PayForRestock) -> Card:
    if not scene.land.is_settlement:
        raise Refusal(NO_SHOPS)
    goods = within_means(scene, scene.party.purse) if scene.tables.parts.load else {}
    if not goods or action.bill != fingerprint(scene, goods):
        stale = "That bill has been paid, or things have changed since. Nothing was charged."
        raise Refusal(stale, Offer("Restock", Restock(), main=True))
    cost = cost_of(scene, goods)
    outfit_with(scene, goods, "bought")
    change_purse(scene, -cost)
    return Card("🎒 Restocked", steps=True)


def must_be_come_by(scene: GameScene, item: str) -> bool:
    """Whether a player cannot simply write it down. Plain loot they can, and a town's water."""
    if scene.actor.is_gm or not scene.tables.parts.load:
        return False
    price = price_of(scene, item)
    if price == 0 and scene.land.is_settlement:
        return False
    return bool(price) or item in scene.tables.gear


def offer_to_sell(scene: GameScene, item: str, amount: float) -> Card:
    """Where there is nobody to buy it from, it waits for the GM's word."""
    if not (scene.land.is_settlement and price_of(scene, item)):
        return ask_the_gm(amount_of(scene, item, amount), Grant(item, amount))
    card, cost = bill_for(scene, {item: amount}), cost_of(scene, {item: amount})
    if cost <= scene.party.purse:
        buy = Buy(item, amount, cost, scene.serial)
        card.offers.append(Offer(f"Pay {money(scene, cost)}", buy, main=True))
    else:
        card.sections.append(Section("", [TOO_DEAR]))
    card.offers.append(Offer("Waive it (GM)", Grant(item, amount, bill=scene.serial)))
    return card


def settle(scene: GameScene, action: Buy | Grant) -> None:
    """A bill is paid or waived, and only once."""
    if (sale := f"bill {action.bill}") in scene.party.pressed:
        more = Offer("Get more", AddSupplies(action.item, action.amount))
        raise Refusal("That bill has been paid, or waived.", more)
    scene.party.pressed.append(sale)


def ask_the_gm(what: str, grant: Grant) -> Card:
    lines = ["Nothing is added until the GM agrees."]
    return Card(f"🎒 Add {what}?", lines, offers=[Offer("Add it (GM)", grant, main=True)])
