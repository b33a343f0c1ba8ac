"""Pace, terrain, long marches, and finding the way, food and tracks."""

import pytest

from rules.core.actions.maps import PlaceParty
from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, OrderParty, Outfit, ShowCharacter
from rules.core.actions.road import (
    Check,
    EnterDungeon,
    Forage,
    PassTime,
    RollEncounter,
    SetScene,
    Track,
    Travel,
)
from rules.core.events import GM, Subject, Told
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.engine.status import way_on
from tests.rules.fifth.playing import DAY, HOUR, add_mount, both_editions, party, set_exhaustion
from tests.scripted import replace_map

PACES = {"slow": (18, 2), "normal": (24, 3), "fast": (30, 4)}
LANDS = {
    "tundra": ("normal", "6d6", 20, 10, 10),
    "coast": ("normal", "2d10", 10, 5, 15),
    "desert": ("normal", "6d6", 20, 10, 10),
    "forest": ("normal", "2d8", 10, 15, 15),
    "plains": ("fast", "6d6", 15, 5, 15),
    "hills": ("normal", "2d10", 15, 10, 15),
    "mountains": ("slow", "4d10", 20, 15, 20),
    "swamp": ("slow", "2d8", 10, 15, 20),
    "caverns": ("normal", "2d6", 20, 10, 20),
    "urban": ("normal", "2d6", 20, 15, 15),
    "lake": ("normal", "6d6", 15, 10, 15),
}
"""The fastest pace, the encounter distance in tens of feet, and the three DCs."""
NEAREST = {"jungle": "forest", "wastes": "desert", "volcanic": "mountains", "ocean": "lake"}
LANDS |= {land: LANDS[row] for land, row in NEAREST.items()}


def outfitted(edition, land):
    game = party(edition, land, "temperate")
    game.party.stores["lantern-oil"] = 9
    return game


def miles(game, *arguments, **options):
    before = game.party.miles
    game.do(Travel(*arguments, **options))
    return pytest.approx(game.party.miles - before)


def edge_on(game, test):
    game.dice.next(test, 5, 15)
    game.do(Check(test, "Ann"))
    (roll,) = game.rolls(test)
    return {"1d20": 0}.get(roll.dice, 1 if roll.total == 15 else -1)


def saves(game):
    return [roll.target for roll in game.rolls("forced-march")]


@both_editions
@pytest.mark.parametrize("pace", PACES)
def test_a_day_is_eight_hours_at_the_daily_figure_and_more_go_by_the_hour(edition, pace):
    game, (daily, hourly) = party(edition), PACES[pace]
    game.dice.always("forced-march", 20)
    assert (miles(game, pace), game.party.minute, saves(game)) == (daily, 16 * HOUR, [])
    assert (miles(game, pace, push=True), game.party.minute) == (2 * hourly, 18 * HOUR)


@both_editions
def test_each_hour_past_eight_ends_with_a_harder_save(edition):
    game = party(edition)
    game.dice.next("forced-march", 11, 12, 12)
    game.do(Travel(miles=24 + 3 * 3 + 1, push=True))
    assert (saves(game), game["Ann"]["exhaustion"]) == ([11, 12, 13], 1)
    assert [roll.minute / HOUR for roll in game.rolls("forced-march")] == [17, 18, 19]


@pytest.mark.parametrize(
    ("edition", "pace", "edges"),
    [
        ("2024", "fast", (-1, -1, -1)),
        ("2024", "normal", (0, 0, -1)),
        ("2024", "slow", (1, 1, 0)),
        *(("2014", pace, (0, 0, 0)) for pace in PACES),
    ],
)
def test_what_a_pace_does_to_perception_survival_and_stealth(edition, pace, edges):
    game = party(edition)
    game.do(Travel(pace))
    assert tuple(edge_on(game, test) for test in ("perception", "survival", "stealth")) == edges


@pytest.mark.parametrize(
    ("edition", "pace", "passive"),
    [
        *(("2024", "slow", 18), ("2024", "normal", 13), ("2024", "fast", 8)),
        *(("2014", "slow", 13), ("2014", "normal", 13), ("2014", "fast", 8)),
    ],
)
def test_what_it_does_to_passive_perception(edition, pace, passive):
    pack = '{"encounters": {"anywhere": {"bandits": {"name": "Bandits", "hostile": "true"}}}}'
    game = party(edition, pack=pack, Ann="Perception +3")
    game.dice.always("encounter", 99)
    game.dice.always("encounter-check", 1)
    game.do(Travel(pace))
    assert [(roll.total, roll.audience) for roll in game.rolls("detect-ambush")] == [(passive, GM)]


@pytest.mark.parametrize("land", LANDS)
def test_in_2024_each_land_has_a_fastest_pace_and_a_road_raises_it(land):
    fastest = LANDS[land][0]
    assert miles(outfitted("2024", land), "fast") == PACES[fastest][0]
    game = outfitted("2024", land)
    game.do(SetScene(add="road"))
    assert miles(game, "fast") == (24 if fastest == "slow" else 30)


