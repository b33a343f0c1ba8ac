"""Playing every story, and writing down all that they leave."""

import json
from unittest.mock import patch

from tests.kept.making import (
    controls,
    dealings,
    dreams,
    hard_going,
    pauses,
    prepared,
    upkeep,
    worlds,
)
from tests.kept.making.expected import expected
from tests.kept.making.recorder import Recorder, undo_depth

STORIES = (
    dreams.set_wishes,
    worlds.salt_road,
    worlds.hexcrawl,
    worlds.delve,
    pauses.pause_everywhere,
    hard_going.go_the_hard_way,
    dreams.slept_on,
    dreams.full_journal,
    dreams.taken_over,
    dreams.merged,
    dreams.long_night,
    dreams.threaded,
    dreams.foretold,
    prepared.pictured,
    prepared.dated,
    prepared.defined,
    dealings.shopping,
    dealings.long_wait,
    upkeep.second_thoughts,
    upkeep.imported,
    controls.odds_and_ends,
    prepared.open_table,
    controls.look_around,
    dreams.undelivered,
    upkeep.run_the_servers,
    upkeep.cut_off,
)


def _write_json(path, value):
    path.write_bytes(json.dumps(value, ensure_ascii=False, indent=0).encode() + b"\n")


def write_everything(folder):
    for part in ("exports", "packs"):
        (folder / part).mkdir(parents=True)
    service = Recorder(folder / "everything.db")
    with (
        undo_depth(1),
        patch("rules.planner.survey.ROUNDS", (2,)),
        patch("time.time", lambda: service.now),
    ):
        for story in STORIES:
            story(service)
    for key, seat in service.seats.items():
        (folder / f"exports/{key}.json").write_bytes(seat.gm("campaign export").file)
    for system, pack in worlds.PACKS.items():
        (folder / f"packs/{system}.yaml").write_bytes(pack.encode())
    _write_json(folder / "expected.json", expected(service))
    _write_json(folder / "controls.json", controls.worth_keeping(service))
    upkeep.forget_interactions(service)
    service.db.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")
    service.db.close()
