"""An erasure takes a user's old names out of the story, and leaves everyone else's play alone."""

import pytest

from bot.store import undo
from tests.whole.direct import ANN, BO, CY, GM, RIVER, SPARE, STRANGER, Upload, tables_holding


def erase(game, user, button="Erase for good"):
    return game.press(user, game.do(user, "privacy erase")[button])


def make_a_mark(game, name):
    """Cy's character comes into rolls, changes, a decision, a memory and another's dream."""
    game.do(CY, "character create", name=name)
    game.do(CY, "forage")
    game.do(GM, "dream send", character="Bo", text=f"You see {name} waving.")
    game.do(GM, "character edit", character=name, scores="Forma 1, Athletics 0")
    game.do(GM, "hazard", kind="fall", character=name, feet=100)
    while game.party().pending:
        controls = game.do(GM, "party show").controls
        game.press(GM, next(one for one in controls if one.kind == "Answer"))


@pytest.mark.parametrize("name", ["Qzreal Name", "Qz*real_", "Qzréal", "真名Qz"])
def test_a_name_that_was_changed_is_nowhere_after_an_erasure(game, name):
    make_a_mark(game, name)
    game.do(CY, "character edit", name="Qzsecond")
    game.do(CY, "character edit", name="Nomad")
    erase(game, CY)
    assert not tables_holding(game, "Qz")
    assert b"Qz" not in game.do(GM, "campaign export").file
    assert "Nomad looks for food" in game.do(ANN, "log").text
    assert "You see Nomad waving." in game.do(BO, "dream journal").text


def test_an_imported_copy_forgets_the_old_name_too(game):
    make_a_mark(game, "Qzreal")
    game.do(CY, "character edit", name="Nomad")
    file = Upload("campaign.json", game.do(GM, "campaign export").file)
    game.do(STRANGER.at(SPARE), "campaign import", file=file)
    erase(game, CY)
    assert not tables_holding(game, "Qz")


@pytest.mark.parametrize("ending", ["retired", "undone"])
def test_a_character_who_cannot_be_renamed_any_more_loses_their_name(game, ending):
    game.do(CY, "character create", name="Qzreal")
    game.do(*((CY, "character retire") if ending == "retired" else (GM, "undo")))
    erase(game, CY)
    assert not tables_holding(game, "Qz")
    assert "Traveller 1" in game.do(GM, "campaign export").file.decode()


def test_a_present_name_stays_unless_its_player_says_otherwise(game):
    make_a_mark(game, "Qzreal")
    game.do(GM, "gm death", character="Qzreal")
    with game.trial():
        erase(game, CY)
        assert "Qzreal has died" in game.do(ANN, "log").text
    erase(game, CY, "Erase for good, names too")
    assert not tables_holding(game, "Qz")
    assert "Traveller 1 has died" in game.do(ANN, "log").text


def test_other_peoples_names_and_the_games_own_words_are_left_alone(game):
    game.do(CY, "character create", name="food")
    game.do(CY, "character edit", name="Al")
    game.do(BO, "character edit", name="Al Bundle")
    game.do(CY, "character edit", name="Nomad")
    game.do(ANN, "character edit", name="Al")
    game.do(ANN, "forage")
    stores = game.do(ANN, "supplies show").text
    erase(game, CY)
    log = game.do(ANN, "log").text
    assert "Bo is now called Al Bundle" in log
    assert "Al looks for food" in log
    assert game.do(ANN, "supplies show").text == stores


def test_someone_who_only_set_a_delivery_costs_the_campaign_no_undo_history(game):
    game.do(GM, "travel")
    game.do(STRANGER, "dream delivery", where="private")
    erase(game, STRANGER)
    assert "Undone" in game.do(GM, "undo").text


def test_undo_and_redo_outlast_a_players_erasure_and_never_bring_them_back(game):
    game.do(GM, "party split", name="Scouts", characters="Ann", channel=GM.at(RIVER).place)
    game.do(ANN.at(RIVER), "character edit", name="Qzreal")
    game.do(ANN.at(RIVER), "character edit", name="Nomad")
    game.do(GM.at(RIVER), "undo")
    game.do(GM.at(RIVER), "redo")
    erase(game, ANN)
    for gm in (GM.at(RIVER), GM.at(RIVER), GM):
        game.do(gm, "undo")
    assert "Nomad" in game.do(BO, "party show").text
    game.do(GM, "redo")
    assert not tables_holding(game, ANN.id, "Qz")


def test_an_old_name_leaves_parties_names_and_dreams_yet_to_come(game):
    game.do(ANN, "character edit", name="Qzold")
    game.do(GM, "party split", name="Qzold's band", characters="Qzold", channel=GM.at(RIVER).place)
    game.do(GM, "party merge", party="Qzold's band")
    game.do(GM, "dream send", character="Bo", text="Qzold waves", next_sleep=True)
    game.do(ANN, "character edit", name="Mira")
    erase(game, ANN)
    assert not tables_holding(game, "Qz")
    assert "Mira is now called Mira" not in game.do(BO, "log").text
    assert "Mira waves" in game.do(GM, "dream waiting").text


def test_a_name_goes_though_the_next_player_kept_it_for_a_while(game):
    game.do(ANN, "character edit", name="Qzold")
    game.do(GM, "character edit", character="Qzold", player=CY)
    game.do(CY, "forage")
    game.do(CY, "character edit", name="Mira")
    erase(game, ANN)
    assert not tables_holding(game, "Qz")


@pytest.mark.parametrize("command", ["undo", "redo"])
def test_play_between_its_stages_hides_no_copy_from_a_rewrite(game, command):
    def edit(state):
        return state.replace("Qzreal", "Nomad")

    game.do(CY, "character create", name="Qzreal")
    for _ in range(30):
        game.do(GM, "supplies add", item="food", amount=1)
    for _ in range(15):
        game.do(GM, "undo")
    for _ in undo.rewrite(game.db, 1, "parties", edit):
        for _ in range(2):
            game.do(GM, command)
    assert not {"records", "undo"} & {*tables_holding(game, "Qzreal")}


def test_thousands_of_dreams_are_gone_through_a_few_at_a_time(game, monkeypatch):
    monkeypatch.setattr("bot.features.privacy.old_names.DREAMS_A_STAGE", 5)
    game.do(CY, "character create", name="Qzreal")
    for _ in range(42):
        game.do(GM, "dream send", character="Bo", text="You see Qzreal waving.")
    game.writes.clear()
    erase(game, CY, "Erase for good, names too")
    assert not tables_holding(game, "Qzreal")
    assert sum(rows == 5 for rows in game.writes) >= 8
