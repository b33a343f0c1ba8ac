"""Dreams that come true."""

from dataclasses import replace

import pytest

from bot.store import dreams
from rules.core.dreams import Prophecy
from rules.core.grid import Coord
from rules.dreams.prophecy import remind_dreamers
from rules.engine.interruptions import foresight
from tests.scripted import ScriptedDice
from tests.whole.direct import ANN, BO, GM, RIVER, Service, Upload

DAY = 1440
MAP = "\n".join(f"{x:02}{y:02} grass" for x in range(1, 8) for y in range(1, 8))
HAIL, STORM = {"damp": 210, "oddity": 1, "timing": 1}, {"damp": 255, "wind": 255}


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Every scene that is dreamt can foretell. The sky is overcast, and the road is empty."""
    dice = ScriptedDice()
    monkeypatch.setattr("bot.requests.context.dice_for", lambda _: dice)
    monkeypatch.setattr("rules.dreams.weave._choose_scene", loom)
    game = Service(tmp_path / "wayfare.db").start("wwn")
    game.dice = dice
    game.do(ANN, "dream delivery", where="dm")
    return game


def loom(night, _):
    return night.index.scenes["dream"][night.take(["scene:loom"])]


def foretell(game):
    shown = game.do(GM, "dream send", character="Ann")
    (prophecy,) = game.party().prophecies or [None]
    return prophecy, shown


def letters_to(user, shown):
    return "\n".join(letter.text for address, letter in shown.mail if address == user.id)


def sign_of(game):
    return next(dreams.of_user(game.db, ANN.id)).sign


def with_a_tower(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.do(GM, "map import", file=Upload("map.txt", MAP.encode()))
    game.do(GM, "map edit", hex="0402", landmark="tower", name="Qzspire", notes="qznote")
    game.do(GM, "map place", hex="0404")


def test_foretold_weather_comes_and_only_the_dreamer_is_reminded(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.dice.front(DAY + 600, **HAIL)
    _, dreamt = foretell(game)
    sign = sign_of(game)
    assert sign in letters_to(ANN, dreamt)
    assert "Hail" not in letters_to(ANN, dreamt)
    assert "Foretold: Hail" in game.do(GM, "dream waiting").text
    assert not letters_to(ANN, game.do(GM, "gm time", hours=12))
    later = game.do(GM, "gm time", hours=14, sleeping=True)
    assert sign in letters_to(ANN, later)
    assert "You dreamt it on Day 1, in “Tomorrow, on the Loom”" in letters_to(ANN, later)
    assert sign not in later.text + game.do(BO, "log").everything
    assert not game.party().prophecies


def test_a_foretold_creature_takes_the_next_encounters_place_and_adds_none(game):
    prophecy, _ = foretell(game)
    game.do(GM, "travel")
    assert not game.party().pending
    game.dice.always("encounter-check", 1)
    game.dice.always("encounter", 1)
    met = game.do(GM, "travel")
    assert game.party().met[-1] == prophecy.key
    assert "You Have Seen This" in letters_to(ANN, met)


def test_no_creature_is_foretold_where_the_road_brings_none(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    assert foretell(game)[0] is None


def test_the_gm_cancels_one(game):
    prophecy, _ = foretell(game)
    waiting = game.do(GM, "dream waiting")
    game.press(GM, next(one for one in waiting.controls if one.label.startswith("Foretold")))
    game.dice.always("encounter-check", 1)
    game.dice.always("encounter", 1)
    assert not letters_to(ANN, game.do(GM, "travel"))
    assert game.party().met[-1] != prophecy.key


def test_a_place_is_foretold_without_its_name_or_notes(game):
    with_a_tower(game)
    prophecy, dreamt = foretell(game)
    assert (prophecy.kind, prophecy.key) == ("place", "0402")
    assert "qz" not in letters_to(ANN, dreamt).lower()
    assert "Qzspire" in game.do(GM, "dream waiting").text
    arrival = game.do(GM, "travel", direction="north", miles=24)
    assert "You Have Seen This" in letters_to(ANN, arrival)


def test_nothing_is_foretold_of_places_and_nobody_is_reminded_while_lost(game):
    with_a_tower(game)
    scene = game.context().scene
    party, ann = scene.party, scene.party.characters[0]
    party.position.believed = Coord(5, 5)
    assert foresight.things_to_come(scene, ann) == []
    come = Prophecy(kind="weather", key="overcast", sight="", until=DAY, character=ann.id)
    party.prophecies = [replace(come)]
    remind_dreamers(scene)
    assert scene.dreams == []
    party.position.believed, party.minute = party.position.true, 9 * DAY
    remind_dreamers(scene)
    assert len(scene.dreams) == 1


def test_what_a_player_avoids_is_never_foretold(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.dice.front(DAY + 600, **STORM)
    game.do(ANN, "dream limits", avoid="storms")
    assert foretell(game)[0] is None
    game.do(ANN, "dream limits", allow="storms")
    assert foretell(game)[0].key == "storm"


@pytest.mark.parametrize("verdict", ["Skip", "Redraw"])
def test_a_dream_that_is_not_sent_foretells_nothing(game, verdict):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    assert foretell(game)[0]
    game.press(GM, game.do(GM, "dream journal", character="Ann")[verdict])
    assert not game.party().prophecies


def test_undo_takes_a_prophecy_back_and_an_export_keeps_it(game):
    prophecy, _ = foretell(game)
    assert prophecy.key.encode() in game.do(GM, "campaign export").file
    game.do(GM, "undo")
    assert not game.party().prophecies


def test_a_limit_set_since_the_dream_veils_its_reminder(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.dice.front(DAY + 600, **STORM)
    foretell(game)
    game.do(ANN, "dream limits", avoid="storms")
    later = game.do(GM, "gm time", hours=26)
    assert "never to dream of" in letters_to(ANN, later)
    assert "You dreamt it" in later.aside.text


def test_a_gm_who_only_looks_at_an_encounter_fulfils_nothing(game):
    prophecy, _ = foretell(game)
    game.dice.always("encounter", 1)
    while prophecy.key not in game.party().met:
        assert not letters_to(ANN, game.do(GM, "gm encounter"))
    assert game.party().prophecies == [prophecy]


def test_dreams_sent_together_hold_one_prophecy_and_only_its_own_dream_takes_it_back(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    game.dice.front(DAY + 600, **HAIL)
    prophecy, _ = foretell(game)
    game.do(GM, "dream send", character="Ann")
    game.press(GM, game.do(GM, "dream journal", character="Ann")["Skip"])
    assert game.party().prophecies == [prophecy]


def test_a_skipped_dream_foretells_nothing_in_the_party_that_its_dreamer_has_left_with(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    foretell(game)
    draft = game.do(GM, "dream journal", character="Ann")
    game.do(GM, "party split", name="Scouts", characters="Ann", channel=GM.at(RIVER).place)
    assert game.party(RIVER).prophecies
    game.press(GM, draft["Skip"])
    assert not game.party(RIVER).prophecies


def test_without_dms_a_reminder_is_announced_like_any_dream(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.do(ANN, "dream delivery", where="private")
    game.dice.front(DAY + 600, **HAIL)
    _, sent = foretell(game)
    later = game.do(GM, "gm time", hours=26)
    ((_, notice),) = later.mail
    assert notice.text == sent.mail[0][1].text
    assert "Read my dream" not in later.everything
    assert "You Have Seen This" in game.press(ANN, notice["Read my dream"]).text


def test_a_prophecy_with_nobody_to_remind_sends_the_gm_no_empty_digest(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.dice.front(DAY + 600, **HAIL)
    foretell(game)
    game.do(GM, "character edit", character="Ann", player=BO)
    assert "Nothing was kept" not in game.do(GM, "gm time", hours=26).aside.text


def test_a_journey_that_waited_for_a_players_roll_still_reminds(tmp_path, game):
    game = Service(tmp_path / "other.db").start("5e")
    game.do(ANN, "dream delivery", where="dm")
    game.do(GM, "campaign settings", rule="rolls", value="players")
    game.do(GM, "campaign settings", rule="navigation", value="off")
    with_a_tower(game)
    game.do(GM, "map edit", hex="0402", stop="never")
    assert foretell(game)[0].kind == "place"
    game.do(GM, "map place", hex="0405")
    shown = game.do(GM, "travel", direction="north", miles=36, push=True)
    assert game.party().pending
    while game.party().pending:
        assert "You Have Seen This" not in letters_to(ANN, shown)
        shown = game.press(GM, shown["Roll for the absent (GM)"])
    assert "You Have Seen This" in letters_to(ANN, shown)


def test_a_foretold_place_waits_on_the_bench_and_follows_a_move(game):
    with_a_tower(game)
    assert foretell(game)[0].kind == "place"
    sign = sign_of(game)
    game.do(GM, "campaign settings", rule="needs", value="off")
    game.do(GM, "campaign settings", rule="dreams", value="off")
    game.do(GM.at(RIVER), "party create", name="River")
    game.do(ANN, "character bench", character="Ann")
    game.do(GM, "gm time", hours=40 * 24, sleeping=True)
    game.do(GM, "character move", character="Ann", party="River")
    game.do(ANN.at(RIVER), "character bench", character="Ann")
    assert not game.party().prophecies
    assert sign in letters_to(ANN, game.do(GM.at(RIVER), "map place", hex="0402"))
