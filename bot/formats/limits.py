"""How much one import of tables, a key or a roster may hold."""

from rules.core.refusal import Refusal

MOST_CHARACTERS = 2_000_000
MOST_LINES = 40_000
MOST_TABLES = 200
MOST_ROWS = 10_000
MOST_COLUMNS = 200
LONGEST_ROW = 4_000


def check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"One import can have up to {most:,} {things}, and this has more.")
