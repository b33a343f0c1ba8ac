"""Putting land on a party's map, with word of its places, and taking it off again."""

from rules.core.actions.maps import Hide, Reveal, ShowMap, SpreadRumour
from rules.core.card import Card, Mood, Offer
from rules.core.events import Subject
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import counted, listed
from rules.world.maps.authoring.editing import WIDEST_REVEAL, true_hex
from rules.world.maps.hearsay import going_there, outline, rumour_line, title_of
from rules.world.maps.knowledge import forget, glimpse, hear_rumour, redraw

MOST_NAMED = 10


def _area(scene: Scene, centre: Coord, radius: int) -> dict[Coord, Hex]:
    if not 0 <= radius <= WIDEST_REVEAL:
        raise Refusal(f"The radius runs from 0 to {WIDEST_REVEAL}.")
    hexes, around = scene.world.hexes, scene.grid.within(centre, radius)
    return {coord: land for coord in around if (land := hexes.get(str(coord)))}


def reveal(scene: Scene, action: Reveal) -> Card:
    centre, land = true_hex(scene, action.hex)
    area, rumour = _area(scene, centre, action.radius), action.rumour.strip()
    news = sum(redraw(scene, coord, truth, "told") for coord, truth in area.items())
    card = Card("🗺️ Word of the land", offers=[Offer("Map", ShowMap(str(centre)), main=True)])
    if land.name or land.landmark or rumour or not action.radius:
        where = outline(scene, centre, glimpse(land, "told"))
        scene.tell(f"📍 {title_of(scene, centre)} · {where}", Subject.PLACE)
        card.offers[:0] = going_there(scene, centre)
    if land.name:
        card.title = f"🗺️ Word of {land.name}"
    if rumour:
        hear_rumour(scene, centre, land, rumour)
        scene.tell(rumour_line(rumour), Subject.PLACE)
    if action.radius:
        scene.tell(f"{counted(news, 'hex', 'hexes')} added to the party's map.")
        _name_the_others(scene, centre, area)
    return card


def _name_the_others(scene: Scene, centre: Coord, area: dict[Coord, Hex]) -> None:
    named = [coord for coord, land in area.items() if land.name and coord != centre]
    named.sort(key=lambda coord: scene.grid.distance(centre, coord))
    names = [title_of(scene, coord) for coord in named[:MOST_NAMED]]
    if more := len(named) - len(names):
        names.append(f"{more:,} more")
    if names:
        scene.tell(f"It shows {listed(names)}.", Subject.PLACE)


def spread_rumour(scene: Scene, action: SpreadRumour) -> Card:
    coord, land = true_hex(scene, action.hex)
    if not land.rumour:
        plainly = Offer("Reveal it without one", Reveal(str(coord)))
        raise Refusal(f"Hex {coord} no longer has a rumour.", plainly)
    return reveal(scene, Reveal(str(coord), rumour=land.rumour))


def hide(scene: Scene, action: Hide) -> Card:
    centre, _ = true_hex(scene, action.hex)
    area = _area(scene, centre, action.radius)
    hidden = sum(forget(scene, coord) for coord in area)
    line = f"{counted(hidden, 'hex', 'hexes')} taken off the party's map."
    return Card("🗺️ The map is changed", [line], mood=Mood.SECRET, private=True)
