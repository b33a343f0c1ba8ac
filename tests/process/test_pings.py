"""A ping is a new message whose text and allowed mentions name just those who are waited on."""

import time

from bot.service.deadlines import post_pings
from tests.loopback.servers import SEND
from tests.process.party import settled


async def later(bot, pass_hours, hours):
    pass_hours(hours)
    await bot.rounds()
    await settled(bot)


async def test_a_ping_notifies_exactly_the_awaited_and_links_to_the_panel(
    bot, party, gateway, pass_hours
):
    gm, bo = party.gm, party.gm.neighbour()
    await bo("character create", name=f"@everyone <@{gm.id}>")
    panel = await gm("camp", deadline=8)
    await later(bot, pass_hours, 0.1)
    await party.ann.press(panel, "Ready")
    for hours in (5, 1, 1):
        await later(bot, pass_hours, hours)
    first, last = party.posts
    assert [gateway.within.notified(one) for one in party.posts] == [{party.ann.id, bo.id}, {bo.id}]
    assert last.body["content"] == f"<@{bo.id}>"
    assert not last.body["allowed_mentions"]["parse"]
    assert (
        f"(https://discord.com/channels/{gm.server}/{gm.channel}/{panel.message.id})" in first.text
    )


async def test_a_ping_that_waits_in_the_outbox_skips_whoever_answers_meanwhile(
    bot, party, gateway, pass_hours
):
    bo = party.gm.neighbour()
    await bo("character create", name="Bo")
    panel = await party.gm("camp")
    await settled(bot)  # Or what follows that reply could send the ping before Ann has answered.
    await post_pings(bot.store, int(time.time()) + 600)
    await party.ann.press(panel, "Ready")
    await later(bot, pass_hours, 1)
    assert [gateway.within.notified(one) for one in party.posts] == [{bo.id}]


async def test_where_the_bot_cannot_post_the_reply_calls_the_gm(bot, party, gateway, pass_hours):
    await gateway.set_channel(party.gm.server, party.gm.channel, denied=SEND)
    panel = await party.gm("camp")
    await party.gm("gm interrupt", hours=1)
    alarm = await party.ann.press(panel, "Ready")
    await later(bot, pass_hours, 1)
    assert party.gm.id in {user for one in alarm.messages for user in gateway.within.notified(one)}
    assert not party.posts
