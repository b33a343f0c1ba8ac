"""The GM's hand on the map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from rules.core.actions.maps import (
    AskToKey,
    EditHex,
    PaintMap,
    Reveal,
    ShowHex,
    ShowTrueMap,
    SpreadRumour,
)
from rules.core.card import Card, Mood, Offer, Section
from rules.core.grid import Coord
from rules.core.hex import LANDMARKS, LONGEST_SITE, MOST_SITES, Hex, Stop, stop_named
from rules.core.linked import linked
from rules.core.names import as_names, choose, names_of, tidy
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.maps.currents import flow_line
from rules.world.maps.gazetteer import index_names, true_places
from rules.world.maps.heading import take_in
from rules.world.maps.knowledge import (
    find_hex,
    glimpse,
    look_around,
    place_names,
)

CLEAR = "none"
WIDEST_REVEAL = 30
LANDMARK_NAMES = as_names((*LANDMARKS, CLEAR))
STOPS = {"first": "The first time", "always": "Always", "never": "Never"}
_STOP_LINES = {
    "first": "⏸️ Play stops for you the first time that each party comes.",
    "always": "⏸️ Play stops for you whenever a party comes.",
}


def hex_names(scene: Scene) -> dict[str, str]:
    """Every true place for a GM, and for anyone else those that the party knows."""
    return true_places(scene) if scene.actor.is_gm else place_names(scene)


def domain_names(scene: Scene) -> dict[str, str]:
    return names_of(scene.tables.domains) | {CLEAR: "None"} if scene.tables.domains else {}


def choose_domain(scene: Scene, typed: str) -> str:
    if not scene.tables.domains:
        raise Refusal("This game has no domains.")
    return _kept(choose(typed, domain_names(scene), "domain"))


def climate_names(scene: Scene) -> dict[str, str]:
    return names_of(scene.tables.climates) | {CLEAR: "None"}


def choose_climate(scene: Scene, typed: str) -> str:
    """Empty for the land's usual one."""
    return _kept(choose(typed, climate_names(scene), "climate"))


def check_has_map(scene: Scene) -> tuple[Coord, Coord]:
    if not scene.campaign.bounds:
        raise Refusal(
            linked("This campaign has no map. Make one with /map generate or /map import.")
        )
    return scene.campaign.bounds


def true_hex(scene: Scene, typed: str) -> tuple[Coord, Hex]:
    check_has_map(scene)
    coord = find_hex(scene, typed, hex_names(scene))
    if not (land := scene.world.hexes.get(str(coord))):
        raise no_such_hex(scene, coord)
    return coord, land


def no_such_hex(scene: Scene, coord: Coord) -> Refusal:
    first, last = check_has_map(scene)
    return Refusal(f"There is no hex {coord}. The map runs from {first} to {last}.")


def show_hex(scene: Scene, action: ShowHex) -> Card:
    coord, land = true_hex(scene, action.hex)
    tables = scene.tables
    terrain = tables.terrains[land.terrain]
    words = [
        terrain.name,
        f"{tables.climates[land.climate or terrain.climate].name} climate",
        tables.domains[land.domain].name if land.domain else "",
        LANDMARK_NAMES.get(land.landmark, ""),
        "Road" if land.roads else "",
    ]
    texts = {"Read out on arrival": land.arrival, "Rumour": land.rumour, "Secret notes": land.notes}
    sections = [Section(heading, [text]) for heading, text in texts.items() if text]
    offers = [
        Offer("Write", AskToKey(str(coord))),
        Offer("True map", ShowTrueMap(str(coord))),
        Offer(f"Reveal to {scene.party.name}", Reveal(str(coord))),
    ]
    if land.rumour:
        offers.append(Offer("Reveal with its rumour", SpreadRumour(str(coord))))
    lines = [" · ".join(filter(None, words))]
    if land.rivers:
        lines.append(flow_line(scene, coord))
        offers.append(reverse_offer(coord))
    return Card(
        f"🗺️ Hex {coord} {land.name}".strip(),
        [*lines, *_stop_lines(land)],
        [
            Section("Sites", land.sites),
            *sections,
            Section("Talk here is of", _talked_of(scene, land)),
        ],
        offers,
        mood=Mood.SECRET,
        private=True,
    )


