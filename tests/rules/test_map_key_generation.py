"""The words that a generated map gives its places, and who talks of which."""

import re
from collections import Counter
from hashlib import sha256

import pytest

from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import LANDMARKS, SETTLEMENTS
from rules.core.schema.places import PlaceText
from rules.games.registry import GAMES
from rules.world.maps.generate import generate, starting_hex
from rules.world.maps.generation.key import with_key
from tests.rules.test_common_content import GAME_WORDS

PLACES = GAMES["any"].built_in_tables.places
WATER = "ocean", "lake"
OUT_OF_PLACE = re.compile(
    r"\b(miles?|yards?|feet|inch(es)?|pounds?|gallons?|leagues?|acres?|"
    r"summer|winter|autumn|snow|frost|blossom)\b"
)


def keyed(seed, columns=20, rows=16, places=PLACES):
    land = generate(seed, columns, rows, {})
    start = starting_hex(land, WATER)
    return with_key(land, seed, start, places), start


@pytest.fixture(scope="module", params=[*"abcdef"])
def usual_map(request):
    return keyed(request.param)


def test_a_seed_gives_the_land_that_it_gave_before_maps_had_keys():
    hexes, _ = keyed("vale")
    land = [
        (*at, one.terrain, one.climate, one.name, one.landmark, one.roads, one.rivers)
        for at, one in hexes.items()
    ]
    assert sha256(repr(land).encode()).hexdigest()[:16] == "e9e33a3bd7d5a1e4"


def test_the_words_suit_any_game_season_and_units():
    assert {*PLACES} == {*LANDMARKS}
    settings = {*GAMES["any"].built_in_tables.terrains, "river", "sea", "lake"}
    for table in PLACES.values():
        assert sum(not (words.where or words.not_by) for words in table.values()) >= 5
        for words in table.values():
            assert words.where | words.not_by <= settings
            for text in (words.text, words.secret, words.rumour):
                assert re.fullmatch(r"[A-Z].{20,200}\.", text)
                assert not GAME_WORDS.search(text), text
                assert not OUT_OF_PLACE.search(text), text


def test_every_place_has_words_and_nothing_is_repeated(usual_map):
    hexes, _ = usual_map
    places = [land for land in hexes.values() if land.name]
    texts = [text for land in places for text in (land.arrival, land.notes, land.rumour)]
    texts += [site for land in hexes.values() for site in land.sites]
    assert all(texts)
    assert max(Counter(texts).values()) == 1


def test_play_stops_at_all_but_the_start_and_small_settlements(usual_map):
    hexes, start = usual_map
    for at, land in hexes.items():
        is_passed = at == start or land.landmark in ("", "thorp", "village")
        assert land.stop == ("" if is_passed else "first")


def test_the_start_knows_its_neighbours_and_unbroken_ways_to_other_settlements(usual_map):
    hexes, start = usual_map
    told = {*hexes[start].tells_of}
    assert told >= {*USUAL_GRID.neighbours(start)}
    joined = [start]
    for at in joined:
        near = [one for one in USUAL_GRID.neighbours(at) if one in told and one not in joined]
        joined += [one for one in near if hexes[one].terrain not in WATER]
    assert sum(hexes[at].landmark in SETTLEMENTS for at in joined[1:]) >= 3


def test_every_settlement_talks_of_other_real_places(usual_map):
    hexes, start = usual_map
    for at, land in hexes.items():
        if land.landmark in SETTLEMENTS and at != start:
            assert at not in land.tells_of
            assert [bool(hexes[other].rumour) for other in land.tells_of] == [True, True]


def test_words_for_a_river_are_used_only_on_one_and_words_for_dry_land_never():
    def words(text, **setting):
        return PlaceText(text=text, secret=text, rumour=text, **setting)

    table = {"dry": words("Dry", not_by=["river"]), "wet": words("Wet", where=["river"])}
    hexes, _ = keyed("a", 30, 20, dict.fromkeys(LANDMARKS, table))
    told = {(land.arrival, bool(land.rivers)) for land in hexes.values() if land.name}
    assert told == {("Wet", True), ("Dry", False)}


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_smallest_map_has_a_key(seed):
    hexes, start = keyed(seed, 4, 4)
    assert hexes[start].arrival
    assert hexes[start].tells_of


@pytest.mark.parametrize(
    ("place", "way"), [("0502", "north-west"), ("0902", "north"), ("1510", "south-east")]
)
def test_a_place_is_said_to_lie_in_the_nearest_direction(place, way):
    assert USUAL_GRID.directions[USUAL_GRID.bearing(Coord(10, 7), Coord.parse(place))] == way
