"""Actions on the calendar."""

from rules.core.action import Action, Role


class UseCalendar(Action, role=Role.GM):
    name: str
    date: str = ""


class SetDate(Action, role=Role.GM):
    date: str