def reverse_offer(at: Coord) -> Offer:
    return Offer("Reverse the river", PaintMap(str(at), line="reverse-river"))


def _talked_of(scene: Scene, land: Hex) -> list[str]:
    others = {at: scene.world.hexes.get(str(at)) for at in land.tells_of}
    return [f"{one.name or 'Hex'} ({at})" for at, one in others.items() if one and one.rumour]


def _stop_lines(land: Hex) -> list[str]:
    if land.stop in _STOP_LINES:
        return [_STOP_LINES[land.stop]]
    return ["Play does not stop here."] if land.notes or land.stop else []


def edit(scene: Scene, action: EditHex) -> Card:
    coord, old = true_hex(scene, action.hex)
    rewrite(scene, {coord: _edited(scene, old, action)})
    return show_hex(scene, ShowHex(str(coord)))


def rewrite(scene: Scene, hexes: Mapping[Coord, Hex]) -> list[Coord]:
    """Put these on the true map, and return those that differ from what was there."""
    occupied = {party.position.true for party in scene.world.parties.values() if party.position}
    changed, names = [], {}
    for coord, land in hexes.items():
        if land == (old := scene.world.hexes[str(coord)]):
            continue
        scene.world.hexes[str(coord)] = land
        changed.append(coord)
        if land.name != old.name:
            names[coord] = land.name
        if coord in occupied and glimpse(land, "visited") != glimpse(old, "visited"):
            _show_those_there(scene, coord, land)
    if names:
        index_names(scene, names)
    return changed


def _show_those_there(scene: Scene, coord: Coord, land: Hex) -> None:
    """Only a party that is there sees a change. Others keep their map as they drew it."""
    for view in scenes_of_all(scene, at=coord):
        take_in(view, land)
        look_around(view, 0, "seen")


def _edited(scene: Scene, land: Hex, action: EditHex) -> Hex:
    tables = scene.tables
    if action.terrain:
        land = replace(land, terrain=choose(action.terrain, names_of(tables.terrains), "terrain"))
    if action.climate:
        land = replace(land, climate=choose_climate(scene, action.climate))
    if action.domain:
        land = replace(land, domain=choose_domain(scene, action.domain))
    if action.landmark:
        land = replace(land, landmark=_kept(choose(action.landmark, LANDMARK_NAMES, "landmark")))
    if action.name:
        land = replace(land, name=_kept(tidy(action.name, "hex")))
    if action.sites:
        land = replace(land, sites=_sites(action.sites))
    return _keyed(land, action)


def _keyed(land: Hex, action: EditHex) -> Hex:
    if action.notes:
        land = land.with_notes(_kept(action.notes.strip()))
    if action.arrival:
        land = replace(land, arrival=_kept(action.arrival.strip()))
    if action.rumour:
        land = replace(land, rumour=_kept(action.rumour.strip()))
    if action.stop:
        land = replace(land, stop=_choose_stop(action.stop))
    return land


def _choose_stop(typed: str) -> Stop:
    return stop_named(typed) or cast(Stop, choose(typed, STOPS, "kind of stop"))


def check_lengths(coord: Coord, land: Hex) -> None:
    if excess := land.overlong():
        raise Refusal(f"Hex {coord} would have {excess}. Nothing was changed.")


def _kept(text: str) -> str:
    return "" if text.casefold() == CLEAR else text


def _sites(typed: str) -> tuple[str, ...]:
    sites = tuple(filter(None, map(str.strip, _kept(typed.strip()).split(";"))))
    if len(sites) > MOST_SITES or any(len(site) > LONGEST_SITE for site in sites):
        raise Refusal(f"A hex has up to {MOST_SITES} sites, of {LONGEST_SITE} characters each.")
    return sites
