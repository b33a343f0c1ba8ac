"""Boats. 5E's figures are the SRD's, and the other games' are the rulings in docs/boats.md."""

import pytest

from rules.core.actions.goods import UseCache
from rules.core.actions.maps import PaintMap, PlaceParty, Reveal, ShowHex
from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, UseSupplies
from rules.core.actions.road import ChangeWeather, PassTime, SetScene, Travel
from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.world.maps import routes
from rules.world.maps.currents import downstream
from rules.world.maps.generate import generate
from rules.world.maps.generation.region import Region
from rules.world.maps.generation.relief import raise_land
from rules.world.maps.knowledge import chart, forget, glimpse, known
from tests.rules.laws.playing import attempt
from tests.rules.load.playing import QUIET, add_mount, every_game, offered, party, split_off
from tests.scripted import Game, replace_map

NORTH, SOUTH_EAST, SOUTH, SOUTH_WEST = 0, 2, 3, 4
SOURCE, PORT, SEA, ISLE = "0201", "0204", "0205", "0212"


def coast(system="5e", *, at=PORT, boat="", size=4, **house_rules):
    """A river runs down column 2 from the hills to a sea, which has an island in row 12."""
    game = party(system, size, needs="off", **house_rules)
    game.party.stores.clear()
    lands = ["hills", *["plains"] * 3, *["ocean"] * 8]
    hexes = {Coord(x, y): Hex(land) for x in (1, 2, 3) for y, land in enumerate(lands, 1)}
    replace_map(game.new_scene(), hexes | {Coord(2, 12): Hex("plains")})
    game.do(PaintMap(f"{SEA} {SOURCE}", line="river"))
    game.do(PlaceParty(at))
    for key, land in game.world.hexes.items():
        chart(game.scene, Coord.parse(key), glimpse(land, "visited"))
    if boat:
        game.do(AddSupplies(boat, 1))
    return game


def where(game):
    return str(game.party.position.true)


@pytest.mark.parametrize(
    ("vessel", "mph", "hours", "gp"),
    [
        ("rowboat", 1.5, 8, 50),
        ("keelboat", 1, 8, 3000),
        ("sailing-ship", 2, 24, 10_000),
        ("warship", 2.5, 24, 25_000),
        ("longship", 3, 24, 10_000),
        ("galley", 4, 24, 30_000),
    ],
)
def test_off_a_map_water_is_crossed_at_the_vessels_speed_whatever_the_pace(vessel, mph, hours, gp):
    game = party(land="ocean", needs="off")
    assert f"{gp:,} gp" in game.do(AddSupplies(vessel, 1)).lines[0]
    game.do(Travel("fast"))
    assert game.party.miles == pytest.approx(mph * hours)
    game.do(Travel(days=2))
    assert game.party.miles == pytest.approx(mph * 3 * hours)
    assert not any(who["exhaustion"] for who in game.party.characters)


def test_with_no_map_and_no_boat_water_is_crossed_as_land_is():
    game = party(land="ocean", needs="off")
    assert game.do(Travel()).title == "🥾 24 miles · Normal pace"


def test_with_no_map_the_gm_says_when_the_party_goes_downstream():
    game = party(needs="off")
    game.do(AddSupplies("boat", 1))
    game.do(SetScene(add="downstream"))
    assert game.do(Travel()).title == "🛶 36 miles by rowboat"


@every_game
def test_a_ships_day_is_24_hours_and_it_lies_still_for_a_rest(system):
    game = coast(system, boat="ship")
    game.do(ChangeWeather("clear", days=3))
    assert game.do(Travel(to=ISLE, days=1)).title.endswith("48 miles by sailing ship")
    assert (where(game), game.clock()) == ("0208", "Day 2, 08:00")
    game.do(PassTime(12 * 60))
    game.do(Rest())
    assert where(game) == "0208"
    game.do(Travel(miles=2))
    assert (game.party.miles, game.clock()) == (pytest.approx(50), "Day 3, 09:00")


@every_game
def test_a_ship_is_as_far_on_as_the_clock_says_at_any_hour_of_the_night(system):
    game = coast(system, boat="ship")
    game.do(ChangeWeather("clear", days=3))
    assert "💤 The party is asleep." in game.do(Travel(to=ISLE, miles=36)).lines
    assert (where(game), game.clock()) == ("0207", "Day 2, 02:00")
    game.do(Travel(miles=14))
    assert game.clock() == "Day 2, 09:00"


@pytest.mark.parametrize(("weather", "mph"), [("torrential-rain", 1), ("hail", 0)])
def test_weather_slows_or_stops_a_ship_by_night(weather, mph):
    game = coast("nowhere-land", boat="ship")
    game.do(ChangeWeather("clear", days=2))
    game.do(Travel(to=ISLE, miles=28))
    game.do(ChangeWeather(weather, hours=4))
    game.do(Travel(miles=4 * mph + 2))
    assert game.clock() == "Day 2, 03:00"


