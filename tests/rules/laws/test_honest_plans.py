"""Real journeys, started as a plan's button starts them, fall within that plan's odds.

The journeys have dice of their own, and are measured by what becomes of the party.
"""

import math
from statistics import fmean

import pytest

from rules.core.actions.calendar import AddOccasion
from rules.core.actions.maps import PlaceParty, Reveal
from rules.core.actions.people import AddSupplies, Adjust
from rules.core.actions.road import SetScene, Travel
from rules.core.campaign import SetWeather
from rules.core.dice.source import keyed_dice
from rules.core.events import Changed, Subject, Told
from rules.core.game_time import day_of
from rules.core.grid import USUAL_GRID, Coord, Grid
from rules.core.hex import Hex
from rules.planner.premise import premise_of
from rules.world.weather.periods import start_of
from rules.world.weather.set_by_gm import record
from tests.planning import surveyed
from tests.rules.laws.playing import DAY, EVERY_GAME, MIDSUMMER, SHORTEST_DAYS
from tests.scripted import Game, replace_map

REHEARSALS, JOURNEYS = 60, 40
TOWN = Hex("plains", name="Oakrest", landmark="town", rivers=(0, 3))
LAND = {
    Coord(column, row): Hex("forest" if row < 12 else "plains")
    for column in range(1, 10)
    for row in range(1, 16)
} | {Coord(5, 13): TOWN}


def in_a_forest(game):
    game.do(SetScene("forest"))


def in_a_snowy_forest(game):
    """On the shortest days, after more snow than is usual."""
    game.campaign.dating = SHORTEST_DAYS
    game.party.minute += 7 * DAY
    in_a_forest(game)
    for period in range(14):
        record(game.scene, SetWeather("heavy-snow", start_of(period), 0))


def in_a_summer_town(game):
    game.campaign.dating = MIDSUMMER
    in_a_town(game)


def in_a_town(game, grid=USUAL_GRID):
    replace_map(game.new_scene(), LAND, grid)
    game.do(PlaceParty("0513"))
    game.do(Reveal("0511"))


def among_small_hexes(game):
    in_a_town(game, Grid(pointy=True, shifted="odd", miles=5))
    game.do(Reveal("0513", 12))


def out_of_town(game):
    """Bound for a hex behind it, across land that it has not all seen."""
    in_a_town(game)
    game.do(Reveal("0509"))
    # A party that was lost already, in secret, would make any plan wrong.
    game.dice.always("navigate", 5)
    game.do(Travel(direction="south", miles=3))


def with_a_boat(game):
    """At the head of a river that the party has seen run north into a lake."""
    river = {Coord(5, row): Hex("plains", rivers=(0, 3)) for row in (12, 13)}
    lake = {Coord(column, 11): Hex("lake") for column in range(1, 10)}
    replace_map(game.new_scene(), LAND | lake | river | {Coord(5, 11): Hex("lake", rivers=(3,))})
    game.do(PlaceParty("0513"))
    game.do(Reveal("0511", 3))
    game.do(AddSupplies("rowboat", 1))


def new_game(system, start):
    game = Game("Ann", "Bo", system=system)
    start(game)
    game.do(Adjust("food", "5"))
    game.do(AddOccasion("The ransom", "tomorrow at 14:00", deadline=True))
    return game


def journey(game, order, seed):
    party, events = game.party, []
    began, miles = party.minute, party.miles
    game.dice = keyed_dice(f"journey {seed}")
    game.do(order)
    events += game.scene.events
    while party.pending:
        options = [option.id for option in party.pending[0].question(game.new_scene()).options]
        game.answer("continue" if "continue" in options else options[0])
        events += game.scene.events
    topics = {event.topic for event in events if isinstance(event, Told)}
    changes = [event for event in events if isinstance(event, Changed) and event.character]
    traits = game.system.built_in_tables.traits
    worse = {
        traits[one.key].risk
        for one in changes
        if (one.after < one.before if traits[one.key].group == "pool" else one.after > one.before)
    }
    return {
        "days": day_of(party.minute - 1) - day_of(began) + 1,
        "miles": party.miles - miles,
        "in time": Subject.OCCASION not in topics,
        "arrived": bool(party.position) and str(party.position.true) == order.to,
        "lost": Subject.LOST in topics,
        "short": Subject.SHORT in topics,
        "hurt": "hurt" in worse or Subject.HURT in topics,
        "weary": "weary" in worse,
    }


def margin(chance):
    """Three standard errors of the difference between the two samples."""
    return 3 * math.sqrt(chance * (1 - chance) * (1 / REHEARSALS + 1 / JOURNEYS))


def agree(planned, real):
    return abs(planned - real) <= margin((planned + real) / 2)


def is_at_least(chance, happened):
    return fmean(happened) >= chance - margin(chance)


@pytest.mark.parametrize("system", EVERY_GAME.values(), ids=EVERY_GAME)
@pytest.mark.parametrize(
    ("start", "asked", "hurries"),
    [
        (in_a_snowy_forest, Travel(days=4), False),
        (in_a_forest, Travel(miles=36), True),
        (in_a_summer_town, Travel(days=4), False),
        (among_small_hexes, Travel(direction="north-east", miles=30), True),
        (out_of_town, Travel(to="0509"), False),
        (with_a_boat, Travel(to="0510"), False),
    ],
)
def test_real_journeys_fall_within_the_plans_odds(system, start, asked, hurries, monkeypatch):
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (24, REHEARSALS))
    monkeypatch.setattr("rules.planner.survey.Survey._advice", lambda *_: [])
    tables = system.built_in_tables
    hurried = [key for key, pace in tables.paces.items() if pace.is_hurried]
    pace = hurried[0] if hurries and hurried else "normal"
    premise = premise_of(new_game(system, start).new_scene(), asked)
    found = surveyed(new_game(system, start), asked, [pace])[-1]
    plan, order = found.best, premise.order_at(pace)

    def stocked():
        """With the list, if the plan says that it takes that as bought."""
        game = new_game(system, start)
        for item, amount in found.bought.items():
            game.party.stores[item] = game.party.stores.get(item, 0) + amount
        return game

    real = [journey(stocked(), order, seed) for seed in range(JOURNEYS)]

    if found.bought:
        unstocked = [journey(new_game(system, start), order, seed) for seed in range(10)]
        assert sum(one["short"] for one in unstocked) >= (4 if premise.can_shop else 8)
    for risk, chance in plan.risks.items():
        assert agree(chance, fmean(one[risk] for one in real)), risk
    if asked.to:
        assert agree(plan.arrives, fmean(one["arrived"] for one in real))
    if premise.has_an_end:
        is_there = [
            one["arrived"] if asked.to else one["miles"] > asked.miles - 0.01 for one in real
        ]
        in_time = [there and one["in time"] for there, one in zip(is_there, real, strict=True)]
        assert agree(plan.in_time[0], fmean(in_time))
    days, miles = [one["days"] for one in real], [round(one["miles"], 1) for one in real]
    likely_days, most_days, likely_miles, fewest_miles = (
        figure.value for figure in (*plan.days, *plan.miles)
    )
    assert is_at_least(0.9, [one <= most_days for one in days])
    assert is_at_least(0.9, [one >= round(fewest_miles, 1) for one in miles])
    for values, likely in ((days, likely_days), (miles, round(likely_miles, 1))):
        assert is_at_least(0.5, [one <= likely for one in values])
        assert is_at_least(0.5, [one >= likely for one in values])
