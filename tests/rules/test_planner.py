"""The planner's figures, against cases worked out exactly."""

import math
from copy import deepcopy
from dataclasses import dataclass, fields, replace

import icepool
import pytest

from rules.core.actions.maps import Hide, PlaceParty, Reveal
from rules.core.actions.people import Adjust
from rules.core.actions.road import SetScene, Travel
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from rules.planner.outlook import enough_for, outlook_of
from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals, Trial
from tests.planning import rehearsals_of
from tests.scripted import Game, replace_map

RUNS = 400
EXPLODING = icepool.d6.explode(depth=6)


def outlook(game, travel, runs=RUNS):
    rehearsals, trial = rehearsals_of(game, travel), Trial(travel.pace or "normal")
    real = [rehearsals.once(trial, run) for run in range(runs)]
    return outlook_of(trial.pace, real, real, ())


def enough(game, travel, runs=20):
    rehearsals = rehearsals_of(game, travel)
    return enough_for([rehearsals.once(rehearsals.with_plenty("normal"), n) for n in range(runs)])


def near(chance):
    """Within three standard errors of that many runs."""
    return pytest.approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / RUNS))


def misses(dice, target):
    return float((dice @ EXPLODING).probability("<", target))


def in_land(terrain, *names, **options):
    game = Game(*names, encounters="none", **options)
    game.do(SetScene(terrain))
    return game


def test_a_fast_day_wounds_as_often_as_forma_misses_8():
    found = outlook(in_land("road"), Travel("fast", days=1))
    assert found.risks["hurt"] == near(misses(3, 8))
    assert found.risks["lost"] < 0.01
    assert round(found.miles[0].value) == 30


def test_a_forest_day_is_lost_as_often_as_survival_misses_12():
    clear = 2 / 12
    exact = clear * misses(4, 11) + (1 - clear) * misses(4, 12)
    assert outlook(in_land("forest"), Travel(days=1)).risks["lost"] == near(exact)


def test_a_day_of_hustling_is_lost_unless_both_watches_make_8():
    found = outlook(in_land("plains", system="wwn"), Travel("hustling", days=1))
    assert found.risks["lost"] == near(1 - (15 / 36) ** 2)


def test_four_hexes_take_four_days_and_three_suppers():
    game, travel = in_land("plains", "Ann", "Bo", system="wwn"), Travel(miles=48)
    found = outlook(game, travel, runs=20)
    assert ([one.value for one in found.days], found.arrives) == ([4, 4], 1)
    assert enough(game, travel) == {"food": 6, "water": 0, "fuel": 0}
    assert found.troubles == 0


def mapped(system):
    game = Game(system=system)
    hexes = {Coord(column, row): Hex("plains") for column in range(1, 10) for row in range(1, 10)}
    replace_map(game.new_scene(), hexes)
    game.do(Reveal("0501"))
    return game


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
def test_no_secret_reaches_a_plan_and_a_plan_changes_nothing(system):
    game, travel = mapped(system), Travel(to="0501")
    before = deepcopy((game.party, game.world))
    honest = outlook(game, travel, runs=30)
    assert (game.party, game.world) == before
    assert honest.arrives > 0.5

    game.campaign.seed, game.campaign.stand_ins = "another", {"encounters/everywhere": "secret"}
    game.dice.always("Weather", 11)
    game.party.leg.due["encounter"], game.party.leg.rolls["encounter"] = 0.1, 1
    game.party.march.astray, game.party.march.navigated = 300, "plains/"
    game.party.alarm = 60
    game.party.position = replace(game.party.position, true=Coord(8, 8), veer=1, veer_hexes=2)
    for key in ("0502", "0503"):
        game.world.hexes[key] = Hex("lake", notes="marker")
    assert outlook(game, travel, runs=30) == honest


@pytest.mark.parametrize(
    ("members", "travel", "limit"),
    [
        (1, Travel(days=31), "30 days"),
        (12, Travel(days=21), "20 days"),
        (1, Travel(miles=900), "30 days"),
    ],
)
def test_a_plan_is_bounded(members, travel, limit):
    with pytest.raises(Refusal, match=limit):
        rehearsals_of(Game(*(f"T{n}" for n in range(members))), travel)


def test_only_paces_that_the_party_can_keep_are_compared():
    game, paces = Game(), ["slow", "normal", "fast"]
    game.do(Adjust("exhaustion", "5"))
    assert rehearsals_of(game, Travel()).possible(paces) == ["slow", "normal"]
    game.do(Adjust("exhaustion", "6"))
    with pytest.raises(Refusal, match="collapsed"):
        rehearsals_of(game, Travel()).possible(paces)


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("part", ["party", "march", "leg"])
def test_a_new_secret_is_hidden_by_default(system, part):
    game = Game(system=system)
    old = game.party if part == "party" else getattr(game.party, part)

    @dataclass(kw_only=True)
    class Extended(type(old)):
        ambush: str = ""

    new = Extended(**{one.name: getattr(old, one.name) for one in fields(old)}, ambush="At dawn")
    if part == "party":
        game.party = new
    else:
        setattr(game.party, part, new)
    planned = premise_of(game.new_scene(), Travel()).party
    assert "At dawn" in repr(game.party)
    assert "At dawn" not in repr(planned)
    assert (planned.characters, planned.stores) == (game.party.characters, game.party.stores)


