"""Actions in the wilderness."""

from rules.core.action import Action, Press, Role, Takes, View
from rules.core.units import METRIC


class Travel(Action, role=Role.LEADER, takes=Takes.THE_PARTY):
    pace: str = ""
    to: str = ""
    direction: str = ""
    days: int | None = None
    miles: float | None = None
    push: bool = False
    watches: int | None = None
    km: float | None = None
    forage: bool | None = None

    @property
    def distance(self) -> float | None:
        """In miles, however it was asked for."""
        return self.miles if self.km is None else METRIC.distance.read(self.km)


class Answer(Action, role=Role.ANYONE, press=Press.ALWAYS):
    """Each option of a decision says who may take it."""

    decision: int
    option: str


class PassTime(Action, role=Role.GM, takes=Takes.A_WAIT):
    minutes: int
    sleeping: bool = False


class SetScene(Action, role=Role.GM):
    terrain: str = ""
    climate: str = ""
    domain: str = ""
    add: str = ""
    remove: str = ""


class ShowWeather(View):
    pass


class PredictWeather(Action):
    character: str = ""


class RollWeather(Action, role=Role.GM):
    table: str = ""


class ChangeWeather(Action, role=Role.GM):
    kind: str = ""
    hours: int | None = None
    temperature: str = ""
    days: int | None = None
    only_here: bool = False


class Forage(Action, takes=Takes.AN_ERRAND):
    seeking: str = "food"
    character: str = ""
    helpers: int | None = None
    full_day: bool = False


class Purify(Action, takes=Takes.AN_ERRAND):
    pass


class Track(Action, takes=Takes.AN_ERRAND):
    age: str = ""
    ground: str = ""
    character: str = ""
    rain: bool | None = None
    covered: bool = False
    party: str = ""


class KeepTracking(Action, takes=Takes.AN_ERRAND):
    """Follow a trail that was found, or search again for one that was lost."""

    character: str


class Check(Action):
    test: str = ""
    character: str = ""
    target: int | None = None
    attribute: str = ""
    bonus: int = 0
    dice: int = 0
    edge: str = ""
    total: int | None = None


class FaceHazard(Action, role=Role.GM, takes=Takes.AN_ERRAND):
    kind: str
    character: str = ""
    target: int | None = None
    feet: int | None = None
    hours: float | None = None
    metres: float | None = None

    @property
    def height(self) -> float | None:
        """In feet, however it was asked for."""
        return self.feet if self.metres is None else METRIC.length.read(self.metres)


class RollEncounter(Action, role=Role.GM, takes=Takes.AN_ERRAND):
    pass


class ExplainRule(View, any_party=True):
    topic: str = ""


class ShowSettings(View, any_party=True):
    pass


class ShowHouseRule(View, role=Role.GM, any_party=True):
    rule: str


class SetHouseRule(Action, role=Role.GM, press=Press.ALWAYS, any_party=True):
    rule: str
    value: str


class RollOnTable(Action):
    name: str
    secret: bool = False


class ListTables(View, role=Role.MEMBER, any_party=True):
    pass


class UseTable(Action, role=Role.GM, any_party=True):
    name: str
    use: str
    land: str = ""


class DeleteTable(Action, role=Role.GM, any_party=True):
    name: str
    anyway: bool = False
    """Even though other tables roll on it."""


class EnterDungeon(Action, role=Role.LEADER, takes=Takes.THE_PARTY):
    name: str = ""


class NextTurn(Action, role=Role.LEADER, takes=Takes.THE_PARTY):
    turns: int = 1


class Light(Action):
    source: str = ""


class LeaveDungeon(Action, role=Role.LEADER):
    pass


class RollStandIn(Action, role=Role.ANYONE):
    pass
