from io import BytesIO

import pytest
from PIL import Image

from bot.features.calendar.month_views import month_view
from bot.pictures.month.drawing import draw_month
from rules.core.schema.calendar import Calendar
from rules.world.calendar.almanac import Almanac
from rules.world.calendar.leaves import leaf_with
from tests.whole.direct import ANN, CY, GM, SPARE, Service, Upload


def pack(months):
    text = f"calendars:\n  tides:\n    months: {months}\n    starts: 20 Flood 880\n"
    return Upload("pack.yaml", text.encode())


def date_seen_by(game, user):
    return game.do(user, "supplies show").pages[-1].footer.partition(",")[0]


@pytest.mark.parametrize("system", ["any", "5e"])
def test_a_plain_game_starts_dated_in_spring(tmp_path, system):
    game = Service(tmp_path / "wayfare.db")
    assert "15 Lambing, 08:00" in game.do(GM, "campaign start", name="A", system=system).text
    assert "Firstday, 15 Lambing 412, 08:00\n🌱 Spring" in game.do(GM, "party show").text
    game.db.close()


def test_a_campaign_counts_days_until_the_gm_chooses(game):
    assert "Day 1, 08:00" in game.do(ANN, "party show").text
    assert "The GM can choose" in game(ANN, "calendar show").text
    chosen = game.press(GM, game(GM, "calendar show")["Gregorian (GM)"])
    assert "Today is Saturday, 15 April 2000" in chosen.text
    assert "Today is Day 1" in game.do(GM, "calendar use", name="none").text
    assert game(GM, "calendar set", date="3 March").refused


def test_a_new_date_moves_no_clock_keeps_parties_apart_and_can_be_undone(game):
    game.do(GM.at(SPARE), "party create", name="Scouts")
    game.do(GM.at(SPARE), "gm time", hours=48)
    clocks = game.party().minute, game.party(SPARE).minute
    game.do(GM, "calendar use", name="gregorian", date="2024-02-28")
    assert [date_seen_by(game, one) for one in (ANN, CY.at(SPARE))] == ["28 February", "1 March"]
    said = game.do(GM.at(SPARE), "calendar set", date="1 Jan")
    assert "Monday, 1 January 2024" in said.text
    assert "December" not in said.everything
    assert date_seen_by(game, ANN) == "30 December"
    assert (game.party().minute, game.party(SPARE).minute) == clocks
    game.do(GM.at(SPARE), "undo")
    assert date_seen_by(game, ANN) == "28 February"


def test_reports_the_log_and_dreams_go_by_date(game):
    game.do(GM, "calendar use", name="gregorian", date="31 December 1999")
    game.do(GM, "dream send", character="Ann", text="Salt.")
    waited = game.do(GM, "gm time", hours=48)
    details, log = game.press(GM, waited["Details"]), game.do(ANN, "log", day="31 Dec")
    dream = game.do(ANN.in_dm, "dream journal")
    download = game.press(ANN, log["Download it all"]).file.decode()
    assert "2 January, 08:00" in waited.text
    assert "31 December 1999, " in details.text
    assert "Ann · 31 December 1999" in dream.text
    assert "Friday, 31 December 1999" in log.text
    assert "## Friday, 31 December 1999" in download
    assert "Saturday, 1 January 2000" in game.press(ANN, log["1 January"]).text
    assert "Day " not in waited.text + details.text + dream.text + download


def test_suggestions_show_how_a_date_is_understood(game):
    game.do(GM, "calendar use", name="gregorian")
    offered = [*game.suggest(GM, "calendar set", "date", "3 ma")]
    assert offered == ["3 March 2000", "3 May 2000"]
    assert [*game.suggest(ANN, "log", "day")] == ["15 April"]


def test_only_the_gms_private_month_has_secrets(game):
    game.do(GM, "calendar use", name="gregorian")
    game.do(GM, "calendar add", text="Wool fair", when="20 May")
    game.do(GM, "calendar add", text="Qzambush", when="21 May", secret=True)
    public = game.press(GM, game.do(GM, "calendar show")["May ▶"])
    secret = game.press(GM, game.do(GM, "calendar show", secrets=True)["May ▶"])
    assert "20 May: Wool fair" in public.text
    assert ("Qzambush" in public.everything, public.private) == (False, False)
    assert ("Qzambush" in secret.text, secret.private) == (True, True)


def test_a_pack_that_changes_or_drops_the_calendar_in_use_keeps_the_date_or_says_so(game):
    def upload(file):
        return game.do(GM, "campaign homebrew", file=file)

    first = upload(pack("Ebb 30, Flood 30"))
    assert "60 days: 2 months" in first.text
    game.press(GM, first["Use Tides"])
    assert "still 20 Flood 880" in upload(pack("Ebb 45, Flood 30")).text
    game.do(GM, "calendar set", date="30 Flood")
    assert "30 Flood 880 is now 25 Flood 880" in upload(pack("Ebb 45, Flood 25")).text
    assert "stays in use" in upload(Upload("pack.yaml", b"{}")).text
    export = Upload("campaign.json", game.do(GM, "campaign export").file)
    game.do(GM.at(SPARE), "campaign import", file=export)
    assert date_seen_by(game, ANN) == date_seen_by(game, GM.at(SPARE)) == "25 Flood"
    game.do(GM, "undo")
    game.do(GM, "undo")
    assert date_seen_by(game, ANN) == "30 Flood"


async def test_turning_a_month_redraws_the_same_message(table):
    await table.gm("calendar use", name="gregorian", date="2024-04-08")
    april = await table.ann("calendar show")
    assert "The Moon: new" in april.text
    assert Image.open(BytesIO(await april.file())).format == "PNG"
    await table.bo.press(april, "May ▶")
    assert "May 2024" in table.public_text
    assert "📅 April 2024" not in table.public_text


@pytest.mark.parametrize(("days", "week", "moons"), [(1, 0, 0), (400, 1, 12), (30, 40, 2)])
def test_any_shape_of_month_is_drawn_and_described(days, week, moons):
    calendar = Calendar(
        name="Odd",
        months={"W" * 60: str(days), "霜月": "festival"},
        week=[f"Day {at}" for at in range(week)],
        moons={f"{at} {'M' * 50}": str(2 + at) for at in range(moons)},
    )
    almanac = Almanac(calendar, 0)
    file = draw_month(month_view(almanac, leaf_with(almanac, 1), 1, []))
    width, height = Image.open(BytesIO(file.content)).size
    assert height < 5 * width
    assert "Today is 1 W" in file.description
    assert len(file.description) <= 1024
