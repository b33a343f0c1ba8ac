"""Keys to a map's hexes, as GMs keep them. SECRET marks what no party may learn unasked."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.hex_key.reader import is_key, read_key
from bot.formats.text_mapper.reader import read_map
from bot.formats.text_mapper.writer import write_map
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from tests.examples import examples

TERRAINS = {"plains": "Plains", "forest": "Forest", "hills": "Hills", "lake": "Lake"}
BOUNDS = Coord(1, 1), Coord(30, 20)
TOLL = Hex("", name="Bandit toll", notes="Six bandits, SECRET.")
FORD = Hex("", name="Old Ford", notes="Leeches.")


def key_in(text):
    assert is_key(text, TERRAINS)
    return read_key(text, BOUNDS, TERRAINS)


def read(text):
    return {str(coord): land for coord, land in key_in(text).entries}


def remarks_on(text):
    return "\n".join(key_in(text).remarks)


@pytest.mark.parametrize(
    "text",
    [
        'Hex,Name,Notes\n0304,Bandit toll,"Six bandits, SECRET."\n1012,Old Ford,Leeches.',
        "Hex,Name,Notes\n0304,Bandit toll,Six bandits, SECRET.\n1012,Old Ford,Leeches.",
        "The Vale;;\n;;\nHEX NO.;TITLE;GM NOTES\n304;Bandit toll;Six bandits, SECRET.\n;;\n"
        "1.012;Old Ford;Leeches.\nTotal;;",
        "#\tDescription\tLocation\tPlace\n1\tSix bandits, SECRET.\t3,4\tBandit toll\n"
        "2\tLeeches.\t10,12\tOld Ford",
        "Row;Col;Hex name;Text\n4.0;3.0;Bandit toll;Six bandits, SECRET.\n12;10;Old Ford;Leeches.",
        "Hex;Notes\n0304 Bandit toll;Six bandits, SECRET.\n1012: Old Ford;Leeches.",
        "304;Bandit toll;Six bandits, SECRET.\n1012;Old Ford;Leeches.",
        "3;4;Bandit toll;Six bandits, SECRET.\n10;12;Old Ford;Leeches.",
        "# Key\n| Hex | Name | Notes |\n|:--|--|--|\n| **0304** | Bandit toll | "
        "Six bandits, SECRET. |\n\n## South\n"
        "| Hex | Name | Notes |\n|--|--|--|\n| 1012 | Old Ford | Leeches. |",
        "## 0304 Bandit toll\nSix bandits, SECRET.\n---\n## Hex 1012: Old Ford ##\nLeeches.",
        "## 1.1 North\n### Bandit toll (0304)\nSix bandits, SECRET.\n"
        "## 1.2 South\n### Old Ford – 1012\nLeeches.",
        "# 2024 campaign\n- 0304 Bandit toll: Six bandits, SECRET.\n- 1012 Old Ford — Leeches.",
        "**0304 Bandit toll.** Six bandits, SECRET.\n\n**1012** *Old Ford*. Leeches.",
        "1. **Bandit toll** (0304): Six bandits, SECRET.\n2. 1012 **Old Ford** Leeches.",
        "03.04 Bandit toll\nSix bandits, SECRET.\n\n10.12 Old Ford\nLeeches.",
        "[0304] Bandit toll. Six bandits, SECRET.\r\n[1012] Old Ford. Leeches.",
    ],
)
def test_every_form_of_one_key_reads_the_same(text):
    assert read(text) == {"0304": TOLL, "1012": FORD}


@pytest.mark.parametrize(
    "typed",
    [
        *("0304", "304", "304.0", "'0304", '="0304"', "03.04", "3.04", "3,4", "(3, 4)", "3-4"),
        *("3/4", "Hex 0304", "HEX #304", "#0304", "003004", "C4", "３０４", "3.04E+02", "0304."),
    ],
)
def test_a_hexs_number_may_be_written_in_many_ways(typed):
    assert read(f"Hex\tNotes\n{typed}\tLeeches.").keys() == {"0304"}


def test_the_zero_that_a_spreadsheet_drops_is_put_back_only_where_it_shows():
    spoilt = "Hex;Notes\n3.04;A\n3.1;B"
    assert read(spoilt).keys() == {"0304", "0310"}
    assert "3.1 is 0310" in remarks_on(spoilt)
    assert read("Hex;Notes\n3.4;A\n3.1;B\n3.10;C").keys() == {"0304", "0301", "0310"}


def test_every_kind_of_column_is_used_and_any_other_is_secret():
    text = (
        "Loot,Hex,Terrain,Landmark,Read-aloud,Rumors,Sites,Stop?,Notes\n"
        "SECRET,0304,Wooded hill,Ruins,A rope.,They hang people,Well; Pit,Always,Six\n"
        ",0305,Moon,A white stone,,,,no,\n"
    )
    assert read(text) == {
        "0304": Hex(
            "hills",
            landmark="ruin",
            sites=("Well", "Pit"),
            notes="Six\nLoot: SECRET",
            arrival="A rope.",
            stop="always",
            rumour="They hang people",
        ),
        "0305": Hex("", notes="Landmark: A white stone", stop="never"),
    }
    assert "“Loot” → secret notes" in remarks_on(text)
    assert "does not know: “Moon”" in remarks_on(text)


def test_an_entry_in_a_document_has_every_part():
    text = """
