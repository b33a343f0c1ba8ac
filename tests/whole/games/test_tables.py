"""The GM's own tables, from the upload to the road."""

import json

BEASTS = "# Beasts\n1-3 1d4 wolves\n4-6 A tinker with [Wares]\n\n# Wares\n1-2 Pins\n3-6 Spoons\n"


async def paste(gm, name, text):
    return await gm.submit(await gm("table paste"), name=name, text=text)


async def test_tables_come_in_and_are_rolled(table):
    gm, ann = table.gm, table.ann
    shown = await gm("table import", file=("mine.md", BEASTS.encode("utf-16")))
    assert shown.private
    assert "Beasts · 1d6, 2 rows\n1–3: 1d4 wolves" in shown.text.replace("**", "")
    rolled = await gm("table roll", name="beasts")
    assert not rolled.private
    assert "A tinker with Spoons" in rolled.text
    table.dice.next("table", 1, 3)
    assert "3 (1d4) wolves" in (await gm("table roll", name="Beasts", secret=True)).text
    assert "wolves" not in table.public_text + (await ann("log")).text

    rows = b"Rain\nSun\n"
    assert "Sky signs ·" in (await gm("table import", file=("Sky_signs.txt", rows))).text
    assert "Notes.md ·" in (await gm("table import", file=("a.txt", rows), name="Notes.md")).text
    assert "Omens ·" in (await paste(gm, "Omens", "d4 Signs\n01–02\n\nRain\n3-4 Crows")).text
    foundry = {"name": "Loot", "formula": "1d2", "results": [{"range": [1, 1], "text": "Tin"}]}
    assert "No row for 2" in (await paste(gm, "", json.dumps(foundry))).text

    before = (await gm("table list")).text
    looped = await paste(gm, "", "# Fine\n1 A\n2 B\n\n# Wares\n1 [Beasts]\n2 Pins")
    assert looped.refused
    assert "loop" in looped.text
    assert (await paste(gm, "Built-in", "Rain\nSun")).refused
    assert (await ann("table import", file=("a.txt", rows))).refused
    assert "The most is 2 MB" in (await gm("table import", file=("a.txt", rows * 300_000))).text
    assert (await gm("table list")).text == before

    assert "Replaced Wares" in (await paste(gm, "Wares", "Forks\nForks too")).text
    await gm("undo")
    assert "Spoons" in (await gm("table roll", name="Wares")).text


async def test_players_see_only_the_tables_opened_to_them(table):
    gm, ann = table.gm, table.ann
    await paste(gm, "", BEASTS)
    assert await ann.suggestions("table roll", "name") == []
    assert "Beasts" not in (await ann("table list")).text
    assert "Beasts" not in (await ann("table roll", name="beast")).text
    assert (await ann("table use", name="Wares", use="players")).refused

    await gm("table use", name="Wares", use="players")
    assert await ann.suggestions("table roll", "name") == ["Wares"]
    assert "Spoons" in (await ann("table roll", name="Wares")).text
    secret = await ann("table roll", name="Wares", secret=True)
    assert "Spoons" not in "".join(secret.texts)
    assert "Spoons" in (await gm("gm inbox")).text

    await gm("table use", name="Wares", use="players")
    assert (await ann("table roll", name="Wares")).refused


async def test_a_table_stands_in_for_the_built_in_ones(table):
    gm, ann = table.gm, table.ann
    names = "Figs", "Truffles", "Ogres", "Obelisk", "Moths"
    await paste(gm, "", "\n".join(f"# {name}\n1-3 Some {name}\n4-6 Some {name}" for name in names))
    await gm("table use", name="Figs", use="forage")
    listing = await gm("table use", name="Truffles", use="forage", land="forest")
    assert "Truffles: Forage finds · Forest" in listing.text
    assert "Some Figs" in (await ann("forage")).text
    await gm("gm scene", terrain="forest")
    assert "Some Truffles" in (await table.bo("forage")).text
    await gm.press(await gm("table delete", name="Truffles"), "Delete anyway")
    table.dice.always("forage", 5)
    assert "Some Figs" in (await ann("forage")).text
    await gm("table use", name="built-in", use="forage")
    assert "Some" not in (await table.bo("forage")).text

    for name, use in (("Ogres", "encounters"), ("Obelisk", "sites"), ("Moths", "dreams")):
        await gm("table use", name=name, use=use)
    await gm("dream send", character="Bo")
    assert "Some Moths" in (await table.bo.press(table.channel.history()[-1], "Read my dream")).text
    await ann("party nights", activity="scout")
    assert "finds Some Obelisk" in (await gm("rest")).text
    table.dice.next("encounter-check", 1)
    assert "Some Ogres" in (await gm("travel")).aside
    assert "Ogres" not in table.public_text
