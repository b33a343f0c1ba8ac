"""Miles, navigation, haste and the pauses of a journey."""

import pytest

from rules.core.actions.night import MakeCamp, Ready, Rest
from rules.core.actions.people import (
    AddSupplies,
    Adjust,
    CreateParty,
    Give,
    OrderParty,
    Outfit,
    UseSupplies,
)
from rules.core.actions.road import ChangeWeather, Check, Forage, PassTime, SetScene, Travel
from rules.core.dice.source import keyed_dice
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.engine.pauses.decisions import offers_now
from tests.scripted import Game


def outfitted(*names, **scene):
    game = Game(*names)
    game.do(SetScene(**scene))
    game.party.stores.clear()
    game.do(Outfit())
    return game


def asked(game):
    return game.party.pending[0].question(game.new_scene()).prompt


def meets_a_creature(game, hour):
    game.dice.next("encounter-check", 1)
    game.dice.next("hour", hour)
    game.dice.next("encounter", 1)


@pytest.mark.parametrize(("pace", "miles"), [("slow", 15), ("", 24), ("fast", 30)])
def test_a_day_is_eight_hours_at_each_pace(pace, miles):
    game = Game()
    game.do(Travel(pace))
    assert game.party.miles == pytest.approx(miles)
    assert game.clock() == "Day 1, 16:00"


@pytest.mark.parametrize(
    ("terrains", "feature", "miles"),
    [
        ("road plains coast", "", 24),
        ("forest hills", "", 18),
        ("swamp desert jungle mountains tundra caverns volcanic", "", 12),
        ("urban", "", 36),
        ("urban", "transport", 48),
        ("plains", "good-going", 36),
        ("desert mountains tundra", "good-going", 24),
        ("swamp", "road", 24),
    ],
)
def test_terrain_sets_the_speed(terrains, feature, miles):
    for terrain in terrains.split():
        game = outfitted(terrain=terrain, add=feature)
        game.do(Travel())
        assert game.party.miles == pytest.approx(miles), terrain


def test_slowdowns_multiply_and_are_named():
    game = outfitted("Ann", "Bo", terrain="mountains", add="guide")
    game.do(UseSupplies("climbers-kit", 1))
    game.do(Adjust("exhaustion", "3", "Bo"))
    game.do(ChangeWeather("torrential-rain", 8))
    card = game.do(Travel())
    assert card.title == "🥾 1.5 miles · Normal pace"
    assert card.lines[-1] == (
        "Speed: mountains ×0.5, no Climber's Kit ×0.5, exhaustion ×0.5, torrential rain ×0.5"
    )


@pytest.mark.parametrize(("machete", "survival", "miles"), [(1, 0, 12), (0, 1, 12), (0, 0, 6)])
def test_jungle_takes_a_machete_or_survival(machete, survival, miles):
    game = outfitted(terrain="jungle", add="guide")
    game["Ann"].scores["survival"] = survival
    if not machete:
        game.do(UseSupplies("machete", 1))
    game.do(Travel())
    assert game.party.miles == pytest.approx(miles)


@pytest.mark.parametrize(("exhaustion", "miles"), [(2, 24), (3, 12), (4, 12), (5, 12)])
def test_exhaustion_halves_the_speed_from_three(exhaustion, miles):
    game = Game()
    game.do(Adjust("exhaustion", str(exhaustion)))
    game.do(Travel())
    assert game.party.miles == pytest.approx(miles)


@pytest.mark.parametrize(
    ("travel", "miles", "arrival"),
    [
        (Travel(days=3), 72, "Day 3, 16:00"),
        (Travel(miles=6), 6, "Day 1, 10:00"),
        (Travel(miles=24), 24, "Day 1, 16:00"),
        (Travel(miles=30), 30, "Day 2, 10:00"),
        (Travel(miles=100, days=2), 48, "Day 2, 16:00"),
    ],
)
def test_a_journey_camps_between_its_days(travel, miles, arrival):
    game = Game()
    game.do(travel)
    assert (game.party.miles, game.clock()) == (pytest.approx(miles), arrival)


def test_travel_after_a_full_day_camps_first():
    game = Game()
    game.do(Travel())
    game.do(Travel())
    assert "camps first" in game.told
    assert (game.clock(), game["Ann"]["exhaustion"]) == ("Day 2, 16:00", 0)


@pytest.mark.parametrize(("miles", "exhaustion"), [(24, 0), (25, 1), (29, 1), (30, 2), (36, 3)])
def test_marching_past_eight_hours_exhausts(miles, exhaustion):
    game = Game()
    game.do(Travel(miles=miles, push=True))
    assert game["Ann"]["exhaustion"] == exhaustion


