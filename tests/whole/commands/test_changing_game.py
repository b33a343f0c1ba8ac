"""A GM who named no game picks one from the first message."""

import pytest

from rules.games.registry import DEFAULT_GAME, GAMES
from tests.whole.direct import ANN, GM


@pytest.mark.parametrize("system", sorted(GAMES.keys() - {DEFAULT_GAME}))
def test_it_is_as_if_the_game_had_been_named(service, system):
    with service.trial():
        service.do(GM, "campaign start", name="Salt", system=system)
        named = service.records()
    welcome = service.do(GM, "campaign start", name="Salt")
    assert service.press(ANN, welcome[GAMES[system].name]).refused
    changed = service.press(GM, welcome[GAMES[system].name])
    assert service.records() == named
    service.press(ANN, service.press(ANN, changed["Join"])["Submit"], name="Ann")
    assert "miles" in service.do(GM, "travel").text


@pytest.mark.parametrize(
    ("user", "command", "options"),
    [
        (ANN, "character create", {"name": "Ann"}),
        (GM, "campaign staff", {"add_gm": ANN}),
        (GM, "campaign settings", {"rule": "units", "value": "metric"}),
    ],
)
def test_nothing_that_was_done_is_lost_to_it(service, user, command, options):
    welcome = service.do(GM, "campaign start", name="Salt")
    service.do(user, command, **options)
    before = service.records()
    assert "Play has begun" in service.press(GM, welcome["5E"]).text
    assert service.records() == before
