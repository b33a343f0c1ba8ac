"""`/roll`, from the slash command to the channel."""


async def test_several_rolls_come_in_one_message(table):
    shown = await table.ann("roll", dice="1d1+4[guidance]+1d1 to hit, 2 4d1-L")
    assert not shown.private
    assert "6 to hit · 3, 3" in shown.text
    assert "6 = 1d1 [1] + 4 (guidance) + 1d1 [1]" in shown.text
    assert shown.text.count("3 = 4d1-L [1, 1, 1] (dropped 1)") == 2


async def test_every_secret_roll_reaches_the_gm_alone(table):
    shown = await table.ann("roll", dice="1d1+70, 1d1+80", secret=True)
    inbox = (await table.gm("gm inbox")).text
    for work in ("71 = 1d1 [1] + 70", "81 = 1d1 [1] + 80"):
        assert work in inbox
        assert work not in "".join(shown.texts) + table.public_text


async def test_a_roll_without_a_total_is_refused_privately(table):
    shown = await table.ann("roll", dice="1d6/0")
    assert shown.refused
    assert shown.private
    assert "divides by zero" in shown.text
