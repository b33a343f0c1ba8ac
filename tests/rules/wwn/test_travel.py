"""Crossing hexes at each pace, with a map and without."""

import json

import pytest
import yaml

from rules.core.actions.goods import UseCache
from rules.core.actions.night import Choose, MakeCamp, Rest
from rules.core.actions.people import (
    Adjust,
    CreateCharacter,
    CreateParty,
    Give,
    Meet,
    Merge,
    UseSupplies,
)
from rules.core.actions.road import Forage, PassTime, SetScene, Travel
from rules.core.events import PARTY, Marched, seen_by
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.engine.status import clock_line, next_steps
from rules.world.calendar.day_names import COUNTED
from rules.world.maps.knowledge import known
from tests.rules.wwn.small_map import put_on_a_map
from tests.scripted import Game

HOUR = 60


@pytest.fixture
def game():
    return Game("Ann", "Bo", system="wwn")


def hours(game):
    return game.party.minute / HOUR - 8


def where(game):
    return str(game.party.position.true), str(game.party.position.believed)


def look(game, key):
    return known(game.new_scene(), Coord.parse(key))


def mount(game, *names):
    for name in names:
        game.do(CreateCharacter(name, kind="mount"))


@pytest.mark.parametrize("terrain", ["plains", "mountains"])
@pytest.mark.parametrize(
    ("pace", "watches"), [("", 2), ("hustling", 1), ("cautious", 4), ("foraging", 3)]
)
def test_a_hex_is_twelve_miles_and_takes_the_watches_of_the_pace(game, terrain, pace, watches):
    game.do(SetScene(terrain))
    card = game.do(Travel(pace))
    assert (hours(game), game.party.miles) == (watches * 4, pytest.approx(12))
    assert "1 hex, 12 miles" in card.title
    assert len(game.rolls("navigate")) == (pace == "hustling")


def test_the_clock_counts_six_watches_except_in_town(game):
    game.do(Travel("foraging"))
    assert clock_line(game.scene) == "Day 1, 20:00, watch 6 of 6"
    game.do(SetScene("urban"))
    assert clock_line(game.scene) == "Day 1, 20:00"


@pytest.mark.parametrize(
    ("travel", "miles", "taken"),
    [
        (Travel(days=3), 36, 56),
        (Travel("hustling", days=1), 24, 8),
        (Travel("cautious", days=3), 18, 56),
        (Travel("foraging", days=3), 24, 56),
        (Travel(days=2, watches=4), 48, 40),
        (Travel(miles=18), 18, 28),
    ],
)
def test_a_journey_marches_two_watches_a_day_unless_told_more(game, travel, miles, taken):
    game.do(travel)
    assert (game.party.miles, hours(game)) == (pytest.approx(miles), taken)


@pytest.mark.parametrize(("pace", "taken"), [("normal", 12), ("foraging", 16), ("cautious", 28)])
def test_a_second_hex_is_finished_the_same_day_if_four_watches_allow(game, pace, taken):
    game.do(Travel("hustling"))
    game.do(Travel(pace))
    assert (game.party.miles, hours(game)) == (pytest.approx(24), taken)


@pytest.mark.parametrize(
    ("start", "arrival"), [(10, "Day 2, 02:00"), (12, "Day 2, 12:00"), (17, "Day 3, 13:00")]
)
def test_a_slow_hex_begun_late_is_not_marched_through_the_night(game, start, arrival):
    game.do(PassTime((start - 8) * HOUR))
    game.do(Travel("cautious"))
    assert (game.party.miles, COUNTED.at(game.party.minute)) == (pytest.approx(12), arrival)
    assert game["Ann"]["stress"] == 0


def test_progress_carries_over_a_night_and_a_change_of_pace(game):
    assert "50% of the way" in game.do(Travel("cautious", days=1)).lines[-1]
    game.do(Travel())
    assert "camps first" in game.told
    assert (game.party.miles, hours(game)) == (pytest.approx(12), 28)


