"""Offers that wait on a yes: a bill, a GM's word, a key that clashes, a pack that drops a score."""

from unittest.mock import patch

from tests.whole.direct import ANN, BO, CY, GM
from tests.whole.rare_offers import LUCK, PLAIN


def shopping(service):
    """In town after a hungry day in the heights, with a GM who speaks for several."""
    seat = service.begin("shopping", "5e")
    seat.rule("encounters", "none")
    seat.rule("dreams", "review")
    seat.gm("gm scene", climate="cold")
    seat.adjust("food", 0)
    for name in ("Ann", "Bø"):
        seat.gm("dream choose", character=name, tone="dream")
    seat.ask(ANN, "check", test="athletics", edge="advantage")
    seat.gm("gm time", hours=48, sleeping=True)
    seat.gm("gm inbox")
    seat.do(ANN, "supplies add", item="torch", amount=1)
    seat.gm("gm scene", add="town")
    seat.do(ANN, "supplies add", item="torch", amount=1)
    seat.press(ANN, seat.do(ANN, "supplies show")["Restock"])
    seat.press(ANN, seat.do(ANN, "plan", days=2)["Buy the list"])
    for name in ("Cy", "Dee"):
        seat.do(CY, "character create", name=name)
    seat.gm("gm scene", remove="town")
    seat.gm("supplies cache", item="torch", amount=1)
    seat.press(CY, seat.gm("camp")["Choose"])


def long_wait(service):
    """So many days in one action that its events are added up, and a pack that awaits a yes."""
    seat = service.begin("long-wait", "any")
    seat.rule("encounters", "none")
    seat.gm("supplies add", item="food", amount=20)
    with folding_after(10):
        seat.gm("gm time", hours=6 * 24, sleeping=True)
    for _ in range(2):
        seat.do(BO, "recap")
        seat.gm("gm time", hours=1)
        service.now += 7 * 24 * 3600
    seat.gm("recap", secrets=True)
    service.now -= 14 * 24 * 3600
    seat.gm("campaign homebrew", file=LUCK)
    seat.gm("character edit", character="Ann", scores="Luck 2")
    seat.gm("campaign homebrew", file=PLAIN)
    with service.trial():
        seat.beside().do(GM, "campaign start", name="Undecided")


def folding_after(events):
    """As a long action's are, only sooner, which keeps the database small."""
    return patch("rules.core.folding.MOST_EVENTS", events)
