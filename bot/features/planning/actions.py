"""Asking for a plan, and what that ends in."""

from rules.core.action import Press, Role, View
from rules.core.card import Card
from rules.core.refusal import Refusal


class Plan(View, role=Role.MEMBER):
    days: int | None = None
    to: str = ""
    pace: str = ""
    miles: float | None = None
    direction: str = ""
    km: float | None = None


class ShowPlan(View, press=Press.NEVER, any_party=True):
    card: Card
    party: int
    halt: int
    """The one that the plan sets out from."""


class RefusePlan(View, press=Press.NEVER):
    """A worker's refusal, to be raised where its buttons can be stamped."""

    refusal: Refusal
