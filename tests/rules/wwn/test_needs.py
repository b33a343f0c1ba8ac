"""Foraging, spoilage, the camping roll and privation."""

import pytest

from rules.core.actions.night import MakeCamp, Rest
from rules.core.actions.people import Adjust, CreateParty, Merge, ShowParty, UseSupplies
from rules.core.actions.road import ChangeWeather, Forage, PassTime, SetScene, Travel
from tests.scripted import Game

HOUR, DAY = 60, 1440


@pytest.fixture
def game():
    game = Game("Ann", "Bo", system="wwn")
    game.dice.always("forage", 6)
    return game


def go_without(game, need, terrain="desert"):
    game.do(SetScene(terrain))
    game.party.stores |= {"fuel": 9, {"fire": "fuel", "shelter": "tent"}.get(need, need): 0}
    game.dice.always(f"find-{need}", 1)


def night(game):
    game.do(PassTime(8 * HOUR))
    return game.do(Rest())


@pytest.mark.parametrize(
    ("terrain", "difficulty"),
    [("forest", 8), ("mountains", 9), ("plains", 9), ("desert", 12), ("wastes", 14)],
)
@pytest.mark.parametrize(("full_day", "hours", "shift"), [(False, 4, 0), (True, 8, -2)])
def test_foraging_is_against_the_land(game, terrain, difficulty, full_day, hours, shift):
    game.do(SetScene(terrain))
    game.do(Forage(full_day=full_day, character="Ann"))
    assert game.rolls("forage")[0].target == difficulty + shift
    assert game.party.minute == (8 + hours) * HOUR


def test_each_further_day_in_a_hex_adds_one(game):
    targets = []
    for action in (PassTime(1), Rest(), PassTime(DAY, sleeping=True), Travel()):
        game.do(Forage(character="Ann"))
        targets.append(game.rolls("forage")[0].target)
        game.do(action)
    game.do(Forage(character="Ann"))
    assert [*targets, game.rolls("forage")[0].target] == [9, 9, 10, 11, 9]


def test_errands_from_one_halt_overlap(game):
    game.do(Forage(character="Ann"))
    game.do(Forage(character="Bo"))
    assert game.party.minute == 12 * HOUR


@pytest.mark.parametrize(
    ("survive", "face", "helpers", "found"),
    [(2, 3, 0, 5), (2, 3, 1, 7), (4, 6, 1, 10), (-1, 1, 1, 1)],
)
def test_a_find_is_a_d6_and_the_foragers_survive_from_one_to_ten(
    game, survive, face, helpers, found
):
    game.do(Adjust("survive", f"={survive}", "everyone"))
    game.dice.next("food-found", face)
    game.do(Forage(helpers=helpers, character="Ann"))
    assert game.held("food") == 14 + found


def test_a_foraging_pace_doubles_food_and_water_after_the_cap_but_not_firewood(game):
    game.do(SetScene("desert"))
    game.do(Adjust("survive", "4", "everyone"))
    game.party.stores["waterskin"] = 50
    game.do(Travel("foraging"))
    game.do(Forage("fuel", helpers=1, character="Ann"))
    assert [game.held(item) for item in ("food", "water", "fuel")] == [34, 34, 10]


def test_a_failed_search_finds_nothing(game):
    game.dice.next("forage", 4, 4)
    game.do(Forage(character="Ann"))
    assert (game.held("food"), game.told) == (14, "🌿 Ann finds no food.")


def test_foraged_food_is_eaten_first_and_spoils_in_three_days(game):
    game.do(Adjust("survive", "4", "everyone"))
    game.do(Forage(helpers=1, character="Ann"))
    game.do(UseSupplies("food", 1))
    game.do(PassTime(3 * DAY - 4 * HOUR - 1))
    assert game.held("food") == 19
    game.do(PassTime(1))
    assert game.held("food") == 14
    assert "3 of the foraged food has spoiled" in game.told


@pytest.mark.parametrize(
    ("scene", "left"),
    [
        (SetScene("plains"), [12, 14, 7]),
        (SetScene("desert"), [12, 12, 6]),
        (SetScene("desert", add="river"), [12, 14, 6]),
        (SetScene("urban"), [14, 14, 7]),
    ],
)
def test_a_night_uses_what_the_land_does_not_give(game, scene, left):
    game.do(scene)
    game.party.stores["fuel"] = 7
    night(game)
    assert [game.held(item) for item in ("food", "water", "fuel")] == left


def test_the_days_left_leave_out_foraged_food_that_will_spoil():
    game = Game("Ann", system="wwn")
    game.do(Adjust("survive", "2", "Ann"))
    game.dice.next("food-found", 6)
    game.do(Forage())
    assert game.held("food") == 7 + 8
    assert "10 days" in game.do(ShowParty()).sections[0].lines[0]
    game.dice.always("find-food", 1)
    for _ in range(10):
        night(game)
        assert not game["Ann"].days_without
    night(game)
    assert game["Ann"].days_without == {"food": 1}


def test_skins_are_refilled_where_water_is_free(game):
    game.do(SetScene("desert"))
    night(game)
    game.do(SetScene("forest"))
    assert game.held("water") == 14


