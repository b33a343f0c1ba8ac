"""Weight, capacity, and what too much does to a march."""

import json
from itertools import product

import pytest

from rules.core.actions.people import (
    AddSupplies,
    Adjust,
    CreateCharacter,
    EditCharacter,
    Give,
    Merge,
    Outfit,
    Restock,
    RetireCharacter,
)
from rules.core.actions.road import ExplainRule, Forage, SetHouseRule, SetScene, Travel
from rules.core.refusal import Refusal
from rules.engine.goods.load import load_of, weight_of
from rules.games.registry import GAMES
from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals, Trial
from rules.planner.shopping import weight_and_cost
from tests.rules.laws.playing import MIDWINTER, attempt
from tests.rules.load.playing import (
    add_mount,
    every_game,
    laden,
    offered,
    party,
    split_off,
    supplies,
    text_of,
)
from tests.scripted import Game

WEAKEST = {"5e": "Str 1, Tiny", "wwn": "Str 3", "nowhere-land": "Forma 1", "any": ""}


def load(game):
    return load_of(game.new_scene())


def miles_in_a_day(game, pace=""):
    before = game.party.miles
    game.do(Travel(pace, days=1))
    if game.party.pending:
        game.answer("continue")
    return round(game.party.miles - before, 1)


@every_game
def test_only_5e_counts_load_unasked(system):
    game = Game(system=system)
    shown = supplies(game) + game.told + text_of(game.do(AddSupplies("Bell", 1)))
    assert ("Purse" in shown) == ("weigh" in shown) == ("Load" in shown) == (system == "5e")


@every_game
def test_a_weight_is_refused_while_load_is_off(system):
    with pytest.raises(Refusal, match="Leave out “weight”"):
        party(system, load="off").do(AddSupplies("Bell", 1, "900 lb"))


@every_game
def test_all_of_a_games_gear_is_weighed_and_the_rules_say_so(system):
    game = party(system)
    assert [one for one in game.scene.tables.gear if weight_of(game.scene, one) is None] == []
    assert "• Tent: " in text_of(game.do(ExplainRule("load")))


@pytest.mark.parametrize(
    ("kind", "scores", "pounds"),
    [
        ("character", "", 150),
        ("character", "Str 8, Small", 120),
        ("character", "Str 18, Large", 540),
        ("mount", "", 480),
        ("mount", "Str 15", 225),
        ("mount", "Str 14, Large", 420),
    ],
)
def test_capacity_in_5e(kind, scores, pounds):
    game = party(size=1)
    game.do(CreateCharacter("Zed", scores, kind))
    assert load(game).capacity == 150 + pounds


@pytest.mark.parametrize(
    ("stores", "pounds"), [({"waterskin": 1, "water": 0.5}, 5), ({"food": 1}, 2)]
)
def test_a_full_waterskin_and_a_days_rations_weigh_what_the_book_says(stores, pounds):
    game = party()
    game.party.stores = stores
    assert f"Load {pounds} lb of 600 lb" in supplies(game)


@pytest.mark.parametrize("scores", ["", "Str 8, Small"])
def test_even_a_weak_5e_traveller_alone_carries_a_whole_week(scores):
    game = party(size=1)
    game.do(RetireCharacter("Ann"))
    game.do(CreateCharacter("Pip", scores))
    assert (game.held("food"), game.held("water"), load(game).stage) == (7, 7, 0)


@pytest.mark.parametrize(("weight", "miles"), [("600", 24), ("601", 4), ("1,200", 4)])
def test_5e_drags_up_to_twice_its_capacity(weight, miles):
    game = laden(party(), weight)
    assert ("Overloaded" in game.told) == (miles == 4)
    assert miles_in_a_day(game) == miles
    assert ("dragging the load" in game.scene.slowed) == (miles == 4)


def test_hurrying_does_not_help_a_party_that_drags():
    assert miles_in_a_day(laden(party(), "900"), "fast") == 4


@pytest.mark.parametrize(("enc", "share"), [(15, 1), (21, 20 / 30), (27, 10 / 30)])
def test_wwn_is_slowed_as_its_move_is(enc, share):
    miles = miles_in_a_day(laden(party("wwn", size=1), f"{enc} enc"))
    assert miles == pytest.approx(12 * share, abs=0.1)


def test_wwn_rounds_readied_items_down_and_takes_fifty_pounds_for_ten_enc():
    game = laden(party("wwn", size=1), "50 lb")
    game.do(EditCharacter("Ann", scores="Str 11"))
    assert load(game)[:2] == (10, 11 + 5)


@every_game
def test_a_bell_that_cannot_be_moved_can_be_left(system):
    game = party(system)
    kit = dict(game.party.stores)
    game.do(AddSupplies("Bell", 1, "900 lb"))
    assert "cannot move" in game.told
    game.do(Travel())
    assert not game.party.miles
    assert [one.id for one in game.question.options] == ["cache", "stop"]
    game.answer("cache")
    assert game.party.miles
    assert game.party.stores.keys() == kit.keys()


