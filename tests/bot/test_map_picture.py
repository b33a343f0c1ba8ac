import os
import pickle
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.pictures.hexes.labels import Labels
from bot.pictures.hexes.layout import Layout
from bot.pictures.hexes.legend import Legend
from bot.pictures.hexes.symbols import SYMBOLS
from bot.pictures.hexes.view import Look, MapView, Marker
from bot.pictures.hexmap import draw_map
from bot.pictures.lettering import width_of, wrapped, write
from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import LANDMARKS, Hex
from rules.core.refusal import Refusal
from rules.world.maps.generate import generate

LOOKS = {"plains": Look("Plains", "#c5d68a", "grass"), "lake": Look("Lake", "#6aaad6", "ripples")}
MIDDLE, NORTH = Coord(3, 3), Coord(3, 2)
VALE = MapView(
    "The Vale", dict.fromkeys(USUAL_GRID.within(MIDDLE, 1), Hex("plains")), LOOKS, {"oz": "Oz"}
)
DEBIANS_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")


def forget_fonts():
    for name in [name for name in sys.modules if name.startswith("bot.pictures.")]:
        for function in vars(sys.modules[name]).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch, tmp_path):
    """Pillow takes this for a Linux whose font folders are empty."""
    monkeypatch.setattr(sys, "platform", "linux")
    for folders in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(folders, str(tmp_path))
    forget_fonts()
    yield
    forget_fonts()


def picture(view):
    return Image.open(BytesIO(draw_map(view).content)).convert("RGB")


def with_middle(**changes):
    return replace(VALE, hexes={**VALE.hexes, MIDDLE: replace(Hex("plains"), **changes)})


def middle_of(view):
    x, y = Layout(view.hexes, view.grid).centres[MIDDLE]
    return picture(view).crop((x - 50, y - 50, x + 50, y + 50))


def differ(one, other):
    """By more than the choice of palette could explain."""
    return ImageChops.difference(one, other).convert("L").getextrema()[1] > 35


def written(text):
    """The columns of pixels, from the left."""
    canvas = Image.new("L", (300, 40))
    write(canvas, text, 5, 20, 20, "white")
    return [canvas.crop((x, 0, x + 1, 40)).tobytes() for x in range(canvas.width)]


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("shifted", ["even", "odd"])
def test_a_road_is_drawn_towards_the_hex_that_it_leads_to_and_no_other(pointy, shifted):
    grid = Grid(pointy, shifted)
    bare = replace(VALE, hexes=dict.fromkeys(grid.within(MIDDLE, 1), Hex("plains")), grid=grid)
    paved = replace(bare, hexes={**bare.hexes, MIDDLE: Hex("plains", roads=(1, 3))})
    layout, before, after = Layout(bare.hexes, grid), picture(bare), picture(paved)

    def is_paved(near):
        ends = zip(layout.centres[MIDDLE], layout.centres[near], strict=True)
        x, y = (round(own + (other - own) * 0.45) for own, other in ends)
        box = x - 2, y - 2, x + 2, y + 2
        return differ(before.crop(box), after.crop(box))

    assert [side for side, near in enumerate(grid.neighbours(MIDDLE)) if is_paved(near)] == [1, 3]


def test_the_alt_text_of_a_pointy_map_has_its_directions_and_scale():
    hexes = {MIDDLE: Hex("plains"), Coord(4, 3): Hex("lake")}
    view = replace(VALE, hexes=hexes, markers=[Marker(MIDDLE, "")], grid=Grid(True, miles=6))
    words = draw_map(view).description
    assert "lake to the east" in words
    assert "A hex is 6 miles across." in words


def test_a_map_is_a_described_png_that_another_process_can_draw():
    view = replace(with_middle(name="Oakrest", landmark="town"), markers=[Marker(NORTH, "Crows")])
    file = draw_map(pickle.loads(pickle.dumps(view)))
    assert (file.name, Image.open(BytesIO(file.content)).format) == ("map.png", "PNG")
    assert file.description == (
        "The Vale: a hex map from 0202 to 0404, with 7 known hexes. Crows is at 0302 (plains). "
        "Around it: plains to the south-east, plains to the south, plains to the south-west. "
        "Terrain, commonest first: plains. Places: Oakrest (town, 0303)."
    )


def test_a_hex_has_its_terrains_colour():
    _, commonest = max(middle_of(with_middle(terrain="lake")).getcolors())
    assert commonest == pytest.approx(ImageColor.getrgb("#6aaad6"), abs=8)


def test_every_symbol_and_landmark_looks_different():
    symbols = [replace(VALE, looks={"plains": Look("", "#c5d68a", s)}) for s in (*SYMBOLS, "?")]
    middles = [*map(middle_of, [*symbols, *(with_middle(landmark=kind) for kind in LANDMARKS)])]
    assert all(differ(one, other) for n, one in enumerate(middles) for other in middles[:n])


