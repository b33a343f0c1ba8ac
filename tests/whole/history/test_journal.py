"""The log, by day and by reader."""


async def test_the_log_pages_by_day(table):
    await table.gm("travel", days=2)
    today = await table.ann("log")
    assert today.private
    assert "Day 2" in today.text
    assert "Ann joins" not in today.text
    first = await table.ann.press(today, "Day 1")
    assert "Ann joins" in first.text
    assert "24 miles · Plains" in first.text
    assert "Day 1 to Day 2" in (await table.ann("log", day="3")).text


async def test_the_recap_tells_what_stands_to_each_reader(table):
    gm, ann = table.gm, table.ann
    await ann("supplies add", item="Regret", amount=1)
    await gm("undo")
    await ann("character edit", name="*Ann*")
    await ann("weather predict")
    await table.bo("character retire")
    await gm("travel", days=2)

    async def recap(reader):
        return (await (await reader.press(await reader("log"), "Download it all")).file()).decode()

    hers, his = await recap(ann), await recap(gm)
    assert hers.startswith("# The Salt Road\n\n## Day 1\n\n**08:00 🧭 The Salt Road**\n")
    assert hers.count("## Day") == hers.count("**Over the day**") == 2
    assert "- Ann is now called \\*Ann\\*." in hers
    assert "Bo leaves" in hers
    assert "Regret" not in his
    assert "- 🔒 What is really coming" in his
    assert "really" not in hers + (await ann("log", day="1")).text
    assert "🎲" not in hers
