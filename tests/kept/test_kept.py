"""What earlier versions wrote opens whole in this one."""

import json
import shutil
from contextlib import closing

import pytest

from tests.kept.keep import CHANNELS, HERE
from tests.whole.direct import ANN, GM, Service, Upload

FORMATS = sorted(HERE.glob("format-*"))
each_campaign = pytest.mark.parametrize(
    ("folder", "system"), [(folder, system) for folder in FORMATS for system in CHANNELS]
)


def facts(value, path=()):
    """Every value with its place. A later version may add to them, but never lose one."""
    if not isinstance(value, dict | list):
        return {(path, value)}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {fact for key, part in parts for fact in facts(part, (*path, key))}


def check_whole(service, folder, system):
    gm, ann = GM.at(CHANNELS[system]), ANN.at(CHANNELS[system])
    kept = json.loads((folder / f"{system}.json").read_bytes())
    del kept["version"], kept["checksums"]
    assert facts(kept) <= facts(json.loads(service.do(gm, "campaign export").file))
    assert "I walk on." in service.do(ann, "dream journal").text
    assert "A secret" in service.do(gm, "map edit", hex="0103").text
    assert "Bø" in service.do(ann, "party show").text
    service.do(gm, "rest")


def test_there_is_a_kept_format():
    assert FORMATS


@each_campaign
def test_a_kept_database_opens_whole(tmp_path, folder, system):
    service = Service(shutil.copy(folder / "wayfare.db", tmp_path / "wayfare.db"))
    with closing(service.db):
        with service.trial():
            assert "Undone" in service.do(GM.at(CHANNELS[system]), "undo").text
        check_whole(service, folder, system)


@each_campaign
def test_a_kept_export_opens_whole(tmp_path, folder, system):
    service = Service(tmp_path / "wayfare.db")
    with closing(service.db):
        upload = Upload("campaign.json", (folder / f"{system}.json").read_bytes())
        service.do(GM.at(CHANNELS[system]), "campaign import", file=upload)
        check_whole(service, folder, system)
