"""Actions that bring a map in or take it out."""

from rules.core.action import Role, View


class GenerateMap(View, role=Role.GM, any_party=True):
    seed: str = ""
    columns: int = 20
    rows: int = 16


class ImportMap(View, role=Role.GM, any_party=True):
    key: bool = False


class ConfirmKey(View, role=Role.GM, any_party=True):
    draft: int
    replaces: bool = False


class ReplaceMap(View, role=Role.GM):
    draft: int


class ExportMap(View, role=Role.GM, any_party=True):
    pass
