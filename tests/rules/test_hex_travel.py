"""Fog, routes and getting lost. A normal day's march on the plains is two hexes."""

from copy import deepcopy
from dataclasses import replace

import pytest

from bot.pictures.hexes.framing import party_view, true_frame
from bot.render.event_lines import details
from bot.render.report import summary
from rules.core.actions.maps import EditHex, Hide, PlaceParty, Reveal
from rules.core.actions.night import Rest
from rules.core.actions.road import ChangeWeather, Forage, Travel
from rules.core.events import GM, PARTY, Told, seen_by
from rules.core.game_time import HOUR
from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.core.state.party import Place
from rules.engine.pauses.decisions import offers_now
from rules.world.maps.authoring.editing import hex_names
from rules.world.maps.knowledge import discover_site, known, look_around, place_names
from rules.world.maps.routes import plot, route_hexes
from tests.scripted import Game, replace_map

NORTH, SOUTH = 0, 3
LEFT, RIGHT = 1, 2


def at(text):
    return Coord.parse(text)


def on_map(changes=(), start="0508", corner=1, size=9, reveal=0, system="nowhere-land"):
    """A party in a square of plains."""
    game, span = Game(system=system), range(corner, corner + size)
    hexes = {Coord(column, row): Hex("plains") for column in span for row in span}
    replace_map(game.new_scene(), hexes | {at(key): land for key, land in dict(changes).items()})
    game.do(Hide(start, 30))
    game.do(PlaceParty(start))
    if reveal:
        game.do(Reveal(start, reveal))
    return game


def look(game, key):
    return known(game.new_scene(), at(key))


def route(game, goal):
    directions = plot(game.new_scene(), at(goal))
    return " ".join(map(str, route_hexes(USUAL_GRID, game.party.position.believed, directions)))


def where(game):
    position = game.party.position
    return str(position.true), str(position.believed)


def as_players_read(game):
    events = seen_by(game.scene.events, {PARTY})
    return summary(events, {}), details(events), offers_now(game.new_scene())


def lose_the_way(game, side=RIGHT, hours=1):
    """Three on four dice fails TN 8 without being critical."""
    game.dice.next("navigate", 1, 1, 2, 2)
    game.dice.next("veer", side)
    game.dice.next("hours-lost", hours)


def two_hexes_astray(direction):
    """With the three miles of an hour lost."""
    return Travel(direction=direction, miles=27, push=True)


@pytest.mark.parametrize(("terrain", "seen"), [("forest", 1), ("plains", 7), ("hills", 19)])
def test_terrain_sets_how_far_a_party_sees(terrain, seen):
    game = on_map({"0505": Hex(terrain)}, start="0505")
    assert len(party_view(game.new_scene())[0].hexes) == seen


def test_fog_hides_the_distance_until_it_lifts():
    game = on_map()
    game.do(ChangeWeather("fog"))
    game.do(PlaceParty("0202"))
    assert not look(game, "0201")
    game.do(ChangeWeather("clear"))
    game.do(Travel(direction="south", miles=1))
    assert look(game, "0201").how == "seen"


def test_each_kind_of_look_shows_only_its_share():
    secret = Hex("plains", name="Oakrest", landmark="village", sites=("Well", "Pit"), notes="Spy")
    game = on_map({"0507": secret})
    assert look(game, "0507").hex == Hex("plains", landmark="village")
    look_around(game.new_scene(), 1, "scouted")
    assert look(game, "0507").hex == replace(secret, sites=(), notes="")
    game.do(Travel(to="oak"))
    assert [discover_site(game.new_scene()) for _ in range(3)] == ["Well", "Pit", ""]
    assert look(game, "0507").hex == replace(secret, notes="")


def test_the_gm_reveals_and_hides_by_a_name_that_players_do_not_know():
    game = on_map({"0101": Hex("plains", name="Élmstead")})
    assert hex_names(game.new_scene(game.player("Ann"))) == {}
    game.do(EditHex("elmstead", name="Ashby"))
    assert hex_names(game.new_scene()) == {"0101": "Ashby"}
    game.do(Reveal("ashby"))
    assert place_names(game.new_scene()) == {"0101": "Ashby"}
    game.do(Hide("ashby"))
    assert (place_names(game.new_scene()), look(game, "0101")) == ({}, None)


def test_an_edit_reaches_a_distant_party_only_when_revealed():
    game = on_map()
    game.do(Travel(direction="north"))
    game.do(EditHex("0508", terrain="swamp"))
    assert look(game, "0508").hex.terrain == "plains"
    game.do(Reveal("0508"))
    assert (look(game, "0508").how, look(game, "0508").hex.terrain) == ("visited", "swamp")


