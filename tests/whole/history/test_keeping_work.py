"""Nothing destroys work unasked: not undo, a merge, or a table with no name."""

import pytest

from tests.whole.direct import ANN, BO, CY, GM, MANAGER, RIVER, SPARE, STRANGER, Upload
from tests.whole.secrets import MAP

SCOUTS = GM.at(RIVER)


def paste(game, text, gm=GM, **options):
    return game.press(gm, game.do(gm, "table paste", **options)["Submit"], text=text)


def test_undo_never_deletes_an_imported_campaign(game):
    file = Upload("campaign.json", game.do(GM, "campaign export").file)
    copy, other = STRANGER.at(SPARE), STRANGER.at(RIVER)
    game.do(copy, "campaign import", file=file)
    game.do(other, "party create", name="Scouts")
    game.do(other, "gm time", hours=48)
    assert "nothing to undo" in game(copy, "undo").text
    assert "Day 3" in game.do(other, "party show").text


def test_a_map_is_not_undone_from_under_a_party_that_has_played_on_it(game):
    game.do(GM, "map import", file=Upload("map.txt", MAP))
    game.press(GM, game.do(GM, "map import", file=Upload("map.txt", MAP))["Replace the map"])
    game.do(SCOUTS, "party create", name="Scouts")
    game.do(SCOUTS, "map edit", hex="0909", notes="A night's prep")
    assert "in Scouts is in the way" in game(GM, "undo").text
    assert "A night's prep" in game.do(GM, "map edit", hex="0909").text


def test_every_party_hears_when_the_map_under_it_changes(game):
    def heard_by_scouts(shown):
        return " ".join(letter.text for address, letter in shown.mail if address == RIVER)

    game.do(SCOUTS, "party create", name="Scouts")
    game.do(GM, "map import", file=Upload("map.txt", b'0101 plains "Oakrest"'))
    other = Upload("map.txt", b'0505 plains "Millden"')
    replaced = game.press(GM, game.do(GM, "map import", file=other)["Replace the map"])
    assert "Millden (0505)\n🗺️ The GM has brought in a new map." in heard_by_scouts(replaced)
    assert "The party is at Oakrest (0101)" in heard_by_scouts(game.do(GM, "undo"))
    assert "The party is on no map" in heard_by_scouts(game.do(GM, "undo"))
    assert "The party is at Oakrest (0101)" in heard_by_scouts(game.do(GM, "redo"))


def paint(game, gm, terrain):
    game.do(gm, "map paint", hexes="0101", terrain=terrain)


@pytest.fixture
def two_parties(game):
    game.do(GM, "map generate", seed="a", columns=8, rows=8)
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=SCOUTS.place)
    return game


def test_undo_changes_no_map_that_is_out_of_use(two_parties):
    """Or it could bring back a terrain that a pack has since dropped."""
    game, glass = two_parties, b"terrains: {glass: {name: Glass, speed: 0.5}}"
    game.do(GM, "campaign homebrew", file=Upload("pack.yaml", glass))
    paint(game, SCOUTS, "glass")
    paint(game, SCOUTS, "plains")
    game.press(GM, game.do(GM, "map generate", seed="b", columns=8, rows=8)["Replace the map"])
    assert "a map that is not in use" in game(SCOUTS, "undo").text
    game.do(GM, "undo")
    game.do(SCOUTS, "undo")
    assert "Glass" in game.do(GM, "map edit", hex="0101").text


def test_a_redo_says_whether_what_it_came_after_can_come_back(two_parties):
    game = two_parties
    paint(game, SCOUTS, "swamp")
    paint(game, GM, "desert")
    game.do(GM, "undo")
    game.do(SCOUTS, "undo")
    assert "Bring it back first, with /redo" in game(GM, "redo").text
    with game.trial():
        game.do(SCOUTS, "redo")
        game.do(GM, "redo")
    paint(game, SCOUTS, "jungle")
    assert "can no longer be redone. Give the command again" in game(GM, "redo").text


def test_steps_that_a_merged_party_stands_between_are_taken_one_at_a_time(two_parties):
    game = two_parties
    asked = game.do(SCOUTS, "map generate", seed="b", columns=8, rows=8)
    game.press(SCOUTS, asked["Replace the map"])
    game.do(GM, "party merge", party="Scouts")
    assert "one at a time" in game.press(GM, game.do(GM, "undo", steps=2)["Take them back"]).text
    for gm in (GM, SCOUTS, GM):
        game.do(gm, "undo")


def test_a_split_is_not_undone_while_the_new_party_has_work_of_its_own(game):
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=SCOUTS.place)
    game.do(SCOUTS, "dream send", character="Bo", text="A bell")
    assert "in Scouts is in the way. Take it back first, with /undo" in game(GM, "undo").text
    game.do(SCOUTS, "undo")
    game.do(GM, "undo")
    assert "Bo" in game.do(ANN, "party show").text


