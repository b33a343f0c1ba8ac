"""What a party knows of the map. Everything that players see of it comes through `known`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, singledispatch
from typing import Any, Literal

from rules.core.campaign import Notebook, Sighting
from rules.core.grid import Coord
from rules.core.hex import LONGEST_SITE, Hex
from rules.core.linked import linked
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.road import Position
from rules.roll_tables.collection import stand_in

How = Literal["visited", "seen", "scouted", "told"]
_CERTAINTY = {"seen": 0, "told": 1, "scouted": 2, "visited": 3}
MOST_RUMOURS = 5
"""Of one place. A further one takes the place of the oldest."""


def position_of(scene: Scene) -> Position:
    if not scene.party.position:
        has_map = scene.campaign.bounds is not None
        raise Refusal(
            linked("The party is not on the map yet. The GM can put it there with /map place.")
            if has_map
            else linked(
                "This campaign has no map. The GM can make one with /map generate or /map import."
            )
        )
    return scene.party.position


def notebook(scene: Scene) -> Notebook:
    return scene.world.notebooks.get(str(scene.party.id)) or Notebook()


def keep_notebook(scene: Scene, book: Notebook) -> None:
    scene.world.notebooks[str(scene.party.id)] = book


def charted(scene: Scene, coord: Coord) -> Sighting | None:
    return scene.world.sightings.get(f"{scene.party.id}/{coord}")


def is_lost(scene: Scene) -> bool:
    """Two wrong turns can cancel out, and still leave the land between them drawn wrongly."""
    position = position_of(scene)
    return position.true != position.believed or bool(notebook(scene).true_trail)


def known(scene: Scene, coord: Coord) -> Sighting | None:
    """The hex as the party's map has it, rightly or wrongly."""
    drawn, misplaced = charted(scene, coord), notebook(scene).misplaced.get(str(coord))
    if not drawn or not misplaced:
        return drawn or misplaced
    # A lost party trusts its map, but marks the hex as visited just as it would if it were there.
    return replace(_combined(drawn, misplaced), hex=_with_sites(drawn.hex, misplaced.hex))


def knows_the_look_of(scene: Scene, coord: Coord) -> bool:
    """Whether the party may see the GM's picture of this true hex.

    `known` will not do: by that, a lost party has visited hexes in which it has never been.
    """
    look = charted(scene, coord)
    return look is not None and look.how != "seen"


def truly_known(scene: Scene, coord: Coord) -> Sighting | None:
    """What the party has learnt of a true hex, wherever it has drawn that."""
    drawn, strayed = charted(scene, coord), notebook(scene).truths.get(str(coord))
    return _combined(drawn, strayed) if strayed else drawn


@singledispatch
def keys_under(sightings: Mapping[str, Sighting], prefix: str) -> Iterator[str]:
    """A store registers its own way, which reads no other party's map."""
    return (key for key in sightings if key.startswith(prefix))


def _charted_coords(scene: Scene, party: int) -> Iterator[Coord]:
    prefix = f"{party}/"
    keys = (key.removeprefix(prefix) for key in keys_under(scene.world.sightings, prefix))
    return filter(None, map(Coord.parse, keys))


def known_coords(scene: Scene) -> Iterator[Coord]:
    """Without reading the hexes themselves. One may come twice."""
    yield from filter(None, map(Coord.parse, notebook(scene).misplaced))
    yield from _charted_coords(scene, scene.party.id)


def all_charted(scene: Scene, party: int) -> dict[Coord, Sighting]:
    shelf = scene.world.sightings
    coords = sorted(_charted_coords(scene, party))
    return {coord: shelf[f"{party}/{coord}"] for coord in coords}


def is_off_the_map(scene: Scene, coord: Coord) -> bool:
    """Whether the party knows that there is no such hex, from having stood beside the edge."""
    if str(coord) in scene.world.hexes:
        return False
    looks = (charted(scene, near) for near in scene.grid.neighbours(coord))
    return any(look and look.how == "visited" for look in looks)


def _surer(one: How, other: How) -> How:
    return other if _CERTAINTY[other] > _CERTAINTY[one] else one


def _with_sites(land: Hex, other: Hex) -> Hex:
    sites = tuple(dict.fromkeys(land.sites + other.sites))
    return land if sites == land.sites else replace(land, sites=sites)


def _combined(old: Sighting | None, new: Sighting) -> Sighting:
    """The better of two looks, with all that was found or heard on either."""
    if not old or new == old:
        return new
    best, other = (new, old) if _surer(new.how, old.how) == new.how else (old, new)
    rumours = tuple(dict.fromkeys(old.rumours + new.rumours))[-MOST_RUMOURS:]
    land = _with_sites(best.hex, other.hex)
    return Sighting(best.how, land, rumours, new.heard or old.heard, max(old.stops, new.stops))


def glimpse(truth: Hex, how: How) -> Sighting:
    """Only what that kind of look would show: nothing of the key, and no sites."""
    name, climate = ("", "") if how == "seen" else (truth.name, truth.climate)
    return _bare_sighting(
        how, truth.terrain, climate, truth.domain, name, truth.landmark, truth.roads, truth.rivers
    )


@lru_cache(maxsize=512)
def _bare_sighting(how: How, *land: Any) -> Sighting:
    """Most hexes look like many others."""
    return Sighting(how, Hex(*land))


def second_hand(look: Sighting) -> Sighting:
    """As another party copies it: with the rumours, but nothing that took being there."""
    return Sighting("seen" if look.how == "seen" else "told", look.hex, look.rumours)


