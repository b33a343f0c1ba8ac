"""The story since last time: what it tells, and when last time was."""

import re

import pytest

from bot.features.history import recap
from bot.features.maps.small_map import drawing_of
from bot.store import log
from rules.core.events import Subject, Told
from rules.core.grid import Coord
from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, GM, RIVER, STRANGER, Service, Upload, lighten

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
PLAINS = "\n".join(f"{column:02}{row:02} plains" for column in range(1, 6) for row in range(1, 32))
PLAINS += '\n0320 plains village "Oakrest"\n0301-0331 road\n0118 plains tower "Unseen"'


@pytest.fixture
def game(game):
    game.do(GM, "campaign settings", rule="needs", value="off")
    game.do(GM, "campaign settings", rule="sleep", value="off")
    game.now = 100 * WEEK
    return game


def play(game, days, user=GM, apart=30 * MINUTE):
    """A day to an action."""
    for _ in range(days):
        game.now += apart
        game.do(user, "gm time", hours=24)


def days_told(game, user=ANN, **options):
    return game.do(user, "recap", **options).pages[0].title.rpartition(" · ")[2]


def two_evenings(game):
    play(game, 6)
    game.now += WEEK
    play(game, 6)


def test_the_next_evening_opens_with_the_whole_of_the_last_whoever_has_asked(game):
    two_evenings(game)
    assert days_told(game) == days_told(game, BO) == "Days 7–13"
    game.now += WEEK
    assert days_told(game) == days_told(game, BO) == "Days 7–13"


def test_a_latecomer_hears_last_time_too_until_tonight_has_a_story(game):
    two_evenings(game)
    game.now += WEEK
    assert days_told(game) == "Days 7–13"
    play(game, 1)
    assert days_told(game, BO) == "Days 7–14"
    play(game, 2)
    assert days_told(game, BO) == "Days 13–16"


def test_a_recap_divides_tonight_and_not_last_week(game):
    two_evenings(game)
    days_told(game)
    play(game, 4)
    assert days_told(game) == "Days 13–17"
    game.now += WEEK
    assert days_told(game) == "Days 7–17"


@pytest.mark.parametrize(("user", "options"), [(STRANGER, {}), (GM, {"secrets": True})])
def test_only_a_members_public_recap_is_the_last_one(game, user, options):
    two_evenings(game)
    days_told(game, user, **options)
    play(game, 4)
    assert days_told(game) == "Days 7–17"


def test_play_by_post_goes_back_to_the_last_recap_and_not_the_last_move(game):
    play(game, 5, apart=DAY)
    assert days_told(game) == "Days 1–6"
    play(game, 5, apart=DAY)
    assert days_told(game) == "Days 6–11"


def test_work_in_the_week_ends_no_break(game):
    two_evenings(game)
    game.now += 3 * DAY
    game.do(GM, "calendar add", text="The fair", when="in 10 days")
    game.now += 4 * DAY
    assert days_told(game) == "Days 7–13"


def test_newcomers_are_told_of_once(game):
    play(game, 6)
    game.now += WEEK
    for name in ("Cy", "Dee"):
        game.do(GM, "character create", name=name)
    game.do(BO, "character bench", character="Bo")
    play(game, 6)
    told = game.do(ANN, "recap").text
    assert "Day 7 · 👋 Cy and Dee join the party." in told
    assert "Bo: on the bench" in told
    assert told.count("👋") == 1


def test_further_back_takes_in_the_evening_before_in_private(game):
    two_evenings(game)
    further = game.press(BO, game.do(ANN, "recap")["Further back"])
    assert further.private
    assert "Days 1–13" in further.text
    assert "Further back" not in [one.label for one in further.controls]


def test_what_is_undone_is_not_told_and_leaves_no_empty_recap(game):
    two_evenings(game)
    game.do(GM, "gm death", character="Bo")
    assert "Bo has died" in game.do(ANN, "recap").text
    game.do(GM, "undo")
    assert "died" not in game.do(ANN, "recap").text
    game.press(GM, game.do(GM, "undo", steps=6)["Take them back"])
    assert days_told(game) == "Days 1–7"


def test_a_party_that_split_off_has_its_past_and_brings_its_own_back(game):
    game.do(GM, "dungeon enter", name="The Crypt")
    game.do(GM, "dungeon leave")
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=GM.at(RIVER).place)
    for user, name in ((GM, "The Mine"), (GM.at(RIVER), "The Well")):
        game.do(user, "dungeon enter", name=name)
        game.do(user, "dungeon leave")
    for command in ("recap", "log"):
        theirs = game.do(BO.at(RIVER), command).text
        assert ("The Crypt" in theirs, "The Well" in theirs, "Mine" in theirs) == (
            True,
            True,
            False,
        )
    assert "The Well" not in game.do(ANN, "recap").text
    game.do(GM.at(RIVER), "party merge", party="The Salt Road")
    told = game.do(ANN.at(RIVER), "recap").text
    assert told.count("The Crypt") == 1
    assert "The Salt Road: 🕯️ The party goes into The Mine." in told
    assert "The Salt Road joins Scouts" in told


