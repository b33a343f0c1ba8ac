"""Players' own words, in the journal and on the map."""

import orjson
import pytest

from bot.features.notes import writing
from rules.core.grid import Coord
from rules.world.maps.crossing.bearings import note_step
from rules.world.maps.knowledge import look_around
from tests.whole.direct import (
    ANN,
    BO,
    CY,
    GM,
    RIVER,
    SCREEN,
    SPARE,
    Upload,
    tables_holding,
)

LAND = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 10) for row in range(1, 10))
LAND += '\n0505 plains village "Oakrest"\n0909 plains tower "Unseen"'


@pytest.fixture
def game(game):
    game.do(GM, "map import", file=Upload("map.txt", LAND.encode()))
    game.do(GM, "map place", hex="0505")
    return game


def all_that_is_read(game, user):
    shown = [game.do(user, name) for name in ("log", "recap", "map show")]
    return [one.text for one in shown] + [
        game.press(user, shown[0]["Download it all"]).file.decode()
    ]


def on_the_map(game, user):
    return game.do(user, "map show").text


def split(game):
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=GM.at(RIVER).place)


def test_a_note_is_read_in_the_journal_the_recap_and_at_its_hex(game):
    assert "Ann marks Oakrest (0505)" in game.do(ANN, "note", text="Bad ale", hex="oak").text
    assert all("“Bad ale” — Ann" in text for text in all_that_is_read(game, BO))
    shown = game.do(BO, "map show")
    assert b"noted=[Coord(column=5, row=5)]" in shown.file
    assert "“Bad ale” — Ann" in game.press(BO, shown["About Oakrest"]).text


def test_a_note_stays_text(game):
    shown = game.do(ANN, "note", text="<@1> **a**\n# b [c](https://d.e)", hex="here")
    for text in (shown.text, *all_that_is_read(game, BO)):
        assert r"“\<@1> \*\*a\*\* # b [c]\(https\://d.e)”" in text


def test_a_hex_in_the_fog_is_refused_as_one_that_does_not_exist(game):
    def refusal(typed):
        shown = game(ANN, "note", text="What is here?", hex=typed)
        assert shown.refused
        return shown.text.replace(typed, "")

    assert refusal("0909") == refusal("0101") == refusal("4040")
    assert refusal("Unseen") == refusal("Unreal")


def test_a_hidden_hex_or_another_map_leaves_a_note_in_the_journal_alone(game):
    game.do(ANN, "note", text="qzwell", hex="0504")
    game.do(GM, "map hide", hex="0504")
    assert "qzwell" not in on_the_map(game, ANN)
    game.do(GM, "undo")
    offer = game.do(GM, "map import", file=Upload("map.txt", LAND.encode()))
    game.press(GM, offer.controls[0])
    assert "qzwell" not in on_the_map(game, ANN)
    assert "qzwell" in game.do(ANN, "log").text
    game.do(GM, "undo")
    assert "qzwell" in on_the_map(game, ANN)


def test_a_lost_partys_note_moves_only_when_the_mistake_is_found(game):
    game.do(GM, "map place", hex="0208")
    game.do(GM, "map reveal", hex="0801")
    lost = game.context()
    lost.scene.party.position.true, lost.scene.party.position.believed = Coord(2, 7), Coord(8, 2)
    note_step(lost.scene)
    look_around(lost.scene, 1, "seen")
    lost.scene.world.parties["1"] = lost.scene.party
    lost.records.save(lost.scene.serial - 1)
    assert "hex 0802" in game.do(ANN, "note", text="qzcairn", hex="here").text
    assert "0802: “qzcairn”" in on_the_map(game, ANN)
    game.do(ANN, "note", text="qzknown", hex="0801")
    game.do(ANN, "note", text="qzseen", hex="0803")
    own_data = game.do(ANN, "privacy export").file.decode()
    assert not any("0207" in text for text in (own_data, *all_that_is_read(game, ANN)))
    game.do(GM, "map place", hex="0207")
    assert "0207: “qzcairn”" in on_the_map(game, ANN)
    assert "0208: “qzseen”" in on_the_map(game, ANN)
    assert "“qzknown” — Ann, on hex 0801" in game.do(ANN, "log").text
    game.do(GM, "undo")
    assert "0802: “qzcairn”" in on_the_map(game, ANN)


def test_notes_pass_on_with_a_split_a_shared_map_and_a_merger_as_they_then_stand(game):
    scout = BO.at(RIVER)
    game.do(ANN, "note", text="qzbefore", hex="0505")
    split(game)
    game.do(ANN, "note", text="qzafter", hex="0504")
    game.do(scout, "note", text="qzscouts", hex="0506")
    assert "qzbefore" in on_the_map(game, scout)
    assert not any("qzafter" in text for text in all_that_is_read(game, scout))
    game.do(ANN, "party share-map", party="Scouts")
    game.do(ANN, "note", text="qzlater", hex="0405")
    assert "qzafter" in on_the_map(game, scout)
    assert "qzlater" not in on_the_map(game, scout)
    game.do(GM, "undo")
    assert "qzafter" not in on_the_map(game, scout)
    assert "qzscouts" not in on_the_map(game, ANN)
    game.do(GM, "party merge", party="Scouts")
    assert all(text.count("qzscouts") == 1 for text in all_that_is_read(game, ANN))


