"""`rolls: players`: a check that matters waits for its player's dice."""

import pytest

from rules.core.access import THE_BOT
from rules.core.actions.night import DeadlinePassed, Interrupt, MakeCamp, Ready, Rest
from rules.core.actions.people import Adjust, CreateCharacter, Kill, Outfit, RetireCharacter
from rules.core.actions.road import (
    EnterDungeon,
    FaceHazard,
    Forage,
    PassTime,
    PredictWeather,
    SetScene,
    Travel,
)
from rules.core.actions.rolls import AskForRoll, DropErrand, GiveRoll, RollForMe
from rules.core.dice.source import keyed_dice
from rules.core.events import GM, PARTY
from rules.core.refusal import Refusal
from rules.engine.pauses.awaited_rolls import Rolls
from tests.rules.laws.playing import party_in
from tests.scripted import Game

HOUR, DAY, MORNING = 60, 1440, 480


@pytest.fixture
def game():
    return Game("Ann", "Bo", rolls="players")


def wanted(game):
    return [
        (game.party.by_id(one.character).name, one.key, len(one.targets))
        for call in game.party.pending
        for one in call.wanted
    ]


def enter(game, name, totals):
    by = game.player(name)
    call = next(
        one for one in game.party.pending if any(w.character == game[name].id for w in one.wanted)
    )
    form = game.do(AskForRoll(call.id), by).form
    return game.do(GiveRoll(call.id, form.action.character, form.action.key, totals), by)


@pytest.mark.parametrize(("total", "finds"), [("12", True), ("11", False), (" 12. ", True)])
def test_an_errand_waits_and_then_goes_by_the_total(game, total, finds):
    game.do(Forage(), game.player("Ann"))
    assert (game.party.minute, game.scene.events) == (MORNING, [])
    enter(game, "Ann", total)
    (rolled,) = game.rolls("forage")
    assert (rolled.total, rolled.target, rolled.success) == (int(float(total)), 12, finds)
    assert game.party.minute == MORNING + 4 * HOUR
    assert not game.party.pending
    assert not game.party.given


def test_the_sheet_is_in_the_total_and_the_bot_adds_the_rest():
    game = Game("Ann", system="wwn", rolls="players")
    game.do(Adjust("survive", "2", "Ann"))
    game.do(Forage(), game.player("Ann"))
    assert "Ann (2d6+2)" in game.question.lines[0]
    enter(game, "Ann", "8")
    assert (game.rolls("forage")[0].total, game.rolls("forage")[0].success) == (8, False)

    game = Game("Ann", rolls="players")
    game.do(Adjust("hunger", "5", "Ann"))
    game.do(Forage(), game.player("Ann"))
    form = game.do(AskForRoll(game.party.pending[0].id), game.player("Ann")).form
    assert "Leave out −2" in form.blanks[0].hint
    enter(game, "Ann", "13")
    assert (game.rolls("forage")[0].total, game.rolls("forage")[0].success) == (11, False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("twelve", "can't read “twelve”"),
        ("4d6", "can't read “4d6”"),
        ("12 14", "takes 1 total, and you gave 2"),
        (",", "and you gave 0"),
        ("5000", "out of reach"),
    ],
)
def test_a_total_that_makes_no_sense_is_refused_and_still_wanted(game, typed, cause):
    game.do(Forage(), game.player("Ann"))
    with pytest.raises(Refusal, match=cause):
        enter(game, "Ann", typed)
    assert wanted(game) == [("Ann", "forage", 1)]


def test_nobody_answers_for_another_player(game):
    game.do(Forage(), game.player("Ann"))
    call, bo = game.party.pending[0].id, game.player("Bo")
    for action in (
        AskForRoll(call),
        RollForMe(call),
        RollForMe(call, "Ann"),
        GiveRoll(call, "Ann", "forage", "20"),
        DropErrand(call),
    ):
        with pytest.raises(Refusal, match="Ann"):
            game.do(action, bo)


def test_one_errand_holds_up_no_other_and_a_new_order_calls_it_off(game):
    game.do(Forage(), game.player("Ann"))
    with pytest.raises(Refusal, match="Waiting on Ann"):
        game.do(Forage("fuel"), game.player("Ann"))
    game.do(Forage(), game.player("Bo"))
    enter(game, "Bo", "20")
    assert [one.who for one in game.rolls("forage")] == ["Bo"]
    game.do(MakeCamp())
    assert "Ann never got to it" in game.told
    assert not game.party.pending


def test_an_errand_that_can_no_longer_be_run_says_why_and_changes_nothing(game):
    game.do(Forage(), game.player("Ann"))
    game.do(SetScene("volcanic"))
    card = enter(game, "Ann", "20")
    assert "no food to be found" in card.lines[0]
    assert (game.party.minute, game.party.pending) == (MORNING, [])


