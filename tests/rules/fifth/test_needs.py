"""Food, water, the spells that provide them, and going without."""

from itertools import product

import pytest

from rules.core.actions.night import Choose, MakeCamp, OrderCharacter, Ready
from rules.core.actions.people import CreateCharacter, UseSupplies
from rules.core.actions.road import PassTime, Travel
from rules.engine.hardship.portions import share_out
from tests.rules.fifth.playing import (
    DAY,
    add_mount,
    both_editions,
    levels_after,
    night_on,
    party,
    set_exhaustion,
)

NO_FOOD, HALF_FOOD, SCRAPS = {"food": 0}, {"food": 0.5}, {"food": 0.25}
NO_WATER, HALF_WATER, PLENTY = {"water": 0}, {"water": 0.5}, {}


def cast(game, spells, name="Ann"):
    game.do(OrderCharacter(name, (("spells", spells),)))


@both_editions
@pytest.mark.parametrize(("size", "need"), [("Tiny", 0.25), ("Small", 1), ("Large", 4)])
def test_a_day_takes_a_pound_and_a_gallon_by_size_and_mounts_graze(edition, size, need):
    game = party(edition, Ann=size, Bo="")
    add_mount(game)
    night_on(game, food=10, water=10)
    assert (game.held("food"), game.held("water")) == (9 - need, 9 - need)


@pytest.mark.parametrize(("edition", "gallons"), [("2024", 1), ("2014", 2)])
def test_water_when_it_is_hot(edition, gallons):
    game = party(edition, "desert")
    night_on(game, water=10)
    assert game.held("water") == 10 - gallons


def test_in_2024_no_food_tells_on_the_fifth_day_and_each_after():
    assert levels_after(party(), [NO_FOOD] * 7) == [0, 0, 0, 0, 1, 2, 3]


def test_in_2024_half_rations_do_no_harm():
    game = party()
    assert levels_after(game, [HALF_FOOD | HALF_WATER] * 8) == [0] * 8
    assert "Half food for Ann" in game.told
    set_exhaustion(game, 3)
    assert levels_after(game, [HALF_FOOD]) == [2]


@pytest.mark.parametrize(("face", "level"), [(10, 0), (9, 1)])
def test_in_2024_scraps_take_a_save_and_are_served_only_when_nothing_would_be_worse(face, level):
    game = party()
    game.dice.always("malnutrition", face)
    assert (levels_after(game, [SCRAPS] * 4), game.held("food")) == ([0] * 4, 0.25)
    assert (levels_after(game, [SCRAPS]), game.held("food")) == ([level], 0)
    assert (game.rolls("malnutrition")[0].target, game["Ann"]["hunger"]) == (10, 0)


def test_in_2024_under_half_the_water_costs_a_level():
    assert levels_after(party(), [{"water": 0.25}, NO_WATER, NO_WATER]) == [1, 2, 3]


@pytest.mark.parametrize(("con", "days"), [(16, 6), (10, 3), (8, 2), (3, 1)])
def test_in_2014_one_lasts_three_days_and_the_constitution_modifier(con, days):
    game = party("2014", Ann=f"Con {con}")
    assert levels_after(game, [NO_FOOD] * (days + 2)) == [0] * days + [1, 2]


def test_in_2014_half_rations_count_half_a_day_and_a_full_day_resets_the_count():
    assert levels_after(party("2014"), [HALF_FOOD] * 7) == [0] * 6 + [1]
    meals = [*[NO_FOOD] * 2, HALF_FOOD, PLENTY, *[NO_FOOD] * 3, HALF_FOOD]
    assert levels_after(party("2014"), meals) == [0] * 7 + [1]


@pytest.mark.parametrize(("face", "levels"), [(15, [0, 0]), (14, [1, 3])])
def test_in_2014_half_the_water_takes_a_save(face, levels):
    game = party("2014")
    game.dice.always("dehydration", face)
    assert levels_after(game, [HALF_WATER] * 2) == levels
    assert game.rolls("dehydration")[0].target == 15


def test_in_2014_less_allows_no_save_and_the_exhausted_take_two_levels():
    game = party("2014")
    assert levels_after(game, [{"water": 0.25}, NO_WATER]) == [1, 3]
    assert not game.rolls("dehydration")


@both_editions
def test_exhaustion_from_want_stays_until_a_full_days_worth(edition):
    game = party(edition)
    game.dice.always("dehydration", 20)
    assert levels_after(game, [NO_WATER, HALF_WATER, HALF_WATER, PLENTY]) == [1, 1, 1, 0]


