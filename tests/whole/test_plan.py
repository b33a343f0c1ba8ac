import pytest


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
    assert "Normal" in (await table.ann("plan", pace="hustling")).text
