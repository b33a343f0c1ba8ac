"""Where a night begins and ends, and the GM's hand on the clock."""

import pytest

from rules.core.actions.night import Interrupt, MakeCamp, OrderCharacter, Ready, Rest
from rules.core.actions.people import Adjust
from rules.core.actions.road import ChangeWeather, PassTime, SetScene, ShowWeather, Travel
from rules.core.game_time import DAY, HOUR
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from tests.scripted import Game

MORNING, EVENING = 8 * HOUR, 20 * HOUR
THUNDERSTORM, HAIL = 7, 10


def at(hour, *names, **options):
    game = Game(*names, **options)
    game.party.minute = game.party.halted_at = hour * HOUR
    return game


def test_a_camp_made_after_half_a_days_march_runs_to_the_next_morning():
    game = Game()
    game.do(Travel(miles=15))
    assert "until morning" in game.do(MakeCamp()).lines[-1]
    game.do(Ready(), game.player("Ann"))
    assert game.clock() == "Day 2, 08:00"
    game.do(Travel())
    assert (game.clock(), game.party.miles) == ("Day 2, 16:00", pytest.approx(39))


@pytest.mark.parametrize(("push", "ends"), [(False, "Day 2, 12:00"), (True, "Day 2, 00:00")])
def test_a_journey_marches_after_dark_only_when_pushed(push, ends):
    game = at(16)
    game.do(Travel(miles=24, push=push))
    assert game.clock() == ends


@pytest.mark.parametrize("hours", [[8], [3, 5], [1] * 8])
def test_eight_hours_passed_asleep_from_bedtime_are_a_nights_rest(hours):
    game = Game()
    game.do(PassTime(14 * HOUR))
    game["Ann"].scores["forma-reach"] = 0
    game.dice.always("rest-length", 1)
    for span in hours:
        game.do(PassTime(span * HOUR, sleeping=True))
    assert (game.clock(), game["Ann"]["forma-reach"]) == ("Day 2, 06:00", 3)
    game.do(PassTime(12 * HOUR))
    assert game["Ann"]["exhaustion"] == 0


def test_time_that_ends_in_the_middle_of_the_night_says_that_the_party_is_asleep():
    assert at(22).do(PassTime(3 * HOUR, sleeping=True)).lines == ["💤 The party is asleep."]


def test_time_passed_asleep_by_day_says_that_nobody_slept():
    assert "Nobody sleeps" in Game().do(PassTime(4 * HOUR, sleeping=True)).lines[-1]


@pytest.mark.parametrize("stop", ["shortage", "creature"])
def test_a_quarter_of_an_hour_during_a_stop_leaves_the_journey_waiting(stop):
    game = Game()
    if stop == "shortage":
        game.do(Adjust("food", "0"))
    else:
        game.dice.next("encounter-check", 1)
        game.dice.next("encounter", 1)
    game.do(Travel(days=2))
    stopped, asked = game.party.minute, game.question
    game.do(PassTime(15))
    assert (game.party.minute, game.question) == (stopped + 15, asked)
    game.answer("continue")
    assert game.party.miles == pytest.approx(48)


def camp_at_noon(game):
    game.do(Travel(miles=12))
    game.do(MakeCamp())
    game.do(Ready(character="Ann"))


@pytest.mark.parametrize(
    "spend_the_night",
    [
        lambda game: game.do(Travel(days=2)),
        lambda game: game.do(Rest("extended")),
        lambda game: game.do(PassTime(DAY, sleeping=True)),
        camp_at_noon,
    ],
    ids=["journey", "extended", "wait", "early camp"],
)
@pytest.mark.parametrize(("storm_from", "drift"), [(MORNING, 1), (EVENING, 0)])
def test_deep_rest_heeds_the_weather_of_the_night(spend_the_night, storm_from, drift):
    game = Game()
    game.dice.sky(storm_from, THUNDERSTORM)
    game.do(OrderCharacter("Ann", (("mode", "deep"),)))
    spend_the_night(game)
    assert game["Ann"]["drift"] == drift


