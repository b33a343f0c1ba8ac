"""A long action's events, folded, still say what happened."""

from collections import Counter
from functools import cache

import pytest

from bot.render.event_lines import details
from bot.render.report import summary
from rules.core.actions.road import PassTime, SetScene, Travel
from rules.core.dice.source import keyed_dice
from rules.core.events import GM, Changed, Marched, Rolled, Told, times_of
from rules.core.folding import Folder, folded
from rules.core.game_time import DAY, day_of
from tests.scripted import Game

CASES = {
    "toxic": ("nowhere-land", 6, SetScene(add="toxic"), PassTime(3 * DAY)),
    "volcanic": ("nowhere-land", 6, SetScene(terrain="volcanic"), PassTime(3 * DAY)),
    "desert nights": ("nowhere-land", 20, SetScene(terrain="desert"), PassTime(9 * DAY, True)),
    "starving": ("nowhere-land", 20, SetScene(), PassTime(60 * DAY)),
    "on the road": ("nowhere-land", 20, SetScene(), Travel(days=60)),
    "privation": ("wwn", 60, SetScene(), PassTime(60 * DAY)),
}


@cache
def events_of(case):
    system, size, scene, action = CASES[case]
    names = [f"P{n}" for n in range(size)]
    game = Game(*names, system=system, dice=keyed_dice("salt"), encounters="none")
    game.do(scene)
    if case in ("on the road", "desert nights"):
        game.party.stores.update(food=5000, waterskin=5000, water=5000, fuel=60)
    game.do(action)
    events = game.scene.events
    while game.party.wait:  # It stops to ask about each who is dying.
        game.answer(game.party.pending[0].question(game.scene).options[0].id)
        events += game.scene.events
    return events


def accounts(events):
    """How often each thing was said or rolled, what each cause did, and where each score ended."""
    tally, ends = Counter(), {}
    for event in events:
        if isinstance(event, Changed):
            tally[event.who, event.what, event.cause] += event.after - event.before
            ends.setdefault((event.who, event.what), [event.before, None])[1] = event.after
        elif isinstance(event, Rolled):
            tally[event.audience, event.who, event.purpose, event.success] += times_of(event)
        elif isinstance(event, Marched):
            tally[day_of(event.minute), "miles"] += event.miles
        else:
            tally[event.audience, event.text] += times_of(event)
    return tally, ends


@pytest.mark.parametrize("case", CASES)
def test_counts_totals_and_causes_survive(case, monkeypatch):
    whole = events_of(case)
    monkeypatch.setattr("rules.core.folding.BATCH", 500)
    growing, folder = [], Folder()
    for event in whole:
        growing.append(event)
        folder.keep_short(growing)
    for short in (folded(whole), folded(growing)):
        assert len(short) <= 1000 < len(whole)
        assert accounts(short) == accounts(whole)


def test_a_short_action_keeps_every_roll():
    assert folded(events_of("toxic")[:1000]) == events_of("toxic")[:1000]


def test_a_journey_keeps_each_days_march():
    marches = [e for e in folded(events_of("on the road")) if isinstance(e, Marched)]
    assert {day_of(march.minute) for march in marches} == {*range(1, 61)}


def test_a_secret_is_not_folded_into_what_the_party_saw():
    events = [Told(0, "A howl."), Told(0, "A howl.", audience=GM), Told(0, "A howl.")] * 400
    assert [(e.audience, times_of(e)) for e in folded(events)] == [(0, 800), (GM, 400)]


def test_repeats_are_worded_with_their_count_and_their_last_day():
    events = []
    for day in range(1200):
        events += [
            Rolled(day * DAY, 1, "Ann", "cold", "Cold", "3d6", [], 4, target=8, success=False),
            Changed(day * DAY, 1, "Ann", "wounds", "Wounds", day, day + 2, "cold"),
            Changed(day * DAY, 1, "Ann", "wounds", "Wounds", day + 2, day + 1, "rest"),
            Told(day * DAY, "Snow."),
        ]
    short = folded(events)
    assert details(short)[-1].lines == [
        "🎲 Ann, Cold vs 8 ✗ (×1,200 by Day 1200)",
        "Ann: Wounds +2,400 (cold) by Day 1200",
        "Ann: Wounds −1,200 (rest) by Day 1200",
        "Snow. (×1,200 by Day 1200)",
    ]
    ledger = "Ann: Wounds 0 → 1,200 (+2,400 cold, −1,200 rest)"
    assert summary(short, {})[0][-1].lines == [ledger]
    assert summary(short, {}, whole=True)[0][-1].lines == [f"{ledger} by Day 1200"]
