"""Channels that the bot cannot post in: it says what to grant, and nothing is lost meanwhile."""

import pytest

from bot.features.maps import new_maps
from rules.world.maps.authoring.survey import move_to_map
from tests.loopback.gateway import until
from tests.loopback.servers import EMBED, INVITED, SEND, SEND_IN_THREADS, VIEW
from tests.process.party import gather_party, holding, outbox_emptied

WARNING = "Wayfare can't post"


@pytest.fixture
def settled(bot):
    async def nothing_under_way():
        await until(lambda: not bot._under_way)
        await outbox_emptied(bot.store.path)

    return nothing_under_way


@pytest.fixture
def warned(settled):
    async def warning_in(asking):
        reply = await asking
        await settled()
        warnings = holding(WARNING, reply.messages)
        assert len(warnings) <= 1
        assert all(one.private for one in warnings)
        return warnings[0].text if warnings else ""

    return warning_in


@pytest.fixture
def grant(bot, gateway, party, settled):
    async def let_in(channel, **traits):
        await gateway.set_channel(party.gm.server, channel, **traits)
        await party.gm.at(party.screen)("roll", dice="1")  # Events are taken in order.
        await bot.rounds()
        await settled()

    return let_in


def hide(party, channel=0):
    return party.gm.gateway.set_channel(party.gm.server, channel or party.gm.channel, denied=VIEW)


@pytest.mark.parametrize(
    ("denied", "name"), [(VIEW, "View Channel"), (SEND, "Send Messages"), (EMBED, "Embed Links")]
)
async def test_starting_says_what_to_grant_and_play_does_not_nag(gateway, warned, denied, name):
    gm = gateway.person()
    await gateway.set_channel(gm.server, gm.channel, denied=denied)
    warning = await warned(gm("campaign start", name="The Salt Road"))
    assert f"<#{gm.channel}>" in warning
    assert f"allow {name}." in warning
    assert not await warned(gm("character create", name="Ann"))
    assert not await warned(gm("camp"))
    assert await warned(gm("camp", deadline=1))


async def test_importing_creating_and_moving_say_so_too(party, gateway, warned):
    file = (await party.gm("campaign export")).message.files["campaign.json"]
    for command, options in (
        ("party create", {"name": "Scouts"}),
        ("party move", {"party": "Scouts"}),
        ("campaign import", {"file": ("campaign.json", file)}),
    ):
        hidden = await gateway.set_channel(party.gm.server, denied=VIEW)
        assert f"<#{hidden}>" in await warned(party.gm.at(hidden)(command, **options))


async def test_an_overwrite_for_the_bot_is_enough(gateway, warned):
    gm = gateway.person()
    await gateway.set_channel(gm.server, gm.channel, denied=INVITED, allowed=VIEW | SEND | EMBED)
    assert not await warned(gm("campaign start", name="The Salt Road"))


@pytest.mark.parametrize(
    ("in_parent", "traits", "advice"),
    [
        (0, {"archived": True}, ""),
        (0, {"private": True, "joined": True}, ""),
        (0, {"private": True}, "@mention Wayfare in it"),
        (0, {"archived": True, "locked": True}, "unlock"),
        (
            SEND_IN_THREADS,
            {},
            "parent channel's permissions, add Wayfare and allow Send Messages in",
        ),
    ],
    ids=["archived", "private", "private without the bot", "locked", "forbidden"],
)
async def test_a_party_splits_off_to_any_thread(party, gateway, warned, in_parent, traits, advice):
    parent = await gateway.set_channel(party.gm.server, denied=in_parent)
    thread = await gateway.set_channel(party.gm.server, parent=parent, **traits)
    await party.gm("character create", name="Bo")
    warning = await warned(party.gm("party split", name="Scouts", characters="Ann", channel=thread))
    assert advice in warning
    assert bool(warning) == bool(advice)
    assert "Scouts" in (await party.ann.at(thread, parent)("party show")).text


async def test_news_for_many_archived_threads_is_worked_out_only_twice(party, gateway, monkeypatch):
    gm, threads, tries = party.gm, [], []
    for name in ("Bo", "Cy", "Di"):
        threads.append(await gateway.set_channel(gm.server, parent=gm.channel, archived=True))
        await gm("character create", name=name)
        await gm("party split", name=f"With {name}", characters=name, channel=threads[-1])
    monkeypatch.setattr(new_maps, "move_to_map", lambda *given: tries.append(move_to_map(*given)))
    assert "A map of" in (await gm("map generate", seed="1")).text
    assert len(tries) == 2
    await until(lambda: all(holding("The party is at", gateway.posts[one]) for one in threads))


async def test_a_private_thread_needs_more_than_permissions(party, gateway, warned):
    thread = await gateway.set_channel(party.gm.server, parent=party.gm.channel, private=True)
    there = party.gm.at(thread, party.gm.channel)
    assert "@mention Wayfare" in await warned(there("party create", name="Scouts"))


async def test_a_result_from_the_gms_channel_is_shown_there_and_posted_later(party, settled, grant):
    await hide(party)
    reply = await party.add_pebble(party.gm.at(party.screen))
    await settled()
    assert "0 → 1" in reply.text
    assert holding("The party has not seen this yet", reply.messages)
    assert not holding("Posted", reply.messages)
    assert not party.posts
    await grant(party.gm.channel, denied=VIEW, allowed=VIEW)
    assert len(holding("0 → 1", party.posts)) == 1


async def test_undo_recalls_a_result_that_is_waiting(party, settled, grant):
    await hide(party)
    await party.add_pebble(party.gm.at(party.screen))
    await settled()
    await party.gm.at(party.screen)("undo")
    await grant(party.gm.channel)
    assert holding("0 → 1", party.posts) == holding("Undone", party.posts)


