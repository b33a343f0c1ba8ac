"""Food, water and sleep."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.people import AddSupplies, Adjust, CreateCharacter, Outfit, UseSupplies
from rules.core.actions.road import Check, PassTime, SetScene, Travel
from rules.core.game_time import DAY, HOUR
from tests.examples import examples
from tests.scripted import Game


def outfitted(scene, *names):
    game = Game(*names)
    game.do(scene)
    game.party.stores.clear()
    game.do(Outfit())
    return game


def without(item, **house_rules):
    game = Game(**house_rules)
    game.party.stores |= {"food": 50, "waterskin": 50, "water": 50}
    game.do(Adjust(item, "0"))
    return game


def live_a_day(game):
    """Returns the day's new Wounds. Nobody rests, so that nothing heals, and nobody tires."""
    before = game["Ann"].wounds
    for _ in range(2):
        game["Ann"].awake = 0
        if not game.party.pending:
            game.do(PassTime(DAY // 2))
    return game["Ann"].wounds - before


def penalty(game, test="forma"):
    game.do(Check(test))
    return " ".join(what for what, _ in game.rolls(test)[0].modifiers)


@pytest.mark.parametrize(
    ("scene", "food", "water"),
    [
        (SetScene(), 1, 1),
        (SetScene(climate="arid"), 1, 2),
        (SetScene(climate="cold"), 1, 1.5),
        (SetScene(climate="frozen"), 1, 2),
        (SetScene(climate="desert"), 1, 3),
        (SetScene(climate="tropical"), 1, 2),
        (SetScene(climate="volcanic"), 1, 3),
        (SetScene(climate="high-altitude"), 1, 1.5),
        (SetScene("swamp"), 2, 2),
        (SetScene("jungle"), 2, 2),
        (SetScene("desert"), 2, 3),
        (SetScene("desert", "temperate"), 2, 2),
        (SetScene("mountains"), 1, 1),
        (SetScene(domain="ashen-wastes"), 2, 3),
        (SetScene(domain="frozen-expanse"), 0.5, 2),
    ],
)
def test_a_days_march_takes_a_seventh_of_the_kit(scene, food, water):
    game = outfitted(scene)
    assert (game.held("food"), game.held("water")) == (7 * food, 7 * water)
    game.do(Travel())
    assert (game.held("food"), game.held("water")) == (6 * food, 6 * water)


def test_needs_fall_due_at_noon_and_double_only_on_the_march():
    game = outfitted(SetScene("swamp"))
    game.do(PassTime(4 * HOUR - 1))
    assert game.held("food") == 14
    game.do(PassTime(1))
    assert game.held("food") == 13
    game.do(Travel())
    game.do(PassTime(16 * HOUR))
    assert game.held("food") == 11


def test_halves_are_kept_exactly():
    game = outfitted(SetScene(climate="cold"), "Ann", "Bo", "Cy")
    game.do(Adjust("water", "4.5"))
    game.do(PassTime(4 * HOUR))
    assert game.held("water") == 0
    assert [who["thirst"] for who in game.party.characters] == [0, 0, 0]


def test_whole_rations_go_to_whoever_has_gone_longest_without():
    game = Game("Ann", "Bo")
    for hungers in (0, 1), (1, 1), (1, 2):
        game.do(Adjust("food", "1.5"))
        game.do(PassTime(DAY, sleeping=True))
        assert (game["Ann"]["hunger"], game["Bo"]["hunger"], game.held("food")) == (*hungers, 0.5)


def test_appetites_differ():
    game = Game()
    game.do(CreateCharacter("Mule", "Appetite 2", "mount"))
    game.do(CreateCharacter("Ghost", "Appetite 0", "hireling"))
    assert game.held("food") == 21
    game.do(Adjust("water", "0"))
    game.do(PassTime(4 * HOUR))
    assert (game.held("food"), game["Mule"]["thirst"], game["Ghost"]["thirst"]) == (18, 1, 0)


@pytest.mark.parametrize(
    ("needs", "penalties", "wounds"),
    [
        ("environment", ["", "", "", "−1", "−2", "−3", "−4", "−5"], [0] * 6 + [1, 1]),
        ("exploration", ["", ""] + ["−1 die"] * 6, [0] * 6 + [1, 1]),
    ],
)
def test_eight_days_without_food(needs, penalties, wounds):
    game = without("food", needs=needs)
    days = [(live_a_day(game), penalty(game)) for _ in range(8)]
    assert days == [*zip(wounds, penalties, strict=True)]
    assert penalty(game, "anima") == ("" if needs == "environment" else "−1 die")


@pytest.mark.parametrize(
    ("needs", "days"),
    [
        ("environment", [(0, "−1"), (1, "−2"), (2, "−3")]),
        ("exploration", [(0, "−2 dice"), (2, "−2 dice"), (2, "−2 dice")]),
    ],
)
def test_three_days_without_water(needs, days):
    game = without("water", needs=needs)
    assert [(live_a_day(game), penalty(game, "umbra")) for _ in range(3)] == days
    assert not game.party.pending


@pytest.mark.parametrize(
    ("item", "trait", "days", "purpose"),
    [("food", "hunger", 6, "wasting"), ("water", "thirst", 1, "parching")],
)
def test_the_exploration_chapter_allows_a_test_against_want(item, trait, days, purpose):
    game = without(item, needs="exploration")
    game.do(Adjust(trait, str(days)))
    game.dice.always(purpose, 6)
    game.do(PassTime(4 * HOUR))
    assert ([roll.target for roll in game.rolls(purpose)], game["Ann"].wounds) == ([12], 0)


@pytest.mark.parametrize(
    ("climate", "days"),
    [("temperate", 4), ("cold", 4), ("arid", 2), ("desert", 2), ("tropical", 2), ("volcanic", 2)],
)
def test_thirst_puts_a_life_in_the_gms_hands_twice_as_soon_in_the_heat(climate, days):
    game = without("water")
    game.do(SetScene(climate=climate))
    game.party.stores |= {"desert-robes": 1, "cold-weather-gear": 1, "heat-proof-gear": 1}
    for _ in range(days):
        assert not game.party.pending
        live_a_day(game)
    assert game.question.prompt == "Ann is dying of thirst."


@pytest.mark.parametrize("needs", ["environment", "exploration"])
def test_three_meals_end_hunger(needs):
    game = Game(needs=needs)
    game.do(Adjust("hunger", "5"))
    for _ in range(3):
        assert penalty(game)
        game.do(UseSupplies("food", 1, "Ann"))
    assert not penalty(game)


def test_a_days_water_ends_thirst():
    game = Game()
    game.do(Adjust("thirst", "3"))
    game.do(UseSupplies("water", 1, "Ann"))
    assert (game["Ann"]["thirst"], game.held("water")) == (0, 6)


def test_unboiled_water_is_drunk_last_and_only_when_thirst_would_wound():
    game = Game("Ann", "Bo")
    game.do(Adjust("water", "1"))
    game.do(AddSupplies("foul-water", 3))
    game.do(PassTime(4 * HOUR))
    assert (game.held("water"), game.held("foul-water"), game["Bo"]["thirst"]) == (0, 3, 1)
    game.do(Adjust("fuel", "0"))
    game.do(PassTime(DAY, sleeping=True))
    assert [(roll.who, roll.target) for roll in game.rolls("poison")] == [("Bo", 12)]
    assert (game.held("foul-water"), game["Ann"]["thirst"], game["Bo"]["thirst"]) == (2, 1, 0)


@pytest.mark.parametrize(("faces", "fractures"), [((3, 3, 3), 0), ((3, 3, 2), 1)])
def test_a_day_without_sleep_exhausts_and_tests_anima(faces, fractures):
    game = Game()
    game.dice.next("lost-sleep", *faces)
    game.do(PassTime(DAY - 1))
    assert game["Ann"]["exhaustion"] == 0
    game.do(PassTime(1))
    assert game.rolls("lost-sleep")[0].target == 8
    assert (game["Ann"]["exhaustion"], game["Ann"]["fractures"]) == (1, fractures)


def hunger_after(rations, *names, **house_rules):
    """Each one's hunger and Wounds, after days on which there were these rations."""
    game = Game(*names, **house_rules)
    for food in rations:
        game.party.stores |= {"food": food, "water": len(game.party.characters)}
        for _ in range(2):
            for who in game.party.characters:
                who.awake = 0
            game.do(PassTime(DAY // 2))
    return [(who["hunger"], who.wounds) for who in game.party.characters]


@pytest.mark.parametrize("needs", ["environment", "exploration"])
def test_four_who_share_one_ration_a_day_starve(needs):
    ends = hunger_after([1] * 20, "Ann", "Bo", "Cy", "Di", needs=needs)
    assert all(hunger >= 7 and wounds for hunger, wounds in ends)


@pytest.mark.parametrize("needs", ["environment", "exploration"])
def test_eating_two_days_in_three_does_no_harm(needs):
    assert hunger_after([0, 1, 1] * 10, needs=needs) == [(0, 0)]


@given(st.lists(st.booleans(), min_size=1, max_size=16), st.integers(0, 15))
@examples(60)
def test_one_more_meal_is_never_worse(meals, extra):
    more = [ate or day == extra for day, ate in enumerate(meals)]
    [(hunger, wounds)], [(less_hunger, fewer_wounds)] = hunger_after(meals), hunger_after(more)
    assert less_hunger <= hunger
    assert fewer_wounds <= wounds
