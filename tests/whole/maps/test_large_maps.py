"""What touches a party's whole map is worked out by a worker, and saved as a few records."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.requests.request import Request
from bot.service.transaction import Refused
from bot.store import undo
from bot.store.sightings import SIGHTING, one_by_one
from rules.core.actions.people import CreateParty
from tests.benchmark.stock import plains
from tests.kept.opening import FORMATS, open_copy
from tests.whole.direct import BO, GM, RIVER, Service, Upload, User


def known(play, channel=GM.channel):
    context = play.context(channel)
    prefix = f"{context.scene.party.id}/"
    sightings = context.scene.world.sightings
    return {key.removeprefix(prefix): sightings[key] for key in sightings if key.startswith(prefix)}


@pytest.fixture
def wide(tmp_path):
    play = Service(tmp_path / "wayfare.db").start("nowhere-land")
    play.do(User(BO.id + 900), "character create", name="Scout")
    play.do(GM, "map import", file=Upload("map.txt", plains(40, 40)))
    return play


def undoes_exactly(play, command, **options):
    before, rows = play.records(), play.db.total_changes
    play.do(GM, command, **options)
    after = play.records()
    assert after != before
    assert play.db.total_changes - rows < 150
    play.do(GM, "undo")
    assert play.records() == before
    play.do(GM, "redo")
    assert play.records() == after


def test_a_whole_map_is_revealed_split_shared_and_merged_in_a_few_writes(wide):
    undoes_exactly(wide, "map reveal", hex="2020", radius=30)
    everything = known(wide)
    assert len(everything) > 1500
    undoes_exactly(wide, "party split", name="Scouts", characters="Scout", channel=User(RIVER))
    assert known(wide, RIVER) == everything
    wide.do(GM.at(RIVER), "map hide", hex="2020", radius=30)
    assert not known(wide, RIVER)
    undoes_exactly(wide, "party share-map", party="Scouts")
    assert known(wide, RIVER).keys() == everything.keys()
    wide.do(GM, "map hide", hex="0505", radius=8)
    undoes_exactly(wide, "party merge", party="Scouts")
    assert known(wide).keys() == everything.keys()
    assert len(wide.context().scene.world.sightings) == len(everything)


def test_a_split_is_refused_if_its_channel_is_taken_while_it_is_worked_out(wide):
    wide.do(GM, "map reveal", hex="2020", radius=30)
    split = CreateParty(name="Scouts", channel=RIVER, characters="Scout")
    request = Request(action=split, user=GM.id, server=GM.server, channel=GM.channel)
    worked = wide._serve(request).finish()
    wide.do(GM.at(RIVER), "campaign start", name="Another")
    with pytest.raises(Refused) as refused:
        wide._serve(request.continued_with(worked))
    assert "already in use" in refused.value.reply.card.lines[0]


def test_format_1_steps_still_swap_in_the_same_sightings(tmp_path):
    def read(states):
        return {key: SIGHTING.validate_json(state) for key, state in states if state}

    query = (
        "SELECT key, state FROM records WHERE campaign = ? AND kind = 'sightings' AND state > ''"
    )
    kept, swaps = FORMATS[0] / "everything.db", 0
    db = open_copy(kept, tmp_path).db
    with closing(sqlite3.connect(f"{kept.as_uri()}?immutable=1", uri=True)) as old:
        steps = old.execute("SELECT campaign, party, number, undone, changes FROM undo").fetchall()
        hexes = {step[0]: dict(old.execute(query, step[:1])) for step in steps}
    for campaign, party, number, undone, changes in sorted(steps, key=lambda step: -step[2]):
        if undone or (number not in undo.stack(db, campaign, party, undone=False)):
            continue
        undo.swap(db, campaign, party, number, 0)
        back = {key: image[3] for kind, key, _, image in json.loads(changes) if kind == "sightings"}
        hexes[campaign] |= back
        swaps += bool(back)
        assert read(one_by_one(db.execute(query, (campaign,)))) == read(hexes[campaign].items())
    assert swaps > 3
