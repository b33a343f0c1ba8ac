import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.tables.reader import read_tables
from bot.formats.text import decode
from rules.core.refusal import Refusal
from rules.roll_tables.rolling import roll_table
from tests.examples import examples

WEATHER = [(1, 2, "Rain"), (3, 3, "Fog, thick"), (4, 6, "Sun")]
EVEN = [(1, 1, "Rain"), (2, 2, "Fog, thick"), (3, 3, "Sun")]


def table_in(text):
    (table,) = read_tables(text, "Untitled").tables
    return table


def rows_of(table):
    return [(row.low, row.high, row.text) for row in table.rows]


def foundry(*results, formula="1d6"):
    return json.dumps({"name": "Sky", "formula": formula, "results": results})


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Rain\n3 Fog, thick\n4-6 Sun",
        "1–2. Rain\r\n3. Fog, thick\r\n\r\n4–6. Sun\r\n",
        "- 1-2: Rain\n- 3: Fog, thick\n- 4-6: Sun",
        "**1-2** Rain\n**3** Fog, thick\n**4-6** Sun",
        "1 to 2)\xa0Rain\r3) Fog, thick\r4 - 6) Sun",
        "```\n01-02|Rain\n03|Fog, thick\n04-06|Sun\n```",
        "1-2\tRain\n3\tFog,\nthick\n4-6\tSun",
        "1-2\tRain\n3 Fog, thick\n4-6\tSun",
        "01–02\n\nRain\n\n03\n\nFog, thick\n\n04–06\n\nSun",
        "1-2 Rain\n3 Fog,\nthick\n47\n4-6 Sun\n\nFrom my notes",
        "4-6 Sun\n1-2 Rain\n3 Fog, thick",
        "d6\n≤2 Rain\n3 Fog, thick\n4+ Sun",
        "1-2,Rain\n3,Fog, thick\n4-6,Sun",
        'Roll,Result\n1-2,Rain\n,\n3.0,"Fog, thick"\n4-6,Sun\nMade on Monday,',
        "sep=:\nRESULT:ROLL\nRain:1-2\nFog, thick:3\nSun:4-6",
        ";;\n;Roll;Result\n;1-2;Rain\n;3;Fog, thick\n;4-6;Sun",
        "Min;Max;Text\n1;2;Rain\n3;;Fog, thick\n4;6;Sun",
        "Result;Weight\nRain;2\nFog, thick;1\nSun;3\nTotal;6",
        "\x1b[32m1-2 Rain\x1b[0m\n3 Fog, thick\n4-6 Sun",
        "Result\tWeight\nRain\t2\nFog, thick\t1\nSun\t3",
        "| d6 | Result |\n|:-:|---|\n| 1-2 | **Rain** |\n| 3 | Fog, thick |\n| 4-6 | Sun |",
        "d6 | Result | d6 | Result\n--|--|--|--\n1-2 | Rain | 4-6 | Sun\n3 | Fog, thick | |",
        "# a comment\n;Untitled\n2,Rain\n1,Fog, thick\n3,Sun",
    ],
)
def test_every_form_gives_the_same_table(text):
    table = table_in(text)
    assert (table.name, table.formula, rows_of(table)) == ("Untitled", "1d6", WEATHER)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Rain\nFog, thick\nSun", "Untitled"),
        ('Result\nRain\n"Fog, thick"\nSun', "Untitled"),
        ("d3 Sky\nRain\nFog, thick\nSun", "Sky"),
        ("d3 Sky\nRain\nFog,\nthick\nSun", "Sky"),
        ("Sky (1d3)\nRain\nFog, thick\nSun", "Sky"),
        ("Sky\n\nRain\nFog, thick\nSun", "Sky"),
        ("Sky\n• Rain\n• Fog,\n  thick\n• Sun", "Sky"),
        ("## Sky\n1. Rain\n1. Fog, thick\n1. Sun", "Sky"),
        ("3 Skies\n1 Rain\n2 Fog, thick\n3 Sun", "3 Skies"),
        ("Sky,\n,\nRoll,Result\n1,Rain\n2,Fog, thick\n3,Sun", "Sky"),
        ("|d3|Sky|\n|-|-|\n|1|Rain|\n|2|Fog, thick|\n|3|Sun|", "Sky"),
        (f"# {'x' * 60}\nRain\nFog, thick\nSun", "x" * 50),
    ],
)
def test_titles_are_told_from_rows(text, name):
    table = table_in(text)
    assert (table.name, table.formula, rows_of(table)) == (name, "1d3", EVEN)


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("01–02\n\nRain", ["Rain"]),
        ("2d6 wolves\nA bear\nRain", ["2d6 wolves", "A bear", "Rain"]),
        ("3 goblins\n2 wolves\nA bear", ["3 goblins", "2 wolves", "A bear"]),
        ("1,000 coins\n2,000 coins", ["1,000 coins", "2,000 coins"]),
        ("1 - Rain\n2 - 3 wolves\n3 - Sun", ["Rain", "3 wolves", "Sun"]),
        ("1 Gold held by\n3 half-\norcs\n2 Fog", ["Gold held by 3 half-orcs", "Fog"]),
        ("1 Pit\n2 A\n3-foot beam\n3 Well", ["Pit", "A 3-foot beam", "Well"]),
        ("1. Pit\n2. A\n3-Foot Beam\n3. Well", ["Pit", "A 3-Foot Beam", "Well"]),
        ("1 Pit\n2 A\n3-foot beam", ["Pit", "A 3-foot beam"]),
        ("1-pit\n2-a\n10-foot beam\n3-well", ["pit", "a 10-foot beam", "well"]),
        ("d3 Ruins\nPit\nA\n3-foot beam\nWell", ["Pit", "A 3-foot beam", "Well"]),
        ("10-foot pole\n50-foot rope", ["10-foot pole", "50-foot rope"]),
        ("1. Pit\n2. Bells at\n3:00 sharp\n3. Well", ["Pit", "Bells at 3:00 sharp", "Well"]),
        ("1\tPit\n2\tCamp of\n3 Goblins\n3\tWell", ["Pit", "Camp of 3 Goblins", "Well"]),
        ("Result,Weight\n3 orcs,2\n2d6 rats,1\n1 ogre,1", ["3 orcs", "2d6 rats", "1 ogre"]),
        ("1\n2 wolves\n2\n3 bears", ["2 wolves", "3 bears"]),
        ('1|"Help!" he cries\n2|Fog', ['"Help!" he cries', "Fog"]),
        ('Roll,Result\n1,"Rain\nthen fog"\n2,Sun', ["Rain\nthen fog", "Sun"]),
        ("d2,Beast,Number\n1,Wolf,2d6\n2,Bear,", ["Wolf; Number: 2d6", "Bear"]),
        ("|d2|Text|\n|-|-|\n|1|a \\| b|\n|2|c<br>d|", ["a | b", "c\nd"]),
    ],
)
def test_what_looks_like_structure_can_be_text(text, texts):
    assert [row.text for row in table_in(text).rows] == texts


