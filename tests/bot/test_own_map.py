"""Reading a GM's picture, finding its grid and its land, and keeping its hexes apart."""

import struct
import zlib
from dataclasses import replace
from io import BytesIO
from math import dist
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.formats import picture_file
from bot.formats.picture_file import opened, reencoded
from bot.pictures.hexes.view import Look
from bot.pictures.own_map import printed_grid, sheets
from bot.pictures.own_map.first_fit import guess_fit
from bot.pictures.own_map.fit import Box, Fit
from bot.pictures.own_map.grouping import group_hexes
from bot.pictures.own_map.groups import LEFT_OUT
from bot.pictures.own_map.margins import page_colour
from bot.pictures.own_map.terrain_guesses import with_guesses
from rules.core.grid import Coord, Grid
from rules.core.refusal import Refusal
from tests.map_pictures import HexPicture, grainy, saved


def true_fit(picture):
    left, top, right, bottom = picture.margins
    width, height = picture.image().size
    grid = Grid(picture.pointy, picture.shifted)
    return Fit.filling(
        Box(left, top, width - right, height - bottom), grid, picture.columns, picture.rows
    )


def halves(mode="RGB"):
    """Dark grey on the left, and white on the right."""
    image = Image.new("RGB", (128, 64), "white")
    image.paste((80, 80, 80), (0, 0, 64, 64))
    return image.convert(mode, palette=Image.Palette.ADAPTIVE)


def on_its_side():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "qzartist"
    return saved(halves().rotate(90, expand=True), "JPEG", exif=exif)


def half_clear():
    image = halves("RGBA")
    image.paste((255, 0, 0, 0), (64, 0, 128, 64))
    return image


