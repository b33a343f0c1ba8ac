"""The eight camp activities and downtime. Every expected number is the rulebooks'."""

import pytest

from rules.core.actions.night import Interrupt, OrderCharacter, Rest
from rules.core.actions.people import ShowCharacter
from rules.core.actions.road import PassTime, SetScene, Travel
from rules.core.events import GM, seen_by
from rules.core.game_time import HOUR
from tests.scripted import Game


def planned(*names, **choices):
    """It is evening, and Ann has her orders."""
    game = Game(*names)
    game.party.minute = 16 * HOUR
    game.do(OrderCharacter("Ann", tuple(choices.items())))
    return game


def sheet(game, name="Ann"):
    return "\n".join(game.do(ShowCharacter(name)).sections[-1].lines)


def nights(game, count):
    for _ in range(count):
        game.party.stores |= {"food": 5, "water": 5}
        game.do(Rest())
        game.do(PassTime(8 * HOUR))


@pytest.mark.parametrize("fuel", [0, 1])
def test_cooking_over_a_fire_gives_everyone_one_morale_for_a_day(fuel):
    game = planned("Ann", "Bo", activity="cook")
    game.party.stores["fuel"] = fuel
    game.do(Rest())
    assert ("Morale +1 today" in sheet(game, "Bo")) == bool(fuel)
    game.do(PassTime(24 * HOUR))
    assert "Morale" not in sheet(game, "Bo")


def test_a_tent_mended_in_the_evening_shelters_that_night():
    game = planned(activity="craft")
    game.party.stores["damaged-tent"] = game.party.stores.pop("tent")
    game.dice.always("build-shelter", 1)
    game.do(Rest())
    assert (game.held("tent"), game.held("damaged-tent")) == (1, 0)
    assert "Comfortable camp. Heavy rest for Ann" in game.told


def test_foraging_in_camp_finds_a_d4_and_takes_no_time():
    game = planned(activity="forage")
    food = game.held("food")
    game.dice.always("food-found", 6)
    game.do(Rest())
    assert (game.held("food"), game.party.minute) == (food + 4, 32 * HOUR)


def test_scouting_adds_two_to_the_next_days_navigation():
    game = planned(activity="scout")
    game.do(Rest())
    game.do(Travel())
    assert [roll.total for roll in game.rolls("navigate")] == [16 + 2]


@pytest.mark.parametrize(
    ("patient", "faces", "wounds"),
    [("none", (4, 4, 2), [1, 2]), ("none", (4, 4, 1), [1, 3]), ("Ann", (4, 4, 2), [0, 3])],
)
def test_tending_heals_one_wound_at_ten(patient, faces, wounds):
    game = planned("Ann", "Bo", activity="tend-wounds", patient=patient)
    game["Ann"].scores["forma-wounds"], game["Bo"].scores["forma-wounds"] = 1, 3
    game.dice.next("tend-wounds", *faces)
    game.do(Rest(mode="light"))
    assert [who.wounds for who in game.party.characters] == wounds


def test_tending_helps_a_patient_who_gets_no_rest():
    game = planned("Ann", "Bo", activity="tend-wounds")
    game["Bo"].scores["forma-wounds"], game["Bo"].conditions["frostbite"] = 2, 0
    game.do(OrderCharacter("Bo", (("activity", "stand-watch"),)))
    game.do(Rest())
    assert (game["Bo"].wounds, game["Bo"].conditions) == (1, {})


@pytest.mark.parametrize("activity", ["study", "commune"])
@pytest.mark.parametrize(("faces", "prompts"), [((4, 4, 4), 1), ((4, 4, 3), 0)])
def test_study_and_communing_prompt_the_gm_at_twelve(activity, faces, prompts):
    game = planned(activity=activity)
    game.dice.next(activity, *faces)
    game.do(Rest())
    assert sum(event.text.endswith("?") for event in seen_by(game.scene.events, {GM})) == prompts


