"""Stores left in a hex, or at a spot on no map."""

import pytest

from rules.core.actions.goods import ShowCaches, UseCache
from rules.core.actions.maps import PlaceParty
from rules.core.actions.people import AddSupplies, ShowParties
from rules.core.actions.road import Travel
from rules.core.events import GM
from rules.core.grid import Coord
from rules.core.refusal import Refusal
from rules.engine.status import next_steps
from rules.world.maps.crossing.bearings import put_right
from tests.rules.load.playing import (
    DAY,
    every_game,
    offered,
    on_a_map,
    party,
    split_off,
    supplies,
    text_of,
)

TAKE_ALL = UseCache(take=True)


def is_offered(game):
    return TAKE_ALL in [offer.action for offer in next_steps(game.new_scene())]


@every_game
@pytest.mark.parametrize("load", ["on", "off"])
def test_what_is_cached_comes_back_whole(system, load):
    game = on_a_map(party(system, load=load))
    before = dict(game.party.stores)
    for item in before:
        if game.held(item):
            game.do(UseCache(item))
    assert not game.party.stores
    game.do(PlaceParty("0105"))
    assert not is_offered(game)
    assert "Hex 0104" in text_of(game.do(ShowCaches()))
    game.do(PlaceParty("0104"))
    assert is_offered(game)
    game.do(TAKE_ALL)
    assert (game.party.stores, game.party.caches, game.world.caches) == (before, [], {})


def test_water_takes_its_containers_and_they_take_their_water():
    game = party()
    game.party.stores = {"water-cask": 3, "water": 12}
    game.do(UseCache("water", 4))
    assert game.party.stores == {"water-cask": 2, "water": 8}
    game.do(UseCache("cask", 1))
    assert game.party.stores == {"water-cask": 1, "water": 4}
    game.do(UseCache("water", 4, take=True))
    assert game.party.stores == {"water-cask": 2, "water": 8}


def test_whoever_comes_later_finds_it_with_its_weight_and_coin():
    game = on_a_map(party())
    leavers, scouts = game.party, split_off(game)
    leavers.minute += DAY
    game.do(AddSupplies("Idol", 1, "30 lb"))
    game.do(UseCache("idol"))
    game.do(UseCache("gp", 2))
    game.party = scouts
    assert "Idol" not in supplies(game)
    with pytest.raises(Refusal, match="Nothing is cached here"):
        game.do(TAKE_ALL)
    scouts.minute += DAY
    game.do(TAKE_ALL)
    assert "Idol 30 lb" in supplies(game)
    assert scouts.purse == 1700


def test_taking_an_early_cache_leaves_a_later_one():
    game = on_a_map(party())
    scouts = split_off(game)
    game.do(UseCache("torch", 1))
    game.party.minute += DAY
    game.do(UseCache("torch", 2))
    game.party, had = scouts, scouts.stores["torch"]
    game.do(TAKE_ALL)
    assert scouts.stores["torch"] == had + 1
    assert "Torch × 2" in text_of(game.do(ShowParties()))


def test_a_party_learns_that_its_cache_is_gone_only_by_coming_back():
    game = on_a_map(party())
    leavers, scouts = game.party, split_off(game)
    game.do(UseCache("tent"))
    game.do(PlaceParty("0105"))
    game.party = scouts
    game.do(TAKE_ALL)
    game.party = leavers
    assert "Tent" in text_of(game.do(ShowCaches()))
    game.do(Travel(to="0104"))
    assert "Nothing is left" in game.told
    assert not leavers.caches


@every_game
def test_a_journey_stops_at_a_cache_on_the_way(system):
    game = on_a_map(party(system))
    game.do(UseCache("tent"))
    game.do(PlaceParty("0105"))
    game.do(Travel(direction="north", miles=24))
    assert "finds its cache: Tent" in game.told
    game.answer("take")
    assert game.held("tent")
    assert game.party.position.true == Coord(1, 3)


