"""A split loses nothing, and loads each half by what it can carry."""

from collections import Counter
from dataclasses import replace

import pytest

from rules.core.actions.people import AddSupplies
from rules.engine.goods.load import load_of
from tests.rules.load.playing import add_mount, every_game, party, split_off


def loads(game, scouts):
    scene = game.new_scene()
    return [load_of(replace(scene, party=half)) for half in (game.party, scouts)]


def fill(game, item):
    """To nine tenths of what the party can carry."""
    while (load := load_of(game.new_scene())).weight < 0.9 * load.capacity:
        for one in ("waterskin", item) if item == "water" else (item,):
            game.do(AddSupplies(one, 0.5 if one == "water" else 1))


@every_game
@pytest.mark.parametrize("item", ["food", "water"])
@pytest.mark.parametrize("leaving", ["Bo", "Bo, Dobbin"])
def test_the_half_without_the_mule_is_not_overloaded(system, item, leaving):
    game = party(system, size=2)
    add_mount(game)
    fill(game, item)
    before = Counter(game.party.stores)
    scouts = split_off(game, leaving)
    assert [load.stage for load in loads(game, scouts)] == [0, 0]
    assert Counter(game.party.stores) + Counter(scouts.stores) == before
    assert all(half.stores["food"] and half.stores["water"] for half in (game.party, scouts))


def test_a_light_load_is_shared_by_heads():
    game = party(size=2)
    add_mount(game)
    food = game.held("food")
    assert split_off(game, "Bo").stores["food"] == food // 2


def test_the_cart_and_its_cargo_go_with_the_mule():
    game = party(size=2)
    add_mount(game)
    game.do(AddSupplies("cart", 1))
    game.do(AddSupplies("Bell", 1, "900 lb"))
    scouts = split_off(game, "Bo, Dobbin")
    assert [load.stage for load in loads(game, scouts)] == [0, 0]
    assert "cart" in scouts.stores