FILES = {
    "palette": saved(halves("P")),
    "grey": saved(halves("L"), "JPEG"),
    "grey with alpha": saved(half_clear().convert("LA")),
    "16-bit": saved(halves("I").point(lambda level: level * 257).convert("I;16")),
    "alpha": saved(half_clear()),
    "clear palette": saved(half_clear().quantize()),
    "cmyk": saved(halves("CMYK"), "JPEG"),
    "webp": saved(half_clear(), "WEBP"),
    "rotated": on_its_side(),
    "animated png": saved(halves(), save_all=True, append_images=[halves().rotate(180)]),
    "animated webp": saved(halves(), "WEBP", save_all=True, append_images=[halves().rotate(180)]),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_is_read_as_it_looks(kind, monkeypatch):
    monkeypatch.setattr(picture_file, "_SAMPLED", 40)
    picture = opened(png := reencoded(FILES[kind]))
    assert picture.size == (128, 64)
    assert dist(picture.getpixel((20, 30)), (80, 80, 80)) < 8
    assert dist(picture.getpixel((100, 30)), (255, 255, 255)) < 8
    assert b"qzartist" not in png
    assert not Image.open(BytesIO(png)).info


@pytest.mark.parametrize("size", [(9000, 8000), (16_001, 100), (60_000, 60_000)])
def test_too_many_pixels_are_refused_from_the_header_alone(size):
    png = saved(halves())
    header = b"IHDR" + struct.pack(">II", *size) + png[24:29]
    with pytest.raises(Refusal, match="64 million pixels, and 16,000 a side"):
        reencoded(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


@pytest.mark.parametrize("kind", ["alpha", "cmyk", "webp"])
def test_a_file_that_is_cut_short_is_refused(kind):
    for length in (12, 40, len(FILES[kind]) * 2 // 3):
        with pytest.raises(Refusal, match="damaged or cut short"):
            reencoded(FILES[kind][:length])


def test_what_is_kept_shrinks_to_its_limit(monkeypatch):
    monkeypatch.setattr(picture_file, "LARGEST_KEPT", 20_000)
    monkeypatch.setattr(sheets, "LARGEST_STORED", 60_000)
    picture = HexPicture(5, 5)
    image, fit = grainy(picture.image(), 40), true_fit(picture)
    assert len(reencoded(saved(image))) <= 20_000
    kept = sheets.sheets_of(image, fit, [*fit])
    assert 20_000 < sum(len(sheet.jpeg) for sheet in kept.values()) <= 60_000


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("shifted", ["even", "odd"])
def test_a_printed_grid_is_found_and_its_land_grouped(pointy, shifted):
    picture = HexPicture(9, 7, 21, pointy, shifted, margins=(13, 70, 90, 25))
    image = Image.open(BytesIO(saved(grainy(picture.image(), 4), "JPEG", quality=50)))
    fit = guess_fit(image, None, None).fit
    assert (fit.columns, fit.rows, fit.grid) == (9, 7, Grid(pointy, shifted))
    assert max(dist(fit.centre(at), picture.centre(*at)) for at in fit) < 2.5
    groups = [{picture.terrain(*at) for at in one.hexes} for one in group_hexes(image, fit)]
    assert sorted(map(sorted, groups)) == [["forest"], ["mountains"], ["ocean"], ["plains"]]


def test_a_faint_grid_is_found_under_bold_ink():
    picture, chance = HexPicture(24, 16, 16, lines="#a4a4a4"), Random(1)
    image = Image.new("RGB", picture.image().size, "#aaaaaa")
    pen, true = ImageDraw.Draw(image), true_fit(picture)
    for at in true:
        pen.polygon(true.outline(at), outline=picture.lines)
    for _ in range(500):
        x, y = chance.randrange(image.width), chance.randrange(image.height)
        pen.line((x, y, x + chance.randint(-25, 25), y + chance.randint(-25, 25)), "black", 2)
    fit = guess_fit(image, None, None).fit
    assert (fit.columns, fit.rows) == (24, 16)
    assert max(dist(fit.centre(at), picture.centre(*at)) for at in fit) < 2.5


def test_a_few_shapes_are_not_taken_for_a_few_hexes():
    chance = Random(2)
    for _ in range(8):
        pen = ImageDraw.Draw(image := Image.new("RGB", (240, 180), "white"))
        for _ in range(4):
            middle = chance.randrange(240), chance.randrange(180)
            pen.circle(middle, chance.randint(15, 60), "#88aa66", "black")
        assert guess_fit(image, None, None).fit is None


def test_a_doubtful_grid_is_used_only_if_the_count_bears_it_out(monkeypatch):
    monkeypatch.setattr(printed_grid, "_SURE_CLARITY", 100)
    picture = HexPicture(18, 14, 16, pointy=True, margins=(13, 70, 90, 25))
    image = picture.image()
    assert guess_fit(image, None, None).fit is None
    miscounted = guess_fit(image, 13, None)
    assert (miscounted.is_placed, miscounted.printed_size) == (False, None)
    fit = guess_fit(image, 18, None).fit
    assert max(dist(fit.centre(at), picture.centre(*at)) for at in fit) < 2.5


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("is_numbered", [False, True])
def test_printed_numbers_are_taken_out_and_symbols_left(pointy, is_numbered):
    picture = HexPicture(4, 4, 60, pointy)
    image, fit = Image.new("RGB", picture.image().size, "white"), true_fit(picture)
    pen = ImageDraw.Draw(image)
    for at in fit:
        x, y = picture.centre(*at)
        pen.line([(x - 20, y + 20), (x, y - 15), (x + 20, y + 20)], "blue", 4)
        if is_numbered:
            pen.text((x, y - 34), str(at), "red", anchor="mm", font_size=17)
    kept = sheets.sheets_of(image, fit, [*fit])
    for _, cut in sheets.hex_pictures(kept.get, fit, 60, pointy):
        red, _, blue = cut.split()
        assert ImageChops.subtract(red, blue).getextrema()[1] < 50
        tip = cut.width // 2, cut.height // 2 - 13
        assert blue.getpixel(tip) - red.getpixel(tip) > 150


def test_a_map_in_ink_is_grouped_by_its_symbols_and_not_taken_for_snow():
    picture = HexPicture(6, 4, 30)
    image = Image.new("RGB", picture.image().size, "white")
    for at in picture.hexes():
        # Nothing, or the same amount of ink lying down or standing up.
        (x, y), (across, down) = picture.centre(*at), ((0, 0), (14, 3), (3, 14))[at[0] % 3]
        ImageDraw.Draw(image).rectangle((x - across, y - down, x + across, y + down), "black")
    fit, looks = true_fit(picture), {key: Look(key, "grey", "") for key in ("tundra", "plains")}
    groups = with_guesses(group_hexes(image, fit), looks, fit, page_colour(image))
    columns = sorted(sorted({at.column for at in group.hexes}) for group in groups)
    assert columns == [[1, 4], [2, 5], [3, 6]]
    assert {group.terrain for group in groups} == {"plains"}


def test_the_bare_page_round_an_island_is_left_out():
    picture = HexPicture(12, 12, 12)
    image = Image.new("RGB", picture.image().size, "white")
    ImageDraw.Draw(image).circle(picture.centre(6, 6), 50, "#b9d77c")
    fit, looks = true_fit(picture), {key: Look(key, "grey", "") for key in ("tundra", "plains")}
    groups = with_guesses(group_hexes(image, fit, 2), looks, fit, page_colour(image))
    assert [group.terrain for group in groups] == [LEFT_OUT, "plains"]


def test_without_a_grid_the_margins_and_proportions_give_the_guess():
    page = Image.new("RGB", (400, 320), "white")
    page.paste("#88aa66", (40, 90, 350, 272))
    for counts in ((10, None), (None, 5), (10, 5)):
        fit = guess_fit(page, *counts).fit
        assert (fit.columns, fit.rows) == (10, 5)
        assert dist(fit.box, (40, 90, 350, 272)) < 3


@pytest.mark.parametrize("pointy", [False, True])
def test_nudges_keep_what_already_fits(pointy):
    fit = true_fit(HexPicture(pointy=pointy))
    first, second = Coord(1, 1), Coord(2, 2)
    assert dist(fit.moved(1, 1).centre(first), fit.centre(second)) < 0.01
    assert dist(fit.stretched(1, 1).centre(first), fit.centre(first)) < 0.01
    assert dist(fit.numbered_from(Coord(0, 0)).centre(first), fit.centre(second)) < 0.01
    assert dist(fit.turned().box, fit.box) < 0.01


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("radius", [9, 70])
def test_a_kept_hex_is_the_same_whatever_was_around_it(pointy, radius):
    picture = HexPicture(3, 3, radius, pointy, lines=None)
    fit, middle = replace(true_fit(picture), columns=30), Coord(2, 2)
    hexes = [Coord(*at) for at in picture.hexes()]

    def drawn(planted):
        kept = sheets.sheets_of(picture.image(planted), fit, hexes)
        return [
            image.tobytes()
            for size in (82, 60, 36, 8)
            for _, image in sheets.hex_pictures(kept.get, [middle], size, pointy)
        ]

    assert drawn(()) == drawn({*hexes} - {middle}) != drawn({middle})
