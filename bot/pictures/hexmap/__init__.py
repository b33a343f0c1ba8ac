"""A picture of the map."""
