"""The hexcrawl's sheet, checks and saves."""

import icepool
import pytest

from rules.core.actions.night import OrderCharacter, Rest
from rules.core.actions.people import Adjust, CreateCharacter
from rules.core.actions.road import Check, ExplainRule, RollWeather, SetScene, Track, Travel
from rules.core.refusal import Refusal
from tests.scripted import Game

ATTRIBUTES = "Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"
IDS = {name: name[:3].lower() for name in ATTRIBUTES}


def game_of(scores=""):
    game = Game("Bo", system="wwn")
    game.do(CreateCharacter("Ann", scores))
    return game


def roll(game, name, *faces, **options):
    key = IDS.get(name, name.removesuffix(" save").lower())
    game.dice.next(key, *faces)
    game.do(Check(name, "Ann", **options))
    return game.rolls(key)[0]


def test_a_new_character_is_average():
    ann = game_of()["Ann"]
    assert [ann[key] for key in ("str", "dex", "con", "int", "wis", "cha")] == [10] * 6
    assert (ann["level"], ann["hp"], ann["survive"], ann["notice"], ann["heal"]) == (1, 6, 0, 0, -1)


@pytest.mark.parametrize(
    ("score", "by"), [(3, -2), (4, -1), (7, -1), (8, 0), (13, 0), (14, 1), (17, 1), (18, 2)]
)
def test_a_check_adds_the_skill_and_the_modifier(score, by):
    assert roll(game_of(f"Wisdom {score}, Survive 2"), "Survive", 3, 4).total == 9 + by


def test_untrained_is_minus_one_and_says_so():
    rolled = roll(game_of("Strength 18"), "Craft", 3, 4, attribute="str")
    assert (rolled.total, rolled.target, rolled.success) == (8, 8, True)
    assert rolled.modifiers == [("−1", "untrained"), ("+2", "Strength")]


@pytest.mark.parametrize(
    ("save", "attribute"),
    [
        *[("Physical", attribute) for attribute in ("Strength", "Constitution")],
        *[("Evasion", attribute) for attribute in ("Dexterity", "Intelligence")],
        *[("Mental", attribute) for attribute in ("Wisdom", "Charisma")],
    ],
)
def test_a_save_takes_level_and_the_better_modifier_off_sixteen(save, attribute):
    game = game_of(f"Level 3, {attribute} 18")
    for other in ("Physical", "Evasion", "Mental"):
        rolled = roll(game, f"{other} save", 11)
        assert (rolled.target, rolled.success) == ((11, True) if other == save else (13, False))


@pytest.mark.parametrize(("face", "bonus", "passes"), [(1, 20, False), (20, -20, True)])
def test_one_fails_a_save_and_twenty_passes(face, bonus, passes):
    assert roll(game_of(), "Mental save", face, bonus=bonus).success is passes


@pytest.mark.parametrize(("edge", "check", "save"), [("advantage", 10, 17), ("disadvantage", 5, 3)])
def test_an_edge_adds_a_die_and_drops_one(edge, check, save):
    assert roll(game_of(), "Notice", 1, 6, 4, edge=edge).total == check
    assert roll(game_of(), "Evasion save", 3, 17, edge=edge).total == save


def test_weariness_hinders_its_own_attributes_and_advantage_cancels_it():
    game = game_of()
    game.do(Adjust("weary in mind", "1", "Ann"))
    assert [roll(game, name).dice for name in ATTRIBUTES] == ["2d6"] * 3 + ["3d6"] * 3
    assert roll(game, "Wisdom", edge="advantage").dice == "2d6"


CHECKS = {"": 2 @ icepool.d6, "advantage": icepool.d6.highest(3, 2)}
CHECKS["disadvantage"] = icepool.d6.lowest(3, 2)
SAVES = {
    "": icepool.d20,
    "advantage": icepool.d20.highest(2),
    "disadvantage": icepool.d20.lowest(2),
}


