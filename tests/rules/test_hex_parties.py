"""Several parties on a square of plains, which begin in hex 0505."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.maps import PlaceParty, Reveal, SetScale
from rules.core.actions.people import CreateCharacter, CreateParty, Give, Meet, Merge, ShareMap
from rules.core.actions.road import ChangeWeather, PassTime, Track, Travel
from rules.core.events import Told
from rules.core.game_time import DAY, HOUR
from rules.core.grid import Coord, Grid
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.world.maps.crossing.passages import PASSAGES_KEPT
from rules.world.maps.crossing.trails import Spoor, real_trail
from rules.world.maps.knowledge import known
from rules.world.weather.sky import sky_now
from tests.scripted import Game, replace_map


class March(Game):
    def __init__(self):
        super().__init__("Ann", "Bo", "Cy")
        plains = {Coord(column, row): Hex("plains") for column in range(11) for row in range(11)}
        replace_map(self.new_scene(), plains)

    def turn_to(self, name):
        self.party = next(one for one in self.world.parties.values() if one.name == name)
        return self

    def split(self):
        self.do(CreateParty("Crows", 2, "Cy"))
        return self

    def get_lost(self):
        """To 0603, believing it to be 0503, with an hour lost."""
        self.dice.next("navigate", 1, 1, 2, 2)
        self.dice.next("veer", 2)
        self.dice.next("hours-lost", 1)
        self.do(Travel(direction="north", miles=27, push=True))

    def stores(self):
        return sum((Counter(party.stores) for party in self.world.parties.values()), Counter())

    def knows(self, key):
        return known(self.new_scene(), Coord.parse(key))


@pytest.fixture
def game():
    return March().split()


def test_a_new_party_begins_at_the_start_and_knows_nothing_of_the_others_travels():
    game = March()
    game.do(Travel(direction="north"))
    game.do(CreateParty("Crows", 2))
    game.turn_to("Crows")
    assert game.party.position.true == (5, 5)
    assert (game.knows("0504").how, game.knows("0503")) == ("seen", None)


@given(
    skins=st.integers(0, 12),
    barrels=st.integers(0, 2),
    fills=st.lists(st.integers(0, 40), min_size=2, max_size=2),
    gifts=st.lists(st.tuples(st.booleans(), st.integers(0, 9), st.integers(1, 8)), max_size=6),
)
def test_splitting_giving_and_merging_conserve_the_stores(skins, barrels, fills, gifts):
    game = March()
    scene = game.new_scene()
    game.party.stores = {"food": 7.5}
    for item, amount in zip(scene.tables.containers, (skins, barrels), strict=False):
        scene.stock(item, amount, "")
    for item, halves in zip(scene.tables.contained, fills, strict=False):
        scene.stock(item, halves / 2, "")
    before = game.stores()
    game.split()
    for back, pick, amount in gifts:
        giver, taker = ("Crows", "Test") if back else ("Test", "Crows")
        held = [*game.turn_to(giver).party.stores.items()]
        item, most = held[pick % len(held)] if held else ("food", 1)
        with suppress(Refusal):
            game.do(Give(taker, item, min(amount, most)))
        assert game.stores() == before
        assert game.turn_to(taker).new_scene().room_for_water() >= 0
    game.turn_to("Test").do(Merge("Crows"))
    assert Counter(game.party.stores) == before


def test_a_split_shares_by_people_so_that_a_mule_takes_nobodys_cloak():
    game = March()
    game.do(CreateCharacter("Mule", kind="mount"))
    game.party.stores = {"cloak": 3}
    assert game.split().turn_to("Crows").party.stores == {"cloak": 1}


def test_skins_are_handed_over_with_the_water_in_them(game):
    game.party.stores = {"waterskin": 4, "water": 3}
    game.turn_to("Crows").party.stores = {}
    game.turn_to("Test").do(Give("Crows", "waterskin", 3))
    assert game.turn_to("Crows").party.stores == {"waterskin": 3, "water": 2}


def test_one_place_and_time_has_one_weather(game):
    game.dice.sky(game.party.minute + DAY, natural=8)
    for name in ("Test", "Crows"):
        game.turn_to(name).do(PassTime(DAY))
        assert sky_now(game.new_scene()).kind == "fog"


def test_both_halves_keep_weather_that_was_set_for_their_party_alone(game):
    game.turn_to("Crows").do(PassTime(HOUR))
    game.turn_to("Test").do(ChangeWeather("fog"))
    game.do(CreateParty("Owls", 3, "Bo"))
    assert sky_now(game.turn_to("Owls").new_scene()).kind == "fog"


def test_parties_meet_once_the_earlier_has_waited(game):
    game.do(PassTime(3 * HOUR))
    with pytest.raises(Refusal, match="is not here"):
        game.do(Give("Crows", "food", 1))
    with pytest.raises(Refusal, match="3 hours behind"):
        game.do(Meet("Crows"))
    assert game.turn_to("Crows").do(Meet("Test")).title == "🤝 Crows meets Test"
    assert game.party.minute == 11 * HOUR


def test_they_meet_in_the_true_hex_and_the_one_that_knows_sets_the_other_right(game):
    game.get_lost()
    game.turn_to("Crows").do(PlaceParty("0503"))
    with pytest.raises(Refusal, match="another hex"):
        game.do(Meet("Test"))
    game.do(PlaceParty("0603"))
    game.do(Meet("Test"))
    assert game.turn_to("Test").party.position.believed == (6, 3)


def test_a_shared_map_is_hearsay_and_a_merged_party_leaves_nothing_behind(game):
    game.do(PlaceParty("0101"))
    game.do(PlaceParty("0505"))
    game.do(ShareMap("Crows"))
    assert game.turn_to("Crows").knows("0101").how == "told"
    game.do(Reveal("0909"))
    assert not game.turn_to("Test").knows("0909")
    game.do(Merge("Crows"))
    assert game.knows("0909")
    assert {key.partition("/")[0] for key in game.world.sightings} == {"1"}


def test_halves_of_a_lost_party_stay_lost_and_pool_what_they_saw():
    game = March()
    game.get_lost()
    game.split().do(Merge("Crows"))
    assert (game.party.position.true, game.party.position.believed) == ((6, 3), (5, 3))
    game.do(Travel(miles=1))
    assert game.knows("0603").how == "visited"


def test_the_gm_hears_of_paths_that_cross_during_a_long_stay(game):
    game.do(PlaceParty("0504"))
    game.party.minute += 5 * DAY
    game.do(PlaceParty("0101"))
    game.turn_to("Crows").do(Travel(direction="north", miles=12))
    assert "Paths cross in hex 0504: Test was there from Day 1, 08:00 to Day 6" in game.told


def test_the_gm_hears_once_of_a_party_that_follows_another_over_small_hexes(game):
    game.do(SetScale(1))
    game.do(Travel(direction="north", miles=4))
    game.turn_to("Crows").do(Travel(direction="north", miles=4))
    news = [one.text for one in game.scene.events if isinstance(one, Told) and not one.minor]
    assert ["is there too" in text for text in news if "Paths cross" in text] == [True]


def test_a_party_that_has_passed_is_tracked_by_the_maps_own_directions(game):
    game.campaign.grid = Grid(pointy=True)
    game.do(Travel(direction="e", miles=12))
    game.turn_to("Crows").party.minute += DAY
    assert real_trail(game.new_scene(), "Test").leads == "east"


def test_a_busy_hex_does_not_forget_a_party_that_is_still_there(game):
    for _ in range(PASSAGES_KEPT + 5):
        game.do(PlaceParty("0505"))
    assert real_trail(game.new_scene(), "Crows") == Spoor(8 * HOUR, "somewhere close by")


def test_nobody_finds_a_trail_from_their_own_future(game):
    game.do(Travel(direction="north"))
    game.turn_to("Crows").do(PlaceParty("0504"))
    assert game.do(Track(party="Test")).title == "🐾 No trail"
    game.do(PassTime(9 * HOUR))
    assert real_trail(game.new_scene(), "Test") == Spoor(16 * HOUR, "north")


def test_a_real_trail_has_its_own_age_and_rain_washes_it_away(game):
    game.do(Travel(direction="north"))
    game.turn_to("Crows").do(PassTime(11 * HOUR))
    targets = []
    for order in (Track("old"), Track(party="Test"), Track("fresh")):
        game.do(order)
        targets += [roll.target for roll in game.rolls("track")]
    assert targets[0] == targets[1] > targets[2]
    game.dice.sky(20 * HOUR, natural=5)
    game.do(PassTime(3 * HOUR))
    game.do(Track(party="Test"))
    assert "washed the tracks away" in game.told
