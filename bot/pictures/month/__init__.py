"""A picture of a month."""
