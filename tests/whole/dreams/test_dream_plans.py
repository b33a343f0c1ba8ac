"""What the GM is told will be dreamt is what is dreamt."""

import pytest

from tests.whole.direct import ANN, GM


def night(game):
    """Ann's dream that night, if she had one."""
    game.do(GM, "weather set", kind="clear")
    game.do(GM, "camp")
    morning = game.do(GM, "rest", mode="heavy")
    offered = [one for one in morning.controls if one.label == "Read my dream"]
    dream = offered and game.press(ANN, offered[0])
    return dream.text if dream and not dream.refused else ""


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("dream send", {"text": "A bell", "next_sleep": True}),
        ("dream write", {"next_sleep": True}),
        ("dream choose", {"tone": "dream"}),
        ("dream omen", {"text": "A bell"}),
        ("dream anchors", {}),
    ],
)
def test_no_dream_is_promised_to_a_hireling(game, command, options):
    game.do(GM, "character create", name="Hob", kind="hireling")
    shown = game(GM, command, character="Hob", **options)
    assert shown.refused
    assert "Hob is a hireling" in shown.text


def test_a_sleep_with_no_dream_holds_a_waiting_one_over(game):
    game.do(GM, "dream send", character="Ann", text="qzwaiting", next_sleep=True)
    game.do(GM, "dream choose", character="Ann", tone="neither")
    assert not night(game)
    assert "qzwaiting" in night(game)


def test_a_chosen_tone_says_that_it_comes_after_what_was_written(game):
    game.do(GM, "dream send", character="Ann", text="qzwaiting", next_sleep=True)
    chosen = game.do(GM, "dream choose", character="Ann", tone="nightmare").text
    assert "Once what you wrote has been dreamt" in chosen
    assert chosen.index("qzwaiting") < chosen.index("A woven nightmare")


def test_what_waits_can_be_listed_and_cancelled(game):
    for text in ("qzfirst", "qzsecond"):
        game.do(GM, "dream send", character="Ann", text=text, next_sleep=True)
    game.do(GM, "dream omen", text="qzomen", character="Bo")
    waiting = game.do(GM, "dream waiting")
    assert waiting.private
    assert "qzomen" in waiting.text
    assert "qzomen" not in game.do(GM, "dream waiting", character="Ann").text
    assert "Cancelled for Ann" in game.press(GM, waiting["Your dream “qzfirst”"]).text
    assert game.press(GM, waiting["Your dream “qzfirst”"]).refused
    assert "qzsecond" in night(game)


def test_a_dream_to_review_is_listed_and_its_omen_outlasts_a_skip(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    game.do(GM, "dream omen", text="qzomen", character="Ann")
    game.do(GM, "dream send", character="Ann")
    waiting = game.do(GM, "dream waiting")
    assert "To review" in waiting.text
    game.press(GM, game.press(GM, waiting["Ann"])["Skip"])
    assert "qzomen" in game.do(GM, "dream waiting").text


def test_the_dead_are_said_to_be_dead_and_the_living_not(game):
    assert "Nobody in The Salt Road has died" in game(GM, "gm revive", character="Ann").text
    game.do(GM, "gm death", character="Ann")
    assert "Ann has died" in game(GM, "dream send", character="Ann", text="A bell").text
