"""The house rule `units`. A mile is 1.609344 km, 5 feet are 1.5 m, and a gallon is 4 litres."""

import ast
import re
from pathlib import Path

import pytest

from bot.pictures.hexmap import draw_map
from bot.store import servers
from rules.core.refusal import Refusal
from rules.core.units import IMPERIAL, METRIC
from rules.games.registry import GAMES
from rules.party.topic_text import fill
from tests.scripted import Game
from tests.whole import secrets
from tests.whole.direct import ANN, GM, RIVER, ROAD, SPARE, Upload
from tests.whole.permissions import CASES

ROOT = Path(__file__).parents[3]
NUMBER = r"(?:\d|\b(?:three|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty|hundred|few))"
MEASURE = re.compile(
    r"\b(?:miles?|mph|inch(?:es)?|yards|acres?|lbs?|pounds|ounces?|tons|a ton|gallons?|pints?)\b|°F"
    rf"|{NUMBER}[ -](?:feet|foot|ft|yard|pound)\b"
    r"|\ba (?:foot|yard|pound) (?:of|off|up|away|apart|above|under|high|deep|wide|long|thick)\b",
    re.IGNORECASE,
)
"""A foot may be someone's, and a yard or a pound may have a wall round it."""
UNIT = re.compile("mile|mph|inch|yard|acre|lb|pound|ounce|ton|gallon|pint|°f|feet|foot|ft")
"""Every measure has one of these, and they are far quicker to look for."""
NOT_MEASURES = {"Miles", "miles", "mile", "pound", "gallon"}
"""Alone, each is an id."""
every_game = pytest.mark.parametrize("system", GAMES)


def with_measures(lines):
    suspects = (line for line in {*lines} - NOT_MEASURES if UNIT.search(line.lower()))
    return sorted(filter(MEASURE.search, suspects))


def use(service, units):
    service.do(GM, "campaign settings", rule="units", value=units)
    return service


def in_metric(service, system):
    service.start(system)
    for rule, value in {"encounters": "none", "navigation": "off", "hazards": "off"}.items():
        service.do(GM, "campaign settings", rule=rule, value=value)
    service.do(GM, "weather set", kind="clear")
    return use(service, "metric")


def kilometres_in(text):
    return [float(figure) for figure in re.findall(r"([\d.]+) km ·", text)]


def texts_in(source):
    if isinstance(source, str):
        yield source
    else:
        for part in source.values() if isinstance(source, dict) else source:
            yield from texts_in(part)


@every_game
def test_no_built_in_text_keeps_an_imperial_measure(system):
    """One that must name a measure gives both wordings: `<<100 feet|30 m>>`."""
    source = GAMES[system].in_metric.source
    switches = {key: one for key, one in source["switches"].items() if key != "units"}
    prose = source | {"topics": {}, "switches": switches | {"miles": {}}}
    assert with_measures(text for text in texts_in(prose) if " " in text) == []
    assert [text for text in texts_in(source) if "<<" in text or ">>" in text] == []


@every_game
def test_no_topic_keeps_one_under_any_house_rule(system):
    tables = GAMES[system].in_metric.built_in_tables
    lines = [line for topic in tables.topics.values() for line in (*topic.lines, *topic.rulings)]
    variants = [
        {key: option}
        for key, switch in tables.switches.items()
        for option in switch.options
        if any(f"house_rules.{key}" in line or f'house_rules["{key}"]' in line for line in lines)
    ]
    games = [Game(system=system, **variant | {"units": "metric"}) for variant in [{}, *variants]]
    assert with_measures(line for game in games for line in fill(game.new_scene(), lines)) == []


def sentences_in(path):
    """Its strings, with a digit for each value put into one, but no docstring or pattern."""
    nodes = [*ast.walk(ast.parse(path.read_text()))]
    unsaid = {node.value for node in nodes if isinstance(node, ast.Expr)}
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    unsaid |= {call.args[0] for call in calls if getattr(call.func, "attr", "") == "compile"}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            yield "".join(
                one.value if isinstance(one, ast.Constant) else "0" for one in node.values
            )
        elif isinstance(node, ast.Constant) and node not in unsaid:
            yield str(node.value)


