"""Actions on what has already happened."""

from rules.core.action import Action, Press, Role, View


class ShowDetails(View):
    number: int


class ShowLog(View):
    day: int | None = None
    typed: str = ""


class ShowRecap(View):
    before: int = 0
    """The action at which the last one began, for this one to go further back."""


class ShowSecretRecap(View, role=Role.GM):
    before: int = 0


class DownloadLog(View):
    pass


class AskToUndo(View, role=Role.GM):
    steps: int


class Undo(Action, role=Role.GM, press=Press.ALWAYS):
    through: int = 0
    """The earliest action to take back."""
    latest: int = 0
    """What the last action was when this was offered. Without it, only the last is taken back."""


class Redo(Action, role=Role.GM, press=Press.ALWAYS):
    through: int = 0
