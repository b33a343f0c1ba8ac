import gzip
import json
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.campaign.reader import read_campaign
from bot.formats.campaign.writer import write_campaign
from bot.formats.files import fitted
from rules.core.card import File
from rules.core.refusal import Refusal
from tests.bot.mutations import DROP, changed, mutated
from tests.examples import examples
from tests.whole.direct import GM, Service, Upload

# Characters that YAML and JSON escape differently.
PACK = 'gear: {lamp: {name: "Lämp 🏮", text: "a\\x7fb\\u2028 c\\x85"}}'
PARTY = "records", "parties", "1"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """Each use takes back what it wrote."""
    service = Service(tmp_path_factory.mktemp("export") / "wayfare.db")
    yield service
    service.db.close()


@pytest.fixture(scope="module")
def exported(service):
    with service.trial():
        with patch("secrets.token_hex", return_value="seed"):
            service.do(GM, "campaign start", name="Salt")
        service.do(GM, "character create", name="Zoë")
        service.do(GM, "campaign homebrew", file=Upload("pack.yaml", PACK.encode()))
        service.do(GM, "table import", file=Upload("Finds.txt", b"1-3 Figs\n4-6 Eggs"))
        service.do(GM, "table use", name="Finds", use="forage")
        service.do(GM, "map import", file=Upload("map.txt", b"0101 plain\n0102 plain"))
        service.do(GM, "dream send", character="Zoë", text="A door.")
        service.do(GM, "dream omen", text="A key.")
        service.press(GM, service.do(GM, "dream anchors")["Submit"], home="Osk")
        service.do(GM, "forage")
        return write_campaign(service.db, 1, GM.id)


def again(service, content, *commands):
    """The next export, if the file imports."""
    with service.trial():
        if service(GM, "campaign import", file=Upload("campaign.json", content)).refused:
            return None
        for command in commands:
            service(GM, command)
        return write_campaign(service.db, 1, GM.id)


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
def test_however_it_was_saved_the_next_export_is_the_same(service, exported, saved):
    assert again(service, saved(exported.decode())) == exported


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
        (("version",), 3, "newer Wayfare"),
        (("format",), "other", "not a campaign export"),
        (("campaign", "system"), "chess", "“chess”"),
        (("campaign", "house_rules"), {"rest": "never"}, "house rule rest"),
        (("campaign", "bounds"), [[0, 0], [9999, 9999]], "corners of the map"),
        (("campaign", "grid"), {"miles": 0}, "grid › miles"),
        (("campaign", "grid"), {"shifted": "both"}, "grid › shifted"),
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
    monkeypatch.setattr("bot.formats.campaign.reader.LARGEST", len(exported))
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


@examples(120)
@given(data=st.data())
def test_a_mangled_export_is_refused_or_plays(service, exported, data):
    content = json.dumps(data.draw(mutated(json.loads(exported)))).encode()
    if exported_again := again(service, content, "party show", "forage", "travel", "rest"):
        assert read_campaign(exported_again).entries
