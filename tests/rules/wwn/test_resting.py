"""Short rests, nights, and nights skipped."""

from contextlib import nullcontext
from dataclasses import asdict
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.core.actions.night import Interrupt, OrderCharacter, Rest, SendDream
from rules.core.actions.people import Adjust
from rules.core.actions.road import EnterDungeon, Forage, PassTime, SetScene, Travel
from rules.core.dice.source import keyed_dice
from rules.core.refusal import Refusal
from rules.games.wwn.options import AskToAttune, Attune, GiveFirstAid, WorkOnSpells
from tests.examples import examples
from tests.scripted import Game

HOUR, DAY = 60, 1440


@pytest.fixture
def game():
    """Ann is level 3, on 5 of 20 HP, with 4 Strain and 9 Stress."""
    game = Game("Ann", "Bo", system="wwn")
    game["Ann"].scores |= {"level": 3, "hp-max": 20, "hp": 5, "strain": 4, "stress": 9}
    return game


def state(who):
    return who["hp"], who["strain"], who["stress"]


def test_a_short_rest_takes_an_hour_and_heals_nothing_by_itself(game):
    game.do(Rest("short"))
    assert (game.party.minute, state(game["Ann"])) == (9 * HOUR, (5, 4, 9))


@pytest.mark.parametrize("danger", [SetScene(add="dangerous"), EnterDungeon()])
def test_a_dangerous_place_takes_a_sentry_who_gets_no_rest(game, danger):
    game.do(danger)
    with pytest.raises(Refusal, match="without a sentry") as refused:
        game.do(Rest("short"))
    game.do(refused.value.offers[0].action)
    game.do(WorkOnSpells("prepare"), by=game.player("Ann"))
    with pytest.raises(Refusal, match="sentry"):
        game.do(WorkOnSpells("prepare"), by=game.player("Bo"))


@pytest.mark.parametrize(("ordered", "posted"), [(["Ann"], "Ann"), (["Ann", "Bo"], "Bo")])
def test_standing_sentries_are_posted_but_someone_always_rests(game, ordered, posted):
    game.do(SetScene(add="dangerous"))
    for name in ordered:
        game.do(OrderCharacter(name, (("activity", "sentry"),)))
    game.do(Rest("short"))
    assert f"not resting: {posted}." in game.told


@pytest.mark.parametrize(("heal", "face", "healed"), [(2, 3, 5), (0, 6, 6), (-1, 4, 3), (-1, 1, 0)])
def test_first_aid_heals_a_d6_and_heal_for_one_strain(game, heal, face, healed):
    game["Bo"].scores["heal"] = heal
    game.do(Rest("short"))
    game.dice.next("first-aid", face)
    game.do(GiveFirstAid("Ann"), by=game.player("Bo"))
    assert state(game["Ann"]) == (5 + healed, 5, 9)


def test_first_aid_fails_when_strain_reaches_constitution(game):
    game["Ann"].scores["con"] = 5
    game.do(Rest("short"))
    game.do(GiveFirstAid("Ann"))
    with pytest.raises(Refusal, match="no more System Strain"):
        game.do(GiveFirstAid("Ann"))


def test_a_rests_options_pass_when_time_does(game):
    game.do(Rest())
    game.do(GiveFirstAid("Ann"))
    game.do(PassTime(1))
    with pytest.raises(Refusal, match="takes a rest"):
        game.do(GiveFirstAid("Ann"))


@pytest.mark.parametrize(("magic", "most"), [(-1, 3), (0, 3), (2, 5)])
def test_attunement_is_one_item_a_rest_up_to_three_and_magic(game, magic, most):
    game["Ann"].scores["magic"], ann = magic, game.player("Ann")
    for number in range(most):
        game.do(Rest("short"))
        game.do(Attune(f"Ring {number}"), by=ann)
    with pytest.raises(Refusal, match="takes a rest"):
        game.do(Attune("ring 0"), by=ann)
    game.do(Rest("short"))
    with pytest.raises(Refusal, match=f"attuned to {most} items"):
        game.do(Attune("Crown"), by=ann)
    game.do(Attune("ring 0"), by=ann)
    assert len(game["Ann"].attuned) == most - 1


def test_one_spell_is_translated_a_rest_from_an_attuned_book(game):
    translate = WorkOnSpells("translate", "Bo")
    game.do(Rest("short"))
    with pytest.raises(Refusal, match="must be attuned"):
        game.do(translate)
    game.do(Attune("Grimoire", "Bo"))
    game.do(translate)
    with pytest.raises(Refusal, match="takes a rest"):
        game.do(translate)
    assert game["Bo"].translated == 1


