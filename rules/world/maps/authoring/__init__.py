"""The GM's changes to a map, and to what parties know of it."""
