import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.roster import RosterRow, read_roster, roster_template
from bot.formats.text import decode
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Trait
from tests.examples import examples

COLUMNS = {
    "str": Trait(name="Strength", group="attribute", default=10),
    "fauna-and-flora": Trait(name="Fauna and Flora", group="skill"),
}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Kind,Strength,Fauna and Flora\nZoë,Guide,3,-1\nBo,,1,",
        "FAUNA & FLORA;str;KIND;Character name\r\n−1;3,0;Guide;Zoë\r\n;+1;;Bo\r\n;;;\r\n",
        "sep=:\nCharacter:Kind:Str:fauna_and_flora\nZoe\u0308:Guide:3.0:-1\nBo::1",
        "Character\n\n\tName\tKind\tStr\tFauna and Flora\n\tZoë\tGuide\t3\t-1\n\n\tBo\t\t1\t-",
        '"Name", "Kind", "Str", "Fauna and\nFlora"\r"Zoë", "Guide", "3,0", "-1"\r Bo\xa0, , 1,',
        "|Name|Kind|Str|Fauna and Flora|\n|-|-|-|-|\n|Zoë|Guide|3|-1|\n|Bo||1||\n|Total||4|-1|",
    ],
)
def test_every_form_gives_the_same_roster(text):
    recruits = read_roster(text, COLUMNS).recruits
    assert [(recruit.name, recruit.kind, recruit.scores) for recruit in recruits] == [
        ("Zoë", "Guide", {"str": 3, "fauna-and-flora": -1}),
        ("Bo", "", {"str": 1}),
    ]


def test_lines_are_counted_as_in_the_file_and_other_columns_are_named():
    roster = read_roster('Party\n\nName,Notes,Str\nAda,"tall\nand kind",2\n"Red" Jack,,1', COLUMNS)
    assert roster.recruits == [
        RosterRow(4, "Ada", "", {"str": 2}),
        RosterRow(6, '"Red" Jack', "", {"str": 1}),
    ]
    assert roster.remarks == ["Ignored columns: “Notes”."]


def test_every_problem_is_reported_at_once():
    text = "Name,Str,Strength\nZoë,,2.5\nzoe,,1\n,,2\nBo,,1.000\nCy,,3,5"
    with pytest.raises(Refusal) as refusal:
        read_roster(text, COLUMNS)
    assert refusal.value.reason.splitlines()[1:] == [
        "Line 1: “Str” and “Strength” are the same column. Keep one.",
        "Line 2: “2.5” under “Str” is not a whole number.",
        "Line 3: “zoe” is already on line 2.",
        "Line 4: The character needs a name.",
        "Line 5: “1.000” under “Str” is not a whole number.",
        "Line 6: “5” is past the last column. "
        "Put quotation marks round any value that holds the separator.",
    ]


REFUSED = {
    "no Name column": "Who,Str\nAda,1",
    "no characters below the header on line 1": "Name,Str\n,",
    "Line 2 opens a quotation mark": 'Name,Str\n"Ada,1\nBo,2',
    "1,000 rows": "Name\n" + "Ada\n" * 1001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read_roster(REFUSED[cause], COLUMNS)


def test_the_template_is_a_csv_for_excel():
    template = roster_template(COLUMNS)
    assert template == b"\xef\xbb\xbfName,Kind,Strength,Fauna and Flora\r\nExample,,10,0\r\n"


def test_the_template_reads_back_and_holds_no_formula():
    names = {"a": "=1+1", "b": "@Écu", "c": "x;-y", "d": "Name", "e": "Luck", "f": "luck"}
    scores = dict(zip(names, range(-2, 4), strict=True))
    columns = {key: Trait(name=names[key], group="skill", default=scores[key]) for key in names}
    text = decode(roster_template(columns))
    assert not re.search(r'(^|[,;\n])"?[-=+@]', text)
    assert read_roster(text, columns).recruits == [RosterRow(2, "Example", "", scores)]


FRAGMENTS = [*'\n\n\r\t ,,;|"-−.013', "Name", "Name,Str\n", "Kind", "Ada", "sep=;\n"]
NEAR_ROSTERS = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)


@examples(300)
@given(st.binary() | NEAR_ROSTERS.map(str.encode))
def test_any_bytes_give_a_roster_or_a_refusal(content):
    with suppress(Refusal):
        recruits = read_roster(decode(content), COLUMNS).recruits
        assert recruits
        assert all(0 < len(recruit.name) <= 50 for recruit in recruits)
