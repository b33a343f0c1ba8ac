"""A dream from the sleeper's side: delivery, answers, sharing, limits and undo."""

import pytest

from rules.core.dreams import Tone
from rules.games.registry import GAMES, built_in_passages
from tests.harness import Person, Seen, Table, check_limits, labels_of, text_of


@pytest.fixture
async def table(table):
    """Ann's dreams come by DM, and Bo's behind the button."""
    await table.ann("dream delivery", where="dm")
    return table


async def night(table):
    await table.gm("travel")
    return await table.gm("rest", mode="deep")


async def answer(player, message, text):
    return await player.submit(await player.press(message, "Answer"), in_dm=True, text=text)


async def reply(gm, text):
    return await gm.submit(await gm.press(await gm("gm inbox"), "Reply"), text=text)


def title_of(message):
    return message.embeds[0].title.removeprefix("🌙 ")


def scene_of(message):
    return next(
        s
        for s in GAMES["nowhere-land"].built_in_tables.dreams.scenes.values()
        if s.title == title_of(message)
    )


async def test_a_dream_is_private_until_its_dreamer_shares_it(table):
    morning = await night(table)
    (dream,) = table.ann.dms
    opening = scene_of(dream).opening
    assert "No dream came" in (await table.person("cy").press(morning, "Read my dream")).text
    seen_by_bo = [await table.bo.press(morning, label) for label in ("Details", "Read my dream")]
    seen_by_bo += [await table.bo("log"), await table.bo("dream journal")]
    seen_by_bo += [await table.bo("dream journal", character="Ann")]
    assert not any(opening in text for text in (table.public_text, *(s.text for s in seen_by_bo)))

    await answer(table.ann, dream, "For the GM alone.")
    await table.ann.press(dream, "Share")
    assert "already shared" in (await table.ann.press(dream, "Share")).text
    assert table.public_text.count(opening) == 1
    assert "For the GM alone." not in table.public_text

    prompt = await table.bo("dream prompt", tone="nightmare")
    assert not prompt.private, "unlike a dream, a prompt is for the whole table"
    assert any(text in prompt.text for text in built_in_passages().prompts[Tone.NIGHTMARE])


async def test_a_private_scene_runs_for_several_turns_without_repeating_itself(table):
    await table.gm("dream send", character="Ann", text="A locked door.")
    for turn in (1, 2):
        await answer(table.ann, table.ann.dms[-1], f"Knock {turn}.")
        await reply(table.gm, f"Echo {turn}.")
    latest = table.ann.dms[-1]
    assert "**Ann**\nKnock 2.\n\u200b\n**The GM**\nEcho 2." in text_of(latest)
    assert "Echo 1." not in text_of(latest)
    whole = (await table.ann.press(latest, "Whole dream")).text
    assert all(part in whole for part in ("A locked door.", "Knock 1.", "Echo 1.", "Echo 2."))
    assert not any(word in table.public_text for word in ("door", "Knock", "Echo"))


async def test_without_dms_a_reply_waits_behind_a_button(table):
    await table.gm("dream send", character="Bo", text="A locked door.")
    dream = await table.bo.press(table.channel.history()[-1], "Read my dream")
    await table.bo.submit(await table.bo.press(dream, "Answer"), text="I knock.")
    await reply(table.gm, "It opens.")
    notice = table.channel.history()[-1]
    assert text_of(notice).strip() == "🌙 Bo's dream goes on"
    assert "It opens." in (await table.bo.press(notice, "Read my dream")).text
    assert not table.bo.dms


async def test_a_sent_dream_that_dms_refuse_gets_a_button(table):
    path = f"/channels/{table.ann.actor.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=403, code=50007)
    await table.gm("dream send", character="Ann", text="A locked door.")
    assert "door" not in table.public_text
    assert "door" in (await table.ann.press(table.channel.history()[-1], "Read my dream")).text


async def test_someone_on_two_servers_answers_and_shares_to_the_right_one(table):
    other = Table(table.env, table.path, table.dice)
    ann_there = Person(other.guild.add_member(table.ann.actor.user), other.channel)
    await other.gm("campaign start", name="The Far Shore")
    await ann_there("character create", name="Ada")
    await other.gm("dream send", character="Ada", text="Gulls.")
    await table.gm("dream send", character="Ann", text="Salt.")
    there, here = table.ann.dms
    assert "The Far Shore" in text_of(there)
    await answer(table.ann, there, "I follow them.")
    await table.ann.press(here, "Share")
    assert "I follow them." in (await other.gm("gm inbox")).text
    assert "No unread news" in (await table.gm("gm inbox")).text
    assert ("Salt." in table.public_text, "Salt." in other.public_text) == (True, False)
    assert "Gulls." in (await ann_there("dream journal")).text
    in_dm = Seen(await table.ann.actor.user.slash("dream journal"))
    assert len(in_dm.message.components[0]["components"][0]["options"]) == 2


async def test_the_journal_keeps_every_dream(table, monkeypatch):
    monkeypatch.setattr("bot.features.dreams.journal.JOURNAL_PAGE", 2)
    assert "no dreams yet" in (await table.ann("dream journal")).text
    for _ in range(3):
        await table.gm("dream send", character="Ann")
    first, second, third = map(text_of, table.ann.dms)
    await table.restart()
    journal = await table.ann("dream journal")
    assert (journal.private, journal.text) == (True, third)
    assert (await table.ann.press(journal, title_of(table.ann.dms[1]))).text == second
    assert (await table.ann.press(journal, "Earlier dreams")).text == first


