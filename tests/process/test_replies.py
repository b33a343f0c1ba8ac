"""Replies that Discord refuses, repeats or loses."""

import asyncio

import pytest

from tests.loopback.gateway import until
from tests.process.party import holding, settled

CALLBACK, FOLLOW_UP = "POST .*/callback", "POST /api/webhooks"


async def send_pebble(party):
    event = party.ann.command_event("supplies add", item="pebble", amount=1)
    return await party.ann.gateway.send(event)


@pytest.mark.parametrize("status", [429, 500])
async def test_a_passing_error_is_retried(party, gateway, status):
    fault = gateway.fail(CALLBACK, status)
    assert "0 → 1" in (await party.add_pebble()).text
    assert fault.hits == 1
    assert await party.pebbles() == 1
    assert not party.posts


async def test_a_reply_that_landed_despite_a_5xx_is_not_posted_again(bot, party, gateway):
    gateway.fail(CALLBACK, 502, applied=True)
    assert "0 → 1" in (await party.add_pebble()).text
    await settled(bot)
    assert not party.posts


async def test_a_deferral_that_landed_despite_a_5xx_is_filled_in(party, gateway, fall_behind):
    fall_behind()
    gateway.fail(CALLBACK, 502, applied=True)
    assert (await party.gm("campaign export")).message.files


async def test_an_expired_interactions_result_is_posted_in_the_channel(bot, party, gateway):
    gateway.fail(CALLBACK, 404, 10062)
    await send_pebble(party)
    await until(lambda: party.posts)
    await settled(bot)
    assert len(holding("0 → 1", party.posts)) == len(party.posts) == 1


async def test_a_private_result_is_never_posted_instead(bot, party, gateway):
    fault = gateway.fail(CALLBACK, 404, 10062)
    await gateway.send(party.gm.command_event("dream choose", character="Ann", tone="dream"))
    await until(lambda: fault.hits)
    await settled(bot)
    assert not party.posts


@pytest.mark.parametrize(
    ("status", "code"),
    [(404, 10003), (403, 50013), (403, 160005)],
    ids=["deleted channel", "missing permission", "locked thread"],
)
async def test_a_result_with_nowhere_to_go_is_in_the_log(bot, party, gateway, status, code):
    gateway.fail(CALLBACK, 404, 10062)
    refusal = gateway.fail(f"channels/{party.gm.channel}/", status, code, times=99)
    await send_pebble(party)
    await until(lambda: refusal.hits)
    await settled(bot)
    await bot.rounds()
    assert refusal.hits == 1
    assert "Packed" in (await party.ann("log")).text


async def test_only_the_pages_that_failed_are_posted(bot, party, gateway, monkeypatch):
    monkeypatch.setattr("bot.render.pages.PAGE_LENGTH", 60)
    gateway.fail(FOLLOW_UP, 401, 50027, skip=1)
    reply = await party.gm("campaign settings", rule="dreams", value="review")
    await until(lambda: party.posts)
    await settled(bot)
    pages = [message.text for message in reply.messages + party.posts]
    assert len(reply.messages) == 2
    assert all(f"Page {at} of {len(pages)}" in page for at, page in enumerate(pages, 1))


@pytest.mark.parametrize(
    ("status", "code"), [(404, 10008), (400, 50083)], ids=["deleted panel", "archived thread"]
)
async def test_a_panel_that_cannot_be_edited_is_sent_anew(party, gateway, status, code):
    await party.gm("campaign staff", clear="gm-channel")
    await party.ann("roll", dice="1d6", secret=True)
    inbox = await party.gm("gm inbox")
    gateway.fail(CALLBACK, status, code)
    again = await party.gm.press(inbox, "Mark read")
    assert "No unread news" in again.text
    assert again.message is not inbox.message


async def test_a_bug_in_showing_a_result_does_not_deny_the_change(party, gateway, caplog):
    gateway.fail(CALLBACK, 400, 50035)
    apology = await party.add_pebble()
    assert apology.private
    assert "was handled" in apology.text
    assert "othing was changed" not in apology.text
    assert apology.text.split("code is ")[1][:6] in caplog.text
    assert await party.pebbles() == 1


async def test_closing_finishes_replies_and_starts_nothing(bot, party, gateway, monkeypatch):
    monkeypatch.setattr("bot.gateway.client.PARTING_SECONDS", 90)
    slow = gateway.fail(CALLBACK, 429, hold=asyncio.Event())
    under_way = await send_pebble(party)
    await until(lambda: slow.hits)
    closing = asyncio.create_task(bot.close())
    assert "restarting" in (await party.add_pebble()).text
    slow.hold.set()
    await closing
    assert "0 → 1" in under_way.text
