"""The documented example pack, played."""

from tests.docs.schemas import DOCS

EXAMPLE = "glass-sea.yaml", (DOCS / "examples/glass-sea.yaml").read_bytes()
LAST = 1000
"""A die's top face picks the last entry, and a pack's come after the built-in ones."""


async def test_every_part_of_the_example_changes_play(table):
    gm, ann, dice = table.gm, table.ann, table.dice
    assert (await ann("campaign homebrew", file=EXAMPLE)).refused
    assert b"Wayfare homebrew pack" in await (await gm("campaign homebrew")).file()
    assert "Domains: adds glass-sea" in (await gm("campaign homebrew", file=EXAMPLE)).text
    assert await gm.suggestions("gm scene", "domain", "glass") == ["The Glass Sea"]

    await gm("gm scene", terrain="forest")
    assert "12 miles" in (await gm("travel")).text
    await gm("undo")

    assert "fish still hang" in (await gm("gm scene", domain="glass-sea")).text
    assert (await ann("forage")).refused
    await ann("supplies add", item="smoked lenses", amount=1)
    skated = await gm("travel", pace="skating")
    assert "18 miles · Skating pace" in skated.text
    assert "Water 14 → 10" in skated.text
    assert "+2 Smoked lenses" in (await gm.press(skated, "Details")).text

    dice.always("shards", 2)
    assert "Ann leaves red footprints" in (await gm("hazard", kind="shards")).text
    assert "Cut feet" in (await ann("character show")).text
    assert "It rings as it lands" in (await gm("weather set", kind="extreme")).text
    await gm("weather set", kind="clear")

    dice.always("dream-prompt", LAST)
    assert "frozen in the wave" in (await gm("dream prompt")).text
    dice.always("encounter", 1)
    assert "The stopped ship" in (await gm("gm encounter")).text

    elsewhere = gm.at(table.guild.create_text_channel("elsewhere"))
    await elsewhere("campaign start", name="Plain")
    assert (await elsewhere("gm scene", domain="glass-sea")).refused


async def test_a_pack_cannot_be_pulled_from_under_a_party(table):
    gm, none = table.gm, ("none.yaml", b"{}")
    scouts = gm.at(table.guild.create_text_channel("scouts"))
    await scouts("party create", name="Scouts")
    faulty = await gm("campaign homebrew", file=("a.yaml", EXAMPLE[1] + b"\nskies: {calm: [a]}"))
    assert "skies › calm" in faulty.text
    assert await gm.suggestions("travel", "pace", "skating") == []

    await gm("campaign homebrew", file=EXAMPLE)
    await scouts("gm scene", terrain="glass-flats")
    await table.restart()
    assert "Scouts uses “glass-flats”" in (await gm("campaign homebrew", file=none)).text
    assert "Scouts uses “glass-flats”" in (await gm("undo")).text

    await scouts("undo")
    assert "No homebrew" in (await gm("campaign homebrew", file=none)).text
    assert "Scouts uses “glass-flats”" in (await scouts("redo")).text
    await gm("undo")
    assert not (await scouts("redo")).refused
