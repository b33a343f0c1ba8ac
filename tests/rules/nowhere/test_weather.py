"""The two weather tables, storms, forecasts and the GM's say."""

import pytest

from rules.core.actions.people import OrderParty, Outfit, ShowCharacter, UseSupplies
from rules.core.actions.road import (
    ChangeWeather,
    Check,
    FaceHazard,
    Forage,
    PassTime,
    PredictWeather,
    RollWeather,
    SetScene,
    ShowWeather,
    Travel,
)
from rules.core.events import PARTY, seen_by
from rules.core.game_time import HOUR
from rules.games.nowhere.site import Improve
from tests.scripted import Game

MORNING, EVENING = 8 * HOUR, 20 * HOUR
NATURAL = (
    "Clear, Clear, Overcast, Overcast, Light rain, Heavy rain, Thunderstorm, Fog, Wind, Hail, "
    "Torrential rain, Memory Rain"
)
SUPERNATURAL = (
    "Memory Rain, Probability Fog, Echo Wind, Rust Storm, Time Drizzle, Silence Snow, "
    "Emotion Haze, Reality Hail, Gravity Shift, Threshold Thunder, Ink Clouds, The Watching"
)


def sky(game):
    return game.do(ShowWeather()).title.partition(" ")[2]


def sky_for(game, *faces, **more):
    game.dice.sky(MORNING, *faces, **more)
    return sky(game)


def test_both_tables():
    game = Game()
    assert ", ".join(sky_for(game, face) for face in range(1, 13)) == NATURAL
    assert ", ".join(sky_for(game, 12, domain=face) for face in range(1, 13)) == SUPERNATURAL


@pytest.mark.parametrize(
    ("scene", "natural", "stands", "weather"),
    [
        (SetScene(), 9, 6, "Wind"),
        (SetScene(), 10, 2, "Hail"),
        (SetScene(), 10, 3, "Overcast"),
        (SetScene(), 11, 3, "Overcast"),
        (SetScene(), 12, 3, "Overcast"),
        (SetScene(add="unstable"), 10, 6, "Hail"),
        (SetScene(domain="verdant-tangle"), 11, 6, "Torrential rain"),
        (SetScene(domain="ashen-wastes"), 11, 6, "Sandstorm"),
        (SetScene(domain="frozen-expanse"), 11, 6, "Blizzard"),
        (SetScene(domain="the-null"), 12, 6, "Memory Rain"),
        (SetScene(climate="cold"), 11, 1, "Blizzard"),
        (SetScene(climate="high-altitude"), 11, 1, "Blizzard"),
        (SetScene(climate="desert"), 11, 1, "Sandstorm"),
        (SetScene(climate="volcanic"), 11, 1, "Ashfall"),
        (SetScene(climate="frozen"), 5, 1, "Light snow"),
        (SetScene(climate="frozen"), 6, 1, "Heavy snow"),
        (SetScene("caverns"), 10, 1, "Still air"),
        (SetScene("caverns"), 12, 3, "Still air"),
        (SetScene("caverns"), 12, 1, "Still air"),
    ],
)
def test_the_land_reads_the_dice(scene, natural, stands, weather):
    game = Game()
    game.do(scene)
    assert sky_for(game, natural, stands) == weather


def test_rain_is_rare_in_a_desert():
    game = Game()
    game.do(SetScene("desert"))
    assert [sky_for(game, 6, rains=face) for face in (1, 2)] == ["Heavy rain", "Clear"]


def test_weather_changes_every_twelve_hours():
    game = Game()
    game.dice.sky(EVENING, 8)
    game.do(PassTime(12 * HOUR - 1))
    assert sky(game) == "Overcast"
    game.do(PassTime(1))
    assert sky(game) == "Fog"


@pytest.mark.parametrize(
    ("kinds", "until"),
    [
        ("hail torrential-rain ash time-drizzle reality-hail gravity-shift", "11:00"),
        ("sandstorm blizzard", "14:00"),
        ("fog memory-rain", "20:00"),
    ],
)
def test_how_long_weather_lasts(kinds, until):
    for kind in kinds.split():
        game = Game()
        game.dice.always("Storm hours", 3)
        assert game.do(ChangeWeather(kind)).lines[-1] == f"It should hold until {until}.", kind


@pytest.mark.parametrize(
    ("kind", "purpose", "trait"),
    [
        ("hail", "", "forma-wounds"),
        ("reality-hail", "", "forma-wounds"),
        ("time-drizzle", "", "years-aged"),
        ("sandstorm", "sandstorm", "forma-wounds"),
        ("blizzard", "blizzard", "forma-wounds"),
        ("ash", "ash", "forma-wounds"),
    ],
)
def test_storms_strike_the_unsheltered_hourly(kind, purpose, trait):
    sheltered, bare = Game(), Game()
    bare.do(UseSupplies("tent", 1))
    for game in sheltered, bare:
        game.dice.always(purpose, 3)
        game.do(ChangeWeather(kind, 3))
        game.do(PassTime(6 * HOUR))
    assert (sheltered["Ann"][trait], bare["Ann"][trait]) == (0, 3)
    assert [roll.target for roll in bare.rolls(purpose)] == [12] * 3 * bool(purpose)


@pytest.mark.parametrize(
    ("kind", "brave", "miles", "wounds"),
    [
        ("hail", False, 15, 0),
        ("hail", True, 24, 3),
        ("sandstorm", False, 15, 0),
        ("sandstorm", True, 15, 3),
        ("gravity-shift", False, 15, 0),
        ("torrential-rain", False, 19.5, 0),
    ],
)
def test_a_party_hunkers_down_unless_told_to_brave_it(kind, brave, miles, wounds):
    game = Game()
    game.do(OrderParty(brave_storms=brave))
    game.dice.always("sandstorm", 3)
    game.do(ChangeWeather(kind, 3))
    card = game.do(Travel())
    assert (game.party.miles, game["Ann"].wounds) == (pytest.approx(miles), wounds)
    assert kind.replace("-", " ") in f"{card.lines} {game.told} {game.causes}".lower()


