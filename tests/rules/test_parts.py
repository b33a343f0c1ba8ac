"""Parts of play switched off in every game, from the start or in the middle of things."""

import pytest

from rules.core.actions.maps import PlaceParty
from rules.core.actions.night import Choose, ChooseDream, MakeCamp, OrderCharacter, Rest
from rules.core.actions.people import (
    AddSupplies,
    Adjust,
    CreateCharacter,
    CreateParty,
    OrderParty,
    Outfit,
    RetireCharacter,
    UseSupplies,
)
from rules.core.actions.road import (
    ChangeWeather,
    Check,
    ExplainRule,
    FaceHazard,
    Forage,
    PassTime,
    Purify,
    RollEncounter,
    SetHouseRule,
    SetScene,
    Travel,
)
from rules.core.dice.source import keyed_dice
from rules.core.events import Changed, Rolled, Subject, Told
from rules.core.game_time import DAY, HOUR
from rules.core.grid import USUAL_GRID, Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.engine.pauses.decisions import offers_now
from rules.games.registry import GAMES
from rules.party.people.sheets import ailments
from rules.play import vocabulary
from tests.rules.laws.playing import dry_lands, see_through
from tests.scripted import ALL_OFF, Game, replace_map

PROVISIONS = {"food", "water", "fuel", "waterskin", "tent", "tinderbox"}
QUIET = {"encounters": "none", "hazards": "off"}
every_game = pytest.mark.parametrize("system", GAMES)


def party(system, seed=None, **house_rules):
    dice = None if seed is None else keyed_dice(str(seed))
    return Game("Ann", "Bo", system=system, dice=dice, **QUIET | house_rules)


def switch(game, part, value):
    return game.do(SetHouseRule(part, value))


def troubles(game):
    return [one for who in game.party.characters for one in ailments(game.new_scene(), who)]


def subjects(events):
    return {event.topic for event in events if isinstance(event, Told)}


def labels(game):
    return [offer.label for offer in offers_now(game.new_scene())]


def empty_handed(system, land="desert"):
    game = party(system)
    game.do(SetScene(land))
    game.party.stores.clear()
    return game


def on_a_map(game, land="forest"):
    replace_map(
        game.new_scene(), {coord: Hex(land) for coord in USUAL_GRID.within(Coord(20, 20), 18)}
    )
    game.do(PlaceParty("2020"))
    return game


def fastest_pace(system):
    tables = GAMES[system].built_in_tables
    return max(tables.paces, key=lambda key: tables.paces[key].miles_a_day(tables.roads))


def lost_party(system):
    """The first that strays, of parties that hurry through a forest."""
    for seed in range(200):
        game = on_a_map(party(system, seed, needs="off"))
        for _ in range(8):
            see_through(game, Travel(fastest_pace(system), direction="north", miles=12))
            if game.party.position.true != game.party.position.believed:
                return game
    raise AssertionError("nobody was ever lost")


# Needs


@every_game
def test_without_needs_no_land_costs_or_stops_anything(system):
    for land in dry_lands(GAMES[system]):
        game = party(system, **ALL_OFF)
        for hazard in GAMES[system].built_in_tables.hazards:
            game.dice.always(hazard, 1)
        game.do(SetScene(land))
        game.do(ChangeWeather("light-rain"))
        game.do(Travel(days=5))
        assert not game.party.pending, land
        assert not troubles(game), land
        changed = {event.key for event in game.scene.events if isinstance(event, Changed)}
        assert not changed & PROVISIONS, land


@every_game
def test_a_newcomer_brings_no_rations(system):
    assert PROVISIONS & party(system).party.stores.keys()
    assert not PROVISIONS & party(system, needs="off").party.stores.keys()


@every_game
def test_stores_wait_untouched_while_needs_are_off(system):
    game = party(system)
    game.party.perishable = [(game.party.minute + DAY, 3)]
    before = dict(game.party.stores)
    switch(game, "needs", "off")
    see_through(game, Travel(days=4))
    game.do(RetireCharacter("Bo"))
    switch(game, "needs", "on")
    game.do(PassTime(1))
    assert {item: game.held(item) for item in PROVISIONS} == {
        item: before.get(item, 0) for item in PROVISIONS
    }


@every_game
@pytest.mark.parametrize(
    "action",
    [
        Forage(character="Ann"),
        Forage("water", "Ann"),
        Purify(),
        OrderParty(forage=True),
        AddSupplies("rations", 2),
        UseSupplies("water", 1),
    ],
    ids=repr,
)
def test_what_is_only_about_needs_says_so_and_offers_the_switch(system, action):
    game = party(system, needs="off")
    with pytest.raises(Refusal, match="“Needs” is off") as refusal:
        game.do(action)
    game.do(refusal.value.offers[0].action)
    assert game.scene.tables.parts.needs


