"""Heat, cold, weather, falls, ice and water."""

import pytest

from rules.core.actions.night import MakeCamp, OrderCharacter, Rest
from rules.core.actions.road import ChangeWeather, Check, FaceHazard, PassTime, Travel
from rules.core.refusal import Refusal
from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals, Trial
from tests.rules.fifth.playing import DAY, HOUR, both_editions, party

pytestmark = both_editions


def dcs(game, hazard, name="Ann"):
    return [roll.target for roll in game.rolls(hazard) if roll.who == name]


def at(temperature, game):
    """By day. The nights are 8 °C colder on the plains, and more in a desert."""
    game.do(ChangeWeather(temperature=temperature, days=4))
    return game


def brave(game, action):
    """Going on when it stops to warn."""
    game.do(action)
    if game.party.pending:
        game.answer("continue")


def in_the_heat(edition, scores=""):
    game = at("100F", party(edition, "desert", Ann=scores))
    del game.party.stores["water"], game.party.stores["tent"]
    game.dice.always("extreme-heat", 20)
    return game


def test_each_hour_of_cold_takes_a_save(edition):
    game = at("0F", party(edition, "tundra"))
    game.dice.next("extreme-cold", 10, 10, 9)
    brave(game, PassTime(3 * HOUR))
    assert (dcs(game, "extreme-cold"), game["Ann"]["exhaustion"]) == ([10, 10, 10], 1)


def test_resistance_passes_and_leaves_the_gear_to_another(edition):
    game = at("0F", party(edition, "tundra", Ann="cold resistance", Bo="", Cy=""))
    game.party.stores["cold-weather-gear"] = 1
    brave(game, PassTime(HOUR))
    assert [roll.who for roll in game.rolls("extreme-cold")] == ["Cy"]


@pytest.mark.parametrize(("has", "saves"), [("bedroll", 0), ("hut", 0), ("neither", 12)])
def test_a_bedroll_or_a_hut_keeps_out_a_cold_night(edition, has, saves):
    game = at("10F", party(edition, climate="cold"))
    game.dice.always("extreme-cold", 20)
    if has != "bedroll":
        del game.party.stores["bedroll"]
    if has == "hut":
        game.do(OrderCharacter("Ann", (("spells", "tiny hut"),)))
    game.do(PassTime(8 * HOUR))
    assert not game.rolls("extreme-cold")
    brave(game, Rest())
    assert len(game.rolls("extreme-cold")) == saves


@pytest.mark.parametrize(
    "action", [PassTime(6 * HOUR), Rest(), Rest("short"), Rest("extended", days=2)]
)
@pytest.mark.parametrize("answer", ["outfit", "stop"])
def test_a_wait_or_a_rest_stops_before_the_first_save(edition, action, answer):
    game = at("-20F", party(edition, Ann="", Bo="cold resistance"))
    del game.party.stores["bedroll"]
    game.do(action)
    assert game.question.prompt.endswith("it is −20°F, and nothing protects Ann.")
    assert not game.rolls("extreme-cold")
    stopped_at = game.party.minute
    game.answer(answer)
    assert (game.rolls("extreme-cold"), game.party.pending, game.party.rest) == ([], [], None)
    assert (game.party.minute == stopped_at) == (answer == "stop")


def test_a_wait_stops_when_the_cold_comes_and_not_before(edition):
    game = at("10F", party(edition))
    del game.party.stores["bedroll"]
    game.do(PassTime(DAY))
    assert (game.party.minute, game.rolls("extreme-cold")) == (20 * HOUR, [])


def test_an_evening_in_camp_is_not_spent_in_the_cold_unwarned(edition):
    game = at("-20F", party(edition))
    game.party.minute = 16 * HOUR
    del game.party.stores["bedroll"]
    game.do(Rest())
    assert (len(game.party.pending), game.rolls("extreme-cold")) == (1, [])


def test_a_bedroll_is_no_help_on_the_march(edition):
    game = at("0F", party(edition, "tundra"))
    game.dice.always("extreme-cold", 20)
    game.do(Travel())
    assert "lacks cold-weather gear" in game.question.prompt
    game.answer("continue")
    assert dcs(game, "extreme-cold") == [10] * 8


def test_heat_without_water_starts_at_five_and_rises_each_hour_of_the_day(edition):
    game = in_the_heat(edition)
    brave(game, PassTime(DAY + 2 * HOUR))
    assert dcs(game, "extreme-heat") == [*range(5, 17)]
    game.answer("continue")
    assert dcs(game, "extreme-heat") == [5, 6]


@pytest.mark.parametrize(
    ("hazard", "extreme", "milder"), [("extreme-cold", "0F", "1F"), ("extreme-heat", "100F", "99F")]
)
def test_a_save_takes_a_whole_hour_at_0_or_at_100_degrees(edition, hazard, extreme, milder):
    for temperature, saves in ((extreme, 1), (milder, 0)):
        game = at(temperature, party(edition))
        game.party.stores.clear()
        brave(game, PassTime(HOUR - 1))
        assert not game.rolls(hazard)
        brave(game, PassTime(1))
        assert len(game.rolls(hazard)) == saves