@pytest.mark.parametrize(("terrain", "wounds"), [("plains", 0), ("mountains", 1)])
def test_a_slip_in_the_downpour_wounds_in_dangerous_land(terrain, wounds):
    game = Game()
    game.do(SetScene(terrain))
    game.party.stores["cold-weather-gear"] = 1
    game.do(ChangeWeather("torrential-rain", 6))
    game.dice.next("torrential-rain", 3, 2, 2)
    game.do(Travel())
    assert [roll.target for roll in game.rolls("torrential-rain")] == [8]
    assert game["Ann"].wounds == wounds


@pytest.mark.parametrize("wait", [PassTime(4 * HOUR), Travel(), Forage(character="Bo")])
@pytest.mark.parametrize(("face", "tents"), [(2, 0), (3, 1)])
def test_hail_may_tear_the_tent_that_anyone_is_under(wait, face, tents):
    game = Game("Ann", "Bo")
    game.dice.next("tent-damage", face)
    game.do(ChangeWeather("hail", 2))
    game.do(wait)
    assert (game.held("tent"), game.held("damaged-tent")) == (tents, 1 - tents)
    assert ("until someone crafts in camp" in game.told) == (not tents)


def test_a_clear_sky_lifts_morale_while_it_lasts():
    game = Game()
    game.do(ChangeWeather("clear"))
    assert "Morale +1 today: clear" in game.do(ShowCharacter("Ann")).sections[-1].lines


def test_the_watching_adds_one_debt_each_once():
    game = Game("Ann", "Bo")
    game.dice.sky(MORNING, 12, domain=12)
    game.do(Travel())
    game.do(PassTime(2 * HOUR))
    assert (game["Ann"]["debt"], game["Bo"]["debt"]) == (1, 1)


@pytest.mark.parametrize("kind", ["heavy-rain", "thunderstorm", "echo-wind", "threshold-thunder"])
def test_what_has_no_numbers_is_a_prompt_for_the_gm(kind):
    game = Game()
    game.do(ChangeWeather(kind))
    assert "?" in game.told
    assert not seen_by(game.scene.events, {PARTY})


def test_a_good_forecast_comes_true():
    game = Game()
    game.dice.sky(EVENING, 8)
    game.do(PredictWeather())
    assert "Ann expects Fog" in game.told
    game.do(PassTime(12 * HOUR))
    assert sky(game) == "Fog"


def test_a_bad_forecast_is_wrong_sounds_sure_and_cannot_be_retried():
    game = Game()
    game.dice.sky(EVENING, 8)
    game.dice.next("predict-weather", 3, 2, 2, 2)
    game.dice.next("wrong-forecast", 8, 1, 1, 1, 9, 1, 1, 1)
    for _ in range(2):
        game.do(PredictWeather())
        [told] = seen_by(game.scene.events, {PARTY})
        assert told.text == "💨 Ann expects Wind from Day 1, 20:00."


def test_a_late_storm_runs_on_and_then_the_forecast_holds():
    game = Game()
    game.dice.sky(EVENING, 8)
    game.do(PassTime(10 * HOUR))
    game.do(FaceHazard("sandstorm", hours=4))
    game.do(PassTime(4 * HOUR - 1))
    assert sky(game) == "Sandstorm"
    game.do(PassTime(1))
    assert sky(game) == "Fog"


@pytest.mark.parametrize(
    ("table", "faces", "weather"),
    [("", (10, 6), "Hail"), ("", (12, 6, 4), "Rust Storm"), ("domain", (11,), "Ink Clouds")],
)
def test_the_gms_roll_takes_the_tables_as_printed(table, faces, weather):
    game = Game()
    game.dice.next("weather-roll", *faces)
    game.do(RollWeather(table))
    assert sky(game) == weather


def test_extreme_weather_is_the_climates_own_storm():
    game = Game()
    game.do(SetScene("tundra"))
    game.do(Outfit())
    game.do(ChangeWeather("extreme"))
    assert sky(game) == "Blizzard"


@pytest.mark.parametrize(("face", "stands"), [(2, False), (3, True)])
def test_hail_may_bring_a_lean_to_down(face, stands):
    game = Game()
    game.do(UseSupplies("tent", 1))
    game.do(Improve("shelter"))
    game.dice.next("tent-damage", face)
    game.do(ChangeWeather("hail", 2))
    game.do(PassTime(2 * HOUR))
    assert (game.new_scene().has_shelter, game["Ann"].wounds) == (stands, 0)


def test_hail_that_runs_past_dusk_threatens_the_tent_once():
    game = Game()
    for action in PassTime(11 * HOUR), ChangeWeather("hail", 3), PassTime(3 * HOUR):
        game.do(action)
    assert len(game.rolls("tent-damage")) == 1


@pytest.mark.parametrize("kind", ["fog", "heavy-rain", "sandstorm", "blizzard", "ink-clouds"])
def test_short_visibility_helps_an_ambush_by_two(kind):
    game = Game()
    game.do(ChangeWeather(kind))
    game.do(Check("detect-ambush"))
    assert game.rolls("detect-ambush")[0].total == 16 - 2


@pytest.mark.parametrize(("terrain", "foggy"), [("plains", 0), ("coast", 3), ("mountains", 3)])
def test_fog_favours_the_coast_and_the_mountains(terrain, foggy):
    game = Game()
    game.do(SetScene(terrain))
    assert [sky_for(game, 3, rains=face) for face in range(1, 7)].count("Fog") == foggy
