"""Actions that ask for help."""

from rules.core.action import Press, Role, View


class AskWhichCheck(View, role=Role.MEMBER):
    pass


class AskWhatToUse(View, role=Role.MEMBER):
    pass


class AskWhatToMark(View, role=Role.MEMBER):
    character: str = ""


class AskHowMuch(View, role=Role.MEMBER):
    what: str
    character: str = ""


class Suggest(View, press=Press.NEVER):
    subject: str
    typed: str
    context: str = ""
