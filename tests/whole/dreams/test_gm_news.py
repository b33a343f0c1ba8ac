"""Dreams from the GM's side, and how secret news reaches them."""

import pytest

from tests.harness import labels_of, text_of
from tests.whole.direct import GM


@pytest.fixture
async def table(table):
    """Ann's dreams come by DM, and it is the evening after a march."""
    await table.ann("dream delivery", where="dm")
    await table.gm("travel")
    return table


@pytest.fixture
async def reviewing(table):
    """Ann's dream, as the GM is shown it for review, and the morning's report."""
    await table.gm("campaign settings", rule="dreams", value="review")
    await table.ann("party nights", mode="deep")
    morning = await table.gm("rest")
    assert not table.ann.dms
    assert "still with the GM" in (await table.ann.press(morning, "Read my dream")).text
    assert "no dreams yet" in (await table.ann("dream journal")).text
    draft = await table.gm.press(morning, "Open (GM)")
    assert draft.labels == ["Send", "Edit", "Redraw", "Skip"]
    return draft, morning


async def players_turn_in(table):
    panel = await table.gm("camp")
    await table.bo.press(panel, "Ready")
    return await table.ann.press(panel, "Ready")


def meet_a_creature(table):
    table.dice.next("find-camp", 1, 1, 1, 1)
    table.dice.next("night-check", 1)
    table.dice.next("encounter", 1)


async def test_review_outlasts_an_undo_a_redraw_and_a_restart_and_sends_once(table, reviewing):
    draft, morning = reviewing
    assert (await table.ann.press(morning, "Open (GM)")).refused
    await table.gm("undo")
    assert "withdrawn" in (await table.gm.press(draft, "Send")).text
    assert "No dream came" in (await table.ann.press(morning, "Read my dream")).text
    redrawn = await table.gm.press(await table.gm("redo"), "Redraw")
    title = redrawn.message.embeds[0].title
    assert title not in draft.text
    await table.restart()
    await table.gm.press(redrawn, "Send")
    assert "already been sent" in (await table.gm.press(morning, "Send")).text
    assert [dm.embeds[0].title for dm in table.ann.dms] == [title]


async def test_review_edits_the_words_and_keeps_the_question_apart(table, reviewing):
    form = await table.gm.press(reviewing[0], "Edit")
    assert "empty" in (await table.gm.submit(form, text="  ")).text
    form = await table.gm.press(reviewing[0], "Edit")
    edited = await table.gm.submit(form, text="A white hare.\n\nDo you follow?")
    assert not table.ann.dms
    await table.gm.press(edited, "Send")
    assert "A white hare.\n\u200b\n**Do you follow?**" in text_of(table.ann.dms[0])


async def test_a_review_pings_the_gm_who_sends_one_dream_and_skips_another(table):
    await table.gm("campaign settings", rule="dreams", value="review")
    table.dice.always("dream-die", 6)
    morning = await players_turn_in(table)
    assert morning.message.content == f"<@{table.gm.id}>"
    digest = await table.gm.press(morning, "Open (GM)")
    await table.gm.press(await table.gm.press(digest, "Bo"), "Send")
    assert "A dream waits for Bo" in table.public_text
    assert "not sent" in (await table.gm.press(await table.gm.press(digest, "Ann"), "Skip")).text
    assert "No dream came" in (await table.ann.press(morning, "Read my dream")).text
    assert not table.ann.dms


async def test_the_gm_who_acts_gets_one_digest_of_a_journeys_dreams(table, monkeypatch):
    table.dice.always("dream-die", 6)
    journey = await table.gm("travel", days=3)
    assert (len(journey.messages), len(table.ann.dms)) == (2, 1)
    copy = await table.gm.press(journey, "Ann")
    assert copy.message.embeds[0].description == table.ann.dms[0].embeds[0].description
    assert "No unread news" in (await table.gm("gm inbox")).text

    monkeypatch.setattr("bot.features.dreams.digest.MOST_GISTS", 1)
    crowded = await table.gm("rest")
    assert "Dreams**\nAnn: " in crowded.aside