@every_game
def test_nothing_of_a_part_that_is_off_is_suggested(system):
    scene = party(system, **ALL_OFF).new_scene()
    for subject in ("item", "stocked", "adjustable", "test", "pace"):
        words = vocabulary(scene, subject).keys()
        assert not words & {*PROVISIONS, "forage", "foraging", "navigate"}, subject


@every_game
def test_switching_needs_off_ends_hunger_and_thirst(system):
    game = empty_handed(system, "plains")
    see_through(game, PassTime(3 * DAY, sleeping=True))
    assert troubles(game)
    switch(game, "needs", "off")
    assert not [one for one in troubles(game) if "without" in one or "unfed" in one]
    assert not any(who["hunger"] or who["thirst"] for who in game.party.characters)
    see_through(game, Rest("extended", days=20))
    assert not troubles(game)


@every_game
@pytest.mark.parametrize("hours", [1, 5, 15, 23])
def test_no_meal_is_owed_for_the_days_that_needs_were_off(system, hours):
    def eaten_in_a_day(days_off):
        game = party(system)
        switch(game, "needs", "off")
        see_through(game, PassTime(days_off * DAY + hours * HOUR, sleeping=True))
        switch(game, "needs", "on")
        before = game.held("food")
        game.do(PassTime(1, sleeping=True))
        assert game.held("food") == before
        see_through(game, PassTime(DAY - 1, sleeping=True))
        assert not troubles(game)
        return before - game.held("food")

    assert 0 < eaten_in_a_day(9) == eaten_in_a_day(0) <= 2


@every_game
def test_a_party_that_joined_without_needs_is_offered_an_outfit(system):
    game = party(system, needs="off")
    assert Outfit() in [offer.action for offer in switch(game, "needs", "on").offers]
    assert "Outfit party" in labels(game)
    game.do(Travel(days=3))
    assert game.question.options[0].id == "outfit"
    game.answer("outfit")
    assert game.held("food")
    assert not troubles(game)
    game.party.stores.pop("food")
    assert "Outfit party" not in labels(game)


@every_game
def test_a_party_that_ran_out_by_itself_is_offered_none(system):
    game = empty_handed(system, "plains")
    switch(game, "needs", "off")
    assert not switch(game, "needs", "on").offers


@every_game
def test_a_journey_stopped_for_stores_goes_on_once_needs_are_off(system):
    game = empty_handed(system)
    game.do(Travel(days=2))
    assert game.party.pending
    assert switch(game, "needs", "off").steps
    assert [option.id for option in game.question.options] == ["continue", "stop"]
    game.answer("continue")
    assert game.party.miles
    assert (game.party.pending, game.party.journey) == ([], None)


def test_a_night_begun_in_want_ends_in_comfort():
    game = empty_handed("nowhere-land", "plains")
    game.do(PassTime(15 * HOUR, sleeping=True))
    game.party.lean_to, game.party.camp.fire, game.party.rest.quality = False, False, "desperate"
    switch(game, "needs", "off")
    game.do(Rest())
    assert "Comfortable camp" in game.told
    assert not game["Ann"]["exhaustion"]


def test_rest_heals_without_needs():
    nowhere, wwn = party("nowhere-land", needs="off"), party("wwn", needs="off")
    nowhere.do(Adjust("forma-wounds", "3", "Ann"))
    wwn.do(Adjust("hp", "2", "Ann"))
    for game in (nowhere, wwn):
        game.do(SetScene("desert"))
        game.do(Rest())
    # Heavy rest and a comfortable camp heal one each; a night gives back HP equal to level.
    assert (nowhere["Ann"]["forma-wounds"], wwn["Ann"]["hp"]) == (1, 3)


def test_an_order_to_cook_waits_for_needs_to_come_back():
    game = party("nowhere-land")
    game.do(OrderCharacter("Ann", (("activity", "cook"),)))
    switch(game, "needs", "off")
    assert "Cook" not in str(game.do(MakeCamp()))
    with pytest.raises(Refusal, match="“Needs” is off"):
        game.do(Choose("activity", "forage", "Bo"))
    game.do(Rest())
    assert "cook" not in game.told
    switch(game, "needs", "on")
    game.do(MakeCamp())
    game.do(Rest())
    assert "cooks a hot meal" in game.told


def test_a_journey_at_the_foraging_pace_goes_on_at_the_usual_one():
    game = empty_handed("wwn")
    game.do(Travel("foraging", days=2))
    switch(game, "needs", "off")
    game.answer("continue")
    assert (game.party.miles, game.held("food")) == (24, 0)
    with pytest.raises(Refusal, match="“Needs” is off"):
        game.do(Travel("foraging"))