def test_a_days_routine_checks_come_at_one_stop(game):
    game.do(Travel("fast"))
    assert wanted(game) == [
        ("Ann", "navigate", 1),
        ("Ann", "forced-march", 1),
        ("Bo", "forced-march", 1),
    ]
    assert enter(game, "Ann", "8").private
    assert enter(game, "Bo", "7").private
    assert game.party.minute == MORNING
    enter(game, "Ann", "8")
    assert (game.party.miles, game.party.pending) == (pytest.approx(30), [])
    assert [one.success for one in game.rolls("forced-march")] == [True, False]


def test_hourly_saves_are_typed_together_and_used_in_order():
    game = Game("Ann", system="wwn", rolls="players")
    game.do(FaceHazard("bad-air", hours=4))
    assert wanted(game) == [("Ann", "bad-air", 4)]
    enter(game, "Ann", "15, 14")
    assert wanted(game) == [("Ann", "bad-air", 2)]
    enter(game, "Ann", "1 20")
    assert [one.success for one in game.rolls("bad-air")] == [True, False, False, True]
    assert game["Ann"]["strain"] == 2


def test_a_surprise_is_not_asked_for_until_it_comes(game):
    game.do(SetScene(add="ice"))
    game.do(Travel())
    assert wanted(game) == [("Ann", "navigate", 1)]
    enter(game, "Ann", "20")
    assert [key for _, key, _ in wanted(game)] == ["ice", "ice"]
    assert game.party.miles > 0


def test_a_secret_roll_is_never_asked_for():
    game = party_in(Game().system, on_map=True, seed=1, land="plains")
    game.campaign.house_rules["rolls"] = "players"
    game.do(PredictWeather(), game.player("Ann"))
    assert [one.audience for one in game.rolls("predict-weather")] == [GM]
    game.do(Travel(direction="north-east", miles=1))
    assert [one.audience for one in game.rolls("navigate")] == [GM]
    assert not game.party.pending


def test_the_bot_rolls_for_chores_and_for_those_whom_nobody_plays():
    game = Game("Ann", system="wwn", rolls="players")
    game.do(CreateCharacter("Porter", kind="hireling"))
    game.do(FaceHazard("dread"))
    assert wanted(game) == [("Ann", "dread", 1)]
    game.answer("continue")
    assert [(one.who, one.audience) for one in game.rolls("dread")] == [
        ("Ann", PARTY),
        ("Porter", PARTY),
    ]

    game = Game("Ann", rolls="players")
    game.do(MakeCamp())
    assert game.rolls("find-camp")
    assert not game.party.pending


def test_play_does_not_wait_for_the_dead():
    game = Game("Ann", "Bo", system="wwn", rolls="players")
    game.do(FaceHazard("dread"))
    enter(game, "Ann", "20")
    game.do(Kill("Bo"))
    game.answer("continue", game.player("Ann"))
    assert [one.who for one in game.rolls("dread")] == ["Ann"]


def test_the_gm_can_roll_for_the_rest_of_a_long_wait():
    game = Game("Ann", rolls="players")
    game.do(SetScene(add="toxic"))
    game.do(PassTime(3 * DAY, sleeping=False))
    assert max(times for _, _, times in wanted(game)) == 24
    game.answer("onwards")
    assert (game.party.minute, game.party.pending) == (MORNING + 3 * DAY, [])


def test_a_deadline_covers_one_stop_and_the_next_has_its_own(game):
    game.campaign.house_rules["roll-deadline"] = "12"
    assert game.do(Travel(days=3)).deadline == 12 * 3600
    game.do(DeadlinePassed(), THE_BOT)
    assert (game.party.minute, game.party.deadline) == (MORNING + DAY, 12 * 3600)
    assert wanted(game) == [("Ann", "navigate", 1)]
    game.answer("onwards")
    assert game.party.deadline is None


@pytest.mark.parametrize("all_ready", [False, True])
def test_a_camps_deadline_sees_the_whole_night_through(all_ready):
    game = Game("Ann", system="wwn", rolls="players")
    game.do(Adjust("tent", "0"))
    game.do(MakeCamp(deadline=100))
    if all_ready:
        game.do(Ready(), game.player("Ann"))
        assert wanted(game) == [("Ann", "find-shelter", 1)]
    game.do(DeadlinePassed(), THE_BOT)
    assert game.rolls("find-shelter")
    assert (game.party.minute, game.party.deadline) == (MORNING + DAY, None)


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
@pytest.mark.parametrize("land", ["plains", "forest", "mountains", "desert", "tundra"])
def test_a_day_is_never_a_string_of_stops(system, land):
    stops = 0
    for seed in range(4):
        game = Game(
            "Ann", "Bo", "Cy", "Di", system=system, dice=keyed_dice(str(seed)), rolls="players"
        )
        game.do(SetScene(land))
        game.do(Travel(days=5))
        while game.party.pending:
            stops += isinstance(game.party.pending[0], Rolls)
            options = [one.id for one in game.question.options]
            game.answer(
                next(one for one in ("outfit", "free", "continue", *options) if one in options)
            )
    assert stops <= 2 * 4 * 5


