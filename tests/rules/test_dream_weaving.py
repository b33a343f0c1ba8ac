"""What the dream engine promises, checked over the built-in book with seeded dice."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import Any

import pytest
from pydantic import ValidationError

from rules.core.dice.source import keyed_dice
from rules.core.dreams import ANCHORS, Memory, Road, Tone
from rules.core.schema.data import read_folders
from rules.core.schema.dream_book import DreamBook
from rules.core.schema.dream_pieces import Kind
from rules.dreams.sleeper import Companion, Sleeper
from rules.dreams.weave import Dream, prompt, weave
from rules.games import common
from rules.games.registry import GAMES

BOOK = GAMES["nowhere-land"].built_in_tables.dreams
DICE = keyed_dice("dreams")
SCENES = {scene.title: scene for scene in BOOK.scenes.values()}
WREN = Sleeper("Wren", Tone.DREAM, may_follow_thread=False)
HAUNTED = replace(WREN, tone=Tone.NIGHTMARE)
DOMAINS = ["verdant-tangle", "ashen-wastes", "frozen-expanse", "the-null"]
MEMORIES = [
    *("storm", "strange-weather", "lost", "hunger", "thirst", "cold", "heat", "poison"),
    *("quicksand", "thin-ice", "fall", "snare", "creature", "omen", "ambush", "death"),
    *("feast", "collapse"),
]

each_tone = pytest.mark.parametrize("tone", Tone)


def nights(sleeper: Sleeper, count: int = 30, book: DreamBook = BOOK) -> list[Dream]:
    """One character's dreams, night after night."""
    dreams: list[Dream] = []
    for night in range(count):
        history = [dream.trace for dream in dreams]
        dreams.append(weave(book, replace(sleeper, history=history), (), DICE("dream", str(night))))
    return dreams


def first_nights(sleeper: Sleeper, count: int = 40) -> list[Dream]:
    """The same night under different dice."""
    return [weave(BOOK, sleeper, (), DICE("first", str(roll))) for roll in range(count)]


def shown(dreams: list[Dream]) -> str:
    return "\n".join(f"{dream.title}\n{dream.text}\n{dream.question}" for dream in dreams)


def eventful(tone: Tone, **changes: Any) -> Sleeper:
    memories = tuple(Memory(kind, "Bram" * (at % 2), minute=0) for at, kind in enumerate(MEMORIES))
    road = Road("desert", "ashen-wastes", "fog", "Osk", "The Sunken Abbey", memories)
    sleeper = replace(WREN, tone=tone, strangeness=7, road=road, companions=[Companion(2, "Bram")])
    return replace(sleeper, **changes)


def says(passage: str, dream: Dream) -> bool:
    """Going by its longest stretch between slots."""
    return max(re.split(r"{[^}]*}", passage), key=len) in dream.text


def test_every_game_has_thirty_scenes_of_each_kind_open_to_anyone() -> None:
    for game in GAMES.values():
        scenes = game.built_in_tables.dreams.scenes.values()
        kinds = Counter(scene.kind for scene in scenes if not scene.strangeness)
        assert all(kinds[kind] >= 30 for kind in Kind)
    assert len(SCENES) == len(BOOK.scenes)


@each_tone
@pytest.mark.parametrize("deep", [False, True])
@pytest.mark.parametrize("words", ["", "Mira", "my mother's bakery", "I left him at the ford."])
def test_dreams_are_well_formed(tone: Tone, deep: bool, words: str) -> None:
    sleeper = eventful(tone, deep=deep, anchors=dict.fromkeys(ANCHORS, words))
    for dream in nights(sleeper, 60):
        assert SCENES[dream.title].kind.tone is tone
        assert dream.question.endswith("?")
        assert re.search(r"\byour?\b", dream.text, re.IGNORECASE)
        assert 55 <= len(dream.text.split()) <= 250
        assert dream.text.count("“") == dream.text.count("”")
        assert not re.search(r"[{}]|  |\n\n\n|\.”?\.|” “", dream.text)


@each_tone
def test_any_one_theme_leaves_weeks_without_a_repeat(tone: Tone) -> None:
    for theme in BOOK.themes:
        dreams = nights(replace(WREN, tone=tone, avoid=[theme], anchors={"fear": "wolves"}), 40)
        assert len({dream.title for dream in dreams}) == 40
        assert all(SCENES[dream.title].kind.tone is tone for dream in dreams)


