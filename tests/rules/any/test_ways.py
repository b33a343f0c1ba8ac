"""Each way of rolling that a pack can choose: its odds, and the work that it shows."""

import json
from itertools import product

import pytest

from bot.formats.packs.reader import read_pack
from bot.render.event_lines import roll_line
from rules.core.actions.road import Check, Forage, SetScene
from rules.core.actions.rolls import GiveRoll
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Effect, Trial
from rules.engine.checks import pick_up_dice, plain_goal
from tests.scripted import Game

TRAITS = {
    "grit": {"name": "Grit", "group": "attribute", "default": 2, "high": 99},
    "lore": {"name": "Lore", "group": "skill", "default": 1, "high": 99, "attribute": "grit"},
}
WAYS = {
    "over": {"roll": "over", "dice": 2, "sides": 6, "usual_target": 9},
    "under": {"roll": "under", "dice": 2, "sides": 4},
    "chance": {"roll": "chance", "sides": 6},
    "pool": {"roll": "pool", "sides": 4, "hits_on": 3, "usual_target": 2},
}


def game_rolled(way, rolls="bot", **changes):
    pack = {"traits": TRAITS, "checks": WAYS[way] | {"usual_skill": "lore"} | changes}
    return Game(system="any", pack=read_pack("any", json.dumps(pack)).stored, rolls=rolls)


def line_of(game, key, faces, **options):
    game.dice.next(key, *faces)
    card = game.do(Check(key, **options))
    return roll_line(game.rolls(key)[0]), card.sections[0].lines[0]


@pytest.mark.parametrize(
    ("way", "faces", "work", "odds"),
    [
        ("over", (2, 4), "2d6 [2, 4] +2 Grit, +1 Lore = 9 vs 9 ✓", "72%"),
        ("under", (2, 2), "2d4 [2, 2] = 4 vs 3 or less (+2 Grit, +1 Lore) ✗", "19%"),
        ("chance", (4,), "1d6 [4] = 4 vs 4 or less (+2 Grit, +1 Lore) ✓", "67%"),
        (
            "pool",
            (1, 2, 3, 2),
            "4d4 hitting on 3+ [1, 2, 3, 2] +2d4 Grit, +1d4 Lore = 1 vs 2 ✗",
            "69%",
        ),
    ],
)
def test_the_work_and_the_odds(way, faces, work, odds):
    shown = line_of(game_rolled(way), "lore", faces)
    assert shown == (f"🎲 Ann, Lore {work}", f"The chance was {odds}.")


@pytest.mark.parametrize("way", WAYS)
def test_the_odds_are_those_of_every_throw_and_help_always_helps(way):
    game, trial = game_rolled(way), Trial(skill="lore")

    def odds(**effect):
        scene = game.new_scene()
        hand = pick_up_dice(scene, game["Ann"], "lore", trial, [("given", Effect(**effect))])
        target = hand.aim(plain_goal(scene, trial)).target
        throws = [*product(range(1, hand.sides + 1), repeat=hand.dice + abs(hand.edge))]
        kept = [hand.throw(lambda _, faces=iter(one): next(faces))[0] for one in throws]  # noqa: B008
        counted = sum(hand.passes(hand.count(faces), target) for faces in kept) / len(throws)
        assert hand.chance(target) == pytest.approx(counted)
        return counted

    assert odds(edge=-1) < odds() < odds(edge=1)
    assert odds(bonus=-1) < odds() < odds(bonus=1)


@pytest.mark.parametrize(
    ("way", "target"), [("over", 12), ("under", 0), ("chance", 1), ("pool", 5)]
)
def test_poor_land_makes_a_search_harder_whichever_way_it_is_rolled(way, target):
    game = game_rolled(way)
    game.do(SetScene("desert"))
    game.do(Check("forage"))
    assert game.rolls("forage")[0].target == target


def test_a_step_scales_a_bonus_but_not_a_score():
    game = game_rolled("under", dice=1, sides=100, step=10)
    assert "vs 23 or less (+2 Grit, +1 Lore, +20 given)" in line_of(game, "lore", [9], bonus=2)[0]


def test_an_attribute_adds_its_modifier_but_is_rolled_under_whole():
    bands = [{"most": 8, "by": -1}, {"most": 18, "by": 1}]
    assert "−1 Grit" in line_of(game_rolled("over", modifiers=bands), "grit", [])[0]
    assert "+2 Grit" in line_of(game_rolled("under", modifiers=bands), "grit", [])[0]


def test_a_pool_has_a_largest_size():
    game = game_rolled("pool")
    game["Ann"].scores["grit"] = 99
    assert "30d4" in line_of(game, "lore", [], dice=20)[0]


@pytest.mark.parametrize(
    ("way", "options", "why"),
    [
        ("under", {"target": 5}, "rolled under a score"),
        ("under", {"dice": 1}, "always 2d4"),
        ("pool", {"total": 5}, "the number of hits, from 0 to 4"),
    ],
)
def test_an_option_that_the_way_has_no_use_for_is_refused(way, options, why):
    with pytest.raises(Refusal, match=why):
        game_rolled(way).do(Check("lore", **options))


@pytest.mark.parametrize(
    ("way", "least", "most"), [("under", 2, 8), ("chance", 1, 6), ("pool", 0, 4)]
)
def test_a_player_cannot_type_what_dice_that_stand_alone_never_show(way, least, most):
    game = game_rolled(way, rolls="players")

    def enter(total):
        if not game.party.pending:
            game.do(Forage(), game.player("Ann"))
        game.do(GiveRoll(game.party.pending[0].id, "Ann", "forage", str(total)), game.player("Ann"))

    for total in (least - 1, most + 1):
        with pytest.raises(Refusal, match="out of reach"):
            enter(total)
    for total in (least, most):
        enter(total)
        assert game.rolls("forage")[0].total == total


@pytest.mark.parametrize(("grit", "lore", "dice"), [(2, 1, 3), (0, 0, 1)])
def test_a_pool_can_be_the_scores_alone_and_is_never_empty(grit, lore, dice):
    game = game_rolled("pool", dice=0)
    game["Ann"].scores |= {"grit": grit, "lore": lore}
    game.do(Check("lore"))
    assert len(game.rolls("lore")[0].faces) == dice
    rule = game.scene.tables.how_rolled(Trial(skill="lore"))
    assert rule == "a pool of (Grit + Lore) d4, with 2 or more showing 3+"


@pytest.mark.parametrize(
    ("pack", "advice"),
    [
        ("checks: {roll: chance, dice: 0}", "only with “roll: pool”"),
        ("checks: {roll: chance, usual_skill: hunger}", "is not an attribute or a skill"),
        ("tasks: {foraging: {secret: true}}", "did you mean to change “forage”"),
        ("tasks: {navigation: {secret: false}}", "did you mean to change “navigate”"),
    ],
)
def test_a_likely_slip_is_named(pack, advice):
    with pytest.raises(Refusal, match=advice):
        read_pack("any", pack)
