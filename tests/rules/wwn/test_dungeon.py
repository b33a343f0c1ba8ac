"""Turns, light, wanderers, and the week after a death."""

import pytest

from rules.core.actions.maps import PlaceParty
from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, Adjust, Kill, RetireCharacter, Revive
from rules.core.actions.road import (
    EnterDungeon,
    LeaveDungeon,
    Light,
    NextTurn,
    PassTime,
    RollStandIn,
    SetScene,
    Travel,
)
from rules.core.events import GM
from rules.core.refusal import Refusal
from tests.rules.wwn.small_map import put_on_a_map
from tests.scripted import Game

START, DAY = 480, 1440


@pytest.fixture
def game():
    game = Game("Ann", "Bo", system="wwn")
    game.do(EnterDungeon("The Barrow"))
    return game


def test_a_turn_is_ten_minutes_on_the_partys_clock(game):
    card = game.do(NextTurn())
    assert (game.party.minute, card.title) == (START + 10, "🕯️ The Barrow · turn 2")
    assert (card.lines, card.in_place) == (["🔥 Torch: 5 turns left"], True)


def test_a_torch_burns_six_turns_and_the_turns_stop_for_news_of_it(game):
    game.do(NextTurn(20))
    assert (game.party.minute, "guttering" in game.told) == (START + 50, True)
    card = game.do(NextTurn(20))
    assert (game.party.minute, card.lines) == (START + 60, ["🌑 No light."])
    assert game.held("torch") == 5


def test_each_light_burns_down_by_itself_however_the_time_is_spent(game):
    with pytest.raises(Refusal, match="no lantern oil"):
        game.do(Light("lantern"))
    game.do(AddSupplies("lantern oil", 1))
    game.do(Light("lantern"))
    game.do(Rest("short", "with-a-sentry"))
    assert game.do(EnterDungeon()).lines == ["🔥 Lantern oil: 18 turns left"]


def test_something_wanders_by_on_one_in_six_each_turn(game):
    game.dice.next("wandering-check", 2, 6, 1, 1)
    card = game.do(NextTurn(4))
    assert (game.party.minute, card.in_place) == (START + 30, False)
    (public,) = (event for event in game.scene.events if event.audience != GM)
    assert public.text == f"👣 The party meets something in {game.party.dungeon.name}."
    game.answer("continue")
    game.do(NextTurn())
    assert (game.party.minute, len(game.party.pending)) == (START + 40, 1)


@pytest.mark.parametrize(
    ("option", "minutes", "rested"), [("continue", 60, True), ("interrupt", 20, False)]
)
def test_a_wanderer_can_break_a_short_rest(game, option, minutes, rested):
    game.dice.next("wandering-check", 6, 1)
    game.do(Rest("short", "with-a-sentry"))
    card = game.answer(option)
    assert (game.party.minute, bool(card.menus)) == (START + minutes, rested)


def test_wanderers_are_checked_for_every_turn_of_a_night(game):
    game.do(Rest())
    assert (len(game.rolls("wandering-check")), game.rolls("night-check")) == (8 * 6, [])


def test_a_room_that_the_gm_calls_safe_is_so_until_the_party_moves(game):
    game.dice.always("wandering-check", 1)
    game.do(Rest())
    assert (game.party.minute, len(game.party.pending)) == (START + 10, 1)
    game.answer("safe")
    assert (game.party.minute, game.party.pending) == (START + 8 * 60, [])
    game.do(NextTurn())
    assert len(game.party.pending) == 1


@pytest.mark.parametrize("above", [SetScene("forest", add="river, shelter"), SetScene("urban")])
def test_a_dungeon_has_none_of_the_comforts_above_it(game, above):
    game.do(above)
    game.do(Adjust("tent", "=0"))
    game["Ann"].scores["stress"] = 3
    game.do(Rest())
    assert [game.held("food"), game.held("water"), game["Ann"]["stress"]] == [12, 12, 3]
    assert [len(game.rolls(f"find-{need}")) for need in ("shelter", "fire")] == [1, 1]


@pytest.mark.parametrize("way_out", [LeaveDungeon(), PlaceParty("0202")])
@pytest.mark.parametrize("doing", [NextTurn(), Rest()])
def test_a_party_that_comes_out_leaves_behind_what_was_coming(way_out, doing):
    game = Game("Ann", "Bo", system="wwn")
    put_on_a_map(game)
    game.do(EnterDungeon())
    game.dice.next("wandering-check", 1)
    game.do(doing)
    assert game.party.pending
    game.do(way_out)
    assert (game.party.dungeon, game.party.rest, game.party.lights) == (None, None, [])
    game.do(Travel(direction="south"))
    assert game.party.miles == pytest.approx(12)


def test_the_party_must_leave_before_it_travels(game):
    with pytest.raises(Refusal, match="still in The Barrow"):
        game.do(Travel())
    game.do(LeaveDungeon())
    with pytest.raises(Refusal, match="not in a dungeon"):
        game.do(NextTurn())


def test_the_gm_is_told_when_the_week_for_raising_the_dead_runs_out():
    game = Game("Ann", "Bo", system="wwn")
    game.do(SetScene("urban"))
    game.do(PassTime(5))
    game.do(Kill("Bo"))
    assert "until Day 8, 08:05" in game.told
    game.do(PassTime(7 * DAY - 1))
    assert "zombie" not in game.told
    game.do(PassTime(60))
    (news,) = game.scene.events
    assert (news.minute, news.audience, "zombie" in news.text) == (START + 5 + 7 * DAY, GM, True)


@pytest.mark.parametrize(("dead_for", "warned"), [(7 * DAY - 1, False), (7 * DAY, True)])
def test_reviving_after_the_week_warns(dead_for, warned):
    game = Game("Ann", "Bo", system="wwn")
    game.do(SetScene("urban"))
    game.do(Kill("Bo"))
    game.do(PassTime(dead_for))
    assert ("past raising" in "".join(game.do(Revive("Bo")).lines)) is warned
    assert game["Bo"]


def test_each_face_of_the_d30_is_a_different_stand_in(game):
    bo, who = game.player("Bo"), game["Bo"]
    for face in (*range(1, 31), 30):
        game.do(Kill(who.ref))
        game.dice.next("stand-in", face)
        game.do(RollStandIn(), by=bo)
        assert game.rolls("stand-in")[0].dice == "1d30"
        who = game.party.characters[-1]
    thirty = game.party.fallen[1:]
    assert not any(one.name.endswith(" 2") for one in thirty)
    assert who.name == f"{thirty[-1].name} 2"
    assert all(max(one.scores.values()) == 14 for one in thirty)


def test_a_stand_in_is_only_for_a_player_with_nobody_left(game):
    ann, bo = game.player("Ann"), game.player("Bo")

    def refused(*players):
        food = game.held("food")
        for player in players:
            with pytest.raises(Refusal, match="whose character has died"):
                game.do(RollStandIn(), by=player)
        assert game.held("food") == food

    refused(ann, game.player("Cy"))
    game.do(Kill("Bo"))
    refused(ann)
    game.do(RollStandIn(), by=bo)
    refused(bo)


def test_rolling_and_retiring_stand_ins_brings_no_more_food_than_one_does(game):
    bo = game.player("Bo")
    game.do(Kill("Bo"))
    for _ in range(3):
        game.do(RollStandIn(), by=bo)
        game.do(RetireCharacter(), by=bo)
    assert game.held("food") == 14
