"""The pace and "Forage as we go", kept as standing orders."""

import pytest

from tests.whole.direct import ANN, GM

PACES = {"any": "Slow", "5e": "Slow", "nowhere-land": "Slow", "wwn": "Cautious"}
each_game = pytest.mark.parametrize(("system", "pace"), PACES.items())


@pytest.fixture
def calm(new_game):
    def begin(system):
        service = new_game(system)
        for part in ("encounters", "hazards", "navigation"):
            service(GM, "campaign settings", rule=part, value="off")
        service.do(GM, "weather set", kind="clear", days=9)
        return service

    return begin


@each_game
def test_a_bare_travel_and_the_button_keep_the_orders_and_say_so(calm, system, pace):
    service, orders = calm(system), f"Standing orders: {pace} pace · Forage as we go"
    assert f"Pace: {pace}" in service.do(GM, "party orders", pace=pace, forage=True).text
    for view in ("party show", "plan"):
        assert orders in service.do(ANN, view).text

    typed = service.do(GM, "travel", pace="normal", forage=False, miles=1)
    assert "Normal pace" in typed.pages[0].title
    assert "Standing orders" not in typed.text
    for report in (service.press(GM, typed["Travel"]), service.do(GM, "travel", days=3)):
        assert f"{pace} pace" in report.pages[0].title
        assert orders in report.text


@pytest.mark.parametrize(
    ("order", "typed", "forages"),
    [(True, None, True), (True, False, False), (False, True, True), (False, None, False)],
)
def test_a_typed_option_outranks_the_order_to_forage(calm, order, typed, forages):
    service = calm("nowhere-land")
    service.do(GM, "party orders", forage=order)
    service.do(GM, "gm adjust", what="Food", amount="0")
    report = service.do(GM, "travel", days=2, forage=typed)
    assert ("Forage as we go" in [one.label for one in report.controls]) != forages
    assert bool(service.party().ground.searches or service.party().miles) == forages
    assert service.party().forage_when_low == order


def test_only_a_leader_orders_the_pace_and_none_clears_it(calm):
    service = calm("5e")
    assert "moves and rests the party" in service(ANN, "party orders", pace="fast").text
    assert service(GM, "party orders", pace="sideways").refused
    service.do(GM, "party orders", pace="fast")
    assert "Pace: no order" in service.do(GM, "party orders", pace="none").text
    assert "Normal pace" in service.do(GM, "travel").text


def test_an_order_for_a_pace_that_is_switched_off_lies_idle(calm):
    service = calm("wwn")
    service.do(GM, "party orders", pace="foraging", forage=True)
    service.do(GM, "campaign settings", rule="needs", value="off")
    report = service.do(GM, "travel")
    assert "Normal pace" in report.text
    assert "Standing orders" not in report.text
    assert service(GM, "travel", forage=True).refused
