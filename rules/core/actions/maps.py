"""Actions on the map."""

from typing import Literal

from rules.core.action import Action, Role, View

Line = Literal["road", "river", "erase-road", "erase-river"]


class ShowMap(View):
    centre: str = ""
    whole: bool = False


class ShowTrueMap(View, role=Role.GM, any_party=True):
    centre: str = ""
    whole: bool = False


class ShowHex(View, role=Role.GM, any_party=True):
    hex: str


class EditHex(Action, role=Role.GM, any_party=True):
    hex: str
    terrain: str = ""
    climate: str = ""
    domain: str = ""
    name: str = ""
    landmark: str = ""
    sites: str = ""
    notes: str = ""


class PaintMap(Action, role=Role.GM, any_party=True):
    hexes: str
    terrain: str = ""
    climate: str = ""
    domain: str = ""
    line: Line | None = None


class ShowScale(View, role=Role.GM, any_party=True):
    pass


class SetScale(Action, role=Role.GM, any_party=True):
    miles: float | None = None
    km: float | None = None


class Reveal(Action, role=Role.GM):
    hex: str
    radius: int = 0


class Hide(Reveal):
    pass


class PlaceParty(Action, role=Role.GM):
    hex: str
