"""Keyed hexes and rumours, on a square of plains whose parties begin in hex 0505."""

import pytest

from rules.core.actions.maps import (
    EditHex,
    Hide,
    PlaceParty,
    Reveal,
    ShowHex,
    ShowPlace,
    ShowRumours,
)
from rules.core.actions.people import Merge, ShareMap
from rules.core.actions.road import ChangeWeather, Travel
from rules.core.actions.rolls import RollForTheAbsent
from rules.core.events import PARTY, seen_by
from rules.core.refusal import Refusal
from rules.engine.road.arrivals import HexReached
from rules.games.registry import GAMES
from rules.planner.premise import premise_of
from tests.rules.test_hex_parties import March
from tests.rules.wwn.small_map import put_on_a_map
from tests.scripted import ALL_OFF, Game

WORDS = "A rope bars the road."


@pytest.fixture
def game():
    game = March()
    game.campaign.house_rules |= {"encounters": "none", "needs": "off", "sleep": "off"}
    game.do(EditHex("0504", notes="SECRET", arrival=WORDS))
    return game


def is_stopped(game):
    return [type(one) for one in game.party.pending] == [HexReached]


def public(game):
    return str(seen_by(game.scene.events, {PARTY}))


def go_to(game, place):
    game.do(Travel(to=place))
    return is_stopped(game)


def there_and_back(game):
    """Whether it stopped."""
    stopped = go_to(game, "0504")
    go_to(game, "0505")
    return stopped


def reading(game, action):
    card = game.do(action, by=game.player(game.party.people[0].name))
    return str((card.title, card.lines, card.sections))


@pytest.mark.parametrize("system", GAMES)
def test_notes_stop_a_journey_for_the_gm_and_tell_the_players_nothing(system):
    game = Game(system=system, **ALL_OFF)
    put_on_a_map(game)
    game.do(EditHex("0507", notes="SECRET", arrival=WORDS))
    game.do(Reveal("0505"))
    game.do(Travel(to="0505"))
    assert is_stopped(game)
    assert game.party.position.true == (5, 7)
    assert "Hex 0507: SECRET" in game.told
    assert WORDS in public(game)
    assert "SECRET" not in public(game) + str(game.question)
    with pytest.raises(Refusal):
        game.answer("continue", by=game.player("Ann"))
    game.answer("continue")
    assert (game.party.position.true, game.party.journey) == ((5, 5), None)


def test_the_gm_may_end_the_journey_there(game):
    game.do(Travel(direction="north", days=3))
    game.answer("stop")
    assert (game.party.position.true, game.party.journey) == ((5, 4), None)


def test_a_stop_at_the_last_hex_leaves_no_journey_to_go_on_with(game):
    assert go_to(game, "0504")
    assert public(game).index("reaches") < public(game).index(WORDS)
    assert [one.id for one in game.question.options] == ["continue"]
    minute = game.party.minute
    game.answer("continue")
    assert (game.party.minute, game.party.pending) == (minute, [])


@pytest.mark.parametrize(
    ("stop", "stops"),
    [("", [True, False]), ("always", [True, True]), ("never", [False, False])],
)
def test_stop_says_how_often(game, stop, stops):
    game.do(EditHex("0504", stop=stop))
    game.do(EditHex("0504", notes="Rewritten"))
    assert [there_and_back(game), there_and_back(game)] == stops


def test_words_alone_stop_nobody_and_a_stop_needs_no_notes(game):
    game.do(EditHex("0504", notes="none"))
    assert not there_and_back(game)
    game.do(EditHex("0504", stop="first"))
    assert go_to(game, "0504")
    assert "marked to stop" in game.told


def test_words_are_read_once_until_they_change_and_can_be_read_again(game):
    there_and_back(game)
    assert WORDS in reading(game, ShowPlace("0504"))
    go_to(game, "0504")
    assert WORDS not in game.told
    go_to(game, "0505")
    game.do(EditHex("0504", arrival="Ashes."))
    game.do(Reveal("0504"))
    assert "Ashes." not in public(game) + reading(game, ShowPlace("0504"))
    go_to(game, "0504")
    assert "Ashes." in public(game)


def test_a_party_that_is_put_there_hears_the_words_and_is_not_stopped(game):
    game.do(PlaceParty("0504"))
    assert WORDS in public(game)
    assert not is_stopped(game)