def test_when_the_scenes_run_out_the_oldest_returns_first() -> None:
    titles = [dream.title for dream in nights(HAUNTED, 200)]
    fresh = len({*titles})
    assert 120 <= fresh < 200
    assert titles[fresh:] == titles[: 200 - fresh]


@each_tone
def test_a_party_never_shares_a_scene_or_a_passage(tone: Tone) -> None:
    histories: list[list[str]] = [[] for _ in range(8)]
    for night in range(12):
        dreams: list[Dream] = []
        for at, history in enumerate(histories):
            overheard = dict.fromkeys(" ".join(chain(*histories)).split(), 0)
            sleeper = eventful(tone, strangeness=0, history=history, overheard=overheard)
            dreams.append(
                weave(BOOK, sleeper, [d.trace for d in dreams], DICE(str(at), str(night)))
            )
            history.append(dreams[-1].trace)
        paragraphs = [paragraph for dream in dreams for paragraph in dream.text.split("\n\n")]
        assert len({dream.title for dream in dreams}) == 8
        assert len(set(paragraphs)) == len(paragraphs)


def test_the_same_dice_give_the_same_dreams() -> None:
    assert nights(eventful(Tone.DREAM)) == nights(eventful(Tone.DREAM))


def test_deep_rest_goes_further_into_the_scene() -> None:
    assert all(says(SCENES[d.title].deep, d) for d in nights(replace(WREN, deep=True)))
    assert not any(says(SCENES[d.title].deep, d) for d in nights(WREN))


@pytest.mark.parametrize(("strangeness", "band"), [(0, 0), (1, 0), (2, 2), (3, 2), (4, 4), (7, 7)])
def test_strangeness_changes_the_scene_and_unlocks_others(strangeness: int, band: int) -> None:
    dreams = first_nights(replace(WREN, strangeness=strangeness), 80)
    assert any(says(SCENES[dream.title].strange, dream) for dream in dreams) == bool(band)
    assert not any(line.text in shown(dreams) for line in BOOK.strangeness.values())
    assert max(SCENES[dream.title].strangeness for dream in dreams) == (band if band >= 4 else 0)


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("  it burned\ndown ", "“it burned down.”"),
        ("I left my brother at the ford.", "“I left my brother at the ford.”"),
        ("Will she wait?", "“Will she wait?”"),
        ('"Come home."', ': "Come home."'),
        ("{words} {who} {0} \\1 %s", "“{words} {who} {0} \\1 %s.”"),
    ],
)
def test_an_anchor_that_fits_no_sentence_is_quoted_but_not_every_night(
    typed: str, quoted: str
) -> None:
    dreams = nights(replace(WREN, anchors={"home": typed}))
    assert 3 <= sum(quoted in dream.text for dream in dreams) <= 6


@each_tone
@pytest.mark.parametrize("kind", MEMORIES)
def test_every_memory_returns_and_names_only_a_companion(tone: Tone, kind: str) -> None:
    echo = BOOK.memories[f"{kind}-{tone}"]
    for who, passage in [("", echo.text), ("Wren", echo.text), ("{Bram}", echo.companion)]:
        road = Road(memories=(Memory(kind, who), Memory("unheard-of")))
        sleeper = replace(WREN, tone=tone, road=road)
        assert passage.replace("{who}", who) in shown(first_nights(sleeper, 8))


@each_tone
@pytest.mark.parametrize("domain", DOMAINS)
def test_the_domain_seeps_in(tone: Tone, domain: str) -> None:
    text = shown(first_nights(replace(WREN, tone=tone, road=Road("hills", domain))))
    assert {place.of for place in BOOK.places.values() if place.text in text} == {domain}


@each_tone
@pytest.mark.parametrize("time", ["winter", "snow", "full-moon"])
def test_the_season_and_the_moon_seep_in(tone: Tone, time: str) -> None:
    text = shown(first_nights(replace(WREN, tone=tone, road=Road(times=(time,))), 20))
    assert {place.of for place in BOOK.places.values() if place.text in text} == {time}


def test_an_image_develops_stage_by_stage() -> None:
    stages = {
        text: (name, at) for name, m in BOOK.motifs.items() for at, text in enumerate(m.stages)
    }
    openings = [dream.text.split("\n\n")[0] for dream in nights(WREN, 150)]
    met = [stages[opening] for opening in openings if opening in stages]
    assert len(met) > 20
    assert met == [(met[at - at % 4][0], at % 4) for at in range(len(met))]
    assert len({name for name, _ in met[:16]}) == 4