@pytest.mark.parametrize(
    ("pace", "in_six"), [("normal", 1), ("hustling", 2), ("cautious", 1), ("foraging", 1)]
)
@pytest.mark.parametrize("over", [0, 1])
def test_each_pace_has_its_chance_of_an_encounter(game, pace, in_six, over):
    game.dice.next("encounter-check", in_six + over)
    game.do(Travel(pace))
    assert bool(game.party.pending) is not bool(over)
    assert game.party.miles == pytest.approx(12 if over else 6)
    assert ("Seen from afar" in game.told) is (pace == "cautious" and not over)


def test_the_chance_is_rolled_once_a_hex_however_many_days_that_takes(game):
    game.dice.next("encounter-check", 6, 1)
    game.do(Travel("cautious", days=3))
    assert (game.party.miles, hours(game), len(game.party.pending)) == (pytest.approx(18), 56, 1)


@pytest.mark.parametrize(
    ("option", "taken", "miles"),
    [("continue", 9, 12), ("brief", 8, 12), ("long", 12, 12), ("stop", 5, 6)],
)
def test_an_encounter_takes_an_hour_unless_the_gm_says_otherwise(game, option, taken, miles):
    game.dice.next("encounter-check", 1)
    game.do(Travel())
    marched, met = seen_by(game.scene.events, {PARTY})
    assert type(marched) is Marched
    # For the journal only: the reply has the question, which says as much.
    assert (met.text, met.minor) == ("👣 The party meets something on the way.", True)
    game.answer(option)
    assert (hours(game), game.party.miles) == (taken, pytest.approx(miles))


@pytest.mark.parametrize(
    ("pace", "face", "seen"), [("foraging", 2, True), ("foraging", 3, False), ("normal", 1, False)]
)
def test_foragers_meet_wildlife_on_two_in_six(game, pace, face, seen):
    game.dice.next("wildlife-check", face)
    game.do(Travel(pace))
    assert ("🦌" in game.told, game.party.pending) == (seen, [])


ELK = """
paces: {cautious: {wildlife: 6}, foraging: {wildlife: 6}}
wildlife:
  plains:
    elk: {name: Elk, text: An elk bows., afar: Antlers show., secret: It is a prince., by_day: true}
"""


def meeting_the_elk_if_it_is_about(pace, wait=0):
    game = Game(system="wwn", pack=json.dumps(yaml.safe_load(ELK)))
    game.party.minute += wait
    wildlife = game.new_scene().tables.wildlife
    game.party.met = [key for land in ("plains", "anywhere") for key in wildlife[land]]
    game.party.met.remove("elk")
    game.do(Travel(pace, miles=1, push=True))
    return game


@pytest.mark.parametrize(
    ("pace", "sight"), [("foraging", "An elk bows."), ("cautious", "Antlers show. An elk bows.")]
)
def test_a_packs_animal_is_seen_from_afar_and_only_the_gm_has_its_secret(pace, sight):
    game = meeting_the_elk_if_it_is_about(pace)
    public = str(seen_by(game.scene.events, {PARTY}))
    assert (f"🦌 {sight}" in public, "prince" in public) == (True, False)
    assert "Elk: It is a prince." in game.told


def test_an_animal_of_the_day_is_not_met_after_dark():
    told = meeting_the_elk_if_it_is_about("foraging", wait=14 * HOUR).told
    assert ("🦌" in told, "An elk bows" in told) == (True, False)


@pytest.mark.parametrize(("watches", "stress"), [(2, 0), (3, 4), (4, 8)])
def test_hustling_past_two_watches_costs_a_stress_an_hour(game, watches, stress):
    game.do(Travel("hustling", days=1, watches=watches))
    assert (game["Ann"]["stress"], game["Bo"]["stress"]) == (stress, stress)
    assert [rolled.target for rolled in game.rolls("navigate")] == [8] * watches


def test_any_travel_after_those_two_watches_costs_it_until_sleep(game):
    game.do(Travel("hustling", days=1))
    game.do(Travel(push=True))
    assert game["Ann"]["stress"] == 8
    game.do(Travel("hustling", days=1))
    assert game["Ann"]["stress"] == 8


