"""Time or distance taken in several commands costs and yields what it would in one."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.road import PassTime, Travel
from tests.examples import examples
from tests.rules.laws.playing import (
    DAY,
    EVERY_GAME,
    AllOff,
    everywhere,
    party_in,
    see_through,
    seeds,
    travels,
)


def outcome(game):
    party, position = game.party, game.party.position
    return {
        "minute": party.minute,
        "miles": pytest.approx(party.miles, abs=1e-3),
        "stores": party.stores,
        "bodies": [
            ({k: v for k, v in who.scores.items() if v}, who.conditions) for who in party.characters
        ],
        "hex": position and position.true,
        "met": party.met,
    }


def after(rules, on_map, seed, commands):
    game = party_in(rules, on_map, seed)
    for command in commands:
        see_through(game, command)
    return game


@everywhere
@examples(15)
@given(
    seed=seeds, spans=st.lists(st.integers(1, DAY), min_size=2, max_size=6), sleeping=st.booleans()
)
def test_a_wait(rules, on_map, seed, spans, sleeping):
    parts = after(rules, on_map, seed, [PassTime(span, sleeping) for span in spans])
    whole = after(rules, on_map, seed, [PassTime(sum(spans), sleeping)])
    assert outcome(parts) == outcome(whole)


@everywhere
@pytest.mark.parametrize("hours", [20, 21, 22, 23, 23.5])
@pytest.mark.parametrize("seed", [0, 1])
def test_a_wait_that_is_cut_shortly_before_morning(rules, on_map, seed, hours):
    def night(*spans):
        game = party_in(rules, on_map, seed)
        for span in spans:
            see_through(game, PassTime(span, sleeping=True))
        return outcome(game), [(who.awake, who.long_rest_at) for who in game.party.characters]

    first = int(hours * 60)
    assert night(first, 28 * 60 - first) == night(28 * 60)


def onward(first, later):
    """Only the first command sets the course, and the rest keep to it."""
    return [first, *(replace(first, direction="", **length) for length in later)]


@everywhere
@examples(15)
@given(data=st.data(), seed=seeds, days=st.lists(st.integers(1, 2), min_size=2, max_size=3))
def test_a_journey_of_days(rules, on_map, data, seed, days):
    travel = data.draw(travels(rules, on_map))
    commands = onward(replace(travel, days=days[0]), [{"days": more} for more in days[1:]])
    whole = after(rules, on_map, seed, [replace(travel, days=sum(days))])
    assert outcome(after(rules, on_map, seed, commands)) == outcome(whole)


@everywhere
@examples(15)
@given(data=st.data(), seed=seeds, steps=st.lists(st.integers(1, 1500), min_size=2, max_size=5))
def test_a_journey_of_miles(rules, on_map, data, seed, steps):
    travel, miles = data.draw(travels(rules, on_map)), [step / 100 for step in steps]
    commands = onward(replace(travel, miles=miles[0]), [{"miles": more} for more in miles[1:]])
    whole = after(rules, on_map, seed, [replace(travel, miles=sum(miles))])
    assert outcome(after(rules, on_map, seed, commands)) == outcome(whole)


def test_an_order_given_under_sail_by_night_keeps_to_the_ships_pace():
    """A cautious pace would otherwise search for sites while the party sleeps."""
    ship = AllOff.of(EVERY_GAME["wwn"]), True, 429
    travel = Travel("cautious", direction="north-east", miles=18)
    parts = after(*ship, onward(travel, [{"miles": 9}]))
    assert parts.party.place.is_afloat
    assert not parts.party.met
    assert outcome(parts) == outcome(after(*ship, [replace(travel, miles=27)]))
