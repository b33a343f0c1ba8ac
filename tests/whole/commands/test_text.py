"""What users type stays text, and no reply outgrows Discord."""

import re
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.custom_ids import Stamp
from bot.render.pages import lay_out, one_page
from bot.render.text import escape, paginate
from rules.core.actions.people import ShowCharacter, ShowParty
from rules.core.card import Card, Menu, Offer
from rules.core.state.party import MOST_CHARACTERS
from rules.games.registry import GAMES
from tests.whole.direct import ANN, GM, STRANGER, Service, Shown, Upload, lighten

MARKUP = [
    *("*a*", "_a_", "**a**", "__a__", "~~a~~", "||a||", "`a`", "```a```", "\\*a*", ":fire:"),
    *("# a", "## a", "### a", "-# a", "- a", "-\ta", "* a", "  - a", "1. a", "> a", ">>> a"),
    *("[a](https://b.example)", "**[x](y)", "<https://b.example>", "https://b.example/a_b"),
    *("<@1>", "<@!1>", "<@&1>", "<#1>", "</a:1>", "<:a:1>", "<a:a:1>", "<t:1:R>", "<id:guide>"),
]
_ESCAPED = re.compile(r"\\([^0-9A-Za-z\s])")
_LIVE = re.compile(r"[\\*_~|`]|\]\(|<\S|://|:[a-z]+:|^\s*(#|>|-#|[-+]\s|\d+\.\s)")


def as_read(markdown):
    return _ESCAPED.sub(r"\1", markdown)


def live_markup(markdown):
    return [line for line in _ESCAPED.sub("·", markdown).splitlines() if _LIVE.search(line)]


@pytest.mark.parametrize("before", ["", "a\n", "a\r", "a\u2028", "\u00a0"])
def test_every_documented_form_of_markup_is_shown_as_typed(before):
    for typed in (before + markup for markup in MARKUP):
        assert live_markup(typed)
        assert not live_markup(escape(typed))
        assert as_read(escape(typed)) == typed


def test_ordinary_text_is_left_alone():
    text = "Day 2, 08:00: Food 24 → 20 (meals), [6+2, 4] < 12, hex -0100, #1.5"
    assert escape(text) == text


@given(st.lists(st.sampled_from([*MARKUP, " ", " ", "\n", "word", "\\"]), max_size=30).map("".join))
def test_no_page_break_brings_markup_to_life_or_loses_a_letter(typed):
    pages = paginate([escape(typed)], 20)
    assert all(len(page) <= 20 and not live_markup(page) for page in pages)
    assert "".join("".join(map(as_read, pages)).split()) == "".join(typed.split())


def test_a_control_too_long_for_discord_costs_neither_the_message_nor_a_page():
    unwieldy = ShowCharacter("x" * 100)
    card = Card("", ["word " * 1000], offers=[Offer("A", unwieldy), Offer("B", ShowParty())])
    assert [control.label for control in Shown(lay_out(card, Stamp())).controls] == ["B"]
    listed = Card("Look", menus=[Menu("Which?", card.offers)])
    assert [control.label for control in Shown(lay_out(listed, Stamp())).controls] == ["B"]
    assert Shown(one_page(card, Stamp(), unwieldy, -1, {})).text.count("word") == 1000


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db").start(request.param)
    with closing(service.db):
        yield service


def whole(service, user, shown):
    """Every page of a reply."""
    text = shown.text
    while "More ▶" in [control.label for control in shown.controls]:
        shown = service.press(user, shown["More ▶"])
        text += shown.text
    return as_read(text)


def test_a_long_roll_is_not_rolled_again_to_show_its_end(service, monkeypatch):
    monkeypatch.setattr("bot.render.pages.PAGE_LENGTH", 500)
    shown = service.do(ANN, "roll", dice="200d1000")
    assert len(shown.pages) > 1
    assert not shown.controls


@pytest.mark.parametrize("size", [30, MOST_CHARACTERS])
def test_a_great_company_plays_a_day_and_nobody_is_left_out(service, size):
    do = service.do
    names = [f"N{number:02}{'*_' * 23}x" for number in range(size - 2)]
    roster = do(GM, "character import", file=Upload("a.csv", "\n".join(["name", *names]).encode()))
    assert [control.label for control in roster.controls] == names
    for number, control in enumerate(roster.controls):
        service.press(replace(STRANGER, id=STRANGER.id + 100 + number), control)
    do(GM, "campaign settings", rule="encounters", value="none")
    do(GM, "weather set", kind="clear")
    do(GM, "travel")
    do(GM, "camp")
    for control in do(GM, "rest").controls:
        with service.trial():
            service.press(GM, control)
    do(ANN, "log")
    do(ANN, "party orders")
    for shown in (do(ANN, "party show"), do(GM, "gm parties")):
        text = whole(service, GM, shown)
        assert all(name in text for name in names)


def test_the_dead_cannot_return_to_a_full_party(service):
    service.do(GM, "gm death", character="Ann")
    roster = "\n".join(["name", *(f"No {number}" for number in range(MOST_CHARACTERS - 1))])
    service.do(GM, "character import", file=Upload("a.csv", roster.encode()))
    assert "can have up to" in service(GM, "gm revive", character="Ann").text


async def test_names_reach_discord_as_typed_and_ping_nobody(server):
    names = ["@everyone", "**[x](y)", f"<@{server.bo.id}>", "# Big"]
    seen = [await server.gm("campaign start", name="@everyone")]
    seen += [await server.ann("character create", name=name) for name in names]
    seen.append(party := await server.ann("party show"))
    assert all(name in party.text for name in names)
    travellers = party.message.embeds[0].description.partition("**Travellers**")[2]
    assert travellers
    assert not live_markup(travellers)
    assert not any(message.content for one in seen for message in one.messages)