def test_an_edit_underfoot_changes_the_place_but_a_note_does_not():
    game = on_map()
    game.party.place = replace(game.party.place, features=("noisy",))
    game.do(EditHex("0508", notes="A spy"))
    assert game.party.place.features == ("noisy",)
    game.do(EditHex("0508", terrain="tundra", climate="cold"))
    assert (game.party.place.terrain, game.party.place.climate) == ("tundra", "cold")
    game.do(EditHex("0508", climate="none"))
    assert game.party.place.climate == "frozen"


def test_a_map_that_needs_what_the_campaign_lacks_is_refused():
    with pytest.raises(Refusal, match="terrain “fungus”"):
        on_map({"0101": Hex("fungus")})


def test_a_route_goes_round_slow_land_only_when_it_is_known():
    swamps = dict.fromkeys(["0507", "0506", "0505"], Hex("swamp"))
    assert "0506" not in route(on_map(swamps, reveal=9), "0504")
    game = on_map({"0506": Hex("swamp"), "0505": Hex("lake")})
    game.do(Reveal("0504"))
    assert route(game, "0504") == "0508 0507 0506 0505 0504"


def test_a_road_is_quick_and_needs_no_navigation():
    road = dict.fromkeys(["0508", "0507", "0506"], Hex("swamp", roads=(NORTH, SOUTH)))
    game = on_map(road, reveal=9)
    game.do(Travel(to="0506"))
    assert (where(game)[0], game.party.minute, game.rolls("navigate")) == ("0506", 16 * 60, [])


def test_the_reply_names_the_route():
    game = on_map({"0507": Hex("plains", name="Oakrest")}, size=20, reveal=30)
    game.do(Travel(to="0506", miles=1))
    assert "Route: 0508 → Oakrest (0507) → 0506 (2 hexes, 24 miles)." in game.told
    game.do(Travel(to="0520", miles=1))
    assert "Route: 0508 → … → 0520 (12 hexes, 145 miles)." in game.told
    assert "0513 → 0514" in game.told


def test_progress_carries_over_the_night():
    game = on_map()
    game.do(Travel("slow", direction="north"))
    assert (where(game)[0], game.party.position.progress) == ("0507", pytest.approx(0.25))
    game.do(Travel("slow"))
    assert (where(game)[0], game.party.position.progress) == ("0506", pytest.approx(0.5))


def test_each_hex_supplies_the_place_and_new_terrain_calls_for_navigation():
    game = on_map({"0507": Hex("forest"), "0506": Hex("desert", "arid", "ashen-wastes")})
    game.do(Travel(direction="n"))
    assert [roll.target for roll in game.rolls("navigate")] == [8, 12]
    game.do(Travel(miles=3))
    assert game.party.place == Place("desert", "arid", "ashen-wastes")


def test_south_east_across_zero():
    game = on_map(start="-0100", corner=-3)
    game.do(Travel(direction="south-east", miles=12))
    assert where(game)[0] == "0000"


def test_choosing_a_direction_keeps_the_rest_of_the_order():
    with pytest.raises(Refusal, match="Which way") as refusal:
        on_map().do(Travel(days=3))
    assert refusal.value.offers[0].action == Travel(direction="north", days=3)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Travel(to="0507"), "is open water"),
        (Travel(direction="north"), "Open water bars the way north"),
        (Travel(to="0101"), "not on the party's map"),
        (Travel(to="7777"), "not on the party's map"),
        (Travel(to="Atlantis"), "no known place called “Atlantis”"),
        (Travel(to="0508"), "already at"),
    ],
)
def test_a_hopeless_order_names_its_cause(order, cause):
    with pytest.raises(Refusal, match=cause):
        on_map({"0507": Hex("lake")}).do(order)


def test_an_island_cannot_be_reached():
    game = on_map({str(near): Hex("lake") for near in USUAL_GRID.neighbours(at("0503"))}, reveal=9)
    with pytest.raises(Refusal, match="cuts off every known way"):
        game.do(Travel(to="0503"))


def test_unseen_water_stops_the_party_which_then_goes_round():
    game = on_map({"0507": Hex("forest"), "0506": Hex("lake")})
    game.do(Reveal("0505"))
    game.do(Travel(to="0505"))
    assert (where(game)[0], "Open water bars the way" in game.told) == ("0507", True)
    game.do(Travel(days=3))
    assert where(game)[0] == "0505"


