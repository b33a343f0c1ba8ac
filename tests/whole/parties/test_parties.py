"""Several parties in one campaign, through Discord."""

import discord

PLAINS = "\n".join(f"0{column}0{row} plains" for column in range(1, 10) for row in range(1, 10))


async def thread_in(table, parent, name, **options):
    await table.env.bot.get_channel(parent.id).create_thread(name=name, **options)
    await table.env.settle()
    return parent.threads[-1]


async def test_one_party_gets_lost_and_recovers_and_another_tracks_it(table):
    gm, crows_channel = table.gm, table.guild.create_text_channel("crows")
    crows_gm, bo = gm.at(crows_channel), table.bo.at(crows_channel)
    await gm("map import", file=("map.txt", PLAINS.encode()))
    await gm("party split", name="Crows", characters="Bo", channel=crows_channel)

    sure = await gm("travel", direction="north")
    await gm("undo")
    await gm("travel", direction="north", miles=12)
    sure_map = await (await table.ann("map show")).file()
    await gm("undo")
    table.dice.next("hours-lost", 4)
    table.dice.next("navigate", 1, 1, 2, 2)
    table.dice.next("veer", 2)
    lost = await gm("travel", direction="north")
    # Four hours lost are a hex not crossed, and the party is told nothing else.
    assert (lost.text, lost.labels) == (sure.text.replace("0503", "0504"), sure.labels)
    assert await (await table.ann("map show")).file() == sure_map
    assert "They are in 0604, and think it is 0504" in lost.aside
    assert "Navigate" not in (await table.ann.press(lost, "Details")).text
    assert "Lost: truly in hex 0604" in (await gm("gm parties")).text
    assert "this is hex 0604, not 0504" in (await gm("travel", miles=12)).text

    await crows_gm("gm time", hours=24, sleeping=True)
    tracked = await bo("track", party="The Salt Road")
    assert "It leads north-east" in tracked.text
    assert "Paths cross in hex 0604" in (await crows_gm("travel", direction="ne", miles=12)).aside
    assert "It leads north." in (await bo("track", party="The Salt Road")).text
    await crows_gm("travel", direction="north", miles=12)
    assert "in Crows is in the way" in (await gm("undo")).text

    assert "The Salt Road meets" in (await gm("party meet", party="Crows")).text
    assert "Handed to" in (await bo("party give", party="The Salt", item="food", amount=1)).text
    assert "Crows hands over 1 Food" in table.public_text
    assert "copies" in (await bo("party share-map", party="The Salt")).text
    assert "Crows joins" in (await gm("party merge", party="Crows")).text
    assert "Bo: " in (await table.ann("party show")).text

    await gm("undo")
    screen = table.guild.create_text_channel("screen")
    await gm("campaign staff", gm_channel=screen)
    assert (await gm.at(screen)("map show", true=True)).message.attachments


async def test_threads_and_forum_posts_have_their_own_parties_and_clocks(table):
    thread = await thread_in(table, table.channel, "aside", type=discord.ChannelType.public_thread)
    post = await thread_in(table, table.guild.create_forum_channel("west"), "owls", content="Hoo")
    assert "The Salt Road" in (await table.ann.at(thread)("party show")).text
    for place, name, player in ((thread, "Crows", table.ann), (post, "Owls", table.bo)):
        await table.gm.at(place)("party create", name=name)
        await player.at(place)("character create", name=f"{name} scout")
    await table.gm.at(thread)("travel")
    await table.gm.at(post)("travel", days=2)
    screen = (await table.gm("gm parties")).text
    clocks = ["The Salt Road", "Day 1, 08:00", "Crows", "Day 1, 16:00", "Owls", "Day 2, 16:00"]
    assert sorted(clocks, key=screen.index) == clocks
    assert (await table.ann("gm parties")).refused
