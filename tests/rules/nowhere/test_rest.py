"""Lengths, recovery, caps and interruptions. Every expected number is the rulebooks'."""

import pytest

from rules.core.actions.night import Interrupt, OrderCharacter, Rest
from rules.core.actions.people import Adjust, CreateCharacter
from rules.core.actions.road import PassTime, SetScene, Travel
from rules.core.game_time import DAY, HOUR
from rules.core.refusal import Refusal
from tests.scripted import Game

ATTRIBUTES = ("forma", "anima", "umbra", "reverie")


def battered(*names, **house_rules):
    """No Reach or Imagination left, and two States and two Wounds on every attribute."""
    game = Game(*names, **house_rules)
    for who in game.party.characters:
        for attribute in ATTRIBUTES:
            who.scores |= {f"{attribute}-reach": 0, f"{attribute}-states": 2}
            who.scores |= {f"{attribute}-wounds": 2}
        who.scores |= {"imagination": 0, "imagination-max": 20, "fractures": 2}
    return game


def each(who, kind):
    return [who[f"{attribute}-{kind}"] for attribute in ATTRIBUTES]


def gains(who):
    return {
        "reach": sum(each(who, "reach")),
        "states": 8 - sum(each(who, "states")),
        "wounds": 8 - who.wounds,
        "imagination": who["imagination"],
        "fractures": 2 - who["fractures"],
        "drift": who["drift"],
    }


def order(game, name="Ann", **choices):
    game.do(OrderCharacter(name, tuple(choices.items())))


@pytest.mark.parametrize(
    ("rule", "kind", "mode", "fire", "gained"),
    [
        # Reach, States, Wounds, Imagination, Fractures, Drift. Every d6 shows 4 and every d3, 3.
        ("rest", "short", "light", False, (1, 1, 0, 4, 0, 0)),
        ("rest", "short", "heavy", False, (4, 4, 0, 4, 0, 0)),
        ("rest", "long", "light", False, (3, 2, 0, 4, 0, 0)),
        ("rest", "long", "light", True, (3, 2, 0, 4, 0, 0)),
        ("rest", "long", "heavy", False, (12, 0, 1, 4, 0, 0)),
        ("rest", "long", "heavy", True, (12, 0, 2, 4, 1, 0)),
        ("rest", "long", "deep", False, (12, 8, 4, 20, 0, 1)),
        ("rest", "long", "deep", True, (12, 8, 5, 20, 1, 1)),
        ("rest", "extended", "light", True, (3, 2, 2, 4, 0, 0)),
        ("rest", "extended", "deep", True, (12, 8, 5, 20, 1, 1)),
        ("exploration", "short", "", False, (3, 0, 1, 0, 0, 0)),
        ("exploration", "long", "", False, (3, 0, 3, 0, 1, 0)),
        ("exploration", "long", "", True, (3, 0, 3, 0, 1, 0)),
        ("exploration", "extended", "", True, (3, 0, 3, 0, 1, 0)),
        ("environment", "short", "", False, (1, 0, 0, 0, 0, 0)),
        ("environment", "long", "", False, (12, 0, 1, 0, 0, 0)),
        ("environment", "long", "", True, (12, 0, 2, 0, 0, 0)),
        ("environment", "extended", "", True, (12, 0, 2, 0, 0, 0)),
    ],
)
def test_recovery(rule, kind, mode, fire, gained):
    game = battered(rest=rule)
    game.party.stores["fuel"] = 5 * fire
    game.do(Rest(kind, mode))
    assert tuple(gains(game["Ann"]).values()) == gained


def test_deep_rest_heals_one_wound_of_each_attribute_and_no_more():
    game = Game()
    game.party.stores["fuel"] = 0
    game["Ann"].scores |= {"forma-wounds": 3, "umbra-wounds": 1}
    game.do(Rest(mode="deep"))
    assert each(game["Ann"], "wounds") == [2, 0, 0, 0]


