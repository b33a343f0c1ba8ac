"""Buttons that are pressed twice, late, after an undo, or by a Wayfare that never made them."""

import pytest

from bot.features.campaigns.actions import TakeOver
from bot.render.custom_ids import decode_action, encode_action, read_custom_id
from rules.core.actions.road import Forage
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, GM, RIVER, STRANGER, Control, Service, lighten


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start(request.param)
    service.do(GM, "campaign settings", rule="encounters", value="none")
    yield service
    service.db.close()


def offered(service, kind):
    return next(one for one in service.do(GM, "party show").controls if one.kind == kind)


def test_each_player_presses_a_button_once_even_across_a_restart(service):
    forage = offered(service, "Forage")
    first = service.press(ANN, forage)
    assert not first.refused
    if "Made it" in [control.label for control in first.controls]:
        service.press(ANN, first["Made it"])
    service.restart()
    again = service.press(ANN, forage)
    assert "already been done" in again.text
    assert not service.press(BO, forage).refused
    repeated = service.press(ANN, again["Do it again"])
    # Where foraging is once a day, it is the rule that refuses and not the button.
    assert not repeated.refused or "has foraged today" in repeated.text
    assert service.press(ANN, again["Do it again"]).refused


def test_two_gms_pressing_travel_make_one_journey(service):
    service.do(GM, "campaign staff", add_gm=STRANGER)
    travel = offered(service, "Travel")
    assert not service.press(GM, travel).refused
    assert service.press(STRANGER, travel).refused


def test_a_stale_button_offers_what_can_be_done_now(service):
    forage = offered(service, "Forage")
    service.do(GM, "travel")
    stale = service.press(ANN, forage)
    assert "moved on" in stale.text
    assert not service.press(GM, stale.controls[0]).refused


def test_a_button_from_an_undone_journey_is_dead_even_after_the_same_journey(service):
    service.do(GM, "travel")
    undone = offered(service, "Forage")
    service.do(GM, "undo")
    assert service.press(ANN, undone).refused
    service.do(GM, "travel")
    assert service.press(ANN, undone).refused


def test_a_button_outlives_neither_its_party_nor_its_campaign(service):
    join = service.do(GM.at(RIVER), "party create", name="The River")["Join"]
    service.do(GM, "party merge", party="The River")
    assert "joined another" in service.press(STRANGER, join).text
    forage = offered(service, "Forage")
    service.press(GM, service.do(GM, "campaign delete")["Delete for good"])
    service.start()
    assert "no longer played here" in service.press(ANN, forage).text


@pytest.mark.parametrize("stamp", ["1", "1.1", "0.0.0.0.0", "-1.-1.-1.-1.-1", "f" * 40])
def test_an_odd_stamp_is_refused(service, stamp):
    control = Control("", *read_custom_id(f"{stamp}:{encode_action(Forage())}"))
    service.do(GM, "gm time", hours=1)
    assert service.press(ANN, control).refused


@pytest.mark.parametrize(
    "payload", ["", "Gone[", 'Forage[1,2,"x"', "Forage[{", encode_action(TakeOver())]
)
def test_a_control_that_no_reply_offers_is_refused(payload):
    with pytest.raises(Refusal, match="another version"):
        decode_action(payload)
