"""The road as players meet it: commands, buttons, and what the replies say."""

from rules.core.game_time import HOUR

EVENING = 20 * HOUR


async def test_a_days_travel_names_what_slowed_it_and_what_it_cost(table):
    await table.gm("gm scene", terrain="swamp")
    table.dice.next("navigate", 3, 3, 3, 3)
    table.dice.next("hours-lost", 2)
    day = await table.gm("travel")
    for said in (
        "9 miles · Normal pace",
        "Speed: swamp ×0.5",
        "Ann, Navigate 4d6 [3, 3, 3, 3] = 12 vs 16 ✗",
        "Ann leads the wrong way for 2 hours",
        "Food 14 → 10 (hard going), 2 days left",
        "Water 14 → 10 (Swamp: 2 each), 2 days left",
        "Day 1, 16:00",
    ):
        assert said in day.text


async def test_quicksand_is_played_with_buttons(table):
    caught = await table.gm("hazard", kind="quicksand", character="Ann")
    assert "Ann is in to the ankles. Waiting on Ann." in caught.text
    assert (await table.bo.press(caught, "Struggle")).refused
    assert (await table.gm("travel")).refused
    table.dice.next("quicksand", 3, 3, 3, 4)
    deeper = await table.ann.press(caught, "Struggle")
    assert "= 13 vs 14 (+2 struggling) ✗" in deeper.text
    assert "already been decided" in (await table.ann.press(caught, "Ease out")).text
    await table.restart()
    roped = await table.bo.press(deeper, "Throw a rope")
    assert "vs 8 (−4 Bo's rope) ✓" in roped.text
    out = await table.ann.press(roped, "Ease out")
    assert "Ann is out" in out.text
    assert "Travel" in out.labels


async def test_a_fall_from_a_cliff_waits_for_the_gm(table):
    cliff = await table.gm("hazard", kind="cliff", feet=30, target=16)
    assert "30 feet (difficult, TN 16)" in cliff.text
    table.dice.next("cliff", 2, 2, 3, 3)
    fall = await table.gm.press(cliff, "Climb")
    assert "Ann falls 30 feet. Waiting on the GM." in fall.text
    assert (await table.ann.press(fall, "Caught in time")).refused
    hurt = await table.gm.press(fall, "Take 12 Wounds")
    assert "Ann: Forma Wounds 0 → 12 (a fall)" in hurt.text
    cliff = await table.gm("hazard", kind="cliff")
    round_ = await table.bo.press(cliff, "Go round (1 Reverie)")
    assert "Bo: Reverie Reach 3 → 2 (a way round)" in round_.text


async def test_the_gm_reads_an_encounter_first_and_continues(table):
    table.dice.next("encounter-check", 1)
    table.dice.next("encounter", 1)
    stopped = await table.gm("travel")
    assert "The party is not alone. Waiting on the GM." in stopped.text
    assert "Grass pike" in stopped.aside
    assert "Grass pike" not in table.public_text
    assert (await table.ann.press(stopped, "Continue")).refused
    onward = await table.gm.press(stopped, "Continue")
    assert "10.5 miles" in stopped.text
    assert "13.5 miles" in onward.text
    assert "Day 1, 16:00" in onward.text


async def test_the_gm_outfits_a_party_that_would_freeze(table):
    scene = await table.gm("gm scene", domain="frozen-expanse")
    assert "lacks cold-weather gear" in scene.text
    warned = await table.gm("travel")
    assert "Day 1, 08:00" in warned.text
    assert (await table.ann.press(warned, "Outfit party")).refused
    day = await table.gm.press(warned, "Outfit party")
    assert "Cold-weather gear 0 → 2 (outfitted)" in day.text
    assert "Wounds" not in day.text


async def test_exposure_is_one_line_for_each_character(table):
    await table.gm("gm scene", climate="cold")
    table.dice.always("hypothermia", 3)
    cold = await table.gm("gm time", hours=6)
    # A test an hour, until four hours at a halt count as being in the tent.
    assert "Ann: Forma Wounds 0 → 4 (Hypothermia)" in cold.text
    assert "🎲" not in cold.text
    assert (
        "Ann, Hypothermia 3d6 [3, 3, 3] = 9 vs 10" in (await table.ann.press(cold, "Details")).text
    )


async def test_errands_from_one_halt_overlap(table):
    first, second = await table.ann("forage"), await table.bo("forage")
    assert "Day 1, 12:00" in first.text
    assert "Day 1, 12:00" in second.text
    assert "vs 14 (+2 picked over)" in second.text


async def test_a_wrong_forecast_looks_just_like_a_right_one(table):
    table.dice.sky(EVENING, 8)
    table.dice.next("predict-weather", 2, 2, 2, 2)
    table.dice.next("wrong-forecast", 9)
    wrong = await table.ann("weather predict")
    shown = [*wrong.texts, (await table.ann("weather now")).text, (await table.ann("log")).text]
    assert not [text for text in [*shown, table.public_text] if "Fog" in text or "🎲" in text]
    right = await table.bo("weather predict")
    assert right.text.replace("🌫️ Bo expects Fog", "💨 Ann expects Wind") == wrong.text
    assert right.labels == wrong.labels
    assert "really coming: Fog" in (await table.gm("gm inbox")).text


async def test_the_weather_outlasts_a_restart(table, monkeypatch):
    async def two_days_of_skies():
        skies = []
        for _ in range(4):
            skies.append((await table.ann("weather now")).text)
            await table.gm("gm time", hours=12)
        return skies

    monkeypatch.undo()
    before = await two_days_of_skies()
    for _ in before:
        await table.gm("undo")
    await table.restart()
    assert await two_days_of_skies() == before


async def test_every_rules_topic_fits_in_discord(table):
    index = await table.ann("rules", topic="travel")
    assert "Normal pace: 24 miles a day" in index.text
    for topic in "Terrain", "Weather", "Hazards":
        assert topic in (await table.ann.press(index, topic)).text


async def test_tracks_that_the_rain_took_may_have_lain_under_cover(table):
    await table.gm("weather set", kind="light-rain")
    await table.gm("gm time", hours=2)
    gone = await table.ann("track", age="recent")
    assert "washed the tracks away" in gone.text
    assert "vs 20" in (await table.ann.press(gone, "Some survived the rain")).text
