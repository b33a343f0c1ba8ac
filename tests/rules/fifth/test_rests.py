"""Short and long rests, watches, and what interrupts them."""

import pytest

from bot.render.report import summary
from rules.core.actions.night import Interrupt, MakeCamp, Rest
from rules.core.actions.road import EnterDungeon, PassTime, SetScene, Travel
from rules.core.refusal import Refusal
from rules.core.schema.harm import Harm
from rules.engine.hardship.harm import suffer
from tests.rules.fifth.playing import DAY, HOUR, both_editions, party, set_exhaustion


def tired(edition, **options):
    game = party(edition, **options)
    set_exhaustion(game, 2)
    return game


def disturbed(game, hours, rest=None):
    """By day, so that no morning hides the rest's length."""
    game.do(Interrupt(round(hours * HOUR)))
    game.do(rest or Rest())
    return game


def hours_passed(game):
    return (game.party.minute - 8 * HOUR) / HOUR


@both_editions
def test_a_short_rest_is_an_hour_and_removes_nothing(edition):
    game = tired(edition)
    game.do(Rest("short"))
    assert (hours_passed(game), game["Ann"]["exhaustion"]) == (1, 2)
    assert game.told == "💤 Short rest for everyone."


@both_editions
@pytest.mark.parametrize(("scores", "hours"), [("", 8), ("trance", 4)])
def test_a_long_rest_is_eight_hours_or_four_in_a_trance_and_removes_a_level(edition, scores, hours):
    game = tired(edition, Ann=scores)
    game.do(Rest())
    assert (hours_passed(game), game["Ann"]["exhaustion"]) == (hours, 1)
    assert game.told == "💤 Long rest for everyone."


@pytest.mark.parametrize(
    ("edition", "scores", "gap"),
    [("2024", "", 16), ("2024", "trance", 16), ("2014", "", 16), ("2014", "trance", 20)],
)
def test_the_gap_between_long_rests(edition, scores, gap):
    game = tired(edition, Ann=scores)
    game.do(PassTime(6 * HOUR))
    game.do(Rest())
    game.do(PassTime(gap * HOUR - 1))
    with pytest.raises(Refusal, match="16 hours" if edition == "2024" else "24 hours"):
        game.do(Rest())
    game.do(PassTime(1))
    game.do(Rest())
    assert game["Ann"]["exhaustion"] == 0


@both_editions
def test_each_ordinary_night_counts_whatever_the_gap(edition):
    game = tired(edition)
    game.do(Rest())
    game.do(Rest())
    assert game["Ann"]["exhaustion"] == 0


@both_editions
def test_nobody_watches_for_more_than_two_hours_of_a_sleep(edition):
    game = party(edition, Ann="", Bo="trance")
    lines = dict(game.do(MakeCamp()).sections)["Tonight"]
    assert lines == ["⏳ Ann: Sleep · 1 watch", "⏳ Bo: Trance · 2 watches"]
    for hours, guard in ((1.9, "Ann"), (2, "Bo"), (5.9, "Bo"), (6, "Nobody")):
        assert f"👂 {guard} " in disturbed(party(edition, Ann="", Bo="trance"), hours).told


@both_editions
@pytest.mark.parametrize(("stealth", "words"), [(11, "hears it coming"), (12, "too late")])
def test_the_watch_is_passive_perception_against_stealth_and_asks_no_player(
    edition, stealth, words
):
    game = party(edition, Ann="Perception +3")
    game.campaign.house_rules["rolls"] = "players"
    game.dice.next("opposing-roll", stealth)
    disturbed(game, 1)
    assert [(roll.total, roll.faces) for roll in game.rolls("detect-ambush")] == [(13, [])]
    assert words in game.told
    assert [decision.kind for decision in game.party.pending] == ["disturbance"]


@pytest.mark.parametrize(
    ("edition", "answer", "hours"),
    [
        *(("2024", "continue", 8), ("2024", "fight", 9)),
        *(("2014", "continue", 8), ("2014", "fight", 8), ("2014", "exertion", 3 + 1 + 8)),
    ],
)
def test_what_an_interruption_costs(edition, answer, hours):
    game = disturbed(tired(edition), 3)
    game.answer(answer)
    assert (hours_passed(game), game["Ann"]["exhaustion"]) == (hours, 1)


def test_in_2024_each_fight_adds_its_hour_in_a_dungeon_too():
    game = party(pack='{"encounters": {"dungeon": {"x": {"name": "X"}, "y": {"name": "Y"}}}}')
    game.do(EnterDungeon())
    game.dice.next("wandering-check", 1, 1)
    game.dice.always("encounter", 99)
    game.do(Rest())
    game.answer("fight")
    game.answer("fight")
    assert (hours_passed(game), game.party.rest) == (10, None)


@pytest.mark.parametrize(("edition", "hours"), [("2024", 9), ("2014", 8)])
def test_only_in_2024_does_damage_interrupt(edition, hours):
    game = disturbed(party(edition), 3)
    suffer(game.new_scene(), game["Ann"], Harm(damage="1d4"), "a snake")
    game.answer("continue")
    assert hours_passed(game) == hours


