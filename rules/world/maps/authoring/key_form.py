"""A form for a hex's longer texts, which are hard to type into a command on a phone."""

from dataclasses import replace

from rules.core.actions.maps import AskToKey, KeyHex, ShowHex
from rules.core.card import Blank, Card, Form
from rules.core.forms import check_unchanged, fingerprint
from rules.core.hex import LONGEST_ARRIVAL, LONGEST_RUMOUR, Hex
from rules.core.scene import Scene
from rules.world.maps.authoring.editing import check_lengths, show_hex, true_hex

LONGEST_BOX = 4000


def _fingerprint(land: Hex) -> int:
    return fingerprint(land.arrival, land.notes, land.rumour)


def ask(scene: Scene, action: AskToKey) -> Card:
    """Notes that are too long for a box are left as they are, and the box adds to them."""
    coord, land = true_hex(scene, action.hex)
    notes = Blank("notes", "Secret notes", LONGEST_BOX, land.notes, "For you alone")
    if len(land.notes) > LONGEST_BOX:
        notes = Blank("more_notes", "Add to the secret notes", LONGEST_BOX, "", "Too long to show")
    blanks = (
        Blank("arrival", "Read out on arrival", LONGEST_ARRIVAL, land.arrival, "What they see"),
        notes,
        Blank("rumour", "Rumour", LONGEST_RUMOUR, land.rumour, "Kept until you tell it"),
    )
    form = Form(
        KeyHex(str(coord), _fingerprint(land)), [one._replace(required=False) for one in blanks]
    )
    return Card(f"Hex {coord} {land.name}".strip(), form=form)


def save(scene: Scene, action: KeyHex) -> Card:
    coord, land = true_hex(scene, action.hex)
    check_unchanged(action.seen, _fingerprint(land), f"Hex {coord}")
    kept = land.notes if len(land.notes) > LONGEST_BOX else action.notes
    land = replace(land, arrival=action.arrival.strip(), rumour=action.rumour.strip())
    land = land.with_notes(f"{kept}\n{action.more_notes}".strip())
    check_lengths(coord, land)
    scene.world.hexes[str(coord)] = land
    return show_hex(scene, ShowHex(str(coord)))