def test_no_rule_words_a_measure_for_itself():
    """Which covers the refusals and mishaps that no walk through the commands would meet."""
    paths = [path for package in ("rules", "bot") for path in (ROOT / package).rglob("*.py")]
    suspects = re.compile(r"""["'].*(?:mile|mph|feet|foot|inch|yard|pound| lb|gallon|°F)""", re.I)
    found = [
        sentence
        for path in paths
        if path.name != "units.py" and suspects.search(path.read_text())
        for sentence in sentences_in(path)
    ]
    assert with_measures(found) == []


@every_game
def test_no_command_answers_in_imperial(service, system):
    told_before = secrets.plant(service, system).do(GM, "log").text
    # So that /undo has something to take back besides the switch.
    use(service, "metric").do(GM, "supplies add", item="rope", amount=1)
    cases = [case for case in CASES if case.options.get("file", True)]
    walks = [(case.after, case.command, case.options) for case in cases]
    walks += [([("travel", {"direction": "south"})], after, {}) for after in ("log", "party show")]
    walks += [((), "hazard", {"kind": kind}) for kind in GAMES[system].built_in_tables.hazards]
    seen = []
    for before, command, options in walks:
        with service.trial():
            for earlier, given in before:
                service(GM, earlier, **given)
            shown = service(GM, command, **options)
            seen += [shown.text, *(letter.text for _, letter in shown.mail)]
            seen += [control.label for control in shown.controls]
    assert any(" km" in text for text in seen)
    assert with_measures({*"\n".join(seen).splitlines()} - {*told_before.splitlines()}) == []


@every_game
def test_a_journey_is_as_many_kilometres_as_were_asked_for(service, system):
    game = in_metric(service, system)
    assert "🥾 10 km ·" in game.do(GM, "travel", km=10).text
    assert game.party().miles == pytest.approx(6.2137, abs=1e-4)
    headline, *days = kilometres_in(game.do(GM, "travel", km=100).text)
    assert [headline, sum(days)] == pytest.approx([100, 100])
    assert "110 km so far" in game.do(GM, "party show").text


def test_miles_are_still_miles_and_a_button_outlasts_the_switch(service):
    game = in_metric(service, "any")
    assert "🥾 16.1 km ·" in game.do(GM, "travel", miles=10).text
    plan = game.do(GM, "plan", km=8.25, pace="normal")
    assert "Will we make it? 8.25 km" in plan.text
    assert "🥾 5.1 miles ·" in use(game, "imperial").press(GM, plan["Set out: Normal"]).text


def test_a_plan_and_its_chart_are_in_kilometres(service):
    plan = in_metric(service, "5e").do(GM, "plan", days=2, pace="normal")
    km = re.search(r"Normal pace: (?:about )?(\d+) km", plan.text)[1]
    assert f"{km} km" in plan.file.decode()
    plan = use(service, "imperial").do(GM, "plan", days=2, pace="normal")
    miles = re.search(r"Normal pace: (?:about )?(\d+) miles", plan.text)[1]
    assert int(km) / 1.609344 == pytest.approx(int(miles), abs=2), "km are rounded to 5"


def test_the_log_follows_the_units_of_today(service):
    game = use(in_metric(service, "any"), "imperial")
    march = game.do(GM, "travel", miles=10)
    log = use(game, "metric").do(GM, "log")
    assert "16.1 km ·" in log.text
    assert "16.1 km ·" in game.press(GM, march["Details"]).text
    assert "16.1 km ·" in game.press(GM, log["Download it all"]).file.decode()


def test_a_map_gives_its_scale_in_kilometres(service, monkeypatch):
    written = []
    monkeypatch.setattr("bot.pictures.hexmap.draw_map", draw_map)
    monkeypatch.setattr("bot.pictures.hexmap.write", lambda _, text, *rest: written.append(text))
    in_metric(service, "any").do(GM, "map import", file=Upload("map.txt", b"0101 grass"))
    service.do(GM, "map show")
    assert "1 hex = 19.3 km" in written


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("travel", {"km": 3000}, "more than 0 km and up to 2,414."),
        ("travel", {"km": 5, "miles": 5}, "Leave out “miles”"),
        ("plan", {"km": 5, "days": 2}, "so many kilometres"),
        ("hazard", {"kind": "fall", "metres": 0}, "from 0.3 to"),
        ("hazard", {"kind": "fall", "metres": 3, "feet": 10}, "Leave out “feet”"),
        ("hazard", {"kind": "thin-ice", "metres": 3}, "has no height"),
        ("character edit", {"character": "Ann", "scores": "Speed 10"}, "a multiple of 0.3 m"),
        ("character edit", {"character": "Ann", "scores": "Speed 90"}, "from 1.5 m to 60 m"),
    ],
)
def test_a_refusal_is_in_metric(service, command, options, reason):
    shown = in_metric(service, "5e")(GM, command, **options)
    assert shown.refused
    assert reason in shown.text


