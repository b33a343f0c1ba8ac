"""Hexes of other sizes. A normal day is 24 miles in Nowhere Land, and 12 in the hexcrawl."""

import pytest

from bot.pictures.hexes.framing import party_view
from rules.core.actions.maps import Hide, PlaceParty, Reveal, SetScale, ShowScale
from rules.core.actions.road import Travel
from rules.core.grid import Coord, Grid
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.planner.premise import premise_of
from rules.world.maps.knowledge import known, known_coords
from tests.scripted import Game, replace_map

START = Coord(10, 8)


def on_map(miles, system="nowhere-land", land=lambda _: "plains", **house_rules):
    """With pointy tops, so that marching east counts the columns off."""
    game = Game(system=system, **house_rules)
    coords = [Coord(column, row) for column in range(1, 41) for row in range(1, 16)]
    hexes = {at: Hex(land(at)) for at in coords}
    replace_map(game.new_scene(), hexes, Grid(pointy=True, miles=miles))
    game.do(Hide(str(START), 30))
    game.do(PlaceParty(str(START)))
    return game


def hexes_east(game):
    position = game.party.position
    return pytest.approx(position.true.column - START.column + position.progress, abs=1e-6)


@pytest.mark.parametrize("miles", [1, 5, 6, 12, 30, 100])
@pytest.mark.parametrize(
    ("system", "a_day"), [("nowhere-land", 24), ("wwn", 12), ("5e", 24), ("any", 24)]
)
def test_a_day_has_the_books_distance_and_its_one_chance_of_an_encounter(system, a_day, miles):
    game = on_map(miles, system)
    game.dice.always("navigate", 20)
    game.do(Travel(direction="east"))
    assert game.party.miles == pytest.approx(a_day)
    assert hexes_east(game) == a_day / miles
    assert len(game.rolls("encounter-check")) == 1


@pytest.mark.parametrize("miles", [1, 5, 100])
def test_the_hexcrawl_meets_things_halfway_through_each_twelve_miles(miles):
    game = on_map(miles, "wwn")
    game.dice.next("encounter-check", 6, 1)
    game.do(Travel(direction="east", days=2))
    assert game.party.pending
    assert game.party.miles == pytest.approx(18, abs=0.03)


@pytest.mark.parametrize("miles", [1, 6, 24])
def test_short_journeys_between_small_hexes_neither_add_checks_nor_dodge_them(miles):
    game, checks = on_map(miles, "wwn"), 0
    for way in ("east", "west") * 4:
        game.do(Travel(direction=way, miles=3))
        checks += len(game.rolls("encounter-check"))
    assert checks == 2


@pytest.mark.parametrize(("miles", "sites"), [(1, 1), (6, 2), (12, 6), (24, 12)])
def test_exploring_takes_four_watches_and_a_hex_has_sites_by_its_area(miles, sites):
    game = on_map(miles, "wwn")
    game.dice.always("sites-in-the-hex", 2)
    game.do(Travel("cautious", direction="east"))
    assert game.party.march.walked == 16 * 60
    assert len(game.rolls("find-site")) == 1
    assert f"This hex holds {sites} site" in game.told


def test_a_patchwork_of_small_hexes_calls_for_navigation_once_in_twelve_miles():
    game = on_map(1, land=lambda at: ("plains", "coast")[at.column % 2])
    game.do(Travel(direction="east", miles=23))
    assert len(game.rolls("navigate")) == 2


@pytest.mark.parametrize(
    ("miles", "plains", "hills"), [(1, 3, 6), (6, 2, 4), (12, 1, 2), (24, 1, 1), (50, 0, 0)]
)
def test_sight_is_a_distance(miles, plains, hills):
    for terrain, radius in (("plains", plains), ("hills", hills)):
        game = on_map(miles, land=lambda _, terrain=terrain: terrain)
        seen = set(known_coords(game.new_scene()))
        assert seen == set(game.campaign.grid.within(START, radius))


def test_a_march_leaves_no_gap_in_what_was_seen():
    game = on_map(1, land=lambda at: "hills" if at.column == 14 else "plains")
    game.do(Travel(direction="east", miles=9))
    grid = game.campaign.grid
    looks = [grid.within(Coord(column, 8), 6 if column == 14 else 3) for column in range(10, 20)]
    assert set(known_coords(game.new_scene())) == {at for look in looks for at in look}
    assert known(game.new_scene(), Coord(17, 8)).how == "visited"


@pytest.mark.parametrize(("miles", "astray"), [(1, 3), (6, 2), (12, 1)])
def test_a_lost_party_strays_a_distance(miles, astray):
    game = on_map(miles, "wwn")
    game.dice.always("navigate", 1)
    game.dice.always("veer", 1)
    game.do(Travel("hustling", direction="east", miles=12))
    assert game.party.position.believed.row == 8
    assert game.party.position.true.row == 8 - astray


def test_a_route_and_the_picture_have_the_maps_miles_and_directions():
    game = on_map(6)
    game.do(Reveal("1308"))
    game.do(Travel(to="1308", miles=2))
    assert "(3 hexes, 18 miles)" in game.told
    assert party_view(game.new_scene())[0].grid == Grid(pointy=True, miles=6)
    game.do(Travel(direction="w", miles=1))
    assert "2 miles back, then west from hex 1008" in game.told
    with pytest.raises(Refusal, match="could be North-east or North-west"):
        game.do(Travel(direction="north"))


@pytest.mark.parametrize(("old", "new", "met"), [(12, 4, 6), (30, 12, 6), (4, 12, 3), (30, 1, 6)])
def test_a_change_of_scale_keeps_the_partys_place_and_the_encounter_in_store(old, new, met):
    game = on_map(old, "wwn")
    game.dice.next("encounter-check", 1)
    game.do(Travel(direction="east", miles=3))
    game.do(SetScale(new))
    assert hexes_east(game) == 3 / old
    game.do(Travel(miles=9))
    assert game.party.pending
    assert not game.rolls("encounter-check")
    assert game.party.miles == pytest.approx(met, abs=0.03)


@pytest.mark.parametrize(("km", "miles"), [(19.3, 12), (10, 6.21371), (0.8, 0.5)])
def test_the_scale_can_be_given_in_kilometres(km, miles):
    game = on_map(3, units="metric")
    assert f"A hex is {km} km across" in game.do(SetScale(km=km)).title
    assert game.campaign.grid.miles == pytest.approx(miles)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (SetScale(0), "from 0.5 miles to 100 miles"),
        (SetScale(float("nan")), "from 0.5 miles"),
        (SetScale(km=161), "from 0.8 km to 160.9 km"),
        (SetScale(km=0), "from 0.8 km"),
        (SetScale(6, 10), "One distance is enough"),
    ],
)
def test_a_bad_scale_is_refused(asked, cause):
    with pytest.raises(Refusal, match=cause):
        on_map(12).do(asked)


def test_only_a_map_has_a_scale():
    for action in (ShowScale(), SetScale(6)):
        with pytest.raises(Refusal, match="has no map"):
            Game().do(action)


@pytest.mark.parametrize(
    ("miles", "asked", "limit"),
    [
        (1, Travel(miles=160), "or 150 miles"),
        (1, Travel(days=20), "or 150 miles"),
        (100, Travel(to="1408"), "30 days, or 360 miles"),
    ],
)
def test_a_plans_limits_are_distances(miles, asked, limit):
    game = on_map(miles)
    game.do(Reveal("1408"))
    with pytest.raises(Refusal, match=limit):
        premise_of(game.new_scene(), asked)
    assert premise_of(game.new_scene(), Travel()).hexes
