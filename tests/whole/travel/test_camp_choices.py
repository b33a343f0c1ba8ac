"""Each player's private menus for the night."""

import pytest

from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, CY, GM, STRANGER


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


def tonight(shown):
    return [line[2:] for line in shown.text.split("\n") if line.startswith(("⏳ ", "✅ "))]


@pytest.mark.parametrize("system", GAMES)
def test_keeping_a_night_keeps_it_as_it_was_shown(new_game, system):
    service = new_game(system)
    for name in ("Cy", "Di", "Ed", "Fay"):
        service.do(CY, "character create", name=name)
    panel = service.do(GM, "camp")
    for player in (ANN, CY, CY, CY, CY):
        service.press(player, service.press(player, panel["Choose"])["Ready, and every night"])
    assert tonight(service.do(GM, "camp")) == tonight(panel)


@pytest.mark.parametrize("system", GAMES)
def test_standing_orders_can_be_taken_back(new_game, system):
    service = new_game(system)
    service.do(ANN, "party nights", watches=1)
    service.do(GM, "camp")
    assert "The camp is waiting on Bo." in service.do(ANN, "party show").text
    sheet = service.do(ANN, "character show")
    assert "1 watch" in sheet.text
    assert service.press(BO, sheet["Ask me each night"]).refused
    service.press(ANN, sheet["Ask me each night"])
    assert "The camp is waiting on Ann and Bo." in service.do(ANN, "party show").text


def test_the_wildlife_above_cannot_be_studied_from_a_dungeon(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.do(GM, "dungeon enter")
    offered = labels(game.press(ANN, game.do(GM, "camp")["Choose"]))
    assert "Meditate" in offered
    assert not offered & {"Study fauna and flora", "Forage", "Deep rest"}
