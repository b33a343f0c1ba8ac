"""A lost party's mistake: what shows it up, and putting its map right."""

from dataclasses import replace

from rules.core.events import Subject
from rules.core.grid import Coord
from rules.core.scene import Scene
from rules.world.maps.knowledge import chart, charted, is_lost, keep_notebook, notebook, position_of

TRAIL_HEXES = 96
"""Enough for the recap of a long evening."""


def note_step(scene: Scene) -> None:
    """Add the hex just entered to the trail as the party has it, and to the one it really left."""
    position = position_of(scene)
    position.trail = [*position.trail, position.believed][-TRAIL_HEXES:]
    if is_lost(scene):
        book = notebook(scene)
        book.true_trail = [*book.true_trail, position.true][-TRAIL_HEXES:]
        keep_notebook(scene, book)


def true_trail(scene: Scene) -> list[Coord]:
    trail, strayed = position_of(scene).trail, notebook(scene).true_trail
    return [*trail[: len(trail) - len(strayed)], *strayed]


def landmark_shows_the_mistake(scene: Scene, sight: int) -> bool:
    """One that is here, one that should be here and is not, or a known one in the distance."""
    position = position_of(scene)
    land, expected = scene.world.hexes[str(position.true)], charted(scene, position.believed)
    in_sight = (charted(scene, coord) for coord in scene.grid.within(position.true, sight))
    return bool(
        land.name
        or land.landmark
        or (expected and (expected.hex.name or expected.hex.landmark))
        or any(sighting and sighting.hex.landmark for sighting in in_sight)
    )


def put_right(scene: Scene, what: str) -> None:
    """Show a party that it was lost, if it was. `what` is the thing that shows it."""
    if not is_lost(scene):
        return
    position = position_of(scene)
    truth = (
        f"the party strayed on its way to hex {position.true}"
        if position.true == position.believed
        else f"this is hex {position.true}, not {position.believed}"
    )
    scene.tell(f"🧭 {what} the mistake: {truth}. The map is put right.", Subject.FOUND)
    scene.remember("lost")
    chart_the_truth(scene)


def chart_the_truth(scene: Scene) -> None:
    position, book = position_of(scene), notebook(scene)
    book = replace(book, righted=scene.serial) if is_lost(scene) else book
    position.trail, scene.last_look = true_trail(scene), {}
    keep_notebook(scene, replace(book, misplaced={}, truths={}, true_trail=[]))
    for key, sighting in book.truths.items():
        if coord := Coord.parse(key):
            chart(scene, coord, sighting)
    for note in scene.party.caches:
        note.believed = Coord.parse(note.site)
    position.believed, position.veer_hexes, position.route = position.true, 0, []
