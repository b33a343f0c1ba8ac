"""Heat, cold and bad air."""

import pytest

from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, Adjust, OrderParty, UseSupplies
from rules.core.actions.road import FaceHazard, PassTime, SetScene, Travel
from rules.core.events import Rolled
from rules.core.game_time import HOUR, time_of
from tests.scripted import Game

ROBES, FURS = AddSupplies("desert-robes", 1), AddSupplies("cold-weather-gear", 1)
NO_TENT, NO_FUEL = UseSupplies("tent", 1), UseSupplies("fuel", 7)
WEATHERING = "Extreme heat", "Heatstroke", "Extreme cold", "Hypothermia"


def under(climate, *preparations):
    game = Game()
    for action in SetScene(climate=climate), *preparations:
        game.do(action)
    return game


def faced(game):
    rolls = [event for event in game.scene.events if isinstance(event, Rolled)]
    return [(roll.purpose, roll.target) for roll in rolls if roll.purpose in WEATHERING]


@pytest.mark.parametrize(
    ("climate", "preparations", "tests", "wounds"),
    [
        ("temperate", [], [], 0),
        ("tropical", [], [], 0),
        ("arid", [], [("Heatstroke", 10)] * 4, 0),
        ("desert", [], [("Heatstroke", 10)] * 4, 0),
        ("desert", [ROBES], [], 0),
        ("desert", [ROBES, Adjust("thirst", "1")], [("Extreme heat", 8)], 0),
        ("cold", [], [("Hypothermia", 10)] * 4, 0),
        ("high-altitude", [], [("Hypothermia", 10)] * 4, 0),
        ("cold", [FURS], [], 0),
        ("frozen", [], [], 4),
        ("frozen", [FURS], [], 0),
        ("frozen", [SetScene(add="town")], [], 0),
        ("volcanic", [ROBES], [], 24),
        ("volcanic", [AddSupplies("heat-proof-gear", 1)], [], 0),
    ],
)
def test_four_hours_in_the_open(climate, preparations, tests, wounds):
    game = under(climate, *preparations)
    game.do(PassTime(4 * HOUR))
    assert (faced(game), game["Ann"].wounds) == (tests, wounds)


@pytest.mark.parametrize(("climate", "tests"), [("desert", [("Hypothermia", 10)]), ("arid", [])])
def test_a_desert_is_cold_by_night(climate, tests):
    game = under(climate, ROBES)
    game.party.minute = game.party.halted_at = 19 * HOUR
    game.do(PassTime(2 * HOUR))
    assert faced(game) == tests


@pytest.mark.parametrize(
    ("lacks", "tests"), [([], 0), ([NO_FUEL], 4), ([NO_TENT], 4), ([NO_TENT, NO_FUEL], 4)]
)
def test_a_cold_camp_takes_both_shelter_and_fire(lacks, tests):
    game = under("frozen", FURS, PassTime(8 * HOUR), *lacks)
    game.dice.always("build-shelter", 2)
    game.do(Rest(mode="light"))
    assert faced(game) == [("Extreme cold", 8)] * tests


def test_one_set_of_clothing_covers_one_person():
    game = Game("Ann", "Bo")
    for action in SetScene("tundra"), FURS, PassTime(HOUR):
        game.do(action)
    assert (game["Ann"].wounds, game["Bo"].wounds) == (0, 1)


def test_heatstroke_costs_a_wound_and_a_water():
    game = under("arid")
    game.dice.next("heatstroke", 3, 3, 3)
    game.do(PassTime(2 * HOUR))
    assert (game["Ann"].wounds, game.held("water")) == (1, 6)


def test_three_failures_in_one_exposure_bring_frostbite():
    game = under("cold")
    game.dice.always("hypothermia", 3)
    game.do(PassTime(2 * HOUR))
    assert not game["Ann"].conditions
    game.do(PassTime(HOUR))
    assert (game["Ann"].wounds, [*game["Ann"].conditions]) == (3, ["frostbite"])


def test_warmth_between_failures_starts_the_count_again():
    game = Game()
    game.dice.always("cold", 2)
    for _ in range(3):
        game.do(FaceHazard("cold"))
        game.do(PassTime(HOUR))
    assert (game["Ann"].wounds, game["Ann"].conditions) == (3, {})


@pytest.mark.parametrize(
    ("option", "lost"), [("spare", (0, 0)), ("fingers", (1, 0)), ("toes", (0, 1))]
)
def test_the_gm_decides_about_a_digit(option, lost):
    game = Game()
    game.dice.always("cold", 1)
    game.do(FaceHazard("cold"))
    game.answer(option)
    assert (game["Ann"]["lost-fingers"], game["Ann"]["lost-toes"]) == lost