def test_a_push_ends_in_collapse():
    game = Game()
    game.do(Travel(miles=200, push=True))
    assert game["Ann"]["exhaustion"] == 6
    assert "Ann is collapsed" in game.told
    assert not game.party.journey


@pytest.mark.parametrize(("faces", "wounds"), [((3, 3, 2), 0), ((3, 2, 2), 1)])
def test_a_fast_day_ends_with_one_forma_test(faces, wounds):
    game = Game()
    game.dice.next("forced-march", *faces)
    game.do(Travel("fast", miles=15))
    assert not game.rolls("forced-march")
    game.do(Travel("fast"))
    assert [roll.target for roll in game.rolls("forced-march")] == [8]
    game.do(MakeCamp())
    assert not game.rolls("forced-march")
    assert game["Ann"]["forma-wounds"] == wounds


def test_breaking_off_a_fast_march_does_not_dodge_its_test():
    game = Game()
    meets_a_creature(game, 8)
    game.do(Travel("fast"))
    game.answer("stop")
    game.do(Rest())
    assert len(game.rolls("forced-march")) == 1


def test_waiting_for_morning_in_the_null_does_not_dodge_it_either():
    game = outfitted(domain="the-null")
    game.dice.always("navigate", 5)
    game.do(Travel("fast", miles=1))
    game.answer("continue")
    game.do(PassTime(13 * HOUR))
    game.do(Travel(miles=1))
    game.answer("continue")
    assert len(game.rolls("forced-march")) == 1


def test_hurrying_over_lava_risks_its_cracks():
    game = outfitted(terrain="volcanic")
    game.dice.always("lava-cracks", 2)
    game.do(Travel("fast"))
    assert "Lava cracks" in game.causes


def test_a_slow_pace_sharpens_the_eyes_until_camp():
    game = Game()
    game.do(Travel("slow"))
    game.do(Check("perception"))
    assert game.rolls("perception")[0].dice == "6d6"
    game.do(SetScene(add="unsafe"))
    game.dice.next("night-check", 1)
    game.dice.next("hour", 1)
    game.dice.next("encounter", 1)
    game.do(Rest(mode="light"))
    assert game.rolls("detect-ambush")[0].dice == "4d6"


@pytest.mark.parametrize(
    ("scene", "gear", "rolls"),
    [
        ({"terrain": "forest"}, "rope", 2),
        ({"terrain": "road"}, "rope", 0),
        ({"terrain": "urban"}, "rope", 0),
        ({"terrain": "forest", "add": "guide"}, "rope", 0),
        ({"terrain": "forest"}, "chart", 0),
        ({"terrain": "distorted", "add": "guide"}, "chart", 2),
    ],
)
def test_navigation_is_rolled_daily_where_the_way_is_unknown(scene, gear, rolls):
    game = outfitted(**scene)
    game.do(AddSupplies(gear, 1))
    game.dice.always("navigate", 5)
    game.do(Travel(days=2))
    assert len(game.rolls("navigate")) == rolls


def test_new_terrain_calls_for_a_new_roll():
    game = Game()
    game.do(Travel(miles=3))
    game.do(Travel(miles=3))
    assert not game.rolls("navigate")
    game.do(SetScene("hills"))
    game.do(Travel(miles=3))
    assert game.rolls("navigate")[0].target == 12


def test_the_best_survivor_navigates_unless_another_is_named():
    game = Game("Ann", "Bo")
    game.do(Adjust("survival", "3", "Bo"))
    game.do(Travel())
    assert game.rolls("navigate")[0].who == "Bo"
    game.do(OrderParty(navigator="Ann"))
    game.do(Travel())
    assert game.rolls("navigate")[0].who == "Ann"


@pytest.mark.parametrize(("trouble", "stops"), [(2, True), (3, False)])
def test_getting_lost_costs_hours_and_may_bring_trouble(trouble, stops):
    game = Game()
    game.dice.next("navigate", 2, 2, 2, 1)
    game.dice.next("hours-lost", 3)
    game.dice.next("trouble-while-lost", trouble)
    game.dice.next("encounter", 1)
    game.do(Travel())
    assert "wrong way for 3 hours" in game.told
    assert bool(game.party.pending) == stops
    if stops:
        game.answer("continue")
    assert (game.party.miles, game.clock()) == (pytest.approx(15), "Day 1, 16:00")


def test_a_critical_wastes_the_day_and_brings_an_enemy():
    game = Game()
    game.dice.next("navigate", 1, 1, 1, 1)
    game.do(Travel())
    assert "⚔️" in game.told
    assert game.answer("continue").title == "🧭 No headway"
    assert (game.party.miles, game.clock()) == (0, "Day 1, 16:00")
    game.do(Travel())
    assert game.party.miles == pytest.approx(24)


