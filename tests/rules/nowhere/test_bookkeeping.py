"""Stores, scores, the scene and house rules."""

import pytest

from rules.core.actions.people import (
    AddSupplies,
    Adjust,
    CreateCharacter,
    EditCharacter,
    Mark,
    Restock,
    RetireCharacter,
    ShowSupplies,
    UseSupplies,
)
from rules.core.actions.road import PassTime, SetHouseRule, SetScene, Travel
from rules.core.game_time import DAY
from rules.core.refusal import Refusal
from rules.core.state.party import Place
from tests.scripted import Game


def test_each_newcomer_brings_a_week_but_the_party_needs_one_tent():
    assert Game("Ann", "Bo").party.stores == {
        "food": 14,
        "water": 14,
        "waterskin": 14,
        "fuel": 7,
        "tent": 1,
        "tinderbox": 1,
        "rope": 1,
        "torch": 6,
    }


def test_the_stores_say_how_long_they_last():
    game = Game()
    game.do(SetScene("desert"))
    assert game.do(ShowSupplies()).lines == [
        "Food 7 · 3 days left",
        "Water 7 · 2 days left",
        "Fuel 7 · 7 days left",
    ]


def test_any_item_can_be_packed_and_found_again_by_a_loose_name():
    game = Game()
    game.do(AddSupplies("Brass  Key", 2))
    game.do(UseSupplies("brass keys", 1))
    game.do(AddSupplies("navigator’s tools", 1))
    assert (game.held("Brass Key"), game.held("navigators-tools")) == (1, 1)


def test_water_goes_with_its_containers_and_the_foul_first():
    game = Game()
    for action in Adjust("water", "5"), AddSupplies("foul-water", 2), UseSupplies("waterskins", 3):
        game.do(action)
    assert (game.held("water"), game.held("foul-water")) == (4, 0)
    game.do(AddSupplies("water-barrel", 1))
    game.do(AddSupplies("water", 20))
    assert game.held("water") == 24


def test_too_much_water_offers_what_would_work():
    game = Game()
    game.do(UseSupplies("water", 2))
    with pytest.raises(Refusal) as refusal:
        game.do(AddSupplies("water", 4.5))
    offered = [offer.action for offer in refusal.value.offers]
    assert offered == [AddSupplies("water", 2), AddSupplies("waterskin", 3)]


def test_only_a_town_restocks():
    game = Game()
    game.do(UseSupplies("food", 5))
    with pytest.raises(Refusal, match="nowhere to buy"):
        game.do(Restock())
    game.do(SetScene("urban"))
    game.do(Restock(), by=game.player("Ann"))
    assert game.held("food") == 7


def test_an_average_character():
    attributes = dict.fromkeys(("forma", "anima", "umbra", "reverie"), 3)
    assert Game()["Ann"].scores == {
        **attributes,
        **{f"{attribute}-reach": 3 for attribute in attributes},
        "survival": 1,
        "athletics": 1,
        "perception": 1,
        "appetite": 1,
        "imagination": 7,
        "imagination-max": 7,
    }


@pytest.mark.parametrize(
    "text", ["Forma 5, Domain Weaving 2", "forma=5;weaving:2", "forma5\ndom 2"]
)
def test_scores_are_read_loosely(text):
    game = Game()
    game.do(CreateCharacter("Bo", text))
    assert [game["Bo"][key] for key in ("forma", "forma-reach", "domain-weaving")] == [5, 5, 2]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Survival 6", "runs from 0 to 5"),
        ("Forma 0", "runs from 1 to 10"),
        ("Forma 2.5", "can't read"),
        ("Luck 3", "no score called"),
    ],
)
def test_bad_scores_are_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        Game().do(CreateCharacter("Bo", text))


@pytest.mark.parametrize(
    ("amount", "after"), [("+2", 3), ("-1", 0), ("−3", -2), ("4", 4), ("=-4", -4)]
)
def test_an_amount_adds_takes_or_sets(amount, after):
    game = Game()
    game.do(Adjust("morale", "1"))
    game.do(Adjust("morale", amount))
    assert game["Ann"]["morale"] == after


def test_reach_follows_its_attribute():
    game = Game()
    game.do(Adjust("anima-reach", "2"))
    for attribute, score in ("forma", "5"), ("anima", "5"), ("umbra", "1"):
        game.do(Adjust(attribute, score))
    assert [game["Ann"][f"{key}-reach"] for key in ("forma", "anima", "umbra")] == [5, 2, 1]


def test_a_grant_of_imagination_raises_its_maximum():
    game = Game()
    game.do(CreateCharacter("Bo", "Imagination 5, Imagination maximum 8"))
    game.do(Adjust("imagination", "+6", "Bo"))
    assert (game["Bo"]["imagination"], game["Bo"]["imagination-max"]) == (11, 11)