def test_hustlers_cannot_forage_until_they_sleep(game):
    game.do(Travel("hustling"))
    with pytest.raises(Refusal, match="After hustling"):
        game.do(Forage(character="Ann"))
    game.do(Travel("foraging", push=True))
    assert not game.rolls("forage")
    game.do(Rest())
    game.do(Forage(character="Ann"))
    assert game.rolls("forage")


def test_failed_navigation_loses_half_the_watchs_ground_without_a_map(game):
    game.dice.next("navigate", 3, 4)
    game.do(Travel("hustling", days=1, watches=1))
    assert (hours(game), game.party.miles) == (4, pytest.approx(6))
    assert "wrong way for 2 hours" in game.told


@pytest.mark.parametrize(("face", "miles"), [(1, 60), (6, 120)])
def test_five_days_of_hustling_without_a_map_are_never_slower_than_walking(game, face, miles):
    game.dice.always("navigate", face)
    game.do(Travel("hustling", days=5))
    assert (game.party.miles, len(game.rolls("navigate"))) == (pytest.approx(miles), 10)


@pytest.mark.parametrize(
    ("mounts", "pace", "taken"), [("XY", "hustling", 2), ("X", "hustling", 4), ("XY", "normal", 8)]
)
def test_a_mount_each_hustles_a_hex_in_two_hours(game, mounts, pace, taken):
    mount(game, *mounts)
    game.do(Travel(pace))
    assert hours(game) == taken


def test_mounts_take_a_damage_an_hour_past_two_watches_and_the_gm_confirms_a_death(game):
    mount(game, "X", "Y")
    game.do(Travel("hustling", days=1, watches=3))
    assert (game["X"]["hp"], game["X"]["stress"], game.party.miles) == (2, 0, pytest.approx(72))
    game.do(Travel("hustling", days=1, push=True))
    assert (hours(game), game["X"]["hp"], len(game.party.pending)) == (14, 0, 2)


def test_one_who_is_down_is_carried_but_not_at_a_hustle(game):
    game.do(Adjust("hp", "0", "Ann"))
    with pytest.raises(Refusal, match=r"cannot hurry while it carries Ann \(at 0 HP\)"):
        game.do(Travel("hustling"))
    game.do(Travel(days=2))
    assert "carries Ann" in game.told
    assert (game.party.miles, game["Ann"]["hp"]) == (pytest.approx(24), 1)


def test_a_party_with_too_few_on_their_feet_is_offered_a_camp(game):
    game.do(Adjust("helpless", "1", "everyone"))
    with pytest.raises(Refusal, match="Too few"):
        game.do(Travel())
    assert [offer.label for offer in next_steps(game.scene)] == ["Camp"]


def test_a_journey_stops_once_before_the_stores_run_out(game):
    game.do(Adjust("food", "2"))
    assert "Normal pace" in game.do(Travel(days=3)).title
    assert (hours(game), game.party.pending[0].question(game.scene).options[0].id) == (24, "forage")
    game.dice.always("forage", 6)
    game.answer("forage")
    assert (game.party.miles, game.held("food")) == (pytest.approx(36), 2)


@pytest.mark.parametrize(
    ("choice", "water", "left"),
    [
        ("", 14, (14, 12, 6)),
        ("", 0, (12, 0, 6)),
        ("water", 14, (12, 14, 6)),
        ("fire", 14, (12, 12, 7)),
    ],
)
def test_cautious_travel_meets_one_need_in_camp(game, choice, water, left):
    game.do(SetScene("desert"))
    game.party.stores |= {"fuel": 7, "water": water}
    game.do(Travel("cautious"))
    if not water:
        game.answer("continue")
    game.do(MakeCamp())
    if choice:
        game.do(Choose("need", choice))
    game.do(Rest())
    assert tuple(map(game.held, ("food", "water", "fuel"))) == left
    assert (game["Ann"]["strain"], game.party.camp) == (0, None)


