"""Things in the stores, as people name and count them."""

import pytest

from rules.games.registry import GAMES
from tests.whole.direct import ANN, GM, RIVER, Service, Upload, lighten

PACK = b"gear:\n  fodder: {name: Fodder, divides: true}\n  sled: {name: Sled}\n"


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start(request.param)
    service.do(GM, "campaign settings", rule="load", value="off")
    service.do(GM.at(RIVER), "party create", name="The River")
    yield service
    service.db.close()


def test_what_may_be_food_can_be_counted_as_food(service):
    for name, each in {"Iron rations": 1, "Rations (10 days)": 10, "bread": 1}.items():
        before = service.party().stores
        offer = service.do(ANN, "supplies add", item=name, amount=3)[f"Count each as {each} Food"]
        service.press(ANN, offer)
        assert service.party().stores == before | {"food": before["food"] + 3 * each}
        assert service.press(ANN, offer).refused


def test_using_what_was_counted_as_food_offers_the_food(service):
    before = service.party().stores["food"]
    service.press(ANN, service(ANN, "supplies use", item="iron rations", amount=2)["Use 2 Food"])
    assert service.party().stores["food"] == before - 2


def test_a_space_does_not_make_another_item(service):
    before = service.party().stores
    service.do(ANN, "supplies add", item="water skins", amount=2)
    assert service.party().stores == before | {"waterskin": before["waterskin"] + 2}


def test_one_and_many_are_the_same_item(service):
    pairs = {
        "torches": "torch",
        "knives": "knife",
        "ruby": "rubies",
        "Flasks of acid": "flask of acid",
    }
    for added, used in pairs.items():
        before = service.party().stores
        service.do(ANN, "supplies add", item=added, amount=2)
        service.do(ANN, "supplies use", item=used, amount=2)
        assert service.party().stores == before
    service.do(ANN, "supplies add", item="cap", amount=1)
    assert service(ANN, "supplies use", item="capes", amount=1).refused


def halves(service, item):
    yield service(ANN, "supplies use", item=item, amount=0.5)
    yield service(ANN, "supplies add", item=item, amount=0.5)
    yield service(ANN, "party give", party="The River", item=item, amount=0.5)
    yield service(GM, "gm adjust", what=item, amount="-0.5")
    yield service(GM, "gm adjust", what=item, amount="0.5")


def test_only_what_divides_comes_in_halves(service):
    for item in ("torch", "tent", "food", "fuel"):
        service.do(ANN, "supplies add", item=item, amount=2)
        for shown in halves(service, item):
            assert shown.refused == ("does not divide" in shown.text) == (item in ("torch", "tent"))


def test_a_pack_says_which_of_its_gear_divides(service):
    service.do(GM, "campaign homebrew", file=Upload("pack.yaml", PACK))
    service.do(ANN, "supplies add", item="fodder", amount=0.5)
    service.do(ANN, "supplies add", item="sleds", amount=2)
    assert service(ANN, "supplies use", item="sled", amount=0.5).refused


def test_a_part_that_is_already_stored_can_be_used_up(service):
    service.db.execute(
        "UPDATE records SET state = json_set(state, '$.stores.tent', 2.5) WHERE kind = 'parties'"
    )
    assert "the odd 0.5" in service(ANN, "supplies use", item="tent", amount=0.25).text
    service.do(ANN, "supplies use", item="tent", amount=1)
    service.do(ANN, "supplies use", item="tent", amount=1.5)
    assert "tent" not in service.party().stores


def test_a_character_is_refused_for_what_nobody_eats(service):
    refused = service(ANN, "supplies use", item="tent", amount=1, character="Bo")
    assert "tent" in service.party().stores
    service.press(ANN, refused["Go on without “character”"])
    assert "tent" not in service.party().stores


@pytest.mark.parametrize("name", ['a"\\' * 16 + "aa", '"' * 50, "\\" * 50, 'x\ue000\\\ue001"'])
def test_any_name_that_is_allowed_keeps_its_controls(game, name):
    packed = game.do(ANN, "supplies add", item=name, amount=2)
    menu = game.press(ANN, game.do(ANN, "help")["Use an item"])
    game.press(ANN, menu[name])
    food = game.party().stores["food"]
    game.press(ANN, packed["Count each as 1 Food"])
    assert game.party().stores["food"] == food + 1


def test_less_than_a_days_food_is_worded_alike_everywhere(new_game):
    game = new_game("any")
    assert "1, under a day left" in game.do(GM, "gm adjust", what="food", amount="1").text
    assert "Food 1 · under a day left" in game.do(GM, "party show").text
    assert "0, none left" in game.do(GM, "gm adjust", what="food", amount="0").text