@pytest.mark.parametrize(
    "view",
    [
        with_middle(roads=(0, 3)),
        with_middle(rivers=(0, 1, 2, 3, 4, 5)),
        with_middle(sites=("A well",)),
        with_middle(name="Oakrest"),
        replace(VALE, distant=[MIDDLE]),
        replace(VALE, trail=[Coord(90, 90), NORTH, MIDDLE]),
        replace(VALE, route=[NORTH, MIDDLE]),
        replace(VALE, markers=[Marker(MIDDLE, "")]),
    ],
)
def test_each_feature_shows_on_its_hex(view):
    assert differ(middle_of(view), middle_of(VALE))


def test_a_believed_position_looks_unlike_a_true_one():
    true, believed = (replace(VALE, markers=[Marker(MIDDLE, "", flag)]) for flag in (False, True))
    assert differ(middle_of(true), middle_of(believed))


def test_notes_order_and_unused_entries_leave_no_trace():
    hexes = dict(reversed(with_middle(notes="A dragon").hexes.items()))
    other = replace(VALE, hexes=hexes, looks={"plains": LOOKS["plains"]}, domains={})
    assert draw_map(other) == draw_map(VALE)


def test_the_legend_lists_only_what_appears():
    view = with_middle(landmark="ruined-tower", domain="oz", roads=(0,))
    entries = Legend(view, Layout(view.hexes, view.grid), {"oz": "#8e3fd1"}).entries
    assert [entry.name for entry in entries] == ["Plains", "Unknown", "Oz", "Ruined tower", "Road"]


def test_the_picture_stretches_to_markers_and_the_route():
    view = replace(VALE, markers=[Marker(Coord(-2, 3), "Crows")], route=[Coord(3, 9)])
    assert "from -0202 to 0409" in draw_map(view).description


def test_a_name_gives_way_when_there_is_no_room():
    layout = Layout(VALE.hexes, VALE.grid)
    labels = Labels(Image.new("RGB", (layout.width, layout.bottom)), layout)
    placed = [
        labels.name_place("Oakrest", *layout.centres[MIDDLE], has_icon=True) for _ in range(9)
    ]
    assert placed[:2] == [True, True]
    assert placed[-1] is False


def test_a_name_without_room_is_listed_below_the_map():
    assert picture(with_middle(name="Wm " * 16 + "W" * 50)).height > picture(VALE).height


def test_wrapping_loses_no_letters():
    lines = wrapped("Old " + "W" * 50, 20, 200, longest_word=200)
    assert "".join(lines) == "Old" + "W" * 50
    assert max(width_of(line, 20) for line in lines) <= 200


@pytest.mark.parametrize("letter", "üờΩЖبش")
def test_many_scripts_need_no_system_font(letter, no_system_fonts):
    assert written(letter) not in (written("…"), written(" "))


@pytest.mark.skipif(not (DEBIANS_FONT.exists() or "CI" in os.environ), reason="no fonts-noto-cjk")
def test_chinese_japanese_and_korean_are_drawn_in_the_systems_font():
    assert len({tuple(written(letter)) for letter in "東龙の한… "}) == 6


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("東の都", "…"), ("Old 서울 성 Gate", "Old … Gate"), ("เชียงใหม่", "…"), ("🦅 Crows", "Crows")],
)
def test_letters_that_no_font_has_leave_one_gap_and_no_boxes(name, drawn, no_system_fonts):
    assert written(name) == written(drawn)


def test_a_name_that_cannot_be_drawn_leads_the_places_in_the_alt_text(no_system_fonts):
    hexes = {
        at: Hex("plains", name=f"The Long Meadow of {at}") for at in USUAL_GRID.within(MIDDLE, 4)
    }
    view = replace(VALE, hexes=hexes | {Coord(9, 9): Hex("plains", name="東の都")})
    assert "Places: 東の都 (plains, 0909), The Long Meadow" in draw_map(view).description


def test_right_to_left_names_are_turned_and_joined():
    assert written("אב")[:12] == written("ב")[:12]
    assert written("لا") == written("\ufefb")


@pytest.mark.parametrize("name", ["\u200b", " ", "\u0301", "a\nb\x00", "\u2067א\U000e0fff", "😀"])
def test_odd_names_are_drawn(name):
    view = replace(with_middle(name=name), title=name, markers=[Marker(MIDDLE, name)])
    assert picture(view).width == 720


@pytest.mark.parametrize("hexes", [{}, {MIDDLE: Hex("homebrew")}])
def test_the_smallest_maps_are_drawn(hexes):
    assert picture(replace(VALE, hexes=hexes)).width == 720


def test_the_largest_generated_map_fits_discords_limits():
    file = draw_map(replace(VALE, hexes=generate("a", 100, 100, {})))
    assert len(file.content) < 8_000_000
    assert len(file.description) <= 1_024
    assert file.description.endswith(" more.")


def test_a_picture_too_large_to_read_is_refused():
    with pytest.raises(Refusal, match="200 hexes across"):
        draw_map(replace(VALE, route=[Coord(900, 1)]))


def test_a_route_that_leaves_the_frame_runs_off_its_edge_with_no_false_goal():
    route = [Coord(3, row) for row in range(3, -9, -1)]
    view = replace(VALE, route=route, beyond=route[2:])
    assert picture(view).size == picture(replace(VALE, route=route[:2])).size
    assert differ(picture(view), picture(replace(VALE, route=route[:2])))
    assert "A route leads from 0303 to 03-08." in draw_map(view).description
