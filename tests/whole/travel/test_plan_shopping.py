"""Buying a plan's list in a town, and planning to leave it by sea."""

import pytest

from rules.world.maps import routes
from tests.whole.direct import ANN, BO, GM, Service, Upload


@pytest.fixture
def port(tmp_path, monkeypatch):
    """Two in the hexcrawl with a week's food. Plains lie to the south, and the sea to the north."""
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (4,))
    service = Service(tmp_path / "wayfare.db").start("wwn")
    rows = [
        f"{x:02}{y:02} {'ocean' if y < 9 else 'plains'}" for x in (1, 2, 3) for y in range(2, 30)
    ]
    land = "\n".join([*rows, '0201 plains "Isle"', '0209 plains town "Oakrest"'])
    service.do(GM, "map import", file=Upload("map.txt", land.encode()))
    service.do(GM, "map place", hex="0209")
    service.do(GM, "campaign settings", rule="encounters", value="none")
    return service


def a_long_way(service):
    """Thirteen nights are spent out of town, so two eat 26."""
    return service.do(ANN, "plan", days=14, direction="south")


def test_in_a_town_the_list_is_for_the_usual_pace_and_one_press_buys_it(port):
    plan = a_long_way(port)
    assert "run out, unless it goes at Cautious" in plan.text
    assert "Food 26 · have 14 🛒 get 12" in plan.text
    assert [one.label for one in plan.pages[0].buttons if one.main] == ["Buy the list"]

    assert "Food 14 → 26" in port.press(ANN, plan["Buy the list"]).text
    assert "already has everything" in port.press(BO, plan["Buy the list"]).text
    assert not port.press(GM, plan["Set out: Normal"]).refused
    assert port.press(GM, plan["Buy the list"]).refused


def test_with_load_on_the_list_is_billed_and_paid_once(port):
    port.do(GM, "campaign settings", rule="load", value="on")
    port.do(GM, "gm adjust", what="water", amount="0")
    port.do(GM, "supplies add", item="sp", amount=10)
    purse = port.party().purse
    bill = port.press(ANN, a_long_way(port)["Buy the list"])
    assert port.party().stores["food"] == 14

    pay, waive = bill.controls
    assert port.press(ANN, waive).refused
    port.press(ANN, pay)
    assert port.press(BO, pay).refused
    assert (port.party().stores["food"], port.party().purse) == (26, purse - 12 * 7)


def test_a_bill_that_has_changed_is_shown_again_and_the_gm_can_waive_it(port):
    port.do(GM, "campaign settings", rule="load", value="on")
    port.do(GM, "supplies add", item="sp", amount=10)
    purse = port.party().purse
    pay, _ = port.press(ANN, a_long_way(port)["Buy the list"]).controls
    port.do(BO, "supplies use", item="food", amount=1)
    port.press(GM, port.press(ANN, pay)["Waive it (GM)"])
    assert (port.party().stores["food"], port.party().purse) == (26, purse)


def test_a_list_that_the_party_could_not_move_is_neither_advised_nor_sold(service, monkeypatch):
    """Two can drag 600 lb, and a month of desert takes more than that in water and food."""
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (2,))
    service.start("5e")
    land = [f"01{row:02} desert" for row in range(2, 70)] + ['0101 desert town "Oasis"']
    service.do(GM, "map import", file=Upload("map.txt", "\n".join(land).encode()))
    service.do(GM, "map place", hex="0101")
    plan = service.do(ANN, "plan", days=30, direction="south")
    assert "too heavy to move: add a mount" in plan.text
    assert "Get what is on the list" not in plan.text
    assert all(one.label.startswith("Set out anyway") for one in plan.controls)
    assert not any(one.main for one in plan.pages[-1].buttons)


def test_a_voyage_has_no_choice_of_pace_and_its_route_is_found_once(port, monkeypatch):
    port.do(GM, "map reveal", hex="0201", radius=8)
    port.do(GM, "supplies add", item="ship", amount=1)
    goals = []

    def plot(scene, goal):
        goals.append(goal)
        return routes.plot(scene, goal)

    monkeypatch.setattr("rules.world.maps.crossing.movement.plot", plot)
    plan = port.do(ANN, "plan", to="Isle")
    assert "Afloat: " in plan.text
    assert [one.label for one in plan.controls] == ["Set out"]
    assert len(goals) == 1
    assert "by sailing ship" in port.press(GM, plan["Set out"]).text


def test_a_party_that_carries_its_boat_overland_still_chooses_its_pace(port):
    port.do(GM, "supplies add", item="canoe", amount=1)
    assert port.do(ANN, "plan", days=1, direction="south")["Set out: Hustling"]


@pytest.mark.parametrize("system", ["any", "5e", "nowhere-land", "wwn"])
def test_with_no_map_a_plan_made_in_town_is_for_the_land_beyond(tmp_path, monkeypatch, system):
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (2,))
    service = Service(tmp_path / "wayfare.db").start(system)
    service.do(GM, "campaign settings", rule="load", value="off")
    service.do(GM, "gm scene", terrain="urban")
    service.do(GM, "gm adjust", what="food", amount="0")
    plan = service.do(ANN, "plan", days=3, pace="normal")
    assert "taken to be plains" in plan.text
    service.press(ANN, plan["Buy the list"])
    assert service.party().stores["food"] >= 4
