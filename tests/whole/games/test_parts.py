"""Switching parts off through the real commands, and the cards that hold the switches."""

import re
from contextlib import closing

import pytest

from rules.core.schema.tables import Switch, Topic
from rules.games.registry import GAMES
from tests.scripted import ALL_OFF
from tests.whole.direct import ANN, BO, GM, RIVER, Service, lighten

OF_NEEDS = re.compile(
    r"\b(food|water(skin)?s?|forag\w*|rations?|fuel|fire(wood)?|tent|shelter|hung\w+|thirst\w*"
    r"|fed|cook|restock|run out|stores)\b",
    re.IGNORECASE,
)
OF_THE_REST = re.compile(r"\b(lost|navigat\w+|veer\w*|sleepless|without sleep)\b", re.IGNORECASE)


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db")
    service.do(GM, "campaign start", name="The Salt Road", system=request.param)
    with closing(service.db):
        yield service


def switch(service, part, value):
    return service.do(GM, "campaign settings", rule=part, value=value)


def join(service):
    return [
        service.do(ANN, "character create", name="Ann"),
        service.do(BO, "character create", name="Bo"),
    ]


def all_words(shown):
    """With those of its menus, and of its chart."""
    options = [one for page in shown.pages for select in page.selects for one in select.options]
    picture = shown.file.decode() if shown.reply.card.file else ""
    labels = [control.label for control in shown.controls]
    return "\n".join([shown.text, *labels, *(hint for _, _, hint in options), picture])


def scenery_of(tables):
    """A view or a site may have water in it, whoever drinks."""
    views = [view for terrain in tables.terrains.values() for view in terrain.views]
    return views + [site.name for sites in tables.sites.values() for site in sites.values()]


@pytest.mark.parametrize("joins_first", [False, True])
def test_a_group_can_keep_just_the_weather_and_the_dreams(service, joins_first):
    if joins_first:
        join(service)
    for part in ALL_OFF.keys() - {"dreams"}:
        switch(service, part, "off")
    seen = [] if joins_first else join(service)
    for name, options in [
        ("gm scene", {"terrain": "plains", "climate": "desert"}),
        ("plan", {}),
        ("travel", {"days": 6}),
        *((view, {}) for view in ("party show", "party orders", "gm parties", "supplies show")),
        *(("help", {}), ("camp", {}), ("rest", {}), ("gm time", {"hours": 60})),
        ("character show", {"character": "Ann"}),
        ("gm scene", {"add": "town"}),
        *(("camp", {}), ("rest", {})),
    ]:
        seen.append(service.do(GM, name, **options))
    lines = [line for shown in seen for line in all_words(shown).splitlines()]
    scenery = scenery_of(service.context().scene.tables)
    of_rules = [line for line in lines if not any(words in line for words in scenery)]
    assert [line for line in of_rules if OF_NEEDS.search(line) or OF_THE_REST.search(line)] == []
    assert any("dreamed" in shown.text for shown in seen)


def test_the_same_words_are_found_with_everything_on(service):
    join(service)
    for name in ("plan", "party show", "party orders", "supplies show", "help", "camp"):
        assert OF_NEEDS.search(all_words(service.do(GM, name))), name


def test_a_refusal_offers_the_switch_to_the_gm_alone(service):
    switch(service, "needs", "off")
    join(service)
    refusal = service(ANN, "forage")
    assert (refusal.refused, refusal.private) == (True, True)
    assert service.press(ANN, refusal.controls[0]).refused
    switched = service.press(GM, refusal.controls[0])
    assert not service.press(GM, switched["Outfit party"]).refused
    assert service.party().stores["food"] == 14


@pytest.mark.parametrize("part", ALL_OFF)
def test_undo_takes_back_a_switch_and_all_that_it_lifted(service, part):
    join(service)
    service.do(GM, "party split", name="Crows", channel=GM.at(RIVER).place, characters="Bo")
    for gm in (GM.at(RIVER), GM):
        service.do(gm, "gm adjust", what="food", amount="0")
        service.do(gm, "gm time", hours=26)
    before = service.records()
    switch(service, part, "off")
    after = service.records()
    assert after != before
    service.do(GM, "undo")
    assert service.records() == before
    service.do(GM, "redo")
    assert service.records() == after


async def test_an_open_camp_panel_loses_what_is_switched_off(table):
    await table.start()
    panel = await table.gm("camp")
    assert "Shelter" in panel.text
    await table.gm("campaign settings", rule="needs", value="off")
    await table.env.settle()
    assert "Shelter" not in table.public_text


def test_a_rule_is_changed_from_the_menu(service):
    one = service.press(GM, service.do(ANN, "campaign settings")["Sleep: on"])
    assert "off: nobody suffers for a missed night" in one.text
    assert "Sleep: on" in service.press(GM, one["Back"]).text
    assert "Sleep: off" in service.press(GM, one["Sleep: off"]).text


def test_a_number_is_changed_from_the_menu(game):
    form = game.press(GM, game.do(GM, "campaign settings")["Debt alert: 3"])
    assert "from 0 to 999" in game.press(GM, form["Submit"], value="x").text
    assert "Debt alert: 12" in game.press(GM, form["Submit"], value="12").text


def test_a_number_is_kept_within_its_bounds_and_goes_with_its_part(tmp_path):
    service = Service(tmp_path / "wayfare.db").start("any")
    with closing(service.db):
        assert "from 1 to 200" in service(GM, "campaign settings", rule="miles", value="0").text
        assert "Foraging chance" in service.do(GM, "campaign settings").text
        assert "Foraging chance" not in switch(service, "needs", "off").text


def test_the_settings_fit_a_phone_and_one_menu_with_room_to_spare(service, monkeypatch):
    more = Switch(name="One more rule", default="a", options=dict.fromkeys("abcd", "x" * 90))
    for number in range(6):
        monkeypatch.setitem(service.context().scene.tables.switches, f"more-{number}", more)
    (page,) = service.do(GM, "campaign settings").pages
    assert len(page.selects) == 1
    assert max(len(line) for line in page.body.splitlines()) <= 36


def test_every_topic_is_on_a_menu_however_many_there_are(game, monkeypatch):
    game.do(GM, "campaign settings", rule="encounters", value="normal")
    topics = game.context().scene.tables.topics
    for number in range(12):
        monkeypatch.setitem(topics, f"more-{number}", Topic(name=f"More {number}", lines=["Yes."]))
    monkeypatch.setitem(vars(game.context().scene.tables), "memos", {})
    shown = game.do(ANN, "rules")
    assert [control.label for control in shown.controls] == [one.name for one in topics.values()]
    assert "Yes." in game.press(ANN, shown["More 11"]).text
