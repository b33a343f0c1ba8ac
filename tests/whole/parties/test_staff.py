"""Co-GMs, the GM role and channel, callers, takeovers and who may start a campaign."""

from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.features.dreams.actions import ShowDreamToGm
from bot.requests.gm_calls import ShowNews
from rules.games.registry import GAMES
from tests.whole import secrets
from tests.whole.direct import (
    ANN,
    BO,
    CY,
    ELSEWHERE,
    GM,
    MANAGER,
    RIVER,
    ROAD,
    SCREEN,
    SERVER,
    SPARE,
    STRANGER,
    Service,
    Upload,
    lighten,
)
from tests.whole.secrets import markers_in

ROLE = SimpleNamespace(id=5)
DREAMT = {"qzdream", "qzanswer", "qzreply"}


@pytest.fixture
def service(tmp_path, monkeypatch, request):
    lighten(monkeypatch)
    system = getattr(request, "param", "nowhere-land")
    service = secrets.plant(Service(tmp_path / "wayfare.db"), system)
    with closing(service.db):
        yield service


def is_gm(service, user):
    return not service(user, "gm parties").refused


def all_a_gm_can_read(service, gm):
    numbers = range(1, service.context().scene.serial)
    shown = [service.send(gm, ShowNews(number)) for number in numbers]
    shown += [service.send(gm, ShowDreamToGm(dream)) for dream in range(1, 5)]
    shown += [service(gm, "dream journal", character="Ann"), service(gm, "campaign export")]
    shown += [service(gm, command) for command in ("gm inbox", "log", "privacy export")]
    return markers_in(" ".join(one.everything for one in shown))


def test_a_co_gm_runs_the_game_until_stood_down_and_their_buttons_die_with_it(service):
    service.do(GM, "campaign staff", add_gm=STRANGER)
    offer = service.do(STRANGER, "campaign delete")["Delete for good"]
    service.do(GM, "campaign staff", remove_gm=STRANGER)
    assert service.press(STRANGER, offer).refused
    assert service(STRANGER, "undo").refused


def test_the_last_gm_cannot_stand_down(service):
    assert service(GM, "campaign staff", remove_gm=GM).refused


def test_a_gm_role_counts_while_it_is_held_and_set(service):
    holder = replace(STRANGER, roles=(ROLE.id,))
    assert not is_gm(service, holder)
    service.do(GM, "campaign staff", gm_role=ROLE)
    assert is_gm(service, holder)
    assert not is_gm(service, STRANGER)
    service.do(GM, "campaign staff", clear="gm-role")
    assert not is_gm(service, holder)


def test_everyone_cannot_be_the_gm_role(service):
    assert service(GM, "campaign staff", gm_role=SimpleNamespace(id=SERVER)).refused


def test_the_gm_of_one_campaign_is_a_stranger_in_the_next(service):
    other = STRANGER.at(SPARE)
    service.do(other, "campaign start", name="Next Door")
    assert not is_gm(service, STRANGER)
    assert service.send(other, ShowDreamToGm(1)).refused
    assert service(STRANGER.at(SPARE + 1), "party move", party="The River", campaign="#1").refused
    assert [*service.suggest(other, "party move", "party")] == ["Next Door"]


def test_the_gm_channel_serves_only_gms_and_is_no_partys_channel(service):
    assert is_gm(service, GM.at(SCREEN))
    for command in ("party show", "log", "rules"):
        assert service(ANN.at(SCREEN), command).refused
    assert not service.suggest(ANN.at(SCREEN), "check", "character")
    assert service(GM, "campaign staff", gm_channel=SimpleNamespace(id=RIVER)).refused
    assert service(GM.at(SCREEN), "party create", name="Third").refused


def test_play_from_the_gm_channel_is_told_in_the_partys_without_its_secrets(service):
    service.do(GM, "party merge", party="The River")
    mail = dict(service.do(GM.at(SCREEN), "weather predict", character="Ann").mail)
    assert "really coming" in mail[SCREEN].text
    assert "Ann expects" in mail[ROAD].text
    assert "really coming" not in mail[ROAD].text


@pytest.mark.parametrize("service", GAMES, indirect=True)
@pytest.mark.parametrize(
    ("orders", "leaders"),
    [({"caller": "Ann"}, {GM, ANN}), ({"leaders": "everyone"}, {GM, ANN, BO})],
)
def test_the_gm_can_share_moving_and_resting_and_nothing_more(service, orders, leaders):
    service.do(GM, "party orders", **orders)
    for command, options in (("travel", {"direction": "south"}), ("rest", {}), ("camp", {})):
        for user in (GM, ANN, BO, CY, STRANGER):
            with service.trial():
                assert service(user, command, **options).refused == (user not in leaders)
    for command in ("undo", "gm inbox", "gm outfit", "weather roll"):
        assert service(ANN, command).refused
    assert service(ANN, "party orders", caller="Bo").refused
    assert service(ANN.at(RIVER), "rest").refused


