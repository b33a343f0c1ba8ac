"""No change to a campaign rewrites the weather that its parties have had."""

import pytest

from rules.core.game_time import DAY, MORNING
from rules.world.weather.ground import underfoot_at
from rules.world.weather.sky import sky_at
from tests.whole.direct import ANN, GM, RIVER, Service, Upload

FOG = Upload("fog.yaml", b"skies: {natural: [fog]}")
CHANGES = {
    "a pack": ("campaign homebrew", {"file": FOG}),
    "a date": ("calendar set", {"date": "10 Deepsnow"}),
    "a calendar": ("calendar use", {"name": "gregorian", "date": "2001-01-20"}),
}


@pytest.fixture
def game(tmp_path):
    game = Service(tmp_path / "wayfare.db").start("any")
    game.do(GM, "campaign settings", rule="needs", value="off")
    return game


def weather(game, periods):
    scene, minutes = game.context().scene, [MORNING + period * DAY // 2 for period in periods]
    skies = [sky_at(scene, minute) for minute in minutes]
    return [
        (sky.kind, sky.temperature, sky.until, underfoot_at(scene, minute))
        for sky, minute in zip(skies, minutes, strict=True)
    ]


def change(game, what):
    command, options = CHANGES[what]
    return game.do(GM, command, **options)


@pytest.mark.parametrize("what", CHANGES)
def test_the_past_and_today_stay_and_the_future_changes(game, what):
    game.do(GM, "gm time", hours=3 * 24)
    lived, to_come = weather(game, range(8)), weather(game, range(8, 12))
    change(game, what)
    assert weather(game, range(8)) == lived
    assert weather(game, range(8, 12)) != to_come


def test_a_forecast_outlasts_one_change_after_another(game):
    game.do(GM, "gm time", hours=13)
    game.do(ANN, "weather predict")
    foretold = weather(game, range(3))
    for what in CHANGES:
        change(game, what)
    assert weather(game, range(3)) == foretold


def test_a_campaign_that_has_not_set_out_changes_at_once(game):
    change(game, "a pack")
    assert "Fog" in game.do(ANN, "weather now").text


UNDONE = CHANGES | {"a spell": ("weather set", {"kind": "fog", "days": 5})}


@pytest.fixture
def scouts(game):
    """The GM, in the channel of a second party."""
    game.do(GM, "gm time", hours=1)
    game.do(GM.at(RIVER), "party create", name="Scouts")
    return GM.at(RIVER)


@pytest.mark.parametrize("what", UNDONE)
def test_a_change_is_not_undone_once_another_party_has_lived_under_it(game, scouts, what):
    command, options = UNDONE[what]
    game.do(GM, command, **options)
    game.do(scouts, "gm time", hours=48)
    assert "in Scouts is in the way" in game(GM, "undo").text
    game.do(scouts, "undo")
    game.do(GM, "undo")
    game.do(scouts, "gm time", hours=48)
    assert "in Scouts is in the way" in game(GM, "redo").text


def test_a_pack_is_undone_while_the_other_party_is_still_under_the_old_weather(game, scouts):
    change(game, "a pack")
    game.do(scouts, "gm time", hours=2)
    assert "Undone" in game.do(GM, "undo").text
