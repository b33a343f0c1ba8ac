"""A player who knows only five commands, and presses whatever they offer."""

import re
from pathlib import Path

import pytest

from rules.games.registry import GAMES
from tests.whole.direct import ANN, COMMANDS, GM, STRANGER

COMMAND = re.compile(rf"/({'|'.join(COMMANDS)})\b")


@pytest.fixture(params=GAMES)
def service(game, request):
    game.press(GM, game.do(GM, "campaign delete")["Delete for good"])
    return game.start(request.param)


def pressing(service, *labels):
    shown = service.do(ANN, "party show")
    for label in "More…", *labels:
        shown = service.press(ANN, shown[label])
    return shown


def test_help_and_the_manual_lead_with_the_same_five(service):
    named = COMMAND.findall(service.do(ANN, "help").text)
    manual = (Path(__file__).parents[3] / "docs/playing.md").read_text("utf-8")
    assert len(named) == 5
    assert COMMAND.findall(manual)[:5] == named


def test_nothing_on_offer_is_a_dead_end(service):
    service.do(GM, "calendar use", name="gregorian")
    for control in pressing(service).controls:
        with service.trial():
            shown = service.press(ANN, control)
            assert shown.controls or not shown.refused, f"{control.label}: {shown.text}"


def test_a_player_uses_the_stores(service):
    before = service.context().scene.held("food")
    used = pressing(service, "Use an item", "Food")
    assert not used.private
    assert service.context().scene.held("food") == before - 1


def test_a_player_marks_harm_and_makes_a_check(game):
    form = pressing(game, "Mark a change", "Reverie Wounds")
    assert "Reverie Wounds 0 → 2" in game.press(ANN, form["Submit"], amount="+2").text
    assert "Ann, Survival" in pressing(game, "Make a check", "Survival").text


def test_an_onlooker_is_offered_only_what_they_may_see(service):
    for control in service.do(STRANGER, "help").controls:
        assert not service.press(STRANGER, control).refused, control.label
