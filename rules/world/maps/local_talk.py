"""What a party learns of the land from the people of a place, and where that lets it go."""

from dataclasses import replace

from rules.core.actions.maps import ShowMap
from rules.core.actions.road import Travel
from rules.core.card import Card, Offer, Section
from rules.core.events import Subject
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.scene import Scene
from rules.world.maps.hearsay import going_there, outline, rumour_line, title_of
from rules.world.maps.knowledge import (
    chart,
    charted,
    glimpse,
    hear_rumour,
    known,
    notebook,
    position_of,
)

MOST_OFFERED = 5


def hear_local_talk(scene: Scene, here: Hex) -> None:
    """A place whose rumour the GM has cleared is not spoken of."""
    for coord in here.tells_of:
        if not (land := scene.world.hexes.get(str(coord))):
            continue
        if land.rumour:
            _hear_of(scene, coord, land)
        elif not (land.name or land.landmark):
            chart(scene, coord, glimpse(land, "told"))


def _hear_of(scene: Scene, coord: Coord, land: Hex) -> None:
    before = charted(scene, coord)
    if before and (before.how == "visited" or land.rumour in before.rumours):
        return
    hear_rumour(scene, coord, land, land.rumour)
    where = outline(scene, coord, glimpse(land, "told"))
    scene.tell(f"🗣️ There is talk of {title_of(scene, coord)} · {where}", Subject.PLACE)
    scene.tell(rumour_line(land.rumour), Subject.PLACE)


def _yet_to_visit(scene: Scene) -> list[Coord]:
    """The nearest of the places that the party has heard of."""
    here, looks = position_of(scene).believed, notebook(scene).rumoured
    places = [at for at in looks if (look := known(scene, at)) and look.how != "visited"]
    return sorted(places, key=lambda at: scene.grid.distance(here, at))[:MOST_OFFERED]


def somewhere_to_go(scene: Scene, order: Travel) -> list[Offer]:
    """The order, given each place as its goal."""
    return [
        offer._replace(action=replace(order, to=str(coord)))
        for coord in _yet_to_visit(scene)
        for offer in going_there(scene, coord)
    ]


def opening(scene: Scene) -> Card | None:
    """For the players, on a new map: where they are, and what they have heard of, if anything."""
    here = position_of(scene).believed
    looks = {at: look for at in _yet_to_visit(scene) if (look := known(scene, at))}
    home = known(scene, here)
    lines = [f"📜 {home.heard}"] if home and home.heard else []
    if not (lines or looks):
        return None
    sections = [
        Section(title_of(scene, at), [outline(scene, at, look), rumour_line(look.rumours[-1])])
        for at, look in looks.items()
    ]
    offers = [*somewhere_to_go(scene, Travel()), Offer("Map", ShowMap())]
    return Card(f"📍 The party is at {title_of(scene, here)}", lines, sections, offers)
