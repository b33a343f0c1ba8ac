"""A GM's key, from the file or the form to the table."""

import pytest

from tests.whole.direct import ANN, GM, Upload

MAP = "\n".join(f"{x:02}{y:02} grass" for x in range(1, 4) for y in range(1, 21))
KEY = """Hex,Name,Read aloud,Notes
202,Bandit toll,A rope bars the road.,qznote
203,Wyrmhole,qzwords,qznote
909,Elsewhere,,qznote
"""


def upload(game, text, **options):
    return game(GM, "map import", file=Upload("file.txt", text.encode("cp1252")), **options)


def exported(game):
    return game.do(GM, "map export").file


@pytest.fixture
def mapped(game):
    assert "no map yet" in upload(game, KEY).text
    upload(game, MAP)
    game.do(GM, "map place", hex="0201")
    for rule in ("needs", "navigation", "hazards"):
        game.do(GM, "campaign settings", rule=rule, value="off")
    return game


def test_a_key_is_imported_whole_played_and_taken_back(mapped):
    game, before = mapped, exported(mapped)
    assert upload(game, KEY + "2O4,Typo,,Oops").refused
    assert "lacks, such as 0909" in upload(game, "## 0909\nFar").text
    assert exported(game) == before
    reply = upload(game, KEY)
    assert reply.private
    assert "A key of 2 hexes" in reply.text
    assert "not on the map: 0909" in reply.text
    assert game.suggest(GM, "map reveal", "hex", "wyrm")

    told = game.do(GM, "map reveal", hex="Wyrmhole", rumour="It glows.")
    stopped = game.press(GM, told["Travel to Wyrmhole"])
    assert "A rope bars the road." in stopped.text
    assert "qznote" in stopped.aside.text
    drawn = game.do(ANN, "map show")
    again = [game.press(ANN, drawn[label]) for label in ("About Bandit toll", "Rumours")]
    assert "A rope" in again[0].text
    assert "It glows." in again[1].text
    seen = [told, stopped, *again, game.press(ANN, stopped["Details"]), game.do(ANN, "log")]
    assert "qz" not in "".join(one.everything for one in seen)
    game.restart()
    assert "qzwords" in game.press(GM, stopped["Continue"]).text

    for _ in range(4):
        game.do(GM, "undo")
    assert exported(game) == before


@pytest.mark.parametrize(
    ("choice", "notes", "name"),
    [
        ("Add to them", "Mine\nqznote\nAlso called Bandit toll.", "Ford"),
        ("Replace them", "notes**\nqznote", "Bandit toll"),
    ],
)
def test_words_that_are_there_already_are_asked_about(mapped, choice, notes, name):
    game = mapped
    game.do(GM, "map edit", hex="0202", name="Ford", notes="Mine", sites="A well")
    before, asked = exported(game), upload(game, KEY)
    assert "already: 0202" in asked.text
    assert exported(game) == before
    game.press(GM, asked[choice])
    shown = game.do(GM, "map edit", hex="0202").text
    assert all(words in shown for words in (notes, f"0202 {name}", "A well"))
    assert "no longer waiting" in game.press(GM, asked[choice]).text


def test_a_form_writes_and_clears_and_never_cuts_long_notes(mapped):
    game = mapped

    def form():
        return game.press(GM, game.do(GM, "map edit", hex="0202")["Write"])["Submit"]

    stale = form()
    saved = game.press(GM, form(), arrival="A rope.", notes="Six", rumour="")
    assert "first time" in saved.text
    assert "changed while" in game.press(GM, stale, arrival="", notes="Old", rumour="").text
    assert "A rope." not in game.press(GM, form(), arrival="", notes="Six", rumour="").text
    game.do(GM, "map edit", hex="0202", notes="n" * 5000)
    game.press(GM, form(), arrival="", more_notes="More", rumour="")
    assert b"n" * 5000 + b"\\nMore" in exported(game)


def test_words_outlast_the_shortening_of_a_long_report(mapped):
    game = mapped
    upload(game, "\n".join(f"## 02{row:02} Inn {row}\n" for row in range(2, 21)))
    game.do(GM, "map edit", hex="0211", arrival="A rope bars the road.")
    game.do(GM, "map reveal", hex="0220")
    report = game.do(GM, "travel", to="0220").text
    assert "more, under Details" in report
    assert "Inn 11.\n📜 A rope bars the road." in report


@pytest.mark.parametrize("command", ["travel", "plan"])
def test_only_a_gm_is_told_that_a_goal_has_yet_to_be_revealed(mapped, command):
    game = mapped
    game.do(GM, "party orders", leaders="everyone")
    unkeyed = game(ANN, command, to="wyrmhole").everything
    game.do(GM, "map edit", hex="0209", name="Wyrmhole", rumour="It glows.")
    assert game(ANN, command, to="wyrmhole").everything == unkeyed
    refusal = game(GM, command, to="wyrmhole")
    assert refusal.private
    assert "The party has not heard of Wyrmhole." in refusal.text
    assert "It glows." in game.press(GM, refusal["Reveal with its rumour"]).text
    game.do(ANN, "travel", to="wyrmhole")


def test_a_key_that_looks_like_a_map_can_be_called_a_key(mapped):
    assert "Replace the map" in upload(mapped, "0202 ruined tower").text
    assert "A key of 1 hex" in upload(mapped, "0202 ruined tower", key=True).text
