"""The numbers that Wayfare chose where the rules give none, as docs/rules-5e.md states them."""

import pytest

from rules.core.actions.night import Rest
from rules.core.actions.road import FaceHazard, Forage, Track, Travel
from rules.core.schema.harm import Harm
from rules.engine.hardship.harm import suffer
from tests.rules.fifth.playing import HOUR, both_editions, night_on, party, set_exhaustion


def test_the_starting_kit():
    gear = {"water-cask": 2, "waterskin": 1, "tent": 1, "bedroll": 1, "torch": 3}
    assert party().party.stores == {"food": 7, "water": 7, **gear}


@pytest.mark.parametrize("seeking", ["food", "water"])
def test_foraging_takes_an_hour_and_a_success_finds_at_least_one_of_each(seeking):
    game = party(Ann="Wis 3, Survival +20")
    game.party.stores |= {"food": 0, "water": 0}
    game.dice.always("food-found", 1)
    game.dice.always("water-found", 1)
    game.do(Forage(seeking))
    assert (game.held("food"), game.held("water"), game.party.minute) == (1, 1, 9 * HOUR)


@pytest.mark.parametrize(("held", "searches"), [(1.75, 1), (2, 0)])
def test_the_order_to_forage_applies_under_two_days_of_stores(held, searches):
    game = party()
    game.party.forage_when_low, game.party.stores["food"] = True, held
    game.do(Travel(days=1))
    assert len(game.rolls("forage")) == searches


@pytest.mark.parametrize(
    ("trail", "target"),
    [
        (Track("3 days", rain=False), 18),
        (Track("fresh", "soft", rain=False), 10),
        (Track("fresh", "hard", rain=False), 20),
        (Track("fresh", rain=True), 20),
        (Track("fresh", rain=False, covered=True), 20),
        (Track("3 days", "hard", rain=True, covered=True), 30),
    ],
)
def test_what_makes_a_trail_on_grassland_harder_or_easier(trail, target):
    game = party()
    game.do(trail)
    assert game.rolls("track")[0].target == target


def test_no_trail_is_easier_than_five():
    game = party(land="desert")
    game.do(Track("fresh", "soft", rain=False))
    assert game.rolls("track")[0].target == 5


@both_editions
@pytest.mark.parametrize(("size", "eaten"), [("Huge", 16), ("Gargantuan", 64)])
def test_the_largest_appetites(edition, size, eaten):
    game = party(edition, Ann=size)
    night_on(game)
    assert game.held("food") == 99 - eaten


@pytest.mark.parametrize(
    ("tents", "face", "is_met"), [(1, 1, True), (1, 2, False), (0, 2, True), (0, 3, False)]
)
def test_a_night_has_an_encounter_on_one_in_six_or_two_with_no_shelter(tents, face, is_met):
    game = party(pack='{"encounters": {"anywhere": {"x": {"name": "X"}}}}')
    if not tents:
        del game.party.stores["tent"]
    game.dice.next("night-check", face)
    game.dice.always("encounter", 99)
    game.do(Rest())
    assert bool(game.party.pending) == is_met


@pytest.mark.parametrize(("severity", "dice"), [("light", "1d4"), ("serious", "2d6")])
def test_the_damage_of_a_mishap(severity, dice):
    game = party()
    suffer(game.scene, game["Ann"], Harm(severity=severity), "a mishap")
    assert game.rolls("damage")[0].dice == dice


@pytest.mark.parametrize(
    ("hazard", "roll", "dice"),
    [("fall", "height", "1d3"), ("frigid-water", "minutes-in-the-water", "3d6")],
)
def test_how_far_and_how_long_when_the_gm_does_not_say(hazard, roll, dice):
    game = party()
    game.do(FaceHazard(hazard))
    assert game.rolls(roll)[0].dice == dice


@pytest.mark.parametrize("land", ["jungle", "volcanic"])
def test_in_2014_jungle_and_volcanic_land_are_difficult_and_hot(land):
    game = party("2014", land)
    game.do(Travel(days=1))
    night_on(game)
    assert (round(game.party.miles, 3), game.held("water")) == (12, 97)


@pytest.mark.parametrize("level", [3, 5])
def test_in_2014_someone_at_half_speed_or_carried_halves_the_distance(level):
    game = party("2014", Ann="", Bo="")
    set_exhaustion(game, level)
    game.do(Travel(days=1))
    assert game.party.miles == pytest.approx(12)
