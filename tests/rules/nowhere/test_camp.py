"""The camp, its watches and its panel. Every expected number is the rulebooks'."""

import pytest

from rules.core.actions.night import (
    Choose,
    DeadlinePassed,
    Interrupt,
    MakeCamp,
    OrderCharacter,
    Ready,
    Rest,
    ShowCamp,
    ShowChoices,
)
from rules.core.actions.people import CreateCharacter, ShowCharacter
from rules.core.actions.road import ExplainRule, SetScene
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.games.nowhere.site import Improve
from tests.scripted import Game


def evening(*names, without=(), **house_rules):
    game = Game(*names, **house_rules)
    game.party.minute = 16 * HOUR
    for item in without:
        del game.party.stores[item]
    game.dice.always("build-shelter", 1)
    return game


def order(game, name, **choices):
    game.do(OrderCharacter(name, tuple(choices.items())))


def words(card):
    return "\n".join([card.title, *card.lines, *(line for s in card.sections for line in s.lines)])


def camp_of(quality):
    """Ann rests as well as she can, while Bo and Cy keep the four watches."""
    without = {"desperate": ("tent", "fuel"), "fire": ("tent",), "shelter": ("fuel",)}
    game = evening("Ann", "Bo", "Cy", without=without.get(quality, ()))
    order(game, "Bo", watches="2")
    order(game, "Cy", watches="2")
    if quality == "bastion":
        game.do(SetScene(add="bastion"))
    game.do(MakeCamp())
    if quality == "fortified":
        game.party.stores["warding-kit"] = 1
        game.do(Improve("wards"))
    return game


@pytest.mark.parametrize(
    ("camp", "name", "hours", "wounds", "exhaustion", "reach", "advice"),
    [
        ("desperate", "Desperate", 2, 5, 4, 1, "For Basic: shelter or a fire"),
        ("fire", "Basic", 2, 5, 2, 3, "For Comfortable: shelter"),
        ("shelter", "Basic", 1, 4, 2, 3, "For Comfortable: a fire"),
        ("comfortable", "Comfortable", 1, 3, 1, 3, "For Fortified: a warding kit."),
        ("fortified", "Fortified", 2, 2, 1, 3, "2 extra Wounds"),
        ("bastion", "Bastion", 0, 0, 0, 3, "recovers fully"),
    ],
)
def test_each_quality(camp, name, hours, wounds, exhaustion, reach, advice):
    game = camp_of(camp)
    panel, ann = game.do(ShowCamp()), game["Ann"]
    assert (panel.title, game.party.minute) == (f"⛺ {name} camp", (16 + hours) * HOUR)
    assert advice in words(panel)
    ann.scores |= {"forma-wounds": 5, "exhaustion": 3, "forma-reach": 0}
    game.do(Rest())
    assert (ann.wounds, ann["exhaustion"], ann["forma-reach"]) == (wounds, exhaustion, reach)
    cheered = "Morale +2 today" in " ".join(game.do(ShowCharacter("Ann")).sections[-1].lines)
    assert cheered == (camp == "fortified")


def test_wards_without_a_full_watch_do_not_fortify():
    game = camp_of("fortified")
    order(game, "Cy", watches="1")
    assert "For Fortified: a full watch." in words(game.do(ShowCamp()))


@pytest.mark.parametrize(("feature", "target"), [("river", 8), ("hostile", 10)])
def test_finding_a_site_takes_anima_and_survival(feature, target):
    game = evening()
    game["Ann"].scores["anima"] = 5
    game.do(SetScene(add=feature))
    fuel = game.held("fuel")
    game.do(MakeCamp())
    (roll,) = game.rolls("find-camp")
    assert (roll.dice, roll.target, game.held("fuel")) == ("6d6", target, fuel - 1)


def test_a_fire_and_a_shelter_that_failed_can_be_tried_again():
    game = evening(without=["tent"])
    game.dice.next("start-fire", 1, 1, 1, 1)
    assert "Desperate" in game.do(MakeCamp()).title
    assert "Basic" in game.do(Improve("fire"), game.player("Ann")).title
    game.dice.always("build-shelter", 4)
    assert "Comfortable" in game.do(Improve("shelter"), game.player("Ann")).title
    for part, reason in (("fire", "lit"), ("shelter", "has shelter"), ("wards", "warding kit")):
        with pytest.raises(Refusal, match=reason):
            game.do(Improve(part))


