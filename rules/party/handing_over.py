"""Passing stores, coin and maps from one party to another."""

from collections.abc import Mapping

from rules.core.refusal import Refusal
from rules.core.state.goods import divided
from rules.engine.game import GameScene
from rules.engine.goods.appraisals import carry_over
from rules.engine.goods.purse import change_purse
from rules.engine.status import occupied
from rules.world.maps.knowledge import (
    all_charted,
    chart,
    second_hand,
)


def check_unoccupied(scene: GameScene) -> None:
    party = scene.party
    if busy := "waiting on a decision" if party.pending else occupied(scene):
        raise Refusal(f"{party.name} is {busy}. Finish that first.")


def pay(giver: GameScene, taker: GameScene, total: int) -> None:
    change_purse(giver, -total, "handed over")
    change_purse(taker, total, "handed over")


def hand_over(giver: GameScene, taker: GameScene, amounts: Mapping[str, float]) -> None:
    """Move stores and spill none: water that the giver could no longer carry goes too."""
    marching = giver.game.marching
    marching.take_in(taker, amounts, marching.part_with(giver, amounts))
    carry_over(giver.tables, giver.party, taker.party, amounts)
    spoiling, _ = divided(giver.party.perishable, amounts.get("food", 0))
    taker.party.perishable = sorted(taker.party.perishable + spoiling)
    tables, cause = giver.tables, "handed over"
    dry = {item: amount for item, amount in amounts.items() if item not in tables.contained}
    for item, amount in dry.items():
        taker.stock(item, amount, cause)
    # The giver lets go of its containers last, once the water in them has been poured.
    room_lost = sum(tables.containers.get(item, 0) * amount for item, amount in dry.items())
    for water in tables.contained:
        poured = taker.stock(water, amounts.get(water, 0), cause)
        giver.stock(water, -poured, cause)
    for water in reversed(tables.contained):
        overflow = max(0, room_lost - giver.room_for_water())
        poured = taker.stock(water, min(overflow, giver.held(water)), cause)
        giver.stock(water, -poured, cause)
    for item, amount in dry.items():
        giver.stock(item, -amount, cause)


def copy_map(giver: GameScene, taker: GameScene, *, hearsay: bool = False) -> None:
    for coord, look in all_charted(giver, giver.party.id).items():
        chart(taker, coord, second_hand(look) if hearsay else look)
