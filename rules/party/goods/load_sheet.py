"""What `/supplies show` says of the load and the purse."""

from rules.core.card import Section
from rules.core.words import listed
from rules.engine.game import GameScene
from rules.engine.goods.load import (
    bearers,
    burden_of,
    capacity_of,
    hitched,
    holds_of,
    riding_capacity,
    vehicles,
    weight_of,
)
from rules.engine.goods.load_text import (
    briefly,
    item_name,
    load_line,
    vehicle_names,
    weighed,
    wheels_warning,
)
from rules.engine.goods.purse import money
from rules.engine.road.overload import is_leading_mounts
from rules.party.goods.items import names_on_hand

MOST_HEAVY = 3


def load_section(scene: GameScene) -> Section:
    lines = [
        f"💰 Purse {money(scene, scene.party.purse)}",
        load_line(scene),
        _heaviest(scene),
        _who_carries(scene),
        _unweighed(scene),
        wheels_warning(scene) or _idle_animals_or_wheels(scene),
    ]
    return Section("Load and coin", [*filter(None, lines)])


def _heaviest(scene: GameScene) -> str:
    weights = {item: burden_of(scene, item) * held for item, held in scene.party.stores.items()}
    items = sorted(filter(weights.get, weights), key=lambda item: -weights[item])[:MOST_HEAVY]
    entries = [f"{item_name(scene, item)} {weighed(scene, weights[item])}" for item in items]
    return f"Heaviest: {', '.join(entries)}" if entries else ""


def _who_carries(scene: GameScene) -> str:
    able, drawing, pull = bearers(scene), hitched(scene), scene.tables.load.pull
    entries = [
        f"{who.name} {weighed(scene, pull * capacity_of(scene, who))} in harness"
        if who in drawing
        else f"{who.name} {weighed(scene, capacity_of(scene, who) if who in able else 0)}"
        for who in scene.party.characters
    ]
    entries += [
        f"{item_name(scene, item)} {weighed(scene, carries)}"
        for item, carries in holds_of(scene).items()
        if carries
    ]
    return f"Can carry: {briefly(entries)}" if entries else ""


def _unweighed(scene: GameScene) -> str:
    names = [name for item, name in names_on_hand(scene).items() if weight_of(scene, item) is None]
    return f"Not weighed: {briefly(names)}" if names else ""


def _idle_animals_or_wheels(scene: GameScene) -> str:
    if drawing := hitched(scene):
        return f"Drawing the {vehicle_names(scene)}: {listed(who.name for who in drawing)}"
    if vehicles(scene):
        return f"With no animal to draw it, the {vehicle_names(scene)} only adds to the load."
    if is_leading_mounts(scene):
        most = weighed(scene, max(0, riding_capacity(scene)))
        return f"🐴 The party walks: with riders, the mounts would bear only {most}."
    return ""
