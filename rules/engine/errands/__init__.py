"""Searching for food, water, fuel, tracks and sites."""