def test_the_travel_button_never_keeps_a_pace_that_is_off():
    game = party("wwn")
    game.do(Travel("foraging", miles=2))
    switch(game, "needs", "off")
    assert offers_now(game.new_scene())[0].action == Travel()


def test_a_hazard_that_the_gm_calls_still_hurts_but_takes_no_food():
    game = party("wwn")
    food = game.held("food")
    switch(game, "needs", "off")
    game.dice.always("ford", 1)
    game.do(FaceHazard("ford", "Ann"))
    assert (game["Ann"]["hp"] < 6, game.held("food")) == (True, food)


def test_no_encounter_is_about_losing_the_food():
    spoilers = {
        key
        for entries in GAMES["nowhere-land"].built_in_tables.encounters.values()
        for key, entry in entries.items()
        if PROVISIONS & entry.harm.loses.keys()
    }
    met = {}
    for value in ("environment", "off"):
        game = party("nowhere-land", 1, needs=value)
        for _ in range(40):
            game.do(RollEncounter())
        met[value] = bool(spoilers & {*game.party.met})
    assert met == {"environment": True, "off": False}


def test_a_check_that_was_awaited_against_the_cold_is_no_longer_wanted():
    game = party("nowhere-land", rolls="players")
    game.do(SetScene("plains", "cold"))
    game.do(PassTime(6 * HOUR))
    assert game.question.lines
    switch(game, "needs", "off")
    assert game.question.prompt == "No check is wanted now."
    game.answer("continue")
    assert (game.party.minute, game.party.pending, troubles(game)) == (14 * HOUR, [], [])


# Sleep


@every_game
def test_without_sleep_nobody_minds_a_missed_night(system):
    minded, unminded = party(system, needs="off"), party(system, needs="off", sleep="off")
    assert Subject.COLLAPSE in subjects(see_through(minded, PassTime(3 * DAY)))
    assert troubles(minded)
    assert Subject.COLLAPSE not in subjects(see_through(unminded, PassTime(3 * DAY)))
    assert not troubles(unminded)


@every_game
def test_without_sleep_and_needs_journeys_still_camp_and_dream(system):
    game = party(system, 1, needs="off", sleep="off")
    game.do(Travel(days=8))
    assert game["Ann"].rested_night == 7
    assert game.scene.dreams


@every_game
def test_a_day_without_sleep_still_allows_another_march(system):
    game = party(system, **ALL_OFF)
    game.do(Travel(days=1))
    game.do(PassTime(DAY + 16 * HOUR))
    game.do(Travel(miles=1))
    assert "camps first" not in game.told


@every_game
def test_the_hours_awake_start_again_when_sleep_comes_back(system):
    game = party(system, needs="off", sleep="off")
    game.do(PassTime(2 * DAY + 23 * HOUR))
    switch(game, "sleep", "on")
    assert Subject.COLLAPSE not in subjects(see_through(game, PassTime(23 * HOUR)))
    assert Subject.COLLAPSE in subjects(see_through(game, PassTime(HOUR)))


@pytest.mark.parametrize("system", ["wwn", "any", "5e"])
def test_switching_sleep_off_forgets_the_nights_missed(system):
    game = party(system, needs="off")
    game.dice.always("physical", 1)
    see_through(game, PassTime(2 * DAY))
    assert [one for one in troubles(game) if "night" in one.lower()]
    switch(game, "sleep", "off")
    assert not [one for one in troubles(game) if "night" in one.lower()]
    assert not game["Ann"].conditions


# Navigation


@every_game
@pytest.mark.parametrize("mapped", [False, True])
def test_without_navigation_nobody_is_lost_or_rolls_for_it(system, mapped):
    for seed in range(8):
        game = party(system, seed, needs="off", navigation="off")
        on_a_map(game) if mapped else game.do(SetScene("forest"))
        events = see_through(game, Travel(fastest_pace(system), direction="north" * mapped, days=4))
        assert Subject.LOST not in subjects(events)
        assert not [one for one in events if isinstance(one, Rolled) and one.key == "navigate"]
        assert not mapped or game.party.position.true == game.party.position.believed


def test_no_weather_hides_the_way():
    miles = {}
    for value in ("on", "off"):
        game = party("nowhere-land", navigation=value)
        card = game.do(ChangeWeather("gravity-shift", 12))
        assert ("No way can be kept" in str(card)) == (value == "on")
        game.do(Travel())
        miles[value] = game.party.miles
    assert miles == {"on": 0, "off": 24}


