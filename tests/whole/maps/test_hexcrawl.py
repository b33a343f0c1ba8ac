"""The hexcrawl, played through the whole bot."""

import json
import re

import pytest

from rules.games.registry import GAMES
from tests.harness import controls_of, text_of

NOWHERE_WORDS = re.compile(
    r"\b(Forma|Anima|Umbra|Reverie|Imagination|Drift|Fractures?|Wounds|Exhaustion|Survival|"
    r"Perception|Nowhere|[Dd]omains?|Deep(?! snow)|TN)\b"
)
HEXCRAWL_WORDS = re.compile(
    r"\b(Wisdom|Survive|System Strain|Stress|Frail|[Hh]ustling|HP|Physical save)\b"
)
OPTIONS = {
    "travel": ["pace"],
    "check": ["test", "attribute"],
    "rest": ["type", "mode"],
    "gm scene": ["terrain", "domain", "add"],
    "gm adjust": ["what"],
    "weather set": ["kind"],
    "weather roll": ["table"],
    "hazard": ["kind"],
    "party nights": ["activity", "downtime", "focus"],
    "rules": ["topic"],
}


async def test_a_week_on_the_road_underground_and_in_town(server):
    table = await server.start("wwn")
    gm, ann, bo, dice = table.gm, table.ann, table.bo, table.dice

    seen = await gm("travel")
    assert "1 hex, 12 miles · Normal pace" in seen.text
    assert "Day 1, 16:00, watch 5 of 6" in seen.text
    seen = await gm.press(await gm.press(seen, "Camp"), "Sleep now (GM)")
    assert "Food 14 → 12, 6 days left" in seen.text

    dice.next("encounter-check", 2)
    seen = await gm("travel", pace="hustling", days=1, watches=3)
    assert "Waiting on the GM" in seen.text
    assert "👣" in seen.aside
    assert "👣" not in seen.text
    assert (await ann.press(seen, "Continue")).refused
    seen = await gm.press(seen, "Continue")
    assert "Ann: Stress 0 → 4 (hustling)" in seen.text
    assert "Day 2, 21:00" in seen.text

    dice.always("forage", 6)
    seen = await gm("travel", pace="foraging")
    assert "brings back 8 rations, doubled by the pace, good for 3 days" in seen.text
    seen = await gm("travel", pace="cautious")
    assert "Ann finds a site" in seen.text
    assert "Day 5, 00:00" in seen.text

    seen = await gm("dungeon enter", name="The Barrow")
    await table.restart()
    panel = await gm.press(seen, "Next turn")
    assert (panel.message.id, "5 turns left" in panel.text) == (seen.message.id, True)
    assert "guttering" in (await gm("dungeon turn", turns=12)).text
    assert "6 turns left" in (await ann("dungeon light")).text
    await gm("gm adjust", what="hp", amount="1", character="Ann")
    seen = await gm.press(await gm("rest", type="short"), "Post a sentry")
    assert "not resting: Bo" in seen.text
    dice.next("first-aid", 3)
    assert "HP 1 → 3 (first aid)" in (await ann.press(seen, "First aid for Ann")).text
    form = await ann.press(seen, "Attune to an item, or give one up")
    assert "attunes to Bone flute: 1 of 3" in (await ann.submit(form, item="Bone flute")).text
    assert (await bo.press(seen, "Prepare spells")).refused
    await gm("dungeon leave")

    assert "a night without sleep for Ann and Bo" in (await gm("gm time", hours=7)).text
    dice.next("skipped-night", 2, 3)
    dice.next("physical", 20, 2)
    dice.next("mental", 2, 2)
    seen = await gm("gm time", hours=24)
    assert "Ann 2 Stress and Strain (1d4). Mental save failed: disadvantage with Int" in seen.text
    assert "Bo 3 Stress and Strain (1d4). Both saves failed: collapsed" in seen.text
    assert "carries Bo" in (await gm("travel")).text

    await gm("gm scene", terrain="urban")
    await gm("dream send", character="Ann", text="A door in the hill", next_sleep=True)
    seen = await gm("rest")
    assert "Bo is no longer collapsed" in seen.text
    assert "A door in the hill" in (await ann.press(seen, "Read my dream")).text
    await gm("gm time", hours=24)
    seen = await ann("party show")
    assert "Day 8, 08:00\n" in seen.text
    assert "Ann: System Strain 2/10, Stress 5, HP 5/6" in seen.text
    assert "Bo: System Strain 2/10, Stress 6\n" in seen.text

    assert "A door in the hill" not in table.public_text
    assert not NOWHERE_WORDS.findall(table.public_text + (await gm("log")).text)


async def test_the_camp_waits_for_each_player_and_the_watch_meets_the_night(server):
    table = await server.start("wwn")
    gm, ann, bo = table.gm, table.ann, table.bo
    await gm("travel", pace="cautious", days=1)
    panel = await gm("camp")
    assert "Waiting on Ann and Bo" in panel.text
    await ann.choose(panel, "Sleep through", "Careful going found water")
    assert "Water: found by careful going" in text_of(panel.message)
    waiting = await ann.press(panel, "Ready")
    assert "✅ Ann: Sleep\n⏳ Bo: Sleep · 1 watch" in waiting.text
    assert "Waiting on Bo" in waiting.text

    table.dice.next("night-check", 1)
    table.dice.next("hour", 1)
    await table.restart()
    await bo.press(panel, "Ready")
    night = table.channel.history()[-1]
    assert "Bo hears it coming" in text_of(night)
    morning = await gm.press(night, "Sleep on")
    assert "Warm and fed" in morning.text
    assert "Day 2, 08:00" in morning.text
    assert not NOWHERE_WORDS.findall(table.public_text)


