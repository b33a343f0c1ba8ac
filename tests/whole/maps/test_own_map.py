"""A GM's picture becoming the map, and what players then see of it."""

import json
from base64 import b64encode
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from bot.features.maps.drawing import drawer_for
from bot.features.maps.small_map import drawing_of
from bot.formats.campaign.layout import checksum, sealed_part
from bot.pictures.hexes.framing import journey_view
from bot.store import bulk, servers, undo
from rules.core.grid import Coord
from rules.world.maps.crossing.bearings import chart_the_truth
from rules.world.maps.knowledge import known, look_around
from tests.map_pictures import HexPicture, has_planted, saved
from tests.whole.direct import ANN, BO, CY, GM, RIVER, SPARE, Service, Upload, User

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


OPEN_LAND = {(3, 1), (3, 2), (3, 3), (14, 2)}


def plant(play, kind="PNG", **options):
    """The party is put in sight of the planted colour, which fills all but the open land."""
    picture = HexPicture(14, 4)
    image = picture.image(planted={*picture.hexes()} - OPEN_LAND)
    file = Upload("map", saved(image, kind, **options))
    named = pressed(play, play.do(GM, "map import", file=file, columns=14, rows=4), "It fits")
    pressed(play, choose(play, named, 0, "Hills"), "Use this map")
    play.do(GM, "map paint", hexes="all", terrain="hills")
    play.do(GM, "campaign settings", rule="navigation", value="off")
    play.do(GM, "weather set", kind="clear")
    play.do(GM, "map place", hex="0303")


def shows_it(play, user=ANN, **options):
    file = play.do(user, "map show", **options).reply.card.file
    assert file.name == "map.jpg", "some of the GM's picture is in it"
    return has_planted(file.content)


@pytest.mark.parametrize(("kind", "options"), [("PNG", {}), ("JPEG", {"quality": 75})])
def test_no_player_is_shown_a_colour_that_is_planted_under_the_fog(play, kind, options):
    plant(play, kind, **options)
    assert shows_it(play, GM, true=True)
    journey = play.do(GM, "travel", direction="north", miles=12)
    small = drawing_of(play.db, play.path, journey.pages[-1].stretch)()
    assert small.name == "map.jpg"
    assert not has_planted(small.content)
    for told in ("0301", "1402"):
        play.do(GM, "map reveal", hex=told)
    assert known(play.context().scene, Coord(4, 2)).how == "seen"
    assert not shows_it(play)
    assert not has_planted(play.press(ANN, play.do(ANN, "map show")["All that we know"]).file)


def test_what_one_party_is_told_of_shows_to_no_other(play):
    plant(play)
    play.do(GM, "party split", name="Scouts", characters="Bo", channel=GM.at(RIVER).place)
    play.do(GM.at(RIVER), "map reveal", hex="0202")
    assert shows_it(play, BO.at(RIVER))
    assert not shows_it(play)
    play.do(GM.at(RIVER), "map hide", hex="0202")
    assert not shows_it(play, BO.at(RIVER))
    play.do(BO.at(RIVER), "party share-map", party="The Salt Road")
    play.do(GM, "party merge", party="Scouts")
    assert not shows_it(play)


def test_a_lost_party_sees_the_picture_of_neither_hex_until_it_is_put_right(play):
    plant(play)
    context = play.context()
    scene, draw = context.scene, drawer_for(context)
    scene.party.position.true, scene.party.position.believed = Coord(4, 3), Coord(2, 3)
    look_around(scene, 1, "scouted")
    assert not has_planted(draw(journey_view(scene, Coord(3, 3))).content)
    chart_the_truth(scene)
    assert has_planted(draw(journey_view(scene, Coord(3, 3))).content)


def test_the_columns_and_rows_that_are_typed_are_used(play):
    for typed, size in (({"columns": 7}, "7 by 6"), ({"rows": 5}, "8 by 5")):
        fitted = play.do(GM, "map import", file=upload(MAP.image()), **typed)
        assert f"{size} flat-topped" in fitted.text
        assert "Wayfare counts 8 by 6" in fitted.text


def test_a_second_gms_picture_takes_the_place_of_one_that_waits(play):
    play.do(GM, "campaign staff", add_gm=CY)
    first = pressed(play, play.do(GM, "map import", file=upload(MAP.image())), "It fits")
    second = play.do(CY, "map import", file=upload(HexPicture(5, 4).image()))
    assert "a later import took its place" in play.press(GM, first["Use this map"]).text
    assert "20 hexes" in play.press(CY, play.press(CY, second["It fits"])["Use this map"]).text


def test_swapped_counts_are_put_right_with_one_press(play):
    fitted = play.do(GM, "map import", file=upload(MAP.image()), columns=6, rows=8)
    moved = pressed(play, fitted, "➡️")
    assert "off the picture, and would be left out" in moved.text
    mended = pressed(play, moved, "Make it 8 by 6")
    assert "Wayfare counts" not in mended.text
    assert "off the picture" not in mended.text
    pressed(play, mended, "It fits", "Use this map")
    assert terrains(play) == {at: MAP.terrain(*at) for at in MAP.hexes()}


