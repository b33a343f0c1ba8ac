"""An action too long for the writer is done by a worker, and stored as a summary."""

import re
from dataclasses import replace
from itertools import count

import pytest

from bot.requests.jobs import Job
from bot.requests.request import Reply
from bot.service.transaction import Refused
from bot.store import log
from bot.store.format_2_events import upgrade_log
from bot.store.format_2_ids import Ids
from rules.core.actions.road import PassTime
from rules.core.events import Changed, Told
from rules.core.game_time import DAY
from rules.core.refusal import Refusal
from tests.whole.direct import ANN, GM, Service, Upload


def campaign(path, size=4, system="nowhere-land", **scene):
    play = Service(path).start(system)
    play.db.execute(
        "UPDATE records SET state = json_set(state, '$.seed', 'salt') WHERE kind = 'campaign'"
    )
    play.do(GM, "campaign settings", rule="encounters", value="none")
    play.do(GM, "campaign settings", rule="load", value="off")
    for number in range(size):
        play.do(replace(ANN, id=900 + number), "character create", name=f"Porter {number}")
    for item in ("food", "water-barrel", "water"):
        play.do(GM, "supplies add", item=item, amount=2000)
    if scene:
        play.do(GM, "gm scene", **scene)
    return play


@pytest.fixture
def fumes(tmp_path):
    return campaign(tmp_path / "wayfare.db", add="toxic")


def newest_entry(play):
    return log.find(play.db, 1, log.next_number(play.db, 1) - 1)


def handed_over(play, request):
    job = play._serve(request)
    assert isinstance(job, Job)
    assert job.long
    return request.continued_with(job.finish())


def test_sixty_days_of_volcanic_heat_are_stored_as_a_summary(tmp_path):
    play = campaign(tmp_path / "wayfare.db", terrain="volcanic")
    reply = play.do(GM, "gm time", hours=1440)
    assert "60 days later" in reply.text
    assert len(newest_entry(play).stored_events) < 200_000
    # A Wound every ten minutes.
    assert (
        "Ann: Forma Wounds +8,640 (Volcanic heat) by Day 61"
        in play.press(GM, reply["Details"]).text
    )
    wounds = play.party().characters[0]["forma-wounds"]
    total = re.compile(rf"Ann: Forma Wounds 0 → {wounds:,} \((\+8,640 )?Volcanic heat")
    assert total.search(reply.text)
    assert "Wounds" not in play.do(ANN, "log", day="1").text
    assert total.search(play.do(ANN, "log").text.partition("Since Day 1")[2])


def test_the_writer_gives_up_a_long_wait_after_a_few_steps(fumes, monkeypatch):
    rolls = []
    monkeypatch.setattr("rules.engine.hardship.exposure.face", lambda *roll: rolls.append(roll))
    before = fumes.records()
    assert isinstance(fumes._serve(fumes._request(GM, PassTime(60 * DAY))), Job)
    assert 0 < len(rolls) < 60 * 24 * 6 * 6 / 10
    assert fumes.records() == before


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
def test_the_worker_leaves_what_the_writer_would(tmp_path, monkeypatch, system):
    start, outcomes = campaign(tmp_path / "start.db", 0, system), []
    start.do(GM, "map generate", seed="1", columns=8, rows=8)
    start(GM, "gm outfit")
    for most in (0, 10**9):
        monkeypatch.setattr("bot.service.playing.MOST_WORK", most)
        play = Service(tmp_path / f"{most}.db")
        start.db.backup(play.db)
        play._interactions = count(1000)
        replies = [play(GM, "travel", direction="north", days=2), play(GM, "rest")]
        replies.append(play.press(GM, play(GM, "party show")["Forage"]))
        replies += [play(GM, "gm time", hours=48, sleeping=True), play(GM, "undo")]
        shown = [(reply.pages, reply.aside.pages, len(reply.mail)) for reply in replies]
        outcomes.append((shown, play.records(), [*log.whole(play.db, 1)]))
    assert outcomes[0] == outcomes[1]


def test_one_long_wait_costs_what_many_short_ones_do(fumes, tmp_path):
    split = campaign(tmp_path / "split.db", add="toxic")
    fumes.do(GM, "gm time", hours=72)
    for _ in range(6):
        split.do(GM, "gm time", hours=12)
    assert fumes.party().characters == split.party().characters


def test_what_is_done_meanwhile_is_kept(fumes):
    worked = handed_over(fumes, fumes._request(GM, PassTime(2 * DAY)))
    fumes.do(ANN, "supplies add", item="pebble", amount=1)
    assert isinstance(fumes._serve(handed_over(fumes, worked)), Reply)
    assert (fumes.party().minute // DAY, fumes.party().stores["pebble"]) == (2, 1)


def test_a_change_that_is_not_logged_is_kept_too(fumes):
    worked = handed_over(fumes, fumes._request(GM, PassTime(2 * DAY)))
    fumes.db.execute("UPDATE records SET state = replace(state, 'Ann', 'Nobody')")
    fumes._serve(handed_over(fumes, worked))
    assert fumes.party().characters[0].name == "Nobody"


def test_a_campaign_that_never_stands_still_is_told_so(fumes):
    request = fumes._request(GM, PassTime(2 * DAY))
    for _ in range(3):
        request = handed_over(fumes, request)
        fumes.do(ANN, "supplies add", item="pebble", amount=1)
    with pytest.raises(Refused) as refused:
        fumes._serve(request)
    assert "it was not done" in refused.value.reply.pages[0].body
    assert fumes.party().minute < DAY


def test_a_campaign_that_is_deleted_before_the_worker_starts_is_refused(fumes):
    job = fumes._serve(fumes._request(GM, PassTime(2 * DAY)))
    fumes.press(GM, fumes.do(GM, "campaign delete")["Delete for good"])
    with pytest.raises(Refusal, match="deleted"):
        job.finish()


def test_an_interaction_that_arrives_twice_passes_the_time_once(fumes):
    request = fumes._request(GM, PassTime(2 * DAY))
    first, second = handed_over(fumes, request), handed_over(fumes, request)
    fumes._serve(first)
    with pytest.raises(Refused):
        fumes._serve(second)
    assert fumes.party().minute // DAY == 2


@pytest.fixture
def kept_roll_by_roll(fumes):
    events = [
        Changed(480 + n, 1, "Ann", "forma-wounds", "Forma Wounds", n, n + 1, "Toxic air")
        for n in range(20_001)
    ]
    stored = log.EVENTS.dump_json([*events, Told(21_000, "A bell.")], exclude_none=True).decode()
    fumes.db.execute("UPDATE log SET events = ? WHERE number = 1", (stored,))
    return fumes


def check_folded(entry):
    *changes, told = entry.events
    assert len(changes) <= 16
    assert (changes[0].before, changes[-1].after, told.text) == (0, 20_001, "A bell.")


def test_an_enormous_old_entry_is_folded_and_the_rest_left_alone(kept_roll_by_roll):
    db = kept_roll_by_roll.db
    _, *others = (entry.events for entry in log.whole(db, 1))
    upgrade_log(db, 1, Ids("nowhere-land", ""))
    first, *rest = log.whole(db, 1)
    check_folded(first)
    assert [entry.events for entry in rest] == others


def test_an_enormous_old_entry_is_folded_on_import(kept_roll_by_roll):
    export = kept_roll_by_roll.do(GM, "campaign export").file
    kept_roll_by_roll.do(GM.at(77), "campaign import", file=Upload("campaign.json", export))
    check_folded(log.find(kept_roll_by_roll.db, 2, 1))
