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
