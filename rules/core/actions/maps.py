"""Actions on the map."""

from typing import Literal

from rules.core.action import Action, Press, Role, View

Line = Literal["road", "river", "erase-road", "erase-river", "reverse-river"]


class ShowMap(View):
    centre: str = ""
    whole: bool = False


class ShowTrueMap(View, role=Role.GM, any_party=True):
    centre: str = ""
    whole: bool = False
    terrain: bool = False
    """In Wayfare's own style, even if the GM has a picture."""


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
    arrival: str = ""
    stop: str = ""
    rumour: str = ""


class AskToKey(View, role=Role.GM, any_party=True):
    hex: str


class KeyHex(Action, role=Role.GM, press=Press.ALWAYS, any_party=True):
    """From a form, so a text that is empty has been cleared."""

    hex: str
    seen: int
    arrival: str = ""
    notes: str = ""
    more_notes: str = ""
    rumour: str = ""


class ShowPlace(View):
    hex: str


class ShowRumours(View):
    pass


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
    rumour: str = ""


class SpreadRumour(Action, role=Role.GM):
    """Reveal a hex, with the rumour that the GM keeps for it."""

    hex: str


class Hide(Action, role=Role.GM):
    hex: str
    radius: int = 0


class PlaceParty(Action, role=Role.GM):
    hex: str
