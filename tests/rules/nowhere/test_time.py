"""Properties of the clock and the stores, whatever is played."""

from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.actions.night import Rest
from rules.core.actions.people import AddSupplies, Adjust, OrderParty, Outfit, UseSupplies
from rules.core.actions.road import (
    ChangeWeather,
    Check,
    FaceHazard,
    Forage,
    KeepTracking,
    PassTime,
    Purify,
    RollEncounter,
    SetScene,
    Track,
    Travel,
)
from rules.core.dice.source import keyed_dice
from rules.core.events import Changed
from rules.core.game_time import DAY, HOUR, day_of
from rules.core.refusal import Refusal
from rules.engine.time.clock import pass_time
from rules.games.registry import GAMES
from tests.examples import examples
from tests.scripted import Game, ScriptedDice

TABLES = GAMES["nowhere-land"].built_in_tables
seeds = st.integers(0, 10**6).map(str)


def one_of(names):
    return st.sampled_from([*names])


switches = st.fixed_dictionaries(
    {key: one_of(switch.options) for key, switch in TABLES.switches.items() if switch.options}
)
scenes = st.one_of(
    st.builds(SetScene, one_of(TABLES.terrains), one_of(["", *TABLES.climates])),
    st.builds(SetScene, domain=one_of(TABLES.domains)),
    st.builds(SetScene, add=one_of(TABLES.features)),
)
actions = st.one_of(
    scenes,
    st.builds(Travel, one_of(TABLES.paces), days=st.integers(1, 4), push=st.booleans()),
    st.builds(Forage, one_of(["food", "water", "fuel"])),
    st.builds(FaceHazard, one_of(TABLES.hazards)),
    st.builds(ChangeWeather, one_of(TABLES.weather)),
    st.builds(PassTime, st.integers(1, 2 * DAY), st.booleans()),
    st.builds(UseSupplies, one_of(["waterskin", "food", "tent", "fuel"]), st.integers(1, 7)),
    one_of([Purify(), Rest(), Outfit(), RollEncounter(), Track("old"), OrderParty(forage=True)]),
)


def body_and_stores(game):
    people = [(w.scores, w.conditions, w.exposure, w.awake) for w in game.party.characters]
    return game.party.minute, game.party.stores, people


@examples(60)
@given(seeds, scenes, st.booleans(), st.lists(st.integers(1, 12 * HOUR), min_size=2, max_size=8))
def test_time_is_the_same_however_it_is_chunked(seed, scene, tent, chunks):
    outcomes = []
    for spans in chunks, [sum(chunks)]:
        game = Game("Ann", "Bo", dice=keyed_dice(seed))
        game.party.stores = {"food": 3, "waterskin": 5, "water": 5} | ({"tent": 1} if tent else {})
        game.do(scene)
        for minutes in spans:
            pass_time(game.new_scene(), minutes)
        outcomes.append(body_and_stores(game))
    assert outcomes[0] == outcomes[1]


@examples(40)
@given(seeds, one_of(TABLES.climates), st.integers(0, DAY), st.integers(1, 12))
def test_four_hours_are_the_same_whichever_command_spends_them(seed, climate, start, weather):
    """With no shelter, those who wait are as exposed as those who walk."""
    keyed = keyed_dice(seed)
    outcomes = []
    for commands in (
        [PassTime(4 * HOUR)],
        [Forage()],
        [Forage("fuel"), Forage("fuel")],
        [Travel(miles=12, push=True)],
    ):
        scripted = ScriptedDice()
        scripted.always("forage", 2)
        scripted.always("gather-fuel", 2)
        # Neither the downpour nor Gravity Shift lets twelve miles take four hours.
        scripted.sky(8 * HOUR + start, 10 if weather == 11 else weather, domain=5)

        def dice(purpose, moment, scripted=scripted):
            exposure = purpose in ("heatstroke", "hypothermia", "Storm hours")
            return (keyed if exposure else scripted)(purpose, moment)

        game = Game(dice=dice)
        game.party.minute = game.party.free_since = game.party.halted_at = 8 * HOUR + start
        game.party.stores = {"food": 9, "waterskin": 20, "water": 20}
        game["Ann"].scores["forma"] = 4
        game.do(SetScene("road", climate))
        for command in commands:
            game.do(command)
            while game.party.pending:
                game.answer("spare" if game.party.is_held else "continue")
        outcomes.append(body_and_stores(game))
    assert outcomes[1:] == outcomes[:-1]


