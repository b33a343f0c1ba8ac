"""It is all tables, and a pack can make a whole game of it."""

from pathlib import Path

from rules.core.schema.definable.tables import DefinableTables
from rules.engine.game import Game
from rules.engine.ways_of_rolling import ByWays
from rules.games import common

TABLES = Path(__file__).parent / "tables"

ANY = Game(
    id="any",
    name="Any game",
    folders=(common.TABLES, common.WILDS, common.PLAIN, TABLES, common.TOPICS),
    tables=DefinableTables,
    checking=ByWays(),
)