@pytest.mark.parametrize(("pace", "total"), [("foraging", 11), ("normal", 6)])
def test_foragers_make_camp_with_advantage(game, pace, total):
    game.do(Adjust("tent", "0"))
    game.do(Travel(pace))
    game.dice.next("find-shelter", 1, 5, 6)
    game.do(Rest())
    assert game.rolls("find-shelter")[0].total == total


@pytest.mark.parametrize(("skill", "faces", "maps"), [("Craft", (3, 3), 1), ("Notice", (2, 3), 0)])
def test_a_route_map_takes_the_better_of_craft_and_notice(game, skill, faces, maps):
    game.do(Adjust(skill, "2", "Bo"))
    task = f"map-by-{skill.lower()}"
    game.dice.next(task, *faces)
    game.do(Travel("cautious"))
    (rolled,) = game.rolls(task)
    assert (rolled.who, rolled.modifiers, game.held("route-map")) == ("Bo", [("+2", skill)], maps)


@pytest.mark.parametrize(("faces", "charted"), [((4, 4), "scouted"), ((3, 4), "seen")])
def test_a_route_map_charts_the_hexes_around(game, faces, charted):
    put_on_a_map(game)
    game.dice.next("map-by-notice", *faces)
    game.do(Travel("cautious", direction="north"))
    assert look(game, "0506").how == charted


def test_a_route_map_is_no_guide_to_another_map(game):
    put_on_a_map(game)
    game.dice.always("map-by-notice", 6)
    game.do(Travel("cautious", direction="north"))
    game.do(UseCache("route map"))
    put_on_a_map(game)
    assert not any(lot.drawn for lots in game.world.caches.values() for lot in lots)
    game.party.stores["route-map"] = 1
    game.do(Travel("hustling", direction="north"))
    assert game.rolls("navigate")


@pytest.mark.parametrize(("face", "sites"), [(1, 3), (4, 12)])
def test_an_unmarked_hex_has_three_to_twelve_sites(game, face, sites):
    put_on_a_map(game)
    game.dice.always("sites-in-the-hex", face)
    game.do(Travel("cautious", direction="north"))
    truth = game.world.hexes["0507"].sites
    assert (len(truth), look(game, "0507").hex.sites) == (sites, truth[:1])


def test_exploring_a_hex_again_finds_its_sites_one_by_one(game):
    put_on_a_map(game, at0507=Hex("plains", sites=("A well", "A tomb")))
    game.do(Travel("cautious", "0507"))
    for found in ("A tomb", "no more to find"):
        offers = {offer.label: offer.action for offer in next_steps(game.scene)}
        game.do(offers["Explore here"])
        assert found in game.told
    assert (where(game), hours(game)) == (("0507", "0507"), 88)
    game.do(Travel(direction="north"))
    assert (where(game), hours(game)) == (("0506", "0506"), 104)


def test_failed_navigation_veers_in_secret_until_the_next_success(game):
    put_on_a_map(game)
    game.dice.next("navigate", 3, 4)
    game.dice.next("veer", 2)
    game.do(Travel("hustling", direction="north"))
    assert (where(game), hours(game)) == (("0607", "0507"), 4)
    route, marched = seen_by(game.scene.events, {PARTY})
    assert (route.topic, marched.miles) == ("route", pytest.approx(12))
    game.do(Travel("hustling"))
    assert where(game) == ("0606", "0606")


def test_a_lost_party_that_finds_it_has_arrived_marches_no_further(game):
    put_on_a_map(game)
    game.dice.next("navigate", 3, 4)
    game.dice.next("veer", 2)
    game.do(Travel("hustling", direction="north"))
    game.do(Travel("hustling", "0607"))
    assert (where(game), hours(game)) == (("0607", "0607"), 4)


def test_a_night_halfway_out_of_a_towns_hex_is_not_indoors(game):
    put_on_a_map(game, at0508=Hex("plains", landmark="town"))
    game.do(Adjust("stress", "3", "Ann"))
    game.do(Rest())
    game.do(Travel(direction="north", miles=6))
    assert (game["Ann"]["stress"], game.scene.land.is_settlement) == (2, False)


