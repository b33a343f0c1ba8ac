"""Actions that bring a map in or take it out."""

from typing import Literal

from rules.core.action import Action, Press, Role, View

Nudge = Literal[
    "left", "up", "down", "right", "narrower", "shorter", "taller", "wider", "step", "turn", "shift"
]


class GenerateMap(View, role=Role.GM, any_party=True):
    seed: str = ""
    columns: int = 20
    rows: int = 16


class ImportMap(View, role=Role.GM, any_party=True):
    key: bool = False
    columns: int | None = None
    rows: int | None = None


class ConfirmKey(View, role=Role.GM, any_party=True):
    draft: int
    replaces: bool = False


class ReplaceMap(View, role=Role.GM):
    draft: int


class ExportMap(View, role=Role.GM, any_party=True):
    pass


class ShowFit(View, role=Role.GM, any_party=True):
    draft: int


class NudgeGrid(Action, role=Role.GM, press=Press.ALWAYS, any_party=True):
    draft: int
    how: Nudge


class AskToRecount(View, role=Role.GM, any_party=True):
    draft: int


class Recount(View, role=Role.GM, any_party=True):
    draft: int
    columns: str = ""
    rows: str = ""
    first: str = ""


class GuessAgain(View, role=Role.GM, any_party=True):
    draft: int
    as_printed: bool = False
    """By Wayfare's own count, in place of the GM's."""


class GroupHexes(View, role=Role.GM, any_party=True):
    draft: int
    count: int = 0
    """0 for the groups as they stand, or else as many as Wayfare sees fit."""


class ShowGroups(View, role=Role.GM, any_party=True):
    draft: int
    start: int = 0
    """The first group to have a menu."""


class NameGroup(Action, role=Role.GM, press=Press.ALWAYS, any_party=True):
    draft: int
    grouping: int
    group: int
    terrain: str


class UsePicture(View, role=Role.GM, any_party=True):
    draft: int
    grouping: int
    replaces: bool = False


class SwapPicture(View, role=Role.GM, any_party=True):
    draft: int
