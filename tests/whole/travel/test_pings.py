"""Whoever is waited on is pinged once, and once more before a deadline."""

import pytest

from rules.core.actions.night import MakeCamp
from tests.whole.direct import ANN, BO, CY, GM, tables_holding

HOUR = 3600
each_game = pytest.mark.parametrize("system", ["any", "5e", "nowhere-land", "wwn"])


def pinged(service, **span):
    """Each ping that comes of letting time pass, as the users whom it calls."""
    pages = [page for shown in service.let_pass(**span) for page in shown.pages]
    return [{*page.ping_users} for page in pages if page.ping_users]


def camp(service, hours=None, by=GM):
    return service.send(by, MakeCamp(hours and service.now + int(hours * HOUR)))


@each_game
def test_a_camp_pings_once_and_once_more_before_its_deadline(new_game, system):
    service = new_game(system)
    panel = camp(service, hours=24)
    assert not panel.pages[0].ping_users
    assert pinged(service, minutes=4) == []
    (ping,) = service.let_pass(minutes=1)
    assert ping.pages[0].ping_users == [ANN.id, BO.id]
    service.press(ANN, service.press(ANN, ping["Choose"])["Ready"])
    service.restart()
    assert pinged(service, hours=17) == []
    (last,) = service.let_pass(hours=1)
    assert (last.pages[0].title, last.pages[0].ping_users) == ("⏰ Last call", [BO.id])
    assert pinged(service, hours=5) == []


def test_a_table_that_is_playing_is_not_pinged(game):
    panel = camp(game, hours=0.25)
    for player in (ANN, BO):
        assert pinged(game, minutes=4) == []
        game.press(player, panel["Ready"])
    assert pinged(game, days=1) == []


def test_nothing_that_shows_a_wait_again_pings_again(game):
    camp(game)
    assert pinged(game, minutes=5) == [{ANN.id, BO.id}]

    def undo():
        return game.do(GM, "undo")

    for again in (
        lambda: game.press(GM, undo()["Redo"]),
        lambda: (undo(), camp(game)),
        lambda: game.press(BO, game.do(BO, "party show")["Back to camp"]),
        lambda: (game.press(ANN, camp(game)["Ready"]), undo()),
        game.restart,
    ):
        again()
        assert pinged(game, hours=1) == []


def test_a_newcomer_is_not_pinged_for_joining_and_the_next_night_is_a_new_wait(game):
    camp(game)
    game.do(CY, "character create", name="Cy")
    assert pinged(game, minutes=5) == [{ANN.id, BO.id}]
    game.do(GM, "rest")
    game.do(GM, "party orders", leaders="everyone")
    camp(game, hours=4, by=ANN)
    assert pinged(game, minutes=5) == [{BO.id, CY.id}]
    assert pinged(game, hours=3) == [{ANN.id, BO.id, CY.id}]


def test_the_benched_are_not_pinged(game):
    camp(game)
    game.do(GM, "character bench", character="Bo")
    assert pinged(game, minutes=5) == [{ANN.id}]


def test_after_an_outage_one_ping_does_for_both(game):
    camp(game, hours=24)
    assert pinged(game, hours=20) == [{ANN.id, BO.id}]
    assert pinged(game, hours=3) == []


def test_a_deadline_that_is_moved_moves_the_last_call(game):
    camp(game, hours=4)
    assert len(pinged(game, hours=1)) == 1
    camp(game, hours=40)
    assert pinged(game, hours=29) == []
    assert len(pinged(game, hours=1)) == 1


@each_game
def test_a_players_own_roll_pings_only_them(new_game, system):
    service = new_game(system)
    service(GM, "campaign settings", rule="rolls", value="players")
    service.do(GM, "forage", character="Bo")
    (ping,) = service.let_pass(minutes=5)
    assert ping.pages[0].ping_users == [BO.id]
    assert not service.press(BO, ping.controls[1]).refused
    service.do(ANN, "forage")
    assert pinged(service, days=1) == []


@pytest.mark.parametrize(
    ("orders", "by", "called"),
    [
        ({"leaders": "gm"}, GM, []),
        ({"caller": "Bo"}, GM, [{BO.id}]),
        ({"caller": "Bo"}, BO, []),
        ({"leaders": "everyone"}, GM, [{ANN.id, BO.id}]),
    ],
)
def test_a_decision_pings_whoever_leads(game, orders, by, called):
    game.do(GM, "party orders", **orders)
    game.do(GM, "gm adjust", what="Food", amount="0")
    assert "Waiting on" in game.do(by, "travel", days=2).text
    assert pinged(game, minutes=5) == called


def test_the_gm_is_pinged_with_no_more_than_the_party_was_told(game):
    panel = camp(game)
    game.do(GM, "gm interrupt", hours=1)
    game.press(ANN, panel["Ready"])
    alarm = game.press(BO, panel["Ready"])
    (ping,) = game.let_pass(minutes=5)
    assert (alarm.pages[0].ping_users, ping.pages[0].ping_users) == ([], [GM.id])
    assert ping.pages[0].body in alarm.text
    assert game.press(ANN, ping["Open (GM)"]).refused
    assert game.press(GM, ping["Open (GM)"]).private


def test_someone_who_erases_their_data_is_neither_pinged_nor_remembered(game):
    camp(game, hours=24)
    game.press(BO, game.do(BO, "privacy erase")["Erase for good"])
    assert not tables_holding(game, BO.id)
    assert pinged(game, minutes=5) == [{ANN.id}]


def test_whoever_comes_late_learns_what_is_waiting_and_for_how_long(new_game):
    service = new_game("any")
    service.do(GM, "campaign settings", rule="roll-deadline", value="12")
    service.do(GM, "gm adjust", what="food", amount="0")
    service.do(GM, "travel", days=2, forage=True)
    shown = service.do(ANN, "party show").text
    assert "Ann, make a check: Forage." in shown
    assert f"without the absent <t:{service.now + 12 * 3600}:R>" in shown
    assert "This has to be settled first" in service(GM, "dungeon enter").text


@pytest.mark.parametrize(
    ("orders", "called"),
    [
        ({"leaders": "gm"}, [{GM.id}]),
        ({"caller": "Ann"}, [{ANN.id}]),
        ({"caller": "Bo"}, []),
        ({"leaders": "everyone"}, []),
    ],
)
def test_a_morning_by_post_calls_whoever_leads_once(game, orders, called):
    game.do(GM, "party orders", **orders)
    panel = camp(game)
    game.let_pass(hours=1)
    game.press(ANN, panel["Ready"])
    assert pinged(game, hours=1) == []
    game.press(BO, panel["Ready"])
    assert pinged(game, minutes=4) == []
    assert pinged(game, minutes=1) == called
    game.do(BO, "forage")
    assert pinged(game, days=9) == []


def test_a_deadlines_morning_calls_the_gm_with_a_way_on(game):
    camp(game, hours=4)
    game.let_pass(hours=1)
    game.let_pass(hours=3)
    (ping,) = game.let_pass(minutes=5)
    assert ping.pages[0].ping_users == [GM.id]
    assert "miles" in game.press(GM, ping["Travel"]).text


def test_a_gm_who_has_seen_the_morning_is_not_called(game):
    panel = camp(game)
    game.let_pass(hours=1)
    for player in (ANN, BO):
        game.press(player, panel["Ready"])
    game.do(GM, "travel")
    assert pinged(game, days=1) == []
