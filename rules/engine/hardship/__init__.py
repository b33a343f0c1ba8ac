"""Want, weather and wounds, and what they do to a body."""