def test_with_encounters_off_nothing_finds_the_lost():
    game = Game(encounters="none")
    game.dice.next("navigate", 1, 1, 1, 1, 2, 2, 2, 1)
    game.dice.always("trouble-while-lost", 1)
    game.do(Travel(days=2))
    assert not game.party.met


@pytest.mark.parametrize(
    ("terrains", "highest"), [("plains forest", 0), ("swamp desert jungle", 1), ("tundra", 2)]
)
def test_hard_terrain_has_hazard_checks(terrains, highest):
    for terrain in [*terrains.split(), *["mountains"] * (highest == 2)]:
        for face in 1, 2, 3:
            game = outfitted(terrain=terrain)
            game.dice.next("hazard-check", face)
            game.do(Travel())
            assert ("⚠️" in game.told) == (face <= highest), (terrain, face)


def test_a_snare_that_outlasts_the_day_does_not_add_another():
    game = outfitted(terrain="jungle")
    game.dice.next("hazard-check", 1)
    game.dice.next("hour", 8)
    game.do(Travel())
    game.dice.next("vines", *[2] * 16)
    game.answer("persist")
    assert (game.clock(), game.party.journey) == ("Day 1, 16:20", None)


@pytest.mark.parametrize(
    ("terrain", "lack"),
    [("tundra", "cold-weather gear"), ("desert", "desert robes"), ("volcanic", "heat-proof gear")],
)
def test_deadly_land_is_warned_of_before_a_step_is_taken(terrain, lack):
    game = Game()
    game.do(SetScene(terrain))
    game.do(Travel())
    assert lack in asked(game)
    assert game.clock() == "Day 1, 08:00"
    with pytest.raises(Refusal, match="Only the GM"):
        game.answer("outfit", by=game.player("Ann"))
    game.answer("outfit")
    assert (game.party.miles, game["Ann"].wounds) == (pytest.approx(12), 0)


def test_a_journey_stops_before_the_stores_run_out():
    game = Game()
    game.do(Travel(days=10))
    assert "not enough food or water" in asked(game)
    assert (game.clock(), game["Ann"]["hunger"]) == ("Day 8, 08:00", 0)
    game.answer("forage")
    # Six hours' search for water and food leave only six of daylight on the eighth day.
    assert game.party.miles == pytest.approx(9 * 24 + 18)
    assert (game["Ann"]["hunger"], game["Ann"]["thirst"]) == (0, 0)


def test_standing_orders_forage_once_even_if_the_morning_is_interrupted():
    game = Game()
    game.do(OrderParty(forage=True))
    game.do(Adjust("food", "0"))
    game.dice.always("forage", 2)
    game.do(Travel())
    assert len(game.rolls("forage")) == 1
    game.answer("continue")
    assert not game.rolls("forage")


def test_the_noon_meal_has_the_finds_of_everyone_whom_standing_orders_sent_out():
    game = outfitted("Ann", "Bo", terrain="forest")
    game.dice.next("forage", 1, 1, 2, 2)
    for action in OrderParty(forage=True), Adjust("food", "0"), Travel():
        game.do(action)
    assert [rolled.success for rolled in game.rolls("forage")] == [False, True]
    assert (game["Ann"]["hunger"], game["Bo"]["hunger"], game.held("food")) == (0, 0, 1)


def test_standing_orders_boil_what_they_find_before_it_is_drunk():
    game = outfitted("Ann", "Bo", terrain="jungle")
    for action in OrderParty(forage=True), Adjust("food", "0"), Adjust("water", "0"), Travel():
        game.do(action)
    assert (game.held("water"), game.rolls("poison")) == (24, [])


