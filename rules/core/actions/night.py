"""Actions of camp, rest and dreaming."""

from rules.core.action import Action, Press, Role, Takes, View


class Rest(Action, role=Role.LEADER, takes=Takes.THE_PARTY):
    kind: str = "long"
    mode: str = ""
    minutes: int | None = None
    days: int | None = None


class MakeCamp(Action, role=Role.LEADER, takes=Takes.THE_PARTY):
    deadline: int | None = None


class ShowCamp(View):
    pass


class ShowChoices(View, role=Role.MEMBER):
    """A character's menus for tonight, in private."""

    character: str = ""


class AskWhoseNight(View, role=Role.MEMBER):
    pass


class Choose(Action, press=Press.UNTIL_MOVED):
    """One part of a character's plan for tonight."""

    part: str
    choice: str
    character: str = ""


class Ready(Action, press=Press.UNTIL_MOVED, on_panel=True):
    keep: bool = False
    character: str = ""
    in_private: bool = False


class DeadlinePassed(Action, role=Role.GM, press=Press.NEVER):
    pass


class Interrupt(Action, role=Role.GM):
    minutes: int | None = None


class OrderCharacter(Action):
    """Standing orders, as (part, choice) pairs."""

    character: str
    choices: tuple[tuple[str, str], ...]


class DropOrders(Action, press=Press.ALWAYS):
    """So that camps wait for a character's player again."""

    character: str


class AskForAnchors(View, role=Role.ON_ROSTER):
    character: str = ""
    pronouns: str = ""
    loved_one_pronouns: str = ""


class SetAnchors(Action, role=Role.ON_ROSTER, press=Press.ALWAYS):
    character: str
    home: str = ""
    loved_one: str = ""
    fear: str = ""
    hope: str = ""
    regret: str = ""
    seen: int = 0
    """A fingerprint of what the form showed."""
    pronouns: str = ""
    """The initials of the character's and the loved one's, or `-` for those that stay as they are.

    A form's id has no room for more.
    """


class SendDream(Action, role=Role.GM, press=Press.ALWAYS):
    character: str
    tone: str = ""
    wait: bool = False
    text: str = ""


class ChooseDream(Action, role=Role.GM):
    character: str
    tone: str


class PlantOmen(Action, role=Role.GM):
    text: str
    character: str = ""


class ShowWaitingDreams(View, role=Role.GM):
    character: str = ""


class CancelDream(Action, role=Role.GM, press=Press.ALWAYS):
    character: str
    key: str


class ShowThreads(View, role=Role.GM):
    character: str = ""


class SetThread(Action, role=Role.GM, press=Press.ALWAYS):
    character: str
    begin: str = ""
    end: str = ""


class PromptDream(Action):
    tone: str = ""
