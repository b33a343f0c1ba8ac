"""No command or button guesses whose character is meant."""

import pytest

from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, COMMANDS, GM

NAMELESS = {
    "character edit": {"name": "Zed"},
    "character mark": {"what": "exhaustion", "amount": "+1"},
    "character retire": {},
    "character show": {},
    "check": {"bonus": 2},
    "dream anchors": {},
    "forage": {},
    "party nights": {"mode": "light"},
    "track": {"age": "old"},
    "weather predict": {},
}
IN_WWN = {"character mark": {"what": "hp", "amount": "-1"}, "party nights": {"activity": "sentry"}}
IN_ANY = {"character mark": {"what": "hunger", "amount": "+1"}, "party nights": {"watches": 1}}
IN_GAME = {"wwn": IN_WWN, "any": IN_ANY, "5e": IN_ANY}


def test_every_command_that_defaults_to_your_own_character_is_tried():
    defaulting = {
        name
        for name, command in COMMANDS.items()
        if any("your own character" in option.description for option in command.parameters)
    }
    assert defaulting == set(NAMELESS)


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("user", [GM, ANN], ids=["a GM with none", "a player with two"])
def test_a_doubt_is_asked_and_each_button_does_the_same_for_that_character(new_game, system, user):
    service = new_game(system)
    service.do(ANN, "character create", name="Eve")
    for command, options in (NAMELESS | IN_GAME.get(system, {})).items():
        if (system, command) in (("wwn", "dream anchors"), ("any", "check")):
            continue
        asked = service(user, command, **options)
        assert asked.refused, command
        names = ["Ann", "Bo", "Eve"] if user is GM else ["Ann", "Eve"]
        assert [control.label for control in asked.controls] == names, command
        with service.trial():
            named = service.do(user, command, character="Eve", **options)
        with service.trial():
            pressed = service.press(user, asked["Eve"])
        assert (pressed.text, pressed.form) == (named.text, named.form), command


def test_the_only_character_is_still_not_the_gms_to_rename_unasked(new_game):
    service = new_game()
    service.do(BO, "character retire")
    assert service(GM, "character edit", name="Zed").refused
    assert "Ann" in service.do(GM, "check").text


def test_an_action_too_long_for_a_button_names_the_option_to_give(new_game):
    asked = new_game()(GM, "character edit", scores="Forma 3, " * 12)
    assert (asked.refused, asked.controls) == (True, [])
    assert "Ann or Bo" in asked.text
    assert "“character” option" in asked.text


def test_an_adjustment_does_not_fall_on_the_gms_own_character(new_game):
    service = new_game()
    service.do(GM, "character create", name="Gil")
    asked = service(GM, "gm adjust", what="exhaustion", amount="+1")
    service.press(GM, asked["Everyone"])
    assert [who["exhaustion"] for who in service.party().characters] == [1, 1, 1]


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("label", ["Predict", "Forage"])
def test_a_button_for_anyone_asks_a_gm_who(new_game, system, label):
    service = new_game(system)
    asked = service.press(GM, service.do(GM, "weather now")[label])
    done = service.press(GM, asked["Bo"])
    assert not done.refused
    assert "Bo" in done.text


def test_the_question_is_short_and_says_when_not_everyone_fits(new_game):
    service = new_game()
    assert service(GM, "character show").text.strip() == "Which character?"
    service.do(BO, "character retire")
    assert service(GM, "character show").text.strip() == "Is that for Ann?"
    for number in range(26):
        service.do(GM, "character create", name=f"Hand {number}", kind="mount")
    asked = service(GM, "character mark", what="exhaustion", amount="+1")
    assert "Only 25 of 27 fit here" in asked.text
    assert service(GM, "character show")["Hand 3"]
    assert "Hand 3" in service.press(GM, asked["Hand 3"]).text


def test_the_camp_panel_takes_a_players_characters_in_turn_and_says_whose_it_is(new_game):
    service = new_game()
    service.do(ANN, "character create", name="Eve")
    service.do(GM, "gm time", hours=12)
    service.do(GM, "weather set", kind="clear")
    panel = service.do(GM, "camp")
    anns = service.press(ANN, service.press(ANN, panel["Choose"])["Deep rest"])
    eves = service.press(ANN, anns["Ready"])
    assert "Eve's night\n✅ Ann is ready: Deep rest" in eves.text
    assert "Tonight: Light rest" in service.press(ANN, eves["Light rest"]).text
    whose = service.press(ANN, eves["Someone else"])
    assert [control.label for control in whose.controls] == ["Eve", "Ann"]
    assert "✅ Ann: Deep rest\n" in service.press(ANN, panel["Ready"]).text
    asked = service.press(GM, panel["Ready"])
    assert [control.label for control in asked.controls] == ["Bo"]
    service.press(GM, asked["Bo"])
    assert not service.party().camp
