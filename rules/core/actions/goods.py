"""Paying for stores, and leaving them somewhere."""

from rules.core.action import Action, Press, Role, View


class PayForRestock(Action):
    bill: int
    """A fingerprint of the one that was shown."""


class BuyList(Action):
    """Bring the stores up to what a plan found to be enough."""

    enough: tuple[int, ...]
    """Of each staple, in order."""
    bill: int | None = None
    """A fingerprint of the one that was shown, if this is to pay it."""


class WaiveList(Action, role=Role.GM):
    enough: tuple[int, ...]


class Buy(Action):
    item: str
    amount: float
    cost: int
    """As it was shown."""
    bill: int
    """The action that showed it, so that two players cannot both pay it."""


class Grant(Action, role=Role.GM):
    """The GM lets the party have, for nothing, what a player asked to add."""

    item: str
    amount: float
    counted_as: str = ""
    bill: int = 0
    """The action that showed the bill, if it is one that is waived."""


class UseCache(Action):
    """With no item, `take` takes everything."""

    item: str = ""
    amount: float | None = None
    take: bool = False


class CacheExcess(Action, role=Role.LEADER):
    """Leave whatever overloads the party."""


class ShowCaches(View):
    pass


class ReturnToCache(Action, role=Role.GM, press=Press.UNTIL_MOVED):
    """For one that is on no map, where only the GM can say that the party is back."""

    note: int


class ShowUnmappedCaches(View, role=Role.GM):
    """Whoever left them, and whether or not any party still lists them."""

    skip: int = 0


class HandBackCache(Action, role=Role.GM, press=Press.UNTIL_MOVED):
    """Offered only in private, since a site may name a true hex."""

    site: str
