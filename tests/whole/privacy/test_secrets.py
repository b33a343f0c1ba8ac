"""Secrets that no marker word can stand for: what the weather will be, and where the party is."""

import re
from contextlib import closing
from dataclasses import replace

import pytest

from bot.features.history.actions import DownloadLog, ShowDetails
from rules.core.grid import Coord
from rules.games.registry import GAMES
from tests.whole import secrets
from tests.whole.direct import ANN, COMMANDS, GM, Service, lighten

IN_THE_CHANNEL = ("party show", "supplies show", "weather now", "map show")


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = secrets.plant(Service(tmp_path / "wayfare.db"), request.param)
    with closing(service.db):
        yield service


def all_a_player_can_see(service):
    shown = [service.do(ANN, command) for command in (*IN_THE_CHANNEL, "log", "privacy export")]
    shown += [service.do(GM, command) for command in IN_THE_CHANNEL]
    trips = {"days": 2}, {"to": "0203"}, {"to": "0205"}
    shown += [service(user, "plan", **trip) for trip in trips for user in (ANN, GM)]
    shown += [service.send(ANN, ShowDetails(n)) for n in range(1, service.context().scene.serial)]
    shown.append(service.send(ANN, DownloadLog()))
    return [one.everything for one in shown] + [
        str(service.suggest(ANN, name, option.display_name))
        for name, command in COMMANDS.items()
        for option in command.parameters
        if option.autocomplete
    ]


def rewrite(service, change):
    """Change the truth and nothing else, not even the version that buttons carry."""
    context = service.context()
    change(context.scene)
    context.scene.world.parties["1"] = context.scene.party
    context.records.save(context.stamp.version)


def test_nothing_a_player_sees_depends_on_where_the_party_truly_is(service):
    def stray(scene):
        scene.party.position = replace(scene.party.position, true=Coord(7, 7))

    before = all_a_player_can_see(service)
    rewrite(service, stray)
    assert "0707" in service.do(GM, "gm parties").text
    assert all_a_player_can_see(service) == before


def test_nothing_a_player_sees_depends_on_land_that_the_party_has_not(service):
    def flood(scene):
        for key in ("0204", "0205", "0404", "0909"):
            scene.world.hexes[key] = replace(scene.world.hexes[key], terrain="swamp")

    before = all_a_player_can_see(service)
    rewrite(service, flood)
    assert all_a_player_can_see(service) == before


def test_a_false_forecast_looks_like_a_true_one_and_the_truth_is_nowhere(service):
    readings, icons = {}, {}
    service(GM, "character edit", character="Ann", scores="Anima 2, Umbra 2, Forma 2")
    for _ in range(60):
        shown = service.do(ANN, "weather predict")
        truth = re.search(r"really coming: (.+)\.", shown.mail[0][1].text)[1]
        said = re.search(r"Ann expects (.+) from", shown.text)[1]
        icon, _, body = shown.pages[0].body.replace(said, "").partition("Ann expects")
        assert icons.setdefault(said, icon) == icon
        readings[said == truth] = body, [control.label for control in shown.controls]
        if len(readings) == 2:
            break
        rewrite(service, lambda scene: setattr(scene.party.characters[0], "forecast", None))
    assert readings[True] == readings[False]
    assert "really coming" not in str(all_a_player_can_see(service))
    assert "really coming" in service.do(GM, "log").text
