"""Getting a map, looking at it and crossing it, through Discord."""

import pytest
from simcord import OptionError

from tests.harness import text_of

VALE = """
0101 forest
0102 plains village "Oakrest"
0103 plains
0104 plains
0105 hills cave "Wyrmhole"
0201 lake
0202 plains moonbeam
# wayfare 0103 {"notes": "MARKER", "sites": ["MARKER"]}
0102-0104 road
"""


def upload(text):
    return "map.txt", text.encode()


def plains(side):
    span = range(1, side + 1)
    return upload("\n".join(f"{column}.{row} plains" for column in span for row in span))


async def exported(gm):
    return await (await gm("map export")).file()


async def test_getting_replacing_and_taking_back_a_map(table):
    gm = table.gm
    assert "has no map" in (await table.ann("map show")).text
    assert (await table.ann("map generate")).refused
    laid = await gm("map import", file=upload(VALE))
    assert laid.private
    assert "7 hexes" in laid.text
    assert "“moonbeam” (line 8)" in laid.text
    await gm("map edit", hex="wyrm", terrain="swamp", sites="Pit; Well", notes="A wyrm")
    assert "A wyrm" in (await gm("map edit", hex="0105")).text
    vale = await exported(gm)

    for bad, cause in ((f'{VALE}0301 "Open', "Line 11"), ("0101 lake", "no land"), ("", "no hex")):
        assert cause in (await gm("map import", file=upload(bad or "hello"))).text
    with pytest.raises(OptionError, match="≤ 100"):  # Discord itself turns it away.
        await gm("map generate", columns=101)
    assert "There is no hex 0909" in (await gm("map place", hex="0909")).text
    outdated = await gm("map generate", seed="a", columns=5, rows=5)
    asked = await gm("map generate", seed="b", columns=6, rows=5)
    assert "no longer waiting" in (await gm.press(outdated, "Replace the map")).text
    assert await exported(gm) == vale

    replaced = await gm.press(asked, "Replace the map")
    assert "30 hexes" in replaced.text
    assert (await gm.press(replaced, "True map")).private
    assert await exported(gm) != vale
    await gm("undo")
    assert await exported(gm) == vale
    await gm.press(await gm("map import", file=("map.txt", vale)), "Replace the map")
    assert await exported(gm) == vale


async def test_nothing_hidden_reaches_a_player(table):
    gm, ann = table.gm, table.ann

    async def what_ann_sees():
        shown = await ann("map show")
        return (
            await shown.file(),
            shown.text,
            shown.labels,
            await ann.suggestions("travel", "to"),
            await ann.suggestions("map reveal", "hex"),
        )

    await gm("map import", file=upload(VALE))
    before = await what_ann_sees()
    assert before[3:] == (["Oakrest"], ["Oakrest"])
    assert await gm.suggestions("map reveal", "hex") == ["Oakrest", "Wyrmhole"]
    assert (await ann("map show", true=True)).refused
    assert (await gm("map show", true=True, centre="Wyrmhole")).private
    await gm("map edit", hex="0104", terrain="lake", name="MARKER", landmark="city")
    await gm("map edit", hex="0102", notes="MARKER", sites="MARKER")
    await table.restart()
    assert await what_ann_sees() == before

    await gm("map reveal", hex="Wyrmhole")
    assert (await what_ann_sees())[3] == ["Oakrest", "Wyrmhole"]
    await gm("map hide", hex="0105")
    assert await what_ann_sees() == before

    journey = await gm("travel", to="0103")
    assert "Route: Oakrest (0102) → 0103" in journey.text
    assert "MARKER" in journey.aside
    private = [await ann.press(journey, "Details"), await ann("log")]
    assert (await ann.press(await gm.press(journey, "Continue"), "Map")).message.attachments
    assert "MARKER" not in table.public_text + "".join(text_of(s.message) for s in private)


async def test_a_move_on_a_large_map_reads_and_writes_no_more_than_on_a_small_one(table):
    costs = []
    for side in (12, 100):
        gm = table.gm.at(table.guild.create_text_channel(f"side-{side}"))
        await gm("campaign start", name=f"Side {side}")
        await gm("character create", name="Ann")
        await gm("map import", file=plains(side))
        await gm("map place", hex="0606")
        await gm("map reveal", hex="0606", radius=30)
        statements, db = [], await table.env.bot.store.write(lambda db: db)
        db.set_trace_callback(statements.append)
        assert "reaches hex 0604" in (await gm("travel", to="0604")).text
        db.set_trace_callback(None)
        # One statement that lists all of the map's records would be as bad as many.
        listings = [sql for sql in statements if sql.startswith("SELECT key FROM records")]
        assert all("'parties'" in sql for sql in listings)
        costs.append(len(statements))
    assert 0 < costs[1] <= costs[0]


async def test_a_pointy_map_is_painted_scaled_and_exported_and_each_step_undone(table):
    gm = table.gm
    hexes = [f"0{column}0{row} grass" for column in range(1, 6) for row in range(1, 6)]
    await gm("map import", file=upload("\n".join(["option horizontal", *hexes])))
    plain = await exported(gm)
    painted = await gm("map paint", hexes="0101-0202", terrain="forest")
    assert painted.private
    assert "4 hexes painted" in painted.text
    await gm.press(
        await gm("map paint", hexes="0103 0503", terrain="road"), "Draw a road through them"
    )
    assert "6 miles across" in (await gm("map scale", miles=6)).text
    assert "12 miles" in (await gm("travel", direction="east")).text
    await gm("undo")

    changed = await exported(gm)
    assert b"0103-0203-0303-0403-0503 road" in changed
    for _ in range(3):
        await gm("undo")
    assert await exported(gm) == plain
    await gm.press(await gm("map import", file=("map.txt", changed)), "Replace the map")
    assert await exported(gm) == changed
    assert "6 miles across" in (await gm("map scale")).text
