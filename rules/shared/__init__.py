"""Rules that every game plays the same way."""