def test_a_party_beside_the_edge_of_the_map_does_not_plan_to_cross_it():
    game = on_map({"0105": Hex("lake"), "0205": Hex("lake"), "0204": Hex("lake")}, start="0106")
    game.do(Reveal("0104", 1))
    assert route(game, "0104") == "0106 0206 0306 0305 0304 0203 0104"
    with pytest.raises(Refusal, match="ends to the south-west"):
        game.do(Travel(direction="sw"))


def test_nothing_hidden_changes_the_picture_the_names_or_the_route():
    plain = on_map()
    secret = Hex("lake", "cold", "the-null", "Lair", "cave", (0,), (1,), ("Pit",), "Spy")
    hidden = {key: secret for key in plain.world.hexes if not look(plain, key) and key != "0502"}
    near = {"0507": Hex("plains", "cold", name="Lair", sites=("Pit",), notes="Spy")}
    views = []
    for game in (plain, on_map(hidden | near | {"3030": secret})):
        game.do(Reveal("0502"))
        scene = game.new_scene(game.player("Ann"))
        pictures = party_view(scene), party_view(scene, whole=True)
        views.append((pictures, place_names(scene), hex_names(scene), route(game, "0502")))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    "order", [Travel(direction="north"), Travel(to="0504", days=1), Travel(to="0504", miles=18)]
)
def test_a_lost_party_is_shown_just_what_it_would_be_if_it_were_not(order):
    sure, lost = on_map(reveal=4), on_map(reveal=4)
    lose_the_way(lost)
    shown = [
        (game.do(order), as_players_read(game), game.party.minute, game.party.miles)
        for game in (sure, lost)
    ]
    assert where(lost) == ("0607", "0507")
    assert shown[0] == shown[1]


def test_a_lost_partys_map_is_that_of_a_slower_one():
    sure, lost = on_map(reveal=2), on_map(reveal=2)
    lose_the_way(lost)
    sure.do(Travel(to="0506", miles=21))
    lost.do(Travel(to="0506", days=1))
    assert where(sure) != where(lost)
    assert party_view(sure.new_scene()) == party_view(lost.new_scene())


def test_a_hopelessly_lost_party_is_not_told_so():
    game = on_map()
    game.campaign.house_rules["encounters"] = "none"
    sure = deepcopy(game.party), deepcopy(game.world)
    card = game.do(Travel(direction="north", miles=6))
    shown = as_players_read(game)
    game.party, game.world = sure
    game.dice.next("navigate", 1, 1, 1, 1)
    assert game.do(Travel(direction="north", miles=6)) == card
    assert as_players_read(game) == shown
    assert ("hopelessly lost" in game.told, game.party.position.progress) == (True, 0)


@pytest.mark.parametrize("hours", [1, 3, 6])
def test_being_lost_costs_its_hours_on_a_map(hours):
    game = on_map()
    lose_the_way(game, hours=hours)
    card = game.do(Travel(direction="north"))
    position = game.party.position
    gained = USUAL_GRID.distance(at("0508"), position.believed) + position.progress
    assert (gained * 12, game.party.minute) == (pytest.approx((8 - hours) * 3), 16 * HOUR)
    assert card.title.startswith("🥾 24 miles")


def test_time_spent_getting_past_a_hazard_is_not_counted_as_miles():
    game = on_map()
    game.party.march.delayed = 2 * HOUR
    assert game.do(Travel(direction="north")).title.startswith("🥾 18 miles")
    assert (where(game)[0], game.party.position.progress) == ("0507", pytest.approx(0.5))


def test_a_later_success_puts_the_map_right():
    game = on_map({"0705": Hex("plains", rivers=(NORTH,))})
    lose_the_way(game)
    game.do(two_hexes_astray("north"))
    game.do(Travel(miles=1))
    assert "The navigator sees the mistake: this is hex 0606, not 0506" in game.told
    assert where(game) == ("0606", "0606")
    assert game.party.position.trail == [at("0508"), at("0607"), at("0606")]
    assert (look(game, "0606").how, look(game, "0405")) == ("visited", None)


def test_a_landmark_puts_the_map_right_and_the_party_goes_on_to_its_goal():
    game = on_map({"0607": Hex("plains", name="Oakrest")})
    game.do(Reveal("0505", 1))
    lose_the_way(game)
    game.do(Travel(to="0505"))
    assert "A landmark shows the mistake" in game.told
    assert where(game) == ("0505", "0505")


def test_wrong_turns_that_cancel_out_still_leave_a_map_to_put_right():
    game = on_map()
    lose_the_way(game, RIGHT)
    game.do(two_hexes_astray("north"))
    game.do(Rest())
    lose_the_way(game, RIGHT)
    game.do(two_hexes_astray("south"))
    assert where(game) == ("0508", "0508")
    game.do(Travel(direction="north", miles=1))
    assert "strayed on its way to hex 0508" in game.told
    assert not game.world.notebooks["1"].misplaced


