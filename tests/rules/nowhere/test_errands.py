"""Foraging, water, fuel and tracking."""

import pytest

from bot.render.event_lines import change_line
from rules.core.actions.people import AddSupplies, Adjust, Outfit, ShowParty
from rules.core.actions.road import (
    ChangeWeather,
    Forage,
    KeepTracking,
    PassTime,
    Purify,
    SetScene,
    Track,
    Travel,
)
from rules.core.events import Changed, Rolled
from rules.core.game_time import HOUR, time_of
from rules.core.refusal import Refusal
from tests.scripted import Game


def dry(*names, **scene):
    game = Game(*names)
    game.do(SetScene(**scene))
    game.do(Adjust("water", "0"))
    return game


def target(game):
    return next(event.target for event in game.scene.events if isinstance(event, Rolled))


@pytest.mark.parametrize(
    ("seeking", "purpose", "finds", "back", "held"),
    [
        ("food", "forage", "food-found", "12:00", 9),
        ("fuel", "gather-fuel", "fuel-found", "10:00", 10),
    ],
)
def test_a_search_takes_its_hours_and_finds_a_d3(seeking, purpose, finds, back, held):
    game = Game()
    game.do(Forage(seeking))
    assert (game.rolls(purpose)[0].target, game.rolls(finds)[0].dice) == (12, "1d3")
    assert (time_of(game.party.minute), game.held(seeking)) == (back, held)


@pytest.mark.parametrize(("face", "wounds"), [(2, 0), (1, 2)])
def test_a_failed_search_finds_nothing_and_a_critical_one_poison(face, wounds):
    game = Game()
    game.dice.always("forage", face)
    game.dice.always("poison", 3)
    game.do(Forage())
    ann = game["Ann"]
    assert (game.held("food"), ann.wounds, "poisoned" in ann.conditions) == (6, wounds, face == 1)


def test_errands_overlap_while_the_land_is_picked_over():
    game, seen = Game("Ann", "Bo", "Cy"), []
    for name in "Ann", "Bo", "Cy", "Ann":
        game.do(Forage(), by=game.player(name))
        seen.append((target(game), time_of(game.party.minute)))
    assert seen == [(12, "12:00"), (14, "12:00"), (16, "12:00"), (18, "16:00")]
    game.do(Travel(miles=3.5))
    game.do(Forage(character="Bo"))
    assert (target(game), time_of(game.party.minute)) == (12, "21:10")


def test_corrupted_finds_must_be_identified():
    game = dry(add="corrupted")
    game.dice.always("identify", 2)
    game.do(Forage("water"))
    assert (game.held("water"), game.held("foul-water")) == (0, 7)
    game.do(Forage())
    assert game.rolls("poison")
    assert not game.rolls("food-found")


@pytest.mark.parametrize(
    ("terrain", "face", "clean", "foul"),
    [
        ("plains", 4, 7, 0),
        ("plains", 2, 0, 3),
        ("plains", 1, 0, 0),
        ("jungle", 4, 0, 7),
        ("coast", 4, 0, 7),
    ],
)
def test_a_search_for_water(terrain, face, clean, foul):
    game = dry(terrain=terrain)
    game.dice.always("find-water", face)
    game.do(Forage("water"))
    assert (game.held("water"), game.held("foul-water")) == (clean, foul)
    assert time_of(game.party.minute) == "10:00"
    with pytest.raises(Refusal, match="already searched"):
        game.do(Forage("water"))


@pytest.mark.parametrize(("helpers", "dice"), [(None, "4d6"), (1, "5d6"), (2, "6d6")])
def test_each_helper_adds_a_die(helpers, dice):
    game = dry("Ann", "Bo", "Cy", "Di")
    game.do(Forage("water", "Ann", helpers))
    assert game.rolls("find-water")[0].dice == dice


def test_ice_is_melted_for_one_fuel():
    game = Game()
    for action in SetScene("tundra"), Outfit(), Adjust("water", "0"), Forage("water"):
        game.do(action)
    assert (game.held("water"), game.held("fuel"), game.rolls("find-water")) == (14, 6, [])