@pytest.mark.parametrize(
    ("why", "face", "met"),
    [
        *[(why, 2, True) for why in ("hostile", "unsafe", "no shelter", "bad site")],
        ("unsafe", 1, True),
        ("unsafe", 3, False),
        ("nothing", 1, False),
    ],
)
def test_an_unsafe_night_has_an_encounter_on_one_or_two(why, face, met):
    game = evening(without=["tent"] if why == "no shelter" else [])
    if why in ("hostile", "unsafe"):
        game.do(SetScene(add=why))
    game.dice.always("find-camp", 1 if why == "bad site" else 4)
    game.dice.next("night-check", face)
    game.do(Rest())
    assert bool(game.party.met) == met


def test_a_night_encounter_pauses_at_its_hour_and_the_rest_can_go_on():
    game = evening()
    game["Ann"].scores |= {"forma-reach": 0, "fractures": 1}
    game.do(SetScene(add="unsafe"))
    order(game, "Ann", mode="heavy")
    for purpose, face in (("night-check", 1), ("hour", 3), ("encounter", 1), ("dream-die", 6)):
        game.dice.next(purpose, face)
    game.do(Rest())
    assert (game.clock(), game["Ann"]["forma-reach"]) == ("Day 2, 00:30", 0)
    with pytest.raises(Refusal, match="Only the GM"):
        game.answer("continue", game.player("Ann"))
    game.answer("continue")
    assert (game.clock(), game["Ann"]["forma-reach"]) == ("Day 2, 08:00", 3)
    assert game.scene.dreams
    assert game["Ann"]["fractures"] == 1, "the night was disturbed"


@pytest.mark.parametrize(("minutes", "guard"), [(0, "Bo"), (239, "Bo"), (240, "Cy"), (479, "Cy")])
def test_watches_are_two_hours_each(minutes, guard):
    game = camp_of("comfortable")
    game.do(Interrupt(minutes))
    game.do(Rest())
    assert [roll.who for roll in game.rolls("detect-ambush")] == [guard]


@pytest.mark.parametrize(
    ("camp", "activity", "kind", "total"),
    [
        ("comfortable", "none", "long", 16),
        ("shelter", "none", "long", 16 - 2),
        ("comfortable", "stand-watch", "long", 16 + 4),
        ("shelter", "none", "short", 16),
    ],
)
def test_detecting_an_ambush(camp, activity, kind, total):
    game = camp_of(camp)
    order(game, "Cy", activity=activity)
    game.do(Interrupt(5))
    game.do(Rest(kind))
    assert [roll.total for roll in game.rolls("detect-ambush")] == [total]


@pytest.mark.parametrize(
    ("mode", "faces", "told"),
    [
        ("heavy", (1, 1, 2), "Woken: Ann"),
        ("heavy", (1, 1, 1), "Still asleep: Ann"),
        ("deep", (5, 5, 5), "Still asleep: Ann"),
    ],
)
def test_a_heavy_sleeper_wakes_on_anima_against_four(mode, faces, told):
    game = evening()
    game.dice.next("wake", *faces)
    game.do(Interrupt(HOUR))
    game.do(Rest(mode=mode))
    assert told in game.told
    assert "Nobody is on watch" in game.told


def test_light_resters_fill_an_unsafe_rota_for_half_their_imagination():
    game = evening("Ann", "Bo", "Cy")
    for who in game.party.characters:
        who.scores["imagination"] = 0
        order(game, who.name, mode="light")
    order(game, "Cy", watches="0")
    game.do(SetScene(add="unsafe"))
    assert "Watch 4/4" in words(game.do(MakeCamp()))
    game.dice.always("imagination", 5)
    game.do(Rest())
    assert [who["imagination"] for who in game.party.characters] == [2, 2, 5]
    with pytest.raises(Refusal, match="Choose 0, 1, 2"):
        order(game, "Ann", watches="3")


