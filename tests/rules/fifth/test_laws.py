"""The laws, where only 5E can strain them: thin air, gallops, long marches and part rations."""

from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.road import ChangeWeather, FaceHazard, PassTime, Travel
from rules.core.dice.source import keyed_dice
from tests.examples import examples
from tests.rules.fifth.playing import DAY, add_mount, both_editions, night_on, party
from tests.rules.laws.playing import see_through, seeds
from tests.rules.laws.test_splitting import outcome

pytestmark = both_editions


def riders(edition, climate, seed):
    game = party(edition, "hills", climate, Ann="Con save +6")
    add_mount(game)
    game.dice = keyed_dice(str(seed))
    return game


@examples(40)
@given(
    seed=seeds,
    climate=st.sampled_from(["temperate", "high-altitude"]),
    push=st.booleans(),
    steps=st.lists(st.integers(1, 900), min_size=2, max_size=5),
)
def test_a_ride_in_parts_is_the_same_as_one_whole(edition, seed, climate, push, steps):
    parts, whole = (riders(edition, climate, seed) for _ in range(2))
    for game, lengths in ((parts, steps), (whole, [sum(steps)])):
        for length in lengths:
            see_through(game, Travel("fast", miles=length / 100, push=push))
    assert outcome(parts) == outcome(whole)


@examples(20)
@given(seed=seeds, spans=st.lists(st.integers(1, 300), min_size=2, max_size=6))
def test_so_is_a_wait_in_the_heat(edition, seed, spans):
    def after(waits):
        game = party(edition, "desert", Ann="Con save +8")
        game.do(ChangeWeather(temperature="100F", days=3))
        game.dice, game.party.stores = keyed_dice(str(seed)), {}
        for minutes in waits:
            see_through(game, PassTime(minutes))
        return outcome(game)

    assert after([*spans, DAY]) == after([sum(spans) + DAY])


@examples(40)
@given(
    seed=seeds,
    item=st.sampled_from(["food", "water"]),
    quarters=st.lists(st.tuples(st.integers(0, 4), st.integers(0, 2)), min_size=3, max_size=9),
)
def test_a_larger_portion_is_never_worse(edition, seed, item, quarters):
    def worst_level(portions):
        game, worst = party(edition), 0
        game.dice, game.campaign.house_rules["encounters"] = keyed_dice(str(seed)), "none"
        for portion in portions:
            if not game.party.pending:
                night_on(game, **{item: portion / 4})
            worst = max(worst, game["Ann"]["exhaustion"])
        return worst

    poorer = [least for least, _ in quarters]
    assert worst_level([least + more for least, more in quarters]) <= worst_level(poorer)


@examples(15)
@given(seed=seeds)
def test_leaving_the_saves_to_the_bot_is_the_same_as_never_asking(edition, seed):
    def after(rolls):
        game = riders(edition, "high-altitude", seed)
        game.campaign.house_rules["rolls"] = rolls
        see_through(game, FaceHazard("thin-ice"))
        see_through(game, FaceHazard("frigid-water", "Ann", hours=0.75))
        see_through(game, Travel(miles=16, push=True))
        return outcome(game)

    assert after("players") == after("bot")
