import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.text_mapper.lines import steps_through
from bot.formats.text_mapper.reader import read_map
from bot.formats.text_mapper.words import DRAWINGS
from bot.formats.text_mapper.writer import write_map
from rules.core.grid import USUAL_GRID, Coord, Grid, turned
from rules.core.hex import LANDMARKS, Hex
from rules.core.refusal import Refusal
from rules.world.maps.generate import generate

TERRAINS = [*DRAWINGS, "road", "marsh", "grass", "city", "water", "Glass “Sea”", "domain-x"]
CLIMATES = ["cold", "high-altitude", "très sec"]
DOMAINS = ["winter-court", "夢"]
SIZES = st.just(12) | st.floats(0.5, 100)

VALE = """\
# The vale
include gnomeyland.txt
0101 light-green firs thorp "Oakrest" 20
0102 forest-hill
0201 grass name="Barn #2"
0202 lake
0101-0201 road
0102-0202 river
road path attributes stroke="#aa0000"
"""


def read(text, terrains=tuple(DRAWINGS)):
    return read_map(text, terrains=terrains, climates=CLIMATES, domains=DOMAINS)


def test_hexes_labels_roads_and_rivers_are_read():
    vale = read(VALE)
    assert vale.hexes == {
        (1, 1): Hex("forest", name="Oakrest", landmark="thorp", roads=(2,)),
        (1, 2): Hex("hills", rivers=(2,)),
        (2, 1): Hex("plains", name="Barn #2", roads=(5,)),
        (2, 2): Hex("lake", rivers=(5,)),
    }
    assert (vale.lines, vale.remarks) == (2, [])


@pytest.mark.parametrize(
    "saved",
    [
        VALE.replace("\n", "\r\n"),
        VALE.replace("\n", "\r"),
        VALE.replace("\n", "  \n\n  "),
        VALE.replace(" ", "\t"),
        VALE.replace(" ", "\xa0"),
        VALE.replace('"Oakrest"', "“Oakrest”").replace("1-0", "1–0"),
        VALE.upper().replace("OAKREST", "Oakrest").replace("BARN", "Barn"),
        "\ufeff" + VALE,
        "12-mile hexes of the vale\n" + VALE,
        f"```text-mapper\n{VALE}```",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved).hexes == read(VALE).hexes


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("sand grass", "plains"),
        ("sand", "desert"),
        ("trees hill", "hills"),
        ("water island", "coast"),
        ("mountain volcano", "volcanic"),
        ("marsh", "swamp"),
        ("water", "lake"),
        ("water\n0102 water\n0103 sea", "ocean"),
        ("green\n0101 jungle", "jungle"),
    ],
)
def test_the_most_telling_word_gives_the_terrain(words, terrain):
    assert read(f"0101 {words}").hexes[1, 1].terrain == terrain


def test_a_campaigns_own_terrain_outranks_a_synonym():
    assert read("0101 marsh", TERRAINS).hexes[1, 1].terrain == "marsh"


def test_coordinates_may_be_signed_dotted_or_on_a_level():
    found = read("-01-02 hill\n100.-100 hill\n030400 hill\n030401 swamp")
    assert found.hexes == dict.fromkeys([(-1, -2), (100, -100), (3, 4)], Hex("hills"))
    assert found.remarks == ["Skipped other levels, which begin at: line 4."]


@pytest.mark.parametrize(
    "line", ["0101 0201 0302 0402 0503", "0101 0102 0202 0203", "0404 0403 0303 0302"]
)
def test_gaps_in_a_line_fill_as_in_text_mapper(line):
    start, *rest = map(Coord.parse, line.split())
    assert [
        USUAL_GRID.step(at, direction)
        for at, direction in steps_through(USUAL_GRID, [start, rest[-1]])
    ] == rest


@pytest.mark.parametrize(
    ("options", "south_east"),
    [
        ("", "0403"),
        ("option swap-even-odd", "0404"),
        ("option horizontal", "0304"),
        ("option horizontal\noption swap-even-odd", "0404"),
    ],
)
def test_the_options_say_which_hexes_touch_and_renumber_none(options, south_east):
    found = read(f"0303 hill\n{south_east} hill\n0303-{south_east} road\n{options}")
    ways = {
        str(at): [found.grid.directions[way] for way in land.roads]
        for at, land in found.hexes.items()
    }
    assert ways == {"0303": ["south-east"], south_east: ["north-west"]}
    assert found.grid.pointy == ("horizontal" in options)