@pytest.mark.parametrize(("kind", "wounds"), [("cold", 0), ("swimming", 4)])
def test_the_gms_cold_replaces_the_climates_but_a_swim_does_not(kind, wounds):
    game = under("frozen")
    game.do(FaceHazard(kind, hours=4))
    assert game["Ann"].wounds == wounds


def test_toxic_air_is_tested_every_ten_minutes_and_lingers_until_fresh_air():
    game = under("temperate", SetScene(add="toxic"))
    game.dice.next("toxic-air", 4, 4, 3)
    game.do(PassTime(HOUR))
    assert [roll.target for roll in game.rolls("toxic-air")] == [12] * 6
    assert (game["Ann"].wounds, [*game["Ann"].conditions]) == (1, ["choking"])
    game.do(SetScene(remove="toxic"))
    game.do(PassTime(10))
    assert not game["Ann"].conditions


def night_in(game):
    game.party.minute = game.party.halted_at = 16 * HOUR
    game.dice.always("build-shelter", 1)
    game.dice.always("soaking", 2)
    game.do(Rest())
    return [roll.target for roll in game.rolls("soaking")], game["Ann"].wounds


@pytest.mark.parametrize("natural", [5, 6, 7, 11], ids=["light", "heavy", "thunder", "torrent"])
@pytest.mark.parametrize(("lacks", "outcome"), [([], ([], 0)), ([NO_TENT], ([8], 1))])
def test_sleeping_out_in_the_rain_is_tested_once(natural, lacks, outcome):
    game = under("temperate", *lacks)
    game.dice.sky(20 * HOUR, natural)
    assert night_in(game) == outcome


@pytest.mark.parametrize(
    ("climate", "lacks", "tests"),
    [("tropical", [], []), ("tropical", [NO_TENT], [8]), ("temperate", [NO_TENT], [])],
)
def test_a_jungle_night_needs_dry_shelter(climate, lacks, tests):
    assert night_in(under(climate, *lacks))[0] == tests


@pytest.mark.parametrize(("gear", "tests"), [([], [("Hypothermia", 10)] * 4), ([FURS], [])])
def test_mountains_need_cold_weather_gear(gear, tests):
    game = under("temperate", SetScene("mountains"), *gear)
    game.do(PassTime(4 * HOUR))
    assert faced(game) == tests


def test_a_journey_in_the_mountains_warns_of_the_cold_first():
    game = under("temperate", SetScene("mountains"))
    game.do(Travel())
    assert ("cold-weather gear" in game.question.prompt, game.party.miles) == (True, 0)


@pytest.mark.parametrize(("tent", "tests"), [("tent", 3), ("heat-proof-tent", 0)])
def test_only_a_heat_proof_tent_shelters_a_volcanic_camp(tent, tests):
    game = under("volcanic", AddSupplies("heat-proof-gear", 1), AddSupplies(tent, 1))
    night_in(game)
    assert faced(game) == [("Extreme heat", 8)] * tests


@pytest.mark.parametrize(
    ("brave", "ends", "tests"), [(False, "20:00", []), (True, "16:00", [("Extreme heat", 8)])]
)
def test_a_party_rests_through_the_midday_heat_or_is_tested(brave, ends, tests):
    game = under("arid", ROBES, OrderParty(brave_storms=brave))
    game.do(Travel())
    assert (time_of(game.party.minute), faced(game)) == (ends, tests)
    assert game.party.miles == pytest.approx(24)


def test_those_without_robes_spend_the_midday_heat_in_the_shade():
    game = under("arid", Travel())
    game.answer("continue")
    hours = [roll.minute // HOUR for roll in game.rolls("heatstroke")]
    assert hours == [9, 10, 11, 16, 17, 18, 19, 20]


@pytest.mark.parametrize("step", [[], [Travel(miles=0.01)]])
def test_standing_in_the_cold_is_tested_from_the_fourth_hour_whatever_steps_are_taken(step):
    game, tests = under("cold", FURS), []
    for action in [PassTime(3 * HOUR), *step] * 3:
        game.do(action)
        tests += faced(game)
    assert tests == [("Extreme cold", 8)]


def test_a_heat_proof_tent_is_a_tent_like_any_other():
    game = under("tropical", NO_TENT, AddSupplies("heat-proof-tent", 1))
    assert night_in(game) == ([], 0)
    assert "Heavy rest for Ann" in game.told