def test_a_picture_and_a_key_of_fifty_hexes_are_a_campaign_in_nine_steps(tmp_path):
    picture = HexPicture(12, 9, margins=(20, 60, 20, 20))
    keyed = [f"{column:02}{row:02}" for column in range(2, 12) for row in range(1, 6)]
    key = "".join(f"## {at} Place {at}\n> Words {at}.\n\nSecret {at}.\n\n" for at in keyed)
    play = Service(tmp_path / "wayfare.db")
    with closing(play.db):
        play.do(GM, "campaign start", name="The Marches")
        play.do(ANN, "character create", name="Ann")
        lay(play, picture.image())  # A command and two presses.
        assert "50 hexes" in play.do(GM, "map import", file=Upload("key.md", key.encode())).text
        play.do(GM, "map scale", miles=6)
        assert "Words 0302." in play.do(GM, "map place", hex="0302").text
        shown = play.do(ANN, "map show")
        assert terrains(play) == {at: picture.terrain(*at) for at in picture.hexes()}
    assert (shown.reply.card.file.name, "Place 0302" in shown.text) == ("map.jpg", True)
    assert "Secret" not in shown.everything


def test_the_first_hex_that_the_gm_chooses_is_where_play_begins(play):
    lay(play, MAP.image())
    guessed = play.party().position.true
    for typed in ("0806", "0201"):
        play.do(GM, "map place", hex=typed)
    assert not any(known(play.context().scene, at) for at in (guessed, Coord(8, 6), Coord(8, 5)))
    play.do(GM.at(RIVER), "party create", name="Crows")
    assert play.party(RIVER).position.true == Coord(2, 1)
    play.do(GM.at(RIVER), "map place", hex="0806")
    assert not known(play.context(RIVER).scene, Coord(2, 1))
    play.do(GM.at(SPARE), "party create", name="Owls")
    assert play.party(SPARE).position.true == Coord(2, 1)


def test_a_party_remembers_a_start_that_it_has_played_in(play):
    lay(play, MAP.image())
    start = play.party().position.true
    play.do(GM, "forage", character="Ann")
    play.do(GM, "map place", hex="0806")
    assert known(play.context().scene, start).how == "visited"


@pytest.mark.parametrize("swept_after", [0, -1])
def test_a_sweep_while_a_map_is_being_laid_loses_nothing(play, monkeypatch, swept_after):
    lay(play, MAP.image())
    old, other, write = terrains(play), HexPicture(5, 4), bulk.write
    asked = lay(play, other.image())
    assert "key, roads and painted hexes go with it" in asked.text

    def interrupted(db, campaign, batches):
        rows = [*new_rows]
        for number, row in enumerate(rows):
            yield from write(db, campaign, [*batched("records", [row])])
            if number == swept_after % len(rows):
                yield from servers.sweep(db, 0)

    new_rows, batched = [], bulk.batches
    with monkeypatch.context() as patch:
        patch.setattr(bulk, "batches", lambda _, rows: new_rows.extend(rows) or [])
        patch.setattr(bulk, "write", interrupted)
        refused = play.press(GM, asked["Replace the map"])
    assert terrains(play) == old
    assert play.do(ANN, "map show").reply.card.file.name == "map.jpg"
    pressed(play, refused, "Try again", "Use this map", "Replace the map")
    assert terrains(play) == {at: other.terrain(*at) for at in other.hexes()}


def test_deleting_the_campaign_takes_its_picture_and_the_one_that_waits(play):
    lay(play, MAP.image())
    play.do(GM, "map import", file=upload(MAP.image()))
    pressed(play, play.do(GM, "campaign delete"), "Delete for good")
    assert not kinds_of_sheet(play)
    assert not play.db.execute("SELECT * FROM draft_files").fetchall()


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
    assert "10 by 7 pointy-topped hexes, 0000 to 0906, with even rows to the right" in turned.text
    assert "squashed" not in turned.text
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


def test_a_new_version_changes_only_the_picture_and_keeps_the_fog(play):
    def fitted(image, **counts):
        return pressed(play, play.do(GM, "map import", file=upload(image), **counts), "It fits")

    def apart_from_sheets():
        return {key: state for key, state in play.records().items() if "sheets" not in key[0]}

    picture = HexPicture(14, 4)
    pressed(play, fitted(picture.image(), columns=14, rows=4), "Use this map")
    play.do(GM, "map paint", hexes="all", terrain="hills")
    play.do(GM, "map place", hex="0303")
    play.do(GM, "map edit", hex="0302", notes="A troll.")
    assert "only the picture" not in fitted(MAP.image()).text
    before, kept = play.records(), apart_from_sheets()
    redrawn = picture.image(planted={*picture.hexes()} - OPEN_LAND)
    offer = fitted(redrawn, columns=14, rows=4)
    assert pressed(play, offer, "Change only the picture").private
    assert apart_from_sheets() == kept
    assert shows_it(play, GM, true=True)
    assert not shows_it(play)
    assert play.press(GM, offer["Change only the picture"]).refused
    undone = play.do(GM, "undo")
    assert play.records() == before
    pressed(play, undone, "Redo")
    assert shows_it(play, GM, true=True)