def test_the_null_allows_no_rest_and_tests_anima_every_six_hours():
    game = outfitted(domain="the-null")
    game.do(Adjust("survival", "5"))
    game.dice.always("the-null", 3)
    with pytest.raises(Refusal, match="Nobody can rest"):
        game.do(Rest())
    game.do(Travel(days=2))
    game.answer("continue")
    tests = game.rolls("the-null")
    assert [(roll.minute // 60, roll.target) for roll in tests] == [
        (hour, 12) for hour in (14, 20, 26, 32, 38)
    ]
    assert (game["Ann"]["fractures"], game["Ann"]["exhaustion"]) == (5, 1)


def test_a_camp_made_at_one_lasts_until_morning_and_the_next_march_is_by_day():
    game = Game()
    game.do(Travel(miles=15))
    game.do(MakeCamp())
    game.do(Ready(), by=game.player("Ann"))
    assert game.clock() == "Day 2, 08:00"
    game.do(Travel())
    assert game.clock() == "Day 2, 16:00"


@pytest.mark.parametrize(
    ("waited", "push", "arrival"),
    [
        (10, False, "Day 2, 10:00"),
        (10, True, "Day 1, 22:00"),
        (14, False, "Day 2, 12:00"),
        (14, True, "Day 2, 02:00"),
    ],
)
def test_nobody_marches_after_dark_unless_pushed(waited, push, arrival):
    game = Game()
    game.do(PassTime(waited * HOUR))
    game.do(Travel(miles=12, push=push))
    assert (game.party.miles, game.clock()) == (pytest.approx(12), arrival)


def test_time_passed_during_a_stop_keeps_the_rest_of_the_journey():
    game = Game()
    meets_a_creature(game, 3)
    game.do(Travel(days=2))
    game.do(PassTime(15))
    assert (asked(game), game.clock()) == ("The party is not alone.", "Day 1, 10:45")
    game.answer("continue")
    assert game.party.miles == pytest.approx(48)


def test_another_order_during_a_stop_says_that_the_journey_is_off():
    game = Game()
    meets_a_creature(game, 3)
    game.do(Travel(days=2))
    game.do(MakeCamp())
    assert "called off" in game.told


@pytest.mark.parametrize(("steps", "target"), [([0.01], 14), ([3], 14), ([2, 2], 12)])
def test_ground_is_picked_over_for_three_miles(steps, target):
    game = Game()
    game.do(Forage())
    for miles in steps:
        game.do(Travel(miles=miles))
    game.do(Forage())
    assert game.rolls("forage")[0].target == target


def test_a_tiny_step_allows_no_second_search_for_water():
    game = Game()
    game.do(Adjust("water", "0"))
    game.do(Forage("water"))
    game.do(Adjust("water", "2"))
    game.do(Travel(miles=0.01))
    with pytest.raises(Refusal, match="already searched"):
        game.do(Forage("water"))


@pytest.mark.parametrize("terrain", ["desert", "tundra", "volcanic"])
def test_the_warning_of_deadly_land_comes_before_the_night_there(terrain):
    game = Game()
    game.do(Travel())
    game.do(SetScene(terrain))
    game.do(Travel())
    assert "This land can kill" in asked(game)
    assert (game.clock(), game["Ann"].wounds) == ("Day 1, 16:00", 0)


def test_a_chart_covers_one_land_and_a_second_chart_another():
    game = outfitted(terrain="forest")
    game.do(AddSupplies("chart", 1))
    rolls = []
    for terrain in ("forest", "hills", "forest", "plains"):
        game.do(SetScene(terrain))
        game.do(Travel(miles=1))
        rolls.append(len(game.rolls("navigate")))
    assert rolls == [0, 1, 0, 1]
    game.do(AddSupplies("chart", 1))
    game.do(SetScene("hills"))
    game.do(Travel(miles=1))
    assert not game.rolls("navigate")


@pytest.mark.parametrize("is_split_off", [False, True])
def test_a_chart_covers_the_same_land_in_another_partys_hands(is_split_off):
    game = outfitted("Ann", "Bo", terrain="forest")
    game.do(AddSupplies("chart", 2 if is_split_off else 1))
    for terrain in ("hills", "forest") if is_split_off else ("forest",):
        game.do(SetScene(terrain))
        game.do(Travel(miles=1))
    game.do(CreateParty("Crows", 2, "Bo"))
    if not is_split_off:
        game.do(Give("Crows", "chart", 1))
    _, game.party = game.world.parties.values()
    rolls = []
    for terrain in ("hills", "forest"):
        game.do(SetScene(terrain))
        game.do(Travel(miles=1))
        rolls.append(len(game.rolls("navigate")))
    assert rolls == [1, 0]


@pytest.mark.parametrize("seed", range(50))
def test_the_first_button_always_leads_across_the_null(seed):
    game = Game("Ann", "Bo", "Cy", "Di", dice=keyed_dice(f"null {seed}"))
    game.do(SetScene(domain="the-null"))
    game.do(Travel(miles=48))
    for _ in range(150):
        if game.party.miles > 47.99:
            break
        game.do(next(offer for offer in offers_now(game.new_scene()) if offer.main).action)
    assert game.party.miles > 47.99


@pytest.mark.parametrize(("option", "left"), [("rally", 1), ("stop", 1), ("die", 0)])
def test_the_gm_is_asked_about_a_collapse_in_the_null(option, left):
    game = outfitted(domain="the-null")
    game.do(Adjust("exhaustion", "6"))
    game.do(Travel(miles=1))
    assert "What becomes of Ann?" in asked(game)
    game.answer(option)
    assert len(game.party.people) == left
    assert bool(game.party.journey) == (option == "rally")
