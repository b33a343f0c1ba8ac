import pytest

from rules.core.grid import USUAL_GRID, Coord, turned
from rules.core.hex import LANDMARKS, SETTLEMENTS, Hex
from rules.core.refusal import Refusal
from rules.world.maps.generate import generate, starting_hex
from rules.world.maps.generation.region import Region
from rules.world.maps.generation.relief import raise_land

WATER = ("ocean", "lake")
DOMAINS = {"winter-court": ("forest", "cold"), "glass": ("desert", "desert")}
SHAPES = [(4, 4), (4, 100), (100, 4), (9, 7), (30, 20)]


@pytest.fixture(
    scope="module",
    params=[*((seed, *shape) for seed in "abc" for shape in SHAPES), ("d", 100, 100)],
    ids=str,
)
def world(request):
    return generate(*request.param, DOMAINS)


def test_a_seed_always_gives_the_same_map():
    assert generate("vale", 12, 9, DOMAINS) == generate("vale", 12, 9, DOMAINS)
    assert generate("vale", 12, 9, DOMAINS) != generate("dale", 12, 9, DOMAINS)


def test_the_map_fills_its_rectangle():
    assert set(generate("a", 5, 4, {})) == {(x, y) for x in range(1, 6) for y in range(1, 5)}


@pytest.mark.parametrize("size", [(3, 10), (10, 101)])
def test_other_sizes_are_refused(size):
    with pytest.raises(Refusal, match="from 4 to 100"):
        generate("a", *size, {})


def test_most_of_it_is_land(world):
    assert 0.6 < sum(here.terrain not in WATER for here in world.values()) / len(world) < 1


def test_terrain_comes_in_patches():
    hexes = generate("a", 30, 20, {})
    pairs = [(at, near) for at in hexes for near in USUAL_GRID.neighbours(at) if near in hexes]
    assert sum(hexes[a].terrain == hexes[b].terrain for a, b in pairs) / len(pairs) > 0.6


def test_roads_and_rivers_are_set_on_both_sides(world):
    for at, here in world.items():
        assert all(turned(side, 3) in world[USUAL_GRID.step(at, side)].roads for side in here.roads)
        assert all(
            turned(side, 3) in world[USUAL_GRID.step(at, side)].rivers for side in here.rivers
        )


def test_roads_keep_to_land_and_end_at_settlements(world):
    assert not any(here.roads for here in world.values() if here.terrain in WATER)
    assert all(here.landmark in SETTLEMENTS for here in world.values() if len(here.roads) == 1)


def test_every_river_reaches_the_sea():
    relief = raise_land(Region("a", 30, 20))
    assert len(relief.rivers) > 30
    for at in relief.rivers:
        for _ in relief.rivers:
            at = relief.rivers.get(at, at)
        assert at in relief.ocean


def test_places_stand_on_land_and_have_names_of_their_own(world):
    places = [here for here in world.values() if here.landmark]
    assert all(here.landmark in LANDMARKS and here.terrain not in WATER for here in places)
    assert len({here.name for here in places} - {""}) == len(places) > 0
    assert any(here.sites for here in world.values())


def test_play_starts_in_a_settlement_outside_every_domain(world):
    start = world[starting_hex(world, WATER)]
    assert start.landmark in SETTLEMENTS
    assert start.domain == ""


def test_each_domain_is_one_patch_with_its_own_terrain_and_climate():
    hexes = generate("a", 30, 20, DOMAINS, usual_climates={"desert": "desert"})
    for domain, kind in {"winter-court": ("forest", "cold"), "glass": ("desert", "")}.items():
        inside = [at for at in hexes if hexes[at].domain == domain]
        assert {(hexes[at].terrain, hexes[at].climate) for at in inside} == {kind}
        assert len(list(Region("a", 30, 20).patches(inside))) == 1


def test_the_start_on_any_map_is_a_settlement_near_the_middle_or_else_land():
    sea = {Coord(x, y): Hex("ocean") for x in range(1, 22) for y in range(1, 22)}
    isle = sea | {Coord(11, 12): Hex("hills"), Coord(1, 1): Hex("coast", landmark="city")}
    assert starting_hex(isle, WATER) == (11, 12)
    assert starting_hex(isle | {Coord(9, 9): Hex("coast", landmark="thorp")}, WATER) == (9, 9)
    with pytest.raises(Refusal, match="no land"):
        starting_hex(sea, WATER)
