"""Hazards that strike once, and those that are played in stages."""

import pytest

from rules.core.actions.people import AddSupplies, Adjust, ShowParty, UseSupplies
from rules.core.actions.road import Answer, FaceHazard, PassTime, SetScene, Travel
from rules.core.events import Rolled
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.engine.overlays import overlaid
from rules.engine.pauses.decisions import offers_now, waiting_lines
from rules.games.registry import GAMES
from rules.play import perform
from tests.scripted import Game


def prompt(game):
    return game.question.prompt


def last_roll(game):
    rolled = [event for event in game.scene.events if isinstance(event, Rolled)][-1]
    return rolled.who, rolled.dice, rolled.target


def lopsided(*others):
    """Ann's pools tell apart: Forma 2, Anima 3, +1 Athletics, +2 Survival, +3 Perception."""
    game = Game("Ann", *others)
    game["Ann"].scores |= {"forma": 2, "survival": 2, "perception": 3, "domain-weaving": 4}
    return game


@pytest.mark.parametrize(
    ("kind", "name", "dice", "target", "harm", "condition"),
    [
        ("heat", "Extreme heat", "2d6", 8, (1, 0), None),
        ("cold", "Extreme cold", "2d6", 8, (1, 0), None),
        ("toxic-air", "Toxic air", "2d6", 12, (1, 0), "choking"),
        ("ash", "Ash cloud", "2d6", 12, (1, 0), "coughing"),
        ("insects", "Venomous insects", "2d6", 8, (1, 0), None),
        ("poison", "Poison", "2d6", 12, (2, 0), "poisoned"),
        ("reality-tear", "Reality tear", "3d6", 16, (0, 1), None),
        ("memory-loss", "Memory loss", "3d6", 12, (0, 0), "forgetful"),
        ("avalanche", "Avalanche or rockfall", "4d6", 12, (1, 0), None),
        ("ice", "Sheet ice", "3d6", 8, (1, 0), None),
        ("lava-cracks", "Lava cracks", "3d6", 12, (1, 0), None),
        ("the-null", "The Null", "3d6", 12, (0, 1), None),
    ],
)
def test_each_hazards_test_and_price(kind, name, dice, target, harm, condition):
    game = lopsided()
    game.dice.always(kind, 2)
    game.do(FaceHazard(kind))
    ann = game["Ann"]
    assert last_roll(game) == ("Ann", dice, target)
    assert (ann["forma-wounds"], ann["fractures"]) == harm
    assert next(iter(ann.conditions), None) == condition
    assert set(game.causes) <= {name}


def test_a_hazard_passed_says_so():
    game = Game()
    game.do(FaceHazard("insects"))
    assert "Nobody comes to harm" in game.told
    game.do(FaceHazard("insects", target=13))
    assert "Nobody comes to harm" not in game.told


def test_a_critical_in_the_heat_is_delirium():
    game = Game()
    game.dice.always("heat", 1)
    game.do(FaceHazard("heat"))
    assert (game["Ann"].wounds, game["Ann"]["fractures"]) == (2, 1)


