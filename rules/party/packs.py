"""What a newcomer brings to the stores, and takes away again if they leave within the week."""

from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.engine.stores import is_in_play, kit


def _pack_of(scene: Scene, who: Character) -> dict[str, float]:
    """The only member of a party also carries what all would share, such as the tent."""
    shared = kit(scene, []) if len(scene.party.characters) == 1 else {}
    items = [item for item in shared | who.brought if is_in_play(scene, item)]
    return {item: shared.get(item, 0) + who.brought.get(item, 0) for item in items}


def unpack(scene: Scene, newcomer: Character) -> None:
    party = scene.party
    before = kit(scene, [who for who in party.characters if who is not newcomer])
    after = kit(scene, party.characters)
    newcomer.joined_at = party.minute
    party.unprovisioned |= not scene.tables.parts.needs
    newcomer.brought = {
        item: amount - before[item] for item, amount in after.items() if amount > before[item]
    }
    for item, amount in _pack_of(scene, newcomer).items():
        debt = party.owed.pop(item, 0)
        scene.stock(item, max(0, amount - debt), "")
        if debt > amount:
            party.owed[item] = debt - amount


def pack_up(scene: Scene, leaver: Character) -> None:
    """Or joining and leaving would be a way to free food."""
    party, week = scene.party, scene.tables.roads.kit_days
    if leaver.joined_at is None:
        return
    days_left = max(0, week - (party.minute - leaver.joined_at) // DAY)
    # In reverse, so that the water goes before its skins.
    for item, amount in reversed(_pack_of(scene, leaver).items()):
        due = amount if days_left == week else amount * days_left // week
        taken = -scene.stock(item, -due, f"{leaver.name}'s pack")
        if taken < due:
            party.owed[item] = party.owed.get(item, 0) + due - taken