def test_watching_all_night_is_a_missed_night():
    game = Game("Ann", "Bo")
    game["Ann"].scores["forma-reach"] = 0
    order(game, "Ann", activity="stand-watch")
    game.do(Rest("extended"))
    assert (game["Ann"]["forma-reach"], game["Ann"]["exhaustion"]) == (0, 1)
    assert "A night on watch for Ann" in game.told


@pytest.mark.parametrize(
    ("choices", "line"),
    [
        ([("mode", "deep"), ("downtime", "train")], "Light rest · Train"),
        ([("downtime", "train"), ("watches", "1"), ("mode", "deep")], "Deep rest"),
        ([("activity", "stand-watch"), ("mode", "heavy")], "Heavy rest"),
        ([("watches", "2"), ("activity", "stand-watch")], "Stand watch all night"),
        ([("activity", "cook"), ("activity", "none")], "Heavy rest"),
        ([("patient", "Ann"), ("focus", "umbra")], "Heavy rest · tends Ann · Umbra first"),
    ],
)
def test_the_latest_choice_displaces_those_that_it_rules_out(choices, line):
    game = evening()
    game.do(MakeCamp())
    for choice in choices:
        game.do(Choose(*choice), game.player("Ann"))
    assert game.do(ShowCamp()).sections[0].lines == [f"⏳ Ann: {line}"]


def test_a_choice_of_attribute_or_patient_is_offered_only_when_there_is_one():
    def choices():
        game.do(MakeCamp())
        menus = game.do(ShowChoices("Bo")).menus
        return [o.label for m in menus for o in m.offers if o.action.part in ("focus", "patient")]

    game = evening("Ann", "Bo")
    game["Ann"].scores["forma-wounds"] = 1
    assert choices() == []
    game["Bo"].scores |= {"anima-wounds": 2, "umbra-reach": 0}
    assert choices() == ["Tend Bo", "Tend Ann", "Recover Anima first", "Recover Umbra first"]


def test_a_player_with_two_characters_readies_each():
    game = evening()
    ann = game.player("Ann")
    game.do(CreateCharacter("Eve"), ann)
    game.do(MakeCamp())
    game.do(Choose("mode", "deep", "Ann"), ann)
    assert "Waiting on Eve." in words(game.do(Ready(character="Ann"), ann))
    game.do(Choose("mode", "light"), ann)
    game.do(Ready(), ann)
    assert "Deep rest for Ann. Light rest for Eve." in game.told


def test_a_crowd_is_named_once_on_the_panel():
    panel = words(evening(*(f"No. {number:02}" for number in range(30))).do(MakeCamp()))
    assert (panel.count("No. 29"), "the 30 marked ⏳" in panel) == (1, True)


def test_new_standing_orders_change_tonights_choices_too():
    game = evening()
    game.do(MakeCamp())
    game.do(Choose("activity", "cook", "Ann"))
    order(game, "Ann", mode="deep")
    assert "Ann: Deep rest · Cook" in words(game.do(ShowCamp()))
    assert game["Ann"].orders == {"mode": "deep"}


@pytest.mark.parametrize("sleep", [Ready(character="Ann"), Rest(), DeadlinePassed()])
def test_a_camp_made_straight_after_waking_runs_to_the_next_morning(sleep):
    game = evening()
    game.do(Rest())
    assert "stays here until morning" in words(game.do(MakeCamp()))
    game["Ann"].scores["forma-reach"] = 0
    game.do(sleep)
    assert (game.clock(), game["Ann"]["forma-reach"]) == ("Day 3, 08:00", 3)


def test_the_panel_after_an_interruption_says_what_is_left_of_the_night():
    game = evening()
    game.do(Interrupt(3 * HOUR))
    game.do(Rest())
    game.answer("interrupt")
    panel = game.do(MakeCamp())
    assert "only pass the time until morning" in words(panel)
    assert not any("before sleep" in menu.prompt for menu in game.do(ShowChoices("Ann")).menus)