def test_a_party_sleeps_aboard_a_ship_that_reaches_land_by_night():
    game = coast(at="0209", boat="ship")
    game.do(ChangeWeather("clear", days=2))
    game.do(Travel(to=ISLE))
    assert (where(game), game.clock()) == (ISLE, "Day 2, 08:00")
    assert not game.party.place.is_afloat


@every_game
def test_a_ship_gives_shelter_and_the_sea_no_fresh_water_at_a_rivers_mouth(system):
    game = coast(system, boat="ship")
    game.do(Travel(to=SEA))
    game.campaign.house_rules["needs"] = "on"
    assert "water" not in game.new_scene().land.free
    game.do(PassTime(8 * 60))
    game.do(Rest())
    assert game.new_scene().has_shelter
    assert "shelter" not in game.told


@every_game
def test_a_boat_goes_down_the_river_and_over_the_sea(system):
    game = coast(system, at=SOURCE, boat="boat", load="off")
    card = game.do(Travel(to=ISLE))
    assert card.title.endswith("132 miles by rowboat")
    assert all(deed in game.told for deed in ("goes downstream", "puts out", "lands"))
    # Four hexes of river at 4½ miles an hour, and seven of sea at 1½: 8 days and 2 hours 40.
    assert (where(game), game.clock()) == (ISLE, "Day 9, 10:40")
    assert not game.party.place.is_afloat


def test_a_boat_is_carried_upstream():
    game = coast(boat="rowboat")
    assert game.do(Travel(direction="north")).title == "🥾 24 miles · Normal pace"
    assert game.held("rowboat") == 1


def test_a_route_takes_the_river_only_with_a_boat():
    walking, rowing = coast("wwn", at="0101"), coast("wwn", at="0101", boat="rowboat")
    for game in (walking, rowing):
        game.do(Travel(to="0104", miles=1))
    assert walking.party.position.route == [SOUTH] * 3
    assert rowing.party.position.route == [SOUTH_EAST, SOUTH, SOUTH, SOUTH_WEST]


@pytest.mark.parametrize("order", [Travel(to=ISLE), Travel(to=SEA), Travel(direction="south")])
def test_water_without_a_boat_names_a_way_on(order):
    with pytest.raises(Refusal, match="/supplies add item:rowboat"):
        coast().do(order)


def test_everyone_must_fit_and_a_mount_takes_three_places():
    game = coast(boat="rowboat")
    add_mount(game)
    with pytest.raises(Refusal, match="room for 4 in the rowboat, and the party needs 7"):
        game.do(Travel(to=ISLE))
    game.do(AddSupplies("canoe", 2))
    # The slower sets the speed: 12 miles of river at 4½ an hour, and the rest of 8 hours at 1½.
    assert game.do(Travel(to=ISLE, days=1)).title == "🛶 20 miles by canoe and rowboat"


def test_too_much_for_the_boat_is_cached_on_the_shore():
    game = coast(boat="keelboat")
    # Four of Strength 10 carry 600 lb, and a keelboat half a ton.
    game.do(AddSupplies("Ingot", 17, "100 lb"))
    game.do(Travel(to=ISLE, days=1))
    assert [one.id for one in game.question.options] == ["cache", "stop"]
    game.answer("cache")
    assert game.world.caches[PORT][0].stores == {"Ingot": 1}
    # Three hours to the river's mouth at 4 miles an hour, and five more at 1.
    assert game.party.miles == pytest.approx(17)


def test_a_ship_is_moored_when_the_party_walks_and_is_there_when_it_returns():
    game = coast(boat="ship")
    game.do(Travel(to="0203"))
    game.answer("continue")
    assert (where(game), game.held("sailing-ship")) == ("0203", 0)
    for label in ("Go to the sailing ship", "Take the sailing ship"):
        with pytest.raises(Refusal) as refused:
            game.do(Travel(to=ISLE))
        game.do(offered(refused.value, label))
    game.do(Travel(to=ISLE))
    assert (where(game), game.held("sailing-ship")) == (ISLE, 1)


def test_a_ship_goes_along_the_coast_by_sea():
    game = coast(at="0104", boat="ship")
    assert game.do(Travel(to="0304")).title.endswith("by sailing ship")
    assert where(game) == "0304"


def test_a_keelboat_goes_upstream_only_behind_an_animal():
    game = coast(boat="keelboat")
    game.do(Travel(to=SOURCE))
    assert "An animal could tow it up the river." in game.question.lines
    game.answer("stop")
    add_mount(game)
    game.do(Travel(to=SOURCE))
    assert (where(game), game.held("keelboat")) == (SOURCE, 1)


def test_a_ship_cannot_be_had_where_it_could_never_float():
    game = coast(at=SOURCE, boat="raft")
    with pytest.raises(Refusal, match="by a lake or the sea"):
        game.do(AddSupplies("ship", 1))
    game.do(PaintMap("all", line="erase-river"))
    with pytest.raises(Refusal, match="cannot go overland"):
        game.do(AddSupplies("raft", 1))