def test_a_caller_cannot_march_away_from_what_the_gm_must_decide(service):
    service.do(GM, "party orders", caller="Ann")
    service.do(GM, "hazard", kind="fall", character="Ann", feet=100)
    assert "Waiting on the GM" in service(ANN, "travel", direction="south").text


def test_a_takeover_is_announced_and_shuts_the_old_staff_out(service):
    service.do(GM, "campaign staff", gm_role=ROLE)
    shown = service.do(MANAGER, "campaign takeover")
    assert not shown.private
    assert [address for address, _ in shown.mail] == [RIVER]
    assert is_gm(service, MANAGER)
    assert not is_gm(service, replace(GM, roles=(ROLE.id,)))
    assert not service.do(ANN, "roll", dice="d6", secret=True).mail


def test_a_takeover_opens_no_earlier_dreams(service):
    assert all_a_gm_can_read(service, GM) >= DREAMT
    service.do(MANAGER, "campaign takeover")
    service.do(MANAGER, "campaign staff", add_gm=STRANGER, gm_channel=SimpleNamespace(id=SCREEN))
    form = service.press(ANN, service.do(ANN, "dream journal")["Answer"])
    answered = service.press(ANN, form["Submit"], text="qzanswer again")
    assert "No GM can read it" in answered.text
    assert not answered.mail
    service.do(MANAGER, "character edit", character="Ann", player=MANAGER)
    for gm in (MANAGER, STRANGER):
        assert not all_a_gm_can_read(service, gm) & DREAMT
    service.do(MANAGER, "campaign staff", add_gm=GM)
    assert all_a_gm_can_read(service, GM) >= DREAMT


def test_a_new_gm_cannot_undo_a_night_to_have_its_dreams_again(service):
    service.do(GM, "weather set", kind="clear")
    service.do(GM, "rest", mode="deep")
    service.do(MANAGER, "campaign takeover")
    assert service(MANAGER, "undo").refused
    assert "qzwaiting" not in all_a_gm_can_read(service, MANAGER)


def test_taking_a_campaign_back_opens_ones_own_dreams_but_never_the_other_gms(service):
    founder = replace(GM, manages_server=True)
    service.do(MANAGER, "campaign takeover")
    with service.trial():
        service.do(founder, "campaign takeover")
        assert "qzdream" in service.do(GM, "dream journal", character="Ann").text
    service.do(MANAGER, "dream send", character="Ann", text="qzlater")
    service.do(founder, "campaign takeover")
    assert "qzlater" not in all_a_gm_can_read(service, GM)


def test_a_manager_can_limit_who_starts_or_imports_a_campaign(service):
    exported = Upload("campaign.json", service.do(GM, "campaign export").file)
    service.do(MANAGER, "campaign starters", role=ROLE)
    may = {
        STRANGER: False,
        MANAGER: True,
        replace(STRANGER, roles=(ROLE.id,)): True,
        replace(STRANGER, server=ELSEWHERE): True,
    }
    for user, allowed in may.items():
        for command, options in (("start", {"name": "More"}), ("import", {"file": exported})):
            with service.trial():
                assert service(user.at(SPARE), f"campaign {command}", **options).refused != allowed
    service.do(MANAGER, "campaign starters")
    service.do(STRANGER.at(SPARE), "campaign start", name="More")


def test_the_gms_are_named(service):
    changed = service.do(GM, "campaign staff", add_gm=STRANGER, gm_role=ROLE)
    for shown in (changed, service.do(GM, "campaign staff"), service.do(ANN, "campaign settings")):
        assert f"<@{GM.id}>, <@{STRANGER.id}> and <@&{ROLE.id}>" in shown.text
        assert not shown.pages[0].ping_users
    assert f"<#{SCREEN}>" in changed.text


def test_standing_down_someone_who_is_no_gm_is_refused(service):
    assert "not one of the GMs" in service(GM, "campaign staff", remove_gm=ANN).text


def test_a_party_that_bore_the_campaigns_name_is_renamed_with_it(service):
    service.do(GM, "campaign staff", name="The Long Road")
    assert "Salt" not in service.do(ANN, "party show").text
    assert "The River" in service.do(CY.at(RIVER), "party show").text


def test_a_backup_beside_its_original_can_be_told_from_it(service):
    exported = Upload("campaign.json", service.do(GM, "campaign export").file)
    service.do(GM.at(SPARE), "campaign import", file=exported)
    free = GM.at(SPARE + 1)
    refusal = service(free, "party create", name="Third").text
    assert "The Salt Road and The Salt Road (2)" in refusal
    with service.trial():
        service.do(free, "party create", name="Third", campaign="The Salt Road (2)")
        assert "Third" in service.do(GM.at(SPARE), "gm parties").text
    service.do(free, "party move", party="The River")
    assert "Has no channel" not in service.do(GM.at(SPARE), "gm parties").text
    assert "Cy" in service.do(GM.at(RIVER), "party show").text