## 0304 Bandit toll (Hills)
> A rope bars
> the road.

Six [bandits](x.md) from
0305 and beyond wait _here_.
1200 gp lie buried.
- 0405: their camp
- **Rumour:** They hang people

| d4 | Chief |
|---|---|
| 1 | Zoë |
"""
    notes = (
        "Six bandits from 0305 and beyond wait here.\n1200 gp lie buried.\n• 0405: their camp\n"
        "| d4 | Chief |\n| 1 | Zoë |"
    )
    arrival, rumour = "A rope bars the road.", "They hang people"
    assert read(text) == {
        "0304": Hex("hills", name="Bandit toll", notes=notes, arrival=arrival, rumour=rumour)
    }
    assert "begin with a hex's number: line 7 and line 9" in remarks_on(text)


@pytest.mark.parametrize(
    "body",
    [
        "> A rope.\nSECRET",
        "> A rope.\n\nA chest holds a letter.\n\n> SECRET",
        "> A rope.\n### The cellar\n> SECRET",
        "> A rope.\n> **GM:** SECRET\n> and more SECRET",
        "> A rope. ||SECRET||",
        "> A rope. (GM: SECRET)",
        "> [!warning] SECRET\n> SECRET\n\n> [!read-aloud]\n> A rope.",
        "<!--\n> SECRET\n-->\n> A rope.",
        "**Read aloud:** A rope.\nSECRET",
        "**Read aloud**\nA rope.\n\nSECRET",
        "Boxed text:\nA rope.\nTrap: SECRET",
        "### Read aloud\nA rope.\n### Treasure\nSECRET",
        "Not for players: SECRET\n\nArrival: A rope.",
    ],
)
def test_only_what_is_plainly_marked_is_read_out(body):
    land = read(f"## 0304\n{body}")["0304"]
    assert (land.arrival, land.name) == ("A rope.", "")
    assert "SECRET" in land.notes


@pytest.mark.parametrize(
    "text",
    [
        "0304,SECRET ambush",
        "0304,SECRET bandits, led by Zoë",
        "- 0304: SECRET ambush",
        "- 0304: SECRET ambush.  ",
        "0304 The steward is SECRET: he spies.",
        "0304 SECRET goblins lurk. They bite.",
        f"Hex,Name\n0304,{'SECRET ' * 10}",
        "Hex,Read aloud,Notes\n0304,,A\n,SECRET,B",
    ],
)
def test_words_that_may_be_a_note_are_not_taken_for_anything_public(text):
    (land,) = read(text).values()
    assert (land.name, land.arrival) == ("", "")
    assert "SECRET" in land.notes


@pytest.mark.parametrize(
    "text",
    ["## 0304 SECRET lair (hidden)", "Hex;Read aloud\n0304;A SECRET door. [GM only]"],
)
def test_a_mark_at_the_end_makes_the_whole_text_secret(text):
    (land,) = read(text).values()
    assert (land.name, land.arrival) == ("", "")
    assert "SECRET" in land.notes


@pytest.mark.parametrize(
    "rumour",
    [
        *("It glows (true).", "It glows. (F)", "[T] It glows.", "False: It glows."),
        *("It glows. False.", "It glows. (partly true: lamps)", "It glows. (GM: lamps)"),
    ],
)
def test_whether_a_rumour_is_true_is_for_the_gm(rumour):
    land = read(f"Hex;Rumour\n0304;{rumour}")["0304"]
    assert land.rumour == "It glows."
    assert land.notes.removeprefix("Rumour: ") in rumour
    assert land.notes


def test_a_rumour_may_speak_of_truth():
    land = read("Hex;Rumour\n0304;The true king (a boy) is false.")["0304"]
    assert (land.rumour, land.notes) == ("The true king (a boy) is false.", "")


@pytest.mark.parametrize(
    "text",
    [
        "0304 FOREST. Leeches.\n0305 Grasslands. Nothing.\n0306 Empty: nothing of note",
        "Hex;Name;Notes;Explored?\n0304;Forest;Leeches.;FALSE\n0305;Farmland;;FALSE\n0306;???;TBD;",
    ],
)
def test_terrains_and_placeholders_neither_name_a_hex_nor_stop_play(text):
    assert read(text) == {"0304": Hex("forest", notes="Leeches."), "0305": Hex("plains")}


def test_a_terrains_word_is_a_name_where_the_terrain_is_given_too():
    assert read("Hex;Name;Terrain\n0304;Woods;Hills") == {"0304": Hex("hills", name="Woods")}


def test_a_heading_may_say_in_brackets_whom_it_is_for():
    text = "Hex;Description (read to players);Notes (GM)\n0304;A rope.;Six"
    assert read(text) == {"0304": Hex("", arrival="A rope.", notes="Six")}


@pytest.mark.parametrize(
    "text", ["Hex;Notes\n0304 - 0405;Bog.", "- 0304–0405: Bog.", "## 0304 to 0405\nBog."]
)
def test_a_range_is_the_rectangle_with_those_corners(text):
    assert read(text) == dict.fromkeys(("0304", "0305", "0404", "0405"), Hex("", notes="Bog."))


def test_a_line_that_a_number_begins_is_an_entry_unless_it_ends_a_sentence():
    assert read("0304 ghosts haunt this place\n0305 goblin camp, 2d6 of them.").keys() == {
        "0304",
        "0305",
    }
    assert read("0304 Toll: they came from\n0305 last spring.").keys() == {"0304"}


def test_entries_for_one_hex_are_joined_and_one_may_serve_several():
    text = "Hex;Name;Notes\n0304;Toll;A\n0304 & 0305;Camp;B"
    assert read(text) == {
        "0304": Hex("", name="Toll", notes="Camp\nA\nB"),
        "0305": Hex("", name="Camp", notes="B"),
    }
    assert "several entries for one hex: 0304" in remarks_on(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hex,Notes\n0101,A\n3-Apr,B", "Line 3: “3-Apr” is a date"),
        ("Hex,Notes\n0101,A\n01O2,B", "Line 3: “01O2” is not a hex's number"),
        ("01O1,A\n0102,B", "Line 1: “01O1” is not"),
        ("Col,Row,Notes\n1,1,A\nn/a,4,B", "Line 3: the column and the row must"),
        ("Hex,Notes\n" + "0101-1010,\n" * 101, "up to 10,000 hex numbers"),
        ("Hex,Notes\n7,A", "“7” needs both a column and a row"),
        ("Name,Notes\nToll,A", "no column holds hex numbers"),
        ("Hex,Notes,Read aloud\n0101,Six, SECRET,A rope", "Line 2 has more cells"),
        ('Hex,Notes\n0101,"A\n0102,B', "Line 2 opens a quotation"),
        ("Hex,Notes\n", "no text for any hex"),
        ("## 0101\n" + "word " * 2500, "Hex 0101 has 12,499 characters of notes"),
        ("## 0101\n> " + "a" * 2001, "the most is 2,000"),
        ("Hex,Notes\n" + "".join(f"{n},A\n" for n in range(1000, 3501)), "up to 2,500 hexes"),
    ],
    ids=lambda text: text[:24],
)
def test_what_cannot_be_understood_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        '0101 forest\n0102 light-green grass village "Oakrest"\n0101-0102 road',
        "# 0101 is where they start\n0101 Forest Village\n0102 moonbeam",
        '0101\tforest\t"Oakrest"\n0102\thill',
        "0101 forest, village\n0102 hill",
        "0101 The Vale\ninclude gnomeyland.txt",
        "hello",
    ],
)
def test_a_map_is_not_taken_for_a_key(text):
    assert not is_key(text, TERRAINS)


PIECES = [
    *("0304", "3,4", "1.1", "Hex", "hex,notes", "col;row", "C4", "-01-01", "٣", "²", "Read aloud"),
    *'\n\n\n,,;|\t "#>-:*()',
    *("## ", "**", "Toll", "and", "<!--", "-->", "[!gm]", "|---|", "Sites"),
]


@examples(150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        is_key(text, TERRAINS)
        assert read_key(text, BOUNDS, TERRAINS).entries


def map_in(text):
    return read_map(text, terrains=TERRAINS, climates=[], domains=[]).hexes


def test_a_maps_export_keeps_its_key():
    lands = [
        Hex("plains", notes=notes, stop=stop, arrival="A rope.\nA “hut”.", rumour="They hang")
        for notes in ("", "Six")
        for stop in ("", "first", "always", "never")
    ]
    hexes = {Coord(1, row): land for row, land in enumerate(lands, 1)}
    assert not is_key(write_map(hexes), TERRAINS)
    assert map_in(write_map(hexes)) == hexes


def test_notes_in_a_map_stop_play_unless_format_1_exported_them():
    text = '0101 plains\n# wayfare 0101 {"notes":"Six"}'
    header = "# A Text Mapper map. Comments that begin with 'wayfare' hold the GM's secrets.\n"
    assert map_in(text)[1, 1].stop == "first"
    assert map_in(header + text)[1, 1].stop == ""


@pytest.mark.parametrize(
    "text",
    [
        "# Campaign 2019\n## Bandit toll 0304\nSix bandits, SECRET.\n## Old Ford 1012\nLeeches.",
        "## 0304 Bandit toll\nSix bandits, SECRET.\n## Old Ford, 1012\nLeeches.",
        "**Bandit toll 0304.** Six bandits, SECRET.\n\n**Old Ford 1012:** Leeches.",
    ],
)
def test_a_number_can_follow_the_name(text):
    assert read(text) == {"0304": TOLL, "1012": FORD}


@pytest.mark.parametrize("title", ["### Tunnel to 0306", "### Ledger 1210", "**Population 1210**"])
def test_a_number_that_ends_a_subheading_begins_no_entry(title):
    assert [*read(f"## 0304 Toll\nSix.\n{title}\n> SECRET\n## 1012 Ford\nLeeches.")] == [
        "0304",
        "1012",
    ]


def test_a_column_that_every_hex_has_gives_no_hex_notes_by_itself():
    text = "Hex,Name,Region,Notes\n0304,Toll,North,Six.\n0305,Mill,North,\n0306,Ford,South,Empty"
    assert [land.notes for land in read(text).values()] == ["Six.\nRegion: North", "", ""]
    assert "“Region” → added to any secret notes" in remarks_on(text)
    assert read("Hex,Monster\n0304,Ogre\n0305,Wolves")["0304"].notes == "Monster: Ogre"
