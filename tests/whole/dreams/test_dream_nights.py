"""Every deep night brings its dream, however many nights one command covers."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.requests.jobs import Job
from bot.store import dreams
from rules.core.actions.road import Travel
from rules.core.dreams import Memory
from tests.scripted import Game, ScriptedDice
from tests.whole.direct import ANN, BO, GM, Service


@pytest.fixture
def road(tmp_path, monkeypatch):
    """Ann and Bo rest deeply, on quiet nights with plenty to eat. Only Ann takes DMs."""
    dice = ScriptedDice()
    monkeypatch.setattr("bot.requests.context.dice_for", lambda _: dice)
    game = Service(tmp_path / "wayfare.db").start()
    for item in ("food", "waterskin", "water", "fuel"):
        game.do(GM, "supplies add", item=item, amount=5000)
    for player in (ANN, BO):
        game.do(player, "party nights", mode="deep")
    game.do(ANN, "dream delivery", where="dm")
    return game


def read_on(game, reader, shown):
    """That dream, and each that Next dream leads to."""
    yield shown
    while any(one.label == "Next dream" for one in shown.controls):
        shown = game.press(reader, shown["Next dream"])
        yield shown


def dms_to(user, shown):
    return [letter for address, letter in shown.mail if address == user.id]


def dreamt(game):
    return [*dreams.of_campaign(game.db, 1)]


def test_six_days_bring_five_dreams_each_with_no_scene_twice(road):
    journey = road.do(GM, "travel", days=6)
    assert "Ann: Drift 0 → 5" in journey.text
    assert "Ann and Bo dreamed: 10 dreams in all." in journey.text
    hers, his = (
        [*read_on(road, player, road.press(player, journey["Read my dream"]))]
        for player in (ANN, BO)
    )
    for name, own in (("Ann", hers), ("Bo", his)):
        footers = [one.pages[0].footer for one in own]
        assert footers[0] == f"{name} · Day 2 · The Salt Road · 4 more dreams to read"
        assert [footer.split(" · ")[1] for footer in footers] == [f"Day {n}" for n in range(2, 7)]
        assert footers[-1] == f"{name} · Day 6 · The Salt Road"
        assert all(one.private for one in own)
    assert [dm.text for dm in dms_to(ANN, journey)] == [hers[0].text]
    assert not dms_to(BO, journey)
    assert road.press(BO, hers[0]["Next dream"]).refused
    titles = {dream.title for dream in dreamt(road)}
    assert len(titles) == 10
    assert all(title in journey.aside.text and title not in journey.text for title in titles)


def test_undo_withdraws_them_all_and_redo_sends_none_twice(road):
    road.do(GM, "travel", days=6)
    for command, is_withdrawn in ("undo", True), ("redo", False):
        (amended,) = dms_to(ANN, road.do(GM, command))
        marks = ["(withdrawn)" in one.text for one in read_on(road, ANN.in_dm, amended)]
        assert marks == [is_withdrawn] * 5


def test_in_review_each_waits_and_the_rest_can_be_sent_at_once(road):
    road.do(GM, "campaign settings", rule="dreams", value="review")
    journey = road.do(GM, "travel", days=6)
    assert not dms_to(ANN, journey)
    assert "still with the GM" in road.press(ANN, journey["Read my dream"]).text
    first, second, *_ = read_on(road, GM, road.press(GM, journey["Ann"]))
    road.press(GM, first["Skip"])
    road.press(GM, second["Redraw"])
    assert len({dream.title for dream in dreamt(road)}) == 10
    assert road.press(ANN, journey["Send all 10"]).refused
    sent = road.press(GM, journey["Send all 10"])
    assert ("9 dreams sent" in sent.text, len(dms_to(ANN, sent))) == (True, 1)
    assert [one.text.count("A dream waits for Bo") for _, one in sent.mail].count(1) == 1
    assert "Day 3" in road.press(ANN, journey["Read my dream"]).text
    assert road.press(GM, journey["Send all 10"]).refused


def test_withdrawn_dreams_cannot_be_sent(road):
    road.do(GM, "campaign settings", rule="dreams", value="review")
    journey = road.do(GM, "travel", days=3)
    road.do(GM, "undo")
    assert "withdrawn" in road.press(GM, journey["Send all 4"]).text


def test_the_oldest_draft_can_always_be_reached(road):
    road.do(GM, "campaign settings", rule="dreams", value="review")
    road.do(GM, "travel", days=41)
    assert "Day 2 " in road.press(GM, road.do(GM, "dream waiting")["Ann"]).text


def test_a_month_of_dreams_is_one_dm_that_leads_on_to_the_rest(road):
    dms = dms_to(ANN, road.do(GM, "travel", days=31))
    assert (len(dms), len([*read_on(road, ANN.in_dm, dms[-1])])) == (1, 30)


def test_a_dream_knows_nothing_of_later_days():
    game = Game()
    game["Ann"].orders["mode"] = "deep"
    game.do(Travel(days=2))
    game.scene.remember("storm")
    (call,) = game.scene.dreams
    assert (call.road.terrain, Memory("storm") in call.road.memories) == ("plains", False)


def test_sixty_nights_for_sixty_sleepers_are_woven_by_a_worker(road, monkeypatch):
    for number in range(58):
        player = replace(ANN, id=900 + number)
        road.do(player, "character create", name=f"Porter {number}")
        road.do(player, "party nights", mode="deep")
    request = road._request(GM, Travel(days=60))
    with monkeypatch.context() as on_the_writer:
        on_the_writer.delattr("bot.features.dreams.weaving.weave")
        job = road._serve(request)
    assert isinstance(job, Job)
    worked = request.continued_with(job.finish())
    with monkeypatch.context() as on_the_writer:
        on_the_writer.delattr("bot.features.dreams.weaving.weave")
        assert len(road._serve(worked).pages) == 1
    assert {*Counter(dream.character for dream in dreamt(road)).values()} == {59}
