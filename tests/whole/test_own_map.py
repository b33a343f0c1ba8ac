"""A GM's picture becoming the map, and what players then see of it."""

import json
from base64 import b64encode
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from bot.formats.campaign.layout import checksum, sealed_part
from bot.store import undo
from rules.core.grid import Coord
from tests.map_pictures import HexPicture, has_planted, saved
from tests.whole.direct import ANN, BO, GM, RIVER, SPARE, Service, Upload, User

MAP = HexPicture(margins=(20, 60, 20, 20))
WEEK = 7 * 86_400


def upload(image):
    return Upload("map.png", saved(image))


@pytest.fixture
def play(tmp_path):
    service = Service(tmp_path / "wayfare.db").start()
    service.do(GM, "campaign settings", rule="encounters", value="none")
    with closing(service.db):
        yield service


def pressed(play, shown, *labels):
    for label in labels:
        shown = play.press(GM, shown[label])
        assert not shown.refused, shown.text
    return shown


def lay(play, image):
    fitted = play.do(GM, "map import", file=upload(image))
    return pressed(play, fitted, "It fits", "Use this map")


def choose(play, shown, menu, label):
    return play.press(GM, [one for one in shown.controls if one.label == label][menu])


def terrains(play):
    return {
        Coord.parse(key): land.terrain for key, land in play.context().scene.world.hexes.items()
    }


def kinds_of_sheet(play):
    return {kind for kind, _ in play.records() if kind.startswith("sheets")}


async def test_a_picture_becomes_the_map_in_one_message_that_outlasts_a_restart(table):
    gm = table.gm
    fitted = await gm("map import", file=("map.jpg", saved(MAP.image(), "JPEG")))
    assert fitted.private
    assert "8 by 6 flat-topped hexes, 0101 to 0806, with even columns lower" in fitted.text
    assert fitted.message.embeds[0].image.url
    before = await fitted.file()
    moved = await gm.press(fitted, "➡️")
    assert await moved.file() != before
    await table.restart()
    named = await gm.press(await gm.press(moved, "⬅️"), "It fits")
    assert "Players will see all that is printed" in named.text
    laid = await gm.press(await gm.press(named, "Swamp"), "Use this map")
    assert {one.message.id for one in (moved, named, laid)} == {fitted.message.id}
    assert "48 hexes" in laid.text
    assert all(f"/map {word}" in laid.text for word in ("paint", "scale", "place", "import"))
    assert "Swamp" in (await gm("map edit", hex="0301")).text
    shown = (await table.ann("map show")).message.attachments[0]
    assert shown.filename == "map.jpg"


def test_no_player_is_shown_a_colour_that_is_planted_under_the_fog(play):
    """With no lines between the hexes, it runs right up to those that are known."""
    open_land = {(3, 1), (3, 2), (4, 3)}
    picture = replace(MAP, lines=None)
    image = picture.image(planted={*picture.hexes()} - open_land)
    fitted = play.do(GM, "map import", file=upload(MAP.image()))
    # The fit is found on the lined picture, and the planted one is put in its place.
    play.db.execute("UPDATE draft_files SET content = ?", (saved(image),))
    named = pressed(play, fitted, "It fits", "Fewer groups")
    while "Fewer groups" in [one.label for one in named.controls]:
        named = pressed(play, named, "Fewer groups")
    pressed(play, choose(play, named, 0, "Hills"), "Use this map")
    play.do(GM, "map hide", hex="0403", radius=9)

    def shows_it(user=ANN, **options):
        return has_planted(play.do(user, "map show", **options).file)

    play.do(GM, "map place", hex="0302")
    play.do(GM, "map reveal", hex="0301")
    play.do(GM, "map reveal", hex="0403")
    assert shows_it(GM, true=True)
    assert not shows_it()

    play.do(GM, "party split", name="Scouts", characters="Bo", channel=GM.at(RIVER).place)
    play.do(GM.at(RIVER), "map reveal", hex="0202")
    assert shows_it(BO.at(RIVER))
    assert not shows_it()
    play.do(GM.at(RIVER), "map hide", hex="0202")
    assert not shows_it(BO.at(RIVER))
    play.do(BO.at(RIVER), "party share-map", party="The Salt Road")
    play.do(GM, "party merge", party="Scouts")
    assert not shows_it()


