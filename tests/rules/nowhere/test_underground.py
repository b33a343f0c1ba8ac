"""Dark caverns, and dungeon turns."""

import pytest

from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies
from rules.core.actions.road import EnterDungeon, LeaveDungeon, Light, NextTurn, SetScene, Travel
from rules.core.events import PARTY, seen_by
from rules.core.game_time import HOUR, time_of
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from tests.scripted import Game

BELOW = GAMES["nowhere-land"].built_in_tables.encounters["dungeon"]


def inside(*preparations):
    game = Game()
    del game.party.stores["torch"]
    for action in *preparations, EnterDungeon("The Undercroft"):
        game.do(action)
    return game


@pytest.mark.parametrize(
    ("item", "packed", "left", "miles"),
    [("torch", 10, 2, 12), ("lantern-oil", 3, 1, 12), ("torch", 4, 0, 6 + 3), ("rope", 1, 2, 6)],
)
def test_a_march_through_caverns_burns_light_or_gropes_at_half_speed(item, packed, left, miles):
    game = Game()
    del game.party.stores["torch"]
    for action in SetScene("caverns"), AddSupplies(item, packed), Travel():
        game.do(action)
    assert (game.held(item), game.party.miles) == (left, pytest.approx(miles))


def test_a_new_party_has_a_light_for_its_first_dungeon():
    game = Game()
    assert game.do(EnterDungeon()).lines == ["🔥 Torch: 6 turns left"]


@pytest.mark.parametrize("system", GAMES)
def test_a_party_with_oil_and_no_torch_lights_its_lantern(system):
    game = Game(system=system)
    game.party.stores.pop("torch", None)
    game.do(AddSupplies("lantern-oil", 2))
    lantern = f"🔥 Lantern oil: {36 if system == '5e' else 24} turns left"
    assert game.do(EnterDungeon()).lines == [lantern]
    assert game.do(Light()).lines == [lantern, lantern]


def test_a_rest_that_a_wanderer_pauses_says_that_it_is_a_rest():
    game = inside()
    game.dice.next("wandering-check", 1)
    assert game.do(Rest("short")).lines[-1] == "💤 The party is resting."


def test_a_turn_is_ten_minutes_and_a_torch_burns_for_six():
    game = inside(AddSupplies("torch", 1))
    assert game.do(NextTurn()).lines == ["🔥 Torch: 5 turns left"]
    game.do(NextTurn(48))
    assert (time_of(game.party.minute), "guttering" in game.told) == ("08:50", True)
    assert game.do(NextTurn()).lines == ["🌑 No light."]
    with pytest.raises(Refusal, match="still in The Undercroft"):
        game.do(Travel())
    assert game.do(LeaveDungeon()).lines == ["1 hour inside."]


@pytest.mark.parametrize(("face", "met"), [(1, 1), (2, 0)])
def test_something_wanders_by_on_one_in_six(face, met):
    game = inside()
    game.dice.next("wandering-check", face)
    game.do(NextTurn())
    assert len(game.party.met) == met


@pytest.mark.parametrize("key", BELOW)
def test_a_dungeon_under_a_forest_has_its_own_encounters(key):
    game, entry = inside(SetScene("forest")), BELOW[key]
    game.dice.next("wandering-check", 1)
    game.dice.next("encounter", [*BELOW].index(key) + 1)
    game.dice.always("avoid-hazard", 1)
    game.do(NextTurn())
    heard = " ".join(getattr(event, "text", "") for event in seen_by(game.scene.events, {PARTY}))
    assert entry.text in game.told
    assert (entry.text in heard) == (not game.party.pending) == (entry.kind != "creature")
    assert bool(game.causes) == (entry.kind == "hazard")


def test_a_dungeon_shelters_a_camp_but_only_a_safe_room_lets_it_sleep_in_peace():
    game = inside()
    del game.party.stores["tent"]
    game.party.minute = 22 * HOUR
    game["Ann"].scores["forma-reach"] = 0
    game.dice.next("wandering-check", *[4] * 12, 1)
    game.dice.next("encounter", 1)
    game.do(Rest())
    assert (time_of(game.party.minute), game.question.prompt) == ("00:10", "Something is coming.")
    game.dice.always("wandering-check", 1)
    game.answer("safe")
    assert (time_of(game.party.minute), game["Ann"]["forma-reach"]) == ("08:00", 3)
    assert "Comfortable camp" in game.told


def test_a_dungeon_allows_heavy_rest_only_in_a_room_called_safe():
    game = inside()
    with pytest.raises(Refusal, match="room that the GM has called safe"):
        game.do(Rest("short", "heavy"))
    game.do(SetScene(add="safe"))
    began = game.party.minute
    game.do(Rest("short", "heavy"))
    assert game.party.minute == began + HOUR
