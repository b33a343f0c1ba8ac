"""The picker bounds every number, and hides nothing that the rules would take."""

import pytest
from discord import AppCommandOptionType as Kind

from rules.games.registry import GAMES
from tests.whole.direct import COMMANDS, GM

NUMBERS = {
    (name, option.display_name): option
    for name, command in COMMANDS.items()
    for option in command.parameters
    if option.type in (Kind.integer, Kind.number)
}
BESIDES = {
    "check": {"character": "Ann"},
    "forage": {"character": "Ann"},
    "hazard": {"kind": "fall"},
    "map hide": {"hex": "0101"},
    "map reveal": {"hex": "0101"},
    "party nights": {"character": "Ann"},
    "plan": {"direction": "north"},
    "supplies add": {"item": "food"},
    "supplies cache": {"item": "food"},
    "supplies use": {"item": "food"},
    "travel": {"direction": "north"},
    "weather set": {"temperature": "10C"},
}
NOT_TRIED = {"camp", "map import", "party give"}
"""Real time is not the rules' to check, and the others need a picture or a second party."""


def test_every_number_has_both_bounds():
    for name, option in NUMBERS.items():
        assert None not in (option.min_value, option.max_value), name
        assert option.min_value < option.max_value, name
        if not option.required and option.default is not None:
            assert option.min_value <= option.default <= option.max_value, name


@pytest.mark.parametrize("system", GAMES)
def test_the_rules_refuse_what_is_just_outside_the_picker(game, system):
    game.press(GM, game.do(GM, "campaign delete")["Delete for good"])
    game.start(system).do(GM, "map generate", seed="bounds", columns=8, rows=8)
    for (command, name), option in NUMBERS.items():
        step = 1 if option.type is Kind.integer else 0.25
        for value in (
            () if command in NOT_TRIED else (option.min_value - step, option.max_value + step)
        ):
            shown = game(GM, command, **BESIDES.get(command, {}), **{name: value})
            assert shown.refused, (command, name, value)


@pytest.mark.parametrize(
    ("command", "name", "least", "most"),
    [
        ("travel", "days", 1, 60),
        ("travel", "km", 0.1, 2414),
        ("travel", "watches", 1, 4),
        ("plan", "days", 1, 30),
        ("plan", "miles", 1, 360),
        ("rest", "minutes", 10, 480),
        ("party nights", "watches", 0, 2),
        ("check", "total", -5, 1000),
        ("gm time", "hours", 1 / 60, 1440),
        ("supplies add", "amount", 0, 1_000_000),
        ("map generate", "columns", 4, 100),
        ("map scale", "miles", 0.5, 100),
    ],
)
def test_the_picker_takes_what_the_manual_allows(command, name, least, most):
    option = NUMBERS[command, name]
    assert option.min_value <= least < most <= option.max_value
