"""Players' own words, in the journal and on the map."""
