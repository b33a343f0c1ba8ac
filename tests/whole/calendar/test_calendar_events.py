import orjson
import pytest

from bot.pictures.month.drawing import label_lines
from bot.pictures.month.view import EventMark
from rules.core.occasion import Occasion, OnDay
from rules.world.calendar.occasions import add_occasions
from tests.whole.direct import ANN, GM, RIVER, SPARE, Upload


def test_a_secret_stops_a_journey_and_only_the_gm_learns_why(game):
    game.do(GM, "party orders", leaders="everyone")
    added = game.do(GM, "calendar add", text="qzraid", when="in 2 hours", secret=True)
    assert added.private
    game.do(ANN, "supplies add", item="rope", amount=1)
    stopped = game.do(ANN, "travel")
    assert "⏸️ Waiting on the GM." in stopped.text
    seen = [stopped, game.do(ANN, "log"), game(ANN, "travel"), game.do(ANN, "party show")]
    assert not any("qzraid" in one.everything for one in seen)
    assert not game.suggest(ANN, "calendar remove", "event", "qz")
    news = game.press(GM, stopped["Open (GM)"])
    assert "📌 qzraid" in news.text
    assert "miles" in game.press(GM, news["Continue"]).text
    undone = game.press(GM, game.do(GM, "undo", steps=4)["Take them back"])
    assert "behind the screen" in undone.text
    assert "qzraid" not in undone.everything
    assert not game.suggest(GM, "calendar remove", "event")


def test_a_party_with_nobody_in_it_still_shows_what_waits(game):
    gm = GM.at(RIVER)
    game.do(gm, "party create", name="Nobody")
    game.do(gm, "calendar add", text="The ransom", when="in 2 hours", deadline=True)
    game.do(gm, "gm time", hours=4)
    assert not game.press(gm, game.do(gm, "party show")["Continue"]).refused
    assert not game.party(RIVER).pending


def test_a_plan_gives_each_paces_chance_of_beating_a_public_deadline(game):
    game.do(GM, "calendar add", text="The ransom", when="tomorrow", deadline=True)
    game.do(GM, "calendar add", text="The wedding", when="in 20 days", deadline=True)
    plan = game.do(ANN, "plan", miles=90).text
    assert "The ransom (Day 2, 08:00)**\nSlow under 20% · Normal under 20% · Fast under 20%" in plan
    assert "The wedding (Day 21, 08:00)**\nSlow over 80% · Normal over 80%" in plan
    assert "for the deadline" not in plan
    assert "Day 1, 08:00 · " in plan


def test_a_plan_highlights_the_pace_that_a_deadline_needs(game):
    """Ten miles take over three hours at any pace but the fastest."""
    for rule in ("navigation", "hazards"):
        game.do(GM, "campaign settings", rule=rule, value="off")
    game.do(GM, "calendar add", text="The gate shuts", when="in 3 hours", deadline=True)
    plan = game.do(ANN, "plan", miles=10)
    assert "Fast pace: 1 day." in plan.text
    assert "Chosen for the deadline." in plan.text
    assert [one.label for one in plan.pages[0].buttons if one.main] == ["Set out: Fast"]


def test_the_month_tells_of_a_weekly_event_once(game):
    game.do(GM, "calendar use", name="gregorian", date="1 March 5")
    game.do(GM, "calendar add", text="Market", when="Fridays at noon")
    shown = game.do(ANN, "calendar show")
    assert "📅 March year 5" in shown.text
    assert "📌 Every Friday at 12:00: Market" in shown.text
    assert "4 March, 11 March, 18 March and 25 March: Market." in shown.file.decode()


def test_a_half_typed_date_is_finished(game):
    game.do(GM, "calendar use", name="gregorian")
    assert [*game.suggest(GM, "calendar add", "when", "3 ju")] == ["3 June", "3 July"]


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("The ransom is due", ["Ransom", "is due"]),
        ("A fair at the old mill", ["Fair at", "the old…"]),
    ],
)
def test_a_square_spends_its_room_on_the_words_that_matter(title, lines):
    assert label_lines([EventMark(title, False, False)], 102, 2) == lines


def test_undo_cannot_strand_an_event_that_another_party_added(game):
    game.do(GM.at(RIVER), "party create", name="The River")
    game.do(GM, "calendar add", text="Fair", when="Day 5")
    game.do(GM.at(RIVER), "calendar add", text="Feast", when="Day 6")
    assert "in the way" in game(GM, "undo").text


@pytest.mark.parametrize(("count", "is_whole"), [(1, True), (0, False)])
def test_events_travel_in_an_export_and_are_checked(game, count, is_whole):
    game.do(GM, "calendar add", text="Raid", when="tomorrow", secret=True)
    game.do(GM, "gm time", hours=24)
    export = orjson.loads(game.do(GM, "campaign export").file)
    export["campaign"]["occasion_count"] = count
    file = Upload("campaign.json", orjson.dumps(export))
    assert game(GM.at(SPARE), "campaign import", file=file).refused != is_whole
    if is_whole:
        assert game.party(SPARE).pending == game.party().pending != []
        assert [*game.suggest(GM.at(SPARE), "calendar remove", "event").values()] == [
            "Raid · Day 2 · secret"
        ]


def test_a_days_travel_reads_no_more_for_a_thousand_events(game):
    def statements():
        run = []
        with game.trial():
            game.db.set_trace_callback(run.append)
            game.do(GM, "travel")
            game.db.set_trace_callback(None)
        return len(run)

    game.do(GM, "calendar add", text="Fair", when="Day 5")
    with_one, context = statements(), game.context()
    add_occasions(context.scene, [Occasion(title="Note", when=OnDay(n)) for n in range(6, 1006)])
    context.records.header[""] = context.scene.campaign
    context.records.save(context.scene.serial)
    assert statements() == with_one


@pytest.mark.parametrize("day", [2, 7])
def test_the_only_news_of_a_quiet_week_has_its_date(game, day):
    for part in ("needs", "sleep", "dreams", "hazards"):
        game.do(GM, "campaign settings", rule=part, value="off")
    game.do(GM, "weather set", kind="clear", days=10)
    game.do(GM, "calendar add", text="Fair", when=f"Day {day}")
    assert f"**Day {day}**\n📌 Fair" in game.do(GM, "gm time", hours=168).text


def test_a_festivals_own_event_is_not_named_twice(game):
    game.do(GM, "calendar use", name="drovers", date="1 Wolfmonth")
    game.do(GM, "calendar add", text="Year's End", when="Year's End")
    assert "📌 Year's End\n" in game.do(ANN, "calendar show").text
