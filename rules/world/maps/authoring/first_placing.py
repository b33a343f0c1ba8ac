"""A picture does not say where play begins, so its start is a guess until the GM places a party."""

from rules.core.grid import Coord
from rules.core.scene import Scene
from rules.world.maps.gazetteer import map_start, move_start
from rules.world.maps.knowledge import charted, forget


def withdraw_start(scene: Scene, chosen: Coord) -> None:
    """A party that is moved before it has played there keeps nothing of the first hex.

    That hex may have a secret printed on it. Later parties begin at the chosen one instead,
    unless another party has been at the old start.
    """
    party, start = scene.party, map_start(scene)
    if not (scene.campaign.has_picture and party.position and party.position.true == start):
        return
    stays = scene.world.passages.get(str(start), [])
    farthest = scene.grid.hexes_for(max(land.sight for land in scene.tables.terrains.values()))
    around = (at for at in scene.grid.within(start, max(1, farthest)) if at != start)
    looks = {at: look.how for at in around if (look := charted(scene, at))}
    has_stayed = any(stay.party == party.id and stay.arrived < party.minute for stay in stays)
    if has_stayed or "visited" in looks.values():
        return
    for at in (start, *(at for at, how in looks.items() if how == "seen")):
        forget(scene, at)
    others = scene.world.passages[str(start)] = [one for one in stays if one.party != party.id]
    if not others:
        move_start(scene, chosen)