@pytest.mark.parametrize(
    ("attuning", "is_book"),
    [
        (Attune("Ring of warmth", "Bo"), False),
        (Attune("Vey's spellbook", "Bo"), True),
        (Attune("The Ninth Tablet", "Bo", spellbook=True), True),
    ],
)
def test_only_a_spellbook_is_a_spellbook(game, attuning, is_book):
    game.do(Rest("short"))
    game.do(attuning)
    with nullcontext() if is_book else pytest.raises(Refusal, match="attuned to a spellbook"):
        game.do(WorkOnSpells("translate", "Bo"))
    assert game["Bo"].translated == is_book


def test_a_spellbook_that_is_given_up_cannot_be_translated(game):
    for _ in range(2):
        game.do(Rest("short"))
        game.do(Attune("Grimoire", "Bo"))
    with pytest.raises(Refusal, match="attuned to a spellbook"):
        game.do(WorkOnSpells("translate", "Bo"))


def test_whoever_plays_several_is_asked_which_one(game):
    game.do(Rest("short"))
    with pytest.raises(Refusal, match="Which character") as refused:
        game.do(AskToAttune())
    assert game.do(refused.value.offers[1].action).title == "Attune Bo"


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (SetScene("forest"), (8, 3, 9)),
        (SetScene("urban"), (8, 3, 6)),
        (SetScene(add="town"), (8, 3, 6)),
        (Adjust("frail", "1", "Ann"), (5, 3, 9)),
    ],
)
def test_a_night_takes_eight_hours_and_restores_by_level(game, change, after):
    game.do(change)
    game.do(Rest())
    assert (game.party.minute, state(game["Ann"])) == (16 * HOUR, after)


@pytest.mark.parametrize(("awake", "wakes"), [(8, 32), (16, 32), (18, 34)])
def test_a_night_runs_until_morning_at_least(game, awake, wakes):
    game.do(PassTime(awake * HOUR))
    game.do(Rest())
    assert game.party.minute == wakes * HOUR


@pytest.mark.parametrize("sleeping", [False, True])
def test_days_in_town_bring_their_nights_unasked(game, sleeping):
    game.do(Travel("hustling", days=1))
    game.do(SetScene("urban"))
    game.do(PassTime(2 * DAY, sleeping))
    assert (state(game["Ann"]), game.held("food")) == ((11, 2, 3), 14)
    game.do(SetScene("plains"))
    game.do(Forage(character="Ann"))
    assert game.rolls("forage")


def test_waiting_never_sleeps_past_its_end(game):
    game.do(PassTime(22 * HOUR))
    game.do(PassTime(3 * HOUR, sleeping=True))
    assert game.party.minute == 33 * HOUR


@pytest.mark.parametrize(
    ("terrain", "face", "met"), [("plains", 1, True), ("plains", 2, False), ("urban", 1, False)]
)
def test_a_night_outdoors_has_an_encounter_on_one_in_six(game, terrain, face, met):
    game.do(SetScene(terrain))
    game.dice.next("night-check", face)
    game.do(Rest())
    assert bool(game.party.pending) is met


@pytest.mark.parametrize(
    ("hour", "option", "hp", "ends"),
    [(6, "continue", 8, 32), (6, "interrupt", 5, 27.5), (7, "interrupt", 8, 28.5)],
)
def test_a_broken_night_counts_only_after_six_hours_of_sleep(game, hour, option, hp, ends):
    """The party lies down at 22:00."""
    game.do(Travel())
    game.dice.next("night-check", 1)
    game.dice.next("hour", hour)
    game.do(Rest())
    game.answer(option)
    assert (game["Ann"]["hp"], game.party.minute) == (hp, ends * HOUR)
    game.do(Travel(push=True))
    assert game.party.minute == (ends + 8) * HOUR


def test_the_gm_can_have_the_next_rest_pause_and_then_end_it(game):
    game.dice.next("night-check", 1)
    game.dice.next("hour", 8)
    assert game.do(Interrupt()).private
    game.do(Rest("short"))
    game.do(Rest())
    assert (game.party.minute, len(game.party.pending)) == (13 * HOUR, 1)
    game.do(Interrupt())
    assert (game.party.rest, game.party.pending, game["Ann"]["hp"]) == (None, [], 5)
    game.do(Rest())
    assert (game.party.minute, game["Ann"]["hp"]) == (21 * HOUR, 8)


