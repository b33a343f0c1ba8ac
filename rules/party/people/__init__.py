"""`/character`: joining, leaving, and each one's sheet."""
