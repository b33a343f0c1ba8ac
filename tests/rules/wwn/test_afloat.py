"""Nights and meetings on open water, by the rulings in docs/rules-wwn.md."""

import pytest

from rules.core.actions.night import MakeCamp, Rest
from rules.core.actions.people import AddSupplies
from rules.core.actions.road import Forage, SetScene, Travel
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.engine.interruptions.encounters import local
from tests.rules.wwn.small_map import put_on_a_map
from tests.scripted import Game


def at_sea(vessel):
    game = Game(system="wwn", encounters="none")
    put_on_a_map(game, **{f"at050{row}": Hex("ocean") for row in range(1, 9)})
    game.do(AddSupplies(vessel, 1))
    game.do(Travel(direction="north", miles=6))
    return game


@pytest.mark.parametrize("wood", [0, 2])
def test_a_ship_has_a_fire_and_burns_none_of_the_stores(wood):
    game = at_sea("ship")
    game.party.stores["fuel"] = wood
    assert "✅ Fire: aboard ship" in game.do(MakeCamp()).lines
    game.do(Rest())
    assert (game.rolls("find-fire"), game.held("fuel")) == ([], wood)
    assert "no fire" not in game.told


def test_no_firewood_is_found_from_a_rowboat():
    game = at_sea("rowboat")
    with pytest.raises(Refusal, match="no firewood"):
        game.do(Forage("fuel"))
    assert "❌ Fire: none on open water" in game.do(MakeCamp()).lines
    game.do(Rest())
    assert not game.rolls("find-fire")
    assert "no fire" in game.told


@pytest.mark.parametrize("water", ["ocean", "lake"])
def test_nobody_comes_walking_over_the_water(water):
    game = Game(system="wwn")
    game.do(SetScene(water))
    met = local(game.scene, game.scene.tables.encounters)
    assert met
    assert not {"sixth-day", "dead-letter"} & met.keys()
