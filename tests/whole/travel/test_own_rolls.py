"""Players rolling their own dice, through the real cogs."""

import time

import pytest

from bot.service.deadlines import pass_deadline
from bot.store import servers
from tests.harness import text_of


@pytest.fixture
async def table(table):
    await table.gm("campaign settings", rule="rolls", value="players")
    return table


async def test_a_player_types_their_total_after_a_restart(table):
    asked = await table.ann("forage")
    assert "Forage (Survival) against 12: Ann (4d6 exploding on 6)" in asked.text
    await table.restart()
    assert (await table.bo.press(asked, "Enter roll")).refused
    typo = await table.ann.submit(await table.ann.press(asked, "Enter roll"), totals="l3")
    assert typo.refused
    done = await table.ann.submit(await table.ann.press(typo, "Enter roll"), totals="13")
    assert not done.private
    assert "Ann, Forage 4d6 by hand = 13 vs 12 ✓" in done.text
    assert "settled already" in (await table.ann.press(asked, "Roll for me")).text


async def test_only_the_last_answer_is_news_and_undo_takes_it_back(table):
    asked = await table.gm("travel", pace="fast")
    assert "Waiting on Ann and Bo" in asked.text
    noted = await table.ann.press(asked, "Roll for me")
    assert noted.private
    assert "Waiting on Bo" in noted.text
    assert (await table.bo.press(asked, "Roll for the absent (GM)")).refused
    assert "30 miles" in (await table.gm.press(asked, "Roll for the absent (GM)")).text
    await table.gm("undo")
    assert "Waiting on Bo" in (await table.ann("party show")).text


async def test_a_deadline_rolls_for_the_absent(table):
    await table.gm("campaign settings", rule="roll-deadline", value="1")
    assert "Play goes on without the absent <t:" in (await table.gm("travel")).text
    store, now = table.env.bot.store, round(time.time())
    assert not await store.write(lambda db: servers.overdue(db, now + 3000))
    (party,) = await store.write(lambda db: servers.overdue(db, now + 3700))
    await pass_deadline(store, party, now + 3700)
    await table.ann("party show")
    assert "24 miles so far" in text_of(table.channel.history()[-1]) + table.public_text


async def test_handing_the_dice_back_frees_a_check_that_waits_and_hides_the_deadline(table):
    assert "Roll deadline" in (await table.gm("campaign settings")).text
    await table.gm("travel")
    changed = await table.gm("campaign settings", rule="rolls", value="bot")
    assert "Roll deadline" not in changed.text
    assert "Waiting on Ann" not in changed.text
    assert " miles" in (await table.bo.press(changed, "Continue")).text
