"""Who has been in each hex and when, for tracking and for telling the GM when paths cross."""

from dataclasses import replace

from rules.core.campaign import Passage
from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.world.calendar.day_names import day_names
from rules.world.maps.knowledge import position_of

PASSAGES_KEPT = 20
"""Besides those of parties that are still there."""


def note_passage(scene: Scene) -> None:
    party, key = scene.party, str(position_of(scene).true)
    stays = scene.world.passages.get(key, [])
    near = {stay.party: stay for stay in stays if _is_near(stay, party.minute)}
    for stay in near.values():
        if stay.party != party.id and (other := scene.world.parties.get(str(stay.party))):
            at = day_names(scene).at
            when = (
                f"is there too, at {at(other.minute)}"
                if stay.left is None
                else f"was there from {at(stay.arrived)} to {at(stay.left)}"
            )
            scene.tell_gm(f"🔀 Paths cross in hex {key}: {other.name} {when}.")
    kept = [stay for stay in stays[:-PASSAGES_KEPT] if stay.left is None] + stays[-PASSAGES_KEPT:]
    scene.world.passages[key] = [*kept, Passage(party.id, party.minute)]


def _is_near(stay: Passage, minute: int) -> bool:
    """A party that is still there can be waited for, whatever its clock says."""
    return stay.left is None or stay.arrived - DAY <= minute <= stay.left + DAY


def note_leaving(scene: Scene, heading: int | None) -> None:
    party, key = scene.party, str(position_of(scene).true)
    scene.world.passages[key] = [
        replace(stay, left=party.minute, heading=heading)
        if stay.party == party.id and stay.left is None
        else stay
        for stay in scene.world.passages.get(key, [])
    ]