def test_a_lost_party_caches_where_it_truly_is_and_is_not_told():
    game = on_a_map(party())
    game.party.position.believed = Coord(2, 7)
    shown = str(game.do(UseCache("tent")))
    shown += str([event for event in game.scene.events if event.audience != GM])
    assert [*game.world.caches] == ["0104"]
    game.party.position.true = Coord(1, 5)
    shown += str(game.do(ShowCaches()))
    assert "0207" in shown
    assert "0104" not in shown
    put_right(game.new_scene(), "A landmark shows")
    assert "0104" in text_of(game.do(ShowCaches()))


@pytest.mark.parametrize(("days", "left"), [(2, 10), (3, 6)])
def test_foraged_food_spoils_in_a_cache(days, left):
    game = party("wwn")
    game.party.stores["food"], game.party.perishable = 10, [(game.party.minute + 3 * DAY, 4)]
    game.do(UseCache("food"))
    game.party.minute += days * DAY
    game.do(TAKE_ALL)
    assert game.held("food") == left
    assert sum(amount for _, amount in game.party.perishable) == left - 6


@pytest.mark.parametrize("had_a_map", [False, True])
def test_only_the_gm_says_that_a_party_is_back_at_a_cache_on_no_map(had_a_map):
    game = on_a_map(party()) if had_a_map else party()
    game.do(UseCache("tent"))
    if had_a_map:
        on_a_map(game)
    else:
        game.do(Travel(miles=1))
    assert not is_offered(game)
    (menu,) = game.do(ShowCaches()).menus
    with pytest.raises(Refusal, match="Only the GM"):
        game.do(menu.offers[0].action, by=game.player("Ann"))
    game.do(menu.offers[0].action)
    assert (game.held("tent"), game.world.caches) == (1, {})


def test_many_visits_to_one_cache_take_bounded_room():
    game = on_a_map(party())
    for _ in range(28):
        game.party.minute += 1
        game.do(UseCache("food", 1))
    assert len(game.world.caches["0104"]) <= 20
    game.do(TAKE_ALL)
    assert game.held("food") == 28


@pytest.mark.parametrize("word", ["purse", "gp"])
def test_the_whole_purse_can_be_cached(word):
    game = party()
    game.do(UseCache(word))
    assert game.party.purse == 0
    game.do(UseCache(word, 2, take=True))
    assert game.party.purse == 200


def test_the_gm_can_reach_every_cache_that_is_on_no_map():
    game = party(needs="off")
    for number in range(27):
        game.do(AddSupplies(f"Idol {number}", 1))
        game.do(UseCache(f"Idol {number}"))
        game.party.miles += 1
        game.party.minute += 1
    assert "Idol 1\n" not in text_of(game.do(ShowCaches()))
    first = game.do(offered(game.do(ShowCaches()), "Caches on no map"))
    assert first.private
    assert game.do(offered(game.do(ShowParties()), "Caches on no map")) == first
    second = game.do(offered(first, "Later ones"))
    for offer in first.menus[0].offers + second.menus[0].offers:
        game.do(offer.action)
    assert all(game.held(f"Idol {number}") == 1 for number in range(27))
    assert (game.world.caches, game.party.caches) == ({}, [])


def test_a_cached_chart_still_covers_its_own_land():
    game = on_a_map(party("nowhere-land", navigation="on"))
    leavers, scouts = game.party, split_off(game)
    leavers.stores["chart"], leavers.charted = 2, ["forest", "swamp"]
    game.do(UseCache("chart"))
    game.party = scouts
    game.do(UseCache("chart", 1, take=True))
    assert (leavers.charted, scouts.charted) == ([], ["forest"])
    game.party = leavers
    game.do(TAKE_ALL)
    assert leavers.charted == ["swamp"]


def test_a_cached_route_map_shows_its_route_to_whoever_finds_it():
    game = on_a_map(party("wwn"))
    scouts = split_off(game)
    game.party.stores["route-map"], game.party.mapped = 1, ["0104", "0105"]
    game.do(UseCache("route map"))
    game.party = scouts
    game.do(TAKE_ALL)
    assert scouts.mapped == ["0104", "0105"]
