"""The GM's index to the true map, so that nothing has to search every hex.

It is a notebook that belongs to no party: every named place, and a trail of one hex, the start.
"""

from collections.abc import Mapping

from rules.core.actions.maps import Reveal, SpreadRumour
from rules.core.campaign import Notebook
from rules.core.card import Offer
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.maps.knowledge import add_place, find_hex

GAZETTEER = "0"


def _gazetteer(scene: Scene) -> Notebook:
    return scene.world.notebooks.get(GAZETTEER) or Notebook()


def gazetteer_of(hexes: Mapping[Coord, Hex], start: Coord) -> Notebook:
    book = Notebook(true_trail=[start])
    for coord, land in hexes.items():
        if land.name:
            add_place(book, coord, land.name)
    return book


def index_names(scene: Scene, names: Mapping[Coord, str]) -> None:
    """In place of any that those hexes had."""
    book = scene.world.notebooks[GAZETTEER] = _gazetteer(scene)
    book.places = {name: at for name, at in book.places.items() if at not in names}
    for coord, name in names.items():
        if name:
            add_place(book, coord, name)


def true_places(scene: Scene) -> dict[str, str]:
    return {str(coord): name for name, coord in _gazetteer(scene).places.items()}


def find_goal(scene: Scene, typed: str) -> Coord:
    """A place that the party knows. A GM who names one that it does not is offered to reveal it."""
    try:
        return find_hex(scene, typed)
    except Refusal:
        places = true_places(scene) if scene.actor.is_gm else {}
        if not (at := next((at for at in places if fold(places[at]) == fold(typed)), "")):
            raise
    offers = [Offer("Reveal it", Reveal(at), main=True)]
    if scene.world.hexes[at].rumour:
        offers.append(Offer("Reveal with its rumour", SpreadRumour(at)))
    raise Refusal(f"The party has not heard of {places[at]}.", *offers)


def map_start(scene: Scene) -> Coord | None:
    """Where a new party begins, if there is a map."""
    return next(iter(_gazetteer(scene).true_trail), None)


def move_start(scene: Scene, start: Coord) -> None:
    book = scene.world.notebooks[GAZETTEER] = _gazetteer(scene)
    book.true_trail = [start]
