"""Writing a whole key into the map."""

from dataclasses import dataclass, replace

from rules.core.grid import Coord
from rules.core.hex import MOST_SITES, Hex
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.maps.authoring.editing import check_has_map, check_lengths, rewrite

MOST_KEYED = 2500
_OWN_WORDS = ("notes", "arrival", "rumour", "name", "sites")


@dataclass(frozen=True, slots=True)
class Key:
    entries: list[tuple[Coord, Hex]]
    """An empty part of a hex, even its terrain, is one that the key does not give."""
    remarks: list[str]
    """How the file was understood, and what was left out."""


def on_the_map(scene: Scene, key: Key) -> dict[Coord, Hex]:
    """The key's entries for hexes that there are. One that mostly misses is for another map."""
    first, last = check_has_map(scene)
    entries = {coord: entry for coord, entry in key.entries if str(coord) in scene.world.hexes}
    if 2 * len(entries) < len(key.entries):
        missing = next(coord for coord, _ in key.entries if coord not in entries)
        raise Refusal(
            f"Most of that key is for hexes that the map lacks, such as {missing}. The map runs "
            f"from {first} to {last}, by column and then row. Nothing was imported."
        )
    for coord, entry in entries.items():
        if entry.terrain and entry.terrain not in scene.tables.terrains:
            raise Refusal(f"Hex {coord} needs “{entry.terrain}”, which this campaign now lacks.")
    return entries


def clashes(scene: Scene, entries: dict[Coord, Hex]) -> list[Coord]:
    """The hexes that already have other words where the key has some."""
    hexes = scene.world.hexes
    return [coord for coord, entry in entries.items() if _clash(hexes[str(coord)], entry)]


def _clash(land: Hex, entry: Hex) -> bool:
    return any(_differ(land, entry, part) for part in _OWN_WORDS)


def _differ(land: Hex, entry: Hex, part: str) -> bool:
    old, new = getattr(land, part), getattr(entry, part)
    return bool(old and new and old != new)


def write_key(scene: Scene, entries: dict[Coord, Hex], *, replaces: bool) -> None:
    hexes = {}
    for coord, entry in entries.items():
        old = scene.world.hexes[str(coord)]
        hexes[coord] = _overwritten(old, entry if replaces else _added_to(old, entry))
        check_lengths(coord, hexes[coord])
    rewrite(scene, hexes)


def _overwritten(land: Hex, entry: Hex) -> Hex:
    parts = (*_OWN_WORDS, "terrain", "landmark")
    given = {part: value for part in parts if (value := getattr(entry, part))}
    return replace(land, **given, stop=entry.stop or land.stop or ("first" if entry.notes else ""))


def _added_to(land: Hex, entry: Hex) -> Hex:
    """The entry, with all that the hex has already. What there is no room for goes in the notes."""
    sites = tuple(dict.fromkeys(land.sites + entry.sites))
    spare = [f"Site: {site}" for site in sites[MOST_SITES:]]
    if _differ(land, entry, "name"):
        spare.append(f"Also called {entry.name}.")
    return replace(
        entry,
        name=land.name or entry.name,
        sites=sites[:MOST_SITES],
        notes=_joined(land.notes, entry.notes, *spare) if entry.notes or spare else "",
        arrival=_joined(land.arrival, entry.arrival),
        rumour=_joined(land.rumour, entry.rumour),
    )


def _joined(old: str, *more: str) -> str:
    """Without saying twice what an earlier version of the same key has said."""
    said = set(old.split("\n"))
    new = [line for text in more for line in text.split("\n") if line not in said]
    return "\n".join([old, *new]).strip()
