"""Setting the weather, its temperature and the climate."""

import pytest

from rules.core.actions.maps import PaintMap
from rules.core.actions.road import ChangeWeather, PassTime, RollWeather, SetScene, ShowWeather
from rules.core.game_time import DAY, HOUR, MORNING
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.world.weather.ground import underfoot_at
from rules.world.weather.sky import sky_at, sky_now
from tests.scripted import ALL_OFF, Game, replace_map


@pytest.fixture
def game():
    return Game(system="wwn", units="metric", **ALL_OFF)


def now(game):
    sky = sky_now(game.new_scene())
    return sky.kind, sky.temperature


def text(card):
    return " ".join(card.lines)


@pytest.mark.parametrize(("typed", "celsius"), [("-10", -10), ("14F", -10), ("30 °C", 30)])
def test_a_temperature_is_read_as_typed_and_leaves_the_kind(game, typed, celsius):
    game.do(ChangeWeather("fog"))
    game.do(ChangeWeather(temperature=typed))
    assert now(game) == ("fog", celsius)


@pytest.mark.parametrize(
    ("order", "result", "said"),
    [
        (ChangeWeather("heavy-snow", temperature="30"), ("heavy-rain", 30), "comes as heavy rain"),
        (ChangeWeather("storm", temperature="-9"), ("blizzard", -9), "comes as blizzard"),
        (ChangeWeather("light-snow"), ("light-snow", 0), "The temperature falls"),
    ],
)
def test_a_contradiction_is_resolved_and_said(game, order, result, said):
    assert said in text(game.do(order))
    assert now(game) == result


def test_snow_set_in_a_heat_wave_is_cold_and_says_so(game):
    game.do(ChangeWeather(temperature="35", days=3))
    assert "falls from 35°C" in text(game.do(ChangeWeather("light-snow")))
    assert now(game) == ("light-snow", 0)


def test_a_cold_day_has_a_colder_night(game):
    game.do(ChangeWeather(temperature="-10"))
    game.do(PassTime(12 * HOUR))
    assert now(game)[1] < -10
    game.do(PassTime(12 * HOUR))
    assert now(game)[1] > 10


def test_a_frost_turns_the_days_own_rain_to_snow(game):
    game.dice.front(MORNING, damp=250)
    assert now(game)[0] == "heavy-rain"
    game.do(ChangeWeather(temperature="-4", hours=2))
    assert now(game) == ("heavy-snow", -4)
    game.do(PassTime(2 * HOUR))
    assert now(game)[0] == "heavy-rain"


def test_a_spell_lasts_its_days_with_colder_nights_and_leaves_deep_snow(game):
    card = game.do(ChangeWeather("heavy-snow", temperature="-5", days=3))
    assert text(card).count("Day 4, 08:00") == 1
    scene = game.new_scene()
    skies = [sky_at(scene, MORNING + half * DAY // 2) for half in range(7)]
    assert [sky.kind == "heavy-snow" for sky in skies] == [True] * 6 + [False]
    assert skies[1].temperature < skies[2].temperature == -5
    ground = [underfoot_at(scene, MORNING + day * DAY) for day in (0, 2, 9)]
    assert ground == ["snow", "deep-snow", ""]


def test_heavy_rain_leaves_mud_that_dries(game):
    game.do(ChangeWeather("heavy-rain", days=1))
    scene = game.new_scene()
    assert [underfoot_at(scene, MORNING + day * DAY) for day in (1, 3)] == ["mud", ""]


def test_natural_ends_a_spell(game):
    usual = now(game)
    game.do(ChangeWeather("fog", temperature="-5", days=30))
    game.do(PassTime(DAY))
    game.do(ChangeWeather("natural"))
    assert now(game) == usual
    scene = game.new_scene()
    assert [sky_at(scene, MORNING + day * DAY).kind for day in (0, 29)] == ["fog", usual[0]]


def test_a_spell_does_not_follow_the_party_underground():
    game = Game(system="any")
    game.do(ChangeWeather("heavy-rain", days=5))
    game.do(SetScene("caverns"))
    assert now(game)[0] == "still"


@pytest.mark.parametrize("system", ["any", "nowhere-land"])
def test_a_roll_underground_gives_still_air_which_stays_down_there(system):
    game = Game(system=system)
    game.do(SetScene("caverns"))
    assert game.do(RollWeather()).title.endswith("Still air")
    game.do(SetScene("plains"))
    assert not game.do(ShowWeather()).title.endswith("Still air")


def test_a_roll_in_nowhere_lands_caverns_can_be_supernatural():
    game = Game()
    game.do(SetScene("caverns"))
    game.dice.next("weather-roll", 12, 1, 12)
    assert game.do(RollWeather()).title.endswith("The Watching")


def test_every_fahrenheit_temperature_comes_back_as_typed():
    game = Game(system="any")
    for typed in range(10, 19):
        assert f": {typed}°F today" in text(game.do(ChangeWeather(temperature=str(typed))))


@pytest.mark.parametrize(("typed", "kind"), [("34F", "light-snow"), ("35F", "light-rain")])
def test_snow_can_be_set_at_the_warmest_that_it_falls_by_itself(typed, kind):
    game = Game(system="any")
    game.do(ChangeWeather("light-snow", temperature=typed))
    assert now(game)[0] == kind


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (ChangeWeather(), "or both"),
        (ChangeWeather("fog", 3, days=2), "not both"),
        (ChangeWeather("fog", 48), "days"),
        (ChangeWeather("fog", days=31), "1 to 30"),
        (ChangeWeather(temperature="500"), "runs from"),
        (ChangeWeather("natural", days=2), "takes no"),
    ],
)
def test_what_cannot_be_set_is_refused(game, order, why):
    with pytest.raises(Refusal, match=why):
        game.do(order)


def test_nowhere_land_has_no_temperature_to_set():
    with pytest.raises(Refusal, match="/gm scene"):
        Game().do(ChangeWeather(temperature="5"))


@pytest.mark.parametrize(("face", "is_wet"), [(1, False), (100, True)])
def test_a_higher_roll_is_wetter(game, face, is_wet):
    game.dice.next("weather-roll", face, *[128] * 5, 1)
    game.do(RollWeather())
    assert ("rain" in now(game)[0]) == is_wet


def test_the_card_names_the_cold_and_never_calls_it_mild(game):
    game.do(ChangeWeather("overcast", temperature="-20", days=1))
    shown = text(game.do(ShowWeather()))
    assert "Bitter: −20°C today, −28°C tonight" in shown
    assert "mild" not in shown.lower()


def test_a_chosen_climate_outlasts_every_terrain_until_it_is_ended(game):
    game.do(SetScene(climate="frozen"))
    for terrain in "tundra", "desert", "jungle":
        game.do(SetScene(terrain))
        assert game.party.place.climate == "frozen"
    game.do(SetScene(climate="none"))
    assert game.party.place.climate == "tropical"


def test_a_region_takes_a_climate_and_a_party_in_it_feels_it(game):
    replace_map(
        game.new_scene(), {Coord(x, y): Hex("plains") for x in range(11) for y in range(11)}
    )
    game.do(PaintMap("0504+2", climate="cold"))
    assert sum(land.climate == "cold" for land in game.world.hexes.values()) == 1 + 6 + 12
    assert game.party.place.climate == "cold"


@pytest.mark.parametrize(("length", "ends"), [({"hours": 3}, "11:00"), ({"days": 3}, "Day 4")])
def test_a_spell_of_temperature_alone_says_when_it_ends(game, length, ends):
    game.do(ChangeWeather(temperature="5", **length))
    assert f"should hold until {ends}" in text(game.do(ShowWeather()))