def test_a_call_names_the_save_and_groups_those_who_roll_alike():
    game = Game("Ann", "Bo", "Cy", system="wwn", rolls="players")
    game.do(Adjust("wis", "18", "Bo"))
    game.do(FaceHazard("dread"))
    assert game.question.lines[-2:] == [
        "▫️ Old dread (Mental save) against 15: Ann and Cy (1d20)",
        "▫️ Old dread (Mental save) against 13: Bo (1d20)",
    ]


def test_an_errand_cannot_be_called_off_to_dodge_what_its_roll_brought(game):
    game.do(Forage(), game.player("Ann"))
    enter(game, "Ann", "4")
    assert wanted(game) == [("Ann", "poison", 1)]
    assert "only looked like food" in game.told
    with pytest.raises(Refusal, match="cannot be called off"):
        game.do(DropErrand(game.party.pending[0].id), game.player("Ann"))
    with pytest.raises(Refusal, match="Waiting on Ann"):
        game.do(MakeCamp())
    enter(game, "Ann", "20")
    assert "only looked like food" not in game.told
    assert (game.party.minute, game.party.given) == (MORNING + 4 * HOUR, [])


def test_the_gm_can_roll_for_all_whom_an_errands_hours_put_to_the_test(game):
    game.do(SetScene(add="toxic"))
    game.do(Forage(), game.player("Bo"))
    assert {name for name, _, _ in wanted(game)} == {"Ann", "Bo"}
    game.answer("continue")
    assert (game.party.minute, game.party.pending) == (MORNING + 4 * HOUR, [])


def test_a_surprise_is_described_once_however_many_calls_it_takes():
    game = Game("Ann", system="wwn", rolls="players")
    text = game.scene.tables.hazards["rockfall"].text
    for _ in range(2):
        game.do(FaceHazard("rockfall"))
        assert text in game.told
        assert enter(game, "Ann", "2").lines == ["🎲 Ann, Spot rockfall (Notice): 2"]
        assert wanted(game) == [("Ann", "rockfall", 1)]
        assert text not in game.told
        enter(game, "Ann", "20")
        assert text not in game.told


@pytest.mark.parametrize("seed", range(3))
def test_each_hazard_of_a_journey_is_described_once_and_its_end_is_told(seed):
    game = Game("Ann", system="any", dice=keyed_dice(str(seed)), encounters="none", needs="off")
    game.do(SetScene("mountains"))
    game.do(Travel(days=40))
    told, calls = game.told, 0
    while game.party.pending:
        calls += 1
        game.answer("made-it")
        told += game.told
    texts = [hazard.text for hazard in game.scene.tables.hazards.values() if hazard.tested]
    assert 0 < calls == sum(map(told.count, texts)) == told.count("comes through unharmed")


@pytest.mark.parametrize(
    "actions",
    [
        [Travel("fast", days=2)],
        [SetScene(add="toxic"), EnterDungeon(), PassTime(6 * HOUR, sleeping=False)],
    ],
)
def test_the_checks_asked_for_do_not_tell_whether_something_is_coming(actions):
    compared = 0
    for seed in range(30):
        calls = []
        for encounters in ("none", "common"):
            game = Game("Ann", dice=keyed_dice(str(seed)), rolls="players", encounters=encounters)
            for action in actions:
                game.do(action)
            if game.party.pending and isinstance(game.party.pending[0], Rolls):
                calls.append((game.party.minute, wanted(game)))
        if len(calls) == 2 and calls[0][0] == calls[1][0]:
            compared += 1
            assert calls[0] == calls[1]
    assert compared


def test_nor_whether_the_night_will_be_broken():
    calm, broken = (Game("Ann", rolls="players") for _ in range(2))
    broken.do(Interrupt(3 * HOUR))
    for game in (calm, broken):
        game.do(PassTime(12 * HOUR, sleeping=False))
        game.do(SetScene("desert"))
        game.do(Outfit())
        game.do(Adjust("fuel", "0"))
        game.do(Rest())
    assert wanted(broken) == wanted(calm) != []


def test_retiring_calls_off_an_errand_that_waits(game):
    game.do(Forage(), game.player("Ann"))
    game.do(RetireCharacter("Ann"), game.player("Ann"))
    assert ([who.name for who in game.party.characters], game.party.pending) == (["Bo"], [])