def test_remarks_are_grouped_and_name_their_lines():
    bare = "".join(f"01{row:02} blorp\n" for row in range(1, 9))
    found = read(bare + "0201 hill domain-oz\n0101-0102 cliff\n0909-0910 road\nHello")
    assert found.remarks == [
        "Skipped what is not a hex or a line: line 12.",
        "Ignored unknown words: “blorp” (line 1).",
        "Assumed plains where no terrain is known: "
        "line 1, line 2, line 3, line 4, line 5 and 3 more.",
        "Left out domains that this campaign lacks: “oz” (line 9).",
        "Skipped lines that are not roads, trails or rivers: “cliff” (line 10).",
        "Skipped lines that cross no hex of the map: line 11.",
    ]


def test_a_long_label_moves_to_the_notes():
    here = read(f'0101 hill "{"a" * 60}"').hexes[1, 1]
    assert (here.name, here.notes) == ("a" * 49 + "…", "a" * 60)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("101 forest", "“101” is not a hex"),
        ("01O2 forest", "“01O2” is not a hex"),
        ("0101-02 road", "“0101-02” is not a hex"),
        ('0102 forest "Oak', "closing quote is missing"),
        ("1000.01 forest", "end at ±999"),
        ("0102" + " oak" * 400_000, "400,000 words"),
        ('# wayfare map {"miles": 101}', "less than or equal to 100"),
        ('# wayfare map {"miles": NaN}', "wrong at “miles”"),
        ("-".join(["-999.01-999.01"] * 30) + " road", "100,000 hexes in all"),
        ('# wayfare 0101 {"notes": "' + "a" * 12_001 + '"}', "at most 12000 characters"),
        ('# wayfare 0101 {"notes": ', "Invalid JSON"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_line_is_refused_by_number(line, cause):
    with pytest.raises(Refusal, match=f"^Line 2: .*{cause}"):
        read(f"0101 hill\n{line}")


def test_empty_and_oversized_files_are_refused():
    with pytest.raises(Refusal, match="no hexes"):
        read("Dear diary")
    with pytest.raises(Refusal, match="8,000,000 characters"):
        read("#" * 8_000_001)
    with pytest.raises(Refusal, match="Line 40001: a map can have 40,000 hexes"):
        read("\n".join(f"{n // 300}.{n % 300:02} hill" for n in range(40_001)))


PIECES = ["0101", "0203", "-", ".", " ", "\n", '"', "road", "water", "name=", "# wayfare ", "{}"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=30).map("".join))
def test_any_text_gives_a_map_that_exports_or_a_refusal(text):
    try:
        hexes = read(f"0505 hill\n{text}").hexes
    except Refusal:
        return
    assert read(write_map(hexes)).hexes == hexes


@st.composite
def maps(draw):
    grid = draw(st.builds(Grid, st.booleans(), st.sampled_from(["even", "odd"]), SIZES))
    corner = draw(st.sampled_from([-999, -1, 98, 997]))
    coords = st.builds(Coord, *[st.integers(corner, corner + 2)] * 2)
    places = sorted(draw(st.sets(coords, min_size=1, max_size=5)))
    edges = st.lists(st.tuples(st.sampled_from(places), st.integers(0, 5)), max_size=8)
    roads, rivers = draw(edges), draw(edges)

    def exits(at, ways):
        both_sides = [
            *ways,
            *((grid.step(start, side), turned(side, 3)) for start, side in ways),
        ]
        return tuple(sorted({side for start, side in both_sides if start == at}))

    return grid, {
        at: Hex(
            draw(st.sampled_from(TERRAINS)),
            draw(st.sampled_from(["", *CLIMATES])),
            draw(st.sampled_from(["", *DOMAINS])),
            draw(st.text(max_size=50) | st.text('a "“”„#<\\\n\u2028', max_size=6)),
            draw(st.sampled_from(["", *LANDMARKS])),
            exits(at, roads),
            exits(at, rivers),
            tuple(draw(st.lists(st.text(max_size=10), max_size=2))),
            draw(st.text(max_size=20)),
        )
        for at in places
    }


@given(maps())
def test_an_export_reads_back_the_same(drawn):
    grid, hexes = drawn
    found = read(write_map(hexes, grid), TERRAINS)
    assert (found.grid, found.hexes, found.remarks) == (grid, hexes, [])


def test_a_generated_map_reads_back_the_same():
    hexes = generate("vale", 30, 20, {"winter-court": ("forest", "cold")})
    climates = {here.climate for here in hexes.values()}
    found = read_map(write_map(hexes), terrains=TERRAINS, climates=climates, domains=DOMAINS)
    assert found.hexes == hexes


def test_an_export_keeps_what_text_mapper_cannot_say_in_a_comment():
    here = Hex("hills", "cold", name='The "Tor"', landmark="keep", roads=(3,)).with_notes("Haunted")
    assert write_map({Coord(99, 99): here}).splitlines()[-3:] == [
        "9999 light-soil hill keep climate-cold \"The 'Tor'\"",
        '# wayfare 9999 {"name":"The \\"Tor\\"","notes":"Haunted"}',
        "99.99-99.100 road",
    ]
