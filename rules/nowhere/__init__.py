"""Nowhere Land."""
