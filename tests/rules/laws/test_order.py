"""More food, rest or gear never leaves anyone worse off, and a faster pace is faster."""

from statistics import fmean

from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.night import Rest
from rules.core.actions.road import PassTime, Travel
from tests.examples import examples
from tests.rules.laws.playing import DAY, HOUR, everywhere, party_in, see_through, seeds

STAPLES = ("food", "water", "fuel")


def harm(game):
    """The party's total of each thing that a plan would warn of, and of hunger."""
    traits = game.system.built_in_tables.traits
    return {
        key: sum(who[key] for who in game.party.characters) * (-1 if trait.group == "pool" else 1)
        for key, trait in traits.items()
        if trait.risk or key == "hunger"
    }


def assert_no_worse(richer, poorer):
    better, worse = harm(richer), harm(poorer)
    assert {key: better[key] for key in better if better[key] > worse[key]} == {}


def quiet_party(rules, on_map, seed, land=None):
    game = party_in(rules, on_map, seed, land)
    # More can be too much to carry, so this law alone does not hold of load.
    game.campaign.house_rules |= {"encounters": "none", "load": "off"}
    return game


@everywhere
@examples(15)
@given(
    seed=seeds,
    item=st.sampled_from(["food", "water"]),
    days=st.lists(st.tuples(st.booleans(), st.booleans()), min_size=6, max_size=12),
)
def test_a_further_day_of_rations(rules, on_map, seed, item, days):
    def after(supplied):
        game = quiet_party(rules, on_map, seed, "plains")
        for has_it in supplied:
            game.party.stores |= dict.fromkeys(STAPLES, 20) | {item: 20 * has_it}
            see_through(game, PassTime(DAY, sleeping=True))
        return game

    assert_no_worse(after([one or more for one, more in days]), after([one for one, _ in days]))


@everywhere
@examples(25)
@given(data=st.data(), seed=seeds, amount=st.integers(1, 9))
def test_more_in_the_stores(rules, on_map, data, seed, amount):
    item = data.draw(st.sampled_from(sorted(rules.built_in_tables.gear)))
    richer, poorer = (quiet_party(rules, on_map, seed) for _ in range(2))
    poorer.party.stores.pop(item, None)
    richer.party.stores[item] = amount
    for game in (richer, poorer):
        see_through(game, PassTime(2 * DAY, sleeping=True))
    assert_no_worse(richer, poorer)


@everywhere
@examples(10)
@given(seed=seeds)
def test_a_nights_sleep(rules, on_map, seed):
    rested, wakeful = (quiet_party(rules, on_map, seed, "plains") for _ in range(2))
    see_through(rested, PassTime(10 * HOUR))
    see_through(rested, Rest())
    see_through(wakeful, PassTime(rested.party.minute - wakeful.party.minute))
    assert_no_worse(rested, wakeful)


@everywhere
def test_a_faster_pace_is_faster_on_average(rules, on_map):
    tables = party_in(rules, on_map, 0).new_scene().tables

    def miles_in_two_days(pace, seed):
        game = quiet_party(rules, on_map, seed, "plains")
        see_through(game, Travel(pace, direction="north" * on_map, days=2))
        return game.party.miles

    paces = sorted(
        tables.parts.in_play(tables.paces),
        key=lambda pace: tables.paces[pace].miles_a_day(tables.roads),
    )
    means = [fmean(miles_in_two_days(pace, seed) for seed in range(12)) for pace in paces]
    assert means == sorted(set(means))
