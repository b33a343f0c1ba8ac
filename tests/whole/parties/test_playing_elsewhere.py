"""A player whose character is in another party of the campaign."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.whole.direct import BO, CY, GM, RIVER, SPARE, STRANGER, Service, lighten


@pytest.fixture
def service(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start()
    service.do(GM, "party split", name="Crows", characters="Bo", channel=SimpleNamespace(id=RIVER))
    yield service
    service.db.close()


@pytest.mark.parametrize("command", ["forage", "travel", "character show", "help"])
def test_they_are_told_where_they_play_and_only_a_newcomer_is_offered_join(service, command):
    shown = service(BO, command)
    assert "You play Bo in the channel of Crows" in shown.text
    assert "Join" not in [control.label for control in shown.controls]
    assert service(STRANGER, command)["Join"]


def test_a_second_character_can_be_made_but_not_a_double(service):
    assert "Crows" in service(BO, "character create", name="bo").text
    service.do(BO, "character create", name="Bo's cousin")
    service.do(GM, "party merge", party="Crows")


def test_namesakes_hold_up_a_merge_only_until_one_is_renamed(service):
    service.do(CY, "character create", name="Bo")
    form = service.press(GM, service(GM, "party merge", party="Crows")["Rename the Bo here"])
    service.press(GM, form["Submit"], name="Little Bo")
    service.do(GM, "party merge", party="Crows")


def test_the_campaign_that_is_named_is_used_even_in_a_thread_of_another(service, monkeypatch):
    service.do(GM.at(SPARE), "campaign start", name="Another")
    request = service._request
    with monkeypatch.context() as patch:
        patch.setattr(service, "_request", lambda *given: replace(request(*given), parent=RIVER))
        service.do(GM.at(SPARE + 1), "party create", name="Owls", campaign="Another")
    assert service.context(SPARE + 1).scene.campaign.name == "Another"