async def test_the_gms_choice_omen_and_waiting_dream_come_with_sleep(table):
    gm, ann = table.gm, table.ann
    await gm("dream omen", text="The bridge is out", character="Ann")
    await gm("dream choose", character="Ann", tone="nightmare")
    await gm("dream send", character="Bo", text="A bell under water.", next_sleep=True)
    assert (await ann("dream omen", text="Gold")).refused
    morning = await gm("rest")
    assert "“The bridge is out.”" in text_of(ann.dms[0])
    assert "A bell under water." in (await table.bo.press(morning, "Read my dream")).text
    for text in (table.public_text, (await table.bo("log", day="1")).text):
        assert not any(word in text for word in ("bridge", "bell", "omen"))
    await gm("travel")
    assert "dreamed" not in (await gm("rest")).text, "each is used once, and the die is dreamless"


async def test_a_night_encounter_is_told_only_to_the_gm(table):
    meet_a_creature(table)
    alarm = await players_turn_in(table)
    assert (await table.bo.press(alarm, "Open (GM)")).refused
    news = await table.gm.press(alarm, "Open (GM)")
    creature = news.message.embeds[0].description.splitlines()[0]
    assert news.private
    assert creature not in table.public_text + (await table.bo.press(alarm, "Details")).text
    assert creature in (await table.gm("gm inbox")).text
    await table.gm.press(news, "Sleep on")
    assert "🌅 Morning" in table.public_text


async def test_a_gm_channel_gets_the_news_and_can_answer_it(table):
    screen = table.guild.create_text_channel("screen")
    await table.gm("campaign staff", gm_channel=screen)
    gm = table.gm.at(screen)
    meet_a_creature(table)
    table.dice.always("dream-die", 6)
    await players_turn_in(table)
    await gm.press(screen.history()[-1], "Sleep on")
    assert "🌅 Morning" in table.public_text
    assert table.ann.dms[0].embeds[0].title.removeprefix("🌙 ") in text_of(screen.history()[-1])

    form = await table.ann.press(table.ann.dms[0], "Answer")
    await table.ann.submit(form, in_dm=True, text="I run.")
    assert "I run." in text_of(screen.history()[-1])
    assert (await table.bo.at(screen).press(screen.history()[-1], "Reply")).refused
    await gm.submit(await gm.press(screen.history()[-1], "Reply"), text="It runs too.")
    assert "It runs too." in text_of(table.ann.dms[-1])
    assert "No unread news" in (await gm("gm inbox")).text

    table.env.inject_error("POST", f"/channels/{screen.id}/messages", status=403, code=50013)
    await table.gm("dream send", character="Ann", text="A bell.")
    assert "A bell." in (await table.gm("gm inbox")).text, "what the channel refuses is not lost"


async def test_answers_ping_the_gm_and_wait_in_the_inbox_until_read(table):
    await table.gm("dream send", character="Ann", text="A bell.")
    for text in ("One.", "Two.", "Three."):
        form = await table.ann.press(table.ann.dms[0], "Answer")
        await table.ann.submit(form, in_dm=True, text=text)
    ping = table.channel.history()[-1]
    assert (ping.content, labels_of(ping)) == (f"<@{table.gm.id}>", ["Open (GM)"])
    assert (await table.ann.press(ping, "Open (GM)")).refused
    inbox = await table.gm.press(ping, "Open (GM)")
    assert all(text in inbox.text for text in ("One.", "Two.", "Three."))
    assert "No unread news" in (await table.gm.press(inbox, "Mark read")).text


async def test_the_inbox_is_read_one_letter_at_a_time_or_all_at_once(table):
    table.dice.always("dream-die", 6)
    for _ in range(3):
        await players_turn_in(table)
        await table.gm("travel")
    newest = await table.gm("gm inbox")
    earlier = await table.gm.press(newest, "Next (2)")
    assert earlier.text != newest.text
    await table.gm.press(earlier, "Mark all read")
    assert "No unread news" in (await table.gm("gm inbox")).text


def test_a_dream_does_not_bury_the_news_that_came_with_it(game):
    game.do(GM, "dream send", character="Ann", text="A door.\n\nIt opens.", next_sleep=True)
    game.do(GM, "calendar add", text="The duke rides", when="in 1 day", secret=True)
    game.do(GM, "campaign settings", rule="dreams", value="off")
    digest = game.do(GM, "travel", days=2).aside
    assert "The duke rides" in digest.text
    assert ("A door." in digest.text, "It opens." in digest.text) == (True, False)
    assert "It opens." in game.press(GM, digest["Ann"]).text