def test_whoever_is_down_carries_nothing():
    game = laden(party(size=2), "200")
    game.do(Adjust("exhaustion", "5", "Bo"))
    assert not load(game).stage
    game = laden(party("wwn", size=2), "20")
    game.do(Adjust("hp", "0", "Bo"))
    assert "Overloaded: 20 Enc of 15 Enc" in game.told


def test_an_animal_pulls_five_times_its_capacity_cart_included():
    game = laden(party(size=1), "100")
    game.do(AddSupplies("cart", 1))
    assert "300 lb of 150 lb" in game.told
    assert "no animal" in supplies(game)
    add_mount(game, scores="Str 14, Large")
    assert load(game)[:2] == (300, 150 + 2100)
    add_mount(game, "Spare", "Str 15")
    assert load(game).capacity == 150 + 2100 + 225


def test_a_cart_in_a_swamp_is_manhandled_or_left():
    game = laden(party(size=1, land="swamp"), "1")
    add_mount(game)
    game.do(AddSupplies("cart", 1))
    game.do(Travel(days=1))
    assert [one.id for one in game.question.options] == ["continue", "unhitch", "stop"]
    game.answer("continue")
    assert game.party.miles == pytest.approx(18 / 4)
    game.do(SetScene(add="road"))
    game.do(Travel(days=1))
    assert "wheels off the road" not in game.scene.slowed


def test_gear_can_carry_itself():
    disk = {"name": "Disk", "weight": 90, "carries_itself": True, "carries": 500}
    pack = json.dumps({"gear": {"disk": disk}})
    game = laden(party(size=1, pack=pack), "600")
    game.do(AddSupplies("disk", 1))
    assert load(game)[:2] == (600, 650)


@pytest.mark.parametrize(("system", "most"), [("5e", 300), ("wwn", 20), ("any", 220)])
def test_a_mount_with_too_much_to_bear_is_led(system, most):
    def miles(weight):
        game = laden(party(system, size=1), str(weight))
        add_mount(game)
        return miles_in_a_day(game, "hustling" if system == "wwn" else "fast"), game.told

    (riding, _), (walking, told) = miles(most), miles(most + 1)
    assert riding > walking
    assert "the party walks" in told


@every_game
def test_no_party_is_overloaded_by_its_own_kit(system):
    terrains = GAMES[system].built_in_tables.terrains
    lands = [land for land in ("desert", "tundra", "caverns", "plains") if land in terrains]
    for land, scores in product(lands, ("", WEAKEST[system])):
        game = party(system, size=1, **{"edition": "2014"} if system == "5e" else {})
        game.do(RetireCharacter("Ann"))
        game.campaign.dating = MIDWINTER
        game.do(SetScene(land))
        for size, kind in enumerate(["character"] * 3 + ["mount", "hireling"]):
            game.do(CreateCharacter(f"No. {size}", "" if kind == "mount" else scores, kind))
            assert not load(game).stage, (land, scores, size)
            attempt(game, Outfit())
            assert not load(game).stage, (land, scores, size)
            assert game.held("food")
        game.do(SetScene(add="town"))
        game.party.stores.clear()
        game.do(offered(game.do(Restock()), "Pay"))
        assert not load(game).stage
        assert game.held("water")


def test_a_river_fills_no_more_than_can_be_carried():
    game = party(size=1)
    game.party.stores = {"water-barrel": 1}
    game.party.skins_low = True
    game.do(SetScene(add="river"))
    assert game.held("water") == (150 - 70) / 8
    assert "as much water as it can carry" in game.told


def test_a_forager_keeps_what_fits_and_at_least_a_days_food():
    for weight, kept in ((146, 2), (150, 1)):
        game = party(size=1)
        game.party.stores.clear()
        game.do(AddSupplies("Bell", 1, str(weight)))
        game.dice.always("forage", 20)
        game.do(Forage(character="Ann"))
        assert game.held("food") == kept
        assert "more than the party can carry" in game.told
        assert ("Overloaded" in game.told) == (kept == 1)


def test_growing_weaker_is_a_way_to_be_overloaded():
    game = party(size=1)
    game.do(EditCharacter("Ann", scores="Str 5"))
    assert "Overloaded" in game.told


@pytest.mark.parametrize(
    ("typed", "units", "pounds"),
    [
        ("900 lb", "imperial", 900),
        ("1,200lbs.", "metric", 1200),
        ("2 kg", "imperial", 4),
        ("2", "metric", 4),
        ("1/2 pound each", "imperial", 0.5),
        ("8 oz", "imperial", 0.5),
        ("0", "imperial", 0),
    ],
)
def test_weights_as_people_type_them(typed, units, pounds):
    game = party(units=units)
    game.do(AddSupplies("Bell", 1, typed))
    assert weight_of(game.scene, "Bell") == pounds


