"""The action that asks for a plan."""

from rules.core.action import Role, View


class Plan(View, role=Role.MEMBER):
    days: int | None = None
    to: str = ""
    pace: str = ""
    miles: float | None = None
    direction: str = ""
    km: float | None = None
