"""Dreams that return, and go as their dreamer chooses."""

import pytest

from bot.store import dreams
from tests.scripted import ScriptedDice
from tests.whole.direct import ANN, BO, GM, RIVER, Service, Upload

PACK = b"""
dreams:
  threads:
    qz-door:
      title: The Door
      tone: dream
      themes: [rats]
      parts:
        knock:
          gist: a knock
          text: "{companion|Someone} knocks at {home|a house}."
          question: Do you open it?
          choices: {Leave it: shut, Open it: open}
        shut: {gist: it stays shut, text: It stays shut., question: "Why?", then: last}
        open: {gist: it opens, text: It swings wide., question: "Why?", then: last}
        last: {gist: the end, text: "{companion|Someone} goes away.", question: "Who was it?"}
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Every night brings a pleasant dream, and no thread begins by chance."""
    dice = ScriptedDice()
    dice.always("dream-die", 6)
    monkeypatch.setattr("bot.requests.context.dice_for", lambda _: dice)
    game = Service(tmp_path / "wayfare.db").start("wwn")
    game.do(GM, "gm scene", terrain="urban")
    game.do(GM, "campaign homebrew", file=Upload("pack.yaml", PACK))
    game.do(GM, "dream thread", character="Ann", begin="The Door")
    return game


def night(game, nights=1):
    morning = game.do(GM, "gm time", hours=24 * nights, sleeping=True)
    return game.press(ANN, morning["Read my dream"])


def dreamt(game):
    return [*dreams.of_campaign(game.db, game.context().campaign)]


def test_a_choice_decides_the_next_part_and_the_thread_ends(game):
    first = night(game)
    assert "Bo knocks at a house." in first.text
    assert game.press(BO, first["Open it"]).refused
    chosen = game.press(ANN, first["Open it"])
    assert "➜ Open it" in chosen.text
    assert "chosen already: Open it" in game.press(ANN, first["Leave it"]).text
    assert "Ann chose: Open it" in game.do(GM, "dream thread").text
    assert "The Door, night 2" in (second := night(game)).text
    assert "It swings wide." in second.text
    assert "Bo goes away." in night(game).text
    assert "It is over." in game.do(GM, "dream thread").text
    assert "The Door" not in night(game).text


def test_unanswered_it_takes_the_first_branch_and_the_old_buttons_say_so(game):
    first = night(game)
    assert "it will be: Leave it" in game.do(GM, "dream thread").text
    assert "It stays shut." in night(game).text
    assert "gone on without" in game.press(ANN, first["Open it"]).text


def test_a_thread_advances_once_a_command(game):
    night(game, nights=3)
    ann = game.party().characters[0].id
    titles = [one.title for one in dreams.of_character(game.db, game.context().campaign, ann)]
    assert (len(titles), sum("The Door" in title for title in titles)) == (3, 1)


def test_undo_takes_a_part_back_and_leaves_the_choice_before_it(game):
    game.press(ANN, night(game)["Open it"])
    night(game)
    game.do(GM, "undo")
    assert "It swings wide." in night(game).text


def test_the_gm_ends_one_or_cancels_its_beginning(game):
    game.press(GM, game.do(GM, "dream waiting")["The thread “The Door”"])
    assert "The Door" not in night(game).text
    game.do(GM, "dream thread", character="Ann", begin="The Door")
    night(game)
    game.press(GM, game.do(GM, "dream thread")["The Door"])
    assert "The Door" not in night(game).text


@pytest.mark.parametrize("nights_before", [0, 1])
def test_one_that_touches_a_limit_is_replaced_unannounced(game, nights_before):
    for _ in range(nights_before):
        night(game)
    game.do(ANN, "dream limits", avoid="rats")
    morning = game.do(GM, "gm time", hours=24, sleeping=True)
    assert "The Door" not in game.press(ANN, morning["Read my dream"]).text
    assert "limit" not in morning.everything


def test_a_characters_next_player_does_not_inherit_the_choice(game):
    game.press(ANN, night(game)["Open it"])
    game.do(GM, "character edit", character="Ann", player=BO)
    morning = game.do(GM, "gm time", hours=24, sleeping=True)
    assert "The Door" not in game.press(BO, morning["Read my dream"]).text


