"""It is all tables, and a pack can make a whole game of it."""

from pathlib import Path

from rules.core.schema.definable.tables import DefinableTables
from rules.engine.check_methods import ByWays
from rules.engine.game import Game
from rules.games import common

TABLES = Path(__file__).parent / "tables"

ANY = Game(
    id="any",
    name="Any game",
    folders=(common.TABLES, common.WILDS, common.PLAIN, TABLES, common.TOPICS),
    tables=DefinableTables,
    checking=ByWays(),
)
