"""A generated map is ready to play."""

import pytest

from rules.world.maps.knowledge import known, place_names
from tests.whole.direct import ANN, GM, RIVER, ROAD, SCREEN, Upload


@pytest.fixture
def laid(game):
    game.do(GM, "campaign staff", gm_channel=GM.at(SCREEN).place)
    return game.do(GM.at(SCREEN), "map generate", seed="a")


def start_of(game):
    scene = game.context().scene
    return scene.world.hexes[str(scene.party.position.true)]


def to_the_party(shown):
    (letter,) = (letter for address, letter in shown.mail if address == ROAD)
    return letter


def journeys(shown):
    return [control for control in shown.controls if control.kind == "Travel"]


def test_the_players_are_told_where_they_are_and_what_they_have_heard(game, laid):
    told, scene, home = to_the_party(laid), game.context().scene, start_of(game)
    text = told.text.replace("\\", "")
    assert laid.private
    assert home.name in text
    assert home.arrival in text
    assert len(journeys(told)) == len(journeys(laid)) == 5
    for control in journeys(told):
        (place,) = (
            one for one in scene.world.hexes.values() if one.name and one.name in control.label
        )
        assert place.rumour in text
    assert not [one for one in scene.world.hexes.values() if one.notes and one.notes in text]
    assert not scene.party.pending
    assert not game.press(GM, journeys(told)[0]).private


def test_a_button_on_the_private_reply_sets_out_in_public(game, laid):
    control = journeys(laid)[0]
    journey = to_the_party(game.press(GM.at(SCREEN), control))
    assert f"→ {control.label.removeprefix('Travel to ')}" in journey.text.replace("\\", "")


def test_travel_with_no_goal_offers_the_same_places(game, laid):
    asked = game(GM, "travel")
    assert {one.label for one in journeys(laid)} < {one.label for one in journeys(asked)}


def test_a_later_party_knows_as_much_but_for_a_rumour_that_was_cleared(game, laid):
    first = place_names(game.context().scene)
    hushed = journeys(laid)[-1].label.removeprefix("Travel to ")
    game.do(GM, "map edit", hex=hushed, rumour="none")
    game.do(GM.at(RIVER), "party create", name="Crows")
    scene = game.context(RIVER).scene
    assert {*place_names(scene).values()} == {*first.values()} - {hushed}
    assert all(known(scene, at) for at in scene.grid.neighbours(scene.party.position.true))


def test_another_settlement_has_talk_of_its_own_once(game, laid):
    hexes, home = game.context().scene.world.hexes, start_of(game)
    at, town = next(
        (at, land)
        for at, land in hexes.items()
        if land != home and {*land.tells_of} - {*home.tells_of, game.party().position.true}
    )
    names = [hexes[str(other)].name for other in town.tells_of]
    assert "There is talk of" in game.do(GM, "map place", hex=at).text
    assert {*names} <= {*place_names(game.context().scene).values()}
    assert "There is talk of" not in game.do(GM, "map place", hex=at).text


def test_the_talk_travels_in_a_text_mapper_file(game, laid):
    home = start_of(game)
    asked = game.do(GM, "map import", file=Upload("map.txt", game.do(GM, "map export").file))
    again = to_the_party(game.press(GM, asked["Replace the map"])).text
    assert again.replace("🗺️ The GM has brought in a new map.\n", "") == to_the_party(laid).text
    assert start_of(game) == home
    broken = Upload("map.txt", b'0101 plains\n# wayfare 0101 {"tells_of": ["north"]}')
    assert "such as “0304”" in game(GM, "map import", file=broken).text
    assert game(ANN, "map edit", hex=home.name).refused
