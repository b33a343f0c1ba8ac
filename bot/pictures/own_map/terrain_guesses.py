"""Guessing the terrain of each group from its colour."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import dist

from PIL import ImageColor

from bot.pictures.hexes.view import Look
from bot.pictures.own_map.fit import Fit
from bot.pictures.own_map.grouping import shade_of
from bot.pictures.own_map.groups import LEFT_OUT, Colour, Group

# What mapmakers paint each terrain.
_USUAL_COLOURS = {
    "plains": ("#b5d67a", "#9fce62", "#d3e3a0", "#b4c08a", "#8fbf5a"),
    "forest": ("#4f8f3f", "#77904c", "#2d5a27", "#5aa04a", "#3d6b35"),
    "jungle": ("#1f7a50",),
    "hills": ("#c8a860", "#b0b446", "#b89a5e", "#d9bf6a"),
    "mountains": ("#8b6f4e", "#808080", "#b0b0b0", "#a0782c", "#5f5a55"),
    "swamp": ("#6f9487", "#5c7060", "#9ad0a8"),
    "desert": ("#f3e08a", "#e6dc50", "#f0cf9a"),
    "tundra": ("#ffffff", "#e8f0f4"),
    "volcanic": ("#a03a28", "#3a2c2c"),
    "ocean": ("#1f4f8f", "#3a6fc4", "#16305a", "#2f7f9f", "#0000c0"),
    "lake": ("#6ebae7", "#a8d4ee", "#8cb4d8"),
}
_OPEN_LAND = "plains"
_PAGE_LIKE = 10
_BARE = 6
_MOST_IN_A_LAKE = 0.08
"""Of all hexes. More water than that is taken for sea."""


def with_guesses(
    groups: Sequence[Group], looks: Mapping[str, Look], fit: Fit, page: Colour | None
) -> list[Group]:
    unpainted = [group for group in groups if page and _is_like(group.colour, page)]
    painted = sum(len(group.hexes) for group in groups if group not in unpainted)
    is_in_ink = sum(len(group.hexes) for group in unpainted if group.ink >= _BARE) >= painted

    def guess(group: Group) -> str:
        if group in unpainted and is_in_ink and _OPEN_LAND in looks:
            # The paper's colour says nothing, and white would be taken for snow.
            return _OPEN_LAND
        if group in unpainted and group.ink < _BARE and _is_a_margin(group, fit):
            return LEFT_OUT
        terrain = min(looks, key=lambda key: _unlikeness(group, key, looks[key]))
        is_wide = len(group.hexes) > _MOST_IN_A_LAKE * fit.columns * fit.rows
        return "ocean" if terrain == "lake" and is_wide and "ocean" in looks else terrain

    return [replace(group, terrain=guess(group)) for group in groups]


def _unlikeness(group: Group, terrain: str, look: Look) -> tuple[bool, float]:
    """Roads, towns and the like are seldom whole stretches of land, so they are guessed last."""
    colours = [look.colour, *_USUAL_COLOURS.get(terrain, ())]
    shade = shade_of(group.colour)
    nearest = min(dist(shade, shade_of(ImageColor.getrgb(colour))) for colour in colours)
    return terrain not in _USUAL_COLOURS, nearest


def _is_like(colour: Colour, page: Colour) -> bool:
    return dist(shade_of(colour), shade_of(page)) < _PAGE_LIKE


def _is_a_margin(group: Group, fit: Fit) -> bool:
    """Much of it is on the map's edge, or it is much of that edge."""
    sides = (fit.first.column, fit.last.column), (fit.first.row, fit.last.row)
    outermost = sum(at.column in sides[0] or at.row in sides[1] for at in group.hexes)
    return outermost >= min(len(group.hexes), 2 * (fit.columns + fit.rows)) / 4


def with_choices_kept(groups: Sequence[Group], earlier: Collection[Group]) -> list[Group]:
    """A group takes the terrain that the GM chose for most of its hexes, if they did."""
    chosen = {at: group.terrain for group in earlier if group.is_chosen for at in group.hexes}

    def kept(group: Group) -> Group:
        ((terrain, _),) = Counter(chosen.get(at) for at in group.hexes).most_common(1)
        return group if terrain is None else replace(group, terrain=terrain, is_chosen=True)

    return [*map(kept, groups)]