@pytest.mark.parametrize(
    ("need", "difficulty"), [("food", 12), ("water", 12), ("shelter", 8), ("fire", 8)]
)
def test_the_camping_roll_is_for_what_is_not_supplied(game, need, difficulty):
    go_without(game, need)
    game.do(Adjust("hp", "3", "Ann"))
    (line,) = [line for line in game.do(MakeCamp()).lines if "🎲" in line]
    assert line.endswith(f"{need.title()}: Ann will roll Wisdom/Survive against {difficulty}")
    game.dice.next(f"find-{need}", difficulty // 2, difficulty // 2)
    night(game)
    assert (game.rolls(f"find-{need}")[0].target, game["Ann"]["hp"]) == (difficulty, 4)


@pytest.mark.parametrize(
    ("need", "strains"),
    [("food", [0, 1, 2]), ("water", [2, 5, 8]), ("shelter", [0, 0, 0]), ("fire", [0, 0, 0])],
)
def test_privation_strains_and_blocks_recovery(game, need, strains):
    go_without(game, need)
    game.do(Adjust("hp", "3", "Ann"))
    for strain in strains:
        night(game)
        assert (game["Ann"]["strain"], game["Ann"]["hp"]) == (strain, 3)


@pytest.mark.parametrize(
    ("kind", "strain"),
    [
        *[(kind, 0) for kind in ("clear", "overcast", "light-rain", "heavy-rain", "fog", "wind")],
        *[(kind, 1) for kind in ("thunderstorm", "hail", "storm", "blizzard", "sandstorm")],
    ],
)
def test_storms_and_hail_make_a_night_harsh(game, kind, strain):
    go_without(game, "shelter")
    game.do(PassTime(12 * HOUR))
    game.do(ChangeWeather(kind))
    game.do(Rest())
    assert game["Ann"]["strain"] == strain


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (SetScene(climate="cold"), "cold"),
        (SetScene(climate="frozen"), "frozen"),
        (ChangeWeather("storm", 12), "storm"),
    ],
)
def test_a_harsh_night_costs_one_strain_for_no_shelter_and_no_fire_together(game, change, cause):
    go_without(game, "shelter")
    go_without(game, "fire")
    game.do(PassTime(8 * HOUR))
    game.do(change)
    game.do(Rest())
    assert game["Ann"]["strain"] == 1
    assert f"A harsh night ({cause}) with no shelter or fire" in game.told


def test_a_storm_that_is_over_by_dusk_makes_no_harsh_night(game):
    go_without(game, "shelter")
    game.do(ChangeWeather("storm", 12))
    night(game)
    assert (game["Ann"]["strain"], "A night with no shelter" in game.told) == (0, True)


def test_a_short_store_goes_to_whoever_has_gone_longest_without(game):
    go_without(game, "water")
    for strains in ([0, 2], [2, 1]):
        game.party.stores["water"] = 1
        night(game)
        assert [game[name]["strain"] for name in ("Ann", "Bo")] == strains


@pytest.mark.parametrize(
    ("strain", "face", "helpless", "dying"),
    [(8, 1, False, False), (9, 15, True, False), (9, 14, True, True)],
)
def test_privation_past_the_maximum_forces_a_save(game, strain, face, helpless, dying):
    go_without(game, "water")
    game.do(Adjust("strain", str(strain), "Ann"))
    game.dice.next("physical", face)
    night(game)
    assert (game["Ann"]["strain"], "helpless" in game["Ann"].conditions) == (10, helpless)
    assert [decision.kind for decision in game.party.pending] == ["dying"] * dying


def test_several_wants_force_one_save_and_a_good_night_ends_helplessness(game):
    go_without(game, "water")
    go_without(game, "shelter")
    game.do(SetScene(climate="cold"))
    game.do(Adjust("strain", "10", "Ann"))
    game.dice.always("physical", 20)
    night(game)
    assert len(game.rolls("physical")) == 1
    game.do(SetScene("urban"))
    night(game)
    assert (game["Ann"].conditions, game["Ann"]["strain"]) == ({}, 9)


def test_a_second_sleep_in_one_day_eats_and_heals_no_more(game):
    game.do(Adjust("hp", "1", "Ann"))
    game.do(Rest())
    assert game.do(MakeCamp()).lines[0] == "Today's needs have been seen to already."
    game.do(Rest())
    assert (game.held("food"), game["Ann"]["hp"]) == (12, 2)


def test_foraged_food_spoils_in_three_days_whichever_party_has_it():
    game = Game("Ann", "Bo", system="wwn")
    game.dice.next("forage", 6, 6)
    game.do(Forage(character="Ann"))
    spoils = 8 * 60 + 3 * 24 * 60
    game.do(CreateParty("Crows", 2, "Bo"))
    (crows,) = (party for party in game.world.parties.values() if party is not game.party)
    assert (game.party.perishable, crows.perishable) == ([], [(spoils, 4)])
    game.do(Merge("Crows"))
    assert (game.held("food"), game.party.perishable) == (18, [(spoils, 4)])
