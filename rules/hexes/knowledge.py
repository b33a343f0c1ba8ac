"""What a party knows of the map. Everything that players see of it comes through `known`."""

from dataclasses import replace
from typing import Literal

from rules.campaign import Notebook, Sighting
from rules.hexes.grid import Coord
from rules.hexes.hex import Hex
from rules.names import choose
from rules.party import Position
from rules.refusal import Refusal
from rules.scene import AnyScene

How = Literal["visited", "seen", "scouted", "told"]
_CERTAINTY = {"seen": 0, "told": 1, "scouted": 2, "visited": 3}


def position_of(scene: AnyScene) -> Position:
    if not scene.party.position:
        has_map = scene.campaign.bounds is not None
        raise Refusal(
            "The party is not on the map yet. The GM can put it there with /map place."
            if has_map
            else "This campaign has no map. The GM can make one with /map generate or /map import."
        )
    return scene.party.position


def notebook(scene: AnyScene) -> Notebook:
    return scene.world.notebooks.get(str(scene.party.id)) or Notebook()


def keep_notebook(scene: AnyScene, book: Notebook) -> None:
    scene.world.notebooks[str(scene.party.id)] = book


def charted(scene: AnyScene, coord: Coord) -> Sighting | None:
    return scene.world.sightings.get(f"{scene.party.id}/{coord}")


def known(scene: AnyScene, coord: Coord) -> Sighting | None:
    """The hex as the party's map has it, rightly or wrongly."""
    return charted(scene, coord) or notebook(scene).misplaced.get(str(coord))


def all_charted(scene: AnyScene, party: int) -> dict[Coord, Sighting]:
    shelf, prefix = scene.world.sightings, f"{party}/"
    return {
        coord: shelf[key]
        for key in shelf
        if key.startswith(prefix) and (coord := Coord.parse(key.removeprefix(prefix)))
    }


def glimpse(truth: Hex, how: How) -> Sighting:
    """Only what that kind of look would show: never notes, nor sites that must be searched for."""
    name, climate = ("", "") if how == "seen" else (truth.name, truth.climate)
    return Sighting(how, replace(truth, name=name, climate=climate, sites=(), notes=""))


def chart(scene: AnyScene, coord: Coord, sighting: Sighting) -> bool:
    """Draw a hex on the party's map, unless it has a better look already. True if it is news."""
    old = charted(scene, coord)
    if old:
        if _CERTAINTY[old.how] > _CERTAINTY[sighting.how]:
            return False
        sites = tuple(dict.fromkeys(old.hex.sites + sighting.hex.sites))
        sighting = Sighting(sighting.how, replace(sighting.hex, sites=sites))
    if sighting == old:
        return False
    scene.world.sightings[f"{scene.party.id}/{coord}"] = sighting
    if sighting.hex.name != (old.hex.name if old else ""):
        _index_name(scene, coord, sighting.hex.name)
    return True


def forget(scene: AnyScene, coord: Coord) -> bool:
    old = scene.world.sightings.pop(f"{scene.party.id}/{coord}", None)
    if old and old.hex.name:
        _index_name(scene, coord, "")
    return old is not None


def _index_name(scene: AnyScene, coord: Coord, name: str) -> None:
    book = notebook(scene)
    book.places = {other: at for other, at in book.places.items() if at != coord}
    if name:
        book.places[f"{name} ({coord})" if name in book.places else name] = coord
    keep_notebook(scene, book)


def observe(scene: AnyScene, coord: Coord, sighting: Sighting) -> None:
    """Draw what the party sees at a true hex. A lost party draws it in the wrong place."""
    position = position_of(scene)
    if position.true == position.believed:
        chart(scene, coord, sighting)
        return
    book = notebook(scene)
    believed = str(coord.shifted(position.true, position.believed))
    for pages, key in ((book.misplaced, believed), (book.truths, str(coord))):
        if key not in pages or _CERTAINTY[pages[key].how] <= _CERTAINTY[sighting.how]:
            pages[key] = sighting
    keep_notebook(scene, book)


def look_around(scene: AnyScene, radius: int, how: How) -> None:
    here = position_of(scene).true
    for coord in here.within(radius):
        if truth := scene.world.hexes.get(str(coord)):
            observe(scene, coord, glimpse(truth, "visited" if coord == here else how))


def discover_site(scene: AnyScene) -> str:
    """The next site of this hex that the party has not found, if there is one."""
    here = position_of(scene).true
    truth = scene.world.hexes[str(here)]
    looks = charted(scene, here), notebook(scene).truths.get(str(here))
    found = tuple(site for look in looks if look for site in look.hex.sites)
    site = next((site for site in truth.sites if site not in found), "")
    if site:
        seen = replace(glimpse(truth, "visited").hex, sites=(*dict.fromkeys(found), site))
        observe(scene, here, Sighting("visited", seen))
    return site


def place_names(scene: AnyScene) -> dict[str, str]:
    return {str(coord): name for name, coord in notebook(scene).places.items()}


def find_hex(scene: AnyScene, typed: str) -> Coord:
    """A hex by its number, or by a name that the party knows."""
    coord = Coord.parse(typed) or Coord.parse(choose(typed, place_names(scene), "known place"))
    assert coord, "place names are keyed by their coordinates"
    return coord


def name_of(scene: AnyScene, coord: Coord) -> str:
    sighting = known(scene, coord)
    return f"{sighting.hex.name} ({coord})" if sighting and sighting.hex.name else f"hex {coord}"


def whereabouts(scene: AnyScene) -> str:
    return name_of(scene, position_of(scene).believed)
