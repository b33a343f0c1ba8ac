"""Coming upon a site on the march, and the lands that keep to their own content."""

import pytest

from rules.core.actions.maps import PlaceParty
from rules.core.actions.road import RollEncounter, SetScene, Travel
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.engine.interruptions.encounters import local
from rules.world.maps.knowledge import charted
from tests.scripted import Game, replace_map

FOUND = "The party finds a site"


def on_the_road(face, hour=4, system="any", **house_rules):
    game = Game(system=system, **house_rules)
    game.do(SetScene("road"))
    game.dice.always("site-check", face)
    game.dice.always("hour", hour)
    return game


def finds(game, *journeys):
    count = 0
    for journey in journeys:
        game.do(journey)
        count += game.told.count(FOUND)
    return count


@pytest.mark.parametrize(
    ("pace", "face", "found"),
    [("slow", 3, 1), ("slow", 4, 0), ("normal", 1, 1), ("normal", 2, 0), ("fast", 1, 0)],
)
def test_a_slower_pace_finds_more(pace, face, found):
    assert finds(on_the_road(face), Travel(pace)) == found


def test_each_day_has_its_chance_and_a_find_stops_nothing():
    game = on_the_road(1)
    assert finds(game, Travel("normal", days=3)) == 3
    assert not game.party.pending
    assert game.party.miles == pytest.approx(72)


def test_a_day_taken_in_steps_has_one_chance():
    assert finds(on_the_road(1), *[Travel("normal", miles=2)] * 11) == 1


def test_a_site_is_not_found_before_it_is_reached():
    assert finds(on_the_road(1), Travel("normal", miles=2)) == 0


@pytest.mark.parametrize("paces", [("slow", "normal"), ("normal", "slow")])
def test_part_of_the_way_at_a_slow_pace_earns_nothing(paces):
    assert finds(on_the_road(2), Travel(paces[0], miles=1), Travel(paces[1])) == 0


def test_a_house_rule_turns_it_off():
    assert finds(on_the_road(1, sites="off"), Travel("slow")) == 0


@pytest.mark.parametrize("system", ["nowhere-land", "wwn"])
def test_a_game_with_its_own_way_to_find_sites_rolls_nothing(system):
    game = Game(system=system)
    game.do(Travel())
    assert game.rolls("site-check") == []


def test_on_a_map_it_is_the_gms_own_site_and_is_charted():
    game = on_the_road(1, hour=1)
    hexes = {Coord(1, row): Hex("road") for row in range(1, 9)}
    replace_map(game.new_scene(), hexes | {Coord(1, 8): Hex("road", sites=("The Owl Tower",))})
    game.do(PlaceParty("0108"))
    game.do(Travel("normal", direction="north"))
    assert f"{FOUND}: The Owl Tower." in game.told
    assert charted(game.scene, Coord(1, 8)).hex.sites == ("The Owl Tower",)


@pytest.mark.parametrize("land", ["ocean", "lake", "caverns", "urban"])
def test_a_land_apart_has_nothing_from_anywhere(land):
    game = Game(system="any")
    game.do(SetScene(land))
    tables = game.scene.tables
    assert local(game.scene, tables.encounters) == tables.encounters[land]
    assert local(game.scene, tables.sites) == tables.sites[land]


def test_a_land_apart_with_nothing_of_its_own_falls_back_on_anywhere():
    game = Game(system="any", pack='{"terrains": {"moon": {"name": "Moon", "apart": true}}}')
    game.do(SetScene("moon"))
    game.do(RollEncounter())
    assert game.party.met[-1] in game.scene.tables.encounters["anywhere"]
