"""Anchors, limits, answers and private rolls reach only those they are for, and outlast undo."""

from types import SimpleNamespace

import pytest

from bot.features.history.actions import ShowDetails
from bot.store import dreams
from rules.games.registry import GAMES
from tests.whole.direct import (
    ANN,
    BO,
    CY,
    GM,
    MANAGER,
    RIVER,
    SCREEN,
    SPARE,
    STRANGER,
    Upload,
    tables_holding,
)
from tests.whole.secrets import markers_in

ANCHORS = ("home", "loved_one", "fear", "hope", "regret")
DAY = 24 * 60 * 60


def set_anchors(game, user, words, **options):
    form = game.do(user, "dream anchors", **options)
    return game.press(user, form["Submit"], **dict.fromkeys(ANCHORS, words))


def woven_for(game, gm, name, nights=12):
    """Enough dreams that some would quote an anchor."""
    sent = [game(gm, "dream send", character=name) for _ in range(nights)]
    return " ".join(part.everything for one in sent for part in (one, one.aside))


def test_a_stranger_cannot_learn_a_users_limits_by_giving_them_a_character(game):
    """Whatever the settings, the other GM is shown exactly the same."""

    def shown_to_stranger():
        with game.trial():
            there = STRANGER.at(SPARE)
            game.do(there, "campaign start", name="Bait")
            game.do(there, "character create", name="Dupe", player=ANN)
            game.do(there, "weather set", kind="clear")
            replies = [game(there, "dream send", character="Dupe", tone="nightmare")]
            replies += [game(there, "dream choose", character="Dupe", tone="nightmare")]
            replies += [game(there, "rest", mode="deep"), game(there, "dream prompt")]
            return [(one.text, one.aside.text) for one in replies]

    without_limits = shown_to_stranger()
    game.do(ANN, "dream limits", avoid="darkness, fire, drowning", nightmares=False)
    assert shown_to_stranger() == without_limits
    assert "until their player has joined" in without_limits[0][0]


def test_dreams_begin_once_a_player_takes_up_the_character_they_were_given(game):
    given = game.do(GM, "character create", name="Cy", player=CY)
    game.do(GM, "dream omen", text="qzomen", character="Cy")
    night = game.do(GM, "rest", mode="deep")
    assert "Ann and Bo dreamed" in night.text
    assert "No dream is woven for Cy" in night.aside.text
    assert game.press(STRANGER, given["I'll play Cy"]).refused
    assert "by DM" in game.press(CY, given["I'll play Cy"]).aside.text
    game.do(GM, "dream send", character="Cy")
    assert "qzomen" in game.do(CY, "dream journal").text


def test_choosing_a_delivery_joins_no_campaign_without_a_character_in_it(game):
    game.do(STRANGER, "dream delivery", where="dm")
    assert "in 0 campaigns" in game.do(STRANGER, "privacy show").text


def test_a_redrawn_dream_never_holds_the_next_players_anchors(game):
    game.do(ANN, "dream delivery", where="dm")
    game.do(GM, "campaign settings", rule="dreams", value="review")
    draft = game.do(GM, "dream send", character="Ann")
    game.do(GM, "character edit", character="Ann", player=BO)
    set_anchors(game, BO, "qzbo", character="Ann")
    for _ in range(12):
        assert not markers_in(game.press(GM, draft["Redraw"]).everything)
    ((address, dream),) = game.press(GM, draft["Send"]).mail
    assert (address, markers_in(dream.everything)) == (ANN.id, set())


@pytest.mark.parametrize("heir", [GM, BO], ids=["gm", "player"])
def test_a_characters_next_player_does_not_see_earlier_dream_dice(game, heir):
    game.do(GM, "rest", mode="deep")
    details = ShowDetails(game.context().scene.serial - 1)
    assert "Ann, Dream die" in game.send(ANN, details).text
    game.do(GM, "character edit", character="Ann", player=heir)
    assert "Ann, Dream die" not in game.send(heir, details).text
    game.do(GM, "undo")
    assert "Ann, Dream die" in game.send(ANN, details).text


