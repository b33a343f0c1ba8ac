"""Actions on the calendar."""

from rules.core.action import Action, Role, View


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
