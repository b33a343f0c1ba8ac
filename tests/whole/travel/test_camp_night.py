"""The camp panel and the night that follows, as played from Discord."""

import time

import pytest

from tests.harness import labels_of, text_of


def close_dms(table, person):
    path = f"/channels/{person.actor.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=403, code=50007, times=None)


async def let_hours_pass(table, monkeypatch, hours):
    """The bot reads the wall clock, and does its rounds on the simulator's."""
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + hours * 3600)
    await table.env.advance_time(6)


async def test_a_whole_camp_night(table):
    gm, ann, bo, cy = table.gm, table.ann, table.bo, table.person("cy")
    await cy("character create", name="Cy")
    for player in (ann, bo):
        await player("dream delivery", where="dm")
    close_dms(table, bo)
    await gm("travel")

    panel = await gm("camp")
    assert "Waiting on Ann, Bo and Cy." in panel.text
    bos_copy = await bo.press(await bo("party show"), "Back to camp")
    await ann.choose(panel, "Deep rest")
    await bo.choose(bos_copy, "Cook")
    await ann.press(panel, "Ready")
    await table.restart()
    await bo.press(panel, "Ready")
    shown, _ = [m for m in table.channel.history() if "Comfortable camp" in text_of(m)]
    assert "✅ Ann: Deep rest\n✅ Bo: Heavy rest · Cook\n⏳ Cy: Heavy rest" in text_of(shown)
    assert (await ann.press(panel, "Sleep now (GM)")).refused

    table.dice.always("dream-die", 6)
    await gm("gm interrupt", hours=1)
    alarm = await gm.press(panel, "Sleep now (GM)")
    assert "Waiting on the GM" in alarm.text
    assert (await ann.press(alarm, "Sleep on")).refused
    broken = await gm.press(alarm, "Interrupt the rest")
    assert "No benefit for Ann, Bo and Cy, and no dream." in broken.text
    morning = await gm("rest")
    assert len([m for m in morning.messages if not m.ephemeral]) == 1
    assert "Deep rest for Ann. Heavy rest for Bo and Cy." in morning.text
    assert "Ann, Bo and Cy dreamed." in morning.text
    assert "Day 2, 09:00" in morning.text
    assert "moved on" in (await cy.press(panel, "Ready")).text

    assert (len(ann.dms), len(bo.dms), len(cy.dms)) == (1, 0, 0)
    read = [await player.press(morning, "Read my dream") for player in (ann, bo, cy)]
    assert all(dream.private for dream in read)
    assert read[0].text == text_of(ann.dms[0])
    titles = {dream.message.embeds[0].title for dream in read}
    assert len(titles) == 3
    assert not any(title in table.public_text for title in titles)

    form = await ann.press(ann.dms[0], "Answer")
    await ann.submit(form, in_dm=True, text="I open the door.")
    assert "I open the door." in (await gm("gm inbox")).text
    assert "I open the door." not in table.public_text


async def test_an_interrupted_night_gives_each_sleeper_their_share(table):
    await table.gm("travel")
    await table.gm("gm adjust", what="Imagination", amount="0", character="everyone")
    table.dice.next("rest-length", 2, 6)
    assert (await table.gm("gm interrupt", hours=4)).private
    alarm = await table.gm("rest", mode="deep")
    report = await table.gm.press(alarm, "Interrupt the rest")
    assert "75% of the benefit for Ann, and no dream.\n50% of the benefit for Bo" in report.text
    assert "Ann: Imagination 0 → 5; Drift 0 → 1" in report.text
    assert "Read my dream" not in report.labels
    assert (await table.gm.press(alarm, "Sleep on")).refused


async def test_standing_orders_speak_for_the_absent(table):
    await table.bo("party nights", downtime="train")
    await table.gm("travel")
    panel = await table.gm("camp")
    assert "✅ Bo: Light rest · Train" in panel.text
    assert "Waiting on Ann." in panel.text
    await table.ann.choose(panel, "Deep rest", "Ready, and every night")
    assert "Deep rest for Ann. Light rest for Bo." in table.public_text
    journey = await table.gm("travel", days=3)
    assert "Drift 1 → 3" in journey.text
    assert "Training: 3 sessions" in (await table.bo("character show")).text

    panel = await table.gm("camp")
    assert "Everyone has orders" in panel.text
    await table.bo.choose(panel, "Scout")
    assert "Waiting on Bo." in (await table.ann.press(panel, "Ready")).text, "he is still choosing"
    assert (await table.person("onlooker").press(panel, "Ready")).refused


