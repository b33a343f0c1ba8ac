"""Actions that bring the GM's material in."""

from rules.core.action import Action, Press, Role, View

ALL_PUBLIC, NO_NOTES = NOTE_CHOICES = "public", "none"


class AskForTable(View, role=Role.GM, any_party=True):
    name: str = ""


class ImportTables(View, role=Role.GM, any_party=True):
    name: str = ""
    text: str = ""
    file_name: str = ""


class ImportCalendar(View, role=Role.GM):
    name: str = ""
    notes: str = ""
    file_name: str = ""


class ImportRoster(View, role=Role.GM):
    pass


class RosterTemplate(View):
    pass


class ImportPack(View, role=Role.GM, any_party=True):
    pass


class ConfirmPack(Action, role=Role.GM, press=Press.ALWAYS, any_party=True):
    draft: int


class PackSchema(View, any_party=True):
    pass
