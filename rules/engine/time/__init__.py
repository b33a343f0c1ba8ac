"""The clock, what falls due on it, and the date."""