@pytest.mark.parametrize("edge", CHECKS)
def test_the_odds_are_exact(edge):
    game = game_of("Survive 1")

    def shown(**options):
        return game.do(Check(character="Ann", edge=edge, **options)).sections[0].lines[0]

    for target in (6, 8, 10, 12):
        chance = float(CHECKS[edge].probability(">=", target - 1))
        assert f" {chance:.0%}." in shown(target=target)
    for bonus, least in ((0, 15), (6, 9)):
        chance = float(SAVES[edge].probability(">=", least))
        assert f" {chance:.0%}." in shown(test="physical", bonus=bonus)


def test_a_total_by_hand_takes_the_place_of_the_dice():
    rolled = roll(game_of("Survive 2"), "Survive", total=6)
    assert (rolled.faces, rolled.total, rolled.success) == ([], 8, True)


@pytest.mark.parametrize(
    ("age", "options", "difficulty"),
    [
        ("fresh", {}, 6),
        ("1 hour", {}, 8),
        ("6 hours", {}, 10),
        ("24 hours", {}, 12),
        ("old", {"ground": "soft"}, 8),
        ("fresh", {"ground": "soft"}, 6),
        ("fresh", {"ground": "hard", "rain": True, "covered": True}, 12),
        ("ancient", {"ground": "hard", "rain": True}, 14),
    ],
)
def test_tracks_are_harder_as_they_age(age, options, difficulty):
    game = game_of()
    game.do(Track(age, **options))
    assert game.rolls("track")[0].target == difficulty


@pytest.mark.parametrize(
    ("action", "valid"),
    [
        (CreateCharacter("Cy", "Wisdom 19"), "from 3 to 18"),
        (CreateCharacter("Cy", "Strength 2"), "from 3 to 18"),
        (CreateCharacter("Cy", "Survive 5"), "from −1 to 4"),
        (CreateCharacter("Cy", "Forma 3"), "Strength, Dexterity"),
        (Adjust("strain", "11", "Ann"), "at most 10"),
        (Check("perception"), "Survive, Notice"),
        (Check(attribute="umbra"), "Wisdom or Charisma"),
        (Check(dice=1), "always 2d6"),
        (Check(target=0), "from 2 to 30"),
        (Check(total=13), "from 2 to 12"),
        (Check("mental", target=10), "comes from the sheet"),
        (Travel("fast"), "Normal, Hustling, Cautious or Foraging"),
        (Travel(watches=5), "1 to 4 watches"),
        (Rest("nap"), "Long, Short or Extended"),
        (Rest("long", "deep"), "With a sentry"),
        (Rest("long", days=2), "Only an extended rest"),
        (Rest(minutes=90), "Only a short rest"),
        (Rest("short", minutes=59), "60 to 479 minutes"),
        (OrderCharacter("Ann", (("mode", "heavy"),)), "activity and watches"),
        (OrderCharacter("Ann", (("activity", "commune"),)), "Stand sentry"),
        (SetScene("distorted"), "Plains, Forest"),
        (RollWeather("domain"), "Choose Natural"),
    ],
)
def test_what_this_game_lacks_is_refused_with_what_it_has(action, valid):
    with pytest.raises(Refusal, match=valid):
        game_of().do(action)


def test_every_topic_is_filled_in_and_marks_its_rulings():
    game = Game(system="wwn", load="on")
    for offer in game.do(ExplainRule()).menus[0].offers:
        card = game.do(offer.action)
        assert card.lines
        assert card.sections[0].lines
        assert not set("{}[]=_") & set("".join([*card.lines, *card.sections[0].lines]))


@pytest.mark.parametrize(
    ("scores", "hp"), [("HP 12", (12, 12)), ("Max HP 9", (9, 9)), ("HP 2, Max HP 9", (2, 9))]
)
def test_hit_points_given_alone_are_also_the_maximum(scores, hp):
    game = Game(system="wwn")
    game.do(CreateCharacter("Bo", scores))
    assert (game["Bo"]["hp"], game["Bo"]["hp-max"]) == hp
    with pytest.raises(Refusal, match="HP can be at most Max HP"):
        game.do(CreateCharacter("Cy", "HP 10, Max HP 9"))