def test_a_dream_that_the_gm_left_comes_once_and_in_the_night(game):
    game.do(SendDream("Ann", wait=True, text="A door"))
    for rest, dreams in ((Rest("short"), []), (Rest(), ["A door"]), (Rest(), [])):
        game.do(rest)
        assert [dream.written for dream in game.scene.dreams] == dreams


@pytest.mark.parametrize(("rule", "nights"), [("send", 2), ("review", 2), ("off", 0)])
def test_a_sleeper_dreams_on_two_faces_of_a_d6_and_is_none_the_worse(rule, nights):
    game, dreams = Game("Ann", system="wwn", dreams=rule), []
    for face in range(1, 7):
        game.dice.always("dream-die", face)
        game.do(PassTime(8 * HOUR))
        game.do(Rest())
        dreams += game.scene.dreams
        assert state(game["Ann"]) == (6, 0, 0)
    assert len(dreams) == nights


def stay_up(game, physical=20, mental=20):
    game.party.stores["food"] = 14
    game.dice.always("physical", physical)
    game.dice.always("mental", mental)
    game.do(PassTime(DAY))


def test_skipped_nights_cost_rising_dice_in_both_stress_and_strain(game):
    game.dice.always("skipped-night", 20)
    bo, stress = game["Bo"], 0
    for night, highest in enumerate([1, 4, 5, 6, 7, 8, 9], 1):
        bo.scores["strain"], stress = 0, stress + highest
        stay_up(game)
        assert (bo["strain"], bo["stress"]) == (highest, stress)
        assert len(game.rolls("physical") + game.rolls("mental")) == 4 * (night > 1)
    assert "Night 7 without sleep costs Bo 9 Stress and Strain (1d8+1)" in game.told


@pytest.mark.parametrize(
    ("physical", "mental", "conditions"),
    [(15, 15, []), (14, 15, ["weary-body"]), (15, 14, ["weary-mind"]), (14, 14, ["collapsed"])],
)
def test_the_saves_of_a_second_night_bring_weariness_or_collapse(
    game, physical, mental, conditions
):
    stay_up(game)
    stay_up(game, physical, mental)
    assert [*game["Bo"].conditions] == conditions
    game.do(Rest())
    assert not game["Bo"].conditions
    stay_up(game, 1, 1)
    assert (game["Bo"].conditions, game["Bo"]["stress"]) == ({}, 6)


def test_the_collapsed_skip_no_more_nights(game):
    for _ in range(4):
        stay_up(game, 1, 1)
    assert game["Bo"]["stress"] == 5


def test_pushing_on_for_days_ends_in_collapse(game):
    game.do(Travel(miles=200, push=True))
    assert (game.party.minute, game.party.journey) == (56 * HOUR, None)
    assert "Bo (collapsed)" in game.told


@examples(25)
@given(
    seed=st.integers(0, 999),
    place=st.sampled_from([*product(["forest", "desert"], [False, True]), ("urban", True)]),
    chunks=st.lists(st.integers(1, DAY), min_size=2, max_size=6),
)
def test_time_gives_the_same_results_however_it_is_cut(seed, place, chunks):
    terrain, underground = place

    def after(spans):
        game = Game("Ann", "Bo", system="wwn", dice=keyed_dice(str(seed)), encounters="none")
        game["Ann"].scores |= {"hp": 1, "survive": 4, "con": 18}
        game["Bo"].scores["con"] = 18
        for action in (SetScene(terrain), Forage(character="Ann"), *[EnterDungeon()] * underground):
            game.do(action)
        events = []
        for span in spans:
            game.do(PassTime(span))
            events += game.scene.events
        return events, asdict(game.party) | {"halt": 0}

    assert after(chunks) == after([sum(chunks)])


@examples(25)
@example(chunks=[23 * HOUR, 2 * HOUR, 15 * HOUR])
@given(chunks=st.lists(st.integers(1, DAY), min_size=1, max_size=6))
def test_a_week_in_town_gives_seven_nights_however_it_is_cut(chunks):
    """The hour of waking may differ, since a wait that ends after a full sleep wakes the party."""
    game = Game("Ann", "Bo", system="wwn")
    game["Ann"].scores |= {"hp-max": 20, "hp": 1, "strain": 9, "stress": 9}
    game.do(SetScene("urban"))
    for span in (*chunks, 7 * DAY - sum(chunks)):
        game.do(PassTime(span))
    assert (state(game["Ann"]), game.held("food"), game.party.rest) == ((8, 2, 2), 14, None)