def has_cautious_benefits(game):
    explored = bool(game.rolls("find-site") or game.rolls("map-by-notice"))
    return explored, "careful going" in "".join(game.do(MakeCamp()).lines)


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize(
    ("steps", "earned"),
    [
        ([("normal", 11.9), ("cautious", 0.1)], False),
        ([("cautious", 11.9), ("normal", 0.1)], False),
        ([("normal", 0.1), ("cautious", 11.9)], False),
        ([("normal", 12), ("cautious", 0.1)], False),
        ([("cautious", 11.9), ("cautious", 0.1)], True),
    ],
)
def test_a_paces_benefits_need_the_whole_hex_at_that_pace(game, mapped, steps, earned):
    if mapped:
        put_on_a_map(game)
    for pace, miles in steps:
        game.do(Travel(pace, miles=miles, push=True, direction="north" if mapped else ""))
    assert has_cautious_benefits(game) == (earned, earned)


def test_a_last_step_at_a_foraging_pace_finds_and_doubles_nothing(game):
    game.dice.always("forage", 6)
    game.do(Travel(miles=11.9))
    game.do(Travel("foraging", miles=0.1, push=True))
    assert game.held("food") == 14
    game.do(Forage(character="Ann"))
    assert game.held("food") == 14 + 4


def test_a_step_round_the_hex_does_not_wipe_out_the_pace_it_was_crossed_at(game):
    put_on_a_map(game)
    game.do(Travel(miles=11.9, direction="north"))
    game.do(Travel("cautious", "0508", miles=0.1, push=True))
    game.do(Travel("cautious", miles=0.1, push=True, direction="north"))
    assert where(game) == ("0507", "0507")
    assert has_cautious_benefits(game) == (False, False)


@pytest.mark.parametrize(
    "steps",
    [
        [("normal", 0.1), ("hustling", 11.9)],
        [("hustling", 0.1), ("normal", 11.9)],
        [("normal", 11), ("hustling", 1)],
    ],
)
@pytest.mark.parametrize(("face", "met"), [(2, True), (3, False)])
def test_a_hex_has_the_encounter_chance_of_the_riskiest_pace_used_in_it(game, steps, face, met):
    game.dice.next("encounter-check", face, 1)
    for pace, miles in steps:
        game.do(Travel(pace, miles=miles, push=True))
    assert bool(game.party.pending) is met


def test_a_first_step_at_another_pace_does_not_dodge_the_wildlife(game):
    game.dice.always("wildlife-check", 2)
    seen = []
    for pace, miles in (("normal", 0.1), ("foraging", 1), ("normal", 1), ("foraging", 1)):
        game.do(Travel(pace, miles=miles))
        seen.append("🦌" in game.told)
    assert seen == [False, True, False, False]


@pytest.mark.parametrize(
    ("way", "held", "checks"), [("south", 1, 0), ("north", 1, 1), ("south", 0, 1)]
)
def test_a_route_map_spares_navigation_on_its_own_route(game, way, held, checks):
    put_on_a_map(game)
    game.do(Travel("cautious", direction="north"))
    game.do(Rest())
    if not held:
        game.do(UseSupplies("route map", 1))
    game.do(Travel("hustling", direction=way))
    assert len(game.rolls("navigate")) == checks


@pytest.mark.parametrize("handing", [Give("Crows", "route map", 1), Merge("Test")])
def test_a_route_map_takes_its_route_to_another_party(game, handing):
    put_on_a_map(game)
    game.do(CreateParty("Crows", 2, "Bo"))
    mappers, crows = game.world.parties.values()
    game.do(Travel("cautious", direction="north"))
    game.do(Rest())
    game.party = crows
    game.do(Travel(direction="north"))
    game.do(Meet("Test"))
    game.party = mappers if isinstance(handing, Give) else crows
    game.do(handing)
    game.party = crows
    game.do(Travel("hustling", direction="south"))
    assert (where(game)[0], game.rolls("navigate")) == ("0508", [])
