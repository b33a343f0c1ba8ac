"""Calendars and their notes, as Simple Calendar and Fantasy Calendar export them."""
