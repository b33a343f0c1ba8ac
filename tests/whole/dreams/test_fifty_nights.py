"""Fifty deep nights for four sleepers on the move: whether the machinery shows."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.store import dreams
from rules.dreams.index import index_of
from rules.dreams.threads import following, step_in
from tests.whole.direct import ANN, BO, CY, GM, Service, lighten

DI = replace(ANN, id=904)
FIELDS = ("home", "loved_one", "fear", "hope", "regret")
LIVES = {
    ANN: ("Saltmarsh", "my brother Tam", "drowning", "see the sea", "left without a word"),
    BO: ("the mill at Harrow", "Mira", "being forgotten", "find my sister", "was too slow"),
    CY: ("my father's farm", "Gran", "the dark", "peace", "never went back"),
    DI: ("The Grey Isles", "my parents", "spiders", "be forgiven", "sold the ring"),
}
MARKS = {
    ANN: "Saltmarsh|Tam\\b|drowning|see the sea|left without a word",
    BO: "mill at Harrow|Mira|being forgotten|find your sister|were too slow",
    CY: "your father’s farm|your gran\\b|the dark\\b|“peace|never went back",
    DI: "Grey Isles|my parents|spiders|be forgiven|sold the ring",
}
NIGHTS = 50


def fifty_nights(path, days_a_command):
    game = Service(path).start()
    game.do(CY, "character create", name="Cy")
    game.do(DI, "character create", name="Di")
    for player, life in LIVES.items():
        form = game.do(player, "dream anchors").controls[0]
        game.press(player, form, **dict(zip(FIELDS, life, strict=True)))
        game.do(player, "party nights", mode="deep")
    game.do(GM, "party orders", brave_storms=True)
    while min(len(dreamt(game, player)) for player in LIVES) < NIGHTS:
        game(GM, "gm outfit")
        for trait in ("exhaustion", "forma-wounds"):
            game(GM, "gm adjust", what=trait, amount="0", character="everyone")
        shown = game(GM, "travel", days=days_a_command)
        while game.party().pending:
            labels = [one.label for one in shown.controls]
            ways = ("Continue", "Sleep on", "Free them (GM)", *labels)
            shown = game.press(GM, shown[next(one for one in ways if one in labels)])
    return game


def dreamt(game, player):
    return [one for one in dreams.of_user(game.db, player.id) if not one.is_reminder][::-1]


@pytest.mark.parametrize("days_a_command", [2, 5])
def test_the_machinery_does_not_show(tmp_path, monkeypatch, days_a_command):
    lighten(monkeypatch, f"fifty by {days_a_command}")
    game = fifty_nights(tmp_path / "wayfare.db", days_a_command)
    own = {player: dreamt(game, player)[:NIGHTS] for player in LIVES}
    titles = [dream.title for nights in own.values() for dream in nights]
    assert len({*titles}) == len(titles)
    index = index_of(game.context().scene.tables.dreams)
    for player, nights in own.items():
        paragraphs = Counter(part for dream in nights for part in dream.text.split("\n\n"))
        sharing = [d for d in nights if any(paragraphs[part] > 1 for part in d.text.split("\n\n"))]
        assert len(sharing) < NIGHTS / 10
        assert sum("quoted" in dream.trace.split() for dream in nights) <= NIGHTS / 5
        assert sum(bool(re.search(MARKS[player], d.text, re.I)) for d in nights) >= NIGHTS / 2
        journey = r"\b(Ann|Bo|Cy|Di)\b"
        named = [d for d in nights if re.search(journey, d.text) or "event:" in d.trace]
        assert len(named) >= NIGHTS / 2
        steps = filter(None, (step_in(index, dream.trace) for dream in nights))
        assert any(following(step) is None for step in steps)
        assert any(one.is_reminder for one in dreams.of_user(game.db, player.id))
        assert not any(re.search(r"[{}]", dream.text + dream.question) for dream in nights)
    others = "Saltmarsh|mill at Harrow|Mira"
    assert not any(re.search(others, dream.text) for dream in own[CY] + own[DI])