def test_the_gm_alone_is_told_the_secrets_and_loose_ends(game):
    game.do(GM, "map import", file=Upload("map.txt", PLAINS.encode()))
    game.do(GM, "table import", file=Upload("Foes.txt", b"1 qzwolves\n2 qzwolves again"))
    game.do(GM, "table use", name="Foes", use="encounters")
    game.do(GM, "gm encounter")
    game.do(GM, "calendar add", text="qzraid", when="in 3 days", secret=True)
    game.do(GM, "calendar add", text="Tithe", when="in 5 days", deadline=True)
    game.db.execute(
        "UPDATE records SET state = json_set(state, '$.position.true', json('[2,9]'))"
        " WHERE kind = 'parties'"
    )
    public, secret = game.do(GM, "recap"), game.do(GM, "recap", secrets=True)
    assert (public.private, secret.private) == (False, True)
    assert "Tithe: Day 6, in 5 days" in public.text
    for words in ("qzwolves", "qzraid: Day 4, in 3 days", "they are in 0209"):
        assert words in secret.text
    assert not [words for words in ("qz", "0209", "Loose") if words in public.everything]


def test_its_map_is_the_partys_own_and_has_only_the_way_told_of(game):
    game.do(GM, "campaign settings", rule="navigation", value="off")
    game.do(GM, "map import", file=Upload("map.txt", PLAINS.encode()))
    game.do(GM, "map place", hex="0324")
    assert not game.do(ANN, "recap").pages[0].stretch
    game.do(GM, "travel", direction="north", miles=24)
    game.now += WEEK
    game.do(GM, "travel", direction="north", miles=96)
    game.now += WEEK
    shown = game.do(ANN, "recap")
    assert "96 miles" in shown.text
    assert "comes to Oakrest" in shown.text
    picture = drawing_of(game.db, game.path, shown.pages[0].stretch)().content.decode()
    way = [Coord(3, row) for row in range(22, 13, -1)]
    assert f"trail={way}" in picture
    assert "Oakrest" in picture
    assert "Unseen" not in picture


def test_its_map_has_the_whole_of_a_long_way(game):
    for rule, value in (("navigation", "off"), ("encounters", "none"), ("hazards", "off")):
        game.do(GM, "campaign settings", rule=rule, value=value)
    game.do(GM, "map import", file=Upload("map.txt", PLAINS.encode()))
    game.do(GM, "map scale", miles=2)
    game.do(GM, "map place", hex="0324")
    for direction in ("north", "south"):
        game.do(GM, "travel", direction=direction, miles=40)
    stretch = game.do(ANN, "recap").pages[0].stretch
    picture = drawing_of(game.db, game.path, stretch)().content.decode()
    rows = [*range(24, 4, -1), *range(4, 25)]
    assert f"trail={[Coord(3, row) for row in rows]}" in picture
    assert f"{Coord(3, 4)!r}: Hex(" in picture


@pytest.mark.parametrize("system", GAMES)
def test_sixty_days_fit_one_message_and_lose_no_death_or_note(system, tmp_path, monkeypatch):
    lighten(monkeypatch)
    game = Service(tmp_path / "wayfare.db").start(system)
    game.do(GM, "campaign settings", rule="encounters", value="common")
    game.do(BO, "note", text="Tell my mother")
    game.do(GM, "gm death", character="Bo")
    game.do(GM, "campaign settings", rule="needs", value="off")
    for _ in range(200):
        if game.party().minute > 60 * 24 * 60:
            break
        shown = game(GM, "travel", days=20)
        for answer in [one for one in shown.controls if one.kind in ("Answer", "RollForTheAbsent")][
            :1
        ]:
            game.press(GM, answer)
        if shown.refused and not game.party().pending:
            game(GM, "rest")
    for secrets in (False, True):
        (page,) = game.do(GM, "recap", secrets=secrets).pages
        assert "Page" not in page.footer
        assert "Bo has died" in page.body
        assert ("🔒 👣" in page.body or "🔒 ⚔️" in page.body) == secrets
        assert "“Tell my mother” — Bo" in page.body
    assert game.party().minute > 60 * 24 * 60
    game.db.close()


def test_the_longest_words_and_names_fit_one_message(game):
    for at in range(20):
        game.do(ANN, "note", text=f"{at:02}" + "*" * 298)
        game.do(GM, "character create", name=f"{at:02}" + "_" * 48, kind="hireling")
        game.do(GM, "calendar add", text=f"{at}" + "|" * 90, when="in 2 days", deadline=True)
        game.do(GM, "calendar add", text=f"{at}" + "~" * 90, when="in 2 days", secret=True)
    shown = game.do(GM, "recap", secrets=True)
    assert "Page" not in shown.pages[0].footer
    assert "more in the journal" in shown.text


def test_a_long_log_is_read_only_so_far_and_the_title_says_how_far(game, monkeypatch):
    play(game, 12)
    monkeypatch.setattr(recap, "MOST_ACTIONS", 5)
    assert days_told(game) == "Days 8–13"
    monkeypatch.setattr(recap, "MOST_READ", 1)
    assert days_told(game) == "Days 12–13"


