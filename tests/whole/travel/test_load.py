"""Load, coin and caches through the real commands and the database."""

import pytest

from tests.whole.direct import ANN, BO, GM, RIVER, SPARE, Service, Upload, lighten

MAP = Upload("map.txt", "\n".join(f"01{row:02} grass" for row in range(1, 5)).encode())


@pytest.fixture
def service(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start("5e")
    service.do(GM, "map import", file=MAP)
    yield service
    service.db.close()


def test_a_party_that_has_collapsed_is_not_told_to_lighten_its_load(service):
    waited = service.do(GM, "gm time", hours=1440)
    assert "dying" in waited.text
    assert "Overloaded" not in waited.text


def test_undo_never_gives_two_parties_one_cache(service):
    service.do(GM, "party split", name="The River", channel=GM.at(RIVER).place, characters="Bo")
    service.do(ANN, "supplies add", item="Idol", amount=1, weight="9 lb")
    service.do(ANN, "supplies cache", item="idol")
    service.do(BO.at(RIVER), "supplies cache", item="idol", take=True)
    assert "in the way" in service(GM, "undo").text
    service.do(GM.at(RIVER), "undo")
    service.do(GM, "undo")
    assert service(GM.at(RIVER), "redo").refused
    assert ["Idol" in service.party(at).stores for at in (GM.channel, RIVER)] == [True, False]


def test_caches_weights_and_the_purse_travel_in_the_export(service):
    service.do(ANN, "supplies add", item="Bell", amount=2, weight="900 lb")
    service.do(ANN, "supplies cache", item="bell", amount=1)
    export = Upload("campaign.json", service.do(GM, "campaign export").file)
    service.do(GM.at(SPARE), "campaign import", file=export)
    shown = service.do(GM.at(SPARE), "supplies show").text
    assert all(words in shown for words in ("Bell 900 lb", "Purse 30 gp", "Cached here"))


def test_replacing_the_map_keeps_its_caches_for_the_gm_to_hand_back(service):
    service.do(ANN, "supplies cache", item="tent")
    question = service.do(GM, "map import", file=MAP)
    assert "Caches will be on no map" in question.text
    service.press(GM, question["Replace the map"])
    assert service(ANN, "supplies cache", take=True).refused
    (back,) = service.do(ANN, "supplies cache").controls
    service.press(GM, back)
    assert service.party().stores["tent"] == 1


def test_a_cache_on_no_map_can_be_handed_to_another_party_and_taken_back(service):
    river = GM.at(RIVER)
    service.do(GM, "party split", name="The River", channel=river.place, characters="Bo")
    for item in ("tent", "purse", "food", "water", "bedroll", "torch", "waterskin"):
        service.do(ANN, "supplies cache", item=item)
    service.press(GM, service.do(GM, "map import", file=MAP)["Replace the map"])
    listed = service.press(river, service.do(river, "gm parties")["Caches on no map (GM)"])
    assert listed.private
    assert "Purse 15 gp → 30 gp" in service.press(river, listed.controls[0]).text
    service.do(river, "undo")
    assert service.party(RIVER).purse == 1500


def test_an_overloaded_partys_plan_says_what_to_leave(service):
    service.do(GM, "supplies add", item="Coffer", amount=1, weight="200 lb")
    plan = service.do(GM, "plan", direction="south", miles=12).text
    assert "For full speed, cache Coffer." in plan
    assert "Nothing much" not in plan