def test_a_takeover_opens_no_anchors_until_their_player_saves_them_again(game):
    set_anchors(game, ANN, "qzanchor")
    assert "/dream anchors" in game.do(MANAGER, "campaign takeover").text
    assert game(MANAGER, "dream anchors", character="Ann").refused
    assert not markers_in(game.do(MANAGER, "campaign export").everything)
    assert not markers_in(woven_for(game, MANAGER, "Ann"))
    with game.trial():
        game.do(MANAGER, "character edit", character="Ann", player=MANAGER)
        assert not markers_in(game.do(MANAGER, "dream anchors").everything)

    game.press(ANN, game.do(ANN, "dream anchors")["Submit"])
    assert "qzanchor" in woven_for(game, MANAGER, "Ann")


def test_a_written_dream_is_in_no_record_or_undo_step(game):
    game.do(GM, "dream send", character="Ann", text="qzwaiting", next_sleep=True)
    game.do(GM, "dream omen", text="qzomen")
    game.do(GM, "rest", mode="deep")
    assert not tables_holding(game, "qzwaiting", "qzomen") & {"records", "undo", "log"}
    game.do(GM, "undo")
    game.do(GM, "rest", mode="deep")
    assert "qzwaiting" in game.do(ANN, "dream journal").text


def test_a_merged_partys_undo_history_ages_out(game, monkeypatch):
    monkeypatch.setattr("bot.store.undo.DEPTH", 3)
    game.do(GM.at(RIVER), "party create", name="Qzriver")
    game.do(CY.at(RIVER), "character create", name="Cy")
    game.do(GM, "party merge", party="Qzriver")
    for _ in range(3):
        assert "undo" in tables_holding(game, "Qzriver")
        game.do(ANN, "supplies add", item="rope", amount=1)
    assert "undo" not in tables_holding(game, "Qzriver")


def test_undo_takes_back_the_rest_and_leaves_the_anchors_set_since(game):
    game.do(GM, "rest")
    set_anchors(game, ANN, "qzanchor")
    game.do(GM, "undo")
    assert "Day 1, 08:00" in game.do(ANN, "party show").text
    assert "qzanchor" in game.do(ANN, "dream anchors").everything
    set_anchors(game, ANN, "qzlater")
    game.do(GM, "redo")
    assert "qzlater" in game.do(ANN, "dream anchors").everything


@pytest.mark.parametrize(
    ("command", "options"), [("character retire", {}), ("character edit", {"player": BO})]
)
def test_anchors_wait_a_week_for_an_undo_and_then_go(game, command, options):
    set_anchors(game, ANN, "qzanchor")
    game.do(GM, command, character="Ann", **options)
    assert not markers_in(game.do(GM, "campaign export").everything)
    game.do(GM, "undo")
    game.sweep(30 * DAY)
    assert "qzanchor" in game.do(ANN, "dream anchors").everything
    game.do(GM, "redo")
    game.sweep(7 * DAY - 1)
    assert "qzanchor" in game.do(ANN, "privacy export").everything
    game.sweep(7 * DAY)
    assert not tables_holding(game, "qzanchor")


def test_what_the_gm_wrote_for_an_unclaimed_character_passes_to_their_player(game):
    game.do(GM, "character import", file=Upload("roster.csv", b"name\nFay\n"))
    set_anchors(game, GM, "qzpremade", character="Fay")
    game.do(CY, "character claim", character="Fay")
    game.sweep(30 * DAY)
    assert "qzpremade" in game.do(CY, "dream anchors").everything