def test_format_1s_entries_are_one_sitting_long_ago(game):
    play(game, 6)
    march = log.EVENTS.dump_json([Told(500, "12 miles", Subject.MARCH, minor=True)]).decode()
    game.db.execute("UPDATE log SET played_at = 0, events = ?", (march,))
    assert "on the march" in game.do(ANN, "recap").text
    play(game, 6)
    assert days_told(game) == "Days 7–13"


WOLF = b"""
encounters:
  %s:
    wolf: {name: qzwerewolf, text: A shepherd waves. qzlater he follows., %s}
"""


def meet(game, where, command, more=b"sight: A shepherd waves."):
    """Go on until the pack's creature comes, and return the reply that waits on the GM."""
    game.do(GM, "campaign homebrew", file=Upload("pack.yaml", WOLF % (where, more)))
    game.do(GM, "campaign settings", rule="encounters", value="common")
    for _ in range(200):
        shown = game(GM, command)
        if shown.refused:
            game.do(GM, "gm time", hours=12)
        if "qzwerewolf" in shown.aside.text:
            return shown
        while game.party().pending:
            shown = game.press(GM, shown.controls[0])
    raise AssertionError("it never came")


def known_to_players(game):
    return game.do(ANN, "recap").everything + game.do(ANN, "log").everything


@pytest.mark.parametrize(
    ("where", "command", "label", "is_seen"),
    [
        (b"plains", "travel", "Continue", True),
        (b"plains", "travel", "Stop here", True),
        (b"plains", "travel", "It passes by", False),
        (b"dungeon", "dungeon turn", "Continue", True),
        (b"dungeon", "dungeon turn", "It passes by", False),
        (b"plains", "rest", "Interrupt the rest", True),
        (b"plains", "rest", "Sleep on", False),
    ],
)
def test_players_read_what_they_saw_of_a_creature_once_the_gm_lets_it_happen(
    game, where, command, label, is_seen
):
    if where == b"dungeon":
        game.do(GM, "dungeon enter")
    if command == "rest":
        game.do(GM, "gm scene", add="unsafe")
    waiting = meet(game, where, command)
    assert "shepherd" not in known_to_players(game)
    game.press(GM, waiting[label])
    assert ("👣 A shepherd waves.\n" in game.do(ANN, "recap").text) == is_seen
    assert ("shepherd" in known_to_players(game)) == is_seen
    assert "qz" not in known_to_players(game)
    assert game.do(GM, "recap", secrets=True).text.count("shepherd") == 1
    game.do(GM, "undo")
    assert "shepherd" not in known_to_players(game)


def test_players_read_the_first_sentence_of_one_of_wayfares_own_creatures(game):
    game.do(GM, "campaign settings", rule="encounters", value="common")
    for _ in range(200):
        shown = game(GM, "travel")
        if "The party is not alone" in shown.text:
            break
        game.do(GM, "rest")
    described = re.search(r"(?:👣|⚔️) [^.]+\. ([^.]+\.)", shown.aside.text)[1]
    assert described not in known_to_players(game)
    game.press(GM, shown["Continue"])
    assert f"👣 {described}\n" in game.do(ANN, "recap").text


def test_the_text_of_a_packs_creature_is_for_the_gm_alone(game):
    waiting = meet(game, b"plains", "travel", more=b"secret: qzmoon")
    game.press(GM, waiting["Continue"])
    assert "shepherd" not in known_to_players(game)
    assert "meets something" in game.do(ANN, "recap").text


@pytest.mark.parametrize(
    ("name", "places", "ending"),
    [
        ("Oak", 4, "Oak 2 (0502) and Oak 1 (0501)"),
        ("Oak", 5, "Oak 2 (0502) and more"),
        ("The Tower of the Lost Bellringer", 4, "Bellringer 3 (0503) and more"),
    ],
)
def test_rumoured_places_are_named_whole_or_said_to_be_left_out(game, name, places, ending):
    game.do(GM, "map import", file=Upload("map.txt", PLAINS.encode()))
    for row in range(1, places + 1):
        game.do(GM, "map edit", hex=f"05{row:02}", name=f"{name} {row}")
        game.do(GM, "map reveal", hex=f"05{row:02}", rumour="It glows.")
    assert f"{ending}\n" in game.do(ANN, "recap").text


def test_empty_and_nearly_empty_stores_are_told_apart(game):
    game.do(GM, "campaign settings", rule="needs", value="environment")
    game.do(GM, "gm adjust", what="food", amount="0")
    game.do(GM, "gm adjust", what="water", amount="1")
    assert "No food · Water for under a day" in game.do(ANN, "recap").text


def test_exhaustion_is_told_by_name_and_without_its_rule(new_game):
    game = new_game("5e")
    assert "d20" in game.do(GM, "gm adjust", what="exhaustion", amount="1", character="Ann").text
    recap = game.do(ANN, "recap").text
    assert "Ann: Exhaustion 1" in recap
    assert "d20" not in recap
