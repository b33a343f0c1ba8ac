"""The days that format 1's parties have lived keep the weather that they had."""

import pytest

from bot.store.format_2_weather import released_weather
from rules.core.game_time import DAY, MORNING
from rules.core.state.party import Place
from rules.world.weather.basis import PAST
from rules.world.weather.sky import sky_at
from tests.scripted import Game

WWN_D12 = (
    "clear clear overcast overcast light-rain heavy-rain thunderstorm fog wind hail storm storm"
)


def upgraded(system, place, pack=""):
    """A party that lags at Day 1 behind one at Day 10."""
    game, leader = Game(system=system), Game(system=system).party
    game.party.place, leader.minute = place, 9 * DAY + MORNING
    game.world.weather_bases[PAST] = released_weather(system, pack, [game.party, leader])
    return game


def kind_on(game, day, *faces):
    minute = (day - 1) * DAY + MORNING
    game.dice.sky(minute, *faces)
    return sky_at(game.new_scene(), minute).kind


def test_wwn_keeps_its_d12_everywhere_as_far_as_the_leading_party_has_gone():
    game = upgraded("wwn", Place("desert", "desert"))
    assert [kind_on(game, 10, face) for face in range(1, 13)] == WWN_D12.split()
    assert kind_on(game, 11, 6) == "clear"


def test_a_released_packs_table_is_the_one_kept():
    game = upgraded("wwn", Place(), '{"skies": {"natural": ["fog", "hail"]}}')
    assert kind_on(game, 3, 2) == "hail"


@pytest.mark.parametrize(("day", "kind"), [(10, "hail"), (11, "ash")])
def test_it_hailed_on_the_ashen_wastes_and_does_so_no_more(day, kind):
    assert (
        kind_on(upgraded("nowhere-land", Place("desert", "arid", "ashen-wastes")), day, 10) == kind
    )