def test_undo_does_not_make_anyone_a_gm_again(game):
    game.do(GM, "campaign staff", add_gm=STRANGER, gm_channel=SimpleNamespace(id=SCREEN))
    game.do(GM, "campaign settings", rule="encounters", value="rare")
    game.do(GM, "campaign staff", remove_gm=STRANGER)
    for _ in range(2):
        game.do(GM, "undo")
        assert game(STRANGER, "gm parties").refused
    assert not game(GM.at(SCREEN), "gm parties").refused


def test_an_answer_still_reaches_the_gm_when_its_night_is_undone(game):
    game.do(GM, "dream send", character="Ann", text="A bell")
    form = game.press(ANN, game.do(ANN, "dream journal")["Answer"])
    game.press(ANN, form["Submit"], text="qzanswer")
    game.do(GM, "undo")
    assert "qzanswer" in game.do(GM, "gm inbox").text


def test_a_veiled_reply_is_not_the_placeholder_of_the_answer_form(game):
    game.do(ANN, "dream limits", avoid="spiders")
    game.do(GM, "dream send", character="Ann", text="A bell")
    earlier_copy = game.do(ANN, "dream journal")
    form = game.press(GM, game.do(GM, "dream journal", character="Ann")["Reply"])
    game.press(GM, form["Submit"], text="It is full of spiders.")
    assert "spiders" not in game.press(ANN, earlier_copy["Answer"]).everything
    game.press(GM, form["Submit"], text="It rings twice.")
    assert "It rings twice." in game.press(ANN, earlier_copy["Answer"]).everything


@pytest.mark.parametrize("by_title", [False, True])
def test_a_limit_set_after_a_dream_was_woven_veils_it(game, by_title):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    draft = game.do(GM, "dream send", character="Ann", tone="nightmare")
    (dream,) = dreams.of_campaign(game.db, 1)
    limit = {"avoid": dream.title} if by_title else {"nightmares": False}
    game.do(ANN, "dream limits", **limit)
    game.press(GM, draft["Send"])
    veiled = game.do(ANN, "dream journal")
    assert dream.title not in veiled.everything
    assert dream.title in game.press(ANN, veiled["Read it anyway"]).text


def test_a_theme_ticked_after_a_dream_was_woven_veils_it_by_its_tags(game):
    for _ in range(6):
        game.do(GM, "dream send", character="Ann", tone="nightmare")
        *_, dream = dreams.of_campaign(game.db, 1)
        scene = GAMES["nowhere-land"].built_in_tables.dreams.scenes[
            dream.trace.split()[0].removeprefix("scene:")
        ]
        with game.trial():
            game.do(ANN, "dream limits", avoid=scene.themes[0])
            assert game.do(ANN, "dream journal")["Read it anyway"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game: game.do(GM, "character edit", character="Ann", player=CY),
        lambda game: game.press(ANN, game.do(ANN, "privacy erase")["Erase for good"]),
        lambda game: set_anchors(game, ANN, "Newer words"),
    ],
    ids=["handed over", "erased", "changed"],
)
def test_an_anchors_form_that_the_gm_left_open_puts_nothing_back(game, meanwhile):
    set_anchors(game, ANN, "qzanchor")
    form = game.do(GM, "dream anchors", character="Ann")
    meanwhile(game)
    assert "changed while that form was open" in game.press(GM, form["Submit"]).text
    assert not markers_in(game.do(GM, "campaign export").everything)


def test_a_sheet_that_the_gm_left_open_does_not_bring_an_old_name_back(game):
    form = game.do(GM, "character edit", character="Ann")
    game.do(ANN, "character edit", name="Mira")
    assert game.press(GM, form["Submit"]).refused


def test_an_answer_is_not_said_to_be_sent_when_there_is_no_gm(game):
    game.do(GM, "dream send", character="Ann", text="A bell")
    game.press(GM, game.do(GM, "privacy erase")["Erase for good"])
    form = game.press(ANN, game.do(ANN, "dream journal")["Answer"])
    assert "No GM can read it" in game.press(ANN, form["Submit"], text="I ring it").text
