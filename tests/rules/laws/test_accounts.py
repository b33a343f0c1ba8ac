"""A reply's days add up to its headline, and its changes to the difference in state."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.report import summary
from rules.core.actions.road import Answer, SetHouseRule
from rules.core.card import Card
from rules.core.events import PARTY, Changed, seen_by
from tests.examples import examples
from tests.rules.laws.playing import actions, attempt, everywhere, party_in, seeds

DISTANCE = re.compile(r"([\d.,]+) (?:miles?|km)\b")
PER_MILE = {"imperial": 1, "metric": 1.609344}


def books(party):
    scores = {
        (who.id, key): value
        for who in party.characters + party.fallen
        for key, value in who.scores.items()
    }
    return Counter(scores | {(0, item): amount for item, amount in party.stores.items()})


def distance_in(text):
    found = DISTANCE.search(text)
    return float(found[1].replace(",", "")) if found else 0


def check_changes(before, game):
    for event in game.scene.events:
        if isinstance(event, Changed):
            assert before[event.character, event.key] == pytest.approx(event.before)
            before[event.character, event.key] = event.after
    assert +before == +books(game.party)


def check_days(card, walked, scene):
    if not card.title.startswith("🥾"):
        return
    assert distance_in(card.title) == pytest.approx(walked, abs=0.051)
    sections, _ = summary(seen_by(scene.events, {PARTY}), {}, units=scene.units)
    dated = [(re.findall(r"\d+", heading), lines) for heading, lines in sections if heading]
    if dated:
        days = [day for span, _ in dated for day in range(int(span[0]), int(span[-1]) + 1)]
        assert days == [*range(days[0], days[-1] + 1)]
        marches = [lines[0] for _, lines in dated if " · " in lines[0]]
        assert sum(map(distance_in, marches)) == pytest.approx(distance_in(card.title))


@everywhere
@examples(20)
@given(data=st.data(), seed=seeds, units=st.sampled_from([*PER_MILE]))
def test_every_reply_adds_up(rules, on_map, data, seed, units):
    game = party_in(rules, on_map, seed)
    game.do(SetHouseRule("units", units))
    for action in data.draw(st.lists(actions(rules, on_map), min_size=6, max_size=6)):
        for _ in range(10):
            before, odometer = books(game.party), game.party.miles
            if isinstance(card := attempt(game, action), Card):
                check_changes(before, game)
                check_days(card, (game.party.miles - odometer) * PER_MILE[units], game.scene)
            if not game.party.pending:
                break
            decision = game.party.pending[0]
            options = decision.question(game.new_scene()).options
            action = Answer(decision.id, data.draw(st.sampled_from(options)).id)