@examples(60)
@given(
    seeds, switches, st.lists(actions, min_size=3, max_size=10), st.randoms(use_true_random=False)
)
def test_stores_change_only_by_their_events_and_stay_in_bounds(seed, house_rules, commands, random):
    game = Game("Ann", "Bo", dice=keyed_dice(seed))
    game.campaign.house_rules |= house_rules
    ledger = {TABLES.gear[item].name: held for item, held in game.party.stores.items()}

    def play(step, argument):
        with suppress(Refusal):
            step(argument)
        for event in game.scene.events:
            if isinstance(event, Changed) and not event.who:
                assert event.before == ledger.pop(event.what, 0)
                assert event.after >= 0
                ledger.update({event.what: event.after} if event.after else {})
        assert ledger == {TABLES.gear[item].name: held for item, held in game.party.stores.items()}
        assert game.scene.room_for_water() >= 0

    for command in commands:
        play(game.do, command)
        for _ in range(10):
            if game.party.pending:
                play(game.answer, random.choice(game.question.options).id)


@pytest.mark.parametrize(("hour", "new_days"), [(22, 1), (9, 0)])
def test_eight_hours_cross_midnight_or_do_not(hour, new_days):
    game = Game()
    game.do(PassTime((hour - 8) * HOUR))
    game.do(PassTime(8 * HOUR))
    assert day_of(game.party.minute) == 1 + new_days


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        (SetScene("volcanic"), Forage(), "no food to be found"),
        (SetScene("volcanic"), Forage("water"), "no water to be found"),
        (SetScene("caverns"), Forage("fuel"), "no fuel to be found"),
        (SetScene(), Forage("water"), "Every waterskin is full"),
        (SetScene(), Forage("gold"), "Choose Food, Water or Fuel"),
        (SetScene(), Forage(helpers=1), "takes no helpers"),
        (Adjust("water", "0"), Forage("water", helpers=3), "from 0 to 0 helpers"),
        (SetScene(), Purify(), "no unboiled water"),
        (Adjust("exhaustion", "6"), Travel(), r"carry Ann \(collapsed"),
        (Adjust("exhaustion", "6"), Forage(), "while collapsed"),
        (Adjust("exhaustion", "6"), Check(), "while collapsed"),
        (Adjust("exhaustion", "5"), Travel("fast"), "cannot run"),
        (SetScene(), Travel(days=0), "1 to 60 days"),
        (SetScene(), Travel(miles=-3), "more than 0 miles"),
        (SetScene(), Travel("sprint"), "no pace"),
        (SetScene(), Track("yesterday"), "no age of tracks"),
        (SetScene(), KeepTracking("Ann"), "not on a trail"),
        (SetScene(), Check(target=0), "from 1 to 100"),
        (SetScene(), Check(dice=1000), "−20 to 20"),
        (SetScene(), Check(total=-4), "sum of the dice"),
        (SetScene(), FaceHazard("insects", hours=2), "strikes once"),
        (SetScene(), FaceHazard("heat", hours=1000), "up to 48 hours"),
        (SetScene(), FaceHazard("heat", feet=30), "has no height"),
        (SetScene(), FaceHazard("cliff", feet=-1), "A height runs"),
        (SetScene(), FaceHazard("quicksand", target=20), "Only a single test"),
        (SetScene(), FaceHazard("blizzard", "Ann"), "whole party"),
        (SetScene(), ChangeWeather("fog", 13), "1 to 12 hours"),
        (SetScene(), PassTime(-60), "turns time back"),
        (SetScene(), SetScene("desrt"), "Did you mean Desert"),
        (SetScene(), AddSupplies("food", -1), "from 0.25"),
        (SetScene(), AddSupplies("food", 1e9), "from 0.25"),
        (SetScene(), AddSupplies("food", 0.1), "in quarters"),
        (SetScene(), AddSupplies("water", 1), "room for 0 more"),
        (SetScene(), Adjust("water", "20"), "room for 0 more"),
        (SetScene(), UseSupplies("food", 8), "has 7 Food"),
        (SetScene(climate="desert"), UseSupplies("water", 2, "Ann"), "Ann needs 3"),
    ],
)
def test_the_impossible_is_refused_and_costs_nothing(before, action, reason):
    game = Game()
    game.do(before)
    saved = deepcopy((game.party, game.world.weather))
    with pytest.raises(Refusal, match=reason):
        game.do(action)
    assert (game.party, game.world.weather) == saved
