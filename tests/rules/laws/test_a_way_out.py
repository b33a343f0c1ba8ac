"""From any state, some button that the reply offers makes progress."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.night import MakeCamp, Ready, Rest
from rules.core.actions.people import Outfit
from rules.core.actions.road import Answer, LeaveDungeon, Travel
from rules.core.actions.rolls import RollForMe, RollForTheAbsent, SayHowItWent
from rules.core.refusal import Refusal
from rules.engine.pauses.decisions import offers_now
from tests.examples import examples
from tests.rules.laws.playing import actions, attempt, everywhere, party_in, seeds

MOST_PRESSES = 150
ROLLS = (RollForMe, RollForTheAbsent, SayHowItWent)
ONWARD = (Answer, LeaveDungeon, Outfit, Travel, MakeCamp, Ready, Rest, *ROLLS)


@everywhere
@examples(30)
@given(data=st.data(), seed=seeds, rolls=st.sampled_from(["bot", "players"]))
def test_the_buttons_get_the_party_moving_again(rules, on_map, data, seed, rolls):
    game, random = party_in(rules, on_map, seed), Random(seed)
    game.campaign.house_rules["rolls"] = rolls
    for action in data.draw(st.lists(actions(rules, on_map), min_size=5, max_size=5)):
        attempt(game, action)
    miles, offers = game.party.miles, offers_now(game.new_scene())
    for _ in range(MOST_PRESSES):
        if game.party.miles > miles or not game.party.people:
            return
        onward = [offer.action for offer in offers if isinstance(offer.action, ONWARD)]
        assert onward, offers
        reply = attempt(game, random.choice(onward))
        has_steps = not isinstance(reply, Refusal) and reply.steps
        offers = [*reply.offers, *(offers_now(game.new_scene()) if has_steps else [])]
        assert offers, reply
    raise AssertionError(f"still stuck, with {offers}")