@both_editions
@pytest.mark.parametrize(("minutes", "is_short"), [(59, False), (60, True)])
def test_an_hour_of_a_long_rest_is_a_short_one(edition, minutes, is_short):
    game = disturbed(tired(edition), minutes / HOUR)
    game.answer("interrupt")
    assert "No long rest for Ann" in game.told
    assert ("Short rest for everyone" in game.told, game["Ann"]["exhaustion"]) == (is_short, 2)


@both_editions
def test_each_is_told_their_own_rest(edition):
    game = disturbed(party(edition, Ann="", Bo="trance"), 5)
    game.answer("interrupt")
    assert {"💤 Short rest for Ann.", "💤 Long rest for Bo."} <= {*game.told.splitlines()}


@both_editions
def test_a_fight_starts_a_short_rest_again(edition):
    game = disturbed(party(edition), 0.5, Rest("short"))
    game.answer("fight")
    assert hours_passed(game) == 1.5


def test_a_long_journey_does_not_list_its_nights():
    game = party()
    game.do(Travel(days=6))
    sections, _ = summary(game.scene.events, {})
    assert game.told.count("Long rest") == 5
    assert not [line for _, lines in sections for line in lines if "rest" in line]


@both_editions
def test_gritty_rests_take_eight_hours_and_seven_days(edition):
    game = tired(edition, resting="gritty")
    game.party.stores |= {"food": 99, "water": 99}
    game.do(Rest("short"))
    assert hours_passed(game) == 8
    game.do(Travel(miles=1))
    game.do(Rest("extended", days=6))
    assert ("Short rest for everyone" in game.told, game["Ann"]["exhaustion"]) == (True, 2)
    game.do(Rest("extended", days=1))
    assert ("Long rest for everyone" in game.told, game["Ann"]["exhaustion"]) == (True, 1)
    game.do(Rest("extended", days=6))
    assert game["Ann"]["exhaustion"] == 1


@both_editions
def test_a_march_starts_the_gritty_week_again(edition):
    game = tired(edition, resting="gritty")
    game.party.stores |= {"food": 99, "water": 99}
    game.do(PassTime(5 * DAY, sleeping=True))
    game.do(Travel(miles=1))
    game.do(Rest("extended", days=5))
    assert game["Ann"]["exhaustion"] == 2


@both_editions
@pytest.mark.parametrize(("feature", "level"), [("river", 2), ("town", 1), ("safe haven", 1)])
def test_only_a_haven_gives_a_long_rest(edition, feature, level):
    game = tired(edition, resting="safe-haven")
    game.do(SetScene(add=feature))
    game.do(Rest())
    assert game["Ann"]["exhaustion"] == level
    assert ("Short rest for everyone" in game.told) == (level == 2)


def test_a_haven_is_left_behind():
    game = tired("2024", resting="safe-haven")
    game.do(SetScene(add="safe haven"))
    game.do(Travel(days=2))
    assert game["Ann"]["exhaustion"] == 2


@both_editions
def test_a_party_that_no_rest_here_can_mend_is_not_stuck(edition):
    game = party(edition, resting="safe-haven")
    set_exhaustion(game, 6)
    game.answer("spare")
    game.do(Travel())
    game.answer("rally")
    assert game.party.miles > 0


def test_an_hour_that_a_fight_added_puts_off_the_next_long_rest():
    game = tired("2024")
    game.do(PassTime(6 * HOUR))
    disturbed(game, 2, Rest()).answer("fight")
    assert "The fight adds 1 hour to the rest." in game.told
    game.do(PassTime(16 * HOUR - 1))
    with pytest.raises(Refusal, match="16 hours"):
        game.do(Rest())
    game.do(PassTime(1))
    game.do(Rest())
    assert "Long rest for everyone" in game.told


@both_editions
def test_a_night_that_was_only_a_short_rest_does_not_put_off_a_long_one(edition):
    game = tired(edition, resting="safe-haven")
    game.do(PassTime(13 * HOUR))
    game.do(Rest())
    game.do(SetScene(add="town"))
    game.do(Rest())
    assert game["Ann"]["exhaustion"] == 1


@both_editions
def test_a_gritty_night_says_how_much_of_the_week_has_passed(edition):
    game = tired(edition, resting="gritty")
    game.do(Rest("extended", days=3))
    assert "7 idle days: 3 so far" in game.told


@both_editions
@pytest.mark.parametrize(("resting", "minutes"), [("normal", HOUR), ("gritty", 8 * HOUR)])
def test_a_short_rest_has_one_length(edition, resting, minutes):
    with pytest.raises(Refusal, match=f"lasts {minutes} minutes"):
        party(edition, resting=resting).do(Rest("short", minutes=30))


@both_editions
@pytest.mark.parametrize(("idle", "is_up"), [(7 * DAY - 1, False), (7 * DAY, True)])
def test_the_panel_denies_a_long_rest_until_the_gritty_week_is_up(edition, idle, is_up):
    game = party(edition, resting="gritty")
    game.party.minute += idle
    assert ("idle days" in str(game.do(MakeCamp()))) != is_up