def test_the_exploration_rule_follows_forma_and_keeps_the_fracture_somewhere_unsafe():
    game = battered(rest="exploration")
    game["Ann"].scores["forma"] = 5
    game.do(SetScene(add="unsafe"))
    game.dice.next("reverie-reach", 2)
    game.do(Rest("short"))
    assert each(game["Ann"], "reach") == [0, 0, 0, 2]
    game.do(Rest())
    assert (game["Ann"].wounds, game["Ann"]["fractures"]) == (8 - 1 - 5, 2)


@pytest.mark.parametrize(
    ("focus", "reach", "states"),
    [("none", [2, 3, 1, 3], [1, 0, 0, 0]), ("forma", [3, 0, 1, 3], [0, 0, 2, 0])],
)
def test_light_rest_mends_the_chosen_attribute_or_else_the_worst(focus, reach, states):
    game = Game()
    game["Ann"].scores |= {"forma-reach": 2, "anima-reach": 0, "umbra-reach": 1}
    game["Ann"].scores |= {"forma-states": 1, "umbra-states": 2}
    order(game, focus=focus)
    game.do(Rest(mode="light"))
    assert (each(game["Ann"], "reach"), each(game["Ann"], "states")) == (reach, states)


@pytest.mark.parametrize(("most", "regained"), [(20, 14), (7, 7)])
def test_imagination_explodes_but_never_past_its_maximum(most, regained):
    game = battered()
    game["Ann"].scores["imagination-max"] = most
    game.dice.next("imagination", 6, 6, 2)
    game.do(Rest("short"))
    assert (game["Ann"]["imagination"], game["Ann"]["imagination-max"]) == (regained, most)


@pytest.mark.parametrize(("grant", "pool"), [("+6", (11, 11)), ("+2", (7, 8))])
def test_a_grant_of_imagination_stretches_the_pool(grant, pool):
    game = Game()
    game["Ann"].scores |= {"imagination": 5, "imagination-max": 8}
    game.do(Adjust("imagination", grant, "Ann"))
    assert (game["Ann"]["imagination"], game["Ann"]["imagination-max"]) == pool


@pytest.mark.parametrize(
    ("rule", "mode", "faces", "hours"),
    [
        *[("rest", "light", [face], 6) for face in (2, 4, 6)],
        *[("rest", "heavy", [face], 8) for face in (1, 3, 5)],
        ("rest", "deep", [2], 8),
        ("rest", "deep", [6], 12),
        ("rest", "deep", [1, 1, 3], 11),
        ("exploration", "", [2], 6),
        ("exploration", "", [3], 8),
        ("environment", "", [2], 8),
    ],
)
def test_length_of_a_long_rest_by_day(rule, mode, faces, hours):
    game = Game(rest=rule)
    game.dice.next("rest-length", *faces)
    game.do(Rest(mode=mode))
    assert game.party.minute == (8 + 1 + hours) * HOUR, "08:00, an hour to make camp, the rest"


def test_deep_rest_ends_even_on_dice_stuck_at_one():
    game = Game()
    game.dice.always("rest-length", 1)
    game.do(Rest(mode="deep"))
    assert game.party.rest is None
    assert game["Ann"]["drift"] == 1


@pytest.mark.parametrize(("hour", "up"), [(16, "Day 2, 08:00"), (23, "Day 2, 12:00")])
def test_a_night_runs_until_morning_or_the_last_sleeper(hour, up):
    game = Game("Ann", "Bo")
    game.party.minute = hour * HOUR
    order(game, "Bo", mode="deep")
    game.dice.next("rest-length", 2, 6)
    game.do(Rest())
    assert game.clock() == up


@pytest.mark.parametrize(("asked", "passed"), [(None, 60), (10, 10)])
def test_a_short_rest_moves_the_clock_once_for_everyone(asked, passed):
    game = Game("Ann", "Bo", "Cy", "Di")
    game.do(Rest("short", minutes=asked))
    assert game.party.minute == 8 * HOUR + passed