def test_a_plan_starts_from_the_hours_already_marched():
    game = in_land("road")
    game.do(Travel(miles=18))
    assert round(outlook(game, Travel(days=1), runs=20).miles[0].value) == 6


def test_off_a_map_a_plan_knows_that_todays_way_has_been_found():
    game = in_land("forest")
    game.do(Travel(miles=1))
    assert outlook(game, Travel(days=1), runs=100).risks["lost"] < 0.05


def test_risks_do_not_depend_on_what_things_are_called():
    game, travel = in_land("road", "Ann", "Bo"), Travel("fast", days=9)
    source = deepcopy(game.system.source)
    for row in (*source["gear"].values(), *source["traits"].values()):
        row["name"] = "Stuff"
    premise, tables = premise_of(game.new_scene(), travel), game.system.built_in_tables
    plain, alike = (
        [Rehearsals(premise, one).once(Trial("fast"), run) for run in range(10)]
        for one in (tables, game.system.tables.model_validate(source))
    )
    assert plain == alike
    assert any(real.short and real.hurt for real in plain)


TOWN = Hex("plains", name="Oakrest", landmark="town", rivers=(0, 3))


def in_town(changes=(), system="nowhere-land", around="plains"):
    game = Game(system=system, encounters="none")
    hexes = {Coord(column, row): Hex(around) for column in range(9) for row in range(60)}
    hexes |= {Coord(4, 30): TOWN} | {Coord.parse(key): one for key, one in dict(changes).items()}
    replace_map(game.new_scene(), hexes)
    game.do(Hide("0430", 30))
    game.do(PlaceParty("0430"))
    return game


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
@pytest.mark.parametrize("start", [TOWN, Hex("plains", rivers=(0, 3))])
def test_ten_days_from_a_town_or_a_river_are_spent_in_the_wild(system, start):
    game, travel = in_town({"0430": start}, system), Travel(days=10)
    assert outlook(game, travel, runs=10).risks["short"] > 0.5
    assert enough(game, travel, runs=10)["food"] >= 9


def test_a_plan_with_no_course_says_which_it_took_and_its_button_takes_it():
    game = in_town({"0429": Hex("lake")}, around="forest")
    premise = premise_of(game.new_scene(), Travel(days=10))
    assert premise.title == "10 days north-east"
    assert premise.order_at("slow") == Travel("slow", direction="north-east", days=10)
    assert "Unknown land is taken to be forest" in " ".join(premise.assumptions)


@pytest.mark.parametrize(
    ("setting_out", "order"),
    [
        (Travel(direction="south", miles=1), Travel(direction="south", days=2)),
        (Travel(to="0440", miles=1), Travel(to="0440", days=2)),
    ],
)
def test_a_plan_of_days_keeps_to_the_partys_course(setting_out, order):
    game = in_town()
    game.do(Reveal("0440"))
    game.do(setting_out)
    assert premise_of(game.new_scene(), Travel(days=2)).order == order


def test_a_plan_follows_the_land_that_is_known_and_not_that_which_is_hidden():
    game = in_town({f"04{row}": Hex("swamp") for row in range(20, 29)})
    travel = Travel(direction="north", days=3)
    assert round(outlook(game, travel, runs=21).miles[0].value) == 72
    game.do(Reveal("0425", 4))
    assert outlook(game, travel, runs=21).miles[0].value <= 48


def test_a_plan_ends_where_the_party_knows_of_water():
    game = in_town({"0428": Hex("lake")}, system="wwn")
    game.do(Reveal("0428"))
    travel = Travel(direction="north", days=5)
    assert "The way is barred beyond hex 0429." in premise_of(game.new_scene(), travel).assumptions
    assert outlook(game, travel, runs=5).miles[0].value == pytest.approx(12)


def test_a_plan_takes_a_road_to_run_on_and_says_so():
    road = {f"04{row}": Hex("forest", roads=(0, 3)) for row in range(24, 31)}
    game, travel = in_town(road, around="forest"), Travel(to="0424")
    game.do(Reveal("0424"))
    assert "road is taken to run on" in premise_of(game.new_scene(), travel).assumptions[-1]
    assert outlook(game, travel, runs=21).days[0].value == 3


def test_the_way_back_to_town_can_be_planned():
    game = in_town(system="wwn")
    game.do(Travel(direction="north", miles=3))
    found = outlook(game, Travel(to="Oakrest"), runs=5)
    assert (found.miles[0].value, found.arrives) == (pytest.approx(3), 1)
    assert rehearsals_of(game, Travel(to="0430")).possible(["cautious", "normal"]) == ["normal"]
