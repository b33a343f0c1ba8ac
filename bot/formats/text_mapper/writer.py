"""Writing a map that Text Mapper can draw and that we read back unchanged."""

from collections.abc import Iterator, Mapping

from bot.formats.text_mapper.lines import chains_of
from bot.formats.text_mapper.words import (
    DRAWINGS,
    Details,
    Scale,
    is_free_word,
    is_plain_word,
    tidy_label,
)
from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import Hex

_HEADER = (
    "# A Text Mapper map. Comments that begin with 'wayfare' hold the GM's key, which is secret.",
    "include gnomeyland.txt",
    'road path attributes stroke="#8a5a2b" stroke-width="8" fill="none"',
)
# Quotes would end the label, and Text Mapper copies the rest into its SVG.
_SAFE_IN_LABELS = str.maketrans('"“”„<>&', "''''‹›+")


def write_map(hexes: Mapping[Coord, Hex], grid: Grid = USUAL_GRID) -> str:
    lines = [*_HEADER, *_grid_lines(grid), ""]
    for at in sorted(hexes):
        lines += _hex_lines(at, hexes[at])
    rivers = chains_of(grid, {at: here.rivers for at, here in hexes.items()})
    roads = chains_of(grid, {at: here.roads for at, here in hexes.items()})
    lines += [f"{_waypoints(chain)} river" for chain in rivers]
    lines += [f"{_waypoints(chain)} road" for chain in roads]
    return "\n".join(lines) + "\n"


def _grid_lines(grid: Grid) -> Iterator[str]:
    if grid.pointy:
        yield "option horizontal"
    if grid.shifted == "odd":
        yield "option swap-even-odd"
    if not grid.is_book_size:
        yield f"# wayfare map {Scale(miles=grid.miles).model_dump_json()}"


def _hex_lines(at: Coord, here: Hex) -> Iterator[str]:
    """The comment holds only what the line cannot, so that editing the line takes effect."""
    drawing = DRAWINGS.get(here.terrain, here.terrain if is_free_word(here.terrain) else "")
    climate = f"climate-{here.climate}" if is_plain_word(here.climate) else ""
    domain = f"domain-{here.domain}" if is_plain_word(here.domain) else ""
    label = tidy_label(here.name).translate(_SAFE_IN_LABELS)
    layers = (drawing or "grey", here.landmark, climate, domain, label and f'"{label}"')
    yield " ".join([str(at), *filter(None, layers)])

    details = Details.model_construct(
        terrain="" if drawing else here.terrain,
        climate="" if climate else here.climate,
        domain="" if domain else here.domain,
        name="" if label == here.name else here.name,
        sites=here.sites,
        notes=here.notes,
        arrival=here.arrival,
        rumour=here.rumour,
        tells_of=here.tells_of,
        outlet=here.is_outlet,
        stop=None if here.stop == ("first" if here.notes else "") else here.stop,
    ).model_dump_json(exclude_defaults=True)
    if details != "{}":
        yield f"# wayfare {at} {details}"


def _waypoints(chain: list[Coord]) -> str:
    """Text Mapper wants all the points of one line spelled alike."""
    if not any("." in str(at) for at in chain):
        return "-".join(map(str, chain))
    return "-".join(
        ".".join(f"{number:0{3 if number < 0 else 2}}" for number in at) for at in chain
    )
