"""A day's march, and all that slows or stops it."""
