"""The kept files never change, and they hold all that their format could store."""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from tests.kept.keep import LATEST, keep
from tests.kept.making.gaps import gaps
from tests.kept.opening import FORMATS, read
from tests.kept.pressing import action_of
from tests.kept.released import DIGESTS

FIRST = FORMATS[0]

TABLES = """campaigns dreams drafts handled letters log named people players records servers
    settings undo"""
RECORD_KINDS = """campaign dream_seeds hexes notebooks packs parties passages sightings tables
    weather"""
DECISIONS = {
    "nowhere-land": "cliff death digit fall ice night pause quicksand snare",
    "wwn": "death encounter night pause wanderer",
}
OFFERED = """AddSupplies Answer AnswerDream AskToAnswer AskToAttune AskToEdit AskToErase AskToJoin
    AskToReply AskToRewrite Attune Choose ClaimCharacter CreateCharacter DeleteCampaign DownloadLog
    EditCharacter EnterDungeon EraseOwnData ExplainRule ExportCampaign ExportMap ExportOwnData
    Forage GiveFirstAid ImportTables Improve KeepTracking LeaveDungeon Light ListTables MakeCamp
    Merge NextTurn Outfit PredictWeather Purify ReadDreams Ready Redo ReplaceMap ReplyToDream Rest
    Restock Reveal ReviewDream RollStandIn SendDream SetAnchors SetHouseRule SetWishes ShareDream
    ShareMap ShowCamp ShowCharacter ShowDetails ShowDream ShowDreamToGm ShowDreamsOf ShowInbox
    ShowJournal ShowLog ShowMap ShowNews ShowParty ShowSupplies ShowTrueMap Travel Undo
    WorkOnSpells"""
"""Each action that format 1 put on a button, in a menu or behind a form."""


def digest(path):
    files = sorted(path.iterdir(), key=lambda file: file.name) if path.is_dir() else [path]
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


@pytest.fixture
def column():
    """Reads format 1's database as it is, with no migration."""
    address = f"{(FIRST / 'everything.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as db:
        yield lambda query: {value for (value,) in db.execute(query)}


def test_the_kept_files_have_not_changed():
    released = [folder for folder in FORMATS if folder != LATEST or folder.name in DIGESTS]
    found = {one.name: {path.name: digest(path) for path in one.iterdir()} for one in released}
    assert found == DIGESTS


def test_a_released_format_is_never_written_again(tmp_path):
    (folder := tmp_path / "format-1").mkdir()
    (folder / "everything.db").write_text("released")
    with pytest.raises(SystemExit, match="is released"):
        keep(folder)
    assert [path.read_text() for path in folder.iterdir()] == ["released"]


def test_the_latest_format_has_every_kind_of_thing_that_can_be_stored():
    missing, _ = gaps(LATEST)
    assert not missing, "add a story to tests/kept/making, and run `python -m tests.kept.keep`"


def test_format_1_fills_every_table_record_kind_and_letter_route(column):
    tables = column("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert tables - {"sqlite_sequence", "_sqlite_migrations"} == set(TABLES.split())
    assert all(column(f"SELECT 1 FROM {table}") for table in TABLES.split())
    assert column("SELECT kind FROM records WHERE state NOT NULL") == set(RECORD_KINDS.split())
    assert column("SELECT route FROM letters WHERE due = 0") == {"party", "gm", "dreamer", "amend"}
    assert column("SELECT route FROM letters WHERE due IS NULL") == {"gm"}
    assert column("SELECT undone FROM undo") == {0, 1}
    assert -1 in column("SELECT number FROM undo"), "an import"


def test_format_1_has_dreams_in_every_state(column):
    dreams = [*map(json.loads, column("SELECT state FROM dreams"))]
    assert {dream["status"] for dream in dreams} == {"review", "sent", "skipped"}
    for mark in ("withdrawn", "shared", "turns", "message", "nightmare", "omen", "trace"):
        assert any(dream[mark] for dream in dreams), mark


@pytest.mark.parametrize("system", DECISIONS)
def test_format_1_exports_every_record_kind_and_decision_of_each_game(system):
    exports = map(read, (FIRST / "exports").iterdir())
    stored = [one["records"] for one in exports if one["campaign"]["system"] == system]
    filled = {kind for records in stored for kind, of_kind in records.items() if of_kind}
    assert filled | {"campaign"} == set(RECORD_KINDS.split())
    parties = [party for records in stored for party in records["parties"].values()]
    kinds = {decision["kind"] for party in parties for decision in party["pending"]}
    assert kinds == set(DECISIONS[system].split())


def test_format_1_has_a_control_for_every_action_that_was_offered():
    controls = [one for one in read(FIRST / "controls.json") if one["how"] != "page"]
    assert {action_of(control) for control in controls} == set(OFFERED.split())
