"""Painting many hexes at once, and drawing roads and rivers."""

import pytest

from rules.core.actions.maps import PaintMap, PlaceParty, Reveal
from rules.core.actions.road import Travel
from rules.core.grid import USUAL_GRID, Coord, Grid, turned
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.world.maps.knowledge import known
from tests.scripted import Game, replace_map

AROUND_0303 = "0202 0203 0302 0303 0304 0402 0403"
PLACES = {
    "0303": Hex("plains", name="Oakrest"),
    "0404": Hex("plains", name="Road to Ruin", notes="A wyrm"),
    "0606": Hex("lake"),
}


def on_map(grid=USUAL_GRID):
    game, span = Game(system="any"), range(-1, 8)
    hexes = {Coord(column, row): Hex("plains") for column in span for row in span}
    hexes |= {Coord.parse(key): land for key, land in PLACES.items()}
    del hexes[7, 0]
    replace_map(game.new_scene(), hexes, grid)
    return game


def having(game, test):
    return " ".join(sorted(key for key, land in game.world.hexes.items() if test(land)))


def roads(game):
    return having(game, lambda land: land.roads)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, "0101 0202")
            for typed in ("0101 0202", "0202,0101, 0101,", "0101 and 0202.", "1.1; 2.2")
        ),
        *(
            (f"0201{joint}0102", "0101 0102 0201 0202")
            for joint in ("-", " - ", "- ", "–", "—", " to ", " To ", "..", "…", "->")
        ),
        *(
            (typed, AROUND_0303)
            for typed in (
                *("0303+1", "0303 + 1", "0303 r1", "0303R1", "0303 radius 1", "oakrest+1"),
                *("Oak radius: 1", "1 around Oakrest", "within 1 of 0303"),
            )
        ),
        ("1.1-1.2", "0101 0102"),
        ("0101-0102 0505+0 0707", "0101 0102 0505 0707"),
        ("-01-01 to -0100, 00-01", "-01-01 -0100 00-01"),
        ("road to ruin", "0404"),
        ("Oakrest to 0304", "0303 0304"),
        ("07-01 to 0701", "07-01 0701"),
    ],
)
def test_hexes_are_named_as_people_type_them(typed, meant):
    game = on_map()
    game.do(PaintMap(typed, "forest"))
    assert having(game, lambda land: land.terrain == "forest") == meant


def test_a_radius_follows_the_maps_own_grid():
    game = on_map(Grid(pointy=True, shifted="odd"))
    game.do(PaintMap("0303+1", "forest"))
    forest = having(game, lambda land: land.terrain == "forest")
    assert forest == "0203 0302 0303 0304 0402 0403 0404"


def test_only_hexes_that_change_are_counted_and_they_keep_all_else():
    game = on_map()
    game.do(PaintMap("0101-0103", "forest"))
    card = game.do(PaintMap("All", "forest"))
    assert (card.title, card.lines[1]) == ("🗺️ 77 hexes painted", "Another 3 needed no change.")
    assert game.world.hexes["0404"] == Hex("forest", name="Road to Ruin", notes="A wyrm")


def test_a_great_area_is_painted_a_part_at_a_time():
    game = Game(system="any")
    replace_map(
        game.new_scene(), {Coord(x, y): Hex("plains") for x in range(51) for y in range(50)}
    )
    first = game.do(PaintMap("all", "forest"))
    assert first.title == "🗺️ 2,500 hexes painted"
    assert game.do(first.offers[0].action).title == "🗺️ 50 hexes painted"
    assert not having(game, lambda land: land.terrain != "forest")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (PaintMap("0101"), "Give a terrain"),
        (PaintMap(" , ", "forest"), "Name some hexes"),
        (PaintMap("0101 304", "forest"), "“304” is not a hex's number"),
        (PaintMap("0101-", "forest"), "needs both its ends"),
        (PaintMap("0101 0909", "forest"), "no hex 0909"),
        (PaintMap("0101 0700", "forest"), "no hex 0700"),
        (PaintMap("0101 -0305", "forest"), "no hex -0305"),
        (PaintMap("0101-0202-0303", "forest"), "two corners"),
        (PaintMap("0101+31", "forest"), "from 0 to 30"),
        (PaintMap("0101+30 " * 15, "forest"), "over 40,000"),
        (PaintMap("0101, Elmrest", "forest"), "no known place called “Elmrest”"),
        (PaintMap("0101-0202", "plains"), "Nothing would change in the 4 hexes"),
        (PaintMap("0101 0303", "road"), "Give line:road"),
        (PaintMap("0101 0303", "River"), "Give line:river"),
        (PaintMap("0101 0303", "forest", line="road"), "Leave out “terrain”"),
        (PaintMap("0101 0101", line="road"), "two hexes or more"),
        (PaintMap("0101+2", line="river"), "two hexes or more"),
        (PaintMap("0701 07-01", line="road"), "would leave the map"),
        (PaintMap("0101 0707 " * 60, line="road"), "1,000 hexes long"),
        (PaintMap("0101 0303", line="erase-road"), "No road runs straight"),
        (PaintMap("all", line="erase-river"), "no river there"),
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(asked, cause):
    game = on_map()
    before = dict(game.world.hexes)
    with pytest.raises(Refusal, match=cause):
        game.do(asked)
    assert game.world.hexes == before


def test_only_a_party_that_stands_there_learns_of_the_change():
    game = on_map()
    game.do(PlaceParty("0303"))
    game.do(PaintMap("0303+1", "forest"))
    drawn = [known(game.new_scene(), at).hex.terrain for at in (Coord(3, 3), Coord(3, 4))]
    assert (game.party.place.terrain, drawn) == ("forest", ["forest", "plains"])


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("shifted", ["even", "odd"])
def test_a_line_is_a_shortest_way_that_joins_up_and_erases_from_either_end(pointy, shifted):
    grid = Grid(pointy, shifted)
    game = on_map(grid)
    waypoints = Coord(-1, -1), Coord(5, -1), Coord(1, 6)
    game.do(PaintMap(" ".join(map(str, waypoints)), line="river"))
    hexes = game.world.hexes
    edges = [(Coord.parse(key), side) for key, land in hexes.items() for side in land.rivers]
    assert len(edges) == 2 * (6 + grid.distance(*waypoints[1:]))
    assert all(turned(side, 3) in hexes[str(grid.step(at, side))].rivers for at, side in edges)
    game.do(PaintMap(" to ".join(map(str, reversed(waypoints))), line="erase-river"))
    assert not having(game, lambda land: land.rivers)


def test_erasing_a_line_spares_one_that_crosses_it_and_erasing_a_hex_does_not():
    game = on_map()
    game.do(PaintMap("0301-0305", line="road"))
    game.do(PaintMap("0102-0504", line="road"))
    game.do(PaintMap("0102-0504", line="erase-road"))
    assert roads(game) == "0301 0302 0303 0304 0305"
    game.do(PaintMap("0302", line="erase-road"))
    assert roads(game) == "0303 0304 0305"


def test_a_road_bridges_water_and_the_party_takes_it():
    game = on_map()
    assert "bridges 1 hex of open water" in game.do(PaintMap("0605 0607", line="road")).lines[1]
    game.do(PlaceParty("0605"))
    game.do(Reveal("0606", 1))
    game.do(Travel(to="0607"))
    assert "0605 → 0606 → 0607" in game.told
