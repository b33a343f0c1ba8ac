"""A campaign leaving, arriving on another server, and being deleted."""

import gzip
import json
from dataclasses import replace

from bot.gateway import dispatch
from tests.harness import Person, Table


async def export(gm):
    seen = await gm("campaign export")
    assert seen.private
    return seen.message.attachments[0].filename, await seen.file()


async def test_a_campaign_moves_to_another_server_and_stays_the_same(table):
    gm, ann = table.gm, table.ann
    await ann("dream delivery", where="dm")
    await gm("map generate", seed="salt")
    await gm.at(table.guild.create_text_channel("scouts"))("party create", name="Scouts")
    await gm("dream send", character="Ann", text="A door of salt.")
    await ann("forage")
    await gm("undo")
    await gm("camp")
    assert (await ann("campaign export")).refused
    file = await export(gm)
    assert b"A door of salt." in file[1]
    assert str(gm.id).encode() not in file[1]
    assert "already has a campaign" in (await gm("campaign import", file=file)).text

    there = Table(table.env, table.path, table.dice)
    assert "Give Scouts a channel" in (await there.gm("campaign import", file=file)).text
    assert await export(there.gm) == file
    assert (await there.gm("log")).text == (await gm("log")).text
    assert not (await there.gm("rest")).refused
    assert await export(gm) == file

    # Ann takes dreams by DM, but has not played in the copy until she acts there.
    sent = len(ann.dms)
    await there.gm("dream send", character="Ann", text="Unasked.")
    assert len(ann.dms) == sent
    assert all(not message.content for message in there.channel.history())
    visiting = Person(there.guild.add_member(ann.actor.user), there.channel)
    await visiting("supplies add", item="food", amount=1)
    await there.gm("dream send", character="Ann", text="Asked.")
    assert len(ann.dms) == sent + 1


async def test_a_file_grants_nothing(table):
    gm, bo = table.gm, table.bo
    document = json.loads((await export(gm))[1])
    secrets = table.guild.create_text_channel("secrets")
    document["campaign"] |= {"gms": [bo.id], "gm_role": table.guild.id, "gm_channel": secrets.id}
    document["records"]["parties"]["1"] |= {"channel": table.channel.id, "deadline": 1}
    file = "campaign.json.gz", gzip.compress(json.dumps(document).encode())

    ann = table.ann.at(table.guild.create_text_channel("copy"))
    assert "damaged" in (await ann("campaign import", file=(file[0], file[1][:-9]))).text
    assert "is restored" in (await ann("campaign import", file=file)).text
    assert (await bo.at(ann.channel)("campaign export")).refused
    assert (await table.ann("campaign export")).refused
    await ann("dream send", character="Bo", text="Psst.")
    assert not secrets.history()


async def test_deleting_asks_first_and_offers_the_export_compressed_if_need_be(table, monkeypatch):
    gm, usual = table.gm, dispatch.request_of
    monkeypatch.setattr(dispatch, "request_of", lambda *a: replace(usual(*a), upload_limit=2500))
    assert (await table.ann("campaign delete")).refused
    asked = await gm("campaign delete")
    saved = await gm.press(asked, "Export first")
    file = saved.message.attachments[0].filename, await saved.file()
    assert file[0] == "campaign.json.gz"
    await gm.press(asked, "Delete for good")
    assert "No campaign" in (await gm("party show")).text
    await gm("campaign import", file=file)
    assert not (await table.ann("forage")).refused
