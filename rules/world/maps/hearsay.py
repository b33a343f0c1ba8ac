"""What a party has been told of places: rumours, and the words read out on its own visits."""

from rules.core.actions.maps import ShowMap, ShowPlace, ShowRumours
from rules.core.actions.road import Travel
from rules.core.campaign import Sighting
from rules.core.card import Card, Menu, Offer, Section
from rules.core.grid import Coord
from rules.core.names import as_name
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import counted
from rules.world.maps.hex_notes import notes_on_map, signed_note
from rules.world.maps.knowledge import find_hex, known, name_of, notebook, position_of
from rules.world.maps.routes import FARTHEST
from rules.world.maps.waterways import bars_the_way

MOST_LISTED = 25
"""As many as one menu holds."""


def title_of(scene: Scene, coord: Coord) -> str:
    look = known(scene, coord)
    return name_of(scene, coord) if look and look.hex.name else f"Hex {coord}"


def outline(scene: Scene, coord: Coord, look: Sighting) -> str:
    """What and where the party takes a place to be."""
    land, here, grid = look.hex, position_of(scene).believed, scene.grid
    hexes = counted(grid.distance(here, coord), "hex", "hexes")
    way = grid.directions[grid.bearing(here, coord)]
    words = (
        as_name(land.landmark),
        scene.tables.terrains[land.terrain].name,
        "Here" if coord == here else f"{hexes} {way}",
    )
    return " · ".join(filter(None, words))


def rumour_line(rumour: str) -> str:
    return f"💬 {rumour}"


def going_there(scene: Scene, coord: Coord) -> list[Offer]:
    """Nothing for a place that no journey could be made to."""
    look, here = known(scene, coord), position_of(scene).believed
    if not look or bars_the_way(scene, look.hex):
        return []
    if not 0 < scene.grid.distance(here, coord) <= FARTHEST:
        return []
    name = look.hex.name or f"hex {coord}"
    return [Offer(f"Travel to {name}", Travel(to=str(coord)), main=True)]


def things_to_read(scene: Scene, centre: str) -> list[Offer]:
    """For beneath the party's map. A party that has been told nothing is offered nothing."""
    coord = find_hex(scene, centre) if centre else position_of(scene).believed
    look, offers = known(scene, coord), []
    if look and (look.heard or look.rumours or coord in notes_on_map(scene)):
        offers.append(Offer(f"About {look.hex.name or f'hex {coord}'}", ShowPlace(str(coord))))
    if notebook(scene).rumoured:
        offers.append(Offer("Rumours", ShowRumours()))
    return offers


def show_place(scene: Scene, action: ShowPlace) -> Card:
    coord = find_hex(scene, action.hex)
    offers = [*going_there(scene, coord), Offer("Map", ShowMap(str(coord)))]
    if not (look := known(scene, coord)):
        raise Refusal(f"Hex {coord} is not on the party's map.", Offer("Map", ShowMap()))
    sections = [
        Section("", [f"📜 {look.heard}"] if look.heard else []),
        Section("", [*map(rumour_line, look.rumours)]),
        Section("Sites found", look.hex.sites),
        Section("Notes", [signed_note(scene, note) for note in notes_on_map(scene).get(coord, ())]),
    ]
    title = f"📍 {title_of(scene, coord)}"
    return Card(title, [outline(scene, coord, look)], sections, offers, private=True)


def show_rumours(scene: Scene, _: ShowRumours) -> Card:
    """The latest first."""
    rumoured, sections, choices = notebook(scene).rumoured, [], []
    for coord in reversed(rumoured[-MOST_LISTED:]):
        if look := known(scene, coord):
            title, where = title_of(scene, coord), outline(scene, coord, look)
            has_left = look.how == "visited" and coord != position_of(scene).believed
            been = " · Visited" if has_left else ""
            sections.append(Section(title, [where + been, *map(rumour_line, look.rumours)]))
            choices.append(Offer(title, ShowPlace(str(coord)), hint=where))
    if earlier := len(rumoured[:-MOST_LISTED]):
        line = f"And {counted(earlier, 'earlier place')}: name one in /map show centre."
        sections.append(Section("", [line]))
    lines = [] if sections else ["The party has heard none."]
    return Card(
        "💬 Rumours", lines, sections, menus=[Menu("Look at a place", choices)], private=True
    )
