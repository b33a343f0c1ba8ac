"""Homebrew packs."""
