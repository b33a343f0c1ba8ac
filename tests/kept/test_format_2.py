"""What format 2 was the first to store goes on working."""

import pytest

from tests.kept.opening import FORMATS, Kept, read
from tests.kept.pressing import action_of, press_kept
from tests.kept.seeing import journal, lacks, look, whole, words
from tests.whole.direct import ANN, BO, CY


@pytest.fixture(params=FORMATS[1:], ids=lambda folder: folder.name)
def folder(request):
    return request.param


def test_a_picture_keeps_its_key_its_rumours_and_its_caches(service, folder):
    kept = Kept(folder, "pictured")
    gm, ann = kept.gm(), kept.user(ANN.id)
    shown = service.do(ann, "map show")
    assert shown.reply.card.file.name == "map.jpg"
    assert "The ford has moved." in words(service.press(ann, shown["Rumours"]))
    place = words(service.press(ann, shown["About Bandit toll"]))
    assert not lacks(place, ["A rope bars the road.", "Good water under the bridge"])
    assert "Six bandits" in look(service, gm, "map edit", hex="0302")
    assert "Bell" in look(service, ann, "supplies cache", take=True)


def test_a_picture_half_imported_can_be_finished(service, folder):
    gm, controls = Kept(folder, "pictured").gm(), read(folder / "controls.json")
    control = next(one for one in controls if action_of(one) == "UsePicture" and one["worked"])
    shown = press_kept(service, control)
    for again in (one for one in shown.controls if one.kind == "UsePicture"):
        shown = service.press(gm, again)
    assert "A map of 12 hexes" in shown.text


def test_a_calendar_keeps_its_events_and_their_secrets(service, folder):
    kept = Kept(folder, "dated")
    events = ["The tax man", "The ransom is due", "The cult meets", "Market", "Rent", "Founders"]
    assert not lacks(str(service.suggest(kept.gm(), "calendar remove", "event")), events)
    assert lacks(look(service, kept.user(ANN.id), "calendar show"), events[1:4]) == [events[2]]


def test_the_benched_and_the_retired_come_back(service, folder):
    kept = Kept(folder, "open-table")
    service.do(kept.user(CY.id), "character bench", character="Cy")
    service.do(kept.gm(), "character retire", bring_back="Dee")
    assert {"Cy", "Dee"} <= {who.name for who in service.party(kept.gm().channel).characters}
    assert "We killed the abbot" in look(service, kept.user(BO.id), "log", day="1")


def test_a_ping_that_was_in_the_post_is_sent(service, folder):
    kept = Kept(folder, "open-table")
    service.delivers = True
    mail = service.do(kept.gm(), "party show").mail
    assert any(BO.id in letter.pages[0].ping_users for _, letter in mail)


def test_a_total_that_was_typed_still_counts(service, folder):
    kept = Kept(folder, "nowhere-land-rolls")
    asked = service.do(kept.gm(), "party show")
    march = service.press(kept.gm(), asked["Roll for the absent (GM)"])
    assert "by hand: 13" in whole(service, kept.gm(), service.press(kept.gm(), march["Details"]))


def test_a_thread_remembers_what_was_chosen(service, folder):
    assert "➜" in journal(service, Kept(folder, "threaded").gm(), character="Ann")
