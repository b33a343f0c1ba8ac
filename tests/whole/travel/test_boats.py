"""A voyage through the real commands and the database."""

import pytest

from tests.whole.direct import GM, Service, Upload, lighten

LANDS = ["hill", "grass", "grass", "ocean", "ocean", 'grass village "Isle"']
ROWS = [f"01{row:02} {land}" for row, land in enumerate(LANDS, 1)]
MAP = Upload("map.txt", "\n".join([*ROWS, "0104-0101 river"]).encode())


def test_an_imported_river_and_sea_are_planned_and_crossed_by_boat(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start("5e")
    for rule, value in (("encounters", "none"), ("navigation", "off")):
        service.do(GM, "campaign settings", rule=rule, value=value)
    service.do(GM, "map import", file=MAP)
    service.do(GM, "map place", hex="0101")
    service.do(GM, "map reveal", hex="0103", radius=3)
    assert "item:rowboat" in service(GM, "plan", to="Isle").text
    service.do(GM, "supplies add", item="boat", amount=1)
    assert "goes by rowboat" in service.do(GM, "plan", to="Isle").text
    assert "36 miles by rowboat" in service.do(GM, "travel", to="Isle", days=1).text
    service.restart()
    assert "24 miles by rowboat" in service.do(GM, "travel", to="Isle").text
    service.db.close()


def test_a_reversed_river_survives_an_export(tmp_path):
    service = Service(tmp_path / "wayfare.db").start("any")
    service.do(GM, "map import", file=MAP)
    assert "no river" in service(GM, "map paint", hexes="0106", line="reverse-river").text
    service.press(GM, service.do(GM, "map edit", hex="0102")["Reverse the river"])
    exported = Upload("map.txt", service.do(GM, "map export").file)
    service.db.close()
    other = Service(tmp_path / "other.db").start("any")
    other.do(GM, "map import", file=exported)
    assert "flows north from 0102" in other.do(GM, "map edit", hex="0102").text
    other.db.close()


@pytest.mark.parametrize("system", ["any", "5e", "nowhere-land", "wwn"])
@pytest.mark.parametrize("is_mapped", [False, True])
def test_a_party_put_on_the_water_with_no_boat_is_told_and_has_no_comforts(
    new_game, system, is_mapped
):
    game = new_game(system)
    game.do(GM, "campaign settings", rule="encounters", value="none")
    if is_mapped:
        game.do(GM, "map import", file=MAP)
        put = game.do(GM, "map place", hex="0105")
    else:
        put = game.do(GM, "gm scene", terrain="ocean")
    assert put.text.count("no boat") == 1
    fuel = game.party().stores.get("fuel")
    assert "no fire or shelter" in game.do(GM, "camp").text
    assert not game.party().camp.fire
    assert not game.context().scene.has_shelter
    game.do(GM, "rest")
    assert game.party().stores.get("fuel") == fuel
    game.do(GM, "supplies add", item="ship", amount=1)
    assert "no boat" not in game.do(GM, "camp").text
    assert game.context().scene.has_shelter
