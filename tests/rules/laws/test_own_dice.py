"""Waiting for the players changes who rolls, and nothing else."""

from hypothesis import given
from hypothesis import strategies as st

from rules.core.events import Rolled
from tests.examples import examples
from tests.rules.laws.playing import actions, everywhere, party_in, see_through, seeds
from tests.rules.laws.test_splitting import outcome


def played(rules, on_map, seed, commands, rolls):
    game = party_in(rules, on_map, seed)
    game.campaign.house_rules["rolls"] = rolls
    events = [event for command in commands for event in see_through(game, command)]
    dice = [
        (one.minute, one.key, one.character, one.faces) for one in events if type(one) is Rolled
    ]
    return outcome(game), dice, game.world.sightings, game.world.passages, game.world.hexes


@everywhere
@examples(15)
@given(data=st.data(), seed=seeds)
def test_leaving_every_roll_to_the_bot_is_the_same_as_never_asking(rules, on_map, data, seed):
    commands = data.draw(st.lists(actions(rules, on_map), min_size=3, max_size=3))
    asked = played(rules, on_map, seed, commands, "players")
    assert asked == played(rules, on_map, seed, commands, "bot")
