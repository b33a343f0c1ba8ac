"""Who has been in each hex and when, for tracking and for telling the GM when paths cross."""

from dataclasses import replace

from rules.core.campaign import Passage
from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.world.calendar.day_names import day_names
from rules.world.maps.crossing.bearings import true_trail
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
            # Among small hexes, one party that follows another would be told of at every step.
            is_routine = scene.grid.is_fine and _has_been_told(scene, stay)
            scene.tell_gm(f"🔀 Paths cross in hex {key}: {other.name} {when}.", minor=is_routine)
    kept = [stay for stay in stays[:-PASSAGES_KEPT] if stay.left is None] + stays[-PASSAGES_KEPT:]
    scene.world.passages[key] = [*kept, Passage(party.id, party.minute)]


def _has_been_told(scene: Scene, stay: Passage) -> bool:
    """Of a party that has left, and that passed through the hex before this one too."""
    behind = true_trail(scene)[-2:-1]
    earlier = [one for coord in behind for one in scene.world.passages.get(str(coord), [])]
    return stay.left is not None and any(
        one.party == stay.party and _is_near(one, scene.party.minute) for one in earlier
    )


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
