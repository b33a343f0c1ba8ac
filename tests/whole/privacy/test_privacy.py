"""Seeing, exporting and erasing one's own data."""

from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import orjson
import pytest

from bot.store import servers
from tests.whole import secrets
from tests.whole.direct import (
    ANN,
    BO,
    ELSEWHERE,
    GM,
    MANAGER,
    RIVER,
    ROAD,
    SERVER,
    SPARE,
    STRANGER,
    Service,
    Upload,
    lighten,
    rows_of,
    tables_holding,
)
from tests.whole.secrets import ANNS_ALONE, ANNS_AND_THE_GMS, markers_in

ANNS = ANNS_AND_THE_GMS | ANNS_ALONE


@pytest.fixture
def service(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = secrets.plant(Service(tmp_path / "wayfare.db"), "nowhere-land")
    with closing(service.db):
        yield service


def erase(service, user):
    return service.press(user, service.do(user, "privacy erase")["Erase for good"])


def test_show_counts_what_is_kept_on_any_server(service):
    shown = service.do(ANN.in_dm, "privacy show")
    assert shown.private
    for line in ("in 1 campaign", "1 character,", "1 dream,", "Your dream settings"):
        assert line in shown.text
    assert "in 0 campaigns" in service.do(STRANGER, "privacy show").text


def test_export_holds_the_users_own_data_and_nothing_else(service):
    exported = service.do(ANN.in_dm, "privacy export").file.decode()
    assert markers_in(exported) == ANNS
    assert orjson.loads(exported)["user"] == str(ANN.id)
    assert not any(str(other.id) in exported for other in (GM, BO))
    assert not markers_in(service.do(GM, "privacy export").file.decode())


def test_asking_erases_nothing(service):
    before = rows_of(service.db)
    assert "Erase your data?" in service.do(ANN, "privacy erase").text
    assert rows_of(service.db) == before


def test_erasing_leaves_no_trace_in_any_row_or_in_the_file(service):
    do = service.do
    do(GM, "campaign staff", add_gm=ANN)
    exported = Upload("campaign.json", do(GM, "campaign export").file)
    do(replace(STRANGER, server=ELSEWHERE, channel=SPARE), "campaign import", file=exported)
    service.delivers = False
    do(GM, "campaign staff", clear="gm-channel")
    dream = do(ANN, "dream journal")
    service.press(ANN, dream["Share"])
    service.press(ANN, service.press(ANN, dream["Answer"])["Submit"], text="qzanswer again")
    do(GM, "weather set", kind="clear")
    do(GM, "rest", mode="deep")
    assert tables_holding(service, ANN.id) == {
        *("people", "players", "named", "names", "anchors", "records", "undo", "dreams", "letters")
    }
    assert "letters" in tables_holding(service, "qzdream")

    erase(service, ANN.in_dm)

    assert not tables_holding(service, ANN.id, *ANNS)
    service.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert not markers_in(service.path.read_bytes().decode("latin-1")) & ANNS


@pytest.mark.parametrize(
    ("command", "options"),
    [("character retire", {}), ("character edit", {"player": BO}), ("gm death", {})],
)
def test_anchors_are_erased_whatever_became_of_the_character(service, command, options):
    service.do(GM, command, character="Ann", **options)
    erase(service, ANN)
    assert not tables_holding(service, ANN.id, *ANNS)


def test_a_new_player_does_not_inherit_anchors_or_dreams(service):
    service.do(GM, "character edit", character="Ann", player=BO)
    for shown in (
        service.do(BO, "dream anchors", character="Ann"),
        service.do(BO, "dream journal"),
    ):
        assert not markers_in(shown.everything)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("character create", {"name": "Dee", "player": STRANGER}),
        ("character edit", {"character": "Bo", "player": STRANGER}),
        ("campaign staff", {"add_gm": STRANGER}),
    ],
)
def test_someone_who_was_only_ever_named_is_erased_too(service, command, options):
    service.do(GM, command, **options)
    service.do(GM, "undo")
    assert tables_holding(service, STRANGER.id)
    erase(service, STRANGER)
    assert not tables_holding(service, STRANGER.id)


def test_a_player_is_erased_from_an_import_that_they_never_played_in(service):
    service.do(GM, "gm death", character="Bo")
    exported = Upload("campaign.json", service.do(GM, "campaign export").file)
    service.do(STRANGER.at(SPARE), "campaign import", file=exported)
    erase(service, BO)
    assert not tables_holding(service, BO.id)


def test_erasing_leaves_everyone_elses_data_alone(service):
    do = service.do
    service.press(BO, do(BO, "dream anchors")["Submit"], fear="The deep")
    do(GM, "dream send", character="Bo", text="A bell rings")
    do(GM, "campaign staff", add_gm=ANN, clear="gm-channel")
    service.delivers = False
    form = service.press(BO, do(BO, "dream journal")["Answer"])
    service.press(BO, form["Submit"], text="I follow it")
    bos, log = do(BO, "privacy export").file, do(GM, "log").text

    erase(service, ANN)

    assert do(BO, "privacy export").file == bos
    assert do(GM, "log").text == log
    assert "I follow it" in do(GM, "gm inbox").text
    assert markers_in(do(GM, "campaign export").file.decode()) >= secrets.YET_TO_BE_DREAMT
    service.delivers = True
    ((_, call),) = do(GM, "party show").mail
    assert call.pages[0].ping_users == [GM.id]
    assert do(STRANGER, "character claim", character="Ann")


def test_a_campaign_whose_only_gm_erases_waits_for_a_manager(service):
    assert "Nobody else runs The Salt Road" in service.do(GM, "privacy erase").text
    told = {address: letter.text for address, letter in erase(service, GM).mail}
    assert told.keys() == {ROAD, RIVER}
    assert "/campaign takeover" in told[ROAD]
    assert not tables_holding(service, GM.id)
    assert service(GM, "gm parties").refused
    assert "qzdream" in service.do(ANN, "dream journal").text
    service.do(ANN, "forage")
    service.do(MANAGER, "campaign takeover")
    service.do(MANAGER, "gm time", hours=1)


def test_a_gm_role_carries_on_when_the_last_named_gm_erases(service):
    service.do(GM, "campaign staff", gm_role=SimpleNamespace(id=5))
    assert "Nobody else" not in service.do(GM, "privacy erase").text
    assert not erase(service, GM).mail
    keeper = replace(STRANGER, roles=(5,))
    service.do(keeper, "campaign staff", name="The Long Road")
    assert service(keeper, "campaign staff", clear="gm-role").refused


def test_a_servers_data_goes_thirty_days_after_removal(service):
    servers.note_presence(service.db, SERVER, 1000)
    service.sweep(1000 + 30 * 86400 - 1)
    assert tables_holding(service, ANN.id)
    service.sweep(1000 + 30 * 86400)
    assert not tables_holding(service, SERVER, ROAD, GM.id, ANN.id, BO.id, "qz")
