"""The games that Wayfare plays."""

from functools import cache

from rules.core.schema.dream_book import DreamBook
from rules.dreams.index import DreamIndex
from rules.engine.game import Game, read_once
from rules.games import common
from rules.games.any.game import ANY
from rules.games.fifth.game import FIFTH
from rules.games.nowhere.game import NOWHERE_LAND
from rules.games.wwn.game import WWN

GAMES: dict[str, Game] = {game.id: game for game in (NOWHERE_LAND, WWN, ANY, FIFTH)}
DEFAULT_GAME = NOWHERE_LAND.id


def dream_themes() -> dict[str, str]:
    """What a player can avoid, with its label. One list of limits serves all their campaigns."""
    return dict(read_once(common.TABLES, metric=False)["dreams"]["themes"])


@cache
def built_in_passages() -> DreamIndex:
    """Those of every game together, since a player's dreams may come from any."""
    books = [game.built_in_tables.dreams for game in GAMES.values()]
    sections = {
        section: {key: row for book in books for key, row in getattr(book, section).items()}
        for section in DreamBook.model_fields
    }
    return DreamIndex(DreamBook.model_validate(sections | {"themes": dream_themes()}))
