"""A pack that defines a game is refused at its line, or else it can be played."""

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.packs.located_yaml import read_outline
from bot.formats.packs.reader import read_pack
from rules.core.actions.night import Rest
from rules.core.actions.people import Adjust, AskToEdit, ShowCharacter
from rules.core.actions.road import Check, ExplainRule, FaceHazard, Forage, PassTime, Track, Travel
from rules.core.dice.source import keyed_dice
from rules.core.refusal import Refusal
from rules.core.schema.data import merged
from rules.engine.free_checks import checkable
from tests.bot.mutations import changed, mutated, paths_in
from tests.examples import examples
from tests.rules.laws.playing import DAY, EXAMPLE, see_through
from tests.scripted import Game

THE_REST = """
traits:
  exhaustion: {name: Fatigue, group: burden, high: 6, risk: weary, each: [{dice: -1}]}
  appetite: {name: Appetite, group: quirk, default: 1, low: 0, high: 3}
  aim: {name: Aim, group: skill, default: 2, attribute: grace, way: hits}
checks:
  modifiers: [{most: 9, by: 0}, {most: 18, by: 1}]
  ways:
    hits: {roll: pool, dice: 2, sides: 10, hits_on: 7, step: 2}
    sum: {roll: over, dice: 2, sides: 6, usual_target: 7}
tasks: {haggle: {name: Haggle, way: sum, attribute: wits}}
body:
  food: 2
  sleepless_hours: 30
  sleepless_exhaustion: 1
  exhaustion:
    - {at: 1, name: tired, speed: 0.5, worsens: true}
    - {at: 3, name: spent, collapsed: true}
  needs: {any: {meals_to_recover: 3, hot_thirst_days: 2}}
resting:
  restores: {exhaustion: -1}
  short_restores: {hp: 1}
  long_hours: 8
  short_per_day: 2
  shortest_minutes: 5
  longest_short_minutes: 60
  longest_stay: 9
roads: {day_hours: 8, push_hours: 2, kit_days: 3, kit: {tent: 1}, lost_hours: 2, low_days: 2}
foraging:
  searches: {food: {minutes: 60, finds: 3, again: 1, spoils_in_days: 2}}
  adds_skill: woodcraft
  least: 1
  most: 9
  full_day: -1
  fresh_miles: 3
"""
EVERY_KEY = merged(read_outline(EXAMPLE).data, read_outline(THE_REST).data)
GRIT = "traits: {grit: {name: Grit, group: attribute}}\n"
UNDER = GRIT + "checks: {roll: under, sides: 20, usual_skill: grit}\n"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (GRIT + "checks: {roll: under, usual_skill: girt}", "Line 2.*Did you mean “grit”"),
        (GRIT + "checks: {roll: under}", "Line 2.*needs “usual_skill”"),
        ("checks: {roll: over}", "needs “usual_target”"),
        ("checks: {roll: under, dice: 2, sides: 100}", "at most 100"),
        ("checks: {roll: pool, hits_on: 7}", "cannot hit on 7 with a d6"),
        ("checks: {sides: 20}", "sides: has no effect until"),
        ("tasks: {forage: {target: 3}}", "target: has no effect until"),
        (UNDER + "tasks: {forage: {way: in-six}}", "Line 3.*“in-six” is not in ways"),
        (UNDER + "tasks: {forage: {target: 3}}", "Line 3.*takes no target"),
        (UNDER + "targets: {any: {forage: {base: 3}}}", "Line 3.*takes no target"),
        (UNDER + "targets: {any: {forrage: {}}}", "Did you mean “forage”"),
        (UNDER + "targets: {hard: {}}", "should be “any”"),
        ("traits: {a: {name: Level 2, group: skill}}", "letters alone"),
        ("traits: {a: {name: A, group: skill, low: 1}}", "needs a default"),
        ("traits: {a: {name: A, group: skill}, b: {name: a, group: skill}}", "has that name"),
        ("traits: {a: {name: A, group: pool, limit: a}}", "a limit of its own"),
        ("traits: {hunger: {default: 3}}", "counts up from 0"),
        ("traits: {appetite: {name: Appetite, group: quirk}}", "a high of 20 or less"),
        ("traits: {a: {name: A, group: pool, default: 3}}\nbody: {damage: a}", "nothing restores"),
        ("body: {sleepless_exhaustion: 1}", "“exhaustion” is not in traits"),
        ("body: {needs: {any: {hunger: [{at: 2, name: A}, {at: 1, name: B}]}}}", "in order"),
        ("body: {needs: {any: {thirst: [{at: 1, name: A, hazard: x}]}}}", "not in hazards"),
        ("body: {needs: {any: {thirst: [{at: 1, name: A, speed: 2}]}}}", "stage of exhaustion"),
        ("conditions: {out: {name: Out, prostrate: true}}", "would never end"),
        ("resting: {restores: {hp: 1}}", "“hp” is not in traits"),
        ("resting: {short_minutes: 5}", "from the shortest, 10"),
        ("roads: {kit: {rope: 1}}", "“rope” is not in gear"),
        ("foraging: {searches: {water: {fills: true}}}", "no rule for that"),
    ],
)
def test_refused_with_the_cause(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_pack("any", text)


@pytest.mark.parametrize("system", ["nowhere-land", "wwn"])
def test_no_other_game_can_be_redefined(system):
    with pytest.raises(Refusal, match="no such section"):
        read_pack(system, GRIT)


def play_if_accepted(pack):
    try:
        stored = read_pack("any", orjson.dumps(pack).decode()).stored
    except Refusal:
        return False
    game = Game("Ann", "Bo", system="any", dice=keyed_dice("mangled"), pack=stored)
    game.party.forage_when_low, scene = True, game.new_scene()
    for action in (
        *(Check(key, "Ann", edge="advantage") for key in checkable(scene)),
        *(FaceHazard(key) for key in ("climb", "venom", "blisters")),
        *(Rest("short"), Forage("food", "Ann"), Track("old", character="Bo"), Rest()),
        *(Travel("forced", days=3), Adjust("food", "0"), PassTime(6 * DAY), Travel(days=2)),
        *(ShowCharacter("Ann"), AskToEdit("Ann"), *map(ExplainRule, scene.tables.topics)),
    ):
        see_through(game, action)
    return True


def test_the_pack_to_be_mangled_is_sound():
    assert play_if_accepted(EVERY_KEY)


@examples(60)
@given(mutated(EVERY_KEY))
def test_a_mangled_pack_is_refused_or_plays(pack):
    play_if_accepted(pack)


def is_a_number(path):
    value = EVERY_KEY
    for key in path:
        value = value[key]
    return isinstance(value, str) and value.lstrip("-")[:1].isdigit()


@examples(120)
@given(
    st.sampled_from([*filter(is_a_number, paths_in(EVERY_KEY))]),
    st.sampled_from([-(10**9), -20, -1, 0, 1, 12, 20, 100, 999, 10**9]),
)
def test_any_number_is_refused_or_plays(path, number):
    play_if_accepted(changed(EVERY_KEY, path, number))
