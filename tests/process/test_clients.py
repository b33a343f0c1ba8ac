"""What Discord and its apps do with a reply: deferrals, uploads, forms, menus and pings."""

import pytest

from rules.core.refusal import Refusal
from tests.loopback.gateway import until
from tests.process.party import holding, settled


async def test_no_upload_counts_against_the_three_seconds(bot, party, gateway):
    gateway.uplink = 8
    await party.gm("map generate", columns=4, rows=4)
    for command, options, is_private in (
        ("campaign export", {}, True),
        ("privacy export", {}, True),
        ("map show", {"true": True}, True),
        ("map show", {}, False),
    ):
        reply = await party.gm(command, **options)
        await settled(bot)
        assert [(one.private, len(one.files)) for one in reply.messages] == [(is_private, 1)]
    assert (await party.ann.in_dm()("privacy export")).message.files


async def test_a_plan_is_refined_in_its_one_message(bot, party):
    plan = await party.ann("plan", days=1, pace="normal")
    first, rough = plan.text, plan.message.files
    await settled(bot)
    assert "still being refined" in first
    assert "refined" not in plan.text
    assert [(one.private, len(one.files)) for one in plan.messages] == [(False, 1)]
    assert plan.message.files != rough
    assert not plan.message.body["content"]


async def test_a_refusal_after_a_public_deferral_is_private(bot, party, monkeypatch):
    async def refuse(*_):
        raise Refusal("Too busy.")

    monkeypatch.setattr(bot.runner.jobs, "run", refuse)
    plan = await party.ann("plan", days=1)
    await settled(bot)
    assert not plan.original.private
    assert "Too busy" not in plan.original.text
    assert [(one.private, one.text) for one in plan.left] == [(True, "Too busy.")]


async def test_a_slow_public_result_leaves_no_private_note(bot, party, fall_behind):
    fall_behind()
    reply = await party.add_pebble()
    await settled(bot)
    assert reply.deferred
    assert [one.private for one in reply.left] == [False]


async def test_a_form_opened_again_shows_the_new_text_on_a_phone(party):
    await party.ann.submit(await party.ann("dream anchors"), home="The mill")
    await party.ann.submit(await party.ann("dream anchors"))
    assert "The mill" in str((await party.ann("dream anchors")).modal)


@pytest.mark.parametrize("is_late", [False, True], ids=["at once", "deferred"])
async def test_a_menu_works_again_after_a_refusal(bot, party, fall_behind, is_late):
    panel = (await party.gm("campaign settings")).message
    label, words = panel.controls[0]["options"][0]["label"], panel.text
    if is_late:
        fall_behind()
    stranger = party.gm.neighbour()
    for _ in range(2):
        assert (await stranger.press(panel, label)).refused
        await settled(bot)
    assert panel.text == words
    await party.gm.press(panel, label)
    assert panel.text != words


async def test_a_private_menu_works_again_after_a_new_message(bot, party):
    for text in ("Moths", "Bells", "Salt"):
        await party.send_dream(text)
    journal = (await party.ann("dream journal")).message
    (menu,) = (one for one in journal.controls if "options" in one)
    for _ in range(2):
        assert (await party.ann.press(journal, menu["options"][0]["label"])).private


async def test_a_menu_works_again_after_its_form_is_dismissed(bot, gateway):
    gm = gateway.person()
    await gm("campaign start", name="The Salt Road", system="wwn")
    await gm("campaign settings", rule="encounters", value="none")
    await gm("character create", name="Ann")
    rested = await gm("rest", type="short")
    for _ in range(2):
        assert (await gm.press(rested, "Attune to an item, or give one up")).modal
        await settled(bot)


@pytest.mark.parametrize("mentionable", [True, False])
async def test_those_with_the_gm_role_are_pinged(bot, party, gateway, pass_hours, mentionable):
    role = await gateway.add_role(party.gm.server, mentionable=mentionable)
    keeper = party.gm.neighbour(roles=(role,))
    await party.gm("campaign staff", gm_role=role, add_gm=party.gm.neighbour().id)
    await keeper("campaign staff", remove_gm=party.gm.id)
    await keeper("campaign settings", rule="dreams", value="review")
    for is_by_deadline in (False, True):
        await keeper("dream choose", character="Ann", tone="dream")
        panel = await keeper("camp", deadline=1)
        if is_by_deadline:
            pass_hours(2)
            await bot.rounds()
            await settled(bot)
        shown = party.posts if is_by_deadline else (await party.ann.press(panel, "Ready")).messages
        (call,) = holding(f"<@&{role}>", shown)
        assert gateway.within.notified(call) == {keeper.id}


async def test_the_gm_role_counts_before_its_server_has_arrived(bot, party, gateway):
    role = await gateway.add_role(party.gm.server)
    await party.gm("campaign staff", gm_role=role)
    gateway.servers[party.gm.server], sessions = False, gateway.identified
    bot._connection._guilds.clear()  # As at start-up.
    await gateway.end_session()
    await until(lambda: gateway.identified > sessions and bot.get_guild(party.gm.server))
    assert not bot.get_guild(party.gm.server).roles
    assert not (await party.gm.neighbour(roles=(role,))("gm parties")).refused
    assert (await party.ann("gm parties")).refused
