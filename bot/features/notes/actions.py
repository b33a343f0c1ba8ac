"""Actions on players' notes."""

from rules.core.action import Action, Press, Role, View
from rules.core.card import Offer


class WriteNote(Action, role=Role.ON_ROSTER, press=Press.NEVER):
    text: str
    hex: str = ""


class ShowNotes(View):
    before: int = 0
    """Only those older than this one."""


ALL_NOTES = Offer("Notes", ShowNotes())


class RemoveNote(Action, role=Role.ANYONE, press=Press.ALWAYS):
    """Its author may have left the party since."""

    note: int
