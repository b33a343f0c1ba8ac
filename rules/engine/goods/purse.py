"""The party's coin, and what things cost."""

import math
from collections.abc import Mapping

from rules.core.coins import coin_words
from rules.core.scene import Scene
from rules.core.state.character import Character


def money(scene: Scene, total: int) -> str:
    return coin_words(scene.tables.load, total)


def price_of(scene: Scene, item: str) -> int | None:
    """Of one. None if nobody has said."""
    said, gear = scene.party.appraisals.get(item), scene.tables.gear.get(item)
    if said and said.price is not None:
        return said.price
    return gear.price if gear else None


def cost_of(scene: Scene, goods: Mapping[str, float]) -> int:
    """A part of a coin is paid in full, so that buying by quarters saves nothing."""
    return sum(math.ceil((price_of(scene, item) or 0) * amount) for item, amount in goods.items())


def change_purse(scene: Scene, by: int, cause: str = "") -> None:
    """Coin that changes hands while load is off does so unseen."""
    party, before = scene.party, scene.party.purse
    party.purse += by
    if by and scene.tables.parts.load:
        why = f" ({cause})" if cause else ""
        scene.tell(f"💰 Purse {money(scene, before)} → {money(scene, party.purse)}{why}")


def pay_in(scene: Scene, newcomers: list[Character]) -> None:
    """Each player's character adds to the purse once, less what an earlier one left owing."""
    party, each = scene.party, scene.tables.load.purse_each
    payers = [who for who in newcomers if who.kind == "character" and who.stake is None]
    for who in payers:
        who.stake = each
    party.purse += _after_debts(scene, each * len(payers))


def pay_back(scene: Scene, who: Character) -> None:
    """The stake that they took out on leaving."""
    change_purse(scene, _after_debts(scene, who.stake or 0), f"{who.name}'s stake")


def _after_debts(scene: Scene, total: int) -> int:
    settled = min(scene.party.coin_owed, total)
    scene.party.coin_owed -= settled
    if settled and scene.tables.parts.load:
        scene.tell(f"💰 {money(scene, settled)} goes to pay off an earlier stake.")
    return total - settled


def pay_out(scene: Scene, leaver: Character) -> None:
    """Or joining and leaving would be a way to free coin."""
    party, stake = scene.party, leaver.stake or 0
    paid = min(stake, party.purse)
    party.coin_owed += stake - paid
    change_purse(scene, -paid, f"{leaver.name}'s stake")
    if paid < stake and scene.tables.parts.load:
        short = money(scene, stake - paid)
        scene.tell(
            f"💰 The purse is {short} short of {leaver.name}'s stake. The next to join pays that."
        )