def test_failing_it_costs_a_level(edition):
    game = in_the_heat(edition)
    game.dice.next("extreme-heat", 5, 5)
    brave(game, PassTime(2 * HOUR))
    assert game["Ann"]["exhaustion"] == 1


def test_armour_gives_disadvantage_in_the_heat_and_nowhere_else(edition):
    game = in_the_heat(edition, "heavy armour")
    game.dice.next("extreme-heat", 19, 6)
    brave(game, PassTime(HOUR))
    assert game.rolls("extreme-heat")[0].total == 6
    game.do(Check("con-save"))
    assert game.rolls("con-save")[0].dice == "1d20"


@pytest.mark.parametrize(("scores", "water"), [("fire resistance", 0), ("", 1)])
def test_water_or_fire_resistance_passes(edition, scores, water):
    game = in_the_heat(edition, scores)
    game.party.stores["water"] = water
    game.do(PassTime(8 * HOUR))
    assert not game.rolls("extreme-heat")


@pytest.mark.parametrize(
    ("weather", "dice", "fire"),
    [
        *(("heavy-rain", "2d20", False), ("heavy-snow", "2d20", True)),
        *(("sandstorm", "2d20", False), ("wind", "1d20", False), ("light-rain", "1d20", True)),
        *(("fog", "2d20", True), ("ashfall", "2d20", True)),
        *(("thunderstorm", "2d20", False), ("blizzard", "2d20", False), ("storm", "2d20", False)),
    ],
)
def test_what_weather_does_to_perception_and_to_a_fire(edition, weather, dice, fire):
    game = party(edition)
    game.do(ChangeWeather(weather))
    game.dice.next("perception", 3, 18)
    game.do(Check("perception"))
    assert [(roll.dice, roll.total) for roll in game.rolls("perception")] == [(dice, 3)]
    game.do(MakeCamp())
    assert game.party.camp.fire == fire


@pytest.mark.parametrize(("feet", "dice"), [(10, 1), (39, 3), (200, 20), (1000, 20)])
def test_a_fall_is_a_d6_for_each_ten_feet(edition, feet, dice):
    game = party(edition)
    game.do(FaceHazard("fall", "Ann", feet=feet))
    assert game.rolls("damage")[0].dice == f"{dice}d6"
    assert f"Ann takes {4 * dice} bludgeoning damage." in game.told


def test_a_shorter_drop_does_nothing(edition):
    game = party(edition)
    game.do(FaceHazard("fall", "Ann", feet=9))
    assert (game.rolls("damage"), "unhurt" in game.told) == ([], True)


@pytest.mark.parametrize(
    ("size", "faces", "breaks"),
    [("Medium", (10, 9, 1), False), ("Medium", (10, 8, 1), True), ("Small", (2, 2, 2), False)],
)
def test_thin_ice_bears_three_d10_tens_of_pounds(edition, size, faces, breaks):
    game = party(edition, Ann=f"{size}, trance")
    game.dice.next("ice-bears", *faces)
    game.do(FaceHazard("thin-ice"))
    assert game.rolls("ice-bears")[0].dice == "3d10"
    assert (f"bears {10 * sum(faces)} lb" in game.told, "in the water" in game.told) == (
        True,
        breaks,
    )


@pytest.mark.parametrize(
    ("scores", "saves"), [("Con 16", 0), ("Con 15", 0), ("Con 12", 3), ("cold resistance", 0)]
)
def test_frigid_water_takes_a_save_each_minute_past_constitution(edition, scores, saves):
    game = party(edition, Ann=scores)
    game.dice.next("frigid-water", 9, 9, 8)
    game.do(FaceHazard("frigid-water", "Ann", hours=0.25))
    assert (dcs(game, "frigid-water"), game["Ann"]["exhaustion"]) == ([10] * saves, saves // 3)
    assert (game.party.minute, "none the worse" in game.told) == (8 * HOUR + 15, not saves)


def test_the_gm_can_set_a_saves_dc_and_damage_is_only_told(edition):
    game = party(edition)
    before = dict(game["Ann"].scores)
    game.do(FaceHazard("venom", "Ann", target=18))
    assert (dcs(game, "venom"), game["Ann"].scores) == ([18], before)
    assert "Ann takes 8 poison damage." in game.told


def test_a_plan_counts_damage_as_hurt(edition):
    game = party(edition, "mountains")
    game.dice.always("hazard-check", 1)
    game.dice.always("hazard", 2)
    scene = game.new_scene()
    rehearsals = Rehearsals(premise_of(scene, Travel(days=1)), scene.tables, lambda _: game.dice)
    assert rehearsals.once(Trial("normal"), 0).hurt


def test_no_more_than_an_hour_of_frigid_water_is_played_at_once(edition):
    with pytest.raises(Refusal, match="up to 1 hour"):
        party(edition).do(FaceHazard("frigid-water", "Ann", hours=2))


def test_a_journey_stops_again_when_the_last_water_has_gone(edition):
    game = at("100F", party(edition, "desert", Ann="", Bo=""))
    game.dice.always("dehydration", 20)
    game.party.stores["water"] = 1 if edition == "2024" else 2
    game.do(Travel(days=3))
    assert "heat" not in game.question.prompt
    game.answer("continue")
    assert ("In this heat" in game.question.prompt, game.rolls("extreme-heat")) == (True, [])
