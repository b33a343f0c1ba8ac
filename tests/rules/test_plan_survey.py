"""How many journeys a plan plays, how exactly it speaks, and what it supposes."""

import pytest

from rules.core.actions.people import AddSupplies, Adjust
from rules.core.actions.road import SetScene, Travel
from rules.games.registry import GAMES
from rules.planner.precision import Figure, margin_of, odds, quantile, step_for
from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals, Trial
from rules.planner.survey import ROUNDS
from tests.planning import rehearsals_of, surveyed
from tests.scripted import Game


def in_land(terrain, *names, **options):
    game = Game(*names, encounters="none", **options)
    game.do(SetScene(terrain))
    return game


@pytest.mark.parametrize(
    ("hits", "count", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_margin_is_half_of_wilsons_interval(hits, count, low, high):
    """The intervals are Newcombe's worked examples, in Statistics in Medicine 17 (1998)."""
    assert margin_of(hits / count, count) == pytest.approx((high - low) / 2, abs=1e-4)


def test_no_round_tells_an_even_chance_more_finely_than_it_knows_it():
    assert [step_for([0, 0.5], count) for count in ROUNDS] == [20, 10, 10, 10, 5]
    assert all(100 * margin_of(0.5, count) <= step_for([0.5], count) for count in ROUNDS)


def test_odds_are_rounded_to_their_step_and_are_never_certain():
    told = [odds(chance, 5) for chance in (0, 0.02, 0.23, 0.97, 1)]
    assert told == ["under 5%", "under 5%", "25%", "95%", "over 95%"]
    assert odds(0.23, 20) == "20%"


def test_nine_in_ten_is_the_ninth_of_ten():
    assert [quantile(range(1, 11), share).value for share in (0.1, 0.5, 0.9)] == [1, 5, 9]


def test_the_median_of_a_hundred_lies_between_about_the_fortieth_and_the_sixtieth():
    assert quantile(range(1, 101), 0.5) == (50, pytest.approx(10, abs=0.5))


def test_a_distance_is_rounded_only_as_far_as_it_is_in_doubt():
    figures = Figure(236, 0), Figure(236, 3), Figure(236, 9), Figure(24, 6)
    assert [figure.rounded() for figure in figures] == [236, 235, 240, 24]


def test_a_pace_is_played_only_until_its_figures_are_settled():
    """Only a party that hustles can lose its way on the plains, five times in six."""
    game = in_land("plains", system="wwn")
    first, *_, final = surveyed(game, Travel(days=1), ["normal", "hustling"])
    assert ([one.journeys for one in first.outlooks], first.step) == ([24, 24], 20)
    normal, hustling = final.outlooks
    assert (normal.journeys, final.step) == (100, 5)
    assert hustling.journeys > 200
    assert hustling.risks["lost"] == pytest.approx(1 - (15 / 36) ** 2, abs=0.05)


def test_the_order_in_which_journeys_come_back_changes_nothing(monkeypatch):
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (4, 12))
    game, travel, paces = in_land("forest"), Travel(days=2), ["slow", "normal"]

    def the_last_few(runs):
        return runs[:-4:-1]

    assert surveyed(game, travel, paces, the_last_few) == surveyed(game, travel, paces)


@pytest.fixture
def one_round(monkeypatch):
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (24,))


@pytest.mark.usefixtures("one_round")
class TestAdvice:
    def test_a_party_that_would_run_out_is_taken_to_have_bought_the_list(self):
        game = in_land("road", "Ann", "Bo")
        game.do(Adjust("food", "3"))
        (found,) = surveyed(game, Travel(days=5))
        assert found.enough == {"food": 10, "water": 10, "fuel": 4}
        assert found.bought == {"food": 7}
        assert found.best.risks["short"] <= 0.1
        assert found.advice[0].startswith("Get what is on the list")

    def test_nothing_is_supposed_if_one_pace_would_do(self):
        game = in_land("plains", system="wwn")
        game.do(Adjust("food", "0"))
        (found,) = surveyed(game, Travel(days=3), ["normal", "cautious"])
        assert not found.bought
        assert [one.risks["short"] > 0.5 for one in found.outlooks] == [True, False]
        assert found.for_the_usual_pace == {"food": 2}

    def test_the_list_is_carried_as_well_as_eaten(self):
        """Strength 10 bears 150 lb. With the bell, a few days' food and water are too much."""
        game = in_land("road", system="5e")
        for item in ("food", "water"):
            game.do(Adjust(item, "0"))
        game.do(AddSupplies("Bell", 1, "70"))
        rehearsals = rehearsals_of(game, Travel(days=5))
        (found,) = surveyed(game, Travel(days=5))
        unladen = rehearsals.once(rehearsals.with_plenty("normal"), 0)
        assert found.bought
        assert found.best.miles[0].value < unladen.miles == 120

    def test_a_chart_is_the_best_change_for_a_forest(self, monkeypatch):
        monkeypatch.setattr("rules.planner.survey.ROUNDS", (100,))
        assert "Chart" in surveyed(in_land("forest"), Travel(days=3))[-1].advice[0]

    def test_a_guide_is_advised_when_nothing_else_would_keep_a_party_from_getting_lost(self):
        assert "guide" in surveyed(in_land("forest", system="5e"), Travel(days=3))[-1].advice[0]


@pytest.mark.parametrize("system", GAMES)
def test_a_journey_that_is_not_played_again_would_have_gone_the_same_way(system):
    scene = Game(system=system).new_scene()
    rehearsals = Rehearsals(premise_of(scene, Travel(days=7)), scene.tables)
    ample = {run: rehearsals.once(rehearsals.with_plenty("normal"), run) for run in range(8)}
    spared = rehearsals.alike(Trial("normal"), ample)
    assert spared
    assert spared == {run: rehearsals.once(Trial("normal"), run) for run in spared}
