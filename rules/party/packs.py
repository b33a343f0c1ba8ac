"""What a newcomer brings to the stores, and takes away again if they leave within the week."""

from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.engine.load import capacity_of, load_of
from rules.engine.packing import Goods, cut_to_fit
from rules.engine.purse import pay_in, pay_out
from rules.engine.stores import is_in_play, kit


def _pack_of(scene: Scene, own: Goods, days: int = 0) -> Goods:
    """The only member of a party also carries what all would share, such as the tent."""
    shared = kit(scene, [], days) if len(scene.party.characters) == 1 else {}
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
    for item, amount in pack.items():
        debt = party.owed.pop(item, 0)
        scene.stock(item, max(0, amount - debt), "")
        if debt > amount:
            party.owed[item] = debt - amount


def pack_up(scene: Scene, leaver: Character) -> None:
    """Or joining and leaving would be a way to free food."""
    party, week = scene.party, scene.tables.roads.kit_days
    pay_out(scene, leaver)
    if leaver.joined_at is None:
        return
    days_left = max(0, week - (party.minute - leaver.joined_at) // DAY)
    # In reverse, so that the water goes before its skins.
    for item, amount in reversed(_pack_of(scene, leaver.brought).items()):
        due = amount if days_left == week else amount * days_left // week
        taken = -scene.stock(item, -due, f"{leaver.name}'s pack")
        if taken < due:
            party.owed[item] = party.owed.get(item, 0) + due - taken