@pytest.mark.parametrize(
    ("text", "formula", "last"),
    [
        ("2-6 A\n7-12 B", "2d6", (7, 12)),
        ("3-9 A\n10-18 B", "3d6", (10, 18)),
        ("d12 Sky\n2-6 A\n7-12 B", "1d12", (7, 12)),
        ("01-99 A\n00 B", "1d100", (100, 100)),
        ("01-95 A\n96-00 B", "1d100", (96, 100)),
        ("d%\n00-49 A\n50-99 B", "1d100-1", (50, 99)),
        ("11-36 A\n41-66 B", "d66", (41, 66)),
        ("d66\n1-30 A\n31-66 B", "1d66", (31, 66)),
        ("d66 Sky\n" + "Rain\n" * 36, "d66", (66, 66)),
        ("4dF Luck\n-4 to 0 A\n1-4 B", "4d3-8", (1, 4)),
        ("Rain\n" * 66, "1d66", (66, 66)),
        ("2d6 Sky\n" + "Rain\n" * 11, "2d6", (12, 12)),
    ],
)
def test_the_dice_are_inferred_unless_named(text, formula, last):
    table = table_in(text)
    assert (table.formula, rows_of(table)[-1][:2]) == (formula, last)


def test_remarks_name_gaps_overlaps_and_skipped_lines():
    assert read_tables("d10 Sky\nBy me\n1-4 A\n3-6 B\n12 C", "").remarks == [
        "Skipped: line 2.",
        "No row for 7–10: such a roll is rerolled.",
        "Rows overlap on 3–4: such a roll gives them all.",
        "1d10 never rolls 12.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        ";Sky\n1,Rain\n1,[Beast]\n\n;Beast\n1,Wolf\n1,Bear",
        "# Notes\nFor Friday.\n## Sky\n- Rain\n- [Beast]\n## Beast\n1. Wolf\n2. Bear",
        "d2 Sky\n1 Rain\n2 [Beast]\nd2 Beast\n1 Wolf\n2 Bear",
        "d2 Sky\nRain\n[Beast]\n\nd2 Beast\nWolf\nBear",
        "|d2|Sky|\n|-|-|\n|1|Rain|\n|2|[Beast]|\n\n|d2|Beast|\n|-|-|\n|1|Wolf|\n|2|Bear|",
    ],
)
def test_one_file_can_hold_several_tables(text):
    tables = read_tables(text, "Untitled").tables
    assert {table.name: [row.text for row in table.rows] for table in tables} == {
        "Sky": ["Rain", "[Beast]"],
        "Beast": ["Wolf", "Bear"],
    }


