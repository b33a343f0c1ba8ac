"""The common dream book, and each game's own passages laid over it."""

import gc
import weakref
from dataclasses import replace
from pathlib import Path

import pytest

from bot.features.dreams.hiding import hides_dream
from bot.formats.packs.reader import read_pack
from bot.store.dreams import Dreamt
from bot.store.people import Wishes
from rules.core.dreams import Road, Tone
from rules.core.refusal import Refusal
from rules.core.schema.data import merged, read_folders
from rules.core.schema.dream_book import DreamBook
from rules.dreams.index import index_of
from rules.engine.overlays import overlaid, tables_for
from rules.games import common
from rules.games.registry import GAMES, dream_themes
from tests.rules.test_dream_weaving import BOOK, WREN, nights, shown

COMMON = DreamBook.model_validate(read_folders(common.TABLES)["dreams"])
BOOKS = {system: GAMES[system].built_in_tables.dreams or COMMON for system in GAMES}


def test_later_folders_are_laid_over_earlier_ones(tmp_path):
    files = {
        "under/land.yaml": "terrains: {bog: {name: Bog, views: [Reeds, Mud]}}",
        "under/dreams/scenes/one.yaml": "scenes: {one: {title: One}}",
        "over/land.yaml": "terrains: {bog: {views: [Mist]}}",
        "over/dreams/two.yaml": "scenes: {two: {title: Two}}",
    }
    root = tmp_path / "dreams"
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    assert read_folders(root / "under", root / "over") == {
        "terrains": {"bog": {"name": "Bog", "views": ["Mist"]}},
        "dreams": {"scenes": {"one": {"title": "One"}, "two": {"title": "Two"}}},
    }


@pytest.mark.parametrize("tone", Tone)
@pytest.mark.parametrize("system", GAMES)
def test_every_terrain_seeps_in(system, tone):
    book = BOOKS[system]
    for terrain in GAMES[system].built_in_tables.terrains:
        text = shown(nights(replace(WREN, tone=tone, road=Road(terrain)), 40, book))
        assert {place.of for place in book.places.values() if place.text in text} == {terrain}


def test_every_place_is_of_a_season_a_moon_or_some_games_land():
    games = [game.built_in_tables for game in GAMES.values()]
    lands = {land for tables in games for land in (*tables.terrains, *tables.domains)}
    lands |= {"spring", "summer", "autumn", "winter", "snow", "scorching", "full-moon", "new-moon"}
    assert {place.of for book in BOOKS.values() for place in book.places.values()} <= lands


@pytest.mark.parametrize("section", DreamBook.model_fields)
def test_an_id_means_one_passage_in_every_game(section):
    seen = {}
    for book in BOOKS.values():
        for key, row in getattr(book, section).items():
            meaning = row.model_dump() if hasattr(row, "themes") else row
            assert seen.setdefault(key, meaning) == meaning, key


def test_every_game_has_the_themes_that_a_player_is_offered():
    assert all(book.themes == dream_themes() for book in BOOKS.values())


@pytest.mark.parametrize(("theme", "hidden"), [("losing-yourself", True), ("dogs", False)])
def test_a_later_limit_veils_a_games_own_passage_by_its_tags(theme, hidden):
    blank = dict.fromkeys(["number", "character", "user", "minute"], 1)
    dream = Dreamt(**blank, name="Wren", title="", text="", trace="strangeness:unmoored-7")
    assert hides_dream(Wishes(avoid=[theme]), dream) is hidden


def test_a_nowhere_land_pack_gives_strangeness_as_drift():
    pack = {"scenes": {"haircut": {"drift": 5}}, "strangeness": {"new": {"drift": 3, "text": "O."}}}
    book = overlaid(GAMES["nowhere-land"], {"dreams": pack}).dreams
    assert (book.scenes["haircut"].strangeness, book.strangeness["new"].strangeness) == (5, 3)


def test_a_pack_answers_for_its_own_places_only():
    pack = "dreams: {places: {mine: {of: %s, text: Dust.}}}"
    assert read_pack("nowhere-land", pack % "desert").stored
    with pytest.raises(Refusal, match="“wastes” is not in terrains"):
        read_pack("nowhere-land", pack % "wastes")


def test_an_index_is_built_once_and_goes_with_its_book():
    book = BOOK.model_copy()
    index = weakref.ref(index_of(book))
    assert index_of(book) is index() is not index_of(BOOK)
    del book
    gc.collect()
    assert index() is None


def test_the_manuals_example_is_a_pack_whose_dreams_are_dreamt():
    page = (Path(__file__).parents[2] / "docs/writing-dreams.md").read_text(encoding="utf-8")
    pack = read_pack("wwn", page.split("```")[1].removeprefix("yaml")).stored
    book = tables_for(GAMES["wwn"], {}, pack).dreams
    sleeper = replace(WREN, anchors={"loved-one": "my brother Tam"})
    assert "Windfalls" in shown(nights(sleeper, 130, book))
    begun = replace(sleeper, may_follow_thread=True, thread_to_begin="knocking")
    assert nights(begun, 1, book)[0].choices == ("Keep still", "Open it")


def test_books_share_the_pieces_that_are_alike_and_no_others():
    source = read_folders(common.TABLES)["dreams"]
    first, second, *_ = source["scenes"]
    book = DreamBook.model_validate(merged(source, {"scenes": {first: {"gist": "Another"}}}))
    assert book.scenes[first].gist == "Another" != COMMON.scenes[first].gist
    assert book.scenes[second] is COMMON.scenes[second]
