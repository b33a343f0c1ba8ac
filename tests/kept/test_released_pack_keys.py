"""The keys of a format 1 pack for WWN, which the engine now reads, mean what they did."""

import orjson
import pytest

from bot.formats.packs.reader import read_pack
from rules.core.actions.night import Rest
from rules.core.actions.road import ChangeWeather, Check, Forage, PredictWeather, SetScene, Travel
from rules.core.game_time import HOUR
from rules.core.state.character import FOREVER
from rules.engine.overlays import overlaid
from rules.games.registry import GAMES
from tests.scripted import GM, Game


class GameWithPack(Game):
    def __init__(self, pack):
        self.tables = overlaid(GAMES["wwn"], orjson.loads(read_pack("wwn", pack).stored))
        super().__init__("Ann", "Bo", system="wwn")

    def new_scene(self, by=GM):
        scene = super().new_scene(by)
        scene.tables = self.tables
        return scene


def used_in_a_night(game):
    game.party.minute = 20 * HOUR
    before = dict(game.party.stores)
    game.do(Rest())
    return {item for item, held in before.items() if game.held(item) < held}


@pytest.mark.parametrize(
    ("keys", "used"),
    [
        ("", {"food"}),
        ("dry: true", {"food", "water"}),
        ("treeless: true", {"food", "fuel"}),
        ("dry: true, treeless: true, town: true", set()),
    ],
)
def test_a_terrain_says_what_a_night_takes_from_the_stores(keys, used):
    game = GameWithPack(f"terrains: {{fen: {{name: Fen, {keys}}}}}")
    game.do(SetScene("fen"))
    game.party.stores["fuel"] = 3
    assert used_in_a_night(game) == used


def test_a_terrain_sets_the_difficulty_of_foraging():
    game = GameWithPack("terrains: {plains: {forage: 17}}")
    game.do(Forage(character="Ann"))
    assert [roll.target for roll in game.rolls("forage")] == [17]


@pytest.mark.parametrize(
    ("pack", "strain"),
    [
        ("weather: {clear: {harsh: true}}", 1),
        ("climates: {temperate: {harsh: true}}", 1),
        ("weather: {clear: {name: Fair}}", 0),
    ],
)
def test_a_harsh_night_without_shelter_costs_strain(pack, strain):
    game = GameWithPack(pack + "\nskies: {natural: [clear]}")
    del game.party.stores["tent"]
    game.dice.always("find-shelter", 1)
    used_in_a_night(game)
    assert game["Ann"]["strain"] == strain


def test_the_weathers_flags_are_what_tracking_and_sight_look_for():
    game = GameWithPack("weather: {mist: {name: Mist, rain: true, murky: true}}")
    game.do(ChangeWeather("mist"))
    assert game.tables.weather["mist"].all_tags == {"rain", "murky"}


def test_the_skies_set_the_difficulty_of_a_forecast():
    game = GameWithPack("skies: {prediction: 13}")
    game.do(PredictWeather("Ann"))
    assert [roll.target for roll in game.rolls("predict-weather")] == [13]


def test_a_condition_hinders_until_it_is_slept_off():
    game = GameWithPack("conditions: {dazed: {name: Dazed, hinders: [wis], slept_off: true}}")
    game["Ann"].conditions["dazed"] = FOREVER
    game.do(Check("survive", "Ann"))
    assert ("disadvantage", "dazed") in game.scene.events[0].modifiers
    used_in_a_night(game)
    assert not game["Ann"].conditions


def test_someone_prostrate_is_carried():
    game = GameWithPack("conditions: {limp: {name: Limp, prostrate: true}}")
    game["Ann"].conditions["limp"] = FOREVER
    game.do(Travel())
    assert "carries Ann" in game.told


@pytest.mark.parametrize(
    ("flag", "purpose"),
    [
        ("hustles: true", "navigate"),
        ("explores: true", "find-site"),
        ("forages: true", "forage"),
        ("wildlife: 1", "wildlife-check"),
    ],
)
def test_a_pace_takes_its_watches_and_earns_what_its_flags_say(flag, purpose):
    game = GameWithPack(f"paces: {{own: {{name: Own, watches: 1, encounter: 0, {flag}}}}}")
    game.dice.always("navigate", 6)
    game.do(Travel("own"))
    assert (game.party.miles, game.party.minute) == (12, 12 * HOUR)
    assert game.rolls(purpose)
    assert not game.rolls("encounter-check")


def test_a_terrains_speed_multiplies_the_pace():
    game = GameWithPack("terrains: {plains: {speed: 0.5}}")
    game.do(Travel(days=1))
    assert game.party.miles == 6