def test_undo_takes_no_note_away_even_with_its_day_or_its_party(game):
    game.do(GM, "gm time", hours=48)
    split(game)
    game.do(BO.at(RIVER), "note", text="qzkept", hex="here")
    game.do(GM, "undo")
    game.do(GM, "undo")
    assert "Day 1" in game.do(BO, "log").pages[0].title
    assert all("qzkept" in text for text in all_that_is_read(game, BO))


def test_its_author_or_the_gm_removes_a_note_for_good(game):
    first, second = (game.do(ANN, "note", text=text) for text in ("qzone", "qztwo"))
    assert "Only its author or the GM" in game.press(BO, first["Remove"]).text
    assert not game.press(BO, first["Notes"]).controls
    game.do(ANN, "character retire", character="Ann")
    assert "“qzone” — a former companion" in game.do(BO, "log").text
    assert not game.press(ANN, first["Remove"]).refused
    assert not game.press(GM, game.press(GM, second["Notes"])["qztwo"]).refused
    assert "gone already" in game.press(ANN, first["Remove"]).text
    assert not tables_holding(game, "qzone", "qztwo")


def test_another_campaigns_gm_cannot_remove_a_note(game):
    remove = game.do(ANN, "note", text="qzours")["Remove"]
    there = game.do(CY.at(SPARE), "campaign start", name="Other").reply.stamp
    assert game.press(CY.at(SPARE), remove._replace(stamp=there)).refused
    assert tables_holding(game, "qzours") == {"notes"}


def test_the_list_turns_to_older_notes(game):
    for at in range(12):
        shown = game.do(ANN, "note", text=f"qz{at:02}")
    latest = game.press(ANN, shown["Notes"])
    older = game.press(ANN, latest["Older"])
    assert (latest.text.count("qz"), older.text.count("qz")) == (10, 2)


def test_limits_are_stated_and_nothing_is_kept_past_them(game, monkeypatch):
    monkeypatch.setattr(writing, "MOST_BY_ONE", 1)
    monkeypatch.setattr(writing, "MOST_IN_A_CAMPAIGN", 2)
    assert "300 characters; that has 301" in game(ANN, "note", text="x" * 301).text
    assert "needs some words" in game(ANN, "note", text=" \u200b ").text
    game.do(ANN, "note", text="x" * 300)
    assert "You can keep 1" in game(ANN, "note", text="qzmore").text
    game.do(BO, "note", text="Fine")
    assert "A campaign can keep 2" in game(GM, "note", text="qzmore").text
    assert not tables_holding(game, "qzmore")


def test_notes_travel_in_exports_and_are_erased_with_their_author(game):
    game.do(ANN, "note", text="qzjournal")
    game.do(ANN, "note", text="qzmarked", hex="here")
    game.do(BO, "note", text="Ann owes me")
    split(game)
    game.do(GM, "travel", direction="north")
    export = game.do(GM, "campaign export").file
    game.do(GM.at(SPARE), "campaign import", file=Upload("campaign.json", export))
    assert all("qzmarked" in text for text in all_that_is_read(game, GM.at(SPARE)))
    own = orjson.loads(game.do(ANN, "privacy export").file)["campaigns"][0]["notes"]
    assert [(note["text"], note["hex"]) for note in own] == [
        ("qzjournal", None),
        ("qzmarked", "0505"),
    ]
    assert tables_holding(game, "qzjournal", "qzmarked") == {"notes"}

    game.press(ANN, game.do(ANN, "privacy erase")["Erase for good, names too"])
    game.do(GM, "undo")
    assert not tables_holding(game, "qzjournal", "qzmarked", ANN.id)
    read = [game.do(GM, "campaign export").file.decode()]
    for channel in (GM.channel, RIVER, SPARE):
        read += all_that_is_read(game, GM.at(channel))
    assert not any("qz" in text for text in read)
    assert "Traveller 1 owes me" in game.do(BO, "log").text


def test_a_note_that_is_still_in_the_post_goes_with_it(game):
    game.do(GM, "campaign staff", gm_channel=GM.at(SCREEN).place)
    game.delivers = False
    game.do(GM.at(SCREEN), "note", text="qzposted")
    assert tables_holding(game, "qzposted") == {"notes", "letters"}
    game.press(GM, game.do(GM, "privacy erase")["Erase for good"])
    assert not tables_holding(game, "qzposted")


@pytest.mark.parametrize("damage", [{"text": "x" * 301}, {"user": "-1"}, {"hex": [1, 10**6]}])
def test_a_damaged_note_in_an_export_is_refused_with_its_place(game, damage):
    game.do(ANN, "note", text="Fine", hex="here")
    export = orjson.loads(game.do(GM, "campaign export").file)
    export["notes"][0] |= damage
    shown = game(GM.at(SPARE), "campaign import", file=Upload("c.json", orjson.dumps(export)))
    assert "damaged at notes › 0" in shown.text