def test_snow_is_fast_only_if_everyone_has_snowshoes():
    for pairs, distance in ((1, 24), (2, 30)):
        game = party("2024", "tundra", "temperate", Ann="", Bo="")
        game.do(AddSupplies("skis", pairs))
        assert miles(game, "fast") == distance


@pytest.mark.parametrize("land", LANDS)
def test_in_2014_difficult_terrain_halves_the_distance(land):
    is_difficult = NEAREST.get(land, land) in ("forest", "swamp", "mountains", "tundra")
    assert miles(outfitted("2014", land), "fast") == (15 if is_difficult else 30)


def test_the_order_is_remembered_the_limit_is_told_once_and_effects_follow_the_pace_kept():
    game = party("2024", "swamp")
    card = game.do(Travel("fast", days=3))
    assert card.title == "🥾 54 miles · Slow pace"
    assert game.told.count("no more than a slow pace") == 1
    assert way_on(game.new_scene()).action.pace == "fast"
    assert edge_on(game, "survival") == 1


def test_the_party_speeds_up_again_where_the_land_allows():
    game = party()
    lands = {Coord(1, row): Hex("swamp" if row == 9 else "plains") for row in range(1, 10)}
    replace_map(game.new_scene(), lands)
    game.do(PlaceParty("0109"))
    assert game.do(Travel("fast", direction="north")).title == "🥾 22 miles · Slow and fast pace"


@pytest.mark.parametrize(
    ("edition", "speed", "level", "distance"),
    [
        *(("2024", 30, 2, 30), ("2024", 30, 3, 18), ("2024", 35, 3, 30), ("2024", 20, 2, 18)),
        *(("2014", 30, 1, 30), ("2014", 30, 2, 15), ("2014", 30, 4, 15)),
    ],
)
def test_the_exhausted_slow_everyone(edition, speed, level, distance):
    game = party(edition, Ann=f"Speed {speed}, trance", Bo="")
    set_exhaustion(game, level)
    assert miles(game, "fast") == distance


def test_in_2014_the_fifth_level_leaves_no_speed():
    game = party("2014")
    set_exhaustion(game, 5)
    with pytest.raises(Refusal, match="unable to move"):
        game.do(Travel())


@both_editions
def test_mounts_double_the_pace_for_an_hour_and_then_need_a_rest(edition):
    game = party(edition)
    add_mount(game)
    for rests, minutes in ((False, 60), (False, 120), (True, 60), (False, 120)):
        if rests:
            game.do(Rest("short"))
        began = game.party.minute
        game.do(Travel("fast", miles=7.5))
        assert game.party.minute - began == minutes
        assert game.scene.slowed.get("an hour's gallop") == (2 if minutes == 60 else None)


def test_nobody_gallops_while_someone_walks_or_at_an_easy_pace():
    game = party(Ann="", Bo="")
    add_mount(game)
    assert miles(game, "fast") == 30
    add_mount(game, "Clover")
    assert miles(game, "normal") == 24


@both_editions
def test_at_altitude_each_hour_counts_as_two(edition):
    game = party(edition, climate="high-altitude")
    assert (miles(game), game.party.minute, saves(game)) == (12, 12 * HOUR, [])
    game.dice.always("forced-march", 20)
    assert (miles(game, push=True), game.party.minute, saves(game)) == (3, 13 * HOUR, [11, 12])


@both_editions
@pytest.mark.parametrize(("days", "distance"), [(29, 12), (30, 24)])
def test_until_thirty_days_have_been_spent_there(edition, days, distance):
    game = party(edition, climate="high-altitude")
    game.party.stores |= {"food": 99, "water": 99, "cold-weather-gear": 1}
    game.do(PassTime(days * DAY, sleeping=True))
    assert f"Days at altitude: {days} of 30" in str(game.do(ShowCharacter("Ann")))
    assert miles(game) == distance


@both_editions
@pytest.mark.parametrize("left", [0, 1, 100])
def test_the_thin_air_stops_counting_double_on_the_minute(edition, left):
    game = party(edition, climate="high-altitude")
    game["Ann"].at_altitude = 30 * DAY - left
    game.do(Travel())
    assert (game.party.minute, saves(game)) == (16 * HOUR - left, [])


@both_editions
def test_a_day_at_altitude_is_four_hours_however_it_is_split(edition):
    game = party(edition, climate="high-altitude")
    game.do(Travel(miles=0.25))
    assert (miles(game), game.party.minute, saves(game)) == (11.75, 12 * HOUR, [])