async def test_companions_do_not_take_turns_at_the_same_scenes(table):
    await table.bo("dream delivery", where="dm")
    for _ in range(3):
        await table.gm("rest", type="extended", mode="deep")
    assert len({title_of(dream) for dream in (*table.ann.dms, *table.bo.dms)}) == 6


async def test_anchors_that_fit_no_sentence_are_quoted_as_typed(table, monkeypatch):
    def quoting(night, _):
        return next(scene for scene in night.index.scenes[night.tone].values() if scene.anchored)

    monkeypatch.setattr("rules.dreams.weave._choose_scene", quoting)
    form = await table.ann("dream anchors")
    anchors = dict.fromkeys(("home", "loved_one", "fear", "hope", "regret"), "*old* mill/barn")
    assert (await table.ann.submit(form, **anchors)).private
    assert (await table.bo("dream anchors", character="Ann")).refused
    await night(table)
    assert "“*old* mill/barn.”" in text_of(table.ann.dms[0])


async def test_nobody_else_can_tell_that_a_nightmare_was_swapped(table):
    assert (await table.ann("dream limits", nightmares=False, avoid="drowning")).private
    table.dice.always("dream-die", 1)
    morning = await night(table)
    bos = await table.bo.press(morning, "Read my dream")
    assert scene_of(table.ann.dms[0]).kind.tone is Tone.DREAM
    assert scene_of(bos.message).kind.tone is Tone.NIGHTMARE
    assert morning.text.count("Drift 0 → 1") == 2
    seen = [morning, await table.gm("dream journal", character="Ann"), await table.gm("log")]
    seen += [await person.press(morning, "Details") for person in (table.gm, table.bo)]
    for text in ("\n".join(one.texts).casefold() for one in seen):
        assert not any(tell in text for tell in ("nightmare", "drowning", "ann, dream die"))


async def test_an_avoided_word_keeps_its_scene_away_until_it_is_allowed(table):
    await table.gm("dream send", character="Ann")
    usual = title_of(table.ann.dms[-1])
    word = max(scene_of(table.ann.dms[-1]).opening.split(), key=len).strip(".,")
    for limit, comes in (({"avoid": word}, False), ({"allow": word}, True)):
        await table.gm("undo")
        await table.ann("dream limits", **limit)
        await table.gm("dream send", character="Ann")
        assert (title_of(table.ann.dms[-1]) == usual) == comes


async def test_the_gms_own_words_are_veiled_when_they_cross_a_limit(table):
    await table.ann("dream limits", avoid="Spiders and insects")
    sent = await table.gm("dream send", character="Ann", text="Spiders in the flour.")
    assert "Spiders in the flour." in sent.aside
    assert "Spiders" not in text_of(table.ann.dms[0])
    assert "Spiders" in (await table.ann.press(table.ann.dms[0], "Read it anyway")).text


async def test_undo_withdraws_a_dream_and_redo_restores_it(table):
    morning = await night(table)
    dreamt = text_of(table.ann.dms[0])
    form = await table.ann.press(table.ann.dms[0], "Answer")
    await table.gm("undo")
    (dm,) = table.ann.dms
    assert ("(withdrawn)" in text_of(dm), labels_of(dm)) == (True, [])
    assert "(withdrawn)" in (await table.bo.press(morning, "Read my dream")).text
    late = await table.ann.submit(form, in_dm=True, text="A long and careful answer.")
    assert "withdrawn" in late.text
    assert "A long and careful answer." in late.text
    await table.gm("redo")
    assert [text_of(dm) for dm in table.ann.dms] == [dreamt]


async def test_undo_recalls_a_dream_that_has_not_gone_out(table):
    path = f"/channels/{table.ann.actor.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=429, code=40003)
    await night(table)
    await table.gm("undo")
    assert not table.ann.dms
    await table.gm("redo")
    assert len(table.ann.dms) == 1


async def test_a_dream_of_four_thousand_characters_loses_nothing(table):
    words = [f"*w{number:04}*" for number in range(500)]
    text = " ".join(words) + "."
    assert len(text) == 4000
    await table.gm.submit(await table.gm("dream write", character="Ann"), text=text)
    await table.ann.press(table.ann.dms[-1], "Share")
    for message in (*table.ann.dms, *table.channel.history()):
        check_limits(message)
    for shown in ("\n".join(map(text_of, table.ann.dms)), table.public_text):
        assert all(word in shown for word in words)


async def test_bad_text_is_refused_and_can_be_sent_again(table):
    await table.gm("dream send", character="Ann", text="@everyone [x](y)")
    (dream,) = table.ann.dms
    assert "@everyone [x](y)" in text_of(dream)
    assert "empty" in (await answer(table.ann, dream, " \n ")).text
    assert "empty" in (await table.gm("dream omen", text=" ")).text
    assert "the most is 60" in (await table.ann("dream limits", avoid="x" * 61)).text
    assert "No unread news" in (await table.gm("gm inbox")).text
    assert "Sent to the GM" in (await answer(table.ann, dream, "Hello?")).text