def test_other_exhaustion_still_goes_meanwhile():
    game = party()
    night_on(game, **NO_WATER)
    set_exhaustion(game, 3)
    assert levels_after(game, [HALF_WATER] * 3) == [2, 1, 1]


def test_a_full_drink_by_day_lets_the_night_remove_it():
    game = party()
    night_on(game, **NO_WATER)
    game.party.stores["water"] = 1
    game.do(UseSupplies("water", 1, "Ann"))
    assert levels_after(game, [HALF_WATER]) == [0]


@pytest.mark.parametrize(("edition", "levels"), [("2024", [1, 0]), ("2014", [2, 1])])
def test_only_in_2014_does_a_long_rest_need_a_meal(edition, levels):
    game = party(edition)
    set_exhaustion(game, 2)
    assert levels_after(game, [NO_FOOD, HALF_FOOD]) == levels


def test_everyone_has_half_before_anyone_has_more_and_the_hungriest_come_first():
    game = party(Ann="", Bo="", Cy="")
    night_on(game, food=2)
    assert ("Half food for Bo and Cy" in game.told, game.held("food")) == (True, 0)
    night_on(game, food=1)
    assert "No food for Ann" in game.told
    night_on(game, food=0.5)
    assert "Half food for Ann." in game.told


@pytest.mark.parametrize("needs", [*product([0.25, 1, 4], repeat=3)])
def test_no_more_is_served_than_there_is_or_than_is_needed(needs):
    for quarters in range(50):
        served = share_out(needs, quarters / 4, [False] * 3)
        assert sum(served) <= quarters / 4
        assert all(one in (0, need / 2, need) for one, need in zip(served, needs, strict=True))
        assert quarters / 4 < sum(needs) or served == [*needs]


@both_editions
def test_a_night_without_sleep_is_told_and_does_no_harm(edition):
    game = party(edition)
    game.do(PassTime(3 * DAY))
    assert "without sleep" in game.told
    assert (game["Ann"]["sleeplessness"], game["Ann"]["exhaustion"]) == (3, 0)


def a_crowd(edition, size):
    game = party(edition)
    for number in range(size - 1):
        game.do(CreateCharacter(f"Porter {number}", kind="hireling"))
    return game


@both_editions
@pytest.mark.parametrize(
    ("spell", "food", "water"),
    [("Goodberry", 10, 0), ("Create Food and Water", 45, 30), ("Create Water", 0, 10)],
)
def test_what_each_spell_provides(edition, spell, food, water):
    game = a_crowd(edition, 50)
    cast(game, spell)
    night_on(game, food=50, water=50)
    assert (game.held("food"), game.held("water")) == (food, water)


def test_a_berry_feeds_someone_large_as_well():
    game = party(Ann="Large")
    cast(game, "goodberry")
    night_on(game, food=0)
    assert not game["Ann"]["hunger"]


def test_a_standing_spell_carries_a_journey_with_no_stop_and_no_spoilage():
    game = party("2024", "desert", Ann="", Bo="")
    cast(game, "Create Food and Water + Tiny Hut")
    game.party.stores = {"waterskin": 2}
    game.do(Travel(days=10))
    assert (game.party.miles, game.party.pending) == (pytest.approx(240), [])
    assert (game.party.stores, game.causes) == ({"waterskin": 2, "water": 1}, ["conjured"])


def test_a_spell_chosen_in_camp_is_for_that_night_only():
    game = party()
    game.do(MakeCamp())
    game.do(Choose("spells", "goodberry", "Ann"))
    game.do(Ready(character="Ann"))
    assert ("Ann casts Goodberry" in game.told, game.held("food")) == (True, 7)
    night_on(game, food=7)
    assert game.held("food") == 6


def test_a_caster_who_is_down_casts_nothing():
    game = party("2014", Ann="", Bo="")
    cast(game, "goodberry")
    set_exhaustion(game, 5)
    night_on(game, food=7)
    assert game.held("food") == 5


@both_editions
def test_a_journey_without_water_stops_again_before_it_kills(edition):
    game = party(edition)
    game.party.stores |= {"water": 0, "food": 99}
    game.do(Travel(days=10))
    game.answer("continue")
    assert game["Ann"]["exhaustion"] == 3
    assert "Ann may not survive" in game.question.prompt
    game.answer("continue")
    assert game["Ann"]["exhaustion"] > 3


def test_in_2014_the_report_says_why_a_hot_day_took_more_water():
    game = party("2014", land="jungle")
    night_on(game)
    assert "Tropical: 2 each" in game.causes