async def a_night_of_dreams(server, rule):
    """The die gives Ann a dream, by DM, and Bo none."""
    table = await server.start("wwn")
    await table.ann("dream delivery", where="dm")
    if rule:
        await table.gm("campaign settings", rule="dreams", value=rule)
    table.dice.next("dream-die", 6, 3)
    return table, await table.gm("rest")


async def test_a_new_campaign_sends_each_dream_to_its_dreamer_alone(server):
    table, morning = await a_night_of_dreams(server, "")
    (dream,) = table.ann.dms
    assert dream.embeds[0].title not in table.public_text
    assert "No dream came" in (await table.bo.press(morning, "Read my dream")).text


async def test_a_dream_under_review_waits_for_the_gm(server):
    table, morning = await a_night_of_dreams(server, "review")
    assert not table.ann.dms
    await table.gm.press(morning, "Send")
    assert len(table.ann.dms) == 1


async def test_with_dreams_off_only_the_gms_come(server):
    table, _ = await a_night_of_dreams(server, "off")
    assert not table.ann.dms
    await table.gm("dream send", character="Ann", text="A door in the hill", next_sleep=True)
    await table.gm("rest")
    assert ["A door in the hill" in text_of(dream) for dream in table.ann.dms] == [True]


def test_no_word_of_nowhere_land_is_in_the_hexcrawls_tables():
    found = NOWHERE_WORDS.findall(json.dumps(GAMES["wwn"].source, ensure_ascii=False))
    # These two also begin ordinary sentences.
    assert not {*found} - {"Deep", "Wounds"}


async def test_a_hazard_that_fells_someone_waits_for_the_gm(server):
    table = await server.start("wwn")
    table.dice.next("damage", 6)
    seen = await table.gm("hazard", kind="pit", character="Ann")
    assert "Ann is mortally wounded. Waiting on the GM" in seen.text
    await table.restart()
    assert (await table.ann.press(seen, "Only knocked out")).refused
    await table.gm.press(seen, "Stabilised: 1 HP, Frail")
    assert "Ann: Frail, HP 1/6" in (await table.ann("party show")).text


async def test_every_hazard_plays_in_the_hexcrawls_words(server):
    table = await server.start("wwn")
    table.dice.always("avoid-hazard", 1)
    for key, hazard in GAMES["wwn"].built_in_tables.hazards.items():
        table.dice.always(key, 1)
        seen = await table.gm("hazard", kind=key)
        assert (hazard.name in seen.text, "→" in seen.text) == (True, True), seen.text
        assert not NOWHERE_WORDS.findall(seen.text)
        await table.gm("undo")


@pytest.mark.parametrize(
    ("pace", "ends"), [("normal", "Day 2, 00:00"), ("hustling", "Day 1, 16:00")]
)
async def test_a_packs_terrain_speed_changes_the_time_that_a_hex_takes(server, pace, ends):
    table = await server.start("wwn")
    await table.gm("campaign homebrew", file=("slow.yaml", b"terrains: {swamp: {speed: 0.5}}"))
    await table.gm("gm scene", terrain="swamp")
    seen = await table.gm("travel", pace=pace, push=True)
    assert ("1 hex, 12 miles" in seen.text, ends in seen.text) == (True, True), seen.text


async def test_a_bereft_player_rolls_a_stand_in_and_undo_takes_it_back(server):
    table = await server.start("wwn")
    seen = await table.gm("gm death", character="Bo")
    table.dice.next("stand-in", 1)
    assert "Odrey steps in" in (await table.bo.press(seen, "Roll a stand-in")).text
    assert "Constitution 14" in (await table.bo("character show")).text
    await table.gm("undo")
    assert "Odrey" not in (await table.bo("party show")).text


@pytest.mark.parametrize(
    ("system", "own", "foreign"),
    [("wwn", HEXCRAWL_WORDS, NOWHERE_WORDS), ("nowhere-land", NOWHERE_WORDS, HEXCRAWL_WORDS)],
    ids=["wwn", "nowhere-land"],
)
async def test_a_group_sees_only_its_own_games_words(server, system, own, foreign):
    table = await server.start(system)
    gm = table.gm
    views = "help", "character show", "party orders", "campaign settings", "weather now"
    words = [(await gm(command)).text for command in views]
    for command, options in OPTIONS.items():
        for option in options:
            words += await gm.suggestions(command, option)
    for topic in controls_of((await gm("rules")).message)[0]["options"]:
        words.append((await gm("rules", topic=topic["label"])).text)
    assert own.search("\n".join(words))
    assert not foreign.findall("\n".join(words))


async def test_the_other_games_options_are_refused_with_what_is_valid(server):
    table = await server.start("wwn")
    for command, options, valid in [
        ("travel", {"pace": "fast"}, "Normal, Hustling, Cautious or Foraging"),
        ("weather set", {"kind": "memory-rain"}, "Clear, Overcast"),
        ("character create", {"name": "Cy", "scores": "Wisdom 19"}, "from 3 to 18"),
        ("party nights", {"character": "Ann", "mode": "deep"}, "activity and watches"),
        ("hazard", {"kind": "gravity-well"}, "Rockfall, Hidden pit"),
        ("hazard", {"kind": "pit", "feet": 30}, "has no height"),
    ]:
        seen = await table.gm(command, **options)
        assert (seen.refused, valid in seen.text) == (True, True), seen.text
