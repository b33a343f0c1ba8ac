"""What a newcomer brings to the stores, and what someone who leaves takes away."""

from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.engine.goods.load import burden_in, capacity_of, load_of
from rules.engine.goods.packing import Goods, cut_to_fit
from rules.engine.goods.purse import pay_in, pay_out
from rules.engine.goods.stores import is_in_play, kit


def _pack_of(scene: Scene, own: Goods, days: int = 0) -> Goods:
    """The only member of a party also carries what all would share, such as the tent."""
    shared = kit(scene, [], days) if len(scene.party.roster) == 1 else {}
    items = [item for item in shared | own if is_in_play(scene, item)]
    return {item: shared.get(item, 0) + own.get(item, 0) for item in items}


def _own_needs(scene: Scene, newcomer: Character, days: int = 0) -> Goods:
    everyone = scene.party.characters
    before = kit(scene, [who for who in everyone if who is not newcomer], days)
    after = kit(scene, everyone, days)
    return {item: amount - before[item] for item, amount in after.items() if amount > before[item]}


def _what_they_can_carry(scene: Scene, newcomer: Character) -> Goods:
    """With the help of any of the others who have room."""
    room = max(load_of(scene).room, capacity_of(scene, newcomer))
    return cut_to_fit(
        scene, lambda days: _pack_of(scene, _own_needs(scene, newcomer, days), days), room
    )


def unpack(scene: Scene, newcomer: Character) -> None:
    party, own = scene.party, _own_needs(scene, newcomer)
    newcomer.joined_at = party.minute
    party.unprovisioned |= not scene.tables.parts.needs
    pack = _pack_of(scene, own)
    if scene.tables.parts.load:
        pack = _what_they_can_carry(scene, newcomer)
        pay_in(scene, [newcomer])
    newcomer.brought = {item: min(own[item], pack[item]) for item in own if item in pack}
    _add_to_stores(scene, pack, "")


def _add_to_stores(scene: Scene, pack: Goods, cause: str) -> None:
    owed = scene.party.owed
    for item, amount in pack.items():
        debt = owed.pop(item, 0)
        scene.stock(item, max(0, amount - debt), cause)
        if debt > amount:
            owed[item] = debt - amount


def _rest_of_pack(scene: Scene, who: Character) -> Goods:
    if who.joined_at is None:
        return {}
    week = scene.tables.roads.kit_days
    days_left = max(0, week - (scene.party.minute - who.joined_at) // DAY)
    return {
        item: amount if days_left == week else amount * days_left // week
        for item, amount in _pack_of(scene, who.brought).items()
    }


def pack_up(scene: Scene, leaver: Character) -> None:
    """Or joining and leaving would be a way to free food."""
    party = scene.party
    pay_out(scene, leaver)
    # In reverse, so that the water goes before its skins.
    for item, due in reversed(_rest_of_pack(scene, leaver).items()):
        taken = -scene.stock(item, -due, f"{leaver.name}'s pack")
        if taken < due:
            party.owed[item] = party.owed.get(item, 0) + due - taken


def bring_pack_back(scene: Scene, who: Character) -> None:
    """What `pack_up` took, and no fresh week's supplies."""
    _add_to_stores(scene, _rest_of_pack(scene, who), f"{who.name}'s pack")


def take_share(scene: Scene, leaver: Character) -> Goods:
    """Up to their own kit, from what the rest do not need or cannot carry. They have just left."""
    party, kept, shared = scene.party, _most_kit_carried(scene), kit(scene, [])
    # What spoils stays, or the bench would preserve it.
    perishable, party.perishable = party.perishable, []
    kept["food"] = max(kept.get("food", 0), sum(amount for _, amount in perishable))
    dry = {
        item: max(0, min(own - shared.get(item, 0), scene.held(item) - kept.get(item, 0)))
        for item, own in kit(scene, [leaver]).items()
        if item not in scene.tables.contained
    }
    share = _water_in(scene, dry, kept.get("water", 0)) | dry
    for item, amount in share.items():
        scene.stock(item, -amount, f"{leaver.name}'s pack")
    party.perishable = perishable
    return {item: amount for item, amount in share.items() if amount}


def _water_in(scene: Scene, pack: Goods, kept: float) -> Goods:
    """What its containers hold of the water that is spare, or that would be spilt without them."""
    holds = sum(each * pack.get(item, 0) for item, each in scene.tables.containers.items())
    due = min(holds, max(0, scene.held("water") - kept, holds - scene.room_for_water()))
    poured = {}
    for liquid in scene.tables.contained:
        poured[liquid] = min(due, scene.held(liquid))
        due -= poured[liquid]
    return poured


def _most_kit_carried(scene: Scene) -> Goods:
    capacity = load_of(scene).capacity
    for days in range(scene.tables.roads.kit_days, 0, -1):
        goods = kit(scene, scene.party.characters, days)
        if burden_in(scene, goods) <= capacity:
            break
    return goods


def return_share(scene: Scene, who: Character, share: Goods) -> None:
    for item in sorted(share, key=scene.tables.contained.__contains__):
        scene.stock(item, share[item], f"{who.name}'s pack")


def leave_pack_behind(who: Character) -> None:
    """It is one party's for good, so that they never take it out of another's stores."""
    who.joined_at, who.brought, who.stake = None, {}, who.stake and 0
