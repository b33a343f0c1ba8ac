"""Actions on characters, parties and their stores."""

from rules.core.action import Action, Press, Role, Takes, View
from rules.core.card import Offer


class Help(View):
    pass


class AskToJoin(View):
    pass


JOIN = Offer("Join", AskToJoin(), main=True)


class CreateCharacter(Action, role=Role.ANYONE, press=Press.ALWAYS):
    name: str = ""
    scores: str = ""
    kind: str = ""
    player: int = 0


class ClaimCharacter(Action, role=Role.ANYONE, press=Press.ALWAYS):
    character: str


class ShowCharacter(View):
    character: str = ""


class AskToEdit(View, role=Role.ON_ROSTER):
    character: str = ""


class EditCharacter(Action, role=Role.ON_ROSTER, press=Press.ALWAYS):
    character: str = ""
    name: str = ""
    scores: str = ""
    player: int = 0
    seen: int = 0
    """For a form, a fingerprint of what it showed."""


class RetireCharacter(Action, role=Role.ON_ROSTER):
    character: str = ""


class Unretire(Action, role=Role.GM, press=Press.ALWAYS):
    retired: str
    character: str = ""
    """Only ever typed by mistake."""


class Bench(Action, role=Role.ON_ROSTER, press=Press.NEVER):
    """Take someone out of play, or bring them back if they are out."""

    character: str


class Unbench(Action, role=Role.ON_ROSTER, press=Press.ALWAYS):
    character: str


class MoveCharacter(Action, role=Role.GM, press=Press.NEVER):
    character: str
    party: str


class Mark(Action):
    """A player records their own harm or spending."""

    what: str
    amount: str
    character: str = ""


class Adjust(Mark, role=Role.GM):
    pass


class Kill(Action, role=Role.GM):
    character: str


class Revive(Action, role=Role.GM):
    character: str


class ShowParty(View):
    pass


class ShowParties(View, role=Role.GM, any_party=True):
    pass


class OrderParty(Action):
    navigator: str = ""
    caller: str = ""
    leaders: str = ""
    forage: bool | None = None
    brave_storms: bool | None = None
    pace: str = ""


class ShowOrders(View):
    character: str = ""


class CreateParty(Action, role=Role.GM, press=Press.NEVER):
    name: str
    channel: int
    characters: str = ""
    """Names, to split them off from this party."""
    campaign: str = ""


class MoveParty(Action, role=Role.GM, press=Press.NEVER):
    party: str
    channel: int
    campaign: str = ""


class Meet(Action, role=Role.GM, takes=Takes.THE_PARTY):
    party: str


class Merge(Action, role=Role.GM, takes=Takes.THE_PARTY):
    party: str


class Give(Action):
    party: str
    item: str
    amount: float


class ShareMap(Action):
    party: str


class ShowSupplies(View):
    pass


class AddSupplies(Action):
    item: str
    amount: float
    weight: str = ""
    price: str = ""


class UseSupplies(Action):
    item: str
    amount: float
    character: str = ""


class CountAs(Action, press=Press.ALWAYS):
    """Turn all of something that is only carried into gear that the rules know."""

    item: str
    gear: str


class Restock(Action):
    pass


class Outfit(Action, role=Role.GM):
    pass
