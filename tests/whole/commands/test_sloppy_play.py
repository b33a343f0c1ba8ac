"""What people really type, and what they do while play is paused."""

import pytest


@pytest.mark.parametrize(
    ("system", "typed", "line"),
    [
        ("nowhere-land", "Rations", "Food 14 → 16"),
        ("nowhere-land", "firewood", "Fuel 7 → 9"),
        ("nowhere-land", "Lucky coin", "only carried"),
        ("wwn", "torches", "Torch 6 → 8"),
        ("wwn", "oil", "Lantern oil 0 → 2"),
    ],
)
async def test_supplies_go_by_their_everyday_names(server, system, typed, line):
    table = await server.start(system)
    assert line in (await table.ann("supplies add", item=typed, amount=2)).text


async def test_a_warning_is_not_repeated_once_it_is_mended(table):
    await table.gm("gm scene", terrain="Deserts")
    assert "lacks desert robes" in (await table.gm("travel")).text
    outfitted = await table.gm("gm outfit")
    assert "lacks" not in outfitted.text
    assert "12 miles" in (await table.gm.press(outfitted, "Continue")).text


async def test_a_warning_stands_if_the_change_did_not_mend_it(table):
    await table.gm("gm scene", terrain="desert")
    await table.gm("travel")
    await table.ann("supplies add", item="rope", amount=1)
    assert (
        "⏸️ This land can kill, and the party lacks desert robes"
        in (await table.gm("party show")).text
    )


async def test_the_gm_speaks_for_a_player_openly_and_for_one_night(table):
    panel = await table.gm("camp")
    await table.gm.choose(panel, "Ann", "Deep rest", "Ready")
    assert "The GM speaks for Ann" in (await table.bo("log")).text
    assert "Deep" not in (await table.ann("party orders")).text


async def test_damage_and_healing_stop_at_the_bounds(server):
    table = await server.start("wwn")
    assert "HP 6 → 0" in (await table.ann("character mark", what="HP", amount="-8")).text
    assert "HP 0 → 6" in (await table.ann("character mark", what="HP", amount="+20")).text
    assert (await table.ann("character mark", what="HP", amount="20")).refused


async def test_the_dead_keep_their_sheet_and_their_player_is_told(table):
    await table.gm("gm death", character="Bo")
    assert "Died on Day 1" in (await table.ann("character show", character="Bo")).text
    assert "Bo has died" in (await table.bo("forage")).text


async def test_food_found_and_food_eaten_are_told_apart(table):
    table.dice.next("food-found", 1)
    assert "Food 14 → 13 (+1 foraged, −2 used)" in (await table.ann("forage")).text


async def test_a_march_to_midnight_is_logged_on_its_own_day(table):
    await table.gm("gm time", hours=8)
    assert "Day 2, 00:00" in (await table.gm("travel", miles=24, push=True)).text
    assert "24 miles · Plains" in (await table.ann("log", day="1")).text


@pytest.mark.parametrize(
    ("word", "topic"), [("lost", "Navigation"), ("starvation", "Hunger"), ("fatigue", "Exhaustion")]
)
async def test_rules_are_found_by_everyday_words(table, word, topic):
    assert topic in (await table.ann("rules", topic=word)).text.splitlines()[0]


@pytest.mark.parametrize("dice", ["2d6 gold 1d4", "2d6 adv", "1d20+3 + strength"])
async def test_a_roll_that_would_quietly_mean_less_is_refused(table, dice):
    assert (await table.ann("roll", dice=dice)).refused
