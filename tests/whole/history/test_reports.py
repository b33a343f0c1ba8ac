"""A reply and the log say what happened."""

import re
from contextlib import closing

import pytest

from bot.render.report import summary
from rules.core.events import Changed, Marched, Rolled, Subject, Told
from rules.core.game_time import DAY, day_of
from tests.scripted import ScriptedDice
from tests.whole.direct import ANN, BO, GM, Service, lighten

LISTED = re.compile(r"\*\*Days? (\d+)(?:–(\d+))?\*\*\n(?:\S+ ([\d,.]+) miles? ·)?")


def stock(game):
    for item in ("food", "water-barrel", "water", "fuel"):
        game.do(GM, "supplies add", item=item, amount=400)


@pytest.fixture
def scripted(tmp_path, monkeypatch):
    dice = ScriptedDice()
    monkeypatch.setattr("bot.requests.context.dice_for", lambda _: dice)
    game = Service(tmp_path / "wayfare.db")
    game.dice = dice
    with closing(game.db):
        yield game


def replies_to(game, days):
    """A journey to its end, with the first way on at each stop."""
    shown = game.do(GM, "travel", days=days)
    yield shown
    while game.party().pending:
        shown = game.press(GM, next(one for one in shown.controls if one.kind == "Answer"))
        yield shown


def headline_miles(shown):
    found = re.search(r"([\d,.]+) miles?", shown.pages[0].title)
    return float(found[1].replace(",", "")) if found else 0


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
@pytest.mark.parametrize("terrain", ["swamp", "mountains"])
@pytest.mark.parametrize(("days", "seed"), [(5, "a"), (5, "b"), (5, "c"), (14, "d"), (40, "e")])
def test_every_day_is_listed_once_and_the_days_add_up(
    tmp_path, monkeypatch, system, terrain, days, seed
):
    lighten(monkeypatch, seed)
    game = Service(tmp_path / "wayfare.db").start(system)
    game.do(GM, "gm scene", terrain=terrain)
    game(GM, "gm outfit")
    stock(game)
    miles_before = 0
    for shown in replies_to(game, days):
        party, listed = game.party(), LISTED.findall(shown.text)
        walked, miles_before = party.miles - miles_before, party.miles
        assert headline_miles(shown) == pytest.approx(walked, abs=0.051)
        if listed and walked:
            dates = [day for a, b, _ in listed for day in range(int(a), int(b or a) + 1)]
            assert dates == [*range(dates[0], dates[-1] + 1)]
            assert dates[-1] <= day_of(party.minute)
            total = sum(float(miles.replace(",", "") or 0) for *_, miles in listed)
            assert total == pytest.approx(headline_miles(shown))
    assert miles_before


def test_a_day_that_is_split_by_a_stop_is_not_counted_twice(scripted):
    game = scripted.start("wwn")
    game.dice.next("encounter-check", 6, 1, 6)
    first = game.do(GM, "travel", days=3)
    second = game.press(GM, first["It took no time"])
    assert headline_miles(first) + headline_miles(second) == 36
    assert "**Days 1–2**\n☁️ 18 miles" in first.text
    assert LISTED.findall(second.text) == [("2", "", "6"), ("3", "", "12")]


def test_quiet_days_share_a_line(scripted):
    game = scripted.start()
    stock(game)
    game.do(ANN, "party nights", downtime="train")
    journey = game.do(GM, "travel", days=14)
    assert "**Days 1–14**\n☁️ 336 miles · Plains · Overcast\n" in journey.text
    assert "Ann trains" in game.press(ANN, journey["Details"]).text


def lines_of(events):
    return [
        line for section in summary(events, {})[0] for line in (section.heading, *section.lines)
    ]


def march(day, miles=24):
    return Marched((day - 1) * DAY, miles, "normal", "Plains", "Clear", "☀️")


def test_days_without_a_march_do_not_pass_for_marching_days():
    lines = lines_of([march(1), march(2), march(5)])
    assert lines[:4] == ["Days 1–2", "☀️ 48 miles · Plains · Clear", "Days 3–4", "No march."]


def test_a_long_march_is_told_by_the_week_and_its_news_keeps_its_dates():
    news = [Told((day - 1) * DAY, f"Omen {day}.", Subject.OMEN) for day in (2, 4, 29)]
    assert [*filter(None, lines_of([*map(march, range(1, 31)), *news]))] == [
        *("Days 1–7", "☀️ 168 miles · Plains · Clear", "Day 2: Omen 2.", "Day 4: Omen 4."),
        *("Days 8–28", "☀️ 504 miles · Plains · Clear"),
        *("Days 29–30", "☀️ 48 miles · Plains · Clear", "Day 29: Omen 29."),
    ]


def test_filler_is_left_under_details_without_being_held_out_as_more_news():
    events = [march(1), Told(0, "Cass hums.", Subject.ROUTINE), march(2), march(3)]
    sections, has_details = summary(events, {})
    assert ("more" in str(sections), has_details) == (False, True)