@every_game
@pytest.mark.parametrize("loss", [UseSupplies("rowboat", 1), UseCache("rowboat"), None])
def test_a_party_left_with_no_boat_at_sea_can_reach_a_shore_and_no_further(system, loss):
    game = coast(system, boat="rowboat", load="off")
    game.do(Travel(to="0206"))
    if loss:
        game.do(loss)
        assert "4 miles a day" in game.told
    else:
        game.party = split_off(game)
        assert "4 miles a day" in game.scene.notices[0][1]
        assert "is adrift" in game.told
    assert game.do(Travel(to=PORT)).title.endswith("24 miles adrift")
    with pytest.raises(Refusal, match="Open water bars the way"):
        game.do(Travel(direction="south"))


def test_a_pack_can_define_a_vessel():
    pack = '{"gear": {"swan": {"name": "Swan", "vessel": {"mph": 5, "room": 2}}}}'
    game = Game(system="any", pack=pack, **QUIET)
    game.do(SetScene("lake"))
    game.do(AddSupplies("swan", 1))
    assert game.do(Travel()).title == "🛶 40 miles by swan"


@pytest.mark.parametrize(
    ("column", "flow"),
    [
        ("ocean plains plains lake", NORTH),
        ("lake plains hills plains", NORTH),
        ("mountains hills plains plains", SOUTH),
        ("swamp plains plains forest", NORTH),
        ("plains plains plains plains", SOUTH),
    ],
)
@pytest.mark.parametrize("typed", ["0101 0104", "0104 0101"])
def test_a_painted_river_flows_to_its_lowest_end(column, flow, typed):
    game = party()
    replace_map(game.new_scene(), {Coord(1, y): Hex(t) for y, t in enumerate(column.split(), 1)})
    card = game.do(PaintMap(typed, line="river"))
    assert ("0101" if flow == NORTH else "0104") in card.lines[-1].replace("from 010", "")
    assert downstream(game.new_scene(), Coord(1, 2)) == (flow,)


@pytest.mark.parametrize("asked_at", [SOURCE, "0203", SEA])
def test_the_gm_sees_a_rivers_flow_and_turns_it_round_and_back(asked_at):
    game = coast(boat="rowboat")
    before = dict(game.world.hexes)
    assert "The river flows south from 0203, and ends at 0205." in game.do(ShowHex("0203")).lines
    card = game.do(offered(game.do(ShowHex(asked_at)), "Reverse the river"))
    assert "The river flows north from 0203, and ends at 0201." in game.do(ShowHex("0203")).lines
    assert game.do(Travel(to=SOURCE)).title == "🛶 36 miles by rowboat"
    game.do(offered(card, "Reverse the river"))
    assert dict(game.world.hexes) == before


@pytest.mark.parametrize("seed", "abcd")
def test_a_generated_river_flows_as_the_land_was_drained(seed):
    game = party()
    replace_map(game.new_scene(), generate(seed, 20, 15, {}))
    scene, rivers = game.new_scene(), raise_land(Region(seed, 20, 15)).rivers
    flows = {at: [USUAL_GRID.step(at, side) for side in downstream(scene, at)] for at in rivers}
    assert flows
    assert flows == {at: [below] for at, below in rivers.items()}


@pytest.mark.parametrize("orders", [[12], [2, 10], [5, 7]])
def test_water_under_a_fog_stops_a_party_when_the_fog_lifts_however_it_was_ordered(orders):
    game = coast(at="0104")
    forget(game.scene, Coord(1, 5))
    game.do(ChangeWeather("clear"))
    game.do(ChangeWeather("fog", hours=1))
    game.do(Travel(direction="south", miles=orders[0]))
    for miles in orders[1:]:
        attempt(game, Travel(miles=miles))
    assert (game.clock(), game.party.position.heading) == ("Day 1, 09:00", None)
    assert known(game.scene, Coord(1, 5)).hex.terrain == "ocean"


def test_a_course_over_unknown_sea_is_found_without_sounding_all_of_it(monkeypatch):
    game = party("any", needs="off")
    sea = {Coord(x, y): Hex("ocean") for x in range(1, 31) for y in range(1, 31)}
    replace_map(game.new_scene(), sea | {Coord(15, 1): Hex("plains"), Coord(15, 30): Hex("plains")})
    game.do(PlaceParty("1501"))
    game.do(Reveal("1530"))
    game.do(AddSupplies("ship", 1))
    tried, steps = set(), routes._steps_with_boats

    def noting(scene, stage, *more):
        tried.add(stage[0])
        return steps(scene, stage, *more)

    monkeypatch.setattr(routes, "_steps_with_boats", noting)
    assert routes.plot(game.new_scene(), Coord(15, 30)) == [SOUTH] * 29
    assert len(tried) < 300