@pytest.mark.parametrize("kind", ["heat", "cold"])
def test_heat_and_cold_are_tested_every_four_hours(kind):
    game = Game()
    game.do(FaceHazard(kind, hours=9))
    assert [roll.minute // HOUR for roll in game.rolls(kind)] == [12, 16]


def test_poison_lasts_six_hours():
    game = Game()
    game.dice.always("poison", 3)
    game.do(FaceHazard("poison"))
    game.do(PassTime(6 * HOUR - 1))
    assert "poisoned" in game["Ann"].conditions
    game.do(PassTime(1))
    assert not game["Ann"].conditions


@pytest.mark.parametrize("kind", ["swimming", "climbing"])
def test_each_two_hours_of_exertion_exhaust(kind):
    game = Game("Ann", "Bo")
    game.do(FaceHazard(kind, "Bo", hours=5))
    assert (game["Ann"]["exhaustion"], game["Bo"]["exhaustion"]) == (0, 2)


@pytest.mark.parametrize(
    ("domain", "hazards"),
    [
        ("verdant-tangle", ["Strangling vines", "Venomous insects", "Quicksand"]),
        ("ashen-wastes", ["Ash cloud", "Sandstorm"]),
        ("frozen-expanse", ["Thin ice", "Blizzard"]),
        ("the-null", ["Reality tear", "Paradox zone", "Memory loss"]),
    ],
)
def test_each_domains_hazards_arise_on_the_road(domain, hazards):
    for face, hazard in enumerate(hazards, 1):
        game = Game()
        game.do(SetScene(domain=domain))
        game.dice.always("navigate", 6)
        game.dice.next("hazard-check", 1)
        game.dice.next("hazard", face)
        game.do(Travel())
        while game.party.pending and not game.party.miles:
            game.answer(game.question.options[0].id)
        assert hazard in game.told


@pytest.mark.parametrize(
    ("kind", "dice", "target"),
    [("quicksand", "5d6", 10), ("thin-ice", "6d6", 12)],
)
def test_bad_ground_can_be_spotted(kind, dice, target):
    game = lopsided()
    game.do(FaceHazard(kind))
    assert (last_roll(game), game.party.pending) == (("Ann", dice, target), [])
    game.dice.always("avoid-hazard", 1)
    game.dice.always("thin-ice", 1)
    game.do(FaceHazard(kind))
    assert game.party.pending


def test_quicksand_takes_a_stage_a_round_then_five_rounds_of_drowning():
    game = Game()
    game.dice.always("quicksand", 2)
    game.do(FaceHazard("quicksand", "Ann"))
    for depth in "ankles", "knees", "waist", "chest":
        assert depth in prompt(game)
        game.answer("ease")
    for left in 5, 4, 3, 2, 1:
        assert f"with {left} round" in prompt(game)
        game.answer("ease")
    assert [who.name for who in game.party.characters] == ["Ann"]
    with pytest.raises(Refusal, match="Only the GM"):
        game.answer("die", by=game.player("Ann"))
    game.answer("die")
    assert not game.party.characters


@pytest.mark.parametrize(
    ("option", "by", "roller", "target", "then"),
    [
        ("ease", "Ann", "Ann", 12, "knees"),
        ("struggle", "Ann", "Ann", 14, "ankles"),
        ("rope", "Bo", "Ann", 8, "knees"),
        ("pull", "Bo", "Bo", 12, "knees"),
    ],
)
def test_ways_out_from_waist_deep(option, by, roller, target, then):
    game = Game("Ann", "Bo")
    game.dice.next("quicksand", *[2] * 8)
    game.do(FaceHazard("quicksand", "Ann"))
    game.answer("ease")
    game.answer("ease")
    game.answer(option, by=game.player(by))
    assert last_roll(game) == (roller, "4d6", target)
    assert then in prompt(game)


def test_a_failed_pull_drags_the_helper_in():
    game = Game("Ann", "Bo")
    game.do(UseSupplies("rope", 1))
    game.dice.always("quicksand", 2)
    game.do(FaceHazard("quicksand", "Ann"))
    assert "rope" not in [option.id for option in game.question.options]
    game.answer("pull", by=game.player("Bo"))
    prompts = [decision.question(game.scene).prompt for decision in game.party.pending]
    assert prompts == ["Ann is in to the knees.", "Bo is in to the ankles."]


def test_thin_ice_gives_three_rounds_before_drowning_begins():
    game = lopsided("Bo")
    game.dice.next("thin-ice", *[3] * 12)
    game.do(FaceHazard("thin-ice", "Ann"))
    assert last_roll(game) == ("Ann", "3d6", 12)
    for _ in range(3):
        assert "freezing water" in prompt(game)
        game.answer("climb")
        assert last_roll(game) == ("Ann", "3d6", 16)
    assert "5 rounds left" in prompt(game)
    game.answer("pull", by=game.player("Bo"))
    assert (last_roll(game), game.party.pending) == (("Bo", "4d6", 16), [])


@pytest.mark.parametrize(
    ("kind", "dice", "target"),
    [("vines", 3, 12), ("paradox-zone", 7, 20)],
)
def test_a_snare_holds_until_its_test_is_passed(kind, dice, target):
    game = lopsided()
    game.dice.next(kind, *[2] * dice * 2)
    game.do(FaceHazard(kind))
    game.answer("try")
    assert last_roll(game) == ("Ann", f"{dice}d6", target)
    with pytest.raises(Refusal, match="Ann is caught"):
        game.do(Travel())
    game.answer("persist")
    assert (game.clock(), game.party.pending) == ("Day 1, 08:30", [])


@pytest.mark.parametrize(
    ("grade", "target"), [("easy", 8), ("moderate", 12), ("difficult", 16), ("sheer", 20)]
)
def test_a_cliff_is_climbed_with_athletics_and_a_kit(grade, target):
    game = Game()
    game.do(AddSupplies("climbers-kit", 1))
    game.do(FaceHazard("cliff", target=target))
    assert grade in prompt(game)
    game.answer("climb")
    assert (last_roll(game), game.party.pending) == (("Ann", "6d6", target), [])


@pytest.mark.parametrize(("feet", "wounds"), [(9, 0), (10, 4), (39, 12), (100, 40), (500, 40)])
def test_a_fall_is_a_die_for_each_ten_feet_once_the_gm_confirms(feet, wounds):
    game = Game()
    game.dice.always("cliff", 2)
    game.do(FaceHazard("cliff", feet=feet))
    game.answer("climb")
    assert game["Ann"].wounds == 0
    if game.party.pending:
        game.answer("wound")
    assert game["Ann"].wounds == wounds


def test_a_way_round_costs_one_reverie():
    game = Game()
    game.do(Adjust("reverie-reach", "1"))
    game.do(FaceHazard("cliff"))
    game.answer("round", by=game.player("Ann"))
    assert (game["Ann"]["reverie-reach"], game.party.pending) == (0, [])
    game.do(FaceHazard("cliff"))
    with pytest.raises(Refusal, match="no Reverie"):
        game.answer("round")


def test_a_detour_costs_hours_of_the_march():
    game = Game()
    game.do(FaceHazard("cliff"))
    game.dice.next("hours-lost", 2)
    game.answer("detour")
    game.do(Travel())
    assert game.party.miles == pytest.approx(18)


def test_a_detour_after_the_days_march_still_takes_its_hours():
    game = Game()
    game.do(Travel())
    game.do(FaceHazard("cliff"))
    game.answer("detour")
    assert ("takes 4 hours" in game.told, game.clock()) == (True, "Day 1, 20:00")


def test_two_in_quicksand_are_both_shown_with_the_rescues_that_are_left():
    game = Game("Ann", "Bo", "Cy")
    game.dice.always("quicksand", 2)
    game.do(FaceHazard("quicksand", "Ann"))
    game.answer("pull", by=game.player("Bo"))

    def labels():
        return {offer.label for offer in offers_now(game.new_scene())}

    assert len(waiting_lines(game.new_scene())) == 2
    assert game.do(ShowParty()).sections[1].lines == ["Ann: Sinking", "Bo: Sinking", "Cy: well"]
    assert {"Ann: Throw a rope", "Bo: Throw a rope"} <= labels()
    game.do(UseSupplies("rope", 1))
    assert not any("rope" in label for label in labels())
    with pytest.raises(Refusal, match="no longer one of the choices"):
        game.answer("rope", by=game.player("Cy"))
    game.answer("pull", by=game.player("Cy"))
    assert not any("Pull" in label for label in labels()), "nobody is left on firm ground"


@pytest.mark.parametrize("kind", ["quicksand", "thin-ice", "vines", "cliff"])
def test_a_hazard_that_a_pack_unstages_midway_can_still_be_played_out(kind):
    tables = overlaid(GAMES["nowhere-land"], {"hazards": {kind: {"stages": None}}})
    assert not tables.hazards[kind].stages

    def caught():
        game = Game("Ann", "Bo")
        game.dice.next("thin-ice", 2, 2, 2, 2)
        game.do(FaceHazard(kind, "Ann"))
        return game

    for option in caught().question.options:
        game = caught()
        scene = game.new_scene()
        scene.tables = tables
        perform(scene, Answer(game.party.pending[0].id, option.id))
        assert not game.party.pending, option.id


@pytest.mark.parametrize("kind", ["quicksand", "thin-ice"])
@pytest.mark.parametrize(("pace", "dice"), [("normal", "4d6"), ("slow", "6d6")])
def test_a_slow_pace_adds_two_dice_to_spotting_a_hazard(kind, pace, dice):
    game = Game()
    game.do(Travel(pace, miles=6))
    game.do(FaceHazard(kind))
    assert [roll.dice for roll in game.rolls("avoid-hazard")] == [dice]