@every_game
def test_a_party_lost_on_a_map_is_put_right(system):
    game = lost_party(system)
    true = game.party.position.true
    switch(game, "navigation", "off")
    assert "The map is put right" in game.told
    position = game.party.position
    assert (position.believed, position.true, position.veer_hexes) == (true, true, 0)


@every_game
def test_a_party_astray_off_a_map_loses_no_more_hours(system):
    game = party(system, needs="off")
    game.party.march.astray = 3 * HOUR
    game.party.leg.due["trouble"] = 0.5
    switch(game, "navigation", "off")
    assert "finds its way again" in game.told
    straight = party(system, needs="off", navigation="off")
    for one in (game, straight):
        one.do(Travel(days=1))
    assert (game.party.miles, game.party.pending) == (straight.party.miles, [])


@every_game
def test_the_navigators_commands_say_that_it_is_off(system):
    rolls_checks = not GAMES[system].built_in_tables.checks.asked
    for action in [OrderParty(navigator="Ann"), *[Check("navigate", "Ann")] * rolls_checks]:
        with pytest.raises(Refusal, match="“Navigation” is off"):
            party(system, navigation="off").do(action)


# Encounters, hazards and dreams


@every_game
def test_off_and_on_are_words_for_every_part(system):
    game = party(system)
    for part, stored in ALL_OFF.items():
        switch(game, part, "Off")
        assert game.campaign.house_rules[part] == stored
        assert not game.scene.tables.parts.has(part)
        switch(game, part, "on")
        assert game.scene.tables.parts.has(part)


def test_nowhere_land_keeps_its_two_rules_for_needs():
    options = GAMES["nowhere-land"].built_in_tables.switches["needs"].options
    assert [*options] == ["environment", "exploration", "off"]


@every_game
@pytest.mark.parametrize("start", [Travel(miles=0.5), PassTime(14 * HOUR + 1, sleeping=True)])
def test_an_encounter_that_was_in_store_is_called_off(system, start):
    game = party(system, encounters="common")
    game.do(SetScene(add="hostile" if system == "nowhere-land" else "dangerous"))
    for purpose in ("encounter-check", "night-check"):
        game.dice.always(purpose, 1)
    game.dice.always("navigate", 5)
    game.do(start)
    assert game.party.leg.due or game.party.rest.encounter_at
    switch(game, "encounters", "off")
    game.do(Travel(days=2))
    assert not game.party.met


@pytest.mark.parametrize("system", ["nowhere-land", "any"])
def test_without_hazards_the_land_springs_none(system):
    sprung = {}
    for value in ("on", "off"):
        game = party(system, needs="off", navigation="off", hazards=value)
        game.do(SetScene("swamp"))
        game.dice.always("hazard-check", 1)
        sprung[value] = Subject.HAZARD in subjects(see_through(game, Travel(days=1)))
    assert sprung == {"on": True, "off": False}


@every_game
def test_without_dreams_only_the_gms_come(system):
    game = party(system, 1, **ALL_OFF)
    game.do(Travel(days=8))
    assert not game.scene.dreams
    game.do(ChooseDream("Ann", "nightmare"))
    game.do(Rest())
    assert [call.character for call in game.scene.dreams] == [game["Ann"].id]


# Every party, and the rules


@every_game
def test_a_switch_reaches_every_party_and_tells_those_that_it_changes(system):
    game = party(system, needs="off")
    game.do(CreateCharacter("Cy"))
    game.do(CreateParty("Crows", 2, "Cy"))
    crows = next(one for one in game.world.parties.values() if one.name == "Crows")
    switch(game, "sleep", "off")
    assert not game.scene.notices
    crows.march.astray = HOUR
    switch(game, "navigation", "off")
    assert not crows.march.astray
    switch(game, "needs", "on")
    ((told, notice),) = game.scene.notices
    assert (told.name, "/gm outfit" in notice) == ("Crows", True)


@pytest.mark.parametrize(
    ("system", "topic", "part"),
    [
        (system, key, part)
        for system, game in GAMES.items()
        for key, topic in game.built_in_tables.topics.items()
        for part in topic.parts
    ],
)
def test_the_rules_say_when_a_topics_part_is_off(system, topic, part):
    on = Game(system=system, load="on").do(ExplainRule(topic))
    off = Game(system=system, **{"load": "on", part: ALL_OFF[part]}).do(ExplainRule(topic))
    assert "is off in this campaign" not in str(on)
    assert "is off in this campaign" in off.lines[0]
    assert {one.action.rule for one in off.offers} == {part}


@every_game
def test_every_part_has_a_topic(system):
    topics = GAMES[system].built_in_tables.topics.values()
    assert {part for topic in topics for part in topic.parts} == {*ALL_OFF}
