"""The small map that a journey's reply gains by an edit."""

import asyncio

import discord
import pytest

from bot.features.maps.small_map import drawing_of
from bot.gateway.small_maps import MOST_FOR_A_CAMPAIGN, MOST_WAITING
from bot.pictures.hexes.framing import journey_view
from rules.core.card import File
from rules.core.grid import Coord
from rules.core.refusal import Refusal
from tests.harness import labels_of, text_of
from tests.whole.direct import GM, Upload

ROAD = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 6) for row in range(1, 32))
ROAD += '\n0316 plains village "Oakrest"\n0301-0331 road\n0114 plains tower "Unseen"'
ROAD += '\n# wayfare 0315 {"sites": ["MARKER"]}'


class Painter:
    """In place of the worker. Its pictures are the views' text, and it can be kept from them."""

    def __init__(self, env):
        self._env, self.held, self.is_holding, self.fault = env, [], False, None

    async def __call__(self, work):
        picture = work()
        if self.is_holding:
            self.held.append(go_on := asyncio.Event())
            await self._env.external_wait(go_on.wait(), reason="held by the test")
        if self.fault:
            raise self.fault
        return picture

    async def finish(self):
        for go_on in self.held:
            go_on.set()
        await asyncio.sleep(0)
        await self._env.settle()


@pytest.fixture
async def painter(table, monkeypatch):
    bot, painter = table.env.bot, Painter(table.env)
    monkeypatch.setattr("bot.service.jobs.Workers.run", lambda _, work, charge: _at_once(work))
    monkeypatch.setattr(bot.runner.jobs, "run_unasked", painter)
    monkeypatch.setattr(
        "bot.pictures.hexmap.draw_map",
        lambda view: File("map.png", repr(view).encode(), "Alt"),
    )
    bot.outbox.small_maps.most_waiting = MOST_WAITING
    await table.gm("campaign settings", rule="encounters", value="none")
    await table.gm("map import", file=("map.txt", ROAD.encode()))
    return painter


async def _at_once(work):
    return work()


def pictured(table):
    return [message for message in table.channel.history() if message.attachments]


async def picture_on(message):
    (picture,) = message.attachments
    return (await picture.read()).decode()


async def test_a_journey_gains_the_map_as_it_was_and_leaves_newer_words_alone(table, painter):
    painter.is_holding = True
    reply = await table.gm("travel", direction="north", miles=12)
    assert reply.labels
    assert not pictured(table)
    sent = table.env.bot.get_channel(table.channel.id).get_partial_message(reply.message.id)
    await sent.edit(embed=discord.Embed(title="Newer"), view=None)
    await table.gm("map reveal", hex="0114")
    await painter.finish()

    (message,) = pictured(table)
    assert (text_of(message), labels_of(message)) == ("Newer", [])
    assert message.attachments[0].description == "Alt"
    picture = await picture_on(message)
    assert "Marker(at=Coord(column=3, row=15)" in picture
    assert "Oakrest" in picture
    assert "Unseen" not in picture
    assert "MARKER" not in picture


async def test_a_recap_is_sent_before_its_map(table, painter):
    await table.gm("travel", direction="north", miles=12)
    painter.is_holding = True
    reply = await table.gm("recap")
    assert "12 miles" in reply.text
    assert len(pictured(table)) == 1
    await painter.finish()
    _, message = pictured(table)
    assert text_of(message) == reply.text
    assert "Unseen" not in await picture_on(message)


async def test_only_a_march_into_another_hex_is_drawn(table, painter):
    await table.gm("travel", direction="north", miles=2)
    await table.gm("map place", hex="0310")
    await table.gm("undo")
    assert not pictured(table)
    journey = await table.gm.press(await table.gm("party show"), "Travel")
    (message,) = pictured(table)
    assert (text_of(message), labels_of(message)) == (journey.text, journey.labels)


async def test_a_long_reply_has_it_on_the_last_page(table, painter, monkeypatch):
    monkeypatch.setattr("bot.render.pages.PAGE_LENGTH", 80)
    reply = await table.gm("travel", direction="north")
    pages = [message.id for message in reply.messages if not message.ephemeral]
    assert len(pages) > 1
    assert [message.id for message in pictured(table)] == pages[-1:]


async def test_a_reply_posted_from_elsewhere_gains_it_there_if_files_are_allowed(table, painter):
    screen = table.guild.create_text_channel("screen")
    await table.gm("campaign staff", gm_channel=screen)
    note = await table.gm.at(screen)("travel", direction="north", miles=12)
    assert "Posted in the party's channel" in note.text
    assert len(pictured(table)) == 1
    assert not any(message.attachments for message in screen.history())

    channel = table.env.bot.get_channel(table.channel.id)
    await channel.set_permissions(channel.guild.me, attach_files=False)
    painter.is_holding = True
    for gm in (table.gm, table.gm.at(screen)):
        assert not (await gm("travel", direction="north", miles=12)).refused
    assert not painter.held


async def test_it_is_dropped_after_undo_or_deletion_or_a_failure(table, painter):
    painter.is_holding = True
    await table.gm("travel", direction="north", miles=12)
    await table.gm("undo")
    deleted = await table.gm("travel", direction="north", miles=12)
    await table.env.bot.http.delete_message(table.channel.id, deleted.message.id)
    assert len(painter.held) == 2
    await painter.finish()
    painter.is_holding, painter.fault = False, Refusal("The worker died.")
    failed = await table.gm("travel", direction="south", miles=12)
    assert "worker" not in " ".join(failed.texts)
    assert not pictured(table)


async def test_a_backlog_is_bounded_and_holds_up_no_map_that_is_asked_for(table, painter):
    painter.is_holding = True
    for _ in range(MOST_FOR_A_CAMPAIGN + 1):
        await table.gm("travel", direction="north", miles=12)
    assert len(painter.held) == MOST_FOR_A_CAMPAIGN
    assert await (await table.ann("map show")).file()
    await painter.finish()
    painter.is_holding = False
    await table.gm("travel", direction="north", miles=12)
    assert len(pictured(table)) == MOST_FOR_A_CAMPAIGN + 2


def test_it_is_not_drawn_from_a_later_state(game):
    game.do(GM, "map import", file=Upload("map.txt", ROAD.encode()))
    stretch = game.do(GM, "travel", direction="north", miles=12).pages[-1].stretch
    assert drawing_of(game.db, game.path, stretch)
    game.do(GM, "map reveal", hex="0114")
    assert not drawing_of(game.db, game.path, stretch)


def test_a_way_too_long_for_the_picture_keeps_its_end(game):
    game.do(GM, "campaign settings", rule="needs", value="off")
    game.do(GM, "map import", file=Upload("map.txt", ROAD.encode()))
    game.do(GM, "travel", direction="north", miles=96)
    rows = {at.row for at in journey_view(game.context().scene, Coord(3, 16)).hexes}
    assert game.party().position.believed == Coord(3, 8)
    assert {*range(8, 14)} <= rows <= {*range(7, 14)}