@pytest.mark.parametrize(("metres", "dice"), [(3, "1d6"), (8.9, "2d6"), (10, "3d6")])
def test_a_fall_is_a_die_for_every_three_metres(service, metres, dice):
    game = in_metric(service, "5e")
    fall = game.do(GM, "hazard", kind="fall", character="Ann", metres=metres)
    assert f"Ann falls {metres} m." in fall.text
    assert dice in fall.text + game.press(GM, fall["Details"]).text


@pytest.mark.parametrize("typed", ["Speed 7.5", "Speed 7,5 m, Wis 10", "**Speed** 25 ft."])
def test_speed_is_typed_and_shown_in_metres_and_kept_in_feet(service, typed):
    game = in_metric(service, "5e")
    assert "7.5 m" in game.do(ANN, "character edit", scores=typed).text
    form = game.press(ANN, game.do(ANN, "character show")["Edit"])
    assert "change nothing" in game.press(ANN, form["Submit"]).text
    assert "“10.5 m”" in game.do(GM, "gm adjust", character="Ann", what="speed", amount="+3").text
    assert "Speed 35" in use(game, "imperial").do(ANN, "character show").text


def test_rations_that_are_gallons_give_their_measure(service):
    game = in_metric(service, "5e")
    for item in ("food", "water"):
        game.do(GM, "gm adjust", what=item, amount="5")
    stores = game.do(GM, "supplies show").text
    assert "Food 5 · " in stores
    assert "Water 5 (20 litres)" in stores


def test_a_days_march_is_set_in_either_unit(service):
    game = in_metric(service, "any")
    game.do(GM, "campaign settings", rule="km", value="40")
    assert "🥾 40 km ·" in game.do(GM, "travel").text
    game.do(GM, "campaign settings", rule="miles", value="10")
    assert "Kilometres in a day: 16.1" in game.do(GM, "campaign settings").text
    game.do(GM, "campaign settings", rule="km", value="usual")
    assert "Miles in a day: 24" in use(game, "imperial").do(GM, "campaign settings").text


def test_a_packs_own_words_are_left_alone(service):
    game = in_metric(service, "nowhere-land")
    assert "The world ends 9 m away." in game.do(GM, "weather set", kind="fog").text
    pack = b"weather: {fog: {text: You see 30 feet or <<a|b>>.}}"
    game.do(GM, "campaign homebrew", file=Upload("pack.yaml", pack))
    shown = game.do(GM, "weather now").text.replace("\\", "")
    assert "You see 30 feet or <<a|b>>." in shown


def test_a_temperature_is_worded_and_read_on_either_scale():
    assert [IMPERIAL.temperature(celsius) for celsius in (-40, 0, 37)] == ["−40°F", "32°F", "99°F"]
    assert METRIC.temperature(-0.2) == "0°C"
    assert [IMPERIAL.read_temperature(typed) for typed in ("50", "10 °C", "−40f")] == [10, 10, -40]
    assert [METRIC.read_temperature(typed) for typed in ("50", "50F")] == [50, 10]
    with pytest.raises(Refusal, match="such as −5°C"):
        METRIC.read_temperature("warm")


def test_the_games_in_play_are_known_with_their_units_for_reading_at_the_start(service):
    for channel, system in (ROAD, "wwn"), (RIVER, "wwn"), (SPARE, "5e"):
        service.do(GM.at(channel), "campaign start", name="One", system=system)
    service.do(GM.at(SPARE), "campaign settings", rule="units", value="metric")
    assert sorted(servers.games_played(service.db)) == [("5e", "metric"), ("wwn", "")]
