"""Replies about rests and errands say what happened, and refusals give a way on."""

from tests.whole.direct import ANN, GM


def test_a_foragers_helpers_are_named(new_game):
    assert "Ann takes Bo along" in new_game("wwn").do(ANN, "forage", helpers=1).text


def test_a_short_rest_in_the_hexcrawl_says_how_long_it_was(new_game):
    assert "rests for 4 h" in new_game("wwn").do(GM, "rest", minutes=240).text


def test_a_mode_that_the_hexcrawl_lacks_can_be_left_out(new_game):
    service = new_game("wwn")
    refused = service(GM, "rest", mode="deep")
    assert not service.press(GM, refused["Go on without “mode”"]).refused


def test_orders_that_clash_are_named_by_what_was_chosen(new_game):
    refused = new_game()(ANN, "party nights", mode="deep", watches=2)
    assert "Deep rest and 2 watches don't go together" in refused.text


def test_a_rest_suggests_only_its_modes(new_game):
    assert set(new_game().suggest(GM, "rest", "mode").values()) == {"Light", "Heavy", "Deep"}
