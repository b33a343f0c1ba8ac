"""Work and storage grow with what is told, not with minutes × characters."""

from hypothesis import given

from bot.store.record_set import as_stored
from rules.core.actions.people import CreateCharacter
from rules.core.actions.road import PassTime, Travel
from rules.core.folding import MOST_EVENTS, folded
from tests.examples import examples
from tests.rules.laws.playing import DAY, everywhere, party_in, see_through, seeds

STEPS_A_QUIET_DAY = 12


def stocked(rules, on_map, seed, land, more=0):
    game = party_in(rules, on_map, seed, land)
    game.campaign.house_rules["encounters"] = "none"
    for number in range(more):
        game.do(CreateCharacter(f"Porter {number}", kind="hireling"))
    game.party.stores |= dict.fromkeys(("food", "water", "waterskin", "fuel"), 9000)
    return game


@everywhere
def test_a_quiet_day_takes_a_few_steps_of_the_clock_however_large_the_party(rules, on_map):
    steps = []
    for more in (0, 27):
        game = stocked(rules, on_map, 0, "plains", more)
        game.do(PassTime(20 * DAY, sleeping=True))
        steps.append(game.scene.steps_taken)
    assert max(steps) <= 20 * STEPS_A_QUIET_DAY


@everywhere
@examples(4)
@given(seed=seeds)
def test_the_longest_wait_is_stored_in_bounded_room(rules, on_map, seed):
    game = stocked(rules, on_map, seed, None, more=5)
    size = len(as_stored(game.party))
    events = see_through(game, PassTime(60 * DAY, sleeping=True))
    assert len(folded(events)) <= MOST_EVENTS
    assert len(as_stored(game.party)) < 1.5 * size


@everywhere
def test_a_long_journey_leaves_the_party_no_larger(rules, on_map):
    game, sizes = stocked(rules, on_map, 1, "plains"), []
    for direction in ("north-east", "south-west") * 4:
        see_through(game, Travel(direction=direction * on_map, days=4))
        sizes.append(len(as_stored(game.party)))
    assert sizes[-1] < 1.25 * sizes[3]