def test_a_skipped_part_was_never_dreamt(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    game.do(GM, "gm time", hours=24, sleeping=True)
    game.press(GM, game.do(GM, "dream journal", character="Ann")["Skip"])
    assert "The Door" not in game.do(GM, "dream thread").text


def test_the_anchors_form_shows_how_each_will_read_and_keeps_pronouns(game):
    form = game.do(ANN, "dream anchors", pronouns="she", loved_one_pronouns="he").controls[0]
    saved = game.press(ANN, form, home="The mill", loved_one="Tam", hope="peace", regret="was late")
    for line in ("You dream of the mill.", "Tam (he/him)", "you were late", "she/her", "“peace”"):
        assert line in saved.text
    form = game.do(ANN, "dream anchors").controls[0]
    assert "Wil (they/them)" in (again := game.press(ANN, form, loved_one="Wil")).text
    assert "she/her" in again.text


@pytest.mark.parametrize("typed", ["none lol", "idk yet", "N/A", "-", "<@900000000000000003>"])
def test_what_is_no_answer_stays_out_of_dreams(game, typed):
    form = game.do(ANN, "dream anchors").controls[0]
    saved = game.press(ANN, form, **{blank.field: typed for blank in form.blanks})
    assert "stay out of your dreams" in saved.text
    assert "quoted" not in saved.text
    night(game, nights=12)
    assert not any("anchor:" in one.trace for one in dreamt(game))


def test_erasure_finds_a_name_that_a_companions_dream_capitalised(game):
    game.do(BO, "character edit", character="Bo", name="qzbo")
    assert "Qzbo knocks" in night(game).text
    game.press(BO, game.do(BO, "privacy erase")["Erase for good, names too"])
    assert "Traveller 1 knocks" in game.do(ANN, "dream journal").text


def test_an_imported_thread_goes_on_as_its_dreamer_chose(game):
    game.press(ANN, night(game)["Open it"])
    export = Upload("campaign.json", game.do(GM, "campaign export").file)
    gm, ann = GM.at(RIVER), ANN.at(RIVER)
    game.do(gm, "campaign import", file=export)
    game.do(ann, "character claim", character="Ann")
    morning = game.do(gm, "gm time", hours=24, sleeping=True)
    assert "It swings wide." in game.press(ann, morning["Read my dream"]).text


def test_a_thread_waits_while_a_part_is_in_review(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    first = game.do(GM, "gm time", hours=24, sleeping=True)
    draft = game.do(GM, "dream journal", character="Ann")
    game.do(GM, "gm time", hours=24, sleeping=True)
    assert "waits for your review" in game.do(GM, "dream thread").text
    game.press(GM, draft["Send"])
    game.press(ANN, game.press(ANN, first["Read my dream"])["Open it"])
    game.do(GM, "gm time", hours=24, sleeping=True)
    assert "It swings wide." in game.do(GM, "dream journal", character="Ann").text


def test_a_gm_who_rewrites_a_part_sees_the_buttons_that_go_with_it(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    game.do(GM, "gm time", hours=24, sleeping=True)
    form = game.press(GM, game.do(GM, "dream journal", character="Ann")["Edit"])
    edited = game.press(GM, form.controls[0], text="A rap at the shutters.")
    assert "Their buttons: Leave it · Open it" in edited.text
    game.press(GM, edited["Send"])
    assert "The Door, night 1 (Day 2).\n" in game.do(GM, "dream thread").text


def test_a_part_that_has_been_passed_is_reopened_without_its_buttons(game):
    night(game), night(game)
    again = game.press(ANN, game.do(ANN, "dream journal")["The Door"])
    assert [one.label for one in again.controls] == ["Answer", "Share"]


def test_turning_nightmares_off_veils_a_thread_of_them(game):
    threads = game.context().scene.tables.dreams.threads
    key = next(key for key, thread in threads.items() if thread.tone == "nightmare")
    game.do(GM, "dream thread", character="Ann", begin=key)
    night(game)
    game.do(ANN, "dream limits", nightmares=False)
    assert game.do(ANN, "dream journal")["Read it anyway"]


def test_a_thread_waits_for_an_omen_and_the_gm_is_told_so(game):
    game.do(GM, "dream omen", text="qzbell", character="Ann")
    assert "dream that has no omen begins “The Door”" in game.do(GM, "dream thread").text
    assert "qzbell" in night(game).text
    assert "The Door" in night(game).text


def test_a_thread_that_another_will_replace_is_not_said_to_go_on(game):
    night(game)
    game.do(GM, "dream thread", character="Ann", begin="The Door")
    assert "it stays shut" not in game.do(GM, "dream thread").text
