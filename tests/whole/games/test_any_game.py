"""Any game: whole, with no word of a score or of another game."""

import json
import re
from itertools import pairwise

import pytest
from discord import AppCommandOptionType

from rules.games.registry import GAMES
from tests.whole import secrets
from tests.whole.direct import ANN, COMMANDS, GM, SPARE, Service, Upload, lighten
from tests.whole.permissions import CASES

FOREIGN = re.compile(
    r"\b([Ss]cores?|[Aa]ttributes?|[Ss]kills?|[Mm]odifiers?|HP|hit points|Exhaust\w+|DC|TN|"
    r"Forma|Anima|Umbra|Drift|Fractures?|Survival|Perception|Nowhere Land|Wisdom|Survive|Strain|"
    r"Stress|Worlds Without|5E|[Ss]aving throw|Hurt)\b"
)
ELSEWHERE = [
    ("check", {"test": "forage"}),
    ("character mark", {"what": "health", "amount": "-1"}),
    ("character edit", {"character": "Ann", "scores": "Might 3"}),
    ("character import", {"file": Upload("roster.csv", b"name,might\nFay,3\n")}),
    ("gm adjust", {"what": "health", "amount": "1"}),
    ("hazard", {"kind": "rockfall"}),
    ("hazard", {"kind": "rockfall", "target": 12}),
    ("gm time", {"hours": 400}),
]


