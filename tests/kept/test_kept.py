"""What earlier versions wrote opens whole in this one."""

import json
from contextlib import closing

import pytest

from tests.kept import playing, seeing
from tests.kept.format_1_moves import as_of_today
from tests.kept.opening import CAMPAIGNS, FORMATS, open_copy, read
from tests.whole.direct import ANN, GM, ROAD, SPARE, Service, Upload

CHANNELS = {"nowhere-land": ROAD, "wwn": SPARE}
"""The two campaigns of format 1's small database, `wayfare.db`."""

each_small_campaign = pytest.mark.parametrize("system", CHANNELS)
each_campaign = pytest.mark.parametrize(
    ("folder", "kept"), [pytest.param(kept.folder, kept, id=str(kept)) for kept in CAMPAIGNS]
)


def facts(value, path=()):
    """Every value with its place. A later version may add to them, but never lose one."""
    if not isinstance(value, dict | list):
        return {(path, value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {fact for key, part in parts for fact in facts(part, (*path, key))}


def check_export(service, gm, path):
    kept = {key: part for key, part in read(path).items() if key not in ("version", "checksums")}
    wanted = facts(kept)
    if read(path)["version"] == 1:
        wanted = {moved for fact in wanted for moved in as_of_today(kept, *fact)}
    lost = wanted - facts(json.loads(service.do(gm, "campaign export").file))
    assert not lost


def check_campaign(service, kept, dreams):
    seeing.check_world(service, kept)
    seeing.check_dreams(service, dreams)
    for party in kept["parties"]:
        seeing.check_party(service, kept, party)
        playing.check_decision(service, kept, party)
        playing.check_dreams_to_come(service, kept, party)


@each_campaign
def test_a_kept_database_opens_whole(service, kept):
    # What a manager who took over may export is theirs to see, not all that is kept.
    if not any(dream["sealed"] for dream in kept["dreams"]):
        check_export(service, kept.gm(), kept.export)
    kept.give_channels(service, [party for party in kept["parties"] if not party["channel"]])
    check_campaign(service, kept, kept["dreams"])


@each_campaign
def test_a_kept_export_opens_whole(tmp_path, folder, kept):
    service = Service(tmp_path / "wayfare.db")
    with closing(service.db):
        kept.restore(service)
        check_export(service, kept.gm(), kept.export)
        kept.give_channels(service, kept["parties"][1:])
        check_campaign(service, kept, [dream for dream in kept["dreams"] if not dream["sealed"]])


def test_a_kept_database_gains_exactly_the_schema_of_a_new_one(service, tmp_path):
    query = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    with closing(Service(tmp_path / "wayfare.db").db) as new:
        assert service.db.execute(query).fetchall() == new.execute(query).fetchall()


def check_small_campaign(service, system):
    gm, ann = GM.at(CHANNELS[system]), ANN.at(CHANNELS[system])
    check_export(service, gm, FORMATS[0] / f"{system}.json")
    assert "I walk on." in service.do(ann, "dream journal").text
    assert "A secret" in service.do(gm, "map edit", hex="0103").text
    assert "Bø" in service.do(ann, "party show").text
    service.do(gm, "rest")


@each_small_campaign
def test_the_small_database_opens_whole(tmp_path, system):
    service = open_copy(FORMATS[0] / "wayfare.db", tmp_path)
    with closing(service.db):
        with service.trial():
            assert "Undone" in service.do(GM.at(CHANNELS[system]), "undo").text
        check_small_campaign(service, system)


@each_small_campaign
def test_a_small_export_opens_whole(tmp_path, system):
    service = Service(tmp_path / "wayfare.db")
    with closing(service.db):
        upload = Upload("campaign.json", (FORMATS[0] / f"{system}.json").read_bytes())
        service.do(GM.at(CHANNELS[system]), "campaign import", file=upload)
        check_small_campaign(service, system)
