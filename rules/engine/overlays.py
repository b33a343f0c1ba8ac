"""A campaign's tables: its game's, under its house rules and its homebrew pack."""

import json
from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import Any

from rules.core.campaign import Campaign
from rules.core.schema.data import merged
from rules.core.schema.tables import GameTables
from rules.core.units import METRIC, units_under
from rules.engine.game import Game

Layer = Mapping[str, Any]
PACK = "pack"
"""Its key among the world's packs."""


def tables_with(game: Game, campaign: Campaign, packs: Mapping[str, str]) -> GameTables:
    return tables_for(game, campaign.house_rules, packs[PACK] if campaign.pack else "")


def tables_for(game: Game, house_rules: Mapping[str, str], pack: str = "") -> GameTables:
    """`pack` is as it is stored, in JSON."""
    if units_under(house_rules) is METRIC:
        game = game.in_metric
    tabled = game.built_in_tables.tabled_switches
    chosen = frozenset(rule for rule in house_rules.items() if rule[0] in tabled)
    return _built(game, chosen, pack) if chosen or pack else game.built_in_tables


@lru_cache(maxsize=256)
def _built(game: Game, chosen: frozenset[tuple[str, str]], pack: str) -> GameTables:
    """A pack outranks an edition, and a number that the GM has typed outranks the pack."""
    house_rules = dict(chosen)
    options: list[Layer] = []
    numbers: list[Layer] = []
    for key, switch in game.built_in_tables.switches.items():
        if key in house_rules and switch.sets:
            numbers.append(_at(switch.sets, switch.for_the_tables(house_rules[key])))
        elif key in house_rules:
            options.append(switch.overlays.get(house_rules[key], {}))
    return overlaid(game, *options, json.loads(pack or "{}"), *numbers)


def _at(path: list[str], value: str) -> Layer:
    first, *rest = path
    return {first: _at(rest, value) if rest else value}


def number_at(tables: GameTables, path: list[str]) -> Any:
    """The one that a house rule with this path `sets`."""
    part: Any = tables
    for key in path:
        part = part[key] if isinstance(part, Mapping) else getattr(part, key)
    return part


def overlaid(game: Game, *layers: Layer) -> GameTables:
    """Only the sections that the layers touch are built again."""
    source = reduce(merged, layers, game.source)
    changed = {name: source[name] for layer in layers for name in layer}
    kept = {name: getattr(game.built_in_tables, name) for name in game.tables.model_fields}
    return game.tables.model_validate(kept | changed)
