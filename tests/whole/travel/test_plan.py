import pytest

from bot.features.planning import plan as planning
from rules.core.actions.road import Travel
from tests.whole.direct import ANN, GM, Service


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (6, 12))
    return Service(tmp_path / "wayfare.db").start()


@pytest.mark.parametrize(
    ("system", "paces", "reach"),
    [
        ("nowhere-land", ["Slow", "Normal", "Fast"], "48 miles"),
        ("wwn", ["Normal", "Hustling", "Cautious", "Foraging"], "24 miles"),
    ],
)
async def test_a_player_plans_and_the_gm_sets_out(server, system, paces, reach):
    table = await server.start(system)
    before = (await table.ann("party show")).text

    plan = await table.ann("plan", days=2)

    assert not plan.private
    assert sorted(plan.labels) == sorted(f"Set out: {pace}" for pace in paces)
    assert "have 14 ✅" in plan.text
    assert "Assumed" in plan.text
    assert (await plan.file()).startswith(b"\x89PNG")
    assert f"Normal: {reach}" in plan.message.attachments[0].description
    assert (await table.ann("party show")).text == before

    assert (await table.ann.press(plan, "Set out: Normal")).refused
    assert not (await table.gm.press(plan, "Set out: Normal")).refused


async def test_the_shopping_list_has_skins_for_the_water(table):
    await table.gm("gm scene", terrain="road")
    await table.gm("gm adjust", what="waterskin", amount="1")
    plan = await table.ann("plan", days=2, pace="normal")
    assert "Water 4 · have 1 🛒 get 3, and 3 waterskins" in plan.text


async def test_a_plan_that_cannot_be_made_says_why(table):
    assert "just one" in (await table.ann("plan", days=2, miles=5)).text
    assert "no map" in (await table.ann("plan", to="0101")).text
    assert "no map" in (await table.ann("plan", direction="north")).text
    assert "Normal" in (await table.ann("plan", pace="hustling")).text


async def test_a_plan_from_a_town_leaves_it_and_its_button_goes_that_way(table):
    rows = [f"{column:02}{row:02} plains" for column in range(1, 4) for row in range(1, 9)]
    land = "\n".join([*rows, '0202 town "Oakrest"', "0202-0208 road"])
    await table.gm("map import", file=("map.txt", land.encode()))
    await table.gm("gm adjust", what="food", amount="2")

    plan = await table.ann("plan", days=2, pace="normal")

    assert "2 days south" in plan.text
    assert "Unknown land is taken to be plains" in plan.text
    assert "Food 4 · have 2" in plan.text
    assert "south from Oakrest" in (await table.gm.press(plan, "Set out: Normal")).text


async def test_two_stores_that_a_pack_names_alike_are_kept_apart(table):
    pack = b"gear:\n  food: {name: Supplies}\n  water: {name: Supplies}\n"
    assert not (await table.gm("campaign homebrew", file=("pack.yaml", pack))).refused
    await table.gm("gm scene", terrain="road")
    await table.gm("campaign settings", rule="encounters", value="none")
    await table.gm("gm adjust", what="food", amount="10")

    plan = await table.ann("plan", days=1, pace="normal")
    journey = await table.gm("travel")

    assert "Supplies 2 · have 10" in plan.text
    assert "Supplies 2 · have 14" in plan.text
    assert "Supplies 10 → 8" in journey.text
    assert "Supplies 14 → 12" in journey.text


def test_a_draft_says_so_and_its_buttons_work(service):
    plan = service.do(ANN, "plan", days=2)
    draft = plan.drafts[0]
    assert "still being refined" in draft.text
    assert "6 journeys at each pace" in draft.text
    assert "refined" not in plan.everything
    assert "miles" in service.press(GM, draft["Set out: Normal"]).text


def test_a_plan_that_ends_after_the_party_has_left_cannot_send_it_again(service):
    context = service.context()
    shown = planning.ShowPlan(
        service.do(ANN, "plan", days=2).reply.card, context.scene.party.id, context.scene.party.halt
    )
    assert service.send(ANN, shown).controls
    service.send(GM, Travel())
    late = service.send(ANN, shown)
    assert "moved on" in late.text
    assert not late.controls


def test_a_plan_that_supposes_the_list_says_so_and_urges_no_button(service):
    service.do(GM, "gm adjust", what="food", amount="0")
    plan = service.do(ANN, "plan", days=3)
    assert "as if it had bought the list" in plan.text
    assert "Run out over" not in plan.text
    assert all("anyway" in one.label and not one.main for one in plan.pages[0].buttons)


def test_a_workers_refusal_has_buttons_that_work(service):
    service.do(GM, "travel", miles=1)
    service.do(GM, "gm adjust", character="Ann", what="exhaustion", amount="5")
    refusal = service(GM, "plan", days=2, pace="fast")
    assert refusal.refused
    assert not service.press(GM, refusal["Go at normal pace"]).refused


def test_a_plan_with_something_to_buy_never_says_to_set_out(service, monkeypatch):
    monkeypatch.setattr("rules.planner.survey.Survey._advice", lambda *_: [])
    service.do(GM, "supplies use", item="food", amount=13)
    plan = service.do(GM, "plan", days=2).text
    assert "🛒" in plan
    assert "Nothing much" not in plan


def test_too_long_a_distance_is_refused_with_the_most_that_will_do(service):
    refusal = service(GM, "plan", miles=1000)
    assert refusal.refused
    assert "30 days, or 360 miles" in refusal.text
    service.do(GM, "plan", miles=360, pace="normal")
