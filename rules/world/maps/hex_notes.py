"""Which of the players' notes a party's map has, and where.

A notebook holds none of their words, only whose notes it has copied and when. So copying can be
undone, and a note that is removed goes from every map at once.
"""

from collections.abc import Collection
from dataclasses import replace

from rules.core.campaign import Notebook
from rules.core.grid import Coord
from rules.core.note import Note
from rules.core.scene import Scene
from rules.world.maps.knowledge import charted, is_lost, keep_notebook, known, notebook, position_of

MOST_SHOWN = 4


def signed_note(scene: Scene, note: Note) -> str:
    """The name is looked up now, so that a note keeps none that its author has given up."""
    if not note.character:
        return f"“{note.text}” — the GM"
    for party in scene.world.parties.values():
        for who in party.cast:
            if who.id == note.character:
                return f"“{note.text}” — {who.name}"
    return f"“{note.text}” — a former companion"


def hex_of(note: Note, book: Notebook) -> Coord | None:
    return note.true_hex if note.true_hex and note.number <= book.righted else note.hex


def meant_by(scene: Scene, drawn: Coord) -> Coord | None:
    """The true hex, if this is one that the party has drawn in the wrong place."""
    position, book = position_of(scene), notebook(scene)
    if str(drawn) not in book.misplaced:
        return None
    steps = zip(reversed(position.trail), reversed(book.true_trail), strict=False)
    # Off its own track, a hex that was on the map before is taken to be the one meant.
    slid = (
        None if charted(scene, drawn) else scene.grid.slid(drawn, position.believed, position.true)
    )
    return next((true for believed, true in steps if believed == drawn), slid)


def notes_on_map(scene: Scene) -> dict[Coord, list[Note]]:
    """Oldest first. One on a hex that the GM has hidden is hidden with it."""
    book = notebook(scene)
    found: dict[Coord, list[Note]] = {}
    for note in scene.world.hex_notes():
        is_copied = note.number <= book.copied.get(str(note.party), 0)
        if (note.party == scene.party.id or is_copied) and (at := hex_of(note, book)):
            found.setdefault(at, []).append(note)
    return {at: notes for at, notes in found.items() if known(scene, at)}


def note_lines(scene: Scene, coords: Collection[Coord]) -> list[str]:
    """For above a picture of the map: the latest note on each of the nearest of these hexes."""
    if not coords:
        return []
    here, notes = position_of(scene).believed, notes_on_map(scene)
    nearest = sorted(coords, key=lambda at: (scene.grid.distance(here, at), at))[:MOST_SHOWN]
    lines = [f"✍️ {at}: {signed_note(scene, notes[at][-1])}" for at in nearest]
    if more := sum(len(notes[at]) for at in coords) - len(lines):
        lines.append(f"…and {more:,} more. Name a hex in /map show centre to read all of its own.")
    return lines


def copy_notes(giver: Scene, taker: Scene) -> None:
    """Those on the giver's map now, and none that it writes later."""
    if not (giver.party.position and taker.party.position):
        return
    book = notebook(taker)
    theirs = notebook(giver).copied | {str(giver.party.id): giver.serial}
    copied = book.copied | {key: max(at, book.copied.get(key, 0)) for key, at in theirs.items()}
    righted = book.righted if is_lost(giver) or is_lost(taker) else giver.serial
    keep_notebook(taker, replace(book, copied=copied, righted=righted))
