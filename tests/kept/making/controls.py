"""Choosing which of the controls that were shown to keep."""

from collections import Counter

from bot.features.history.actions import ShowDetails
from tests.kept.making.recorder import undo_depth
from tests.kept.pressing import action_of, press_kept
from tests.whole.direct import ANN, BO, CY, GM, MANAGER, STRANGER, User

LOOKS = (
    *("party show", "party orders", "character show", "supplies show", "weather now", "log"),
    *("help", "rules", "table list", "table paste", "campaign settings", "campaign delete"),
    *("gm parties", "map show", "privacy show", "privacy erase", "dream journal", "dream anchors"),
    *("character edit", "recap", "calendar show", "supplies cache", "dream waiting", "camp"),
)
LOOKED_AT = "salt-road", "hexcrawl", "delve", "long-night", "merged", "pictured", "dated"
LOOKED_AT += "open-table", "defined"
MOST_TRIES = 20


def _follow(service):
    """Press a few controls of each kind, for the sake of those that they offer."""
    tried = Counter()
    for control in service.controls:  # It grows meanwhile.
        tried[kind := action_of(control)] += 1
        if tried[kind] <= MOST_TRIES:
            _works(service, control)


def look_around(service):
    """Bring up the controls that the stories did not, changing nothing that matters."""
    seats = service.seats
    for key in LOOKED_AT:
        for name in LOOKS:
            for user in (ANN, GM):
                with service.trial():
                    seats[key].ask(user, name)
    road, journal = seats["salt-road"], seats["full-journal"]
    road.gm("map edit", hex="0303")
    road.gm("map show", true=True)
    road.gm("roll", dice="2d6")
    road.gm("dream write", character="Ann")
    road.press(MANAGER, road.ask(MANAGER, "forage")["Join"])
    road.ask(GM, "supplies add", item="water", amount=500)
    road.ask(GM, "supplies use", item="food", amount=500)
    journal.do(CY, "dream journal")
    journal.gm("dream journal", character="Cy")
    seats["merged"].gm("gm inbox")
    seats["wwn-dreamt"].ask(GM, "dungeon turn")
    night = seats["nowhere-land-dreamt"]
    service.send(night.here(GM), ShowDetails(night.context.scene.serial - 1))
    with undo_depth(2):
        seats["second-thoughts"].gm("undo", steps=2)
    seats["long-night"].press(ANN, seats["long-night"].do(ANN, "dream journal")["Answer"])
    _follow(service)


def odds_and_ends(service):
    """Offers that only some plights bring, each left standing in a party of its own."""
    seat = service.begin("odds-and-ends", "nowhere-land")
    seat.rule("encounters", "none")
    seat.do(CY, "character create", name="Cy")
    seat.do(STRANGER, "character create", name="Dee")
    seat.upload("map import", "map.txt", "0101 plain\n0102 plain village")
    town, friends = seat.split("In Town", "Cy"), seat.split("The Friends", "Dee")
    town.gm("map place", hex="0102")
    town.gm("supplies show")
    friends.gm("party meet", party="Odds And Ends")
    boilers = service.begin("unsheltered", "nowhere-land")
    boilers.adjust("tent", 0)
    boilers.adjust("water", 2)
    boilers.gm("supplies add", item="foul-water", amount=3)
    boilers.do(BO, "forage", **{"for": "fuel"})
    boilers.ask(GM, "rest", mode="deep")
    frozen = service.begin("unclothed", "nowhere-land")
    frozen.gm("gm interrupt", hours=2)
    frozen.gm("gm scene", terrain="tundra")
    frozen.press(ANN, frozen.gm("weather now")["Predict"])


def _works(service, control):
    with service.trial():
        return not press_kept(service, control).refused


def worth_keeping(service):
    """For each action in each kind of control: the oldest, and the newest that still works."""
    groups = {}
    for control in [*service.controls]:
        is_dm = not User(**control["user"]).server
        group = groups.setdefault((action_of(control), control["how"], is_dm), {})
        group[control["custom_id"], control.get("value")] = control
    kept = []
    for _, group in sorted(groups.items()):
        oldest, *later = group.values()
        kept.append(oldest | {"worked": _works(service, oldest)})
        live = (control for control in later[::-1] if _works(service, control))
        if not kept[-1]["worked"] and (control := next(live, None)):
            kept.append(control | {"worked": True})
    return kept