def test_five_species_ease_drift_and_are_remembered():
    game = planned(downtime="species")
    game["Ann"].scores["drift"] = 3
    game.dice.next("study-species", 4, 4, 3)
    nights(game, 5)
    assert (len(set(game["Ann"].species)), game["Ann"]["drift"]) == (4, 3)
    nights(game, 1)
    assert (len(set(game["Ann"].species)), game["Ann"]["drift"]) == (5, 2)
    assert "5 species" in sheet(game)


def test_each_domain_mapped_eases_drift_once():
    game = planned(downtime="mapping")
    game["Ann"].scores["drift"] = 3
    nights(game, 1)
    assert not game["Ann"].maps, "there is no domain here"
    game.do(SetScene(domain="verdant-tangle"))
    game.dice.next("map-domain", 4, 4, 3)
    nights(game, 3)
    assert game["Ann"]["drift"] == 3
    nights(game, 4)
    assert game["Ann"]["drift"] == 2
    assert "Verdant Tangle: finished" in sheet(game)


@pytest.mark.parametrize(
    ("rest", "drift"), [(Rest(), 2), (Rest("short"), 3), (Rest(mode="heavy"), 3)]
)
def test_meditation_takes_a_long_light_rest(rest, drift):
    game = planned(downtime="meditate")
    game["Ann"].scores["drift"] = 3
    game.do(rest)
    assert game["Ann"]["drift"] == drift


def test_training_is_counted_unless_the_rest_is_broken():
    game = planned(downtime="train")
    game.do(Rest("short"))
    game.do(Interrupt(5 * HOUR))
    game.do(Rest())
    game.answer("interrupt")
    assert "Training: 1 session" in sheet(game)


def test_sharing_stories_puts_a_question_to_the_party():
    game = planned(downtime="socialise")
    game.do(Rest("short"))
    assert "Ann asks: “" in game.told


def test_short_rests_only_add_up_towards_a_map():
    game = planned(downtime="mapping")
    game.do(SetScene(domain="verdant-tangle"))
    game["Ann"].scores["drift"] = 3
    for _ in range(3):
        game["Ann"].short_rests.clear()
        game.do(Rest("short", minutes=10))
    assert (game["Ann"].maps, game["Ann"]["drift"]) == ({}, 3)
    assert "5 hours 30 minutes to go" in game.told


def test_two_half_hours_train_as_much_as_one_hour():
    game = planned(downtime="train")
    game.do(Rest("short", minutes=30))
    assert "Training" not in sheet(game)
    game.do(Rest("short", minutes=30))
    assert "Training: 1 session" in sheet(game)


@pytest.mark.parametrize(("face", "found"), [(3, 4), (2, 0)])
def test_gathering_in_camp_finds_a_d4_of_materials(face, found):
    game = planned(activity="gather")
    game.dice.always("gather-materials", face)
    game.dice.always("materials-found", 6)
    game.do(Rest())
    assert game.held("materials") == found


@pytest.mark.parametrize("part", ["activity", "downtime"])
@pytest.mark.parametrize("materials", [0, 1])
def test_crafting_uses_up_materials(part, materials):
    game = planned(**{part: "craft"})
    game.party.stores["materials"] = materials
    game.do(Rest())
    assert (game.held("materials"), "Crafting: 1 session" in sheet(game)) == (0, bool(materials))


def test_a_day_of_extended_rest_allows_a_major_project():
    game = planned(activity="craft")
    game.party.stores["materials"] = 5
    game.do(Rest("extended"))
    assert any("major project" in event.text for event in seen_by(game.scene.events, {GM}))


def test_a_species_that_is_known_can_be_found_again_where_it_lives():
    game = planned(downtime="species")
    nights(game, 1)
    (species,) = game["Ann"].species
    game.do(OrderCharacter("Ann", (("downtime", "seek"),)))
    game.do(Rest("short"))
    assert (f"finds {species} again" in game.told, game.held("materials")) == (True, 1)
    game.do(SetScene("forest"))
    game.do(Rest("short"))
    assert (game.rolls("study-species"), game.held("materials")) == ([], 1)
