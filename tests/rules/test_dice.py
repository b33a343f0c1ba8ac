"""Dice notation, and the dice that undo cannot reroll."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice.notation import parse
from rules.dice.source import keyed_dice
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "total", "work"),
    [
        ("2d6+1", [3, 4], 8, "2d6 [3, 4] + 1"),
        ("D20 − 2", [1], -1, "1d20 [1] − 2"),
        ("1d8 - 1d4 + 3 - 1", [5, 2], 5, "1d8 [5] − 1d4 [2] + 2"),
        ("-d4", [2], -2, "− 1d4 [2]"),
        ("d%", [87], 87, "1d100 [87]"),
        ("4d6kh3", [1, 5, 3, 4], 12, "4d6kh3 [5, 4, 3] (dropped 1)"),
        ("2d20kl1", [15, 7], 7, "2d20kl1 [7] (dropped 15)"),
        ("2d20k", [7, 15], 15, "2d20kh1 [15] (dropped 7)"),
        ("2d6!", [6, 6, 1, 2], 15, "2d6! [6+6+1, 2]"),
        ("2d6kh1!", [5, 6, 1], 7, "2d6!kh1 [6+1] (dropped 5)"),
        ("7", [], 7, "7"),
    ],
)
def test_a_roll_shows_its_work(text, faces, total, work):
    faces = iter(faces)
    assert parse(text).roll(lambda _: next(faces)) == (total, work)


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("1d20+5 to climb", "to climb"),
        ("2d6 # 3 goblins", "3 goblins"),
        ("1d6 damage", "damage"),
        ("1d6 - fire", "- fire"),
    ],
)
def test_a_comment_may_follow(text, comment):
    assert parse(text).comment == comment


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("can't read", ["", "dice", "2d", "2d6+", "2d6*2", "1.5d6", "2d6 1d4", "1d20 >= 10"]),
        ("can't read", ["2d6+1x", "(2d6)", "4d6dl1", "٢d٦", "9" * 5000]),
        ("up to 200 dice", ["1000000d6", "150d6+51d6", "+".join("1" * 21)]),
        ("at least one die", ["0d6", "1d0", "1d1000001"]),
        ("for ever", ["1d1!"]),
        ("can keep 1 to 2", ["2d6kh3", "2d6kl0"]),
    ],
)
def test_what_cannot_be_rolled_is_refused(reason, texts):
    for text in texts:
        with pytest.raises(Refusal, match=reason):
            parse(text)


def test_a_die_stuck_on_six_stops_exploding():
    assert parse("1d6!").roll(lambda _: 6)[0] == 120


@given(st.text("0123456789dkhl!%+- #x", max_size=12))
def test_any_text_is_refused_or_rolls_the_same_when_written_back(text):
    with suppress(Refusal):
        for pool in parse(text).pools:
            [again] = parse(f"{'+' if pool.sign > 0 else '-'}{pool}").pools
            assert again == pool


def test_keyed_dice_depend_on_seed_purpose_and_moment_alone():
    def faces(seed, purpose, moment):
        die = keyed_dice(seed)(purpose, moment)
        return tuple(die(6) for _ in range(20))

    keys = [("a", "x", "1"), ("a", "x", "1"), ("b", "x", "1"), ("a", "y", "1"), ("a", "x", "2")]
    assert len({faces(*key) for key in keys}) == 4


def test_keyed_dice_stay_fair_over_a_long_run():
    die = keyed_dice("seed")("test", "now")
    counts = Counter(die(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