@pytest.mark.parametrize(("rule", "bonus"), [("exploration", False), ("environment", True)])
def test_rules_without_modes_promise_only_what_they_give(rule, bonus):
    game = evening(rest=rule)
    panel = game.do(MakeCamp())
    assert ("extra Wound" in words(panel)) == bonus
    offered = [
        f"{offer.label} {offer.hint}" for offer in game.do(ShowChoices("Ann")).menus[0].offers
    ]
    game.do(Ready(keep=True, character="Ann"))
    for text in (words(panel), *offered, game.told):
        assert not any(word in text for word in ("Light", "Heavy", "Imagination"))


@pytest.mark.parametrize(
    ("rule", "topic", "says"),
    [
        ("rest", "camp", "burns 1 fuel"),
        ("rest", "activities", "1d4 rations"),
        ("rest", "downtime", "Every 5 species"),
        ("rest", "rest", "lasts 6 hours plus a d6"),
        ("exploration", "rest", "1d3 Reverie"),
        ("environment", "rest", "lasts 8 hours"),
        ("rest", "interruption", "From 50%: 75%"),
        ("exploration", "interruption", "no benefit at all"),
        ("rest", "watches", "4 watches of 2 hours"),
        ("rest", "dreams", "5 dream, 6 dream"),
    ],
)
def test_the_rules_are_explained_with_their_numbers(rule, topic, says):
    assert says in words(Game(rest=rule).do(ExplainRule(topic)))


def test_someone_who_has_collapsed_alone_builds_nothing_and_lights_nothing():
    game = evening(without=["tent"])
    game.dice.always("build-shelter", 5)
    game["Ann"].scores["exhaustion"] = 6
    assert "Desperate" in game.do(MakeCamp()).title
    assert (game.rolls("build-shelter"), game.rolls("start-fire"), game.held("fuel")) == ([], [], 7)
    for part in "shelter", "fire":
        with pytest.raises(Refusal, match="while collapsed"):
            game.do(Improve(part))


def test_someone_who_has_collapsed_alone_keeps_no_fire_for_an_extended_rest():
    game = evening()
    game["Ann"].scores["exhaustion"] = 6
    with pytest.raises(Refusal, match="Nobody is on their feet"):
        game.do(Rest("extended"))


@pytest.mark.parametrize("cave", [SetScene("caverns"), SetScene(add="shelter")])
def test_a_cave_is_shelter(cave):
    game = evening(without=["tent"])
    game.do(cave)
    game.do(Rest(mode="heavy"))
    assert "Comfortable camp. Heavy rest for Ann" in game.told
    assert not game.rolls("build-shelter")


DANGEROUS = [SetScene(add="hostile"), SetScene(add="unsafe"), SetScene(domain="verdant-tangle")]


@pytest.mark.parametrize("place", DANGEROUS)
def test_dangerous_land_sets_a_watch_of_the_least_hurt(place):
    game = evening("Ann", "Bo", "Cy", "Di")
    game["Ann"].scores["forma-wounds"] = 1
    game.do(place)
    assert "Watch 4/4" in words(game.do(MakeCamp()))
    game.do(Rest())
    assert "Heavy rest for Ann and Di. Light rest for Bo and Cy." in game.told


def test_being_ready_every_night_does_not_excuse_anyone_from_the_watch():
    game = evening("Ann", "Bo")
    game.do(MakeCamp())
    for name in "Ann", "Bo":
        game.do(Ready(keep=True), game.player(name))
    assert "Heavy rest for Ann and Bo." in game.told
    game.do(SetScene(add="hostile"))
    assert "Watch 4/4" in words(game.do(MakeCamp()))


@pytest.mark.parametrize("place", DANGEROUS)
def test_dangerous_land_bars_deep_rest(place):
    game = evening()
    game.do(place)
    with pytest.raises(Refusal, match="danger so close"):
        game.do(Rest(mode="deep"))


def test_a_night_in_town_is_not_called_a_camp_to_be_fortified():
    game = Game()
    game.do(SetScene("urban"))
    card = game.do(MakeCamp())
    assert card.title == "🛏️ A night in town · Comfortable"
    assert "Fortified" not in str(card.lines)