def test_a_table_is_not_undone_once_another_party_relies_on_it(game):
    game.do(SCOUTS, "party create", name="Scouts")
    paste(game, "1 Figs\n2 Eggs", name="Wares")
    with game.trial():
        game.do(SCOUTS, "table use", name="Wares", use="forage")
        assert "put to use" in game(GM, "undo").text
    with game.trial():
        paste(game, "1 A pedlar with [Wares]\n2 Nobody", SCOUTS, name="Road")
        assert "in Scouts is in the way" in game(GM, "undo").text
    assert "Undone" in game.do(GM, "undo").text


def test_redo_says_what_ended_the_chance(game):
    game.do(GM, "travel")
    game.do(GM, "undo")
    check = game.do(ANN, "check", test="survival")
    refusal = game(GM, "redo").text
    assert "24 miles" in refusal
    assert check.pages[0].title in refusal


@pytest.fixture
def merged(game):
    """The scouts foraged, and rolled for the GM, before they joined the others."""
    game.do(SCOUTS, "party create", name="Scouts")
    game.do(CY.at(RIVER), "character create", name="Cy")
    game.do(CY.at(RIVER), "forage")
    game.do(CY.at(RIVER), "roll", dice="1d6 qzblind", secret=True)
    game.do(GM, "party meet", party="Scouts")
    game.do(GM, "party merge", party="Scouts")
    return game


def test_a_merge_keeps_the_gms_unread_news(merged):
    assert "qzblind" in merged.do(GM, "gm inbox").text


def test_a_merge_keeps_both_journals(merged):
    log = merged.do(BO, "log")
    for journal in (log.text, merged.press(BO, log["Download it all"]).file.decode()):
        assert journal.index("Ann joins") < journal.index("Scouts, before joining")
        assert "Cy looks for food" in journal
        assert "qzblind" not in journal
    merged.do(GM, "undo")
    assert "Cy looks for food" not in merged.do(BO, "log").text


def test_both_journals_travel_in_an_export(merged):
    file = Upload("campaign.json", merged.do(GM, "campaign export").file)
    merged.do(GM.at(SPARE), "campaign import", file=file)
    assert "Cy looks for food" in merged.do(GM.at(SPARE), "log").text


def test_a_second_table_with_no_name_does_not_replace_the_first(game):
    paste(game, "1-3 Wolves\n4-6 Wolves again")
    assert "Replaced" not in paste(game, "1-3 Bears\n4-6 Bears again").text
    assert "Wolves" in game.do(GM, "table roll", name="Table").text
    assert "Bears" in game.do(GM, "table roll", name="Table 2").text


def test_deleting_a_table_that_another_rolls_on_asks_first(game):
    paste(game, "1 Figs\n2 Figs too", name="Wares")
    paste(game, "1 A pedlar with [Wares]\n2 A cart of [Wares]", name="Road")
    asked = game(GM, "table delete", name="Wares")
    assert "rolled by Road" in asked.text
    assert "Figs" in game.do(GM, "table roll", name="Road").text
    assert "Wares is deleted" in game.press(GM, asked["Delete anyway"]).text
    assert "Road is deleted" in game.do(GM, "table delete", name="Road").text


def test_a_table_can_be_replaced_by_one_that_breaks_what_would_be_a_loop(game):
    paste(game, "1 [Road]\n2 Figs", name="Wares")
    assert "loop" in paste(game, "1 [Wares]\n2 Mud", name="Road").text
    assert "Replaced Wares" in paste(game, "1 Eggs\n2 Figs", name="Wares").text
    assert not paste(game, "1 [Wares]\n2 Mud", name="Road").refused


def test_deleting_a_table_that_is_in_use_asks_first(game):
    paste(game, "1 Figs\n2 Eggs", name="Wares")
    game.do(GM, "table use", name="Wares", use="forage")
    assert "in use for Forage finds" in game(GM, "table delete", name="Wares").text


def test_undoing_a_split_keeps_the_new_partys_news_and_its_redo(game):
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=SCOUTS.place)
    game.do(BO.at(RIVER), "roll", dice="1d6 qzblind", secret=True)
    game.do(BO.at(RIVER), "forage")
    game.do(SCOUTS, "undo")
    game.do(GM, "undo")
    assert "qzblind" in game.do(GM, "gm inbox").text
    game.do(GM, "redo")
    assert "Bo looks for food" in game.do(SCOUTS, "redo").text


def test_undo_says_what_a_small_change_was(game):
    game.do(GM, "character edit", character="Ann", player=CY)
    assert "Ann has a new player" in game.do(GM, "undo").text


def test_a_takeover_keeps_what_undo_it_can_and_strands_no_dream(game):
    game.do(GM, "campaign settings", rule="dreams", value="review")
    game.do(GM, "dream send", character="Ann")
    game.do(ANN, "forage")
    game.do(MANAGER, "campaign takeover")
    assert game.do(ANN, "dream journal")["Answer"]
    assert "Ann looks for food" in game.do(MANAGER, "undo").text
    assert game(MANAGER, "undo").refused