@pytest.mark.parametrize(
    ("mark", "reason"),
    [
        (Mark("forma-wounds", "+1", "Bo"), "not your character"),
        (Mark("survival", "5"), "no value called"),
        (Mark("imagination", "+1"), "at most 7, their Imagination maximum"),
        (Mark("forma-wounds", "=-1"), "can't be −1"),
        (Mark("forma-wounds", "1.5"), "whole number"),
        (Mark("forma-wounds", "lots"), "can't read"),
    ],
)
def test_a_player_marks_only_their_own_harm_and_spending(mark, reason):
    game = Game("Ann", "Bo")
    with pytest.raises(Refusal, match=reason):
        game.do(mark, by=game.player("Ann"))


def test_the_gm_is_alerted_once_as_a_threshold_is_crossed():
    game, alerts = Game("Ann", "Bo"), []
    game.do(SetHouseRule("wounds-alert", "2"))
    for trait in "forma-wounds", "anima-wounds", "forma-wounds":
        game.do(Adjust(trait, "+1", "everyone"))
        alerts.append(game.told.count("is up to"))
    assert alerts == [0, 2, 0]


@pytest.mark.parametrize(
    ("scenes", "place"),
    [
        ([SetScene("desert")], Place("desert", "desert")),
        ([SetScene("desert"), SetScene("hills")], Place("hills", "temperate")),
        ([SetScene(climate="cold"), SetScene("hills")], Place("hills", "cold")),
        ([SetScene(domain="ashen"), SetScene("hills")], Place("hills", "arid", "ashen-wastes")),
        ([SetScene(domain="ashen"), SetScene("hills", domain="none")], Place("hills")),
        ([SetScene(add="river, guide"), SetScene(remove="guide")], Place(features=("river",))),
        ([SetScene(add="river"), SetScene("hills")], Place("hills")),
    ],
)
def test_setting_the_scene(scenes, place):
    game = Game()
    for scene in scenes:
        game.do(scene)
    assert game.party.place == place


@pytest.mark.parametrize(
    ("rule", "value", "reason"),
    [("needs", "none", "Choose Environment, Exploration or Off"), ("debt-alert", "-1", "a number")],
)
def test_a_bad_house_rule_is_refused(rule, value, reason):
    with pytest.raises(Refusal, match=reason):
        Game().do(SetHouseRule(rule, value))


@pytest.mark.parametrize("days", [0, 1, 3, 9])
def test_joining_and_leaving_brings_no_free_stores(days):
    alone, visited = Game(), Game()
    for game in alone, visited:
        game.party.stores |= {"food": 50, "waterskin": 99, "water": 99, "fuel": 50}
        for _ in range(3):
            if game is visited:
                game.do(CreateCharacter("Bo"), game.player("Bo"))
            game.do(PassTime(days * DAY + 1, sleeping=True))
            if game is visited:
                game.do(RetireCharacter("Bo"), game.player("Bo"))
    eaten_beyond_the_pack = 3 * max(0, days - 7)
    for item in "food", "water":
        assert visited.held(item) == alone.held(item) - eaten_beyond_the_pack


def test_a_leaver_takes_the_pack_that_they_brought_whatever_the_land():
    game = Game()
    before = dict(game.party.stores)
    for action in SetScene("desert"), CreateCharacter("Bo"), SetScene("plains"):
        game.do(action)
    game.do(RetireCharacter("Bo"))
    assert game.party.stores == before


def test_a_pack_that_was_used_up_before_its_owner_left_is_not_brought_again():
    game = Game()
    for action in CreateCharacter("Bo"), UseSupplies("food", 14), RetireCharacter("Bo"):
        game.do(action)
    game.do(CreateCharacter("Bo"))
    assert game.held("food") == 0


def test_the_tent_leaves_only_with_the_last_member():
    game = Game("Ann", "Bo")
    game.do(RetireCharacter("Ann"))
    assert (game.held("tent"), game.held("food")) == (1, 7)
    game.do(RetireCharacter("Bo"))
    assert game.party.stores == {}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (CreateCharacter("Bo", "Appetite 0"), "Only the GM"),
        (EditCharacter("Ann", scores="Appetite 0"), "Only the GM"),
        (Mark("appetite", "0"), "no value called"),
    ],
)
def test_a_player_cannot_give_up_eating(action, reason):
    game = Game()
    with pytest.raises(Refusal, match=reason):
        game.do(action, game.player("Ann"))


@pytest.mark.parametrize(("ground", "miles"), [("", 24), ("soft-going", 12)])
def test_soft_sand_slows_a_march_along_the_coast(ground, miles):
    game = Game()
    game.do(SetScene("coast", add=ground))
    game.do(Travel())
    assert game.party.miles == pytest.approx(miles)
