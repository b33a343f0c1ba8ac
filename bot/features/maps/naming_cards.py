"""What the GM reads and chooses while naming the terrain."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.features.maps.actions import (
    ExportMap,
    GroupHexes,
    NameGroup,
    ShowFit,
    ShowGroups,
    SwapPicture,
    UsePicture,
)
from bot.features.maps.fitting_cards import draft_card
from bot.features.maps.picture_draft import Waiting
from bot.pictures.own_map.groups import LEFT_OUT, MOST_GROUPS, Group
from bot.render.pages import MENU_OPTIONS, ROWS
from rules.core.card import Card, Menu, Mood, Offer
from rules.core.names import names_of
from rules.core.schema.tables import GameTables
from rules.core.words import counted

_PRINT_SHOWS = (
    "👁️ Players will see all that is printed in a hex, secret labels too, "
    "once they visit it, scout it or are told of it."
)
_SAME_HEXES = (
    "🔁 A new version of your map? It has the same hexes, so you can change only the picture, "
    "and keep the terrain, the key and all that has been explored."
)
WHAT_NEXT = [
    _PRINT_SHOWS,
    "🖌️ /map paint corrects a hex's terrain. "
    "Printed roads and rivers count only once you draw them with it.",
    "🗝️ /map import takes your key to the hexes, as CSV or Markdown.",
]


def _choices(tables: GameTables) -> dict[str, str]:
    return {LEFT_OUT: "Not on the map"} | names_of(tables.terrains)


def names_of_groups(tables: GameTables, groups: Sequence[Group]) -> list[str]:
    choices = _choices(tables)
    return [choices.get(group.terrain, group.terrain) for group in groups]


def groups_card(tables: GameTables, waiting: Waiting, wanted: int, *, can_swap: bool) -> Card:
    """A message has room for four menus, so the groups take turns. `wanted` is among these."""
    draft, groups, choices = waiting.id, waiting.draft.groups, _choices(tables)
    names, grouping = names_of_groups(tables, groups), waiting.draft.grouping
    button_rows = 1 + can_swap
    room = max(1, (ROWS - button_rows) // ceil(len(choices) / MENU_OPTIONS))
    turns = [range(len(groups))[start : start + room] for start in range(0, len(groups), room)]
    turn = wanted // room % len(turns)

    def menu(at: int) -> Menu:
        size = counted(len(groups[at].hexes), "hex", "hexes")
        offers = [Offer(name, NameGroup(draft, grouping, at, key)) for key, name in choices.items()]
        return Menu(f"{at + 1}: {names[at]} ({size})", offers)

    offers = []
    if len(turns) > 1:
        following = turns[(turn + 1) % len(turns)]
        offers.append(Offer(_label_of(following), ShowGroups(draft, following.start)))
    if len(groups) < MOST_GROUPS:
        offers.append(Offer("More groups", GroupHexes(draft, len(groups) + 1)))
    if len(groups) > 1:
        offers.append(Offer("Fewer groups", GroupHexes(draft, len(groups) - 1)))
    offers.append(Offer("Back to the grid", ShowFit(draft)))
    offers.append(Offer("Use this map", UsePicture(draft, grouping), main=not can_swap))
    lines = [
        "Hexes that look alike share a number. Change any guess that is wrong; "
        "odd hexes can be put right afterwards.",
        _PRINT_SHOWS,
    ]
    if can_swap:
        offers.append(Offer("Change only the picture", SwapPicture(draft), main=True))
        lines.insert(0, _SAME_HEXES)
    card = draft_card("🗺️ What is each terrain?", lines, offers, footer="Step 2 of 2")
    card.menus = [*map(menu, turns[turn])]
    return card


def _label_of(turn: range) -> str:
    return f"Groups {turn.start + 1}–{turn.stop}" if len(turn) > 1 else f"Group {turn.stop}"


def replacing_card(action: UsePicture, consequences: list[str]) -> Card:
    offers = [
        Offer("Replace the map", replace(action, replaces=True), main=True),
        Offer("Export the old one", ExportMap()),
        Offer("Back", ShowGroups(action.draft)),
    ]
    card = draft_card("🗺️ Replace the map with your picture?", consequences, offers)
    return replace(card, mood=Mood.DANGER, footer="/undo would bring the old one back")