def test_a_shore_keeps_a_party_from_veering():
    game = on_map({"0607": Hex("lake")})
    lose_the_way(game)
    game.do(two_hexes_astray("north"))
    assert where(game) == ("0506", "0506")


def test_unexpected_water_shows_a_lost_party_its_mistake():
    game = on_map({"0606": Hex("lake")}, reveal=9)
    lose_the_way(game)
    game.do(two_hexes_astray("north"))
    assert where(game) == ("0607", "0607")
    assert [e.topic for e in game.scene.events if isinstance(e, Told)].count("found") == 1


def test_hiding_also_takes_what_was_drawn_while_lost():
    game = on_map()
    lose_the_way(game)
    game.do(two_hexes_astray("north"))
    game.do(Hide("0505"))
    assert not look(game, "0505")


def test_a_picture_knows_whether_it_shows_everything():
    game = on_map(size=30, reveal=5)
    assert party_view(game.new_scene())[1]
    game.do(Reveal("3030"))
    game.do(Travel(to="3030", miles=1))
    view, is_all = party_view(game.new_scene())
    assert (is_all, view.route[-1], at("3030") in view.beyond) == (False, at("3030"), True)
    assert at("3030") in party_view(game.new_scene(), whole=True)[0].hexes


def test_the_gms_frame_stays_on_the_map():
    scene = on_map(start="0101", size=100).new_scene()
    assert true_frame(scene, "", whole=False) == ((range(1, 18), range(1, 14)), False)
    assert true_frame(scene, "", whole=True) == ((range(1, 101), range(1, 101)), True)


def test_trouble_from_a_secret_roll_comes_at_an_hour_like_any_encounter():
    game = on_map()
    lose_the_way(game)
    game.dice.next("trouble-while-lost", 1)
    game.dice.next("hour", 3)
    game.dice.next("encounter", 1)
    game.do(Travel(direction="north"))
    assert game.party.pending
    assert game.party.minute == 10 * 60 + 30


def test_walking_from_plains_into_swamp_brings_that_days_hazard_check():
    game = on_map({"0507": Hex("swamp")})
    game.do(Travel(direction="north", miles=11))
    assert not game.rolls("hazard-check")
    game.dice.next("hazard-check", 1)
    game.do(Travel())
    assert (len(game.rolls("hazard-check")), "⚠️" in game.told) == (1, True)


def test_a_hazard_is_met_even_in_the_last_minutes_of_the_day():
    game = on_map({"0506": Hex("swamp")})
    game.party.position.progress = 1 / 24
    game.dice.next("hazard-check", 1)
    game.do(Travel(direction="north"))
    assert (where(game)[0], "⚠️" in game.told) == ("0506", True)


@pytest.mark.parametrize(
    ("land", "prompt"),
    [(Hex("jungle"), "Disease"), (Hex("mountains", "high-altitude"), "altitude")],
)
def test_the_gm_is_prompted_once_on_entering_unhealthy_land(land, prompt):
    game = on_map(dict.fromkeys(["0507", "0506"], land))
    game.do(Travel(direction="north", miles=12))
    assert [e.audience for e in game.scene.events if prompt in getattr(e, "text", "")] == [GM]
    game.do(Travel(miles=1))
    assert prompt not in game.told


def test_a_day_that_ends_on_entering_deadly_land_warns_of_it():
    game = on_map({"0506": Hex("desert")})
    game.do(Travel(direction="north"))
    assert "This land can kill" in game.told


@pytest.mark.parametrize("width", [0, 1])
def test_a_road_whose_middle_is_unseen_is_followed(width):
    forest = {str(coord): Hex("forest") for coord in USUAL_GRID.within(at("0505"), 4)}
    road = {f"050{row}": Hex("forest", roads=(NORTH, SOUTH)) for row in range(2, 9)}
    game = on_map(forest | road, reveal=9)
    game.do(Hide("0505", width))
    assert route(game, "0502") == "0508 0507 0506 0505 0504 0503 0502"
    game.do(Travel(to="0502"))
    assert (game.party.miles, game.rolls("navigate")) == (pytest.approx(72), [])


