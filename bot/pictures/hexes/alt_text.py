"""A map in words, for those who cannot see the picture."""

from collections import Counter
from collections.abc import Iterator

from bot.pictures.hexes.layout import Layout
from bot.pictures.hexes.view import MapView, Marker
from bot.pictures.lettering import is_legible
from rules.core.grid import Coord
from rules.core.words import clip, counted, listed

LONGEST_ALT_TEXT = 1_024


def describe(view: MapView, layout: Layout) -> str:
    """What matters most comes first, and as many places as fit come last."""
    text = " ".join(_sentences(view, layout))
    named = [at for at, here in view.hexes.items() if here.name]
    focus = view.markers[0].at if view.markers else Coord(layout.columns[0], layout.rows[0])
    # A name that the picture cannot show has nowhere else to be read.
    named.sort(key=lambda at: (is_legible(view.hexes[at].name), view.grid.distance(at, focus), at))
    places: list[str] = []
    whole = text
    for count, at in enumerate(named, 1):
        here = view.hexes[at]
        kind = here.landmark.replace("-", " ") or view.look_of(here.terrain).name.lower()
        places.append(f"{here.name} ({kind}, {at})")
        rest = [f"{len(named) - count:,} more"] if count < len(named) else []
        longer = f"{text} Places: {listed([*places, *rest])}."
        if len(longer) > LONGEST_ALT_TEXT:
            break
        whole = longer
    return clip(whole, LONGEST_ALT_TEXT)


def _sentences(view: MapView, layout: Layout) -> Iterator[str]:
    first, last = (Coord(layout.columns[end], layout.rows[end]) for end in (0, -1))
    known = counted(len(view.hexes), "known hex", "known hexes")
    yield f"{view.title or 'Map'}: a hex map from {first} to {last}, with {known}."
    yield from (_whereabouts(view, marker) for marker in view.markers)
    if len(view.markers) == 1 and (around := _surroundings(view, view.markers[0].at)):
        yield f"Around it: {', '.join(around)}."
    if view.route:
        yield f"A route leads from {view.route[0]} to {view.route[-1]}."
    if not view.grid.is_book_size:
        yield f"A hex is {view.units.distance(view.grid.miles)} across."
    if terrains := Counter(view.look_of(here.terrain).name for here in view.hexes.values()):
        commonest = sorted(terrains, key=lambda name: (-terrains[name], name))
        yield f"Terrain, commonest first: {listed(commonest).lower()}."
    if domains := sorted({here.domain for here in view.hexes.values()} - {""}):
        yield f"Domains: {listed(view.domains.get(domain, domain) for domain in domains)}."


def _whereabouts(view: MapView, marker: Marker) -> str:
    text = f"{marker.label or 'The party'} {'believes it is' if marker.believed else 'is'}"
    if here := view.hexes.get(marker.at):
        return f"{text} at {marker.at} ({here.name or view.look_of(here.terrain).name.lower()})."
    return f"{text} at {marker.at}."


def _surroundings(view: MapView, at: Coord) -> list[str]:
    return [
        f"{view.look_of(view.hexes[near].terrain).name.lower()} to the {direction}"
        for direction, near in zip(view.grid.directions, view.grid.neighbours(at), strict=True)
        if near in view.hexes
    ]