def test_an_omen_outlasts_filler_and_all_other_news():
    events = []
    for day in range(60):
        events += [
            march(day + 1),
            Told(day * DAY, f"Cass asks question {day}.", Subject.ROUTINE),
            Told(day * DAY, f"Cliff number {day}.", Subject.HAZARD),
        ]
    events.insert(90, Told(29 * DAY, "A bell rings underground.", Subject.OMEN))
    lines = lines_of(events)
    assert "Day 30: A bell rings underground." in lines
    assert not any("Cass asks" in line for line in lines)
    assert lines[-1].endswith("more, under Details.")


def test_the_party_is_told_each_omen_whose_secret_the_gm_gets(tmp_path, monkeypatch):
    lighten(monkeypatch)
    game = Service(tmp_path / "wayfare.db").start()
    stock(game)
    game.do(ANN, "party nights", downtime="Share stories")
    told = secrets = 0
    for shown in replies_to(game, 60):
        told += shown.text.count("🔮")
        secrets += shown.aside.text.count("🔮") - shown.aside.text.count("dream foretells")
        assert "asks" not in shown.text or len(LISTED.findall(shown.text)) <= 2
    assert told >= secrets > 0


def test_what_goes_on_happening_is_told_once_with_its_count():
    events = [Told(day * DAY, "No food for Ann.", Subject.SHORT) for day in range(20)]
    assert lines_of(events)[:2] == ["Day 1", "No food for Ann. (×20 by Day 20)"]


def test_a_long_report_shows_only_the_dice_that_it_stopped_on():
    rolls = [
        Rolled(day * DAY, 1, "Ann", "k", f"Test {day}", "1d6", [], 4, minor=False) for day in (0, 4)
    ]
    assert lines_of(rolls)[:2] == ["Day 5", "🎲 Ann, Test 4 1d6 = 4"]


def test_weather_is_told_before_what_is_done_about_it():
    events = [Told(0, "The party hunkers down."), Told(0, "Hail.", Subject.WEATHER)]
    assert lines_of(events)[1:3] == ["Hail.", "The party hunkers down."]


def test_lone_news_in_a_long_wait_has_its_date():
    meals = [Changed(day * DAY, 0, "", "food", "Food", 9 - day, 8 - day, "") for day in range(9)]
    assert lines_of([*meals, Told(2 * DAY, "A bell.")])[:2] == ["Day 3", "A bell."]


def test_fuel_is_put_down_to_boiling_only_as_far_as_it_boiled(scripted):
    game = scripted.start()
    game.do(GM, "gm adjust", what="Water", amount="0")
    game.do(GM, "gm adjust", what="Unboiled water", amount="14")
    stop = game.do(GM, "travel", days=3)
    assert "Fuel 7 → 4 (−1 boiling, −2 used)" in game.press(GM, stop["Boil water"]).text


def wounds(character, *steps):
    return [Changed(0, character, f"P{character}", "wounds", "Wounds", *step) for step in steps]


def test_a_score_that_comes_back_says_what_it_went_through():
    lines = lines_of(wounds(1, (0, 1, "cold"), (1, 0, "rest")))
    assert lines[-1] == "P1: Wounds back to 0 (+1 cold, −1 rest)"


def test_many_causes_still_add_up():
    lines = lines_of(wounds(1, *((at, at + 1, cause) for at, cause in enumerate("abcdef"))))
    assert lines[-1] == "P1: Wounds 0 → 6 (+1 a, +1 b, +1 c, +3 otherwise)"


def test_those_who_fared_alike_share_a_line():
    events = [one for who in (1, 2, 3) for one in wounds(who, (0, 1, "cold"))]
    assert lines_of(events + wounds(4, (0, 2, "cold")))[-2:] == [
        "P1, P2 and P3: Wounds 0 → 1 (cold)",
        "P4: Wounds 0 → 2 (cold)",
    ]


def test_a_camp_is_logged_once_however_often_its_panel_is_drawn(scripted):
    game = scripted.start()
    panel = game.do(GM, "camp")
    menus = {player: game.press(player, panel["Choose"]) for player in (ANN, BO)}
    game.press(ANN, menus[ANN]["Deep rest"])
    game.do(BO, "roll", dice="1d6")
    for player, label in ((BO, "Cook"), (BO, "Scout"), (ANN, "Ready"), (GM, "Light rest")):
        game.press(player, menus.get(player, menus[BO])[label])
    log = game.do(ANN, "log").text
    assert log.count("Comfortable camp") == 1
    assert "Ann's night" not in log
    assert "The GM speaks for Bo" in log


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
def test_a_dungeon_turn_is_logged_at_the_time_that_it_begins(scripted, system):
    game = scripted.start(system)
    game.do(GM, "dungeon enter", name="Crypt")
    game.do(GM, "dungeon turn")
    game.do(GM, "dungeon turn", turns=2)
    turns = re.findall(r"(\d\d:\d\d) 🕯️ Crypt · turn (\d)", game.do(ANN, "log").text)
    assert turns == [("08:00", "1"), ("08:10", "2"), ("08:30", "4")]


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
def test_an_extended_rest_says_how_long_it_was(scripted, system):
    game = scripted.start(system)
    game.do(GM, "gm scene", add="town")
    assert game.do(GM, "rest", days=14).pages[0].title == "🌅 14 days of rest"