@pytest.mark.parametrize(("hour", "kind"), [(16, "long"), (8, "extended")])
def test_deep_rest_is_refused_before_a_loud_night_and_not_after_a_loud_day(hour, kind):
    loud_night, loud_day = at(hour), at(hour)
    loud_night.dice.sky(EVENING, THUNDERSTORM)
    loud_day.dice.sky(MORNING, THUNDERSTORM)
    with pytest.raises(Refusal, match="thunderstorm is too loud"):
        loud_night.do(Rest(kind, "deep"))
    loud_day.do(Rest(kind, "deep"))
    assert loud_day["Ann"]["drift"] == 1


def test_every_deep_night_of_a_journey_brings_its_dream():
    game = Game()
    game.do(OrderCharacter("Ann", (("mode", "deep"),)))
    game.do(Travel(days=6))
    assert (game["Ann"]["drift"], len(game.scene.dreams)) == (5, 5)


@pytest.mark.parametrize(("hours", "wounds"), [(4, 3 + 4), (2, 3 + 2 - 3)])
def test_hail_on_a_sleeper_spoils_the_exploration_chapters_rest(hours, wounds):
    """It begins at 20:00, and the party lies down at 22:00."""
    game = at(16, rest="exploration")
    del game.party.stores["tent"]
    game["Ann"].scores["forma-wounds"] = 3
    game.dice.always("build-shelter", 1)
    game.dice.always("Storm hours", hours)
    game.dice.sky(EVENING, HAIL)
    game.do(Rest())
    assert game["Ann"].wounds == wounds


def test_a_debt_in_the_night_breaks_nobodys_sleep():
    game = at(16, rest="exploration")
    game["Ann"].scores["forma-wounds"] = 3
    game.dice.sky(EVENING, 12, domain=12)
    game.dice.next("rest-length", 1)
    game.party.minute = 22 * HOUR
    game.do(PassTime(8 * HOUR, sleeping=True))
    assert (game["Ann"]["debt"], game["Ann"].wounds) == (1, 0)


def test_a_second_long_rest_the_same_afternoon_does_no_good():
    game = Game(rest="exploration")
    game["Ann"].scores["forma-wounds"] = 9
    game.do(Rest())
    assert (game.clock(), game["Ann"].wounds) == ("Day 1, 15:00", 6)
    with pytest.raises(Refusal, match="24 hours"):
        game.do(Rest())


def test_one_night_does_good_once_however_often_the_party_lies_down():
    game = at(22, rest="exploration")
    game["Ann"].scores["forma-wounds"] = 9
    game.do(PassTime(6 * HOUR, sleeping=True))
    game.do(Rest())
    assert (game.clock(), game["Ann"].wounds) == ("Day 2, 08:00", 6)


def test_poison_that_the_gm_gives_ends_after_six_hours():
    game = Game()
    game.do(Adjust("poisoned", "1"))
    game.do(PassTime(6 * HOUR - 1))
    assert "poisoned" in game["Ann"].conditions
    game.do(PassTime(1))
    assert not game["Ann"].conditions


@pytest.mark.parametrize("system", GAMES)
def test_weather_that_the_gm_sets_lasts_as_long_as_it_says(system):
    game = at(18, system=system)
    assert game.do(ChangeWeather("fog", 8)).lines[-1] == "It should hold until 02:00."
    game.do(PassTime(8 * HOUR - 1))
    card = game.do(ShowWeather())
    assert (card.title.endswith("Fog"), card.lines[-1]) == (True, "It should hold until 02:00.")
    game.do(PassTime(1))
    assert not game.do(ShowWeather()).title.endswith("Fog")


@pytest.mark.parametrize("system", GAMES)
def test_a_rest_can_be_interrupted_up_to_a_day_in(system):
    game = at(16, system=system)
    with pytest.raises(Refusal, match="0 to 24 hours"):
        game.do(Interrupt(DAY + 1))
    assert "just before it ends" in game.do(Interrupt(DAY)).lines[0]
    game.do(Rest())
    assert (game.clock(), game.party.is_held) == ("Day 2, 07:59", True)


def test_a_town_waters_an_extended_rest():
    game = Game()
    game.do(SetScene("urban"))
    game.party.stores.clear()
    game.do(Rest("extended", days=14))
    ann = game["Ann"]
    assert game.clock() == "Day 15, 08:00"
    assert (ann["thirst"], ann["hunger"], ann.wounds, game.party.pending) == (0, 0, 0, [])
