"""Content that games share. A game's own tables are laid over the folders that it takes."""

from pathlib import Path

TABLES = Path(__file__).parent / "tables"
"""What every game has: the ids that the engine names, and the dream book."""
WILDS = Path(__file__).parent / "wilds"
"""Lands, weather, encounters and sites that suit any fantasy world."""
PLAIN = Path(__file__).parent / "plain"
"""The rest, for a game that prints little of its own. It goes over `WILDS`.

Its lands add omens and small hazards, and mark which of the creatures are hostile.
"""
TOPICS = Path(__file__).parent / "topics"
"""Topics of `/rules` that every game has. It goes last, so that they follow the game's own."""