@both_editions
@pytest.mark.parametrize("land", LANDS)
def test_each_lands_dcs(edition, land):
    game, found = outfitted(edition, land), []
    for action, key in ((Forage(), "forage"), (Travel(miles=1), "navigate")):
        game.do(action)
        found += [roll.target for roll in game.rolls(key)]
    game.do(Track("fresh", rain=False))
    assert (*found, game.rolls("track")[0].target) == LANDS[land][2:]


@both_editions
def test_a_road_counts_as_grassland(edition):
    game, found = outfitted(edition, "road"), []
    for action, key in ((Forage(), "forage"), (Check("navigate"), "navigate")):
        game.do(action)
        found += [roll.target for roll in game.rolls(key)]
    game.do(Track("fresh", rain=False))
    assert (*found, game.rolls("track")[0].target) == LANDS["plains"][2:]
    assert miles(game, "fast") == 30


@both_editions
@pytest.mark.parametrize("land", [*LANDS, "road", "dungeon"])
def test_the_gm_is_told_how_far_off_a_creature_is(edition, land):
    game = outfitted(edition, "plains" if land == "dungeon" else land)
    dice = LANDS[{"road": "plains", "dungeon": "caverns"}.get(land, land)][1]
    if land == "dungeon":
        game.do(EnterDungeon())
    for _ in range(20):
        game.do(RollEncounter())
        if game.rolls("encounter-distance"):
            break
    (line,) = (one for one in game.scene.events if isinstance(one, Told) and "📏" in one.text)
    assert f"{int(dice[0]) * 4 * 10} feet away ({dice} × 10)" in line.text
    assert line.audience == GM


@both_editions
def test_failing_to_navigate_loses_a_d6_of_hours(edition):
    game = party(edition)
    game.dice.next("navigate", 4)
    game.dice.next("hours-lost", 6)
    assert (miles(game), game.rolls("hours-lost")[0].dice) == (6, "1d6")


@both_editions
def test_one_check_finds_food_and_water_once_a_day_each(edition):
    game = party(edition, Ann="Wis 14, Survival +6", Bo="")
    game.party.stores |= {"food": 0, "water": 0}
    game.dice.next("forage", 9, 14)
    game.dice.next("food-found", 3)
    game.dice.next("water-found", 6)
    game.do(Forage(character="Ann"))
    assert [game.rolls(f"{item}-found")[0].dice for item in ("food", "water")] == ["1d6", "1d6"]
    assert "5 rations of food and 8 gallons of water" in game.told
    with pytest.raises(Refusal, match="today already"):
        game.do(Forage("water", "Ann"))
    game.do(Forage(character="Bo"))
    assert (game.held("food"), game.held("water")) == (5, 8)
    game.do(PassTime(DAY, sleeping=True))
    assert game.do(Forage(character="Ann"))


def test_a_party_that_forages_as_it_goes_keeps_its_pace_and_its_report_short():
    game = party("2024", "forest", Ann="", Bo="")
    game.party.stores |= {"food": 2, "water": 2}
    game.dice.always("forage", 10)
    game.do(OrderParty(forage=True))
    assert miles(game, days=5) == 5 * 24
    finds = [one for one in game.scene.events if isinstance(one, Told) and "finds" in one.text]
    assert {one.topic for one in finds} == {Subject.ROUTINE}
    assert not game["Ann"]["hunger"]


def test_a_kit_carries_a_weeks_water_in_casks():
    game = party("2014", "desert")
    game.party.stores.clear()
    game.do(Outfit())
    assert [game.held(item) for item in ("food", "water", "water-cask")] == [7, 14, 4]
    game.party.stores = {"waterskin": 1}
    with pytest.raises(Refusal, match=r"room for 0\.5 more") as refusal:
        game.do(AddSupplies("water", 8))
    assert refusal.value.offers[-1].label == "Add 2 water casks"


def test_a_party_that_keeps_losing_its_way_is_told_once_what_would_help():
    game = party(land="forest")
    game.dice.always("navigate", 1)
    game.do(Travel(days=1))
    assert "guide" not in game.told
    game.do(Travel(days=4))
    assert game.told.count("guide") == 1


@pytest.mark.parametrize(("pace", "can_hide"), [("slow", True), ("normal", False)])
def test_in_2014_only_a_slow_party_may_hide_from_what_it_meets(pace, can_hide):
    game = party("2014", pack='{"encounters": {"anywhere": {"x": {"name": "X"}}}}')
    game.dice.next("encounter-check", 1)
    game.dice.always("encounter", 99)
    game.do(Travel(pace))
    assert game.party.pending
    assert ("can try Stealth" in game.told) == can_hide


@both_editions
@pytest.mark.parametrize("level", [3, 5])
def test_a_weary_rider_does_not_slow_a_mounted_party(edition, level):
    game = party(edition, Ann="", Bo="")
    add_mount(game)
    add_mount(game, "Star")
    set_exhaustion(game, level)
    assert miles(game) == 24
