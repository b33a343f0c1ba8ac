"""5E through the real commands."""

import json
import re
from contextlib import closing

import pytest

from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, GM, SPARE, Service, Upload, lighten

OF_OTHER_GAMES = re.compile(
    r"\b(Forma|Anima|Fractures?|Drift|Essence|Nowhere Land|TN|System Strain|Stress|Frail|Survive"
    r"|[Hh]ustl\w+|hexcrawl|Worlds Without Number|Made it|D&D|Dungeons (&|and) Dragons)\b"
)


@pytest.fixture
def service(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start("5e")
    with closing(service.db):
        yield service


async def test_an_evening(server):
    table, dice = server, server.dice
    start = await table.gm("campaign start", name="The Salt Road", system="5e")
    form = await table.ann.press(start, "Join")
    await table.ann.submit(form, name="Ilse", scores="Wis 16, Dex +3, Survival +5, trance")
    await table.bo("character create", name="Bram")
    await table.gm("gm scene", terrain="hills")

    dice.always("navigate", 15)
    march = await table.gm("travel", pace="fast")
    assert "24 miles · Normal pace" in march.text
    assert "no more than a normal pace" in march.text
    dice.next("forage", 10)
    found = await table.ann.press(march, "Forage")
    assert "Ilse finds 7 rations of food" in found.text
    assert (
        "Bram takes 8 bludgeoning"
        in (await table.gm("hazard", kind="fall", character="Bram", feet=20)).text
    )

    await table.gm("gm interrupt", hours=1)
    camp = await table.gm("camp")
    await table.ann.choose(camp, "Goodberry + Tiny Hut", "Ready, and every night")
    night = await table.bo.press(camp, "Ready")
    assert "Ilse, Passive Perception 10 +3 Perception = 13" in table.public_text

    await table.restart()
    morning = await table.gm.press(night, "Fight, then sleep on")
    assert "Long rest for everyone" in morning.text
    assert "Goodberry · Tiny Hut" in (await table.ann("party nights")).text
    assert "Food 21" in (await table.ann("supplies show")).text


def test_a_roster_comes_in_and_an_export_keeps_what_5e_counts(service):
    roster = b"Name,Dex,Survival,Size,Trance\nIlse,+3,+4,Small,yes\n"
    service.do(GM, "character import", file=Upload("party.csv", roster))
    service.do(GM, "campaign settings", rule="edition", value="2014")
    service.do(GM, "campaign settings", rule="encounters", value="none")
    service.do(GM, "gm adjust", what="water", amount="0")
    service.do(GM, "gm time", hours=24, sleeping=True)
    sheet = service.do(GM, "character show", character="Ilse").text
    for words in ("Dexterity 16 (+3)", "Size Small · Trance", "stay until a full day's water"):
        assert words in sheet
    export = Upload("campaign.json", service.do(GM, "campaign export").file)
    service.do(GM.at(SPARE), "campaign import", file=export)
    assert service.do(GM.at(SPARE), "character show", character="Ilse").text == sheet


def test_a_roster_takes_what_a_gm_keeps_on_their_screen(service):
    roster = b"Name,Class,AC,WIS,Passive Perception,Speed\nBram,Fighter,18,12 (+1),13,25 ft\n"
    service.do(GM, "character import", file=Upload("party.csv", roster))
    bram = service.party().characters[-1]
    assert [bram[trait] for trait in ("wis", "perception", "speed")] == [12, 3, 25]


def test_a_gm_who_sets_the_sixth_level_is_asked_there_and_then(service):
    asked = service.do(GM, "gm adjust", what="exhaustion", amount="6", character="Bo")
    assert "Bo pulls through" in service.press(GM, asked["They live"]).text


def test_spells_are_suggested_and_cleared(service):
    assert "goodberry+tiny-hut" in service.suggest(ANN, "party nights", "spells", "hut")
    assert "Tiny Hut" in service.do(ANN, "party nights", spells="tiny hut").text
    assert "Tiny Hut" not in service.do(ANN, "party nights", spells="none").text


def test_no_word_of_another_game_is_in_the_tables():
    assert not OF_OTHER_GAMES.findall(json.dumps(GAMES["5e"].source, ensure_ascii=False))


@pytest.mark.parametrize("edition", ["2024", "2014"])
def test_nor_in_any_reply(service, edition):
    service.do(GM, "campaign settings", rule="edition", value=edition)
    tables = GAMES["5e"].built_in_tables
    asked = [
        *(("rules", {"topic": topic}) for topic in tables.topics),
        *(("hazard", {"kind": kind}) for kind in tables.hazards),
        *((name, {}) for name in ("help", "plan", "party show", "campaign settings", "camp")),
        *((name, {}) for name in ("rest", "supplies show", "dungeon enter", "character stand-in")),
        *(("travel", {"days": 20}), ("gm time", {"hours": 200}), ("rest", {"mode": "light"})),
        *(("track", {"age": "old", "character": "Bo"}), ("check", {"character": "Bo", "dice": 1})),
    ]
    for name, options in asked:
        with service.trial():
            assert not OF_OTHER_GAMES.findall(service(GM, name, **options).everything), name
    assert not OF_OTHER_GAMES.findall(service.do(BO, "character show").text)