async def test_a_deadlines_night_comes_once_with_the_next_command(
    bot, party, gateway, pass_hours, settled, grant
):
    await party.gm("camp", deadline=1)
    await hide(party)
    pass_hours(2)
    await bot.rounds()
    await settled()
    assert not any(f"POST /api/channels/{party.gm.channel}/" in one for one in gateway.requests)
    reply = await party.ann("party show")
    await settled()
    (night,), (warning,) = holding("Time is up", reply.messages), holding(WARNING, reply.messages)
    assert (night.private, warning.private) == (False, True)
    await grant(party.gm.channel)
    assert not party.posts
    again = await party.ann("party show")
    await settled()
    assert len(again.messages) == 1


async def test_the_staffs_card_carries_its_own_warning(party, settled):
    await hide(party)
    await hide(party, party.screen)
    reply = await party.gm("campaign staff")
    await settled()
    (card,) = reply.messages
    assert f"{WARNING} in <#{party.screen}>" in card.text


async def test_held_letters_outlast_a_restart(process, gateway):
    await process.start()
    party = await gather_party(gateway)
    await hide(party)
    await party.add_pebble(party.gm.at(party.screen))
    await outbox_emptied(process.database)
    await process.kill()
    await process.start()
    reply = await party.ann("party show")
    await until(lambda: holding("0 → 1", reply.messages))


async def test_held_letters_follow_a_party_that_moves(party, gateway, settled):
    await hide(party)
    await party.add_pebble(party.gm.at(party.screen))
    await settled()
    inn = await gateway.set_channel(party.gm.server)
    await party.gm.at(inn)("party move", party="The Salt Road")
    await settled()
    assert holding("0 → 1", gateway.posts[inn])


async def test_a_dream_notice_comes_with_the_command_that_sent_it(party, settled):
    await party.ann("dream delivery", where="private")
    await hide(party)
    reply = await party.send_dream("Moths")
    await settled()
    (notice,) = (one for one in reply.messages if not one.private)
    assert holding(WARNING, reply.messages)
    assert "Moths" not in notice.text
    assert "Moths" in (await party.ann.press(notice, "Read my dream")).text


async def test_the_notice_of_a_refused_dm_waits_too(party, gateway, settled, grant):
    gateway.fail(f"POST /api/channels/{party.ann.id}/", 403, 50007)
    await hide(party)
    await party.send_dream("Moths")
    await settled()
    await grant(party.gm.channel)
    assert holding("A dream waits for Ann", party.posts)


async def test_a_refusal_that_the_cache_did_not_foresee_is_believed(party, gateway, warned, grant):
    refusal = gateway.fail(f"POST /api/channels/{party.gm.channel}/", 403, 50013)
    behind_screen = party.gm.at(party.screen)
    await warned(party.add_pebble(behind_screen))
    assert "Discord refused" in await warned(party.add_pebble(behind_screen))
    assert (refusal.hits, party.posts) == (1, [])
    await grant(party.gm.channel)
    assert [len(holding(text, party.posts)) for text in ("0 → 1", "1 → 2")] == [1, 1]


async def test_a_hidden_gm_channel_counts_as_none_until_it_is_opened(
    party, gateway, warned, settled, grant
):
    hidden = await gateway.set_channel(party.gm.server, denied=VIEW)
    warning = await warned(party.gm("campaign staff", gm_channel=hidden))
    assert f"<#{hidden}>" in warning
    assert "allow View Channel." in warning
    handed = await party.send_dream("Moths")
    await party.ann("roll", dice="1d6 listening", secret=True)
    await settled()
    assert holding("For the GM", handed.messages)
    assert all(one.private for one in handed.messages)
    assert not holding(WARNING, handed.messages)
    assert "listening" in (await party.gm("gm inbox")).text
    assert not await warned(party.ann("campaign settings"))
    await grant(hidden, denied=VIEW, allowed=VIEW)
    await party.send_dream("Bells")
    await settled()
    assert holding("Bells", gateway.posts[hidden])


async def test_an_answer_for_a_hidden_gm_channel_pings_the_gm(party, gateway, settled):
    await hide(party, party.screen)
    await party.send_dream("Moths")
    await settled()
    dreamer = party.ann.in_dm()
    await dreamer.submit(await dreamer.press(party.ann.dms[0], "Answer"), text="I follow them")
    await settled()
    (ping,) = party.posts
    assert gateway.within.notified(ping) == {party.gm.id}
    assert "I follow them" in (await party.gm.press(ping, "Open (GM)")).text


async def test_a_camp_panel_is_closed_in_a_hidden_channel(party, settled):
    await hide(party)
    panel = (await party.gm("camp")).message
    morning = await party.ann.press(panel, "Ready")
    await settled()
    assert "Everyone has turned in" in panel.text
    assert not morning.private


async def test_a_share_that_cannot_be_posted_is_refused_and_can_be_tried_again(
    party, settled, grant
):
    await party.send_dream("Moths")
    await hide(party)
    await settled()
    dreamer, dream = party.ann.in_dm(), party.ann.dms[0]
    refusal = await dreamer.press(dream, "Share")
    assert refusal.refused
    assert "View Channel" in refusal.text
    await grant(party.gm.channel)
    assert not party.posts
    assert "Shared" in (await dreamer.press(dream, "Share")).text
    await settled()
    assert holding("Moths", party.posts)


async def test_the_gms_channel_may_be_a_thread_that_the_bot_has_yet_to_join(party, gateway, warned):
    thread = await gateway.set_channel(party.gm.server, parent=party.screen, private=True)
    assert "@mention Wayfare" in await warned(party.gm("campaign staff", gm_channel=thread))
    assert "GM news comes privately" in (await party.gm("campaign staff")).text
