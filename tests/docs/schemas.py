"""`python -m tests.docs.schemas` rewrites the published schemas from the games' models."""

from pathlib import Path

from bot.formats.packs.schema import schema_file
from rules.games.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"


def published(system):
    return DOCS / "schemas" / f"{system}.schema.json"


if __name__ == "__main__":
    for system in GAMES:
        published(system).write_bytes(schema_file(system))