async def test_a_choice_that_the_camp_cannot_offer_is_left_out_until_it_can(table):
    await table.gm("gm adjust", what="Tent", amount="0")
    table.dice.next("build-shelter", 1, 1, 1, 1)
    panel = await table.gm("camp")
    menus = await table.ann.press(panel, "Choose")
    assert "Deep rest needs shelter." in menus.text
    assert "Deep rest" not in menus.labels
    panel = await table.ann.press(panel, "Build shelter")
    assert "Tonight: Deep rest" in (await table.ann.choose(panel, "Deep rest")).text


async def test_the_deadline_survives_a_restart_and_resolves_once(table, monkeypatch):
    await table.ann("dream delivery", where="dm")
    await table.gm("travel")
    panel = await table.gm("camp", deadline=2)
    assert "The night resolves <t:" in panel.text
    await table.ann.choose(panel, "Deep rest")
    await table.restart()
    await let_hours_pass(table, monkeypatch, 1)
    assert "Time is up" not in table.public_text
    await let_hours_pass(table, monkeypatch, 1.1)
    report = table.channel.history()[-1]
    assert "Deep rest for Ann. Heavy rest for Bo." in text_of(report)
    assert "Read my dream" in labels_of(report)
    assert len(table.ann.dms) == 1

    await table.gm("undo")
    await let_hours_pass(table, monkeypatch, 1)
    assert table.public_text.count("Time is up") == 1, "an undone night does not resolve again"

    await table.gm("camp", deadline=1)
    await table.gm("rest")
    posted = len(table.channel.history())
    await let_hours_pass(table, monkeypatch, 2)
    assert len(table.channel.history()) == posted, "nor does one that was resolved early"


async def test_the_panel_stops_waiting_once_the_night_has_passed(table):
    panel = await table.gm("camp")
    await table.ann.press(panel, "Ready")
    assert "Waiting on Bo" in text_of(panel.message)
    assert "Heavy rest for Ann and Bo" in (await table.bo.press(panel, "Ready")).text
    assert "Everyone has turned in" in text_of(panel.message)
    assert "Waiting" not in text_of(panel.message)


async def erase(player):
    await player.press(await player("privacy erase"), "Erase for good")


async def retire(player):
    await player("character retire")


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
@pytest.mark.parametrize("leave", [retire, erase])
async def test_the_night_passes_when_the_last_awaited_player_leaves(server, system, leave):
    table = await server.start(system)
    panel = await table.gm("camp")
    await table.ann.press(panel, "Ready")
    await table.restart()
    await leave(table.bo)
    await table.env.advance_time(6)
    assert "Everyone has turned in" in text_of(panel.message)
    assert "Waiting on" not in table.public_text
    assert table.public_text.count("🌅 Morning") == 1
    assert "Time is up" not in table.public_text


@pytest.mark.parametrize("leave", [retire, erase])
async def test_the_panel_stops_naming_someone_who_leaves_while_others_choose(table, leave):
    panel = await table.gm("camp")
    await leave(table.bo)
    await table.env.advance_time(6)
    assert "Waiting on Ann." in text_of(panel.message)
    assert "Morning" in (await table.ann.press(panel, "Ready")).text


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
async def test_every_copy_of_the_panel_stops_waiting_at_the_deadline(server, system, monkeypatch):
    table = await server.start(system)
    screen = table.guild.create_text_channel("screen")
    await table.gm("campaign staff", gm_channel=screen)
    await table.gm.at(screen)("camp", deadline=1)
    await table.gm("camp")
    assert table.public_text.count("Waiting on Ann and Bo") == 2
    await let_hours_pass(table, monkeypatch, 1.1)
    assert table.public_text.count("Everyone has turned in") == 2
    assert "Waiting on" not in table.public_text
    assert "The night resolves" not in table.public_text


async def test_a_deadline_that_a_decision_holds_up_still_ends_the_wait(table, monkeypatch):
    panel = await table.gm("camp", deadline=1)
    table.dice.always("fall", 1)
    fall = await table.gm("hazard", kind="fall", character="Bo", feet=100)
    assert "Waiting on the GM" in fall.text
    await let_hours_pass(table, monkeypatch, 1.1)
    assert "Everyone has orders" in text_of(panel.message)
    await table.gm.press(fall, fall.labels[1])
    assert "Morning" in (await table.ann.press(await table.gm("camp"), "Ready")).text


@pytest.mark.parametrize("command", ["rest", "travel", "undo"])
async def test_the_panel_stops_waiting_however_the_camp_ends(table, command):
    panel = await table.gm("camp")
    await table.gm(command)
    assert "This camp is over" in text_of(panel.message)


async def test_a_later_night_leaves_an_earlier_panel_alone(table):
    first = await table.gm("camp")
    await table.gm("rest")
    panel = await table.gm("camp")
    for player in (table.ann, table.bo):
        await player.press(panel, "Ready")
    assert "This camp is over" in text_of(first.message)