@pytest.mark.parametrize(
    ("result", "text"),
    [
        (
            {"type": 0, "text": "<p>Rain &amp; <b>hail</b></p><p>[[1d4]]</p>"},
            "Rain & hail\n[[1d4]]",
        ),
        ({"type": 1, "collection": "RollTable", "text": "Beast"}, "[Beast]"),
        ({"type": "document", "documentCollection": "Actor", "text": "Wolf"}, "Wolf"),
        ({"type": "text", "name": "Rain", "description": "<p>Cold.</p>"}, "Rain: Cold."),
        ({"name": "", "description": "See @UUID[RollTable.a1]{Beast}"}, "See [Beast]"),
        ({"name": "Beast", "documentUuid": "Compendium.my.pack.RollTable.a1"}, "[Beast]"),
    ],
)
def test_foundry_results_of_every_version(result, text):
    table = table_in(foundry({"range": [1, 6], "weight": 99, **result}))
    assert (table.name, table.formula, rows_of(table)) == ("Sky", "1d6", [(1, 6, text)])


@pytest.mark.parametrize(
    ("within", "text"),
    [("\t", "A B"), ("\r\n", "A\nB"), ("\u2028", "A\nB"), (r"\u0000", "AB")],
)
def test_foundry_strings_may_hold_control_characters(within, text):
    export = foundry({"range": [1, 6], "text": "A_B"}).replace("_", within)
    assert rows_of(table_in(export)) == [(1, 6, text)]


def test_a_foundry_formula_can_spell_out_tens_and_units():
    export = foundry({"range": [11, 66], "text": "A"}, formula="(d6 * 10) + 1D6")
    assert table_in(export).formula == "d66"


REFUSED = {
    "I found no table": " \n",
    "all on one line": "1 Rain 2 Fog 3 Sun",
    "numbers but no text": "1\n2\n3\nRain\nFog\nSun",
    "Line 2 runs backwards": "1-2 Rain\n6-3 Sun",
    "Line 2 has “02-Jan”.*date": "Roll,Result\n02-Jan,Rain\n04-Mar,Sun",
    "Line 3 has nothing for its roll": "Roll,Result\n1,Rain\n,Fog\n3,Sun",
    "Line 2 opens a quotation mark": 'Roll,Result\n1,"Rain\n2,Fog',
    "has 2 results, but the rows need 3": "d2 Sky\nRain\nFog\nSun",
    "broken at line 1": foundry()[:-3],
    "broken at line 1, column 1": f"// my table\n{foundry()}",
    "not a Foundry RollTable": '{"name": "Wolf"}',
    "the “range” of result 1": foundry({"range": "all"}),
    "plain dice": foundry({"range": [1, 6], "text": "A"}, formula="1d6 + @level"),
    "JSON is broken": '{"a":' * 100_000,
    "a number is too long": f'{{"results": {"9" * 5000}}}',
    "20,000 faces": "1-999999 Rain",
    "a row can have 4,000": "1. " + "x" * 4001,
    "10,000 rows": "Rain\n" * 10_001,
    "200 tables": ";Sky\n1,Rain\n" * 201,
    "2,000,000 characters": "x" * 2_000_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_tables(REFUSED[cause], "Untitled")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "1–2 “Zoë’s” café", "ÉÈÀÇ ½ × €"])
def test_short_files_decode(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_workbook_is_not_text():
    with pytest.raises(Refusal, match="not text"):
        decode(b"PK\x03\x04\x14\x00\x06\x00")


FRAGMENTS = [*'\n\n\n\t ,;|"-–#.:+*[]{}0123a', "00", "d6", "2d6", "d66", "Rain", "Roll", "Weight"]
FRAGMENTS += ["\n1 ", "\n2,", "\n|-|-|\n", "\n;a\n", "min,max", "sep=;\n", "&#1;", "<p>"]
NEAR_TABLES = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)
VALUES = st.none() | st.integers(-2, 8) | NEAR_TABLES | st.lists(st.integers(-2, 8), max_size=3)
RESULT = st.dictionaries(st.sampled_from(["range", "weight", "text", "name", "collection"]), VALUES)
NEAR_FOUNDRY = st.builds(foundry, RESULT, RESULT, formula=VALUES)


@examples(400)
@given(st.binary() | (NEAR_TABLES | NEAR_FOUNDRY).map(str.encode))
def test_any_bytes_give_a_refusal_or_tables_that_roll(content):
    tables = []
    with suppress(Refusal):
        tables = read_tables(decode(content), "Untitled").tables
    for table in tables:
        assert 0 < len(table.name) <= 50
        assert roll_table(table, lambda sides: sides, lambda name: None).texts