@pytest.mark.parametrize("typed", ["heavy", "-5", "1,5 kg", "5 sp", "1/0", "9999999 t", "nan"])
def test_what_is_no_weight_is_refused(typed):
    with pytest.raises(Refusal, match="weigh"):
        party().do(AddSupplies("Bell", 1, typed))


def test_what_nobody_has_weighed_is_said_to_be_so_until_someone_does():
    game = party()
    ann = game.player("Ann")
    assert "not weighed" in text_of(game.do(AddSupplies("Idol", 1), by=ann))
    assert "Not weighed: Idol" in supplies(game)
    game.do(AddSupplies("idol", 0, "200"), by=ann)
    assert "Heaviest: Water 224 lb, Idol 200 lb" in supplies(game)
    for item in ("idol", "water"):
        with pytest.raises(Refusal, match="Only the GM"):
            game.do(AddSupplies(item, 0, "0"), by=ann)


def test_a_weight_goes_with_a_gift_and_namesakes_keep_their_total():
    game = party()
    scouts = split_off(game)
    game.do(AddSupplies("Chest", 1, "100"))
    game.do(Give("Scouts", "chest", 1))
    assert scouts.appraisals["Chest"].weight == 100
    assert "Overloaded" in game.scene.notices[0][1]
    game.do(AddSupplies("Chest", 1, "20"))
    game.do(Merge("Scouts"))
    assert "Chest 120 lb" in supplies(game)


@every_game
def test_switching_load_on_says_how_each_party_stands_and_off_frees_it(system):
    game = party(system, load="off")
    split_off(game)
    game.do(AddSupplies("tent", 200))
    game.do(SetHouseRule("load", "on"))
    purse = game.party.purse
    assert game.told.count("Overloaded") == 1
    assert "Purse" in game.scene.notices[0][1]
    game.do(Travel())
    game.do(SetHouseRule("load", "off"))
    game.answer("continue")
    assert game.party.miles >= 12
    game.do(SetHouseRule("load", "on"))
    assert game.party.purse == purse > 0


def test_a_plan_goes_at_the_laden_speed_and_prices_its_list():
    game = party(size=1)
    game.do(AddSupplies("Bell", 1, "150"))
    scene = game.new_scene()
    premise = premise_of(scene, Travel("normal", days=2))
    rehearsals = Rehearsals(premise, scene.tables, lambda _: game.dice)
    ample, real = (
        rehearsals.once(one, 0) for one in (rehearsals.with_plenty("normal"), Trial("normal"))
    )
    assert ample.miles == real.miles == pytest.approx(8)
    assert "Overloaded" in str(premise.assumptions)
    cost, weight = weight_and_cost(scene, {"food": 7 + 31, "water": 0})
    assert cost == "💰 Costs 15 gp 5 sp · have 15 gp ⚠️ not enough"
    assert weight.startswith("🏋️ Weighs 62 lb")
    game.do(AddSupplies("Bell", 1))
    with pytest.raises(Refusal, match="cannot move"):
        premise_of(game.new_scene(), Travel(days=2))


def test_a_party_too_laden_to_be_outfitted_is_told_so():
    game = party(size=1, land="tundra")
    game.party.stores = {"food": 75}
    game.do(Travel())
    game.answer("outfit")
    assert "too much to carry" in game.told
    assert not load(game).stage


def test_the_refusal_to_outfit_a_laden_party_offers_a_way_on():
    game = party(size=1, land="tundra")
    game.party.stores = {"food": 75}
    with pytest.raises(Refusal, match="too much to carry") as refused:
        game.do(Outfit())
    assert [offer.label for offer in refused.value.offers] == ["Travel", "Supplies"]


@pytest.mark.parametrize(
    ("name", "scores", "pounds"),
    [
        ("Bess the mule", "", 420),
        ("Bess", "pony", 225),
        ("Camel", "", 450),
        ("Old draft horse", "", 540),
        ("Horse 2", "", 480),
        ("Samule", "", 480),
        ("Mule", "Str 12", 180),
    ],
)
def test_a_5e_animal_carries_what_its_kind_does(name, scores, pounds):
    card = party().do(CreateCharacter(name, scores, "mount"))
    assert f"can carry {pounds} lb" in text_of(card)


@every_game
def test_a_mule_is_not_packed_but_offered_as_a_mount(system):
    game = party(system)
    with pytest.raises(Refusal, match="as a mount") as refused:
        game.do(AddSupplies("Pack mule", 1))
    game.do(refused.value.offers[0].action)
    assert game.party.characters[-1].kind == "mount"


def test_a_second_lot_does_not_reweigh_the_first():
    game = laden(party(), "10")
    game.do(AddSupplies("Bell", 1, "100"))
    assert load(game).weight == 110
    game.do(AddSupplies("Bell", 0, "100"))
    assert load(game).weight == 200


def test_a_party_whose_journey_is_paused_is_still_warned():
    game = laden(party(), "900")
    game.do(Travel())
    game.do(AddSupplies("Bell", 1))
    assert "cannot move" in game.told
