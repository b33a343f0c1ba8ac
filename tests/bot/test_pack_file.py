from contextlib import suppress

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.formats.packs.located_yaml import read_outline
from bot.formats.packs.reader import read_pack
from bot.formats.packs.schema import keys_at
from bot.formats.text import decode
from rules.core.dice.source import keyed_dice
from rules.core.dreams import Road, Tone
from rules.core.refusal import Refusal
from rules.dreams.sleeper import Sleeper
from rules.dreams.weave import weave
from rules.engine.overlays import overlaid
from rules.games.registry import GAMES
from tests.bot.mutations import mutated
from tests.docs.schemas import DOCS
from tests.examples import examples

GAME = "nowhere-land"
EXAMPLE = (DOCS / "examples/glass-sea.yaml").read_text("utf-8")


def tables_of(text):
    return overlaid(GAMES[GAME], orjson.loads(read_pack(GAME, text).stored))


def reasons(text):
    with pytest.raises(Refusal) as refused:
        read_pack(GAME, text)
    return refused.value.reason.splitlines()


def test_a_pack_changes_only_the_keys_that_it_gives():
    forest, built_in = tables_of(EXAMPLE).terrains["forest"], GAMES[GAME].built_in_tables
    assert (forest.speed, built_in.terrains["forest"].speed) == (0.5, 0.75)
    assert forest.views == built_in.terrains["forest"].views
    assert "Terrains: adds glass-flats; changes forest" in read_pack(GAME, EXAMPLE).summary


def test_a_packs_land_seeps_into_dreams():
    book, dice = tables_of(EXAMPLE).dreams, keyed_dice("seed")
    sleeper = Sleeper(name="Ann", tone=Tone.DREAM, road=Road(domain="glass-sea"))
    nights = [weave(book, sleeper, [], dice("Dream", str(night))).text for night in range(30)]
    assert any("one fish has begun to move" in text for text in nights)


def test_a_hazard_gives_meaning_to_a_new_tag():
    tables = tables_of("terrains: {forest: {tags: [glassy]}}\nhazards: {heat: {only_in: glassy}}")
    assert tables.terrains["forest"].tags == ["glassy"]


def test_the_manual_explains_every_tag():
    tables, manual = GAMES[GAME].built_in_tables, (DOCS / "homebrew.md").read_text("utf-8")
    assert [tag for tag in tables.land_tags | tables.weather_tags if f"`{tag}`" not in manual] == []


def test_words_that_yaml_would_type_stay_as_written():
    gear = tables_of("gear:\n  no: {name: Null, text: 6:30}").gear["no"]
    assert (gear.name, gear.text) == ("Null", "6:30")


def test_a_pack_copied_from_a_chat_reads_the_same():
    copied = f"```yaml\n{EXAMPLE}```".replace(" ", "\xa0").replace("\n", "\r\n")
    assert read_pack(GAME, copied) == read_pack(GAME, EXAMPLE)


def test_an_entry_can_borrow_from_another():
    pack = "terrains:\n  fen: &wet {name: Fen, speed: 0.5}\n  bog: {<<: *wet, name: Bog}"
    bog = tables_of(pack).terrains["bog"]
    assert (bog.name, bog.speed) == ("Bog", 0.5)


def test_every_kind_of_mistake_is_named_at_once_with_its_line():
    pack = """\
terains: {}
terrains:
  fen:
    sped: 2
    sight: far
    hazards: [quicksnd, Bad Id]
  forest: {speed: 1, speed: 2}
domains:
  mire: {name: Mire, terrain: fen, climate: tropicl}
  lost: {name: Lost, climate: nope}
weather:
  drizzle: wet
"""
    expected = [
        "The pack was not used.",
        "Line 1, terains: no such section. Did you mean “terrains”?",
        "Line 3, terrains › fen › name: this is needed. Add it.",
        "Line 4, terrains › fen › sped: no such key. Did you mean “speed”?",
        "Line 5, terrains › fen › sight: should be a whole number.",
        "Line 6, terrains › fen › hazards: “quicksnd” is not in hazards. Did you mean “quicksand”?",
        "Line 6, terrains › fen › hazards › 1: should be lower-case words joined by hyphens.",
        "Line 7, terrains › forest › speed: appears twice. Keep one.",
        "Line 9, domains › mire › climate: “tropicl” is not in climates. Did you mean “tropical”?",
        "Line 10, domains › lost › climate: “nope” is not in climates. Choose arid, cold,",
        "Line 10, domains › lost › terrain: this is needed. Add it.",
        "Line 12, weather › drizzle: should be lines of “key: value”",
    ]
    found = reasons(pack)
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


def test_an_unknown_dream_theme_is_found_beside_an_error_of_shape():
    found = reasons("dreams:\n  places:\n    a: {of: forest, text: A, themes: [spidres], x: 1}")
    assert "unknown theme, 'spidres'" in found[1]
    assert "x: no such key" in found[2]


