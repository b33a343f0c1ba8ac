"""Setting, ticking and lifting dream limits: what the card says is what then holds."""

import sqlite3
from contextlib import closing

import pytest

from tests.harness import Seen, check_limits, controls_of, text_of

SAMPLES = {
    "water": "You are drowning.",
    "fire": "The barn is ablaze.",
    "spider": "A tarantula.",
    "snake": "A viper.",
    "corpse": "A corpse.",
    "well": "An old well.",
}


@pytest.fixture
async def table(table):
    await table.ann("dream delivery", where="dm")
    return table


async def veiled(table, *samples):
    """Those of the samples that Ann is spared when the GM sends them."""
    spared = []
    for sample in samples:
        await table.gm("dream send", character="Ann", text=SAMPLES[sample])
        spared += [sample] * (SAMPLES[sample] not in text_of(table.ann.dms[-1]))
    return spared


def checklists(message):
    return [control for control in controls_of(message) if control.get("min_values") == 0]


def ticked(message):
    options = [option for one in checklists(message) for option in one["options"]]
    return [option["label"] for option in options if option.get("default")]


async def tick(person, message, at, *labels):
    control = checklists(message)[at]
    values = [option["value"] for option in control["options"] if option["label"] in labels]
    return Seen(await person.actor.select(message, values, custom_id=control["custom_id"]))


@pytest.mark.parametrize(
    ("avoid", "said", "samples"),
    [
        ("drowning and fire", "• Drowning\n• Fire\n", ["water", "fire"]),
        ("drowning; fire", "• Drowning\n• Fire\n", ["water", "fire"]),
        ("no drowning", "• Drowning\n", ["water"]),
        ("dead people", "“dead people” → Corpses and graves", ["corpse"]),
        ("dying", "Death and dying (with Corpses and graves", ["corpse"]),
        ("spiders and snakes", "“spiders” → Spiders and insects", ["spider", "snake"]),
    ],
)
async def test_a_list_is_kept_as_it_is_confirmed(table, avoid, said, samples):
    card = await table.ann("dream limits", avoid=avoid)
    assert await veiled(table, *samples, "well") == samples
    assert said in card.text


async def test_an_entry_that_rules_nothing_out_says_so_and_what_would(table):
    text = (await table.ann("dream limits", avoid="Spinnen, racism, ladders")).text
    never, idle = text.split("Rules out no built-in dream")
    assert "“racism” → Racism and bigotry\n• The word “ladders”" in never
    assert "• “spinnen”: did you mean Spiders and insects?" in idle
    assert "English" in idle
    assert [text.count(entry) for entry in ("spinnen", "Racism", "ladders")] == [1, 1, 1]
    assert "has no words" in (await table.ann("dream limits", avoid="?!")).text
    assert "swapped for dreams" in (await table.ann("dream limits", avoid="no nightmares")).text


async def test_allowing_matches_as_avoiding_does_and_says_what_it_lifted(table):
    await table.ann("dream limits", avoid="wells, arachnophobia")
    card = await table.ann("dream limits", allow="well and arachnophobia, fire")
    assert await veiled(table, "well", "spider") == []
    assert "Lifted: “wells”." in card.text
    assert "Lifted: Spiders and insects" in card.text
    assert "Fire is not on your list" in card.text


async def test_no_more_is_lifted_than_was_asked(table):
    await table.ann("dream limits", avoid="spiders, wasps, Fire, Snakes, gore")
    text = (await table.ann("dream limits", allow="wasps, campfires")).text
    assert "Still ruled out, because of “spiders”: Spiders and insects." in text
    assert "“campfires”: nothing was lifted" in text
    assert (await table.ann("dream limits", allow="fire but not snakes")).refused
    assert await veiled(table, "spider", "fire", "snake") == ["spider", "fire", "snake"]
    still = ticked((await table.ann("dream limits", allow="violence")).message)
    assert ("Violence" in still, "Body horror" in still) == (False, True)


async def test_themes_are_ticked_and_unticked_on_the_card(table):
    card = await table.ann("dream limits", avoid="flames, spiders, wells")
    check_limits(card.message)
    assert ticked(card.message) == ["Fire", "Spiders and insects"]
    await table.restart()
    card = await tick(table.ann, card.message, 0, "Drowning")
    assert "Lifted: Fire; “flames”." in card.text
    assert ticked(card.message) == ["Drowning", "Spiders and insects"]
    assert await veiled(table, "water", "fire", "spider", "well") == ["water", "spider", "well"]


async def test_an_old_card_lifts_nothing_that_was_added_since(table):
    old = await table.ann("dream limits")
    await table.ann("dream limits", avoid="fire")
    assert ticked((await tick(table.ann, old.message, 0, "Drowning")).message) == [
        "Drowning",
        "Fire",
    ]


async def test_a_list_that_was_stored_as_one_phrase_works_and_can_be_lifted_in_part(table):
    with closing(sqlite3.connect(table.path)) as db, db:
        db.execute("""UPDATE people SET avoid = '["drowning and fire"]'""")
    assert await veiled(table, "water", "fire") == ["water", "fire"]
    assert await table.ann.suggestions("dream limits", "allow") == ["Drowning", "Fire"]
    await table.ann("dream limits", allow="fire")
    assert await veiled(table, "water", "fire") == ["water"]


async def test_a_suggestion_never_drops_part_of_a_list(table):
    typed = "spiders and snakes"
    assert await table.ann.suggestions("dream limits", "avoid", typed) == [typed]
    assert (await table.ann.suggestions("dream limits", "avoid", "spi"))[0] == "Spiders and insects"


async def test_a_prompt_for_the_table_keeps_to_every_players_limits(table):
    await table.ann("dream limits", avoid="what, which, where, how")
    for _ in range(4):
        assert (
            "who" in (await table.bo("dream prompt", tone="dream")).text.casefold().split(". ")[-1]
        )


async def test_everything_can_be_avoided_and_allowed_again(table):
    assert "Drowning" in (await table.ann("dream limits", avoid="Everything")).text
    assert (await table.ann("dream limits", avoid="none")).refused
    await table.ann("dream limits", avoid="wells")
    await table.ann("dream limits", allow="everything")
    assert "Never in your dreams" not in (await table.ann("dream limits")).text
