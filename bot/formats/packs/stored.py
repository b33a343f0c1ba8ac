"""A campaign's homebrew pack, as it is stored."""

from hashlib import sha256

from rules.games.registry import GAMES


def sections_of(system: str) -> list[str]:
    game = GAMES[system]
    return [name for name in game.tables.open_to_packs if name in game.source]


def fingerprint(pack: str) -> str:
    return sha256(pack.encode()).hexdigest()[:16] if pack else ""
