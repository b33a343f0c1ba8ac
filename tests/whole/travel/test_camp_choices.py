"""Each player's private menus for the night."""

import pytest

from tests.whole.direct import ANN, BO, GM, STRANGER


def labels(shown):
    return {control.label for control in shown.controls}


def chosen(shown):
    menus = shown.pages[0].selects
    return [label for menu in menus for label, value, _ in menu.options if value == menu.chosen]


@pytest.mark.parametrize(
    ("system", "choice"),
    [
        ("any", "2 watches"),
        ("5e", "Goodberry"),
        ("nowhere-land", "Scout"),
        ("wwn", "Sleep through"),
    ],
)
def test_choices_are_private_and_show_what_is_chosen(new_game, system, choice):
    service = new_game(system)
    panel = service.do(GM, "camp")
    assert not panel.pages[0].selects
    assert service.press(STRANGER, panel["Choose"]).refused
    menus = service.press(ANN, panel["Choose"])
    assert (menus.private, chosen(menus)) == (True, [])
    assert service.press(BO, menus[choice]).refused
    assert service.press(ANN, menus[choice]).private
    assert chosen(service.press(ANN, panel["Choose"])) == [choice]
    assert service.press(ANN, menus["Ready"]).private
    assert not service.press(BO, service.press(BO, panel["Choose"])["Ready"]).private
    assert service.press(ANN, menus[choice]).refused


def test_only_what_is_possible_tonight_is_offered(game):
    game.do(GM, "gm time", hours=12)
    game.do(GM, "weather set", kind="clear")
    panel = game.do(GM, "camp")

    def offered(player=ANN):
        return labels(game.press(player, panel["Choose"]))

    assert offered() >= {"Deep rest", "Cook"}
    assert not offered() & {"Tend wounds", "Craft", "Map the domain", "Seek a known species"}
    game.press(ANN, game.press(ANN, panel["Choose"])["Cook"])
    game.do(GM, "weather set", kind="thunderstorm")
    game.do(GM, "gm adjust", what="Food", amount="0")
    game.do(GM, "supplies add", item="materials", amount=1)
    for score in ("Forma wounds", "Anima wounds"):
        game.do(GM, "gm adjust", what=score, amount="1", character="Bo")
    assert not offered() & {"Deep rest", "Cook", "Recover Forma first"}
    assert offered(BO) >= {"Tend wounds", "Craft", "Recover Forma first"}
    told = game.press(ANN, panel["Choose"]).text
    assert "Deep rest needs quiet" in told
    assert "Cook will come to nothing: it needs food." in told


def test_the_gm_chooses_for_each_of_the_absent(game):
    game.do(GM, "character create", name="Guide")
    own = game.press(GM, game.do(GM, "camp")["Choose"])
    whose = game.press(GM, own["Someone else"])
    game.press(GM, own["Ready"])
    for name in ("Ann", "Bo"):
        menus = game.press(GM, game.press(GM, whose[name])["Light rest"])
        assert "Ready, and every night" not in labels(menus)
        whose = game.press(GM, menus["Ready"])
    assert "Light rest for Ann and Bo" in whose.text
