"""Stores, their weight and their price."""
