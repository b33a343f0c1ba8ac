"""The bench and other parties' clocks: no time passes for whoever is out, and none is saved."""

from copy import deepcopy
from dataclasses import asdict, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.night import Rest
from rules.core.actions.people import Bench, MoveCharacter, RetireCharacter, Unretire
from rules.core.actions.road import PassTime
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from tests.examples import examples
from tests.rules.laws.playing import (
    DAY,
    actions,
    attempt,
    everywhere,
    party_in,
    see_through,
    seeds,
)

TIMELESS = """id name player played_since kind scores orders returned_in brought stake meals
    exposure awake at_altitude cold_failures species maps training crafting begun nights_skipped
    days_without deprived attuned spellbooks translated"""
TIMED = """absence died_at conditions forecast joined_at free_at foraged_day fed_at watered_at
    long_rest_at rested_night short_rests wants recovered_on options_left"""


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_new_field_is_said_to_be_timeless_or_else_is_postponed_and_shifted(rules):
    assert {one.name for one in fields(rules.character)} <= {*TIMELESS.split(), *TIMED.split()}


def after_play(rules, on_map, data, seed):
    game = party_in(rules, on_map, seed)
    for action in data.draw(st.lists(actions(rules, on_map), max_size=3)):
        see_through(game, action)
    return game


def timers(who, now):
    """Everything of theirs that counts up or down, as it stands against the clock."""
    times = who.free_at, who.fed_at, who.watered_at, who.long_rest_at
    return (
        [None if at is None else at - now for at in times],
        {key: until and until - now for key, until in who.conditions.items()},
        {item: who.want(item).levels for item in getattr(who, "wants", ())},
        deepcopy((who.scores, who.exposure, who.awake, who.meals)),
    )


@everywhere
@examples(10)
@given(data=st.data(), seed=seeds)
def test_a_moment_on_the_bench_changes_nothing(rules, on_map, data, seed):
    game = after_play(rules, on_map, data, seed)
    before = asdict(game.party)
    if not isinstance(attempt(game, Bench("Ann")), Refusal):
        game.do(Bench("Ann"))
    after = asdict(game.party)
    assert after["stores"] == before["stores"]
    if game.scene.tables.parts.needs and game.scene.tables.parts.sleep:
        assert after == before


@everywhere
@examples(10)
@given(data=st.data(), seed=seeds, minutes=st.integers(DAY, 3 * DAY))
def test_no_time_passes_on_the_bench(rules, on_map, data, seed, minutes):
    game = after_play(rules, on_map, data, seed)
    parts, began = game.new_scene().tables.parts, game.party.minute
    before = timers(game["Cy"], began)
    if isinstance(attempt(game, Bench("Cy")), Refusal):
        return
    cy = game.party.benched[0]
    events = see_through(game, PassTime(minutes, sleeping=True))
    assert not [one for one in events if getattr(one, "character", 0) == cy.id]
    assert "Cy" not in " ".join(getattr(one, "text", "") for one in events).split()
    game.do(Bench("Cy"))
    if parts.needs and parts.sleep and game.party.minute - began >= DAY:
        assert timers(game["Cy"], game.party.minute) == before


@everywhere
@examples(10)
@given(data=st.data(), seed=seeds, minute=st.integers(0, 20 * DAY))
def test_a_move_keeps_every_timer_and_both_clocks(rules, on_map, data, seed, minute):
    game = after_play(rules, on_map, data, seed)
    other = game.world.parties["2"] = rules.party(id=2, name="Others", minute=minute)
    parts, now = game.new_scene().tables.parts, game.party.minute
    before = timers(game["Ann"], now)
    if isinstance(attempt(game, MoveCharacter("Ann", "Others")), Refusal):
        return
    assert (game.party.minute, other.minute) == (now, minute)
    if parts.needs and parts.sleep:
        assert timers(other.characters[0], minute) == before


@everywhere
@examples(10)
@given(seed=seeds, days=st.integers(0, 8))
def test_retiring_and_coming_back_leaves_the_stores_and_the_purse(rules, on_map, seed, days):
    game = party_in(rules, on_map, seed)
    see_through(game, Rest("extended", days=days))
    party = game.party
    before = deepcopy((party.stores, party.purse, party.owed, party.coin_owed))
    game.do(RetireCharacter("Bo"))
    game.do(Unretire("Bo"))
    assert (party.stores, party.purse, party.owed, party.coin_owed) == before