def test_a_road_that_turns_out_to_bend_is_still_followed():
    forest = {str(coord): Hex("forest") for coord in USUAL_GRID.within(at("0505"), 4)}
    bends = {"0508": (0,), "0507": (1, 3), "0606": (0, 4), "0605": (3, 5), "0505": (0, 2)}
    road = {key: Hex("forest", roads=ways) for key, ways in (bends | {"0504": (3,)}).items()}
    game = on_map(forest | road)
    game.do(Reveal("0504"))
    game.do(Travel(to="0504"))
    assert [str(coord) for coord in game.party.position.trail] == [*road]


def test_a_road_that_is_seen_to_end_is_not_guessed_at():
    road = {"0508": Hex("plains", roads=(NORTH,)), "0507": Hex("plains", roads=(SOUTH,))}
    game = on_map(road | {"0504": Hex("plains", roads=(SOUTH,))}, reveal=9)
    game.do(Hide("0506"))
    assert "0506" not in route(game, "0504")


OAKREST = {"0508": Hex("plains", name="Oakrest", landmark="town", roads=(NORTH,))}
MINUTES_A_MILE = {"nowhere-land": 20, "wwn": 40}


@pytest.mark.parametrize("system", MINUTES_A_MILE)
@pytest.mark.parametrize("miles", [3, 0.05])
def test_going_back_to_town_takes_as_long_as_leaving_it(system, miles):
    game = on_map(OAKREST, system=system)
    game.do(Travel(direction="north", miles=miles))
    assert not game.new_scene().land.is_settlement
    game.do(Travel(to="Oakrest"))
    assert "back to Oakrest (0508)" in game.told
    assert (game.new_scene().land.is_settlement, game.rolls("navigate")) == (True, [])
    assert game.party.miles == pytest.approx(2 * miles)
    assert game.party.minute == 8 * HOUR + 2 * miles * MINUTES_A_MILE[system]
    with pytest.raises(Refusal, match="already at"):
        game.do(Travel(to="Oakrest"))


def test_the_way_back_can_be_taken_in_steps():
    game = on_map(OAKREST)
    game.do(Travel(direction="north", miles=3))
    game.do(Travel(to="Oakrest", miles=2))
    assert not game.new_scene().land.is_settlement
    game.do(Travel())
    assert (game.new_scene().land.is_settlement, game.party.minute) == (True, 10 * HOUR)


def test_a_party_that_got_nowhere_can_go_back_in():
    game = on_map(OAKREST)
    lose_the_way(game, hours=1)
    game.do(Travel(direction="south", miles=3))
    game.do(Travel(to="Oakrest"))
    assert game.new_scene().land.is_settlement


@pytest.mark.parametrize("system", MINUTES_A_MILE)
@pytest.mark.parametrize(
    ("steps", "goal", "miles"),
    [
        ({"n": 3}, "0509", 3 + 3 + 12),
        ({"n": 3}, "0607", 12),
        ({"n": 3, "s": 1}, "0507", 3 + 1 + 10),
        ({"n": 11, "ne": 0.5, "se": 0.5}, "0509", 11.5 + 11.5 + 12),
    ],
)
def test_turning_round_means_walking_back(system, steps, goal, miles):
    game = on_map(system=system)
    for direction, step in steps.items():
        game.do(Travel(direction=direction, miles=step))
    game.do(Travel(to=goal))
    assert (where(game)[0], game.party.miles) == (goal, pytest.approx(miles))


def test_walking_out_and_back_finds_no_fresh_ground():
    game = on_map()
    game.do(Forage())
    game.do(Travel(direction="north", miles=2))
    game.do(Travel(to="0508"))
    game.do(Forage())
    assert game.rolls("forage")[0].target == 14


def test_turning_round_earns_no_new_rolls_that_day():
    game = on_map()
    game.do(Travel(direction="north", miles=1))
    game.do(Travel(direction="south", miles=3))
    assert game.rolls("navigate") + game.rolls("encounter-check") == []


def test_to_and_fro_in_one_hex_meets_as_much_as_walking_straight_on():
    game, met = on_map(system="wwn"), []
    game.dice.always("encounter-check", 1)
    game.dice.always("encounter", 1)
    for direction in ["north", "south"] * 3:
        game.do(Travel(direction=direction, miles=4))
        while game.party.pending:
            met.append(game.party.miles)
            game.answer("brief")
    assert met == pytest.approx([6, 18])


def test_stopping_to_explore_does_not_wipe_the_crossing():
    game = on_map(system="wwn")
    game.do(Travel(direction="north", miles=11.9))
    game.do(Travel("cautious", to="0508", miles=0.01))
    game.do(Travel("cautious", direction="north", miles=0.1, push=True))
    assert where(game)[0] == "0507"
    assert game.rolls("encounter-check") + game.rolls("find-site") == []