def test_a_flood_of_mistakes_is_counted():
    found = reasons("gear:\n" + "".join(f"  g{at}: {{}}\n" for at in range(500)))
    assert (len(found), found[-1]) == (22, "And 480 more.")


_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
_LADDER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (_BOMB, "30,000 keys and values"),
        (_LADDER, "nested 12 deep"),
        ("[" * 100_000, "nest"),
        ("- " * 100_000, "nested 12 deep"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "30,000 keys and values"),
        ("a: &a [*a]", "no finished entry"),
        ("terrains:\n\tfen: {}", "Line 2"),
        ("terrains:\n  fen:\n    text: {{who}} sinks", "Line 3"),
        ("- terrains", "starts with a section"),
        ("", "starts with a section"),
        ("a: \x07", "not a YAML file"),
        ("skies: {natural: []}", "at least 1"),
        ("skies: {domain: []}", "at least 1"),
        ("skies: {calm: nope}", "not in weather"),
        ("skies: {natural: [extreme, light-rain]}", "not in weather"),
        ("hazards: {heat: {every: 0}}", "greater than or equal"),
        ("hazards: {heat: {spot: {skill: nope}}}", "not in traits"),
        ("terrains: {forest: {tags: [indors]}}", "not in land tags. Did you mean “indoors”?"),
        ("weather: {fog: {tags: [murkey]}}", "not in weather tags. Did you mean “murky”?"),
        ("hazards: {heat: {only_in: dangerus}}", "Did you mean “dangerous”?"),
        ("gear: {rope: {effects: [{on: [navigat], dice: 1}]}}", "Did you mean “navigate”?"),
        ("terrains: {forest: {speed: nan}}", "finite"),
        ("weather: {fog: {lasts: soon}}", "as plain dice"),
        ("encounters: {forrest: {a: {name: A, kind: omen, text: A}}}", "Did you mean “forest”?"),
        ("dreams: {places: {a: {of: forrest, text: A}}}", "Did you mean “forest”?"),
        (f"paces: {{{'a' * 29}: {{name: A, miles: 9}}}}", "at most 28"),
        (f"weather: {{fog: {{icon: {'x' * 3000}}}}}", "at most"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_refused_with_the_cause(text, cause):
    assert cause in "\n".join(reasons(text))


@given(st.binary() | st.text("ab-:&*<[]{}, \n'\"!?|").map(str.encode))
def test_any_bytes_give_a_pack_or_a_refusal(content):
    with suppress(Refusal):
        read_pack(GAME, decode(content))


@examples(30)
@given(mutated(read_outline(EXAMPLE).data))
def test_a_mangled_pack_is_refused_or_leaves_nothing_dangling(pack):
    with suppress(Refusal):
        tables = tables_of(orjson.dumps(pack).decode())
        added = {*tables.references()} - {*GAMES["nowhere-land"].built_in_tables.references()}
        assert all(key in getattr(tables, section) for _, key, section in added)


@pytest.mark.parametrize(
    ("game", "text", "complaint"),
    [
        ("wwn", "terrains: {forest: {difficulty: 2}}", "forest › difficulty: this game has no"),
        ("wwn", "climates: {cold: {severity: 2}}", "cold › severity: this game has no rule"),
        ("wwn", "terrains: {desert: {tags: [hot]}}", "“hot” is not in land tags"),
        ("wwn", "wildlife: {forest: {elk: {name: Elk, hostile: true}}}", "hostile: no such key"),
        ("wwn", "exposures: {}", "no such section"),
        (GAME, "encounters: {forest: {elk: {name: Elk, afar: Antlers}}}", "elk › afar: this game"),
        (GAME, "hazards: {heat: {spot: {save: luck}}}", "“luck” is not in saves"),
    ],
)
def test_a_key_that_the_game_would_ignore_is_refused(game, text, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_pack(game, text)


def test_a_games_schema_offers_only_the_keys_that_it_reads():
    assert "difficulty" in keys_at(GAME, ("terrains", "forest"))
    assert "difficulty" not in keys_at("wwn", ("terrains", "forest"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_own_tables_can_be_copied_into_a_pack(game):
    sections = {"paces", *game.tables.closed_to_packs} & game.source.keys()
    copied = {name: game.source[name] for name in sections}
    assert read_pack(game.id, orjson.dumps(copied).decode()).stored


def test_rare_weather_needs_a_table_to_be_rare_on():
    with pytest.raises(Refusal, match="needs “natural”"):
        read_pack("wwn", "skies: {rare_from: 9}")


def test_a_sky_may_have_more_than_a_hundred_faces():
    assert read_pack("wwn", f"skies: {{natural: [{'clear, ' * 119}fog]}}").stored
