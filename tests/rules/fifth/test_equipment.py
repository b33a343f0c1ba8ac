"""Gear, animals and vessels, by the tables of SRD 5.2, which serve for both editions."""

import pytest

from rules.core.actions.people import AddSupplies, Adjust, CreateCharacter
from rules.core.actions.road import EnterDungeon, PassTime, Travel
from rules.core.refusal import Refusal
from rules.engine.goods.load import load_of
from tests.rules.fifth.playing import HOUR, both_editions
from tests.rules.load.playing import add_mount, laden, offered, party, text_of

pytestmark = both_editions

CP, SP, EP, GP, PP = 1, 10, 50, 100, 1000
TON = 2000
GEAR = {
    "food": (2, 5 * SP),
    "water-barrel": (70, 2 * GP),
    "tent": (20, 2 * GP),
    "bedroll": (7, 1 * GP),
    "rope": (5, 1 * GP),
    "tinderbox": (1, 5 * SP),
    "torch": (1, 1 * CP),
    "lantern-oil": (1, 1 * SP),
    "cart": (200, 15 * GP),
    "wagon": (400, 35 * GP),
    "rowboat": (100, 50 * GP),
}
"""Pounds, and the price."""
VESSELS = {
    "rowboat": (1.5, 1, 3, 0, 50),
    "keelboat": (1, 1, 6, 0.5, 3000),
    "sailing-ship": (2, 20, 20, 100, 10_000),
    "warship": (2.5, 60, 60, 200, 25_000),
    "longship": (3, 40, 150, 10, 10_000),
    "galley": (4, 80, 0, 150, 30_000),
}
"""Miles an hour, crew, passengers, tons of cargo, and the price in gold."""


def empty_handed(edition, land="plains", **house_rules):
    """Ann alone, who can carry 150 lb."""
    game = party(size=1, land=land, edition=edition, **house_rules)
    game.party.stores.clear()
    return game


def load(game):
    return load_of(game.new_scene())


def paid_for(game, item):
    ann, purse = game.player("Ann"), 50_000 * GP
    game.party.purse = purse
    game.do(offered(game.do(AddSupplies(item, 1), by=ann), "Pay"), by=ann)
    return purse - game.party.purse


def test_what_gear_weighs_and_costs(edition):
    game = empty_handed(edition, "urban")
    for item, (pounds, price) in GEAR.items():
        game.party.stores.clear()
        assert (paid_for(game, item), load(game).weight) == (price, pounds), item


def test_a_waterskin_costs_two_silver_and_weighs_five_pounds_with_its_four_pints(edition):
    game = empty_handed(edition, "urban")
    assert paid_for(game, "waterskin") == 2 * SP
    game.do(AddSupplies("water", 0.5))
    assert load(game).weight == 5


@pytest.mark.parametrize(("container", "gallons"), [("waterskin", 0.5), ("barrel", 40)])
def test_what_a_container_holds(edition, container, gallons):
    game = empty_handed(edition)
    game.do(AddSupplies(container, 1))
    with pytest.raises(Refusal, match=f"room for {gallons} more"):
        game.do(AddSupplies("water", 50))


def test_what_each_coin_is_worth(edition):
    game = empty_handed(edition)
    for coin, worth in {"cp": CP, "sp": SP, "ep": EP, "gp": GP, "pp": PP}.items():
        game.do(Adjust("purse", "0"))
        game.do(AddSupplies(coin, 1))
        assert game.party.purse == worth, coin


@pytest.mark.parametrize(("light", "hours"), [("torch", 1), ("lantern-oil", 6)])
def test_how_long_a_light_burns(edition, light, hours):
    game = empty_handed(edition, needs="off")
    game.do(AddSupplies(light, 1))
    game.do(EnterDungeon())
    game.do(PassTime(hours * HOUR - 1))
    assert "burns out" not in game.told
    game.do(PassTime(1))
    assert "burns out" in game.told


def test_capacity_is_strength_times_a_figure_for_each_size(edition):
    game = empty_handed(edition)
    sizes = {"Tiny": 7.5, "Small": 15, "Medium": 15, "Large": 30, "Huge": 60, "Gargantuan": 120}
    for size, pounds in sizes.items():
        before = load(game).capacity
        game.do(CreateCharacter(size, f"Str 12, {size}"))
        assert load(game).capacity - before == 12 * pounds, size


def test_what_each_animal_carries(edition):
    game = empty_handed(edition)
    animals = {"Mule": 420, "Pony": 225, "Camel": 450, "Riding horse": 480, "Draft horse": 540}
    for name, pounds in {**animals, "Dobbin": animals["Riding horse"]}.items():
        assert f"can carry {pounds} lb" in text_of(game.do(CreateCharacter(name, "", "mount")))


def test_an_animal_pulls_five_times_as_much(edition):
    game = empty_handed(edition)
    add_mount(game, "Mule")
    game.do(AddSupplies("cart", 1))
    assert load(game).capacity == 150 + 5 * 420


@pytest.mark.parametrize(("pounds", "miles"), [(150, 24), (151, 4), (300, 4), (301, 0)])
def test_up_to_twice_the_capacity_is_dragged_four_miles_a_day(edition, pounds, miles):
    game = laden(empty_handed(edition), str(pounds))
    assert ("cannot move" in game.told) == (not miles)
    game.do(Travel())
    if miles and game.party.pending:
        game.answer("continue")
    assert game.party.miles == pytest.approx(miles)


@pytest.mark.parametrize("vessel", VESSELS)
def test_a_vessels_price_room_speed_and_cargo(edition, vessel):
    mph, crew, passengers, tons, gold = VESSELS[vessel]
    assert paid_for(empty_handed(edition, "urban"), vessel) == gold * GP
    game = empty_handed(edition, "lake", needs="off")
    assert f"It holds {crew + passengers}" in text_of(game.do(AddSupplies(vessel, 1)))
    game.do(Travel(miles=2 * mph))
    assert (game.party.minute, load(game).capacity) == (10 * HOUR, 150 + tons * TON)
