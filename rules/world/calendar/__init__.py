"""Calendars: what each day is called, its season, and its sun and moons."""
