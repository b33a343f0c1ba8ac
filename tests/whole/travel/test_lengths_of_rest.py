"""`/rest` with a length, which says what kind of rest is meant."""

import pytest

from rules.core.game_time import DAY, MORNING
from rules.games.registry import GAMES
from tests.whole.direct import GM, Service, lighten


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start(request.param)
    service.game = request.param
    service.do(GM, "campaign settings", rule="encounters", value="none")
    yield service
    service.db.close()


def test_minutes_mean_a_short_rest(service):
    minutes = {"nowhere-land": 30, "wwn": 90}.get(service.game, 60)
    service.do(GM, "rest", minutes=minutes)
    assert service.party().minute == MORNING + minutes


def test_days_mean_an_extended_rest(service):
    service.do(GM, "rest", days=3)
    assert service.party().minute == MORNING + 3 * DAY


def test_an_extended_rest_goes_on_after_a_pause_unless_it_is_broken_off(service):
    service.do(GM, "gm interrupt", hours=1)
    paused = service.do(GM, "rest", days=3)
    refused = service(GM, "gm interrupt", hours=2)
    assert "“hours”" in refused.text
    with service.trial():
        service.press(GM, refused["End it now"])
        assert service.party().minute < MORNING + DAY
    service.press(GM, paused.controls[0])
    assert service.party().minute == MORNING + 3 * DAY


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"type": "long", "minutes": 60}, "“minutes”"),
        ({"type": "extended", "minutes": 60}, "“minutes”"),
        ({"type": "short", "days": 2}, "“days”"),
        ({"minutes": 60, "days": 2}, "not both"),
    ],
)
def test_a_contradiction_is_refused_by_name(service, options, named):
    shown = service(GM, "rest", **options)
    assert shown.refused
    assert named in shown.text
