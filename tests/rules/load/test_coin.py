"""The purse, and bills."""

import pytest

from rules.core.actions.people import (
    AddSupplies,
    Adjust,
    CountAs,
    CreateCharacter,
    Give,
    Merge,
    Restock,
    RetireCharacter,
    UseSupplies,
)
from rules.core.refusal import Refusal
from rules.engine.goods.purse import price_of
from tests.rules.load.playing import offered, party, split_off, supplies, text_of


def in_town(purse=10_000, **stores):
    game = party(land="urban")
    game.party.stores |= stores
    game.party.purse = purse
    return game


@pytest.mark.parametrize(
    ("typed", "copper"),
    [
        ("5 sp", 50),
        ("5SP", 50),
        ("2", 200),
        ("1.1 gp", 110),
        ("1,000 gold pieces", 100_000),
        ("2gp 5sp, 3 coppers", 253),
        ("1 pp and 1 ep each", 1050),
        ("free", 0),
    ],
)
def test_prices_as_people_type_them(typed, copper):
    game = party()
    game.do(AddSupplies("Ruby", 1, price=typed))
    assert price_of(game.scene, "Ruby") == copper


@pytest.mark.parametrize("typed", ["lots", "-5 gp", "5 lb", "0.5 cp", "gp 5", "9999999999999 pp"])
def test_what_is_no_price_is_refused(typed):
    with pytest.raises(Refusal):
        party().do(AddSupplies("Ruby", 1, price=typed))


def test_the_stores_commands_change_the_purse_exactly():
    game = in_town(0)
    for action, purse in (
        (AddSupplies("gold", 12.3), "12 gp 3 sp"),
        (UseSupplies("cp", 7), "12 gp 2 sp 3 cp"),
        (Adjust("sp", "-2"), "12 gp 3 cp"),
        (Adjust("purse", "+1 gp 7 cp"), "13 gp 1 sp"),
        (Adjust("purse", "4"), "4 gp"),
    ):
        game.do(action)
        assert f"Purse {purse}\n" in supplies(game)
    with pytest.raises(Refusal, match="holds only 4 gp"):
        game.do(UseSupplies("gp", 4.01))


def test_wwn_counts_in_silver():
    game = party("wwn")
    game.do(Adjust("gp", "3"))
    assert "Purse 30 sp" in supplies(game)


def test_no_coin_is_lost_between_parties():
    game = in_town(1001)
    scouts = split_off(game)
    assert (game.party.purse, scouts.purse) == (751, 250)
    game.do(Give("Scouts", "sp", 5))
    assert (game.party.purse, scouts.purse) == (701, 300)
    game.do(Merge("Scouts"))
    assert game.party.purse == 1001


def test_leaving_and_joining_again_makes_no_coin():
    game = party(size=2)
    game.do(UseSupplies("cp", game.party.purse))
    game.do(RetireCharacter("Bo"))
    assert "15 gp short of Bo's stake" in game.told
    game.do(CreateCharacter("Bo II"))
    assert "15 gp goes to pay off" in game.told
    assert game.party.purse == 0


def test_restock_shows_the_bill_and_one_press_pays_it():
    game = in_town(food=20, tent=0, torch=9)
    bill = game.do(Restock())
    # Eight days' rations at 5 sp, a tent at 2 gp, and three torches at 1 cp.
    assert bill.title == "🧾 The bill: 6 gp 3 cp"
    assert (game.held("food"), game.party.purse) == (20, 10_000)
    game.do(offered(bill, "Pay"))
    with pytest.raises(Refusal, match="Nothing was charged"):
        game.do(offered(bill, "Pay"))
    assert (game.held("food"), game.party.purse) == (28, 10_000 - 603)


@pytest.mark.parametrize("change", [UseSupplies("food", 1), AddSupplies("food", 0, price="1 gp")])
def test_a_stale_bill_is_not_paid(change):
    game = in_town(food=20)
    bill = game.do(Restock())
    game.do(change)
    with pytest.raises(Refusal, match="Nothing was charged"):
        game.do(offered(bill, "Pay"))


def test_a_thin_purse_buys_what_it_can_and_the_gm_may_waive_the_rest():
    game = in_town(260, food=0, water=0)
    bill = game.do(Restock())
    assert "runs only to: Food × 5, Water × 28" in text_of(bill)
    game.do(offered(bill, "Pay 2 gp 5 sp"))
    waive = offered(game.do(Restock()), "Waive")
    with pytest.raises(Refusal, match="Only the GM"):
        game.do(waive, by=game.player("Ann"))
    game.do(waive)
    assert (game.held("food"), game.party.purse) == (28, 10)


def test_a_player_in_town_buys_and_two_cannot_pay_one_bill():
    game = in_town()
    pay = offered(game.do(AddSupplies("rope", 2), by=game.player("Ann")), "Pay 2 gp")
    game.do(pay, by=game.player("Ann"))
    with pytest.raises(Refusal, match="has been paid"):
        game.do(pay, by=game.player("Bo"))
    assert (game.held("rope"), game.party.purse) == (2, 9800)


@pytest.mark.parametrize(
    "action",
    [
        AddSupplies("gp", 5),
        AddSupplies("food", 5),
        AddSupplies("water", 1),
        CountAs("Bread", "food"),
    ],
    ids=repr,
)
def test_a_player_gets_nothing_for_nothing_until_the_gm_agrees(action):
    game = party()
    ann = game.player("Ann")
    game.do(AddSupplies("Bread", 5), by=ann)
    before = dict(game.party.stores), game.party.purse
    (grant,) = game.do(action, by=ann).offers
    with pytest.raises(Refusal, match="Only the GM"):
        game.do(grant.action, by=ann)
    assert (game.party.stores, game.party.purse) == before
    game.do(grant.action)
    assert (game.party.stores, game.party.purse) != before


@pytest.mark.parametrize("presses", [("Pay", "Waive"), ("Waive", "Pay")])
def test_a_bill_is_paid_or_waived_but_not_both(presses):
    game = in_town()
    bill = game.do(AddSupplies("cart", 1), by=game.player("Ann"))
    game.do(offered(bill, presses[0]))
    with pytest.raises(Refusal, match="paid, or waived"):
        game.do(offered(bill, presses[1]))
    assert game.held("cart") == 1


def test_a_sum_typed_as_the_item_is_coin():
    game = in_town(0)
    game.do(AddSupplies("1,050 gp", 1))
    game.do(UseSupplies("5 silver pieces", 5))
    game.do(AddSupplies("2 gold rings", 1))
    with pytest.raises(Refusal, match="two amounts"):
        game.do(AddSupplies("50 gp", 3))
    assert (game.party.purse, game.held("2 gold rings")) == (104_950, 1)
