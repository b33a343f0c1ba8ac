"""What format 1 stored gains today's guarantees: of privacy, of undo, and of merged journals."""

import json
from contextlib import closing

import pytest

from bot.formats.campaign.reader import read_campaign
from tests.kept.opening import FORMATS, Kept
from tests.whole.direct import ANN, BO, CY, Service, tables_holding


@pytest.fixture
def folder():
    return FORMATS[0]


@pytest.fixture(params=["database", "export"])
def opened(request, service, folder, tmp_path):
    """Gives a campaign, and the service that has it."""
    if request.param == "database":
        yield lambda key: (Kept(folder, key), service)
        return
    fresh = Service(tmp_path / "wayfare.db")

    def restored(key):
        Kept(folder, key).restore(fresh)
        return Kept(folder, key), fresh

    with closing(fresh.db):
        yield restored


def erase(service, user):
    service.press(user, service.do(user, "privacy erase")["Erase for good"])


def test_undo_passes_over_anchors_to_the_rest_before_them(service, folder):
    kept = Kept(folder, "anchors-after-rest")
    assert "Rested" in service.do(kept.gm(), "undo").text
    assert "Clear" in service.do(kept.gm(), "undo").text
    assert "The ferry house" in service.do(kept.user(ANN.id), "dream anchors").everything


def test_undo_passes_over_changes_of_staff(service, folder):
    kept = Kept(folder, "salt-road")
    trackers = kept["parties"][1]
    assert "Glass rain" in service.do(kept.gm(trackers), "undo").text
    assert service(kept.user(BO.id), "gm parties").refused
    assert not service(kept.gm().at(kept["gm_channel"]), "gm parties").refused


def test_undo_no_longer_deletes_an_import(service, folder):
    kept = Kept(folder, "imported")
    assert service(kept.gm(), "undo").refused
    assert "The Latecomers" in service.do(kept.gm(), "gm parties").text


def test_dreams_and_anchors_leave_the_records_and_undo(service):
    found = tables_holding(service, "The boat has gone.", "The ferry house", "The sealed orchard")
    assert found >= {"anchors", "dream_texts"}
    assert not found & {"records", "undo"}


def test_anchors_from_before_a_takeover_are_closed(service, folder):
    kept = Kept(folder, "taken-over")
    assert service(kept.gm(), "dream anchors", character="Ann").refused
    assert b"sealed orchard" not in service.do(kept.gm(), "campaign export").file
    assert "sealed orchard" in service.do(kept.user(ANN.id), "dream anchors").everything


def test_a_party_that_was_merged_away_has_its_journal_again(opened):
    kept, service = opened("merged")
    log = service.do(kept.user(ANN.id), "log").text
    assert log.index("The Scouts, before joining") < log.index("Bø looks for food")


def test_names_given_up_before_the_upgrade_go_with_an_erasure(opened):
    kept, service = opened("salt-road")
    assert "log" in tables_holding(service, "Annika")
    erase(service, kept.user(ANN.id))
    assert not tables_holding(service, "Annika", "Ann joins Salt Road", ANN.id)
    assert "Ann the Grey joins Salt Road" in service.do(kept.user(CY.id), "log", day="1").text


def test_a_strange_line_is_still_remembered_as_dreamt(service):
    assert not tables_holding(service, " drift:", '"drift":3,"omen"')
    assert service.db.execute("SELECT 1 FROM dreams WHERE trace LIKE '% strangeness:%'").fetchone()


def test_an_exported_dream_keeps_its_strangeness_and_its_strange_line(folder):
    export = json.loads(Kept(folder, "nowhere-land-deep-dream").export.read_bytes())
    export["dreams"][0] |= {"drift": 6, "trace": "scene:loom drift:odd-1"}
    dream = read_campaign(json.dumps(export).encode()).dreams[0]
    assert (dream.strangeness, dream.trace) == (6, "scene:loom strangeness:odd-1")


def test_notes_from_format_1_stop_nobody_until_they_are_rewritten(service, folder):
    gm = Kept(folder, "hexcrawl").gm()
    assert "does not stop" in service.do(gm, "map edit", hex="0103").text
    assert "does not stop" in service.do(gm, "map edit", hex="0103", name="The Crag").text
    assert "first time" in service.do(gm, "map edit", hex="0103", notes="A new steward.").text
    service.do(gm, "undo")
    assert "does not stop" in service.do(gm, "map edit", hex="0103").text
