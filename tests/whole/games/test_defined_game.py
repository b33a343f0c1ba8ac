"""The example game, defined by a pack and played through the whole bot."""

import pytest

from tests.docs.schemas import DOCS
from tests.whole.direct import ANN, CY, GM, RIVER, SPARE, Service, Upload, lighten

EXAMPLE = (DOCS / "examples/lantern-and-rope.yaml").read_text("utf-8")
ROLLED_AS_USUAL = {"brawn": 10, "grace": 10, "wits": 10, "hp": 6, "max-hp": 6}


def pack(text=EXAMPLE):
    return Upload("pack.yaml", text.encode())


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Ann and Bo joined before the pack came."""
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start("any")
    service.do(GM, "campaign homebrew", file=pack())
    yield service
    service.db.close()


def ann(game, channel=GM.channel):
    return game.party(channel).characters[0]


async def test_an_evening_of_old_school_play(server):
    gm, ilse, dice = server.gm, server.ann, server.dice
    await gm("campaign start", name="The Barrow Road", system="any")
    assert (
        "Homebrew in use" in (await gm("campaign homebrew", file=("a.yaml", EXAMPLE.encode()))).text
    )
    await ilse("character create", name="Ilse", scores="Brawn 13, Wits 8, Woodcraft 1, HP 7")

    dice.next("brawn", 13, 14)
    lifted = (await ilse("check", test="brawn")).text
    assert "1d20 [13] = 13 vs 13 or less (+13 Brawn) ✓" in lifted
    assert "65%" in lifted
    assert "Ilse fails" in (await ilse("check", test="brawn")).text
    assert "33%" in (await ilse("check", test="force a door")).text

    dice.next("forage", 4)
    dice.next("food-found", 3)
    foraged = (await ilse("forage")).text
    assert "1d6 [4] = 4 vs 4 or less (+1 Woodcraft) ✓" in foraged
    assert "5 rations" in foraged

    dice.next("climb", 18)
    dice.next("damage", 3)
    assert "HP 7 → 4" in (await gm("hazard", kind="climb")).text
    assert "HP 4 → 5" in (await gm("rest", days=1)).text

    await gm("gm time", hours=20, sleeping=True)
    dice.next("blisters", 20)
    march = (await gm("travel", pace="forced")).text
    assert "27 miles" in march
    assert "footsore" in march
    assert "vs 8 or less (+10 Grace, −2 Footsore)" in (await ilse("check")).text


def test_want_has_its_stages(game):
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.do(GM, "gm adjust", what="food", amount="0")
    game.do(GM, "gm time", hours=48, sleeping=True)
    assert "vs 8 or less (+10 Brawn, −2 hungry)" in game.do(ANN, "check", test="brawn").text
    game.do(GM, "gm time", hours=3 * 24)
    assert "Starving, Bleary" in game.do(ANN, "character show").text
    assert ann(game)["hp"] == 6 - 2
    assert "2d20" in game.do(ANN, "check", test="wits").text


def test_house_rules_follow_the_pack(game):
    def settings():
        return game.do(GM, "campaign settings").text

    assert "Miles in a day: 18" in settings()
    assert "Rolls: bot" in settings()
    assert "chance" not in settings()
    assert game(GM, "campaign settings", rule="watch-chance", value="5").refused
    game.do(GM, "campaign settings", rule="miles", value="30")
    assert "Miles in a day: 30" in settings()
    game.do(GM, "campaign settings", rule="miles", value="usual")
    assert "Miles in a day: 18" in settings()
    game.do(GM, "campaign homebrew", file=pack("{}"))
    assert "Watch chance: 60%" in settings()
    assert "Rolls" not in settings()


def test_the_rules_say_how_each_task_is_rolled(game):
    told = game.do(ANN, "rules", topic="checks").text
    for line in ("1d20 at or under Grace", "Forage: 3-in-6 + Woodcraft", "Force a door: 2-in-6"):
        assert line in told
    assert "Made it" not in told


def test_a_player_can_roll_their_own_dice_under_a_score(game):
    game.do(GM, "campaign settings", rule="rolls", value="players")
    asked = game.do(GM, "hazard", kind="climb", character="Ann")
    told = game.press(ANN, game.press(ANN, asked["Enter roll"])["Submit"], totals="10")
    assert "= 10 vs 10 or less (+10 Brawn) ✓" in told.text


def test_new_scores_take_their_defaults_in_every_party_and_among_the_dead(game):
    game.do(GM, "campaign homebrew", file=pack("{}"))
    game.do(GM.at(RIVER), "party create", name="The River")
    game.do(CY.at(RIVER), "character create", name="Cy")
    game.do(GM, "gm death", character="Bo")
    game.do(ANN, "character mark", what="hunger", amount="1")
    game.do(GM, "campaign homebrew", file=pack())
    assert ann(game).scores == ROLLED_AS_USUAL | {"hunger": 1}
    assert ann(game, RIVER).scores == game.party().fallen[0].scores == ROLLED_AS_USUAL


@pytest.mark.parametrize(
    ("text", "loss", "left"),
    [("{}", "Ann: Brawn 17", 0), (EXAMPLE.replace("high: 18", "high: 12"), "Brawn 17 → 12", 12)],
    ids=["removed", "narrowed"],
)
def test_nothing_is_taken_off_a_sheet_unasked(game, text, loss, left):
    game.do(ANN, "character edit", scores="Brawn 17")
    asked = game.do(GM, "campaign homebrew", file=pack(text))
    assert loss in asked.text
    assert "Bo" not in asked.text
    assert game.press(ANN, asked["Use the pack"]).refused
    assert ann(game)["brawn"] == 17
    game.press(GM, asked["Use the pack"])
    assert ann(game)["brawn"] == left
    assert game.press(GM, asked["Use the pack"]).refused
    game.do(GM, "campaign export")
    game.do(GM, "undo")
    assert ann(game)["brawn"] == 17


def test_a_changed_default_leaves_the_living_alone(game):
    game.do(GM, "campaign homebrew", file=pack(EXAMPLE.replace("high: 3,", "default: 2, high: 3,")))
    assert ann(game)["woodcraft"] == 0


def test_a_pack_is_not_undone_from_under_a_later_sheet(game):
    game.do(GM, "campaign homebrew", file=pack("{}"))
    game.do(GM.at(RIVER), "party create", name="The River")
    game.do(GM, "campaign homebrew", file=pack())
    game.do(CY.at(RIVER), "character create", name="Cy")
    assert game(GM, "undo").refused
    assert ann(game, RIVER).scores == ROLLED_AS_USUAL


def test_rosters_and_exports_carry_its_scores(game):
    template = game.do(GM, "character template").file.decode("utf-8-sig")
    assert template.startswith("Name,Kind,Brawn,Grace,Wits,Woodcraft,Max HP")
    game.do(GM, "character import", file=Upload("a.csv", b"Name,Wits,Max HP\nFay,16,4\n"))
    export = Upload("a.json", game.do(GM, "campaign export").file)
    game.do(GM.at(SPARE), "campaign import", file=export)
    fay = game.party(SPARE).characters[-1]
    assert (fay["wits"], fay["hp"]) == (16, 4)
    assert "80%" in game.do(GM.at(SPARE), "check", test="wits", character="Fay").text


def test_a_plan_shows_only_the_risks_that_the_game_has(game):
    chart = game.do(GM, "plan", days=2).file.decode()
    assert "Hurt" in chart
    assert "Exhausted" not in chart