@pytest.mark.parametrize(
    ("feature", "rest", "reason"),
    [
        ("", Rest("short", minutes=9), "10 to 60 minutes"),
        ("", Rest("short", minutes=61), "10 to 60 minutes"),
        ("", Rest("short", "deep"), "Only a long rest"),
        ("", Rest("extended", days=0), "1 to 30 days"),
        ("", Rest("extended", days=31), "1 to 30 days"),
        ("noisy", Rest(mode="deep"), "needs quiet"),
        ("threatened", Rest(mode="heavy"), "danger so close"),
    ],
)
def test_impossible_rests_are_refused(feature, rest, reason):
    game = Game()
    if feature:
        game.do(SetScene(add=feature))
    with pytest.raises(Refusal, match=reason):
        game.do(rest)


def test_heavy_rest_without_shelter_offers_the_ways_on():
    game = Game()
    del game.party.stores["tent"]
    with pytest.raises(Refusal, match="needs shelter") as refusal:
        game.do(Rest(mode="heavy"))
    assert [offer.label for offer in refusal.value.offers] == ["Build shelter", "Rest lightly"]


def test_nobody_rests_in_the_null():
    game = Game()
    game.do(SetScene(domain="the-null"))
    with pytest.raises(Refusal, match="Nobody can rest"):
        game.do(Rest("short"))


def test_an_order_that_cannot_be_kept_is_lightened_and_explained_once():
    game = Game("Ann", "Bo")
    for name in ("Ann", "Bo"):
        order(game, name, mode="deep")
    game.do(SetScene(add="noisy"))
    game.do(Rest())
    assert "this place is noisy. It is heavy rest for Ann and Bo." in game.told
    assert game["Ann"]["drift"] == 0


def test_mounts_do_not_drift_or_dream():
    game = Game()
    game.do(CreateCharacter("Mule", kind="mount"))
    game.do(Rest(mode="deep"))
    assert (game["Ann"]["drift"], game["Mule"]["drift"]) == (1, 0)
    assert [call.character for call in game.scene.dreams] == [game["Ann"].id]


@pytest.mark.parametrize("rule", ["rest", "exploration", "environment"])
def test_two_short_rests_a_day_and_one_long_each_night(rule):
    game = Game(rest=rule)
    game.do(Rest("short"))
    game.do(Rest("short"))
    with pytest.raises(Refusal, match="2 short rests"):
        game.do(Rest("short"))
    game.do(Travel())
    game.do(Rest())
    game.do(Rest("short"))
    with pytest.raises(Refusal, match="24 hours after the last"):
        game.do(Rest())
    game.do(PassTime(7 * HOUR))
    game["Ann"].scores["reverie-reach"] = 0
    game.do(Rest())
    assert game["Ann"]["reverie-reach"] == 3


def interrupted(game, minutes, mode=""):
    """An eight-hour night, broken this far in."""
    game.party.minute = 16 * HOUR
    game.dice.next("rest-length", 2 if mode == "deep" else 1)
    game.do(Interrupt(minutes))
    game.do(Rest(mode=mode))
    game.answer("interrupt")


@pytest.mark.parametrize(
    ("minutes", "gained"),
    [
        (0, (0, 0, 0, 0, 0, 0)),
        (119, (0, 0, 0, 0, 0, 1)),
        (120, (6, 4, 2, 10, 0, 1)),
        (239, (6, 4, 2, 10, 0, 1)),
        (240, (9, 6, 3, 15, 0, 1)),
        (359, (9, 6, 3, 15, 0, 1)),
        (360, (12, 8, 5, 20, 0, 1)),
    ],
)
def test_interrupted_deep_rest_gives_its_band_and_its_drift_but_no_dream(minutes, gained):
    game = battered()
    interrupted(game, minutes, "deep")
    assert tuple(gains(game["Ann"]).values()) == gained
    assert not game.scene.dreams
    assert game.party.minute == 22 * HOUR + minutes


