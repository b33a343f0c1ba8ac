"""Which rests bring a dream. Every expected face is the rulebook's."""

import pytest

from rules.core.actions.night import ChooseDream, Rest, SendDream
from rules.core.dice.source import keyed_dice
from rules.core.dreams import Tone
from rules.core.slots import filled
from rules.dreams.sleeper import Sleeper
from rules.dreams.weave import weave
from rules.games.registry import GAMES
from tests.scripted import Game


def tones(game):
    return [str(call.tone) for call in game.scene.dreams]


@pytest.mark.parametrize(
    ("kind", "mode", "by_face"),
    [
        ("long", "heavy", [["nightmare"]] * 2 + [[]] * 2 + [["dream"]] * 2),
        ("short", "heavy", [["nightmare"]] * 2 + [[]] * 2 + [["dream"]] * 2),
        ("long", "deep", [["nightmare"]] * 3 + [["dream"]] * 3),
        ("long", "light", [[]] * 6),
    ],
)
def test_the_dream_die(kind, mode, by_face):
    for face, expected in enumerate(by_face, 1):
        game = Game()
        game.dice.next("dream-die", face)
        game.do(Rest(kind, mode))
        assert tones(game) == expected


@pytest.mark.parametrize(
    ("rule", "mode", "choice", "expected"),
    [
        ("rest", "heavy", "nightmare", ["nightmare"]),
        ("rest", "heavy", "neither", []),
        ("rest", "heavy", "dice", ["dream"]),
        ("rest", "deep", "neither", ["dream"]),
        ("rest", "light", "nightmare", []),
        ("exploration", "", "dice", []),
        ("environment", "", "nightmare", ["nightmare"]),
    ],
)
def test_the_gm_chooses_where_the_rules_allow(rule, mode, choice, expected):
    game = Game(rest=rule)
    game.dice.always("dream-die", 6)
    game.do(ChooseDream("Ann", choice))
    game.do(Rest(mode=mode))
    assert tones(game) == expected


@pytest.mark.parametrize("rule", ["rest", "exploration", "environment"])
def test_a_waiting_dream_comes_with_the_next_sleep_and_not_before(rule):
    game = Game(rest=rule)
    game.do(SendDream("Ann", wait=True, text="A bell."))
    game.do(SendDream("Ann"))
    assert [call.written for call in game.scene.dreams] == [""]
    game.do(Rest())
    assert [call.written for call in game.scene.dreams] == ["A bell."]


@pytest.mark.parametrize("tone", Tone)
def test_no_sign_of_drift_comes_between_a_scene_and_its_question(tone):
    book, dice = GAMES["nowhere-land"].built_in_tables.dreams, keyed_dice("drift")
    closes = {scene.title: filled(scene.close, {}) for scene in book.scenes.values()}
    for night in range(200):
        dream = weave(book, Sleeper("Ann", tone, strangeness=9), [], dice("Dream", str(night)))
        assert dream.text.endswith(closes[dream.title])
