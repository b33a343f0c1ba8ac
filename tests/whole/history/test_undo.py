"""Taking actions back, and putting them back."""

from bot.store import undo


async def state(person):
    return (await person("party show")).text + (await person("supplies show")).text


async def test_several_steps_are_listed_taken_back_and_redone(table):
    gm = table.gm
    start = await state(gm)
    await table.ann("forage")
    foraged = await state(gm)
    await gm("travel", days=2)
    end = await state(gm)
    assert (await table.ann("undo")).refused

    asked = await gm("undo", steps=2)
    assert "48 miles" in asked.text
    assert "Ann looks for food" in asked.text
    assert await state(gm) == end
    undone = await gm.press(asked, "Take them back")
    assert await state(gm) == start
    assert (await gm.press(asked, "Take them back")).refused
    assert (await table.ann.press(undone, "Redo")).refused

    await table.restart()
    await gm("redo")
    assert await state(gm) == foraged
    await gm.press(undone, "Redo")
    assert await state(gm) == end
    assert "nothing to redo" in (await gm("redo")).text


async def test_a_new_action_ends_the_chance_to_redo(table):
    await table.gm("travel")
    undone = await table.gm("undo")
    await table.ann("forage")
    assert (await table.gm.press(undone, "Redo")).refused


async def test_undo_goes_only_so_deep(table, monkeypatch):
    monkeypatch.setattr(undo, "DEPTH", 2)
    for _ in range(3):
        await table.gm("gm time", hours=1)
    assert [(await table.gm("undo")).refused for _ in range(3)] == [False, False, True]
    assert "1 to 2" in (await table.gm("undo", steps=3)).text


async def test_another_partys_action_in_the_way_is_named_and_nothing_is_undone(table):
    gm = table.gm
    scouts = gm.at(table.guild.create_text_channel("scouts"))
    await scouts("party create", name="Scouts")
    await gm("campaign settings", rule="encounters", value="rare")
    await gm("travel")
    await scouts("campaign settings", rule="encounters", value="common")
    before = await state(gm)
    refused = await gm.press(await gm("undo", steps=2), "Take them back")
    assert "in Scouts is in the way" in refused.text
    assert await state(gm) == before


async def test_what_was_done_behind_the_screen_is_undone_there(table):
    gm = table.gm
    await gm("table import", file=("Traitors.txt", b"Ann\nBo"))
    await gm("gm time", hours=1)
    undone = await gm.press(await gm("undo", steps=2), "Take them back")
    assert "Something behind the screen" in undone.text
    assert "table" not in table.public_text
