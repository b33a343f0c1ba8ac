"""Actions on the calendar."""

from rules.core.action import Action, Press, Role, View


class ShowMonth(View):
    month: str = ""
    turned_to: int | None = None
    """A day of the month that a button leads to."""


class ShowSecretMonth(ShowMonth, role=Role.GM):
    pass


class UseCalendar(Action, role=Role.GM):
    name: str
    date: str = ""


class SetDate(Action, role=Role.GM):
    date: str


class AddOccasion(Action, role=Role.GM):
    text: str
    when: str
    repeat: str = ""
    secret: bool = False
    deadline: bool = False


class RemoveOccasion(Action, role=Role.GM, press=Press.ALWAYS):
    event: str


class ShowOccasions(View):
    pass
