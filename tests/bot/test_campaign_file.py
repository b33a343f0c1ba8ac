import gzip
import json
from contextlib import suppress
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.desk.actions import StartCampaign
from bot.desk.archives import Restore
from bot.desk.imports import ShelveTables, UsePack
from bot.desk.maps import LayMap
from bot.formats import campaign_file
from bot.formats.campaign_file import read_campaign, write_campaign
from bot.formats.files import fitted
from bot.formats.pack_file import read_pack
from bot.formats.tables.reader import read_tables
from bot.request import Request
from bot.service import Refused, serve
from bot.store.database import Store, connect
from rules.actions.night import Rest, SendDream
from rules.actions.people import CreateCharacter, ShowParty
from rules.actions.road import Forage, Travel, UseTable
from rules.card import File
from rules.hexes.grid import Coord
from rules.hexes.hex import Hex
from rules.refusal import Refusal
from tests.bot.mutations import DROP, changed, mutated

GM = 2**60 + 1
# Characters that YAML and JSON escape differently.
PACK = 'gear: {lamp: {name: "Lämp 🏮", text: "a\\x7fb\\u2028 c\\x85"}}'
PARTY = "records", "parties", "1"


def play(db, *actions):
    for action in actions:
        serve(db, None, Request(action=action, user=GM, server=1, channel=1))


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """Each use takes back what it wrote."""
    path = tmp_path_factory.mktemp("export") / "wayfare.db"
    Store(path).close()
    db = connect(path)
    yield db
    db.close()


@pytest.fixture(scope="module")
def exported(db):
    db.execute("BEGIN")
    with patch("secrets.token_hex", return_value="seed"):
        play(db, StartCampaign("Salt"))
    play(
        db,
        CreateCharacter("Zoë"),
        UsePack(read_pack("nowhere-land", PACK)),
        ShelveTables(read_tables("1-3 Figs\n4-6 Eggs", "Finds")),
        UseTable("Finds", "forage"),
        LayMap({Coord(1, row): Hex("plains") for row in (1, 2)}, []),
        SendDream("Zoë", text="A door."),
        Forage(),
    )
    content = write_campaign(db, 1, GM)
    db.rollback()
    return content


def again(db, content, *actions):
    db.execute("BEGIN")
    try:
        play(db, Restore(read_campaign(content)))
        for action in actions:
            with suppress(Refused):
                play(db, action)
        return write_campaign(db, 1, GM)
    finally:
        db.rollback()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: text.replace(".0,", ",").encode(),
    ],
)
def test_however_it_was_saved_the_next_export_is_the_same(db, exported, saved):
    assert again(db, saved(exported.decode())) == exported


def test_names_scores_and_stores_can_be_edited(exported):
    document = changed(json.loads(exported), (*PARTY, "stores", "food"), 99)
    document = changed(document, (*PARTY, "characters", 0, "name"), "Ann")
    document = changed(document, (*PARTY, "characters", 0, "scores", "forma"), 2)
    party = read_campaign(json.dumps(document).encode()).records["parties"]["1"]
    who = party.characters[0]
    assert (party.stores["food"], who.name, who["forma"]) == (99, "Ann", 2)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("version",), 2, "newer Wayfare"),
        (("format",), "other", "not a campaign export"),
        (("campaign", "system"), "chess", "“chess”"),
        (("campaign", "house_rules"), {"rest": "never"}, "house rule rest"),
        (("campaign", "bounds"), [[0, 0], [9999, 9999]], "corners of the map"),
        (("campaign", "name"), "\ud800", "a value that no export does"),
        ((*PARTY, "minute"), "noon", "records › parties › 1 › minute"),
        ((*PARTY, "stay"), 10**9, "parties"),
        ((*PARTY, "stores", "food"), 1e300, "cannot carry"),
        ((*PARTY, "characters", 0, "scores", "forma"), 10**9, "Forma runs from"),
        ((*PARTY, "characters", 0, "scores", "forma"), DROP, "Forma runs from"),
        (("records", "hexes", "0101", "terrain"), "cheese", "damaged at hexes"),
        (("records", "tables", "finds", "formula"), "many", "the table finds"),
        (("records", "packs", "pack"), '{"gear": {"a": {}}}', "gear › a › name"),
        (("log", 1, "events", 0, "minute"), DROP, "log › 1 › events › 0"),
        (("log", 1, "number"), 1, "an entry twice"),
        (("log",), [], "no entry of the log"),
    ],
    ids=lambda value: "dropped" if value is DROP else ascii(value)[:30],
)
def test_an_edit_that_would_break_play_is_refused_with_its_place(exported, path, value, cause):
    with pytest.raises(Refusal, match=cause):
        read_campaign(json.dumps(changed(json.loads(exported), path, value)).encode())


def test_a_file_cut_short_is_refused(exported):
    with pytest.raises(Refusal, match="stops being JSON"):
        read_campaign(exported[:-20])
    with pytest.raises(Refusal, match="compressed file is damaged"):
        read_campaign(gzip.compress(exported)[:-20])


def test_deep_nesting_is_refused():
    with pytest.raises(Refusal, match="damaged"):
        read_campaign(b"[" * 100_000)


def test_a_compressed_file_is_held_to_the_limit_as_unpacked(exported, monkeypatch):
    monkeypatch.setattr(campaign_file, "LARGEST", len(exported))
    assert read_campaign(gzip.compress(exported)).campaign.name == "Salt"
    with pytest.raises(Refusal, match="over the limit"):
        read_campaign(gzip.compress(exported + b" "))


def test_an_export_is_compressed_only_when_it_must_be(exported):
    file = File("campaign.json", exported)
    assert fitted(file, len(exported)) == file
    squeezed = fitted(file, len(exported) - 1)
    assert (squeezed.name, gzip.decompress(squeezed.content)) == ("campaign.json.gz", exported)
    with pytest.raises(Refusal, match="Even compressed"):
        fitted(file, 10)


@given(st.binary() | st.binary().map(gzip.compress) | st.binary().map(b"\x1f\x8b".__add__))
def test_stray_bytes_are_refused(content):
    with pytest.raises(Refusal):
        read_campaign(content)


@settings(max_examples=120)
@given(data=st.data())
def test_a_mangled_export_is_refused_or_plays(db, exported, data):
    content = json.dumps(data.draw(mutated(json.loads(exported)))).encode()
    with suppress(Refusal):
        again(db, content, ShowParty(), Forage(), Travel(direction="south"), Rest())