@pytest.fixture
def service(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db")
    yield service
    service.db.close()


@pytest.fixture
def game(service):
    service.start("any").do(GM, "campaign settings", rule="encounters", value="none")
    return service


def words_in(shown):
    blanks = (
        [f"{one.label} {one.hint} {one.value}" for one in shown.form.blanks] if shown.form else []
    )
    hints = [
        str(entry[::2]) for page in shown.pages for one in page.selects for entry in one.options
    ]
    labels = [control.label for control in shown.controls]
    # A picture is stood in for by what it is drawn from.
    file = shown.reply.card.file
    drawn = [file.content.decode()] if file and file.name.endswith((".png", ".csv")) else []
    return "\n".join([shown.text, shown.aside.text, *labels, *blanks, *hints, *drawn])


def test_every_command_and_each_of_its_controls_speaks_only_of_this_game(service):
    secrets.plant(service, "any")
    cases = [case for case in CASES if case.options.get("file", True)]
    walks = [(case.after, case.command, case.options, case.channel) for case in cases]
    walks += [((), command, options, GM.channel) for command, options in ELSEWHERE]
    assert {command for _, command, _, _ in walks} == COMMANDS.keys() - {"campaign import"}
    seen = []
    for before, command, options, channel in walks:
        if command == "campaign start":
            options = options | {"system": "any"}
        with service.trial():
            for earlier, given in before:
                service(GM, earlier, **given)
            shown = service(GM.at(channel), command, **options)
            seen.append(words_in(shown))
            for control in [] if shown.form else shown.controls:
                with service.trial():
                    seen.append(words_in(service.press(GM.at(channel), control)))
    # A refusal may quote what was typed.
    unquoted = re.sub("“.*?”", "", "\n".join(seen))
    assert [line for line in unquoted.splitlines() if FOREIGN.search(line)] == []


def test_no_suggestion_is_of_another_game(game):
    suggested = [
        label
        for name, command in COMMANDS.items()
        for option in command.parameters
        if option.autocomplete and option.type is AppCommandOptionType.string
        for label in game.suggest(GM, name, option.display_name).values()
    ]
    assert "Days without food" in suggested
    assert [label for label in suggested if FOREIGN.search(label)] == []


def test_no_encounter_site_or_dream_is_of_another_game():
    source = GAMES["any"].source
    content = json.dumps([source[section] for section in ("encounters", "sites", "dreams")])
    prose = " ".join(re.findall(r': "(.*?)"[,}]', content))
    assert {word for word in FOREIGN.findall(prose) if word[0].isupper()} == set()


def test_the_forms_ask_only_for_a_name(game):
    join = game.press(GM, game.do(GM, "character create", name="Gil")["Join"])
    for form in (join.form, game.do(ANN, "character edit").form):
        assert [blank.field for blank in form.blanks] == ["name"]
    game.press(ANN, game.do(ANN, "character edit")["Submit"], name="Ilse")
    assert game.do(ANN, "character show").pages[0].body == "Well, and ready for the road."


def test_want_is_counted_and_told_and_ends_with_a_meal_and_a_sleep(game):
    game.do(GM, "gm adjust", what="food", amount="0")
    told = game.do(GM, "gm time", hours=20 * 24).text
    assert "Ann: Days without food 0 → 20; Nights without sleep 0 → 20" in told
    assert not game.party().pending
    game.do(GM, "gm outfit")
    game.do(GM, "gm time", hours=24, sleeping=True)
    assert "Ann: well" in game.do(GM, "party show").text


def test_a_hazard_costs_stores_and_leaves_the_hurt_to_the_gm(game):
    game.press(ANN, game.do(GM, "hazard", kind="ford", character="Ann")["Failed"])
    assert game.party().stores["food"] == 14 - 2
    fallen = game.press(ANN, game.do(GM, "hazard", kind="climb", character="Ann")["Failed"])
    assert "A serious hurt for Ann. The GM says" in fallen.text
    assert not any(game.party().characters[0].scores.values())


def test_the_way_and_the_watch_are_the_partys_luck(game):
    game.do(GM, "campaign settings", rule="navigation-chance", value="1")
    game.do(GM, "campaign settings", rule="watch-chance", value="100%")
    day = game.do(GM, "travel")
    assert "The party goes the wrong way" in day.text
    assert "1d100" not in day.text
    assert re.search(r"🎲 Navigate 1d100 .* or less", day.aside.text)
    game.do(GM, "gm interrupt")
    assert "The watch hears it coming" in game.do(GM, "rest").text
    assert game(GM, "party orders", navigator="Ann").refused


def test_paces_are_shares_of_the_miles_in_a_day(game):
    game.do(GM, "campaign settings", rule="navigation", value="off")
    game.do(GM, "campaign settings", rule="miles", value="40")
    for pace, miles in (("slow", 30), ("normal", 40), ("fast", 50)):
        with game.trial():
            assert f"{miles} miles" in game.do(GM, "travel", pace=pace).text


@pytest.mark.parametrize("value", ["0", "201", "-3", "2.55", "many", "٢٤"])
def test_a_number_out_of_bounds_is_refused_with_them(game, value):
    assert "from 1 to 200" in game(GM, "campaign settings", rule="miles", value=value).text


def test_a_number_is_suggested_with_its_meaning(game):
    def suggested(typed):
        return game.suggest(GM, "campaign settings", "value", typed, rule="Watch chance")

    assert [*suggested("")] == ["60", "usual"]
    assert suggested("75") == {"75": "75%: of noticing trouble before it arrives"}
    assert suggested("750") == {}


def test_water_by_an_unlucky_name_is_only_carried(game):
    game.do(GM, "supplies add", item="foul-water", amount=2)
    game.do(GM, "gm scene", terrain="wastes")
    game.do(GM, "gm adjust", what="water", amount="0")
    game.do(GM, "party orders", forage=True)
    assert "Boil water" not in words_in(game.do(GM, "party show"))
    game.do(GM, "rest", days=2)
    assert game.party().stores["foul-water"] == 2


def test_a_start_that_names_no_game_says_which_it_is_and_names_the_others(service):
    unnamed = service.do(GM, "campaign start", name="One")
    assert "Rules: Nowhere Land" in unnamed.text
    assert all(game.name in unnamed.everything for game in GAMES.values())
    assert (
        "Nowhere" not in service.do(GM.at(SPARE), "campaign start", name="Two", system="any").text
    )


@pytest.mark.parametrize("user", [ANN, GM])
def test_whoever_could_mean_several_characters_is_asked_which(game, user):
    game.do(user, "character create", name="Wren")
    pack = b"hazards: {ford: {everyone: true}}"
    game.do(GM, "campaign homebrew", file=Upload("pack.yaml", pack))
    which = game.press(user, game.do(GM, "hazard", kind="ford")["Failed"])
    assert which.refused
    assert "Wren, Flooded ford: failed" in game.press(user, which["Wren"]).text
    assert "Waiting on Ann and Bo" in game.do(GM, "party show").text


def test_a_pack_with_other_dice_asks_afresh_for_a_check_that_waits(game):
    def use(checks):
        pack = f"checks: {checks}\nhazards: {{ford: {{everyone: true}}}}"
        return game.do(GM, "campaign homebrew", file=Upload("pack.yaml", pack.encode()))

    use("{roll: over, sides: 20, usual_target: 10}")
    game.do(GM, "campaign settings", rule="rolls", value="players")
    form = game.press(ANN, game.do(GM, "hazard", kind="ford")["Enter roll"])
    assert "Ann, Flooded ford: 19" in game.press(ANN, form["Submit"], totals="19").text
    again = game.press(GM, use("{roll: chance, sides: 6, usual_target: 3}")["Continue"])
    assert "3 or under: Ann and Bo (1d6)" in again.text


@pytest.mark.parametrize(("hours", "sleeps"), [(6, False), (30, True)])
def test_a_wait_says_that_nobody_slept_only_if_nobody_did(game, hours, sleeps):
    told = game.do(GM, "gm time", hours=hours, sleeping=True).text
    assert ("Nobody sleeps" not in told) is sleeps


def test_no_march_opens_with_the_view_of_the_one_before(game):
    for part in ("needs", "navigation", "sites"):
        game.do(GM, "campaign settings", rule=part, value="off")
    views = [game.do(GM, "travel", miles=1).reply.card.lines[0] for _ in range(40)]
    assert all(one != next_one for one, next_one in pairwise(views))


def test_a_direction_can_be_typed_as_one_word(game):
    game.do(GM, "map generate", seed="a")
    assert "Route: south-east" in game.do(GM, "travel", direction="Southeast", miles=1).text


def test_a_player_chooses_their_watches_in_camp(game):
    game.press(ANN, game.press(ANN, game.do(GM, "camp")["Choose"])["Sleep through"])
    panel = game.do(GM, "camp")
    assert re.search(r"Ann: Sleep\n.*Bo: Sleep · 2 watches", panel.text)


def test_standing_orders_list_only_those_who_have_any(game):
    assert "Nobody has orders" in game.do(ANN, "party orders").text
    game.do(ANN, "party nights", watches=0)
    assert game.do(ANN, "party orders").pages[0].body.endswith("**At night**\nAnn: No watch")