def chart(scene: Scene, coord: Coord, sighting: Sighting) -> bool:
    """Draw a hex on the party's map, unless it has a better look already. True if it is news."""
    old = charted(scene, coord)
    sighting = _combined(old, sighting)
    if sighting == old:
        return False
    scene.world.sightings[f"{scene.party.id}/{coord}"] = sighting
    if sighting.hex.name != (old.hex.name if old else ""):
        _index_name(scene, coord, sighting.hex.name)
    if sighting.rumours != (old.rumours if old else ()):
        _index_rumours(scene, coord, has_any=True)
    return True


def redraw(scene: Scene, coord: Coord, truth: Hex, how: How) -> bool:
    """Like `chart`, but it also corrects a better look that is out of date."""
    old = charted(scene, coord)
    return chart(scene, coord, glimpse(truth, _surer(old.how, how) if old else how))


def hear_rumour(scene: Scene, coord: Coord, truth: Hex, rumour: str) -> None:
    """Put a place on the party's map, with what is said of it."""
    chart(scene, coord, replace(glimpse(truth, "told"), rumours=(rumour,)))


def forget(scene: Scene, coord: Coord) -> bool:
    old, book = scene.world.sightings.pop(f"{scene.party.id}/{coord}", None), notebook(scene)
    strays = [pages.pop(str(coord), None) for pages in (book.misplaced, book.truths)]
    if any(strays):
        keep_notebook(scene, book)
    if old and old.hex.name:
        _index_name(scene, coord, "")
    if old and old.rumours:
        _index_rumours(scene, coord, has_any=False)
    return bool(old or strays[0])


def _index_name(scene: Scene, coord: Coord, name: str) -> None:
    book = notebook(scene)
    name_place(book, coord, name)
    keep_notebook(scene, book)


def _index_rumours(scene: Scene, coord: Coord, *, has_any: bool) -> None:
    book = notebook(scene)
    others = [other for other in book.rumoured if other != coord]
    book.rumoured = [*others, coord] if has_any else others
    keep_notebook(scene, book)


def name_place(book: Notebook, coord: Coord, name: str) -> None:
    """Enter a hex's name in place of any that it had."""
    book.places = {other: at for other, at in book.places.items() if at != coord}
    if name:
        add_place(book, coord, name)


def add_place(book: Notebook, coord: Coord, name: str) -> None:
    book.places[f"{name} ({coord})" if name in book.places else name] = coord


def observe(scene: Scene, coord: Coord, sighting: Sighting) -> None:
    """Draw what the party sees at a true hex. A lost party draws it in the wrong place."""
    position = position_of(scene)
    if not is_lost(scene):
        chart(scene, coord, sighting)
        return
    book = notebook(scene)
    believed = str(scene.grid.slid(coord, position.true, position.believed))
    for pages, key in ((book.misplaced, believed), (book.truths, str(coord))):
        pages[key] = _combined(pages.get(key), sighting)
    keep_notebook(scene, book)


def look_around(scene: Scene, radius: int, how: How) -> None:
    _look_at(scene, scene.grid.within(position_of(scene).true, radius), how)


def look_afar(scene: Scene, radius: int) -> None:
    """Like `look_around`, but passing over what this action has just drawn in the same place."""
    position, grid = position_of(scene), scene.grid
    slip = grid.slid(Coord(0, 0), position.true, position.believed) if is_lost(scene) else None
    in_sight, drawn = grid.within(position.true, radius), scene.last_look.get(slip, ())
    scene.last_look = {slip: set(in_sight)}
    _look_at(scene, [at for at in in_sight if at not in drawn or at == position.true], "seen")


def scout_around(scene: Scene) -> None:
    look_around(scene, scene.grid.hexes_for(1, least=1), "scouted")


def _look_at(scene: Scene, coords: list[Coord], how: How) -> None:
    here = position_of(scene).true
    for coord in coords:
        if truth := scene.world.hexes.get(str(coord)):
            observe(scene, coord, glimpse(truth, "visited" if coord == here else how))


def discover_site(scene: Scene) -> str:
    """The next site of this hex that the party has not found, if there is one."""
    here = position_of(scene).true
    truth = scene.world.hexes[str(here)]
    if not truth.sites and (drawn := stand_in(scene, "sites")[:LONGEST_SITE]):
        # Written into the hex, so that every party finds the same one.
        truth = scene.world.hexes[str(here)] = replace(truth, sites=(drawn,))
    looks = charted(scene, here), notebook(scene).truths.get(str(here))
    found = tuple(site for look in looks if look for site in look.hex.sites)
    site = next((site for site in truth.sites if site not in found), "")
    if site:
        seen = replace(glimpse(truth, "visited").hex, sites=(*dict.fromkeys(found), site))
        observe(scene, here, Sighting("visited", seen))
    return site


def place_names(scene: Scene) -> dict[str, str]:
    book = notebook(scene)
    misplaced = {
        key: look.hex.name
        for key, look in book.misplaced.items()
        if look.hex.name and f"{scene.party.id}/{key}" not in scene.world.sightings
    }
    return {str(coord): name for name, coord in book.places.items()} | misplaced


def find_hex(scene: Scene, typed: str, names: Mapping[str, str] | None = None) -> Coord:
    """A hex by its number, or by a name: unless others are given, one that the party knows."""
    if coord := Coord.parse(typed):
        return coord
    try:
        key = choose(typed, place_names(scene) if names is None else names, "known place")
    except Refusal as refusal:
        raise Refusal(f"{refusal.reason} A hex's number, such as 0304, will also do.") from None
    coord = Coord.parse(key)
    assert coord, "place names are keyed by their coordinates"
    return coord


def name_of(scene: Scene, coord: Coord) -> str:
    sighting = known(scene, coord)
    return f"{sighting.hex.name} ({coord})" if sighting and sighting.hex.name else f"hex {coord}"


def whereabouts(scene: Scene) -> str:
    return name_of(scene, position_of(scene).believed)