@pytest.mark.parametrize(("face", "after"), [(4, (3, 0, 6)), (1, (0, 3, 7))])
def test_boiling_takes_a_fire(face, after):
    game = dry()
    game.do(AddSupplies("foul-water", 3))
    game.dice.always("start-fire", face)
    game.do(Purify())
    assert (game.held("water"), game.held("foul-water"), game.held("fuel")) == after


@pytest.mark.parametrize(
    ("track", "exploration", "environment"),
    [
        (Track("fresh"), 8, 10),
        (Track("0.9 hours"), 8, 10),
        (Track("recent"), 12, 10),
        (Track("1 hour"), 12, 10),
        (Track("old"), 16, 10),
        (Track("6 hours"), 16, 10),
        (Track("ancient"), 20, 12),
        (Track("24 hours"), 20, 12),
        (Track("3 days"), 20, 16),
        (Track("fresh", "soft"), 4, 10),
        (Track("old", "soft"), 12, 10),
        (Track("old", "hard"), 20, 10),
        (Track("old", rain=True), 24, 6),
        (Track("old", covered=True), 20, 14),
    ],
)
def test_tracking_targets(track, exploration, environment):
    for targets, expected in ("exploration", exploration), ("environment", environment):
        game = Game(targets=targets)
        if track.ground and targets == "environment":
            with pytest.raises(Refusal, match="Leave out “ground”") as refused:
                game.do(track)
            game.do(refused.value.offers[0].action)
        else:
            game.do(track)
        assert target(game) == expected


def test_the_tracker_uses_their_better_skill():
    game = Game()
    game.do(Adjust("perception", "3"))
    game.do(Track("fresh"))
    assert game.rolls("track")[0].dice == "6d6"


def test_following_rolls_hourly_and_a_second_look_is_four_harder_once():
    game, seen = Game(), []
    game.dice.next("track", *[4] * 4, *[2] * 8)
    game.do(Track("recent"))
    for _ in range(4):
        card = game.do(KeepTracking("Ann"))
        seen.append((time_of(game.party.minute), target(game), card.offers[0].label))
    assert seen == [
        ("09:00", 12, "Search again"),
        ("09:10", 16, "Search again"),
        ("09:20", 16, "Keep following"),
        ("10:20", 12, "Keep following"),
    ]


def test_real_rain_hinders_tracking_and_then_ends_it():
    game = Game()
    game.do(ChangeWeather("light-rain"))
    game.do(PassTime(HOUR - 1))
    game.do(Track("recent"))
    assert target(game) == 20
    game.do(PassTime(1))
    assert game.do(Track("recent")).title == "🐾 No trail"


def test_falling_snow_makes_soft_ground():
    game = Game()
    game.do(ChangeWeather("light-snow"))
    game.do(Track("old"))
    assert target(game) == 12


@pytest.mark.parametrize("tracker", ["Ann", "Bo"])
def test_typing_track_again_is_a_second_look(tracker):
    game = Game("Ann", "Bo")
    game.dice.always("track", 2)
    game.do(Track("recent", character="Ann"))
    game.do(Track("recent", character=tracker))
    assert (time_of(game.party.minute), target(game)) == ("08:10", 12 + 4)


def test_unboiled_water_is_shown_and_the_stop_for_water_offers_to_boil_it():
    game = dry("Ann", "Bo", "Cy", "Di")
    game.do(AddSupplies("foul-water", 28))
    assert "Water 0 · none left · 28 more to boil" in game.do(ShowParty()).sections[0].lines
    game.do(Travel())
    game.answer("boil")
    assert (game.held("water"), game.held("foul-water")) == (24, 0)
    assert game.party.miles == pytest.approx(24)


def test_boiling_and_a_camp_fire_each_answer_for_their_own_fuel():
    game = dry()
    game.do(AddSupplies("foul-water", 7))
    game.do(Travel(days=3))
    game.answer("boil")
    changes = [event for event in game.scene.events if isinstance(event, Changed)]
    burnt = [change for change in changes if change.what == "Fuel"]
    assert change_line(burnt) == "Fuel 7 → 4 (−1 boiling, −2 used)"