def test_the_old_map_stands_until_the_last_step_and_undo_brings_either_back(play):
    play.do(GM, "map generate", columns=4, rows=4)
    old = terrains(play)
    asked = lay(play, MAP.image())
    assert "Replace the map with your picture?" in asked.text
    assert terrains(play) == old
    assert play.press(ANN, asked["Replace the map"]).refused
    pressed(play, asked, "Replace the map")
    assert terrains(play) == {at: MAP.terrain(*at) for at in MAP.hexes()}
    assert "no longer waiting" in play.press(GM, asked["Replace the map"]).text
    assert not play.db.execute("SELECT * FROM draft_files").fetchall()

    play.do(GM, "undo")
    assert terrains(play) == old
    assert play.do(ANN, "map show").reply.card.file.name == "map.png"
    play.sweep(0)
    play.do(GM, "redo")
    true_map = play.do(GM, "map show", true=True)
    assert true_map.reply.card.file.name == "map.jpg"
    assert pressed(play, true_map, "Check the terrain").reply.card.file.name == "map.png"

    pressed(play, play.do(GM, "map generate", columns=4, rows=4), "Replace the map")
    assert kinds_of_sheet(play)
    undo.forget(play.db, play.context().campaign, through=2**62)
    play.sweep(0)
    assert not kinds_of_sheet(play)


def test_a_picture_without_hexes_waits_to_be_told_how_many(play):
    asked = play.do(GM, "map import", file=upload(Image.new("RGB", (310, 182), "#b9d77c")))
    assert "How many hexes" in asked.text
    (form,) = pressed(play, asked, "Columns and rows").controls
    for typed, why in (("", "Give the columns"), ("ten", "not a number"), ("101", "2 to 100")):
        assert why in play.press(GM, form, columns=typed).text
    assert "under 8 pixels" in play.press(GM, form, columns="100").text
    fitted = play.press(GM, form, columns="10", first="0000")
    assert "10 by 5 flat-topped hexes, 0000 to 0904, with odd columns lower" in fitted.text
    turned = pressed(play, fitted, "Pointy tops", "Shift even rows")
    assert "pointy-topped hexes, 0000 to 0904, with even rows to the right" in turned.text
    named = pressed(play, turned, "It fits")
    assert "no more groups" in play.press(GM, named["More groups"]).text
    assert "no land" in play.press(GM, pressed(play, named, "Lake")["Use this map"]).text
    play.sweep(WEEK)
    assert "no longer waiting" in play.press(GM, named["Plains"]).text


def test_groups_keep_their_names_and_can_be_left_out(play):
    named = pressed(play, play.do(GM, "map import", file=upload(MAP.image())), "It fits")
    prompts = [select.prompt for select in named.pages[0].selects]
    assert (prompts[0], prompts[3]) == ("1: Plains (28 hexes)", "4: Ocean (6 hexes)")
    choose(play, named, 0, "Desert")
    changed = pressed(play, choose(play, named, 3, "Not on the map"), "Fewer groups", "More groups")
    assert "have changed" in choose(play, named, 0, "Swamp").text
    assert "have changed" in play.press(GM, named["Use this map"]).text
    pressed(play, changed, "Back to the grid", "It fits", "Use this map")
    assert terrains(play)[Coord(2, 1)] == "desert"
    assert min(terrains(play)) == Coord(2, 1)


def test_the_picture_travels_in_the_export_and_is_checked_on_its_way_back(play):
    lay(play, replace(MAP, pointy=True).image())
    export, elsewhere = play.do(GM, "campaign export").file, User(GM.id, channel=SPARE)

    def tampered(jpeg):
        document = json.loads(export)
        sheets = document["records"]["sheets"]
        next(iter(sheets.values()))["jpeg"] = jpeg
        document["checksums"]["sheets"] = checksum(
            (key, sealed_part(one)) for key, one in sheets.items()
        )
        return Upload("campaign.json", json.dumps(document).encode())

    for jpeg in ("", "é", b64encode(saved(Image.new("RGB", (9, 9)), "JPEG")).decode()):
        assert "damaged at sheets" in play(elsewhere, "campaign import", file=tampered(jpeg)).text
    play.do(elsewhere, "campaign import", file=Upload("campaign.json", export))
    here, there = (play.do(gm, "map show", true=True).file for gm in (GM, elsewhere))
    assert here == there


@pytest.mark.parametrize(
    ("file", "options", "why"),
    [
        (b"0101 grass", {"columns": 5}, "Columns and rows are for a PNG"),
        (b"GIF89a", {}, "That is a GIF"),
        (b"\x89PNG", {"rows": 0}, "from 2 to 100"),
        (b"\x89PNG", {"key": True}, "a key is text"),
        (b"\x89PNG", {}, "damaged"),
        (26 * 2**20, {}, "The most is 25 MB"),
        (9 * 2**20, {}, "The most is 8 MB"),
    ],
)
def test_a_refusal_names_its_cause(game, file, options, why):
    assert why in game(GM, "map import", file=Upload("map", bytes(file)), **options).text