def test_a_lost_party_meets_the_true_hex_once(game):
    game.do(EditHex("0604", notes="SECRET", arrival="A well."))
    game.do(EditHex("0605", notes="SECRET", arrival="A well."))
    game.get_lost()
    position = game.party.position
    assert is_stopped(game)
    assert position.true != position.believed == (5, 4)
    assert WORDS not in public(game)
    assert str(position.true) not in public(game)
    assert "A well." in reading(game, ShowPlace("0504"))
    well = str(position.true)
    game.do(PlaceParty("0505"))
    assert "A well." in reading(game, ShowPlace(well))
    assert not go_to(game, well)


def test_each_party_is_stopped_for_itself_and_a_copied_map_holds_no_words(game):
    game.split()
    there_and_back(game)
    minute = game.party.minute
    game.turn_to("Crows").party.minute = minute
    game.turn_to("Test").do(ShareMap("Crows"))
    game.turn_to("Crows")
    assert WORDS not in str(game.knows("0504"))
    assert go_to(game, "0504")
    assert WORDS in public(game)


def test_a_stop_is_remembered_through_a_split_and_a_merger(game):
    there_and_back(game)
    game.split().turn_to("Crows")
    assert not there_and_back(game)
    minute = game.party.minute
    game.turn_to("Test").do(Hide("0504"))
    game.party.minute = minute
    game.do(Merge("Crows"))
    assert not go_to(game, "0504")


def test_the_call_for_the_players_rolls_does_not_give_a_stop_away():
    def first_call(notes):
        game = Game("Ann", "Bo", rolls="players", encounters="none")
        put_on_a_map(game)
        game.do(EditHex("0507", notes=notes))
        game.do(ChangeWeather("torrential-rain"))
        game.do(Travel("fast", direction="north"))
        return game, (game.question, public(game))

    game, asked = first_call("SECRET")
    assert asked == first_call("none")[1]
    assert not is_stopped(game)
    while not is_stopped(game):
        game.do(RollForTheAbsent(game.party.pending[0].id))
    assert game.party.position.true == (5, 7)


def test_a_plan_knows_only_of_stops_that_the_party_has_seen_repeated(game):
    def plan():
        return premise_of(game.new_scene(), Travel(to="0504"))

    keyed = plan()
    game.do(EditHex("0504", notes="none", arrival="none"))
    assert plan() == keyed
    game.do(EditHex("0504", stop="always"))
    there_and_back(game)
    assert "stopped" not in str(plan().assumptions)
    there_and_back(game)
    assert "more than once at hex 0504" in str(plan().assumptions)


def test_a_rumoured_place_is_named_and_reached_through_land_that_stays_unknown(game):
    game.do(EditHex("0510", name="Wyrmhole", landmark="cave", notes="SECRET", arrival="SECRET"))
    game.do(EditHex("0508", terrain="swamp", name="SECRET", rumour="SECRET"))
    card = game.do(Reveal("Wyrmhole", rumour="It glows."))
    assert "Wyrmhole (0510) · Cave · Plains · 5 hexes south" in public(game)
    assert "It glows." in public(game)
    assert game.knows("0508") is None
    seen = public(game) + str(premise_of(game.new_scene(), Travel(to="Wyrmhole")))
    assert "SECRET" not in seen
    assert "swamp" not in seen
    game.do(card.offers[0].action)
    assert game.party.position.true == (5, 10)


def test_a_hexs_own_rumour_waits_until_the_gm_tells_it(game):
    game.do(EditHex("0510", rumour="It glows."))
    game.do(Reveal("0510"))
    assert "glows" not in public(game) + reading(game, ShowPlace("0510"))
    game.do(game.do(ShowHex("0510")).offers[-1].action)
    assert "glows" in reading(game, ShowRumours())
    game.do(Hide("0510"))
    assert "heard none" in reading(game, ShowRumours())


@pytest.mark.parametrize("passing_on", [ShareMap, Merge])
def test_rumours_travel_with_the_map(game, passing_on):
    game.do(Reveal("0510", rumour="It glows."))
    game.split().turn_to("Crows").do(Reveal("0510", rumour="It hums."))
    giver, taker = ("Crows", "Test") if passing_on is ShareMap else ("Test", "Crows")
    assert "glows" in reading(game, ShowRumours())
    game.turn_to(giver).do(passing_on(taker))
    assert game.turn_to("Test").knows("0510").rumours == ("It glows.", "It hums.")
    assert "hums" in reading(game, ShowRumours())