@pytest.mark.parametrize(("rule", "reach"), [("exploration", 0), ("environment", 9)])
def test_interruption_under_the_other_rules(rule, reach):
    game = battered(rest=rule)
    interrupted(game, 4 * HOUR)
    assert gains(game["Ann"])["reach"] == reach


def test_a_rest_that_did_no_good_restarts_in_the_same_camp():
    game = battered()
    order(game, activity="forage")
    interrupted(game, HOUR)
    stores = dict(game.party.stores)
    game.do(Rest())
    assert gains(game["Ann"])["reach"] == 12
    assert game.party.stores == stores, "no second fire, and no second forage"


def test_going_back_to_bed_after_a_partial_benefit_only_waits_for_morning():
    game = battered()
    interrupted(game, 2 * HOUR, "deep")
    before, fuel = gains(game["Ann"]), game.held("fuel")
    game.do(Rest(mode="deep"))
    assert (gains(game["Ann"]), game.held("fuel")) == (before, fuel)
    assert game.clock() == "Day 2, 08:00"


def test_an_alarm_for_the_night_outlasts_a_short_rest():
    game = Game()
    game.do(Interrupt())
    game.do(Rest("short"))
    assert not game.party.pending
    game.do(Travel(days=3))
    assert game.clock() == "Day 2, 02:00"
    game.do(Interrupt())
    assert (game.party.rest, game.party.journey, game.party.pending) == (None, None, [])


def test_extended_rest_keeps_one_camp_and_heals_two_wounds_a_day():
    game = battered()
    fuel = game.held("fuel")
    game.do(Rest("extended", "light", days=3))
    assert (gains(game["Ann"])["wounds"], game.party.minute) == (6, 8 * HOUR + 3 * DAY)
    assert (game.held("fuel"), len(game.rolls("find-camp"))) == (fuel - 3, 1)
    assert game.party.camp is None


@pytest.mark.parametrize(("faces", "ill"), [((4, 4, 4), False), ((4, 4, 3), True)])
def test_extended_rest_fights_disease_at_twelve(faces, ill):
    game = Game()
    game.do(Adjust("diseased", "1", "Ann"))
    game.dice.next("recover", *faces)
    game.do(Rest("extended"))
    assert ("diseased" in game["Ann"].conditions) == ill


@pytest.mark.parametrize("item", ["fuel", "food", "water"])
def test_extended_rest_ends_when_a_store_does(item):
    game = Game()
    game.party.stores[item] = 2
    game.do(Rest("extended", days=5))
    assert game.party.minute == 8 * HOUR + 2 * DAY
    assert item in game.told.partition("ends early")[2]


@pytest.mark.parametrize("item", ["tent", "fuel"])
def test_extended_rest_needs_a_comfortable_camp(item):
    game = Game()
    del game.party.stores[item]
    with pytest.raises(Refusal, match="Comfortable"):
        game.do(Rest("extended"))


@pytest.mark.parametrize(
    ("place", "cause"),
    [(SetScene(add="toxic"), "toxic air"), (SetScene("volcanic"), "volcanic heat")],
)
def test_nobody_lies_down_where_harm_comes_every_ten_minutes(place, cause):
    game = Game()
    game.do(place)
    with pytest.raises(Refusal, match=cause):
        game.do(Rest())
    game.do(Travel(days=3))
    while game.party.pending:
        game.answer("continue")
    assert game.clock() == "Day 1, 16:00"
    assert cause in game.told


@pytest.mark.parametrize(("wait", "title"), [(1, "☕ During the rest"), (13, "🌙 In the night")])
def test_what_finds_a_long_rest_is_titled_by_the_hour(wait, title):
    game = Game()
    game.do(PassTime(wait * HOUR))
    game.do(Interrupt())
    assert game.do(Rest("long")).title == title