@each_tone
@pytest.mark.parametrize("avoid", [(), ("you", "the", "a")])
def test_an_omen_always_appears(tone: Tone, avoid: tuple[str, ...]) -> None:
    omen = "The {words} bridge is *down*"
    assert all(omen in dream.text for dream in nights(eventful(tone, omen=omen, avoid=avoid)))


def test_with_nightmares_off_the_dream_is_an_ordinary_one() -> None:
    assert nights(eventful(Tone.NIGHTMARE, nightmares=False)) == nights(eventful(Tone.DREAM))


@pytest.mark.parametrize(
    "avoid",
    [*([theme] for theme in BOOK.themes), [*BOOK.themes]],
    ids=lambda avoid: "all" if avoid[1:] else avoid[0],
)
def test_an_avoided_theme_never_appears(avoid: list[str]) -> None:
    sections = BOOK.scenes, BOOK.memories, BOOK.places, BOOK.strangeness, BOOK.motifs, BOOK.omens
    tagged = [p for section in sections for p in section.values() if {*avoid} & {*p.themes}]
    sleepers = [eventful(tone, avoid=avoid) for tone in Tone]
    dreams = [d for one in sleepers for d in nights(one, 60) + nights(replace(one, omen="Go"), 8)]
    text = shown(dreams)
    assert all(dream.title in SCENES for dream in dreams)
    # The longest stretch between slots, since a slot is filled before it is shown.
    stretches = [max(re.split(r"{[^}]*}", w), key=len) for p in tagged for w in p.wording()[:2]]
    assert not [words for words in stretches if len(words) > 25 and words in text]


@pytest.mark.parametrize(
    ("avoid", "pattern"),
    [
        ("Dogs", r"dogs?"),
        ("door", r"doors?"),
        ("mouse", r"mouse|mice"),
        ("leaves", r"leaf|leaves"),
        ("body", r"body|bodies"),
        ("old woman", r"old wom[ae]n"),
        ("spiders", r"moths?|ants?|wasps?"),
    ],
)
def test_an_avoided_word_never_appears_in_any_form(avoid: str, pattern: str) -> None:
    def found(avoid: list[str]) -> bool:
        dreams = [d for t in Tone for d in nights(eventful(t, deep=True, avoid=avoid), 140)]
        return bool(re.search(rf"\b({pattern})\b", shown(dreams), re.IGNORECASE))

    assert found([])
    assert not found([avoid])


def test_an_anchor_that_touches_an_avoided_theme_is_left_out() -> None:
    sleeper = replace(HAUNTED, anchors={"fear": "Spiders"}, avoid=["insects"])
    assert "Spiders" not in shown(nights(sleeper))


@pytest.mark.parametrize("avoid", [list(BOOK.themes), ["you"], ["", "  ", "(["], ["you", "bells"]])
def test_there_is_always_a_dream(avoid: list[str]) -> None:
    assert all(d.text and d.question for d in nights(eventful(Tone.NIGHTMARE, avoid=avoid), 70))


def test_traces_from_another_book_are_harmless() -> None:
    history = ["", "scene:gone", "motif:gone/2", "motif:red-thread/x", "thread:gone part:x/1"]
    for end in range(1, 6):
        sleeper = replace(WREN, history=history[:end], may_follow_thread=True)
        assert all(dream.text for dream in first_nights(sleeper))


@each_tone
def test_prompts_are_many_and_end_in_a_question(tone: Tone) -> None:
    prompts = {prompt(BOOK, tone, DICE("prompt", str(roll))) for roll in range(300)}
    assert len(prompts) >= 20
    assert all(text.endswith("?") for text in prompts)


def with_scene(**changes: Any) -> DreamBook:
    tables = read_folders(common.TABLES)["dreams"]
    tables["scenes"]["mine"] = tables["scenes"]["haircut"] | {"title": "Mine"} | changes
    return DreamBook.model_validate(tables)


def test_a_homebrew_scene_joins_the_rest() -> None:
    assert "Mine" in {dream.title for dream in nights(WREN, 130, with_scene())}


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ({"themes": ["drownign"]}, "scenes.mine names an unknown theme, 'drownign'"),
        ({"anchored": "No slot."}, "must contain {words}"),
        ({"anchor": "pet"}, "must be one of home"),
        ({"question": "No question."}, "question"),
    ],
)
def test_a_faulty_scene_is_refused(mistake: dict[str, Any], complaint: str) -> None:
    with pytest.raises(ValidationError, match=re.escape(complaint)):
        with_scene(**mistake)
